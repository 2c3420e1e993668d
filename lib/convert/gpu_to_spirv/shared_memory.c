/* A workgroup's variables have fixed sizes. So dynamic shared memory becomes an allocation as large
 * as the kernel's launches ask for, or else as large as the target has room for. */
#include "convert/gpu_to_spirv/gpu_to_spirv.h"
#include "convert/gpu_to_spirv/memory.h"
#include "convert/memref_to_spirv/expand.h"
#include "convert/memref_to_spirv/storage_classes.h"
#include "dialect/arith/arith.h"
#include "dialect/memref/memref.h"
#include "ir/layout.h"

typedef struct SizeRange {
  int64_t least, most;
} SizeRange;

/* False unless there are launches, and each gives a constant. */
static bool launched_sizes(const Launches *launches, const Op *kernel, SizeRange *sizes) {
  OpVec list = launches ? launches_of(launches, kernel) : (OpVec){0};
  *sizes = (SizeRange){INT64_MAX, 0};
  for (uint32_t i = 0; i < list.len; i++) {
    Value *given = group_operand(list.data[i], LAUNCH_SHARED_MEMORY_SIZE);
    int64_t size = given ? constant_index(given) : 0;
    if (size < 0) return false;
    *sizes = (SizeRange){MIN(sizes->least, size), MAX(sizes->most, size)};
  }
  return list.len;
}

/* At most what the memref takes, with each vector padded and each narrow lane widened. */
static int64_t workgroup_bytes(const Type *type) {
  if (!is_memref(type) || !has_static_shape(type) ||
      storage_class_for(type, false) != SpvStorageClassWorkgroup)
    return 0;
  const Type *element = type->element;
  int64_t bits = is_complex(element) ? 2 * element->element->width
                 : is_vector(element)
                     ? (lane_count(element) + 1) / 2 * 2 * MAX(bits_per_lane(element), 32)
                     : MAX(element->width, 8);
  int64_t bytes = dynamic_mul(memref_span(type), bits / 8);
  return bytes < 0 || bytes > INT32_MAX ? INT32_MAX : (bytes + 15) / 16 * 16;
}

static int64_t room_left(Op *kernel) {
  enum { BYTES_PER_REDUCED_VALUE = 8 };
  Op *module = parent_op(kernel);
  int64_t room = target_limit(gpu_module_target(module), LIMIT_SHARED_MEMORY_SIZE)->value;
  Values declared = gpu_attributions(kernel).in_workgroup;
  for (size_t i = 0; i < declared.len; i++) room -= workgroup_bytes(declared.data[i]->type);
  FOR_EACH_OP (symbol, op_body(module, 0)) {
    if (symbol->kind == MEMREF_GLOBAL)
      room -= workgroup_bytes(prop(symbol, MEMREF_GLOBAL_TYPE)->type);
    if (symbol != kernel && gpu_is_kernel(symbol)) continue;
    FOR_EACH_NESTED_OP (op, symbol) {
      if (op->kind == MEMREF_ALLOC || op->kind == MEMREF_ALLOCA)
        room -= workgroup_bytes(result_type(op, 0));
      if (op->kind == GPU_ALL_REDUCE)
        room -=
            BYTES_PER_REDUCED_VALUE * MIN(shape_product(lookup_workgroup_size(kernel)), INT32_MAX);
    }
  }
  return MAX(room, 0) / 4 * 4;
}

static Value *allocate(Rewriter *rw, Op *kernel, const Type *type, const Launches *launches) {
  const Type *i64 = rw->ctx->i64;
  SizeRange sizes;
  if (!launched_sizes(launches, kernel, &sizes)) sizes = (SizeRange){-1, room_left(kernel)};
  const Type *whole =
      type_memref(INTS(MAX(sizes.most, 1)), type->element, NULL, memref_space(type));
  Value *memory =
      result(build_op(rw, MEMREF_ALLOC, .segments = INTS(0, 0), .types = TYPES(whole)), 0);
  Value *size;
  if (sizes.least == sizes.most) {
    size = arith_index(rw, sizes.most);
  } else {
    Op *launched = build_op(rw, GPU_DYNAMIC_SHARED_MEMORY, .types = TYPES(type));
    set_attr(rw, launched, SHARED_MEMORY_CAPACITY_NAME, attr_int(i64, sizes.most));
    size = build(rw, MEMREF_DIM, result(launched, 0), arith_index(rw, 0));
  }
  return build_row_major_view(rw, type, memory, VALUES(size));
}

static void allocate_in_kernel(PassRun *run, Op *kernel, const Launches *launches) {
  OpVec ops = {0};
  FOR_EACH_NESTED_OP (op, kernel)
    if (op->kind == GPU_DYNAMIC_SHARED_MEMORY && !op_attr(op, SHARED_MEMORY_CAPACITY_NAME))
      vec_push(&run->ctx->scratch, &ops, op);
  if (!ops.len || !take_step(run->steps, "gpu-allocate-shared-memory", ops.data[0])) return;
  Rewriter rw = {run->ctx, start_of(op_body(kernel, 0)), ops.data[0]->loc};
  Value *memory = allocate(&rw, kernel, result_type(ops.data[0], 0), launches);
  for (uint32_t i = 0; i < ops.len; i++) replace(&rw, ops.data[i], memory);
}

void allocate_shared_memory(PassRun *run, Op *module, const Launches *launches) {
  if (!may_hold_kind(run->ctx, GPU_DYNAMIC_SHARED_MEMORY)) return;
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op)) allocate_in_kernel(run, op, launches);
}
