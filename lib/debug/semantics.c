#include "debug/semantics.h"

#include "debug/json.h"
#include "debug/replay.h"
#include "debug/trials.h"
#include "ir/location.h"
#include "ir/symbol.h"
#include "run/data/data.h"

enum {
  DEFAULT_TRIALS = 100,
  /* Unless --trials is given, an entry gets no more trials once it has had both of these. */
  MIN_TRIALS = 12,
  STEP_BUDGET = 4000000,
  /* Edge values make loops endless, so a trial may take only so much longer than the first. */
  FIRST_STEP_LIMIT = 10000000,
  STEP_LIMIT_FACTOR = 30,
  STEP_LIMIT_MARGIN = 20000,
};

#define SEMANTIC(name, kind, field, ...)                                                           \
  { name, kind, offsetof(SemanticOptions, field), __VA_ARGS__ }
const Flag semantic_flags[] = {
    SEMANTIC("entry", FLAG_TEXT, entry, "NAME",
             "The function or MODULE::KERNEL to run (default: each)"),
    SEMANTIC("groups", FLAG_TEXT, groups, "X,Y,Z", "The number of workgroups (1,1,1)"),
    SEMANTIC("workgroup-size", FLAG_TEXT, workgroup_size, "X,Y,Z",
             "Instead of the size that the kernel declares"),
    SEMANTIC("input", FLAG_LIST, inputs, "DATA",
             "The next argument, as for spv-run (default: seeded ones)"),
    SEMANTIC("seed", FLAG_NUMBER, seed, "N", "The seed of the first trial's inputs (0)"),
    SEMANTIC("trials", FLAG_NUMBER, trials, "N", "The number of seeded inputs to try (up to 100)"),
    SEMANTIC("tolerance", FLAG_TEXT, tolerance, "T",
             "How far floats may differ (1e-4); 0 compares bits"),
    SEMANTIC("index-width", FLAG_NUMBER, index_width, "BITS",
             "32 or 64, where the pipeline does not show it"),
    {0},
};

#define explain(self, ...)                                                                         \
  (put_message(&(self)->oracle.finding, __VA_ARGS__), put_char(&(self)->oracle.finding, '\n'),     \
   reported())

static bool pass_diagnostics_on(Semantics *self) {
  Context *ctx = self->layouts.ctx;
  for (uint32_t i = 0; i < ctx->diagnostics.len; i++)
    (void)explain(self, "{}", ctx->diagnostics.data[i]->text);
  ctx->diagnostics.len = 0;
  return false;
}

static void put_incident(Semantics *self, const Attr *entry, Incident incident) {
  Position position = loc_position(self->layouts.ctx, incident.loc);
  put_message(&self->oracle.finding, "@{}: {}", entry->bytes, incident.text);
  if (position.file && position.line)
    put_message(&self->oracle.finding, " ({}:{}:{})", position.file->bytes, position.line,
                position.column);
  put_char(&self->oracle.finding, '\n');
}

/* ---- Looking for inputs that differ ---- */

static uint64_t step_limit_after(uint64_t steps) {
  return STEP_LIMIT_FACTOR * steps + STEP_LIMIT_MARGIN;
}

static bool read_options(Semantics *self, RunOptions *run) {
  const SemanticOptions *options = self->options;
  *run = DEFAULT_RUN_OPTIONS;
  if (options->usual_steps)
    run->max_steps = step_limit_after(options->usual_steps);
  else if (!options->inputs.len)
    run->max_steps = FIRST_STEP_LIMIT;
  if (!parse_tolerance(options->tolerance, &self->tolerance))
    return explain(self, "--tolerance takes a number that is not negative");
  if (options->index_width && options->index_width != 32 && options->index_width != 64)
    return explain(self, "--index-width takes 32 or 64");
  return (parse_grid_sizes(options->groups, run->groups) &&
          parse_grid_sizes(options->workgroup_size, run->workgroup_size)) ||
         explain(self, "--groups and --workgroup-size take one to three positive numbers");
}

static bool read_given_inputs(Semantics *self, const Entry *entry) {
  GivenInputs given = {self->options->inputs, self->options->input_files};
  Str problem;
  return read_inputs(&self->arena, entry, given, &self->inputs, &problem) ||
         explain(self, "{}", problem);
}

/* Leaves the outcome of `source` in self->reference. */
static Comparison run_both(Semantics *self, const Entry *source, Entry *result, Incident *why) {
  Outcome later = {0};
  outcome_destroy(&self->reference);
  interpret(source, self->inputs, &self->reference);
  result->options.max_steps = steps_to_match(&self->reference);
  if (!self->reference.stop) interpret(result, self->inputs, &later);
  Comparison comparison =
      compare_outcomes(self->layouts.ctx, &self->reference, &later, self->tolerance, why);
  outcome_destroy(&later);
  self->tried++;
  self->compared += comparison != NOT_COMPARABLE;
  return comparison;
}

static Comparison run_trials(Semantics *self, Entry *source, Entry *result, Incident *why) {
  const SemanticOptions *options = self->options;
  uint64_t trials = !source->parameters.len ? 1
                    : options->trials       ? options->trials
                                            : DEFAULT_TRIALS,
           spent = 0;
  Comparison verdict = NOT_COMPARABLE;
  Data safe = {0};
  for (uint64_t i = 0; i < trials && (options->trials || i < MIN_TRIALS || spent < STEP_BUDGET);
       i++) {
    ArenaMark mark = arena_mark(&self->arena);
    self->inputs = trial_inputs(&self->arena, source, options->seed + i, safe.len ? &safe : NULL);
    Incident incident;
    Comparison comparison = run_both(self, source, result, &incident);
    if (!i) *why = incident;
    if (comparison == OUTCOMES_DIFFER) return comparison;
    spent += self->reference.steps;
    if (comparison == OUTCOMES_AGREE && verdict == NOT_COMPARABLE) {
      verdict = comparison;
      safe = self->inputs;
      source->options.max_steps = step_limit_after(self->reference.steps);
    } else {
      arena_release(&self->arena, mark);
    }
  }
  return verdict;
}

static void compare_entry(Semantics *self, NamedFunction named, const Counterparts *output,
                          RunOptions run) {
  const Attr *name = named.name.shown;
  Entry source, result;
  if (!describe_pair(&source, &result, &self->layouts, named, output, run)) {
    pass_diagnostics_on(self);
    return;
  }
  if (self->options->inputs.len && !read_given_inputs(self, &source)) return;

  Incident why = {0};
  Comparison comparison = self->options->inputs.len ? run_both(self, &source, &result, &why)
                                                    : run_trials(self, &source, &result, &why);
  if (comparison == NOT_COMPARABLE) put_incident(self, name, why);
  if (comparison != OUTCOMES_DIFFER) return;
  self->entry = name;
  self->name = named.name;
  self->run = result.options;
}

static bool prepare(Oracle *oracle, Op *input, Op *output, uint32_t index_width) {
  Semantics *self = (Semantics *)oracle;
  const SemanticOptions *options = self->options;
  RunOptions run;
  if (!read_options(self, &run)) return false;
  if (options->index_width) index_width = (uint32_t)options->index_width;
  self->layouts =
      (ValueLayouts){op_context(input), index_width ? index_width : index_width_for(input, output)};
  NamedFunctions entries = entries_to_compare(input, options->entry, options->inputs.len);
  if (!entries.len) return pass_diagnostics_on(self);
  Counterparts counterparts = counterparts_in(output);
  for (uint32_t i = 0; i < entries.len && !self->entry; i++)
    compare_entry(self, entries.data[i], &counterparts, run);
  if (self->compared && !self->entry)
    put_message(&self->left_out,
                oracle->finding.len ? "warning: not all could be compared\n{}" : "",
                buffer_str(&oracle->finding));
  return self->compared;
}

/* ---- Judging by them ---- */

bool run_again_on(Semantics *self, Op *top, Watcher watcher, Outcome *outcome) {
  Entry entry;
  Op *function = find_counterpart(top, self->name);
  if (!function || !describe_entry(&entry, &self->layouts, function, &self->run))
    return pass_diagnostics_on(self);
  entry.options.watcher = watcher;
  interpret(&entry, self->inputs, outcome);
  return true;
}

/* A long datum shows only the scalars around the one that differs. */
static void put_excerpt(Buffer *out, const Datum *datum, Str whole, uint64_t element) {
  enum { MAX_SHOWN = 8 };
  Arena arena = {0};
  Fields scalars = datum_scalars(&arena, datum);
  uint64_t first = element < scalars.len ? element / MAX_SHOWN * MAX_SHOWN : 0;
  if (scalars.len <= MAX_SHOWN)
    put_message(out, ": {}", whole);
  else
    put_message(out, ", from element {} of {}: ", first, scalars.len);
  for (uint64_t i = first; scalars.len > MAX_SHOWN && i < MIN(first + MAX_SHOWN, scalars.len);
       i++) {
    Field field = scalars.data[i];
    Slot *slots = ARENA_NEW(&arena, Slot, field.layout->slots);
    read_slots(field.layout, bytes_at(datum->bytes, field.offset), slots);
    put_slots(out, &arena, field.layout, slots);
    if (i + 1 < scalars.len) put_text(out, i + 1 < first + MAX_SHOWN ? ", " : ", ...");
  }
  arena_destroy(&arena);
}

static void show_datum(Semantics *self, const char *label, uint32_t index, const Datum *datum,
                       bool is_first) {
  Buffer text = {0};
  put_datum(&text, datum);
  put_message(&self->oracle.finding, "  {} {}", label, index);
  put_excerpt(&self->oracle.finding, datum, buffer_str(&text), self->element);
  put_char(&self->oracle.finding, '\n');
  if (!is_first) put_char(&self->oracle.fields, ',');
  put_json_string(&self->oracle.fields, buffer_str(&text));
  buffer_free(&text);
}

/* The buffers in which it differs from `other`, and the results. */
static void show_outcome(Semantics *self, const char *name, const Outcome *outcome,
                         const Outcome *other) {
  put_message(&self->oracle.fields, ",\"{}\":[", name);
  bool is_first = true;
  for (uint32_t i = 0; !outcome->stop && !other->stop && i < outcome->arguments.len; i++) {
    if (!outcome->arguments.data[i].is_buffer ||
        same_bytes(&outcome->arguments.data[i], &other->arguments.data[i]))
      continue;
    show_datum(self, format_text(self->layouts.ctx, "{} argument", name).data, i,
               &outcome->arguments.data[i], is_first);
    is_first = false;
  }
  for (uint32_t i = 0; i < outcome->results.len; i++)
    show_datum(self, format_text(self->layouts.ctx, "{} result", name).data, i,
               &outcome->results.data[i], is_first && !i);
  put_char(&self->oracle.fields, ']');
}

static void show_difference(Semantics *self, const Outcome *later) {
  put_json_field(&self->oracle.fields, "entry", self->entry->bytes);
  put_text(&self->oracle.fields, ",\"inputs\":[");
  for (uint32_t i = 0; i < self->inputs.len; i++)
    show_datum(self, "input", i, &self->inputs.data[i], !i);
  put_char(&self->oracle.fields, ']');
  show_outcome(self, "wanted", &self->reference, later);
  show_outcome(self, "actual", later, &self->reference);
}

static Judgment judge(Oracle *oracle, Op *top) {
  Semantics *self = (Semantics *)oracle;
  Outcome later;
  Incident why;
  if (!self->entry) return JUDGED_GOOD;
  if (!run_again_on(self, top, (Watcher){0}, &later)) return JUDGED_UNKNOWN;
  Comparison comparison =
      compare_outcomes(self->layouts.ctx, &self->reference, &later, self->tolerance, &why);
  if (comparison != OUTCOMES_AGREE) put_incident(self, self->entry, why);
  self->element = why.element;
  if (comparison == OUTCOMES_DIFFER) show_difference(self, &later);
  outcome_destroy(&later);
  return comparison == OUTCOMES_AGREE    ? JUDGED_GOOD
         : comparison == OUTCOMES_DIFFER ? JUDGED_BAD
                                         : JUDGED_UNKNOWN;
}

static void release_semantics(Oracle *oracle) {
  Semantics *self = (Semantics *)oracle;
  outcome_destroy(&self->reference);
  layouts_destroy(&self->layouts);
  arena_destroy(&self->arena);
  buffer_free(&self->left_out);
}

Semantics *create_semantics(const SemanticOptions *options) {
  Semantics *self = heap_alloc(sizeof *self);
  *self = (Semantics){{prepare, judge, release_semantics, JUDGED_UNKNOWN, "changes the result"},
                      options};
  return self;
}
