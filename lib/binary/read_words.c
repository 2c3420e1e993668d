/* Errors, literals and names. */
#include "binary/reader.h"
#include "ir/location.h"

void fail_with(Reader *r, Message message) {
  Context *ctx = r->ctx;
  Loc file = loc_from_attr(location_file(r->file, 0, 0));
  Str text = message_text(ctx, message);
  if (r->at.start >= HEADER_WORDS && r->at.start < r->word_count)
    error_at(ctx, file, "at word {}, {}: {}", r->at.start, instruction_name(current_opcode(r)),
             text);
  else
    error_at(ctx, file, "at word {}: {}", r->at.start, text);
  longjmp(r->failure, 1);
}

Entry *add_entry(Reader *r, Id id) {
  Entry *entry = ARENA_NEW(r->is_in_body ? &r->function_arena : &r->arena, Entry, 1);
  entry->id = id;
  entry->definition = r->definitions[id];
  if (r->is_in_body) vec_push(&r->arena, &r->local_ids, id);
  return r->entries[id] = entry;
}

Loc word_loc(Reader *r) { return loc_from_attr(location_file(r->file, 0, r->at.start)); }

const Attr *read_string(Reader *r) {
  char *text = arena_alloc(&r->ctx->scratch, (size_t)words_left(r) * 4);
  for (size_t len = 0; words_left(r);) {
    uint32_t word = read_word(r);
    for (unsigned shift = 0; shift < 32; shift += 8) {
      text[len] = (char)(word >> shift);
      if (!text[len]) return attr_string(r->ctx, (Str){text, len});
      len++;
    }
  }
  read_error(r, "a string does not end");
}

uint64_t read_number(Reader *r, const Type *type) {
  uint64_t low = read_word(r);
  return type->width > 32 ? (uint64_t)read_word(r) << 32 | low : low;
}

const Attr *read_literals(Reader *r) {
  IntVec values = {0};
  while (words_left(r)) vec_push(&r->ctx->scratch, &values, (int32_t)read_word(r));
  return attr_array_of_ints(r->ctx->i32, AS(Ints, values));
}

uint32_t check_enum(Reader *r, const EnumDef *def, uint32_t value) {
  if (!enum_is_valid(def, value)) read_error(r, "{} is not a known {}", value, def->mnemonic);
  return value;
}

const Attr *cached_enum(Reader *r, const EnumDef *def, uint32_t value) {
  uint64_t key = (uint64_t)value << 32 | (uint32_t)(uintptr_t)def;
  const Attr *attr = map_find(&r->cached_attrs, key);
  if (attr && attr->enumeration == def) return attr;
  attr = attr_enum(r->ctx, def, check_enum(r, def, value));
  *map_place(&r->cached_attrs, key) = (void *)attr;
  return attr;
}

void add_weight(Reader *r, Entry *whole, uint64_t part, uint64_t times) {
  if (times > MAX_WEIGHT || whole->weight + MAX(part, 1) * times > MAX_WEIGHT)
    read_error(r, "written out, this would have more than {} parts", MAX_WEIGHT);
  whole->weight += MAX(part, 1) * times;
}

const Attr *debug_name(Reader *r, const Entry *entry) {
  if (!entry->name) return NULL;
  Place saved = r->at;
  seek(r, entry->name);
  read_word(r);
  const Attr *name = read_string(r);
  r->at = saved;
  return name->bytes.len ? name : NULL;
}

const Attr *claim_name(Map *taken, const Attr *name) {
  const Attr *free_name = name;
  size_t suffix = map_get_number(taken, name);
  while (map_get(taken, free_name))
    free_name = attr_string(name->ctx, format_text(name->ctx, "{}_{}", name->bytes, suffix++));
  map_put_number(taken, name, suffix);
  map_put_number(taken, free_name, 1);
  return free_name;
}

const Attr *symbol_of(Reader *r, Entry *entry, const char *default_prefix) {
  if (entry->symbol) return entry->symbol;
  if (r->own_body) give_up_sharing(r);
  const Attr *name = debug_name(r, entry);
  if (!name) name = attr_string(r->ctx, format_text(r->ctx, "{}{}", default_prefix, entry->id));
  if (r->bodies.len && map_get(&r->symbol_names, name)) give_up_sharing(r);
  return entry->symbol = attr_symbol_ref(claim_name(&r->symbol_names, name));
}

static void read_line(Reader *r) {
  const Entry *file = read_entry(r);
  if (file->kind != ENTRY_STRING) read_error(r, "%{} is not a string", file->id);
  uint32_t line = read_word(r), column = read_word(r);
  r->loc = loc_from_attr(location_file(file->attr, line, column));
}

bool read_debug_instruction(Reader *r) {
  switch (current_opcode(r)) {
  case SpvOpLine: read_line(r); return true;
  case SpvOpNoLine: r->loc = LOC_UNKNOWN; return true;
  case SpvOpNop:
  case SpvOpSource:
  case SpvOpSourceContinued:
  case SpvOpSourceExtension:
  case SpvOpName:
  case SpvOpMemberName:
  case SpvOpModuleProcessed: return true;
  default: return false;
  }
}

bool skip_debug_instruction(Reader *r) {
  if (current_opcode(r) != SpvOpExtInst || words_left(r) < 3) return read_debug_instruction(r);
  const Entry *set = entry_of(r, r->words[r->at.next + 2]);
  return set->kind == ENTRY_IMPORT && is_non_semantic_set(set->attr->bytes);
}
