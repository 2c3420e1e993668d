/* Verifiers of the ops through which invocations meet: atomics, barriers and group operations. */
#include "dialect/spirv/op_hooks.h"
#include "dialect/spirv/target.h"
#include "quirks/quirks.h"

bool spirv_verify_semantics(Op *op) {
  uint32_t ordering = enum_value(prop(op, op_spec(op)->prop_count - 1)) &
                      (SpvMemorySemanticsAcquire | SpvMemorySemanticsRelease |
                       SpvMemorySemanticsAcquireRelease | SpvMemorySemanticsSequentiallyConsistent);
  return !(ordering & (ordering - 1)) ||
         op_plain_error(op, "expected at most one of these four memory constraints to be set: "
                            "`Acquire`, `Release`,`AcquireRelease` or `SequentiallyConsistent`");
}

bool spirv_verify_group_scope(Op *op) {
  uint32_t scope = enum_value(prop(op, EXECUTION_SCOPE));
  return scope == SpvScopeWorkgroup || scope == SpvScopeSubgroup ||
         op_error(op, "execution scope must be 'Workgroup' or 'Subgroup'");
}

bool spirv_verify_subgroup_scope(Op *op) {
  return enum_value(prop(op, EXECUTION_SCOPE)) == SpvScopeSubgroup ||
         op_error(op, "failed to verify that execution_scope must be Scope of value Subgroup");
}

bool spirv_verify_group_broadcast(Op *op) {
  if (!spirv_verify_group_scope(op)) return false;
  const Type *id = operand_type(op, 1);
  return !is_vector(id) || element_count(id) <= 3 ||
         op_error(
             op, "localid is a vector and can be with only  2 or 3 components, actual number is {}",
             element_count(id));
}

static bool is_specialized(const Value *value) {
  Op *op = defining_op(value);
  return (op_is(op, SPIRV_REFERENCE_OF) || op_is(op, SPIRV_SPEC_CONSTANT_OPERATION)) &&
         !has_quirk(value->type->ctx, QUIRK_SPIRV_SPECIALIZED_OPERANDS);
}

bool spirv_verify_non_uniform_broadcast(Op *op) {
  if (!spirv_verify_group_scope(op)) return false;
  Op *id = defining_op(operand(op, 1));
  if (op_is(id, SPIRV_CONSTANT) || op_is(id, SPIRV_REFERENCE_OF) || is_specialized(operand(op, 1)))
    return true;
  /* From SPIR-V 1.5 on, it need only be dynamically uniform. */
  Op *module = ancestor_of_kind(op, SPIRV_MODULE);
  if (module && target_of(module)->version >= SpvVersion1_5) return true;
  /* The reader of binaries asks before the op is in its module, and again afterwards. */
  if (!ancestor_with(op, SYMBOL_TABLE)) return true;
  const Attr *vce = module && !has_quirk(op_context(op), QUIRK_SPIRV_DYNAMIC_BROADCAST)
                        ? prop(module, MODULE_VCE)
                        : NULL;
  return (vce && vce_version(vce) >= SpvVersion1_5) ||
         op_error(op, "id must be the result of a constant op");
}

bool spirv_verify_group_shuffle(Op *op) {
  if (!spirv_verify_group_scope(op)) return false;
  return !is_signed(operand_type(op, 1)) ||
         op_error(op, "second operand must be a singless/unsigned integer");
}

static bool verify_cluster_size(Op *op, const Value *size) {
  if (is_specialized(size)) return true;
  Op *constant = defined_by(size, SPIRV_CONSTANT);
  if (!constant || !is_int_attr(prop(constant, CONSTANT_VALUE)))
    return op_error(op, "cluster size operand must come from a constant op");
  return big_is_power_of_two(attr_big_value(prop(constant, CONSTANT_VALUE))) ||
         op_error(op, "cluster size operand must be a power of two");
}

bool spirv_verify_group_reduction(Op *op) {
  if (!spirv_verify_group_scope(op)) return false;
  if (op->noperands > 1) return verify_cluster_size(op, operand(op, 1));
  return enum_value(prop(op, GROUP_OPERATION)) != SpvGroupOperationClusteredReduce ||
         op_error(op,
                  "cluster size operand must be provided for 'ClusteredReduce' group operation");
}

bool spirv_verify_group_rotate(Op *op) {
  return spirv_verify_group_scope(op) &&
         (op->noperands < 3 || verify_cluster_size(op, operand(op, 2)));
}

bool spirv_verify_block_access(Op *op) {
  const Type *value = op->nresults ? result_type(op, 0) : operand_type(op, 1);
  return element_or_self(value) == pointee_of(operand_type(op, 0)) ||
         op_error(op, "mismatch in result type and pointer type");
}

bool spirv_verify_emit_mesh_tasks(Op *op) {
  return op->noperands < 4 ||
         storage_class_of(operand_type(op, 3)) == SpvStorageClassTaskPayloadWorkgroupEXT ||
         op_error(op, "payload must be a variable with a storage class of TaskPayloadWorkgroupEXT");
}
