#include "text/value_names.h"

#include "ir/shape.h"

typedef struct Counters {
  uint32_t value, argument, clash;
} Counters;

/* A name that a hint gives, and whether a value in scope has it. */
typedef struct HintedName {
  Str text;
  bool is_taken, ends_like_suffix;
} HintedName;

typedef struct Namer {
  ValueNames *names;
  bool generic, lazily;
  Counters next;
  Table hinted;
  Map constants; /* the hinted names of constants, by shape */
  VEC(HintedName *) taken;
  VEC(Region *) waiting;
  Buffer hint, spelled;
  Arena arena;
  /* A name with a clash suffix can meet only a hint that ends like one. Until such a hint shows
   * up, those names need not be recorded. */
  bool records_suffixed, met_suffix_like_hint;
} Namer;

static NameRef keep_name(Namer *namer, Str text) {
  NameRef name = {.len = 0};
  if (text.len <= sizeof name.text) {
    for (size_t i = 0; i < text.len; i++) name.text[i] = text.data[i];
    name.len = (uint8_t)text.len;
    return name;
  }
  Buffer *kept = &namer->names->text;
  if (kept->len >= UINT32_MAX) out_of_memory();
  name.start = (uint32_t)kept->len + 1;
  put_str(kept, text);
  put_char(kept, '\0');
  return name;
}

static NameRef with_number(Namer *namer, Str prefix, uint32_t number) {
  namer->spelled.len = 0;
  put_str(&namer->spelled, prefix);
  put_unsigned(&namer->spelled, number);
  return keep_name(namer, buffer_str(&namer->spelled));
}

static NameRef numbered(Namer *namer) {
  uint32_t number = namer->next.value++;
  if (UNLIKELY(number >= 1000000)) return with_number(namer, str("%"), number);
  /* The digits are shifted in from the last, and stored in one go. */
  uint64_t word = 0, len = 1;
  do word = word << 8 | ('0' + number % 10), len++;
  while (number /= 10);
  NameRef name;
  store_little_endian(&name, word << 8 | '%' | len << 56);
  return name;
}

static bool has_text(const void *name, const void *text) {
  return str_equal(((const HintedName *)name)->text, *(const Str *)text);
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static HintedName *hinted_name(Namer *namer, Str text) {
  uint64_t hash = hash_str(text);
  HintedName *name = table_find(&namer->hinted, hash, has_text, &text);
  if (name) return name;
  size_t at = text.len;
  while (is_digit(text.data[at - 1])) at--;
  name = ARENA_NEW(&namer->arena, HintedName, 1);
  *name = (HintedName){str_copy(&namer->arena, text),
                       .ends_like_suffix = at < text.len && text.data[at - 1] == '_'};
  table_add(&namer->hinted, hash, name);
  return name;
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

/* NULL if the op suggests no name for this result. */
static HintedName *hint_for(Namer *namer, Op *op, uint32_t index) {
  const Shape *shape = has_trait(op, CONSTANT) ? shape_of(op) : NULL;
  HintedName *name = shape ? map_get(&namer->constants, shape) : NULL;
  if (name) return name;
  namer->hint.len = namer->spelled.len = 0;
  op->spec->info->name_hint(op, index, &namer->hint);
  if (!namer->hint.len) return NULL;
  put_char(&namer->spelled, '%');
  put_sanitized(&namer->spelled, buffer_str(&namer->hint));
  name = hinted_name(namer, buffer_str(&namer->spelled));
  if (shape) map_put(&namer->constants, shape, name);
  return name;
}

static bool try_taking(Namer *namer, HintedName *name) {
  if (name->is_taken) return false;
  name->is_taken = true;
  vec_push(NULL, &namer->taken, name);
  return true;
}

static NameRef made_unique(Namer *namer, HintedName *name) {
  namer->met_suffix_like_hint |= name->ends_like_suffix;
  if (try_taking(namer, name)) return keep_name(namer, name->text);
  Buffer *spelled = &namer->spelled;
  do {
    spelled->len = 0;
    put_str(spelled, name->text);
    put_char(spelled, '_');
    put_unsigned(spelled, namer->next.clash++);
  } while (namer->records_suffixed && !try_taking(namer, hinted_name(namer, buffer_str(spelled))));
  return keep_name(namer, buffer_str(spelled));
}

static void name_group(Namer *namer, Op *op, uint32_t first, uint32_t end) {
  if (end - first < 2) return;
  namer->hint.len = 0;
  put_str(&namer->hint, value_name(namer->names, result(op, first)));
  put_char(&namer->hint, '#');
  for (uint32_t i = first; i < end; i++)
    namer->names->values[result(op, i)->id] =
        with_number(namer, buffer_str(&namer->hint), i - first);
}

static void name_results(Namer *namer, Op *op) {
  bool has_hints = op->spec->info->name_hint && !namer->generic;
  uint32_t group = 0;
  for (uint32_t i = 0; i < (has_hints ? op->nresults : 1); i++) {
    HintedName *hint = has_hints ? hint_for(namer, op, i) : NULL;
    if (i && !hint) continue;
    name_group(namer, op, group, i);
    namer->names->values[result(op, i)->id] = hint ? made_unique(namer, hint) : numbered(namer);
    group = i;
  }
  name_group(namer, op, group, op->nresults);
}

static inline void name_op(Namer *namer, Op *op) {
  if (op->nresults == 1 && !op->spec->info->name_hint)
    namer->names->values[result(op, 0)->id] = numbered(namer);
  else if (op->nresults)
    name_results(namer, op);
  for (uint32_t i = 0; i < op->nregions; i++) vec_push(NULL, &namer->waiting, op_region(op, i));
}

static void name_region(Namer *namer, Region *region);

/* Last to first, which the generic form's numbers show. */
static void name_waiting_regions(Namer *namer, uint32_t first, bool may_defer) {
  Counters outer = namer->next;
  may_defer &= !outer.value && !outer.argument && !namer->taken.len;
  while (namer->waiting.len > first) {
    Region *region = vec_pop(&namer->waiting);
    if (!namer->generic) namer->next = outer;
    if (!may_defer || !has_trait(region->owner, ISOLATED)) name_region(namer, region);
  }
}

static void name_region(Namer *namer, Region *region) {
  uint32_t first_waiting = namer->waiting.len, first_taken = namer->taken.len, blocks = 0;
  FOR_EACH_BLOCK (block, region) {
    namer->names->blocks[block->id] = ++blocks;
    for (uint32_t i = 0; i < block->arguments.len; i++)
      namer->names->values[argument(block, i)->id] =
          block->prev ? numbered(namer) : with_number(namer, str("%arg"), namer->next.argument++);
    FOR_EACH_OP (op, block) name_op(namer, op);
  }
  name_waiting_regions(namer, first_waiting, namer->lazily);
  while (namer->taken.len > first_taken) vec_pop(&namer->taken)->is_taken = false;
}

static void name_from(Namer *namer, Op *root, bool with_results) {
  for (bool again = true; again;) {
    namer->next = (Counters){0};
    if (with_results && root->nresults) name_results(namer, root);
    for (uint32_t i = 0; i < root->nregions; i++)
      vec_push(NULL, &namer->waiting, op_region(root, i));
    name_waiting_regions(namer, 0, false);
    while (namer->taken.len) vec_pop(&namer->taken)->is_taken = false;
    again = namer->met_suffix_like_hint && !namer->records_suffixed;
    namer->records_suffixed |= again;
  }
}

void name_values(ValueNames *names, Op *root, bool generic, bool lazily) {
  Context *ctx = op_context(root);
  *names = (ValueNames){heap_zeroed(ctx->value_count, sizeof(NameRef)),
                        heap_zeroed(ctx->block_count, sizeof(uint32_t))};
  names->namer = heap_alloc(sizeof(Namer));
  *names->namer = (Namer){names, generic, lazily && !generic};
  name_from(names->namer, root, true);
}

void share_value_names(ValueNames *names, const ValueNames *owner) {
  *names = (ValueNames){owner->values, owner->blocks, .namer = heap_alloc(sizeof(Namer)),
                        .is_shared = true};
  *names->namer = (Namer){names, .lazily = true};
}

void name_inside(ValueNames *names, Op *isolated) {
  for (uint32_t i = 0; i < isolated->nregions; i++) {
    Block *entry = op_body(isolated, i);
    if (entry && !names->blocks[entry->id]) name_from(names->namer, isolated, false);
  }
}

void give_name(ValueNames *names, const Value *value, Str prefix, uint32_t number) {
  names->values[value->id] = with_number(names->namer, prefix, number);
}

void value_names_free(ValueNames *names) {
  Namer *namer = names->namer;
  table_free(&namer->hinted);
  map_free(&namer->constants);
  vec_free(&namer->taken);
  vec_free(&namer->waiting);
  buffer_free(&namer->hint);
  buffer_free(&namer->spelled);
  arena_destroy(&namer->arena);
  free(namer);
  buffer_free(&names->text);
  if (names->is_shared) return;
  free(names->values);
  free(names->blocks);
}
