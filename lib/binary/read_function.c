/* Functions and graphs. */
#include "binary/reader.h"

static const Type *read_signature(Reader *r) {
  const Type *type = read_type_or_void(r);
  if (!type || !is_function(type)) read_error(r, "expected a function type");
  return type;
}

static uint32_t next_after_lines(Reader *r) {
  do next_instruction(r);
  while (read_debug_instruction(r));
  return current_opcode(r);
}

static uint32_t next_after_debug_info(Reader *r) {
  do next_instruction(r);
  while (skip_debug_instruction(r));
  return current_opcode(r);
}

static Parameters read_parameters(Reader *r, Op *function) {
  Types inputs = function_inputs(function_type(function));
  Parameters parameters = {0};
  AttrVec attrs = {0};
  for (size_t i = 0; i < inputs.len; i++) {
    if (next_after_debug_info(r) != SpvOpFunctionParameter || read_type(r) != inputs.data[i])
      read_error(r, "expected a parameter of type {}", inputs.data[i]);
    vec_push(&r->ctx->scratch, &parameters, read_entry(r));
    vec_push(&r->ctx->scratch, &attrs, parameter_attrs(r, vec_last(&parameters), inputs.data[i]));
  }
  op_set_prop(function, FUNCTION_ARG_ATTRS, signature_attr_list(r->ctx, AS(Attrs, attrs)));
  return parameters;
}

static Op *start_function(Reader *r, OpKind kind, const Attr *symbol, const Type *signature,
                          const Attr *own_prop) {
  r->function_start = r->at.start;
  r->loc = LOC_UNKNOWN;
  r->block = r->module_body;
  return append_op(r, &(OpState){kind, .loc = current_loc(r),
                                 .props = ATTRS(symbol_ref_leaf(symbol), attr_type(signature), NULL,
                                                NULL, own_prop)});
}

uint32_t read_function(Reader *r) {
  const Type *returned = read_type_or_void(r);
  Entry *entry = read_entry(r);
  const Attr *control = cached_enum(r, &spirv_function_control_enum, read_word(r));
  const Type *signature = read_signature(r);
  expect_end(r);
  if (!types_equal(function_results(signature), (Types){&returned, returned != NULL}))
    read_error(r, "the result type is not that of {}", signature);
  Op *function =
      start_function(r, SPIRV_FUNC, symbol_of(r, entry, "spirv_fn_"), signature, control);
  decorate_op(r, entry, function);
  Parameters parameters = read_parameters(r, function);
  if (next_after_debug_info(r) == SpvOpLabel && !postpone_body(r, function, parameters))
    read_body(r, function, parameters);
  if (current_opcode(r) != SpvOpFunctionEnd)
    read_error(r, "expected a block or the end of the function");
  arena_reset(&r->function_arena);
  return r->at.end;
}

static uint32_t read_index_below(Reader *r, size_t count) {
  uint32_t index = read_constant_number(r);
  if (index >= count) read_error(r, "the index {} is not below {}", index, count);
  expect_end(r);
  return index;
}

uint32_t read_graph(Reader *r) {
  const Type *signature = read_signature(r);
  Entry *entry = read_entry(r);
  const Attr *is_entry_point = attr_bool(r->ctx, entry->symbol != NULL);
  Op *graph = start_function(r, SPIRV_ARM_GRAPH, symbol_of(r, entry, "spirv_graph_"), signature,
                             is_entry_point);
  Types inputs = function_inputs(signature), results = function_results(signature);
  block_insert(r->block = block_create(r->ctx), op_region(graph, 0), NULL);
  for (size_t i = 0; i < inputs.len; i++) block_add_argument(r->block, inputs.data[i], LOC_UNKNOWN);
  Value **outputs = ARENA_NEW(&r->ctx->scratch, Value *, results.len);
  for (uint32_t opcode; (opcode = next_after_lines(r)) != SpvOpGraphEndARM;) {
    if (opcode == SpvOpGraphInputARM) {
      read_type(r);
      Entry *input = read_entry(r);
      define_value(input, argument(r->block, read_index_below(r, inputs.len)));
    } else if (opcode == SpvOpGraphSetOutputARM) {
      Value *value = read_value(r);
      outputs[read_index_below(r, results.len)] = value;
    } else if (is_branch_opcode(opcode)) {
      read_error(r, "a graph has no branches");
    } else {
      read_instruction(r, false);
    }
  }
  for (size_t i = 0; i < results.len; i++)
    if (!outputs[i]) read_error(r, "output {} of the graph is not set", i);
  append_op(r, &(OpState){SPIRV_ARM_GRAPH_OUTPUTS, .loc = current_loc(r),
                          .operands = {outputs, results.len}});
  return r->at.end;
}
