/* What each argument of a kernel stands for, and where a host puts it. */
#include "dialect/spirv/kernel_arguments.h"
#include "dialect/spirv/layout.h"
#include "ir/layout.h"
#include "reflect/parts.h"

typedef struct Kernel {
  Json *json;
  Op *function;
  Values parameters;
  Map variables; /* by descriptor + 1 */
  Op *push_constants;
} Kernel;

static void put_dynamic_number(Json *json, const char *name, int64_t number) {
  if (number == DYNAMIC)
    json_literal(json, name, "null");
  else
    json_number(json, name, number);
}

static void put_dynamic_numbers(Json *json, const char *name, Ints numbers) {
  json_open(json, name, '[', JSON_INLINE);
  for (size_t i = 0; i < numbers.len; i++) put_dynamic_number(json, NULL, numbers.data[i]);
  json_close(json, ']');
}

static void put_memref(Json *json, const Type *memref) {
  Ints strides;
  int64_t offset;
  JSON_TEXT(json, memref->ctx, "element_type", "{bare}", memref->element);
  put_dynamic_numbers(json, "shape", memref->shape);
  if (!memref_layout(memref) || !memref_strides(memref, &strides, &offset)) return;
  put_dynamic_numbers(json, "strides", strides);
  put_dynamic_number(json, "offset", offset);
}

/* Only the converted type shows the width of an index. */
static void put_element_bits(Json *json, const Type *memref, const Type *stored) {
  while (!is_int_or_float(stored) &&
         (stored->element || (is_struct(stored) && struct_members(stored).len)))
    stored = is_struct(stored) ? struct_members(stored).data[0] : stored->element;
  const Type *element = memref->element, *lane = element_or_self(element);
  int64_t lanes = 1;
  while (lanes < lane_count(element) && lanes <= INT32_MAX) lanes *= 2;
  if (is_complex(lane)) lanes = 2, lane = lane->element;
  if (is_index(lane)) lane = stored;
  if (is_int_or_float(lane))
    json_number(json, "element_bits", lanes * (is_bool(lane) ? 8 : lane->width));
}

static void put_meaning(Json *json, KernelArgument argument) {
  static const char *const roles[] = {[ARGUMENT_VALUE] = "value",
                                      [ARGUMENT_SIZE] = "size",
                                      [ARGUMENT_STRIDE] = "stride",
                                      [ARGUMENT_OFFSET] = "offset",
                                      [ARGUMENT_SHARED_MEMORY_SIZE] = "dynamic_shared_memory_size"};
  bool is_buffer = is_any_memref(argument.type) || is_pointer(argument.type);
  json_string(json, "role", str(is_buffer ? "buffer" : roles[argument.role]));
  if (argument.role != ARGUMENT_SHARED_MEMORY_SIZE) json_number(json, "source", argument.source);
  if (argument.role == ARGUMENT_SIZE || argument.role == ARGUMENT_STRIDE)
    json_number(json, "dimension", argument.dimension);
  if (argument.role == ARGUMENT_VALUE)
    JSON_TEXT(json, argument.type->ctx, "source_type", "{bare}", argument.type);
  if (is_memref(argument.type)) put_memref(json, argument.type);
}

static int64_t listed_number(const Kernel *kernel, size_t index, const char *name, int64_t absent) {
  const Attr *number = kernel_argument_field(kernel->function, index, name);
  return is_int_attr(number) ? number->value : absent;
}

/* Offsets rise in the blocks that the conversion makes. */
static const Type *member_at(const Type *block, int64_t offset) {
  Ints offsets = is_struct(block) ? struct_offsets(block) : (Ints){0};
  size_t low = 0, high = offsets.len;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (offsets.data[middle] == offset) return struct_members(block).data[middle];
    if (offsets.data[middle] < offset)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

static void put_parameter(const Kernel *kernel, size_t index, const Type *source) {
  Json *json = kernel->json;
  Op *module = parent_op(kernel->function);
  Value *parameter = kernel->parameters.data[index];
  const Type *type = parameter->type;
  json_string(json, "passed_as", str("parameter"));
  json_number(json, "parameter", (int64_t)index);
  JSON_TEXT(json, type->ctx, "type", "{bare}", type);
  if (is_pointer(type)) {
    JSON_TEXT(json, type->ctx, "storage_class", "{}",
              enum_name(&spirv_storage_class_enum, storage_class_of(type)));
    if (is_memref(source)) put_element_bits(json, source, type);
    put_access(json, access_through(module, parameter));
  } else if (!is_struct(type) && !is_array(type) && spirv_size_in_bytes(type) > 0) {
    /* OpenCL's vectors of three have the size of those of four. */
    int64_t size = spirv_size_in_bytes(type);
    json_number(json, "size", lane_count(type) == 3 ? size / 3 * 4 : size);
  }
}

static void put_variable(const Kernel *kernel, size_t index, const Type *source) {
  Json *json = kernel->json;
  int64_t set = listed_number(kernel, index, "set", 0),
          binding = listed_number(kernel, index, "binding", (int64_t)index),
          offset = listed_number(kernel, index, "offset", 0);
  bool is_pushed = kernel_argument_field(kernel->function, index, "push_constant");
  const Op *global = is_pushed
                         ? kernel->push_constants
                         : map_find(&kernel->variables, make_binding_key(set, binding) + 1ULL);
  json_string(json, "passed_as", str(!global ? "unused" : is_pushed ? "push_constant" : "binding"));
  if (!is_pushed) {
    json_number(json, "set", set);
    json_number(json, "binding", binding);
  }
  if (!global) return;
  json_number(json, "byte_offset", offset);
  const Type *member = member_at(pointee_of(global_type(global)), offset);
  if (member && is_memref(source)) put_element_bits(json, source, member);
  if (!member || ((is_any_memref(source) || is_pointer(source)) && !is_pointer(member))) return;
  JSON_TEXT(json, member->ctx, "type", "{bare}", member);
  json_number(json, "size", (int64_t)vulkan_extent(member).size);
}

static void put_argument(const Kernel *kernel, size_t index) {
  Json *json = kernel->json;
  KernelArgument argument = kernel_argument(kernel->function, index);
  put_meaning(json, argument);
  if (listed_number(kernel, index, "capacity", -1) >= 0)
    json_number(json, "capacity", listed_number(kernel, index, "capacity", -1));
  const Attr *constant = kernel_argument_field(kernel->function, index, "constant");
  if (index < kernel->parameters.len) {
    put_parameter(kernel, index, argument.type);
  } else if (constant) {
    json_string(json, "passed_as", str("constant"));
    put_constant(json, "value", constant);
  } else {
    put_variable(kernel, index, argument.type);
  }
}

void put_arguments(Json *json, Op *function, UsedVariables variables) {
  Block *body = op_body(function, 0);
  Kernel kernel = {json, function, body ? arguments_of(body) : (Values){0},
                   .variables = {&op_context(function)->scratch}};
  for (uint32_t i = 0; i < variables.len; i++) {
    Op *global = variables.data[i].global;
    if (storage_class_of(global_type(global)) == SpvStorageClassPushConstant)
      kernel.push_constants = global;
    else if (binding_key(global) >= 0)
      *map_place(&kernel.variables, binding_key(global) + 1ULL) = global;
  }
  size_t listed = kernel_argument_count(function);
  json_open(json, "arguments", '[', JSON_LINES);
  for (size_t i = 0; i < MAX(listed, kernel.parameters.len); i++) {
    json_open(json, NULL, '{', JSON_INLINE);
    if (i < listed) {
      put_argument(&kernel, i);
    } else {
      const Type *type = kernel.parameters.data[i]->type;
      put_meaning(json, (KernelArgument){ARGUMENT_VALUE, type, (uint32_t)i});
      put_parameter(&kernel, i, type);
    }
    json_close(json, '}');
  }
  json_close(json, ']');
}
