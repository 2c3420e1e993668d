/* Creating, linking and changing ops and blocks. */
#include "ir/edit_log.h"
#include "ir/limits.h"
#include "ir/op.h"
#include "ir/parallel.h"
#include "ir/prototype.h"
#include "ir/symbol.h"

_Thread_local EditLog *edit_log __attribute__((tls_model("initial-exec")));

static __attribute__((cold, noinline)) void log_edit(Op *op, Block *block, Touch how) {
  if (op || block) vec_push(NULL, edit_log, (Touched){op, block, how});
}
#define note_op(op, how) (UNLIKELY(edit_log != NULL) ? log_edit(op, NULL, how) : (void)0)
#define note_block(block)                                                                          \
  (UNLIKELY(edit_log != NULL) ? log_edit(NULL, block, TOUCH_CHANGED) : (void)0)

static void forget_prototype(Op *op) { op->prototype = (Link){0}; }

static void note_change(Op *op) {
  forget_prototype(op);
  note_op(op, TOUCH_CHANGED);
}

/* `list` is the one that `target` has, or NULL with it. */
static inline void refer(Reference *reference, void *target, Link *list) {
  set_link(&reference->to, target);
  if (!target) return;
  Reference *next = linked(list);
  set_link(&reference->next, next);
  set_link_surely(&reference->back, list);
  if (next) set_link_surely(&next->back, &reference->next);
  set_link_surely(list, reference);
}

static inline void link_use(Use *use, Value *value) {
  refer(&use->reference, value, value ? &value->uses : NULL);
}

static inline void withdraw(Reference *reference) {
  if (!linked(&reference->to)) return;
  Link *back = linked_surely(&reference->back);
  Reference *next = linked(&reference->next);
  set_link(back, next);
  if (next) set_link_surely(&next->back, back);
  set_link(&reference->to, NULL);
}

void use_set(Use *use, Value *value) {
  const Value *old = use_value(use);
  if (!old || !value || old->type != value->type) forget_prototype(use_user(use));
  withdraw(&use->reference);
  link_use(use, value);
  note_op(use_user(use), TOUCH_CHANGED);
}

void edge_set(Edge *edge, Block *target) {
  note_block(edge_target(edge));
  note_op(edge_user(edge), TOUCH_CHANGED);
  withdraw(&edge->reference);
  refer(&edge->reference, target, target ? &target->predecessors : NULL);
}

void value_set_type(Value *value, const Type *type) {
  if (value->type == type) return;
  *(const Type **)&value->type = type;
  if (value->is_argument)
    note_block(defining_block(value));
  else
    note_change(defining_op(value));
  FOR_EACH_USE (use, value) note_change(use_user(use));
}

void value_replace_uses(Value *from, Value *to) {
  while (from != to && first_use(from)) use_set(first_use(from), to);
}

void value_take_uses(Value *to, Value *from) {
  Use *oldest = first_use(from);
  while (oldest && next_use(oldest)) oldest = next_use(oldest);
  while (first_use(from)) {
    Use *newer = (Use *)((char *)linked(&oldest->reference.back) - offsetof(Reference, next));
    use_set(oldest, to);
    oldest = newer;
  }
}

static inline const OpSpec *spec_of_state(Context *ctx, const OpState *state) {
  return state->spec ? state->spec : spec_of(ctx, state->kind);
}

static void note_operand_types(const OpSpec *spec, const OpState *state, MemberTypes *known) {
  Ints segments = state->segments;
  if (!segments.len && spec->segments_prop >= 0 && (size_t)spec->segments_prop < state->props.len &&
      state->props.data[spec->segments_prop])
    segments = state->props.data[spec->segments_prop]->ints;
  size_t at = 0, spare = state->operands.len - MIN(state->operands.len, spec->operands.fixed);
  for (unsigned i = 0; i < spec->operands.len && at < state->operands.len; i++) {
    size_t len = spec->operands.data[i].arity == EXACTLY_ONE ? 1 : spare;
    if (i < segments.len) len = (size_t)segments.data[i];
    if (len) known->of[PART_OPERAND][i] = state->operands.data[at]->type;
    at += len;
  }
}

bool infer_result_types(Context *ctx, const OpState *state, Types *types) {
  const OpSpec *spec = spec_of_state(ctx, state);
  TypeVec inferred = {0};
  if (spec->info->infer) {
    if (!spec->info->infer(ctx, state, &inferred)) return false;
  } else {
    MemberTypes known = {0};
    note_operand_types(spec, state, &known);
    for (size_t i = 0; i < state->props.len; i++) {
      const Attr *attr = state->props.data[i];
      if (attr) known.of[PART_PROP][i] = attr_value_type(attr);
    }
    deduce_types(spec, &known);
    for (unsigned i = 0; i < spec->results.len; i++) {
      if (spec->results.data[i].arity != EXACTLY_ONE) continue;
      if (!known.of[PART_RESULT][i]) return false;
      vec_push(&ctx->scratch, &inferred, known.of[PART_RESULT][i]);
    }
  }
  *types = AS(Types, inferred);
  return true;
}

static inline void init_value(Value *value, const Type *type, uint32_t id, uint32_t index,
                              bool is_argument) {
  memset(value, 0, sizeof *value);
  *(const Type **)&value->type = type;
  value->id = id;
  value->index = index;
  value->is_argument = is_argument;
}

/* All but the properties and attributes. */
static inline __attribute__((always_inline)) Op *new_op(const OpSpec *spec, Loc loc,
                                                        Values operands, Types types,
                                                        Blocks successors, size_t nregions) {
  size_t props_end = sizeof(Op) + types.len * sizeof(Value) + spec->prop_count * sizeof(Attr *);
  size_t uses_start = props_end + successors.len * sizeof(Edge) + nregions * sizeof(Region);
  Op *op = arena_alloc(&spec->ctx->ir, uses_start + operands.len * sizeof(Use));
  prefetch_past(op);
  *op = (Op){.kind = spec->kind,
             .loc = loc,
             .noperands = (uint32_t)operands.len,
             .nresults = (uint32_t)types.len};
  set_link_surely(&op->spec, spec);
  uint32_t first_id = new_value_ids(spec->ctx, (uint32_t)types.len);
  for (uint32_t i = 0; i < types.len; i++)
    init_value(result(op, i), types.data[i], first_id + i, i, false);
  Use *uses = (Use *)((char *)op + uses_start);
  set_link_surely(&op->operands, uses);
  for (size_t i = 0; i < operands.len; i++) {
    set_link_surely(&uses[i].reference.user, op);
    link_use(&uses[i], operands.data[i]);
  }
  if (LIKELY(uses_start == props_end)) return op;
  if ((successors.len | nregions) > MAX_TARGETS) out_of_memory();
  op->nsuccessors = successors.len;
  op->nregions = nregions;
  for (size_t i = 0; i < successors.len; i++) {
    op_edges(op)[i] = (Edge){0};
    set_link(&op_edges(op)[i].reference.user, op);
    edge_set(&op_edges(op)[i], successors.data[i]);
  }
  for (size_t i = 0; i < nregions; i++) *op_region(op, i) = (Region){.owner = op};
  return op;
}

static const Attr **props_to_set(Op *op) { return (const Attr **)op_props(op); }

Op *op_create(Context *ctx, const OpState *state) {
  const OpSpec *spec = spec_of_state(ctx, state);
  Types types = state->types;
  /* The parser names the spec, and takes the text's word for the results. */
  if (!types.len && (spec->results.fixed || spec->info->infer) && !state->spec) {
    Types inferred = {0};
    if (spec->traits & SAME_TYPE && state->operands.len && spec->results.len == 1)
      inferred = (Types){&state->operands.data[0]->type, 1};
    else
      infer_result_types(ctx, state, &inferred);
    types = inferred;
  }
  uint32_t nregions = state->spec ? state->nregions : MAX(state->nregions, spec->regions.fixed);
  Op *op = new_op(spec, state->loc, state->operands, types, state->successors, nregions);
  set_link(&op->attrs, state->attrs);
  const Attr **props = props_to_set(op);
  for (size_t i = 0; i < spec->prop_count; i++) {
    const Attr *given = i < state->props.len ? state->props.data[i] : NULL;
    props[i] = given || !spec->props[i].stores_default ? given : spec->props[i].default_value;
  }
  if (spec->segments_prop >= 0 && state->segments.len)
    props[spec->segments_prop] = attr_int_array(ctx->i32, state->segments);
  return op;
}

Op *op_from_prototype(const Prototype *prototype, Loc loc, Value *const *operands,
                      Block *const *successors) {
  const void *const *types = prototype->parts + prototype->noperands;
  Op *op = new_op(prototype->spec, loc, (Values){operands, prototype->noperands},
                  (Types){(const Type *const *)types, prototype->nresults},
                  (Blocks){successors, prototype->nsuccessors}, prototype->nregions);
  set_link(&op->attrs, prototype->attrs);
  set_link_surely(&op->prototype, prototype);
  const Attr **props = props_to_set(op);
  for (size_t i = 0; i < prototype->spec->prop_count; i++)
    props[i] = types[prototype->nresults + i];
  return op;
}

enum { ORDER_GAP = 32 };

void order_ops(Block *block) {
  if (block->is_ordered) return;
  uint32_t order = 0;
  FOR_EACH_OP (op, block) op->order = order += ORDER_GAP;
  block->is_ordered = true;
}

bool is_before(Op *a, Op *b) {
  order_ops(op_block(a));
  return a->order < b->order;
}

static inline void give_order(Op *op, Block *block, const Op *prev, const Op *next) {
  uint32_t low = prev ? prev->order : 0, high = next ? next->order : low + 4 * ORDER_GAP;
  /* Patterns mostly build one op after another, so more room is left behind the new one. */
  op->order = low + (high - low + 2) / 4;
  if (op->order <= low || high < low) block->is_ordered = false;
}

static inline void set_neighbours(Block *block, Op *first, Op *second) {
  if (first)
    set_link(&first->next, second);
  else
    block->first = second;
  if (second)
    set_link(&second->prev, first);
  else
    block->last = first;
}

void op_insert(Op *op, Block *block, Op *before) {
  Op *prev = before ? prev_op(before) : block->last;
  set_link_surely(&op->block, block);
  set_neighbours(block, prev, op);
  set_neighbours(block, op, before);
  if (block->is_ordered) give_order(op, block, prev, before);
  if (UNLIKELY(linked(&block->symbols))) symbol_added(op);
  note_op(op, TOUCH_MOVED);
}

void op_unlink(Op *op) {
  if (!op_block(op)) return;
  set_neighbours(op_block(op), prev_op(op), next_op(op));
  op->prev = op->next = op->block = (Link){0};
  note_op(op, TOUCH_MOVED);
}

void op_drop_references(Op *op) {
  forget_prototype(op);
  for (uint32_t i = 0; i < op->noperands; i++) withdraw(&operand_use(op, i)->reference);
  for (uint32_t i = 0; i < op->nsuccessors; i++) edge_set(&op_edges(op)[i], NULL);
}

void op_erase(Op *op) {
  for (Op *inner = op; inner; inner = op->nregions ? next_in_preorder(inner, op) : NULL) {
    op_drop_references(inner);
    inner->state |= OP_ERASED;
  }
  op_unlink(op);
}

/* Keeps the use's place in its value's list, since the order of uses is observable. */
static void move_use(Use *use, const Use *from) {
  Reference *moved = &use->reference,
            *next = use_value(from) ? linked(&from->reference.next) : NULL;
  set_link(&moved->user, use_user(from));
  set_link(&moved->to, use_value(from));
  if (!use_value(from)) return;
  Link *back = linked_surely(&from->reference.back);
  set_link(&moved->back, back);
  set_link(&moved->next, next);
  set_link(back, moved);
  if (next) set_link(&next->back, &moved->next);
}

static void splice_uses(Op *op, Range range, Values values) {
  uint32_t tail = range.first + range.len, count = op->noperands - range.len + (uint32_t)values.len;
  for (uint32_t i = range.first; i < tail; i++) use_set(operand_use(op, i), NULL);
  Use *old = operand_use(op, 0);
  if (count > op->noperands) {
    set_link(&op->operands, ARENA_NEW(&op_context(op)->ir, Use, count));
    for (uint32_t i = 0; i < range.first; i++) move_use(operand_use(op, i), &old[i]);
  }
  for (uint32_t i = tail; count != op->noperands && i < op->noperands; i++)
    move_use(operand_use(op, i - range.len + values.len), &old[i]);
  for (size_t i = 0; i < values.len; i++) {
    set_link(&operand_use(op, range.first + i)->reference.user, op);
    link_use(operand_use(op, range.first + i), values.data[i]);
  }
  op->noperands = count;
  note_change(op);
}

void op_set_operands(Op *op, Values values) { splice_uses(op, (Range){0, op->noperands}, values); }

static void adjust_size(Op *op, int sizes_prop, size_t index, int64_t change) {
  if (sizes_prop < 0 || !change) return;
  Context *ctx = op_context(op);
  Ints old = prop(op, (size_t)sizes_prop)->ints;
  int64_t *sizes = arena_copy(&ctx->scratch, old.data, old.len * sizeof *sizes);
  sizes[index] += change;
  op_set_prop(op, (size_t)sizes_prop, attr_int_array(ctx->i32, (Ints){sizes, old.len}));
}

void op_splice_operands(Op *op, unsigned group, Range range, Values values) {
  splice_uses(op, range, values);
  adjust_size(op, op_spec(op)->segments_prop, group, (int64_t)values.len - range.len);
}

void op_set_successor_operands(Op *op, unsigned index, Values values) {
  Groups successors = op_spec(op)->successors;
  unsigned group = MIN(index, successors.len - 1u);
  unsigned operands = (unsigned)successors.data[group].link;
  Range range = successor_operand_range(op, index);
  op_splice_operands(op, operands, range, values);
  adjust_size(op, op_spec(op)->operands.data[operands].link, index - group,
              (int64_t)values.len - range.len);
}

void op_set_prop(Op *op, size_t index, const Attr *value) {
  props_to_set(op)[index] = value;
  note_change(op);
  if ((int)index == op_spec(op)->symbol_prop && op_block(op) && linked(&op_block(op)->symbols))
    symbol_added(op);
}

void op_set_attrs(Op *op, const Attr *dictionary) {
  set_link(&op->attrs, dictionary);
  note_change(op);
}

void op_set_attr(Op *op, Str name, const Attr *value) {
  int index = find_prop(op_spec(op), name);
  if (index >= 0)
    op_set_prop(op, (size_t)index, value);
  else
    op_set_attrs(op, dict_with(op_context(op), op_attrs(op), name, value));
}

Block *block_create(Context *ctx) {
  Block *block = ARENA_NEW(&ctx->ir, Block, 1);
  prefetch_past(block);
  block->id = new_block_id(ctx);
  block->is_ordered = true;
  return block;
}

static void set_block_neighbours(Region *region, Block *first, Block *second) {
  if (first)
    set_link(&first->next, second);
  else
    region->first = second;
  if (second)
    set_link(&second->prev, first);
  else
    region->last = first;
}

void block_insert(Block *block, Region *region, Block *before) {
  block->region = region;
  set_block_neighbours(region, before ? prev_block(before) : region->last, block);
  set_block_neighbours(region, block, before);
  note_op(region->owner, TOUCH_NEW_BLOCKS);
}

void block_unlink(Block *block) {
  Region *region = block->region;
  if (!region) return;
  set_block_neighbours(region, prev_block(block), next_block(block));
  block->region = NULL;
  block->prev = block->next = (Link){0};
  if (UNLIKELY(edit_log && region->owner)) log_edit(region->owner, block, TOUCH_LOST_BLOCK);
}

Value *argument_create(Block *block, const Type *type, Loc loc, uint32_t index) {
  Argument *created = arena_alloc(&type->ctx->ir, sizeof *created);
  init_value(&created->value, type, new_value_ids(type->ctx, 1), index, true);
  set_link(&created->block, block);
  created->loc = loc;
  note_block(block);
  return &created->value;
}

Value *block_add_argument(Block *block, const Type *type, Loc loc) {
  Value *value = argument_create(block, type, loc, block->arguments.len);
  /* Most blocks never get a second. */
  if (!block->arguments.cap)
    block->arguments = (ValueVec){ARENA_NEW(&type->ctx->ir, Value *, 1), .cap = 1};
  vec_push(&type->ctx->ir, &block->arguments, value);
  return value;
}

void block_remove_argument(Block *block, size_t index) {
  note_block(block);
  block->arguments.len--;
  for (size_t i = index; i < block->arguments.len; i++) {
    block->arguments.data[i] = block->arguments.data[i + 1];
    block->arguments.data[i]->index = (uint32_t)i;
  }
}

void region_take(Region *to, Region *from) {
  for (Block *block; (block = from->first);) {
    block_unlink(block);
    block_insert(block, to, NULL);
  }
}

void op_discard(Op *op) {
  op_erase(op);
  if (edit_log || op->nregions) return;
  Context *ctx = op_context(op);
  Use *uses = (Use *)op_region(op, 0);
  if (op->nresults && !is_parallel(ctx) && result(op, 0)->id + op->nresults == ctx->value_count)
    ctx->value_count -= op->nresults;
  if (uses == operand_use(op, 0)) arena_give_back(&ctx->ir, op, uses + op->noperands);
}
