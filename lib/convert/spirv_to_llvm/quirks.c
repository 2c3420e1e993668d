/* MLIR 22's lowerings, where they are wrong or take less. */
#include "convert/spirv_to_llvm/patterns.h"

/* ---- Bit fields: a shift by the whole width is poison, for an empty or a full field ---- */

static Value *low_bits(Rewriter *rw, Value *ones, Value *count) {
  return build(rw, LLVM_XOR, build(rw, LLVM_SHL, ones, count), ones);
}

/* The inserted value's bits beyond the count get in too. */
static bool lower_field_insert(Rewriter *rw, Op *op, Value *const *in) {
  Value *offset = as_shift_amount(rw, in[0]->type, in[2]);
  Value *count = as_shift_amount(rw, in[0]->type, in[3]);
  Value *ones = llvm_int(rw, in[0]->type, -1);
  Value *field = build(rw, LLVM_SHL, low_bits(rw, ones, count), offset);
  Value *kept = build(rw, LLVM_AND, in[0], build(rw, LLVM_XOR, field, ones));
  return replace(rw, op, build(rw, LLVM_OR, kept, build(rw, LLVM_SHL, in[1], offset)));
}

static bool lower_signed_field(Rewriter *rw, Op *op, Value *const *in) {
  Value *offset = as_shift_amount(rw, in[0]->type, in[1]);
  Value *count = as_shift_amount(rw, in[0]->type, in[2]);
  Value *width = llvm_int(rw, in[0]->type, bits_per_lane(in[0]->type));
  Value *above = build(rw, LLVM_SUB, width, build(rw, LLVM_ADD, count, offset));
  Value *at_top = build(rw, LLVM_SHL, in[0], above);
  return replace(rw, op, build(rw, LLVM_ASHR, at_top, build(rw, LLVM_ADD, offset, above)));
}

static bool lower_unsigned_field(Rewriter *rw, Op *op, Value *const *in) {
  Value *offset = as_shift_amount(rw, in[0]->type, in[1]);
  Value *count = as_shift_amount(rw, in[0]->type, in[2]);
  Value *mask = low_bits(rw, llvm_int(rw, in[0]->type, -1), count);
  return replace(rw, op, build(rw, LLVM_AND, build(rw, LLVM_LSHR, in[0], offset), mask));
}

/* ---- What MLIR refuses ---- */

static bool mlir_takes_struct(const Type *type) {
  Attrs decorations = struct_decorations(type);
  bool has_offsets = struct_offsets(type).len;
  for (size_t i = 0; i < decorations.len; i++)
    if (has_offsets || decoration_member(decorations.data[i]) != WHOLE_STRUCT) return false;
  return !has_offsets || with_vulkan_layout(type) == type;
}

static const char *refusal_of_type(const Type *type) {
  if (is_struct(type))
    return mlir_takes_struct(type) ? NULL
                                   : "MLIR 22 takes no decorations, and only its own offsets";
  if (is_matrix(type)) return "MLIR 22 takes no matrices";
  if ((!is_array(type) && !is_runtime_array(type)) || !array_stride(type)) return NULL;
  bool is_natural = is_array(type) && array_stride(type) == spirv_size_in_bytes(type->element);
  return is_natural ? NULL : "MLIR 22 takes only an array stride that is the element's size";
}

const Type *convert_type_as_mlir(TypeConverter *self, const Type *type, Str *why) {
  const char *refusal = refusal_of_type(type);
  if (refusal && why) *why = str(refusal);
  return refusal ? NULL : convert_to_llvm_type(self, type, why);
}

static bool lower_narrow_shift(Rewriter *rw, Op *op, Value *const *in) {
  if (bits_per_lane(in[1]->type) > bits_per_lane(in[0]->type))
    return decline(rw, "MLIR 22 takes no amount that is wider than the value");
  return lower_shift_to_llvm(rw, op, in);
}

static bool is_aggregate(Rewriter *rw, const Type *type) {
  const Type *lowered = convert_type(rw->types, type);
  return lowered && is_llvm_aggregate(lowered);
}

static bool lower_plain_constant(Rewriter *rw, Op *op, Value *const *in) {
  if (is_aggregate(rw, result_type(op, 0)))
    return decline(rw, "MLIR 22 takes only scalars and vectors");
  return lower_constant_to_llvm(rw, op, in);
}

static bool lower_plain_variable(Rewriter *rw, Op *op, Value *const *in) {
  if (op->noperands && is_aggregate(rw, pointee_of(result_type(op, 0))))
    return decline(rw, "MLIR 22 initializes only scalars and vectors");
  return lower_variable_to_llvm(rw, op, in);
}

static bool lower_plain_global(Rewriter *rw, Op *op, Value *const *in) {
  SpvStorageClass storage = storage_class_of(global_type(op));
  bool is_taken = storage == SpvStorageClassInput || storage == SpvStorageClassOutput ||
                  storage == SpvStorageClassPrivate || storage == SpvStorageClassStorageBuffer ||
                  storage == SpvStorageClassUniformConstant;
  if (!is_taken || prop(op, GLOBAL_INITIALIZER))
    return decline(rw, "MLIR 22 takes no initializer, and only five storage classes");
  return lower_global_to_llvm(rw, op, in);
}

static bool lower_plain_access(Rewriter *rw, Op *op, Value *const *in) {
  uint32_t flags = prop(op, MEMORY_ACCESS) ? enum_value(prop(op, MEMORY_ACCESS)) : 0;
  if (flags & (flags - 1) || flags > SpvMemoryAccessNontemporal)
    return decline(rw, "MLIR 22 takes only one of Aligned, Volatile and Nontemporal");
  return (op->kind == SPIRV_LOAD ? lower_load_to_llvm : lower_store_to_llvm)(rw, op, in);
}

static bool lower_scalar_builtin(Rewriter *rw, Op *op, Value *const *in) {
  for (uint32_t i = 0; i < op->noperands; i++)
    if (is_vector(in[i]->type)) return decline(rw, "MLIR 22 takes only scalars");
  return lower_to_builtin(rw, op, in);
}

static bool mlir_takes_construct(const Op *op) {
  if (enum_value(prop(op, CONSTRUCT_CONTROL)) || op->nresults) return false;
  return op->kind == SPIRV_LOOP || block_count(op_region(op, 0)) <= 2 ||
         op_is(op_body(op, 0)->first, SPIRV_BRANCH_CONDITIONAL);
}

static bool lower_plain_constructs(Rewriter *rw, Op *op, Value *const *in) {
  if (!mlir_takes_construct(op))
    return decline(rw, "MLIR 22 takes no control flags, results or computing header");
  for (Op *later = op_block(op)->last; later != op; later = prev_op(later))
    if (is_pending_construct(later) && mlir_takes_construct(later) && !flatten_construct(rw, later))
      return false;
  return flatten_construct(rw, op);
}

#define REFUSING(name, root, ...)                                                                  \
  { QUIRK_LLVM_MISSING_OPS, LOWERING(name, root, __VA_ARGS__) }
#define SCALAR_ONLY(name, root) REFUSING(name, root, lower_scalar_builtin)
#define NOT_ROUNDING(name, root, ...)                                                              \
  { QUIRK_LLVM_ROUNDING, LOWERING(name, root, __VA_ARGS__) }

const QuirkPattern llvm_quirks[] = {
    {QUIRK_LLVM_BIT_FIELDS,
     LOWERING("bit-field-insert", SPIRV_BIT_FIELD_INSERT, lower_field_insert)},
    {QUIRK_LLVM_BIT_FIELDS,
     LOWERING("bit-field-sextract", SPIRV_BIT_FIELD_SEXTRACT, lower_signed_field)},
    {QUIRK_LLVM_BIT_FIELDS,
     LOWERING("bit-field-uextract", SPIRV_BIT_FIELD_UEXTRACT, lower_unsigned_field)},
    NOT_ROUNDING("convert-f-to-s", SPIRV_CONVERT_F_TO_S, lower_directly, .to = LLVM_FPTOSI),
    NOT_ROUNDING("convert-f-to-u", SPIRV_CONVERT_F_TO_U, lower_directly, .to = LLVM_FPTOUI),
    NOT_ROUNDING("convert-s-to-f", SPIRV_CONVERT_S_TO_F, lower_directly, .to = LLVM_SITOFP),
    NOT_ROUNDING("convert-u-to-f", SPIRV_CONVERT_U_TO_F, lower_directly, .to = LLVM_UITOFP),
    NOT_ROUNDING("fconvert", SPIRV_FCONVERT, lower_resize_to_llvm, .to = LLVM_FPEXT),
    NOT_ROUNDING("sconvert", SPIRV_SCONVERT, lower_resize_to_llvm, .to = LLVM_SEXT),
    NOT_ROUNDING("uconvert", SPIRV_UCONVERT, lower_resize_to_llvm, .to = LLVM_ZEXT),
    REFUSING("shift-left", SPIRV_SHIFT_LEFT_LOGICAL, lower_narrow_shift, .to = LLVM_SHL),
    REFUSING("shift-right-logical", SPIRV_SHIFT_RIGHT_LOGICAL, lower_narrow_shift, .to = LLVM_LSHR),
    REFUSING("shift-right-arithmetic", SPIRV_SHIFT_RIGHT_ARITHMETIC, lower_narrow_shift,
             .to = LLVM_ASHR),
    REFUSING("constant", SPIRV_CONSTANT, lower_plain_constant),
    REFUSING("variable", SPIRV_VARIABLE, lower_plain_variable),
    REFUSING("global-variable", SPIRV_GLOBAL_VARIABLE, lower_plain_global),
    REFUSING("load", SPIRV_LOAD, lower_plain_access),
    REFUSING("store", SPIRV_STORE, lower_plain_access),
    REFUSING("selection", SPIRV_SELECTION, lower_plain_constructs),
    REFUSING("loop", SPIRV_LOOP, lower_plain_constructs),
    SCALAR_ONLY("group-iadd", SPIRV_GROUP_IADD),
    SCALAR_ONLY("group-smin", SPIRV_GROUP_SMIN),
    SCALAR_ONLY("group-smax", SPIRV_GROUP_SMAX),
    SCALAR_ONLY("group-umin", SPIRV_GROUP_UMIN),
    SCALAR_ONLY("group-umax", SPIRV_GROUP_UMAX),
    SCALAR_ONLY("group-fadd", SPIRV_GROUP_FADD),
    SCALAR_ONLY("group-fmin", SPIRV_GROUP_FMIN),
    SCALAR_ONLY("group-fmax", SPIRV_GROUP_FMAX),
    SCALAR_ONLY("non-uniform-iadd", SPIRV_GROUP_NON_UNIFORM_IADD),
    SCALAR_ONLY("non-uniform-imul", SPIRV_GROUP_NON_UNIFORM_IMUL),
    SCALAR_ONLY("non-uniform-smin", SPIRV_GROUP_NON_UNIFORM_SMIN),
    SCALAR_ONLY("non-uniform-smax", SPIRV_GROUP_NON_UNIFORM_SMAX),
    SCALAR_ONLY("non-uniform-umin", SPIRV_GROUP_NON_UNIFORM_UMIN),
    SCALAR_ONLY("non-uniform-umax", SPIRV_GROUP_NON_UNIFORM_UMAX),
    SCALAR_ONLY("non-uniform-fadd", SPIRV_GROUP_NON_UNIFORM_FADD),
    SCALAR_ONLY("non-uniform-fmul", SPIRV_GROUP_NON_UNIFORM_FMUL),
    SCALAR_ONLY("non-uniform-fmin", SPIRV_GROUP_NON_UNIFORM_FMIN),
    SCALAR_ONLY("non-uniform-fmax", SPIRV_GROUP_NON_UNIFORM_FMAX),
    SCALAR_ONLY("non-uniform-bitwise-and", SPIRV_GROUP_NON_UNIFORM_BITWISE_AND),
    SCALAR_ONLY("non-uniform-bitwise-or", SPIRV_GROUP_NON_UNIFORM_BITWISE_OR),
    SCALAR_ONLY("non-uniform-bitwise-xor", SPIRV_GROUP_NON_UNIFORM_BITWISE_XOR),
    SCALAR_ONLY("non-uniform-logical-and", SPIRV_GROUP_NON_UNIFORM_LOGICAL_AND),
    SCALAR_ONLY("non-uniform-logical-or", SPIRV_GROUP_NON_UNIFORM_LOGICAL_OR),
    SCALAR_ONLY("non-uniform-logical-xor", SPIRV_GROUP_NON_UNIFORM_LOGICAL_XOR),
    {0},
};
