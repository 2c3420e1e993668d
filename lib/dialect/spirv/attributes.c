#include "dialect/spirv/core_hooks.h"
#include "ir/diagnostic.h"
#include "quirks/quirks.h"

const Attr *attr_vce(Context *ctx, SpvVersion version, Ints capabilities, Ints extensions) {
  return attr_intern(ctx, &(Attr){SPIRV_ATTR_VCE, .value = version,
                                  .attrs = ATTRS(attr_int_array(ctx->i32, capabilities),
                                                 attr_int_array(ctx->i32, extensions))});
}

const Attr *attr_target_env(const Attr *vce, const Attr *limits, Ints device) {
  static const int64_t unknown[ENV_DEVICE_FIELDS] = {-1, -1, -1, -1};
  if (!limits) limits = attr_record(vce->ctx, SPIRV_ATTR_RESOURCE_LIMITS, (Attrs){0});
  if (!device.len) device = (Ints){unknown, ENV_DEVICE_FIELDS};
  return attr_intern(vce->ctx,
                     &(Attr){SPIRV_ATTR_TARGET_ENV, .ints = device, .attrs = ATTRS(vce, limits)});
}

const Attr *attr_interface_var_abi(Context *ctx, uint32_t set, uint32_t binding, int storage) {
  return attr_intern(ctx,
                     &(Attr){SPIRV_ATTR_INTERFACE_VAR_ABI, .ints = INTS(set, binding, storage)});
}

const Attr *attr_linkage(const Attr *name, SpvLinkageType type) {
  return attr_record(name->ctx, SPIRV_ATTR_LINKAGE,
                     ATTRS(name, attr_enum(name->ctx, &spirv_linkage_type_enum, type)));
}

const Attr *attr_entry_point_abi(Context *ctx, Ints workgroup_size) {
  return attr_record(ctx, SPIRV_ATTR_ENTRY_POINT_ABI,
                     ATTRS(attr_int_array(ctx->i32, workgroup_size)));
}

static bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
static bool is_small_or_digit(char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); }

enum { LONGEST_DECORATION_NAME = 128 };

/* FPFastMathMode gives fp_fast_math_mode. */
static Str snake_case(const char *name, char text[static LONGEST_DECORATION_NAME]) {
  size_t len = 0;
  for (const char *at = name; *at && len + 2 < LONGEST_DECORATION_NAME; at++) {
    text[len++] = (char)(is_capital(*at) ? *at - 'A' + 'a' : *at);
    if (is_capital(at[1]) && (is_small_or_digit(*at) || (at[2] >= 'a' && at[2] <= 'z')))
      text[len++] = '_';
  }
  return (Str){text, len};
}

Str decoration_attr_name(Context *ctx, SpvDecoration decoration) {
  char text[LONGEST_DECORATION_NAME];
  const char *name = enum_name(&spirv_decoration_enum, decoration);
  return str_copy(&ctx->scratch, snake_case(name ? name : "", text));
}

/* Its number plus 1, or SIZE_MAX. */
static size_t search_decorations(Str name) {
  char text[LONGEST_DECORATION_NAME];
  for (size_t i = 0; name.len && i < spirv_decoration_enum.count; i++) {
    const EnumCase *candidate = &spirv_decoration_enum.cases[i];
    if (candidate->name[0] - 'A' + 'a' == name.data[0] &&
        str_equal(snake_case(candidate->name, text), name))
      return (size_t)candidate->value + 1;
  }
  return SIZE_MAX;
}

bool decoration_from_attr_name(const Attr *name, SpvDecoration *decoration) {
  size_t *known = context_cache(name->ctx, name, sizeof *known);
  if (!*known) *known = search_decorations(name->bytes);
  *decoration = (SpvDecoration)(*known - 1);
  return *known != SIZE_MAX;
}

bool verify_spirv_attr(Op *op, NamedAttr attr) {
  Str name = attr.name->bytes;
  if (str_is(name, ENTRY_POINT_ABI_NAME))
    return attr_is(attr.value, SPIRV_ATTR_ENTRY_POINT_ABI) ||
           op_plain_error(op, "'{}' attribute must be an entry point ABI attribute", name);
  if (str_is(name, TARGET_ENV_NAME))
    return attr_is(attr.value, SPIRV_ATTR_TARGET_ENV) ||
           op_plain_error(op, "'{}' must be a spirv::TargetEnvAttr", name);
  return op_plain_error(op, "found unsupported '{}' attribute on operation", name);
}

/* MLIR takes only one. */
static bool is_decoration_or_list(const Attr *value) {
  if (value->kind != ATTR_ARRAY || has_quirk(value->ctx, QUIRK_SPIRV_DECORATION_LISTS))
    return is_enum_attr(value, &spirv_decoration_enum);
  Attrs all = value->attrs;
  for (size_t i = 0; i < all.len; i++)
    if (!is_enum_attr(listed_decoration(all.data[i]), &spirv_decoration_enum)) return false;
  return true;
}

static bool verify_signature_attr(Op *op, const Type *type, NamedAttr attr) {
  Context *ctx = op_context(op);
  Str name = attr.name->bytes;
  if (str_is(name, DECORATION_NAME))
    return is_decoration_or_list(attr.value) ||
           error_at(ctx, op->loc, "'{}' must be a spirv::DecorationAttr", name);
  if (!str_is(name, INTERFACE_VAR_ABI_NAME))
    return error_at(ctx, op->loc, "found unsupported '{}' attribute on region argument", name);
  if (!attr_is(attr.value, SPIRV_ATTR_INTERFACE_VAR_ABI))
    return error_at(ctx, op->loc, "'{}' must be a spirv::InterfaceVarABIAttr", name);
  return attr.value->ints.data[ABI_STORAGE_CLASS] == NO_STORAGE_CLASS ||
         is_int_index_or_float(type) ||
         ((is_vector(type) || is_complex(type) || is_tensor(type) || is_array(type)) &&
          !has_quirk(ctx, QUIRK_ABI_VALUE_ARGUMENTS)) ||
         error_at(
             ctx, op->loc,
             "'{}' attribute cannot specify storage class when attaching to a non-scalar value",
             name);
}

bool verify_spirv_argument_attr(Op *op, unsigned index, NamedAttr attr) {
  return verify_signature_attr(op, function_inputs(function_type(op)).data[index], attr);
}

bool verify_spirv_result_attr(Op *op, unsigned index, NamedAttr attr) {
  if (op_is(op, SPIRV_ARM_GRAPH))
    return verify_signature_attr(op, function_results(function_type(op)).data[index], attr);
  return op_plain_error(op, "cannot attach SPIR-V attributes to region result which is not part of "
                            "a spirv::GraphARMOp type");
}
