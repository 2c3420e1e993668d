#include "common/spirv_tools.h"
#include "common/tool.h"
#include "driver/registry.h"
#include "ir/diagnostic.h"
#include "llvm_ir/llvm_ir.h"
#include "reflect/reflect.h"

#include <unistd.h>

typedef struct Options {
  bool serialize, deserialize, round_trip, round_trip_debug, to_llvm_ir, reflect;
  bool emit_assembly, emit_debug_info;
  Str output, module, validate;
  PrintOptions print;
} Options;

static const Flag translation_flags[] = {
    {"serialize-spirv", FLAG_BOOL, offsetof(Options, serialize), NULL,
     "Turn a spirv.module into a binary"},
    {"deserialize-spirv", FLAG_BOOL, offsetof(Options, deserialize), NULL,
     "Turn a binary, or assembly, into a spirv.module"},
    {"test-spirv-roundtrip", FLAG_BOOL, offsetof(Options, round_trip), NULL,
     "Do one, then the other"},
    {"test-spirv-roundtrip-debug", FLAG_BOOL, offsetof(Options, round_trip_debug), NULL,
     "The same, with source lines"},
    {"mlir-to-llvmir", FLAG_BOOL, offsetof(Options, to_llvm_ir), NULL,
     "Turn a module of the llvm dialect into LLVM IR text"},
    {"reflect", FLAG_BOOL, offsetof(Options, reflect), NULL,
     "Print as JSON what a host needs to launch a binary or a spirv.module"},
    {0},
};

static const Flag own_flags[] = {
    {"o", FLAG_TEXT, offsetof(Options, output), "FILE",
     "Write to FILE, which a failure leaves as it was"},
    {"module", FLAG_TEXT, offsetof(Options, module), "NAME", "Pick one of several modules"},
    {"validate", FLAG_OPTIONAL_TEXT, offsetof(Options, validate), "ENV",
     "Check the binary, for an environment such as vulkan1.2"},
    {"emit-asm", FLAG_BOOL, offsetof(Options, emit_assembly), NULL,
     "Write assembly in place of a binary"},
    {"emit-debug-info", FLAG_BOOL, offsetof(Options, emit_debug_info), NULL,
     "Add source lines to the binary"},
    {0},
};

static bool reads_text(const Options *options) {
  return options->serialize || options->round_trip || options->round_trip_debug ||
         options->to_llvm_ir;
}
static bool writes_text(const Options *options) {
  return options->deserialize || options->round_trip || options->round_trip_debug ||
         options->reflect;
}

static bool serialize_chunk(Job *job, const Source *source, Str chunk, const Options *options,
                            Buffer *binary) {
  Op *top = load_ir(job, source, chunk);
  Op *module = top ? find_spirv_module(top, options->module) : NULL;
  LocVec origins = {0};
  SerializeOptions how = {options->emit_debug_info || options->round_trip_debug,
                          options->validate.data ? &origins : NULL};
  bool ok = module && serialize_spirv(module, how, binary) &&
            (!options->validate.data ||
             validate_binary(job->ctx, buffer_str(binary), options->validate, origins));
  vec_free(&origins);
  return ok;
}

/* In a context of its own, where no struct has been named yet. */
static bool print_binary(Job *job, Str name, Str binary, const Options *options) {
  Context *ctx = create_context();
  ctx->quirks = job->ctx->quirks;
  ctx->max_threads = job->ctx->max_threads;
  ctx->mapped_input = job->ctx->mapped_input;
  bool is_checked = !options->validate.data || reads_text(options);
  Op *module = deserialize_spirv(ctx, name, binary);
  bool ok = module && (is_checked || validate_binary(ctx, binary, options->validate, (LocVec){0}));
  if (ok && options->reflect)
    ok = put_reflection(&job->out, module);
  else if (ok)
    put_ir(&job->out, module, options->print);
  for (uint32_t i = 0; i < ctx->diagnostics.len; i++)
    put_diagnostic(&job->log, ctx, ctx->diagnostics.data[i]);
  context_destroy(ctx);
  return ok;
}

static bool translate_chunk(Job *job, const Source *source, Str chunk, void *data) {
  const Options *options = data;
  if (options->to_llvm_ir) {
    Op *top = load_ir(job, source, chunk);
    return top && put_llvm_ir(&job->out, top, options->module);
  }
  if (!writes_text(options) && !options->emit_assembly && !options->validate.data)
    return serialize_chunk(job, source, chunk, options, &job->out);
  Buffer binary = {0};
  bool ok = reads_text(options) ? serialize_chunk(job, source, chunk, options, &binary)
                                : assemble_text(job->ctx, source, chunk, &binary);
  if (ok && writes_text(options))
    ok = print_binary(job, source->name->bytes, buffer_str(&binary), options);
  else if (ok && options->emit_assembly)
    ok = disassemble_binary(job->ctx, buffer_str(&binary), &job->out);
  else if (ok)
    put_str(&job->out, buffer_str(&binary));
  buffer_free(&binary);
  return ok;
}

/* Anything that cannot be assembly goes to the binary reader, whose errors give a word offset. */
static bool is_assembly(Str input) {
  if (is_spirv_binary(input)) return false;
  /* Such as UTF-16, which PowerShell's `>` writes. The text reader says so. */
  if (other_format(input)) return true;
  return input.len && !memchr(input.data, 0, input.len) && memmem(input.data, input.len, "Op", 2);
}

static bool is_ir_text(Str input) {
  return !is_spirv_binary(input) && !memmem(input.data, input.len, "OpMemoryModel", 13);
}

static bool translate(Tool *tool, const char *path, Options *options) {
  Job *job = tool->job;
  Str input;
  if (!read_file(tool, path, &input)) return false;
  /* A module is reflected by way of its binary, which is what the host gets. */
  if (options->reflect) options->serialize = is_ir_text(input);
  if (!reads_text(options) && !is_assembly(input))
    return print_binary(job, input_name(path), input, options);
  if (!job->input.output_marker.data) job->input.output_marker = str("");
  Source *source = open_text(job, input_name(path), input);
  return source && process_chunks(job, source, &(ChunkWork){translate_chunk, options});
}

static const char *mistake_in(const Options *options) {
  if (!reads_text(options) && !writes_text(options))
    return "no translation is chosen; give --serialize-spirv, --deserialize-spirv, --reflect or "
           "--mlir-to-llvmir";
  if (options->reflect && (reads_text(options) || options->deserialize))
    return "--reflect goes with no other translation";
  if (options->to_llvm_ir) {
    bool is_mixed = options->serialize || writes_text(options) || options->emit_assembly ||
                    options->emit_debug_info || options->validate.data;
    return is_mixed ? "--mlir-to-llvmir goes with no flag that is for SPIR-V binaries" : NULL;
  }
  if (options->emit_assembly && writes_text(options))
    return "--emit-asm goes only with --serialize-spirv";
  if (!is_target_environment(options->validate))
    return "--validate takes an environment such as spv1.3, vulkan1.2 or opencl2.0";
  bool is_standard_output = !options->output.data || str_is(options->output, "-");
  if (!writes_text(options) && !options->emit_assembly && is_standard_output &&
      isatty(STDOUT_FILENO))
    return "a binary is not written to a terminal; give -o FILE or --emit-asm";
  return NULL;
}

static int run(Tool *tool) {
  Job *job = tool->job;
  Options options = {0};
  const FlagGroup groups[] = {{"Translations", translation_flags, &options},
                              {"General", own_flags, &options},
                              {"Input", input_flags, &job->input},
                              {"Output", print_flags, &options.print},
                              {0}};
  CommandLine line = {.usage = "TRANSLATION [FLAG]... [FILE]",
                      groups,
                      .max_files = 1,
                      .summary = "Translate between the spirv dialect and SPIR-V binaries"};
  int status;
  if (read_command_line(tool, &line, &status)) {
    start_job(job);
    stream_output(tool, options.output);
    const char *mistake = mistake_in(&options);
    if (mistake) put_message(&job->log, "{}: error: {}\n", tool->name, mistake);
    status = finish_output(tool, options.output,
                           !mistake && translate(tool, input_path(&line), &options));
  }
  arena_destroy(&line.arena);
  return status;
}

int main(int argc, char **argv) {
  return run_tool(&(Tool){"spv-translate", argc, argv, &(Job){0}}, run);
}
