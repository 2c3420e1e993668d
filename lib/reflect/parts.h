/* What the files that write a reflection share. All lists are in scratch memory. */
#pragma once

#include "dialect/spirv/spirv.h"
#include "ir/message.h"
#include "support/json.h"

#define JSON_TEXT(json, ctx, name, ...) json_string(json, name, format_text(ctx, __VA_ARGS__))

/* ---- uses.c ---- */

typedef enum Access { ACCESS_NONE, ACCESS_READ, ACCESS_WRITE, ACCESS_READ_WRITE } Access;

/* Start with `module` and the map's arena set. */
typedef struct Uses {
  Op *module;
  Map functions;       /* what each one does itself */
  Map typed_variables; /* for each untyped one */
} Uses;

typedef struct UsedVariable {
  Op *global;
  Access access;
} UsedVariable;
typedef VEC(UsedVariable) UsedVariables;

/* Those that the entry point lists or reaches, each once, by set and binding. */
UsedVariables used_variables(Uses *uses, Op *entry_point);
/* What is done through the pointer, and through all that is derived from it. */
Access access_through(Op *module, Value *pointer);

/* ---- resources.c ---- */

void put_access(Json *json, Access access);
/* The fields `bindings` and `push_constants`. */
void put_resources(Json *json, UsedVariables variables);
/* The field `value`, or `default`: a number or a boolean where JSON has it, and else text. */
void put_constant(Json *json, const char *name, const Attr *value);
/* -1 if it has none. Sets and bindings then sort as one number. */
int64_t binding_key(const Op *global);
static inline int64_t make_binding_key(int64_t set, int64_t binding) {
  return (set & INT32_MAX) << 32 | (uint32_t)binding;
}

/* ---- arguments.c, features.c ---- */

void put_arguments(Json *json, Op *function, UsedVariables variables);
void put_vulkan_features(Json *json, Op *module);
