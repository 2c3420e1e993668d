#include "harness.h"

#include "binary/binary.h"
#include "driver/registry.h"

#include <stdio.h>

_Noreturn void report_finding(Job *job, const char *what) {
  flush_diagnostics(job);
  fprintf(stderr, "%.*sFINDING: %s\n", (int)job->log.len, job->log.len ? job->log.data : "", what);
  abort();
}

void read_binary(Job *job, Str binary) {
  Job reader = {.ctx = create_context()};
  reader.ctx->quirks = job->ctx->quirks;
  Op *module = deserialize_spirv(reader.ctx, str("input"), binary);
  if (!module && !has_errors(reader.ctx)) report_finding(&reader, "a failure without an error");
  if (module) {
    put_ir(&reader.out, module, (PrintOptions){0});
    serialize_spirv(module, (SerializeOptions){0}, &reader.out);
  }
  flush_diagnostics(&reader);
  destroy_job(&reader);
}

typedef struct Trial {
  Job job;
  Str input;
} Trial;

static void run_trial(void *data) {
  Trial *trial = data;
  start_job(&trial->job);
  fuzz_one(&trial->job, str_copy(&trial->job.ctx->arena, trial->input));
  flush_diagnostics(&trial->job);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Trial trial = {.job.input.allow_unregistered = true, .input = {(const char *)data, size}};
  if (!with_memory_guard(run_trial, &trial)) report_finding(&trial.job, "out of memory");
  destroy_job(&trial.job);
  return 0;
}
