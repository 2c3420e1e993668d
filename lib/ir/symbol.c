#include "ir/symbol.h"

#include "ir/message.h"

const Attr *symbol_name(const Op *op) {
  int index = op_spec(op)->symbol_prop;
  const Attr *name = index >= 0 ? prop(op, (size_t)index) : dict_get(op_attrs(op), "sym_name");
  return is_string_attr(name) ? name : NULL;
}

static bool has_visibility(const Op *op, const char *wanted) {
  const Attr *visibility = op_attr(op, "sym_visibility");
  return str_is(is_string_attr(visibility) ? visibility->bytes : str("public"), wanted);
}

bool symbol_is_public(const Op *op) { return has_visibility(op, "public"); }
bool symbol_is_private(const Op *op) { return has_visibility(op, "private"); }

Op *nearest_symbol_table(Op *op) {
  for (; op && !has_trait(op, SYMBOL_TABLE); op = parent_op(op))
    if (has_trait(op, UNREGISTERED) && op->nregions == 1) return NULL;
  return op;
}

void symbol_added(Op *op) {
  const Attr *name = symbol_name(op);
  if (name) map_put(linked(&op_block(op)->symbols), name, op);
}

static const Map *index_symbols(Context *ctx, Block *block) {
  Map *symbols = ARENA_NEW(&ctx->ir, Map, 1);
  symbols->arena = &ctx->ir;
  FOR_EACH_OP (op, block) {
    const Attr *name = symbol_name(op);
    Op *earlier = name ? map_get(symbols, name) : NULL;
    if (name && (!earlier || earlier->state & OP_REPLACED)) map_put(symbols, name, op);
  }
  set_shared_link(&block->symbols, symbols);
  return symbols;
}

static Op *lookup_name(Op *table, const Attr *name) {
  Block *block = table->nregions ? op_body(table, 0) : NULL;
  if (!block) return NULL;
  const Map *symbols = linked_shared(&block->symbols);
  Op *found = map_get(symbols ? symbols : index_symbols(name->ctx, block), name);
  if (!found || (op_block(found) == block && symbol_name(found) == name)) return found;
  /* The entry is stale, and may have hidden another op of that name. */
  return map_get(index_symbols(name->ctx, block), name);
}

Op *lookup_symbol_in(Op *table, const Attr *name) {
  if (!table || !name) return NULL;
  if (name->kind != ATTR_SYMBOL_REF) return lookup_name(table, name);
  Op *found = table;
  for (size_t i = 0; i < name->attrs.len; i++) {
    if (!has_trait(found, SYMBOL_TABLE)) return NULL;
    found = lookup_name(found, name->attrs.data[i]);
  }
  return found;
}

Op *lookup_symbol(Op *from, const Attr *name) {
  return lookup_symbol_in(nearest_symbol_table(from), name);
}

const Attr *unique_symbol_name(Op *table, Str base, unsigned *counter) {
  Context *ctx = op_context(table);
  const Attr *name = attr_string(ctx, base);
  while (lookup_name(table, name)) {
    unsigned number = (*counter)++;
    name = attr_string(ctx, format_text(ctx, "{}_{}", base, number));
  }
  return name;
}

static bool holds_symbol_ref(const Attr *attr) { return attr && attr->flags & HOLDS_SYMBOL_REF; }

typedef struct RefVisitor {
  Op *user;
  void (*visit)(Op *user, const Attr *ref, void *data);
  void *data;
  Map seen;
} RefVisitor;

static void visit_refs_in(RefVisitor *visitor, const Attr *attr) {
  if (!holds_symbol_ref(attr)) return;
  if (attr->kind == ATTR_SYMBOL_REF) {
    visitor->visit(visitor->user, attr, visitor->data);
  } else if (!map_get(&visitor->seen, attr)) {
    map_put(&visitor->seen, attr, attr);
    for (size_t i = 0; i < attr->attrs.len; i++) visit_refs_in(visitor, attr->attrs.data[i]);
  }
}

void visit_symbol_refs(Op *op, void (*visit)(Op *user, const Attr *ref, void *data), void *data) {
  RefVisitor visitor = {op, visit, data, {&op_context(op)->scratch}};
  for (size_t i = 0; i < op_spec(op)->prop_count; i++) visit_refs_in(&visitor, prop(op, i));
  visit_refs_in(&visitor, op_attrs(op));
}

static const Attr *rename_root(const Attr *attr, void *new_names) {
  const Attr *name = attr->kind == ATTR_SYMBOL_REF ? map_get(new_names, attr->attrs.data[0]) : NULL;
  if (!name) return attr;
  const Attr **path =
      arena_copy(&attr->ctx->scratch, attr->attrs.data, attr->attrs.len * sizeof(Attr *));
  path[0] = name;
  return attr_symbol_path(attr->ctx, (Attrs){path, attr->attrs.len});
}

void rename_symbol_uses(Op *table, Map *new_names) {
  if (!new_names->len) return;
  Replacer renamer = {.attr = rename_root, .data = new_names, .done = {new_names->arena}};
  for (Op *op = next_in_preorder(table, table); op;) {
    for (size_t i = 0; i < op_spec(op)->prop_count; i++)
      if (holds_symbol_ref(prop(op, i))) op_set_prop(op, i, replace_in_attr(&renamer, prop(op, i)));
    if (holds_symbol_ref(op_attrs(op))) op_set_attrs(op, replace_in_attr(&renamer, op_attrs(op)));
    op = has_trait(op, SYMBOL_TABLE) ? next_skipping_regions(op, table)
                                     : next_in_preorder(op, table);
  }
}

static void note_outermost(Op *user, const Attr *ref, void *names) {
  map_put(names, ref->attrs.data[0], user);
}

void note_symbol_refs(Op *op, Map *names) { visit_symbol_refs(op, note_outermost, names); }
