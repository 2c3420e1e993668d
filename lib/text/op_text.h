/* Ops of one prototype print alike but for the names of their operands and successors, so the text
 * of the second op of a prototype is kept, with holes, and serves all later ones. A syntax hook of
 * an op without regions may therefore look at nothing but that op. */
#pragma once

#include "ir/prototype.h"
#include "text/op_printer.h"

enum { MAX_HOLES = MAX_PROTOTYPE_OPERANDS + MAX_PROTOTYPE_TARGETS };

/* Where names were written, while an op's text is being recorded. */
typedef struct Recording {
  struct WrittenName {
    const void *named; /* a value or a block */
    size_t start, end;
  } names[MAX_HOLES];
  size_t count; /* may exceed the list */
} Recording;

/* For the name that was just written from `start` on. */
static inline void record_name(Printer *pr, const void *named, size_t start) {
  Recording *recording = pr->recording;
  if (UNLIKELY(recording) && recording->count++ < MAX_HOLES)
    recording->names[recording->count - 1] = (struct WrittenName){named, start, pr->out->len};
}

/* Whole lines, for as long as their texts are kept. Returns the first op that is left, or `end`. */
Op *print_kept_lines(Printer *pr, Op *first, const Op *end);

/* Those from `first` up to `end`, which may be NULL, each on a new line. */
void print_ops(Printer *pr, Op *first, const Op *end);
/* False, with nothing printed, where threads would not pay. */
bool print_ops_in_parallel(Printer *pr, Block *block, const Op *end);
