#include "binary/binary.h"
#include "common/cpu_device.h"
#include "common/spirv_tools.h"
#include "common/tool.h"
#include "dialect/gpu/gpu.h"
#include "dialect/spirv/spirv.h"
#include "driver/pipeline.h"
#include "ir/symbol.h"
#include "run/files.h"

#include <errno.h>
#include <sys/stat.h>

enum { EXIT_DIFFERENT = 2, COMPARE_STEP_LIMIT = 10000000, MAX_SUBGROUP_SIZE = 128 };

typedef struct Options {
  Str entry, groups, workgroup_size, device, output_folder, tolerance;
  StrVec inputs;
  uint64_t threads, index_width, subgroup_size, max_ops, seed, trials;
  bool compare;
} Options;

static const Flag own_flags[] = {
    {"entry", FLAG_TEXT, offsetof(Options, entry), "NAME", "The function or MODULE::KERNEL to run"},
    {"groups", FLAG_TEXT, offsetof(Options, groups), "X,Y,Z", "The number of workgroups (1,1,1)"},
    {"input", FLAG_LIST, offsetof(Options, inputs), "DATA",
     "The next argument: a .npy or raw file, 42, [1,2,3] or zeros"},
    {"output-dir", FLAG_TEXT, offsetof(Options, output_folder), "DIR",
     "Write the buffers to DIR instead of printing them"},
    {"device", FLAG_TEXT, offsetof(Options, device), "NAME",
     "interpreter (the default), vulkan or cpu"},
    {"threads", FLAG_NUMBER, offsetof(Options, threads), "N",
     "For the cpu device (one for each processor)"},
    {"workgroup-size", FLAG_TEXT, offsetof(Options, workgroup_size), "X,Y,Z",
     "Instead of the size that the kernel declares"},
    {"subgroup-size", FLAG_NUMBER, offsetof(Options, subgroup_size), "N",
     "Instead of the target's"},
    {"index-width", FLAG_NUMBER, offsetof(Options, index_width), "BITS",
     "32 or 64, where the IR does not show it"},
    {"max-ops", FLAG_NUMBER, offsetof(Options, max_ops), "N", "Fail after running this many ops"},
    {0},
};

static const Flag compare_flags[] = {
    {"compare", FLAG_BOOL, offsetof(Options, compare), NULL,
     "Check that the second file computes what the first does"},
    {"seed", FLAG_NUMBER, offsetof(Options, seed), "N", "The seed of the first trial's inputs (0)"},
    {"trials", FLAG_NUMBER, offsetof(Options, trials), "N",
     "The number of seeded inputs to try (12)"},
    {"tolerance", FLAG_TEXT, offsetof(Options, tolerance), "T",
     "How far floats may differ (1e-4); 0 compares bits"},
    {0},
};

/* All but the interpreter run finished SPIR-V, which must be valid in `environment` if that is set.
 */
typedef struct NamedDevice {
  const char *name;
  Device *run;
  const char *environment;
} NamedDevice;

static const NamedDevice devices[] = {
    {"interpreter"}, {"vulkan", run_on_vulkan, "vulkan1.3"}, {"cpu", run_on_cpu}};

typedef struct Runner {
  Job job;
  Tool *tool;
  Options options;
  RunOptions run;
  const NamedDevice *device;
  double tolerance;
  ValueLayouts layouts;
  Arena arena;
  NpyType *npy_types; /* for each input */
} Runner;

#define complain(runner, ...)                                                                      \
  (put_text(&(runner)->job.log, "spv-run: error: "), put_message(&(runner)->job.log, __VA_ARGS__), \
   put_char(&(runner)->job.log, '\n'), false)

static bool parse_sizes(Runner *runner, const char *flag, Str text, uint32_t sizes[3]) {
  return parse_grid_sizes(text, sizes) ||
         complain(runner, "--{} takes one to three positive numbers, not '{}'", flag, text);
}

static bool choose_device(Runner *runner) {
  Str name = runner->options.device;
  for (runner->device = devices; runner->device < devices + COUNT_OF(devices); runner->device++)
    if (!name.data || str_is(name, runner->device->name)) return true;
  put_message(&runner->job.log, "spv-run: error: unknown device '{}'; the devices are:", name);
  for (size_t i = 0; i < COUNT_OF(devices); i++)
    put_message(&runner->job.log, " {}", devices[i].name);
  put_char(&runner->job.log, '\n');
  return false;
}

static bool check_options(Runner *runner, const CommandLine *line) {
  const Options *options = &runner->options;
  if (!parse_tolerance(options->tolerance, &runner->tolerance))
    return complain(runner, "--tolerance takes a number that is not negative");
  if (options->index_width && options->index_width != 32 && options->index_width != 64)
    return complain(runner, "--index-width takes 32 or 64");
  if (options->subgroup_size > MAX_SUBGROUP_SIZE ||
      options->subgroup_size & (options->subgroup_size - 1))
    return complain(runner, "--subgroup-size takes a power of two up to {}", MAX_SUBGROUP_SIZE);
  if (!choose_device(runner)) return false;
  if (options->compare ? line->files.len != 2 : line->files.len > 1)
    return complain(runner,
                    options->compare ? "--compare takes two files" : "two files need --compare");
  if (!options->trials) return complain(runner, "--trials takes a positive number");
  runner->run = DEFAULT_RUN_OPTIONS;
  runner->run.threads = (uint32_t)MIN(options->threads, UINT32_MAX);
  runner->run.subgroup_size = (uint32_t)options->subgroup_size;
  if (options->compare && !options->inputs.len) runner->run.max_steps = COMPARE_STEP_LIMIT;
  if (options->max_ops) runner->run.max_steps = options->max_ops;
  return parse_sizes(runner, "groups", options->groups, runner->run.groups) &&
         parse_sizes(runner, "workgroup-size", options->workgroup_size, runner->run.workgroup_size);
}

static Op *load_program(Runner *runner, const char *path) {
  Str text;
  if (!read_file(runner->tool, path, &text)) return NULL;
  if (is_spirv_binary(text)) return deserialize_spirv(runner->job.ctx, input_name(path), text);
  Source *source = open_text(&runner->job, input_name(path), text);
  return source ? load_ir(&runner->job, source, source->text) : NULL;
}

static bool is_finished_module(const Op *op) {
  return op->kind == SPIRV_MODULE && prop(op, MODULE_VCE);
}

static bool convert_kernels(Runner *runner, Op *top) {
  Context *ctx = runner->job.ctx;
  const uint32_t *size = runner->run.workgroup_size;
  Str option =
      size[0] ? format_text(ctx, "workgroup-size={},{},{}", size[0], size[1], size[2]) : str("");
  PassManager manager = pass_manager(ctx, &runner->job.out);
  return set_pipeline_text(
             &manager, format_text(ctx, "builtin.module(convert-to-spirv{}{}{})", "{", option, "}"),
             &runner->job.log) &&
         run_pipeline(&manager, top);
}

/* Converts what is not yet SPIR-V, and validates it: a driver may crash on an invalid module. */
static bool prepare_for_device(Runner *runner, Op *top) {
  if (!runner->device->run) return true;
  bool is_converted = top->kind == SPIRV_MODULE;
  FOR_EACH_NESTED_OP (op, top)
    is_converted |=
        is_finished_module(op) || (op->kind == SPIRV_ENTRY_POINT && !runner->device->environment);
  if (!is_converted && !convert_kernels(runner, top)) return false;
  FOR_EACH_NESTED_OP (op, top)
    if (runner->device->environment && is_finished_module(op) &&
        !validate_module(op, str(runner->device->environment)))
      return false;
  return true;
}

static bool launches_kernels(Op *function) {
  FOR_EACH_NESTED_OP (op, parent_op(function))
    if (op->kind == GPU_LAUNCH_FUNC) return function->kind != SPIRV_FUNC;
  return false;
}

/* A host program is always interpreted; its kernels go to the device. */
static void run_on_device(Runner *runner, Entry *entry, Data inputs, Outcome *outcome) {
  Device *device = entry->options.device = runner->device->run;
  (device && !launches_kernels(entry->function) ? device : interpret)(entry, inputs, outcome);
}

static bool read_input(Runner *runner, const Entry *entry, uint32_t index, Datum *datum) {
  const Parameter *parameter = &entry->parameters.data[index];
  Str given = runner->options.inputs.data[index], bytes = {0}, problem;
  if (!is_literal(given) && !read_file(runner->tool, given.data, &bytes))
    return complain(runner, "argument {} has no input", index);
  return datum_from_input(&runner->arena, entry, parameter, given, bytes, datum,
                          &runner->npy_types[index], &problem) ||
         complain(runner, "argument {} of type {}: {}", index, parameter->type, problem);
}

static bool read_inputs(Runner *runner, const Entry *entry, Data *inputs) {
  uint32_t count = entry->parameters.len, given = runner->options.inputs.len;
  if (given != count) {
    (void)complain(runner, "@{} needs one --input for each of its {} arguments, but got {}",
                   symbol_name(entry->function)->bytes, count, given);
    for (uint32_t i = 0; i < count; i++)
      put_message(&runner->job.log, "  argument {}: {bare}\n", i, entry->parameters.data[i].type);
    return false;
  }
  runner->npy_types = ARENA_NEW(&runner->arena, NpyType, count);
  for (uint32_t i = 0; i < count; i++) {
    Datum datum;
    if (!read_input(runner, entry, i, &datum)) return false;
    vec_push(&runner->arena, inputs, datum);
  }
  return true;
}

static void print_data(Buffer *out, const char *kind, Data data, bool only_buffers) {
  for (uint32_t i = 0; i < data.len; i++) {
    if (only_buffers && !data.data[i].is_buffer) continue;
    put_message(out, "{} {}: ", kind, i);
    put_datum(out, &data.data[i]);
    put_char(out, '\n');
  }
}

static bool write_argument(Runner *runner, Outcome *outcome, uint32_t index) {
  Context *ctx = runner->job.ctx;
  Datum *datum = &outcome->arguments.data[index];
  NpyType type = runner->npy_types[index];
  uint64_t undefined = mark_undefined(datum);
  if (undefined)
    warning_at(ctx, outcome->first_undefined.loc,
               "{} bytes of argument {} are undefined; the first undefined value arose here: {}",
               undefined, index, outcome->first_undefined.text);
  Buffer file = {0};
  if (type.kind)
    put_npy(&file, datum, type);
  else
    put_bytes(&file, datum->bytes.data, datum->size);
  Str path =
      format_text(ctx, "{}/{}.{}", runner->options.output_folder, index, type.kind ? "npy" : "bin");
  bool ok = write_file(runner->tool, path.data, buffer_str(&file));
  buffer_free(&file);
  return ok;
}

static bool deliver(Runner *runner, Outcome *outcome) {
  Str folder = runner->options.output_folder;
  put_str(&runner->job.out, buffer_str(&outcome->printed));
  if (outcome->stop)
    return error_at(runner->job.ctx, outcome->failure.loc, "{}", outcome->failure.text);
  if (!folder.data) print_data(&runner->job.out, "argument", outcome->arguments, true);
  print_data(&runner->job.out, "result", outcome->results, false);
  if (folder.data && mkdir(folder.data, 0777) != 0 && errno != EEXIST)
    return complain(runner, "cannot create the folder '{}': {}", folder, strerror(errno));
  for (uint32_t i = 0; folder.data && i < outcome->arguments.len; i++)
    if (!write_argument(runner, outcome, i)) return false;
  return true;
}

static bool run_one_program(Runner *runner, Op *top) {
  NamedFunction named = find_entry(top, runner->options.entry);
  Op *function = named.function;
  Entry entry;
  Data inputs = {0};
  if (!function || !describe_entry(&entry, &runner->layouts, function, &runner->run) ||
      !read_inputs(runner, &entry, &inputs))
    return false;
  /* The inputs were read with the types of the source, which say the most. */
  if (runner->device->run &&
      (!prepare_for_device(runner, top) || !(function = find_counterpart(top, named.name)) ||
       !describe_entry(&entry, &runner->layouts, function, &runner->run)))
    return false;
  Outcome outcome;
  run_on_device(runner, &entry, inputs, &outcome);
  bool ok = deliver(runner, &outcome);
  outcome_destroy(&outcome);
  return ok;
}

static void report_difference(Runner *runner, Str name, const Entry *later, Incident why,
                              uint64_t seed, Data inputs) {
  enum { MAX_SHOWN_BYTES = 128 };
  Context *ctx = runner->job.ctx;
  error_at(ctx, why.loc ? why.loc : later->function->loc, "@{} differs: {}", name, why.text);
  if (runner->options.inputs.len) return;
  add_text(ctx, "\nwith --seed {}", seed);
  for (uint32_t i = 0; i < inputs.len; i++) {
    if (inputs.data[i].size > MAX_SHOWN_BYTES) continue;
    Buffer text = {0};
    put_datum(&text, &inputs.data[i]);
    add_text(ctx, "\n  argument {}: {}", i, buffer_str(&text));
    buffer_free(&text);
  }
}

static Comparison run_trial(Runner *runner, const Entry *first, Entry *second, Data inputs,
                            Incident *why) {
  Outcome reference, later = {0};
  interpret(first, inputs, &reference);
  second->options.max_steps = steps_to_match(&reference);
  if (!reference.stop) run_on_device(runner, second, inputs, &later);
  Comparison comparison =
      compare_outcomes(runner->job.ctx, &reference, &later, runner->tolerance, why);
  outcome_destroy(&reference);
  outcome_destroy(&later);
  return comparison;
}

/* Of several entries, the one whose finding comes last here decides. */
typedef enum Finding { UNDECIDED, SAME, DIFFERENT, FAILED } Finding;

static Finding compare_entry(Runner *runner, NamedFunction named, Op *other_top) {
  Str name = named.name.shown->bytes;
  Entry first, second;
  Data given = {0};
  if (!describe_pair(&first, &second, &runner->layouts, named, other_top, runner->run))
    return FAILED;
  if (runner->options.inputs.len && !read_inputs(runner, &first, &given)) return FAILED;

  uint64_t trials = given.len || !first.parameters.len ? 1 : runner->options.trials, agreed = 0;
  Incident why = {0};
  Comparison comparison = OUTCOMES_AGREE;
  for (uint64_t i = 0; i < trials && comparison != OUTCOMES_DIFFER; i++) {
    Arena arena = {0};
    Data inputs = given.len ? given : seeded_inputs(&arena, &first, runner->options.seed + i);
    comparison = run_trial(runner, &first, &second, inputs, &why);
    agreed += comparison == OUTCOMES_AGREE;
    if (comparison == OUTCOMES_DIFFER)
      report_difference(runner, name, &second, why, runner->options.seed + i, inputs);
    arena_destroy(&arena);
  }
  if (comparison == OUTCOMES_DIFFER) return DIFFERENT;
  if (agreed)
    put_message(&runner->job.out, "@{}: same on {} of {} inputs{}\n", name, agreed, trials,
                agreed < trials ? "; the others are not comparable" : "");
  else
    warning_at(runner->job.ctx, why.loc, "@{} is not comparable: {}", name, why.text);
  return agreed ? SAME : UNDECIDED;
}

static Finding compare_entries(Runner *runner, Op *first, Op *second) {
  NamedFunctions entries =
      entries_to_compare(first, runner->options.entry, runner->options.inputs.len);
  Finding finding = entries.len ? UNDECIDED : FAILED;
  for (uint32_t i = 0; i < entries.len; i++) {
    Finding own = compare_entry(runner, entries.data[i], second);
    finding = MAX(finding, own);
  }
  return finding;
}

/* The exit statuses are those of spv-bisect. */
static int compare_programs(Runner *runner, Op *first, Op *second) {
  Finding finding = compare_entries(runner, first, second);
  flush_diagnostics(&runner->job);
  if (finding == UNDECIDED) (void)complain(runner, "nothing could be compared");
  return finding == SAME ? EXIT_SUCCESS : finding == DIFFERENT ? EXIT_DIFFERENT : EXIT_FAILURE;
}

static int run_files(Runner *runner, const CommandLine *line) {
  if (!check_options(runner, line)) return EXIT_FAILURE;
  Op *first = load_program(runner, input_path(line));
  Op *second =
      first && runner->options.compare ? load_program(runner, line->files.data[1].data) : NULL;
  if (!first || (runner->options.compare && (!second || !prepare_for_device(runner, second))))
    return EXIT_FAILURE;
  uint32_t index_width = (uint32_t)runner->options.index_width;
  runner->layouts =
      (ValueLayouts){runner->job.ctx, index_width ? index_width : index_width_for(first, second)};
  return second                           ? compare_programs(runner, first, second)
         : run_one_program(runner, first) ? EXIT_SUCCESS
                                          : EXIT_FAILURE;
}

static int run(Tool *tool) {
  Runner *runner = (Runner *)tool->job;
  runner->tool = tool;
  const FlagGroup groups[] = {{"Running", own_flags, &runner->options},
                              {"Comparing", compare_flags, &runner->options},
                              {0}};
  CommandLine line = {.usage = "FILE [FLAG]... | --compare FILE FILE [FLAG]...",
                      groups,
                      .max_files = 2,
                      .summary = "Run a kernel at any stage of its conversion, or compare two",
                      .finding = "With --compare, the two programs differ"};
  int status;
  if (read_command_line(tool, &line, &status)) {
    start_job(&runner->job);
    status = run_files(runner, &line);
    flush_diagnostics(&runner->job);
    int written = finish_output(tool, (Str){0}, status != EXIT_FAILURE);
    if (written) status = written;
  }
  layouts_destroy(&runner->layouts);
  arena_destroy(&runner->arena);
  arena_destroy(&line.arena);
  return status;
}

int main(int argc, char **argv) {
  Runner runner = {.job.input.allow_unregistered = true, .options.trials = 12};
  return run_tool(&(Tool){"spv-run", argc, argv, &runner.job}, run);
}
