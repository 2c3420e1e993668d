/* The names of values and blocks while parsing. An entry outlives its region and is used again by
 * the next, so the table stays as small as the largest function. */
#include "text/op_parser_state.h"

typedef struct ForwardUse ForwardUse;
struct ForwardUse {
  Argument stand_in;
  ForwardUse *next;
  uint32_t number, len;
  const char *at; /* NULL once it is defined */
};

struct Name {
  const char *at; /* its definition, or a block's first use */
  union {
    Value *values;
    Block *block;
  };
  ForwardUse *forward_uses;
  union {
    uint32_t count;  /* of values */
    uint32_t region; /* of a block */
  };
  bool is_defined;
};

/* Names that differ only in a last digit share a slot of the tables, so that numbered values, which
 * a huge function has a million of, are defined without a cache miss each. */
enum { DIGITS = 10 };

static unsigned last_digit(Str text) { return (unsigned)(text.data[text.len - 1] - '0'); }

static Name *new_family(Parser *p, Str text) {
  return ARENA_NEW(&p->op_state->arena, Name, last_digit(text) < DIGITS ? DIGITS : 1);
}

typedef struct LongFamily {
  Str first_seen;
  Name *names;
} LongFamily;

/* The same for all digits. */
static unsigned last_kind(Str text) { return MAX(last_digit(text), DIGITS - 1u); }

static bool is_family_of(const void *item, const void *key) {
  Str a = ((const LongFamily *)item)->first_seen, b = *(const Str *)key;
  return a.len == b.len && memcmp(a.data, b.data, a.len - 1) == 0 && last_kind(a) == last_kind(b);
}

static Name *long_family(Parser *p, Str text) {
  uint64_t hash = hash_bytes(last_kind(text), text.data, text.len - 1);
  LongFamily *family = table_find(&p->op_state->names, hash, is_family_of, &text);
  if (family) return family->names;
  family = ARENA_NEW(&p->op_state->arena, LongFamily, 1);
  *family = (LongFamily){text, new_family(p, text)};
  table_add(&p->op_state->names, hash, family);
  return family->names;
}

static __attribute__((noinline)) Name *add_short_family(Parser *p, Str text, uint64_t key) {
  Name *family = new_family(p, text);
  return *map_place(&p->op_state->short_names, key) = family;
}

static inline Name *name_entry(Parser *p, Str text) {
  uint64_t index = last_digit(text) < DIGITS ? last_digit(text) : 0;
  if (UNLIKELY(text.len > sizeof(uint64_t))) return long_family(p, text) + index;
  char last_bytes[sizeof(uint64_t)] = {0};
  bool can_read_word = p->limit - text.data >= (ptrdiff_t)sizeof(uint64_t);
  uint64_t key =
      load_little_endian(can_read_word ? text.data : memcpy(last_bytes, text.data, text.len));
  /* The name's bytes, with the last as the highest. */
  key = (key << 8 * (sizeof(uint64_t) - text.len)) - (index << 56);
  Name *family = map_find(&p->op_state->short_names, key);
  return (LIKELY(family) ? family : add_short_family(p, text, key)) + index;
}

static void note_resolved(struct ResolvedNames *resolved, OperandRef ref) {
  if (resolved->count++ < MAX_LINE_NAMES) resolved->refs[resolved->count - 1] = ref;
}

NameScope open_name_scope(Parser *p) {
  OpParserState *state = p->op_state;
  NameScope scope = {state->defined.len, state->shadowed.len, state->region};
  state->region = ++state->region_count;
  return scope;
}

bool close_name_scope(Parser *p, NameScope scope) {
  OpParserState *state = p->op_state;
  bool ok = true;
  while (state->defined.len > scope.first_defined) vec_pop(&state->defined)->is_defined = false;
  for (uint32_t i = scope.first_shadowed; i < state->shadowed.len; i++) {
    Shadowed *old = &state->shadowed.data[i];
    Name *name = old->name;
    if (!name->is_defined) ok = parse_error_at(p, name->at, "reference to an undefined block");
    name->block = old->block;
    name->region = old->region;
    name->is_defined = old->is_defined;
  }
  state->shadowed.len = scope.first_shadowed;
  state->region = scope.outer_region;
  return ok;
}

static Value *with_expected_type(Parser *p, OperandRef ref, const Type *type, Value *value,
                                 const char *prior) {
  if (LIKELY(value->type == type)) return value;
  parse_error_at(p, ref.name.data,
                 "use of value '{}' expects different type than prior uses: {} vs {}", ref.name,
                 type, value->type);
  add_note(p->ctx, loc_at(p, prior), "prior use here");
  return NULL;
}

static __attribute__((noinline)) Value *resolve_unusual(Parser *p, Name *name, OperandRef ref,
                                                        const Type *type) {
  if (LIKELY(name->is_defined)) {
    if (ref.number < name->count)
      return with_expected_type(p, ref, type, name->values + ref.number, name->at);
    parse_error_at(p, ref.name.data, "reference to invalid result number");
    return NULL;
  }
  for (ForwardUse *use = name->forward_uses; use; use = use->next)
    if (use->number == ref.number)
      return with_expected_type(p, ref, type, &use->stand_in.value, use->at);
  ForwardUse *use = ARENA_NEW(&p->ctx->ir, ForwardUse, 1);
  ForwardUse first = {{{.type = type, .is_argument = true}},
                      name->forward_uses,
                      ref.number,
                      (uint32_t)ref.name.len,
                      ref.name.data};
  memcpy(use, &first, sizeof first);
  name->forward_uses = use;
  vec_push(NULL, &p->op_state->forward_uses, use);
  return &use->stand_in.value;
}

Value *value_named(Parser *p, Str text, uint32_t number, const Type *type) {
  Name *name = name_entry(p, text);
  if (LIKELY(name->is_defined && number < name->count && name->values[number].type == type))
    return &name->values[number];
  return resolve_unusual(p, name, (OperandRef){text, number}, type);
}

Value *resolve_operand(Parser *p, OperandRef ref, const Type *type) {
  note_resolved(&p->op_state->operands, ref);
  return value_named(p, ref.name, ref.number, type);
}

static __attribute__((noinline)) bool settle_forward_uses(Parser *p, Name *name, Str text) {
  p->ctx->has_forward_uses = true;
  for (ForwardUse *use = name->forward_uses; use; use = use->next) {
    if (use->number >= name->count) continue;
    Value *stand_in = &use->stand_in.value, *value = name->values + use->number;
    if (stand_in->type != value->type) {
      parse_error_at(p, name->at, "definition of SSA value '{}#{}' has type {}", text, use->number,
                     value->type);
      return add_note(p->ctx, loc_at(p, use->at), "previously used here with type {}",
                      stand_in->type);
    }
    value_replace_uses(stand_in, value);
    use->at = NULL;
  }
  name->forward_uses = NULL;
  return true;
}

bool define_values(Parser *p, Str text, Value *first, uint32_t count) {
  Name *name = name_entry(p, text);
  if (name->is_defined) {
    parse_error_at(p, text.data, "redefinition of SSA value '{}'", text);
    return add_note(p->ctx, loc_at(p, name->at), "previously defined here");
  }
  vec_push(NULL, &p->op_state->defined, name);
  if (p->op_state->part) vec_push(NULL, &p->op_state->part->defined, text);
  name->is_defined = true;
  name->at = text.data;
  name->values = first;
  name->count = count;
  return !name->forward_uses || settle_forward_uses(p, name, text);
}

bool define_entry_argument(Parser *p, Str text, Value *value) {
  Name *name = name_entry(p, text);
  if (!name->is_defined && !name->forward_uses) return define_values(p, text, value, 1);
  parse_error_at(p, text.data, "region entry argument '{}' is already in use", text);
  return add_note(p->ctx, loc_at(p, name->is_defined ? name->at : name->forward_uses->at),
                  "previously referenced here");
}

static int by_position(const void *a, const void *b) {
  uintptr_t left = (uintptr_t)(*(ForwardUse *const *)a)->at,
            right = (uintptr_t)(*(ForwardUse *const *)b)->at;
  return (left > right) - (left < right);
}

bool check_all_values_defined(Parser *p) {
  OpParserState *state = p->op_state;
  uint32_t open = 0;
  for (uint32_t i = 0; i < state->forward_uses.len; i++)
    if (state->forward_uses.data[i]->at)
      state->forward_uses.data[open++] = state->forward_uses.data[i];
  if (open) qsort(state->forward_uses.data, open, sizeof(ForwardUse *), by_position);
  for (uint32_t i = 0; i < open; i++)
    parse_error_at(p, state->forward_uses.data[i]->at, "use of undeclared SSA value name");
  return !open;
}

/* ---- Parts ---- */

typedef struct ExportedName {
  Str text;
  Value *values;
  uint32_t count;
} ExportedName;

static Str forward_name(const ForwardUse *use) { return (Str){use->at, use->len}; }

void end_part(Parser *p) {
  OpParserState *state = p->op_state;
  PartNames *part = state->part;
  for (uint32_t i = 0, in_scope = 0; in_scope < state->defined.len; i++) {
    const Name *name = state->defined.data[in_scope];
    if (name->at != part->defined.data[i].data) continue;
    vec_push(NULL, &part->exported,
             (ExportedName){part->defined.data[i], name->values, name->count});
    in_scope++;
  }
  while (state->forward_uses.len) {
    ForwardUse *use = vec_pop(&state->forward_uses);
    if (!use->at) continue;
    name_entry(p, forward_name(use))->forward_uses = NULL;
    vec_push(NULL, &part->imported, use);
  }
}

static bool can_join(Parser *p, const PartNames *part) {
  for (uint32_t i = 0; i < part->defined.len; i++) {
    const Name *name = name_entry(p, part->defined.data[i]);
    if (name->is_defined || name->forward_uses) return false;
  }
  for (uint32_t i = 0; i < part->imported.len; i++) {
    const ForwardUse *use = part->imported.data[i];
    const Name *name = name_entry(p, forward_name(use));
    if (!name->is_defined || use->number >= name->count ||
        name->values[use->number].type != use->stand_in.value.type)
      return false;
  }
  return true;
}

bool join_part(Parser *p, const PartNames *part) {
  if (!can_join(p, part)) return false;
  for (uint32_t i = 0; i < part->imported.len; i++) {
    ForwardUse *use = part->imported.data[i];
    value_take_uses(&name_entry(p, forward_name(use))->values[use->number], &use->stand_in.value);
  }
  for (uint32_t i = 0; i < part->exported.len; i++) {
    const ExportedName *name = &part->exported.data[i];
    define_values(p, name->text, name->values, name->count);
  }
  return true;
}

void part_names_free(PartNames *part) {
  vec_free(&part->defined);
  vec_free(&part->exported);
  vec_free(&part->imported);
}

/* ---- Blocks ---- */

static Name *block_entry(Parser *p, Str text) {
  Name *name = name_entry(p, text);
  if (name->region == p->op_state->region) return name;
  vec_push(NULL, &p->op_state->shadowed,
           (Shadowed){name, name->block, name->region, name->is_defined});
  name->block = block_create(p->ctx);
  name->region = p->op_state->region;
  name->is_defined = false;
  name->at = text.data;
  return name;
}

Block *block_named(Parser *p, Str text) {
  note_resolved(&p->op_state->successors, (OperandRef){text});
  return block_entry(p, text)->block;
}

Block *define_block(Parser *p, Str text) {
  Name *name = block_entry(p, text);
  if (name->is_defined) {
    parse_error_at(p, text.data, "redefinition of block '{}'", text);
    return NULL;
  }
  name->is_defined = true;
  return name->block;
}
