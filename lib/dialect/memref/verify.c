/* Verifiers of the ops that allocate and access memory. */
#include "dialect/memref/hooks.h"
#include "ir/dense.h"
#include "ir/effects.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

bool verify_allocation(Op *op, unsigned sizes_group) {
  if (!verify_dynamic_sizes(op, sizes_group)) return false;
  int64_t wanted = memref_symbol_count(result_type(op, 0));
  int64_t given = operand_range(op, sizes_group + 1).len;
  if (given == wanted) return true;
  op_error(op, "symbol operand count does not equal memref symbol count");
  return op_dialect(op) == DIALECT_MEMREF &&
         add_text(op_context(op), ": expected {}, got {}", wanted, given);
}

bool memref_verify_alloc(Op *op) { return verify_allocation(op, 0); }

bool memref_verify_alloca(Op *op) {
  if (!ancestor_with(op, ALLOCATION_SCOPE))
    return op_error(op, "requires an ancestor op with AutomaticAllocationScope trait");
  return verify_allocation(op, 0);
}

bool verify_same_storage(Op *op, const char *source) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  bool same_space = memref_space(from) == memref_space(to);
  return (same_space && from->element == to->element) ||
         op_plain_error(op, "different {} specified for {} {} and result memref type {}",
                        same_space ? "element types" : "memory spaces", source, from, to);
}

bool memref_verify_realloc(Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  if (has_layout(from))
    return op_plain_error(op, "unsupported layout for source memref type {}", from);
  if (has_layout(to)) return op_plain_error(op, "unsupported layout for result memref type {}", to);
  if (!verify_same_storage(op, "source memref type")) return false;
  bool has_size = op->noperands > 1;
  return has_size != has_static_shape(to) ||
         op_plain_error(op, "{} dimension operand for result type {}",
                        has_size ? "unnecessary" : "missing", to);
}

bool memref_verify_alloca_scope(Op *op) {
  return verify_flow(op, &(Flow){op_body(op, 0)->last, 0, TO_RESULTS, results_of(op)});
}

bool memref_verify_global(Op *op) {
  const Type *type = prop(op, MEMREF_GLOBAL_TYPE)->type;
  const Attr *value = prop(op, MEMREF_GLOBAL_INITIAL_VALUE);
  if (!has_static_shape(type))
    return op_error(op, "type should be static shaped memref, but got {}", type);
  if (!value || value->kind == ATTR_UNIT) return true;
  if (!is_elements_attr(value))
    return op_error(op, "initial value should be a unit or elements attribute, but got {}", value);
  if (value->type->element != type->element)
    return op_error(op, "initial value element expected to be of type {}, but was of type {}",
                    type->element, value->type->element);
  return ints_equal(value->type->shape, type->shape) ||
         op_error(op, "initial value shape expected to be {} but was {}", type->shape,
                  value->type->shape);
}

bool memref_verify_get_global(Op *op) {
  Op *global = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  Str name = symbol_ref_leaf(prop(op, REFERENCED_SYMBOL))->bytes;
  if (!op_is(global, MEMREF_GLOBAL))
    return op_error(op, "'{}' does not reference a valid global memref", name);
  const Type *type = prop(global, MEMREF_GLOBAL_TYPE)->type;
  return type == result_type(op, 0) ||
         op_error(op, "result type {} does not match type {} of the global memref @{}",
                  result_type(op, 0), type, name);
}

/* Whether operand `memref` is followed by an index for each dimension, and `others` more. */
static bool has_all_indices(const Op *op, uint32_t memref, uint32_t others) {
  return op->noperands == memref + 1 + rank_of(operand_type(op, memref)) + others;
}

bool memref_verify_load(Op *op) {
  return has_all_indices(op, 0, 0) ||
         op_error(op, "incorrect number of indices for load, expected {} but got {}",
                  rank_of(operand_type(op, 0)), op->noperands - 1);
}

bool memref_verify_store(Op *op) {
  return has_all_indices(op, 1, 0) ||
         op_error(op, "store index operand count not equal to memref rank");
}

bool memref_verify_prefetch(Op *op) {
  return has_all_indices(op, 0, 0) || op_error(op, "too few indices");
}

static bool verify_subscripts(Op *op, uint32_t memref) {
  return has_all_indices(op, memref, 0) ||
         op_error(op, "expects the number of subscripts to be equal to memref rank");
}

bool memref_verify_atomic_rmw(Op *op) {
  if (!verify_subscripts(op, 1)) return false;
  AtomicKind kind = enum_value(prop(op, ATOMIC_RMW_KIND));
  bool wants_float = kind == ATOMIC_ADDF || kind == ATOMIC_MULF || kind == ATOMIC_MAXIMUMF ||
                     kind == ATOMIC_MINIMUMF || kind == ATOMIC_MAXNUMF || kind == ATOMIC_MINNUMF;
  return kind == ATOMIC_ASSIGN || wants_float == is_float(result_type(op, 0)) ||
         op_error(op, "with kind '{}' expects {} type", enum_name(&memref_atomic_kind, kind),
                  wants_float ? "a floating-point" : "an integer");
}

bool memref_verify_generic_atomic_rmw(Op *op) {
  Block *body = op_body(op, 0);
  if (!body || body->arguments.len != 1)
    return op_error(op, "expected single number of entry block arguments");
  if (argument(body, 0)->type != result_type(op, 0))
    return op_error(op, "expected block argument of the same type result type");
  for (Op *inner = first_in_postorder(op); inner != op; inner = next_in_postorder(inner, op))
    if (!has_trait(inner, RECURSIVE_EFFECTS) && !is_effect_free(inner))
      return op_plain_error(inner, "body of 'memref.generic_atomic_rmw' should contain only "
                                   "operations with no side effects");
  return has_quirk(op_context(op), QUIRK_VERIFY_ATOMIC_SUBSCRIPTS) || verify_subscripts(op, 0);
}

bool memref_verify_atomic_yield(Op *op) {
  const Type *wanted = result_type(parent_op(op), 0);
  return operand_type(op, 0) == wanted ||
         op_error(op, "types mismatch between yield op: {} and its parent: {}", operand_type(op, 0),
                  wanted);
}

bool memref_verify_copy(Op *op) {
  const Type *source = operand_type(op, 0), *target = operand_type(op, 1);
  if (source->element != target->element)
    return op_error(op, "requires the same element type for all operands");
  return shapes_compatible(source, target) ||
         op_error(op, "requires the same shape for all operands");
}

static bool are_indices(const Op *op, Range range) {
  for (uint32_t i = 0; i < range.len; i++)
    if (!is_index(operand_type(op, range.first + i))) return false;
  return true;
}

/* Checks the memref at `*next` and its indices, and moves past them. At least `*least` operands
 * are needed, which grows by the rank. */
static bool verify_dma_place(Op *op, const char *role, uint32_t *next, int64_t *least) {
  const Type *type = operand_type(op, *next);
  if (!is_memref(type)) return op_error(op, "expected {} to be of memref type", role);
  *least += rank_of(type);
  if (op->noperands < *least) return op_error(op, "expected at least {} operands", *least);
  Range indices = {*next + 1, (uint32_t)rank_of(type)};
  *next = indices.first + indices.len;
  return are_indices(op, indices) || op_error(op, "expected {} indices to be of index type", role);
}

bool memref_verify_dma_start(Op *op) {
  int64_t least = 4;
  uint32_t next = 0;
  if (op->noperands < least) return op_error(op, "expected at least 4 operands");
  if (!verify_dma_place(op, "source", &next, &least) ||
      !verify_dma_place(op, "destination", &next, &least))
    return false;
  if (!is_index(operand_type(op, next++)))
    return op_error(op, "expected num elements to be of index type");
  if (!verify_dma_place(op, "tag", &next, &least)) return false;
  Range strides = {next, op->noperands - next};
  if (strides.len && strides.len != 2) return op_error(op, "incorrect number of operands");
  return are_indices(op, strides) ||
         op_error(op, "expected stride and num elements per stride to be of type index");
}

bool memref_verify_dma_wait(Op *op) {
  return has_all_indices(op, 0, 1) ||
         op_error(op,
                  "expected tagIndices to have the same number of elements as the tagMemRef rank, "
                  "expected {}, but got {}",
                  rank_of(operand_type(op, 0)), op->noperands - 2);
}

bool memref_verify_assume_alignment(Op *op) {
  return is_power_of_two(prop(op, ASSUMED_ALIGNMENT)->value) ||
         op_error(op, "alignment must be power of 2");
}

bool memref_verify_distinct_objects(Op *op) {
  if (!types_equal(operand_types(op), result_types(op)))
    return op_error(op, "operand types and result types must match");
  return op->noperands || op_error(op, "expected at least one operand");
}
