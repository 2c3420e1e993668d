/* What the writer and the reader agree on. */
#pragma once

#include "binary/binary.h"
#include "dialect/spirv/op_flags.h"
#include "dialect/spirv/opaque.h"
#include "ir/dense.h"
#include "ir/diagnostic.h"
#include "ir/limits.h"

typedef uint32_t Id;
typedef VEC(uint32_t) WordVec;

enum { SPIRV_MAGIC = 0x07230203, MAX_INSTRUCTION_WORDS = 0xffff };
enum { MAX_CONSTITUENTS = MAX_INSTRUCTION_WORDS - 3 };
enum { HEADER_MAGIC, HEADER_VERSION, HEADER_GENERATOR, HEADER_BOUND, HEADER_SCHEMA, HEADER_WORDS };

/* The attribute for an operand that MLIR's ops have no place for. */
#define MEMORY_SCOPE_NAME "memory_scope"

/* A block argument has no attributes, so a spirv.CopyObject with this one holds its decorations. */
#define DECORATES_PHI_NAME "decorates_phi"

/* Of debug information that stands after a function's last block, where spirv-opt closes a scope.
 */
#define ENDS_FUNCTION_NAME "ends_function"

enum { SCOPED_ACCESS = SpvMemoryAccessMakePointerAvailable | SpvMemoryAccessMakePointerVisible };

/* Its alignment is the next property. */
static inline bool is_memory_access(const Prop *declared) {
  return declared->constraint->enumeration == &spirv_memory_access_enum;
}

/* The letters of SpvEnumerant's `parameters`. */
static inline const char *decoration_parameters(SpvDecoration decoration) {
  return find_enumerant(&spirv_decoration_enum, decoration)->parameters;
}

/* Whether an op's attribute has a value for each time that it has the decoration. */
static inline bool lists_values(SpvDecoration decoration, const Attr *value) {
  if (!attr_is(value, ATTR_ARRAY) || !value->attrs.len) return false;
  return strlen(decoration_parameters(decoration)) == 1 ||
         attr_is(value->attrs.data[0], ATTR_ARRAY);
}

/* The enumeration whose attribute holds a decoration's value, or NULL. */
static inline const EnumDef *decoration_enumeration(SpvDecoration decoration) {
  if (decoration == SpvDecorationFPRoundingMode) return &spirv_fp_rounding_mode_enum;
  return decoration == SpvDecorationFPFastMathMode ? &spirv_fp_fast_math_mode_enum : NULL;
}

/* The kind of record that holds one cache control, or 0 for other decorations. */
static inline unsigned cache_control_kind(SpvDecoration decoration) {
  if (decoration == SpvDecorationCacheControlLoadINTEL) return SPIRV_ATTR_CACHE_CONTROL_LOAD;
  return decoration == SpvDecorationCacheControlStoreINTEL ? SPIRV_ATTR_CACHE_CONTROL_STORE : 0;
}

/* The innermost element of nested arrays; any other type itself. */
static inline const Type *without_arrays(const Type *type) {
  while (is_array(type) || is_runtime_array(type)) type = type->element;
  return type;
}

/* How many numbers follow a loop control. */
static inline size_t count_control_operands(uint32_t control) {
  size_t count = 0;
  for (; control; control &= control - 1)
    count += strlen(find_enumerant(&spirv_loop_control_enum, control & -control)->parameters);
  return count;
}
