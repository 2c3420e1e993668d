/* Contexts and their modules. */
#include "api/session.h"

#include "binary/binary.h"
#include "debug/events.h"
#include "ir/location.h"
#include "support/heap_scope.h"

#include <stdlib.h>

const char *spvopt_version(void) { return project_version; }

spvopt_context *spvopt_create(void) {
  /* It outlasts any call during which a handler makes it. */
  spvopt_context *context = malloc(sizeof *context);
  if (context) *context = (spvopt_context){.pipeline = DEFAULT_PIPELINE_OPTIONS};
  return context;
}

void spvopt_destroy(spvopt_context *context) {
  if (!context) return;
  destroy_job(&context->job);
  arena_destroy(&context->arena);
  free(context);
}

void spvopt_set_handler(spvopt_context *context, spvopt_handler *handler, void *data) {
  context->handler = handler;
  context->handler_data = data;
}

/* ---- Diagnostics ---- */

static void call_handler(const spvopt_context *context, spvopt_diagnostic diagnostic) {
  if (context->handler) context->handler(&diagnostic, context->handler_data);
}

/* The log holds the whole text, and is empty afterwards. */
static void deliver_log(spvopt_context *context, spvopt_severity severity, Loc loc, Str message) {
  Buffer *log = &context->job.log;
  Context *ctx = context->job.ctx;
  Position position = loc_position(ctx, loc);
  const char *copy = str_copy(&ctx->scratch, message).data;
  put_char(log, '\0');
  if (!context->handler && severity == SPVOPT_ERROR && !context->unheard_error.data)
    context->unheard_error = str_copy(&context->arena, buffer_str(log));
  call_handler(context,
               (spvopt_diagnostic){severity, position.file ? position.file->bytes.data : "",
                                   position.line, position.column, copy, log->data});
  log->len = 0;
}

static void deliver_all(spvopt_context *context) {
  static const spvopt_severity severities[] = {[SEVERITY_ERROR] = SPVOPT_ERROR,
                                               [SEVERITY_WARNING] = SPVOPT_WARNING,
                                               [SEVERITY_REMARK] = SPVOPT_REMARK,
                                               [SEVERITY_NOTE] = SPVOPT_REMARK};
  Context *ctx = context->job.ctx;
  Buffer *log = &context->job.log;
  if (log->len) {
    Str message = str_trim(buffer_str(log));
    str_consume(&message, "error: ");
    deliver_log(context, SPVOPT_ERROR, LOC_UNKNOWN, message);
  }
  for (uint32_t i = 0; i < ctx->diagnostics.len; i++) {
    const Diagnostic *diagnostic = ctx->diagnostics.data[i];
    put_diagnostic(log, ctx, diagnostic);
    deliver_log(context, severities[diagnostic->severity], diagnostic->loc, diagnostic->text);
  }
  ctx->diagnostics.len = 0;
}

static void deliver_step(void *data, const StepEvent *event) {
  spvopt_context *context = data;
  put_event(&context->job.log, event);
  deliver_log(context, SPVOPT_TRACE, event->loc, str_trim(buffer_str(&context->job.log)));
}

void log_refusal(spvopt_context *context, Message message) {
  put_text(&context->job.log, "error: ");
  put_message_parts(&context->job.log, message);
  put_char(&context->job.log, '\n');
}

/* ---- Entering ---- */

static void drop_module(spvopt_context *context) {
  context_destroy(context->job.ctx);
  context->job.ctx = NULL;
  context->module = NULL;
  context->must_drop_module = false;
}

typedef struct Call {
  spvopt_context *context;
  Work *work;
  void *data;
  bool succeeded;
} Call;

static void make_call(void *data) {
  Call *call = data;
  Job *job = &call->context->job;
  if (!job->ctx) start_job(job);
  apply_input_options(job);
  ArenaMark mark = arena_mark(&job->ctx->scratch);
  call->succeeded = call->work(call->context, call->data);
  deliver_all(call->context);
  arena_release(&job->ctx->scratch, mark);
  /* The host may fork or unload the library between calls. */
  stop_threads(&job->ctx->threads);
  if (call->context->must_drop_module) drop_module(call->context);
}

static void recover(void *data) {
  spvopt_context *context = ((Call *)data)->context;
  drop_module(context);
  context->job.log.len = 0;
  context->attempt = NULL;
}

static bool belongs_to_context(const void *block, void *data) {
  const spvopt_context *context = ((Call *)data)->context;
  return block == context->job.out.data || block == context->job.log.data ||
         arena_has_chunk(&context->arena, block);
}

bool enter_library(spvopt_context *context, Work *work, void *data) {
  /* No diagnostic: a handler that made this call would make it again. */
  if (context->is_busy) return false;
  context->is_busy = true;
  Call call = {context, work, data};
  bool had_memory = with_heap_scope(make_call, recover, belongs_to_context, &call);
  if (!had_memory)
    call_handler(context, (spvopt_diagnostic){SPVOPT_ERROR, "", .message = "out of memory",
                                              .text = "error: out of memory\n"});
  context->is_busy = false;
  return had_memory && call.succeeded;
}

/* ---- Flags ---- */

#define OWN_FLAG(name, kind, field)                                                                \
  { name, kind, offsetof(spvopt_context, field) }
static const Flag own_flags[] = {
    OWN_FLAG("allow-unregistered-dialect", FLAG_BOOL, job.input.allow_unregistered),
    OWN_FLAG("no-implicit-module", FLAG_BOOL, job.input.no_implicit_module),
    OWN_FLAG("bug-compatible", FLAG_QUIRKS, job.input.quirks),
    OWN_FLAG("mlir-disable-threading", FLAG_BOOL, job.input.disable_threading),
    OWN_FLAG("max-threads", FLAG_NUMBER, job.input.threads),
    OWN_FLAG("disable-pattern", FLAG_LIST, pipeline.disabled),
    OWN_FLAG("only-pattern", FLAG_LIST, pipeline.only),
    OWN_FLAG("stop-after-step", FLAG_NUMBER, pipeline.stop_after_step),
    OWN_FLAG("load-patterns", FLAG_LIST, job.input.pattern_paths),
    OWN_FLAG("trace-patterns", FLAG_BOOL, traces),
    {0},
};

static bool set_flag(spvopt_context *context, void *flag) {
  const FlagGroup groups[] = {
      {NULL, own_flags, context}, {NULL, print_flags, &context->print}, {0}};
  Str text = str_copy(&context->arena, str(flag));
  StrVec *paths = &context->job.input.pattern_paths;
  return parse_one_flag(groups, text.data, &context->arena, &context->job.log) &&
         (!paths->len || load_pattern_path(context, vec_pop(paths)));
}

bool spvopt_set_flag(spvopt_context *context, const char *flag) {
  return enter_library(context, set_flag, (void *)flag);
}

/* ---- The module ---- */

typedef struct Input {
  Str name, bytes;
} Input;

static bool parse_input(spvopt_context *context, void *data) {
  const Input *input = data;
  Job *job = &context->job;
  if (is_spirv_binary(input->bytes)) {
    context->module = deserialize_spirv(job->ctx, input->name, input->bytes);
  } else {
    Source *source = open_text(job, input->name, str_copy(&job->ctx->arena, input->bytes));
    context->module = source ? load_ir(job, source, source->text) : NULL;
  }
  return context->module != NULL;
}

bool spvopt_parse(spvopt_context *context, const char *name, const void *input, size_t size) {
  if (!context->is_busy) drop_module(context);
  return enter_library(context, parse_input, &(Input){str(name), {size ? input : "", size}});
}

static bool has_module(spvopt_context *context) {
  return context->module || refuse_call(context, "the context holds no module");
}

static bool run_passes(spvopt_context *context, void *pipeline) {
  Context *ctx = context->job.ctx;
  Buffer *log = &context->job.log;
  if (!has_module(context)) return false;
  offer_patterns(context, ctx);
  Buffer printed = {0};
  PassManager manager = pass_manager(ctx, &printed);
  context->pipeline.text = str_copy(&ctx->arena, str(pipeline));
  if (context->traces) {
    manager.steps.watched = true;
    manager.steps.observe = deliver_step;
    manager.steps.observer_data = context;
  }
  if (!configure_pipeline(&manager, &context->pipeline, (PassFlags){0}, log)) return false;
  if (!run_pipeline(&manager, context->module) || has_errors(ctx)) context->module = NULL;
  buffer_free(&printed);
  return context->module != NULL;
}

bool spvopt_run(spvopt_context *context, const char *pipeline) {
  return enter_library(context, run_passes, (void *)pipeline);
}

static bool print_module(spvopt_context *context, void *data) {
  if (!has_module(context)) return false;
  context->job.out.len = 0;
  put_ir(&context->job.out, context->module, context->print);
  put_char(&context->job.out, '\0');
  return true;
}

const char *spvopt_print(spvopt_context *context) {
  return enter_library(context, print_module, NULL) ? context->job.out.data : NULL;
}

static bool serialize_module(spvopt_context *context, void *name) {
  Op *module =
      has_module(context) ? find_spirv_module(context->module, name ? str(name) : (Str){0}) : NULL;
  context->job.out.len = 0;
  return module && serialize_spirv(module, (SerializeOptions){0}, &context->job.out);
}

const uint32_t *spvopt_serialize(spvopt_context *context, const char *module, size_t *word_count) {
  bool ok = enter_library(context, serialize_module, (void *)module);
  *word_count = ok ? context->job.out.len / sizeof(uint32_t) : 0;
  return ok ? (const void *)context->job.out.data : NULL;
}
