/* Barriers, and what subgroups and workgroups compute together. */
#include "dialect/spirv/eval.h"
#include "dialect/spirv/spirv.h"
#include "exec/grid.h"

enum { BALLOT_WORDS = 4 };

/* A bit for each Sharing that the op's memory semantics, its last property, put in order. */
static unsigned ordered_memory(const Op *op) {
  enum {
    ORDERINGS = SpvMemorySemanticsAcquire | SpvMemorySemanticsRelease |
                SpvMemorySemanticsAcquireRelease | SpvMemorySemanticsSequentiallyConsistent
  };
  uint32_t semantics = enum_value(prop(op, op_spec(op)->prop_count - 1U));
  if (!(semantics & ORDERINGS)) return 0;
  return (semantics & SpvMemorySemanticsWorkgroupMemory ? 1U << IN_WORKGROUP : 0) |
         (semantics & (SpvMemorySemanticsUniformMemory | SpvMemorySemanticsCrossWorkgroupMemory)
              ? 1U << IN_DEVICE
              : 0);
}

static bool eval_memory_barrier(Machine *m, Op *op) {
  m->workgroup->released |= ordered_memory(op);
  return true;
}

static bool pass_barrier(Machine *m, Op *op, const Participants *participants) {
  order_memory(m, ordered_memory(op));
  return true;
}

static bool reduce(Machine *m, Op *op, const Participants *participants) {
  SpvGroupOperation operation = enum_value(prop(op, GROUP_OPERATION));
  int64_t size = participants->size;
  if (operation > SpvGroupOperationClusteredReduce)
    return unsupported(m, "cannot run a partitioned '{}'", op);
  if (operation == SpvGroupOperationClusteredReduce && op->noperands > 1 &&
      !known_number(m, operand(op, 1), &size))
    return false;
  Scan scan = operation == SpvGroupOperationInclusiveScan   ? SCAN_WITH_OWN
              : operation == SpvGroupOperationExclusiveScan ? SCAN_WITHOUT_OWN
                                                            : SCAN_TOTAL;
  return reduce_participants(m, op, participants, m->row->lane, scan, (uint64_t)size, 1);
}

static bool vote(Machine *m, Op *op, const Participants *participants) {
  return reduce_participants(m, op, participants, m->row->lane, SCAN_TOTAL, participants->size, 1);
}

/* The member whose value `lane` takes, where operand 1 is `amount`. */
static uint64_t source_lane(Machine *m, Op *op, uint64_t lane, uint64_t amount) {
  const Slot *id = input(m, op, op->noperands - 1);
  const uint32_t *size = m->workgroup->grid.size;
  uint64_t dimensions = input_layout(m, op, 1)->lanes;
  switch (op->kind) {
  case SPIRV_GROUP_NON_UNIFORM_SHUFFLE_UP: return lane - amount;
  case SPIRV_GROUP_NON_UNIFORM_SHUFFLE_DOWN: return lane + amount;
  case SPIRV_GROUP_NON_UNIFORM_SHUFFLE_XOR: return lane ^ amount;
  case SPIRV_GROUP_NON_UNIFORM_QUAD_BROADCAST: return lane / 4 * 4 + amount;
  case SPIRV_GROUP_NON_UNIFORM_QUAD_SWAP: return lane ^ (amount + 1);
  case SPIRV_GROUP_NON_UNIFORM_ROTATE_KHR: {
    uint64_t mask = (op->noperands == 3 ? id->bits : m->subgroup_size) - 1;
    return ((lane + amount) & mask) | (lane & ~mask);
  }
  default:
    return dimensions == 1
               ? amount
               : amount + size[0] * (id[1].bits + (dimensions > 2 ? size[1] * id[2].bits : 0));
  }
}

static bool exchange(Machine *m, Op *op, const Participants *participants) {
  FOR_EACH_MEMBER(m, lane, participants) {
    Slot amount = *input(m, op, 1);
    take_from_member(m, op, participants,
                     amount.undefined ? UINT64_MAX : source_lane(m, op, lane, amount.bits));
  }
  return true;
}

static bool broadcast_first(Machine *m, Op *op, const Participants *participants) {
  const Slot *first = input(m, op, 0);
  FOR_EACH_MEMBER(m, lane, participants) give_slots(m, op, first);
  return true;
}

static bool elect(Machine *m, Op *op, const Participants *participants) {
  const Invocation *first = m->self;
  FOR_EACH_MEMBER(m, lane, participants) give_number(m, op, m->self == first);
  return true;
}

static bool all_equal(Machine *m, Op *op, const Participants *participants) {
  const ValueLayout *layout = input_layout(m, op, 0);
  const Slot *first = input(m, op, 0);
  Slot equal = {1};
  FOR_EACH_MEMBER(m, lane, participants) {
    for (uint64_t i = 0; i < layout->lanes; i++) {
      const Slot *own = input(m, op, 0) + i;
      equal.undefined |= own->undefined != 0;
      equal.bits &=
          layout->lane->kind != LAYOUT_FLOAT
              ? own->bits == first[i].bits
              : float_compare(float_in_slots(NULL, layout->lane, own),
                              float_in_slots(NULL, layout->lane, first + i)) == FLOAT_EQUAL;
    }
  }
  equal.bits &= ~equal.undefined;
  FOR_EACH_MEMBER(m, lane, participants) give_slots(m, op, &equal);
  return true;
}

static bool ballot(Machine *m, Op *op, const Participants *participants) {
  Slot words[BALLOT_WORDS] = {0};
  if (participants->size > 32 * BALLOT_WORDS)
    return undefined_behavior(m, "a ballot cannot hold {} invocations", participants->size);
  FOR_EACH_MEMBER(m, lane, participants) {
    words[lane / 32].bits |= input(m, op, 0)->bits << lane % 32;
    words[lane / 32].undefined |= (input(m, op, 0)->undefined & 1) << lane % 32;
  }
  FOR_EACH_MEMBER(m, lane, participants) give_slots(m, op, words);
  return true;
}

static bool eval_ballot_query(Machine *m, Op *op) {
  int64_t end = m->subgroup_size, count = 0, found = -1;
  if (op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT &&
      enum_value(prop(op, GROUP_OPERATION)) != SpvGroupOperationReduce)
    end = identity(m, LANE_ID, 0) +
          (enum_value(prop(op, GROUP_OPERATION)) == SpvGroupOperationInclusiveScan);
  for (int64_t lane = 0; lane < MIN(end, 32L * BALLOT_WORDS); lane++) {
    Slot word = input(m, op, 0)[lane / 32];
    if (word.undefined >> lane % 32 & 1) return give_undefined(m, op, "the ballot is undefined");
    if (!(word.bits >> lane % 32 & 1)) continue;
    if (!count++ || op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_MSB) found = lane;
  }
  if (op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT) return give_number(m, op, count);
  return count ? give_number(m, op, found) : give_undefined(m, op, "no bit of the ballot is set");
}

static bool eval_ballot_bit(Machine *m, Op *op) {
  Slot lane = op->noperands > 1 ? *input(m, op, 1) : (Slot){(uint64_t)identity(m, LANE_ID, 0)};
  if (lane.undefined || lane.bits >= m->subgroup_size)
    return give_undefined(m, op, "the subgroup has no such lane");
  Slot word = input(m, op, 0)[lane.bits / 32];
  return give_slots(m, op,
                    &(Slot){word.bits >> lane.bits % 32 & 1, word.undefined >> lane.bits % 32 & 1});
}

typedef enum Collective {
  BARRIER,
  REDUCE,
  VOTE,
  EXCHANGE,
  FIRST,
  ELECT,
  ALL_EQUAL,
  BALLOT
} Collective;

/* The execution scope is the first property, where there is one. */
static bool eval_meeting(Machine *m, Op *op) {
  static Resolve *const resolvers[] = {pass_barrier,    reduce, vote,      exchange,
                                       broadcast_first, elect,  all_equal, ballot};
  SpvScope scope =
      op_spec(op)->prop_count ? enum_value(prop(op, EXECUTION_SCOPE)) : SpvScopeSubgroup;
  if (scope != SpvScopeWorkgroup && scope != SpvScopeSubgroup)
    return unsupported(m, "cannot run '{}' at this scope", op);
  return meet(m, scope == SpvScopeWorkgroup, resolvers[ROW_ARGUMENT(m->row, Collective)]);
}

const Evaluator spirv_group_evaluators[] = {
    {SPIRV_CONTROL_BARRIER, eval_meeting, WITH(Collective, BARRIER)},
    {SPIRV_MEMORY_BARRIER, eval_memory_barrier},
    {SPIRV_INTEL_CONTROL_BARRIER_ARRIVE, eval_memory_barrier},
    {SPIRV_INTEL_CONTROL_BARRIER_WAIT, eval_meeting, WITH(Collective, BARRIER)},
    {SPIRV_GROUP_IADD, eval_meeting, lane_add, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_SMIN, eval_meeting, lane_smin, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_SMAX, eval_meeting, lane_smax, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_UMIN, eval_meeting, lane_umin, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_UMAX, eval_meeting, lane_umax, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_FADD, eval_meeting, lane_fadd, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_FMIN, eval_meeting, lane_fminnum, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_FMAX, eval_meeting, lane_fmaxnum, WITH(Collective, REDUCE)},
    {SPIRV_KHR_GROUP_IMUL, eval_meeting, lane_mul, WITH(Collective, REDUCE)},
    {SPIRV_KHR_GROUP_FMUL, eval_meeting, lane_fmul, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_IADD, eval_meeting, lane_add, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_IMUL, eval_meeting, lane_mul, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_SMIN, eval_meeting, lane_smin, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_SMAX, eval_meeting, lane_smax, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_UMIN, eval_meeting, lane_umin, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_UMAX, eval_meeting, lane_umax, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_FADD, eval_meeting, lane_fadd, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_FMUL, eval_meeting, lane_fmul, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_FMIN, eval_meeting, lane_fminnum, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_FMAX, eval_meeting, lane_fmaxnum, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_BITWISE_AND, eval_meeting, lane_and, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_BITWISE_OR, eval_meeting, lane_or, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_BITWISE_XOR, eval_meeting, lane_xor, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_LOGICAL_AND, eval_meeting, lane_and, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_LOGICAL_OR, eval_meeting, lane_or, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_LOGICAL_XOR, eval_meeting, lane_xor, WITH(Collective, REDUCE)},
    {SPIRV_GROUP_NON_UNIFORM_BROADCAST, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_SHUFFLE, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_SHUFFLE_UP, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_SHUFFLE_DOWN, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_SHUFFLE_XOR, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_ROTATE_KHR, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_QUAD_SWAP, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_QUAD_BROADCAST, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_BROADCAST_FIRST, eval_meeting, WITH(Collective, FIRST)},
    {SPIRV_GROUP_NON_UNIFORM_INVERSE_BALLOT, eval_ballot_bit},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT, eval_ballot_bit},
    {SPIRV_GROUP_BROADCAST, eval_meeting, WITH(Collective, EXCHANGE)},
    {SPIRV_GROUP_NON_UNIFORM_ALL, eval_meeting, lane_and, WITH(Collective, VOTE)},
    {SPIRV_GROUP_NON_UNIFORM_ANY, eval_meeting, lane_or, WITH(Collective, VOTE)},
    {SPIRV_GROUP_NON_UNIFORM_ELECT, eval_meeting, WITH(Collective, ELECT)},
    {SPIRV_GROUP_NON_UNIFORM_ALL_EQUAL, eval_meeting, WITH(Collective, ALL_EQUAL)},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT, eval_meeting, WITH(Collective, BALLOT)},
    {SPIRV_KHR_SUBGROUP_BALLOT, eval_meeting, WITH(Collective, BALLOT)},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_LSB, eval_ballot_query},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_MSB, eval_ballot_query},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT, eval_ballot_query},
    {0},
};
