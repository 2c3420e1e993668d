/* gpu.printf becomes OpenCL's printf, with its format in a global. */
#include "convert/gpu_to_spirv/patterns.h"
#include "ir/symbol.h"

static const Attr *numbered_name(Op *table, Str prefix, unsigned *number) {
  Context *ctx = op_context(table);
  for (;; ++*number) {
    const Attr *name = attr_string(ctx, format_text(ctx, "{}{}", prefix, *number));
    if (!lookup_symbol_in(table, name)) return name;
  }
}

/* The dialect can initialize a global only with a specialization constant. */
static Op *declare_string(Rewriter *rw, Op *table, Str text) {
  Context *ctx = rw->ctx;
  unsigned string_number = 0, character_number = 0;
  const Attr *name = numbered_name(table, str("printfMsg"), &string_number);
  const Attr **characters = ARENA_NEW(&ctx->scratch, const Attr *, text.len + 1);
  for (size_t i = 0; i <= text.len; i++) {
    const Attr *own =
        numbered_name(table, format_text(ctx, "{}_sc", name->bytes), &character_number);
    build_op(rw, SPIRV_SPEC_CONSTANT, .props = ATTRS(own, attr_int(ctx->i8, text.data[i])));
    characters[i] = attr_symbol_ref(own);
  }
  const Type *array = type_array(ctx->i8, (uint32_t)text.len + 1, 0);
  const Attr *whole = attr_string(ctx, format_text(ctx, "{}_scc", name->bytes));
  build_op(rw, SPIRV_SPEC_CONSTANT_COMPOSITE,
           .props =
               ATTRS(attr_type(array), whole, attr_array(ctx, (Attrs){characters, text.len + 1})));
  Op *global = spirv_global(rw, name, type_pointer(array, SpvStorageClassUniformConstant));
  op_set_prop(global, GLOBAL_INITIALIZER, attr_symbol_ref(whole));
  op_set_attr(global, str("Constant"), ctx->unit);
  return global;
}

bool lower_printf(Rewriter *rw, Op *op, Value *const *in) {
  Op *module = ancestor_of_kind(op, SPIRV_MODULE);
  if (!module) return decline(rw, "it is outside a spirv.module");
  rw->cursor = start_of(op_body(module, 0));
  Op *format = declare_string(rw, module, prop(op, PRINTF_FORMAT)->bytes);
  rw->cursor = before_op(op);
  Value *text =
      build_typed(rw, SPIRV_BITCAST, type_pointer(rw->ctx->i8, SpvStorageClassUniformConstant),
                  spirv_address_of(rw, format));

  build_value(rw, SPIRV_CL_PRINTF, rw->ctx->i32,
              concat_values(rw->ctx, VALUES(text), (Values){in, op->noperands}));
  return erase(rw, op);
}
