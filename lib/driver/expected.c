#include "driver/expected.h"

#include <regex.h>

typedef struct Expected Expected;
struct Expected {
  Severity severity;
  bool is_regex, is_met;
  int64_t line; /* 0 for a diagnostic without a position */
  Str text;
  Loc loc;
  Expected *next_on_line;
};

struct Expectations {
  Context *ctx;
  Source *source;
  bool only_expected, failed;
  VEC(Expected *) all;
  Map by_line;
};

#define complain(self, log, loc, ...) complain_with(self, log, loc, MESSAGE(__VA_ARGS__))

static void complain_with(Expectations *self, Buffer *log, Loc loc, Message message) {
  put_diagnostic(log, self->ctx,
                 &(Diagnostic){SEVERITY_ERROR, loc, message_text(self->ctx, message)});
  self->failed = true;
}

static void skip_spaces(Str *text) {
  while (str_consume(text, " ")) continue;
}

/* `text` follows "expected-" and runs to the end of the line. */
static bool parse_comment(Str text, Expected *expected, Str *place) {
  Severity severity = SEVERITY_ERROR;
  while (!str_consume(&text, severity_name(severity)))
    if (severity++ == SEVERITY_NOTE) return false;
  *expected = (Expected){severity, str_consume(&text, "-re")};
  skip_spaces(&text);
  *place = (Str){text.data, 0};
  if (str_consume(&text, "@")) {
    *place = (Str){text.data, 0};
    while (place->len < text.len && !strchr(" {", text.data[place->len])) place->len++;
    text = str_drop(text, place->len);
  }
  text = str_trim(text);
  if (!str_consume(&text, "{{") || text.len < 2 || !str_is(str_drop(text, text.len - 2), "}}"))
    return false;
  expected->text = (Str){text.data, text.len - 2};
  return true;
}

static Expected *comment_on(Expectations *self, Str line, Str *place) {
  static const char prefix[] = "expected-";
  for (const char *found; (found = memmem(line.data, line.len, prefix, strlen(prefix)));) {
    line = str_between(found + strlen(prefix), line.data + line.len);
    Expected expected;
    if (!parse_comment(line, &expected, place)) continue;
    expected.loc = source_loc(self->source, found);
    return arena_copy(&self->ctx->arena, &expected, sizeof expected);
  }
  return NULL;
}

enum { LINE_BELOW = -1 };

Expectations *read_expectations(Source *source, bool only_expected) {
  Context *ctx = source->name->ctx;
  Expectations *self = ARENA_NEW(&ctx->arena, Expectations, 1);
  *self = (Expectations){ctx, source, only_expected, .by_line = {&ctx->arena}};
  int64_t number = 0, last_plain_line = 0;
  uint32_t first_unplaced = 0;
  for (Str rest = source->text; rest.len;) {
    Str place;
    Expected *expected = comment_on(self, str_split(&rest, '\n'), &place);
    number++;
    if (!expected) {
      last_plain_line = number;
      for (; first_unplaced < self->all.len; first_unplaced++)
        if (self->all.data[first_unplaced]->line == LINE_BELOW)
          self->all.data[first_unplaced]->line = number;
      continue;
    }
    int64_t offset = 0;
    if (str_is(place, "below"))
      expected->line = LINE_BELOW;
    else if (str_is(place, "above"))
      expected->line = last_plain_line;
    else if (str_is(place, "unknown"))
      expected->line = 0;
    else if (!place.len || (str_to_int(place, &offset) && offset <= INT32_MAX))
      expected->line = MAX(number + offset, 0);
    else
      continue;
    vec_push(&ctx->arena, &self->all, expected);
  }
  for (uint32_t i = self->all.len; i--;) {
    void **first = map_place(&self->by_line, (uint64_t)self->all.data[i]->line + 2);
    self->all.data[i]->next_on_line = *first;
    *first = self->all.data[i];
  }
  return self;
}

/* In an `-re` comment, only what stands in {{...}} is a regular expression. */
static bool matches_regex(Str pattern, Str message) {
  Buffer text = {0};
  for (bool inside = false; pattern.len;) {
    if (str_consume(&pattern, inside ? "}}" : "{{")) {
      put_char(&text, inside ? ')' : '(');
      inside = !inside;
      continue;
    }
    if (!inside && strchr("()^$|*+?.[]\\{}", pattern.data[0])) put_char(&text, '\\');
    put_char(&text, pattern.data[0]);
    pattern = str_drop(pattern, 1);
  }
  put_char(&text, '\0');
  regex_t regex;
  bool matches = regcomp(&regex, text.data, REG_EXTENDED | REG_NOSUB) == 0;
  buffer_free(&text);
  if (!matches) return false;
  matches = regexec(&regex, message.data, 0, NULL, 0) == 0;
  regfree(&regex);
  return matches;
}

static bool matches(const Expected *expected, Str message) {
  if (expected->is_regex) return matches_regex(expected->text, message);
  return memmem(message.data, message.len, expected->text.data, expected->text.len) != NULL;
}

static void match_one(Expectations *self, const Diagnostic *diagnostic, Buffer *log) {
  Position position = loc_position(self->ctx, diagnostic->loc);
  bool is_here = !position.file || position.source == self->source;
  const Expected *near_miss = NULL;
  Expected *expected = is_here ? map_find(&self->by_line, (uint64_t)position.line + 2) : NULL;
  for (; expected; expected = expected->next_on_line) {
    if (!matches(expected, diagnostic->text)) continue;
    if (expected->severity == diagnostic->severity) {
      expected->is_met = true;
      return;
    }
    near_miss = expected;
  }
  const char *severity = severity_name(diagnostic->severity);
  if (self->only_expected) return;
  if (near_miss)
    complain(self, log, near_miss->loc, "'{}' diagnostic emitted when expecting a '{}'", severity,
             severity_name(near_miss->severity));
  else
    complain(self, log, diagnostic->loc, "unexpected {}: {}", severity, diagnostic->text);
}

void match_diagnostics(Expectations *self, Buffer *log) {
  for (uint32_t i = 0; i < self->ctx->diagnostics.len; i++) {
    const Diagnostic *diagnostic = self->ctx->diagnostics.data[i];
    match_one(self, diagnostic, log);
    for (uint32_t k = 0; k < diagnostic->notes.len; k++)
      if (!diagnostic->notes.data[k]->is_hint) match_one(self, diagnostic->notes.data[k], log);
  }
  self->ctx->diagnostics.len = 0;
}

bool finish_expectations(Expectations *self, Buffer *log) {
  for (uint32_t i = 0; i < self->all.len; i++) {
    const Expected *expected = self->all.data[i];
    if (!expected->is_met)
      complain(self, log, expected->loc, "expected {} \"{}\" was not produced",
               severity_name(expected->severity), expected->text);
  }
  return !self->failed;
}
