#include "prove/tally.h"

#include "driver/catalog.h"
#include "prove/forms.h"
#include "prove/subjects.h"

static Str next_word(Str *line) {
  *line = str_trim(*line);
  return str_split(line, ' ');
}

/* Patterns that give LLVM IR are left out, since that does not run. */
void start_tally(Tally *tally, Context *ctx, Str globs) {
  Buffer catalog = {0};
  put_catalog(&catalog, ctx);
  *tally = (Tally){0};
  for (Str lines = buffer_str(&catalog); lines.len;) {
    Str line = str_split(&lines, '\n'), name = next_word(&line);
    next_word(&line);
    const OpSpec *spec = spec_named(ctx, next_word(&line));
    if (!spec || !is_scalar_op(spec->info, dialect_of_kind(spec->kind)) ||
        str_matches_glob(line, str("*spirv_to_llvm*")) ||
        str_matches_glob(line, str("*complex*")) ||
        str_matches_glob(line, str("*dialect/vector*")) ||
        (globs.len && !matches_any_glob(spec->name, globs)) || tally_row(tally, ctx, name))
      continue;
    vec_push(&tally->arena, &tally->rows, (TallyRow){str_copy(&tally->arena, name), spec->name});
    map_put_number(&tally->by_name, attr_string(ctx, name), tally->rows.len);
  }
  buffer_free(&catalog);
}

TallyRow *tally_row(const Tally *tally, Context *ctx, Str name) {
  size_t number = map_get_number(&tally->by_name, attr_string(ctx, name));
  return number ? &tally->rows.data[number - 1] : NULL;
}

static Finding *finding_at(const TallyRow *row, Setting setting) {
  for (Finding *each = row->findings.data; each < row->findings.data + row->findings.len; each++)
    if (each->setting.type == setting.type && each->setting.is_emulated == setting.is_emulated &&
        each->setting.is_narrowed == setting.is_narrowed)
      return each;
  return NULL;
}

void add_finding(Tally *tally, TallyRow *row, Finding finding) {
  Finding *known = finding_at(row, finding.setting);
  if (known)
    known->conclusion = worse_of(known->conclusion, finding.conclusion);
  else
    vec_push(&tally->arena, &row->findings, finding);
}

Conclusion conclusion_at(const TallyRow *row, Setting setting) {
  const Finding *known = finding_at(row, setting);
  return known ? known->conclusion : PROVED;
}

bool has_rows_for(const Tally *tally, Str op) {
  for (uint32_t i = 0; i < tally->rows.len; i++)
    if (str_equal(tally->rows.data[i].root, op)) return true;
  return false;
}

void tally_destroy(Tally *tally) {
  map_free(&tally->by_name);
  arena_destroy(&tally->arena);
}

/* ---- The report ---- */

static void put_settings(Buffer *out, const TallyRow *row, Conclusion conclusion,
                         const char *lead) {
  for (const Finding *each = row->findings.data; each < row->findings.data + row->findings.len;
       each++) {
    if (each->conclusion != conclusion) continue;
    put_message(out, "{}{}{bare}{}", lead, each->setting.is_emulated ? "emulated " : "",
                each->setting.type, each->setting.is_narrowed ? " of 8 bits" : "");
    lead = ", ";
  }
}

static void put_row(Buffer *out, const TallyRow *row) {
  static const char *const words[] = {"proved at ", "not proved at ", "refuted at "};
  put_message(out, "{}: ", row->name);
  size_t start = out->len;
  for (Conclusion conclusion = PROVED; conclusion <= REFUTED; conclusion++) {
    size_t before = out->len;
    if (before > start) put_text(out, "; ");
    size_t lead = out->len;
    put_settings(out, row, conclusion, words[conclusion]);
    if (out->len == lead) out->len = before;
    if (out->len > before && conclusion == UNDECIDED) put_message(out, " ({})", row->reason);
  }
  put_text(out, row->findings.len ? "\n" : "no sample reaches it\n");
}

typedef enum Standing {
  EVERYWHERE,
  AT_32_BITS,
  WHEN_NARROWER,
  NOWHERE,
  WRONG,
  STANDING_COUNT
} Standing;

static Standing standing_of(const TallyRow *row, bool of_floats) {
  Standing best = NOWHERE;
  bool is_complete = true;
  for (const Finding *each = row->findings.data; each < row->findings.data + row->findings.len;
       each++) {
    const Type *type = each->setting.type;
    if (is_float(type) != of_floats) continue;
    if (each->conclusion == REFUTED) return WRONG;
    is_complete &= each->conclusion == PROVED;
    if (each->conclusion == PROVED)
      best =
          MIN(best, type->width >= 32 && !each->setting.is_narrowed ? AT_32_BITS : WHEN_NARROWER);
  }
  return is_complete ? EVERYWHERE : best;
}

void put_tally(Buffer *out, const Tally *tally, bool lists_unreached) {
  uint32_t counts[2][STANDING_COUNT] = {0}, unreached = 0;
  for (const TallyRow *row = tally->rows.data; row < tally->rows.data + tally->rows.len; row++) {
    if (row->findings.len || lists_unreached) put_row(out, row);
    unreached += !row->findings.len;
    if (row->has_integers) counts[0][standing_of(row, false)]++;
    if (row->has_floats) counts[1][standing_of(row, true)]++;
  }
  put_char(out, '\n');
  for (size_t i = 0; i < 2; i++)
    put_message(out,
                "On {}: {} proved at each width, {} at 32 bits, {} only at fewer, {} not proved, "
                "{} refuted.\n",
                i ? "floats" : "integers", counts[i][EVERYWHERE], counts[i][AT_32_BITS],
                counts[i][WHEN_NARROWER], counts[i][NOWHERE], counts[i][WRONG]);
  if (lists_unreached) put_message(out, "No sample reaches {}.\n", unreached);
}
