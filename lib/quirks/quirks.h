/* The faults of MLIR 22 that --bug-compatible gives back. table.def has a row for each. */
#pragma once

#include "quirks/set.h"
#include "support/buffer.h"

typedef enum Quirk {
  NO_QUIRK, /* in no set */
#define SECTION(title)
#define QUIRK(enumerator, ...) enumerator,
#define ALWAYS_FIXED(...)
#include "quirks/table.def"
#undef SECTION
#undef QUIRK
#undef ALWAYS_FIXED
  QUIRK_END
} Quirk;

/* Where a whole pattern differs, a QuirkPattern or `.unless` (rewrite/pattern.h) reads better. */
#define has_quirk(context, quirk) UNLIKELY(quirk_set_has(&(context)->quirks, quirk))

QuirkSet all_quirks(void);
bool has_any_quirk(const QuirkSet *set);

/* The value of --bug-compatible: true or false as for any flag, or globs between commas. A glob
 * after `-` turns quirks off; if the list starts with one, all were on. If this fails, `*unknown`
 * is the glob that matches no name. */
bool parse_quirks(Str text, QuirkSet *set, Str *unknown);
/* The shortest value that parse_quirks reads as `set`; nothing for all of them. */
void put_quirks(Buffer *out, const QuirkSet *set);
/* An error message, without its prefix. */
void put_unknown_quirk(Buffer *out, Str glob);

/* For --list-quirks, and docs/differences.md. */
void put_quirk_list(Buffer *out);
void put_quirk_reference(Buffer *out);
