/* The layouts of SPIR-V types, and what constants and control flow do at run time. */
#include "dialect/spirv/eval.h"
#include "dialect/spirv/opaque.h"
#include "dialect/spirv/spirv.h"
#include "exec/grid.h"
#include "exec/matrix.h"
#include "ir/symbol.h"

/* A member's decorations lay out the matrix in it, inside any arrays. */
static const ValueLayout *with_matrix_layout(ValueLayouts *layouts, const ValueLayout *layout,
                                             uint64_t stride, bool is_row_major) {
  if (!layout || layout->kind != LAYOUT_ARRAY) return layout;
  if (is_matrix(layout->type)) return strided_matrix_layout(layouts, layout, stride, is_row_major);
  if (!is_array(layout->type) && !is_runtime_array(layout->type)) return layout;
  return array_value_layout(layouts, layout->type,
                            with_matrix_layout(layouts, layout->element, stride, is_row_major),
                            layout->length, array_stride(layout->type));
}

static const ValueLayout *struct_layout(ValueLayouts *layouts, const Type *type) {
  Types types = struct_members(type);
  const ValueLayout **members = ARENA_NEW(&layouts->arena, const ValueLayout *, types.len);
  for (size_t i = 0; i < types.len; i++) {
    const Attr *stride = find_struct_decoration(type, (int64_t)i, SpvDecorationMatrixStride);
    const Attr *bytes = stride ? decoration_value(stride) : NULL;
    bool is_row_major = find_struct_decoration(type, (int64_t)i, SpvDecorationRowMajor);
    members[i] = value_layout_of(layouts, types.data[i]);
    if (bytes || is_row_major)
      members[i] =
          with_matrix_layout(layouts, members[i], bytes ? (uint32_t)bytes->value : 0, is_row_major);
  }
  return struct_value_layout(layouts, type, members, types.len, struct_offsets(type),
                             find_struct_decoration(type, WHOLE_STRUCT, SpvDecorationCPacked));
}

const ValueLayout *spirv_value_layout(ValueLayouts *layouts, const Type *type) {
  if (is_pointer(type)) return scalar_value_layout(layouts, type, LAYOUT_POINTER, 64);
  if (is_cooperative_matrix(type)) return matrix_layout(layouts, type);
  if (is_struct(type)) return struct_layout(layouts, type);
  if (!is_matrix(type) && !is_array(type) && !is_runtime_array(type)) return NULL;
  uint64_t length = is_runtime_array(type) ? OPEN_LENGTH : (uint64_t)composite_length(type);
  return array_value_layout(layouts, type, value_layout_of(layouts, type->element), length,
                            is_matrix(type) ? 0 : array_stride(type));
}

/* `value` stands for the whole, or else for each part. */
static bool replicate(Machine *m, const ValueLayout *layout, const Attr *value, Slot *slots) {
  if (constant_slots(&m->ctx->scratch, layout, value, slots)) return true;
  for (uint64_t i = 0; is_aggregate(layout) && i < layout->length; i++) {
    Field part = field_of(layout, i);
    if (!replicate(m, part.layout, value, slots + part.slot)) return false;
  }
  return is_aggregate(layout);
}

static bool eval_replicated(Machine *m, Op *op) {
  return replicate(m, output_layout(m, op), prop(op, CONSTANT_VALUE), output(m, op, 0)) ||
         unsupported(m, "cannot run with the constant {}", prop(op, CONSTANT_VALUE));
}

static bool eval_opaque(Machine *m, Op *op) {
  if (is_expectation(op)) return eval_copy(m, op);
  bool has_value =
      op->nresults ? result_type(op, 0) != m->ctx->none : spec_constant_type(op) != NULL;
  return (is_non_semantic(op) && !has_value) ||
         unsupported(m, "cannot run {}", instruction_name(opaque_opcode(op)));
}

bool spirv_spec_constant_slots(Machine *m, Op *constant, const ValueLayout *layout, Slot *slots) {
  if (spec_constant_type(constant) != layout->type)
    return unsupported(m, "cannot run without a constant of type {}", layout->type);
  if (is_opaque_op(constant)) return eval_opaque(m, constant);
  if (!is_aggregate(layout)) {
    const Attr *value = spec_constant_default(constant);
    set_undefined(slots, layout->slots);
    return !value || constant_slots(&m->ctx->scratch, layout, value, slots);
  }
  if (constant->kind == SPIRV_SPEC_CONSTANT_EXPRESSION && is_vector(layout->type)) {
    set_undefined(slots, layout->slots);
    for (uint64_t i = 0; i < layout->length; i++) {
      Field lane = field_of(layout, i);
      const Attr *value = spec_lane_default(constant, (int64_t)i);
      if (value) constant_slots(&m->ctx->scratch, lane.layout, value, slots + lane.slot);
    }
    return true;
  }
  if (constant->kind != SPIRV_SPEC_CONSTANT_COMPOSITE &&
      constant->kind != SPIRV_EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE)
    return unsupported(m, "cannot run a '{}' of type {}", constant, layout->type);
  const Attr *parts = prop(constant, SPEC_COMPOSITE_CONSTITUENTS);
  if (is_cooperative_matrix(layout->type) || layout->is_open)
    return unsupported(m, "cannot run with a constant of type {}", layout->type);
  for (uint64_t i = 0; i < layout->length; i++) {
    Field part = field_of(layout, i);
    Op *source = lookup_symbol(constant, parts->kind == ATTR_ARRAY ? parts->attrs.data[i] : parts);
    if (!spirv_spec_constant_slots(m, source, part.layout, slots + part.slot)) return false;
  }
  return true;
}

static bool eval_reference(Machine *m, Op *op) {
  return spirv_spec_constant_slots(m, lookup_symbol(op, prop(op, REFERENCED_SYMBOL)),
                                   output_layout(m, op), output(m, op, 0));
}

static bool eval_jump(Machine *m, Op *op) {
  Op *parent = parent_op(op);
  bool ok = op->kind == SPIRV_BRANCH   ? eval_branch(m, op)
            : op->kind == SPIRV_SWITCH ? eval_switch(m, op)
                                       : eval_conditional_branch(m, op);
  if (ok && parent->kind == SPIRV_LOOP && op_block(m->self->next) == loop_header_block(parent))
    ++*trips_of(m, parent);
  return ok;
}

static bool eval_assume(Machine *m, Op *op) {
  int64_t holds;
  return known_number(m, operand(op, 0), &holds) &&
         (holds || undefined_behavior(m, "the assumption is false"));
}

static bool eval_printf(Machine *m, Op *op) {
  Address address = input(m, op, 0)->bits;
  const Object *object = object_at(m, address);
  if (!object || offset_in_object(address) > object->size)
    return undefined_behavior(m, "the format is not in memory");
  Str format = {(const char *)object->bytes.data, object->size};
  return print_formatted(m, op, str_drop(format, offset_in_object(address)), 1) &&
         give_number(m, op, 0);
}

const Evaluator spirv_evaluators[] = {
    {SPIRV_EXT_CONSTANT_COMPOSITE_REPLICATE, eval_replicated},
    {SPIRV_UNDEF, eval_undefined},
    {SPIRV_REFERENCE_OF, eval_reference},
    {SPIRV_SPEC_CONSTANT_OPERATION, eval_enter},
    {SPIRV_YIELD, eval_leave},
    {SPIRV_BRANCH, eval_jump},
    {SPIRV_BRANCH_CONDITIONAL, eval_jump},
    {SPIRV_SWITCH, eval_jump},
    {SPIRV_SELECTION, eval_enter},
    {SPIRV_LOOP, eval_enter},
    {SPIRV_MERGE, eval_leave},
    {SPIRV_FUNCTION_CALL, eval_call},
    {SPIRV_RETURN, eval_return},
    {SPIRV_RETURN_VALUE, eval_return},
    {SPIRV_UNREACHABLE, eval_unreachable},
    {SPIRV_KHR_ASSUME_TRUE, eval_assume},
    {SPIRV_CL_PRINTF, eval_printf},
    {SPIRV_INSTRUCTION, eval_opaque},
    {SPIRV_TERMINATOR, eval_opaque},
    {0},
};
