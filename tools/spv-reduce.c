#include "common/oracles.h"
#include "common/tool.h"
#include "debug/bisect.h"
#include "debug/command.h"
#include "debug/reduce.h"

#include <sys/stat.h>
#include <unistd.h>

typedef struct Options {
  Str output;
  bool quiet;
} Options;

static const Flag own_flags[] = {
    {"o", FLAG_TEXT, offsetof(Options, output), "FILE",
     "Keep the best so far in FILE (default: NAME.reduced.mlir)"},
    {"quiet", FLAG_BOOL, offsetof(Options, quiet), NULL, "Show no progress"},
    {0},
};

typedef struct Reducer {
  Reduction reduction;
  Tool *tool;
  Options options;
  Inquiry inquiry;
  Str pattern;   /* the guilty one, which must stay guilty; may be empty */
  Buffer header; /* of the lit test */
  uint64_t shown_op_count;
  bool must_complete; /* so that the test can pass once the fault is fixed */
  bool cannot_write;
} Reducer;

/* One text under the oracle. */
typedef struct Trial {
  Replay replay;
  Bisection bisection;
} Trial;

static Guilt begin_trial(Trial *trial, const Inquiry *inquiry, Str name, Str text, Buffer *log) {
  trial->bisection = (Bisection){&trial->replay, create_oracle(&inquiry->oracle), log};
  if (open_replay(&trial->replay, &inquiry->compilation, name, text, text))
    return judge_pipeline(&trial->bisection);
  put_str(log, buffer_str(&trial->replay.job.log));
  return GUILT_UNKNOWN;
}

static void end_trial(Trial *trial) {
  destroy_oracle(trial->bisection.oracle);
  close_replay(&trial->replay);
}

static bool is_interesting(Reduction *reduction, Str text) {
  Reducer *reducer = (Reducer *)reduction;
  Trial trial;
  Bisection *bisection = &trial.bisection;
  Buffer log = {0};
  bool is_bad = begin_trial(&trial, &reducer->inquiry, str("<candidate>"), text, &log) == GUILTY &&
                (bisection->completes || !reducer->must_complete);
  if (is_bad && reducer->pattern.len)
    is_bad = find_guilty_step(bisection) == GUILTY &&
             str_equal(bisection->step.cause.name, reducer->pattern);
  end_trial(&trial);
  buffer_free(&log);
  return is_bad;
}

/* ---- The lit test ---- */

/* lit reads `%` as a substitution, and a line break would end the command. */
static void put_for_lit(Buffer *out, Str text, char placeholder) {
  for (size_t i = 0; i < text.len; i++) {
    char c = text.data[i];
    if (c == '%') put_char(out, '%');
    put_char(out, (char)(c == placeholder ? '%' : c == '\n' || c == '\r' ? ' ' : c));
  }
}

static void set_header(Reducer *reducer, const Bisection *bisection) {
  Buffer command = {0}, *header = &reducer->header;
  put_compilation(&command, &reducer->inquiry.compilation);
  uint64_t limit = reducer->inquiry.compilation.pipeline.stop_after_step;
  if (limit != UINT64_MAX) put_message(&command, " --stop-after-step={}", limit);
  put_oracle_command(&command, &reducer->inquiry.oracle, bisection->oracle, str(" \1s"), "\1t");
  header->len = 0;
  put_text(header, "// RUN: spv-opt");
  put_for_lit(header, buffer_str(&command), '\1');
  put_char(header, '\n');
  if (bisection->step.number)
    put_message(header, "// Reduced from an input on which {} of '{}' {}.\n",
                bisection->step.cause.name, bisection->source_op, bisection->oracle->verdict);
  buffer_free(&command);
}

static bool write_test(Reducer *reducer) {
  Buffer test = {0};
  put_message(&test, "{}\n{}", buffer_str(&reducer->header), buffer_str(&reducer->reduction.best));
  reducer->cannot_write =
      !write_file(reducer->tool, reducer->options.output.data, buffer_str(&test));
  buffer_free(&test);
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
  return str_is(reducer->options.output, "-") || write_test(reducer);
}

/* ---- The whole run ---- */

static bool is_same_file(const char *a, const char *b) {
  struct stat first, second;
  return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

static bool choose_output(Reducer *reducer) {
  Job *job = reducer->tool->job;
  Str stem = str(reducer->inquiry.path), *output = &reducer->options.output;
  size_t suffix = strlen(".mlir");
  if (stem.len > suffix && str_is(str_drop(stem, stem.len - suffix), ".mlir")) stem.len -= suffix;
  if (!output->data)
    *output = str_is(stem, "-") ? stem : format_text(job->ctx, "{}.reduced.mlir", stem);
  if (!is_same_file(reducer->inquiry.path, output->data)) return true;
  put_message(&job->log, "error: '{}' is the input; give another file to -o\n", *output);
  return false;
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
    find_guilty_step(bisection);
    buffer_free(&ignored);
    reducer->pattern = str_copy(&job->ctx->arena, bisection->step.cause.name);
    reducer->must_complete = bisection->completes;
    if (judges_by_running(&reducer->inquiry.oracle))
      reducer->inquiry.oracle.semantics.usual_steps =
          ((Semantics *)bisection->oracle)->reference.steps;
    set_header(reducer, bisection);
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
  *reduction =
      (Reduction){reducer->inquiry.compilation.input,
                  reducer->inquiry.oracle.semantics.inputs.len != 0, is_interesting, on_progress};
  reduce(reduction, buffer_str(&printed));
  *buffer_reserve(&reduction->best, 1) = '\0';
  printed.len = 0;
  bool ok = !reducer->cannot_write && examine(reducer, buffer_str(&reduction->best), &printed) &&
            write_test(reducer);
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
  buffer_free(&reducer.reduction.best);
  arena_destroy(&reducer.inquiry.line.arena);
  return status;
}

int main(int argc, char **argv) {
  return run_tool(&(Tool){"spv-reduce", argc, argv, &(Job){0}}, run);
}
