#include "transform/shared_globals.h"

#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/spirv/spirv.h"
#include "ir/symbol.h"
#include "rewrite/rewriter.h"

static void count_reference(Op *user, const Attr *ref, void *counts) {
  const Attr *name = ref->attrs.data[0];
  map_put_number(counts, name, map_get_number(counts, name) + 1);
}

static const Attr *name_taken_by(Op *get_global) {
  return op_attr(get_global, "name")->attrs.data[0];
}

static bool is_only_read(const Value *memref) {
  FOR_EACH_USE (use, memref)
    if ((op_spec(use_user(use))->traits & (READS | WRITES)) != READS) return false;
  return true;
}

static void count_references(SharedGlobals *globals) {
  globals->is_counted = true;
  FOR_EACH_OP (symbol, op_body(globals->root, 0)) {
    if (has_trait(symbol, SYMBOL_TABLE)) continue;
    FOR_EACH_NESTED_OP (op, symbol) {
      visit_symbol_refs(op, count_reference, &globals->references);
      if (op->kind == MEMREF_GET_GLOBAL && !is_only_read(result(op, 0)))
        map_put(&globals->written, name_taken_by(op), op);
    }
  }
}

/* A launch, and the symbols that it refers to directly or through others. */
typedef struct Reach {
  Op *root;
  OpVec ops, takers; /* the latter take a global that is not constant */
  Map references;
} Reach;

static void follow_reference(Op *user, const Attr *ref, void *data) {
  Reach *reach = data;
  Op *symbol = lookup_symbol_in(reach->root, ref->attrs.data[0]);
  if (!symbol || has_trait(symbol, SYMBOL_TABLE)) return;
  if (!map_get(&reach->references, ref->attrs.data[0]))
    vec_push(reach->references.arena, &reach->ops, symbol);
  count_reference(user, ref, &reach->references);
  if (user->kind == MEMREF_GET_GLOBAL && symbol->kind == MEMREF_GLOBAL &&
      !prop(symbol, MEMREF_GLOBAL_CONSTANT))
    vec_push(reach->references.arena, &reach->takers, user);
}

static Reach reach_of(Op *root, Op *launch) {
  Reach reach = {root, .references = {&op_context(root)->scratch}};
  vec_push(reach.references.arena, &reach.ops, launch);
  for (uint32_t i = 0; i < reach.ops.len; i++) {
    Op *holder = reach.ops.data[i];
    FOR_EACH_NESTED_OP (op, holder)
      if (op->kind != GPU_LAUNCH) visit_symbol_refs(op, follow_reference, &reach);
  }
  return reach;
}

static bool is_used_elsewhere(const SharedGlobals *globals, const Reach *reach, const Op *symbol) {
  const Attr *name = symbol_name(symbol);
  return !symbol_is_private(symbol) ||
         map_get_number(&globals->references, name) > map_get_number(&reach->references, name);
}

/* Such memory exists only while a kernel runs. */
static bool is_kernel_memory(const Type *memref) {
  const Attr *space = memref_space(memref);
  if (is_enum_attr(space, &spirv_storage_class_enum))
    return enum_value(space) == SpvStorageClassWorkgroup ||
           enum_value(space) == SpvStorageClassPrivate ||
           enum_value(space) == SpvStorageClassFunction;
  if (is_int_attr(space)) return space->value == 3 || space->value == 5 || space->value == 6;
  return is_enum_attr(space, &gpu_address_space) && enum_value(space) != GPU_SPACE_GLOBAL;
}

static bool refuse(Op *taker, const Op *launch) {
  Context *ctx = op_context(taker);
  (void)error_at(ctx, taker->loc,
                 "cannot outline a launch that reaches the mutable global @{} through a call: its "
                 "kernel would get a copy of its own",
                 name_taken_by(taker)->bytes);
  return add_hint(ctx, launch->loc, "pass the global to the callee, or run --inline first");
}

bool capture_shared_globals(SharedGlobals *globals, Op *launch) {
  Reach reach = reach_of(globals->root, launch);
  if (reach.takers.len && !globals->is_counted) count_references(globals);
  bool shares_callees = false;
  for (uint32_t i = 1; i < reach.ops.len; i++)
    shares_callees |= has_trait(reach.ops.data[i], FUNCTION) && op_body(reach.ops.data[i], 0) &&
                      is_used_elsewhere(globals, &reach, reach.ops.data[i]);
  Rewriter rw = {op_context(launch)};
  Map captured = {&rw.ctx->scratch};
  for (uint32_t i = 0; i < reach.takers.len; i++) {
    Op *taker = reach.takers.data[i], *global = lookup_symbol_in(reach.root, name_taken_by(taker));
    bool is_direct = is_within(taker, launch);
    bool changes = !symbol_is_private(global) || map_get(&globals->written, symbol_name(global));
    bool is_shared = is_used_elsewhere(globals, &reach, global) || (!is_direct && shares_callees);
    if (!changes || !is_shared || is_kernel_memory(result_type(taker, 0))) continue;
    if (!is_direct) return refuse(taker, launch);
    Op *earlier = map_get(&captured, global);
    if (earlier) {
      replace_with_op(&rw, taker, earlier);
    } else {
      move_op(&rw, taker, before_op(launch));
      map_put(&captured, global, taker);
    }
  }
  return true;
}

void shared_globals_free(SharedGlobals *globals) {
  map_free(&globals->references);
  map_free(&globals->written);
}
