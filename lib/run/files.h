/* Data as users give and get it: literals, raw bytes and NumPy's .npy files. */
#pragma once

#include "run/run.h"

/* These read into `arena`. When they are false, `problem` is set, in scratch memory. */

/* 42, -1.5, true, [1, 2, 3], or `zeros`. */
bool is_literal(Str text);
bool datum_from_literal(Arena *arena, Context *ctx, const Parameter *parameter, Str text,
                        Datum *datum, Str *problem);
bool datum_from_raw(Arena *arena, Context *ctx, const Parameter *parameter, Str bytes, Datum *datum,
                    Str *problem);
/* Whether that many bytes can be the argument. */
bool check_byte_count(Context *ctx, const Parameter *parameter, uint64_t size, Str *problem);
/* A zeroed datum with room for exactly `count` scalars. */
bool datum_for_scalars(Arena *arena, Context *ctx, const Parameter *parameter, uint64_t count,
                       Datum *datum, Str *problem);

/* What a .npy file says of its elements. The shape is the datum's. */
typedef struct NpyType {
  char kind; /* as NumPy spells it: b, i, u, f or c; 0 for data that came otherwise */
  uint32_t size;
} NpyType;

static inline bool is_npy(Str bytes) { return str_starts_with(bytes, "\x93NUMPY"); }
bool datum_from_npy(Arena *arena, const Entry *entry, const Parameter *parameter, Str bytes,
                    Datum *datum, NpyType *type, Str *problem);
/* Little-endian and in C order. */
void put_npy(Buffer *out, const Datum *datum, NpyType type);

/* The value of --input. `file` has the contents of the file that it names, unless it is a literal.
 */
bool datum_from_input(Arena *arena, const Entry *entry, const Parameter *parameter, Str given,
                      Str file, Datum *datum, NpyType *type, Str *problem);
/* The values of other flags. Text without `data` gives the default. */
bool parse_grid_sizes(Str text, uint32_t sizes[3]);
bool parse_tolerance(Str text, double *tolerance);

/* As a literal. */
void put_datum(Buffer *out, const Datum *datum);
/* Gives undefined bits a pattern that stands out, and counts the bytes that have any. */
uint64_t mark_undefined(Datum *datum);
