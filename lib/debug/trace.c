#include "debug/trace.h"

#include "debug/json.h"
#include "ir/formats.h"
#include "ir/message.h"
#include "rewrite/journal.h"

static Change look_again(Trace *trace, const StepEvent *step, Op *whole) {
  arena_reset(&trace->temporary);
  return take_snapshot(trace->camera, step, whole, &trace->temporary);
}

static void begin_entry(Trace *trace, const char *kind) {
  put_message(&trace->entries, "{}\n{\"kind\":\"{}\"", trace->entry_count++ ? "," : "", kind);
}

static void end_entry(Trace *trace, Change change) {
  Hunks hunks = change.hunks;
  Buffer *out = &trace->entries;
  put_text(out, ",\"edits\":[");
  for (uint32_t i = 0; i < hunks.len; i++) {
    Hunk hunk = hunks.data[i];
    put_message(out, "{}[{},{},[", i ? "," : "", hunk.old_at, hunk.removed);
    for (uint32_t k = 0; k < hunk.added; k++)
      put_message(out, k ? ",{}" : "{}", change.lines.data[hunk.new_at + k]);
    put_text(out, "]]");
  }
  put_text(out, "]}");
}

void trace_input(Trace *trace, Op *top) {
  uint32_t earlier = snapshot_length(trace->camera);
  camera_destroy(trace->camera);
  trace->camera = camera_create(&trace->pool, top);
  LineIds lines = look_again(trace, NULL, top).lines;
  begin_entry(trace, "input");
  end_entry(trace, (Change){{&(Hunk){0, earlier, 0, lines.len}, 1}, lines});
}

void trace_step(Trace *trace, const StepEvent *event) {
  /* Inside a pass that is one step, the IR need not be fit to print. */
  if (event->verdict != STEP_APPLIED || (event->member && !event->journal)) return;
  Change change = look_again(trace, event, NULL);
  StepRecord step = record_step(&trace->temporary, event);
  if (change.hunks.len) trace->showing_entry = trace->entry_count;
  begin_entry(trace, "step");
  put_char(&trace->entries, ',');
  put_step_fields(&trace->entries, &step);
  Str function = function_of(trace->camera, event->op);
  if (function.len) put_json_field(&trace->entries, "function", function);
  if (!change.hunks.len && trace->showing_entry)
    put_message(&trace->entries, ",\"shown_by\":{}", trace->showing_entry);
  if (!event->journal || event->later_edits == event->journal->edits.len) trace->showing_entry = 0;
  end_entry(trace, change);
}

void trace_failure(Trace *trace, Str errors) {
  begin_entry(trace, "end");
  if (trace->failed_pass) put_json_field(&trace->entries, "pass", str(trace->failed_pass));
  put_json_field(&trace->entries, "errors", errors);
  end_entry(trace, (Change){0});
  trace->failed_pass = NULL;
}

static void before_pass(void *data, const Pass *pass, Op *op) {
  Trace *trace = data;
  const PassObserver *next = &trace->next_observer;
  if (!trace->running_passes++) start_watching(trace->camera);
  if (next->before) next->before(next->data, pass, op);
}

static void after_pass(void *data, const Pass *pass, Op *op, bool succeeded) {
  Trace *trace = data;
  if (!succeeded && !trace->failed_pass) trace->failed_pass = pass->name;
  if (!--trace->running_passes) stop_watching();
  Change change = succeeded ? look_again(trace, NULL, op) : (Change){0};
  if (change.hunks.len) {
    begin_entry(trace, "end");
    put_json_field(&trace->entries, "pass", str(pass->name));
    end_entry(trace, change);
  }
  if (trace->next_observer.after)
    trace->next_observer.after(trace->next_observer.data, pass, op, succeeded);
}

void trace_passes(Trace *trace, PassManager *manager) {
  trace->next_observer = manager->observer;
  manager->observer = (PassObserver){before_pass, after_pass, trace};
}

void put_trace_page(Buffer *out, const Trace *trace, Str title, uint64_t guilty_step, Str finding) {
  static const unsigned char markup[] = {
#include "page.html.inc"
  };
  static const unsigned char script[] = {
#include "page.js.inc"
  };
  put_bytes(out, markup, sizeof markup);
  put_message(
      out,
      "<script id=\"trace\" type=\"application/json\">\n{\"format\":\"spv-trace\",\"version\":{}",
      TRACE_FORMAT_VERSION);
  put_json_field(out, "title", title);
  if (guilty_step) put_message(out, ",\"guilty\":{}", guilty_step);
  if (guilty_step) put_json_field(out, "finding", finding);
  put_message(out, ",\"entries\":[{}],\"lines\":[", buffer_str(&trace->entries));
  for (uint32_t i = 0; i < trace->pool.texts.len; i++) {
    put_text(out, i ? ",\n" : "\n");
    put_json_string(out, trace->pool.texts.data[i]);
  }
  put_text(out, "]}\n</script>\n<script>\n");
  put_bytes(out, script, sizeof script);
  put_text(out, "</script>\n");
}

void trace_free(Trace *trace) {
  camera_destroy(trace->camera);
  line_pool_free(&trace->pool);
  arena_destroy(&trace->temporary);
  buffer_free(&trace->entries);
}
