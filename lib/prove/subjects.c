#include "prove/subjects.h"

#include "ir/diagnostic.h"
#include "ir/function.h"
#include "patterns/loaded.h"

/* The narrower proof is a hint, so the claim stays undecided. */
static void prove_or_narrow(Prover *prover, const Claim *claim, Proof *proof) {
  prove(prover, claim, proof);
  if (proof->conclusion != UNDECIDED || !proof->is_too_hard || !can_be_narrowed(claim) ||
      !holds_at_8_bits(prover, claim))
    return;
  Str text = format_text(claim->source.layouts->ctx, "{}; it holds where the integers have 8 bits",
                         proof->why.text);
  proof->why.text = str_copy(&proof->arena, text);
}

Conclusion prove_programs(Prover *prover, Op *first, Op *second, Str entry, RunOptions options,
                          uint32_t index_width, Reporter *reporter) {
  Context *ctx = op_context(first);
  ValueLayouts layouts = {ctx, index_width ? index_width : index_width_for(first, second)};
  NamedFunctions entries = entries_to_compare(first, entry, false);
  Counterparts others = counterparts_in(second);
  Conclusion all = entries.len ? PROVED : UNDECIDED;
  for (uint32_t i = 0; i < entries.len; i++) {
    NamedFunction each = entries.data[i];
    Claim claim;
    Proof proof = {UNDECIDED};
    if (claim_about_entry(&claim, &layouts, each, &others, options)) {
      prove_or_narrow(prover, &claim, &proof);
      reporter->report(reporter, each.function, format_text(ctx, "@{}", each.name.shown->bytes),
                       &proof);
    }
    all = worse_of(all, proof.conclusion);
    proof_destroy(&proof);
  }
  layouts_destroy(&layouts);
  return all;
}

bool matches_any_glob(Str name, Str globs) {
  while (globs.len)
    if (str_matches_glob(name, str_split(&globs, ','))) return true;
  return false;
}

static void prove_at_width(Prover *prover, const LoadedPattern *pattern, uint32_t index_width,
                           Proof *proof) {
  ValueLayouts layouts = {op_context(pattern->match), index_width};
  Claim claim = {.is_rewrite = true, pattern->where};
  *proof = (Proof){UNDECIDED, {.text = str("its arguments cannot be given values")}};
  if (describe_entry(&claim.source, &layouts, pattern->match, &DEFAULT_RUN_OPTIONS) &&
      describe_entry(&claim.target, &layouts, pattern->rewrite, &DEFAULT_RUN_OPTIONS))
    prove_or_narrow(prover, &claim, proof);
  layouts_destroy(&layouts);
}

/* A pattern applies before it is known how wide an index is. */
static Conclusion prove_pattern(Prover *prover, const LoadedPattern *pattern, Str subject,
                                Reporter *reporter) {
  Proof proofs[2] = {0};
  prove_at_width(prover, pattern, 32, &proofs[0]);
  bool tries_both = proofs[0].uses_index && proofs[0].conclusion != REFUTED;
  if (tries_both) prove_at_width(prover, pattern, 64, &proofs[1]);
  const Proof *worst = &proofs[proofs[1].conclusion > proofs[0].conclusion];
  if (worst->uses_index && worst->conclusion != PROVED)
    subject = format_text(op_context(pattern->match), "{} with --index-width={}", subject,
                          worst == proofs ? 32 : 64);
  reporter->report(reporter, pattern->source, subject, worst);
  proof_destroy(&proofs[0]);
  proof_destroy(&proofs[1]);
  return worst->conclusion;
}

Conclusion prove_loaded_patterns(Prover *prover, Context *ctx, Str only, Reporter *reporter) {
  LoadedPatterns patterns = loaded_patterns(ctx);
  Conclusion all = PROVED;
  size_t count = 0;
  for (size_t i = 0; i < patterns.len; i++) {
    const LoadedPattern *pattern = patterns.data[i];
    Str subject = str(pattern->row.name);
    if (only.len && !matches_any_glob(subject, only)) continue;
    if ((i && patterns.data[i - 1]->source == pattern->source) ||
        (i + 1 < patterns.len && patterns.data[i + 1]->source == pattern->source))
      subject = format_text(ctx, "{} on {bare}", subject, function_type(pattern->match));
    all = worse_of(all, prove_pattern(prover, pattern, subject, reporter));
    count++;
  }
  if (count) return all;
  (void)error_at(ctx, LOC_UNKNOWN,
                 only.len ? "'{}' matches no loaded pattern" : "the files hold no pattern to prove",
                 only);
  return UNDECIDED;
}
