/* What ops and types need of a target. */
#include "dialect/spirv/needs.h"
#include "dialect/spirv/opaque.h"
#include "quirks/quirks.h"

/* ---- Types ---- */

typedef struct TypeWalk {
  Context *ctx;
  NeedsVec *needs;
  Map seen_structs;
  bool stores_bfloat;
} TypeWalk;

static void add_enumerant(TypeWalk *walk, const EnumDef *def, uint32_t value) {
  add_needs(walk->ctx, walk->needs, enumerant_needs(def, value));
}

/* In these storage classes, a narrow scalar can be kept without support for computing with it. */
static const Needs *narrow_storage_needs(uint32_t width, int storage) {
  static const Needs buffer[] = {
      NEEDS_BOTH(SpvCapabilityStorageBuffer8BitAccess, SPV_KHR_8bit_storage),
      NEEDS_BOTH(SpvCapabilityStorageBuffer16BitAccess, SPV_KHR_16bit_storage)};
  static const Needs uniform[] = {
      NEEDS_BOTH(SpvCapabilityUniformAndStorageBuffer8BitAccess, SPV_KHR_8bit_storage),
      NEEDS_BOTH(SpvCapabilityStorageUniform16, SPV_KHR_16bit_storage)};
  static const Needs push_constant[] = {
      NEEDS_BOTH(SpvCapabilityStoragePushConstant8, SPV_KHR_8bit_storage),
      NEEDS_BOTH(SpvCapabilityStoragePushConstant16, SPV_KHR_16bit_storage)};
  static const Needs interface =
      NEEDS_BOTH(SpvCapabilityStorageInputOutput16, SPV_KHR_16bit_storage);
  if (width != 8 && width != 16) return NULL;
  switch (storage) {
  case SpvStorageClassStorageBuffer: return &buffer[width / 16];
  case SpvStorageClassUniform: return &uniform[width / 16];
  case SpvStorageClassPushConstant: return &push_constant[width / 16];
  case SpvStorageClassInput:
  case SpvStorageClassOutput: return width == 16 ? &interface : NULL;
  default: return NULL;
  }
}

static const Needs *arithmetic_needs(const Type *type) {
  static const Needs int8 = NEEDS(SpvCapabilityInt8), int16 = NEEDS(SpvCapabilityInt16),
                     int64 = NEEDS(SpvCapabilityInt64), float16 = NEEDS(SpvCapabilityFloat16),
                     float64 = NEEDS(SpvCapabilityFloat64),
                     bfloat16 = NEEDS(SpvCapabilityBFloat16TypeKHR);
  switch (type->width) {
  case 8: return &int8;
  case 16: return is_integer(type) ? &int16 : type == type->ctx->bf16 ? &bfloat16 : &float16;
  case 64: return is_integer(type) ? &int64 : &float64;
  default: return NULL;
  }
}

static void add_scalar(TypeWalk *walk, const Type *type, int storage) {
  static const Needs bfloat16 = NEEDS_EXTENSION(SPV_KHR_bfloat16);
  bool is_bfloat = type == walk->ctx->bf16;
  const Needs *stored = narrow_storage_needs(type->width, storage);
  if (is_bfloat) add_needs(walk->ctx, walk->needs, &bfloat16);
  add_needs(walk->ctx, walk->needs, stored);
  if (!stored) add_needs(walk->ctx, walk->needs, arithmetic_needs(type));
  walk->stores_bfloat |= stored && is_bfloat;
}

static const Needs *composite_needs(const Type *type) {
  static const Needs long_vector = NEEDS(SpvCapabilityVector16),
                     matrix = NEEDS(SpvCapabilityMatrix),
                     runtime_array = NEEDS(SpvCapabilityShader),
                     cooperative_matrix =
                         NEEDS_BOTH(SpvCapabilityCooperativeMatrixKHR, SPV_KHR_cooperative_matrix),
                     tensor = NEEDS_BOTH(SpvCapabilityTensorsARM, SPV_ARM_tensors);
  switch (type->kind) {
  case TYPE_VECTOR: return element_count(type) > 4 ? &long_vector : NULL;
  case SPIRV_TYPE_MATRIX: return &matrix;
  case SPIRV_TYPE_RUNTIME_ARRAY: return &runtime_array;
  case SPIRV_TYPE_COOPERATIVE_MATRIX: return &cooperative_matrix;
  case SPIRV_TYPE_TENSOR_ARM: return &tensor;
  default: return NULL;
  }
}

static bool is_first_visit(TypeWalk *walk, const Type *type, int storage) {
  void **seen = map_place(&walk->seen_structs, ((uint64_t)type->id + 1) << 32 | (uint32_t)storage);
  bool is_first = !*seen;
  *seen = walk;
  return is_first;
}

static void add_type(TypeWalk *walk, const Type *type, int storage);

static void add_arguments(TypeWalk *walk, uint32_t opcode, const Attr *arguments) {
  add_instruction_needs(walk->needs, opcode, arguments);
  OperandWalk operands = walk_operands(opcode);
  for (size_t i = 0; i < arguments->attrs.len && arguments->attrs.data[i]->kind != ATTR_ARRAY;
       i++) {
    const Attr *argument = arguments->attrs.data[i];
    char letter = next_operand(&operands);
    if (letter == 'i' && argument->type) add_type(walk, argument->type, NO_STORAGE_CLASS);
    note_operand(&operands, letter, argument);
  }
}

void add_opaque_needs(NeedsVec *needs, Op *op) {
  TypeWalk walk = {op_context(op), needs, {&op_context(op)->scratch}};
  add_arguments(&walk, opaque_opcode(op), prop(op, OPAQUE_ARGUMENTS));
}

static void add_type(TypeWalk *walk, const Type *type, int storage) {
  if (is_spirv_scalar(type)) {
    add_scalar(walk, type, storage);
  } else if (is_pointer(type)) {
    add_type(walk, type->element, storage_class_of(type));
    add_enumerant(walk, &spirv_storage_class_enum, storage_class_of(type));
  } else if (is_struct(type)) {
    Types members = is_first_visit(walk, type, storage) ? struct_members(type) : (Types){0};
    for (size_t i = 0; i < members.len; i++) add_type(walk, members.data[i], storage);
  } else if (is_opaque(type)) {
    if (is_first_visit(walk, type, storage))
      add_arguments(walk, opaque_type_opcode(type), opaque_type_arguments(type));
  } else if (is_spirv_type(type) && !is_sampler(type)) {
    if (is_image(type)) {
      add_enumerant(walk, &spirv_dim_enum, image_trait(type, IMAGE_DIM));
      add_enumerant(walk, &spirv_image_format_enum, image_trait(type, IMAGE_FORMAT));
    }
    add_type(walk, type->element, storage);
    add_needs(walk->ctx, walk->needs, composite_needs(type));
  }
}

void add_type_needs(NeedsVec *needs, const Type *type, int storage) {
  Context *ctx = type->ctx;
  TypeWalk walk = {ctx, needs, {&ctx->scratch}};
  add_type(&walk, type, storage);
  /* Unlike f16, it needs its own capability even to be stored, which MLIR overlooks. */
  if (walk.stores_bfloat && !has_quirk(ctx, QUIRK_SPIRV_OVERLOOKED_REQUIREMENTS))
    add_needs(ctx, needs, arithmetic_needs(ctx->bf16));
}

/* ---- Ops ---- */

void add_enum_attr_needs(NeedsVec *needs, const Attr *attr) {
  const EnumDef *def = attr->enumeration;
  uint32_t value = enum_value(attr);
  if (!def->separator) add_needs(attr->ctx, needs, enumerant_needs(def, value));
  for (; def->separator && value; value &= value - 1)
    add_needs(attr->ctx, needs, enumerant_needs(def, value & -value));
}

static const Needs *dot_product_needs(const Type *factor) {
  static const Needs packed = NEEDS(SpvCapabilityDotProductInput4x8BitPacked),
                     bytes = NEEDS(SpvCapabilityDotProductInput4x8Bit),
                     any = NEEDS(SpvCapabilityDotProductInputAll);
  if (!is_vector(factor)) return &packed;
  bool has_four_lanes =
      element_count(factor) == 4 || has_quirk(factor->ctx, QUIRK_SPIRV_OVERLOOKED_REQUIREMENTS);
  return factor->element->width == 8 && has_four_lanes ? &bytes : &any;
}

/* What the specification asks for and MLIR does not. */
static const Needs *overlooked_needs(Op *op, uint32_t opcode) {
  static const Needs kernel = NEEDS(SpvCapabilityKernel),
                     wide_atomic = NEEDS(SpvCapabilityInt64Atomics),
                     add_f16 = NEEDS_BOTH(SpvCapabilityAtomicFloat16AddEXT,
                                          SPV_EXT_shader_atomic_float16_add),
                     add_f32 = NEEDS(SpvCapabilityAtomicFloat32AddEXT),
                     add_f64 = NEEDS(SpvCapabilityAtomicFloat64AddEXT);
  if (opcode == SpvOpIsFinite) return &kernel;
  bool is_atomic = opcode >= SpvOpAtomicLoad && opcode <= SpvOpAtomicXor;
  if ((!is_atomic && opcode != SpvOpAtomicFAddEXT) || !op->nresults) return NULL;
  const Type *type = result_type(op, 0);
  if (is_atomic) return is_integer(type) && type->width == 64 ? &wide_atomic : NULL;
  return type->width == 16 ? &add_f16 : type->width == 32 ? &add_f32 : &add_f64;
}

const Needs *operand_needs(Op *op) {
  static const Needs composite_select = NEEDS_VERSION(SpvVersion1_4),
                     bfloat_dot = NEEDS_BOTH(SpvCapabilityBFloat16DotProductKHR, SPV_KHR_bfloat16);
  Context *ctx = op_context(op);
  uint32_t opcode = op_spec(op)->info->opcode;
  if (is_opaque_op(op)) return instruction_needs(opaque_opcode(op));
  if (opcode >= SpvOpSDot && opcode <= SpvOpSUDotAccSat)
    return dot_product_needs(operand_type(op, 0));
  if (opcode == SpvOpDot) return result_type(op, 0) == ctx->bf16 ? &bfloat_dot : NULL;
  if (opcode == SpvOpSelect)
    return !is_vector(operand_type(op, 0)) && is_spirv_composite(result_type(op, 0))
               ? &composite_select
               : NULL;
  return has_quirk(ctx, QUIRK_SPIRV_OVERLOOKED_REQUIREMENTS) ? NULL : overlooked_needs(op, opcode);
}

const Attr *counted_enumerant(Op *op, size_t index) {
  const Attr *attr = prop(op, index);
  if (!attr_is(attr, ATTR_ENUM) || attr->enumeration == &spirv_packed_vector_format_enum)
    return NULL;
  /* MLIR overlooks optional ones. */
  return op_spec(op)->props[index].optional &&
                 has_quirk(attr->ctx, QUIRK_SPIRV_OVERLOOKED_REQUIREMENTS)
             ? NULL
             : attr;
}

void add_op_needs(NeedsVec *needs, Op *op) {
  if (is_opaque_op(op)) add_opaque_needs(needs, op);
  add_needs(op_context(op), needs, instruction_needs(op_spec(op)->info->opcode));
  add_needs(op_context(op), needs, operand_needs(op));
  for (size_t i = 0; i < op_spec(op)->prop_count; i++)
    if (counted_enumerant(op, i)) add_enum_attr_needs(needs, prop(op, i));
}
