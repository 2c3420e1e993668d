/* Finds the kernels among launches and plain functions, and gives them gpu.modules. */
#include "convert/to_spirv/kernels.h"

#include "dialect/func/func.h"
#include "ir/symbol.h"
#include "transform/outline_kernels.h"

/* Otherwise each constant from outside would become an argument of the kernel. */
static void copy_constants_into(Op *launch) {
  Context *ctx = op_context(launch);
  Rewriter rw = {ctx, start_of(op_body(launch, 0))};
  Map copies = {0};
  for (Op *op = next_in_preorder(launch, launch); op; op = next_in_preorder(op, launch)) {
    for (uint32_t i = 0; i < op->noperands; i++) {
      Value *value = operand(op, i);
      if (!constant_of(value) || is_within(defining_op(value), launch)) continue;
      if (!map_get(&copies, value)) build_clone(&rw, defining_op(value), &copies);
      use_set(operand_use(op, i), map_get(&copies, value));
    }
  }
  map_free(&copies);
}

static bool outline_launches(PassRun *run, Op *root) {
  OpVec launches = {0};
  FOR_EACH_OP (host, op_body(root, 0)) {
    if (has_trait(host, SYMBOL_TABLE)) continue;
    FOR_EACH_NESTED_OP (op, host)
      if (op->kind == GPU_LAUNCH) vec_push(&run->ctx->scratch, &launches, op);
  }
  if (!launches.len || !take_step(run->steps, "to-spirv-outline-launches", root)) return true;
  for (uint32_t i = 0; i < launches.len; i++) copy_constants_into(launches.data[i]);
  return outline_kernels(root, NULL);
}

static void note_symbols_in(Op *root, Map *names) {
  FOR_EACH_NESTED_OP (op, root) note_symbol_refs(op, names);
}

static bool is_defined_function(const Op *op) { return op->kind == FUNC_FUNC && op_body(op, 0); }

bool is_marked_entry_point(const Op *function) {
  return dict_get(op_attrs(function), ENTRY_POINT_ABI_NAME) || gpu_is_kernel(function);
}

static OpVec marked_entry_points(Op *root) {
  OpVec entries = {0};
  FOR_EACH_OP (op, op_body(root, 0))
    if (is_defined_function(op) && is_marked_entry_point(op))
      vec_push(&op_context(root)->scratch, &entries, op);
  return entries;
}

/* Where nothing is marked as a kernel, the public functions that nothing calls are meant. */
static OpVec implied_entry_points(Op *root) {
  Arena *scratch = &op_context(root)->scratch;
  OpVec entries = {0};
  FOR_EACH_OP (op, op_body(root, 0))
    if (has_trait(op, SYMBOL_TABLE)) return entries;
  Map called = {scratch};
  note_symbols_in(root, &called);
  FOR_EACH_OP (op, op_body(root, 0))
    if (is_defined_function(op) && symbol_is_public(op) && !map_get(&called, symbol_name(op)))
      vec_push(scratch, &entries, op);
  return entries;
}

static Op *copy_as_kernel(Rewriter *rw, Op *function) {
  rw->loc = function->loc;
  Op *kernel = build_op(rw, GPU_FUNC, .props = {op_props(function), FUNCTION_OWN_PROPS},
                        .attrs = op_attrs(function));
  op_set_attr(kernel, str(GPU_KERNEL_ATTR), rw->ctx->unit);
  op_set_attr(kernel, str(GPU_WORKGROUP_COUNT_ATTR), attr_int(rw->ctx->i64, 0));
  Map copies = {0};
  region_clone(op_region(function, 0), op_region(kernel, 0), NULL, &copies);
  map_free(&copies);
  FOR_EACH_BLOCK (block, op_region(kernel, 0)) {
    Op *exit = block->last;
    if (!op_is(exit, FUNC_RETURN)) continue;
    rw->cursor = before_op(exit);
    build_op(rw, GPU_RETURN, .loc = exit->loc);
    op_erase(exit);
  }
  return kernel;
}

/* Erases the symbols that `module` has a copy of, unless the code that stays needs them. */
static void erase_copied_symbols(Op *root, Op *module) {
  Map needed = {&op_context(root)->scratch}, scanned = needed;
  for (bool grew = true; grew;) {
    grew = false;
    FOR_EACH_OP (op, op_body(root, 0)) {
      const Attr *name = symbol_name(op);
      bool stays = !name || !lookup_symbol_in(module, name) || map_get(&needed, name);
      if (!stays || has_trait(op, SYMBOL_TABLE) || map_get(&scanned, op)) continue;
      map_put(&scanned, op, op);
      note_symbols_in(op, &needed);
      grew = true;
    }
  }
  FOR_EACH_OP_SAFE (op, op_body(root, 0))
    if (!has_trait(op, SYMBOL_TABLE) && !map_get(&scanned, op)) op_erase(op);
}

static const Attr *copy_as_helper(Op *module, Op *function) {
  Rewriter rw = {op_context(module), end_of(op_body(module, 0))};
  const Attr *name = unique_symbol_name(module, symbol_name(function)->bytes, &(unsigned){0});
  Op *helper = build_clone(&(Rewriter){rw.ctx}, function, NULL);
  op_set_prop(helper, FUNCTION_NAME, name);
  op_set_prop(helper, FUNCTION_ARG_ATTRS, NULL);
  op_set_attrs(helper, NULL);
  insert_op(&rw, helper);
  return attr_symbol_ref(name);
}

/* SPIR-V cannot call an entry point, so such calls go to a copy of it. */
static void redirect_calls_of_kernels(Op *root, Op *module) {
  Map helpers = {&op_context(root)->scratch};
  FOR_EACH_NESTED_OP (op, module) {
    const Attr *callee = op->kind == FUNC_CALL ? prop(op, CALLEE) : NULL;
    if (!callee || !op_is(lookup_symbol_in(module, callee), GPU_FUNC)) continue;
    if (!map_get(&helpers, callee))
      map_put(&helpers, callee, copy_as_helper(module, lookup_symbol_in(root, callee)));
    op_set_prop(op, CALLEE, map_get(&helpers, callee));
  }
}

static void move_into_module(Op *root, OpVec entries) {
  Context *ctx = op_context(root);
  Rewriter rw = {ctx, before_op(entries.data[0]), entries.data[0]->loc};
  unsigned counter = 0;
  Op *module =
      build_op(&rw, GPU_MODULE, .props = ATTRS(unique_symbol_name(root, str("kernels"), &counter)));
  Block *body = create_block(&rw, op_region(module, 0), NULL, (Types){0});
  for (uint32_t i = 0; i < entries.len; i++) {
    rw.cursor = end_of(body);
    entries.data[i] = copy_as_kernel(&rw, entries.data[i]);
  }
  for (uint32_t i = 0; i < entries.len; i++) import_symbols(&rw, root, entries.data[i]);
  if (may_hold_kind(ctx, FUNC_CALL)) redirect_calls_of_kernels(root, module);
  erase_copied_symbols(root, module);
}

bool gather_kernels(PassRun *run, Op *root) {
  launch_mapped_loops(run, root);
  if (!outline_launches(run, root)) return false;
  if (steps_exhausted(run->steps)) return true;
  OpVec entries = marked_entry_points(root);
  for (uint32_t i = 0; i < entries.len; i++) warn_of_serial_loops(entries.data[i]);
  FOR_EACH_OP (op, op_body(root, 0))
    if (op->kind == GPU_MODULE) warn_of_serial_loops(op);
  if (!entries.len) entries = implied_entry_points(root);
  for (uint32_t i = 0; i < entries.len; i++)
    if (function_results(function_type(entries.data[i])).len)
      return error_at(
          run->ctx, entries.data[i]->loc,
          "@{} cannot be an entry point, because it has results; store them in a memref argument",
          symbol_name(entries.data[i])->bytes);
  if (entries.len && take_step(run->steps, "to-spirv-make-kernels", root))
    move_into_module(root, entries);
  return true;
}
