/* The dialect's own fields of an op's row. */
#pragma once

#include "ir/op.h"

/* For `flags`. */
enum {
  SPIRV_SIGNED_OP = 1, /* reads its integers as signed, so emulating a narrow type needs care */
  SPIRV_UNSIGNED_OP = 2,
  SPIRV_IN_SPEC_CONSTANT_OP = 4, /* may be wrapped in a spirv.SpecConstantOperation */
  SPIRV_CHAIN = 8,               /* an access chain of any kind */
  SPIRV_OWN_READER = 16,         /* the deserializer does not build it from its row */
};

static inline bool spirv_has_flag(const OpSpec *spec, uint32_t flags) {
  return spec->info->flags & flags;
}

/* In a binary, an instruction has its result type and id, then its operands, then its properties as
 * literals. Where the order starts otherwise, the row spells that start, a letter for each entry:
 *   o  the next operand
 *   l  the next property as literals; nothing if it is absent
 *   c  the next property as the id of an i32 constant
 *   t  the next property as the id of a type
 *   s  the storage class of the result's type
 * The remaining operands and properties follow as usual. */
#define SPIRV_WORDS(letters) .data = (letters)

static inline const char *spirv_word_order(const OpSpec *spec) {
  return spec->info->data ? spec->info->data : "";
}
