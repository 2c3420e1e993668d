/* A choice between memrefs would need variable pointers, which many devices lack and some drivers
 * crash on. So the op that chooses carries the numbers of a descriptor instead, in one vector, and
 * each access asks which buffer is meant. */
#include "convert/memref_to_spirv/descriptor.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "dialect/scf/flow.h"
#include "dialect/vector/vector.h"
#include "ir/dominance.h"
#include "ir/layout.h"

/* Each choice lists its buffers, and each access has a case for each. */
enum { MAX_CHOSEN_BUFFERS = 1024 };

typedef struct Choice Choice;
typedef VEC(Choice *) ChoiceVec;

/* A result or a block argument that is one of several memrefs. */
struct Choice {
  Value *value;
  ValueVec buffers;
};

/* An operand that may become a choice. */
typedef struct Candidate {
  Use *use;
  Value *memref;
} Candidate;

struct Choices {
  Arena *arena;
  Op *function;
  ChoiceVec list;
  Map by_value;
  VEC(Candidate) candidates;
  Map is_candidate; /* by use */
  Map targets;      /* from a buffer or a choice, to the ChoiceVec that it flows into */
  Map sources;      /* by view */
  Map dominators;   /* by region */
  OpVec sent_views;
  ValueVec buffers;
  bool has_origins, needs_sizes;
};

bool may_choose_memref(const Op *op) {
  if (op->kind != ARITH_SELECT && op_dialect(op) != DIALECT_SCF && !op->nsuccessors) return false;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (is_memref(operand_type(op, i))) return true;
  return false;
}

/* ---- Which buffers each choice may be ---- */

static Choice *choice_for(Choices *self, Value *value) {
  Choice *choice = map_get(&self->by_value, value);
  if (choice) return choice;
  choice = arena_copy(self->arena, &(Choice){value}, sizeof *choice);
  map_put(&self->by_value, value, choice);
  vec_push(self->arena, &self->list, choice);
  return choice;
}

/* underlying_memref, but each view of a chain is passed only once. */
static Value *source_of(Choices *self, Value *memref) {
  Value *source = memref;
  while (view_op_of(source) && !map_get(&self->sources, source)) source = viewed_memref(source);
  Value *known = view_op_of(source) ? map_get(&self->sources, source) : source;
  for (; memref != source; memref = viewed_memref(memref)) {
    map_put(&self->sources, memref, known);
    vec_push(self->arena, &self->sent_views, defining_op(memref));
  }
  return known;
}

static void add_flow(Choices *self, Use *use, Value *to) {
  if (!is_memref(to->type)) return;
  Value *memref = use_value(use), *from = source_of(self, memref);
  if (!map_get(&self->is_candidate, use))
    vec_push(self->arena, &self->candidates, (Candidate){use, memref});
  map_put(&self->is_candidate, use, use);
  ChoiceVec *targets = map_get(&self->targets, from);
  if (!targets) {
    map_put(&self->targets, from, targets = ARENA_NEW(self->arena, ChoiceVec, 1));
    vec_push(self->arena, &self->buffers, from);
  }
  vec_push(self->arena, targets, choice_for(self, to));
}

static void add_region_flows(Choices *self, Op *op) {
  Channels channels = scf_channels(op);
  FOR_EACH_CHANNEL(channel, channels)
  for (uint32_t s = 0; s < channel->senders.len; s++)
    for (uint32_t r = 0; r < channel->receiver_count; r++)
      for (size_t i = 0; i < column_count(channel); i++) {
        Sender sender = channel->senders.data[s];
        add_flow(self, operand_use(sender.op, sender.first + i),
                 channel->receivers[r].values.data[i]);
      }
}

static void add_flows(Choices *self, Op *op, Map *seen) {
  if (op->kind == ARITH_SELECT) {
    add_flow(self, operand_use(op, 1), result(op, 0));
    add_flow(self, operand_use(op, 2), result(op, 0));
  }
  for (uint32_t s = 0; s < op->nsuccessors && is_branch(op); s++) {
    Range passed = successor_operand_range(op, s);
    for (uint32_t i = 0; i < passed.len; i++)
      add_flow(self, operand_use(op, passed.first + i), argument(successor(op, s), i));
  }
  if ((op->kind != SCF_YIELD && op->kind != SCF_CONDITION) || map_get(seen, parent_op(op))) return;
  map_put(seen, parent_op(op), op);
  add_region_flows(self, parent_op(op));
}

static void spread_buffer(Choices *self, Value *buffer) {
  ValueVec waiting = {0};
  vec_push(self->arena, &waiting, buffer);
  while (waiting.len) {
    const ChoiceVec *targets = map_get(&self->targets, vec_pop(&waiting));
    for (uint32_t i = 0; targets && i < targets->len; i++) {
      Choice *choice = targets->data[i];
      if (choice->buffers.len && vec_last(&choice->buffers) == buffer) continue;
      if (choice->buffers.len > MAX_CHOSEN_BUFFERS) continue;
      vec_push(self->arena, &choice->buffers, buffer);
      vec_push(self->arena, &waiting, choice->value);
    }
  }
}

static void spread_buffers(Choices *self) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < self->buffers.len; i++)
    if (!map_get(&self->by_value, self->buffers.data[i]))
      self->buffers.data[count++] = self->buffers.data[i];
  self->buffers.len = count;
  for (uint32_t i = 0; i < count; i++) spread_buffer(self, self->buffers.data[i]);
}

/* ---- Whether all that touches them can do without the memrefs ---- */

/* An access far from the choice must be able to name it. */
static bool can_name_anywhere(const Choices *self, const Value *buffer) {
  const Op *op = defining_op(buffer);
  if (!op) return defining_block(buffer) == op_body(self->function, 0);
  return !op->noperands &&
         (op->kind == MEMREF_ALLOC || op->kind == MEMREF_ALLOCA || op->kind == MEMREF_GET_GLOBAL);
}

static bool can_receive(Rewriter *rw, Choices *self, const Choice *choice) {
  if (!choice->buffers.len || !memref_is_strided(choice->value->type)) return false;
  ValueVec waiting = {0};
  vec_push(self->arena, &waiting, choice->value);
  while (waiting.len) {
    Value *memref = vec_pop(&waiting);
    FOR_EACH_USE (use, memref) {
      Op *user = use_user(use);
      self->needs_sizes |=
          user->kind == MEMREF_DIM || user->kind == MEMREF_EXTRACT_STRIDED_METADATA;
      if (is_flat_access(use) || user->kind == MEMREF_DIM || map_get(&self->is_candidate, use))
        continue;
      if (!user->nresults || !view_op_of(result(user, 0)) || use_index(use) ||
          !can_describe_view(rw, user))
        return false;
      vec_push(self->arena, &waiting, result(user, 0));
    }
  }
  return true;
}

/* OpenCL can choose between pointers, if a pointer is all that there is to the memrefs. */
static bool pointers_suffice(const Rewriter *rw, const Choices *self) {
  if (!has_capability(flattening_of(rw)->converter->target, SpvCapabilityKernel) ||
      self->sent_views.len || self->needs_sizes)
    return false;
  for (uint32_t i = 0; i < self->buffers.len; i++)
    if (!self->buffers.data[i]->is_argument || !has_static_layout(self->buffers.data[i]->type))
      return false;
  return true;
}

Choices *find_choices(Rewriter *rw, Op *function, OpVec ops) {
  Arena *arena = &flattening_of(rw)->arena;
  Choices *self = ARENA_NEW(arena, Choices, 1);
  Map seen = {arena};
  *self = (Choices){arena,           function,        .by_value = seen,  .is_candidate = seen,
                    .targets = seen, .sources = seen, .dominators = seen};
  for (uint32_t i = 0; i < ops.len; i++) add_flows(self, ops.data[i], &seen);
  spread_buffers(self);
  for (uint32_t i = 0; i < self->buffers.len; i++)
    if (!can_name_anywhere(self, self->buffers.data[i]) ||
        !can_describe_buffer(rw, self->buffers.data[i]))
      return NULL;
  for (uint32_t i = 0; i < self->sent_views.len; i++) {
    if (!can_describe_view(rw, self->sent_views.data[i])) return NULL;
    self->has_origins |= self->sent_views.data[i]->kind == MEMREF_VIEW;
  }
  for (uint32_t i = 0; i < self->list.len; i++)
    if (!can_receive(rw, self, self->list.data[i])) return NULL;
  return self->list.len && !pointers_suffice(rw, self) ? self : NULL;
}

/* ---- Carrying numbers ---- */

static const DomTree *dominators_of(Choices *self, Region *region) {
  DomTree *tree = map_get(&self->dominators, region);
  if (tree) return tree;
  map_put(&self->dominators, region, tree = ARENA_NEW(self->arena, DomTree, 1));
  *tree = dominator_tree(self->arena, region);
  return tree;
}

/* Whether `choice` can hold what `allocation` made in an earlier trip of a loop. */
static bool outlives_its_trip(Choices *self, const Op *allocation, const Value *choice) {
  if (!allocation || allocation->kind == MEMREF_GET_GLOBAL || !choice->is_argument) return false;
  Block *head = defining_block(choice), *block = op_block(allocation);
  while (block && block->region != head->region)
    block = block_owner(block) ? op_block(block_owner(block)) : NULL;
  if (!block || block == head) return block != NULL;
  return dominates(dominators_of(self, head->region), head, block);
}

static bool check_buffers(Choices *self, const Choice *choice) {
  if (choice->buffers.len > MAX_CHOSEN_BUFFERS)
    return error_at(choice->value->type->ctx, value_loc(choice->value),
                    "this memref may be any of more than {} buffers, the limit for one choice",
                    MAX_CHOSEN_BUFFERS);
  for (uint32_t i = 0; i < choice->buffers.len; i++) {
    Op *allocation = defining_op(choice->buffers.data[i]);
    if (outlives_its_trip(self, allocation, choice->value))
      return op_plain_error(allocation,
                            "this memory is passed to the next trip of a loop, but a kernel has "
                            "one variable for all trips; allocate two buffers before the loop, "
                            "and swap them");
  }
  return true;
}

typedef VEC(Mixed *) Fields;

/* The numbers of a descriptor that travel. They depend on its type alone. */
static Fields carried_fields(const Choices *self, Descriptor *descriptor) {
  const Type *type = descriptor->type;
  Arena *scratch = &type->ctx->scratch;
  Fields fields = {0};
  Ints strides;
  int64_t offset;
  memref_strides(type, &strides, &offset);
  vec_push(scratch, &fields, &descriptor->selector);
  if (self->has_origins) vec_push(scratch, &fields, &descriptor->origin);
  if (offset == DYNAMIC) vec_push(scratch, &fields, &descriptor->offset);
  for (size_t i = 0; i < strides.len; i++) {
    if (strides.data[i] == DYNAMIC) vec_push(scratch, &fields, &descriptor->strides[i]);
    if (self->needs_sizes && dim_of(type, i) == DYNAMIC)
      vec_push(scratch, &fields, &descriptor->sizes[i]);
  }
  return fields;
}

static const Type *carrier_type(Context *ctx, Fields fields) {
  return fields.len == 1 ? ctx->index : type_vector_of(fields.len, ctx->index);
}

static void receive(Rewriter *rw, const Choices *self, const Choice *choice) {
  Value *value = choice->value;
  Descriptor *descriptor = new_descriptor(flattening_of(rw), value);
  descriptor->buffers = choice->buffers;
  Fields fields = carried_fields(self, descriptor);
  value_set_type(value, carrier_type(rw->ctx, fields));
  flattening_of(rw)->made_wide_vectors |= fields.len > 4;
  rw->cursor = after_value(value);
  rw->loc = value_loc(value);
  for (uint32_t i = 0; i < fields.len; i++)
    *fields.data[i] = mixed_value(fields.len == 1 ? value : vector_extract(rw, value, INTS(i)));
  flatten_accesses(rw, value, descriptor);
}

bool receive_numbers(Rewriter *rw, Choices *self) {
  for (uint32_t i = 0; i < self->list.len; i++)
    if (!check_buffers(self, self->list.data[i])) return false;
  for (uint32_t i = self->buffers.len; i--;)
    if (defining_op(self->buffers.data[i]))
      move_op(rw, defining_op(self->buffers.data[i]), start_of(op_body(self->function, 0)));
  for (uint32_t i = 0; i < self->buffers.len; i++) memref_descriptor(rw, self->buffers.data[i]);
  for (uint32_t i = 0; i < self->list.len; i++) receive(rw, self, self->list.data[i]);
  return true;
}

void send_numbers(Rewriter *rw, const Choices *self) {
  for (uint32_t i = 0; i < self->candidates.len; i++) {
    Candidate candidate = self->candidates.data[i];
    if (map_get(&self->by_value, candidate.memref)) continue; /* it holds the numbers already */
    Descriptor descriptor = *memref_descriptor(rw, candidate.memref);
    Fields fields = carried_fields(self, &descriptor);
    rw->cursor = before_op(use_user(candidate.use));
    rw->loc = use_user(candidate.use)->loc;
    Value **numbers = new_values(rw, fields.len);
    for (uint32_t k = 0; k < fields.len; k++) numbers[k] = number_value(rw, *fields.data[k]);
    use_set(candidate.use,
            fields.len == 1 ? numbers[0]
                            : build_value(rw, VECTOR_FROM_ELEMENTS, carrier_type(rw->ctx, fields),
                                          (Values){numbers, fields.len}));
  }
}
