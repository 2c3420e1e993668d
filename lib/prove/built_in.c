#include "prove/built_in.h"

#include "dialect/arith/arith.h"
#include "dialect/spirv/target.h"
#include "driver/pipeline.h"
#include "prove/samples.h"
#include "prove/tally.h"

#define WIDTHS "Int8, Int16, Int64, Float16, Float64"
#define LOWER "convert-math-to-spirv,convert-index-to-spirv,convert-arith-to-spirv"

typedef enum Takes {
  ANY_OPS,
  OPS_ON_INDEX,
  SOURCE_OPS,
  NARROW_OPS,
  INDEX_OPS,
  WRITTEN_OPS,
  RANGED_OPS
} Takes;

static const struct Route {
  Takes takes;
  const char *passes, *capabilities;
  uint32_t index_width;
} routes[] = {
    {ANY_OPS, "canonicalize", NULL, 64},
    {OPS_ON_INDEX, "canonicalize", "Shader", 32},
    {SOURCE_OPS, LOWER, "Shader, " WIDTHS, 32},
    {SOURCE_OPS, LOWER, "Kernel, Addresses, " WIDTHS, 32},
    {NARROW_OPS, LOWER ",convert-func-to-spirv,reconcile-unrealized-casts", "Shader", 32},
    {INDEX_OPS, "convert-index-to-spirv{use-64bit-index}", "Shader, " WIDTHS, 64},
    {WRITTEN_OPS, "spirv.module(spirv-webgpu-prepare,spirv-canonicalize-gl)", NULL, 32},
    {RANGED_OPS, "spirv-simplify-ranges", NULL, 32},
};
enum { ROUTE_COUNT = COUNT_OF(routes), MAX_FIRED = 16 };

typedef struct Run {
  SampleVisitor visitor;
  Prover *prover;
  Job *job;
  PassManager managers[ROUTE_COUNT];
  const Attr *targets[ROUTE_COUNT];
  Tally tally;
  Conclusion conclusion;
  uint64_t samples;

  /* Of the latest pipeline. */
  TallyRow *fired[MAX_FIRED], *latest;
  uint32_t fired_count;
} Run;

/* ---- About a sample ---- */

typedef struct Survey {
  const Type *widest; /* a float, if there is one */
  bool has_narrow, has_64_bits, has_index, is_costly;
  bool needs_long_index; /* for a constant */
} Survey;

static void survey_types(Survey *survey, Types types) {
  for (size_t i = 0; i < types.len; i++) {
    const Type *type = types.data[i], *widest = survey->widest;
    if (!is_int_index_or_float(type)) continue;
    if (!widest ||
        (is_float(type) != is_float(widest) ? is_float(type) : type->width > widest->width))
      survey->widest = type;
    survey->has_narrow |= type->width > 1 && type->width < 32;
    survey->has_index |= is_index(type);
    survey->has_64_bits |= type->width == 64 && !is_index(type);
  }
}

static bool multiplies_or_divides(Str name) {
  static const char *const globs = "*mul*,*div*,*rem*,*pow*,*Mul*,*Div*,*Rem*,*Mod*";
  return matches_any_glob(name, str(globs));
}

static Survey survey_sample(Context *ctx, const Sample *sample) {
  Survey survey = {0};
  const Form *forms[] = {sample->form, sample->inner};
  for (size_t i = 0; i < COUNT_OF(forms) && forms[i]; i++) {
    survey_types(&survey, forms[i]->operands);
    survey_types(&survey, forms[i]->results);
    survey.is_costly |= multiplies_or_divides(spec_of(ctx, forms[i]->kind)->name);
  }
  for (size_t i = 0; i < 2 * MAX_LANE_OPERANDS; i++) {
    const Attr *constant = (i % 2 ? sample->inner_operands : sample->operands)[i / 2].constant;
    survey.needs_long_index |= is_int_attr(constant) && is_index(constant->type) &&
                               constant->value != (int32_t)constant->value;
  }
  survey.is_costly = is_float(survey.widest) || (survey.is_costly && survey.widest->width > 8);
  return survey;
}

/* A lowering sees few constants, so it gets only an integer, as the last operand. */
static bool suits_lowering(const Sample *sample) {
  size_t count = sample->form->operands.len;
  for (size_t i = 0; i < count; i++)
    if (sample->operands[i].kind == LEAF_ARGUMENT
            ? sample->operands[i].number != i
            : i != 1 || count != 2 || is_float(sample->form->operands.data[i]))
      return false;
  return !sample->inner && sample->returned != 3;
}

static bool takes(const struct Route *route, const Sample *sample, Survey survey) {
  DialectId dialect = dialect_of_kind(sample->form->kind);
  if (sample->ranges || route->takes == RANGED_OPS)
    return sample->ranges && route->takes == RANGED_OPS;
  if (sample->text.len || route->takes == WRITTEN_OPS)
    return sample->text.len && route->takes == WRITTEN_OPS;
  if (survey.needs_long_index && route->index_width == 32) return false;
  if (route->takes <= OPS_ON_INDEX) return route->takes == ANY_OPS || survey.has_index;
  if (!suits_lowering(sample) || dialect == DIALECT_SPIRV) return false;
  return route->takes == NARROW_OPS ? survey.has_narrow && !survey.has_64_bits
                                    : route->takes != INDEX_OPS || dialect == DIALECT_INDEX;
}

/* ---- One pipeline on one sample ---- */

typedef struct Trial {
  const Sample *sample;
  Survey survey;
  size_t route;
  Op *before, *after;
} Trial;

static void note_step(void *data, const StepEvent *event) {
  Run *run = data;
  TallyRow *row = tally_row(&run->tally, run->job->ctx, event->cause.name);
  if (event->verdict != STEP_APPLIED || !row) return;
  run->latest = row;
  for (uint32_t i = 0; i < run->fired_count; i++)
    if (run->fired[i] == row) return;
  if (run->fired_count < MAX_FIRED) run->fired[run->fired_count++] = row;
}

static Op *module_of(Run *run, const Sample *sample) {
  if (!sample->text.len) return build_sample(run->job->ctx, sample);
  const Source *source = open_text(run->job, str("sample"), sample->text);
  return load_ir(run->job, source, source->text);
}

static Op *function_in(Op *op) {
  while (!has_trait(op, FUNCTION)) op = op_body(op, 0)->first;
  return op;
}

/* False if the pipeline fails, or none of our patterns fires. */
static bool run_route(Run *run, Trial *trial, uint64_t step_limit) {
  Context *ctx = run->job->ctx;
  PassManager *manager = &run->managers[trial->route];
  manager->steps = (Steps){.limit = step_limit, true, .observe = note_step, run};
  run->fired_count = 0;
  trial->after = module_of(run, trial->sample);
  if (run->targets[trial->route])
    op_set_attr(trial->after, str(TARGET_ENV_NAME), run->targets[trial->route]);
  bool ok = run_pipeline(manager, trial->after) && run->fired_count;
  ctx->diagnostics.len = 0;
  if (ok && !trial->before) trial->before = module_of(run, trial->sample);
  return ok;
}

static Setting setting_of(const Trial *trial) {
  return (Setting){trial->survey.widest, routes[trial->route].takes == NARROW_OPS};
}

/* `layouts` needs destroying. */
static Claim claim_of(const Trial *trial, ValueLayouts *layouts) {
  OpKind kind = trial->sample->form->kind;
  *layouts = (ValueLayouts){op_context(trial->before), routes[trial->route].index_width};
  bool is_approximated = dialect_of_kind(kind) == DIALECT_MATH || kind == ARITH_REMF;
  Claim claim = {.tolerance = is_approximated ? DEFAULT_TOLERANCE : 0,
                 .is_rewrite = true,
                 .has_loose_bits = routes[trial->route].takes == NARROW_OPS,
                 .has_quiet_nans = kind == ARITH_BITCAST && trial->survey.has_narrow};
  describe_entry(&claim.source, layouts, function_in(trial->before), &DEFAULT_RUN_OPTIONS);
  describe_entry(&claim.target, layouts, function_in(trial->after), &DEFAULT_RUN_OPTIONS);
  return claim;
}

static void prove_trial(Run *run, const Trial *trial, Proof *proof) {
  ValueLayouts layouts;
  Claim claim = claim_of(trial, &layouts);
  bool is_open_already = true;
  for (uint32_t i = 0; i < run->fired_count; i++)
    is_open_already &= conclusion_at(run->fired[i], setting_of(trial)) != PROVED;
  run->prover->solver.effort = !trial->survey.is_costly ? FULL_EFFORT
                               : is_open_already        ? ONLY_GUESSES
                                                        : LITTLE_EFFORT;
  prove(run->prover, &claim, proof);
  layouts_destroy(&layouts);
}

/* The ops of the index dialect have no narrow type, so their index is narrowed. False if that does
 * not apply. */
static bool prove_narrowed(Run *run, const Trial *trial, Conclusion *conclusion) {
  ValueLayouts layouts;
  Claim claim = claim_of(trial, &layouts);
  bool applies =
      dialect_of_kind(trial->sample->form->kind) == DIALECT_INDEX && can_be_narrowed(&claim);
  run->prover->solver.effort = FULL_EFFORT;
  if (applies) *conclusion = holds_at_8_bits(run->prover, &claim) ? PROVED : UNDECIDED;
  layouts_destroy(&layouts);
  return applies;
}

/* In a lowering it is the op's own pattern, which fires first. */
static TallyRow *guilty_row(Run *run, Trial trial) {
  TallyRow *first = run->fired[0];
  uint64_t steps = run->managers[trial.route].steps.count;
  for (uint64_t limit = 1; routes[trial.route].takes <= OPS_ON_INDEX && limit <= steps; limit++) {
    Proof proof = {0};
    if (run_route(run, &trial, limit)) prove_trial(run, &trial, &proof);
    proof_destroy(&proof);
    if (proof.conclusion == REFUTED) return run->latest;
  }
  return first;
}

static void show_trial(Run *run, const Trial *trial, Str name, const Proof *proof) {
  Buffer *out = &run->job->out;
  put_proof(out, trial->before, name, proof, NULL);
  put_message(out, trial->survey.has_index ? "  With an index of {} bits, this" : "  This",
              routes[trial->route].index_width);
  put_text(out, " becomes what follows it:\n");
  put_ir(out, trial->before, (PrintOptions){0});
  put_ir(out, trial->after, (PrintOptions){0});
  put_or_drain(out, (Str){0});
}

static void record(Run *run, TallyRow *row, Setting setting, const Proof *proof) {
  *(is_float(setting.type) ? &row->has_floats : &row->has_integers) = true;
  if (proof->conclusion == UNDECIDED && !row->reason.len)
    row->reason = str_copy(&run->tally.arena, proof->why.text);
  add_finding(&run->tally, row, (Finding){setting, proof->conclusion});
}

/* A costly sample may stay undecided, since the narrow ones stand for it. */
static void judge_trial(Run *run, const Trial *trial) {
  Setting setting = setting_of(trial);
  Proof proof, narrow = {PROVED};
  prove_trial(run, trial, &proof);
  run->samples++;
  bool is_left_open = trial->survey.is_costly && proof.conclusion == UNDECIDED;
  bool is_narrowed = is_left_open && prove_narrowed(run, trial, &narrow.conclusion);
  for (uint32_t i = 0; proof.conclusion != REFUTED && i < run->fired_count; i++) {
    record(run, run->fired[i], setting, &proof);
    if (is_narrowed)
      record(run, run->fired[i], (Setting){setting.type, .is_narrowed = true}, &narrow);
  }
  Conclusion counted = is_left_open ? narrow.conclusion : proof.conclusion;
  TallyRow *row = counted == REFUTED ? guilty_row(run, *trial) : run->fired[0];
  if (counted == REFUTED) record(run, row, setting, &proof);
  if (counted != PROVED && !row->is_shown) show_trial(run, trial, row->name, &proof);
  row->is_shown |= counted != PROVED;
  run->conclusion = worse_of(run->conclusion, counted);
  proof_destroy(&proof);
}

static void visit_sample(SampleVisitor *visitor, const Sample *sample) {
  Run *run = (Run *)visitor;
  Context *ctx = run->job->ctx;
  ArenaMark mark = arena_mark(&ctx->scratch);
  Survey survey = survey_sample(ctx, sample);
  for (size_t i = 0; i < ROUTE_COUNT; i++) {
    Trial trial = {sample, survey, i};
    if (takes(&routes[i], sample, survey) && run_route(run, &trial, UINT64_MAX))
      judge_trial(run, &trial);
  }
  context_drop_ir(ctx);
  arena_release(&ctx->scratch, mark);
}

/* ---- All of them ---- */

static bool choose_types(Job *job, Str names, TypeVec *types) {
  Context *ctx = job->ctx;
  const Type *const all[] = {ctx->i1,    ctx->i8,  ctx->i16,  ctx->i32, ctx->i64,
                             ctx->index, ctx->f16, ctx->bf16, ctx->f32, ctx->f64};
  /* Every comparison needs i1. */
  for (size_t i = 0; i < COUNT_OF(all); i++)
    if (!i || !names.len || matches_any_glob(format_text(ctx, "{bare}", all[i]), names))
      vec_push(&ctx->arena, types, all[i]);
  while (names.len) {
    Str name = str_split(&names, ',');
    if (str_in_list(name, "i1 i8 i16 i32 i64 index f16 bf16 f32 f64")) continue;
    put_message(&job->log,
                "error: --types takes i1 to i64, index, f16, bf16, f32 and f64, not '{}'\n", name);
    return false;
  }
  return true;
}

static bool prepare_routes(Run *run) {
  Context *ctx = run->job->ctx;
  for (size_t i = 0; i < ROUTE_COUNT; i++) {
    run->managers[i] = pass_manager(ctx, &run->job->out);
    Str text = str_copy(&ctx->arena, format_text(ctx, "builtin.module({})", routes[i].passes));
    if (!set_pipeline_text(&run->managers[i], text, &run->job->log)) return false;
    if (!routes[i].capabilities) continue;
    text =
        format_text(ctx, "#spirv.target_env<#spirv.vce<v1.3, [{}], []>, #spirv.resource_limits<>>",
                    routes[i].capabilities);
    run->targets[i] = ctx->text->parse_attr(ctx, text, NULL);
  }
  return true;
}

Conclusion prove_built_in(Prover *prover, Job *job, BuiltInChoice choice) {
  Context *ctx = job->ctx;
  Run run = {{visit_sample}, prover, job};
  TypeVec types = {0};
  if (!choose_types(job, choice.types, &types) || !prepare_routes(&run)) return UNDECIDED;
  start_tally(&run.tally, ctx, choice.ops);
  for (DialectId id = 0; id < MAX_DIALECTS; id++) {
    for (size_t i = 0; ctx->dialects[id] && i < ctx->dialects[id]->op_count; i++) {
      const OpInfo *info = &ctx->dialects[id]->ops[i];
      if (is_scalar_op(info, id) && has_rows_for(&run.tally, str(info->name)))
        visit_samples(ctx, (OpKind)(FIRST_KIND(id) + i), AS(Types, types), &run.visitor);
    }
  }
  if (run.samples) {
    put_tally(&job->out, &run.tally, !choice.types.len);
    put_message(&job->out, "{} samples took {} questions to the solver.\n", run.samples,
                prover->solver.questions);
  } else {
    put_text(&job->log, "error: no pattern or folder applies to those ops and types\n");
  }
  tally_destroy(&run.tally);
  return run.samples ? run.conclusion : UNDECIDED;
}
