/* Patterns and meanings of ops that users write as IR. docs/patterns.md has the format. */
#pragma once

#include "rewrite/user_patterns.h"

/* One pattern at one choice of types; a pattern with `pattern.types` or `pattern.lanes` gives
 * several of one name. The functions are verified func.func ops with one block and the same
 * arguments. They outlast context_drop_ir, and must not be changed. */
typedef struct LoadedPattern {
  union {
    Pattern row; /* its name, file and line */
    UserPattern base;
  };
  Op *match, *rewrite; /* with the same results, maybe none */
  Op *where;           /* gives one i1, or a vector of them that must all be true; may be NULL */
  Op *source;          /* the module as it was written */

  uint32_t first_id, id_count; /* of the values in `match` */
  const Value *tested; /* the argument of `where`, if it reads only one, and that is a number */
  bool takes_any_memory_space;
} LoadedPattern;

typedef struct LoadedPatterns {
  const LoadedPattern *const *data;
  size_t len;
} LoadedPatterns;

/* In the order of their files. */
LoadedPatterns loaded_patterns(Context *ctx);

typedef struct Sources {
  const Source *const *data;
  size_t len;
} Sources;

/* After an error, the context holds some of the patterns. All IR that exists now is kept for good.
 */
bool load_patterns(Context *ctx, Sources files);
Sources loaded_pattern_files(Context *ctx);
/* One file for those from `first_file` on, with all their meanings, and the patterns whose names,
 * as string attributes, are keys of `names`; all, if that is NULL. */
void put_loaded_patterns(Buffer *out, Context *ctx, size_t first_file, const Map *names);

/* Made of letters, digits, '-', '_' and '.', so that a glob can name it. */
bool is_pattern_name(Str name);
