/* What the readers of the input formats share. A function that fails sets `problem`. */
#pragma once

#include "run/data/data.h"

enum { MAX_INPUT_RANK = 64 }; /* NumPy's own */

typedef struct InputReader {
  Context *ctx;
  Arena *arena;
  const Entry *entry;
  const Parameter *parameter;
  Ints stated_shape; /* from SHAPE=DATA; may be empty */
  Datum datum;
  Str problem;
} InputReader;

#define refuse(reader, ...) ((reader)->problem = format_text((reader)->ctx, __VA_ARGS__), false)

/* The formats. Each sets `datum`. */
bool read_zeros(InputReader *reader);
bool read_list(InputReader *reader, Str text);
bool read_table(InputReader *reader, Str text);
bool read_raw(InputReader *reader, Str bytes);
bool read_npy(InputReader *reader, Str bytes);
void put_npy(Buffer *out, const Datum *datum);

/* ---- Shapes ---- */

/* Of an array in an input. Each of its items is so many scalars. */
typedef struct ArrayShape {
  Ints sizes;
  uint64_t item_scalars;
  bool may_flatten; /* it may stand for a buffer of one dimension */
} ArrayShape;

/* With `open_length` elements in an array that has no fixed length. */
uint64_t scalar_count(const ValueLayout *layout, uint64_t open_length);
/* Whether the array has the memref's dimensions, followed by those of its elements. */
bool has_shape_of(const Parameter *parameter, ArrayShape shape);
/* These set `datum` to zeros. */
bool allocate_for_array(InputReader *reader, ArrayShape shape);
bool allocate_bytes(InputReader *reader, uint64_t size);
bool allocate_memref(InputReader *reader, const View *view, uint64_t size);
/* The memref at `stated_shape`, which must be set unless the memref's shape is static. */
bool view_of_stated_shape(InputReader *reader, View *view);
bool refuse_for_lack_of_shape(InputReader *reader);
/* Whether that many bytes can be an argument that is not a memref. */
bool check_byte_count(InputReader *reader, uint64_t size);

/* ---- Numbers ---- */

/* Gives the scalar with this index its value. */
typedef bool ReadScalar(InputReader *reader, const ValueLayout *layout, uint64_t index, Slot *slots,
                        const void *data);
bool fill_scalars(InputReader *reader, ReadScalar *read, const void *data);
bool looks_like_number(Str text);
bool parse_scalar(InputReader *reader, const ValueLayout *layout, Str text, Slot *slots);
/* The start of `text`, made fit to show in a message. */
Str excerpt_of(Context *ctx, Str text);
