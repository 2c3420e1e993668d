#include "common/foreign.h"
#include "common/mains.h"
#include "common/oracles.h"
#include "common/tool.h"
#include "debug/command.h"
#include "debug/json.h"
#include "debug/trace.h"
#include "prove/oracle.h"
#include "quirks/quirks.h"

typedef struct Options {
  Str trace_html;
  bool json, proves;
  ProofOptions proof;
} Options;

static const Flag own_flags[] = {
    {"json", FLAG_BOOL, offsetof(Options, json), NULL, "Answer with one JSON object"},
    {"trace-html", FLAG_TEXT, offsetof(Options, trace_html), "FILE",
     "Write a page of all steps, with the guilty one marked", SIDE_OUTPUT},
    {"prove", FLAG_BOOL, offsetof(Options, proves), NULL,
     "Ask the solver Z3 for inputs that the runs miss"},
    PROOF_FLAGS(offsetof(Options, proof)),
    {0},
};

typedef struct Bisector {
  Options options;
  Inquiry inquiry;
  Bisection bisection;
  Prover prover;
  ProvingOracle *proving; /* with --prove */
} Bisector;

static void put_replay_command(Buffer *out, const Bisector *bisector) {
  const Inquiry *inquiry = &bisector->inquiry;
  Buffer file = {0};
  put_shell_word(&file, str(inquiry->path));
  if (inquiry->is_binary) {
    put_message(out, "spv-translate --deserialize-spirv{} | ", buffer_str(&file));
    file.len = 0;
  }
  put_program(out, &inquiry->compilation, "opt");
  put_compilation(out, &inquiry->compilation);
  if (!bisector->bisection.oracle->faulty_op)
    put_message(out, " --stop-after-step={}", bisector->bisection.step.number);
  put_oracle_command(out, &inquiry->oracle, bisector->bisection.oracle, buffer_str(&file),
                     str_is(inquiry->oracle.test_input, "spv") ? "step.spv" : "step.mlir");
  buffer_free(&file);
}

static void put_guilty(Buffer *out, const Bisector *bisector) {
  const Bisection *bisection = &bisector->bisection;
  Str finding = buffer_str(&bisection->oracle->finding);
  Buffer diff = {0}, command = {0};
  put_guilty_diff(&diff, bisection);
  put_replay_command(&command, bisector);
  if (bisector->options.json) {
    StepRecord step = bisection->step;
    step.op = bisection->source_op;
    begin_json_answer(out);
    put_step_fields(out, &step);
    put_json_field(out, "matched_op", bisection->step.op);
    put_message(out, ",\"last_good_step\":{},\"steps\":{}", bisection->last_good,
                bisection->step_count);
    put_json_field(out, "diff", buffer_str(&diff));
    put_json_field(out, "finding", finding);
    put_json_field(out, "replay", buffer_str(&command));
    put_message(out, "{}}\n", buffer_str(&bisection->oracle->fields));
  } else {
    put_accusation(out, bisection);
    put_message(out, "\n{}\n{}\nTo see it again:\n  {}\n", buffer_str(&diff), finding,
                buffer_str(&command));
  }
  buffer_free(&diff);
  buffer_free(&command);
}

static void put_innocent(Tool *tool, const Bisector *bisector) {
  const Bisection *bisection = &bisector->bisection;
  const Semantics *semantics =
      judges_by_running(&bisector->inquiry.oracle) ? (Semantics *)bisection->oracle : NULL;
  Buffer *out = &tool->job->out;
  if (semantics) put_str(&tool->job->log, buffer_str(&semantics->left_out));
  if (bisector->options.json) {
    begin_json_answer(out);
    put_message(out, "\"step\":null,\"pattern\":null,\"op\":null,\"line\":null,\"steps\":{}",
                bisection->step_count);
    if (bisector->proving)
      put_message(out, ",\"proved\":{}", bisector->proving->is_proved ? "true" : "false");
    put_message(out, semantics ? ",\"compared\":{}}\n" : "}\n",
                semantics ? semantics->compared : 0);
    return;
  }
  put_message(out, "None of the {} {} {}.", bisection->step_count,
              bisector->inquiry.oracle.with.data ? "passes" : "steps", bisection->oracle->verdict);
  if (semantics)
    put_message(out, " {} of {} inputs could be compared.", semantics->compared, semantics->tried);
  put_char(out, '\n');
  if (bisector->proving) put_str(out, buffer_str(&bisector->proving->account));
}

static void on_input(void *trace, Op *top) { trace_input(trace, top); }
static void on_step(void *trace, const StepEvent *event) { trace_step(trace, event); }

static bool write_trace(Tool *tool, const Bisector *bisector) {
  const Bisection *bisection = &bisector->bisection;
  Trace trace = {0};
  Buffer page = {0};
  bisection->replay->on_input = on_input;
  trace_passes(&trace, &bisection->replay->manager);
  if (!observe_replay(bisection->replay, on_step, &trace) && trace.entry_count)
    trace_failure(&trace, buffer_str(&bisection->replay->job.log));
  put_trace_page(&page, &trace, input_name(bisector->inquiry.path), bisection->step.number,
                 buffer_str(&bisection->oracle->finding));
  bool ok =
      !trace.entries.len || write_file(tool, bisector->options.trace_html.data, buffer_str(&page));
  buffer_free(&page);
  trace_free(&trace);
  return ok;
}

static int investigate(Tool *tool, Bisector *bisector) {
  const Options *options = &bisector->options;
  Bisection *bisection = &bisector->bisection;
  const Compilation *compilation = &bisector->inquiry.compilation;
  bool is_foreign = bisector->inquiry.oracle.with.data;
  if (is_foreign && options->trace_html.data) {
    put_text(bisection->log, "error: --with takes only passes and the flags for running\n");
    return EXIT_FAILURE;
  }
  if (!compilation->passes.len && !compilation->pipeline.text.data) {
    put_text(bisection->log, "error: name the passes to search, as for spv-opt\n");
    return EXIT_FAILURE;
  }
  Guilt guilt = is_foreign ? bisect_foreign(bisection, &bisector->inquiry,
                                            (ForeignAnswer){&tool->job->out, options->json})
                           : bisect(bisection);
  if (guilt == GUILTY && !is_foreign) put_guilty(&tool->job->out, bisector);
  if (guilt == INNOCENT) put_innocent(tool, bisector);
  bool ok = !options->trace_html.data || write_trace(tool, bisector);
  return finish_output(tool, (Str){0}, ok) ? EXIT_FAILURE : (int)guilt;
}

static bool start_prover(Bisector *bisector, Buffer *log) {
  const OracleOptions *oracle = &bisector->inquiry.oracle;
  if (judges_by_running(oracle) && !oracle->with.data && !oracle->semantics.inputs.len)
    return open_prover(&bisector->prover, &bisector->options.proof, log);
  put_text(log, "error: --prove finds its own inputs, so it does not go with --input, --with, "
                "--check, --test or --until=invalid\n");
  return false;
}

static Oracle *choose_oracle(Bisector *bisector, Replay *replay) {
  OracleOptions *options = &bisector->inquiry.oracle;
  if (!bisector->options.proves) return create_oracle(options);
  bisector->proving = create_proving_oracle(&bisector->prover, replay, &options->semantics);
  return &bisector->proving->runs.oracle;
}

static int run(Tool *tool) {
  Bisector bisector = {{.proof = DEFAULT_PROOF_OPTIONS}};
  Inquiry *inquiry = &bisector.inquiry;
  inquiry->line.summary = "Find the one step of a pipeline that breaks a kernel";
  inquiry->line.finding = "A step is guilty";
  int status;
  if (begin_inquiry(inquiry, tool, own_flags, &bisector.options, &status) &&
      (!bisector.options.proves || start_prover(&bisector, &tool->job->log))) {
    Replay replay;
    bisector.bisection = (Bisection){&replay, choose_oracle(&bisector, &replay), &tool->job->log};
    if (open_replay(&replay, &inquiry->compilation, input_name(inquiry->path), inquiry->text,
                    inquiry->text))
      status = investigate(tool, &bisector);
    else
      put_str(&tool->job->log, buffer_str(&replay.job.log));
    destroy_oracle(bisector.bisection.oracle);
    close_replay(&replay);
  }
  close_prover(&bisector.prover);
  arena_destroy(&inquiry->line.arena);
  return status;
}

int bisect_main(const char *name, int argc, char **argv, InputOptions input) {
  return run_tool(&(Tool){name, argc, argv, &(Job){.input = input}}, run);
}
