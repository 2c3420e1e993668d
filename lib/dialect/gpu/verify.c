/* Verifiers of collective ops, matrices and memory. */
#include "dialect/gpu/hooks.h"
#include "dialect/spirv/types.h"
#include "ir/diagnostic.h"
#include "ir/layout.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

static bool verify_reduction_type(Op *op) {
  CombiningKind kind = enum_value(prop(op, GPU_REDUCE_OPERATION));
  const Type *type = result_type(op, 0);
  return combining_op(kind, type) ||
         op_plain_error(op, "`{}` reduction operation is not compatible with type {}",
                        enum_name(&gpu_reduction, kind), type);
}

bool gpu_verify_all_reduce(Op *op) {
  Block *entry = op_body(op, 0);
  const Type *type = result_type(op, 0);
  if (!entry == !prop(op, GPU_REDUCE_OPERATION))
    return op_plain_error(op, "expected either an op attribute or a non-empty body");
  if (!entry) return verify_reduction_type(op);
  if (entry->arguments.len != 2) return op_plain_error(op, "expected two region arguments");
  if (argument(entry, 0)->type != type || argument(entry, 1)->type != type)
    return op_plain_error(op, "incorrect region argument type");
  bool yields = false;
  FOR_EACH_BLOCK (block, op_region(op, 0)) {
    if (!op_is(block->last, GPU_YIELD)) continue;
    if (block->last->noperands != 1) return op_plain_error(op, "expected one gpu.yield operand");
    if (operand_type(block->last, 0) != type) return op_plain_error(op, "incorrect gpu.yield type");
    yields = true;
  }
  return yields || op_plain_error(op, "expected gpu.yield op in region");
}

bool gpu_verify_subgroup_reduce(Op *op) {
  if (!verify_reduction_type(op)) return false;
  const Attr *size = prop(op, GPU_REDUCE_CLUSTER_SIZE);
  uint32_t stride = (uint32_t)prop(op, GPU_REDUCE_CLUSTER_STRIDE)->value;
  if (size && !is_power_of_two((uint32_t)size->value))
    return op_error(op, "cluster size {} is not a power of two", (uint32_t)size->value);
  if (!size && stride != 1)
    return op_error(op, "cluster stride can only be specified if cluster size is specified");
  return is_power_of_two(stride) || op_error(op, "cluster stride {} is not a power of two", stride);
}

bool gpu_verify_rotate(Op *op) {
  uint32_t width = (uint32_t)prop(op, GPU_ROTATE_WIDTH)->value;
  return prop(op, GPU_ROTATE_OFFSET)->value < width ||
         op_error(op, "offset must be in the range [0, {})", width);
}

bool gpu_verify_subgroup_broadcast(Op *op) {
  bool has_lane = op->noperands > 1;
  return has_lane == (enum_value(prop(op, BROADCAST_TYPE)) == BROADCAST_SPECIFIC_LANE) ||
         op_error(op, "lane {} be specified for `specific_lane` broadcast",
                  has_lane ? "can only" : "must");
}

/* `whole` is what lane 0 sees, and `share` what each lane of the warp holds of it. */
static bool verify_distribution(Op *op, const Type *whole, const Type *share) {
  if (whole == share) return true;
  if (!is_vector(whole) || !is_vector(share))
    return op_error(op, "expected vector type for distributed operands.");
  if (rank_of(whole) != rank_of(share) || whole->element != share->element)
    return op_error(op, "expected distributed vectors to have same rank and element type.");
  int64_t lanes = 1;
  for (size_t i = 0; i < whole->shape.len; i++) {
    if (dim_of(whole, i) % dim_of(share, i))
      return op_error(op,
                      "expected expanded vector dimension #{} ({}) to be a multipler of the "
                      "distributed vector dimension ({})",
                      i, dim_of(whole, i), dim_of(share, i));
    lanes = dynamic_mul(lanes, dim_of(whole, i) / dim_of(share, i));
  }
  return lanes == prop(op, WARP_SIZE)->value ||
         op_error(op, "incompatible distribution dimensions from {} to {} with warp size = {}",
                  whole, share, prop(op, WARP_SIZE)->value);
}

bool gpu_verify_warp(Op *op) {
  Block *body = op_body(op, 0);
  if (op->noperands - 1 != body->arguments.len)
    return op_error(op, "expected same number op arguments and block arguments.");
  /* A wrong terminator has its own error. */
  if (!op_is(body->last, GPU_YIELD)) return true;
  if (body->last->noperands != op->nresults)
    return op_error(op, "expected same number of yield operands and return values.");
  for (uint32_t i = 0; i < body->arguments.len; i++)
    if (!verify_distribution(op, argument(body, i)->type, operand_type(op, i + 1))) return false;
  for (uint32_t i = 0; i < op->nresults; i++)
    if (!verify_distribution(op, operand_type(body->last, i), result_type(op, i))) return false;
  return true;
}

static bool verify_unit_stride(Op *op, const char *role, const Type *type) {
  return memref_has_unit_last_stride(type) ||
         op_plain_error(op, "expected {} memref most minor dim must have unit stride", role);
}

bool gpu_verify_mma_load(Op *op) { return verify_unit_stride(op, "source", operand_type(op, 0)); }

bool gpu_verify_mma_store(Op *op) {
  return verify_unit_stride(op, "destination", operand_type(op, 1)) &&
         (operand_type(op, 0)->tag == MATRIX_C ||
          op_plain_error(op,
                         "expected the operand matrix being stored to have 'COp' operand type"));
}

bool gpu_verify_mma_compute(Op *op) {
  const Type *a = operand_type(op, 0), *b = operand_type(op, 1), *c = operand_type(op, 2);
  if (a->tag != MATRIX_A || b->tag != MATRIX_B || c->tag != MATRIX_C)
    return op_plain_error(op, "operands must be in the order AOp, BOp, COp");
  return (dim_of(a, 1) == dim_of(b, 0) && dim_of(a, 0) == dim_of(c, 0) &&
          dim_of(b, 1) == dim_of(c, 1)) ||
         op_plain_error(op, "operand shapes do not satisfy matmul constraints");
}

/* Also after --map-memref-spirv-storage-class, where that knows gpu's address spaces. */
static bool is_workgroup_space(Context *ctx, const Attr *space) {
  if (is_enum_attr(space, &gpu_address_space)) return enum_value(space) == GPU_SPACE_WORKGROUP;
  return !has_quirk(ctx, QUIRK_MEMREF_GPU_ADDRESS_SPACES) &&
         space == attr_enum(ctx, &spirv_storage_class_enum, SpvStorageClassWorkgroup);
}

bool gpu_verify_dynamic_shared_memory(Op *op) {
  const Type *type = result_type(op, 0);
  if (!ancestor_with(op, SYMBOL_TABLE))
    return op_error(op, "must be inside an op with symbol table");
  if (!is_workgroup_space(op_context(op), memref_space(type)))
    return op_error(op, "address space must be address_space<workgroup>");
  return !has_static_shape(type) ||
         op_error(op, "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>");
}

bool gpu_verify_alloc(Op *op) { return verify_allocation(op, 1); }

bool gpu_verify_memcpy(Op *op) {
  const Type *target = group_operand(op, 1)->type, *source = group_operand(op, 2)->type;
  if (source->element != target->element)
    return op_error(op, "arguments have incompatible element type");
  return shapes_compatible(source, target) || op_error(op, "arguments have incompatible shape");
}

bool gpu_verify_memset(Op *op) {
  return group_operand(op, 1)->type->element == element_or_self(group_operand(op, 2)->type) ||
         op_error(op, "failed to verify that all of {} have same element type", "{dst, value}");
}
