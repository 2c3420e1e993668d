/* Enumerations that dialects use as attributes. */
#pragma once

#include "ir/attr.h"

typedef struct EnumCase {
  const char *name;
  uint32_t value;
} EnumCase;

typedef enum EnumStyle {
  ENUM_ANGLE, /* #arith.overflow<nsw>, and <nsw> in an op's own syntax */
  ENUM_BARE,  /* #gpu<dim x>, and x after an extra space in an op's own syntax */
  ENUM_I32,   /* stored as an integer attribute; a keyword in an op's own syntax */
  ENUM_I64,
} EnumStyle;

struct EnumDef {
  const char *dialect, *mnemonic;
  EnumStyle style;
  /* In declaration order. In a set of bits, a case of several bits is printed for them all. */
  const EnumCase *cases;
  size_t count;
  /* What is printed between bits, such as "|" or ", "; NULL if this is not a set of bits. */
  const char *separator;
  /* For MLIR's messages: "expected ::mlir::gpu::Dimension to be one of: x, y, z", then
   * "failed to parse GPU_DimensionAttr parameter 'value' which is to be a `::mlir::...`". */
  const char *class_name, *attr_name;
};

#define ENUM_CASES(...)                                                                            \
  .cases = (const EnumCase[]){__VA_ARGS__}, .count = COUNT_OF(((const EnumCase[]){__VA_ARGS__}))

/* The attribute that stores `value`; read it back with enum_value. */
const Attr *attr_enum(Context *ctx, const EnumDef *def, uint32_t value);
static inline uint32_t enum_value(const Attr *attr) { return (uint32_t)attr->value; }
/* Whether `attr` stores a valid value of this enumeration. Takes NULL. */
bool is_enum_attr(const Attr *attr, const EnumDef *def);
bool enum_is_valid(const EnumDef *def, uint32_t value);
/* The first case with this value, or NULL. */
const char *enum_name(const EnumDef *def, uint32_t value);
/* A case's name; for a set of bits, also several with the separator between them. */
bool enum_from_name(const EnumDef *def, Str name, uint32_t *value);
void put_enum(Buffer *out, const EnumDef *def, uint32_t value);
