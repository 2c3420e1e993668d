/* What all ops with the FUNCTION trait share. */
#pragma once

#include "ir/op.h"

/* The start of every function's properties, and their indices. */
#define FUNCTION_PROPS                                                                             \
  "sym_name:name function_type:function_type arg_attrs:dictionary_list? "                          \
  "res_attrs:dictionary_list?"
enum { FUNCTION_NAME, FUNCTION_TYPE, FUNCTION_ARG_ATTRS, FUNCTION_RES_ATTRS, FUNCTION_OWN_PROPS };

/* A dialect's own function type keeps inputs and results as TYPE_FUNCTION does. */
static inline const Type *function_type(const Op *op) { return prop(op, FUNCTION_TYPE)->type; }

/* The dictionary at `index` of arg_attrs or res_attrs; NULL if either is absent. */
static inline const Attr *signature_attrs(const Attr *list, size_t index) {
  return list && index < list->attrs.len ? list->attrs.data[index] : NULL;
}
static inline const Attr *argument_attr(const Op *op, size_t index, const char *name) {
  return dict_get(signature_attrs(prop(op, FUNCTION_ARG_ATTRS), index), name);
}
/* The value for arg_attrs or res_attrs: NULL if all `dicts` are NULL or empty. */
const Attr *signature_attr_list(Context *ctx, Attrs dicts);

/* The verifier calls this for the trait. */
bool verify_function_signature(Op *op);
/* For a function's own `verify` hook: the body's arguments are those of the signature. */
bool verify_entry_arguments(Op *op);
