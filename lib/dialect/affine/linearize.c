/* The folders and canonicalizers of affine.linearize_index and affine.delinearize_index. */
#include "dialect/affine/hooks.h"

static bool absorb_constant_basis(Rewriter *rw, Op *op) {
  MixedList basis = affine_basis(op);
  if (!absorb_constants(basis, 1)) return false;
  set_prop(rw, op, AFFINE_BASIS, attr_int_array(rw->ctx->i64, mixed_numbers(rw->ctx, basis)));
  op_splice_operands(op, AFFINE_DYNAMIC_BASIS, operand_range(op, AFFINE_DYNAMIC_BASIS),
                     mixed_values(rw->ctx, basis));
  return true;
}

bool affine_fold_delinearize(Folder *folder, Op *op) {
  if (absorb_constant_basis(folder->rw, op)) return true;
  if (op->nresults == 1) return fold_to_lhs(folder, op);
  if (!op->nresults || !is_int_attr(folder->constants[0]) || op->noperands > 1) return false;
  MixedList basis = affine_inner_basis(op);
  int64_t *indices = ARENA_NEW(&folder->ctx->scratch, int64_t, op->nresults);
  delinearize_number(folder->constants[0]->value, mixed_numbers(folder->ctx, basis), indices);
  for (uint32_t i = 0; i < op->nresults; i++)
    fold_to_attr(folder, attr_int(folder->ctx->index, indices[i]));
  return true;
}

void delinearize_number(int64_t index, Ints inner_basis, int64_t *indices) {
  for (size_t i = inner_basis.len; i--;) {
    int64_t size = inner_basis.data[i], rest = index % size;
    indices[i + 1] = rest < 0 ? rest + size : rest;
    index = index / size - (rest < 0);
  }
  indices[0] = index;
}

bool affine_fold_linearize(Folder *folder, Op *op) {
  if (absorb_constant_basis(folder->rw, op)) return true;
  uint32_t count = operand_range(op, AFFINE_MULTI_INDEX).len;
  if (count == 1) return fold_to_lhs(folder, op);
  if (count < op->noperands) return false;
  MixedList basis = affine_inner_basis(op);
  uint64_t total = 0;
  for (uint32_t i = 0; i < count; i++) {
    if (!is_int_attr(folder->constants[i])) return false;
    total = (i ? total * (uint64_t)basis.data[i - 1].number : 0) +
            (uint64_t)folder->constants[i]->value;
  }
  return fold_to_attr(folder, attr_int(folder->ctx->index, (int64_t)total));
}

/* ---- Canonicalizers ---- */

/* Indices, each with its size. The first size is `no_size` if the op does not give it. */
typedef struct Digits {
  ValueVec indices;
  MixedList sizes;
} Digits;

static const Mixed no_size = {NULL, DYNAMIC};

static bool is_given(Mixed size) { return size.value || size.number != DYNAMIC; }
static bool same_size(Mixed a, Mixed b) { return a.value == b.value && a.number == b.number; }

static void add_digit(Context *ctx, Digits *digits, Value *index, Mixed size) {
  vec_push(&ctx->scratch, &digits->indices, index);
  vec_push(&ctx->scratch, &digits->sizes, size);
}

static Digits digits_of(const Op *op) {
  Values indices =
      op->kind == AFFINE_LINEARIZE_INDEX ? group_operands(op, AFFINE_MULTI_INDEX) : results_of(op);
  MixedList basis = affine_basis(op);
  size_t missing = indices.len - basis.len;
  Digits digits = {0};
  for (size_t i = 0; i < indices.len; i++)
    add_digit(op_context(op), &digits, indices.data[i],
              i < missing ? no_size : basis.data[i - missing]);
  return digits;
}

static MixedList basis_of(Digits digits) {
  return is_given(digits.sizes.data[0]) ? digits.sizes
                                        : (MixedList){digits.sizes.data + 1, digits.sizes.len - 1};
}

static Value *linearize(Rewriter *rw, Digits digits, bool is_disjoint) {
  if (!digits.indices.len) return arith_index(rw, 0);
  return build_linearize(rw, AS(Values, digits.indices), basis_of(digits), is_disjoint);
}

/* Gives the users of `digits` the parts of `index`. */
static void use_parts_of(Rewriter *rw, Value *index, Digits digits) {
  if (!digits.indices.len) return;
  Values parts = build_delinearize(rw, index, basis_of(digits), is_given(digits.sizes.data[0]));
  for (size_t i = 0; i < parts.len; i++) replace_uses(rw, digits.indices.data[i], parts.data[i]);
}

bool affine_delinearize_drop_units(Rewriter *rw, Op *op, Value *const *in) {
  Digits all = digits_of(op), kept = {0};
  Value *zero = NULL;
  for (uint32_t i = 0; i < all.sizes.len; i++) {
    if (mixed_constant(all.sizes.data[i]) != 1) {
      add_digit(rw->ctx, &kept, all.indices.data[i], all.sizes.data[i]);
      continue;
    }
    if (!zero) zero = arith_index(rw, 0);
    replace_uses(rw, all.indices.data[i], zero);
  }
  if (!zero) return decline(rw, "no size is 1");
  use_parts_of(rw, in[0], kept);
  return erase(rw, op);
}

static Digits without_last(Digits digits, uint32_t count) {
  digits.indices.len -= count;
  digits.sizes.len -= count;
  return digits;
}

bool affine_delinearize_cancel_tail(Rewriter *rw, Op *op, Value *const *in) {
  Op *inverse = defined_by(in[0], AFFINE_LINEARIZE_INDEX);
  if (!inverse || !affine_is_disjoint(inverse))
    return decline(rw, "the index is not a disjoint linearization");
  Digits from = digits_of(inverse), to = digits_of(op);
  uint32_t shared = 0;
  while (shared < MIN(from.sizes.len, to.sizes.len) &&
         same_size(from.sizes.data[from.sizes.len - 1 - shared],
                   to.sizes.data[to.sizes.len - 1 - shared]))
    shared++;
  if (!shared) return decline(rw, "the last sizes differ");
  for (uint32_t i = 1; i <= shared; i++)
    replace_uses(rw, to.indices.data[to.indices.len - i], from.indices.data[from.indices.len - i]);
  if (shared < to.indices.len)
    use_parts_of(rw, linearize(rw, without_last(from, shared), true), without_last(to, shared));
  return erase(rw, op);
}

bool affine_linearize_cancel(Rewriter *rw, Op *op, Value *const *in) {
  Op *inverse = op->noperands ? defined_by(in[0], AFFINE_DELINEARIZE_INDEX) : NULL;
  Digits from = inverse ? digits_of(inverse) : (Digits){0}, to = digits_of(op);
  if (!inverse || from.indices.len != to.indices.len)
    return decline(rw, "the indices are not those of one delinearization");
  for (uint32_t i = 0; i < to.indices.len; i++)
    if (from.indices.data[i] != to.indices.data[i] ||
        (i && !same_size(from.sizes.data[i], to.sizes.data[i])))
      return decline(rw, "index {} or its size differs", i);
  return replace(rw, op, operand(inverse, 0));
}

bool affine_linearize_drop_zero(Rewriter *rw, Op *op, Value *const *in) {
  Digits all = digits_of(op);
  if (!all.indices.len || constant_index(in[0]) != 0)
    return decline(rw, "the first index is not 0");
  Digits rest = {{all.indices.data + 1, all.indices.len - 1},
                 {all.sizes.data + 1, all.sizes.len - 1}};
  return replace(rw, op, linearize(rw, rest, affine_is_disjoint(op)));
}

bool affine_linearize_drop_units(Rewriter *rw, Op *op, Value *const *in) {
  Digits all = digits_of(op), kept = {0};
  for (uint32_t i = 0; i < all.sizes.len; i++)
    if (mixed_constant(all.sizes.data[i]) != 1 ||
        (!affine_is_disjoint(op) && constant_index(all.indices.data[i]) != 0))
      add_digit(rw->ctx, &kept, all.indices.data[i], all.sizes.data[i]);
  if (kept.sizes.len == all.sizes.len) return decline(rw, "no index is a 0 of size 1");
  return replace(rw, op, linearize(rw, kept, affine_is_disjoint(op)));
}
