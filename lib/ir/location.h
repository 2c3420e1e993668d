/* A Loc is an offset into the context's sources, or the tagged index of a location attribute.
 * Lines and columns are computed only when someone asks. */
#pragma once

#include "ir/attr.h"

struct Source {
  const Attr *name;
  Str text; /* followed by a NUL */
  Loc first;
  VEC(uint32_t) line_starts;
};

/* `text` must be followed by a NUL and outlive the context. NULL if it is too large. */
Source *source_add(Context *ctx, Str name, Str text);
static inline Loc source_loc(const Source *source, const char *at) {
  return source->first + (Loc)(at - source->text.data);
}
/* Line 0, column 0. */
static inline Loc whole_source_loc(const Source *source) { return source->first - 1; }
/* A line's text without its end; empty past the last line. */
Str source_line(Source *source, uint32_t line);

typedef struct Position {
  const Attr *file; /* NULL if the location names none */
  uint32_t line, column;
  Source *source; /* the file's text, if the context has it */
} Position;

/* The first position in a file that `loc` holds. */
Position loc_position(Context *ctx, Loc loc);

const Attr *loc_to_attr(Context *ctx, Loc loc);
Loc loc_from_attr(const Attr *location);

const Attr *location_unknown(Context *ctx);
const Attr *location_file(const Attr *file, uint32_t line, uint32_t column);
const Attr *location_name(const Attr *name, const Attr *child);
const Attr *location_callsite(const Attr *callee, const Attr *caller);
const Attr *location_fused(Context *ctx, Attrs locations, const Attr *metadata);
