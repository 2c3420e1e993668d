/* Finds what to run. A function is known by its path, such as `module::kernel`, which a conversion
 * does not change. The lists are in scratch memory. */
#pragma once

#include "ir/op.h"

bool is_kernel(Op *function);
bool is_converted(const Op *function);
/* The first op of this kind from `from` on that refers to the function; `from` may be NULL. */
Op *next_naming(Op *from, OpKind kind, Op *function);

/* It holds no IR, so it finds the function again in another stage of the program. */
typedef struct EntryName {
  const Attr *path;
  const Attr *shown; /* the function's own name, unless another has that too; else the path */
  bool is_chosen;    /* by the user, who thus vouches for a match with part of the path */
} EntryName;

typedef struct NamedFunction {
  Op *function;
  EntryName name;
  bool is_entry; /* a kernel, or a public function that is not a kernel's helper */
} NamedFunction;
typedef VEC(NamedFunction) NamedFunctions;

/* `name` is a path or the end of one. If it is empty: @main, or else the only kernel, or else the
 * only entry. Where a kernel is there twice, this is the converted one. After an error, `function`
 * is NULL. */
NamedFunction find_entry(Op *top, Str name);
/* All entries; but with a name or given inputs, the one of find_entry. Empty after an error. */
NamedFunctions entries_to_compare(Op *top, Str name, bool has_inputs);
/* What an entry of another stage of the program is in `top`. NULL after an error. */
Op *find_counterpart(Op *top, EntryName name);

/* The same for many entries. */
typedef struct Counterparts {
  Op *top;
  NamedFunctions all;
  Map by_path;
} Counterparts;
Counterparts counterparts_in(Op *top);
Op *counterpart_among(const Counterparts *counterparts, EntryName name);

/* The width that a conversion gave `index`, if that shows; else 32 where the IR is meant for a
 * device, and 64. `later` may be NULL. */
uint32_t index_width_for(Op *top, Op *later);
