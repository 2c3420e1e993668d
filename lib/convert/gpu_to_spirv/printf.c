/* gpu.printf becomes OpenCL's printf, with its format in a global. */
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/spirv/narrow.h"
#include "ir/symbol.h"

static const Attr *numbered_name(Op *table, Str prefix, unsigned *number) {
  Context *ctx = op_context(table);
  for (;; ++*number) {
    const Attr *name = attr_string(ctx, format_text(ctx, "{}{}", prefix, *number));
    if (!lookup_symbol_in(table, name)) return name;
  }
}

/* The dialect can initialize a global only with a specialization constant. */
static Op *declare_string(Rewriter *rw, Op *table, Str text, const char *decoration) {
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
  op_set_attr(global, str(decoration), ctx->unit);
  return global;
}

bool build_printf(Rewriter *rw, Op *op, Values values, const char *decoration) {
  Op *module = ancestor_of_kind(op, SPIRV_MODULE);
  if (!module) return decline(rw, "it is outside a spirv.module");
  rw->cursor = start_of(op_body(module, 0));
  Op *format = declare_string(rw, module, prop(op, PRINTF_FORMAT)->bytes, decoration);
  rw->cursor = before_op(op);
  Value *text =
      build_typed(rw, SPIRV_BITCAST, type_pointer(rw->ctx->i8, SpvStorageClassUniformConstant),
                  spirv_address_of(rw, format));
  build_value(rw, SPIRV_CL_PRINTF, rw->ctx->i32, concat_values(rw->ctx, VALUES(text), values));
  return erase(rw, op);
}

/* The letter that ends the next conversion in `*format`, which is left after it; 0 if none does. */
static char next_conversion(const char **format) {
  for (const char *at = strchr(*format, '%'); at; at = strchr(at + 1, '%')) {
    at += 1 + strspn(at + 1, "-+ #.0123456789hlv");
    if (!*at) break;
    *format = at + 1;
    if (*at != '%') return *at;
  }
  return 0;
}

/* As in C, a narrow number is passed in 32 bits. */
static Value *promoted(Rewriter *rw, Value *value, const Type *source, char conversion) {
  if (is_index(source) || is_vector(source) || source->width >= 32) return value;
  if (is_float(source))
    return can_emulate_float(source)
               ? convert_lanes(rw, SPIRV_FCONVERT, read_float(rw, value, source), rw->ctx->f32)
               : value;
  bool is_signed = !is_bool(source) && (conversion == 'd' || conversion == 'i');
  return cast_int(rw, value, source, rw->ctx->i32, is_signed);
}

bool lower_printf(Rewriter *rw, Op *op, Value *const *in) {
  if (!targets_kernel(rw) && has_capability(spirv_target(rw), SpvCapabilityShader))
    return decline(rw, "only OpenCL has printf");
  const char *format = prop(op, PRINTF_FORMAT)->bytes.data;
  Value **values = new_values(rw, op->noperands);
  for (uint32_t i = 0; i < op->noperands; i++)
    values[i] = promoted(rw, in[i], operand_type(op, i), next_conversion(&format));
  return build_printf(rw, op, (Values){values, op->noperands}, "constant");
}
