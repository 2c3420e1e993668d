/* Spells out wide, masked, indexed and padded memory accesses. */
#include "dialect/arith/arith.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/scf.h"
#include "ir/layout.h"
#include "transform/vector/pieces.h"

/* A memref and its indices, after a slot for the value to store. */
typedef struct Place {
  Value **operands, **indices;
  size_t rank;
} Place;

static Place place_of(Rewriter *rw, const Op *op, unsigned base) {
  size_t rank = operand_type(op, base)->shape.len;
  Value **operands = new_values(rw, rank + 2);
  for (size_t i = 0; i <= rank; i++) operands[i + 1] = operand(op, base + i);
  return (Place){operands, operands + 2, rank};
}

static void advance_by(Rewriter *rw, Place place, size_t dim, int64_t offset) {
  if (offset)
    place.indices[dim] = build(rw, ARITH_ADDI, place.indices[dim], arith_index(rw, offset));
}

/* The place of the lane at `position` in a vector that lies along the last dimensions. */
static Place lane_place(Rewriter *rw, const Op *op, unsigned base, Ints position) {
  Place place = place_of(rw, op, base);
  for (size_t i = 0; i < position.len; i++)
    advance_by(rw, place, place.rank - position.len + i, position.data[i]);
  return place;
}

static Values load_operands(Place place) { return (Values){place.operands + 1, place.rank + 1}; }
static Values store_operands(Place place, Value *value) {
  place.operands[0] = value;
  return (Values){place.operands, place.rank + 2};
}

/* `condition` may be NULL for true, here and below. */
static Value *load_if(Rewriter *rw, Value *condition, Place place, Value *otherwise) {
  if (!condition) return build_value(rw, MEMREF_LOAD, otherwise->type, load_operands(place));
  Op *branch = scf_if(rw, condition, TYPES(otherwise->type), true);
  rw->cursor = end_of(op_body(branch, SCF_THEN));
  scf_yield(rw, VALUES(load_if(rw, NULL, place, otherwise)));
  rw->cursor = end_of(op_body(branch, SCF_ELSE));
  scf_yield(rw, VALUES(otherwise));
  rw->cursor = after_op(branch);
  return result(branch, 0);
}

static void store_if(Rewriter *rw, Value *condition, Place place, Value *value) {
  Op *branch = condition ? scf_if(rw, condition, (Types){0}, false) : NULL;
  if (branch) rw->cursor = end_of(op_body(branch, SCF_THEN));
  build_op(rw, MEMREF_STORE, .operands = store_operands(place, value));
  if (!branch) return;
  scf_yield(rw, (Values){0});
  rw->cursor = after_op(branch);
}

static Value *both(Rewriter *rw, Value *a, Value *b) {
  return a && b ? build(rw, ARITH_ANDI, a, b) : a ? a : b;
}

static bool holds_lanes(Rewriter *rw, const Type *base, const Type *vector) {
  return (is_memref(base) && base->element == vector->element) ||
         decline(rw, "{} is not a memref of {}", base, vector->element);
}

/* That of the whole row, as far as the piece shares it. */
static const Attr *piece_alignment(const Op *op, const Type *row, size_t piece) {
  const Attr *whole = prop(op, VECTOR_ALIGNMENT);
  if (!whole || !piece) return whole;
  if (rank_of(row) != 1 || !is_int_or_float(row->element) || row->element->width % 8) return NULL;
  int64_t bytes = (int64_t)piece * bits_in_lanes(piece_type(row)) / 8;
  return attr_int(whole->type, MIN(whole->value, bytes & -bytes));
}

static bool unroll_access(Rewriter *rw, Op *op, Value *const *in) {
  unsigned stores = op->kind == VECTOR_STORE;
  const Type *type = stores ? in[0]->type : result_type(op, 0);
  if (!is_wide(rw, type)) return decline(rw, "the vector is not wide");
  if (!holds_lanes(rw, in[stores]->type, type)) return false;
  Values stored = stores ? split_vector(rw, in[0]) : (Values){0};
  Value **loaded = new_values(rw, piece_count(type));
  for (size_t i = 0; i < piece_count(type); i++) {
    Attrs hints = ATTRS(prop(op, VECTOR_NONTEMPORAL), piece_alignment(op, type, i));
    Place place = lane_place(rw, op, stores, piece_position(type, i));
    if (stores)
      build_op(rw, VECTOR_STORE, .operands = store_operands(place, stored.data[i]), .props = hints);
    else
      loaded[i] = result(build_op(rw, VECTOR_LOAD, .operands = load_operands(place),
                                  .types = TYPES(piece_type(type)), .props = hints),
                         0);
  }
  return stores ? erase(rw, op) : replace(rw, op, join_pieces(rw, type, loaded));
}

/* Replaces a read by its lanes. Those that a vector.mask leaves out may have their own values. */
static bool finish_access(Rewriter *rw, Op *op, Masking masking, Value **lanes) {
  if (!op->nresults) return erase(rw, masking.replaced);
  Op *mask = masking.replaced;
  Value **others = masking.lanes && mask->noperands > 1 ? lanes_of(rw, operand(mask, 1)) : NULL;
  for (int64_t i = 0; others && i < element_count(result_type(op, 0)); i++)
    lanes[i] = build(rw, ARITH_SELECT, masking.lanes[i], lanes[i], others[i]);
  return replace(rw, mask, join_lanes(rw, result_type(op, 0), lanes));
}

static Value *as_index(Rewriter *rw, Value *value) {
  return is_index(value->type) ? value : build_typed(rw, ARITH_INDEX_CAST, rw->ctx->index, value);
}

/* For the accesses whose last operands are a mask, and the values to store or to pass through. */
static bool expand_masked_access(Rewriter *rw, Op *op, Value *const *in) {
  bool indexed = op->kind == VECTOR_GATHER || op->kind == VECTOR_SCATTER;
  bool packed = op->kind == VECTOR_EXPANDLOAD || op->kind == VECTOR_COMPRESSSTORE;
  const Type *type = in[op->noperands - 1]->type;
  if (!holds_lanes(rw, in[0]->type, type)) return false;
  if (rank_of(in[0]->type) < (indexed ? 1 : rank_of(type)) || (packed && rank_of(type) > 1))
    return decline(rw, "the vector has too many dimensions");
  const Type *offset = indexed ? in[op->noperands - 3]->type->element : rw->ctx->index;
  if (!is_index(offset) && !is_signless(offset)) return decline(rw, "the indices are not signless");
  Masking masking;
  if (!begin_expansion(rw, op, &masking)) return false;
  Value **offsets = indexed ? lanes_of(rw, in[op->noperands - 3]) : NULL;
  Value **mask = lanes_of(rw, in[op->noperands - 2]), **lanes = lanes_of(rw, in[op->noperands - 1]);
  Place place = place_of(rw, op, 0);
  Value *start = place.indices[place.rank - 1], **last = &place.indices[place.rank - 1];
  for (int64_t i = 0; i < element_count(type); i++) {
    if (indexed)
      *last = build(rw, ARITH_ADDI, start, as_index(rw, offsets[i]));
    else if (packed && i)
      *last =
          build(rw, ARITH_ADDI, *last, build_typed(rw, ARITH_INDEX_CASTUI, offset, mask[i - 1]));
    else if (!packed)
      place = lane_place(rw, op, 0, position_of_lane(rw->ctx, type->shape, i));
    Value *condition = both(rw, mask[i], masking.lanes ? masking.lanes[i] : NULL);
    if (op->nresults)
      lanes[i] = load_if(rw, condition, place, lanes[i]);
    else
      store_if(rw, condition, place, lanes[i]);
  }
  return finish_access(rw, op, masking, lanes);
}

/* A transfer's mask has the memory's order of dimensions, and none for those broadcast. This gives
 * its entry for each lane of the vector. */
static Value **mask_by_lane(Rewriter *rw, const Op *op, Value **mask) {
  const Attr *map = prop(op, TRANSFER_MAP);
  const Type *type = transfer_vector(op);
  Value **lanes = new_values(rw, (size_t)element_count(type));
  for (int64_t i = 0; i < element_count(type); i++) {
    Ints position = position_of_lane(rw->ctx, type->shape, i);
    int64_t entry = 0;
    for (int64_t dim = 0; dim < affine_dim_count(map); dim++) {
      int64_t at = affine_position_of_dim(map, dim);
      if (at >= 0) entry = entry * dim_of(type, (size_t)at) + position.data[at];
    }
    lanes[i] = mask[entry];
  }
  return lanes;
}

/* Moves `place` to the lane at `position`, and tells whether that lies inside the memref. */
static Value *locate_transferred(Rewriter *rw, const Op *op, Place place, Ints position) {
  Value *inside = NULL, *base = transfer_base(op);
  for (size_t i = 0; i < position.len; i++) {
    const Attr *expr = affine_result(prop(op, TRANSFER_MAP), i);
    if (!is_affine_dim(expr)) continue;
    size_t dim = (size_t)expr->value;
    advance_by(rw, place, dim, position.data[i]);
    if (prop(op, TRANSFER_IN_BOUNDS)->attrs.data[i]->value) continue;
    Value *size = build_folded(rw, MEMREF_DIM, base, arith_index(rw, expr->value));
    inside = both(rw, inside, arith_cmpi(rw, CMP_SLT, place.indices[dim], size));
  }
  return inside;
}

static bool expand_transfer(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = transfer_vector(op);
  Masking masking;
  if (!holds_lanes(rw, transfer_base(op)->type, type) || !begin_expansion(rw, op, &masking))
    return false;
  Value **mask = transfer_mask(op) ? mask_by_lane(rw, op, lanes_of(rw, transfer_mask(op))) : NULL;
  if (masking.lanes) masking.lanes = mask_by_lane(rw, op, masking.lanes);
  Value **lanes = op->nresults ? new_values(rw, (size_t)element_count(type)) : lanes_of(rw, in[0]);
  for (int64_t i = 0; i < element_count(type); i++) {
    Ints position = position_of_lane(rw->ctx, type->shape, i);
    Place place = place_of(rw, op, transfer_base_group(op));
    Value *condition = locate_transferred(rw, op, place, position);
    if (mask) condition = both(rw, condition, mask[i]);
    if (masking.lanes) condition = both(rw, condition, masking.lanes[i]);
    if (op->nresults)
      lanes[i] = load_if(rw, condition, place, group_operand(op, 2));
    else
      store_if(rw, condition, place, lanes[i]);
  }
  return finish_access(rw, op, masking, lanes);
}

static bool transfer_rows(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = transfer_vector(op), *base = transfer_base(op)->type;
  if (!holds_lanes(rw, base, type)) return false;
  if (transfer_mask(op) || op_is(parent_op(op), VECTOR_MASK)) return decline(rw, "it is masked");
  if (!rank_of(type) || !can_unroll(type) || rank_of(base) < rank_of(type) ||
      !memref_has_unit_last_stride(base))
    return decline(rw, "its lanes do not lie side by side");
  for (int64_t i = 0; i < rank_of(type); i++) {
    const Attr *expr = affine_result(prop(op, TRANSFER_MAP), (size_t)i);
    if (!is_affine_dim(expr) || expr->value != rank_of(base) - rank_of(type) + i ||
        !prop(op, TRANSFER_IN_BOUNDS)->attrs.data[i]->value)
      return decline(rw, "it permutes its dimensions, or may leave the memref");
  }
  Place place = place_of(rw, op, transfer_base_group(op));
  if (op->nresults)
    return replace(rw, op, build_value(rw, VECTOR_LOAD, type, load_operands(place)));
  build_op(rw, VECTOR_STORE, .operands = store_operands(place, in[0]));
  return erase(rw, op);
}

static const Pattern rows[] = {
    PATTERN("vector-unroll-load", VECTOR_LOAD, unroll_access),
    PATTERN("vector-unroll-store", VECTOR_STORE, unroll_access),
    PATTERN("vector-expand-maskedload", VECTOR_MASKEDLOAD, expand_masked_access),
    PATTERN("vector-expand-maskedstore", VECTOR_MASKEDSTORE, expand_masked_access),
    PATTERN("vector-expand-expandload", VECTOR_EXPANDLOAD, expand_masked_access),
    PATTERN("vector-expand-compressstore", VECTOR_COMPRESSSTORE, expand_masked_access),
    PATTERN("vector-expand-gather", VECTOR_GATHER, expand_masked_access),
    PATTERN("vector-expand-scatter", VECTOR_SCATTER, expand_masked_access),
    PATTERN("vector-transfer-to-load", VECTOR_TRANSFER_READ, transfer_rows),
    PATTERN("vector-transfer-to-store", VECTOR_TRANSFER_WRITE, transfer_rows),
    PATTERN("vector-expand-transfer-read", VECTOR_TRANSFER_READ, expand_transfer),
    PATTERN("vector-expand-transfer-write", VECTOR_TRANSFER_WRITE, expand_transfer),
    {0},
};
const PatternSet vector_memory_expansion = {rows};
