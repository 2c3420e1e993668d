/* A view of bytes that someone else owns; it need not end in NUL. */
#pragma once

#include "support/arena.h"

typedef struct Str {
  const char *data;
  size_t len;
} Str;

static inline Str str(const char *text) { return (Str){text, strlen(text)}; }
static inline Str str_between(const char *start, const char *end) {
  return (Str){start, (size_t)(end - start)};
}
static inline bool str_equal(Str a, Str b) {
  return a.len == b.len && (!a.len || memcmp(a.data, b.data, a.len) == 0);
}
/* Where `text` stops matching `prefix`. Most comparisons end at the first byte. */
static inline size_t common_prefix_len(Str text, const char *prefix) {
  size_t len = 0;
  while (len < text.len && prefix[len] && text.data[len] == prefix[len]) len++;
  return len;
}
static inline bool str_is(Str a, const char *text) {
  if (__builtin_constant_p(strlen(text))) return str_equal(a, str(text));
  return common_prefix_len(a, text) == a.len && !text[a.len];
}
static inline Str str_drop(Str text, size_t count) {
  return (Str){text.data + count, text.len - count};
}
static inline bool str_starts_with(Str text, const char *prefix) {
  size_t len = strlen(prefix);
  return text.len >= len && str_equal((Str){text.data, len}, (Str){prefix, len});
}

/* Removes `prefix` from `text` if it is there. */
bool str_consume(Str *text, const char *prefix);
/* Returns what precedes the first `separator`, or all; `text` keeps what follows it. */
Str str_split(Str *text, char separator);
Str str_trim(Str text);
/* Whether `word` is one of the space-separated `words`. */
bool str_in_list(Str word, const char *words);
int str_compare(Str a, Str b);
/* A whole decimal number with an optional sign. */
bool str_to_int(Str text, int64_t *value);
/* As on a command line, where an empty value is true. */
bool str_to_bool(Str text, bool *value);
/* A copy that ends in NUL. */
Str str_copy(Arena *arena, Str text);
/* `*` matches any run of bytes and `?` any one. */
bool str_matches_glob(Str text, Str glob);

/* Finds the candidate nearest to a mistyped name: offer each, then read `best`, which stays empty
 * if none came close. */
typedef struct Nearest {
  Str typed, best;
  size_t distance;
} Nearest;
void nearest_offer(Nearest *nearest, Str candidate);
