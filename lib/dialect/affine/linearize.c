/* The folders and canonicalizers of affine.linearize_index and affine.delinearize_index. */
#include "dialect/affine/hooks.h"
#include "dialect/affine/scope.h"
#include "ir/layout.h"
#include "quirks/quirks.h"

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

static Digits part_of(Digits digits, uint32_t first, uint32_t count) {
  return (Digits){{digits.indices.data + first, count}, {digits.sizes.data + first, count}};
}

static Digits without_last(Digits digits, uint32_t count) {
  return part_of(digits, 0, digits.indices.len - count);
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

/* The last index of a disjoint linearization alone gives the last few results. */
bool affine_delinearize_split_tail(Rewriter *rw, Op *op, Value *const *in) {
  Op *inverse = defined_by(in[0], AFFINE_LINEARIZE_INDEX);
  if (!inverse || !affine_is_disjoint(inverse) || !affine_basis(inverse).len)
    return decline(rw, "the index is not a disjoint linearization");
  Digits from = digits_of(inverse), to = digits_of(op);
  int64_t span = vec_last(&from.sizes).number, product = 1;
  uint32_t count = 0;
  while (count < to.sizes.len && product != DYNAMIC && product < span)
    product = dynamic_mul(product, to.sizes.data[to.sizes.len - ++count].number);
  if (count < 2 || product != span)
    return decline(rw, "the last sizes do not multiply to the last one of the linearization");
  if (count < to.sizes.len)
    use_parts_of(rw, linearize(rw, without_last(from, 1), true), without_last(to, count));
  use_parts_of(rw, vec_last(&from.indices), part_of(to, to.sizes.len - count, count));
  return erase(rw, op);
}

/* ---- Linearizing adjacent results of a delinearization ---- */

enum { MOST_MERGED_DIGITS = 64 }; /* each merge builds both ops anew */

/* Indices of a linearization that are adjacent results of `split`, with the same sizes. */
typedef struct Run {
  Op *split;
  uint32_t first_result;
  MixedList sizes;     /* as the linearization has them */
  Values replacements; /* for the results of `split`; none if the run is all of them */
} Run;

static Run run_from(const Op *op, Digits digits, uint32_t first) {
  Value *start = digits.indices.data[first];
  Run run = {
      defined_by(start, AFFINE_DELINEARIZE_INDEX), start->index, {digits.sizes.data + first, 1}};
  if (!run.split || run.split->nresults > MOST_MERGED_DIGITS) return run;
  Digits own = digits_of(run.split);
  Mixed size = own.sizes.data[run.first_result];
  bool is_outermost = !run.first_result && (!first || (affine_is_disjoint(op) && !is_given(size)));
  if (!is_outermost && !same_size(size, run.sizes.data[0])) return run;
  for (uint32_t i = first + 1, k = run.first_result + 1;
       i < digits.sizes.len && k < own.sizes.len && digits.indices.data[i] == own.indices.data[k] &&
       same_size(digits.sizes.data[i], own.sizes.data[k]);
       i++, k++)
    run.sizes.len++;
  return run;
}

/* False if the product overflows, or no affine.apply can give it. */
static bool can_multiply(const Op *op, MixedList sizes) {
  int64_t product = 1;
  for (uint32_t i = 0; i < sizes.len; i++) {
    Mixed size = sizes.data[i];
    if (size.value && is_dim_only(affine_scope_of(op_block(op)), size.value)) return false;
    if (!size.value && is_given(size)) product = dynamic_mul(product, size.number);
  }
  return product != DYNAMIC;
}

static Mixed build_product(Rewriter *rw, MixedList sizes) {
  Context *ctx = rw->ctx;
  if (!is_given(sizes.data[0])) return no_size;
  const Attr *product = affine_constant(ctx, 1);
  int64_t symbols = 0;
  for (uint32_t i = 0; i < sizes.len; i++)
    product = affine_mul(product, sizes.data[i].value ? affine_symbol(ctx, symbols++)
                                                      : affine_constant(ctx, sizes.data[i].number));
  if (!symbols) return mixed_number(product->value);
  ValueMap map = {affine_map(ctx, 0, symbols, ATTRS(product)), mixed_values(ctx, sizes)};
  return mixed_value(build_affine(rw, AFFINE_APPLY, map));
}

static void add_digits(Context *ctx, Digits *digits, Digits more) {
  for (uint32_t i = 0; i < more.sizes.len; i++)
    add_digit(ctx, digits, more.indices.data[i], more.sizes.data[i]);
}

static Values delinearize(Rewriter *rw, Value *index, MixedList sizes) {
  return build_delinearize(rw, index, basis_of((Digits){.sizes = sizes}), is_given(sizes.data[0]));
}

/* Builds a delinearization that gives the run as one index, and another that splits that. */
static Value *merge_results(Rewriter *rw, Run *run, Mixed product) {
  Context *ctx = rw->ctx;
  Digits old = digits_of(run->split), merged = {0};
  uint32_t first = run->first_result, end = first + run->sizes.len;
  add_digits(ctx, &merged, part_of(old, 0, first));
  add_digit(ctx, &merged, NULL, product);
  add_digits(ctx, &merged, part_of(old, end, old.sizes.len - end));
  Values outer = delinearize(rw, operand(run->split, 0), merged.sizes);
  Values inner = delinearize(rw, outer.data[first], run->sizes);
  run->replacements = concat_values(ctx, concat_values(ctx, (Values){outer.data, first}, inner),
                                    DROP(Values, outer, first + 1));
  return outer.data[first];
}

/* It may answer no where finding out takes a dominator tree. */
static bool is_known_before(Mixed size, Op *op) {
  if (!size.value) return true;
  Block *block = defining_block(size.value);
  while (op && op_block(op) != block) op = parent_op(op);
  return op && (size.value->is_argument || is_before(defining_op(size.value), op));
}

/* Adds the one index and size that stand for the run. The first size of an outermost run may be the
 * linearization's alone. A delinearization takes its sizes as promises, so it gets that one only if
 * `op` promises it too. */
static void add_run(Rewriter rw, Op *op, Run *run, Digits *digits) {
  Mixed bound = run->sizes.data[0];
  bool is_shared = same_size(bound, digits_of(run->split).sizes.data[run->first_result]);
  bool is_early = is_shared || is_known_before(bound, run->split);
  bool is_promised = is_shared ||
                     (affine_is_disjoint(op) && op_block(op) == op_block(run->split)) ||
                     has_quirk(rw.ctx, QUIRK_LINEARIZE_OUTER_BOUND);
  rw.cursor = before_op(is_early ? run->split : op);
  Mixed product = build_product(&rw, run->sizes);
  Value *whole = operand(run->split, 0);
  if (run->sizes.len < run->split->nresults) {
    rw.cursor = before_op(run->split);
    rw.loc = run->split->loc;
    if (!is_early || !is_promised) run->sizes.data[0] = no_size;
    whole = merge_results(&rw, run, is_early && is_promised ? product : no_size);
  }
  add_digit(rw.ctx, digits, whole, product);
}

bool affine_linearize_cancel(Rewriter *rw, Op *op, Value *const *in) {
  Digits all = digits_of(op), kept = {0};
  if (all.sizes.len > MOST_MERGED_DIGITS) return decline(rw, "it has too many indices");
  VEC(Run) runs = {0};
  Map merged = {&rw->ctx->scratch}; /* a second run from one op waits for the next step */
  for (uint32_t i = 0; i < all.sizes.len;) {
    Run run = run_from(op, all, i);
    if (run.sizes.len < 2 || map_get(&merged, run.split) || !can_multiply(op, run.sizes)) {
      add_digits(rw->ctx, &kept, part_of(all, i++, 1));
      continue;
    }
    map_put(&merged, run.split, run.split);
    add_run(*rw, op, &run, &kept);
    vec_push(&rw->ctx->scratch, &runs, run);
    i += run.sizes.len;
  }
  if (!runs.len)
    return decline(rw, "no adjacent indices come from one delinearization, with its sizes");
  replace(rw, op, linearize(rw, kept, affine_is_disjoint(op)));
  for (uint32_t i = 0; i < runs.len; i++)
    if (runs.data[i].replacements.len)
      replace_all(rw, runs.data[i].split, runs.data[i].replacements);
  return true;
}

/* ---- Indices that add nothing ---- */

bool affine_linearize_drop_zero(Rewriter *rw, Op *op, Value *const *in) {
  Digits all = digits_of(op);
  if (!all.indices.len || constant_index(in[0]) != 0)
    return decline(rw, "the first index is not 0");
  Digits rest = part_of(all, 1, all.indices.len - 1);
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
