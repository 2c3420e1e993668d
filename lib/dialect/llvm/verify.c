/* The verifiers of the llvm ops. What passes them can be written as LLVM IR. */
#include "dialect/llvm/hooks.h"
#include "ir/dense.h"
#include "ir/diagnostic.h"
#include "ir/symbol.h"

bool llvm_verify_function(Op *op) {
  Types types = function_type(op)->types;
  for (size_t i = 0; i < types.len; i++)
    if (!is_llvm_type(types.data[i]))
      return op_error(op, "has {} in its signature, which is not an LLVM type", types.data[i]);
  if (op_body(op, 0)) return verify_entry_arguments(op);
  return enum_value(prop(op, LLVM_FUNC_LINKAGE)) == LINKAGE_EXTERNAL ||
         op_error(op, "external functions must have 'external' or 'extern_weak' linkage");
}

/* A scalar; or the scalars of a vector or of nested arrays, in order. */
static bool constant_fits(const Attr *value, const Type *type) {
  if (is_int_or_float(type))
    return (is_int_attr(value) || is_float_attr(value)) && value->type == type;
  int64_t count = 1;
  for (; is_llvm_array(type) || is_vector(type); type = type->element)
    count = shape_product(INTS(count, llvm_part_count(type)));
  return is_dense(value) && value->type->element == type && dense_count(value) == count;
}

static bool verify_value(Op *op, const Attr *value, const Type *type) {
  return constant_fits(value, type) || op_error(op, "value {} does not fit type {}", value, type);
}

bool llvm_verify_constant(Op *op) {
  return verify_value(op, prop(op, CONSTANT_VALUE), result_type(op, 0));
}

bool llvm_verify_global(Op *op) {
  const Attr *value = prop(op, LLVM_GLOBAL_VALUE);
  if (!op_body(op, 0)) return !value || verify_value(op, value, prop(op, LLVM_GLOBAL_TYPE)->type);
  if (value) return op_error(op, "cannot have both initializer value and region");
  return (has_one_block(op_region(op, 0)) && op_is(op_body(op, 0)->last, LLVM_RETURN)) ||
         op_error(op, "initializer region must be one block that ends in 'llvm.return'");
}

bool llvm_verify_address_of(Op *op) {
  Op *target = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  if (!op_is(target, LLVM_GLOBAL) && !op_is(target, LLVM_FUNC))
    return op_error(op, "must reference a global defined by 'llvm.mlir.global' or 'llvm.func'");
  int64_t space = target->kind == LLVM_GLOBAL ? prop(target, LLVM_GLOBAL_SPACE)->value : 0;
  return space == result_type(op, 0)->tag ||
         op_error(op, "pointer address space must match address space of the referenced global");
}

bool llvm_verify_call(Op *op) {
  if (operand_range(op, 1).len) return op_error(op, "has operand bundles, which are not supported");
  Op *callee = lookup_symbol(op, prop(op, LLVM_CALLEE));
  if (!op_is(callee, LLVM_FUNC))
    return op_error(op, "'{}' does not reference a valid LLVM function",
                    symbol_ref_leaf(prop(op, LLVM_CALLEE))->bytes);
  const Type *type = function_type(callee);
  Types inputs = function_inputs(type);
  if (type->width ? op->noperands < inputs.len : op->noperands != inputs.len)
    return op_error(op, "incorrect number of operands ({}) for callee (expecting: {})",
                    op->noperands, inputs.len);
  for (size_t i = 0; i < inputs.len; i++)
    if (operand_type(op, i) != inputs.data[i])
      return op_error(op, "operand type mismatch for operand {}: {} != {}", i, operand_type(op, i),
                      inputs.data[i]);
  if (prop(op, LLVM_VARIADIC_TYPE) != (type->width ? prop(callee, FUNCTION_TYPE) : NULL))
    return op_error(op, "must name the callee's type if, and only if, that is variadic");
  return types_equal(result_types(op), function_results(type)) ||
         op_error(op, "result type mismatch with the callee");
}

bool llvm_verify_return(Op *op) {
  Op *parent = parent_op(op);
  const Type *expected = NULL;
  if (op_is(parent, LLVM_GLOBAL))
    expected = prop(parent, LLVM_GLOBAL_TYPE)->type;
  else if (op_is(parent, LLVM_FUNC))
    expected = llvm_result_type(function_type(parent));
  else
    return true;
  if ((expected != NULL) != op->noperands)
    return op_error(op, "expected {}", expected ? "1 operand" : "no operands");
  return !expected || operand_type(op, 0) == expected || op_error(op, "mismatching result types");
}

bool llvm_verify_switch(Op *op) {
  const Attr *values = prop(op, SWITCH_CASE_VALUES);
  if (values && (!is_dense(values) || values->type->element != operand_type(op, 0)))
    return op_plain_error(op, "expects case value type to match condition value type");
  return (values ? dense_count(values) : 0) == op->nsuccessors - 1 ||
         op_error(op, "expects number of case values to match number of case destinations");
}

bool llvm_verify_gep(Op *op) {
  Ints indices = prop(op, LLVM_GEP_INDICES)->ints;
  const Type *type = prop(op, LLVM_GEP_TYPE)->type;
  uint32_t dynamic = 0;
  for (size_t i = 0; i < indices.len; i++) dynamic += indices.data[i] == LLVM_DYNAMIC_INDEX;
  if (!indices.len || dynamic != op->noperands - 1)
    return op_error(op, "expected as many dynamic indices as specified in 'rawConstantIndices'");
  for (size_t i = 1; i < indices.len; i++) {
    int64_t index = indices.data[i];
    if (!is_llvm_aggregate(type) && !is_vector(type))
      return op_error(op, "type {} cannot be indexed (index #{})", type, i);
    if (is_llvm_struct(type) && (index < 0 || index >= llvm_part_count(type)))
      return op_error(op, "expected index {} indexing a struct to be a constant in bounds", i);
    type = llvm_part_type(type, index);
  }
  return true;
}

bool llvm_verify_member(Op *op) {
  Ints position = prop(op, LLVM_POSITION)->ints;
  const Type *member = op->kind == LLVM_INSERT_VALUE ? operand_type(op, 1) : result_type(op, 0);
  return (position.len && llvm_type_at(operand_type(op, 0), position) == member) ||
         op_error(op, "finds no {} at [{}] in {}", member, position, operand_type(op, 0));
}

bool llvm_verify_shuffle(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  Ints mask = prop(op, LLVM_SHUFFLE_MASK)->ints;
  for (size_t i = 0; i < mask.len; i++)
    if (mask.data[i] < -1 || mask.data[i] >= 2 * element_count(source))
      return op_error(op, "mask index {} is out of range", mask.data[i]);
  return (type->element == source->element && element_count(type) == (int64_t)mask.len) ||
         op_error(op, "result must have one lane of the operands' type for each mask index");
}

static bool same_lanes(const Type *a, const Type *b) {
  return is_vector(a) ? is_vector(b) && ints_equal(a->shape, b->shape) : !is_vector(b);
}

bool llvm_verify_select(Op *op) {
  const Type *condition = operand_type(op, 0);
  return is_bool(condition) ||
         (is_vector(condition) && same_lanes(condition, result_type(op, 0))) ||
         op_error(op, "condition must be i1, or have as many lanes as the result");
}

static bool cast_is_possible(OpKind kind, const Type *from, const Type *to) {
  if (kind == LLVM_BITCAST) return bits_in_lanes(from) == bits_in_lanes(to);
  if (!same_lanes(from, to)) return false;
  switch (kind) {
  case LLVM_SEXT:
  case LLVM_ZEXT:
  case LLVM_FPEXT: return bits_in_lanes(from) < bits_in_lanes(to);
  case LLVM_TRUNC:
  case LLVM_FPTRUNC: return bits_in_lanes(from) > bits_in_lanes(to);
  default: return from != to;
  }
}

bool llvm_verify_cast(Op *op) {
  return cast_is_possible(op->kind, operand_type(op, 0), result_type(op, 0)) ||
         op_error(op, "cannot cast {} to {}", operand_type(op, 0), result_type(op, 0));
}
