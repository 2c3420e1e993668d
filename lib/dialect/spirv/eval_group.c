/* Barriers, and what subgroups and workgroups compute together. */
#include "dialect/shared/evaluators.h"
#include "dialect/spirv/spirv.h"
#include "exec/grid.h"

enum { BALLOT_WORDS = 4 };

/* A bit for each Sharing that the op's memory semantics, its last property, put in order. */
static unsigned ordered_memory(const Op *op) {
  enum {
    ORDERINGS = SpvMemorySemanticsAcquire | SpvMemorySemanticsRelease |
                SpvMemorySemanticsAcquireRelease | SpvMemorySemanticsSequentiallyConsistent
  };
  uint32_t semantics = enum_value(prop(op, op->spec->prop_count - 1U));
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

static bool pass_barrier(Machine *m, Op *op, const Party *party) {
  order_memory(m, ordered_memory(op));
  return true;
}

static bool reduce(Machine *m, Op *op, const Party *party) {
  SpvGroupOperation operation = enum_value(prop(op, 1));
  int64_t size = party->size;
  if (operation > SpvGroupOperationClusteredReduce)
    return unsupported(m, "cannot run a partitioned '{}'", op);
  if (operation == SpvGroupOperationClusteredReduce && op->noperands > 1 &&
      !known_number(m, operand(op, 1), &size))
    return false;
  Scan scan = operation == SpvGroupOperationInclusiveScan   ? SCAN_WITH_OWN
              : operation == SpvGroupOperationExclusiveScan ? SCAN_WITHOUT_OWN
                                                            : SCAN_TOTAL;
  return reduce_party(m, op, party, m->row->lane, scan, (uint64_t)size, 1);
}

static bool vote(Machine *m, Op *op, const Party *party) {
  return reduce_party(m, op, party, m->row->lane, SCAN_TOTAL, party->size, 1);
}

/* The member whose value `lane` takes, where operand 1 is `amount`. */
static uint64_t source_lane(Machine *m, Op *op, uint64_t lane, uint64_t amount) {
  const Cell *id = input(m, op, op->noperands - 1);
  const uint32_t *size = m->workgroup->grid.size;
  uint64_t dimensions = input_form(m, op, 1)->lanes;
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

static bool exchange(Machine *m, Op *op, const Party *party) {
  FOR_EACH_MEMBER(m, lane, party) {
    Cell amount = *input(m, op, 1);
    take_from_member(m, op, party,
                     amount.undefined ? UINT64_MAX : source_lane(m, op, lane, amount.bits));
  }
  return true;
}

static bool broadcast_first(Machine *m, Op *op, const Party *party) {
  const Cell *first = input(m, op, 0);
  FOR_EACH_MEMBER(m, lane, party) give_cells(m, op, first);
  return true;
}

static bool elect(Machine *m, Op *op, const Party *party) {
  const Invocation *first = m->self;
  FOR_EACH_MEMBER(m, lane, party) give_number(m, op, m->self == first);
  return true;
}

static bool all_equal(Machine *m, Op *op, const Party *party) {
  const Form *form = input_form(m, op, 0);
  const Cell *first = input(m, op, 0);
  Cell equal = {1};
  FOR_EACH_MEMBER(m, lane, party) {
    for (uint64_t i = 0; i < form->lanes; i++) {
      const Cell *own = input(m, op, 0) + i;
      equal.undefined |= own->undefined != 0;
      equal.bits &= form->lane->kind != FORM_FLOAT
                        ? own->bits == first[i].bits
                        : float_compare(float_in_cells(NULL, form->lane, own),
                                        float_in_cells(NULL, form->lane, first + i)) == FLOAT_EQUAL;
    }
  }
  equal.bits &= ~equal.undefined;
  FOR_EACH_MEMBER(m, lane, party) give_cells(m, op, &equal);
  return true;
}

static bool ballot(Machine *m, Op *op, const Party *party) {
  Cell words[BALLOT_WORDS] = {0};
  if (party->size > 32 * BALLOT_WORDS)
    return undefined_behavior(m, "a ballot cannot hold {} invocations", party->size);
  FOR_EACH_MEMBER(m, lane, party) {
    words[lane / 32].bits |= input(m, op, 0)->bits << lane % 32;
    words[lane / 32].undefined |= (input(m, op, 0)->undefined & 1) << lane % 32;
  }
  FOR_EACH_MEMBER(m, lane, party) give_cells(m, op, words);
  return true;
}

static bool eval_ballot_query(Machine *m, Op *op) {
  int64_t end = m->subgroup_size, count = 0, found = -1;
  if (op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT &&
      enum_value(prop(op, 1)) != SpvGroupOperationReduce)
    end = identity(m, LANE_ID, 0) + (enum_value(prop(op, 1)) == SpvGroupOperationInclusiveScan);
  for (int64_t lane = 0; lane < MIN(end, 32L * BALLOT_WORDS); lane++) {
    Cell word = input(m, op, 0)[lane / 32];
    if (word.undefined >> lane % 32 & 1) return give_undefined(m, op, "the ballot is undefined");
    if (!(word.bits >> lane % 32 & 1)) continue;
    if (!count++ || op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_MSB) found = lane;
  }
  if (op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT) return give_number(m, op, count);
  return count ? give_number(m, op, found) : give_undefined(m, op, "no bit of the ballot is set");
}

static bool eval_ballot_bit(Machine *m, Op *op) {
  Cell lane = op->noperands > 1 ? *input(m, op, 1) : (Cell){(uint64_t)identity(m, LANE_ID, 0)};
  if (lane.undefined || lane.bits >= m->subgroup_size)
    return give_undefined(m, op, "the subgroup has no such lane");
  Cell word = input(m, op, 0)[lane.bits / 32];
  return give_cells(m, op,
                    &(Cell){word.bits >> lane.bits % 32 & 1, word.undefined >> lane.bits % 32 & 1});
}

enum { BARRIER, REDUCE, VOTE, EXCHANGE, FIRST, ELECT, ALL_EQUAL, BALLOT };

/* The execution scope is the first property, where there is one. */
static bool eval_meeting(Machine *m, Op *op) {
  static Resolve *const resolvers[] = {pass_barrier,    reduce, vote,      exchange,
                                       broadcast_first, elect,  all_equal, ballot};
  SpvScope scope = op->spec->prop_count ? enum_value(prop(op, 0)) : SpvScopeSubgroup;
  if (scope != SpvScopeWorkgroup && scope != SpvScopeSubgroup)
    return unsupported(m, "cannot run '{}' at this scope", op);
  return meet(m, scope == SpvScopeWorkgroup, resolvers[m->row->param]);
}

const Evaluator spirv_group_evaluators[] = {
    {SPIRV_CONTROL_BARRIER, eval_meeting, NULL, BARRIER},
    {SPIRV_MEMORY_BARRIER, eval_memory_barrier},
    {SPIRV_INTEL_CONTROL_BARRIER_ARRIVE, eval_memory_barrier},
    {SPIRV_INTEL_CONTROL_BARRIER_WAIT, eval_meeting, NULL, BARRIER},
    {SPIRV_GROUP_IADD, eval_meeting, lane_add, REDUCE},
    {SPIRV_GROUP_SMIN, eval_meeting, lane_smin, REDUCE},
    {SPIRV_GROUP_SMAX, eval_meeting, lane_smax, REDUCE},
    {SPIRV_GROUP_UMIN, eval_meeting, lane_umin, REDUCE},
    {SPIRV_GROUP_UMAX, eval_meeting, lane_umax, REDUCE},
    {SPIRV_GROUP_FADD, eval_meeting, lane_fadd, REDUCE},
    {SPIRV_GROUP_FMIN, eval_meeting, lane_fminnum, REDUCE},
    {SPIRV_GROUP_FMAX, eval_meeting, lane_fmaxnum, REDUCE},
    {SPIRV_KHR_GROUP_IMUL, eval_meeting, lane_mul, REDUCE},
    {SPIRV_KHR_GROUP_FMUL, eval_meeting, lane_fmul, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_IADD, eval_meeting, lane_add, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_IMUL, eval_meeting, lane_mul, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_SMIN, eval_meeting, lane_smin, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_SMAX, eval_meeting, lane_smax, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_UMIN, eval_meeting, lane_umin, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_UMAX, eval_meeting, lane_umax, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_FADD, eval_meeting, lane_fadd, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_FMUL, eval_meeting, lane_fmul, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_FMIN, eval_meeting, lane_fminnum, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_FMAX, eval_meeting, lane_fmaxnum, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_BITWISE_AND, eval_meeting, lane_and, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_BITWISE_OR, eval_meeting, lane_or, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_BITWISE_XOR, eval_meeting, lane_xor, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_LOGICAL_AND, eval_meeting, lane_and, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_LOGICAL_OR, eval_meeting, lane_or, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_LOGICAL_XOR, eval_meeting, lane_xor, REDUCE},
    {SPIRV_GROUP_NON_UNIFORM_BROADCAST, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_SHUFFLE, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_SHUFFLE_UP, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_SHUFFLE_DOWN, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_SHUFFLE_XOR, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_ROTATE_KHR, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_QUAD_SWAP, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_QUAD_BROADCAST, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_BROADCAST_FIRST, eval_meeting, NULL, FIRST},
    {SPIRV_GROUP_NON_UNIFORM_INVERSE_BALLOT, eval_ballot_bit},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT, eval_ballot_bit},
    {SPIRV_GROUP_BROADCAST, eval_meeting, NULL, EXCHANGE},
    {SPIRV_GROUP_NON_UNIFORM_ALL, eval_meeting, lane_and, VOTE},
    {SPIRV_GROUP_NON_UNIFORM_ANY, eval_meeting, lane_or, VOTE},
    {SPIRV_GROUP_NON_UNIFORM_ELECT, eval_meeting, NULL, ELECT},
    {SPIRV_GROUP_NON_UNIFORM_ALL_EQUAL, eval_meeting, NULL, ALL_EQUAL},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT, eval_meeting, NULL, BALLOT},
    {SPIRV_KHR_SUBGROUP_BALLOT, eval_meeting, NULL, BALLOT},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_LSB, eval_ballot_query},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_MSB, eval_ballot_query},
    {SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT, eval_ballot_query},
    {0},
};
