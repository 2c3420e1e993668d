#include "driver/opt.h"

#include "driver/catalog.h"
#include "driver/pass_log.h"
#include "ir/verify.h"

const Flag pipeline_flags[] = {
    {"pass-pipeline", FLAG_TEXT, offsetof(PipelineOptions, text), "TEXT",
     "Run 'builtin.module(pass{option=1},func.func(pass))'"},
    {"p", FLAG_TEXT, offsetof(PipelineOptions, text), "TEXT", "Short for --pass-pipeline"},
    {"verify-each", FLAG_BOOL, offsetof(PipelineOptions, verify_each), NULL,
     "Verify after each pass (default: true)"},
    {"stop-after-step", FLAG_NUMBER, offsetof(PipelineOptions, stop_after_step), "N",
     "Stop after N folds and pattern applications"},
    {"disable-pattern", FLAG_LIST, offsetof(PipelineOptions, disabled), "GLOB,...",
     "Leave out these patterns and folders"},
    {"only-pattern", FLAG_LIST, offsetof(PipelineOptions, only), "GLOB,...",
     "Leave out all other patterns and folders"},
    {0},
};

#define REPORT(name, kind, field, ...)                                                             \
  { name, kind, offsetof(ReportOptions, field), __VA_ARGS__ }
const Flag report_flags[] = {
    REPORT("count-steps", FLAG_BOOL, count_steps, NULL, "Print the number of steps"),
    REPORT("mlir-print-ir-before", FLAG_LIST, print_before, "PASS,...",
           "Print the IR before these passes"),
    REPORT("mlir-print-ir-after", FLAG_LIST, print_after, "PASS,...",
           "Print the IR after these passes"),
    REPORT("mlir-print-ir-before-all", FLAG_BOOL, print_before_all, NULL,
           "Print the IR before each pass"),
    REPORT("mlir-print-ir-after-all", FLAG_BOOL, print_after_all, NULL,
           "Print the IR after each pass"),
    REPORT("mlir-print-ir-after-change", FLAG_BOOL, print_after_change, NULL,
           "Of those, only where the pass changed it"),
    REPORT("mlir-print-ir-after-failure", FLAG_BOOL, print_after_failure, NULL,
           "Print the IR after a pass that fails"),
    REPORT("mlir-print-ir-module-scope", FLAG_BOOL, print_module_scope, NULL,
           "Print the whole module each time"),
    REPORT("mlir-timing", FLAG_BOOL, timing, NULL, "Print where the time went"),
    REPORT("dump-pass-pipeline", FLAG_BOOL, dump_pipeline, NULL, "Print the pipeline"),
    REPORT("verify-roundtrip", FLAG_BOOL, verify_round_trip, NULL,
           "Check that the input prints and parses back to itself"),

    {0},
};

static Str joined(Context *ctx, StrVec items) {
  Str text = {0};
  for (uint32_t i = 0; i < items.len; i++)
    text = format_text(ctx, "{}{}{}", text, i ? "," : "", items.data[i]);
  return items.len ? str_copy(&ctx->arena, text) : text;
}

bool configure_pipeline(PassManager *manager, const PipelineOptions *options, PassFlags passes,
                        Buffer *log) {
  Steps *steps = &manager->steps;
  manager->verify_each = options->verify_each;
  steps->limit = options->stop_after_step;
  steps->disabled = joined(manager->ctx, options->disabled);
  steps->only = joined(manager->ctx, options->only);
  steps->watched |= steps->limit != UINT64_MAX || steps->disabled.len || steps->only.len;
  if (!check_step_names(manager->ctx, steps->disabled, log) ||
      !check_step_names(manager->ctx, steps->only, log))
    return false;
  if (!options->text.data) return set_pipeline_flags(manager, passes, log);
  if (!passes.len) return set_pipeline_text(manager, options->text, log);
  put_text(log, "error: '-pass-pipeline' option can't be used with individual pass options\n");
  return false;
}

bool configure_opt(Opt *opt, PassFlags passes) {
  Buffer *log = &opt->job.log;
  opt->passes = passes;
  opt->manager = pass_manager(opt->job.ctx, &opt->job.out);
  opt->manager.steps.watched = opt->report.count_steps;
  if (!configure_pipeline(&opt->manager, &opt->pipeline, passes, log)) return false;
  if (opt->report.dump_pipeline) {
    put_pipeline(log, &opt->manager);
    put_char(log, '\n');
  }
  return start_pass_log(opt);
}

static bool survives_round_trip(Job *job, Op *top, bool generic) {
  Buffer first = {0}, second = {0};
  put_ir(&first, top, (PrintOptions){.generic = generic, .debug_info = true});
  Str text = str_copy(&job->ctx->arena, buffer_str(&first));
  Source *source = open_text(job, str("<round trip>"), text);
  Op *copy = source ? load_ir(job, source, text) : NULL;
  first.len = 0;
  put_ir(&first, top, (PrintOptions){.generic = true, .debug_info = true});
  if (copy) put_ir(&second, copy, (PrintOptions){.generic = true, .debug_info = true});
  bool same = str_equal(buffer_str(&first), buffer_str(&second));
  buffer_free(&first);
  buffer_free(&second);
  return same || error_at(job->ctx, top->loc, "the {} form does not parse back to the same IR",
                          generic ? "generic" : "custom");
}

static bool optimize_chunk(Job *job, const Source *source, Str chunk, void *data) {
  Opt *opt = data;
  if (opt->reproducer.options.runs && !load_stored_patterns(job, source, chunk)) return false;
  Op *top = load_ir(job, source, chunk);
  end_phase(opt, "Parser");
  if (!top) return false;
  if (opt->report.verify_round_trip &&
      !(survives_round_trip(job, top, false) && survives_round_trip(job, top, true)))
    return false;
  if (opt->observer.before) opt->observer.before(opt->observer.data, top);
  bool ok = run_reproducibly(&opt->reproducer, &opt->manager, top, &job->log);
  /* A pattern in C can fail a run that goes on. */
  if (job->input.extension) ok &= !has_errors(job->ctx);
  if (opt->observer.after) ok &= opt->observer.after(opt->observer.data, source, chunk, ok);
  if (opt->report.count_steps) put_message(&job->log, "{} steps\n", opt->manager.steps.count);
  if (!ok) return false;
  PrintOptions print = opt->print;
  if (!opt->manager.verify_each) {
    /* Custom syntax relies on what the verifier checks. */
    uint32_t earlier = job->ctx->diagnostics.len;
    print.generic |= !verify(top);
    drop_diagnostics(job->ctx, earlier);
  }
  put_ir(&job->out, top, print);
  put_char(&job->out, '\n');
  end_phase(opt, "Output");
  return true;
}

static void start_helper(void *data, Job **job) {
  const Opt *opt = data;
  Opt *helper = heap_alloc(sizeof *helper);
  *helper = (Opt){{.input = opt->job.input}, opt->pipeline, opt->report, opt->print};
  helper->job.input.disable_threading = true;
  helper->report.dump_pipeline = false;
  *job = &helper->job;
  start_job(*job);
  configure_opt(helper, opt->passes);
}

static bool is_watched(const Opt *opt) {
  const ReproducerOptions *reproducer = &opt->reproducer.options;
  return opt->manager.steps.watched || opt->manager.observer.before || opt->observer.after ||
         opt->job.input.extension || reproducer->runs || reproducer->crash_path.data ||
         reproducer->always_path.data;
}

bool run_opt(Opt *opt, Str name, Str text) {
  ChunkWork work = {optimize_chunk, opt, is_watched(opt) ? NULL : start_helper};
  Source *source = open_text(&opt->job, name, text);
  bool ok = source && process_chunks(&opt->job, source, &work);
  put_timing_report(opt);
  return ok;
}
