/* Closing a construct. A region can only be left through its merge block, so a break or continue
 * from a nested one goes there with a flag, which is tested after the construct. Values that are
 * used outside become results. */
#include "binary/constructs.h"
#include "ir/dominance.h"

typedef VEC(Edge *) EdgeVec;

Block *new_block(Function *f, Construct *owner) {
  Block *block = block_create(f->r->ctx);
  if (!f->blocks.len) f->first_block = block->id;
  while (f->first_block + f->blocks.len <= block->id)
    vec_push(f->arena, &f->blocks, (BlockInfo){owner});
  return block;
}

/* One that passes no values and has no weights is like the latest such. */
void append_terminator(Reader *r, Block *block, const OpState *state) {
  bool is_conditional = state->kind == SPIRV_BRANCH_CONDITIONAL;
  bool is_plain = state->kind != SPIRV_SWITCH && state->operands.len == is_conditional &&
                  (!is_conditional || (!state->props.data[BRANCH_WEIGHTS] &&
                                       state->operands.data[0]->type == r->ctx->i1));
  const Prototype **latest = latest_of_kind(r, state->kind);
  Op *op = is_plain && *latest ? op_from_prototype(*latest, state->loc, state->operands.data,
                                                   state->successors.data)
                               : op_create(r->ctx, state);
  op_insert(op, block, NULL);
  if (is_plain && !*latest) *latest = prototype_of(op);
}

void append_branch(Function *f, Block *from, Block *to, Values values, Loc loc) {
  append_terminator(
      f->r, from,
      &(OpState){SPIRV_BRANCH, .loc = loc, .operands = values, .successors = BLOCKS(to)});
}

void add_arguments_like(Block *block, const Block *model) {
  for (uint32_t i = 0; i < model->arguments.len; i++)
    block_add_argument(block, argument(model, i)->type, LOC_UNKNOWN);
}

static Arena *scratch(const Function *f) { return &f->r->ctx->scratch; }

/* spirv.Undef if `value` is NULL. */
static Value *constant_before(Op *user, const Type *type, const Attr *value) {
  Op *op = op_create(type->ctx, &(OpState){value ? SPIRV_CONSTANT : SPIRV_UNDEF, .loc = user->loc,
                                           .types = TYPES(type), .props = {&value, value != NULL}});
  op_insert(op, op_block(user), user);
  return result(op, 0);
}

static Values passed_along(const Edge *edge) {
  return operands_in(edge_user(edge), successor_operand_range(edge_user(edge), edge_index(edge)));
}

static void push_all(Function *f, ValueVec *list, Values values) {
  for (size_t i = 0; i < values.len; i++) vec_push(scratch(f), list, values.data[i]);
}

static void move_ops(Op *first, Block *to) {
  for (Op *op = first, *next; op; op = next) {
    next = next_op(op);
    op_unlink(op);
    op_insert(op, to, NULL);
  }
}

static bool is_outside(const Function *f, const Construct *construct, const Use *use) {
  /* The blocks of spirv.SpecConstantOperation have no entry, and use only what is next to them. */
  const Block *block = op_block(use_user(use));
  return !op_is(block_owner(block), SPIRV_SPEC_CONSTANT_OPERATION) &&
         !holds_construct(construct, block_info(f, block)->owner);
}

/* ---- Pointers and images, which a phi may not carry ---- */

static bool only_computes_address(const Op *op) {
  switch (opaque_opcode(op)) {
  case SpvOpAccessChain:
  case SpvOpInBoundsAccessChain:
  case SpvOpPtrAccessChain:
  case SpvOpInBoundsPtrAccessChain:
  case SpvOpUntypedAccessChainKHR:
  case SpvOpUntypedInBoundsAccessChainKHR:
  case SpvOpUntypedPtrAccessChainKHR:
  case SpvOpUntypedInBoundsPtrAccessChainKHR:
  case SpvOpRawAccessChainNV:
  case SpvOpBufferPointerEXT:
  case SpvOpImageTexelPointer:
  case SpvOpUntypedImageTexelPointerEXT: return true;
  default: return false;
  }
}

static bool is_handle(const Type *type) {
  return is_image(type) || is_sampled_image(type) || is_sampler(type) ||
         (is_opaque(type) && opaque_type_opcode(type) == SpvOpTypeAccelerationStructureKHR);
}

static bool is_recomputable(const Op *op) {
  if (!op || op->nresults != 1 || op->kind == SPIRV_VARIABLE || op->kind == SPIRV_FUNCTION_CALL)
    return false;
  /* An access chain's index into a struct must stay a constant. */
  if (op->kind == SPIRV_CONSTANT) return true;
  const Type *type = result_type(op, 0);
  if (is_opaque_op(op))
    return only_computes_address(op) || is_non_semantic(op) ||
           (opaque_opcode(op) == SpvOpLoad && is_handle(type));
  if (is_pointer(type)) return !is_physical_pointer(type) && op->kind != SPIRV_LOAD;
  return is_handle(type);
}

static void recompute_at(Function *f, Use *use, unsigned depth) {
  enum { MAX_DEPTH = 8 };
  Op *source = defining_op(use_value(use));
  if (!is_recomputable(source) || depth > MAX_DEPTH ||
      !is_outside(f, block_info(f, op_block(source))->owner, use))
    return;
  OpState state = op_state(source);
  Op *copy = op_create(f->r->ctx, &state);
  op_insert(copy, op_block(use_user(use)), use_user(use));
  use_set(use, result(copy, 0));
  if (is_opaque_op(source) && !op_is_used(source)) op_erase(source);
  for (uint32_t i = 0; i < copy->noperands; i++) recompute_at(f, operand_use(copy, i), depth + 1);
}

static void recompute_pointers(Function *f, Construct *construct) {
  FOR_EACH_BLOCK (block, &construct->region)
    FOR_EACH_OP (op, block)
      for (uint32_t i = 0; i < op->noperands; i++) recompute_at(f, operand_use(op, i), 0);
}

/* ---- Loops ---- */

static bool has_one_predecessor(const Block *block) {
  return first_predecessor(block) && !next_edge(first_predecessor(block));
}

/* The dialect's continue block is the one with the back edge. Where conditional branches lead to
 * the binary's continue target, that must stay one, so the blocks in between join it. */
static void join_continue_blocks(Construct *loop, Block *header) {
  Block *first = loop->continue_target ? loop->continue_target->entry : header;
  if (first == header || first == loop->merge || first->region != &loop->region) return;
  const Op *only_branch = has_one_predecessor(first) ? edge_user(first_predecessor(first)) : NULL;
  if (only_branch && (only_branch->kind == SPIRV_BRANCH || op_block(only_branch) == header)) return;
  while (first->last->kind == SPIRV_BRANCH) {
    Op *branch = first->last;
    Block *next = successor(branch, 0);
    if (next == header || next == first || next == loop->merge || !has_one_predecessor(next))
      return;
    for (uint32_t i = 0; i < branch->noperands; i++)
      value_replace_uses(argument(next, i), operand(branch, i));
    op_erase(branch);
    move_ops(next->first, first);
    block_unlink(next);
  }
}

/* The one block, other than the header, that branches back. */
static Block *find_latch(Function *f, Construct *loop) {
  Block *header = successor(loop->entry->last, 0);
  join_continue_blocks(loop, header);
  EdgeVec back_edges = {0};
  FOR_EACH_PREDECESSOR (edge, header)
    if (op_block(edge_user(edge)) != loop->entry) vec_push(scratch(f), &back_edges, edge);
  if (back_edges.len == 1 && op_block(edge_user(back_edges.data[0])) != header)
    return op_block(edge_user(back_edges.data[0]));
  Block *latch = new_block(f, loop);
  block_insert(latch, &loop->region, NULL);
  add_arguments_like(latch, header);
  for (uint32_t i = 0; i < back_edges.len; i++) edge_set(back_edges.data[i], latch);
  append_branch(f, latch, header, arguments_of(latch), loop->loc);
  return latch;
}

/* ---- Exits ---- */

/* A block outside that is branched to, and the merge block's arguments that stand for it. */
typedef struct Exit {
  Block *target;
  uint32_t first; /* the target's arguments, then the flag */
  bool has_flag;
} Exit;

enum { MAX_EXITS = 8 };
typedef struct Exits {
  Exit data[MAX_EXITS];
  uint32_t len;
} Exits;

static const Exit *find_exit(const Exits *exits, const Block *target) {
  for (uint32_t i = 0; i < exits->len; i++)
    if (exits->data[i].target == target) return &exits->data[i];
  return NULL;
}

/* All edges that leave the construct, those to its merge block included. */
static EdgeVec collect_exits(Function *f, Construct *construct, Exits *exits) {
  EdgeVec edges = {0};
  FOR_EACH_BLOCK (block, &construct->region) {
    for (uint32_t i = 0; block->last && i < block->last->nsuccessors; i++) {
      Edge *edge = &op_edges(block->last)[i];
      bool is_exit = edge_target(edge)->region != &construct->region;
      if (is_exit || edge_target(edge) == construct->merge) vec_push(scratch(f), &edges, edge);
      if (!is_exit || find_exit(exits, edge_target(edge))) continue;
      if (exits->len == MAX_EXITS)
        read_error(f->r, "the construct is left in more ways than structured control flow has");
      exits->data[exits->len++] = (Exit){edge_target(edge)};
    }
  }
  return edges;
}

static void reroute_edge(Function *f, Edge *edge, Block *merge, const Exits *exits) {
  Context *ctx = f->r->ctx;
  const Exit *taken = find_exit(exits, edge_target(edge));
  Values passed = passed_along(edge);
  Value **values = ARENA_NEW(scratch(f), Value *, merge->arguments.len);
  for (size_t i = 0; i < passed.len; i++) values[(taken ? taken->first : 0) + i] = passed.data[i];
  for (const Exit *exit = exits->data; exit < exits->data + exits->len; exit++)
    if (exit->has_flag)
      values[exit->first + exit->target->arguments.len] =
          constant_before(edge_user(edge), ctx->i1, attr_bool(ctx, exit == taken));
  for (uint32_t i = 0; i < merge->arguments.len; i++)
    if (!values[i]) values[i] = constant_before(edge_user(edge), argument(merge, i)->type, NULL);
  edge_set(edge, merge);
  op_set_successor_operands(edge_user(edge), edge_index(edge),
                            (Values){values, merge->arguments.len});
}

/* The site begins with a test of each flag; its own code moves to a block after those. */
static void dispatch_exits(Function *f, Construct *construct, const Exits *exits) {
  Block *block = construct->site;
  for (const Exit *exit = exits->data; exit < exits->data + exits->len; exit++) {
    Block *rest = new_block(f, construct->parent);
    block_insert(rest, block->region, next_block(block));
    move_ops(block->first, rest);
    Values passed = {exit->target->arguments.len ? construct->merge->arguments.data + exit->first
                                                 : NULL,
                     exit->target->arguments.len};
    if (exit->has_flag) {
      ValueVec operands = {0};
      vec_push(scratch(f), &operands, argument(construct->merge, exit->first + passed.len));
      push_all(f, &operands, passed);
      OpState test = {SPIRV_BRANCH_CONDITIONAL, .loc = construct->loc,
                      .operands = AS(Values, operands), .segments = INTS(1, (int64_t)passed.len, 0),
                      .successors = BLOCKS(exit->target, rest)};
      op_insert(op_create(f->r->ctx, &test), block, NULL);
    } else {
      append_branch(f, block, exit->target, passed, construct->loc);
    }
    block = rest;
  }
}

static bool reroute_exits(Function *f, Construct *construct) {
  Exits exits = {0};
  EdgeVec edges = collect_exits(f, construct, &exits);
  if (!exits.len) return false;
  Block *merge = construct->merge;
  for (uint32_t i = 0; i < exits.len; i++) {
    Exit *exit = &exits.data[i];
    exit->first = merge->arguments.len;
    exit->has_flag = first_predecessor(merge) || i + 1 < exits.len;
    add_arguments_like(merge, exit->target);
    if (exit->has_flag) block_add_argument(merge, f->r->ctx->i1, LOC_UNKNOWN);
  }
  for (uint32_t i = 0; i < edges.len; i++) reroute_edge(f, edges.data[i], merge, &exits);
  dispatch_exits(f, construct, &exits);
  return true;
}

/* ---- Results ---- */

static bool escapes(const Function *f, const Construct *construct, const Value *value) {
  FOR_EACH_USE (use, value)
    if (is_outside(f, construct, use)) return true;
  return false;
}

static ValueVec escaping_values(Function *f, Construct *construct) {
  ValueVec values = {0};
  push_all(f, &values, arguments_of(construct->merge));
  for (Block *block = construct->region.first; block != construct->merge;
       block = next_block(block)) {
    FOR_EACH_OP (op, block)
      for (uint32_t i = 0; i < op->nresults; i++)
        if (escapes(f, construct, result(op, i))) vec_push(scratch(f), &values, result(op, i));
    for (uint32_t i = 0; i < block->arguments.len; i++)
      if (escapes(f, construct, argument(block, i)))
        vec_push(scratch(f), &values, argument(block, i));
  }
  return values;
}

/* A rerouted exit may bypass a definition. The value is not used on that path, so anything will do.
 */
static Values values_at_merge(Function *f, Construct *construct, Values values) {
  Block *merge = construct->merge;
  DomTree tree = dominator_tree(scratch(f), &construct->region);
  ValueVec merged = {0}, bypassed = {0};
  for (size_t i = 0; i < values.len; i++) {
    Value *value = values.data[i];
    bool is_available = dominates(&tree, defining_block(value), merge);
    vec_push(scratch(f), &merged,
             is_available ? value : block_add_argument(merge, value->type, LOC_UNKNOWN));
    if (!is_available) vec_push(scratch(f), &bypassed, value);
  }
  for (Edge *edge = first_predecessor(merge); edge && bypassed.len; edge = next_edge(edge)) {
    ValueVec passed = {0};
    push_all(f, &passed, passed_along(edge));
    for (uint32_t i = 0; i < bypassed.len; i++) {
      Value *value = bypassed.data[i];
      bool is_defined = dominates(&tree, defining_block(value), op_block(edge_user(edge)));
      vec_push(scratch(f), &passed,
               is_defined ? value : constant_before(edge_user(edge), value->type, NULL));
    }
    op_set_successor_operands(edge_user(edge), edge_index(edge), AS(Values, passed));
  }
  return AS(Values, merged);
}

static void build_construct(Function *f, Construct *construct, bool has_exits) {
  Context *ctx = f->r->ctx;
  ValueVec escaping = escaping_values(f, construct);
  Values merged =
      has_exits ? values_at_merge(f, construct, AS(Values, escaping)) : AS(Values, escaping);
  append_terminator(f->r, construct->merge,
                    &(OpState){SPIRV_MERGE, .loc = construct->loc, .operands = merged});
  Op *op =
      op_create(ctx, &(OpState){construct->is_loop ? SPIRV_LOOP : SPIRV_SELECTION,
                                .loc = construct->loc, .types = types_of(merged),
                                .props = ATTRS(construct->control), .attrs = construct->attrs});
  region_take(op_region(op, 0), &construct->region);
  op_insert(op, construct->site, construct->site->first);
  for (uint32_t i = 0; i < escaping.len; i++) {
    for (Use *use = first_use(escaping.data[i]), *next; use; use = next) {
      next = next_use(use);
      if (is_outside(f, construct, use)) use_set(use, result(op, i));
    }
  }
}

/* A selection's header that has nothing but its terminator needs no block outside. */
static void drop_empty_header(Function *f, Construct *selection) {
  Block *block = selection->before;
  selection->is_split =
      block->first != block->last || block->arguments.len || selection->header->merges;
  if (selection->is_split || selection->header == f->nodes.data[0]) return;
  while (first_predecessor(block)) edge_set(first_predecessor(block), selection->site);
  op_erase(block->last);
  block_unlink(block);
  selection->header->entry = selection->site;
}

void close_constructs(Function *f) {
  Arena *arena = scratch(f);
  for (uint32_t i = 0; i < f->constructs.len; i++) {
    if (f->constructs.data[i]->before) drop_empty_header(f, f->constructs.data[i]);
    if (f->has_exits) recompute_pointers(f, f->constructs.data[i]);
  }
  for (uint32_t i = f->constructs.len; i-- > 1;) {
    Construct *construct = f->constructs.data[i];
    ArenaMark mark = arena_mark(arena);
    seek(f->r, construct->header->merge);
    bool has_exits = f->has_exits && reroute_exits(f, construct);
    order_blocks(f, construct, construct->is_loop ? find_latch(f, construct) : NULL);
    build_construct(f, construct, has_exits);
    arena_release(arena, mark);
  }
}
