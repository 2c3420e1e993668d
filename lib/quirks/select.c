/* Sets of quirks, to and from the value of --bug-compatible. */
#include "quirks/table.h"

static void set_quirk(QuirkSet *set, Quirk quirk, bool is_on) {
  uint64_t bit = 1ULL << quirk % 64, *word = &set->words[quirk / 64];
  *word = is_on ? *word | bit : *word & ~bit;
}

static size_t count_quirks(const QuirkSet *set) {
  size_t count = 0;
  for (size_t i = 0; i < COUNT_OF(set->words); i++) count += __builtin_popcountll(set->words[i]);
  return count;
}

QuirkSet all_quirks(void) {
  QuirkSet set = {0};
  for (Quirk quirk = NO_QUIRK + 1; quirk < QUIRK_END; quirk++) set_quirk(&set, quirk, true);
  return set;
}

bool has_any_quirk(const QuirkSet *set) { return count_quirks(set); }

static bool apply_glob(QuirkSet *set, Str glob, bool turns_on) {
  bool matches = false;
  FOR_EACH_QUIRK (row) {
    if (!str_matches_glob(str(row->name), glob)) continue;
    set_quirk(set, row->quirk, turns_on);
    matches = true;
  }
  return matches;
}

bool parse_quirks(Str text, QuirkSet *set, Str *unknown) {
  bool starts_full;
  if (str_to_bool(text, &starts_full))
    text.len = 0;
  else
    starts_full = str_starts_with(text, "-");
  QuirkSet chosen = starts_full ? all_quirks() : (QuirkSet){0};
  while (text.len) {
    *unknown = str_trim(str_split(&text, ','));
    bool turns_on = !str_consume(unknown, "-");
    if (!apply_glob(&chosen, *unknown, turns_on)) return false;
  }
  *set = chosen;
  return true;
}

void put_quirks(Buffer *out, const QuirkSet *set) {
  bool lists_those_off = count_quirks(set) > QUIRK_END / 2;
  size_t start = out->len;
  if (!has_any_quirk(set)) put_text(out, "false");
  FOR_EACH_QUIRK (row) {
    if (quirk_set_has(set, row->quirk) == lists_those_off) continue;
    put_printf(out, "%s%s%s", out->len > start ? "," : "", lists_those_off ? "-" : "", row->name);
  }
}

void put_unknown_quirk(Buffer *out, Str glob) {
  Nearest nearest = {glob};
  FOR_EACH_QUIRK (row) nearest_offer(&nearest, str(row->name));
  put_printf(out, "'%.*s' matches no quirk; ", (int)glob.len, glob.data);
  if (nearest.best.len)
    put_printf(out, "did you mean '%s'?", nearest.best.data);
  else
    put_text(out, "spv-opt --list-quirks shows them all");
}
