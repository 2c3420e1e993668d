#include "driver/pass_log.h"

#include "driver/registry.h"

#include <time.h>

typedef struct Phase {
  const char *name;
  double seconds;
} Phase;

typedef struct PassLog {
  VEC(Phase) phases;
  double last_time;
  VEC(uint64_t) fingerprints; /* of the IR before each pass that is running */
} PassLog;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void end_phase(Opt *opt, const char *phase) {
  if (!opt->report.timing) return;
  PassLog *log = opt->pass_log;
  uint32_t index = 0;
  while (index < log->phases.len && strcmp(log->phases.data[index].name, phase) != 0) index++;
  if (index == log->phases.len) vec_push(&opt->job.ctx->arena, &log->phases, (Phase){phase});
  double time = now();
  log->phases.data[index].seconds += time - log->last_time;
  log->last_time = time;
}

void put_timing_report(Opt *opt) {
  if (!opt->report.timing) return;
  PassLog *log = opt->pass_log;
  Buffer *out = &opt->job.log;
  double total = 1e-9;
  for (uint32_t i = 0; i < log->phases.len; i++) total += log->phases.data[i].seconds;
  const char *rule =
      "===-------------------------------------------------------------------------===\n";
  put_printf(out, "%s%25s... Execution time report ...\n%s", rule, "", rule);
  put_printf(out, "  Total Execution Time: %.4f seconds\n\n  ----Wall Time----  ----Name----\n",
             total);
  for (uint32_t i = 0; i <= log->phases.len; i++) {
    Phase phase = i < log->phases.len ? log->phases.data[i] : (Phase){"Total", total};
    put_printf(out, "  %8.4f (%5.1f%%)  %s\n", phase.seconds, 100 * phase.seconds / total,
               phase.name);
  }
}

static bool names_pass(const StrVec *lists, const Pass *pass) {
  for (uint32_t i = 0; i < lists->len; i++)
    for (Str rest = lists->data[i]; rest.len;)
      if (str_is(str_split(&rest, ','), pass->name)) return true;
  return false;
}

static void dump(Opt *opt, const char *when, const Pass *pass, Op *op, bool failed) {
  Buffer *out = &opt->job.log;
  PrintOptions options = opt->print;
  if (!opt->job.expectations) flush_diagnostics(&opt->job);
  put_message(out, "// -----// IR Dump {} {}{} ({}) //----- //\n", when, pass->name,
              failed ? " Failed" : "", pass->name);
  while (opt->report.print_module_scope && parent_op(op)) op = parent_op(op);
  options.generic |= failed;
  options.local_scope |= parent_op(op) != NULL;
  put_ir(out, op, options);
  put_text(out, "\n\n");
}

static uint64_t fingerprint(Op *op) {
  Buffer text = {0};
  put_generic_op(&text, op);
  uint64_t hash = hash_str(buffer_str(&text));
  buffer_free(&text);
  return hash;
}

static void before_pass(void *data, const Pass *pass, Op *op) {
  Opt *opt = data;
  if (opt->report.print_after_change)
    vec_push(&opt->job.ctx->arena, &opt->pass_log->fingerprints, fingerprint(op));
  if (opt->report.print_before_all || names_pass(&opt->report.print_before, pass))
    dump(opt, "Before", pass, op, false);
}

static void after_pass(void *data, const Pass *pass, Op *op, bool succeeded) {
  Opt *opt = data;
  const ReportOptions *report = &opt->report;
  end_phase(opt, pass->name);
  bool wanted = report->print_after_all || names_pass(&report->print_after, pass);
  if (report->print_after_change && vec_pop(&opt->pass_log->fingerprints) == fingerprint(op) &&
      succeeded)
    wanted = false;
  if (report->print_after_failure) wanted = !succeeded;
  if (wanted) dump(opt, "After", pass, op, !succeeded);
}

static bool check_pass_names(const StrVec *lists, Buffer *log) {
  for (uint32_t i = 0; i < lists->len; i++) {
    for (Str rest = lists->data[i]; rest.len;) {
      Str name = str_split(&rest, ',');
      if (!pass_named(name)) {
        put_unknown_pass(log, name);
        return false;
      }
    }
  }
  return true;
}

bool start_pass_log(Opt *opt) {
  const ReportOptions *report = &opt->report;
  if (report->timing || report->print_before_all || report->print_after_all ||
      report->print_after_failure || report->print_before.len || report->print_after.len) {
    opt->pass_log = ARENA_NEW(&opt->job.ctx->arena, PassLog, 1);
    opt->pass_log->last_time = now();
    opt->manager.observer = (PassObserver){before_pass, after_pass, opt};
  }
  /* How far a failed pass got with other functions would depend on the threads. */
  if (report->print_after_all || report->print_after_failure || report->print_after.len)
    opt->job.ctx->max_threads = 1;
  return check_pass_names(&report->print_before, &opt->job.log) &&
         check_pass_names(&report->print_after, &opt->job.log);
}
