/* What the dialect's types, attributes, and structure, control-flow and memory ops share. */
#pragma once

#include "dialect/spirv/spirv.h"

/* The `extra` of an identified struct. */
typedef struct IdentifiedStruct {
  const Type *body;
  bool is_being_read, is_being_printed; /* its name alone then stands for it */
} IdentifiedStruct;

/* Keeps the decorations in their order, as an identified struct's body does. */
const Type *struct_as_written(Context *ctx, Types members, Ints offsets, Attrs decorations);
const Type *parse_spirv_type(Parser *p);
void print_spirv_type(Printer *pr, const Type *type);

const Attr *parse_spirv_attr(Parser *p, const Type *type);
void print_spirv_attr(Printer *pr, const Attr *attr);
const Attr *parse_record(Parser *p, Str mnemonic);
void print_record(Printer *pr, const Attr *attr);

bool verify_spirv_attr(Op *op, NamedAttr attr);
bool verify_spirv_argument_attr(Op *op, unsigned index, NamedAttr attr);
bool verify_spirv_result_attr(Op *op, unsigned index, NamedAttr attr);

/* X(name), for %name in a syntax string. */
// clang-format off
#define SPIRV_CORE_SYNTAX(X)                                                                       \
  X(module) X(function) X(global_variable) X(entry_point) X(execution_mode) X(constant)            \
  X(spec_constant) X(spec_composite) X(spec_operation) X(branch_target) X(branch_conditional)      \
  X(switch) X(construct) X(variable) X(load) X(store) X(copy_memory) X(instruction)
// clang-format on
#define DECLARE_SYNTAX(name)                                                                       \
  bool parse_spirv_##name(Parser *p, ParsedOp *parts, const uint8_t *args);                        \
  void print_spirv_##name(Printer *pr, Op *op, const uint8_t *args);
SPIRV_CORE_SYNTAX(DECLARE_SYNTAX)
#undef DECLARE_SYNTAX

/* OpName(argument, ...). Without `parts` or `op`, no argument is a value. */
const Attr *parse_opaque_instruction(Parser *p, ParsedOp *parts, uint32_t *opcode);
void print_opaque_instruction(Printer *pr, Op *op, uint32_t opcode, const Attr *arguments);

/* bind(set, binding) or built_in("name"), then the other attributes. */
bool parse_variable_decorations(Parser *p, ParsedOp *parts);
void print_variable_decorations(Printer *pr, Op *op);
/* `: !spirv.ptr<...>` */
const Type *parse_variable_type(Parser *p, const ParsedOp *parts);

void name_address_of(Op *op, unsigned result, Buffer *name);
void name_spirv_constant(Op *op, unsigned result, Buffer *name);

bool verify_in_function(Op *op);
bool verify_in_graph(Op *op);
bool verify_in_module(Op *op);

bool verify_spirv_module(Op *op);
bool verify_spirv_func(Op *op);
bool verify_global_variable(Op *op);
bool verify_address_of(Op *op);
bool verify_graph(Op *op);
bool verify_graph_outputs(Op *op);

bool verify_spirv_constant(Op *op);
bool verify_replicated_constant(Op *op);
bool verify_spec_constant(Op *op);
bool verify_spec_composite(Op *op);
bool verify_spec_expression(Op *op);
bool verify_execution_mode_id(Op *op);
bool verify_replicated_spec_composite(Op *op);
bool verify_reference_of(Op *op);
bool verify_spec_operation(Op *op);

bool verify_branch_conditional(Op *op);
bool verify_spirv_switch(Op *op);
bool verify_selection(Op *op);
bool verify_loop(Op *op);
bool verify_function_call(Op *op);
bool verify_spirv_return(Op *op);
bool verify_unreachable(Op *op);

bool verify_opaque_op(Op *op);

bool verify_variable(Op *op);
bool verify_spirv_load(Op *op);
bool verify_spirv_store(Op *op);
bool verify_copy_memory(Op *op);
bool verify_access_chain(Op *op);
