#include "common/oracles.h"

#include "common/spirv_tools.h"
#include "debug/command.h"
#include "dialect/spirv/spirv.h"
#include "support/process.h"

static const Flag oracle_flags[] = {
    {"until", FLAG_TEXT, offsetof(OracleOptions, until), "wrong|invalid",
     "Bad is another result (default), or IR that is not valid"},
    {"validate", FLAG_TEXT, offsetof(OracleOptions, environment), "ENV",
     "With --until=invalid: validate for this, such as vulkan1.2"},
    {"check", FLAG_TEXT, offsetof(OracleOptions, check), "FILE",
     "Bad is IR that fails the FileCheck lines of FILE", SIDE_INPUT},
    {"test", FLAG_TEXT, offsetof(OracleOptions, test), "COMMAND",
     "Given the IR in $1, it exits 0 for good, 125 to skip, 1 for bad", SIDE_INPUT},
    {"test-input", FLAG_TEXT, offsetof(OracleOptions, test_input), "ir|spv",
     "Give COMMAND text or a binary (default: what the input is)"},
    {"with", FLAG_TEXT, offsetof(OracleOptions, with), "PROGRAM",
     "Have this, such as mlir-opt, run the passes one at a time", SIDE_INPUT},
    {0},
};

static bool check_oracle_options(const OracleOptions *options, Buffer *log) {
  if (options->until.data && !str_in_list(options->until, "wrong invalid"))
    put_message(log, "error: --until takes wrong or invalid, not '{}'\n", options->until);
  else if (!!options->until.data + !!options->check.data + !!options->test.data > 1)
    put_text(log, "error: give only one of --until, --check and --test\n");
  else if (options->test_input.data && !str_in_list(options->test_input, "ir spv"))
    put_message(log, "error: --test-input takes ir or spv, not '{}'\n", options->test_input);
  else if (options->test_input.data && !options->test.data)
    put_text(log, "error: --test-input needs --test\n");
  else if (options->environment.data && !str_is(options->until, "invalid"))
    put_text(log, "error: --validate needs --until=invalid\n");
  else if (options->environment.data && !is_target_environment(options->environment))
    put_message(log, "error: '{}' is not a target environment of spirv-val\n",
                options->environment);
  else
    return true;
  return false;
}

static bool check_with(const Inquiry *inquiry, Buffer *log) {
  const Compilation *compilation = &inquiry->compilation;
  bool wants_steps = has_any_quirk(&compilation->input.quirks) ||
                     compilation->pipeline.disabled.len || compilation->pipeline.only.len ||
                     compilation->pipeline.stop_after_step != UINT64_MAX;
  if (!inquiry->oracle.with.data || (!wants_steps && judges_by_running(&inquiry->oracle)))
    return true;
  put_text(log, "error: --with takes only passes and the flags for running\n");
  return false;
}

bool binary_to_text(Job *job, Str name, Str binary, Str *text) {
  Op *module = deserialize_spirv(job->ctx, name, binary);
  flush_diagnostics(job);
  if (!module) return false;
  /* As spv-translate prints it, so that line numbers lead there. */
  Buffer printed = {0};
  put_ir(&printed, module, (PrintOptions){0});
  *text = str_copy(&job->ctx->arena, buffer_str(&printed));
  buffer_free(&printed);
  return true;
}

static bool read_input(Inquiry *inquiry, Tool *tool) {
  if (!read_file(tool, inquiry->path, &inquiry->text)) return false;
  inquiry->is_binary = is_spirv_binary(inquiry->text);
  if (!inquiry->is_binary) return true;
  if (!inquiry->oracle.test_input.data) inquiry->oracle.test_input = str("spv");
  return binary_to_text(tool->job, input_name(inquiry->path), inquiry->text, &inquiry->text);
}

bool begin_inquiry(Inquiry *inquiry, Tool *tool, const Flag *own_flags, void *own_options,
                   int *status) {
  Compilation *compilation = &inquiry->compilation;
  *compilation = (Compilation){tool->job->input, .pipeline = DEFAULT_PIPELINE_OPTIONS};
  const FlagGroup groups[] = {{"General", own_flags, own_options},
                              {"What counts as bad", oracle_flags, &inquiry->oracle},
                              {"Running", semantic_flags, &inquiry->oracle.semantics},
                              {"Input", whole_input_flags, &compilation->input},
                              {"Your patterns", pattern_flags, &compilation->input},
                              {"Pipeline", pipeline_flags, &compilation->pipeline},
                              {0}};
  inquiry->line = (CommandLine){.usage = "[FLAG | PASS]... [FILE]",
                                groups,
                                .max_files = 1,
                                .takes_passes = true,
                                .summary = inquiry->line.summary,
                                .finding = inquiry->line.finding};
  bool proceeds = read_command_line(tool, &inquiry->line, status);
  inquiry->line.groups = NULL;
  if (!proceeds) return false;
  *status = EXIT_FAILURE;
  tool->job->input = compilation->input;
  start_job(tool->job);
  compilation->passes = inquiry->line.passes;
  inquiry->path = input_path(&inquiry->line);
  SemanticOptions *semantics = &inquiry->oracle.semantics;
  return check_oracle_options(&inquiry->oracle, &tool->job->log) &&
         check_with(inquiry, &tool->job->log) && read_pattern_files(tool, &compilation->input) &&
         read_input(inquiry, tool) &&
         read_data_files(tool, semantics->inputs, &semantics->input_files);
}

typedef struct OutsideOracle {
  Oracle base;
  const OracleOptions *options;
  bool has_run; /* the command was found at least once */
} OutsideOracle;

/* ---- Validity ---- */

static bool is_finished(Op *module) {
  if (module->kind != SPIRV_MODULE || !op_attr(module, "vce_triple")) return false;
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == SPIRV_ENTRY_POINT || op_attr(op, "linkage_attributes")) return true;
  return false;
}

static void take_diagnostics(Oracle *self, Context *ctx) {
  for (uint32_t i = 0; i < ctx->diagnostics.len; i++)
    put_diagnostic(&self->finding, ctx, ctx->diagnostics.data[i]);
  ctx->diagnostics.len = 0;
}

static Judgment judge_validity(Oracle *self, Op *top) {
  Context *ctx = op_context(top);
  FOR_EACH_NESTED_OP (op, top) {
    if (!is_finished(op) || validate_module(op, ((OutsideOracle *)self)->options->environment))
      continue;
    if (ctx->diagnostics.len && ctx->diagnostics.data[0]->loc != op->loc)
      self->faulty_op = ctx->diagnostics.data[0]->loc;
    take_diagnostics(self, ctx);
    self->asked_validator = true;
    return JUDGED_BAD;
  }
  return JUDGED_GOOD;
}

/* ---- Other programs ---- */

static int run_on_ir(Oracle *self, const char *const *arguments, Op *top) {
  Buffer text = {0};
  put_ir(&text, top, (PrintOptions){0});
  self->finding.len = 0;
  int status = run_program(arguments, buffer_str(&text), &self->finding, &self->finding);
  buffer_free(&text);
  return status;
}

enum { STATUS_SKIP = 125, STATUS_NOT_EXECUTABLE = 126 };

/* IR that is not one whole module yet is skipped. */
static int run_on_binary(Oracle *self, const char *const *arguments, Op *top) {
  Buffer binary = {0};
  Op *module = find_spirv_module(top, (Str){0});
  int status = module && serialize_spirv(module, (SerializeOptions){0}, &binary)
                   ? run_program(arguments, buffer_str(&binary), &self->finding, &self->finding)
                   : STATUS_SKIP;
  take_diagnostics(self, op_context(top));
  buffer_free(&binary);
  return status;
}

static Judgment judge_by_checks(Oracle *self, Op *top) {
  enum { NEWEST_LLVM = 40, OLDEST_LLVM = 11 };
  const char *arguments[] = {"FileCheck", "--dump-input=never", "--",
                             ((OutsideOracle *)self)->options->check.data, NULL};
  int status = run_on_ir(self, arguments, top);
  /* Debian and Ubuntu put the version in the name. */
  for (int version = NEWEST_LLVM; status == STATUS_NOT_RUN && version >= OLDEST_LLVM; version--) {
    arguments[0] = format_text(op_context(top), "FileCheck-{}", version).data;
    status = run_on_ir(self, arguments, top);
  }
  if (status == STATUS_NOT_RUN) {
    self->finding.len = 0;
    put_text(&self->finding, "--check needs LLVM's FileCheck on PATH\n");
  }
  return status == 0 ? JUDGED_GOOD : status == 1 ? JUDGED_BAD : JUDGED_NEVER;
}

/* The name of a program gets the file as its argument. */
static void put_script(Buffer *out, Str command) {
  put_str(out, command);
  if (!strpbrk(command.data, " \t\n|&;<>()$`")) put_text(out, " \"$1\"");
}

static Judgment judge_by_command(Oracle *base, Op *top) {
  OutsideOracle *self = (OutsideOracle *)base;
  Buffer script = {0};
  put_script(&script, self->options->test);
  put_char(&script, '\0');
  int status = (str_is(self->options->test_input, "spv") ? run_on_binary : run_on_ir)(
      base, (const char *[]){"/bin/sh", "-c", script.data, "sh", input_file_argument, NULL}, top);
  buffer_free(&script);
  if (status != STATUS_NOT_RUN)
    put_message(&base->finding, "The test exited with status {}.\n", status);
  self->has_run |= status < STATUS_NOT_EXECUTABLE;
  if (status == STATUS_NOT_RUN || status >= STATUS_SIGNALED || !self->has_run) return JUDGED_NEVER;
  return status == 0 ? JUDGED_GOOD : status == STATUS_SKIP ? JUDGED_UNKNOWN : JUDGED_BAD;
}

Oracle *create_oracle(const OracleOptions *options) {
  if (judges_by_running(options)) return &create_semantics(&options->semantics)->oracle;
  OutsideOracle *self = heap_alloc(sizeof *self);
  *self = (OutsideOracle){
      {.judge = judge_validity, .if_invalid = JUDGED_BAD, .verdict = "makes the IR invalid"},
      options};
  if (options->check.data)
    self->base = (Oracle){
        .judge = judge_by_checks, .if_invalid = JUDGED_UNKNOWN, .verdict = "fails the checks"};
  if (options->test.data)
    self->base = (Oracle){
        .judge = judge_by_command, .if_invalid = JUDGED_UNKNOWN, .verdict = "fails the test"};
  return &self->base;
}

void put_oracle_command(Buffer *out, const OracleOptions *options, const Oracle *oracle, Str file,
                        const char *spare_file) {
  if (judges_by_running(options)) {
    put_text(out, " --check-semantics");
    put_semantic_flags(out, &options->semantics);
  }
  put_str(out, file);
  if (options->check.data) {
    put_text(out, " | FileCheck");
    put_shell_word(out, options->check);
  } else if (options->test.data) {
    Buffer script = {0};
    put_script(&script, options->test);
    if (str_is(options->test_input, "spv")) put_text(out, " | spv-translate --serialize-spirv");
    put_message(out, " -o {} && sh -c", spare_file);
    put_shell_word(out, buffer_str(&script));
    put_message(out, " sh {} < {}", spare_file, spare_file);
    buffer_free(&script);
  } else if (oracle->asked_validator) {
    put_text(out, " | spv-translate --serialize-spirv");
    put_shell_flag(out, "validate", options->environment);
    put_text(out, " -o /dev/null");
  }
}
