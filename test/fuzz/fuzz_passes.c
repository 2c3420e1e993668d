/* The first line is `// PIPELINE: flags`, with spv-opt's passes and --bug-compatible. On valid
 * input a pass either gives an error or leaves valid IR, which is then printed and serialized. */
#include "harness.h"

#include "binary/binary.h"
#include "driver/pipeline.h"
#include "driver/registry.h"
#include "ir/verify.h"
#include "quirks/quirks.h"

/* Flags are separated by " --", so that options may hold spaces. */
static PassFlags read_flags(Context *ctx, Str line) {
  PassFlags passes = {0};
  for (const char *next; (next = memmem(line.data, line.len, " --", 3));) {
    line = str_drop(line, (size_t)(next - line.data) + 3);
    const char *end = memmem(line.data, line.len, " --", 3);
    Str options = end ? str_between(line.data, end) : line;
    Str name = str_split(&options, '=');
    const Pass *pass = pass_named(name);
    if (pass) vec_push(&ctx->arena, &passes, (PassFlag){pass, options});
    if (str_is(name, "bug-compatible")) ctx->quirks = all_quirks();
  }
  return passes;
}

static void check_pass(void *data, const Pass *pass, Op *op, bool succeeded) {
  Job *job = data;
  if (succeeded && !has_any_quirk(&job->ctx->quirks) && !verify(op))
    report_finding(job, format_text(job->ctx, "{} left invalid IR", pass->name).data);
}

static void serialize(Job *job, Op *top) {
  Op *module = find_spirv_module(top, str("0"));
  Buffer binary = {0};
  if (module && serialize_spirv(module, (SerializeOptions){0}, &binary))
    read_binary(job, buffer_str(&binary));
  buffer_free(&binary);
}

void fuzz_one(Job *job, Str input) {
  Str rest = input;
  PassFlags passes = read_flags(job->ctx, str_split(&rest, '\n'));
  PassManager manager = pass_manager(job->ctx, &job->out);
  manager.verify_each = has_any_quirk(&job->ctx->quirks);
  manager.observer = (PassObserver){.after = check_pass, .data = job};
  if (!set_pipeline_flags(&manager, passes, &job->log)) return;
  Source *source = open_text(job, str("input"), input);
  Op *top = source ? load_ir(job, source, source->text) : NULL;
  if (!top) return;
  if (!run_pipeline(&manager, top)) {
    if (!has_errors(job->ctx)) report_finding(job, "a failure without an error");
    return;
  }
  put_ir(&job->out, top, (PrintOptions){0});
  serialize(job, top);
}
