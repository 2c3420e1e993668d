#include "transform/spirv/declared_needs.h"

static void add_decoration(Context *ctx, NeedsVec *needs, SpvDecoration decoration,
                           const Attr *value) {
  uint32_t built_in;
  add_needs(ctx, needs, enumerant_needs(&spirv_decoration_enum, decoration));
  if (decoration == SpvDecorationBuiltIn && is_string_attr(value) &&
      enum_from_name(&spirv_built_in_enum, value->bytes, &built_in))
    add_needs(ctx, needs, enumerant_needs(&spirv_built_in_enum, built_in));
  if (attr_is(value, SPIRV_ATTR_LINKAGE)) value = record_field(value, LINKAGE_TYPE);
  if (attr_is(value, ATTR_ENUM)) add_enum_attr_needs(needs, value);
}

static void add_attributes(Context *ctx, NeedsVec *needs, const Attr *dict) {
  for (size_t i = 0; i < dict_size(dict); i++) {
    NamedAttr entry = dict_entry(dict, i);
    SpvDecoration decoration;
    if (decoration_from_attr_name(entry.name, &decoration))
      add_decoration(ctx, needs, decoration, entry.value);
  }
}

static void add_struct_decorations(NeedsVec *needs, const Type *type, Map *seen) {
  while (type->element) type = type->element;
  if (!is_struct(type) || map_get(seen, type)) return;
  map_put(seen, type, type);
  Attrs decorations = struct_decorations(type);
  for (size_t i = 0; i < decorations.len; i++)
    add_decoration(type->ctx, needs, decoration_kind(decorations.data[i]),
                   decoration_value(decorations.data[i]));
  Types members = struct_members(type);
  for (size_t i = 0; i < members.len; i++) add_struct_decorations(needs, members.data[i], seen);
}

static void add_global(NeedsVec *needs, Op *op) {
  Context *ctx = op_context(op);
  if (prop(op, GLOBAL_BUILT_IN))
    add_decoration(ctx, needs, SpvDecorationBuiltIn, prop(op, GLOBAL_BUILT_IN));
  if (prop(op, GLOBAL_LINKAGE))
    add_decoration(ctx, needs, SpvDecorationLinkageAttributes, prop(op, GLOBAL_LINKAGE));
  if (prop(op, GLOBAL_BINDING) || prop(op, GLOBAL_DESCRIPTOR_SET) || prop(op, GLOBAL_LOCATION))
    add_decoration(ctx, needs, SpvDecorationBinding, NULL);
  add_struct_decorations(needs, global_type(op), &(Map){&ctx->scratch});
}

static void add_function(NeedsVec *needs, Op *op) {
  if (prop(op, SPIRV_FUNC_LINKAGE))
    add_decoration(op_context(op), needs, SpvDecorationLinkageAttributes,
                   prop(op, SPIRV_FUNC_LINKAGE));
  for (size_t i = 0; i < function_inputs(function_type(op)).len; i++) {
    const Attr *decoration = argument_attr(op, i, DECORATION_NAME);
    if (decoration) add_enum_attr_needs(needs, decoration);
  }
}

/* For a logical pointer that is chosen, kept or returned. */
static void add_variable_pointer(NeedsVec *needs, const Type *type) {
  /* The second capability only lets a pointer vary within one buffer, so it is the last resort. */
  static const Needs in_buffer = NEEDS(SpvCapabilityVariablePointers,
                                       SpvCapabilityVariablePointersStorageBuffer),
                     in_workgroup = NEEDS(SpvCapabilityVariablePointers),
                     elsewhere = NEEDS(SpvCapabilityAddresses);
  if (!is_pointer(type) || is_physical_pointer(type)) return;
  add_needs(type->ctx, needs,
            storage_class_of(type) == SpvStorageClassStorageBuffer ? &in_buffer
            : storage_class_of(type) == SpvStorageClassWorkgroup   ? &in_workgroup
                                                                   : &elsewhere);
}

static void add_variable_pointers(NeedsVec *needs, Op *op) {
  if (op->kind == SPIRV_VARIABLE) add_variable_pointer(needs, pointee_of(result_type(op, 0)));
  if (op->kind == SPIRV_SELECT || op->kind == SPIRV_PTR_ACCESS_CHAIN)
    add_variable_pointer(needs, result_type(op, 0));
  if (op->kind == SPIRV_RETURN_VALUE || op->nsuccessors)
    for (uint32_t i = 0; i < op->noperands; i++) add_variable_pointer(needs, operand_type(op, i));
  for (uint32_t i = 0; op->kind == SPIRV_FUNCTION_CALL && i < op->noperands; i++) {
    const Type *type = operand_type(op, i);
    if (is_pointer(type) && storage_class_of(type) == SpvStorageClassStorageBuffer)
      add_variable_pointer(needs, type);
  }
}

void add_declared_needs(NeedsVec *needs, Op *op, SpvAddressingModel addressing) {
  if (op->kind == SPIRV_GLOBAL_VARIABLE) add_global(needs, op);
  if (op->kind == SPIRV_FUNC) add_function(needs, op);
  if (is_opaque_op(op)) add_opaque_needs(needs, op);
  if (op_attrs(op) && op->kind != SPIRV_MODULE) add_attributes(op_context(op), needs, op_attrs(op));
  if (addressing != SpvAddressingModelPhysical32 && addressing != SpvAddressingModelPhysical64)
    add_variable_pointers(needs, op);
}
