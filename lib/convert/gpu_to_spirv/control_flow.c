/* Structures a function whose blocks branch freely.
 *
 * A variable holds the number of the block that is to run next. The blocks are laid out in one
 * sequence, each under a test of that variable, and each loop's blocks lie together in a
 * spirv.mlir.loop that repeats while the variable names the loop's header. So invocations that
 * parted meet again where the branches did, which barriers rely on. Values that cross blocks pass
 * through variables. */
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/spirv/formula.h"
#include "dialect/scf/scf.h"
#include "ir/dominance.h"
#include "ir/limits.h"

typedef struct Node Node;
struct Node {
  Block *block;
  int64_t number; /* in reverse post-order */
  Node *loop;     /* the header of the innermost loop around it, but for itself */
  bool is_header;
  VEC(Node *) members; /* of a header or the entry: the blocks and headers directly inside */
};

typedef struct Structurer {
  Rewriter rw;
  Op *function;
  Op *owner; /* of the blocks: the function, or a selection in it */
  Map nodes;
  Value *chosen_block; /* a variable, like `returned` */
  Value *returned;
} Structurer;

static Node *node_of(const Structurer *self, const Block *block) {
  return map_get(&self->nodes, block);
}

static Node *outermost_known(Node *node) {
  while (node->loop) node = node->loop;
  return node;
}

/* Headers are taken innermost first. False if a cycle can be entered in two places. */
static bool find_loop(Structurer *self, Node *header, const DomTree *tree) {
  Arena *arena = &self->rw.ctx->scratch;
  VEC(Node *) waiting = {0};
  FOR_EACH_PREDECESSOR (edge, header->block) {
    Node *from = node_of(self, op_block(edge_user(edge)));
    if (from->number < header->number) continue;
    if (!dominates(tree, header->block, from->block)) return false;
    header->is_header = true;
    vec_push(arena, &waiting, from);
  }
  while (waiting.len) {
    Node *node = outermost_known(vec_pop(&waiting));
    if (node == header) continue;
    node->loop = header;
    FOR_EACH_PREDECESSOR (edge, node->block)
      vec_push(arena, &waiting, node_of(self, op_block(edge_user(edge))));
  }
  return true;
}

static Value *new_variable(Structurer *self, const Type *type) {
  Rewriter rw = {self->rw.ctx, start_of(op_body(self->function, 0)), self->function->loc};
  return spirv_variable(&rw, type);
}

static Op *outermost_around(const Structurer *self, Op *op) {
  while (parent_op(op) != self->owner) op = parent_op(op);
  return op;
}

/* An address or a variable is as good anywhere, so it moves to the entry block instead. */
static void carry_across_blocks(Structurer *self, Value *value) {
  Op *definer = defining_op(value);
  if (op_is(definer, SPIRV_ADDRESS_OF) || (op_is(definer, SPIRV_VARIABLE) && !definer->noperands) ||
      has_trait(definer, CONSTANT)) {
    move_op(&self->rw, definer, start_of(op_body(self->function, 0)));
    return;
  }
  Value *variable = NULL;
  for (Use *use = first_use(value), *next; use; use = next) {
    next = next_use(use);
    /* The load stands outside any loop, whose entry block may hold only its branch. */
    Op *user = outermost_around(self, use_user(use));
    if (op_block(user) == defining_block(value)) continue;
    if (!variable) variable = new_variable(self, value->type);
    self->rw.cursor = before_op(user);
    use_set(use, spirv_load(&self->rw, variable));
  }
  self->rw.cursor = after_value(value);
  if (variable) spirv_store(&self->rw, variable, value);
}

/* A branch writes the variables of all its targets, whichever it takes: a target that does not run
 * next is entered only through another branch, which writes them again. */
static void pass_arguments_in_variables(Structurer *self, Block *block) {
  Rewriter *rw = &self->rw;
  for (uint32_t i = block->arguments.len; i--;) {
    Value *variable = new_variable(self, argument(block, i)->type);
    FOR_EACH_PREDECESSOR (edge, block) {
      Op *branch = edge_user(edge);
      Value *passed = operand(branch, successor_operand_range(branch, edge_index(edge)).first + i);
      rw->cursor = before_op(branch);
      if (branch->nsuccessors == 2 && successor(branch, 0) == successor(branch, 1)) {
        Value *if_true = operand(branch, successor_operand_range(branch, 0).first + i);
        Value *condition =
            spirv_spread(rw, with_element(if_true->type, rw->ctx->i1), operand(branch, 0));
        passed = spirv_select(rw, condition, if_true,
                              operand(branch, successor_operand_range(branch, 1).first + i));
      }
      spirv_store(rw, variable, passed);
    }
    rw->cursor = start_of(block);
    value_replace_uses(argument(block, i), spirv_load(rw, variable));
  }
}

enum { NO_BLOCK = -1 };

static void replace_terminator(Structurer *self, Op *terminator) {
  Rewriter *rw = &self->rw;
  rw->cursor = before_op(terminator);
  Value *next = spirv_i32(
      rw, terminator->nsuccessors ? node_of(self, successor(terminator, 0))->number : NO_BLOCK);
  if (terminator->kind == SPIRV_BRANCH_CONDITIONAL)
    next = spirv_select(rw, operand(terminator, 0), next,
                        spirv_i32(rw, node_of(self, successor(terminator, 1))->number));
  if (terminator->kind == SPIRV_RETURN_VALUE)
    spirv_store(rw, self->returned, operand(terminator, 0));
  spirv_store(rw, self->chosen_block, next);
  op_erase(terminator);
}

static Value *is_next(Structurer *self, const Node *node) {
  return with_int(&self->rw, SPIRV_IEQUAL, spirv_load(&self->rw, self->chosen_block), node->number);
}

static void place_block(Structurer *self, Node *node) {
  Rewriter *rw = &self->rw;
  Value *runs = is_next(self, node);
  Op *selection = spirv_selection(rw, (Types){0});
  Block *merge = spirv_add_merge_block(rw, selection);
  create_block(rw, op_region(selection, 0), merge, (Types){0});
  spirv_branch_conditional(rw, runs, node->block, (Values){0}, merge, (Values){0});
  node->block->arguments.len = 0;
  move_block(rw, node->block, op_region(selection, 0), merge);
  rw->cursor = end_of(node->block);
  spirv_branch(rw, merge, (Values){0});
  rw->cursor = after_op(selection);
}

static void place_loop(Structurer *self, Node *header);

static void place_members(Structurer *self, const Node *owner) {
  for (uint32_t i = 0; i < owner->members.len; i++)
    (owner->members.data[i]->is_header ? place_loop : place_block)(self, owner->members.data[i]);
}

static void place_loop(Structurer *self, Node *header) {
  Rewriter *rw = &self->rw;
  Op *loop = spirv_loop(rw, (Types){0});
  Block *merge = spirv_add_merge_block(rw, loop), *blocks[4];
  enum { ENTRY, TEST, BODY, CONTINUE };
  for (size_t i = 0; i < COUNT_OF(blocks); i++)
    blocks[i] = create_block(rw, op_region(loop, 0), merge, (Types){0});
  spirv_branch(rw, blocks[TEST], (Values){0});
  rw->cursor = end_of(blocks[ENTRY]);
  spirv_branch(rw, blocks[TEST], (Values){0});
  rw->cursor = end_of(blocks[TEST]);
  spirv_branch_conditional(rw, is_next(self, header), blocks[BODY], (Values){0}, merge,
                           (Values){0});
  rw->cursor = end_of(blocks[BODY]);
  place_block(self, header);
  place_members(self, header);
  spirv_branch(rw, blocks[CONTINUE], (Values){0});
  rw->cursor = after_op(loop);
}

static bool needs_structure(const Region *region) {
  FOR_EACH_BLOCK (block, region)
    if (block->last->kind == SPIRV_BRANCH_CONDITIONAL ||
        (first_predecessor(block) && next_edge(first_predecessor(block))))
      return true;
  return false;
}

static bool find_loops(Structurer *self, Node *nodes, size_t count) {
  Arena *arena = &self->rw.ctx->scratch;
  DomTree tree = dominator_tree(arena, op_region(self->owner, 0));
  for (size_t i = count; i--;)
    if (!find_loop(self, &nodes[i], &tree))
      return op_plain_error(nodes[i].block->first,
                            "this loop can be entered in two places, which a shader's cannot");
  for (size_t i = 1; i < count; i++) {
    unsigned depth = 0;
    for (const Node *loop = nodes[i].loop; loop; loop = loop->loop) depth++;
    if (depth > MAX_REGION_DEPTH / 2)
      return op_plain_error(nodes[i].block->first, "loops nest more than {} deep",
                            MAX_REGION_DEPTH / 2);
    vec_push(arena, &(nodes[i].loop ? nodes[i].loop : nodes)->members, &nodes[i]);
  }
  return true;
}

/* Leaves all code in the first block, without a terminator, and the cursor at its end. */
static bool structure_blocks(Structurer *self) {
  Context *ctx = self->rw.ctx;
  Region *region = op_region(self->owner, 0);
  Blocks blocks = reverse_postorder(&ctx->scratch, region);
  Node *nodes = ARENA_NEW(&ctx->scratch, Node, blocks.len);
  for (size_t i = 0; i < blocks.len; i++) {
    Op *terminator = blocks.data[i]->last;
    if (terminator->kind == SPIRV_SWITCH || terminator->kind == SPIRV_KILL)
      return op_error(terminator,
                      "must stand inside a spirv.mlir.selection in a function with free branches");
    nodes[i] = (Node){blocks.data[i], (int64_t)i};
    map_put(&self->nodes, blocks.data[i], &nodes[i]);
  }
  if (!find_loops(self, nodes, blocks.len)) return false;

  Types results = function_results(function_type(self->function));
  self->chosen_block = new_variable(self, ctx->i32);
  if (results.len && self->owner == self->function)
    self->returned = new_variable(self, results.data[0]);
  for (size_t i = 1; i < blocks.len; i++) pass_arguments_in_variables(self, blocks.data[i]);
  for (size_t i = 0; i < blocks.len; i++) replace_terminator(self, blocks.data[i]->last);
  for (size_t i = 1; i < blocks.len; i++)
    FOR_EACH_OP_SAFE (op, blocks.data[i])
      for (uint32_t k = 0; k < op->nresults; k++) carry_across_blocks(self, result(op, k));
  self->rw.cursor = end_of(region->first);
  place_members(self, nodes);
  return true;
}

static Structurer structurer_for(Op *function, Op *owner) {
  Context *ctx = op_context(function);
  return (Structurer){{ctx, .loc = owner->loc}, function, owner, {&ctx->scratch}};
}

bool structure_control_flow(Op *function) {
  if (!needs_structure(op_region(function, 0))) return true;
  Structurer self = structurer_for(function, function);
  if (!structure_blocks(&self)) return false;
  if (self.returned)
    build_op(&self.rw, SPIRV_RETURN_VALUE, .operands = VALUES(spirv_load(&self.rw, self.returned)));
  else
    build_op(&self.rw, SPIRV_RETURN);
  return true;
}

static bool is_executed_region(const Op *op) {
  if (op->kind != SPIRV_SELECTION || op->nresults || !op_body(op, 0) ||
      op_body(op, 0)->last->kind != SPIRV_BRANCH)
    return false;
  FOR_EACH_BLOCK (block, op_region(op, 0))
    if (!block->last->nsuccessors && next_block(block)) return false;
  return true;
}

bool structure_executed_regions(Op *function) {
  if (!may_hold_kind(op_context(function), SCF_EXECUTE_REGION)) return true;
  for (Op *op = first_in_postorder(function), *next; op; op = next) {
    next = next_in_postorder(op, function);
    if (!is_executed_region(op)) continue;
    Structurer self = structurer_for(function, op);
    if (!structure_blocks(&self)) return false;
    inline_block(&self.rw, op_body(op, 0), before_op(op), (Values){0});
    op_erase(op);
  }
  return true;
}
