#include "ir/function.h"

#include "ir/diagnostic.h"

const Attr *signature_attr_list(Context *ctx, Attrs dicts) {
  size_t entries = 0;
  for (size_t i = 0; i < dicts.len; i++) entries += dict_size(dicts.data[i]);
  if (!entries) return NULL;
  const Attr **all = ARENA_NEW(&ctx->scratch, const Attr *, dicts.len);
  for (size_t i = 0; i < dicts.len; i++)
    all[i] = dicts.data[i] ? dicts.data[i] : attr_dictionary(ctx, NULL, 0);
  return attr_array(ctx, (Attrs){all, dicts.len});
}

static bool verify_signature_attrs(Op *op, bool of_results) {
  const Attr *list = prop(op, of_results ? FUNCTION_RES_ATTRS : FUNCTION_ARG_ATTRS);
  if (!list) return true;
  const char *what = of_results ? "result" : "argument";
  size_t count = (of_results ? function_results : function_inputs)(function_type(op)).len;
  if (list->attrs.len != count)
    return op_error(op,
                    "expects {} attribute array to have the same number of elements as the number "
                    "of function {}s, got {}, but expected {}",
                    what, what, list->attrs.len, count);
  for (unsigned i = 0; i < count; i++) {
    for (size_t k = 0; k < dict_size(list->attrs.data[i]); k++) {
      NamedAttr attr = dict_entry(list->attrs.data[i], k);
      Str rest = attr.name->bytes, prefix = str_split(&rest, '.');
      if (prefix.len == attr.name->bytes.len)
        return op_error(op, "{}s may only have dialect attributes", what);
      const Dialect *dialect = dialect_named(op_context(op), prefix);
      if (!dialect) continue;
      bool (*check)(Op *, unsigned, NamedAttr) =
          of_results ? dialect->verify_result_attr : dialect->verify_argument_attr;
      if (check && !check(op, i, attr)) return false;
    }
  }
  return true;
}

bool verify_function_signature(Op *op) {
  return verify_signature_attrs(op, false) && verify_signature_attrs(op, true);
}

bool verify_entry_arguments(Op *op) {
  Block *entry = op_body(op, 0);
  if (!entry) return true;
  Types inputs = function_inputs(function_type(op));
  if (entry->arguments.len != inputs.len)
    return op_error(op, "entry block must have {} arguments to match function signature",
                    inputs.len);
  for (size_t i = 0; i < inputs.len; i++)
    if (argument(entry, i)->type != inputs.data[i])
      return op_error(op,
                      "type of entry block argument #{}({}) must match the type of the "
                      "corresponding argument in function signature({})",
                      i, argument(entry, i)->type, inputs.data[i]);
  return true;
}
