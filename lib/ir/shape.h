/* An op's shape is all about it but its place and which values it uses: its kind, types,
 * properties and attributes. Programs repeat few shapes, so work that depends on the shape alone
 * is done once. */
#pragma once

#include "ir/op.h"

typedef struct Shape {
  const struct OpText *text; /* the printer's */
  bool was_printed;
  bool fits_declaration; /* the verifier's */
  uint8_t flags;         /* those of its types and attributes */
  uint8_t noperands, nresults;
  const OpSpec *spec;
  const Attr *attrs;
  const void *parts[]; /* operand types, result types, properties */
} Shape;

enum { MAX_SHAPE_OPERANDS = 8, MAX_SHAPE_RESULTS = 4 };

Shape *add_shape(const Op *op, uint64_t hash);

static inline bool has_shape(const void *item, const void *key) {
  const Shape *shape = item;
  const Op *op = key;
  if (shape->spec != op->spec || shape->attrs != op->attrs || shape->noperands != op->noperands ||
      shape->nresults != op->nresults)
    return false;
  const void *const *part = shape->parts;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (*part++ != operand_type(op, i)) return false;
  for (uint32_t i = 0; i < op->nresults; i++)
    if (*part++ != result_type(op, i)) return false;
  for (uint32_t i = 0; i < op->spec->prop_count; i++)
    if (*part++ != prop(op, i)) return false;
  return true;
}

/* NULL for an op with regions, successors or many values, and once there are too many shapes. */
static inline Shape *shape_of(const Op *op) {
  if (op->nregions | op->nsuccessors || op->noperands > MAX_SHAPE_OPERANDS ||
      op->nresults > MAX_SHAPE_RESULTS)
    return NULL;
  const uint64_t step = 0x2545f491;
  uint64_t hash = (uintptr_t)op->spec + 3 * (uintptr_t)op->attrs;
  for (uint32_t i = 0; i < op->noperands; i++) hash = hash * step + (uintptr_t)operand_type(op, i);
  for (uint32_t i = 0; i < op->nresults; i++) hash = hash * step + (uintptr_t)result_type(op, i);
  for (uint32_t i = 0; i < op->spec->prop_count; i++) hash = hash * step + (uintptr_t)prop(op, i);
  hash = hash_mix(0, hash);
  Shape *shape = table_find(&worker_state(op_context(op))->shapes, hash, has_shape, op);
  return LIKELY(shape) ? shape : add_shape(op, hash);
}
