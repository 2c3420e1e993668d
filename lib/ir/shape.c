#include "ir/shape.h"

enum { MAX_SHAPES = 1 << 14 };

Shape *add_shape(const Op *op, uint64_t hash) {
  Context *ctx = op_context(op);
  Table *shapes = &worker_state(ctx)->shapes;
  if (shapes->len == MAX_SHAPES) return NULL;
  size_t count = op->noperands + op->nresults + op->spec->prop_count;
  Shape *shape = arena_alloc(&ctx->arena, sizeof(Shape) + count * sizeof(void *));
  *shape = (Shape){.flags = op->attrs ? op->attrs->flags : 0,
                   .noperands = (uint8_t)op->noperands,
                   .nresults = (uint8_t)op->nresults,
                   .spec = op->spec,
                   .attrs = op->attrs};
  const void **part = shape->parts;
  for (uint32_t i = 0; i < op->noperands + op->nresults; i++) {
    const Type *type = i < op->noperands ? operand_type(op, i) : result_type(op, i - op->noperands);
    shape->flags |= type->flags;
    *part++ = type;
  }
  for (uint32_t i = 0; i < op->spec->prop_count; i++) {
    shape->flags |= prop(op, i) ? prop(op, i)->flags : 0;
    *part++ = prop(op, i);
  }
  table_add(shapes, hash, shape);
  return shape;
}
