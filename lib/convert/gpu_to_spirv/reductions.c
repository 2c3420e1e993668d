/* Reductions over a subgroup or a workgroup. */
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/spirv/narrow.h"
#include "dialect/arith/arith.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/scf.h"
#include "dialect/spirv/composite.h"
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

static int64_t cluster_stride(const Op *op) {
  return cluster_size(op) ? prop(op, GPU_REDUCE_CLUSTER_STRIDE)->value : 1;
}

static int64_t cluster_span(const Op *op) { return cluster_size(op)->value * cluster_stride(op); }

static Value *build_reduction(Rewriter *rw, Op *op, OpKind kind, Value *value, bool is_uniform) {
  const Attr *cluster = cluster_size(op);
  Value *operands[] = {value, cluster && !is_uniform ? spirv_i32(rw, cluster_span(op)) : NULL};
  const Attr *scope =
      scope_attr(rw->ctx, op->kind == GPU_ALL_REDUCE ? SpvScopeWorkgroup : SpvScopeSubgroup);
  const Attr *operation =
      attr_enum(rw->ctx, &spirv_group_operation_enum,
                cluster ? SpvGroupOperationClusteredReduce : SpvGroupOperationReduce);
  return result(build_op(rw, kind, .operands = {operands, operands[1] ? 2 : 1},
                         .types = TYPES(value->type), .props = ATTRS(scope, operation)),
                0);
}

bool lower_plain_reduce(Rewriter *rw, Op *op, Value *const *in) {
  if (!prop(op, GPU_REDUCE_OPERATION)) return decline(rw, "it reduces by a region");
  if (cluster_stride(op) > 1) return decline(rw, "SPIR-V's clusters have no stride");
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

static bool is_narrow_int(const Type *type) { return is_integer(type) && type->width < 32; }

bool lower_group_reduce(Rewriter *rw, Op *op, Value *const *in) {
  bool is_uniform = prop(op, GPU_REDUCE_UNIFORM) != NULL;
  if (!targets_kernel(rw) && (is_uniform || op->kind == GPU_ALL_REDUCE))
    return decline(rw, "Vulkan has only the non-uniform instructions, and only for subgroups");
  if (is_uniform ? cluster_size(op) != NULL : op->kind == GPU_ALL_REDUCE)
    return decline(rw,
                   "uniform instructions have no clusters, and non-uniform ones are for subgroups");
  if (keeps_nan(op)) return decline(rw, "the instruction ignores NaN");
  if (!is_uniform && is_float(in[0]->type) &&
      !is_arithmetic_combining(enum_value(prop(op, GPU_REDUCE_OPERATION))))
    return decline(rw, "the instruction is undefined if all values are NaN");
  if (is_uniform && is_narrow_int(in[0]->type))
    return decline(rw, "OpenCL's instructions take no integers of under 32 bits");
  if (in[0]->type != operand_type(op, 0)) return decline(rw, "the type is emulated");
  return lower_plain_reduce(rw, op, in);
}

/* OpenCL has only the instructions that all of a subgroup must reach, unless by an extension. */
static bool needs_uniform_instruction(Rewriter *rw, const Op *op) {
  return prop(op, GPU_REDUCE_UNIFORM) && !cluster_size(op) && targets_kernel(rw) &&
         !has_capability(spirv_target(rw), SpvCapabilityGroupNonUniformArithmetic);
}

/* Those take only scalars, of 32 or 64 bits if they are integers. */
static Value *reduce_uniformly(Rewriter *rw, Op *op, OpKind kind, Value *value) {
  const Type *type = value->type;
  if (is_vector(type)) {
    size_t count = (size_t)element_count(type);
    Value **lanes = new_values(rw, count);
    for (size_t i = 0; i < count; i++)
      lanes[i] = reduce_uniformly(rw, op, kind, spirv_extract(rw, value, INTS((int64_t)i)));
    return build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, type, (Values){lanes, count});
  }
  if (!is_narrow_int(type)) return build_reduction(rw, op, kind, value, true);
  bool is_signed = kind == SPIRV_GROUP_SMIN || kind == SPIRV_GROUP_SMAX;
  Value *wide = cast_int(rw, value, type, rw->ctx->i32, is_signed);
  return cast_int(rw, build_reduction(rw, op, kind, wide, true), rw->ctx->i32, type, is_signed);
}

/* What leaves a number as it is. An infinity will do for a float, since NaN is seen to apart. */
static Value *identity_of(Rewriter *rw, CombiningKind kind, const Type *type) {
  int64_t largest = (int64_t)(UINT64_MAX >> (65 - bits_per_lane(type)));
  bool is_real = is_float(element_or_self(type));
  switch (kind) {
  case COMBINE_ADD: return is_real ? spirv_float(rw, type, -0.0) : spirv_zero(rw, type);
  case COMBINE_MUL: return spirv_one(rw, type);
  case COMBINE_MINNUMF:
  case COMBINE_MINIMUMF: return spirv_float(rw, type, INFINITY);
  case COMBINE_MAXNUMF:
  case COMBINE_MAXIMUMF: return spirv_float(rw, type, -INFINITY);
  case COMBINE_MINSI: return spirv_int(rw, type, largest);
  case COMBINE_MAXSI: return spirv_int(rw, type, ~largest);
  default: return spirv_int(rw, type, kind == COMBINE_MINUI || kind == COMBINE_AND ? -1 : 0);
  }
}

/* SPIR-V's clusters have no stride. So the clusters that interleave take turns at one that spans
 * them all, while the others give the identity. */
static Value *reduce_strided(Rewriter *rw, Op *op, CombiningKind reduction, Value *value) {
  int64_t stride = cluster_stride(op);
  OpKind kind = reduction_op(reduction, element_or_self(value->type), false);
  Value *lane = load_built_in(rw, SpvBuiltInSubgroupLocalInvocationId, rw->ctx->i32);
  Value *turn = with_int(rw, SPIRV_BITWISE_AND, lane, stride - 1);
  Value *identity = identity_of(rw, reduction, value->type), *reduced = identity;
  for (int64_t i = 0; i < stride; i++) {
    Value *takes_part = with_int(rw, SPIRV_IEQUAL, turn, i);
    takes_part = spirv_spread(rw, with_element(value->type, rw->ctx->i1), takes_part);
    Value *total =
        build_reduction(rw, op, kind, spirv_select(rw, takes_part, value, identity), false);
    reduced = spirv_select(rw, takes_part, total, reduced);
  }
  return reduced;
}

static Value *reduce_numbers(Rewriter *rw, Op *op, CombiningKind reduction, Value *value) {
  bool is_uniform = needs_uniform_instruction(rw, op);
  OpKind kind = reduction_op(reduction, element_or_self(value->type), is_uniform);
  return is_uniform               ? reduce_uniformly(rw, op, kind, value)
         : cluster_stride(op) > 1 ? reduce_strided(rw, op, reduction, value)
                                  : build_reduction(rw, op, kind, value, false);
}

/* Whether `flag` holds in any invocation, or in all. */
static Value *reduce_flags(Rewriter *rw, Op *op, Value *flag, bool in_all) {
  if (!needs_uniform_instruction(rw, op) && cluster_stride(op) == 1)
    return build_reduction(
        rw, op, in_all ? SPIRV_GROUP_NON_UNIFORM_LOGICAL_AND : SPIRV_GROUP_NON_UNIFORM_LOGICAL_OR,
        flag, false);
  Value *number = number_from_bool(rw, flag, with_element(flag->type, rw->ctx->i32), false);
  Value *reduced = reduce_numbers(rw, op, in_all ? COMBINE_MINUI : COMBINE_MAXUI, number);
  return with_int(rw, SPIRV_INOT_EQUAL, reduced, 0);
}

/* The instructions skip NaN, are undefined if they get nothing else, and may take either zero. */
static Value *reduce_to_extremum(Rewriter *rw, Op *op, CombiningKind reduction, Value *value) {
  Value *reduced = reduce_numbers(rw, op, reduction, value);
  if (keeps_nan(op)) {
    Value *is_negative =
        reduce_flags(rw, op, sign_bit_is_set(rw, value), reduction == COMBINE_MAXIMUMF);
    Value *zero = float_where(rw, is_negative, -0.0, spirv_zero(rw, value->type));
    reduced = spirv_select(rw, float_equals(rw, reduced, 0), zero, reduced);
  }
  Value *is_nan = reduce_flags(rw, op, build(rw, SPIRV_IS_NAN, value), !keeps_nan(op));
  return float_where(rw, is_nan, NAN, reduced);
}

bool lower_subgroup_reduce(Rewriter *rw, Op *op, Value *const *in) {
  CombiningKind reduction = enum_value(prop(op, GPU_REDUCE_OPERATION));
  const Type *source = element_or_self(operand_type(op, 0));
  if (is_float(source) && !can_emulate_float(source))
    return decline(rw, "there is no arithmetic on {}", source);
  if (cluster_stride(op) > 1 &&
      cluster_span(op) > target_limit(spirv_target(rw), LIMIT_SUBGROUP_SIZE)->value)
    return decline(rw, "its clusters span more than the target's subgroup_size");
  if (is_bitwise_combining(reduction) && needs_uniform_instruction(rw, op))
    return decline(rw, "a bitwise reduction needs the capability GroupNonUniformArithmetic");
  bool is_signed = reduction == COMBINE_MINSI || reduction == COMBINE_MAXSI;
  if (!is_float(source)) {
    Value *reduced = reduce_numbers(rw, op, reduction, read_int(rw, in[0], source, is_signed));
    return replace(rw, op, write_int(rw, reduced, source));
  }
  Value *value = read_float(rw, in[0], source);
  Value *reduced = (is_arithmetic_combining(reduction) ? reduce_numbers : reduce_to_extremum)(
      rw, op, reduction, value);
  return replace(rw, op, write_float(rw, reduced, source, in[0]->type, ROUND_NEAREST_EVEN));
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
