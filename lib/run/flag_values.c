/* The values of the flags that all tools take which run IR. */
#include "run/files.h"

/* Such a file would be misread as raw bytes whenever its size happens to fit. */
static const char *misnamed_raw_file(Str name) {
  const char *dot = memrchr(name.data, '.', name.len);
  Str suffix = dot ? str_between(dot + 1, name.data + name.len) : str("");
  if (str_in_list(suffix, "npy NPY")) return "this is no .npy file: it does not start like one";
  if (str_in_list(suffix, "txt csv tsv json TXT CSV TSV JSON"))
    return "numbers in a text file are not read; give a .npy file, raw bytes under another name, "
           "or \"[$(cat FILE)]\"";
  return NULL;
}

bool datum_from_input(Arena *arena, const Entry *entry, const Parameter *parameter, Str given,
                      Str file, Datum *datum, NpyType *type, Str *problem) {
  Context *ctx = entry->layouts->ctx;
  if (is_literal(given)) return datum_from_literal(arena, ctx, parameter, given, datum, problem);
  *problem = str("this is a .npz archive; unzip it and give one of its .npy files");
  if (str_starts_with(file, "PK\3\4") && memmem(file.data, file.len, ".npy", 4)) return false;
  if (is_npy(file)) return datum_from_npy(arena, entry, parameter, file, datum, type, problem);
  const char *mistake = misnamed_raw_file(given);
  if (mistake) *problem = str(mistake);
  return !mistake && datum_from_raw(arena, ctx, parameter, file, datum, problem);
}

bool parse_grid_sizes(Str text, uint32_t sizes[3]) {
  Str rest = text;
  for (size_t i = 0; text.data && i < 3; i++) {
    int64_t size = 1;
    if ((rest.len || !i) && !str_to_int(str_trim(str_split(&rest, ',')), &size)) return false;
    if (size < 1 || size > INT32_MAX) return false;
    sizes[i] = (uint32_t)size;
  }
  return !rest.len;
}

bool parse_tolerance(Str text, double *tolerance) {
  char *end = "";
  *tolerance = text.data ? strtod(text.data, &end) : DEFAULT_TOLERANCE;
  return !*end && *tolerance >= 0;
}
