#include "ir/prototype.h"

enum { MAX_PROTOTYPES = 1 << 14 };

typedef struct PrototypeKey {
  const Op *op;
  size_t count;
  const void *parts[MAX_PROTOTYPE_OPERANDS + MAX_PROTOTYPE_RESULTS + MAX_PROPS];
} PrototypeKey;

static bool has_prototype(const void *item, const void *data) {
  const Prototype *prototype = item;
  const PrototypeKey *key = data;
  const Op *op = key->op;
  if (prototype->spec != op_spec(op) || prototype->attrs != op_attrs(op) ||
      prototype->noperands != op->noperands || prototype->nresults != op->nresults ||
      prototype->nsuccessors != op->nsuccessors || prototype->nregions != op->nregions)
    return false;
  uintptr_t difference = 0;
  for (size_t i = 0; i < key->count; i++)
    difference |= (uintptr_t)prototype->parts[i] ^ (uintptr_t)key->parts[i];
  return !difference;
}

static __attribute__((noinline)) Prototype *add_prototype(const PrototypeKey *key, uint64_t hash) {
  const Op *op = key->op;
  Context *ctx = op_context(op);
  Table *prototypes = &worker_state(ctx)->prototypes;
  if (prototypes->len == MAX_PROTOTYPES) return NULL;
  Prototype *prototype = arena_alloc(&ctx->arena, sizeof(Prototype) + key->count * sizeof(void *));
  *prototype = (Prototype){.flags = op_attrs(op) ? op_attrs(op)->flags : 0,
                           .noperands = (uint8_t)op->noperands,
                           .nresults = (uint8_t)op->nresults,
                           .nsuccessors = (uint8_t)op->nsuccessors,
                           .nregions = (uint8_t)op->nregions,
                           .spec = op_spec(op),
                           .attrs = op_attrs(op)};
  for (size_t i = 0; i < key->count; i++) {
    const void *part = prototype->parts[i] = key->parts[i];
    if (i < op->noperands + op->nresults)
      prototype->flags |= ((const Type *)part)->flags;
    else if (part)
      prototype->flags |= ((const Attr *)part)->flags;
  }
  table_add(prototypes, hash, prototype);
  return prototype;
}

static inline uint64_t add_part(PrototypeKey *key, uint64_t hash, const void *part) {
  key->parts[key->count++] = part;
  return hash * 0x2545f491 + (uintptr_t)part;
}

Prototype *find_prototype(Op *op) {
  if (op->noperands > MAX_PROTOTYPE_OPERANDS || op->nresults > MAX_PROTOTYPE_RESULTS ||
      op->nsuccessors + op->nregions > MAX_PROTOTYPE_TARGETS || op_spec(op)->traits & SYMBOL)
    return NULL;
  PrototypeKey key;
  key.op = op;
  key.count = 0;
  uint64_t hash = (uintptr_t)op_spec(op) + 3 * (uintptr_t)op_attrs(op);
  for (uint32_t i = 0; i < op->noperands; i++) {
    if (UNLIKELY(!operand(op, i))) return NULL;
    hash = add_part(&key, hash, operand_type(op, i));
  }
  for (uint32_t i = 0; i < op->nresults; i++) hash = add_part(&key, hash, result_type(op, i));
  for (uint32_t i = 0; i < op_spec(op)->prop_count; i++) hash = add_part(&key, hash, prop(op, i));
  hash = hash_mix(0, hash);
  Prototype *prototype =
      table_find(&worker_state(op_context(op))->prototypes, hash, has_prototype, &key);
  if (UNLIKELY(!prototype)) prototype = add_prototype(&key, hash);
  set_link(&op->prototype, prototype);
  return prototype;
}
