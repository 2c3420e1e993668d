/* Folds each op once, last to first, to test folders apart from patterns. */
#include "rewrite/fold.h"
#include "rewrite/pass.h"

typedef struct SingleFold {
  Rewriter rw;
  Map constants; /* by entry block, dialect, value and type */
  OpVec built;
} SingleFold;

static Block *constant_home(Op *op) {
  while (!has_trait(parent_op(op), ISOLATED | UNREGISTERED)) op = parent_op(op);
  return op_block(op)->region->first;
}

static Value **constant_place(SingleFold *fold, Block *home, const Dialect *dialect,
                              const Attr *value, const Type *type) {
  uint64_t key = hash_pointer(hash_pointer(hash_pointer(dialect->id, home), value), type);
  return (Value **)map_place(&fold->constants, key | 1);
}

static Value *shared_constant(SingleFold *fold, Op *op, const Attr *value, const Type *type) {
  Block *home = constant_home(op);
  const Dialect *dialect = op_spec(op)->dialect;
  Value *constant = *constant_place(fold, home, dialect, value, type);
  if (!constant && dialect->materialize) {
    fold->rw.cursor = start_of(home);
    Value *built = dialect->materialize(&fold->rw, value, type);
    if (!built) return NULL;
    vec_push(NULL, &fold->built, defining_op(built));
    Value **place = constant_place(fold, home, op_spec(defining_op(built))->dialect, value, type);
    constant = *place = *place ? *place : built;
    *constant_place(fold, home, dialect, value, type) = constant;
  }
  if (constant && defining_block(constant) == op_block(op))
    move_op(&fold->rw, defining_op(constant), start_of(op_block(op)));
  return constant;
}

static void fold_once(SingleFold *fold, Op *op, int64_t rounds) {
  Folder folder = {&fold->rw, fold->rw.ctx};
  if (has_trait(op, CONSTANT)) fold_to_attr(&folder, prop(op, CONSTANT_VALUE));
  while (!folder.results.len)
    if (rounds-- <= 0 || !fold_op(&fold->rw, op, &folder)) return;
  Value **values = ARENA_NEW(&fold->rw.ctx->scratch, Value *, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++) {
    Folded folded = folder.results.data[i];
    values[i] =
        folded.value ? folded.value : shared_constant(fold, op, folded.attr, result_type(op, i));
    if (!values[i]) return;
  }
  replace_all(&fold->rw, op, (Values){values, op->nresults});
}

static bool fold_each_op_once(PassRun *run, Op *root) {
  SingleFold fold = {{run->ctx}};
  OpVec ops = {0};
  for (Op *op = first_in_postorder(root); op != root; op = next_in_postorder(op, root))
    if (!has_fixed_body(parent_op(op))) vec_push(NULL, &ops, op);
  int64_t rounds = option_int(run, "max-iterations");
  for (uint32_t i = ops.len; i--;)
    if (!(ops.data[i]->state & OP_ERASED)) fold_once(&fold, ops.data[i], rounds);
  for (uint32_t i = 0; i < fold.built.len; i++)
    if (!op_is_used(fold.built.data[i])) op_erase(fold.built.data[i]);
  vec_free(&ops);
  vec_free(&fold.built);
  map_free(&fold.constants);
  return true;
}

const Pass single_fold_pass = {
    "test-single-fold", "Fold each op once", fold_each_op_once, .hidden = true,
    PASS_OPTIONS({"max-iterations", OPTION_INT, "1", "How often an op may fold in place"})};
