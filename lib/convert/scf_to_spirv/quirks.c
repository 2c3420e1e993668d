#include "quirks/quirks.h"
#include "convert/scf_to_spirv/patterns.h"
#include "dialect/scf/scf.h"

/* A loop that never runs leaves its results undefined, and a counter that an unconverted op uses
 * is an error. */
static bool lower_for_without_initial_results(Rewriter *rw, Op *op, Value *const *in) {
  Values arguments = arguments_of(op_body(op, 0));
  if (!lower_for_loop(rw, op, in)) return false;
  forbid_casts_back(rw, arguments);
  return true;
}

const QuirkPattern scf_to_spirv_quirks[] = {
    {QUIRK_SCF_FOR, PATTERN("scf-for", SCF_FOR, lower_for_without_initial_results)},
    {0},
};
