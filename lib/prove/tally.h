/* What has been proved of each of our scalar patterns and folders. */
#pragma once

#include "prove/prove.h"

/* Where a proof holds: at the widest type of its ops, on the target or held in a wider one. */
typedef struct Setting {
  const Type *type;
  bool is_emulated;
  bool is_narrowed; /* an index of 32 bits stood in with 8 */
} Setting;

typedef struct Finding {
  Setting setting;
  Conclusion conclusion; /* the worst of its samples */
} Finding;

typedef struct TallyRow {
  Str name, root;
  bool has_integers, has_floats; /* it fired on such samples */
  bool is_shown;                 /* with a sample that is not proved */
  VEC(Finding) findings;
  Str reason; /* for the first sample that was left undecided */
} TallyRow;

typedef struct Tally {
  VEC(TallyRow) rows;
  Map by_name; /* of string attributes */
  Arena arena;
} Tally;

/* With a row for each pattern and folder of the scalar ops that `globs` names, or of all. */
void start_tally(Tally *tally, Context *ctx, Str globs);
/* NULL for other steps. */
TallyRow *tally_row(const Tally *tally, Context *ctx, Str name);
void add_finding(Tally *tally, TallyRow *row, Finding finding);
/* PROVED if there is no finding yet. */
Conclusion conclusion_at(const TallyRow *row, Setting setting);
bool has_rows_for(const Tally *tally, Str op);
void put_tally(Buffer *out, const Tally *tally, bool lists_unreached);
void tally_destroy(Tally *tally);
