#include "common/foreign.h"

#include "debug/first_difference.h"
#include "debug/json.h"
#include "ir/location.h"
#include "support/process.h"

typedef struct ForeignPass {
  const char *name;
  Str flag;
  Op *output;
} ForeignPass;

typedef struct Foreign {
  Job *job;
  const char *program;
  ForeignAnswer answer;
  VEC(ForeignPass) passes;
  Buffer failure; /* why the passes after the last with an output have none */
} Foreign;

/* `outer` is the pipeline's text up to the place of these stages. */
static void list_passes(Foreign *foreign, const Pipeline *pipeline, Str outer, uint32_t depth) {
  Context *ctx = foreign->job->ctx;
  outer = format_text(ctx, "{}{}(", outer, pipeline->anchor);
  for (uint32_t i = 0; i < pipeline->stages.len; i++) {
    const Stage *stage = pipeline->stages.data[i];
    if (stage->nested) {
      list_passes(foreign, stage->nested, outer, depth + 1);
      continue;
    }
    Buffer flag = {0};
    put_str(&flag, outer);
    put_pass(&flag, &stage->run);
    put_repeated(&flag, ')', depth + 1);
    vec_push(&ctx->arena, &foreign->passes,
             (ForeignPass){stage->run.pass->name, str_copy(&ctx->arena, buffer_str(&flag))});
    buffer_free(&flag);
  }
}

static Op *run_pass(Foreign *foreign, const ForeignPass *pass, Op *input) {
  Job *job = foreign->job;
  Buffer before = {0}, after = {0}, errors = {0};
  put_ir(&before, input, (PrintOptions){.debug_info = true});
  /* The program may have a syntax of its own for the ops that have a meaning here. */
  bool has_own_ops = job->input.pattern_files.len;
  const char *arguments[] = {
      foreign->program,
      pass->flag.data,
      "--mlir-print-debuginfo",
      job->input.allow_unregistered || has_own_ops ? "--allow-unregistered-dialect" : NULL,
      has_own_ops ? "--mlir-print-op-generic" : NULL,
      NULL};
  int status = run_program(arguments, buffer_str(&before), &after, &errors);
  Str text = str_copy(&job->ctx->arena, buffer_str(&after));
  Source *source =
      status ? NULL : open_text(job, format_text(job->ctx, "<output of {}>", pass->name), text);
  Op *output = source ? load_ir(job, source, source->text) : NULL;
  flush_diagnostics(job);
  if (!output)
    put_message(&foreign->failure, "error: '{} {}' {}\n{}{}", foreign->program, pass->flag,
                status ? "failed" : "wrote what is not valid IR", buffer_str(&errors),
                buffer_str(&job->log));
  buffer_free(&before);
  buffer_free(&after);
  buffer_free(&errors);
  return output;
}

static void put_culprit(Buffer *out, const Oracle *oracle, const ForeignPass *pass, uint32_t number,
                        Op *op, Str values) {
  begin_json_answer(out);
  put_message(out, "\"step\":{},\"pattern\":null", number);
  put_json_field(out, "pass", str(pass->name));
  Position position = op ? loc_position(op_context(op), op->loc) : (Position){0};
  if (position.file) {
    put_json_field(out, "op", op_name(op));
    put_json_field(out, "file", position.file->bytes);
    put_json_field(out, "value", values);
  }
  put_message(out, position.file ? ",\"line\":{},\"column\":{}" : ",\"op\":null,\"line\":null",
              position.line, position.column);
  put_json_field(out, "finding", buffer_str(&oracle->finding));
  put_message(out, "{}}\n", buffer_str(&oracle->fields));
}

static void accuse(Foreign *foreign, Bisection *bisection, Op *input, uint32_t index) {
  Oracle *oracle = bisection->oracle;
  Buffer *out = foreign->answer.out;
  const ForeignPass *pass = &foreign->passes.data[index];
  Context *ctx = foreign->job->ctx;
  Buffer values = {0};
  Op *op = find_first_difference((Semantics *)oracle, input, pass->output, &values);
  Str text = format_text(ctx, "{} changes the result in --{}, pass {} of {}", foreign->program,
                         pass->name, index + 1, foreign->passes.len);
  if (op)
    text = format_text(ctx, "{}: '{}' is the first op to differ, and gives {}", text, op,
                       buffer_str(&values));
  bisection->step = (StepRecord){index + 1, .pass = pass->name, {str(pass->name)}};
  bisection->source_op = op ? op_name(op) : (Str){0};
  if (foreign->answer.as_json) {
    put_culprit(out, oracle, pass, index + 1, op, buffer_str(&values));
  } else if (out) {
    put_diagnostic(out, ctx, &(Diagnostic){SEVERITY_ERROR, op ? op->loc : input->loc, text});
    put_message(out, "\n{}", buffer_str(&oracle->finding));
  }
  buffer_free(&values);
}

static Guilt judge_passes(Foreign *foreign, Bisection *bisection, Op *input) {
  Oracle *oracle = bisection->oracle;
  Op *last = input;
  uint32_t count = 0;
  while (count < foreign->passes.len && (foreign->passes.data[count].output =
                                             run_pass(foreign, &foreign->passes.data[count], last)))
    last = foreign->passes.data[count++].output;
  bisection->completes = count == foreign->passes.len;
  if (!oracle->prepare(oracle, input, last, chosen_index_width(&bisection->replay->manager))) {
    put_message(bisection->log, "{}error: there is nothing to compare\n{}",
                buffer_str(&foreign->failure), buffer_str(&oracle->finding));
    return GUILT_UNKNOWN;
  }
  for (uint32_t i = 0; i < count; i++) {
    clear_finding(oracle);
    if (oracle->judge(oracle, foreign->passes.data[i].output) != JUDGED_BAD) continue;
    accuse(foreign, bisection, input, i);
    return GUILTY;
  }
  put_str(bisection->log, buffer_str(&foreign->failure));
  bisection->step_count = count;
  return foreign->failure.len ? GUILT_UNKNOWN : INNOCENT;
}

Guilt bisect_foreign(Bisection *bisection, const Inquiry *inquiry, ForeignAnswer answer) {
  const Compilation *compilation = &inquiry->compilation;
  Replay *replay = bisection->replay;
  Context *ctx = replay->job.ctx;
  Op *input = replay_steps(replay, 0);
  if (!input) {
    put_str(bisection->log, buffer_str(&replay->job.log));
    return GUILT_UNKNOWN;
  }
  Foreign foreign = {&replay->job, inquiry->oracle.with.data, answer};
  if (compilation->pipeline.text.data)
    list_passes(&foreign, replay->manager.pipeline, str("--pass-pipeline="), 0);
  for (uint32_t i = 0; i < compilation->passes.len; i++) {
    PassFlag flag = compilation->passes.data[i];
    vec_push(&ctx->arena, &foreign.passes,
             (ForeignPass){flag.pass->name, format_text(ctx, flag.options.len ? "--{}={}" : "--{}",
                                                        flag.pass->name, flag.options)});
  }
  Guilt guilt = judge_passes(&foreign, bisection, input);
  buffer_free(&foreign.failure);
  return guilt;
}
