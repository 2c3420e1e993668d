#include "common/foreign.h"
#include "common/mains.h"
#include "common/spirv_tools.h"
#include "common/tool.h"
#include "debug/bisect.h"
#include "debug/command.h"
#include "debug/reduce.h"
#include "patterns/loaded.h"

typedef struct Options {
  Str output;
  bool quiet;
} Options;

static const Flag own_flags[] = {
    {"o", FLAG_TEXT, offsetof(Options, output), "FILE",
     "Keep the best so far in FILE (default: NAME.reduced.mlir or .spv)", SIDE_OUTPUT},
    {"quiet", FLAG_BOOL, offsetof(Options, quiet), NULL, "Show no progress"},
    {0},
};

typedef struct Reducer {
  Reduction reduction;
  Tool *tool;
  Options options;
  Inquiry inquiry;
  Str pattern;           /* the guilty one, which must stay guilty; may be empty */
  Buffer header, footer; /* of the lit test */
  uint64_t shown_op_count;
  bool must_complete; /* so that the test can pass once the fault is fixed */
  bool cannot_write;
  Str differing_op; /* with --with: the first op to differ, which must stay that; may be empty */
  bool writes_binary;
  const char *environment; /* in which candidates must be valid binaries; or NULL */
} Reducer;

/* One text under the oracle. */
typedef struct Trial {
  Replay replay;
  Bisection bisection;
} Trial;

static Guilt begin_trial(Trial *trial, const Inquiry *inquiry, Str name, Str text, Buffer *log) {
  trial->bisection = (Bisection){&trial->replay, create_oracle(&inquiry->oracle), log};
  if (!open_replay(&trial->replay, &inquiry->compilation, name, text, text)) {
    put_str(log, buffer_str(&trial->replay.job.log));
    return GUILT_UNKNOWN;
  }
  return inquiry->oracle.with.data ? bisect_foreign(&trial->bisection, inquiry, (ForeignAnswer){0})
                                   : judge_pipeline(&trial->bisection);
}

static void end_trial(Trial *trial) {
  destroy_oracle(trial->bisection.oracle);
  close_replay(&trial->replay);
}

static bool has_same_culprit(const Reducer *reducer, Bisection *bisection) {
  if (!reducer->inquiry.oracle.with.data && find_guilty_step(bisection) != GUILTY) return false;
  return str_equal(bisection->step.cause.name, reducer->pattern) &&
         (!reducer->differing_op.len || str_equal(bisection->source_op, reducer->differing_op));
}

static bool is_bad(const Reducer *reducer, Str text) {
  Trial trial;
  Buffer log = {0};
  bool is_bad = begin_trial(&trial, &reducer->inquiry, str("<candidate>"), text, &log) == GUILTY &&
                (trial.bisection.completes || !reducer->must_complete) &&
                (!reducer->pattern.len || has_same_culprit(reducer, &trial.bisection));
  end_trial(&trial);
  buffer_free(&log);
  return is_bad;
}

/* ---- Binaries ---- */

/* Starts `job`, and leaves the binary of `text` in its output. */
static bool serialize_text(Job *job, const Reducer *reducer, Str text) {
  *job = (Job){.input = reducer->inquiry.compilation.input};
  start_job(job);
  Source *source = open_text(job, input_name(reducer->inquiry.path), text);
  Op *top = source ? load_ir(job, source, source->text) : NULL;
  Op *module = top ? find_spirv_module(top, (Str){0}) : NULL;
  bool ok = module && serialize_spirv(module, (SerializeOptions){0}, &job->out);
  flush_diagnostics(job);
  return ok;
}

static bool is_valid_output(Job *job, const char *environment) {
  return validate_binary(job->ctx, buffer_str(&job->out), str(environment), (LocVec){0});
}

/* A valid binary stays valid, or the tool under test could rightly do anything with it. */
static bool prepare_for_binaries(Reducer *reducer) {
  if (!reducer->writes_binary && !reducer->inquiry.is_binary) return true;
  Job job;
  bool ok = serialize_text(&job, reducer, reducer->inquiry.text);
  if (!ok)
    put_message(&reducer->tool->job->log, "{}error: the input cannot be written as a binary\n",
                buffer_str(&job.log));
  static const char *const strictest_first[] = {"vulkan1.0", "vulkan1.3", "opencl2.2", ""};
  for (size_t i = 0; ok && !reducer->environment && i < COUNT_OF(strictest_first); i++)
    if (is_valid_output(&job, strictest_first[i])) reducer->environment = strictest_first[i];
  destroy_job(&job);
  return ok;
}

static bool is_interesting(Reduction *reduction, Str text) {
  const Reducer *reducer = (Reducer *)reduction;
  if (!reducer->writes_binary && !reducer->environment) return is_bad(reducer, text);
  Job job;
  bool ok = serialize_text(&job, reducer, text) &&
            (!reducer->environment || is_valid_output(&job, reducer->environment));
  /* The passes have to go wrong on what they will read from the binary. A test gets these bytes. */
  if (ok && reducer->writes_binary && !reducer->inquiry.oracle.test.data)
    ok = binary_to_text(&job, str("<candidate>"), buffer_str(&job.out), &text);
  ok = ok && is_bad(reducer, text);
  destroy_job(&job);
  return ok;
}

static bool write_binary(Reducer *reducer, Str text) {
  Job job;
  bool ok = serialize_text(&job, reducer, text) &&
            write_file(reducer->tool, reducer->options.output.data, buffer_str(&job.out));
  destroy_job(&job);
  return ok;
}

/* ---- The lit test ---- */

/* Starts each line of the user's patterns, which the test carries as comments. */
#define PATTERN_MARGIN "//| "

static void note_applied(void *names, const StepEvent *event) {
  const Attr *name = attr_string(op_context(event->op), event->cause.name);
  if (event->verdict == STEP_APPLIED) map_put(names, name, name);
}

/* A glob must go on matching a pattern, and until the end a smaller input may need any. */
static void set_footer(Reducer *reducer, Replay *replay) {
  const Compilation *compilation = &reducer->inquiry.compilation;
  if (!compilation->input.pattern_paths.len) return;
  bool keeps_all = !reducer->reduction.best.len || compilation->pipeline.disabled.len ||
                   compilation->pipeline.only.len;
  Map applied = {0};
  Buffer text = {0};
  if (!keeps_all) observe_replay(replay, note_applied, &applied);
  /* A user's tool has the others itself. */
  size_t first_file = compilation->input.pattern_files.len - compilation->input.pattern_paths.len;
  put_loaded_patterns(&text, replay->job.ctx, first_file, keeps_all ? NULL : &applied);
  reducer->footer.len = 0;
  for (Str rest = buffer_str(&text); rest.len;)
    put_message(&reducer->footer, PATTERN_MARGIN "{}\n", str_split(&rest, '\n'));
  buffer_free(&text);
  map_free(&applied);
}

/* lit reads `%` as a substitution, and a line break would end the command. */
static void put_for_lit(Buffer *out, Str text, char placeholder) {
  for (size_t i = 0; i < text.len; i++) {
    char c = text.data[i];
    if (c == '%') put_char(out, '%');
    put_char(out, (char)(c == placeholder ? '%' : c == '\n' || c == '\r' ? ' ' : c));
  }
}

static void put_test_command(Buffer *out, const Inquiry *inquiry, const Oracle *oracle) {
  put_program(out, &inquiry->compilation, inquiry->oracle.with.data ? "bisect" : "opt");
  Compilation compilation = inquiry->compilation;
  compilation.input.pattern_paths.len = 0;
  if (inquiry->compilation.input.pattern_paths.len) put_text(out, " --load-patterns=\1t.patterns");
  put_compilation(out, &compilation);
  uint64_t limit = inquiry->compilation.pipeline.stop_after_step;
  if (limit != UINT64_MAX) put_message(out, " --stop-after-step={}", limit);
  if (inquiry->oracle.with.data) {
    put_shell_flag(out, "with", inquiry->oracle.with);
    put_semantic_flags(out, &inquiry->oracle.semantics);
    put_text(out, " \1s");
  } else {
    put_oracle_command(out, &inquiry->oracle, oracle, str(" \1s"), "\1t");
  }
}

static void set_header(Reducer *reducer, const Bisection *bisection) {
  Buffer command = {0}, *header = &reducer->header;
  put_test_command(&command, &reducer->inquiry, bisection->oracle);
  header->len = 0;
  if (reducer->inquiry.compilation.input.pattern_paths.len)
    put_text(header, "// RUN: sed -n 's,^" PATTERN_MARGIN ",,p' %s > %t.patterns\n");
  put_text(header, "// RUN: ");
  put_for_lit(header, buffer_str(&command), '\1');
  put_char(header, '\n');
  if (bisection->step.number) {
    put_message(header, "// Reduced from an input on which {}", bisection->step.cause.name);
    if (bisection->source_op.len) put_message(header, " of '{}'", bisection->source_op);
    put_message(header, " {}.\n", bisection->oracle->verdict);
  }
  buffer_free(&command);
}

static bool write_test(Reducer *reducer, Str text) {
  Buffer test = {0};
  put_message(&test, "{}\n{}", buffer_str(&reducer->header), text);
  if (reducer->footer.len) put_message(&test, "\n{}", buffer_str(&reducer->footer));
  bool ok = write_file(reducer->tool, reducer->options.output.data, buffer_str(&test));
  buffer_free(&test);
  return ok;
}

static bool write_best(Reducer *reducer) {
  Buffer *best = &reducer->reduction.best;
  *buffer_reserve(best, 1) = '\0';
  reducer->cannot_write =
      !(reducer->writes_binary ? write_binary : write_test)(reducer, buffer_str(best));
  return !reducer->cannot_write;
}

static bool on_progress(Reduction *reduction, const char *activity) {
  Reducer *reducer = (Reducer *)reduction;
  /* A line for each tenth that goes. */
  if (!reducer->options.quiet && reduction->op_count * 10 <= reducer->shown_op_count * 9) {
    put_message(&reducer->tool->job->log, "{} ops after {} tries, by {}\n", reduction->op_count,
                reduction->tries, activity);
    flush_log(reducer->tool);
    reducer->shown_op_count = reduction->op_count;
  }
  return str_is(reducer->options.output, "-") || write_best(reducer);
}

/* ---- The whole run ---- */

static bool cut_suffix(Str *path, const char *suffix) {
  size_t len = strlen(suffix);
  if (path->len <= len || !str_is(str_drop(*path, path->len - len), suffix)) return false;
  path->len -= len;
  return true;
}

static bool choose_output(Reducer *reducer) {
  Tool *tool = reducer->tool;
  Str stem = str(reducer->inquiry.path), *output = &reducer->options.output;
  const char *suffix = reducer->inquiry.is_binary ? ".spv" : ".mlir";
  cut_suffix(&stem, suffix);
  if (!output->data) {
    *output = str_is(stem, "-") ? stem : format_text(tool->job->ctx, "{}.reduced{}", stem, suffix);
    if (!assign_role(&tool->files, output->data, SIDE_OUTPUT, "o", &tool->job->log)) return false;
  }
  reducer->writes_binary = cut_suffix(&(Str){output->data, output->len}, ".spv");
  return prepare_for_binaries(reducer);
}

static void note_run(Reducer *reducer, const Semantics *semantics) {
  reducer->inquiry.oracle.semantics.usual_steps = semantics->reference.steps;
  if (semantics->entry)
    reducer->reduction.entry =
        str_copy(&reducer->tool->job->ctx->arena, semantics->name.path->bytes);
}

/* Sets the header and the pattern by `text`, and answers it printed anew in `printed`. */
static bool examine(Reducer *reducer, Str text, Buffer *printed) {
  Job *job = reducer->tool->job;
  Trial trial;
  Bisection *bisection = &trial.bisection;
  Guilt guilt =
      begin_trial(&trial, &reducer->inquiry, input_name(reducer->inquiry.path), text, &job->log);
  if (guilt == INNOCENT)
    put_message(&job->log, "error: there is nothing to reduce: no step {}\n",
                bisection->oracle->verdict);
  if (guilt == GUILTY) {
    /* A test may object to the input itself; then no pattern is guilty. */
    Buffer ignored = {0};
    bisection->log = &ignored;
    if (reducer->inquiry.oracle.with.data)
      reducer->differing_op = str_copy(&job->ctx->arena, bisection->source_op);
    else
      find_guilty_step(bisection);
    buffer_free(&ignored);
    reducer->pattern = str_copy(&job->ctx->arena, bisection->step.cause.name);
    reducer->must_complete = bisection->completes;
    if (judges_by_running(&reducer->inquiry.oracle))
      note_run(reducer, (Semantics *)bisection->oracle);
    set_header(reducer, bisection);
    set_footer(reducer, &trial.replay);
    Op *input = replay_steps(&trial.replay, 0);
    reducer->shown_op_count = count_ops(input);
    put_ir(printed, input, (PrintOptions){0});
    *buffer_reserve(printed, 1) = '\0';
  }
  end_trial(&trial);
  return guilt == GUILTY;
}

static bool reduce_input(Reducer *reducer) {
  Buffer *log = &reducer->tool->job->log, printed = {0};
  Reduction *reduction = &reducer->reduction;
  if (!choose_output(reducer) || !examine(reducer, reducer->inquiry.text, &printed)) return false;
  uint64_t op_count = reducer->shown_op_count;
  if (reducer->pattern.len && !reducer->options.quiet)
    put_message(log, "{} ops, and {} is guilty\n", op_count, reducer->pattern);
  flush_log(reducer->tool);
  *reduction = (Reduction){reducer->inquiry.compilation.input,
                           reducer->inquiry.oracle.semantics.inputs.len != 0, is_interesting,
                           on_progress, reduction->entry};
  reduce(reduction, buffer_str(&printed));
  *buffer_reserve(&reduction->best, 1) = '\0';
  printed.len = 0;
  bool ok = !reducer->cannot_write && examine(reducer, buffer_str(&reduction->best), &printed) &&
            write_best(reducer);
  if (ok && !reducer->options.quiet)
    put_message(log,
                str_is(reducer->options.output, "-")
                    ? "Reduced {} ops to {} in {} tries\n"
                    : "Reduced {} ops to {} in {} tries; the test is in {}\n",
                op_count, reduction->op_count, reduction->tries, reducer->options.output);
  buffer_free(&printed);
  return ok;
}

static int run(Tool *tool) {
  Reducer reducer = {.tool = tool};
  reducer.inquiry.line.summary = "Shrink an input that a pipeline breaks";
  int status;
  if (begin_inquiry(&reducer.inquiry, tool, own_flags, &reducer.options, &status))
    status = reduce_input(&reducer) ? EXIT_SUCCESS : EXIT_FAILURE;
  buffer_free(&reducer.header);
  buffer_free(&reducer.footer);
  buffer_free(&reducer.reduction.best);
  arena_destroy(&reducer.inquiry.line.arena);
  return status;
}

int reduce_main(const char *name, int argc, char **argv, InputOptions input) {
  return run_tool(&(Tool){name, argc, argv, &(Job){.input = input}}, run);
}
