/* --convert-spirv-to-llvm */
#include "convert/spirv_to_llvm/patterns.h"
#include "dialect/spirv/builders.h"
#include "ir/builtin.h"
#include "ir/dense.h"
#include "ir/dominance.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

/* LLVM's globals have no bindings, so these become part of their names. */
static void name_bindings(Op *module) {
  Context *ctx = op_context(module);
  const Attr *prefix = symbol_name(module);
  Map names = {&ctx->scratch};
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != SPIRV_GLOBAL_VARIABLE) continue;
    const Attr *set = prop(op, GLOBAL_DESCRIPTOR_SET), *binding = prop(op, GLOBAL_BINDING);
    if (!set || !binding) continue;
    Str text =
        format_text(ctx, "{}{}{}_descriptor_set{}_binding{}", prefix ? prefix->bytes : str(""),
                    prefix ? "_" : "", symbol_name(op)->bytes, set->value, binding->value);
    const Attr *name = unique_symbol_name(module, text, &(unsigned){0});
    map_put(&names, symbol_name(op), name);
    op_set_prop(op, GLOBAL_NAME, name);
  }
  rename_symbol_uses(module, &names);
}

/* The driver passes over unreachable blocks, which LLVM IR needs converted too. */
static void add_unreachable_ops(OpVec *roots, Region *region) {
  if (region->first == region->last) return;
  Arena *scratch = &op_context(region->owner)->scratch;
  Blocks reached = depth_first_blocks(scratch, region);
  if (reached.len == block_count(region)) return;
  Map is_reached = {scratch};
  for (size_t i = 0; i < reached.len; i++) map_put(&is_reached, reached.data[i], region);
  FOR_EACH_BLOCK (block, region)
    if (!map_get(&is_reached, block))
      FOR_EACH_OP (op, block) vec_push(scratch, roots, op);
}

/* Specialization constants refer to one another, so they all go together at the end. */
static bool outlasts_its_users(const Op *op) {
  return has_trait(op, SYMBOL) && spec_constant_type(op) &&
         !has_quirk(op_context(op), QUIRK_LLVM_MISSING_OPS);
}

/* Some ops only verify with a spirv.Constant for an operand, as the index of a struct's member. */
static void restore_constants(Op *op) {
  bool is_wrapped = op_is(parent_op(op), SPIRV_SPEC_CONSTANT_OPERATION);
  Rewriter rw = {op_context(op), before_op(is_wrapped ? parent_op(op) : op), op->loc};
  for (uint32_t i = 0; i < op->noperands; i++) {
    Op *cast = defined_by(operand(op, i), BUILTIN_CAST);
    Op *constant =
        defined_by(cast && cast->noperands ? operand(cast, 0) : operand(op, i), LLVM_CONSTANT);
    const Type *type = operand_type(op, i);
    if (!constant || !is_int_or_float(element_or_self(type))) continue;
    const Attr *value = prop(constant, CONSTANT_VALUE);
    if (cast) value = is_dense(value) ? dense_reshape(value, type) : attr_int(type, value->value);
    use_set(operand_use(op, i), spirv_constant(&rw, type, value));
  }
}

static void clean_up_spirv_ops(Op *root, bool was_stopped) {
  for (Op *op = root, *next; op; op = next) {
    next = next_in_preorder(op, root);
    if (op_dialect(op) != DIALECT_SPIRV) continue;
    if (!was_stopped && outlasts_its_users(op))
      op_erase(op);
    else if (was_stopped)
      restore_constants(op);
  }
}

static Legality legality(const Conversion *self, Op *op, Str *why) {
  if (op_dialect(op) == DIALECT_SPIRV) return outlasts_its_users(op) ? LEGAL : ILLEGAL;
  return op_dialect(op) == DIALECT_LLVM || op->kind == BUILTIN_MODULE ? LEGAL : LEGALITY_UNKNOWN;
}

static Conversion *copy_conversion(const Conversion *self, Context *ctx) {
  Conversion *copy = arena_copy(&ctx->arena, self, sizeof *copy);
  const LlvmTypes *model = (const LlvmTypes *)self->types;
  LlvmTypes types = llvm_types(ctx, model->opencl_spaces, model->aligns_structs);
  copy->types = arena_copy(&ctx->arena, &types, sizeof types);
  return copy;
}

bool convert_spirv_to_llvm(PassRun *run, Op *root, bool opencl_spaces) {
  Context *ctx = run->ctx;
  OpVec roots = {0};
  vec_push(&ctx->scratch, &roots, root);
  bool has_spec_constants = false, has_kernels = false;
  FOR_EACH_NESTED_OP (op, root) {
    has_spec_constants |= outlasts_its_users(op);
    if (!op->nregions || op_dialect(op) != DIALECT_SPIRV || !op_body(op, 0)) continue;
    has_kernels |= op->kind == SPIRV_MODULE &&
                   enum_value(prop(op, MODULE_MEMORY_MODEL)) == SpvMemoryModelOpenCL;
    if (op->kind == SPIRV_MODULE && !steps_exhausted(run->steps)) name_bindings(op);
    if (!has_quirk(ctx, QUIRK_LLVM_UNREACHABLE_BLOCKS))
      add_unreachable_ops(&roots, op_region(op, 0));
  }
  LlvmTypes types = llvm_types(ctx, opencl_spaces, has_kernels);
  Conversion conversion = {&types.base, pass_patterns(run), legality, .copy = copy_conversion,
                           .takes_user_patterns = true};
  if (!apply_conversion(run, &conversion, roots.data, roots.len)) return false;
  bool was_stopped = steps_exhausted(run->steps);
  if (was_stopped || has_spec_constants) clean_up_spirv_ops(root, was_stopped);
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  Str client = option_text(run, "client-api");
  bool is_opencl = str_is(client, "OpenCL");
  if (!is_opencl && !str_is(client, "Unknown"))
    op_warning(root, "address space mapping for client '{}' not implemented", client);
  return convert_spirv_to_llvm(run, root, is_opencl);
}

const Pass convert_spirv_to_llvm_pass = {
    "convert-spirv-to-llvm",
    "Convert the spirv dialect to the llvm dialect",
    run_pass,
    .anchor = "builtin.module",
    PASS_OPTIONS({"client-api", OPTION_TEXT, "Unknown",
                  "The API whose address spaces the storage classes become",
                  "Unknown Metal OpenCL Vulkan WebGPU"}),
    SPIRV_TO_LLVM_PATTERNS,
    .has_steps = true,
};
