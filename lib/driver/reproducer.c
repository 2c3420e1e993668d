#include "driver/reproducer.h"

#include "ir/formats.h"
#include "ir/location.h"
#include "ir/verify.h"
#include "patterns/loaded.h"
#include "quirks/quirks.h"
#include "text/op_printer.h"
#include "text/parser.h"
#include "text/resources.h"

const Flag reproducer_flags[] = {
    {"mlir-pass-pipeline-crash-reproducer", FLAG_TEXT, offsetof(ReproducerOptions, crash_path),
     "FILE", "If a pass fails or crashes, write the input and the pipeline to FILE", SIDE_OUTPUT},
    {"mlir-pass-pipeline-local-reproducer", FLAG_BOOL, offsetof(ReproducerOptions, is_local), NULL,
     "Write only that pass, and the IR that it was given"},
    {"mlir-generate-reproducer", FLAG_TEXT, offsetof(ReproducerOptions, always_path), "FILE",
     "Write the input and the pipeline to FILE in any case", SIDE_OUTPUT},
    {"run-reproducer", FLAG_BOOL, offsetof(ReproducerOptions, runs), NULL,
     "First run the pipeline that the input holds"},
    {0},
};

/* MLIR refuses keys that it does not know in its own group. */
#define MLIR_GROUP "mlir_reproducer"
#define OWN_GROUP "spv_opt_reproducer"
/* Each file of patterns has these two keys, with its number. */
#define PATTERNS_NAME "patterns_file_"
#define PATTERNS_TEXT "patterns_text_"

static bool is_of_reproducer(const ExternalResource *entry) {
  return str_in_list(entry->group->bytes, MLIR_GROUP " " OWN_GROUP);
}

/* ---- Writing ---- */

static void add_resource(Context *ctx, const char *group, const char *key, Str text) {
  vec_push(&ctx->scratch, external_resources(ctx),
           (ExternalResource){attr_name(ctx, group), attr_name(ctx, key), text});
}

static Str stored_quirks(Context *ctx) {
  Buffer names = {0};
  put_quirks(&names, &ctx->quirks);
  Str text = names.len ? format_text(ctx, "\"{}\"", buffer_str(&names)) : str("true");
  buffer_free(&names);
  return text;
}

static Str quoted_text(Context *ctx, Str text) {
  return format_text(ctx, "{}", attr_string(ctx, text));
}

static void add_own_resources(Context *ctx) {
  Sources files = loaded_pattern_files(ctx);
  if (files.len || has_any_quirk(&ctx->quirks))
    add_resource(ctx, OWN_GROUP, "version", format_text(ctx, "\"{}\"", REPRODUCER_FORMAT_VERSION));
  if (has_any_quirk(&ctx->quirks))
    add_resource(ctx, OWN_GROUP, "bug_compatible", stored_quirks(ctx));
  for (size_t i = 0; i < files.len; i++) {
    add_resource(ctx, OWN_GROUP, format_text(ctx, PATTERNS_NAME "{}", i).data,
                 quoted_text(ctx, files.data[i]->name->bytes));
    add_resource(ctx, OWN_GROUP, format_text(ctx, PATTERNS_TEXT "{}", i).data,
                 quoted_text(ctx, files.data[i]->text));
  }
}

static void put_reproducer(Buffer *out, const PassManager *manager, Op *top, Str pipeline) {
  Context *ctx = manager->ctx;
  ArenaMark mark = arena_mark(&ctx->scratch);
  ExternalResourceVec *resources = external_resources(ctx), of_input = *resources;
  *resources = (ExternalResourceVec){0};
  for (uint32_t i = 0; i < of_input.len; i++)
    if (!is_of_reproducer(&of_input.data[i])) vec_push(&ctx->scratch, resources, of_input.data[i]);
  add_resource(ctx, MLIR_GROUP, "pipeline", quoted_text(ctx, pipeline));
  add_resource(ctx, MLIR_GROUP, "disable_threading", str("false"));
  add_resource(ctx, MLIR_GROUP, "verify_each", str(manager->verify_each ? "true" : "false"));
  add_own_resources(ctx);
  out->len = 0;
  /* Between passes the IR has verified only if that is asked for. */
  put_ir(out, top, (PrintOptions){.generic = !manager->verify_each});
  *resources = of_input;
  arena_release(&ctx->scratch, mark);
}

typedef struct Watch {
  Reproducer *reproducer;
  PassManager *manager;
  Op *top;
  PassObserver next;
  const Pass *failed_pass;
  Str failed_on;
} Watch;

/* Opens a nested pipeline for each op from the top down to `op`, and tells how many. */
static size_t put_anchors(Buffer *out, const Op *op) {
  size_t count = parent_op(op) ? put_anchors(out, parent_op(op)) : 0;
  put_message(out, "{}(", op);
  return count + 1;
}

static void before_pass(void *data, const Pass *pass, Op *op) {
  Watch *watch = data;
  if (watch->next.before) watch->next.before(watch->next.data, pass, op);
  if (!watch->reproducer->options.is_local || watch->failed_pass) return;
  Buffer pipeline = {0};
  size_t depth = put_anchors(&pipeline, op);
  put_pass(&pipeline, watch->manager->running);
  put_repeated(&pipeline, ')', depth);
  put_reproducer(&watch->reproducer->current, watch->manager, watch->top, buffer_str(&pipeline));
  buffer_free(&pipeline);
}

static void after_pass(void *data, const Pass *pass, Op *op, bool succeeded) {
  Watch *watch = data;
  if (watch->next.after) watch->next.after(watch->next.data, pass, op, succeeded);
  if (succeeded || watch->failed_pass) return;
  watch->failed_pass = pass;
  watch->failed_on = op_name(op);
}

static void report_failure(const Watch *watch) {
  Context *ctx = watch->manager->ctx;
  Reproducer *reproducer = watch->reproducer;
  reproducer->failed.len = 0;
  put_str(&reproducer->failed, buffer_str(&reproducer->current));
  error_at(ctx, watch->top->loc,
           "Failures have been detected while processing an MLIR pass pipeline");
  add_note(
      ctx, LOC_UNKNOWN,
      reproducer->options.is_local
          ? "Pipeline failed while executing `{}` on '{}' operation: reproducer generated at `{}`"
          : "Pipeline failed while executing [`{}` on '{}' operation]: reproducer generated at "
            "`{}`",
      watch->failed_pass->name, watch->failed_on, reproducer->options.crash_path);
}

static bool run_and_record(Reproducer *reproducer, PassManager *manager, Op *top) {
  const ReproducerOptions *options = &reproducer->options;
  if (!options->crash_path.data && !options->always_path.data) return run_pipeline(manager, top);
  Buffer pipeline = {0};
  put_pipeline(&pipeline, manager);
  if (options->always_path.data)
    put_reproducer(&reproducer->whole, manager, top, buffer_str(&pipeline));
  if (options->crash_path.data)
    put_reproducer(&reproducer->current, manager, top, buffer_str(&pipeline));
  buffer_free(&pipeline);
  if (!options->crash_path.data) return run_pipeline(manager, top);
  Watch watch = {reproducer, manager, top, manager->observer};
  manager->observer = (PassObserver){before_pass, after_pass, &watch};
  bool ok = run_pipeline(manager, top);
  manager->observer = watch.next;
  if (watch.failed_pass) report_failure(&watch);
  reproducer->current.len = 0;
  return ok;
}

/* ---- Reading ---- */

static Str unquoted(Context *ctx, Str quoted) {
  const Attr *text = attr_from_text(ctx, quoted, NULL);
  return is_string_attr(text) ? text->bytes : quoted;
}

static bool is_version(const ExternalResource *entry) {
  return str_is(entry->group->bytes, OWN_GROUP) && str_is(entry->key->bytes, "version");
}

static bool check_version(const ExternalResource *entry, Op *top) {
  int64_t version;
  if (!str_to_int(unquoted(op_context(top), entry->text), &version)) version = 0;
  return check_format_version(top, "reproducer", version, REPRODUCER_FORMAT_VERSION);
}

static bool prepend_pipeline(PassManager *manager, Str quoted, Buffer *log) {
  const Pipeline *own = manager->pipeline;
  if (!set_pipeline_text(manager, unquoted(manager->ctx, quoted), log)) return false;
  for (uint32_t i = 0; i < own->stages.len; i++)
    vec_push(&manager->ctx->arena, &manager->pipeline->stages, own->stages.data[i]);
  return true;
}

static bool apply_entry(PassManager *manager, const ExternalResource *entry, Op *top, Buffer *log) {
  Str key = entry->key->bytes;
  if (is_version(entry) || str_starts_with(key, PATTERNS_NAME) ||
      str_starts_with(key, PATTERNS_TEXT))
    return true;
  if (str_is(key, "pipeline")) return prepend_pipeline(manager, entry->text, log);
  Str unknown;
  if (str_is(key, "bug_compatible"))
    return parse_quirks(unquoted(manager->ctx, entry->text), &manager->ctx->quirks, &unknown) ||
           error_at(manager->ctx, top->loc, "'{}' matches no quirk", unknown);
  bool unused, *setting = str_is(key, "verify_each")         ? &manager->verify_each
                          : str_is(key, "disable_threading") ? &unused
                                                             : NULL;
  if (!setting)
    return error_at(manager->ctx, top->loc, "unknown '{}' resource key '{}'", entry->group->bytes,
                    key);
  return str_to_bool(entry->text, setting) ||
         error_at(manager->ctx, top->loc, "expected 'true' or 'false' value for key '{}'", key);
}

/* Takes the entries out, so that they are not printed again. */
static bool apply_stored(PassManager *manager, Op *top, Buffer *log) {
  ExternalResourceVec *resources = external_resources(manager->ctx);
  /* The version explains all else that a newer reproducer might fail by. */
  for (uint32_t i = 0; i < resources->len; i++)
    if (is_version(&resources->data[i]) && !check_version(&resources->data[i], top)) return false;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < resources->len; i++) {
    const ExternalResource *entry = &resources->data[i];
    if (!is_of_reproducer(entry))
      resources->data[kept++] = *entry;
    else if (!apply_entry(manager, entry, top, log))
      return false;
  }
  resources->len = kept;
  return true;
}

static bool is_loaded(Context *ctx, Str text) {
  Sources files = loaded_pattern_files(ctx);
  for (size_t i = 0; i < files.len; i++)
    if (str_equal(files.data[i]->text, text)) return true;
  return false;
}

bool load_stored_patterns(Job *job, const Source *source, Str chunk) {
  Context *ctx = job->ctx;
  if (job->input.pattern_paths.len ||
      !memmem(chunk.data, chunk.len, PATTERNS_TEXT, strlen(PATTERNS_TEXT)))
    return true;
  /* They stand after the IR, which may need their meanings to be read in earnest. */
  ctx->allow_unregistered = true;
  bool parses = parse_source(ctx, source, chunk, true) != NULL;
  apply_input_options(job);
  VEC(PatternFile) files = {0};
  Str name = str("<patterns>");
  for (uint32_t i = 0; parses && i < external_resources(ctx)->len; i++) {
    const ExternalResource *entry = &external_resources(ctx)->data[i];
    if (!str_is(entry->group->bytes, OWN_GROUP)) continue;
    Str text = str_copy(&ctx->arena, unquoted(ctx, entry->text));
    if (str_starts_with(entry->key->bytes, PATTERNS_NAME)) name = text;
    if (str_starts_with(entry->key->bytes, PATTERNS_TEXT) && !is_loaded(ctx, text))
      vec_push(&ctx->arena, &files, (PatternFile){name, text});
  }
  context_drop_ir(ctx);
  return parses && load_pattern_files(job, files.data, files.len);
}

bool run_reproducibly(Reproducer *reproducer, PassManager *manager, Op *top, Buffer *log) {
  Pipeline *own = manager->pipeline;
  bool verify_each = manager->verify_each;
  QuirkSet quirks = manager->ctx->quirks;
  bool ok = (!reproducer->options.runs || apply_stored(manager, top, log)) &&
            run_and_record(reproducer, manager, top);
  /* What is printed next must have verified, unless the command line says otherwise. */
  if (ok && verify_each && !manager->verify_each) ok = verify(top);
  manager->pipeline = own;
  manager->verify_each = verify_each;
  manager->ctx->quirks = quirks;
  return ok;
}

void reproducer_free(Reproducer *reproducer) {
  buffer_free(&reproducer->current);
  buffer_free(&reproducer->failed);
  buffer_free(&reproducer->whole);
}
