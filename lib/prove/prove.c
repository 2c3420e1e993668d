/* Decides a claim. A proof needs the solver's no, and a refutation the interpreter's yes. */
#include "prove/obligation.h"

#include "dialect/arith/arith.h"

bool open_prover(Prover *prover, const ProofOptions *options, Buffer *log) {
  enum { MAX_SECONDS = 1000000 };
  *prover = (Prover){{options->solver.data ? options->solver.data : "z3", options->timeout},
                     options->max_trips};
  if (!options->timeout || options->timeout > MAX_SECONDS) {
    put_message(log, "error: --timeout takes 1 to {} seconds\n", MAX_SECONDS);
    return false;
  }
  if (check_solver(&prover->solver)) return true;
  put_message(log,
              "error: proofs need the solver Z3: {}\n"
              "Install the package z3 (Debian) or z3-solver (conda-forge), or name the program "
              "with --z3.\n",
              buffer_str(&prover->solver.trouble));
  return false;
}

bool claim_about_entry(Claim *claim, ValueLayouts *layouts, NamedFunction entry,
                       const Counterparts *later, RunOptions options) {
  *claim = (Claim){.fixes_groups = options.groups[0] != 0};
  const Attr *known = op_attr(entry.function, "known_grid_size");
  for (size_t i = 0; i < 3 && !claim->fixes_groups; i++)
    options.groups[i] = attr_is(known, ATTR_DENSE_ARRAY) ? (uint32_t)known->ints.data[i] : 1;
  claim->fixes_groups |= attr_is(known, ATTR_DENSE_ARRAY);
  if (!describe_pair(&claim->source, &claim->target, layouts, entry, later, options)) return false;
  claim->fixes_workgroup_size = options.workgroup_size[0] ||
                                declared_workgroup_size(entry.function).len ||
                                declared_workgroup_size(claim->target.function).len;
  return true;
}

#define leave_undecided(proof, ctx, ...)                                                           \
  ((proof)->conclusion = UNDECIDED,                                                                \
   (proof)->why = (Incident){0, str_copy(&(proof)->arena, format_text(ctx, __VA_ARGS__))})

#define add_proviso(proof, ctx, ...)                                                               \
  vec_push(&(proof)->arena, &(proof)->provisos,                                                    \
           str_copy(&(proof)->arena, format_text(ctx, __VA_ARGS__)))

/* ---- Looking for a counterexample ---- */

static Term *at_most(Term *number, int64_t limit) {
  return term_not(term_ult(term_like(number, limit), number));
}

/* One workgroup, and buffers with an element for each of its invocations; or with a `limit`, a grid
 * and buffers up to that. */
static Term *is_small(Obligation *self, int64_t limit) {
  const Claim *claim = self->claim;
  const SymbolicInvocation *grid = &self->invocation;
  Term *holds = self->is_defined;
  for (size_t i = 0; claim->source.is_kernel && i < 3; i++) {
    int64_t most = !limit ? 1 : i ? MIN(limit, 4) : limit;
    if (!claim->fixes_groups) holds = term_and(holds, at_most(grid->groups[i], most));
    if (!claim->fixes_workgroup_size)
      holds = term_and(holds, at_most(grid->size[i], MIN(most, 64)));
  }
  for (uint32_t i = 0; i < self->extents.len; i++) {
    Term *extent = self->extents.data[i];
    holds =
        term_and(holds, limit ? at_most(extent, 64 * limit)
                              : term_is(extent, MAX(claim->source.options.workgroup_size[0], 4)));
  }
  return holds;
}

/* The claim is wrong for the terms' values. Plain inputs are tried first. UNSATISFIABLE if it is
 * wrong only where that is excused. */
static Answer find_counterexample(Prover *prover, Obligation *self, Term *const *goals,
                                  size_t count, Proof *proof) {
  Answer answer = SATISFIABLE;
  for (size_t i = 0; i < count; i++) {
    if (i && goals[i] == goals[i - 1]) continue;
    if (!goals[i]->value.word && (answer = solve(&prover->solver, goals[i])) != SATISFIABLE)
      continue;
    answer = SATISFIABLE;
    if (replay_solution(self, proof)) break;
  }
  return answer;
}

static void explain_unconfirmed(const Obligation *self, Answer answer, Proof *proof) {
  Context *ctx = self->source.ctx;
  if (answer == UNSATISFIABLE)
    leave_undecided(proof, ctx, "the results differ, which the fastmath flags may allow");
  else if (self->source.is_approximate || self->target.is_approximate)
    leave_undecided(proof, ctx,
                    "it depends on a function that the solver does not know, such as sin");
  else if (self->claim->tolerance > 0)
    leave_undecided(proof, ctx,
                    "the solver found a difference that a run does not show, or that "
                    "is within the tolerance");
  else
    leave_undecided(proof, ctx, "the solver found a difference that a run does not show");
}

/* True if there is none, or only an excused one. */
static bool rule_out_difference(Prover *prover, Obligation *self, Proof *proof) {
  Context *ctx = self->source.ctx;
  Term *evident = self->is_evident, *unexcused = term_and_not(self->is_wrong, self->is_excused);
  Term *goals[] = {term_and(evident, is_small(self, 0)), term_and(evident, is_small(self, 4)),
                   term_and(evident, is_small(self, 1024)), term_and(evident, self->is_defined),
                   term_and_not(evident, self->is_excused)};
  Answer answer = guess_solution(goals[0]) ? SATISFIABLE : solve(&prover->solver, self->is_wrong);
  if (answer == UNSATISFIABLE) return true;
  if (answer == SATISFIABLE)
    answer = find_counterexample(prover, self, goals, COUNT_OF(goals), proof);
  if (proof->conclusion == REFUTED) return false;
  if (answer == UNSATISFIABLE && unexcused == goals[COUNT_OF(goals) - 1]) {
    add_proviso(proof, ctx, "no argument that the rewrite branches on is poison");
    return true;
  }
  proof->is_too_hard = answer == NO_ANSWER;
  if (answer == NO_ANSWER)
    leave_undecided(proof, ctx, "{}", buffer_str(&prover->solver.trouble));
  else
    explain_unconfirmed(self, answer, proof);
  return false;
}

/* ---- What the formula leaves out ---- */

static bool may_alias(const Obligation *self) {
  uint32_t buffers = 0, written = 0;
  for (uint32_t i = 0; i < self->claim->source.parameters.len; i++) {
    buffers += self->inputs[i].object != NULL;
    written += self->inputs[i].object && self->inputs[i].object->written.len;
  }
  return buffers > 1 && written;
}

static bool changes_workgroup_size(const Claim *claim) {
  Ints before = declared_workgroup_size(claim->source.function),
       after = declared_workgroup_size(claim->target.function);
  for (size_t i = 0; before.len && after.len && i < 3; i++)
    if ((i < before.len ? before.data[i] : 1) != (i < after.len ? after.data[i] : 1)) return true;
  return false;
}

static const char *gap_in_proof(const Obligation *self) {
  enum { ONLY_MAKE_POISON = FASTMATH_NNAN | FASTMATH_NINF };
  if (self->target.fastmath & ~self->source.fastmath & ~ONLY_MAKE_POISON)
    return "a fastmath flag is new, and allows other results";
  if (self->source.has_atomics && !self->target.has_atomics)
    return "the atomics are gone, and a proof follows only one invocation";
  if (self->claim->is_rewrite && may_alias(self))
    return "it holds for separate buffers, but the arguments may be the same";
  return changes_workgroup_size(self->claim) ? "the workgroup sizes differ" : NULL;
}

static void list_provisos(const Obligation *self, Proof *proof) {
  const Claim *claim = self->claim;
  Context *ctx = self->source.ctx;
  const uint32_t *groups = claim->source.options.groups,
                 *size = claim->source.options.workgroup_size;
  if (claim->source.is_kernel) add_proviso(proof, ctx, "each invocation runs by itself");
  if (claim->source.is_kernel && claim->fixes_groups)
    add_proviso(proof, ctx, "there are {}x{}x{} workgroups", groups[0], groups[1], groups[2]);
  if (claim->source.is_kernel && claim->fixes_workgroup_size)
    add_proviso(proof, ctx, "a workgroup has {}x{}x{} invocations", size[0], size[1], size[2]);
  if (may_alias(self)) add_proviso(proof, ctx, "the buffers do not overlap");
  for (uint32_t i = 0; i < claim->source.parameters.len; i++)
    if (claim->source.parameters.data[i].constant)
      add_proviso(proof, ctx, "argument {} is {}", i, claim->source.parameters.data[i].constant);
  if (self->target.fastmath & ~(FASTMATH_NNAN | FASTMATH_NINF))
    add_proviso(proof, ctx, "the new ops marked fastmath compute exactly");
  if (proof->uses_index && !claim->is_rewrite)
    add_proviso(proof, ctx, "an index has {} bits", self->source.layouts->index_width);
}

static void decide(Prover *prover, Obligation *self, Proof *proof) {
  Context *ctx = self->source.ctx;
  if (!rule_out_difference(prover, self, proof)) return;
  Answer goes_beyond = solve(&prover->solver, self->is_cut_off);
  if (goes_beyond != UNSATISFIABLE) {
    leave_undecided(
        proof, ctx,
        "nothing differs within the bound of {} trips, but a loop may take more (--unroll)",
        prover->max_trips);
  } else if (gap_in_proof(self)) {
    leave_undecided(proof, ctx, "{}", gap_in_proof(self));
  } else {
    proof->conclusion = PROVED;
    proof->is_vacuous = solve(&prover->solver, self->is_valid) == UNSATISFIABLE;
    list_provisos(self, proof);
  }
}

void prove(Prover *prover, const Claim *claim, Proof *proof) {
  Context *ctx = claim->source.layouts->ctx;
  ArenaMark mark = arena_mark(&ctx->scratch);
  *proof = (Proof){UNDECIDED, .chose_groups = claim->source.is_kernel,
                   claim->source.is_kernel && !claim->fixes_workgroup_size};
  Obligation self;
  bool is_built = build_obligation(&self, claim, prover->max_trips);
  proof->uses_index = self.source.uses_index || self.target.uses_index;
  if (is_built)
    decide(prover, &self, proof);
  else
    proof->why = (Incident){self.refusal.loc, str_copy(&proof->arena, self.refusal.text)};
  bool is_inexact = false;
  FOR_EACH_NESTED_OP (op, claim->source.function)
    is_inexact |= (fastmath_flags(op) | self.source.fastmath) & ~(FASTMATH_NNAN | FASTMATH_NINF);
  if (proof->conclusion == UNDECIDED && !claim->condition && !is_inexact)
    refute_by_running(claim, proof);
  terms_destroy(&self.terms);
  arena_release(&ctx->scratch, mark);
}

/* ---- At a narrower width ---- */

static bool can_narrow(const Entry *entry) {
  for (uint32_t i = 0; i < entry->parameters.len; i++)
    if (entry->parameters.data[i].is_buffer) return false;
  FOR_EACH_NESTED_OP (op, entry->function) {
    int64_t number;
    if (has_trait(op, CONSTANT) &&
        (!constant_int(result(op, 0), &number) || number != (int8_t)number))
      return false;
  }
  return !entry->is_kernel;
}

bool can_be_narrowed(const Claim *claim) {
  return can_narrow(&claim->source) && can_narrow(&claim->target);
}

bool holds_at_8_bits(Prover *prover, const Claim *claim) {
  Context *ctx = claim->source.layouts->ctx;
  ValueLayouts layouts = {ctx, 8};
  const Type *const wide[] = {ctx->i16, ctx->i32, ctx->i64};
  for (size_t i = 0; i < COUNT_OF(wide); i++)
    map_put(&layouts.known, wide[i], scalar_value_layout(&layouts, wide[i], LAYOUT_INT, 8));
  Claim narrow = *claim;
  Proof proof = {UNDECIDED};
  if (describe_entry(&narrow.source, &layouts, claim->source.function, &claim->source.options) &&
      describe_entry(&narrow.target, &layouts, claim->target.function, &claim->target.options))
    prove(prover, &narrow, &proof);
  proof_destroy(&proof);
  layouts_destroy(&layouts);
  return proof.conclusion == PROVED;
}
