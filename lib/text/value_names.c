#include "text/value_names.h"

#include "ir/prototype.h"

typedef struct Counters {
  uint32_t value, argument, clash;
} Counters;

/* A name that a hint gives, and whether a value in scope has it. */
typedef struct HintedName {
  Str text; /* followed by _ */
  bool is_taken;
} HintedName;

typedef struct Namer {
  ValueNames *names;
  bool generic, lazily;
  Counters next;
  Table hinted;
  Map constants; /* the hinted names of constants, by prototype */
  VEC(HintedName *) taken;
  VEC(Region *) waiting;
  Buffer hint, spelled;
  Arena arena;
  OpVec milestones;
  const Block *open_block; /* its names stay in scope, since the regions in it are still to name */
} Namer;

enum { OPS_PER_MILESTONE = 256, LEAST_MILESTONES = 16 };

static const char unknown_value[COPY_PADDING] = "<<UNKNOWN SSA VALUE>>";

/* Where the next name is spelled, for keep_name. */
static char *start_name(Namer *namer, size_t room) {
  Buffer *kept = &namer->names->texts[namer->names->is_shared];
  if (kept->len >= UINT32_MAX) out_of_memory();
  return buffer_reserve(kept, sizeof(uint32_t) + room + COPY_PADDING) + sizeof(uint32_t);
}

static NameRef keep_name(Namer *namer, char *start, const char *end) {
  ValueNames *names = namer->names;
  uint32_t len = (uint32_t)(end - start);
  NameRef name;
  if (len <= sizeof name.text) {
    memcpy(&name, start, sizeof name);
    name.len = (uint8_t)len;
    return name;
  }
  Buffer *kept = &names->texts[names->is_shared];
  name.bits = 0;
  name.elsewhere.start = (uint32_t)kept->len + 1;
  name.elsewhere.is_workers = names->is_shared;
  memcpy(start - sizeof len, &len, sizeof len);
  kept->len += sizeof len + len;
  names->longest = MAX(names->longest, len);
  return name;
}

Str long_value_name(const ValueNames *names, const NameRef *name) {
  if (!name->elsewhere.start) return str(unknown_value);
  const char *start = names->texts[name->elsewhere.is_workers].data + name->elsewhere.start - 1;
  uint32_t len;
  memcpy(&len, start, sizeof len);
  return (Str){start + sizeof len, len};
}

char *write_block_name(char *to, const ValueNames *names, const Block *block) {
  uint32_t number = block ? names->blocks[block->id] : 0;
  if (!number) return stpcpy(to, "^INVALIDBLOCK");
  to = mempcpy(to, "^bb", 3);
  if (number > 10) return write_unsigned(to, number - 1);
  *to = (char)('0' + number - 1);
  return to + 1;
}

static inline NameRef with_number(Namer *namer, Str prefix, uint32_t number) {
  char *start = start_name(namer, prefix.len + 20);
  copy_bytes(start, prefix.data, prefix.len);
  return keep_name(namer, start, write_unsigned(start + prefix.len, number));
}

static NameRef numbered(Namer *namer) {
  uint32_t number = namer->next.value++;
  if (UNLIKELY(number >= 1000000)) return with_number(namer, str("%"), number);
  char digits[20];
  uint64_t len = 1 + (uint64_t)(write_unsigned(digits, number) - digits);
  NameRef name;
  store_little_endian(&name, load_little_endian(digits) << 16 >> 8 | '%' | len << 56);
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
  name = ARENA_NEW(&namer->arena, HintedName, 1);
  char *copy = arena_alloc(&namer->arena, text.len + 1);
  *(char *)mempcpy(copy, text.data, text.len) = '_';
  *name = (HintedName){{copy, text.len}};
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
  /* An end like _3 is kept for names that clash. */
  size_t end = text->len;
  while (is_digit(text->data[end - 1])) end--;
  if (end < text->len && text->data[end - 1] == '_') put_char(text, '_');
}

/* NULL if the op suggests no name for this result. */
static HintedName *hint_for(Namer *namer, Op *op, uint32_t index) {
  namer->hint.len = namer->spelled.len = 0;
  op_spec(op)->info->name_hint(op, index, &namer->hint);
  if (!namer->hint.len) return NULL;
  put_char(&namer->spelled, '%');
  put_sanitized(&namer->spelled, buffer_str(&namer->hint));
  return hinted_name(namer, buffer_str(&namer->spelled));
}

static void take(Namer *namer, HintedName *name) {
  name->is_taken = true;
  vec_push(NULL, &namer->taken, name);
}

static void release_names(Namer *namer, uint32_t kept) {
  while (namer->taken.len > kept) vec_pop(&namer->taken)->is_taken = false;
}

static NameRef made_unique(Namer *namer, HintedName *name) {
  Str text = name->text;
  char *start = start_name(namer, text.len + 21), *end = start + text.len;
  copy_bytes(start, text.data, text.len + 1);
  if (name->is_taken)
    end = write_unsigned(end + 1, namer->next.clash++);
  else
    take(namer, name);
  return keep_name(namer, start, end);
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
  bool has_hints = op_spec(op)->info->name_hint && !namer->generic;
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

static void name_constant(Namer *namer, Op *op) {
  const Prototype *prototype = prototype_of(op);
  HintedName *hint = prototype ? map_get(&namer->constants, prototype) : NULL;
  if (!hint) {
    hint = hint_for(namer, op, 0);
    if (prototype) map_put(&namer->constants, prototype, hint);
  }
  namer->names->values[result(op, 0)->id] = hint ? made_unique(namer, hint) : numbered(namer);
}

static inline void name_op(Namer *namer, Op *op) {
  if (op->nresults == 1 && !op_spec(op)->info->name_hint)
    namer->names->values[result(op, 0)->id] = numbered(namer);
  else if (op->nresults == 1 && has_trait(op, CONSTANT) && !namer->generic)
    name_constant(namer, op);
  else if (op->nresults)
    name_results(namer, op);
  for (uint32_t i = 0; i < op->nregions; i++) vec_push(NULL, &namer->waiting, op_region(op, i));
}

static void name_ops(Namer *namer, Block *block) {
  OpVec milestones = {0};
  uint32_t count = 0;
  FOR_EACH_OP (op, block) {
    prefetch_past(op);
    name_op(namer, op);
    if (UNLIKELY(++count % OPS_PER_MILESTONE == 0)) vec_push(&namer->arena, &milestones, op);
  }
  if (milestones.len > namer->milestones.len) namer->milestones = milestones;
}

OpVec milestones_of(const ValueNames *names, const Block *block) {
  OpVec ops = names->namer->milestones;
  return ops.len >= LEAST_MILESTONES && op_block(ops.data[0]) == block ? ops : (OpVec){0};
}

static void name_blocks(Namer *namer, Region *region) {
  uint32_t blocks = 0;
  FOR_EACH_BLOCK (block, region) {
    namer->names->blocks[block->id] = ++blocks;
    for (uint32_t i = 0; i < block->arguments.len; i++)
      namer->names->values[argument(block, i)->id] =
          prev_block(block) ? numbered(namer)
                            : with_number(namer, str("%arg"), namer->next.argument++);
    name_ops(namer, block);
  }
}

/* Last to first, which the generic form's numbers show. */
static void name_waiting_regions(Namer *namer, uint32_t first, bool may_defer) {
  Counters outer = namer->next;
  uint32_t taken = namer->taken.len;
  may_defer &= !outer.value && !outer.argument && !taken;
  while (namer->waiting.len > first) {
    Region *region = vec_pop(&namer->waiting);
    if (may_defer && has_trait(region->owner, ISOLATED)) continue;
    uint32_t first_inner = namer->waiting.len;
    name_blocks(namer, region);
    name_waiting_regions(namer, first_inner, namer->lazily && !namer->open_block);
    release_names(namer, taken);
    if (!namer->generic) namer->next = outer;
  }
}

static void name_regions_of(Namer *namer, Op *op) {
  for (uint32_t i = 0; i < op->nregions; i++) vec_push(NULL, &namer->waiting, op_region(op, i));
  name_waiting_regions(namer, 0, false);
}

/* In a very long body, the regions of each op are left for when that is printed. */
static void name_body(Namer *namer, Region *body) {
  name_blocks(namer, body);
  if (has_one_block(body) && milestones_of(namer->names, body->first).len) {
    namer->open_block = body->first;
    namer->waiting.len = 0;
  }
  name_waiting_regions(namer, 0, true);
}

void name_values(ValueNames *names, Op *root, bool generic, bool lazily) {
  Context *ctx = op_context(root);
  void *(*allocate)(size_t, size_t) = op_block(root) ? heap_sparse : heap_zeroed;
  *names =
      (ValueNames){allocate(ctx->value_count, sizeof(NameRef)),
                   allocate(ctx->block_count, sizeof(uint32_t)), .longest = sizeof unknown_value};
  names->namer = heap_alloc(sizeof(Namer));
  *names->namer = (Namer){names, generic, lazily && !generic};
  if (root->nresults) name_results(names->namer, root);
  name_regions_of(names->namer, root);
}

void share_value_names(ValueNames *names, const ValueNames *owner) {
  *names = (ValueNames){
      owner->values,    owner->blocks, {owner->texts[0]}, owner->longest, heap_alloc(sizeof(Namer)),
      .is_shared = true};
  const Namer *outer = owner->namer;
  Namer *namer = names->namer;
  *namer = (Namer){names, outer->generic, outer->lazily, .open_block = outer->open_block};
  if (!outer->open_block) return;
  namer->next = outer->next;
  for (uint32_t i = 0; i < outer->taken.len; i++)
    take(namer, hinted_name(namer, outer->taken.data[i]->text));
}

void name_inside(ValueNames *names, Op *op) {
  Namer *namer = names->namer;
  if (namer->open_block && op_block(op) == namer->open_block) {
    name_regions_of(namer, op);
    return;
  }
  bool is_unnamed = false;
  for (uint32_t i = 0; has_trait(op, ISOLATED) && i < op->nregions; i++)
    is_unnamed |= op_body(op, i) && !names->blocks[op_body(op, i)->id];
  if (!is_unnamed) return;
  release_names(namer, 0);
  namer->next = (Counters){0};
  namer->open_block = NULL;
  if (op->nregions == 1 && has_trait(op, FUNCTION))
    name_body(namer, op_region(op, 0));
  else
    name_regions_of(namer, op);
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
  heap_free(namer);
  buffer_free(&names->texts[names->is_shared]);
  if (names->is_shared) return;
  heap_free(names->values);
  heap_free(names->blocks);
}
