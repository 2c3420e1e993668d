/* Converting types, operands and block arguments. */
#include "rewrite/journal.h"
#include "rewrite/user_patterns.h"

COLD static const struct ConvertedType *add_conversion(TypeConverter *converter, const Type *type) {
  Arena *arena = &type->ctx->arena;
  struct ConvertedType entry = {.known = true};
  const UserPatterns *users = type->ctx->user_patterns;
  const Type *chosen = users && users->convert_type ? users->convert_type(type) : NULL;
  entry.type = converter->convert(converter, chosen ? chosen : type, &entry.why);
  if (entry.why.len) entry.why = str_copy(arena, entry.why);
  while (converter->cache.len <= type->id)
    vec_push(arena, &converter->cache, (struct ConvertedType){0});
  converter->cache.data[type->id] = entry;
  return &converter->cache.data[type->id];
}

static inline const struct ConvertedType *conversion_of(TypeConverter *converter,
                                                        const Type *type) {
  bool is_known = type->id < converter->cache.len && converter->cache.data[type->id].known;
  return LIKELY(is_known) ? &converter->cache.data[type->id] : add_conversion(converter, type);
}

const Type *convert_type(TypeConverter *converter, const Type *type) {
  return conversion_of(converter, type)->type;
}

const Type *converted(Rewriter *rw, const Type *type) {
  const struct ConvertedType *entry = conversion_of(rw->types, type);
  if (!entry->type)
    decline(rw, "the type {} does not convert{}{}", type, entry->why.len ? ": " : "", entry->why);
  return entry->type;
}

bool converted_types(Rewriter *rw, Types types, Types *results) {
  const Type **all = ARENA_NEW(&rw->ctx->scratch, const Type *, types.len);
  for (size_t i = 0; i < types.len; i++) {
    all[i] = converted(rw, types.data[i]);
    if (!all[i]) return false;
  }
  *results = (Types){all, types.len};
  return true;
}

Value *remapped(Rewriter *rw, Value *value) {
  if (!converts_types(rw)) return replacement_as(rw, value, NULL);
  const Type *type = conversion_of(rw->types, value->type)->type;
  if (type) return replacement_as(rw, value, type);
  converted(rw, value->type); /* notes why */
  return NULL;
}

Values swap_block_arguments(Rewriter *rw, Block *block, Types types) {
  ValueVec old = block->arguments;
  if (rw->journal)
    record(rw->journal, (Edit){EDIT_SWAPPED_ARGUMENTS, .block = block, .old_arguments = old});
  block->arguments = (ValueVec){0};
  for (size_t i = 0; i < types.len; i++)
    block_add_argument(block, types.data[i], i < old.len ? value_loc(old.data[i]) : rw->loc);
  return AS(Values, old);
}

void retype_block_arguments(Rewriter *rw, Block *block, Types types) {
  if (types_equal(types, types_of(arguments_of(block)))) return;
  Values old = swap_block_arguments(rw, block, types);
  for (size_t i = 0; i < old.len; i++) replace_uses(rw, old.data[i], argument(block, i));
}

bool convert_region_types(Rewriter *rw, Region *region, const Types *entry_types) {
  FOR_EACH_BLOCK (block, region) {
    Types types;
    if (entry_types && !prev_block(block))
      types = *entry_types;
    else if (!converted_types(rw, types_of(arguments_of(block)), &types))
      return false;
    retype_block_arguments(rw, block, types);
  }
  return true;
}

void forbid_casts_back(Rewriter *rw, Values arguments) {
  uint32_t index = rw->journal->pending.len;
  for (size_t left = arguments.len; left;) {
    Pending pending = pending_of(rw->journal, --index);
    if (pending.values != arguments.data[left - 1] || pending.is_op) continue;
    rw->journal->pending.data[index].has_converter = false;
    left--;
  }
}
