/* --gpu-module-to-binary: a gpu.module that holds a spirv.module becomes a gpu.binary. */
#include "binary/binary.h"
#include "dialect/gpu/hooks.h"
#include "dialect/spirv/attributes.h"
#include "dialect/spirv/spirv.h"
#include "rewrite/pass.h"

static Op *only_spirv_module(Op *module) {
  Op *found = NULL;
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != SPIRV_MODULE) continue;
    if (found) {
      op_plain_error(op, "only one spirv.module can go into a gpu.binary");
      return NULL;
    }
    found = op;
  }
  if (found) return found;
  op_plain_error(module, "An error happened while serializing the module.");
  add_hint(op_context(module), module->loc,
           "it holds no spirv.module; --convert-gpu-to-spirv puts one there for each target");
  return NULL;
}

static const Attr *serialize(Op *module) {
  Op *code = only_spirv_module(module);
  Buffer bytes = {0};
  const Attr *attr = code && serialize_spirv(code, (SerializeOptions){0}, &bytes)
                         ? attr_string(op_context(module), buffer_str(&bytes))
                         : NULL;
  buffer_free(&bytes);
  return attr;
}

static bool replace_with_binary(PassRun *run, Op *module, uint32_t format) {
  Context *ctx = run->ctx;
  const Attr *targets = prop(module, GPU_MODULE_TARGETS);
  if (!targets) return op_plain_error(module, "the module has no target attributes");
  for (size_t i = 0; i < targets->attrs.len; i++)
    if (targets->attrs.data[i]->kind != SPIRV_ATTR_TARGET_ENV)
      return op_plain_error(module, "only SPIR-V targets can be serialized, and {} is not one",
                            targets->attrs.data[i]);
  const Attr *bytes = serialize(module), *handler = prop(module, GPU_MODULE_HANDLER);
  if (!bytes) return false;
  if (!take_step(run->steps, "gpu-module-to-binary", module)) return true;
  AttrVec objects = {0};
  for (size_t i = 0; i < targets->attrs.len; i++)
    vec_push(&ctx->scratch, &objects, gpu_object(targets->attrs.data[i], format, bytes));
  Rewriter rw = {ctx, before_op(module), module->loc};
  build_op(&rw, GPU_BINARY,
           .props =
               ATTRS(prop(module, GPU_MODULE_NAME), handler ? handler : gpu_default_handler(ctx),
                     attr_array(ctx, AS(Attrs, objects))));
  return erase(&rw, module);
}

static bool run_pass(PassRun *run, Op *root) {
  static const char *const spellings[] = {"fatbin fatbinary", "offloading llvm", "assembly isa",
                                          "binary bin"};
  uint32_t format = 0;
  while (!str_in_list(option_text(run, "format"), spellings[format])) format++;
  for (uint32_t i = 0; i < root->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(root, i))
      FOR_EACH_OP_SAFE (op, block)
        if (op->kind == GPU_MODULE && !replace_with_binary(run, op, format)) return false;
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
