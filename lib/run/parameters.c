/* What an entry takes, and the size of its workgroups. */
#include "dialect/gpu/eval.h"
#include "dialect/gpu/gpu.h"
#include "dialect/spirv/eval.h"
#include "dialect/spirv/target.h"
#include "exec/view.h"
#include "ir/builtin.h"
#include "ir/diagnostic.h"
#include "ir/symbol.h"
#include "run/run.h"
#include "run/variables.h"

/* Keeps the memref's shape where the layout is plain, so that it prints in rows. */
static const ValueLayout *memref_contents(ValueLayouts *layouts, const ValueLayout *layout) {
  const Type *type = layout->type;
  View view;
  if (!view_of_type(layout, NULL, &view)) return NULL;
  const ValueLayout *contents = stored_bits(layout->element) < 8
                                    ? value_layout_of(layouts, layouts->ctx->i8)
                                    : layout->element;
  if (memref_layout(type) || contents != layout->element || !type->shape.len ||
      count_dynamic(DROP(Ints, type->shape, 1))) {
    uint64_t length = (uint64_t)view_byte_count(&view) / MAX(padded_size(contents), 1);
    return array_value_layout(layouts, NULL, contents,
                              has_static_shape(type) ? length : OPEN_LENGTH, 0);
  }
  for (size_t i = type->shape.len; i--;)
    contents =
        array_value_layout(layouts, NULL, contents,
                           dim_of(type, i) == DYNAMIC ? OPEN_LENGTH : (uint64_t)dim_of(type, i), 0);
  return contents;
}

static bool add_parameter(Entry *entry, const Type *type, Value *argument, Op *variable) {
  ValueLayouts *layouts = entry->layouts;
  const ValueLayout *contents =
      value_layout_of(layouts, is_pointer(type) ? pointee_of(type) : type);
  if (contents && contents->kind == LAYOUT_VIEW)
    contents = memref_contents(layouts, contents);
  else if (contents && argument && is_pointer(type) &&
           (!is_aggregate(contents) || is_vector(contents->type)))
    contents = array_value_layout(layouts, NULL, contents, OPEN_LENGTH, 0);
  if (!contents)
    return error_at(layouts->ctx, argument ? value_loc(argument) : variable->loc,
                    "cannot give argument {} a value of type {}", entry->parameters.len, type);
  Parameter parameter = {type, contents, is_pointer(type) || is_any_memref(type), argument};
  if (variable) vec_push(&layouts->arena, &parameter.variables, variable);
  vec_push(&layouts->arena, &entry->parameters, parameter);
  return true;
}

static bool add_resources(Entry *entry) {
  OpVec variables = resource_variables(entry->function);
  for (uint32_t i = 0; i < variables.len; i++) {
    Op *variable = variables.data[i];
    if (i && resource_order(variable) == resource_order(variables.data[i - 1]))
      vec_push(&entry->layouts->arena, &vec_last(&entry->parameters).variables, variable);
    else if (!add_parameter(entry, global_type(variable), NULL, variable))
      return false;
  }
  return true;
}

/* The values of an execution mode of the function; empty if it has none. */
static Ints execution_mode(Op *function, OpKind kind, SpvExecutionMode mode) {
  Ints values;
  Op *op = function->block ? function->block->first : NULL;
  for (; (op = next_naming(op, kind, function)); op = next_op(op))
    if (enum_value(prop(op, EXECUTION_MODE_KIND)) == mode && execution_mode_values(op, &values))
      return values;
  return (Ints){0};
}

Ints declared_workgroup_size(Op *function) {
  Ints size = lookup_workgroup_size(function);
  if (!size.len)
    size = execution_mode(function, SPIRV_EXECUTION_MODE_ID, SpvExecutionModeLocalSizeId);
  if (!size.len) size = execution_mode(function, SPIRV_EXECUTION_MODE, SpvExecutionModeLocalSize);
  const Attr *known = op_attr(function, "known_block_size");
  return !size.len && attr_is(known, ATTR_DENSE_ARRAY) ? known->ints : size;
}

static uint32_t subgroup_size_of(Op *function) {
  enum { MAX_SUBGROUP_SIZE = 128 };
  Ints mode = execution_mode(function, SPIRV_EXECUTION_MODE, SpvExecutionModeSubgroupSize);
  const Attr *abi = lookup_entry_point_abi(function),
             *size = abi ? record_field(abi, ABI_SUBGROUP_SIZE) : NULL;
  if (!size) size = target_limit(target_of(function), LIMIT_SUBGROUP_SIZE);
  return (uint32_t)MIN(MAX(mode.len ? mode.data[0] : size->value, 1), MAX_SUBGROUP_SIZE);
}

bool describe_entry(Entry *entry, ValueLayouts *layouts, Op *function, const RunOptions *options) {
  *entry = (Entry){layouts, function, .options = *options, is_kernel(function)};
  Ints size = declared_workgroup_size(function);
  for (size_t i = 0; i < 3; i++)
    if (!options->workgroup_size[i])
      entry->options.workgroup_size[i] = i < size.len ? (uint32_t)size.data[i] : 1;
  if (!options->subgroup_size) entry->options.subgroup_size = subgroup_size_of(function);

  Types inputs = function_inputs(function_type(function));
  for (size_t i = 0; i < inputs.len; i++)
    if (!add_parameter(entry, inputs.data[i], argument(op_body(function, 0), i), NULL))
      return false;
  return inputs.len || !is_converted(function) || !function->block || add_resources(entry);
}
