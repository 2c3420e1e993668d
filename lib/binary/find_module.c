#include "binary/encoding.h"

static bool is_picked(const Op *module, int64_t number, Str name) {
  int64_t wanted;
  if (prop(module, MODULE_NAME) && str_equal(prop(module, MODULE_NAME)->bytes, name)) return true;
  return str_to_int(name, &wanted) && wanted == number;
}

static void list_modules(Context *ctx, OpVec modules) {
  for (uint32_t i = 0; i < modules.len; i++) {
    const Attr *name = prop(modules.data[i], MODULE_NAME);
    add_hint(ctx, modules.data[i]->loc, "--module={} picks this one",
             name ? name->bytes : format_text(ctx, "{}", i));
  }
}

Op *find_spirv_module(Op *top, Str name) {
  Context *ctx = op_context(top);
  OpVec modules = {0};
  for (Op *op = top; op;
       op = op->kind == SPIRV_MODULE ? next_skipping_regions(op, top) : next_in_preorder(op, top))
    if (op->kind == SPIRV_MODULE) vec_push(&ctx->scratch, &modules, op);
  str_consume(&name, "@");
  for (uint32_t i = 0; i < modules.len; i++)
    if (name.len ? is_picked(modules.data[i], i, name) : modules.len == 1) return modules.data[i];
  if (!modules.len) {
    error_at(ctx, top->loc, "expected a 'spirv.module' op, got '{}'", top);
    add_hint(ctx, LOC_UNKNOWN, "'spv-opt --convert-to-spirv' makes one from a kernel");
  } else if (name.len) {
    error_at(ctx, top->loc, "no 'spirv.module' is named '{}'", name);
  } else {
    error_at(ctx, top->loc, "found {} 'spirv.module' ops, and a binary holds one", modules.len);
  }
  list_modules(ctx, modules);
  return NULL;
}
