/* Verifiers of reductions and products. */
#include "dialect/vector/hooks.h"
#include "ir/affine.h"

static bool kind_takes(CombiningKind kind, const Type *element) {
  return is_int_index_or_float(element) && combining_op(kind, element);
}

static const char *kind_name(const Op *op) {
  return enum_name(&vector_combining_kind, combining_kind(op));
}

bool verify_reduction(Op *op) {
  const Type *type = result_type(op, 0);
  if (!verify_same_element(op, 0, "source operand and result")) return false;
  if (rank_of(operand_type(op, 0)) > 1)
    return op_error(op, "unsupported reduction rank: {}", rank_of(operand_type(op, 0)));
  return kind_takes(combining_kind(op), type) ||
         op_error(op, "unsupported reduction type '{}' for kind '{}'", type, kind_name(op));
}

/* The dimensions below `rank` that are not in `dropped`. */
static Ints other_dims(Context *ctx, int64_t rank, Ints dropped) {
  bool *is_dropped = ARENA_NEW(&ctx->scratch, bool, (size_t)rank);
  for (size_t i = 0; i < dropped.len; i++)
    if (dropped.data[i] >= 0 && dropped.data[i] < rank) is_dropped[dropped.data[i]] = true;
  IntVec kept = {0};
  for (int64_t dim = 0; dim < rank; dim++)
    if (!is_dropped[dim]) vec_push(&ctx->scratch, &kept, dim);
  return AS(Ints, kept);
}

bool verify_multi_reduction(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  if (!verify_same_element(op, 0, "source operand and result")) return false;
  Ints kept = other_dims(source->ctx, rank_of(source), prop(op, MULTI_REDUCTION_DIMS)->ints);
  return type == (kept.len ? vector_of_dims(source, kept, source->element) : source->element) ||
         op_error(op, "destination type {} is incompatible with source type {}", type, source);
}

bool verify_scan(Op *op) {
  const Type *source = operand_type(op, 0), *initial = operand_type(op, 1);
  int64_t dim = prop(op, SCAN_DIM)->value;
  if (dim < 0 || dim >= rank_of(source))
    return op_error(op, "reduction dimension {} has to be less than {}", dim, rank_of(source));
  if (rank_of(initial) != rank_of(source) - 1)
    return op_error(op, "initial value rank {} has to be equal to {}", rank_of(initial),
                    rank_of(source) - 1);
  Ints kept = other_dims(source->ctx, rank_of(source), INTS(dim));
  if (!ints_equal(initial->shape, vector_of_dims(source, kept, source->element)->shape))
    return op_error(op, "incompatible input/initial value shapes");
  return kind_takes(combining_kind(op), source->element) ||
         op_error(op, "unsupported reduction type {} for kind '{}'", source->element,
                  kind_name(op));
}

bool verify_outerproduct(Op *op) {
  const Type *lhs = operand_type(op, 0), *rhs = operand_type(op, 1), *type = result_type(op, 0);
  if (!verify_same_element(op, 0, "lhs operand and result") ||
      !verify_same_element(op, 1, "rhs operand and result"))
    return false;
  if (rank_of(lhs) != 1) return op_error(op, "expected 1-d vector for operand #1");
  if (is_vector(rhs) && rank_of(rhs) != 1)
    return op_error(op, "expected 1-d vector for operand #2");
  if (rank_of(type) != 1 + is_vector(rhs))
    return op_error(op, "expected {}-d vector result", 1 + is_vector(rhs));
  for (size_t i = 0; i < type->shape.len; i++)
    if (dim_of(operand_type(op, i), 0) != dim_of(type, i))
      return op_error(op, "expected #{} operand dim to match result dim #{}", i + 1, i + 1);
  if (is_vector(rhs) && is_scalable(lhs) && !is_scalable(rhs))
    return op_error(op, "expected either both or only #2 operand dim to be scalable");
  if (op->noperands > 2 && operand_type(op, 2) != type)
    return op_error(op, "expected operand #3 of same type as result type");
  return kind_takes(combining_kind(op), type->element) ||
         op_error(op, "unsupported outerproduct type");
}

static const Attr *indexing_map(const Op *op, size_t index) {
  return prop(op, CONTRACT_MAPS)->attrs.data[index];
}

static bool verify_indexing_map(Op *op, size_t index) {
  const Attr *map = indexing_map(op, index);
  size_t loops = prop(op, CONTRACT_ITERATORS)->attrs.len;
  int64_t rank = vector_rank(operand_type(op, index));
  if (!is_affine_map(map))
    return op_error(op, "expected indexing map {} to be an affine map", index);
  if (affine_symbol_count(map))
    return op_error(op, "expected indexing map {} to have no symbols", index);
  if (affine_dim_count(map) != (int64_t)loops)
    return op_error(op, "expected indexing map {} to have {} number of inputs", index, loops);
  if (affine_result_count(map) != rank)
    return op_error(op, "expected indexing map {} to have {} number of outputs", index, rank);
  return affine_is_projected_permutation(map, false) ||
         op_error(op, "expected indexing map {} to be a projected permutation of its inputs",
                  index);
}

/* Counts the loops of one type that run over both sides. False if the sides disagree on one. */
static bool count_shared_loops(const Op *op, uint32_t iterator, size_t *count) {
  Attrs iterators = prop(op, CONTRACT_ITERATORS)->attrs;
  bool agree = true;
  for (size_t loop = 0; loop < iterators.len; loop++) {
    int64_t left = affine_position_of_dim(indexing_map(op, 0), (int64_t)loop);
    int64_t right = affine_position_of_dim(indexing_map(op, 1), (int64_t)loop);
    if (enum_value(iterators.data[loop]) != iterator || left < 0 || right < 0) continue;
    ++*count;
    agree &=
        dim_of(operand_type(op, 0), (size_t)left) == dim_of(operand_type(op, 1), (size_t)right);
  }
  return agree;
}

const Type *contraction_space(const Op *op) {
  size_t loops = prop(op, CONTRACT_ITERATORS)->attrs.len;
  int64_t *shape = resized_ints(op_context(op), (Ints){0}, loops);
  int64_t *scalable = resized_ints(op_context(op), (Ints){0}, loops);
  for (size_t side = 2; side--;) {
    const Attr *map = indexing_map(op, side);
    for (size_t i = 0; i < map->attrs.len; i++) {
      shape[affine_result(map, i)->value] = dim_of(operand_type(op, side), i);
      scalable[affine_result(map, i)->value] = is_scalable_dim(operand_type(op, side), i);
    }
  }
  for (size_t i = 0; i < loops; i++)
    if (!shape[i]) return NULL;
  return type_scalable_vector((Ints){shape, loops}, (Ints){scalable, loops}, op_context(op)->i1);
}

static bool verify_contraction_result(Op *op, size_t contracted) {
  const Type *type = result_type(op, 0), *acc = operand_type(op, 2);
  if (operand_type(op, 0)->shape.len + operand_type(op, 1)->shape.len == 2 * contracted)
    return (!is_vector(type) && !is_vector(acc)) ||
           op_error(op, "invalid accumulator/result vector shape");
  if (!is_vector(type) || !is_vector(acc))
    return op_error(op, "invalid accumulator/result vector shape");
  const Type *space = contraction_space(op);
  if (!space) return op_error(op, "expected all dimensions to be either a LHS or a RHS dimension");
  IntVec dims = {0};
  for (size_t i = 0; i < acc->shape.len; i++)
    vec_push(&type->ctx->scratch, &dims, affine_result(indexing_map(op, 2), i)->value);
  const Type *expected = vector_of_dims(space, AS(Ints, dims), type->element);
  return (type == expected && acc == expected) ||
         op_error(op, "invalid accumulator/result vector shape, expected: {}", expected);
}

bool verify_contract(Op *op) {
  const Type *element = operand_type(op, 0)->element;
  if (element != operand_type(op, 1)->element)
    return op_error(op, "failed to verify that lhs and rhs have same element type");
  if (!verify_same_element(op, 2, "third operand acc and result")) return false;
  if (is_integer(element) && !is_signless(element))
    return op_error(op, "only supports signless integer types");
  if (prop(op, CONTRACT_MAPS)->attrs.len != 3)
    return op_error(op, "expected an indexing map for each vector operand");
  for (size_t i = 0; i < 3; i++)
    if (!verify_indexing_map(op, i)) return false;
  size_t contracted = 0, batched = 0;
  bool contractions_agree = count_shared_loops(op, ITERATOR_REDUCTION, &contracted);
  if (!contracted) return op_error(op, "expected at least one contracting dimension pair");
  if (!contractions_agree) return op_error(op, "invalid contracting dimension map");
  if (!count_shared_loops(op, ITERATOR_PARALLEL, &batched))
    return op_error(op, "invalid batch dimension map");
  if (!verify_contraction_result(op, contracted)) return false;
  return kind_takes(combining_kind(op), element_or_self(result_type(op, 0))) ||
         op_error(op, "unsupported contraction type");
}
