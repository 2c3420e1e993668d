/* Verifiers of the arithmetic, conversion, dot product and extended instructions. */
#include "dialect/spirv/op_hooks.h"
#include "quirks/quirks.h"

static int64_t total_bits(const Type *type) { return is_pointer(type) ? 64 : bits_in_lanes(type); }

bool spirv_verify_extended(Op *op) {
  Types members = struct_members(result_type(op, 0));
  if (members.len != 2) return op_error(op, "expected result struct type containing two members");
  const Type *type = operand_type(op, 0);
  return (operand_type(op, 1) == type && types_equal(members, TYPES(type, type))) ||
         op_error(op, "expected all operand types and struct member types are the same");
}

bool spirv_verify_vector_times_scalar(Op *op) {
  if (operand_type(op, 0) != result_type(op, 0))
    return op_error(op, "vector operand and result type mismatch");
  return operand_type(op, 1) == result_type(op, 0)->element ||
         op_error(op, "scalar operand and result element type match");
}

bool spirv_verify_select(Op *op) {
  const Type *condition = operand_type(op, 0), *type = result_type(op, 0);
  if (!is_vector(condition)) return true;
  if (!is_vector(type))
    return op_error(op, "result expected to be of vector type when condition is of vector type");
  return element_count(type) == element_count(condition) ||
         op_error(op, "result should have the same number of elements as the condition when "
                      "condition is of vector type");
}

/* MLIR does not know that a buffer's address casts to 64 bits of integers. */
static bool casts_address(const Type *pointer, const Type *bits) {
  return is_physical_pointer(pointer) && is_integer(element_or_self(bits)) &&
         total_bits(bits) == 64 && !has_quirk(pointer->ctx, QUIRK_SPIRV_ADDRESS_BITCAST);
}

bool spirv_verify_bitcast(Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  if (from == to) return op_plain_error(op, "result type must be different from operand type");
  if (casts_address(from, to) || casts_address(to, from)) return true;
  if (is_pointer(from) != is_pointer(to))
    return op_plain_error(op, "unhandled bit cast conversion from {}pointer type to {}pointer type",
                          is_pointer(from) ? "" : "non-", is_pointer(to) ? "" : "non-");
  return total_bits(from) == total_bits(to) ||
         op_error(op, "mismatch in result type bitwidth {} and operand type bitwidth {}",
                  total_bits(to), total_bits(from));
}

bool spirv_verify_conversion(Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  /* The trait does not know the shapes of cooperative matrices. */
  if (!ints_equal(from->shape, to->shape))
    return op_error(op, "requires the same shape for all operands and results");
  const Type *source = lane_type(from), *target = lane_type(to);
  return source->kind != target->kind || source->width != target->width ||
         op_error(op,
                  "expected the different bit widths for operand type and result type, but "
                  "provided {} and {}",
                  from, to);
}

bool spirv_verify_address_cast(Op *op) {
  bool to_pointer = op->kind == SPIRV_CONVERT_U_TO_PTR;
  const Type *pointer = to_pointer ? result_type(op, 0) : operand_type(op, 0);
  const Type *address = to_pointer ? operand_type(op, 0) : result_type(op, 0);
  if (!is_signless(address))
    return op_plain_error(op, "result must be a scalar type of unsigned integer");
  Op *module = ancestor_of_kind(op, SPIRV_MODULE);
  if (!module) return true;
  uint32_t model = enum_value(prop(module, MODULE_ADDRESSING_MODEL));
  bool is_physical = model == SpvAddressingModelPhysicalStorageBuffer64
                         ? storage_class_of(pointer) == SpvStorageClassPhysicalStorageBuffer
                         : model != SpvAddressingModelLogical;
  return is_physical ||
         op_plain_error(op, "{} must be a physical pointer", to_pointer ? "result" : "operand");
}

static bool verify_cast_side(Op *op, const char *side, const Type *pointer, bool is_generic) {
  SpvStorageClass storage = storage_class_of(pointer);
  if (is_generic)
    return storage == SpvStorageClassGeneric ||
           op_plain_error(op, "{} type must be of storage class Generic", side);
  return storage == SpvStorageClassWorkgroup || storage == SpvStorageClassCrossWorkgroup ||
         storage == SpvStorageClassFunction ||
         op_plain_error(
             op, "{} must point to the Workgroup, CrossWorkgroup, or Function Storage Class", side);
}

bool spirv_verify_generic_cast(Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  bool to_generic = op->kind == SPIRV_PTR_CAST_TO_GENERIC;
  if (!verify_cast_side(op, "pointer", from, !to_generic) ||
      !verify_cast_side(op, "result", to, to_generic))
    return false;
  return pointee_of(from) == pointee_of(to) ||
         op_error(op,
                  "pointer operand's pointee type must have the same as the op result type, but "
                  "found {} vs {}",
                  pointee_of(from), pointee_of(to));
}

bool spirv_verify_integer_dot(Op *op) {
  const Type *factor = operand_type(op, 0);
  const Attr *format = prop(op, DOT_FORMAT);
  if (is_vector(factor)) {
    if (format)
      return op_error(op, "with invalid format attribute for vector operands of type {}", factor);
  } else if (!format) {
    return op_error(op, "requires Packed Vector Format attribute for integer vector operands");
  } else if (factor->width != 32) {
    return op_error(op,
                    "with specified Packed Vector Format ({}) requires integer vector operands to "
                    "be 32-bits wide",
                    enum_name(format->enumeration, enum_value(format)));
  }
  uint32_t width = result_type(op, 0)->width;
  return total_bits(factor) <= width ||
         op_error(op,
                  "result type has insufficient bit-width ({} bits) for the specified vector "
                  "operand type ({} bits)",
                  width, total_bits(factor));
}

bool spirv_verify_frexp(Op *op) {
  Types members = struct_members(result_type(op, 0));
  if (members.len != 2)
    return op_plain_error(op, "result type must be a struct type with two memebers");
  const Type *type = operand_type(op, 0), *exponent = members.data[1];
  if (members.data[0] != type)
    return op_plain_error(
        op, "member zero of the resulting struct type must be the same type as the operand");
  const Type *lane = element_or_self(exponent);
  if (!is_integer(lane) || lane->width != 32)
    return op_plain_error(
        op,
        "member one of the resulting struct type must{}be a scalar or vector of "
        "32 bit integer type",
        is_vector(exponent) && has_quirk(op_context(op), QUIRK_SPIRV_FREXP_MESSAGE) ? "" : " ");
  return lane_count(type) == lane_count(exponent) ||
         op_plain_error(op, "member one of the resulting struct type must have the same number of "
                            "components as the operand type");
}

bool spirv_verify_ldexp(Op *op) {
  const Type *significand = operand_type(op, 0), *exponent = operand_type(op, 1);
  if (is_vector(significand) != is_vector(exponent))
    return op_error(op, "operands must both be scalars or vectors");
  return lane_count(significand) == lane_count(exponent) ||
         op_error(op, "operands must have the same number of elements");
}
