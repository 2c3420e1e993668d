/* Aliases such as #map1. They are ordered by how deeply they nest other aliases, so that each is
 * defined before its use; then by name, and then by first appearance. */
#include "text/attr_printer.h"

/* In the order of their definitions. */
typedef enum AliasName {
  ALIAS_TUPLE,
  ALIAS_DISTINCT,
  ALIAS_LOC,
  ALIAS_MAP,
  ALIAS_SET,
  NO_ALIAS
} AliasName;
static const char *const alias_names[] = {"!tuple", "#distinct", "#loc", "#map", "#set"};

/* A type or attribute that has an alias or holds one. */
typedef struct Entry {
  const Type *type;
  const Attr *attr;
  AliasName name;
  uint32_t depth;
  uint32_t number; /* first its place among all entries, finally its name's suffix */
  bool deferred;   /* only locations of ops use it, so it is defined after the IR */
} Entry;

struct Aliases {
  Arena arena;
  Map entries;
  VEC(Entry *) named;
  /* While collecting: */
  bool deferring;
  uint32_t deepest_part;
};

static AliasName name_of_attr(const Attr *attr) {
  if (attr->kind == ATTR_DISTINCT)
    return attr->attrs.data[0]->kind == ATTR_UNIT ? NO_ALIAS : ALIAS_DISTINCT;
  if (is_location(attr)) return ALIAS_LOC;
  return attr->kind == ATTR_AFFINE_MAP    ? ALIAS_MAP
         : attr->kind == ATTR_INTEGER_SET ? ALIAS_SET
                                          : NO_ALIAS;
}

static AliasName name_of_type(const Type *type) {
  return type->kind == TYPE_TUPLE && type->types.len > LONGEST_TUPLE_WITHOUT_ALIAS ? ALIAS_TUPLE
                                                                                   : NO_ALIAS;
}

static void spell_entry(Printer *pr, const Entry *entry, TypeSuffix suffix) {
  if (entry->type)
    spell_type(pr, entry->type);
  else
    spell_attr(pr, entry->attr, suffix);
}

/* Printing an entry visits its parts. */
static void collect(Printer *pr, const void *key, Entry wanted, TypeSuffix suffix) {
  struct Aliases *aliases = pr->aliases;
  Entry *entry = map_get(&aliases->entries, key);
  bool needs_visit = !entry || (entry->deferred && !aliases->deferring);
  if (!entry) {
    entry = arena_copy(&aliases->arena, &wanted, sizeof wanted);
    entry->number = aliases->named.len;
    map_put(&aliases->entries, key, entry);
    if (entry->name != NO_ALIAS) vec_push(&aliases->arena, &aliases->named, entry);
  }
  if (needs_visit) {
    uint32_t deepest_sibling = aliases->deepest_part;
    size_t start = pr->out->len;
    entry->deferred = aliases->deferring;
    aliases->deepest_part = 0;
    spell_entry(pr, entry, suffix);
    entry->depth = aliases->deepest_part + (aliases->deepest_part || entry->name != NO_ALIAS);
    aliases->deepest_part = deepest_sibling;
    pr->out->len = start;
  }
  aliases->deepest_part = MAX(aliases->deepest_part, entry->depth);
}

static bool print_alias_of(Printer *pr, const void *key) {
  const Entry *entry = map_get(&pr->aliases->entries, key);
  if (!entry || entry->name == NO_ALIAS) return false;
  print_text(pr, alias_names[entry->name]);
  if (entry->number) print_int(pr, entry->number);
  return true;
}

bool print_type_alias(Printer *pr, const Type *type) {
  if (!(type->flags & HOLDS_ALIAS)) return pr->collecting;
  if (!pr->collecting) return print_alias_of(pr, type);
  collect(pr, type, (Entry){.type = type, .name = name_of_type(type)}, SUFFIX_ALWAYS);
  return true;
}

bool print_attr_alias(Printer *pr, const Attr *attr, TypeSuffix suffix) {
  if (!(attr->flags & HOLDS_ALIAS)) return pr->collecting;
  if (!pr->collecting) return print_alias_of(pr, attr);
  collect(pr, attr, (Entry){.attr = attr, .name = name_of_attr(attr)}, suffix);
  return true;
}

void collect_location(Printer *pr, const Attr *location, bool deferred) {
  pr->aliases->deferring = deferred;
  print_attr_alias(pr, location, SUFFIX_ALWAYS);
  pr->aliases->deferring = false;
}

void begin_collecting_aliases(Printer *pr) {
  pr->aliases = heap_zeroed(1, sizeof *pr->aliases);
  pr->collecting = true;
}

static int compare_entries(const void *left, const void *right) {
  const Entry *a = *(Entry *const *)left, *b = *(Entry *const *)right;
  if (a->depth != b->depth) return a->depth < b->depth ? -1 : 1;
  if (a->name != b->name) return a->name < b->name ? -1 : 1;
  return (a->number > b->number) - (a->number < b->number);
}

void finish_collecting_aliases(Printer *pr) {
  struct Aliases *aliases = pr->aliases;
  uint32_t counts[NO_ALIAS] = {0};
  if (aliases->named.len)
    qsort((void *)aliases->named.data, aliases->named.len, sizeof(Entry *), compare_entries);
  for (uint32_t i = 0; i < aliases->named.len; i++)
    aliases->named.data[i]->number = counts[aliases->named.data[i]->name]++;
  pr->collecting = false;
}

static void print_definitions(Printer *pr, bool deferred) {
  for (uint32_t i = 0; pr->aliases && i < pr->aliases->named.len; i++) {
    const Entry *entry = pr->aliases->named.data[i];
    if (entry->deferred != deferred) continue;
    print_alias_of(pr, entry->type ? (const void *)entry->type : entry->attr);
    print_text(pr, " = ");
    spell_entry(pr, entry, SUFFIX_ALWAYS);
    print_char(pr, '\n');
  }
}

void print_file_start(Printer *pr) { print_definitions(pr, false); }

void print_file_end(Printer *pr) {
  print_definitions(pr, true);
  print_metadata(pr);
}

void aliases_destroy(struct Aliases *aliases) {
  map_free(&aliases->entries);
  arena_destroy(&aliases->arena);
  heap_free(aliases);
}
