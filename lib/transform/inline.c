/* Inlines func and spirv functions, callees first, and removes the private ones left unused. */
#include "dialect/cf/cf.h"
#include "dialect/func/func.h"
#include "dialect/spirv/spirv.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"
#include "rewrite/pass.h"
#include "transform/allocas.h"

/* Functions that each call the next twice would otherwise grow without bound. */
enum { MAX_FUNCTION_OPS = 1 << 18 };

typedef struct Function Function;
struct Function {
  Op *op;
  size_t size, uses;
  VEC(Function *) referents; /* one entry for each reference that it makes */
  uint32_t visited_referents;
  uint32_t depth; /* of the calls that were inlined into it */
  bool is_visited, can_be_inlined;
  bool defers;    /* it left a call for its own caller to inline; see should_defer */
  bool is_closed; /* but for that, it calls nothing */
  Allocas allocas;
};

typedef struct Inliner {
  PassRun *run;
  Arena arena;
  Map functions; /* by op */
  VEC(Function *) list;
  bool may_defer;
  Function *user; /* whose references are being counted; NULL outside functions */
} Inliner;

static Function *callee_of(Inliner *inliner, Op *op) {
  if (op->kind != FUNC_CALL && op->kind != SPIRV_FUNCTION_CALL) return NULL;
  Op *callee = lookup_symbol(op, prop(op, CALLEE));
  return callee ? map_get(&inliner->functions, callee) : NULL;
}

static void count_reference(Op *user, const Attr *ref, void *data) {
  Inliner *inliner = data;
  Op *target = lookup_symbol(parent_op(user), ref);
  Function *function = target ? map_get(&inliner->functions, target) : NULL;
  if (!function) return;
  function->uses++;
  if (inliner->user) vec_push(&inliner->arena, &inliner->user->referents, function);
}

static void drop_references(Function *function) {
  while (function->referents.len) vec_pop(&function->referents)->uses--;
}

static void measure(Inliner *inliner, Function *function) {
  drop_references(function);
  inliner->user = function;
  function->size = 0;
  FOR_EACH_NESTED_OP (op, function->op) {
    function->size++;
    visit_symbol_refs(op, count_reference, inliner);
  }
  inliner->user = NULL;
}

static void find_functions(Inliner *inliner, Op *root) {
  OpVec others = {0};
  for (Op *op = next_in_preorder(root, root); op;) {
    if (!has_trait(op, FUNCTION)) {
      vec_push(&inliner->arena, &others, op);
      op = next_in_preorder(op, root);
      continue;
    }
    Function *function = ARENA_NEW(&inliner->arena, Function, 1);
    function->op = op;
    map_put(&inliner->functions, op, function);
    vec_push(&inliner->arena, &inliner->list, function);
    op = next_skipping_regions(op, root);
  }
  for (uint32_t i = 0; i < others.len; i++)
    visit_symbol_refs(others.data[i], count_reference, inliner);
  for (uint32_t i = 0; i < inliner->list.len; i++) measure(inliner, inliner->list.data[i]);
}

static bool is_return(const Op *op) {
  return op->kind == FUNC_RETURN || op->kind == SPIRV_RETURN || op->kind == SPIRV_RETURN_VALUE;
}

static bool can_be_moved(const Op *op, const Op *function) {
  if (has_trait(op, UNREGISTERED) || op->kind == SPIRV_KILL || is_opaque_op(op)) return false;
  return !is_return(op) || parent_op(op) == function;
}

/* Its callees were inlined first, so any recursion through it shows as a call to itself. */
static bool can_be_inlined(Inliner *inliner, Function *function) {
  Op *root = function->op;
  if (!op_body(root, 0) || op_attr(root, "no_inline")) return false;
  for (Op *op = next_in_preorder(root, root); op; op = next_in_preorder(op, root))
    if (!can_be_moved(op, root) || callee_of(inliner, op) == function) return false;
  return true;
}

static bool needs_branches(const Op *callee) {
  return !has_one_block(op_region(callee, 0)) || !is_return(op_body(callee, 0)->last);
}

static bool should_inline(Inliner *inliner, Op *call, const Function *caller,
                          const Function *callee) {
  Op *parent = parent_op(call);
  if (!callee || !callee->can_be_inlined || op_attr(call, "no_inline") ||
      caller->size + callee->size > MAX_FUNCTION_OPS)
    return false;
  if (has_trait(parent, UNREGISTERED) || (op_dialect(parent) == DIALECT_GPU &&
                                          has_quirk(op_context(call), QUIRK_INLINE_SKIPS_GPU_FUNC)))
    return false;
  if (needs_branches(callee->op) && has_trait(parent, SINGLE_BLOCK)) return false;
  int64_t threshold = option_int(inliner->run, "inlining-threshold");
  return threshold < 0 || (int64_t)((callee->size - 1) * 100 / (caller->size - 1)) <= threshold;
}

/* Along a chain of helpers, each would copy all that follow it. A small one that will itself be
 * inlined and erased therefore keeps its call, until its callers have grown to the callee's size.
 */
static bool should_defer(const Inliner *inliner, const Function *caller, const Function *callee) {
  enum { LONG_CHAIN = 16 };
  return inliner->may_defer && callee->depth >= LONG_CHAIN && callee->is_closed &&
         caller->size < callee->size && caller->uses == 1 && symbol_is_private(caller->op);
}

/* The blocks from `entry` up to `tail` return to `tail`. */
static void branch_from_returns(Rewriter *rw, Block *entry, Block *tail) {
  for (Block *block = entry; block != tail; block = next_block(block)) {
    Op *last = block->last;
    if (!is_return(last)) continue;
    rw->cursor = before_op(last);
    rw->loc = last->loc;
    build_op(rw, last->kind == FUNC_RETURN ? CF_BR : SPIRV_BRANCH, .operands = operands_of(last),
             .successors = BLOCKS(tail));
    erase(rw, last);
  }
}

/* `for_allocas` is NULL if they stay where they are. */
static void inline_call(Op *call, Op *callee, Block *for_allocas) {
  Context *ctx = op_context(call);
  Rewriter rw = {ctx, before_op(call), call->loc};
  Map mapping = {&ctx->scratch};
  for (uint32_t i = 0; i < call->noperands; i++)
    map_put(&mapping, argument(op_body(callee, 0), i), operand(call, i));
  Block *head = op_block(call);
  if (!needs_branches(callee)) {
    region_clone(op_region(callee, 0), head->region, next_block(head), &mapping);
    if (for_allocas) hoist_allocas(&rw, callee, &mapping, for_allocas);
    inline_block(&rw, next_block(head), before_op(call), (Values){0});
    Values returned = operands_of(prev_op(call));
    erase(&rw, prev_op(call));
    replace_all(&rw, call, returned);
    return;
  }
  Block *tail = split_block(&rw, before_op(call));
  for (uint32_t i = 0; i < call->nresults; i++) add_argument(&rw, tail, result_type(call, i));
  region_clone(op_region(callee, 0), head->region, tail, &mapping);
  if (for_allocas) hoist_allocas(&rw, callee, &mapping, for_allocas);
  branch_from_returns(&rw, next_block(head), tail);
  inline_block(&rw, next_block(head), end_of(head), (Values){0});
  replace_all(&rw, call, arguments_of(tail));
}

typedef enum Inlined { NONE_INLINED, SOME_INLINED, DEFERRED_CALLS_INLINED } Inlined;

/* Going backward, each split moves only the ops up to the next call. */
static Inlined inline_calls(Inliner *inliner, Function *caller) {
  Context *ctx = inliner->run->ctx;
  OpVec calls = {0};
  FOR_EACH_NESTED_OP (op, caller->op)
    if (has_trait(op, CALL)) vec_push(&inliner->arena, &calls, op);
  Inlined inlined = NONE_INLINED;
  caller->defers = false;
  caller->is_closed = true;
  Map repeated = calls.len ? find_repeated_blocks(&inliner->arena, caller->op) : (Map){0};
  while (calls.len) {
    Op *call = vec_pop(&calls);
    Function *callee = callee_of(inliner, call);
    bool is_wanted = should_inline(inliner, call, caller, callee);
    if (is_wanted && should_defer(inliner, caller, callee)) {
      caller->defers = true;
      continue;
    }
    caller->is_closed = false;
    if (!is_wanted) continue;
    Block *for_allocas = callee->allocas ? block_before_loops(&repeated, call) : NULL;
    if ((for_allocas && callee->allocas == PINNED_ALLOCAS) ||
        !take_step(inliner->run->steps, "inline-call", call))
      continue;
    ArenaMark mark = arena_mark(&ctx->scratch);
    inline_call(call, callee->op, for_allocas);
    arena_release(&ctx->scratch, mark);
    caller->size += callee->size;
    caller->depth = MAX(caller->depth, callee->depth + 1);
    inlined =
        MAX(inlined, callee->defers && callee->is_closed ? DEFERRED_CALLS_INLINED : SOME_INLINED);
  }
  return inlined;
}

static bool finish_function(Inliner *inliner, Function *function) {
  PassRun *run = inliner->run;
  Str pipeline = option_text(run, "default-pipeline");
  if (!op_body(function->op, 0)) return true;
  for (int64_t round = 0; round < MAX(option_int(run, "max-iterations"), 1); round++) {
    if (pipeline.len && !run->run_pipeline(run, pipeline, function->op)) return false;
    measure(inliner, function);
    Inlined inlined = inline_calls(inliner, function);
    if (!inlined) break;
    while (inlined == DEFERRED_CALLS_INLINED) inlined = inline_calls(inliner, function);
  }
  measure(inliner, function);
  function->can_be_inlined = can_be_inlined(inliner, function);
  if (!has_quirk(run->ctx, QUIRK_INLINE_ALLOCA_INTO_LOOP))
    function->allocas = allocas_of(function->op);
  return true;
}

static bool finish_callees_first(Inliner *inliner, Function *root) {
  VEC(Function *) stack = {0};
  if (!root->is_visited) vec_push(&inliner->arena, &stack, root);
  while (stack.len) {
    Function *top = vec_last(&stack);
    top->is_visited = true;
    if (top->visited_referents < top->referents.len) {
      Function *next = top->referents.data[top->visited_referents++];
      if (!next->is_visited) vec_push(&inliner->arena, &stack, next);
    } else if (!finish_function(inliner, vec_pop(&stack))) {
      return false;
    }
  }
  return true;
}

static void erase_unused(Inliner *inliner, const Op *root) {
  VEC(Function *) waiting = {0};
  for (uint32_t i = 0; i < inliner->list.len; i++)
    vec_push(&inliner->arena, &waiting, inliner->list.data[i]);
  while (waiting.len) {
    Function *function = vec_pop(&waiting);
    Op *op = function->op;
    if (function->uses || op->state & OP_ERASED || !op_body(op, 0) || symbol_is_public(op) ||
        (parent_op(root) && !symbol_is_private(op)) ||
        !take_step(inliner->run->steps, "inline-erase-unused", op))
      continue;
    for (uint32_t i = 0; i < function->referents.len; i++)
      vec_push(&inliner->arena, &waiting, function->referents.data[i]);
    drop_references(function);
    op_erase(op);
  }
}

/* A function that deferred a call, and then stayed after all, inlines it itself. */
static bool finish_deferring(Inliner *inliner, const Op *root) {
  inliner->may_defer = false;
  bool changed = false;
  for (uint32_t i = 0; i < inliner->list.len; i++) {
    Function *function = inliner->list.data[i];
    if (!function->defers || function->op->state & OP_ERASED) continue;
    if (!finish_function(inliner, function)) return false;
    changed = true;
  }
  if (changed) erase_unused(inliner, root);
  return true;
}

static bool run_inline(PassRun *run, Op *root) {
  if (!has_trait(root, SYMBOL_TABLE))
    return op_error(root,
                    " was scheduled to run under the inliner, but does not define a symbol table");
  Inliner inliner = {run, .may_defer = true};
  inliner.functions.arena = &inliner.arena;
  find_functions(&inliner, root);
  bool ok = true;
  for (uint32_t i = 0; ok && i < inliner.list.len; i++)
    ok = finish_callees_first(&inliner, inliner.list.data[i]);
  if (ok) erase_unused(&inliner, root);
  ok = ok && finish_deferring(&inliner, root);
  arena_destroy(&inliner.arena);
  return ok;
}

const Pass inline_pass = {
    "inline", "Inline function calls", run_inline,
    PASS_OPTIONS(
        {"default-pipeline", OPTION_TEXT, "canonicalize",
         "Passes to run on each function before and after inlining into it"},
        {"max-iterations", OPTION_INT, "4", "The most rounds of inlining into one function"},
        {"inlining-threshold", OPTION_INT, "-1",
         "Leave callees larger than this percentage of their caller; -1 for no limit"}),
    .has_steps = true};
