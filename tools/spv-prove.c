#include "binary/binary.h"
#include "common/tool.h"
#include "prove/built_in.h"
#include "run/data/data.h"

#include <errno.h>
#include <sys/stat.h>

typedef struct Options {
  bool compare, built_in;
  Str only, types, entry, groups, workgroup_size, input_folder;
  uint64_t index_width;
} Options;

#define OPTION(name, kind, field, ...)                                                             \
  { name, kind, offsetof(Options, field), __VA_ARGS__ }
static const Flag own_flags[] = {
    OPTION("compare", FLAG_BOOL, compare, NULL,
           "Prove that the second file does what the first does"),
    OPTION("built-in", FLAG_BOOL, built_in, NULL, "Prove our own scalar patterns and folders"),
    OPTION("only", FLAG_TEXT, only, "GLOB,...",
           "Only these loaded patterns; with --built-in, these ops"),
    OPTION("types", FLAG_TEXT, types, "TYPE,...",
           "With --built-in: only on these types, such as i8,i32"),
    OPTION("save-inputs", FLAG_TEXT, input_folder, "FOLDER",
           "Write the inputs of counterexamples to files there"),
    {0},
};
static const Flag program_flags[] = {
    OPTION("entry", FLAG_TEXT, entry, "NAME",
           "The function or MODULE::KERNEL to prove (default: each)"),
    OPTION("groups", FLAG_TEXT, groups, "X,Y,Z", "The number of workgroups (default: any)"),
    OPTION("workgroup-size", FLAG_TEXT, workgroup_size, "X,Y,Z",
           "Instead of the size that the kernel declares"),
    OPTION("index-width", FLAG_NUMBER, index_width, "BITS",
           "32 or 64, where the IR does not show it"),
    {0},
};
static const Flag proof_flags[] = {PROOF_FLAGS(0), {0}};

typedef struct ProveTool {
  Reporter reporter;
  Tool *tool;
  Options options;
  ProofOptions proof;
  Prover prover;
  uint32_t saved; /* counterexamples */
  bool has_failed;
} ProveTool;

#define complain(self, ...)                                                                        \
  (put_text(&(self)->tool->job->log, "error: "),                                                   \
   put_message(&(self)->tool->job->log, __VA_ARGS__), put_char(&(self)->tool->job->log, '\n'),     \
   false)

/* NULL if they could not be written. */
static Str *save_inputs(ProveTool *self, const Proof *proof) {
  Context *ctx = self->tool->job->ctx;
  Str folder = self->options.input_folder,
      *paths = ARENA_NEW(&ctx->scratch, Str, proof->inputs.len);
  bool ok = mkdir(folder.data, 0777) == 0 || errno == EEXIST ||
            complain(self, "cannot create the folder '{}': {}", folder, strerror(errno));
  self->saved++;
  for (uint32_t i = 0; ok && i < proof->inputs.len; i++) {
    Str data = proof->inputs.data[i], shape = {0};
    if (memchr(data.data, '=', data.len)) shape = format_text(ctx, "{}=", str_split(&data, '='));
    Str path = format_text(ctx, "{}/{}-{}.txt", folder, self->saved, i);
    paths[i] =
        str_starts_with(data, "[") ? format_text(ctx, "{}{}", shape, path) : proof->inputs.data[i];
    ok = !str_starts_with(data, "[") || write_file(self->tool, path.data, data);
  }
  self->has_failed |= !ok;
  return ok ? paths : NULL;
}

/* A proof can take long, so each answer is shown at once. */
static void show_proof(Reporter *reporter, Op *about, Str subject, const Proof *proof) {
  ProveTool *self = (ProveTool *)reporter;
  Buffer *out = &self->tool->job->out;
  bool saves = self->options.input_folder.data && proof->conclusion == REFUTED;
  put_proof(out, about, subject, proof, saves ? save_inputs(self, proof) : NULL);
  put_or_drain(out, (Str){0});
}

static Op *read_program(Tool *tool, const char *path) {
  Str text;
  if (!read_file(tool, path, &text)) return NULL;
  if (is_spirv_binary(text)) return deserialize_spirv(tool->job->ctx, input_name(path), text);
  Source *source = open_text(tool->job, input_name(path), text);
  return source ? load_ir(tool->job, source, source->text) : NULL;
}

static bool check_options(ProveTool *self, const CommandLine *line, RunOptions *grid) {
  const Options *options = &self->options;
  bool has_patterns = self->tool->job->input.pattern_paths.len;
  if (options->compare ? options->built_in : options->built_in == has_patterns)
    return complain(self, "give one of --compare, --load-patterns and --built-in");
  if (line->files.len != (options->compare ? 2 : 0))
    return complain(self, options->compare ? "--compare takes two files" : "files need --compare");
  if (options->compare ? options->only.data != NULL
                       : options->entry.data || options->groups.data ||
                             options->workgroup_size.data || options->index_width)
    return complain(self,
                    options->compare
                        ? "--compare takes --entry, not --only"
                        : "--entry, --groups, --workgroup-size and --index-width need --compare");
  if (options->types.data && !options->built_in) return complain(self, "--types needs --built-in");
  if (options->index_width && options->index_width != 32 && options->index_width != 64)
    return complain(self, "--index-width takes 32 or 64");
  return (parse_grid_sizes(options->groups, grid->groups) &&
          parse_grid_sizes(options->workgroup_size, grid->workgroup_size)) ||
         complain(self, "--groups and --workgroup-size take one to three positive numbers");
}

static Conclusion prove_subject(ProveTool *self, const CommandLine *line, RunOptions grid) {
  const Options *options = &self->options;
  Job *job = self->tool->job;
  if (options->built_in)
    return prove_built_in(&self->prover, job, (BuiltInChoice){options->only, options->types});
  if (!options->compare)
    return prove_loaded_patterns(&self->prover, job->ctx, options->only, &self->reporter);
  Op *first = read_program(self->tool, line->files.data[0].data);
  Op *second = first ? read_program(self->tool, line->files.data[1].data) : NULL;
  return second ? prove_programs(&self->prover, first, second, options->entry, grid,
                                 (uint32_t)options->index_width, &self->reporter)
                : UNDECIDED;
}

static int run(Tool *tool) {
  ProveTool self = {{show_proof}, tool, .proof = DEFAULT_PROOF_OPTIONS};
  Job *job = tool->job;
  const FlagGroup groups[] = {
      {"What to prove", own_flags, &self.options}, {"Your patterns", pattern_flags, &job->input},
      {"Comparing", program_flags, &self.options}, {"Solving", proof_flags, &self.proof},
      {"Input", whole_input_flags, &job->input},   {0}};
  CommandLine line = {
      .usage = "--load-patterns=FILE | --compare FILE FILE | --built-in [FLAG]...",
      groups,
      .max_files = 2,
      .summary = "Prove patterns or programs right, or find an input that shows them wrong",
      .finding = "A claim is refuted"};
  int status;
  if (read_command_line(tool, &line, &status)) {
    RunOptions grid = {0};
    start_job(job);
    stream_output(tool, (Str){0});
    bool is_ready = check_options(&self, &line, &grid) && read_pattern_files(tool, &job->input) &&
                    open_prover(&self.prover, &self.proof, &job->log);
    status = is_ready ? (int)prove_subject(&self, &line, grid) : EXIT_FAILURE;
    flush_diagnostics(job);
    if (finish_output(tool, (Str){0}, !self.has_failed)) status = EXIT_FAILURE;
  }
  close_prover(&self.prover);
  arena_destroy(&line.arena);
  return status;
}

int main(int argc, char **argv) {
  return run_tool(&(Tool){"spv-prove", argc, argv, &(Job){0}}, run);
}
