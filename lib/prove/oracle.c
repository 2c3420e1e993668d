#include "prove/oracle.h"

#include "run/data/data.h"

static Str text_of_sizes(Semantics *runs, const uint32_t *sizes) {
  return str_copy(&runs->arena,
                  format_text(runs->layouts.ctx, "{},{},{}", sizes[0], sizes[1], sizes[2]));
}

/* From now on, the runs use the counterexample. */
static void adopt(ProvingOracle *self, NamedFunction entry, Claim *claim, const Proof *proof) {
  Semantics *runs = &self->runs;
  SemanticOptions *options = self->options;
  options->inputs = (StrVec){0};
  for (uint32_t i = 0; i < proof->inputs.len; i++)
    vec_push(&runs->arena, &options->inputs, str_copy(&runs->arena, proof->inputs.data[i]));
  options->entry = entry.name.shown->bytes;
  if (proof->chose_groups) options->groups = text_of_sizes(runs, proof->run.groups);
  if (proof->chose_workgroup_size)
    options->workgroup_size = text_of_sizes(runs, proof->run.workgroup_size);
  runs->entry = entry.name.shown;
  runs->name = entry.name;
  runs->run = claim->source.options = proof->run;
  runs->inputs = (Data){0};
  read_inputs(&runs->arena, &claim->source, (GivenInputs){options->inputs, options->inputs.data},
              &runs->inputs, &(Str){0});
  outcome_destroy(&runs->reference);
  interpret(&claim->source, runs->inputs, &runs->reference);
}

static Conclusion prove_entry(ProvingOracle *self, NamedFunction entry, const Counterparts *later) {
  Context *ctx = op_context(entry.function);
  Claim claim;
  if (!claim_about_entry(&claim, &self->runs.layouts, entry, later, self->grid)) return UNDECIDED;
  claim.tolerance = self->runs.tolerance;
  Proof proof;
  prove(self->prover, &claim, &proof);
  put_proof(&self->account, entry.function, format_text(ctx, "@{}", entry.name.shown->bytes),
            &proof, NULL);
  if (proof.conclusion == REFUTED) adopt(self, entry, &claim, &proof);
  proof_destroy(&proof);
  return proof.conclusion;
}

static Conclusion ask_solver(ProvingOracle *self, Op *top) {
  Replay *replay = self->replay;
  Op *input = load_ir(&replay->job, replay->source, replay->chunk);
  NamedFunctions entries = entries_to_compare(input, self->entry, false);
  Conclusion all = entries.len ? PROVED : UNDECIDED;
  Counterparts later = counterparts_in(top);
  self->account.len = 0;
  for (uint32_t i = 0; i < entries.len && all != REFUTED; i++)
    all = worse_of(all, prove_entry(self, entries.data[i], &later));
  op_context(top)->diagnostics.len = 0;
  self->is_proved = all == PROVED;
  return all;
}

static Judgment judge(Oracle *oracle, Op *top) {
  ProvingOracle *self = (ProvingOracle *)oracle;
  Judgment by_running = self->by_running.judge(oracle, top);
  if (by_running == JUDGED_BAD) return JUDGED_BAD;
  Conclusion conclusion = ask_solver(self, top);
  if (conclusion == UNDECIDED) return self->runs.compared ? by_running : JUDGED_UNKNOWN;
  clear_finding(oracle);
  return conclusion == PROVED ? JUDGED_GOOD : self->by_running.judge(oracle, top);
}

/* The solver may find inputs for which the program is defined where no seeded one is. */
static bool prepare(Oracle *oracle, Op *input, Op *output, uint32_t index_width) {
  ProvingOracle *self = (ProvingOracle *)oracle;
  if (self->by_running.prepare(oracle, input, output, index_width)) return true;
  Conclusion conclusion = self->runs.layouts.ctx ? ask_solver(self, output) : UNDECIDED;
  return conclusion != UNDECIDED;
}

static void release(Oracle *oracle) {
  ProvingOracle *self = (ProvingOracle *)oracle;
  buffer_free(&self->account);
  self->by_running.release(oracle);
}

ProvingOracle *create_proving_oracle(Prover *prover, Replay *replay, SemanticOptions *options) {
  ProvingOracle *self = heap_resize(create_semantics(options), sizeof *self);
  *self = (ProvingOracle){self->runs, self->runs.oracle, prover, replay, options, options->entry};
  /* The runs report a mistake in these. */
  parse_grid_sizes(options->groups, self->grid.groups);
  parse_grid_sizes(options->workgroup_size, self->grid.workgroup_size);
  self->runs.oracle.prepare = prepare;
  self->runs.oracle.judge = judge;
  self->runs.oracle.release = release;
  return self;
}
