/* Patterns as IR. The context keeps their text, and each new Context loads it again. */
#include "api/session.h"
#include "ir/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static bool add_file(spvopt_context *context, void *data) {
  const PatternFile *given = data;
  InputOptions *input = &context->job.input;
  PatternFile file = {str_copy(&context->arena, given->name),
                      str_copy(&context->arena, given->text)};
  context->must_drop_module = true;
  if (!load_pattern_files(&context->job, &file, 1)) return false;
  context->must_drop_module = false;
  vec_push(&context->arena, &input->pattern_files, file);
  return true;
}

bool spvopt_load_patterns(spvopt_context *context, const char *name, const char *text,
                          size_t size) {
  return enter_library(context, add_file, &(PatternFile){str(name), {size ? text : "", size}});
}

typedef struct Reading {
  int file, error;
  Buffer text;
} Reading;

static void read_to_end(void *data) {
  enum { PIECE = 1 << 16 };
  Reading *reading = data;
  for (ssize_t got = 1; got && !reading->error;) {
    got = read(reading->file, buffer_reserve(&reading->text, PIECE), PIECE);
    if (got < 0 && errno != EINTR) reading->error = errno;
    if (got > 0) reading->text.len += (size_t)got;
    if (reading->text.len > MAX_SOURCE_BYTES) reading->error = EFBIG;
  }
}

bool load_pattern_path(spvopt_context *context, Str path) {
  Reading reading = {open(path.data, O_RDONLY | O_CLOEXEC)};
  if (reading.file < 0) reading.error = errno;
  bool had_memory = with_memory_guard(read_to_end, &reading);
  if (reading.file >= 0) close(reading.file);
  if (!had_memory) out_of_memory();
  bool ok = reading.error
                ? refuse_call(context, "cannot read '{}': {}", path, strerror(reading.error))
                : add_file(context, &(PatternFile){path, buffer_str(&reading.text)});
  buffer_free(&reading.text);
  return ok;
}
