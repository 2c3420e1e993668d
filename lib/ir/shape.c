#include "ir/shape.h"

enum { MAX_SHAPES = 1 << 14 };

typedef struct ShapeKey {
  const Op *op;
  size_t count;
  const void *parts[MAX_SHAPE_OPERANDS + MAX_SHAPE_RESULTS + MAX_PROPS];
} ShapeKey;

static bool has_shape(const void *item, const void *data) {
  const Shape *shape = item;
  const ShapeKey *key = data;
  const Op *op = key->op;
  if (shape->spec != op->spec || shape->attrs != op_attrs(op) ||
      shape->noperands != op->noperands || shape->nresults != op->nresults ||
      shape->nsuccessors != op->nsuccessors || shape->nregions != op->nregions)
    return false;
  uintptr_t difference = 0;
  for (size_t i = 0; i < key->count; i++)
    difference |= (uintptr_t)shape->parts[i] ^ (uintptr_t)key->parts[i];
  return !difference;
}

static __attribute__((noinline)) Shape *add_shape(const ShapeKey *key, uint64_t hash) {
  const Op *op = key->op;
  Context *ctx = op_context(op);
  Table *shapes = &worker_state(ctx)->shapes;
  if (shapes->len == MAX_SHAPES) return NULL;
  Shape *shape = arena_alloc(&ctx->arena, sizeof(Shape) + key->count * sizeof(void *));
  *shape = (Shape){.flags = op_attrs(op) ? op_attrs(op)->flags : 0,
                   .noperands = (uint8_t)op->noperands,
                   .nresults = (uint8_t)op->nresults,
                   .nsuccessors = (uint8_t)op->nsuccessors,
                   .nregions = (uint8_t)op->nregions,
                   .spec = op->spec,
                   .attrs = op_attrs(op)};
  for (size_t i = 0; i < key->count; i++) {
    const void *part = shape->parts[i] = key->parts[i];
    if (i < op->noperands + op->nresults)
      shape->flags |= ((const Type *)part)->flags;
    else if (part)
      shape->flags |= ((const Attr *)part)->flags;
  }
  table_add(shapes, hash, shape);
  return shape;
}

static inline uint64_t add_part(ShapeKey *key, uint64_t hash, const void *part) {
  key->parts[key->count++] = part;
  return hash * 0x2545f491 + (uintptr_t)part;
}

Shape *find_shape(Op *op) {
  if (op->noperands > MAX_SHAPE_OPERANDS || op->nresults > MAX_SHAPE_RESULTS ||
      op->nsuccessors + op->nregions > MAX_SHAPE_TARGETS || op->spec->traits & SYMBOL)
    return NULL;
  ShapeKey key;
  key.op = op;
  key.count = 0;
  uint64_t hash = (uintptr_t)op->spec + 3 * (uintptr_t)op_attrs(op);
  for (uint32_t i = 0; i < op->noperands; i++) {
    if (UNLIKELY(!operand(op, i))) return NULL;
    hash = add_part(&key, hash, operand_type(op, i));
  }
  for (uint32_t i = 0; i < op->nresults; i++) hash = add_part(&key, hash, result_type(op, i));
  for (uint32_t i = 0; i < op->spec->prop_count; i++) hash = add_part(&key, hash, prop(op, i));
  hash = hash_mix(0, hash);
  Shape *shape = table_find(&worker_state(op_context(op))->shapes, hash, has_shape, &key);
  if (UNLIKELY(!shape)) shape = add_shape(&key, hash);
  set_link(&op->shape, shape);
  return shape;
}
