#include "text/value_names.h"

typedef struct Counters {
  uint32_t value, argument, clash;
} Counters;

typedef struct TakenName {
  uint64_t hash;
  const NameRef *name;
} TakenName;

typedef struct Namer {
  ValueNames *names;
  bool generic;
  Counters next;
  Table taken;
  VEC(TakenName) taken_order;
  VEC(Region *) waiting;
  Buffer hint;
  Arena arena;
  /* A name with a clash suffix can meet only a hint that ends like one. Until such a hint shows
   * up, those names need not be recorded. */
  bool records_suffixed, met_suffix_like_hint;
} Namer;

static Str text_of(const Namer *namer, NameRef name) {
  return (Str){namer->names->text.data + name.start, name.len};
}

static NameRef written_since(const Namer *namer, size_t start) {
  if (namer->names->text.len > UINT32_MAX) out_of_memory();
  return (NameRef){(uint32_t)start, (uint32_t)(namer->names->text.len - start)};
}

static NameRef numbered(Namer *namer, bool is_entry_argument) {
  Buffer *text = &namer->names->text;
  size_t start = text->len;
  put_char(text, '%');
  if (is_entry_argument) put_text(text, "arg");
  put_unsigned(text, is_entry_argument ? namer->next.argument++ : namer->next.value++);
  return written_since(namer, start);
}

typedef struct Probe {
  const Namer *namer;
  Str text;
} Probe;

static bool spells(const void *name, const void *key) {
  const Probe *probe = key;
  return str_equal(text_of(probe->namer, *(const NameRef *)name), probe->text);
}

static bool try_taking(Namer *namer, NameRef name) {
  Probe probe = {namer, text_of(namer, name)};
  uint64_t hash = hash_str(probe.text);
  if (table_find(&namer->taken, hash, spells, &probe)) return false;
  const NameRef *kept = arena_copy(&namer->arena, &name, sizeof name);
  table_add(&namer->taken, hash, kept);
  vec_push(NULL, &namer->taken_order, (TakenName){hash, kept});
  return true;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool ends_like_suffix(Str hint) {
  size_t at = hint.len;
  while (at && is_digit(hint.data[at - 1])) at--;
  return at && at < hint.len && hint.data[at - 1] == '_';
}

static void put_sanitized(Buffer *text, Str hint) {
  for (size_t i = 0; i < hint.len; i++) {
    char c = hint.data[i];
    bool is_letter = (unsigned)((c | 0x20) - 'a') < 26;
    bool is_plain = is_letter || is_digit(c) || c == '_' || c == '$' || c == '.' || c == '-';
    /* No name may start with a digit, as the code of a character can. */
    if (!i && (is_digit(c) || (!is_plain && c != ' '))) put_char(text, '_');
    if (is_plain)
      put_char(text, c);
    else if (c == ' ')
      put_char(text, '_');
    else
      put_printf(text, "%X", (unsigned char)c);
  }
}

static NameRef hinted(Namer *namer) {
  Buffer *text = &namer->names->text;
  size_t start = text->len;
  put_char(text, '%');
  put_sanitized(text, buffer_str(&namer->hint));
  size_t end = text->len;
  namer->met_suffix_like_hint |= ends_like_suffix(text_of(namer, written_since(namer, start)));
  for (bool is_free = try_taking(namer, written_since(namer, start)); !is_free;) {
    text->len = end;
    put_char(text, '_');
    put_unsigned(text, namer->next.clash++);
    is_free = !namer->records_suffixed || try_taking(namer, written_since(namer, start));
  }
  return written_since(namer, start);
}

static void name_group(Namer *namer, Op *op, uint32_t first, uint32_t end) {
  NameRef *values = namer->names->values;
  NameRef base = values[result(op, first)->id];
  Buffer *text = &namer->names->text;
  for (uint32_t i = first; end - first > 1 && i < end; i++) {
    size_t start = text->len;
    buffer_reserve(text, base.len);
    put_str(text, text_of(namer, base));
    put_char(text, '#');
    put_unsigned(text, i - first);
    values[result(op, i)->id] = written_since(namer, start);
  }
}

static void name_results(Namer *namer, Op *op) {
  NameRef *values = namer->names->values;
  bool has_hints = op->spec->info->name_hint && !namer->generic;
  uint32_t group = 0;
  for (uint32_t i = 0; i < (has_hints ? op->nresults : 1); i++) {
    namer->hint.len = 0;
    if (has_hints) op->spec->info->name_hint(op, i, &namer->hint);
    if (i && !namer->hint.len) continue;
    name_group(namer, op, group, i);
    values[result(op, i)->id] = namer->hint.len ? hinted(namer) : numbered(namer, false);
    group = i;
  }
  name_group(namer, op, group, op->nresults);
}

static void name_op(Namer *namer, Op *op) {
  if (op->nresults) name_results(namer, op);
  for (uint32_t i = 0; i < op->nregions; i++) vec_push(NULL, &namer->waiting, op_region(op, i));
}

static void name_region(Namer *namer, Region *region);

/* Last to first, which the generic form's numbers show. */
static void name_waiting_regions(Namer *namer, uint32_t first) {
  Counters outer = namer->next;
  while (namer->waiting.len > first) {
    if (!namer->generic) namer->next = outer;
    name_region(namer, vec_pop(&namer->waiting));
  }
}

static void name_region(Namer *namer, Region *region) {
  uint32_t first_waiting = namer->waiting.len, first_taken = namer->taken_order.len, blocks = 0;
  ArenaMark mark = arena_mark(&namer->arena);
  FOR_EACH_BLOCK (block, region) {
    namer->names->blocks[block->id] = ++blocks;
    for (uint32_t i = 0; i < block->arguments.len; i++)
      namer->names->values[argument(block, i)->id] = numbered(namer, !block->prev);
    FOR_EACH_OP (op, block) name_op(namer, op);
  }
  name_waiting_regions(namer, first_waiting);
  while (namer->taken_order.len > first_taken) {
    TakenName taken = vec_pop(&namer->taken_order);
    table_remove(&namer->taken, taken.hash, taken.name);
  }
  arena_release(&namer->arena, mark);
}

static bool try_naming(ValueNames *names, Op *root, bool generic, bool records_suffixed) {
  Namer namer = {names, generic, .records_suffixed = records_suffixed};
  names->text.len = 0;
  name_op(&namer, root);
  name_waiting_regions(&namer, 0);
  table_free(&namer.taken);
  vec_free(&namer.taken_order);
  vec_free(&namer.waiting);
  buffer_free(&namer.hint);
  arena_destroy(&namer.arena);
  return !namer.met_suffix_like_hint;
}

void name_values(ValueNames *names, Op *root, bool generic) {
  Context *ctx = op_context(root);
  *names = (ValueNames){.values = heap_zeroed(ctx->value_count, sizeof(NameRef)),
                        .blocks = heap_zeroed(ctx->block_count, sizeof(uint32_t))};
  if (!try_naming(names, root, generic, false)) try_naming(names, root, generic, true);
  put_repeated(&names->text, '\0', NAME_PADDING);
}

void value_names_free(ValueNames *names) {
  buffer_free(&names->text);
  free(names->values);
  free(names->blocks);
}
