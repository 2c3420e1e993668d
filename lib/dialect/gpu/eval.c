/* gpu.launch_func is in lib/run/interpreter, since its kernel may have been converted. */
#include "dialect/gpu/eval.h"

#include "dialect/gpu/gpu.h"
#include "dialect/gpu/identity.h"
#include "dialect/vector/vector.h"
#include "exec/grid.h"
#include "exec/matrix.h"
#include "exec/view.h"

const ValueLayout *gpu_value_layout(ValueLayouts *layouts, const Type *type) {
  if (is_mma_matrix(type)) return matrix_layout(layouts, type);
  return type->kind == TYPE_GPU_ASYNC_TOKEN
             ? struct_value_layout(layouts, type, NULL, 0, (Ints){0}, false)
             : NULL;
}

bool gpu_allocate_attributions(Machine *m, Op *op) {
  Attributions buffers = gpu_attributions(op);
  for (size_t i = 0; i < buffers.in_workgroup.len; i++)
    if (!allocate_view(m, buffers.in_workgroup.data[i], IN_WORKGROUP, NULL)) return false;
  for (size_t i = 0; i < buffers.in_private.len; i++)
    if (!allocate_view(m, buffers.in_private.data[i], IN_INVOCATION, NULL)) return false;
  return true;
}

bool gpu_read_grid(Machine *m, Op *launch, Grid *grid) {
  for (unsigned i = 0; i < 6; i++) {
    int64_t size;
    if (!known_number(m, group_operand(launch, LAUNCH_GRID_SIZE + i), &size)) return false;
    if (size < 0 || size > UINT32_MAX)
      return undefined_behavior(m, "cannot launch with a size of {}", size);
    (i < 3 ? grid->groups : grid->size)[i % 3] = (uint32_t)size;
  }
  const Value *shared = group_operand(launch, LAUNCH_SHARED_MEMORY_SIZE);
  int64_t bytes = 0;
  if (shared && !known_number(m, shared, &bytes)) return false;
  if (bytes < 0)
    return undefined_behavior(m, "cannot launch with {} bytes of shared memory", bytes);
  grid->shared_memory = (uint32_t)bytes;
  return !gpu_has_clusters(launch) || unsupported(m, "cannot run with clusters");
}

typedef struct InlineKernel {
  Op *launch;
  const Invocation *host;
} InlineKernel;

/* The body may use the host's values, so it starts from a copy of the host's frame. */
static bool start_body(Machine *m, void *data) {
  static const Identity identities[] = {GROUP_ID, LOCAL_ID, GROUP_COUNT, GROUP_SIZE};
  const InlineKernel *kernel = data;
  if (!enter_function(m, ancestor_with(kernel->launch, FUNCTION), NULL)) return false;
  copy_slots(m->self->slots, kernel->host->slots, m->self->stack_size);
  Block *body = op_body(kernel->launch, 0);
  for (unsigned i = 0; i < BODY_CLUSTER_ID; i++)
    write_number(m, argument(body, i), identity(m, identities[i / 3], i % 3));
  return gpu_allocate_attributions(m, kernel->launch) && go_to(m, body);
}

static bool eval_launch(Machine *m, Op *op) {
  Launch launch = {.start = start_body, .data = &(InlineKernel){op, m->self}};
  return !op_body(op, 0) || (gpu_read_grid(m, op, &launch.grid) && run_grid(m, &launch));
}

static bool eval_identity(Machine *m, Op *op) {
  Identity which = ROW_ARGUMENT(m->row, Identity);
  uint64_t number =
      identity(m, which, which < LOCAL_INDEX ? enum_value(prop(op, ID_DIMENSION)) : 0);
  if (number > (uint64_t)gpu_largest_stated(op))
    return undefined_behavior(m, "it gives {}, which its upper_bound rules out", number);
  return give_number(m, op, number);
}

static bool pass_barrier(Machine *m, Op *op, const Participants *participants) {
  order_memory(m, ~0U);
  return true;
}

static bool eval_barrier(Machine *m, Op *op) { return meet(m, true, pass_barrier); }
static bool eval_printf(Machine *m, Op *op) {
  return print_formatted(m, op, prop(op, PRINTF_FORMAT)->bytes, 0);
}

static LaneFunction *reduction_function(const Op *op) {
  const Attr *kind = prop(op, GPU_REDUCE_OPERATION);
  return kind ? combining_lane(enum_value(kind), result_type(op, 0)) : NULL;
}

static bool reduce(Machine *m, Op *op, const Participants *participants) {
  const Attr *size = op->kind == GPU_SUBGROUP_REDUCE ? prop(op, GPU_REDUCE_CLUSTER_SIZE) : NULL;
  return reduce_participants(m, op, participants, reduction_function(op), SCAN_TOTAL,
                             size ? (uint64_t)size->value : participants->size,
                             size ? (uint64_t)prop(op, GPU_REDUCE_CLUSTER_STRIDE)->value : 1);
}

static bool eval_reduce(Machine *m, Op *op) { return meet(m, op->kind == GPU_ALL_REDUCE, reduce); }

static bool shuffle(Machine *m, Op *op, const Participants *participants) {
  GpuShuffleMode mode = enum_value(prop(op, SHUFFLE_MODE));
  FOR_EACH_MEMBER(m, lane, participants) {
    int64_t offset, width;
    if (!known_number(m, operand(op, 1), &offset) || !known_number(m, operand(op, 2), &width))
      return false;
    int64_t source = mode == SHUFFLE_XOR    ? lane ^ offset
                     : mode == SHUFFLE_DOWN ? lane + offset
                     : mode == SHUFFLE_UP   ? lane - offset
                                            : offset;
    bool is_valid = source >= 0 && source < width;
    take_from_member(m, op, participants, is_valid ? (uint64_t)source : UINT64_MAX);
    write_number(m, result(op, 1), is_valid);
  }
  return true;
}

static bool rotate(Machine *m, Op *op, const Participants *participants) {
  uint64_t offset = (uint64_t)prop(op, GPU_ROTATE_OFFSET)->value,
           width = (uint32_t)prop(op, GPU_ROTATE_WIDTH)->value;
  FOR_EACH_MEMBER(m, lane, participants) {
    take_from_member(m, op, participants, lane < width ? (lane + offset) % width : UINT64_MAX);
    write_number(m, result(op, 1), lane < width);
  }
  return true;
}

static bool broadcast(Machine *m, Op *op, const Participants *participants) {
  int64_t source = identity(m, LANE_ID, 0);
  if (op->noperands > 1 && !known_number(m, operand(op, 1), &source)) return false;
  FOR_EACH_MEMBER(m, lane, participants) take_from_member(m, op, participants, (uint64_t)source);
  return true;
}

static bool eval_exchange(Machine *m, Op *op) {
  return meet(m, false,
              op->kind == GPU_SHUFFLE  ? shuffle
              : op->kind == GPU_ROTATE ? rotate
                                       : broadcast);
}

static bool eval_matrix_access(Machine *m, Op *op) {
  uint32_t stores = op->kind == GPU_SUBGROUP_MMA_STORE_MATRIX;
  View view;
  int64_t element;
  if (!locate_operands(m, op, stores, &view, &element)) return false;
  uint64_t size = padded_size(view.element);
  return access_matrix(m, stores ? operand(op, 0) : result(op, 0),
                       advance_address(view.base, element, size),
                       prop(op, MMA_LEAD_DIMENSION)->value, size, prop(op, MMA_TRANSPOSE), stores);
}

static bool eval_matrix_compute(Machine *m, Op *op) {
  return multiply_matrices(m, op, !is_unsigned(operand_type(op, 0)->element),
                           !is_unsigned(operand_type(op, 1)->element));
}

static bool eval_matrix_elementwise(Machine *m, Op *op) {
  static const Evaluator rows[] = {
      [MMA_ADDF] = {.lane = lane_fadd},     [MMA_MULF] = {.lane = lane_fmul},
      [MMA_SUBF] = {.lane = lane_fsub},     [MMA_MAXF] = {.lane = lane_fmaximum},
      [MMA_MINF] = {.lane = lane_fminimum}, [MMA_DIVF] = {.lane = lane_fdiv},
      [MMA_ADDI] = {.lane = lane_add},      [MMA_MULI] = {.lane = lane_mul},
      [MMA_SUBI] = {.lane = lane_sub},      [MMA_DIVS] = {.lane = lane_sdiv},
      [MMA_DIVU] = {.lane = lane_udiv},     [MMA_NEGATEF] = {.lane = lane_fneg},
      [MMA_NEGATES] = {.lane = lane_neg},   [MMA_EXTF] = {.lane = lane_fconvert}};
  GpuElementwise kind = enum_value(prop(op, MMA_OPERATION));
  bool takes_floats = kind == MMA_ADDF || kind == MMA_MULF || kind == MMA_SUBF ||
                      kind == MMA_MAXF || kind == MMA_MINF || kind == MMA_DIVF ||
                      kind == MMA_NEGATEF || kind == MMA_EXTF;
  bool is_unary = kind == MMA_NEGATEF || kind == MMA_NEGATES || kind == MMA_EXTF;
  bool fits = op->noperands == (is_unary ? 1 : 2) &&
              is_float(result_type(op, 0)->element) == takes_floats &&
              is_float(operand_type(op, 0)->element) == takes_floats &&
              operand_type(op, 0) == operand_type(op, op->noperands - 1);
  m->row = &rows[kind];
  return fits ? eval_lanes(m, op) : unsupported(m, "cannot run '{}' on {}", op, operand_types(op));
}

static bool eval_alloc(Machine *m, Op *op) {
  int64_t *sizes;
  return known_numbers(m, op, operand_range(op, 1), &sizes) &&
         allocate_view(m, result(op, 0), IN_DEVICE, sizes);
}

/* All such ops of a kernel give the same memory. */
static bool eval_dynamic_shared_memory(Machine *m, Op *op) {
  static const char key;
  int64_t size = m->workgroup->grid.shared_memory;
  View view;
  view_of_type(output_layout(m, op), &size, &view);
  return find_variable(m, IN_WORKGROUP, &key, align_to((uint64_t)size, 4), &view.base,
                       &(bool){false}) &&
         write_view(m, result(op, 0), &view);
}

/* Operand group 1 is the memref that the op changes. */
static bool eval_on_buffer(Machine *m, Op *op) {
  View target, source;
  if (!read_view(m, group_operand(op, 1), &target)) return false;
  if (op->kind == GPU_DEALLOC) return release_object(m, target.base);
  if (op->kind == GPU_MEMSET) return fill_view(m, &target, slots_of(m, group_operand(op, 2)));
  return read_view(m, group_operand(op, 2), &source) && copy_view(m, &source, &target);
}

const Evaluator gpu_evaluators[] = {
    {GPU_RETURN, eval_return},
    {GPU_LAUNCH, eval_launch},
    {GPU_TERMINATOR, eval_return},
    {GPU_THREAD_ID, eval_identity, WITH(Identity, LOCAL_ID)},
    {GPU_BLOCK_ID, eval_identity, WITH(Identity, GROUP_ID)},
    {GPU_GLOBAL_ID, eval_identity, WITH(Identity, GLOBAL_ID)},
    {GPU_BLOCK_DIM, eval_identity, WITH(Identity, GROUP_SIZE)},
    {GPU_GRID_DIM, eval_identity, WITH(Identity, GROUP_COUNT)},
    {GPU_LANE_ID, eval_identity, WITH(Identity, LANE_ID)},
    {GPU_SUBGROUP_ID, eval_identity, WITH(Identity, SUBGROUP_ID)},
    {GPU_NUM_SUBGROUPS, eval_identity, WITH(Identity, SUBGROUP_COUNT)},
    {GPU_SUBGROUP_SIZE, eval_identity, WITH(Identity, SUBGROUP_SIZE)},
    {GPU_BARRIER, eval_barrier},
    {GPU_PRINTF, eval_printf},
    {GPU_ALL_REDUCE, eval_reduce},
    {GPU_SUBGROUP_REDUCE, eval_reduce},
    {GPU_SHUFFLE, eval_exchange},
    {GPU_ROTATE, eval_exchange},
    {GPU_SUBGROUP_BROADCAST, eval_exchange},
    {GPU_SUBGROUP_MMA_LOAD_MATRIX, eval_matrix_access},
    {GPU_SUBGROUP_MMA_STORE_MATRIX, eval_matrix_access},
    {GPU_SUBGROUP_MMA_COMPUTE, eval_matrix_compute},
    {GPU_SUBGROUP_MMA_CONSTANT_MATRIX, eval_construct},
    {GPU_SUBGROUP_MMA_ELEMENTWISE, eval_matrix_elementwise},
    {GPU_WAIT, eval_nothing},
    {GPU_ALLOC, eval_alloc},
    {GPU_DYNAMIC_SHARED_MEMORY, eval_dynamic_shared_memory},
    {GPU_DEALLOC, eval_on_buffer},
    {GPU_MEMCPY, eval_on_buffer},
    {GPU_MEMSET, eval_on_buffer},
    {GPU_HOST_REGISTER, eval_nothing},
    {GPU_HOST_UNREGISTER, eval_nothing},
    {GPU_SET_DEFAULT_DEVICE, eval_nothing},
    {0},
};
