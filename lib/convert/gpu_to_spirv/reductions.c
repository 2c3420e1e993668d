/* Reductions over a subgroup or a workgroup. */
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/spirv/narrow.h"
#include "dialect/arith/arith.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/scf.h"
#include "dialect/vector/vector.h"

#include <math.h>

#define BOTH(name)                                                                                 \
  { SPIRV_GROUP_NON_UNIFORM_##name, SPIRV_GROUP_##name }

/* 0 if there is no such instruction. */
static OpKind reduction_op(CombiningKind kind, const Type *lane, bool is_uniform) {
  static const OpKind on_ints[COMBINING_KIND_COUNT][2] = {
      [COMBINE_ADD] = BOTH(IADD),
      [COMBINE_MUL] = {SPIRV_GROUP_NON_UNIFORM_IMUL, SPIRV_KHR_GROUP_IMUL},
      [COMBINE_MINUI] = BOTH(UMIN),
      [COMBINE_MINSI] = BOTH(SMIN),
      [COMBINE_MAXUI] = BOTH(UMAX),
      [COMBINE_MAXSI] = BOTH(SMAX),
      [COMBINE_AND] = {SPIRV_GROUP_NON_UNIFORM_BITWISE_AND},
      [COMBINE_OR] = {SPIRV_GROUP_NON_UNIFORM_BITWISE_OR},
      [COMBINE_XOR] = {SPIRV_GROUP_NON_UNIFORM_BITWISE_XOR}};
  static const OpKind on_floats[COMBINING_KIND_COUNT][2] = {
      [COMBINE_ADD] = BOTH(FADD),
      [COMBINE_MUL] = {SPIRV_GROUP_NON_UNIFORM_FMUL, SPIRV_KHR_GROUP_FMUL},
      [COMBINE_MINNUMF] = BOTH(FMIN),
      [COMBINE_MAXNUMF] = BOTH(FMAX),
      [COMBINE_MINIMUMF] = BOTH(FMIN),
      [COMBINE_MAXIMUMF] = BOTH(FMAX)};
  return is_bool(lane) ? 0 : (is_float(lane) ? on_floats : on_ints)[kind][is_uniform];
}

static const Attr *cluster_size(const Op *op) {
  return op->kind == GPU_SUBGROUP_REDUCE ? prop(op, GPU_REDUCE_CLUSTER_SIZE) : NULL;
}

static Value *build_reduction(Rewriter *rw, Op *op, OpKind kind, Value *value, bool is_uniform) {
  const Attr *cluster = cluster_size(op);
  Value *operands[] = {value, cluster && !is_uniform ? spirv_i32(rw, cluster->value) : NULL};
  const Attr *scope =
      scope_attr(rw->ctx, op->kind == GPU_ALL_REDUCE ? SpvScopeWorkgroup : SpvScopeSubgroup);
  const Attr *operation =
      attr_enum(rw->ctx, &spirv_group_operation_enum,
                cluster ? SpvGroupOperationClusteredReduce : SpvGroupOperationReduce);
  return result(build_op(rw, kind, .operands = {operands, operands[1] ? 2 : 1},
                         .types = TYPES(value->type), .props = ATTRS(scope, operation)),
                0);
}

static bool has_cluster_stride(Rewriter *rw, const Op *op) {
  return op->kind == GPU_SUBGROUP_REDUCE && prop(op, GPU_REDUCE_CLUSTER_STRIDE)->value > 1 &&
         !decline(rw, "SPIR-V's clusters have no stride");
}

bool lower_plain_reduce(Rewriter *rw, Op *op, Value *const *in) {
  if (!prop(op, GPU_REDUCE_OPERATION)) return decline(rw, "it reduces by a region");
  if (has_cluster_stride(rw, op)) return false;
  CombiningKind reduction = enum_value(prop(op, GPU_REDUCE_OPERATION));
  bool is_uniform = prop(op, GPU_REDUCE_UNIFORM) != NULL,
       is_bitwise = is_bitwise_combining(reduction);
  OpKind kind = is_spirv_scalar(in[0]->type) && !is_bitwise
                    ? reduction_op(reduction, in[0]->type, is_uniform)
                    : 0;
  if (!kind) return decline(rw, "no one instruction reduces {} that way", in[0]->type);
  return replace(rw, op, build_reduction(rw, op, kind, in[0], is_uniform));
}

static bool keeps_nan(const Op *op) {
  return prop(op, GPU_REDUCE_OPERATION) &&
         propagates_nan(enum_value(prop(op, GPU_REDUCE_OPERATION)));
}

bool lower_group_reduce(Rewriter *rw, Op *op, Value *const *in) {
  bool is_uniform = prop(op, GPU_REDUCE_UNIFORM) != NULL;
  if (!targets_kernel(rw) && (is_uniform || op->kind == GPU_ALL_REDUCE))
    return decline(rw, "Vulkan has only the non-uniform instructions, and only for subgroups");
  if (is_uniform ? cluster_size(op) != NULL : op->kind == GPU_ALL_REDUCE)
    return decline(rw,
                   "uniform instructions have no clusters, and non-uniform ones are for subgroups");
  if (keeps_nan(op)) return decline(rw, "the instruction ignores NaN");
  if (in[0]->type != operand_type(op, 0)) return decline(rw, "the type is emulated");
  return lower_plain_reduce(rw, op, in);
}

/* The instructions skip NaN, and may take either zero. */
static Value *with_nan_and_zero_sign(Rewriter *rw, Op *op, Value *value, Value *reduced,
                                     bool is_minimum) {
  OpKind on_signs =
      is_minimum ? SPIRV_GROUP_NON_UNIFORM_LOGICAL_OR : SPIRV_GROUP_NON_UNIFORM_LOGICAL_AND;
  Value *is_negative = build_reduction(rw, op, on_signs, sign_bit_is_set(rw, value), false);
  Value *zero = float_where(rw, is_negative, -0.0, spirv_zero(rw, value->type));
  Value *exact = spirv_select(rw, with_float(rw, SPIRV_FORD_EQUAL, reduced, 0), zero, reduced);
  Value *has_nan = build_reduction(rw, op, SPIRV_GROUP_NON_UNIFORM_LOGICAL_OR,
                                   build(rw, SPIRV_IS_NAN, value), false);
  return float_where(rw, has_nan, NAN, exact);
}

bool lower_subgroup_reduce(Rewriter *rw, Op *op, Value *const *in) {
  if (has_cluster_stride(rw, op)) return false;
  CombiningKind reduction = enum_value(prop(op, GPU_REDUCE_OPERATION));
  const Type *source = element_or_self(operand_type(op, 0));
  if (is_float(source) && !can_emulate_float(source))
    return decline(rw, "there is no arithmetic on {}", source);
  bool is_signed = reduction == COMBINE_MINSI || reduction == COMBINE_MAXSI;
  Value *value =
      is_float(source) ? read_float(rw, in[0], source) : read_int(rw, in[0], source, is_signed);
  Value *reduced = build_reduction(
      rw, op, reduction_op(reduction, element_or_self(value->type), false), value, false);
  if (keeps_nan(op))
    reduced = with_nan_and_zero_sign(rw, op, value, reduced, reduction == COMBINE_MINIMUMF);
  return replace(rw, op,
                 is_float(source)
                     ? write_float(rw, reduced, source, in[0]->type, ROUND_NEAREST_EVEN)
                     : write_int(rw, reduced, source));
}

static Value *combine(Rewriter *rw, Op *op, Value *left, Value *right) {
  if (prop(op, GPU_REDUCE_OPERATION))
    return build(rw, combining_op(enum_value(prop(op, GPU_REDUCE_OPERATION)), left->type), left,
                 right);
  Block *body = op_body(op, 0);
  Map copies = {&rw->ctx->scratch};
  map_put(&copies, argument(body, 0), left);
  map_put(&copies, argument(body, 1), right);
  for (Op *inner = body->first; inner != body->last; inner = next_op(inner))
    build_clone(rw, inner, &copies);
  Value *copy = map_get(&copies, operand(body->last, 0));
  return copy ? copy : operand(body->last, 0);
}

static Value *load_slot(Rewriter *rw, Value *slots, Value *index) {
  return build(rw, MEMREF_LOAD, slots, index);
}

static void store_slot(Rewriter *rw, Value *value, Value *slots, Value *index) {
  build_op(rw, MEMREF_STORE, .operands = VALUES(value, slots, index));
}

/* A tree: in each round, the lower half of the slots that are left takes in the upper half. */
bool reduce_in_shared_memory(Rewriter *rw, Op *op, Value *const *in) {
  Context *ctx = rw->ctx;
  Ints size = lookup_workgroup_size(op);
  int64_t count = shape_product(size);
  if (!size.len || count < 1 || count > INT32_MAX)
    return decline(rw, "the function states no workgroup size");
  if (!prop(op, GPU_REDUCE_OPERATION) && !has_one_block(op_region(op, 0)))
    return decline(rw, "its region has several blocks");
  const Type *type =
      type_memref(INTS(count), operand_type(op, 0), NULL,
                  attr_enum(ctx, &spirv_storage_class_enum, SpvStorageClassWorkgroup));
  Value *slots =
      result(build_op(rw, MEMREF_ALLOC, .segments = INTS(0, 0), .types = TYPES(type)), 0);
  Value *own = arith_index(rw, 0);
  for (size_t dimension = MIN(size.len, 3); dimension--;) {
    Value *scaled = build(rw, ARITH_MULI, own, arith_index(rw, size.data[dimension]));
    Op *id = build_op(rw, GPU_THREAD_ID,
                      .props = ATTRS(attr_enum(ctx, &gpu_dimension, (uint32_t)dimension)));
    own = build(rw, ARITH_ADDI, scaled, result(id, 0));
  }
  store_slot(rw, operand(op, 0), slots, own);
  build_barrier(rw, SpvMemorySemanticsWorkgroupMemory);
  for (int64_t left = count; left > 1; left = (left + 1) / 2) {
    Op *guard =
        scf_if(rw, arith_cmpi(rw, CMP_ULT, own, arith_index(rw, left / 2)), (Types){0}, false);
    rw->cursor = end_of(op_body(guard, 0));
    Value *lower = load_slot(rw, slots, own);
    Value *upper =
        load_slot(rw, slots, build(rw, ARITH_ADDI, own, arith_index(rw, (left + 1) / 2)));
    store_slot(rw, combine(rw, op, lower, upper), slots, own);
    scf_yield(rw, (Values){0});
    rw->cursor = before_op(op);
    build_barrier(rw, SpvMemorySemanticsWorkgroupMemory);
  }
  Value *total = load_slot(rw, slots, arith_index(rw, 0));
  /* In a loop, nobody may start again before all have read the total. */
  build_barrier(rw, SpvMemorySemanticsWorkgroupMemory);
  return replace(rw, op, total);
}
