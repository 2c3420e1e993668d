/* Moves the body of each gpu.launch into a kernel in a gpu.module, and launches that instead. */
#include "transform/outline_kernels.h"

#include "dialect/gpu/gpu.h"
#include "dialect/shared/mixed_list.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"
#include "rewrite/pass.h"
#include "transform/shared_globals.h"

typedef struct Outliner {
  Rewriter rw;
  Op *root;
  Cursor modules_at;
  unsigned rename_counter;
  const Attr *data_layout;
} Outliner;

/* Gives `entry` an argument for each value that the launch's body takes from outside, and makes
 * the body use these. Returns the values. */
static Values capture_values(Op *launch, Block *entry) {
  Arena *scratch = &op_context(launch)->scratch;
  Map arguments = {scratch};
  ValueVec captured = {0};
  for (Op *op = first_in_postorder(launch); op != launch; op = next_in_postorder(op, launch)) {
    for (uint32_t i = 0; i < op->noperands; i++) {
      Value *value = operand(op, i);
      if (region_holds(op_region(launch, 0), defining_block(value))) continue;
      if (!map_get(&arguments, value)) {
        map_put(&arguments, value, block_add_argument(entry, value->type, launch->loc));
        vec_push(scratch, &captured, value);
      }
      use_set(operand_use(op, i), map_get(&arguments, value));
    }
  }
  return AS(Values, captured);
}

/* The three sizes from operand group `group` on, if all are constants that fit 32 bits. */
static const Attr *known_sizes(const Op *launch, unsigned group) {
  int64_t sizes[3];
  for (unsigned dim = 0; dim < 3; dim++) {
    int64_t number = constant_index(group_operand(launch, group + dim));
    if (number < 0 || number > UINT32_MAX) return NULL;
    sizes[dim] = (int32_t)number;
  }
  return attr_int_array(op_context(launch)->i32, (Ints){sizes, 3});
}

/* What stands for each argument of the launch's body in the kernel, whose entry is at the cursor.
 */
static Values build_body_arguments(Rewriter *rw, Op *launch) {
  static const OpKind queries[] = {GPU_BLOCK_ID,  GPU_THREAD_ID,  GPU_GRID_DIM,
                                   GPU_BLOCK_DIM, GPU_CLUSTER_ID, GPU_CLUSTER_DIM};
  Values old = arguments_of(op_body(launch, 0));
  ValueVec values = {0};
  for (uint32_t i = 0; i < old.len; i++) {
    Value *value;
    if (i < gpu_launch_index_count(launch))
      value = result(
          build_op(rw, queries[i / 3], .props = ATTRS(attr_enum(rw->ctx, &gpu_dimension, i % 3))),
          0);
    else
      value = add_argument(rw, rw->cursor.block, old.data[i]->type);
    vec_push(&rw->ctx->scratch, &values, value);
  }
  return AS(Values, values);
}

static void move_body(Rewriter *rw, Op *launch, Op *kernel) {
  Block *entry = op_body(kernel, 0);
  rw->cursor = end_of(entry);
  Values arguments = build_body_arguments(rw, launch);
  inline_block(rw, op_body(launch, 0), end_of(entry), arguments);
  move_blocks(rw, op_region(launch, 0), op_region(kernel, 0), NULL);
  FOR_EACH_BLOCK (block, op_region(kernel, 0)) {
    Op *terminator = block->last;
    if (!op_is(terminator, GPU_TERMINATOR)) continue;
    rw->cursor = before_op(terminator);
    build_op(rw, GPU_RETURN, .loc = terminator->loc);
    erase(rw, terminator);
  }
}

/* Builds a kernel at the cursor, and sets `captured` to the values that it must be given. */
static Op *build_kernel(Rewriter *rw, Op *launch, const Attr *name, Values *captured) {
  Context *ctx = rw->ctx;
  Block *entry = block_create(ctx);
  *captured = capture_values(launch, entry);
  const Attr *props[] = {
      [FUNCTION_NAME] = name,
      [FUNCTION_TYPE] = attr_type(type_function(ctx, types_of(*captured), (Types){0})),
      [GPU_FUNC_KNOWN_BLOCK_SIZE] = known_sizes(launch, LAUNCH_BLOCK_SIZE),
      [GPU_FUNC_KNOWN_GRID_SIZE] = known_sizes(launch, LAUNCH_GRID_SIZE),
  };
  Op *kernel = build_op(rw, GPU_FUNC, .props = {props, COUNT_OF(props)});
  set_attr(rw, kernel, GPU_KERNEL_ATTR, ctx->unit);
  set_attr(rw, kernel, GPU_WORKGROUP_COUNT_ATTR, attr_int(ctx->i64, gpu_workgroup_count(launch)));
  block_insert(entry, op_region(kernel, 0), NULL);
  move_body(rw, launch, kernel);
  return kernel;
}

typedef struct Importer {
  Rewriter *rw;
  Op *from, *to;
  OpVec pending;
} Importer;

static void import_symbol(Op *user, const Attr *ref, void *data) {
  Importer *importer = data;
  const Attr *name = ref->attrs.data[0];
  Op *definition = lookup_symbol_in(importer->from, name);
  if (!definition || definition == importer->to || lookup_symbol_in(importer->to, name)) return;
  importer->rw->cursor = end_of(op_body(importer->to, 0));
  vec_push(&importer->rw->ctx->scratch, &importer->pending,
           build_clone(importer->rw, definition, NULL));
}

void import_symbols(Rewriter *rw, Op *table, Op *kernel) {
  Importer importer = {rw, table, parent_op(kernel)};
  vec_push(&rw->ctx->scratch, &importer.pending, kernel);
  while (importer.pending.len) {
    Op *symbol = vec_pop(&importer.pending);
    FOR_EACH_NESTED_OP (op, symbol) visit_symbol_refs(op, import_symbol, &importer);
  }
}

static Op *module_for(Outliner *outliner, const Op *launch, const Attr *kernel_name) {
  Rewriter *rw = &outliner->rw;
  const Attr *wanted = prop(launch, GPU_LAUNCH_MODULE);
  Op *module = wanted ? lookup_symbol_in(outliner->root, wanted) : NULL;
  if (!op_is(module, GPU_MODULE)) {
    Str base = (wanted ? symbol_ref_leaf(wanted) : kernel_name)->bytes;
    rw->cursor = outliner->modules_at;
    module = build_op(
        rw, GPU_MODULE,
        .props = ATTRS(unique_symbol_name(outliner->root, base, &outliner->rename_counter)));
    create_block(rw, op_region(module, 0), NULL, (Types){0});
  }
  if (outliner->data_layout) set_attr(rw, module, "dlti.dl_spec", outliner->data_layout);
  return module;
}

static const Attr *kernel_name_for(const Op *launch) {
  if (prop(launch, GPU_LAUNCH_FUNCTION)) return symbol_ref_leaf(prop(launch, GPU_LAUNCH_FUNCTION));
  Op *host = parent_op(launch);
  while (!symbol_name(host)) host = parent_op(host);
  Context *ctx = op_context(launch);
  return attr_string(ctx, format_text(ctx, "{}_kernel", symbol_name(host)->bytes));
}

static void launch_by_name(Rewriter *rw, Op *launch, const Op *kernel, Values captured) {
  int64_t segments[LAUNCH_ASYNC_OBJECT + 1] = {0};
  for (unsigned group = 0; group < LAUNCH_KERNEL_OPERANDS; group++)
    segments[group] = operand_range(launch, group).len;
  const Attr *path =
      attr_symbol_path(rw->ctx, ATTRS(symbol_name(parent_op(kernel)), symbol_name(kernel)));
  rw->cursor = before_op(launch);
  Op *call = build_op(rw, GPU_LAUNCH_FUNC, .operands = operands_of(launch),
                      .segments = {segments, COUNT_OF(segments)}, .types = result_types(launch),
                      .props = ATTRS(path));
  op_splice_operands(call, LAUNCH_KERNEL_OPERANDS, operand_range(call, LAUNCH_KERNEL_OPERANDS),
                     captured);
  replace_with_op(rw, launch, call);
}

static void outline(Outliner *outliner, Op *launch) {
  Rewriter *rw = &outliner->rw;
  ArenaMark mark = arena_mark(&rw->ctx->scratch);
  rw->loc = launch->loc;
  const Attr *name = kernel_name_for(launch);
  Op *module = module_for(outliner, launch, name);
  unsigned counter = 0;
  Values captured;
  rw->cursor = end_of(op_body(module, 0));
  Op *kernel =
      build_kernel(rw, launch, unique_symbol_name(module, name->bytes, &counter), &captured);
  import_symbols(rw, outliner->root, kernel);
  launch_by_name(rw, launch, kernel, captured);
  set_attr(rw, outliner->root, GPU_CONTAINER_ATTR, rw->ctx->unit);
  arena_release(&rw->ctx->scratch, mark);
}

static bool capture_globals(Op *root) {
  Context *ctx = op_context(root);
  SharedGlobals globals = {root};
  bool ok = true;
  FOR_EACH_OP (host, op_body(root, 0)) {
    if (!has_trait(host, SYMBOL) || has_trait(host, SYMBOL_TABLE)) continue;
    for (Op *op = host; ok && op; op = next_in_preorder(op, host)) {
      if (op->kind != GPU_LAUNCH) continue;
      ArenaMark mark = arena_mark(&ctx->scratch);
      ok = capture_shared_globals(&globals, op);
      arena_release(&ctx->scratch, mark);
    }
  }
  shared_globals_free(&globals);
  return ok;
}

bool outline_kernels(Op *root, const Attr *data_layout) {
  if (!has_quirk(op_context(root), QUIRK_OUTLINE_COPIES_GLOBALS) && !capture_globals(root))
    return false;
  Outliner outliner = {{op_context(root)}, root, .data_layout = data_layout};
  FOR_EACH_OP_SAFE (host, op_body(root, 0)) {
    if (!has_trait(host, SYMBOL) || !symbol_name(host)) continue;
    outliner.modules_at = after_op(host);
    for (Op *op = first_in_postorder(host), *next; op != host; op = next) {
      next = next_in_postorder(op, host);
      if (op->kind == GPU_LAUNCH) outline(&outliner, op);
    }
  }
  return true;
}

static bool run_outlining(PassRun *run, Op *root) {
  const Attr *data_layout = NULL;
  Str layout = option_text(run, "data-layout-str");
  if (layout.len) {
    data_layout = attr_from_text(run->ctx, str_copy(&run->ctx->scratch, layout), NULL);
    if (!data_layout)
      return error_at(run->ctx, root->loc, "data-layout-str is not a valid attribute: '{}'",
                      layout);
  }
  return outline_kernels(root, data_layout);
}

const Pass gpu_kernel_outlining_pass = {
    "gpu-kernel-outlining",
    "Move the body of each gpu.launch into a kernel of its own",
    run_outlining,
    .anchor = "builtin.module",
    PASS_OPTIONS({"data-layout-str", OPTION_TEXT, NULL,
                  "An attribute to set as each kernel module's dlti.dl_spec"}),
};
