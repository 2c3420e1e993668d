#include "dialect/gpu/hooks.h"

const EnumDef gpu_dimension = {"gpu",
                               "dim",
                               ENUM_BARE,
                               ENUM_CASES({"x", GPU_X}, {"y", GPU_Y}, {"z", GPU_Z}),
                               .class_name = "::mlir::gpu::Dimension",
                               .attr_name = "GPU_DimensionAttr"};
const EnumDef gpu_shuffle_mode = {"gpu",
                                  "shuffle_mode",
                                  ENUM_BARE,
                                  ENUM_CASES({"xor", SHUFFLE_XOR}, {"up", SHUFFLE_UP},
                                             {"down", SHUFFLE_DOWN}, {"idx", SHUFFLE_IDX}),
                                  .class_name = "::mlir::gpu::ShuffleMode",
                                  .attr_name = "GPU_ShuffleModeAttr"};
const EnumDef gpu_broadcast = {"gpu",
                               "broadcast",
                               ENUM_BARE,
                               ENUM_CASES({"first_active_lane", BROADCAST_FIRST_ACTIVE_LANE},
                                          {"specific_lane", BROADCAST_SPECIFIC_LANE}),
                               .class_name = "::mlir::gpu::BroadcastType",
                               .attr_name = "GPU_BroadcastTypeAttr"};
const EnumDef gpu_reduction = {
    "gpu",
    "all_reduce_op",
    ENUM_BARE,
    COMBINING_CASES({"minimumf", COMBINE_MINIMUMF}, {"maximumf", COMBINE_MAXIMUMF}),
    .class_name = "::mlir::gpu::AllReduceOperation",
    .attr_name = "GPU_AllReduceOperationAttr"};
const EnumDef gpu_elementwise = {
    "gpu",
    "mma_element_wise",
    ENUM_BARE,
    ENUM_CASES({"addf", MMA_ADDF}, {"mulf", MMA_MULF}, {"subf", MMA_SUBF}, {"maxf", MMA_MAXF},
               {"minf", MMA_MINF}, {"divf", MMA_DIVF}, {"addi", MMA_ADDI}, {"muli", MMA_MULI},
               {"subi", MMA_SUBI}, {"divs", MMA_DIVS}, {"divu", MMA_DIVU}, {"negatef", MMA_NEGATEF},
               {"negates", MMA_NEGATES}, {"extf", MMA_EXTF}),
    .class_name = "::mlir::gpu::MMAElementwiseOp",
    .attr_name = "MMAElementWiseAttr"};

#define SPACES                                                                                     \
  ENUM_CASES({"global", GPU_SPACE_GLOBAL}, {"workgroup", GPU_SPACE_WORKGROUP},                     \
             {"private", GPU_SPACE_PRIVATE}),                                                      \
      .class_name = "::mlir::gpu::AddressSpace"
const EnumDef gpu_address_space = {"gpu", "address_space", ENUM_ANGLE, SPACES,
                                   .attr_name = "GPU_AddressSpaceAttr"};
static const EnumDef memory_space = {"gpu", "memory_space", ENUM_ANGLE, SPACES,
                                     .attr_name = "GPUMemorySpaceMappingAttr"};

/* Which hardware index a dimension of a parallel loop is mapped to. */
#define MAPPING(mnemonic, name)                                                                    \
  {                                                                                                \
    "gpu", mnemonic, ENUM_ANGLE, mapping_ids, COUNT_OF(mapping_ids),                               \
        .class_name = "::mlir::gpu::MappingId", .attr_name = "GPU" name "MappingAttr"              \
  }
static const EnumCase mapping_ids[] = {{"x", 0},
                                       {"y", 1},
                                       {"z", 2},
                                       {"linear_dim_0", 3},
                                       {"linear_dim_1", 4},
                                       {"linear_dim_2", 5},
                                       {"linear_dim_3", 6},
                                       {"linear_dim_4", 7},
                                       {"linear_dim_5", 8},
                                       {"linear_dim_6", 9},
                                       {"linear_dim_7", 10},
                                       {"linear_dim_8", 11},
                                       {"linear_dim_9", 12}};
static const EnumDef block = MAPPING("block", "Block");
static const EnumDef warpgroup = MAPPING("warpgroup", "Warpgroup");
static const EnumDef warp = MAPPING("warp", "Warp");
static const EnumDef thread = MAPPING("thread", "Thread");
static const EnumDef lane = MAPPING("lane", "Lane");

const EnumDef gpu_processor = {"gpu", "processor", ENUM_BARE,
                               ENUM_CASES({"block_x", 0}, {"block_y", 1}, {"block_z", 2},
                                          {"thread_x", 3}, {"thread_y", 4}, {"thread_z", 5},
                                          {"sequential", 6}),
                               .class_name = "::mlir::gpu::Processor"};
const EnumDef gpu_object_format = {
    "gpu", "format", ENUM_BARE,
    ENUM_CASES({"fatbin", 0}, {"offload", 1}, {"assembly", 2}, {"bin", 3})};

const EnumDef *const gpu_enums[] = {&gpu_dimension,
                                    &gpu_shuffle_mode,
                                    &gpu_broadcast,
                                    &gpu_reduction,
                                    &gpu_elementwise,
                                    &gpu_address_space,
                                    &memory_space,
                                    &block,
                                    &warpgroup,
                                    &warp,
                                    &thread,
                                    &lane,
                                    NULL};
