#include "dialect/affine/hooks.h"
#include "dialect/affine/scope.h"

static bool verify_inputs(Op *op, ValueMap map) {
  Op *scope = affine_scope_of(op_block(op));
  for (size_t i = 0; i < map.inputs.len; i++) {
    bool is_dim = (int64_t)i < affine_dim_count(map.map);
    if ((is_dim ? validity_as_dim : validity_as_symbol)(scope, map.inputs.data[i]) == INVALID)
      return op_error(op, "operand cannot be used as a {}", is_dim ? "dimension id" : "symbol");
  }
  return true;
}

/* ---- Indices ---- */

static bool verify_input_count(Op *op) {
  return op->noperands == affine_input_count(prop(op, AFFINE_OP_MAP)) ||
         op_error(op, "operand count and affine map dimension and symbol count must match");
}

bool affine_verify_apply(Op *op) {
  const Attr *map = prop(op, AFFINE_OP_MAP);
  if (!verify_input_count(op)) return false;
  if (affine_result_count(map) != 1) return op_error(op, "mapping must produce one value");
  for (size_t i = (size_t)affine_dim_count(map); i < op->noperands; i++)
    if (is_dim_only(affine_scope_of(op_block(op)), operand(op, i)))
      return op_plain_error(op, "dimensional operand cannot be used as a symbol");
  return true;
}

bool affine_verify_extremum(Op *op) {
  return verify_input_count(op) && (affine_result_count(prop(op, AFFINE_OP_MAP)) ||
                                    op_error(op, "affine map expect at least one result"));
}

static bool verify_dynamic_basis(Op *op) {
  return count_dynamic(prop(op, AFFINE_BASIS)->ints) ==
             operand_range(op, AFFINE_DYNAMIC_BASIS).len ||
         op_error(op, "mismatch between dynamic and static basis (kDynamic marker but no "
                      "corresponding dynamic basis entry) -- this can only happen due to an "
                      "incorrect fold/rewrite");
}

bool affine_verify_delinearize(Op *op) {
  Ints basis = prop(op, AFFINE_BASIS)->ints;
  if (op->nresults != basis.len && op->nresults != basis.len + 1)
    return op_error(op, "should return an index for each basis element and up to one extra index");
  if (!verify_dynamic_basis(op)) return false;
  for (size_t i = 0; i < basis.len; i++)
    if (basis.data[i] < 1 && basis.data[i] != DYNAMIC)
      return op_error(op, "no basis element may be statically non-positive");
  return true;
}

bool affine_verify_linearize(Op *op) {
  size_t indices = operand_range(op, AFFINE_MULTI_INDEX).len,
         basis = prop(op, AFFINE_BASIS)->ints.len;
  if (indices != basis && indices != basis + 1)
    return op_error(op,
                    "should be passed a basis element for each index except possibly the first");
  return verify_dynamic_basis(op);
}

/* ---- Control flow ---- */

static const char *bound_name(AffineBound bound) {
  return bound == AFFINE_LOWER ? "lower" : "upper";
}

static bool verify_carried_values(Op *op) {
  Values inits = group_operands(op, AFFINE_FOR_INITS),
         carried = DROP(Values, op_body(op, 0)->arguments, 1);
  if (inits.len != op->nresults)
    return op_error(op, "mismatch between the number of loop-carried values and results");
  if (carried.len != op->nresults)
    return op_error(op, "mismatch between the number of basic block args and results");
  return (types_equal(types_of(inits), result_types(op)) &&
          types_equal(types_of(carried), result_types(op))) ||
         op_error(op, "mismatch between the types of loop-carried values and results");
}

bool affine_verify_for(Op *op) {
  Block *body = op_body(op, 0);
  if (!body->arguments.len || !is_index(argument(body, 0)->type))
    return op_error(op, "expected body to have a single index argument for the induction variable");
  for (AffineBound bound = AFFINE_LOWER; bound <= AFFINE_UPPER; bound++) {
    if (operand_range(op, bound).len != affine_input_count(prop(op, bound)))
      return op_error(op, "expected an operand for each input of the {} bound map",
                      bound_name(bound));
    if (!verify_inputs(op, affine_bound_of(op, bound))) return false;
    if (!affine_result_count(prop(op, bound)))
      return op_error(op, "expected {} bound map to have at least one result", bound_name(bound));
  }
  return verify_carried_values(op);
}

bool affine_verify_if(Op *op) {
  if (op->noperands != affine_input_count(prop(op, AFFINE_OP_MAP)))
    return op_error(
        op, "operand count and condition integer set dimension and symbol count must match");
  if (op->nresults && !op_body(op, 1))
    return op_error(op, "must have an else block if defining values");
  return verify_inputs(op, affine_map_of(op));
}

static bool verify_groups(Op *op, AffineBound bound) {
  Ints groups = affine_bound_groups(op, bound);
  int64_t total = 0, results = affine_result_count(prop(op, bound));
  for (size_t i = 0; i < groups.len; i++) {
    if (groups.data[i] < 1)
      return op_error(op, "expected {} bound map to have at least one result", bound_name(bound));
    total += groups.data[i];
  }
  return total == results ||
         op_error(op, "expected {} bounds map to have {} results", bound_name(bound), total);
}

static bool can_reduce(AtomicKind kind, const Type *type) {
  /* MLIR asks for signed and unsigned types, which arith cannot compute with. */
  bool takes_all = !has_quirk(type->ctx, QUIRK_VERIFY_AFFINE_REDUCTIONS);
  switch (kind) {
  case ATOMIC_ASSIGN: return true;
  case ATOMIC_ADDF:
  case ATOMIC_MULF:
  case ATOMIC_MAXIMUMF:
  case ATOMIC_MINIMUMF: return is_float(type);
  case ATOMIC_MAXNUMF:
  case ATOMIC_MINNUMF: return takes_all && is_float(type);
  case ATOMIC_MAXS:
  case ATOMIC_MINS: return is_signed(type) || (takes_all && is_signless(type));
  case ATOMIC_MAXU:
  case ATOMIC_MINU: return is_unsigned(type) || (takes_all && is_signless(type));
  case ATOMIC_XORI: return takes_all && is_integer(type);
  default: return is_integer(type);
  }
}

static bool verify_reductions(Op *op) {
  Attrs kinds = prop(op, AFFINE_PARALLEL_REDUCTIONS)->attrs;
  if (kinds.len != op->nresults)
    return op_error(op, "a reduction must be specified for each output");
  for (size_t i = 0; i < kinds.len; i++) {
    if (!is_enum_attr(kinds.data[i], &memref_atomic_kind))
      return op_error(op, "invalid reduction attribute");
    if (!can_reduce(affine_reduction(op, i), result_type(op, i)))
      return op_error(op, "result type cannot match reduction attribute");
  }
  return true;
}

bool affine_verify_parallel(Op *op) {
  Values arguments = arguments_of(op_body(op, 0));
  int64_t rank = (int64_t)arguments.len, steps = (int64_t)affine_steps(op).len,
          lower = dense_count(prop(op, AFFINE_PARALLEL_LOWER_GROUPS)),
          upper = dense_count(prop(op, AFFINE_PARALLEL_UPPER_GROUPS));
  if (lower != rank || upper != rank || steps != rank)
    return op_error(op,
                    "the number of region arguments ({}) and the number of map groups for lower "
                    "({}) and upper bound ({}), and the number of steps ({}) must all match",
                    rank, lower, upper, steps);
  for (size_t i = 0; i < arguments.len; i++)
    if (!is_index(arguments.data[i]->type))
      return op_error(op, "expected the induction variables to be of index type");
  if (op->noperands !=
      affine_input_count(prop(op, AFFINE_LOWER)) + affine_input_count(prop(op, AFFINE_UPPER)))
    return op_error(op, "expected an operand for each input of the bound maps");
  return verify_groups(op, AFFINE_LOWER) && verify_groups(op, AFFINE_UPPER) &&
         verify_reductions(op) && verify_inputs(op, affine_bound_of(op, AFFINE_LOWER)) &&
         verify_inputs(op, affine_bound_of(op, AFFINE_UPPER));
}

bool affine_verify_yield(Op *op) {
  Op *parent = parent_op(op);
  if (!op_is(parent, AFFINE_FOR) && !op_is(parent, AFFINE_IF) && !op_is(parent, AFFINE_PARALLEL))
    return op_error(op, "only terminates affine.if/for/parallel regions");
  if (parent->nresults != op->noperands)
    return op_error(op, "parent of yield must have same number of results as the yield operands");
  return types_equal(operand_types(op), result_types(parent)) ||
         op_error(op, "types mismatch between yield op and its parent");
}

/* ---- Memory ---- */

static bool verify_rank(Op *op, const Attr *map, const Type *memref) {
  return affine_result_count(map) == rank_of(memref) ||
         op_error(op, "affine map num results must equal memref rank");
}

bool affine_verify_subscripts(Op *op) {
  const Attr *map = prop(op, AFFINE_OP_MAP);
  uint32_t memref = affine_memref_place(op);
  if (!verify_rank(op, map, operand_type(op, memref))) return false;
  if (affine_input_count(map) != op->noperands - memref - 1)
    return op_error(op, "expects as many subscripts as affine map inputs");
  return verify_inputs(op, affine_map_of(op));
}

static const Type *accessed_type(const Op *op) {
  return op->nresults ? result_type(op, 0) : operand_type(op, 0);
}

bool affine_verify_access(Op *op) {
  if (accessed_type(op) == operand_type(op, affine_memref_place(op))->element)
    return affine_verify_subscripts(op);
  return op->nresults
             ? op_error(op, "result type must match element type of memref")
             : op_error(op, "value to store must have the same type as memref element type");
}

bool affine_verify_vector_access(Op *op) {
  return affine_verify_subscripts(op) &&
         (operand_type(op, affine_memref_place(op))->element == accessed_type(op)->element ||
          op_error(op, "requires memref and vector types of the same elemental type"));
}

static bool verify_dma_operand_count(Op *op) {
  int64_t count = 1;
  for (const char *const *name = affine_dma_map_names(op->kind); *name; name++) {
    if (!is_affine_map(op_attr(op, *name))) return op_error(op, "requires a map '{}'", *name);
    count += 1 + affine_input_count(op_attr(op, *name));
  }
  return op->noperands == count || (op->kind == AFFINE_DMA_START && op->noperands == count + 2) ||
         op_error(op, "incorrect number of operands");
}

bool affine_verify_dma(Op *op) {
  static const char *const roles[] = {"src ", "dst ", "tag "};
  if (!verify_dma_operand_count(op)) return false;
  DmaOperands dma = affine_dma_operands(op);
  for (uint32_t i = 0; i < dma.place_count; i++) {
    if (!is_memref(dma.memrefs[i]->type))
      return op_error(op, "expected DMA operands to be of memref type");
    if (!verify_rank(op, dma.indices[i].map, dma.memrefs[i]->type)) return false;
    for (size_t k = 0; k < dma.indices[i].inputs.len; k++)
      if (validity_as_dim(affine_scope_of(op_block(op)), dma.indices[i].inputs.data[k]) == INVALID)
        return op_error(op, "{}index must be a valid dimension or symbol identifier",
                        op->kind == AFFINE_DMA_START ? roles[i] : "");
  }
  for (uint32_t i = dma.rest; i < op->noperands; i++)
    if (!is_index(operand_type(op, i)))
      return op_error(op, "expected the numbers of elements and the stride to be of index type");
  return true;
}
