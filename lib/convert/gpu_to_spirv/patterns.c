/* Ids and barriers, and the table of all patterns for the gpu dialect. */
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/scf_to_spirv/patterns.h"
#include "dialect/scf/scf.h"

#include "convert/func_to_spirv/func_to_spirv.h"
#include "convert/spirv/formula.h"
#include "dialect/cf/cf.h"
#include "dialect/spirv/composite.h"
#include "ir/builtin.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

static bool declares(const Op *op, const Attr *built_in) {
  return op_is(op, SPIRV_GLOBAL_VARIABLE) && prop(op, GLOBAL_BUILT_IN) == built_in;
}

static Op *built_in_global(Rewriter *rw, SpvBuiltIn built_in, const Type *type) {
  Op *table = nearest_symbol_table(block_owner(rw->cursor.block));
  const Attr *spelled = attr_name(rw->ctx, enum_name(&spirv_built_in_enum, built_in));
  Str name = format_text(rw->ctx, "__builtin__{}__", spelled->bytes);
  Op *global = lookup_symbol_in(table, attr_string(rw->ctx, name));
  if (declares(global, spelled)) return global;
  FOR_EACH_OP (op, op_body(table, 0))
    if (declares(op, spelled)) return op;
  Cursor resume = rw->cursor;
  rw->cursor = start_of(op_body(table, 0));
  global = spirv_built_in_global(rw, unique_symbol_name(table, name, &(unsigned){0}),
                                 type_pointer(type, SpvStorageClassInput), built_in);
  rw->cursor = resume;
  return global;
}

Value *load_built_in(Rewriter *rw, SpvBuiltIn built_in, const Type *type) {
  return spirv_load(rw, spirv_address_of(rw, built_in_global(rw, built_in, type)));
}

static bool replace_with_index(Rewriter *rw, Op *op, Value *id) {
  return replace(rw, op, convert_lanes(rw, SPIRV_UCONVERT, id, spirv_index_type(rw)));
}

/* Vulkan's ids have 32 bits, and OpenCL's are as wide as an address. */
static bool lower_id_in_dimension(Rewriter *rw, Op *op, Value *const *in) {
  const Type *lane =
      has_capability(spirv_target(rw), SpvCapabilityShader) ? rw->ctx->i32 : spirv_index_type(rw);
  Value *ids = load_built_in(rw, ROW_ARGUMENT(rw->pattern, SpvBuiltIn), type_vector_of(3, lane));
  if (!is_vector(ids->type) || element_count(ids->type) != 3)
    return decline(rw, "the module declares the built-in as {}", ids->type);
  return replace_with_index(rw, op,
                            spirv_extract(rw, ids, INTS(enum_value(prop(op, ID_DIMENSION)))));
}

static bool lower_id(Rewriter *rw, Op *op, Value *const *in) {
  return replace_with_index(rw, op,
                            load_built_in(rw, ROW_ARGUMENT(rw->pattern, SpvBuiltIn), rw->ctx->i32));
}

static bool lower_known_block_dim(Rewriter *rw, Op *op, Value *const *in) {
  Ints size = lookup_workgroup_size(op);
  uint32_t dimension = enum_value(prop(op, ID_DIMENSION));
  if (!size.len) return decline(rw, "the function states no workgroup size");
  int64_t length = dimension < size.len ? size.data[dimension] : 1;
  return replace(rw, op, spirv_int(rw, spirv_index_type(rw), length));
}

void build_barrier(Rewriter *rw, uint32_t memories) {
  const Attr *scope = scope_attr(rw->ctx, SpvScopeWorkgroup);
  const Attr *semantics =
      attr_enum(rw->ctx, &spirv_memory_semantics_enum, SpvMemorySemanticsAcquireRelease | memories);
  build_op(rw, SPIRV_CONTROL_BARRIER, .props = ATTRS(scope, scope, semantics));
}

/* gpu.barrier orders all memory, buffers too. */
static bool lower_barrier(Rewriter *rw, Op *op, Value *const *in) {
  uint32_t buffers =
      targets_kernel(rw) ? SpvMemorySemanticsCrossWorkgroupMemory : SpvMemorySemanticsUniformMemory;
  build_barrier(rw, SpvMemorySemanticsWorkgroupMemory | buffers);
  return erase(rw, op);
}

/* An earlier pass left the cast, and this one gives both of its sides the same type. */
static bool resolve_cast(Rewriter *rw, Op *op, Value *const *in) {
  if (op->noperands != 1 || op->nresults != 1)
    return decline(rw, "it has several operands or results");
  const Type *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  if (type == in[0]->type) return replace(rw, op, in[0]);
  if (!is_index(result_type(op, 0)) && !is_index(operand_type(op, 0)))
    return decline(rw, "its sides become {} and {}", in[0]->type, type);
  return decline(
      rw, "an earlier pass gave index another width; give all passes the same use-64bit-index");
}

/* A kernel cannot stop the program, and a run in which the assertion holds loses nothing. */
static bool drop_assertion(Rewriter *rw, Op *op, Value *const *in) { return erase(rw, op); }

#define IN_DIMENSION(name, root, built_in)                                                         \
  PATTERN(name, root, lower_id_in_dimension, WITH(SpvBuiltIn, SpvBuiltIn##built_in))
#define ID(name, root, built_in)                                                                   \
  PATTERN(name, root, lower_id, WITH(SpvBuiltIn, SpvBuiltIn##built_in))

static const Pattern rows[] = {
    PATTERN("gpu-module", GPU_MODULE, lower_module),
    PATTERN("gpu-kernel", GPU_FUNC, lower_kernel),
    PATTERN("gpu-func", GPU_FUNC, lower_plain_function, .unless = QUIRK_GPU_MISSING_OPS),
    PATTERN("gpu-return", GPU_RETURN, lower_return),
    IN_DIMENSION("gpu-thread-id", GPU_THREAD_ID, LocalInvocationId),
    IN_DIMENSION("gpu-block-id", GPU_BLOCK_ID, WorkgroupId),
    IN_DIMENSION("gpu-global-id", GPU_GLOBAL_ID, GlobalInvocationId),
    IN_DIMENSION("gpu-grid-dim", GPU_GRID_DIM, NumWorkgroups),
    PATTERN("gpu-known-block-dim", GPU_BLOCK_DIM, lower_known_block_dim),
    IN_DIMENSION("gpu-block-dim", GPU_BLOCK_DIM, WorkgroupSize),
    ID("gpu-lane-id", GPU_LANE_ID, SubgroupLocalInvocationId),
    ID("gpu-subgroup-id", GPU_SUBGROUP_ID, SubgroupId),
    ID("gpu-num-subgroups", GPU_NUM_SUBGROUPS, NumSubgroups),
    ID("gpu-subgroup-size", GPU_SUBGROUP_SIZE, SubgroupSize),
    PATTERN("gpu-barrier", GPU_BARRIER, lower_barrier),
    PATTERN("gpu-printf", GPU_PRINTF, lower_printf),
    PATTERN("gpu-shuffle", GPU_SHUFFLE, lower_shuffle),
    PATTERN("gpu-rotate", GPU_ROTATE, lower_rotate),
    PATTERN("gpu-subgroup-broadcast", GPU_SUBGROUP_BROADCAST, lower_broadcast,
            .unless = QUIRK_GPU_MISSING_OPS),
    PATTERN("gpu-all-reduce", GPU_ALL_REDUCE, lower_group_reduce),
    PATTERN("gpu-all-reduce-in-memory", GPU_ALL_REDUCE, reduce_in_shared_memory,
            .unless = QUIRK_GPU_ALL_REDUCE),
    PATTERN("gpu-subgroup-reduce", GPU_SUBGROUP_REDUCE, lower_group_reduce),
    PATTERN("gpu-subgroup-reduce-any", GPU_SUBGROUP_REDUCE, lower_subgroup_reduce,
            .unless = QUIRK_GPU_SUBGROUP_REDUCE),
    PATTERN("gpu-mma-load", GPU_SUBGROUP_MMA_LOAD_MATRIX, lower_matrix_load),
    PATTERN("gpu-mma-store", GPU_SUBGROUP_MMA_STORE_MATRIX, lower_matrix_store),
    PATTERN("gpu-mma-compute", GPU_SUBGROUP_MMA_COMPUTE, lower_matrix_product),
    PATTERN("gpu-mma-constant", GPU_SUBGROUP_MMA_CONSTANT_MATRIX, lower_one_to_one,
            .to = SPIRV_COMPOSITE_CONSTRUCT),
    PATTERN("gpu-mma-extract", GPU_SUBGROUP_MMA_EXTRACT_THREAD_LOCAL, lower_matrix_extract),
    PATTERN("gpu-mma-insert", GPU_SUBGROUP_MMA_INSERT_THREAD_LOCAL, lower_matrix_insert),
    PATTERN("gpu-mma-scale", GPU_SUBGROUP_MMA_ELEMENTWISE, lower_matrix_scaling),
    PATTERN("gpu-mma-elementwise", GPU_SUBGROUP_MMA_ELEMENTWISE, lower_matrix_elementwise),
    PATTERN("gpu-branching-region", SCF_EXECUTE_REGION, lower_branching_region,
            .unless = QUIRK_GPU_MISSING_DIALECTS),
    PATTERN("gpu-earlier-cast", BUILTIN_CAST, resolve_cast, .unless = QUIRK_GPU_MISSING_DIALECTS),
    PATTERN("gpu-assert", CF_ASSERT, drop_assertion, .unless = QUIRK_GPU_MISSING_DIALECTS),
    {0},
};
const PatternSet gpu_to_spirv = {rows, gpu_to_spirv_quirks};
