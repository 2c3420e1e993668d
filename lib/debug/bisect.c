#include "debug/bisect.h"

#include "debug/diff.h"
#include "ir/builtin.h"
#include "ir/location.h"

/* `top` is the latest replay's. */
static Judgment judge(const Bisection *bisection, Op *top) {
  Oracle *oracle = bisection->oracle;
  clear_finding(oracle);
  if (top) return oracle->judge(oracle, top);
  put_str(&oracle->finding, buffer_str(&bisection->replay->job.log));
  return oracle->if_invalid;
}

/* A pass may have work left after its last step, so the last step stands for the whole run. */
static Op *replay_to(const Bisection *bisection, uint64_t step) {
  Op *whole = step == bisection->step_count ? replay_steps(bisection->replay, UINT64_MAX) : NULL;
  return whole ? whole : replay_steps(bisection->replay, step);
}

static Guilt give_up(const Bisection *bisection, const char *why) {
  put_message(bisection->log, "error: {}\n{}", why, buffer_str(&bisection->oracle->finding));
  return GUILT_UNKNOWN;
}

static bool prepare_oracle(const Bisection *bisection, Op *output) {
  Replay *replay = bisection->replay;
  Oracle *oracle = bisection->oracle;
  if (!oracle->prepare) return true;
  Op *input = load_ir(&replay->job, replay->source, replay->chunk);
  return oracle->prepare(oracle, input, output, chosen_index_width(&replay->manager));
}

Guilt judge_pipeline(Bisection *bisection) {
  Replay *replay = bisection->replay;
  Op *output = replay_steps(replay, UINT64_MAX);
  bisection->step_count = replay->step_count;
  bisection->completes = output != NULL;
  size_t log_start = bisection->log->len;
  if (!output) put_str(bisection->log, buffer_str(&replay->job.log));
  if (!replay->top) return GUILT_UNKNOWN;
  /* A pipeline that fails may have gone wrong before that. */
  Op *last = output ? output : replay_steps(replay, bisection->step_count);
  if (last && !prepare_oracle(bisection, last))
    return output ? give_up(bisection, "there is nothing to compare") : GUILT_UNKNOWN;
  Judgment judgment = judge(bisection, last);
  if (judgment == JUDGED_BAD) {
    bisection->log->len = log_start;
    return GUILTY;
  }
  if (!output) return GUILT_UNKNOWN;
  return judgment == JUDGED_GOOD ? INNOCENT
                                 : give_up(bisection, "the pipeline's result cannot be judged");
}

typedef struct Search {
  uint64_t good, bad;
  Map unknown; /* the steps that cannot be judged */
} Search;

/* The step nearest to the middle that has yet to be judged, or 0. */
static uint64_t next_probe(const Search *search) {
  uint64_t middle = search->good + (search->bad - search->good) / 2;
  for (uint64_t away = 0; middle + away < search->bad; away++) {
    if (middle - away > search->good && !map_find(&search->unknown, middle - away))
      return middle - away;
    if (middle + away > search->good && !map_find(&search->unknown, middle + away))
      return middle + away;
  }
  return 0;
}

static bool narrow_down(const Bisection *bisection, Search *search) {
  for (uint64_t step; (step = next_probe(search));) {
    Judgment judgment = judge(bisection, replay_steps(bisection->replay, step));
    if (judgment == JUDGED_NEVER) return false;
    if (judgment == JUDGED_UNKNOWN)
      *map_place(&search->unknown, step) = search;
    else
      *(judgment == JUDGED_GOOD ? &search->good : &search->bad) = step;
  }
  return true;
}

/* Ops get the location of the op that they replace. This oracle objects to IR in which the ops at
 * one location are those of the end. */
typedef struct Census {
  Oracle oracle;
  Loc loc;
  uint64_t at_end;
} Census;

static uint64_t take_census(Op *top, Loc loc) {
  uint64_t sum = 0;
  FOR_EACH_NESTED_OP (op, top)
    if (op->loc == loc && op->kind != BUILTIN_CAST) sum += hash_mix(0, op->kind);
  return sum;
}

static Judgment judge_census(Oracle *oracle, Op *top) {
  const Census *census = (Census *)oracle;
  return take_census(top, census->loc) == census->at_end ? JUDGED_BAD : JUDGED_GOOD;
}

/* Moves the search back to the step that built the ops at `loc`, unless the input has them. */
static void find_builder(Bisection bisection, Search *search, Loc loc) {
  Census census = {{.judge = judge_census, .if_invalid = JUDGED_UNKNOWN},
                   loc,
                   take_census(bisection.replay->top, loc)};
  bisection.oracle = &census.oracle;
  if (judge(&bisection, replay_steps(bisection.replay, 0)) == JUDGED_GOOD) {
    search->good = 0;
    narrow_down(&bisection, search);
  }
  buffer_free(&census.oracle.finding);
}

static Str source_op_of(Replay *replay, const StepRecord *step) {
  Op *top = step->line ? replay_steps(replay, 0) : NULL;
  FOR_EACH_NESTED_OP (op, top) {
    Position position = loc_position(replay->job.ctx, op->loc);
    if (position.line == step->line && position.column == step->column) return op_name(op);
  }
  return step->op;
}

Guilt find_guilty_step(Bisection *bisection) {
  Replay *replay = bisection->replay;
  Judgment at_start = judge(bisection, replay_steps(replay, 0));
  if (at_start == JUDGED_NEVER) return give_up(bisection, "the input cannot be judged");
  if (at_start == JUDGED_BAD || !bisection->step_count)
    return give_up(bisection, "the input is bad before any step");
  Search search = {0, bisection->step_count};
  bool is_done = narrow_down(bisection, &search);
  if (is_done) judge(bisection, replay_to(bisection, search.bad));
  if (is_done && bisection->oracle->faulty_op)
    find_builder(*bisection, &search, bisection->oracle->faulty_op);
  map_free(&search.unknown);
  if (!is_done) return give_up(bisection, "the search was broken off");
  bisection->last_good = search.good;
  replay_steps(replay, search.bad);
  bisection->step = replay->last_step;
  bisection->source_op = source_op_of(replay, &bisection->step);
  return GUILTY;
}

Guilt bisect(Bisection *bisection) {
  Guilt guilt = judge_pipeline(bisection);
  return guilt == GUILTY ? find_guilty_step(bisection) : guilt;
}

void put_guilty_diff(Buffer *out, const Bisection *bisection) {
  Replay *replay = bisection->replay;
  Buffer before = {0}, after = {0};
  PrintOptions options = {.generic = !replay_to(bisection, bisection->step.number),
                          .local_scope = true};
  put_ir(&after, replay->top, options);
  options.generic |= !replay_steps(replay, bisection->last_good);
  put_ir(&before, replay->top, options);
  put_ir_diff(out, buffer_str(&before), buffer_str(&after));
  buffer_free(&before);
  buffer_free(&after);
}

void put_accusation(Buffer *out, const Bisection *bisection) {
  const StepRecord *step = &bisection->step;
  Context *ctx = bisection->replay->job.ctx;
  Str text = format_text(ctx, "step {} of {} {}: {} on '{}'", step->number, bisection->step_count,
                         bisection->oracle->verdict, step->cause.name, step->op);
  put_diagnostic(out, ctx, &(Diagnostic){SEVERITY_ERROR, step->loc, text});
  if (!str_equal(step->op, bisection->source_op))
    put_message(out, "That op stems from '{}'.\n", bisection->source_op);
  if (step->cause.file)
    put_message(out, "{} runs in --{}, and is defined at {}:{}.\n", step->cause.name, step->pass,
                step->cause.file, step->cause.line);
  if (bisection->last_good + 1 < step->number)
    put_message(out,
                "The steps between {} and {} could not be judged, and may be guilty instead.\n",
                bisection->last_good, step->number);
}
