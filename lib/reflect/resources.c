/* The descriptors and push constants of an entry point. */
#include "dialect/spirv/layout.h"
#include "dialect/spirv/opaque.h"
#include "ir/symbol.h"
#include "reflect/parts.h"

int64_t binding_key(const Op *global) {
  const Attr *set = prop(global, GLOBAL_DESCRIPTOR_SET), *binding = prop(global, GLOBAL_BINDING);
  return binding ? make_binding_key(set ? set->value : 0, binding->value) : -1;
}

void put_access(Json *json, Access access) {
  static const char *const names[] = {"none", "read", "write", "read_write"};
  json_string(json, "access", str(names[access]));
}

void put_constant(Json *json, const char *name, const Attr *value) {
  if (is_bool_attr(value)) {
    json_literal(json, name, value->value ? "true" : "false");
  } else if (is_int_attr(value) && value->type->width <= 64) {
    json_key(json, name);
    if (is_unsigned(value->type))
      put_unsigned(json->out, (uint64_t)value->value);
    else
      put_signed(json->out, value->value);
  } else if (is_float_attr(value) && float_is_finite(attr_float_value(value))) {
    json_key(json, name);
    put_printf(json->out, value->type->width > 32 ? "%.17g" : "%.9g",
               float_to_double(attr_float_value(value)));
  } else {
    JSON_TEXT(json, value->ctx, name, "{}", value);
  }
}

static void put_block(Json *json, const Type *block) {
  json_number(json, "size", (int64_t)vulkan_extent(block).size);
  json_open(json, "members", '[', JSON_INLINE);
  for (size_t i = 0; is_struct(block) && i < struct_offsets(block).len; i++) {
    const Type *member = struct_members(block).data[i];
    json_open(json, NULL, '{', JSON_INLINE);
    json_number(json, "byte_offset", struct_offsets(block).data[i]);
    bool is_list = is_array(member) || is_runtime_array(member);
    JSON_TEXT(json, block->ctx, "type", "{bare}", is_list ? member->element : member);
    if (is_array(member)) json_number(json, "length", array_length(member));
    if (is_runtime_array(member)) json_literal(json, "length", "null");
    if (is_list) json_number(json, "stride", array_stride(member));
    json_close(json, '}');
  }
  json_close(json, ']');
}

static const char *image_descriptor(const Type *image, bool has_sampler) {
  bool is_storage = image_trait(image, IMAGE_SAMPLER_USE) == SpvImageSamplerUseInfoNoSampler;
  if (image_trait(image, IMAGE_DIM) == SpvDimSubpassData) return "input_attachment";
  if (image_trait(image, IMAGE_DIM) == SpvDimBuffer)
    return is_storage ? "storage_texel_buffer" : "uniform_texel_buffer";
  return is_storage ? "storage_image" : has_sampler ? "combined_image_sampler" : "sampled_image";
}

/* As VkDescriptorType names them. */
static const char *descriptor_type(SpvStorageClass storage, const Type *type) {
  if (is_image(type)) return image_descriptor(type, false);
  if (is_sampled_image(type)) return image_descriptor(type->element, true);
  if (is_sampler(type)) return "sampler";
  if (is_opaque(type) && opaque_type_opcode(type) == SpvOpTypeAccelerationStructureKHR)
    return "acceleration_structure";
  if (storage == SpvStorageClassStorageBuffer ||
      (is_struct(type) && find_struct_decoration(type, WHOLE_STRUCT, SpvDecorationBufferBlock)))
    return "storage_buffer";
  return storage == SpvStorageClassUniform ? "uniform_buffer" : "other";
}

static const Type *single_resource(const Op *global) {
  const Type *type = pointee_of(global_type(global));
  return is_array(type) || is_runtime_array(type) ? type->element : type;
}

static const char *descriptor_type_of(const Op *global) {
  return descriptor_type(storage_class_of(global_type(global)), single_resource(global));
}

static Access allowed_access(UsedVariable used) {
  const Attr *attrs = op_attrs(used.global);
  Access access = used.access;
  if (dict_get(attrs, "non_writable") || !strstr(descriptor_type_of(used.global), "storage"))
    access &= ACCESS_READ;
  return dict_get(attrs, "non_readable") ? access & ACCESS_WRITE : access;
}

static void put_binding(Json *json, const Op *global, Access access) {
  const Type *type = pointee_of(global_type(global));
  json_open(json, NULL, '{', JSON_INLINE);
  json_number(json, "set", binding_key(global) >> 32);
  json_number(json, "binding", (uint32_t)binding_key(global));
  json_string(json, "name", symbol_name(global)->bytes);
  json_string(json, "descriptor_type", str(descriptor_type_of(global)));
  if (is_runtime_array(type))
    json_literal(json, "count", "null");
  else
    json_number(json, "count", is_array(type) ? array_length(type) : 1);
  put_access(json, access);
  if (is_struct(single_resource(global)))
    put_block(json, single_resource(global));
  else
    JSON_TEXT(json, type->ctx, "type", "{bare}", single_resource(global));
  json_close(json, '}');
}

/* Of several variables at one binding, the one that needs the largest buffer speaks for all. */
static void put_bindings(Json *json, UsedVariables variables) {
  json_open(json, "bindings", '[', JSON_LINES);
  for (UsedVariable *next = variables.data, *end = next + variables.len; next < end;) {
    const Op *largest = next->global;
    Access access = ACCESS_NONE;
    for (; next < end && binding_key(next->global) == binding_key(largest); next++) {
      if (binding_key(largest) < 0) continue;
      access |= allowed_access(*next);
      if (vulkan_extent(single_resource(next->global)).size >
          vulkan_extent(single_resource(largest)).size)
        largest = next->global;
    }
    if (binding_key(largest) >= 0) put_binding(json, largest, access);
  }
  json_close(json, ']');
}

void put_resources(Json *json, UsedVariables variables) {
  if (variables.len)
    put_bindings(json, variables);
  else
    json_literal(json, "bindings", "[]");
  for (uint32_t i = 0; i < variables.len; i++) {
    const Type *pointer = global_type(variables.data[i].global);
    if (storage_class_of(pointer) != SpvStorageClassPushConstant) continue;
    json_open(json, "push_constants", '{', JSON_INLINE);
    put_block(json, pointee_of(pointer));
    json_close(json, '}');
    return;
  }
  json_literal(json, "push_constants", "null");
}
