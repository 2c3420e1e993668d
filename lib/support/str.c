#include "support/str.h"

#include <ctype.h>

bool str_consume(Str *text, const char *prefix) {
  size_t len = common_prefix_len(*text, prefix);
  if (prefix[len]) return false;
  *text = str_drop(*text, len);
  return true;
}

Str str_split(Str *text, char separator) {
  Str head = *text;
  if (!text->len) return head;
  const char *found = memchr(text->data, separator, text->len);
  if (found) head.len = (size_t)(found - text->data);
  *text = str_drop(*text, head.len + (found != NULL));
  return head;
}

Str str_trim(Str text) {
  while (text.len && isspace((unsigned char)text.data[0])) text = str_drop(text, 1);
  while (text.len && isspace((unsigned char)text.data[text.len - 1])) text.len--;
  return text;
}

bool str_in_list(Str word, const char *words) {
  while (*words) {
    const char *end = strchrnul(words, ' ');
    if (str_equal(word, str_between(words, end))) return true;
    words = end + (*end == ' ');
  }
  return false;
}

int str_compare(Str a, Str b) {
  size_t common = MIN(a.len, b.len);
  int order = common ? memcmp(a.data, b.data, common) : 0;
  return order ? order : (a.len > b.len) - (a.len < b.len);
}

bool str_to_int(Str text, int64_t *value) {
  bool negative = str_consume(&text, "-");
  if (!negative) str_consume(&text, "+");
  int64_t sum = 0;
  for (size_t i = 0; i < text.len; i++) {
    int digit = text.data[i] - '0';
    if (digit < 0 || digit > 9 || __builtin_mul_overflow(sum, 10, &sum) ||
        __builtin_add_overflow(sum, negative ? -digit : digit, &sum))
      return false;
  }
  *value = sum;
  return text.len > 0;
}

Str str_copy(Arena *arena, Str text) {
  char *copy = arena_alloc(arena, text.len + 1);
  if (text.len) memcpy(copy, text.data, text.len);
  copy[text.len] = '\0';
  return (Str){copy, text.len};
}

bool str_matches_glob(Str text, Str glob) {
  size_t at = 0, in_glob = 0, after_star = 0, star_matched_to = 0;
  while (at < text.len) {
    if (in_glob < glob.len && glob.data[in_glob] == '*') {
      after_star = ++in_glob;
      star_matched_to = at;
    } else if (in_glob < glob.len &&
               (glob.data[in_glob] == '?' || glob.data[in_glob] == text.data[at])) {
      in_glob++;
      at++;
    } else if (after_star) {
      in_glob = after_star;
      at = ++star_matched_to;
    } else {
      return false;
    }
  }
  while (in_glob < glob.len && glob.data[in_glob] == '*') in_glob++;
  return in_glob == glob.len;
}

enum { LONGEST_COMPARED_NAME = 96 };

static size_t edit_distance(Str a, Str b) {
  size_t row[LONGEST_COMPARED_NAME + 1];
  for (size_t j = 0; j <= b.len; j++) row[j] = j;
  for (size_t i = 0; i < a.len; i++) {
    size_t diagonal = row[0]++;
    for (size_t j = 0; j < b.len; j++) {
      bool same = tolower((unsigned char)a.data[i]) == tolower((unsigned char)b.data[j]);
      size_t replaced = diagonal + !same;
      diagonal = row[j + 1];
      row[j + 1] = MIN(replaced, MIN(row[j], diagonal) + 1);
    }
  }
  return row[b.len];
}

void nearest_offer(Nearest *nearest, Str candidate) {
  if (MAX(nearest->typed.len, candidate.len) > LONGEST_COMPARED_NAME) return;
  size_t distance = edit_distance(nearest->typed, candidate);
  size_t allowed = MAX(2, nearest->typed.len / 3);
  if (distance > allowed || (nearest->best.len && distance >= nearest->distance)) return;
  nearest->best = candidate;
  nearest->distance = distance;
}

bool str_to_bool(Str text, bool *value) {
  *value = !text.len || str_in_list(text, "true True TRUE 1");
  return *value || str_in_list(text, "false False FALSE 0");
}
