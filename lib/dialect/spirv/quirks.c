/* MLIR 22's wrong canonicalizations. */
#include "quirks/quirks.h"
#include "dialect/spirv/composite.h"
#include "dialect/spirv/op_hooks.h"
#include "rewrite/constants.h"

/* The sum and the carry change places. */
static bool add_carry_of_zero(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_int_zero(constant_of(in[1]))) return decline(rw, "the addend is not 0");
  return spirv_replace_with_pair(rw, op, in[1], in[0]);
}

const QuirkPattern spirv_canonicalizers_quirks[] = {
    {QUIRK_SPIRV_ADD_CARRY_OF_ZERO,
     PATTERN("spirv-add-carry-zero", SPIRV_IADD_CARRY, add_carry_of_zero)},
    {0},
};
