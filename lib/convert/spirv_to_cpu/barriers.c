/* Barriers. A workgroup's invocations take turns on one thread: each runs to its next barrier and
 * returns, having left in its frame all that it needs to go on from there. */
#include "convert/spirv_to_cpu/program.h"
#include "convert/spirv_to_llvm/spirv_to_llvm.h"
#include "ir/symbol.h"

enum { MAX_INLINED_OPS = 1 << 20 };

static const Attr *callee_of(const Op *op) {
  return op->kind == LLVM_CALL ? symbol_ref_leaf(prop(op, LLVM_CALLEE)) : NULL;
}
static bool is_barrier(const Op *op) {
  return callee_of(op) && str_is(callee_of(op)->bytes, CONTROL_BARRIER_FUNCTION);
}

static bool is_subgroup_barrier(const Op *op) {
  return is_barrier(op) &&
         prop(defining_op(operand(op, 0)), CONSTANT_VALUE)->value == SpvScopeSubgroup;
}

/* The names of the functions that reach a barrier. */
static Map find_waiting_functions(Op *module) {
  Context *ctx = op_context(module);
  Map callers = {&ctx->scratch}, waiting = {&ctx->scratch};
  FOR_EACH_NESTED_OP (op, module) {
    if (!callee_of(op)) continue;
    void **list = map_place(&callers, (uintptr_t)callee_of(op));
    if (!*list) *list = ARENA_NEW(&ctx->scratch, AttrVec, 1);
    vec_push(&ctx->scratch, (AttrVec *)*list, symbol_name(parent_op(op)));
  }
  AttrVec pending = {0};
  vec_push(&ctx->scratch, &pending, attr_name(ctx, CONTROL_BARRIER_FUNCTION));
  while (pending.len) {
    const AttrVec *list = map_get(&callers, vec_pop(&pending));
    for (uint32_t i = 0; list && i < list->len; i++) {
      if (map_get(&waiting, list->data[i])) continue;
      map_put(&waiting, list->data[i], module);
      vec_push(&ctx->scratch, &pending, list->data[i]);
    }
  }
  return waiting;
}

/* Returns how many ops it added. `depths` has the number of calls that each block came through. */
static size_t inline_call(Rewriter *rw, Op *call, Op *callee, Map *depths) {
  Block *block = op_block(call), *rest = split_block(rw, after_op(call));
  Map mapping = {0};
  region_clone(op_region(callee, 0), block->region, rest, &mapping);
  map_free(&mapping);
  size_t count = 0, depth = map_get_number(depths, block);
  map_put_number(depths, rest, depth);
  for (Block *copy = next_block(block); copy != rest; copy = next_block(copy)) {
    map_put_number(depths, copy, depth + 1);
    FOR_EACH_OP (op, copy) count++;
    Op *last = copy->last;
    if (last->kind != LLVM_RETURN) continue;
    rw->cursor = end_of(copy);
    llvm_br(rw, rest, operands_of(last));
    op_erase(last);
  }
  rw->cursor = end_of(block);
  llvm_br(rw, next_block(block), operands_of(call));
  if (call->nresults)
    replace_uses(rw, result(call, 0), add_argument(rw, rest, result_type(call, 0)));
  op_erase(call);
  return count;
}

static bool inline_into(Program *program, Kernel *kernel, const Map *waiting) {
  size_t added = 0;
  Map depths = {&program->rw.ctx->scratch};
  FOR_EACH_BLOCK (block, op_region(kernel->function, 0)) {
    Op *call = block->first;
    while (call && !(callee_of(call) && map_get(waiting, callee_of(call)))) call = next_op(call);
    if (!call) continue;
    Op *callee = lookup_symbol_in(program->module, callee_of(call));
    if (map_get_number(&depths, block) > waiting->len || added > MAX_INLINED_OPS)
      return op_error(call,
                      "reaches a barrier through recursion, or through calls of more than {} ops",
                      MAX_INLINED_OPS);
    program->rw.loc = call->loc;
    added += inline_call(&program->rw, call, callee, &depths);
  }
  return true;
}

bool inline_barriers(Program *program) {
  Rewriter *rw = &program->rw;
  Map waiting = find_waiting_functions(program->module);
  for (uint32_t i = 0; i < program->kernels.len; i++) {
    Kernel *kernel = &program->kernels.data[i];
    kernel->has_barriers = map_get(&waiting, kernel->name);
    if (!kernel->has_barriers) continue;
    if (!inline_into(program, kernel, &waiting)) return false;
    /* The entry block is to hold only what is computed anew at each turn. */
    Block *entry = op_body(kernel->function, 0), *start = split_block(rw, start_of(entry));
    rw->cursor = end_of(entry);
    llvm_br(rw, start, (Values){0});
  }
  for (uint32_t i = 0; i < program->kernels.len; i++)
    map_put(&waiting, program->kernels.data[i].name, NULL);
  FOR_EACH_OP_SAFE (op, op_body(program->module, 0))
    if (op->kind == LLVM_FUNC && map_get(&waiting, symbol_name(op))) op_erase(op);
  return true;
}

typedef struct Splitter {
  Rewriter *rw;
  Kernel *kernel;
  Block *entry;
  Value *frame;
  Map resumed; /* for each block that follows a barrier, 1 plus the flag of its state */
  Map visitor; /* for each block, the last value that was found to be live into it */
} Splitter;

/* Of a subgroup, those invocations go on that wait earliest in the code. So that none gets ahead of
 * the others by starting a loop again, they also wait at the end of each trip. */
static void add_barriers_to_loops(Rewriter *rw, Kernel *kernel) {
  Map places = {&rw->ctx->scratch};
  size_t place = 0, place_of_last = 0;
  Op *last = NULL;
  FOR_EACH_BLOCK (block, op_region(kernel->function, 0)) {
    map_put_number(&places, block, ++place);
    FOR_EACH_OP (op, block) {
      if (!is_subgroup_barrier(op)) continue;
      last = op;
      place_of_last = place;
    }
    bool repeats_barrier = false;
    for (uint32_t i = 0; i < block->last->nsuccessors; i++) {
      size_t target = map_get_number(&places, successor(block->last, i));
      repeats_barrier |= target && target <= place_of_last;
    }
    if (!repeats_barrier) continue;
    rw->cursor = before_op(block->last);
    Value *scope = llvm_i32(rw, SpvScopeSubgroup);
    llvm_call(rw, lookup_symbol(last, prop(last, LLVM_CALLEE)),
              VALUES(scope, scope, llvm_i32(rw, 0)));
  }
  kernel->has_subgroup_barriers = last;
}

/* Ends a block at each barrier, and moves what does not depend on the turn to the entry block. */
static void isolate_barriers(Splitter *splitter) {
  Rewriter *rw = splitter->rw;
  for (Block *block = next_block(splitter->entry), *next; block; block = next) {
    next = next_block(block);
    for (Op *op = block->last, *previous; op; op = previous) {
      previous = prev_op(op);
      rw->cursor = before_op(splitter->entry->last);
      if (is_llvm_constant(op)) {
        move_op(rw, op, rw->cursor);
      } else if (op->kind == LLVM_ALLOCA) {
        int64_t offset = reserve_in(&splitter->kernel->frame, prop(op, LLVM_ALLOCA_TYPE)->type);
        replace(rw, op, llvm_offset(rw, splitter->frame, offset));
      } else if (is_barrier(op)) {
        Block *rest = split_block(rw, after_op(op));
        rw->cursor = end_of(block);
        llvm_br(rw, rest, (Values){0});
        bool is_flagged = splitter->kernel->has_subgroup_barriers && !is_subgroup_barrier(op);
        map_put_number(&splitter->resumed, rest, 1 + (is_flagged ? WAITS_FOR_WORKGROUP : 0));
        op_erase(op);
      }
    }
  }
}

static bool lives_across_barrier(Splitter *splitter, Value *value) {
  BlockVec pending = {0};
  bool crosses = false;
  FOR_EACH_USE (use, value) vec_push(NULL, &pending, op_block(use_user(use)));
  while (pending.len && !crosses) {
    Block *block = vec_pop(&pending);
    if (block == defining_block(value) || map_get(&splitter->visitor, block) == value) continue;
    map_put(&splitter->visitor, block, value);
    crosses = map_get(&splitter->resumed, block);
    FOR_EACH_PREDECESSOR (edge, block) vec_push(NULL, &pending, op_block(edge_user(edge)));
  }
  vec_free(&pending);
  return crosses;
}

static void keep_in_frame(Splitter *splitter, Value *value) {
  Rewriter *rw = splitter->rw;
  rw->cursor = before_op(splitter->entry->last);
  Value *slot = llvm_offset(rw, splitter->frame, reserve_in(&splitter->kernel->frame, value->type));
  for (Use *use = first_use(value), *next; use; use = next) {
    next = next_use(use);
    if (op_block(use_user(use)) == defining_block(value)) continue;
    rw->cursor = before_op(use_user(use));
    use_set(use, llvm_load(rw, value->type, slot));
  }
  rw->cursor = after_value(value);
  llvm_store(rw, value, slot);
}

static void return_state(Rewriter *rw, Op *terminator, int64_t state) {
  rw->cursor = before_op(terminator);
  llvm_return(rw, llvm_i32(rw, state));
  op_erase(terminator);
}

static void dispatch_on_state(Splitter *splitter) {
  Rewriter *rw = splitter->rw;
  BlockVec starts = {0}; /* indexed by state */
  for (Block *block = next_block(splitter->entry); block; block = next_block(block)) {
    int64_t flag = (int64_t)map_get_number(&splitter->resumed, block) - 1;
    if (flag >= 0) return_state(rw, edge_user(first_predecessor(block)), starts.len + flag);
    if (flag >= 0 || !starts.len) vec_push(&rw->ctx->scratch, &starts, block);
  }
  op_erase(splitter->entry->last);
  rw->cursor = end_of(splitter->entry);
  llvm_switch(rw, add_argument(rw, splitter->entry, rw->ctx->i32), AS(Blocks, starts));
}

void split_at_barriers(Program *program, Kernel *kernel) {
  Rewriter *rw = &program->rw;
  Arena *scratch = &rw->ctx->scratch;
  Op *function = kernel->function;
  Splitter splitter = {rw,
                       kernel,
                       op_body(function, 0),
                       home_of(function, HOME_FRAME),
                       .resumed = {scratch},
                       .visitor = {scratch}};
  rw->loc = function->loc;
  add_barriers_to_loops(rw, kernel);
  isolate_barriers(&splitter);

  ValueVec values = {0};
  for (Block *block = next_block(splitter.entry); block; block = next_block(block)) {
    for (uint32_t i = 0; i < block->arguments.len; i++)
      vec_push(scratch, &values, argument(block, i));
    FOR_EACH_OP (op, block)
      if (op->nresults) vec_push(scratch, &values, result(op, 0));
    if (block->last->kind == LLVM_RETURN) return_state(rw, block->last, STATE_DONE);
  }
  for (uint32_t i = 0; i < values.len; i++)
    if (lives_across_barrier(&splitter, values.data[i])) keep_in_frame(&splitter, values.data[i]);

  dispatch_on_state(&splitter);
  update_function_type(function, rw->ctx->i32);
}
