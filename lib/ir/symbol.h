/* Symbols and their tables. A look-up is a cached hash probe. */
#pragma once

#include "ir/op.h"

/* The op's sym_name, or NULL. */
const Attr *symbol_name(const Op *op);
bool symbol_is_public(const Op *op);
bool symbol_is_private(const Op *op);

/* `op` itself if it is a symbol table, else the nearest around it; NULL if there is none, or if an
 * unregistered op that could be one comes first. */
Op *nearest_symbol_table(Op *op);
/* `name` is a string or a symbol reference. While a conversion holds both an old and a new op of
 * one name, this finds the new one. */
Op *lookup_symbol_in(Op *table, const Attr *name);
Op *lookup_symbol(Op *from, const Attr *name);
/* `base` if it is free in `table`, else `base_N` for the first free N from `*counter` on. */
const Attr *unique_symbol_name(Op *table, Str base, unsigned *counter);

/* Calls `visit` for each symbol reference in the attributes of `op` itself. */
void visit_symbol_refs(Op *op, void (*visit)(Op *user, const Attr *ref, void *data), void *data);
/* Puts the outermost name of each of those references into `names`. */
void note_symbol_refs(Op *op, Map *names);
/* Changes the start of each reference inside `table` by `new_names`, a map from old names. */
void rename_symbol_uses(Op *table, Map *new_names);

/* Keeps the cache of the op's block current. */
void symbol_added(Op *op);
