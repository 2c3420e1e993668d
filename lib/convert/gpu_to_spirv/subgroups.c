/* Exchanges between the invocations of a subgroup. */
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/spirv/formula.h"
#include "quirks/quirks.h"
#include "rewrite/constants.h"

static int64_t subgroup_size(const Rewriter *rw) {
  return target_limit(spirv_target(rw), LIMIT_SUBGROUP_SIZE)->value;
}

static Value *lane_id(Rewriter *rw) {
  return load_built_in(rw, SpvBuiltInSubgroupLocalInvocationId, rw->ctx->i32);
}

static Value *in_subgroup(Rewriter *rw, OpKind kind, const Type *type, Values operands) {
  return result(build_op(rw, kind, .operands = operands, .types = TYPES(type),
                         .props = ATTRS(scope_attr(rw->ctx, SpvScopeSubgroup))),
                0);
}

/* Whether the lane that a shuffle reads exists. */
static Value *source_exists(Rewriter *rw, GpuShuffleMode mode, Value *offset, Value *width,
                            bool is_whole) {
  if (mode == SHUFFLE_DOWN)
    return build(rw, SPIRV_ULESS_THAN, build(rw, SPIRV_IADD, lane_id(rw), offset), width);
  if (mode == SHUFFLE_UP) {
    Value *source = build(rw, SPIRV_ISUB, lane_id(rw), offset);
    return is_whole ? with_int(rw, SPIRV_SGREATER_THAN_EQUAL, source, 0)
                    : build(rw, SPIRV_ULESS_THAN, source, width);
  }
  if (is_whole) return spirv_one(rw, rw->ctx->i1);
  return build(rw, SPIRV_ULESS_THAN,
               mode == SHUFFLE_XOR ? build(rw, SPIRV_BITWISE_XOR, lane_id(rw), offset) : offset,
               width);
}

static Value *shuffle(Rewriter *rw, GpuShuffleMode mode, Value *value, Value *offset) {
  static const OpKind kinds[] = {[SHUFFLE_XOR] = SPIRV_GROUP_NON_UNIFORM_SHUFFLE_XOR,
                                 [SHUFFLE_DOWN] = SPIRV_GROUP_NON_UNIFORM_SHUFFLE_DOWN,
                                 [SHUFFLE_UP] = SPIRV_GROUP_NON_UNIFORM_SHUFFLE_UP,
                                 [SHUFFLE_IDX] = SPIRV_GROUP_NON_UNIFORM_SHUFFLE};
  return in_subgroup(rw, kinds[mode], value->type, VALUES(value, offset));
}

/* The instructions for up and down take their offset as unsigned. */
static Value *shuffle_either_way(Rewriter *rw, GpuShuffleMode mode, Value *value, Value *offset) {
  bool goes_up = mode == SHUFFLE_UP;
  if (has_capability(spirv_target(rw), SpvCapabilityGroupNonUniformShuffle))
    return shuffle(rw, SHUFFLE_IDX, value,
                   build(rw, goes_up ? SPIRV_ISUB : SPIRV_IADD, lane_id(rw), offset));
  Value *forward = shuffle(rw, mode, value, offset);
  Value *backward =
      shuffle(rw, goes_up ? SHUFFLE_DOWN : SHUFFLE_UP, value, build(rw, SPIRV_SNEGATE, offset));
  Value *is_negative = with_int(rw, SPIRV_SLESS_THAN, offset, 0);
  return spirv_select(rw, spirv_spread(rw, value->type, is_negative), backward, forward);
}

bool lower_shuffle(Rewriter *rw, Op *op, Value *const *in) {
  int64_t width = 0, offset;
  bool is_whole = constant_int(operand(op, 2), &width) && width == subgroup_size(rw);
  if (!is_whole && has_quirk(rw->ctx, QUIRK_GPU_PARTIAL_SUBGROUPS))
    return decline(rw, "its width is not the constant {}, the target's subgroup_size",
                   subgroup_size(rw));
  if (!is_whole && width > subgroup_size(rw))
    return decline(rw, "its width is more than {}, the target's subgroup_size", subgroup_size(rw));
  GpuShuffleMode mode = enum_value(prop(op, SHUFFLE_MODE));
  if (!constant_int(operand(op, 1), &offset)) offset = -1;
  /* MLIR takes every offset to be positive, and to stay inside the subgroup. */
  if (has_quirk(rw->ctx, QUIRK_GPU_SHUFFLE)) offset = 0;
  bool may_turn_back = offset < 0 && (mode == SHUFFLE_UP || mode == SHUFFLE_DOWN);
  bool stays_inside = !first_use(result(op, 1)) || (is_whole && offset >= 0 && offset < width);
  Value *shuffled = (may_turn_back ? shuffle_either_way : shuffle)(rw, mode, in[0], in[1]);
  return replace_all(rw, op, VALUES(shuffled, source_exists(rw, mode, in[1], in[2], stays_inside)));
}

/* The width is a power of two. */
static Value *rotate_by_shuffle(Rewriter *rw, Value *value, Value *offset, int64_t width) {
  Value *source = build(rw, SPIRV_IADD, lane_id(rw), offset);
  return shuffle(rw, SHUFFLE_IDX, value, with_int(rw, SPIRV_BITWISE_AND, source, width - 1));
}

bool lower_rotate(Rewriter *rw, Op *op, Value *const *in) {
  int64_t lanes = prop(op, GPU_ROTATE_WIDTH)->value;
  if (lanes > subgroup_size(rw))
    return decline(rw, "its width is more than {}, the target's subgroup_size", subgroup_size(rw));
  Value *offset = spirv_i32(rw, prop(op, GPU_ROTATE_OFFSET)->value);
  Value *width = spirv_i32(rw, lanes);
  Value *rotated = has_capability(spirv_target(rw), SpvCapabilityGroupNonUniformRotateKHR) ||
                           has_quirk(rw->ctx, QUIRK_GPU_PARTIAL_SUBGROUPS)
                       ? in_subgroup(rw, SPIRV_GROUP_NON_UNIFORM_ROTATE_KHR, in[0]->type,
                                     VALUES(in[0], offset, width))
                       : rotate_by_shuffle(rw, in[0], offset, lanes);
  Value *is_valid = lanes == subgroup_size(rw) ? spirv_one(rw, rw->ctx->i1)
                                               : build(rw, SPIRV_ULESS_THAN, lane_id(rw), width);
  return replace_all(rw, op, VALUES(rotated, is_valid));
}

/* Before SPIR-V 1.5 a broadcast's lane must be a constant, so any other takes a shuffle. */
bool lower_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_spirv_scalar(in[0]->type) && !is_spirv_vector(in[0]->type))
    return decline(rw, "its value is not a scalar or vector");
  Value *lane = op->noperands > 1 ? in[1] : NULL;
  if (!lane) {
    Value *active = in_subgroup(rw, SPIRV_GROUP_NON_UNIFORM_BALLOT, type_vector_of(4, rw->ctx->i32),
                                VALUES(spirv_one(rw, rw->ctx->i1)));
    lane = in_subgroup(rw, SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_LSB, rw->ctx->i32, VALUES(active));
  }
  bool can_broadcast = constant_of(lane) || spirv_target(rw)->version >= SpvVersion1_5;
  OpKind kind = can_broadcast ? SPIRV_GROUP_NON_UNIFORM_BROADCAST : SPIRV_GROUP_NON_UNIFORM_SHUFFLE;
  return replace(rw, op, in_subgroup(rw, kind, in[0]->type, VALUES(in[0], lane)));
}
