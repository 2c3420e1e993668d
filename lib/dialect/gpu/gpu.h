/* The gpu dialect: kernels, their launches, and what invocations do together. */
#pragma once

#include "dialect/arith/combining.h"
#include "dialect/ids.h"
#include "ir/function.h"

enum {
  GPU_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_GPU) - 1,
#define OP OP_KIND
#include "dialect/gpu/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  LAUNCH_KERNEL = 0,
  ID_DIMENSION = 0, /* gpu.thread_id and the like */
  SHUFFLE_MODE = 0,
  BROADCAST_TYPE = 0,
  PRINTF_FORMAT = 0,
  WARP_SIZE = 0,
  MMA_OPERATION = 0,
};

enum {
  TYPE_GPU_ASYNC_TOKEN = FIRST_KIND(DIALECT_GPU),
  TYPE_GPU_MMA_MATRIX, /* element, shape; tag: MatrixRole */
};
typedef enum MatrixRole { MATRIX_A, MATRIX_B, MATRIX_C } MatrixRole;

enum {
  ATTR_GPU_OBJECT =
      FIRST_KIND(DIALECT_GPU), /* value: format; attrs: target, bytes, properties, kernels */
  ATTR_GPU_SELECT_OBJECT,      /* attrs[0]: a target, an index or NULL */
  ATTR_GPU_KERNEL_METADATA,    /* attrs: name, type, argument attributes, metadata */
  ATTR_GPU_KERNEL_TABLE,       /* attrs: the kernels, sorted by name */
  ATTR_GPU_MASK,               /* value */
  ATTR_GPU_LOOP_DIM_MAP,       /* value: processor; attrs: map, bound */
};

typedef enum GpuDimension { GPU_X, GPU_Y, GPU_Z } GpuDimension;
typedef enum GpuAddressSpace {
  GPU_SPACE_GLOBAL = 1,
  GPU_SPACE_WORKGROUP,
  GPU_SPACE_PRIVATE
} GpuAddressSpace;
typedef enum GpuShuffleMode { SHUFFLE_XOR, SHUFFLE_DOWN, SHUFFLE_UP, SHUFFLE_IDX } GpuShuffleMode;
typedef enum GpuBroadcast { BROADCAST_FIRST_ACTIVE_LANE, BROADCAST_SPECIFIC_LANE } GpuBroadcast;
typedef enum GpuElementwise {
  MMA_ADDF,
  MMA_MULF,
  MMA_SUBF,
  MMA_MAXF,
  MMA_MINF,
  MMA_DIVF,
  MMA_ADDI,
  MMA_MULI,
  MMA_SUBI,
  MMA_DIVS,
  MMA_DIVU,
  MMA_NEGATEF,
  MMA_NEGATES,
  MMA_EXTF,
} GpuElementwise;
extern const EnumDef gpu_dimension, gpu_address_space, gpu_shuffle_mode, gpu_broadcast,
    gpu_reduction, gpu_elementwise;

/* Properties. */
enum { GPU_MODULE_NAME, GPU_MODULE_TARGETS, GPU_MODULE_HANDLER };
enum {
  GPU_FUNC_WORKGROUP_ATTRS = FUNCTION_OWN_PROPS,
  GPU_FUNC_PRIVATE_ATTRS,
  GPU_FUNC_KNOWN_BLOCK_SIZE,
  GPU_FUNC_KNOWN_GRID_SIZE,
  GPU_FUNC_KNOWN_CLUSTER_SIZE
};
enum { GPU_LAUNCH_MODULE, GPU_LAUNCH_FUNCTION };
enum {
  GPU_REDUCE_OPERATION,
  GPU_REDUCE_UNIFORM,
  GPU_REDUCE_CLUSTER_SIZE,
  GPU_REDUCE_CLUSTER_STRIDE
};
enum { GPU_ROTATE_OFFSET, GPU_ROTATE_WIDTH };
enum { MMA_LEAD_DIMENSION, MMA_TRANSPOSE };

/* The operand groups of gpu.launch and gpu.launch_func. Each size has three, for x, y and z. */
enum {
  LAUNCH_DEPENDENCIES,
  LAUNCH_GRID_SIZE,
  LAUNCH_BLOCK_SIZE = LAUNCH_GRID_SIZE + 3,
  LAUNCH_CLUSTER_SIZE = LAUNCH_BLOCK_SIZE + 3,
  LAUNCH_SHARED_MEMORY_SIZE = LAUNCH_CLUSTER_SIZE + 3,
  LAUNCH_KERNEL_OPERANDS, /* gpu.launch_func only, like the next */
  LAUNCH_ASYNC_OBJECT,
};
/* The arguments of gpu.launch's body, three of each. The last two need a cluster size. */
enum {
  BODY_BLOCK_ID = 0,
  BODY_THREAD_ID = 3,
  BODY_GRID_SIZE = 6,
  BODY_BLOCK_SIZE = 9,
  BODY_CLUSTER_ID = 12,
  BODY_CLUSTER_SIZE = 15,
};

#define GPU_KERNEL_ATTR "gpu.kernel"
#define GPU_CONTAINER_ATTR "gpu.container_module"
#define GPU_WORKGROUP_COUNT_ATTR "workgroup_attributions"

static inline bool gpu_is_kernel(const Op *function) {
  return attr_is(dict_get(op_attrs(function), GPU_KERNEL_ATTR), ATTR_UNIT);
}
static inline bool is_mma_matrix(const Type *type) { return type->kind == TYPE_GPU_MMA_MATRIX; }
static inline bool gpu_has_clusters(const Op *launch) {
  return group_operand(launch, LAUNCH_CLUSTER_SIZE) != NULL;
}
/* How many of the arguments of a gpu.launch's body are ids and sizes. */
static inline size_t gpu_launch_index_count(const Op *launch) {
  return gpu_has_clusters(launch) ? BODY_CLUSTER_SIZE + 3 : BODY_CLUSTER_ID;
}
static inline int64_t gpu_workgroup_count(const Op *op) {
  const Attr *count = dict_get(op_attrs(op), GPU_WORKGROUP_COUNT_ATTR);
  return is_int_attr(count) ? count->value : 0;
}
const Type *gpu_token_type(Context *ctx);

/* The buffers that a gpu.func or gpu.launch declares: the last arguments of its entry block. */
typedef struct Attributions {
  Values in_workgroup, in_private;
} Attributions;
Attributions gpu_attributions(const Op *op);

extern const Dialect gpu_dialect;
