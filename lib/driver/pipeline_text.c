/* Reads and writes pipelines and pass options. */
#include "driver/pipeline.h"

#include "driver/registry.h"

enum { MAX_PIPELINE_DEPTH = 100 };

#define refuse(log, ...)                                                                           \
  (put_text(log, "error: "), put_message(log, __VA_ARGS__), put_char(log, '\n'), reported())

/* Takes what precedes the first of `stops` that no bracket or quote encloses. */
static Str take_until(Str *text, const char *stops) {
  size_t len = 0, depth = 0;
  for (char quote = 0; len < text->len; len++) {
    char c = text->data[len];
    if (quote)
      quote = c == quote ? 0 : quote;
    else if (!depth && strchr(stops, c))
      break;
    else if (c == '"' || c == '\'')
      quote = c;
    else if (c == '{' || c == '(')
      depth++;
    else if ((c == '}' || c == ')') && depth)
      depth--;
  }
  Str taken = {text->data, len};
  *text = str_drop(*text, len);
  return taken;
}

static Str without_quotes(Str text) {
  if (text.len < 2) return text;
  char first = text.data[0], last = text.data[text.len - 1];
  bool enclosed = first == '{' ? last == '}' : (first == '"' || first == '\'') && last == first;
  return enclosed ? (Str){text.data + 1, text.len - 2} : text;
}

static bool check_value(const Pass *pass, const PassOption *option, Str value, Buffer *log) {
  bool truth, is_list = option->kind == OPTION_INT_LIST || option->kind == OPTION_TEXT_LIST;
  const char *wanted =
      option->kind == OPTION_BOOL && !str_to_bool(value, &truth) ? "true or false" : NULL;
  for (Str rest = value; !wanted && (rest.len || !is_list);) {
    Str item = str_trim(is_list ? str_split(&rest, ',') : rest);
    int64_t number;
    if ((option->kind == OPTION_INT || option->kind == OPTION_INT_LIST) &&
        !str_to_int(item, &number))
      wanted = is_list ? "numbers separated by commas" : "a number";
    if (option->choices && !str_in_list(item, option->choices)) wanted = option->choices;
    if (!is_list) break;
  }
  return !wanted || refuse(log, "option '{}' of {} takes {}{}, not '{}'", option->name, pass->name,
                           wanted == option->choices ? "one of " : "", wanted, value);
}

static bool set_option(PassRun *run, Str name, Str value, Buffer *log) {
  Nearest nearest = {name};
  const PassOption *options = run->pass->options;
  for (size_t i = 0; options && options[i].name; i++) {
    if (str_is(name, options[i].name)) {
      bool adds = run->values[i].len && options[i].kind >= OPTION_INT_LIST;
      run->values[i] = str_copy(
          &run->ctx->arena, adds ? format_text(run->ctx, "{},{}", run->values[i], value) : value);
      return check_value(run->pass, &options[i], value, log);
    }
    nearest_offer(&nearest, str(options[i].name));
  }
  Str hint =
      nearest.best.len ? format_text(run->ctx, "; did you mean '{}'?", nearest.best) : str("");
  return refuse(log, "no such option {} of {}{}", name, run->pass->name, hint);
}

static Stage *add_stage(PassManager *manager, Pipeline *pipeline) {
  Stage *stage = ARENA_NEW(&manager->ctx->arena, Stage, 1);
  stage->manager = manager;
  vec_push(&manager->ctx->arena, &pipeline->stages, stage);
  return stage;
}

static bool add_pass(PassManager *manager, Pipeline *pipeline, const Pass *pass, Str options,
                     Buffer *log) {
  size_t count = 0;
  while (pass->options && pass->options[count].name) count++;
  PassRun *run = &add_stage(manager, pipeline)->run;
  *run = (PassRun){manager->ctx, pass, .values = ARENA_NEW(&manager->ctx->arena, Str, count)};
  for (options = str_trim(options); options.len; options = str_trim(options)) {
    Str value = take_until(&options, " \t\r\n"), name = str_split(&value, '=');
    if (!set_option(run, name, without_quotes(value), log)) return false;
  }
  return true;
}

static Pipeline *new_pipeline(PassManager *manager, Str anchor) {
  Pipeline *pipeline = ARENA_NEW(&manager->ctx->arena, Pipeline, 1);
  pipeline->anchor = str_copy(&manager->ctx->arena, anchor);
  return pipeline;
}

static bool add_named_pass(PassManager *manager, Pipeline *pipeline, Str name, Str options,
                           Buffer *log) {
  const Pass *pass = pass_named(name);
  if (!pass) {
    put_unknown_pass(log, name);
    return false;
  }
  if (pass->anchor && !str_is(pipeline->anchor, pass->anchor) && !str_is(pipeline->anchor, "any"))
    return refuse(log,
                  "Can't add pass '{}' restricted to '{}' on a PassManager intended to run on "
                  "'{}', did you intend to nest?",
                  name, pass->anchor, pipeline->anchor);
  return add_pass(manager, pipeline, pass, options, log);
}

static bool add_stages(PassManager *manager, Pipeline *pipeline, Str text, unsigned depth,
                       Buffer *log) {
  if (depth == MAX_PIPELINE_DEPTH)
    return refuse(log, "the pipeline nests more than {} deep", MAX_PIPELINE_DEPTH);
  for (text = str_trim(text); text.len;) {
    Str name = str_trim(take_until(&text, ",({"));
    if (str_consume(&text, "(")) {
      Str inner = take_until(&text, ")");
      if (!str_consume(&text, ")"))
        return refuse(log, "encountered unbalanced parentheses while parsing pipeline");
      Pipeline *nested = add_stage(manager, pipeline)->nested = new_pipeline(manager, name);
      if (!add_stages(manager, nested, inner, depth + 1, log)) return false;
    } else {
      bool has_options = str_consume(&text, "{");
      Str options = has_options ? take_until(&text, "}") : str("");
      if (has_options && !str_consume(&text, "}"))
        return refuse(log, "missing closing '}' while processing pass options");
      if (!add_named_pass(manager, pipeline, name, options, log)) return false;
    }
    text = str_trim(text);
    if (text.len && !str_consume(&text, ","))
      return refuse(log, "expected ',' after parsing pipeline, before '{}'", text);
  }
  return true;
}

Pipeline *parse_stages(PassManager *manager, Str anchor, Str text, Buffer *log) {
  Pipeline *pipeline = new_pipeline(manager, anchor);
  return add_stages(manager, pipeline, text, 0, log) ? pipeline : NULL;
}

bool set_pipeline_text(PassManager *manager, Str text, Buffer *log) {
  text = str_trim(text);
  Str anchor = str_trim(str_split(&text, '('));
  if (!anchor.len || !text.len || text.data[text.len - 1] != ')')
    return refuse(log, "expected pass pipeline to be wrapped with the anchor operation type, e.g. "
                       "'builtin.module(...)'");
  manager->pipeline = parse_stages(manager, anchor, (Str){text.data, text.len - 1}, log);
  return manager->pipeline != NULL;
}

bool set_pipeline_flags(PassManager *manager, PassFlags passes, Buffer *log) {
  manager->pipeline = new_pipeline(manager, str("any"));
  manager->pipeline->nests_implicitly = true;
  for (uint32_t i = 0; i < passes.len; i++)
    if (!add_pass(manager, manager->pipeline, passes.data[i].pass, passes.data[i].options, log))
      return false;
  return true;
}

void put_pass(Buffer *out, const PassRun *run) {
  const PassOption *options = run->pass->options;
  bool has_options = false;
  put_text(out, run->pass->name);
  for (size_t i = 0; options && options[i].name; i++) {
    Str value = run->values[i];
    if (!value.data) continue;
    bool needs_braces = memchr(value.data, ' ', value.len) != NULL;
    put_message(out, needs_braces ? "{}{}={{}}" : "{}{}={}", has_options ? " " : "{",
                options[i].name, value);
    has_options = true;
  }
  if (has_options) put_char(out, '}');
}

static void put_stages(Buffer *out, const Pipeline *pipeline) {
  Str anchor = pipeline->nests_implicitly ? str("builtin.module") : pipeline->anchor;
  put_message(out, "{}(", anchor);
  for (uint32_t i = 0; i < pipeline->stages.len; i++) {
    const Stage *stage = pipeline->stages.data[i];
    if (i) put_char(out, ',');
    if (stage->nested) {
      put_stages(out, stage->nested);
      continue;
    }
    const char *own_anchor = stage->run.pass->anchor;
    bool nests = pipeline->nests_implicitly && own_anchor && !str_is(anchor, own_anchor);
    if (nests) put_message(out, "{}(", own_anchor);
    put_pass(out, &stage->run);
    if (nests) put_char(out, ')');
  }
  put_char(out, ')');
}

void put_pipeline(Buffer *out, const PassManager *manager) { put_stages(out, manager->pipeline); }
