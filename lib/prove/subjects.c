#include "prove/subjects.h"

#include "dialect/spirv/spirv.h"
#include "dialect/spirv/target.h"
#include "ir/builtin.h"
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

/* A pattern applies before it is known how wide an index is, and whether the target is Vulkan,
 * which leaves more undefined than OpenCL does. */
static const struct Setup {
  uint32_t index_width;
  bool is_for_opencl;
} setups[] = {{32}, {64}, {32, true}, {64, true}};

static bool depends_on_target(Op *function) {
  FOR_EACH_NESTED_OP (op, function)
    if (op->kind == SPIRV_SREM || op->kind == SPIRV_SMOD) return true;
  return false;
}

static Op *copy_for_opencl(Op *function) {
  Context *ctx = op_context(function);
  Op *module = op_create(ctx, &(OpState){BUILTIN_MODULE}),
     *copy = op_clone(function, &(Map){&ctx->scratch});
  const char *target =
      "#spirv.target_env<#spirv.vce<v1.0, [Kernel], []>, #spirv.resource_limits<>>";
  op_set_attr(module, str(TARGET_ENV_NAME), ctx->text->parse_attr(ctx, str(target), NULL));
  block_insert(block_create(ctx), op_region(module, 0), NULL);
  op_insert(copy, op_body(module, 0), NULL);
  return copy;
}

static void prove_in(Prover *prover, const LoadedPattern *pattern, struct Setup setup,
                     Proof *proof) {
  ValueLayouts layouts = {op_context(pattern->match), setup.index_width};
  Claim claim = {.is_rewrite = true, pattern->where};
  Op *match = setup.is_for_opencl ? copy_for_opencl(pattern->match) : pattern->match;
  Op *rewrite = setup.is_for_opencl ? copy_for_opencl(pattern->rewrite) : pattern->rewrite;
  *proof = (Proof){UNDECIDED, {.text = str("its arguments cannot be given values")}};
  if (describe_entry(&claim.source, &layouts, match, &DEFAULT_RUN_OPTIONS) &&
      describe_entry(&claim.target, &layouts, rewrite, &DEFAULT_RUN_OPTIONS))
    prove_or_narrow(prover, &claim, proof);
  layouts_destroy(&layouts);
}

static Conclusion prove_pattern(Prover *prover, const LoadedPattern *pattern, Str subject,
                                Reporter *reporter) {
  Context *ctx = op_context(pattern->match);
  Proof proofs[COUNT_OF(setups)] = {0};
  size_t worst = 0;
  for (size_t i = 0; i < COUNT_OF(setups) && proofs[worst].conclusion != REFUTED; i++) {
    if ((setups[i].index_width == 64 && !proofs[0].uses_index) ||
        (setups[i].is_for_opencl && !depends_on_target(pattern->match)))
      continue;
    prove_in(prover, pattern, setups[i], &proofs[i]);
    if (proofs[i].conclusion > proofs[worst].conclusion) worst = i;
  }
  if (proofs[worst].uses_index && proofs[worst].conclusion != PROVED)
    subject = format_text(ctx, "{} with --index-width={}", subject, setups[worst].index_width);
  if (setups[worst].is_for_opencl) subject = format_text(ctx, "{} for OpenCL", subject);
  reporter->report(reporter, pattern->source, subject, &proofs[worst]);
  for (size_t i = 0; i < COUNT_OF(setups); i++) proof_destroy(&proofs[i]);
  return proofs[worst].conclusion;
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
