/* Finds what to run, and what it takes. */
#include "dialect/gpu/eval.h"
#include "dialect/gpu/gpu.h"
#include "dialect/spirv/eval.h"
#include "dialect/spirv/target.h"
#include "exec/view.h"
#include "ir/builtin.h"
#include "ir/diagnostic.h"
#include "ir/symbol.h"
#include "run/run.h"

/* The width of whichever is an integer, if the other is an index. */
static uint32_t width_beside_index(const Type *a, const Type *b) {
  a = element_or_self(a);
  b = element_or_self(b);
  return is_index(a) && is_integer(b) ? b->width : is_index(b) && is_integer(a) ? a->width : 0;
}

static uint32_t width_from_signatures(Op *top, Op *other) {
  OpVec entries = find_entries(top), others = find_entries(other);
  for (uint32_t i = 0; i < MIN(entries.len, others.len); i++) {
    Types a = function_type(entries.data[i])->types, b = function_type(others.data[i])->types;
    for (size_t at = 0; at < MIN(a.len, b.len); at++)
      if (width_beside_index(a.data[at], b.data[at]))
        return width_beside_index(a.data[at], b.data[at]);
  }
  return 0;
}

uint32_t index_width_for(Op *top, Op *other) {
  uint32_t width = top && other ? width_from_signatures(top, other) : 0;
  bool is_for_device = false;
  Op *roots[] = {top, other};
  for (size_t i = 0; i < COUNT_OF(roots); i++) {
    FOR_EACH_NESTED_OP (op, roots[i]) {
      if (!width && op->kind == BUILTIN_CAST && op->noperands == 1 && op->nresults == 1)
        width = width_beside_index(operand_type(op, 0), result_type(op, 0));
      is_for_device |= op_dialect(op) == DIALECT_SPIRV || op_dialect(op) == DIALECT_GPU ||
                       dict_get(op_attrs(op), TARGET_ENV_NAME);
    }
  }
  return width == 32 || width == 64 ? width : is_for_device ? 32 : 64;
}

/* The op of this kind, beside the function, whose first property names it. */
static Op *next_naming(Op *from, OpKind kind, Op *function) {
  while (from && (from->kind != kind ||
                  symbol_ref_leaf(prop(from, REFERENCED_SYMBOL)) != symbol_name(function)))
    from = next_op(from);
  return from;
}

static bool is_kernel(Op *function) {
  return gpu_is_kernel(function) || dict_get(op_attrs(function), ENTRY_POINT_ABI_NAME) ||
         (function->kind == SPIRV_FUNC && function->block &&
          next_naming(function->block->first, SPIRV_ENTRY_POINT, function));
}

static bool is_converted(const Op *function) {
  Op *parent = parent_op(function);
  return function->kind == SPIRV_FUNC ||
         (parent && dict_get(op_attrs(parent), UNFINISHED_MODULE_NAME));
}

static OpVec find_functions(Op *top) {
  Arena *scratch = &op_context(top)->scratch;
  OpVec functions = {0};
  Map places = {scratch};
  for (Op *op = top; op;
       op = has_trait(op, FUNCTION) ? next_skipping_regions(op, top) : next_in_preorder(op, top)) {
    if (!has_trait(op, FUNCTION) || !op_body(op, 0) || !symbol_name(op)) continue;
    size_t place = map_get_number(&places, symbol_name(op));
    if (!place) {
      vec_push(scratch, &functions, op);
      map_put_number(&places, symbol_name(op), functions.len);
    } else if (is_converted(op) ? parent_op(functions.data[place - 1]) != top
                                : parent_op(op) == top) {
      functions.data[place - 1] = op;
    }
  }
  return functions;
}

OpVec find_entries(Op *top) {
  OpVec functions = find_functions(top), entries = {0};
  Map has_kernels = {&op_context(top)->scratch};
  for (uint32_t i = 0; i < functions.len; i++)
    if (functions.data[i]->block && is_kernel(functions.data[i]))
      map_put(&has_kernels, functions.data[i]->block, top);
  for (uint32_t i = 0; i < functions.len; i++) {
    Op *function = functions.data[i];
    bool is_helper = function->block && parent_op(function)->kind != BUILTIN_MODULE &&
                     map_get(&has_kernels, function->block);
    if (is_helper ? is_kernel(function) : symbol_is_public(function))
      vec_push(&op_context(top)->scratch, &entries, function);
  }
  return entries;
}

Op *find_entry(Op *top, Str name) {
  Context *ctx = op_context(top);
  OpVec functions = find_functions(top);
  for (uint32_t i = 0; i < functions.len; i++)
    if (str_equal(symbol_name(functions.data[i])->bytes, name.len ? name : str("main")))
      return functions.data[i];
  OpVec entries = find_entries(top), kernels = {0};
  for (uint32_t i = 0; i < entries.len; i++)
    if (is_kernel(entries.data[i])) vec_push(&ctx->scratch, &kernels, entries.data[i]);
  if (!name.len && (kernels.len == 1 || entries.len == 1))
    return kernels.len == 1 ? kernels.data[0] : entries.data[0];

  if (name.len)
    error_at(ctx, top->loc, "there is no function @{} with a body", name);
  else
    error_at(ctx, top->loc,
             entries.len ? "choose what to run with --entry" : "there is nothing to run");
  enum { MAX_LISTED = 10 };
  for (uint32_t i = 0; i < MIN(entries.len, MAX_LISTED); i++)
    add_text(ctx, "{}{}", i ? ", " : "; the entries are: ", symbol_name(entries.data[i])->bytes);
  return NULL;
}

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

/* By descriptor set, then binding; push constants come last. -1 for any other op. */
static int64_t resource_order(const Op *op) {
  if (op->kind != SPIRV_GLOBAL_VARIABLE) return -1;
  if (storage_class_of(global_type(op)) == SpvStorageClassPushConstant) return INT64_MAX;
  const Attr *set = prop(op, GLOBAL_DESCRIPTOR_SET), *binding = prop(op, GLOBAL_BINDING);
  return binding ? (int64_t)(set ? (uint16_t)set->value : 0) << 32 | (uint32_t)binding->value : -1;
}

typedef struct BoundVariable {
  Op *variable;
  uint32_t position;
} BoundVariable;

static int compare_resources(const void *a, const void *b) {
  const BoundVariable *x = a, *y = b;
  int64_t first = resource_order(x->variable), second = resource_order(y->variable);
  return first != second ? (first < second ? -1 : 1) : x->position < y->position ? -1 : 1;
}

/* The variables that the entry point's arguments became; else all that the module has. */
static bool add_resources(Entry *entry) {
  Context *ctx = entry->layouts->ctx;
  const char *prefix = format_text(ctx, "{}_arg_", symbol_name(entry->function)->bytes).data;
  VEC(BoundVariable) own = {0}, all = {0};
  FOR_EACH_OP (op, entry->function->block) {
    if (resource_order(op) < 0) continue;
    if (str_starts_with(symbol_name(op)->bytes, prefix))
      vec_push(&ctx->scratch, &own, (BoundVariable){op, own.len});
    else if (!strstr(symbol_name(op)->bytes.data, "_arg_"))
      vec_push(&ctx->scratch, &all, (BoundVariable){op, all.len});
  }
  if (!own.len) own = all;
  if (own.len) qsort(own.data, own.len, sizeof *own.data, compare_resources);
  for (uint32_t i = 0; i < own.len; i++) {
    Op *variable = own.data[i].variable;
    if (i && resource_order(variable) == resource_order(own.data[i - 1].variable))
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
