/* --gpu-module-to-binary: a gpu.module that holds a spirv.module becomes a gpu.binary. */
#include "binary/binary.h"
#include "dialect/gpu/hooks.h"
#include "dialect/spirv/attributes.h"
#include "dialect/spirv/spirv.h"
#include "dialect/spirv/target.h"
#include "ir/symbol.h"
#include "rewrite/pass.h"

/* What the module was converted to: inside it, or beside it. NULL if there is nothing. */
static Op *spirv_module_for(Op *module) {
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == SPIRV_MODULE) return op;
  Context *ctx = op_context(module);
  const Attr *name = attr_string(ctx, format_text(ctx, "__spv__{}", symbol_name(module)->bytes));
  Op *table = parent_op(module);
  Op *beside = has_trait(table, SYMBOL_TABLE) ? lookup_symbol_in(table, name) : NULL;
  return op_is(beside, SPIRV_MODULE) ? beside : NULL;
}

static const Attr *targets_of(const Op *module, const Op *code) {
  const Attr *target = code ? dict_get(op_attrs(code), TARGET_ENV_NAME) : NULL;
  if (prop(module, GPU_MODULE_TARGETS) || !target) return prop(module, GPU_MODULE_TARGETS);
  return attr_array(target->ctx, ATTRS(target));
}

static bool can_serialize(Op *module, Op *code, const Attr *targets) {
  if (!targets) return op_plain_error(module, "the module has no target attributes");
  for (size_t i = 0; i < targets->attrs.len; i++)
    if (targets->attrs.data[i]->kind != SPIRV_ATTR_TARGET_ENV)
      return op_plain_error(module, "only SPIR-V targets can be serialized, and {} is not one",
                            targets->attrs.data[i]);
  if (!code) {
    op_plain_error(module, "An error happened while serializing the module.");
    return add_hint(targets->ctx, module->loc,
                    "it has no spirv.module; run --convert-to-spirv first");
  }
  for (Op *op = next_op(code); op && parent_op(code) == module; op = next_op(op))
    if (op->kind == SPIRV_MODULE)
      return op_plain_error(op, "only one spirv.module can go into a gpu.binary");
  return true;
}

static const Attr *serialize(Op *code) {
  Buffer bytes = {0};
  const Attr *attr = serialize_spirv(code, (SerializeOptions){0}, &bytes)
                         ? attr_string(op_context(code), buffer_str(&bytes))
                         : NULL;
  buffer_free(&bytes);
  return attr;
}

static bool replace_with_binary(PassRun *run, Op *module, uint32_t format) {
  Context *ctx = run->ctx;
  Op *code = spirv_module_for(module);
  const Attr *targets = targets_of(module, code), *handler = prop(module, GPU_MODULE_HANDLER);
  const Attr *bytes = can_serialize(module, code, targets) ? serialize(code) : NULL;
  if (!bytes) return false;
  if (!take_step(run->steps, "gpu-module-to-binary", module)) return true;
  AttrVec objects = {0};
  for (size_t i = 0; i < targets->attrs.len; i++)
    vec_push(&ctx->scratch, &objects, gpu_object(targets->attrs.data[i], format, bytes));
  Rewriter rw = {ctx, after_op(module), module->loc};
  const Attr *name = symbol_name(module);
  erase(&rw, code);
  erase(&rw, module);
  build_op(&rw, GPU_BINARY,
           .props = ATTRS(name, handler ? handler : gpu_default_handler(ctx),
                          attr_array(ctx, AS(Attrs, objects))));
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  static const char *const spellings[] = {"fatbin fatbinary", "offloading llvm", "assembly isa",
                                          "binary bin"};
  uint32_t format = 0;
  while (!str_in_list(option_text(run, "format"), spellings[format])) format++;
  OpVec modules = {0};
  for (uint32_t i = 0; i < root->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(root, i))
      FOR_EACH_OP (op, block)
        if (op->kind == GPU_MODULE) vec_push(&run->ctx->scratch, &modules, op);
  for (uint32_t i = 0; i < modules.len; i++)
    if (!replace_with_binary(run, modules.data[i], format)) return false;
  return true;
}

#define FOR_OTHER_TARGETS "Accepted; it means nothing for SPIR-V"
const Pass module_to_binary_pass = {
    "gpu-module-to-binary", "Serialize the spirv.module in each gpu.module, and leave a gpu.binary",
    run_pass,
    PASS_OPTIONS({"format", OPTION_TEXT, "fatbin", "What the objects are labelled as",
                  "fatbin fatbinary offloading llvm assembly isa binary bin"},
                 {"l", OPTION_TEXT_LIST, NULL, FOR_OTHER_TARGETS},
                 {"opts", OPTION_TEXT, NULL, FOR_OTHER_TARGETS},
                 {"section", OPTION_TEXT, NULL, FOR_OTHER_TARGETS},
                 {"toolkit", OPTION_TEXT, NULL, FOR_OTHER_TARGETS}),
    .has_steps = true};
