/* Data as users give and get it: literals, tables of text, raw bytes and NumPy's .npy files. */
#pragma once

#include "run/run.h"
#include "support/str_vec.h"

/* A file may have the header of a .npy file too. */
enum { MAX_DATUM_BYTES = 1 << 30, MAX_DATA_FILE_BYTES = MAX_DATUM_BYTES + 4096 };

/* The path in a value of --input; NULL if that is a literal. */
const char *input_file_of(Str given);
/* The values of --input, and for each that names a file, the file's contents. */
typedef struct GivenInputs {
  StrVec values;
  const Str *files;
} GivenInputs;

/* These read into `arena`. When they are false, `problem` is set, in scratch memory. */
bool read_input(Arena *arena, const Entry *entry, uint32_t index, Str given, Str file, Datum *datum,
                Str *problem);
bool read_inputs(Arena *arena, const Entry *entry, GivenInputs given, Data *inputs, Str *problem);
/* One number, as a constant of this scalar type; NULL with a `problem`. */
const Attr *read_constant(ValueLayouts *layouts, const Type *type, Str text, Str *problem);

/* The values of other flags. Text without `data` gives the default. */
bool parse_grid_sizes(Str text, uint32_t sizes[3]);
bool parse_tolerance(Str text, double *tolerance);

/* As a literal. */
void put_datum(Buffer *out, const Datum *datum);
/* Gives undefined bits a pattern that stands out, and counts the bytes that had any. */
uint64_t mark_undefined(Datum *datum);
/* As a .npy file if it came from one, else as raw bytes. Answers the file's suffix. */
const char *put_data_file(Buffer *out, const Datum *datum);
