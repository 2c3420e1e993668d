#include "dialect/spirv/workgroups.h"

#include "dialect/spirv/spirv.h"
#include "ir/symbol.h"

bool sets_local_size(const Op *op) {
  if (op->kind != SPIRV_EXECUTION_MODE && op->kind != SPIRV_EXECUTION_MODE_ID) return false;
  uint32_t mode = enum_value(prop(op, EXECUTION_MODE_KIND));
  return mode == SpvExecutionModeLocalSize || mode == SpvExecutionModeLocalSizeId;
}

static bool is_workgroup_size(const Op *op) {
  if (op->kind != SPIRV_SPEC_CONSTANT_COMPOSITE &&
      op->kind != SPIRV_EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE)
    return false;
  const Attr *built_in = dict_get(op_attrs(op), "built_in");
  return attr_is(built_in, ATTR_STRING) && str_is(built_in->bytes, "WorkgroupSize");
}

Ints built_in_workgroup_size(Op *module) {
  Op *constant = op_body(module, 0)->first;
  while (constant && !is_workgroup_size(constant)) constant = next_op(constant);
  if (!constant) return (Ints){0};
  const Attr *parts = prop(constant, SPEC_COMPOSITE_CONSTITUENTS);
  bool is_list = parts->kind == ATTR_ARRAY;
  if (is_list && parts->attrs.len != 3) return (Ints){0};
  int64_t *size = ARENA_NEW(&op_context(module)->scratch, int64_t, 3);
  for (size_t i = 0; i < 3; i++) {
    const Attr *value =
        spec_constant_default(lookup_symbol_in(module, is_list ? parts->attrs.data[i] : parts));
    if (!is_int_attr(value)) return (Ints){0};
    size[i] = value->value;
  }
  return (Ints){size, 3};
}

bool is_workgroup_block(const Op *op) {
  if (op->kind != SPIRV_GLOBAL_VARIABLE ||
      storage_class_of(global_type(op)) != SpvStorageClassWorkgroup)
    return false;
  const Type *type = pointee_of(global_type(op));
  return is_struct(type) && find_struct_decoration(type, WHOLE_STRUCT, SpvDecorationBlock);
}

LaneRelation subgroup_mask_relation(SpvBuiltIn built_in) {
  switch (built_in) {
  case SpvBuiltInSubgroupEqMask: return OWN_LANE;
  case SpvBuiltInSubgroupLtMask: return LANES_BELOW;
  case SpvBuiltInSubgroupLeMask: return LANES_BELOW | OWN_LANE;
  case SpvBuiltInSubgroupGtMask: return LANES_ABOVE;
  case SpvBuiltInSubgroupGeMask: return LANES_ABOVE | OWN_LANE;
  default: return 0;
  }
}
