/* The document, and what it says of the module and of each entry point's size. */
#include "reflect/reflect.h"

#include "dialect/spirv/layout.h"
#include "dialect/spirv/target.h"
#include "dialect/spirv/workgroups.h"
#include "ir/diagnostic.h"
#include "ir/formats.h"
#include "ir/symbol.h"
#include "reflect/parts.h"

typedef struct Reflection {
  Json json;
  Uses uses;
  OpVec entry_points, spec_constants;
  Map ids;
  Map local_sizes, subgroup_sizes; /* from a function's name to its execution mode */
  Op *built_in_size;               /* overrides every LocalSize */
} Reflection;

static void survey_op(Reflection *self, Op *op) {
  Arena *scratch = &op_context(op)->scratch;
  const Attr *built_in = dict_get(op_attrs(op), "built_in");
  if (op->kind == SPIRV_ENTRY_POINT) vec_push(scratch, &self->entry_points, op);
  /* Several constants may share an id, which a host sets only once. */
  const Attr *id = op->kind == SPIRV_SPEC_CONSTANT ? dict_get(op_attrs(op), "spec_id") : NULL;
  if (is_int_attr(id) && !map_get(&self->ids, id)) {
    map_put(&self->ids, id, op);
    vec_push(scratch, &self->spec_constants, op);
  }
  if (spec_constant_type(op) && is_string_attr(built_in) &&
      str_is(built_in->bytes, "WorkgroupSize"))
    self->built_in_size = op;
  if (op->kind != SPIRV_EXECUTION_MODE && op->kind != SPIRV_EXECUTION_MODE_ID) return;
  const Attr *function = prop(op, EXECUTION_MODE_FUNCTION);
  if (sets_local_size(op)) map_put(&self->local_sizes, function, op);
  if (enum_value(prop(op, EXECUTION_MODE_KIND)) == SpvExecutionModeSubgroupSize)
    map_put(&self->subgroup_sizes, function, op);
}

static void put_names(Json *json, Context *ctx, const char *name, const EnumDef *of, Ints values) {
  json_open(json, name, '[', JSON_INLINE);
  for (size_t i = 0; i < values.len; i++)
    JSON_TEXT(json, ctx, NULL, "{}", enum_name(of, (uint32_t)values.data[i]));
  json_close(json, ']');
}

static void put_requirements(Json *json, Op *module) {
  Context *ctx = op_context(module);
  const Attr *vce = prop(module, MODULE_VCE);
  bool is_opencl = enum_value(prop(module, MODULE_MEMORY_MODEL)) == SpvMemoryModelOpenCL;
  json_string(json, "client_api", str(is_opencl ? "opencl" : "vulkan"));
  JSON_TEXT(json, ctx, "spirv_version", "1.{}", (int)vce_version(vce));
  JSON_TEXT(
      json, ctx, "addressing_model", "{}",
      enum_name(&spirv_addressing_model_enum, enum_value(prop(module, MODULE_ADDRESSING_MODEL))));
  put_names(json, ctx, "capabilities", &spirv_capability_enum, vce_capabilities(vce));
  put_names(json, ctx, "extensions", &spirv_extension_enum, vce_extensions(vce));
  if (!is_opencl) put_vulkan_features(json, module);
}

static void put_spec_constants(Json *json, OpVec constants) {
  enum { BOOL_BYTES = 4 };
  json_open(json, "specialization_constants", '[', JSON_LINES);
  for (uint32_t i = 0; i < constants.len; i++) {
    Op *constant = constants.data[i];
    const Type *type = spec_constant_type(constant);
    json_open(json, NULL, '{', JSON_INLINE);
    json_number(json, "id", (uint32_t)dict_get(op_attrs(constant), "spec_id")->value);
    json_string(json, "name", symbol_name(constant)->bytes);
    JSON_TEXT(json, type->ctx, "type", "{bare}", type);
    json_number(json, "size", is_bool(type) ? BOOL_BYTES : type->width / 8);
    put_constant(json, "default", prop(constant, SPEC_CONSTANT_DEFAULT));
    json_close(json, '}');
  }
  json_close(json, ']');
}

/* The constant that sets one dimension; NULL if the mode has a literal. */
static Op *size_constant(const Reflection *self, Op *mode, size_t dimension) {
  if (self->built_in_size) return spec_constituent(self->built_in_size, (int64_t)dimension);
  Attrs values = prop(mode, EXECUTION_MODE_VALUES)->attrs;
  return mode->kind == SPIRV_EXECUTION_MODE_ID && dimension < values.len
             ? lookup_symbol(mode, values.data[dimension])
             : NULL;
}

static void put_optional_number(Json *json, const char *name, const Attr *number) {
  if (is_int_attr(number))
    json_number(json, name, (uint32_t)number->value);
  else
    json_literal(json, name, "null");
}

static const Attr *mode_value(const Op *mode, size_t index) {
  Attrs values = mode ? prop(mode, EXECUTION_MODE_VALUES)->attrs : (Attrs){0};
  return index < values.len ? values.data[index] : NULL;
}

static void put_workgroup_size(Reflection *self, Op *mode) {
  Json *json = &self->json;
  if (!mode && !self->built_in_size) {
    json_literal(json, "workgroup_size", "null");
    json_literal(json, "workgroup_size_ids", "null");
    return;
  }
  json_open(json, "workgroup_size", '[', JSON_INLINE);
  for (size_t i = 0; i < 3; i++) {
    Op *constant = size_constant(self, mode, i);
    put_optional_number(json, NULL,
                        constant ? spec_constant_default(constant) : mode_value(mode, i));
  }
  json_close(json, ']');
  json_open(json, "workgroup_size_ids", '[', JSON_INLINE);
  for (size_t i = 0; i < 3; i++) {
    Op *constant = size_constant(self, mode, i);
    put_optional_number(json, NULL, constant ? dict_get(op_attrs(constant), "spec_id") : NULL);
  }
  json_close(json, ']');
}

static uint64_t workgroup_memory(UsedVariables variables) {
  uint64_t size = 0;
  for (uint32_t i = 0; i < variables.len; i++) {
    const Type *pointer = global_type(variables.data[i].global);
    if (storage_class_of(pointer) != SpvStorageClassWorkgroup) continue;
    Extent extent = vulkan_extent(pointee_of(pointer));
    size = align_to(size, extent.alignment) + extent.size;
  }
  return size;
}

static void put_entry_point(Reflection *self, Op *entry_point) {
  Json *json = &self->json;
  const Attr *name = prop(entry_point, ENTRY_POINT_FUNCTION);
  UsedVariables variables = used_variables(&self->uses, entry_point);
  json_open(json, NULL, '{', JSON_LINES);
  json_string(json, "name", entry_point_name(entry_point)->bytes);
  JSON_TEXT(
      json, name->ctx, "execution_model", "{}",
      enum_name(&spirv_execution_model_enum, enum_value(prop(entry_point, ENTRY_POINT_MODEL))));
  put_workgroup_size(self, map_get(&self->local_sizes, name));
  Op *function = lookup_symbol_in(self->uses.module, name);
  const Attr *abi = lookup_entry_point_abi(function);
  put_optional_number(json, "subgroup_size",
                      abi ? record_field(abi, ABI_SUBGROUP_SIZE)
                          : mode_value(map_get(&self->subgroup_sizes, name), 0));
  json_number(json, "workgroup_memory", (int64_t)workgroup_memory(variables));
  put_resources(json, variables);
  put_arguments(json, function, variables);
  json_close(json, '}');
}

bool put_reflection(Buffer *out, Op *module) {
  Context *ctx = op_context(module);
  Map empty = {&ctx->scratch};
  Reflection self = {
      {out}, {module, empty}, .ids = empty, .local_sizes = empty, .subgroup_sizes = empty};
  FOR_EACH_OP (op, op_body(module, 0)) survey_op(&self, op);
  if (!self.entry_points.len)
    return error_at(ctx, module->loc, "the module has no entry point, so no host can launch it");
  Json *json = &self.json;
  json_open(json, NULL, '{', JSON_LINES);
  json_string(json, "format", str("spv-reflect"));
  json_number(json, "version", REFLECTION_FORMAT_VERSION);
  put_requirements(json, module);
  put_spec_constants(json, self.spec_constants);
  json_open(json, "entry_points", '[', JSON_LINES);
  for (uint32_t i = 0; i < self.entry_points.len; i++)
    put_entry_point(&self, self.entry_points.data[i]);
  json_close(json, ']');
  json_close(json, '}');
  put_char(out, '\n');
  return true;
}
