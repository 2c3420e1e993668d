/* Finds sums that put the results of an affine.delinearize_index together again. */
#include "dialect/affine/hooks.h"
#include "ir/affine_simplify.h"
#include "ir/layout.h"

typedef struct Reassembly {
  Attrs terms; /* each result times its stride */
  const Attr *whole;
} Reassembly;

static bool take_term(const Reassembly *self, bool *found, const Attr *term) {
  for (size_t i = 0; i < self->terms.len; i++)
    if (!found[i] && self->terms.data[i] == term) return found[i] = true;
  return false;
}

static const Attr *reassemble(const Reassembly *self, const Attr *expr);

static const Attr *reassemble_sum(const Reassembly *self, const Attr *sum) {
  Arena *scratch = &sum->ctx->scratch;
  bool *found = ARENA_NEW(scratch, bool, self->terms.len);
  AttrVec all = {0}, others = {0}; /* last term first */
  for (; sum->kind == ATTR_AFFINE_ADD; sum = affine_lhs(sum))
    vec_push(scratch, &all, affine_rhs(sum));
  vec_push(scratch, &all, sum);
  for (uint32_t i = 0; i < all.len; i++)
    if (!take_term(self, found, all.data[i])) vec_push(scratch, &others, all.data[i]);
  bool has_all = all.len - others.len == self->terms.len;
  AttrVec rest = has_all ? others : all;
  sum = has_all ? self->whole : reassemble(self, vec_pop(&rest));
  while (rest.len) sum = affine_add(sum, reassemble(self, vec_pop(&rest)));
  return sum;
}

static const Attr *reassemble(const Reassembly *self, const Attr *expr) {
  if (!is_affine_binary(expr)) return expr;
  if (expr->kind == ATTR_AFFINE_ADD) return reassemble_sum(self, expr);
  const Attr *lhs = reassemble(self, affine_lhs(expr));
  return affine_binary(expr->kind, lhs, reassemble(self, affine_rhs(expr)));
}

static const Attr *input_for(ValueMap map, const Value *value) {
  int64_t dims = affine_dim_count(map.map);
  for (int64_t i = (int64_t)map.inputs.len; i--;)
    if (map.inputs.data[i] == value)
      return i < dims ? affine_dim(map.map->ctx, i) : affine_symbol(map.map->ctx, i - dims);
  return NULL;
}

/* Empty unless each result of `split` is an input. */
static Attrs terms_of(ValueMap map, const Op *split) {
  Context *ctx = map.map->ctx;
  MixedList basis = affine_inner_basis(split);
  const Attr **terms = ARENA_NEW(&ctx->scratch, const Attr *, split->nresults);
  int64_t stride = 1;
  for (uint32_t i = split->nresults; i--;) {
    const Attr *input = input_for(map, result(split, i));
    if (!input || stride == DYNAMIC) return (Attrs){0};
    terms[i] = affine_mul(input, affine_constant(ctx, stride));
    if (i) stride = dynamic_mul(stride, basis.data[i - 1].number);
  }
  return (Attrs){terms, split->nresults};
}

bool reassemble_digits(ValueMap *map, const Value *last_digit) {
  Context *ctx = map->map->ctx;
  Op *split = defined_by(last_digit, AFFINE_DELINEARIZE_INDEX);
  if (!split || split->noperands > 1 || last_digit != result(split, split->nresults - 1))
    return false;
  Reassembly self = {terms_of(*map, split)};
  if (!self.terms.len) return false;
  bool is_dim = true;
  for (size_t i = 0; i < self.terms.len; i++) is_dim &= !affine_is_symbolic(self.terms.data[i]);
  int64_t dims = affine_dim_count(map->map), symbols = affine_symbol_count(map->map);
  self.whole = is_dim ? affine_dim(ctx, dims) : affine_symbol(ctx, symbols);
  AttrVec results = {0};
  bool is_used = false;
  for (size_t i = 0; i < map->map->attrs.len; i++) {
    vec_push(&ctx->scratch, &results, reassemble(&self, affine_result(map->map, i)));
    is_used |= results.data[i]->bulk < affine_result(map->map, i)->bulk;
  }
  if (!is_used) return false;
  size_t place = is_dim ? (size_t)dims : map->inputs.len;
  Values leading = concat_values(ctx, (Values){map->inputs.data, place}, VALUES(operand(split, 0)));
  *map =
      (ValueMap){affine_with_exprs(map->map, dims + is_dim, symbols + !is_dim, AS(Attrs, results)),
                 concat_values(ctx, leading, DROP(Values, map->inputs, place))};
  return true;
}
