/* What an entry takes, and the size of its workgroups. */
#include "dialect/spirv/spirv.h"
#include "dialect/spirv/target.h"
#include "dialect/spirv/workgroups.h"
#include "ir/diagnostic.h"
#include "ir/layout.h"
#include "run/device.h"
#include "run/variables.h"

/* ---- Resources ---- */

static bool refuse_type(const Entry *entry, Loc loc, size_t index, const Type *type) {
  return error_at(entry->layouts->ctx, loc, "cannot give argument {} a value of type {}", index,
                  type);
}

static bool add_argument_resources(Entry *entry) {
  Types inputs = function_inputs(function_type(entry->function));
  for (size_t i = 0; i < inputs.len; i++) {
    EntryResource resource = {.argument = argument(op_body(entry->function, 0), i)};
    if (!describe_parameter(entry->layouts, inputs.data[i], true, &resource.as))
      return refuse_type(entry, value_loc(resource.argument), i, inputs.data[i]);
    vec_push(&entry->layouts->arena, &entry->resources, resource);
  }
  return true;
}

/* Of several views of one binding, the input is given in the first that sees all of it. */
static bool sees_more(const ValueLayout *a, const ValueLayout *b) {
  return !b->is_open && (a->is_open || a->size > b->size);
}

static bool add_variable_resources(Entry *entry) {
  Arena *arena = &entry->layouts->arena;
  OpVec variables = resource_variables(entry->function);
  for (uint32_t i = 0; i < variables.len; i++) {
    Op *variable = variables.data[i];
    bool is_new = !i || resource_order(variable) != resource_order(variables.data[i - 1]);
    Parameter view;
    if (!describe_parameter(entry->layouts, global_type(variable), false, &view))
      return refuse_type(entry, variable->loc, entry->resources.len - !is_new, view.type);
    if (is_new) vec_push(arena, &entry->resources, (EntryResource){view});
    EntryResource *resource = &vec_last(&entry->resources);
    if (sees_more(view.contents, resource->as.contents)) resource->as = view;
    vec_push(arena, &resource->variables, variable);
  }
  return true;
}

/* ---- Parameters ---- */

static void take_resources_as_parameters(Entry *entry) {
  for (uint32_t i = 0; i < entry->resources.len; i++) {
    vec_push(&entry->layouts->arena, &entry->parameters, entry->resources.data[i].as);
    vec_push(&entry->layouts->arena, &entry->bindings, (Binding){{ARGUMENT_VALUE, .source = i}, i});
  }
}

static int64_t listed_number(const Entry *entry, size_t index, const char *name, int64_t absent) {
  const Attr *number = kernel_argument_field(entry->function, index, name);
  return is_int_attr(number) ? number->value : absent;
}

/* False if the module has no variable for it, since nothing used that. */
static bool find_variable_resource(const Entry *entry, size_t index, uint32_t *resource) {
  int64_t order = binding_order(listed_number(entry, index, "set", 0),
                                listed_number(entry, index, "binding", (int64_t)index));
  if (kernel_argument_field(entry->function, index, "push_constant")) order = PUSH_CONSTANT_ORDER;
  for (*resource = 0; *resource < entry->resources.len; ++*resource)
    if (resource_order(entry->resources.data[*resource].variables.data[0]) == order) return true;
  return false;
}

static bool find_block_member(const Entry *entry, size_t index, Binding *binding) {
  const EntryResource *resource = &entry->resources.data[binding->resource];
  const ValueLayout *block = resource->as.contents;
  int64_t offset = listed_number(entry, index, "offset", -1);
  if (offset < 0 || resource->argument) return true;
  for (uint64_t i = 0; block->kind == LAYOUT_STRUCT && i < block->length; i++)
    if (block->fields[i].offset == (uint64_t)offset) binding->member = block->fields[i];
  return binding->member.layout ||
         error_at(entry->layouts->ctx, entry->function->loc,
                  KERNEL_ARGUMENTS_NAME " names a member at offset {}, which {} does not have",
                  offset, resource->as.type);
}

/* A conversion may keep a memref of scalars as an array of vectors. */
static bool has_grouped_elements(const Parameter *own, const Type *memref) {
  const ValueLayout *array = own->contents;
  if (array->kind == LAYOUT_STRUCT && array->length) array = array->fields[0].layout;
  return array->element && is_vector(array->element->type) && is_int_or_float(memref->element);
}

/* A variable of its own can be given as it is, unless only the source's type tells its layout. */
static bool add_source_parameter(Entry *entry, size_t index, const Binding *binding) {
  const Type *type = kernel_argument(entry->function, index).type;
  const Parameter *own =
      binding && !binding->member.layout ? &entry->resources.data[binding->resource].as : NULL;
  Parameter parameter;
  if (!describe_parameter(entry->layouts, type, true, &parameter)) {
    if (!own) return refuse_type(entry, entry->function->loc, index, type);
    parameter = *own;
  } else if (own && !own->memref && !parameter.memref) {
    parameter = *own;
  } else if (own && !own->memref && has_static_shape(type) && !memref_layout(type) &&
             !has_grouped_elements(own, type)) {
    const Parameter *source = arena_copy(&entry->layouts->arena, &parameter, sizeof parameter);
    parameter = *own;
    parameter.source = source;
  }
  parameter.constant = kernel_argument_field(entry->function, index, "constant");
  vec_push(&entry->layouts->arena, &entry->parameters, parameter);
  return true;
}

static bool take_listed_parameters(Entry *entry, size_t count) {
  size_t inputs = function_inputs(function_type(entry->function)).len;
  uint32_t next_input = 0;
  for (size_t i = 0; i < count; i++) {
    Binding binding = {kernel_argument(entry->function, i),
                       .capacity = listed_number(entry, i, "capacity", INT64_MAX)};
    bool is_bound = inputs == count || !kernel_argument_field(entry->function, i, "constant");
    if (is_bound && inputs) {
      binding.resource = next_input++;
      is_bound = binding.resource < inputs;
    } else if (is_bound) {
      is_bound = find_variable_resource(entry, i, &binding.resource);
    }
    if (is_bound && !find_block_member(entry, i, &binding)) return false;
    if (is_bound) vec_push(&entry->layouts->arena, &entry->bindings, binding);
    if (binding.what.role == ARGUMENT_VALUE &&
        !add_source_parameter(entry, i, is_bound ? &binding : NULL))
      return false;
  }
  return true;
}

/* ---- Sizes ---- */

static Ints values_of_mode(Op *function, OpKind kind, SpvExecutionMode mode) {
  Ints values;
  Op *op = op_block(function) ? op_block(function)->first : NULL;
  for (; (op = next_naming(op, kind, function)); op = next_op(op))
    if (enum_value(prop(op, EXECUTION_MODE_KIND)) == mode && execution_mode_values(op, &values))
      return values;
  return (Ints){0};
}

Ints execution_mode_of(Op *function, SpvExecutionMode mode) {
  return values_of_mode(function, SPIRV_EXECUTION_MODE, mode);
}

static Ints size_from_constants(Op *function) {
  if (!op_is(parent_op(function), SPIRV_MODULE)) return (Ints){0};
  Ints size = built_in_workgroup_size(parent_op(function));
  return size.len ? size
                  : values_of_mode(function, SPIRV_EXECUTION_MODE_ID, SpvExecutionModeLocalSizeId);
}

Ints declared_workgroup_size(Op *function) {
  Ints size = size_from_constants(function);
  if (!size.len) size = lookup_workgroup_size(function);
  if (!size.len) size = execution_mode_of(function, SpvExecutionModeLocalSize);
  const Attr *known = op_attr(function, "known_block_size");
  return !size.len && attr_is(known, ATTR_DENSE_ARRAY) ? known->ints : size;
}

static bool choose_workgroup_size(Entry *entry) {
  Op *function = entry->function;
  Ints declared = declared_workgroup_size(function);
  uint32_t *size = entry->options.workgroup_size;
  for (size_t i = 0; i < 3; i++) {
    uint32_t own = i < declared.len ? (uint32_t)declared.data[i] : 1;
    if (!own)
      return error_at(entry->layouts->ctx, function->loc, "the workgroup size ({}) has a 0",
                      declared);
    if (!size[i]) size[i] = own;
    if (size[i] != own && size_from_constants(function).len)
      return error_at(entry->layouts->ctx, function->loc,
                      "the shader reads its workgroup size ({}) from constants; change them with "
                      "--spec, not with --workgroup-size",
                      declared);
  }
  return true;
}

static void choose_subgroup_size(Entry *entry) {
  Op *function = entry->function;
  Ints mode = execution_mode_of(function, SpvExecutionModeSubgroupSize);
  const Attr *abi = lookup_entry_point_abi(function),
             *size = abi ? record_field(abi, ABI_SUBGROUP_SIZE) : NULL;
  entry->assumes_subgroup_size = entry->options.subgroup_size || mode.len || size ||
                                 lookup_target_env(function) || kernel_argument_count(function);
  if (!size) size = target_limit(target_of(function), LIMIT_SUBGROUP_SIZE);
  entry->subgroup_size =
      entry->options.subgroup_size
          ? entry->options.subgroup_size
          : (uint32_t)MIN(MAX(mode.len ? mode.data[0] : size->value, 1), MAX_SUBGROUP_SIZE);
}

static const char *unusual_float_mode(Op *function) {
  static const SpvExecutionMode unusual[] = {SpvExecutionModeRoundingModeRTZ,
                                             SpvExecutionModeDenormFlushToZero};
  for (size_t i = 0; function->kind == SPIRV_FUNC && i < COUNT_OF(unusual); i++)
    if (execution_mode_of(function, unusual[i]).len)
      return enum_name(&spirv_execution_mode_enum, unusual[i]);
  return NULL;
}

bool describe_entry(Entry *entry, ValueLayouts *layouts, Op *function, const RunOptions *options) {
  *entry = (Entry){layouts, function, *options, is_kernel(function),
                   .unusual_floats = unusual_float_mode(function)};
  choose_subgroup_size(entry);
  if (!choose_workgroup_size(entry) || !add_argument_resources(entry)) return false;
  if (!entry->resources.len && is_converted(function) && op_block(function) &&
      !add_variable_resources(entry))
    return false;
  size_t listed = kernel_argument_count(function);
  if (!listed) take_resources_as_parameters(entry);
  return take_listed_parameters(entry, listed);
}

bool describe_pair(Entry *first, Entry *second, ValueLayouts *layouts, NamedFunction named,
                   const Counterparts *others, RunOptions options) {
  Op *counterpart = counterpart_among(others, named.name);
  if (!counterpart || !describe_entry(second, layouts, counterpart, &options)) return false;
  /* A pass may have supplied it. */
  if (!declared_workgroup_size(named.function).len)
    memcpy(options.workgroup_size, second->options.workgroup_size, sizeof options.workgroup_size);
  if (!describe_entry(first, layouts, named.function, &options)) return false;
  second->options = first->options;
  if (!is_host(named.function)) {
    second->subgroup_size = second->options.subgroup_size = first->subgroup_size;
    second->assumes_subgroup_size = true;
  }
  for (uint32_t i = 0; i < MIN(first->parameters.len, second->parameters.len); i++)
    if (!first->parameters.data[i].is_buffer && second->parameters.data[i].constant)
      first->parameters.data[i].constant = second->parameters.data[i].constant;
  return true;
}
