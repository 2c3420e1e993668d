/* Verifiers of the image ops. */
#include "dialect/spirv/op_hooks.h"
#include "quirks/quirks.h"

static const Type *image_of(const Op *op) {
  const Type *type = operand_type(op, 0);
  return is_sampled_image(type) ? type->element : type;
}
static uint32_t dim_of_image(const Op *op) { return image_trait(image_of(op), IMAGE_DIM); }
static bool is_multisampled(const Op *op) { return image_trait(image_of(op), IMAGE_SAMPLING); }
static bool is_arrayed(const Op *op) { return image_trait(image_of(op), IMAGE_ARRAYED); }
static bool needs_sampler(const Op *op) {
  return image_trait(image_of(op), IMAGE_SAMPLER_USE) == SpvImageSamplerUseInfoNeedSampler;
}
static bool has_levels(const Op *op) { return dim_of_image(op) <= SpvDimCube; }
static uint32_t image_operands(const Op *op) {
  return prop(op, IMAGE_OPERANDS) ? enum_value(prop(op, IMAGE_OPERANDS)) : 0;
}

bool spirv_verify_image_query_size(Op *op) {
  uint32_t dim = dim_of_image(op);
  if (has_levels(op) && !is_multisampled(op) && needs_sampler(op))
    return op_plain_error(op, "if Dim is 1D, 2D, 3D, or Cube, it must also have either an MS of 1 "
                              "or a Sampled of 0 or 2");
  if (dim > SpvDimBuffer)
    return op_plain_error(
        op, "the Dim operand of the image type must be 1D, 2D, 3D, Buffer, Cube, or Rect");
  int64_t expected = dim == SpvDim1D || dim == SpvDimBuffer ? 1 : dim == SpvDim3D ? 3 : 2;
  expected += is_arrayed(op);
  int64_t found = lane_count(result_type(op, 0));
  return expected == found ||
         op_plain_error(op,
                        "expected the result to have {} component(s), but found {} component(s)",
                        expected, found);
}

static bool require(Op *op, bool holds, const char *rule) {
  return holds || op_error(op, "failed to verify that {}", rule);
}

static bool verify_dim(Op *op) {
  uint32_t dim = dim_of_image(op);
  switch (op->kind) {
  case SPIRV_IMAGE_READ: return true;
  case SPIRV_IMAGE_WRITE:
    return require(op, dim != SpvDimSubpassData,
                   "the Dim operand of the underlying image must not be SubpassData");
  case SPIRV_IMAGE_FETCH:
    return require(op, dim != SpvDimCube,
                   "the Dim operand of the underlying image must not be Cube");
  case SPIRV_IMAGE_DREF_GATHER:
    return require(op, dim == SpvDim2D || dim == SpvDimCube || dim == SpvDimRect,
                   "the Dim operand of the underlying image must be Dim2D or Cube or Rect");
  default:
    return require(op, dim != SpvDimBuffer,
                   "the Dim operand of the underlying image must not be Buffer");
  }
}

static bool verify_image_kind(Op *op) {
  if (is_sampled_image(operand_type(op, 0)))
    return verify_dim(op) &&
           require(op, !is_multisampled(op),
                   "the MS operand of the underlying image type must be SingleSampled");
  if (op->kind == SPIRV_IMAGE_FETCH)
    return verify_dim(op) &&
           require(op, needs_sampler(op),
                   "the sampled operand of the underlying image must be NeedSampler");
  return require(
             op, !needs_sampler(op),
             "the sampled operand of the underlying image must be SamplerUnknown or NoSampler") &&
         verify_dim(op);
}

static bool verify_texel_type(Op *op) {
  const Type *sampled = image_of(op)->element;
  if (op->kind == SPIRV_IMAGE_SAMPLE_PROJ_DREF_IMPLICIT_LOD)
    return require(op, result_type(op, 0) == sampled,
                   "type of 'result' matches image type of 'sampled_image'");
  const Type *texel = op->nresults ? result_type(op, 0) : operand_type(op, 2);
  return sampled->kind == TYPE_NONE || element_or_self(texel) == sampled ||
         op_error(op,
                  "failed to verify that the {} component type must match the image sampled type",
                  op->nresults ? "result" : "texel");
}

static bool verify_single_sampled(Op *op, const char *option) {
  return !is_multisampled(op) ||
         op_plain_error(op, "{} must only be used with an image type that has a MS operand of 0",
                        option);
}

static bool verify_has_levels(Op *op, const char *option) {
  if (has_levels(op)) return verify_single_sampled(op, option);
  return op_plain_error(
      op, "{} must only be used with an image type that has a dim operand of 1D, 2D, 3D, or Cube",
      option);
}

static bool verify_bias(Op *op, Types arguments) {
  if (op->kind != SPIRV_IMAGE_SAMPLE_IMPLICIT_LOD &&
      op->kind != SPIRV_IMAGE_SAMPLE_PROJ_DREF_IMPLICIT_LOD)
    return op_plain_error(op, "Bias is only valid with implicit-lod instructions");
  if (!arguments.len) return op_plain_error(op, "Bias operand requires 1 argument");
  if (!is_float(arguments.data[0]))
    return op_plain_error(op, "Bias must be a floating-point type scalar");
  return verify_has_levels(op, "Bias");
}

static bool verify_lod(Op *op, Types arguments) {
  bool fetches =
      op->kind == SPIRV_IMAGE_FETCH && !has_quirk(op_context(op), QUIRK_SPIRV_IMAGE_OPERANDS);
  if (op->kind != SPIRV_IMAGE_SAMPLE_EXPLICIT_LOD && !fetches)
    return op_plain_error(op, "Lod is only valid with explicit-lod and fetch instructions");
  if (!arguments.len) return op_plain_error(op, "Lod operand requires 1 argument");
  if (fetches && !is_integer(arguments.data[0]))
    return op_plain_error(op, "for fetch operations, Lod must be an integer type scalar");
  if (!fetches && !is_float(arguments.data[0]))
    return op_plain_error(op, "for sampling operations, Lod must be a floating-point type scalar");
  return verify_has_levels(op, "Lod");
}

static bool verify_grad(Op *op, Types arguments) {
  if (op->kind != SPIRV_IMAGE_SAMPLE_EXPLICIT_LOD)
    return op_plain_error(op, "Grad is only valid with explicit-lod instructions");
  if (arguments.len < 2)
    return op_plain_error(op, "Grad operand requires 2 arguments (scalars or vectors)");
  if (!verify_single_sampled(op, "Grad")) return false;
  const Type *dx = arguments.data[0], *dy = arguments.data[1], *coordinate = operand_type(op, 1);
  if (!(is_vector(dx) && is_vector(dy)) && !(is_float(dx) && is_float(dy)))
    return op_plain_error(op, "Grad arguments must be a scalar or vector of floating-point type");
  int64_t count = is_vector(coordinate) ? element_count(coordinate) - is_arrayed(op) : 1;
  if (lane_count(dx) != count || lane_count(dy) != count)
    return op_plain_error(
        op, "number of components of each Grad argument must equal the number of components in "
            "coordinate, minus the array layer component, if present");
  return (is_float(element_or_self(dx)) && is_float(element_or_self(dy))) ||
         op_plain_error(op, "Grad arguments must be a vector of floating-point type");
}

static bool verify_options(Op *op) {
  Types arguments = types_of(group_operands(op, op_spec(op)->operands.len - 1));
  if (!prop(op, IMAGE_OPERANDS))
    return !arguments.len ||
           op_plain_error(
               op, "the Image Operands should encode what operands follow, as per Image Operands");
  uint32_t options = image_operands(op);
  if (options & SpvImageOperandsLod && options & SpvImageOperandsGrad)
    return op_plain_error(op, "it is invalid to set both the Lod and Grad bits");
  static const struct {
    bool (*verify)(Op *op, Types arguments);
    uint32_t bit, count;
  } checked[] = {{verify_bias, SpvImageOperandsBias, 1},
                 {verify_lod, SpvImageOperandsLod, 1},
                 {verify_grad, SpvImageOperandsGrad, 2}};
  for (size_t i = 0; i < COUNT_OF(checked); i++) {
    if (!(options & checked[i].bit)) continue;
    if (!checked[i].verify(op, arguments)) return false;
    arguments = DROP(Types, arguments, checked[i].count);
  }
  /* MLIR takes these bits, but not the argument that each of them needs. */
  uint32_t others = SpvImageOperandsConstOffset | SpvImageOperandsOffset |
                    SpvImageOperandsConstOffsets | SpvImageOperandsSample | SpvImageOperandsMinLod |
                    SpvImageOperandsMakeTexelAvailable | SpvImageOperandsMakeTexelVisible |
                    SpvImageOperandsOffsets;
  size_t allowed = has_quirk(op_context(op), QUIRK_SPIRV_IMAGE_OPERANDS)
                       ? 0
                       : __builtin_popcount(options & others);
  return arguments.len <= allowed ||
         op_plain_error(op, "too many image operand arguments have been provided");
}

bool spirv_verify_image_access(Op *op) {
  bool has_level = op->kind != SPIRV_IMAGE_SAMPLE_EXPLICIT_LOD ||
                   image_operands(op) & (SpvImageOperandsLod | SpvImageOperandsGrad);
  return verify_image_kind(op) && verify_texel_type(op) &&
         require(op, has_level, "either Lod or Grad image operands must be present") &&
         verify_options(op);
}
