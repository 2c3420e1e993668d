#include "convert/memref_to_spirv/positions.h"

#include "convert/memref_to_spirv/descriptor.h"
#include "dialect/arith/arith.h"
#include "dialect/index/index.h"
#include "dialect/scf/scf.h"
#include "ir/effects.h"
#include "ir/layout.h"

/* ---- How many of a number's lowest bits are known to be 0 ---- */

enum { ENOUGH_ZEROS = 4, MAX_SEARCH_DEPTH = 24 };

static unsigned zeros_of_number(int64_t number) {
  return (unsigned)__builtin_ctzll((uint64_t)number | 1 << ENOUGH_ZEROS);
}

static unsigned zeros_of_value(Map *known, Value *value, unsigned depth);

static unsigned zeros_of_result(Map *known, Op *op, unsigned depth) {
  if (op->kind == ARITH_INDEX_CAST || op->kind == ARITH_INDEX_CASTUI)
    return zeros_of_value(known, operand(op, 0), depth);
  if (op->noperands < 2 || (op_dialect(op) != DIALECT_ARITH && op_dialect(op) != DIALECT_INDEX))
    return 0;
  Value *last = operand(op, op->noperands - 1);
  unsigned lhs = zeros_of_value(known, operand(op, op->noperands - 2), depth);
  unsigned rhs = zeros_of_value(known, last, depth);
  switch (op->kind) {
  case ARITH_MULI:
  case INDEX_MUL: return lhs + rhs;
  case ARITH_SHLI:
  case INDEX_SHL: return lhs + (unsigned)MIN(MAX(constant_index(last), 0), ENOUGH_ZEROS);
  case ARITH_ANDI: return MAX(lhs, rhs);
  case ARITH_ADDI:
  case ARITH_SUBI:
  case ARITH_ORI:
  case ARITH_REMSI:
  case ARITH_REMUI:
  case ARITH_MINSI:
  case ARITH_MINUI:
  case ARITH_MAXSI:
  case ARITH_MAXUI:
  case ARITH_SELECT:
  case INDEX_ADD:
  case INDEX_SUB: return MIN(lhs, rhs);
  default: return 0;
  }
}

static unsigned zeros_of_value(Map *known, Value *value, unsigned depth) {
  if (constant_index(value) != DYNAMIC) return zeros_of_number(constant_index(value));
  if (map_get_number(known, value)) return (unsigned)map_get_number(known, value) - 1;
  if (depth > MAX_SEARCH_DEPTH) return 0;
  Op *owner = block_owner(defining_block(value));
  unsigned zeros = 0;
  if (!value->is_argument) {
    zeros = zeros_of_result(known, defining_op(value), depth + 1);
  } else if (owner->kind == SCF_FOR && !value->index) {
    zeros = zeros_of_value(known, operand(owner, SCF_LOWER), depth + 1);
    unsigned of_step = zeros_of_value(known, operand(owner, SCF_STEP), depth + 1);
    zeros = MIN(zeros, of_step);
  }
  zeros = MIN(zeros, ENOUGH_ZEROS);
  map_put_number(known, value, zeros + 1);
  return zeros;
}

static Value *index_of(const Op *access, size_t dim) {
  return operand(access, (access->kind == VECTOR_STORE) + 1 + dim);
}

bool starts_at_multiple(Map *known, const Op *access, int64_t elements) {
  unsigned needed = zeros_of_number(elements);
  Ints strides;
  int64_t offset;
  if (!has_static_layout(accessed_memref(access)->type)) return false;
  memref_strides(accessed_memref(access)->type, &strides, &offset);
  for (size_t i = 0; i < strides.len; i++)
    if (zeros_of_number(strides.data[i]) + zeros_of_value(known, index_of(access, i), 0) < needed)
      return false;
  return zeros_of_number(offset) >= needed;
}

/* ---- How far apart two accesses are. DYNAMIC stands for what is not a known constant. ---- */

/* Takes an added constant off `*value`, which becomes NULL if it is one altogether. */
static int64_t take_constant(const Value **value) {
  int64_t whole = constant_index(*value);
  Op *sum = defined_by(*value, ARITH_ADDI);
  if (whole != DYNAMIC) *value = NULL;
  if (whole != DYNAMIC || !sum || constant_index(operand(sum, 1)) == DYNAMIC)
    return whole == DYNAMIC ? 0 : whole;
  *value = operand(sum, 0);
  return constant_index(operand(sum, 1));
}

static int64_t distance(const Value *from, const Value *to, unsigned depth) {
  if (from == to) return 0;
  if (!from || !to || !depth) return DYNAMIC;
  const Value *from_rest = from, *to_rest = to;
  int64_t behind = dynamic_mul(take_constant(&from_rest), -1);
  int64_t apart = dynamic_add(take_constant(&to_rest), behind);
  if (from_rest != from || to_rest != to)
    return dynamic_add(apart, distance(from_rest, to_rest, depth - 1));
  Op *a = defining_op(from), *b = defining_op(to);
  if (!(op_is(a, ARITH_ADDI) || op_is(a, ARITH_MULI)) || !op_is(b, a->kind)) return DYNAMIC;
  int64_t lhs = distance(operand(a, 0), operand(b, 0), depth - 1);
  int64_t rhs = lhs == DYNAMIC ? DYNAMIC : distance(operand(a, 1), operand(b, 1), depth - 1);
  if (a->kind == ARITH_ADDI) return dynamic_add(lhs, rhs);
  return rhs ? DYNAMIC : dynamic_mul(lhs, constant_index(operand(a, 1)));
}

static int64_t access_distance(const Op *from, const Op *to) {
  enum { SEARCH_DEPTH = 8 };
  Ints strides;
  int64_t offset, sum = 0;
  if (!memref_strides(accessed_memref(from)->type, &strides, &offset)) return DYNAMIC;
  for (size_t i = 0; i < strides.len; i++)
    sum = dynamic_add(sum, dynamic_mul(distance(index_of(from, i), index_of(to, i), SEARCH_DEPTH),
                                       strides.data[i]));
  return sum;
}

static Op *next_with_effects(Op *op) {
  enum { MAX_OPS_BETWEEN = 32 };
  for (unsigned i = 0; i < MAX_OPS_BETWEEN && (op = next_op(op)); i++)
    if (op->nregions || !is_effect_free(op)) return op;
  return NULL;
}

bool find_access_run(Op *first, AccessRun *run) {
  const Type *piece = accessed_vector(first), *element = accessed_memref(first)->type->element;
  if (!is_int_or_float(element) || (element->width != 8 && element->width != 16) ||
      piece != type_vector_of(4, element))
    return false;
  *run = (AccessRun){{first}, (uint32_t)(RUN_BYTES / (bits_in_lanes(piece) / 8))};
  for (uint32_t i = 1; i < run->len; i++) {
    Op *next = run->pieces[i] = next_with_effects(run->pieces[i - 1]);
    if (!op_is(next, first->kind) || accessed_memref(next) != accessed_memref(first) ||
        accessed_vector(next) != piece || access_distance(first, next) != i * lane_count(piece))
      return false;
  }
  return true;
}
