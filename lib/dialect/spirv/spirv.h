/* The spirv dialect. An op's `opcode` is its SpvOpcode, or 0 if it has no one instruction. */
#pragma once

#include "dialect/ids.h"
#include "dialect/spirv/attributes.h"
#include "dialect/spirv/grammar.h"
#include "dialect/spirv/op_flags.h"
#include "dialect/spirv/types.h"
#include "ir/function.h"

enum {
  SPIRV_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_SPIRV) - 1,
#define OP OP_KIND
#include "dialect/spirv/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  BRANCH_WEIGHTS = 0,
  CONSTRUCT_CONTROL = 0, /* of a selection or a loop */
  COMPOSITE_INDICES = 0,
  SHUFFLE_COMPONENTS = 0,
  VARIABLE_STORAGE_CLASS = 0,
  IMAGE_OPERANDS = 0,
  DOT_FORMAT = 0,
  MATRIX_OPERANDS = 0,
  MATRIX_MEMORY_LAYOUT = 0,
  EXECUTION_SCOPE = 0, /* of a barrier or a group op */
  GROUP_OPERATION = 1,
  ATOMIC_SEMANTICS = 1,
  ATOMIC_UNEQUAL_SEMANTICS = 2,
};

/* The properties of the ops that have several. */
enum { MODULE_ADDRESSING_MODEL, MODULE_MEMORY_MODEL, MODULE_VCE, MODULE_NAME };
enum { SPIRV_FUNC_CONTROL = FUNCTION_OWN_PROPS, SPIRV_FUNC_LINKAGE };
enum { GRAPH_IS_ENTRY_POINT = FUNCTION_OWN_PROPS };
enum {
  GLOBAL_TYPE,
  GLOBAL_NAME,
  GLOBAL_INITIALIZER,
  GLOBAL_LOCATION,
  GLOBAL_BINDING,
  GLOBAL_DESCRIPTOR_SET,
  GLOBAL_BUILT_IN, /* a string */
  GLOBAL_LINKAGE
};
enum { SPEC_CONSTANT_NAME, SPEC_CONSTANT_DEFAULT };
/* Of the replicating one too, whose one constituent is not a list. */
enum { SPEC_COMPOSITE_TYPE, SPEC_COMPOSITE_NAME, SPEC_COMPOSITE_CONSTITUENTS };
/* An expression starts like a composite, with its arguments for constituents. */
enum { SPEC_EXPRESSION_OPERATION = SPEC_COMPOSITE_CONSTITUENTS + 1, SPEC_EXPRESSION_LITERALS };
enum { ENTRY_POINT_FUNCTION, ENTRY_POINT_INTERFACE, ENTRY_POINT_MODEL /* not of a graph's */ };
enum { EXECUTION_MODE_FUNCTION, EXECUTION_MODE_KIND, EXECUTION_MODE_VALUES };
enum { SWITCH_LITERALS, SWITCH_SEGMENTS };
/* Of Load, Store and CopyMemory. */
enum { MEMORY_ACCESS, MEMORY_ALIGNMENT, SOURCE_MEMORY_ACCESS, SOURCE_MEMORY_ALIGNMENT };

static inline const Type *global_type(const Op *global) { return prop(global, GLOBAL_TYPE)->type; }

/* A global with this attribute is initialized by OpConstantNull. */
#define ZERO_INITIALIZED_NAME "zero_initialized"
static inline bool has_initializer(const Op *global) {
  return prop(global, GLOBAL_INITIALIZER) || dict_get(op_attrs(global), ZERO_INITIALIZED_NAME);
}

/* Of a specialization constant that stands for an ordinary one, where only a symbol can. */
#define ORDINARY_NAME "ordinary"
/* Whether a spirv.Constant has attributes, and each is a decoration. */
bool is_decorated_constant(const Op *op);

/* The name by which a host knows an entry point, if that is not its function's. */
#define ENTRY_POINT_NAME "name"
static inline const Attr *entry_point_name(const Op *op) {
  const Attr *name = dict_get(op_attrs(op), ENTRY_POINT_NAME);
  return is_string_attr(name) ? name : symbol_ref_leaf(prop(op, ENTRY_POINT_FUNCTION));
}

/* The type of a specialization constant of any kind, or of a spirv.GlobalInstruction; NULL for
 * other ops, and for NULL. */
const Type *spec_constant_type(const Op *op);
/* The default value of a scalar one; NULL for any other op, and where it is undefined. */
const Attr *spec_constant_default(Op *definition);
/* The same for one lane of a vector. */
const Attr *spec_lane_default(Op *definition, int64_t lane);
/* The definition of one part of a composite one; NULL for any other op, and for NULL. */
Op *spec_constituent(Op *definition, int64_t index);
/* Of an ExecutionMode, or the defaults of an ExecutionModeId; in scratch memory. */
bool execution_mode_values(Op *mode, Ints *values);
/* Whether OpSpecConstantOp, and so spirv.SpecConstantExpression, can compute this op. */
bool can_specialize(const OpSpec *spec);
/* The type of the part that a replicated constant's value fills; NULL if it has none. */
const Type *replicated_value_type(const Attr *value);

/* Where `indices` lead from `base`. If they do not fit, NULL, and an error at `op` if one is given.
 */
const Type *chained_pointer_type(const Type *base, Values indices, Op *op);
/* Its first index steps from the base pointer, as in an array. */
static inline bool is_pointer_chain(const Op *op) {
  return op->kind == SPIRV_PTR_ACCESS_CHAIN || op->kind == SPIRV_IN_BOUNDS_PTR_ACCESS_CHAIN;
}
static inline bool is_access_chain(const Op *op) {
  return spirv_has_flag(op_spec(op), SPIRV_CHAIN);
}
/* In scratch memory, without the element of a pointer chain. */
static inline Values chain_indices(const Op *op) {
  return group_operands(op, op_spec(op)->operands.len - 1);
}

/* The attribute with the numbers that a loop's control takes, such as a DependencyLength. */
#define CONTROL_OPERANDS_NAME "control_operands"
static inline Ints control_operands(const Op *loop) {
  const Attr *numbers = dict_get(op_attrs(loop), CONTROL_OPERANDS_NAME);
  return attr_is(numbers, ATTR_DENSE_ARRAY) ? numbers->ints : (Ints){0};
}

/* A module that has one says what its author wants, and gets no further execution modes. */
static inline bool has_entry_point(Op *module) {
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == SPIRV_ENTRY_POINT) return true;
  return false;
}

static inline bool is_construct(const Op *op) {
  return op_is(op, SPIRV_SELECTION) || op_is(op, SPIRV_LOOP);
}
/* The blocks of a loop that is not empty; a selection's header is its entry block. */
static inline Block *loop_header_block(const Op *loop) { return next_block(op_body(loop, 0)); }
static inline Block *merge_block(const Op *op) { return op_region(op, 0)->last; }
static inline Block *loop_continue_block(const Op *loop) { return prev_block(merge_block(loop)); }

/* One that stands for any instruction of the grammar; see opaque.h. */
static inline bool is_opaque_op(const Op *op) {
  return op->kind == SPIRV_INSTRUCTION || op->kind == SPIRV_TERMINATOR ||
         op->kind == SPIRV_GLOBAL_INSTRUCTION;
}

extern const Dialect spirv_dialect;
