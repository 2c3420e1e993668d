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

static bool call_printf(Rewriter *rw, Op *op, Str text, Values values, const char *decoration) {
  Op *module = ancestor_of_kind(op, SPIRV_MODULE);
  if (!module) return decline(rw, "it is outside a spirv.module");
  rw->cursor = start_of(op_body(module, 0));
  Op *format = declare_string(rw, module, text, decoration);
  rw->cursor = before_op(op);
  Value *start =
      build_typed(rw, SPIRV_BITCAST, type_pointer(rw->ctx->i8, SpvStorageClassUniformConstant),
                  spirv_address_of(rw, format));
  build_value(rw, SPIRV_CL_PRINTF, rw->ctx->i32, concat_values(rw->ctx, VALUES(start), values));
  return erase(rw, op);
}

bool build_printf(Rewriter *rw, Op *op, Values values, const char *decoration) {
  return call_printf(rw, op, prop(op, PRINTF_FORMAT)->bytes, values, decoration);
}

/* Copies the format up to the end of its next conversion, and gives that letter, or 0. OpenCL wants
 * an `l` exactly where the operand is an integer of 64 bits, and has no `ll`, `z`, `j` or `t`. */
static char copy_conversion(Str *format, char **out, bool is_long) {
  for (bool is_inside = false; format->len;) {
    char c = format->data[0];
    *format = str_drop(*format, 1);
    if (is_inside && c && strchr("lzjt", c)) continue;
    bool is_last = is_inside && !strchr("%-+ #.0123456789h", c);
    if (is_last && is_long) *(*out)++ = 'l';
    *(*out)++ = c;
    if (is_last) return c;
    is_inside ^= c == '%';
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
  Str rest = prop(op, PRINTF_FORMAT)->bytes;
  char *format = ARENA_NEW(&rw->ctx->scratch, char, rest.len + op->noperands + 1), *end = format;
  Value **values = new_values(rw, op->noperands);
  for (uint32_t i = 0; i < op->noperands; i++) {
    char conversion =
        copy_conversion(&rest, &end, is_integer(in[i]->type) && in[i]->type->width == 64);
    values[i] = promoted(rw, in[i], operand_type(op, i), conversion);
  }
  while (rest.len) copy_conversion(&rest, &end, false);
  return call_printf(rw, op, (Str){format, (size_t)(end - format)}, (Values){values, op->noperands},
                     "constant");
}
