#include "dialect/ub/ub.h"

#include "text/parser.h"
#include "text/printer.h"

static void start(Context *ctx) { ctx->poison = attr_intern(ctx, &(Attr){FIRST_KIND(DIALECT_UB)}); }

static const Attr *parse_poison(Parser *p, const Type *type) {
  if (accept_keyword(p, "poison")) return p->ctx->poison;
  parse_error(p, "unknown attribute `{}` in dialect `ub`", token_text(&p->token));
  return NULL;
}

static void print_poison(Printer *pr, const Attr *attr) { print_text(pr, "poison"); }

static Value *materialize(Rewriter *rw, const Attr *value, const Type *type) {
  return is_poison(value) ? build_poison(rw, type) : NULL;
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/ub/ops.def"
#undef OP
};

static const AttrConstraint attr_constraints[] = {
    {"poison", "PoisonAttrInterface instance", is_poison},
    {0},
};

const Dialect ub_dialect = {
    DIALECT_UB,
    "ub",
    ops,
    COUNT_OF(ops),
    .start = start,
    .attr_constraints = attr_constraints,
    .parse_attr = parse_poison,
    .print_attr = print_poison,
    .materialize = materialize,
};
