#include "driver/job.h"

#include "driver/chunks.h"
#include "driver/expected.h"
#include "driver/registry.h"
#include "ir/limits.h"
#include "ir/verify.h"
#include "patterns/loaded.h"

const Flag input_flags[] = {
    {"split-input-file", FLAG_OPTIONAL_TEXT, offsetof(InputOptions, split), "MARKER",
     "Treat each part between '// -----' as a file"},
    {"output-split-marker", FLAG_TEXT, offsetof(InputOptions, output_marker), "MARKER",
     "Join the parts' outputs with this line"},
    {"verify-diagnostics", FLAG_OPTIONAL_TEXT, offsetof(InputOptions, verify_diagnostics),
     "only-expected", "Check diagnostics against expected-* comments"},
    {"allow-unregistered-dialect", FLAG_BOOL, offsetof(InputOptions, allow_unregistered), NULL,
     "Accept unknown dialects' ops in generic form"},
    {"no-implicit-module", FLAG_BOOL, offsetof(InputOptions, no_implicit_module), NULL,
     "Do not wrap the top-level op in a module"},
    {"bug-compatible", FLAG_QUIRKS, offsetof(InputOptions, quirks), "QUIRK,...",
     "Give MLIR 22's output even where it is wrong; for all quirks, or these globs"},
    {"mlir-disable-threading", FLAG_BOOL, offsetof(InputOptions, disable_threading), NULL,
     "Use one thread"},
    {"max-threads", FLAG_NUMBER, offsetof(InputOptions, threads), "N",
     "For large inputs (default: one for each processor)"},
    {0},
};

enum { CHUNK_FLAG_COUNT = 3 };
const Flag *const whole_input_flags = input_flags + CHUNK_FLAG_COUNT;

const Flag pattern_flags[] = {
    {"load-patterns", FLAG_LIST, offsetof(InputOptions, pattern_paths), "FILE",
     "Add the patterns and the meanings of ops in FILE"},
    {0},
};

const Flag print_flags[] = {
    {"mlir-print-op-generic", FLAG_BOOL, offsetof(PrintOptions, generic), NULL,
     "Print the generic form"},
    {"mlir-print-debuginfo", FLAG_BOOL, offsetof(PrintOptions, debug_info), NULL,
     "Print locations"},
    {"mlir-print-local-scope", FLAG_BOOL, offsetof(PrintOptions, local_scope), NULL,
     "Print no aliases"},
    {"mlir-print-skip-regions", FLAG_BOOL, offsetof(PrintOptions, skip_regions), NULL,
     "Print regions as {...}"},
    {0},
};

bool load_pattern_files(Job *job, const PatternFile *files, size_t count) {
  const Source **sources = ARENA_NEW(&job->ctx->scratch, const Source *, count);
  for (size_t i = 0; i < count; i++) {
    sources[i] = open_text(job, files[i].name, files[i].text);
    if (!sources[i]) return false;
  }
  return !count || load_patterns(job->ctx, (Sources){sources, count});
}

void start_job(Job *job) {
  const InputOptions *input = &job->input;
  job->ctx = create_context();
  apply_input_options(job);
  load_pattern_files(job, input->pattern_files.data, input->pattern_files.len);
  if (input->extension) input->extension->add_patterns(input->extension, job->ctx);
}

void apply_input_options(Job *job) {
  job->ctx->allow_unregistered = job->input.allow_unregistered;
  job->ctx->quirks = job->input.quirks;
  job->ctx->max_threads =
      job->input.disable_threading ? 1 : (unsigned)MIN(job->input.threads, MAX_WORKERS);
}

void destroy_job(Job *job) {
  context_destroy(job->ctx);
  buffer_free(&job->out);
  buffer_free(&job->log);
}

const char *other_format(Str text) {
  bool has_wide_characters = text.len >= 4 && !text.data[0] == !text.data[2] &&
                             !text.data[1] == !text.data[3] && !text.data[0] != !text.data[1];
  if (text.len >= 4 && !memcmp(text.data, "\xff\xfe\0\0", 4))
    return "UTF-32 text; convert it with 'iconv -f UTF-32 -t UTF-8'";
  if (str_starts_with(text, "\xff\xfe") || str_starts_with(text, "\xfe\xff") || has_wide_characters)
    return "UTF-16 text; convert it with 'iconv -f UTF-16 -t UTF-8'";
  if (str_starts_with(text, "ML\xefR"))
    return "MLIR bytecode; turn it into text with 'mlir-opt FILE'";
  if (str_starts_with(text, "\x1f\x8b")) return "compressed; unpack it with 'gzip -d'";
  if (str_starts_with(text, "\x03\x02\x23\x07") || str_starts_with(text, "\x07\x23\x02\x03"))
    return "a SPIR-V binary; turn it into text with 'spv-translate --deserialize-spirv'";
  return NULL;
}

Source *open_text(Job *job, Str name, Str text) {
  const char *format = other_format(text);
  if (format) {
    put_message(&job->log, "{}:1:1: error: this is {}\n", name, format);
    return NULL;
  }
  str_consume(&text, "\xef\xbb\xbf");
  Source *source = source_add(job->ctx, name, text);
  if (!source)
    put_message(&job->log, "{}:1:1: error: the input is larger than {} bytes\n", name,
                MAX_SOURCE_BYTES);
  return source;
}

Op *load_ir(Job *job, const Source *source, Str text) {
  Op *top = parse_source(job->ctx, source, text, !job->input.no_implicit_module);
  if (!top && memmem(text.data, text.len, "OpMemoryModel ", strlen("OpMemoryModel ")))
    add_hint(
        job->ctx, LOC_UNKNOWN,
        "if this is SPIR-V assembly, turn it into IR with 'spv-translate --deserialize-spirv'");
  set_input_aside(job->ctx, text);
  return top && verify(top) ? top : NULL;
}

void flush_diagnostics(Job *job) {
  Context *ctx = job->ctx;
  if (job->expectations) match_diagnostics(job->expectations, &job->log);
  for (uint32_t i = 0; i < ctx->diagnostics.len; i++)
    put_diagnostic(&job->log, ctx, ctx->diagnostics.data[i]);
  ctx->diagnostics.len = 0;
}

static bool process_chunk(Job *job, const Source *source, Str chunk, const ChunkWork *work) {
  ArenaMark mark = arena_mark(&job->ctx->scratch);
  bool ok = work->process(job, source, chunk, work->data);
  flush_diagnostics(job);
  arena_release(&job->ctx->scratch, mark);
  return ok;
}

bool process_chunks(Job *job, Source *source, const ChunkWork *work) {
  const InputOptions *input = &job->input;
  if (input->verify_diagnostics.data && !str_in_list(input->verify_diagnostics, "false 0"))
    job->expectations =
        read_expectations(source, str_is(input->verify_diagnostics, "only-expected"));
  Chunks chunks = {job, source, work};
  bool ok = true;
  for (Chunk chunk; next_chunk(&chunks, &chunk);) {
    if (chunk.text.data != source->text.data) {
      context_drop_ir(job->ctx);
      put_str(&job->out,
              input->output_marker.data ? input->output_marker : str(USUAL_SPLIT_MARKER));
      put_char(&job->out, '\n');
      drain_if_full(&job->out);
    }
    if (chunk.output.data)
      put_str(&job->out, chunk.output);
    else
      ok &= process_chunk(job, source, chunk.text, work);
  }
  chunks_free(&chunks);
  return job->expectations ? finish_expectations(job->expectations, &job->log) : ok;
}
