/* Verifiers of memory accesses and masks. */
#include "dialect/vector/hooks.h"
#include "ir/layout.h"

static bool verify_index_count(Op *op, const Type *base, Range indices) {
  return indices.len == base->shape.len || op_error(op, "requires {} indices", rank_of(base));
}

static bool verify_base_element(Op *op, const Type *element, const Type *vector, const char *name) {
  return element == vector->element || op_error(op, "base and {} element type should match", name);
}

/* `name` is what the messages call the vector. */
static bool verify_plain_access(Op *op, unsigned base_index, const Type *vector, const char *name) {
  const Type *base = operand_type(op, base_index);
  bool one_lane = !is_scalable(vector) && element_count(vector) == 1;
  if (!one_lane && !memref_has_unit_last_stride(base))
    return op_error(op, "most minor memref dim must have unit stride");
  if (rank_of(base) + vector_rank(base->element) < rank_of(vector))
    return op_error(op, base_index ? "source memref has lower rank than the vector to store"
                                   : "destination memref has lower rank than the result vector");
  if (is_vector(base->element) && base->element != vector)
    return op_error(op, "base memref and {} vector types should match", name);
  if (element_or_self(base->element) != vector->element)
    return op_error(op, "base and {} element {} should match", name, base_index ? "type" : "types");
  return verify_index_count(op, base, operand_range(op, base_index + 1));
}

bool verify_vector_load(Op *op) { return verify_plain_access(op, 0, result_type(op, 0), "result"); }

bool verify_vector_store(Op *op) {
  return verify_plain_access(op, 1, operand_type(op, 0), "valueToStore");
}

/* The masked accesses end in a mask and then a vector: the one to store, or to pass through. */
static const Type *accessed_vector(const Op *op) {
  return has_trait(op, READS) ? result_type(op, 0) : operand_type(op, op->noperands - 1);
}
static const Type *access_mask(const Op *op) { return operand_type(op, op->noperands - 2); }
static const char *accessed_name(const Op *op) {
  return has_trait(op, READS) ? "result" : "valueToStore";
}

static bool verify_masked_base(Op *op) {
  const Type *base = operand_type(op, 0);
  if (!is_ranked(base)) return op_error(op, "requires base to be a memref or ranked tensor type");
  return verify_base_element(op, base->element, accessed_vector(op), accessed_name(op)) &&
         verify_index_count(op, base, operand_range(op, 1));
}

static bool verify_pass_through(Op *op) {
  return operand_type(op, op->noperands - 1) == accessed_vector(op) ||
         op_error(op, "expected pass_thru of same type as result type");
}

bool verify_masked_access(Op *op) {
  if (!verify_masked_base(op)) return false;
  if (!ints_equal(accessed_vector(op)->shape, access_mask(op)->shape)) {
    const char *part =
        op->kind == VECTOR_MASKEDLOAD || op->kind == VECTOR_MASKEDSTORE ? "shape" : "dim";
    return op_error(op, "expected {} {} to match mask {}", accessed_name(op), part, part);
  }
  return verify_pass_through(op);
}

bool verify_indexed_access(Op *op) {
  if (!verify_masked_base(op)) return false;
  Ints shape = accessed_vector(op)->shape;
  if (!ints_equal(shape, operand_type(op, op->noperands - 3)->shape))
    return op_error(op, "expected {} dim to match indices dim", accessed_name(op));
  if (!ints_equal(shape, access_mask(op)->shape))
    return op_error(op, "expected {} dim to match mask dim", accessed_name(op));
  return verify_pass_through(op);
}

/* The mask follows the order of the memory's dimensions, and has none for broadcast ones. */
const Type *transfer_mask_type(const Type *vector, const Attr *map) {
  if (affine_result_count(map) > rank_of(vector)) return NULL;
  IntVec dims = {0};
  for (int64_t dim = 0; dim < affine_dim_count(map); dim++) {
    int64_t position = affine_position_of_dim(map, dim);
    if (position >= 0)
      vec_push(&map->ctx->scratch, &dims, position);
    else if (affine_map_uses_dim(map, dim))
      return NULL;
  }
  if (!dims.len) return type_vector_of(1, map->ctx->i1);
  return vector_of_dims(vector, AS(Ints, dims), map->ctx->i1);
}

static bool verify_transfer_element(Op *op, const Type *element, const Type *vector) {
  int64_t bits = dynamic_mul(last_dim(vector), bits_per_lane(vector));
  int64_t unit = dynamic_mul(last_dim(element), bits_per_lane(element));
  if (unit > 0 && bits % unit)
    return op_error(op,
                    "requires the bitwidth of the minor 1-D vector to be an integral multiple of "
                    "the bitwidth of the {}",
                    is_vector(element) ? "minor 1-D vector of the source" : "source element type");
  if (vector_rank(element) > rank_of(vector))
    return op_error(op, "requires source vector element and vector result ranks to match.");
  if (affine_result_count(prop(op, TRANSFER_MAP)) != rank_of(vector) - vector_rank(element))
    return op_error(op, "requires a permutation_map with result dims of the same rank as the "
                        "vector type");
  return !is_vector(element) || !transfer_mask(op) ||
         op_error(op, "does not support masks with vector element type");
}

static bool verify_transfer(Op *op) {
  const Type *base = transfer_base(op)->type, *vector = transfer_vector(op);
  const Attr *map = prop(op, TRANSFER_MAP);
  if (dict_get(op_attrs(op), "masked"))
    return op_error(op, "masked attribute has been removed. Use in_bounds instead.");
  if (!is_memref(base) && !is_tensor(base))
    return op_error(op, "requires source to be a memref or ranked tensor type");
  if (!verify_transfer_element(op, base->element, vector)) return false;
  if (affine_symbol_count(map)) return op_error(op, "requires permutation_map without symbols");
  if (affine_dim_count(map) != rank_of(base))
    return op_error(
        op, "requires a permutation_map with input dims of the same rank as the source type");
  Value *mask = transfer_mask(op);
  const Type *mask_type = mask ? transfer_mask_type(vector, map) : NULL;
  if (mask_type && mask->type != mask_type)
    return op_error(op, "inferred mask type ({}) and mask operand type ({}) don't match", mask_type,
                    mask->type);
  size_t bounds = prop(op, TRANSFER_IN_BOUNDS)->attrs.len;
  return bounds == map->attrs.len ||
         op_error(op,
                  "expects the in_bounds attr of same rank as permutation_map results: {} vs "
                  "inBounds of size: {}",
                  map, bounds);
}

static bool verify_permutation_map(Op *op) {
  const Attr *map = prop(op, TRANSFER_MAP);
  for (size_t i = 0; i < map->attrs.len; i++) {
    const Attr *expr = affine_result(map, i);
    if (is_affine_zero(expr)) continue;
    if (!is_affine_dim(expr))
      return op_error(op, "requires a projected permutation_map (at most one dim or the zero "
                          "constant can appear in each result)");
    if (affine_position_of_dim(map, expr->value) != (int64_t)i)
      return op_error(op, "requires a permutation_map that is a permutation (found one dim used "
                          "more than once)");
  }
  return true;
}

bool verify_transfer_read(Op *op) {
  const Type *base = transfer_base(op)->type, *padding = group_operand(op, 2)->type;
  if (!verify_index_count(op, base, transfer_indices(op)) || !verify_transfer(op)) return false;
  if (is_vector(base->element) && padding != base->element)
    return op_error(op, "requires source element type and padding type to match.");
  if (!is_vector(base->element) && !is_int_index_or_float(padding))
    return op_error(op, "requires valid padding vector elemental type");
  if (padding != base->element)
    return op_error(op, "requires formal padding and source of the same elemental type");
  return verify_permutation_map(op);
}

bool verify_transfer_write(Op *op) {
  if (!verify_index_count(op, transfer_base(op)->type, transfer_indices(op))) return false;
  Attrs results = prop(op, TRANSFER_MAP)->attrs;
  for (size_t i = 0; i < results.len; i++)
    if (is_affine_zero(results.data[i]))
      return op_error(op, "should not have broadcast dimensions");
  return verify_transfer(op) && verify_permutation_map(op);
}

bool verify_constant_mask(Op *op) {
  const Type *type = result_type(op, 0);
  Ints sizes = prop(op, MASK_SIZES)->ints;
  if (!rank_of(type)) {
    if (sizes.len != 1) return op_plain_error(op, "array attr must have length 1 for 0-D vectors");
    return sizes.data[0] == 0 || sizes.data[0] == 1 ||
           op_plain_error(op, "mask dim size must be either 0 or 1 for 0-D vectors");
  }
  if (sizes.len != type->shape.len)
    return op_error(op, "must specify array attr of size equal vector result rank");
  size_t zeros = 0;
  for (size_t i = 0; i < sizes.len; i++) {
    if (sizes.data[i] < 0 || sizes.data[i] > dim_of(type, i))
      return op_error(op, "array attr of size out of bounds of vector result dimension size");
    if (is_scalable_dim(type, i) && sizes.data[i] && sizes.data[i] != dim_of(type, i))
      return op_error(op, "only supports 'none set' or 'all set' scalable dimensions");
    zeros += !sizes.data[i];
  }
  return !zeros || zeros == sizes.len ||
         op_error(op, "expected all mask dim sizes to be zeros, as a result of conjunction with "
                      "zero mask dim");
}

bool verify_create_mask(Op *op) {
  int64_t rank = rank_of(result_type(op, 0));
  return op->noperands == MAX(rank, 1) ||
         op_error(op, rank ? "must specify an operand for each result vector dimension"
                           : "must specify exactly one operand for 0-D create_mask");
}

/* The type of the mask that an op takes inside vector.mask; NULL if it takes none. */
static const Type *expected_mask_type(const Op *op) {
  const Type *i1 = op_context(op)->i1;
  switch (op->kind) {
  case VECTOR_REDUCTION:
  case VECTOR_MULTI_REDUCTION: return with_element(operand_type(op, 0), i1);
  case VECTOR_OUTERPRODUCT:
  case VECTOR_GATHER: return with_element(result_type(op, 0), i1);
  case VECTOR_CONTRACT: return contraction_space(op);
  case VECTOR_TRANSFER_READ:
  case VECTOR_TRANSFER_WRITE:
    return transfer_mask_type(transfer_vector(op), prop(op, TRANSFER_MAP));
  default: return NULL;
  }
}

static bool verify_masked_op(Op *op, Op *masked, Op *yield) {
  const Type *mask = expected_mask_type(masked);
  if (!mask) return op_error(op, "expects a MaskableOpInterface within the mask region");
  if (masked->nresults != op->nresults)
    return op_error(op, "expects number of results to match maskable operation number of results");
  if (op->nresults && operand(yield, 0) != result(masked, 0))
    return op_error(op, "expects all the results from the MaskableOpInterface to match all the "
                        "values returned by the terminator");
  if (!types_equal(result_types(masked), result_types(op)))
    return op_error(op, "expects result type to match maskable operation result type");
  if (operand_type(op, 0) != mask)
    return op_error(op, "expects a {} mask for the maskable operation", mask);
  if (op->noperands == 1) return true;
  if (masked->kind != VECTOR_TRANSFER_READ && masked->kind != VECTOR_GATHER)
    return op_error(op, "doesn't expect a passthru argument for this maskable operation");
  return operand_type(op, 1) == result_type(op, 0) ||
         op_error(op, "expects passthru type to match result type");
}

bool verify_mask(Op *op) {
  Op *first = op_body(op, 0)->first, *yield = op_body(op, 0)->last;
  if (!op_is(yield, VECTOR_YIELD))
    return op_error(op, "expects a terminator within the mask region");
  if (first != yield && next_op(first) != yield)
    return op_error(op, "expects only one operation to mask");
  if (yield->noperands != op->nresults)
    return op_error(op, "expects number of results to match mask region yielded values");
  if (first != yield) return verify_masked_op(op, first, yield);
  return types_equal(operand_types(yield), result_types(op)) ||
         op_error(op, "expects result types to match mask region yielded values");
}
