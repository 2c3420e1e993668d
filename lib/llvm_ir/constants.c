/* Types, names and constants in LLVM IR. */
#include "ir/dense.h"
#include "llvm_ir/writer.h"

#include <inttypes.h>

static const char *opening_of(const Type *type) {
  return is_vector(type) ? "<" : is_llvm_array(type) ? "[" : type->tag ? "<{ " : "{ ";
}
static const char *closing_of(const Type *type) {
  return is_vector(type) ? ">" : is_llvm_array(type) ? "]" : type->tag ? " }>" : " }";
}

void put_ir_type(Buffer *out, const Type *type) {
  static const char *const floats[] = {
      [FLOAT_F16] = "half", [FLOAT_BF16] = "bfloat", [FLOAT_F32] = "float", [FLOAT_F64] = "double"};
  if (!type) {
    put_text(out, "void");
  } else if (is_integer(type)) {
    put_char(out, 'i');
    put_unsigned(out, type->width);
  } else if (is_float(type)) {
    put_text(out, floats[float_format_of(type)]);
  } else if (is_llvm_pointer(type)) {
    put_message(out, type->tag ? "ptr addrspace({})" : "ptr", type->tag);
  } else {
    put_text(out, opening_of(type));
    for (size_t i = 0; i < type->types.len; i++) {
      if (i) put_text(out, ", ");
      put_ir_type(out, type->types.data[i]);
    }
    if (type->element) {
      put_message(out, "{} x ", llvm_part_count(type));
      put_ir_type(out, type->element);
    }
    put_text(out, closing_of(type));
  }
}

static bool is_name_character(char c) {
  return (unsigned)((c | 0x20) - 'a') < 26 || (unsigned)(c - '0') < 10 || c == '_' || c == '.';
}

void put_ir_symbol(Buffer *out, const Attr *name) {
  Str text = name->bytes;
  bool plain = text.len && (unsigned)(text.data[0] - '0') >= 10;
  for (size_t i = 0; i < text.len; i++) plain &= is_name_character(text.data[i]);
  put_text(out, plain ? "@" : "@\"");
  for (size_t i = 0; i < text.len; i++)
    if (is_name_character(text.data[i]))
      put_char(out, text.data[i]);
    else
      put_printf(out, "\\%02X", (unsigned char)text.data[i]);
  if (!plain) put_char(out, '"');
}

/* LLVM spells an f32 as the f64 of the same value. Converting would quiet a signaling NaN. */
static uint64_t widened_bits(Float value) {
  if (!float_is_nan(value)) return float_convert(value, FLOAT_F64, ROUND_NEAREST_EVEN, NULL).low;
  return (value.low >> 31) << 63 | (uint64_t)0x7ff << 52 | (value.low & 0x7fffff) << 29;
}

static void put_scalar(Buffer *out, const Type *type, BigInt bits) {
  if (is_bool(type))
    put_text(out, bits.word ? "true" : "false");
  else if (is_integer(type))
    put_big(out, bits, true);
  else if (type->width == 16)
    put_printf(out, "0x%c%04" PRIX64, type == type->ctx->f16 ? 'H' : 'R', bits.word);
  else
    put_printf(out, "0x%016" PRIX64,
               type->width == 32 ? widened_bits(float_from_bits(FLOAT_F32, bits)) : bits.word);
}

static void start_part(Buffer *out, const Type *whole, int64_t index) {
  if (index) put_text(out, ", ");
  put_ir_type(out, llvm_part_type(whole, index));
  put_char(out, ' ');
}

static void put_dense(Buffer *out, const Attr *dense, const Type *type, int64_t *next) {
  if (!type->element) {
    put_scalar(out, type, dense_big(dense, (*next)++));
    return;
  }
  put_text(out, opening_of(type));
  for (int64_t i = 0; i < llvm_part_count(type); i++) {
    start_part(out, type, i);
    put_dense(out, dense, type->element, next);
  }
  put_text(out, closing_of(type));
}

static bool is_all_zeros(const Attr *dense) {
  return !dense_count(dense) || (is_splat(dense) && big_is_zero(dense_big(dense, 0)));
}

bool check_ir_literal(Op *op, const Attr *value) {
  return !is_dense(value) || is_all_zeros(value) || dense_count(value) <= MAX_SPELLED_PARTS ||
         op_error(op, "has too many elements to write as LLVM IR");
}

void put_ir_literal(Buffer *out, const Attr *value, const Type *type) {
  if (is_int_attr(value))
    put_scalar(out, type, attr_big_value(value));
  else if (is_float_attr(value))
    put_scalar(out, type, float_to_bits(NULL, attr_float_value(value)));
  else if (is_all_zeros(value))
    put_text(out, "zeroinitializer");
  else
    put_dense(out, value, type, &(int64_t){0});
}

void put_ir_constant(Buffer *out, const Op *constant) {
  switch (constant->kind) {
  case LLVM_CONSTANT:
    put_ir_literal(out, prop(constant, CONSTANT_VALUE), result_type(constant, 0));
    break;
  case LLVM_ADDRESS_OF:
    put_ir_symbol(out, symbol_ref_leaf(prop(constant, REFERENCED_SYMBOL)));
    break;
  case LLVM_UNDEF: put_text(out, "undef"); break;
  case LLVM_POISON: put_text(out, "poison"); break;
  default: put_text(out, "zeroinitializer");
  }
}

/* ---- The value of a global's initializer region ---- */

/* Either a constant op, which if it is undef, poison or zero also stands for its own parts; or
 * the parts of an aggregate or vector. */
typedef struct Tree Tree;
struct Tree {
  const Op *constant;
  Tree *parts;
};

/* `is_own` says that nothing else refers to the tree's list of parts. */
static bool insert_into_tree(IrWriter *writer, Tree *tree, const Type *type, Ints position,
                             Tree part, bool is_own) {
  for (size_t i = 0; i < position.len; i++, is_own = false) {
    int64_t count = llvm_part_count(type), index = position.data[i];
    if (count > MAX_SPELLED_PARTS || index < 0 || index >= count) return false;
    if (!tree->parts && tree->constant->kind == LLVM_CONSTANT) return false;
    if (!tree->parts || !is_own) {
      Tree *parts = ARENA_NEW(&writer->arena, Tree, (size_t)count);
      for (int64_t k = 0; k < count; k++) parts[k] = tree->parts ? tree->parts[k] : *tree;
      tree->parts = parts;
    }
    tree = &tree->parts[index];
    type = llvm_part_type(type, index);
  }
  *tree = part;
  return true;
}

static bool evaluate(IrWriter *writer, Map *trees, Op *op) {
  Tree *tree = ARENA_NEW(&writer->arena, Tree, 1);
  if (is_llvm_constant(op)) {
    tree->constant = op;
    map_put(trees, result(op, 0), tree);
    return true;
  }
  const Attr *lane = op->kind == LLVM_INSERT_ELEMENT ? constant_of(operand(op, 2)) : NULL;
  if (op->kind != LLVM_INSERT_VALUE && !lane) return false;
  *tree = *(Tree *)map_get(trees, operand(op, 0));
  Tree part = *(Tree *)map_get(trees, operand(op, 1));
  map_put(trees, result(op, 0), tree);
  Ints position = lane ? (Ints){&lane->value, 1} : prop(op, LLVM_POSITION)->ints;
  return insert_into_tree(writer, tree, result_type(op, 0), position, part,
                          has_one_use(operand(op, 0)));
}

static void put_tree(Buffer *out, const Tree *tree, const Type *type) {
  if (!tree->parts) {
    put_ir_constant(out, tree->constant);
    return;
  }
  put_text(out, opening_of(type));
  for (int64_t i = 0; i < llvm_part_count(type); i++) {
    start_part(out, type, i);
    put_tree(out, &tree->parts[i], llvm_part_type(type, i));
  }
  put_text(out, closing_of(type));
}

bool put_ir_initializer(IrWriter *writer, Op *global) {
  Map trees = {&writer->arena};
  Op *last = op_body(global, 0)->last;
  for (Op *op = op_body(global, 0)->first; op != last; op = next_op(op)) {
    if (op->kind == LLVM_CONSTANT && !check_ir_literal(op, prop(op, CONSTANT_VALUE))) return false;
    if (!evaluate(writer, &trees, op))
      return op_error(op, "cannot be part of an initializer in LLVM IR");
  }
  put_tree(writer->out, map_get(&trees, operand(last, 0)), operand_type(last, 0));
  return true;
}
