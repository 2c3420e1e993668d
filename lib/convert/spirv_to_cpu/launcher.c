/* The function that a C program calls, and the worker that each of its threads runs. */
#include "convert/spirv_to_cpu/program.h"
#include "dialect/spirv/workgroups.h"
#include "ir/symbol.h"

enum { MAX_THREADS = 256, MEMORY_ALIGNMENT_BYTES = 128 };
#define MAX_WORKER_BYTES ((int64_t)1 << 32)
/* The members of the job, which all workers share. */
enum { JOB_BUFFERS, JOB_GROUP_COUNTS, JOB_TOTAL, JOB_NEXT };

typedef struct Launcher {
  Program *program;
  Rewriter *rw;
  const Kernel *kernel;
  const Type *pointer, *triple, *job_type;
  Op *allocate, *release, *count_processors, *start_thread, *join_thread;
  /* In the worker. The triples are vectors of i64. */
  Value *buffers, *workgroup, *frames, *group_counts, *group_size, *group_id;
  Value *earliest; /* memory for a state */
  ValueVec arguments;
} Launcher;

/* ---- Control flow ---- */

static Block *append_block(Rewriter *rw, Types arguments) {
  Cursor cursor = rw->cursor;
  Block *block = create_block(rw, cursor.block->region, NULL, arguments);
  rw->cursor = cursor;
  return block;
}

static void continue_in(Rewriter *rw, Block *block, Values arguments) {
  llvm_br(rw, block, arguments);
  rw->cursor = end_of(block);
}

static void continue_if(Rewriter *rw, Value *condition, Block *otherwise) {
  Block *then = append_block(rw, (Types){0});
  llvm_cond_br(rw, condition, then, otherwise);
  rw->cursor = end_of(then);
}

typedef struct Loop {
  Block *header, *exit;
  Value *index;
} Loop;

static Loop begin_loop(Rewriter *rw, Value *count) {
  Loop loop = {append_block(rw, TYPES(count->type))};
  loop.exit = append_block(rw, (Types){0});
  loop.index = argument(loop.header, 0);
  Value *zero = llvm_int(rw, count->type, 0);
  continue_in(rw, loop.header, VALUES(zero));
  continue_if(rw, llvm_icmp(rw, ICMP_ULT, loop.index, count), loop.exit);
  return loop;
}

static void end_loop(Rewriter *rw, Loop loop) {
  Value *next = build(rw, LLVM_ADD, loop.index, llvm_int(rw, loop.index->type, 1));
  llvm_br(rw, loop.header, VALUES(next));
  rw->cursor = end_of(loop.exit);
}

static Op *begin_function(Launcher *launcher, Str name, Types inputs, const Type *result) {
  Rewriter *rw = launcher->rw;
  rw->cursor = end_of(op_body(launcher->program->module, 0));
  Op *function =
      llvm_func(rw, attr_string(rw->ctx, name), llvm_function_type(rw->ctx, inputs, result, false));
  create_block(rw, op_region(function, 0), NULL, inputs);
  return function;
}

/* ---- The worker ---- */

static Value *job_member(Launcher *launcher, Value *job, int64_t member) {
  return llvm_gep(launcher->rw, launcher->job_type, VALUES(job), INTS(0, member));
}

static Value *read_job(Launcher *launcher, Value *job, int64_t member) {
  return llvm_load(launcher->rw, launcher->job_type->types.data[member],
                   job_member(launcher, job, member));
}

static Value *element_at_index(Rewriter *rw, const Type *element, Value *base, Value *index) {
  return llvm_gep(rw, element, VALUES(base, index), INTS(LLVM_DYNAMIC_INDEX));
}

static Value *triple_of(Launcher *launcher, Value *const *lanes) {
  Rewriter *rw = launcher->rw;
  Value *triple = llvm_special(rw, LLVM_POISON, launcher->triple);
  for (int64_t i = 0; i < 3; i++)
    triple = llvm_insert(rw, triple, llvm_resize(rw, LLVM_ZEXT, rw->ctx->i64, lanes[i]), i);
  return triple;
}

static Value *volume_of(Rewriter *rw, Value *triple) {
  Value *volume = llvm_extract(rw, triple, 0);
  for (int64_t i = 1; i < 3; i++) volume = build(rw, LLVM_MUL, volume, llvm_extract(rw, triple, i));
  return volume;
}

/* The position with this number in a box, where x runs fastest. */
static Value *position_in(Launcher *launcher, Value *box, Value *number) {
  Value *lanes[3];
  for (int64_t i = 0; i < 2; i++) {
    Value *extent = llvm_extract(launcher->rw, box, i);
    lanes[i] = build(launcher->rw, LLVM_UREM, number, extent);
    number = build(launcher->rw, LLVM_UDIV, number, extent);
  }
  lanes[2] = number;
  return triple_of(launcher, lanes);
}

static Value *read_group_size(Launcher *launcher) {
  Rewriter *rw = launcher->rw;
  Value *mode = llvm_address_of(rw, launcher->kernel->size_global, launcher->pointer), *lanes[3];
  /* The mode's number comes first. */
  for (int64_t i = 0; i < 3; i++)
    lanes[i] = llvm_load(rw, rw->ctx->i32, llvm_gep(rw, rw->ctx->i32, VALUES(mode), INTS(1 + i)));
  return triple_of(launcher, lanes);
}

static Value *subgroup_mask(Rewriter *rw, LaneRelation relation, Value *lane, int64_t lanes) {
  enum { BALLOT_BITS = 128 };
  const Type *wide = type_int(rw->ctx, BALLOT_BITS);
  Value *one = llvm_int(rw, wide, 1), *mask = llvm_int(rw, wide, 0);
  Value *ones = build(rw, LLVM_SUB, mask, one);
  Value *all = build(rw, LLVM_LSHR, ones, llvm_int(rw, wide, BALLOT_BITS - lanes));
  Value *own = build(rw, LLVM_SHL, one, llvm_resize(rw, LLVM_ZEXT, wide, lane));
  Value *below = build(rw, LLVM_SUB, own, one);
  Value *above = build(rw, LLVM_XOR, all, build(rw, LLVM_OR, own, below));
  if (relation & LANES_BELOW) mask = build(rw, LLVM_OR, mask, below);
  if (relation & OWN_LANE) mask = build(rw, LLVM_OR, mask, own);
  if (relation & LANES_ABOVE) mask = build(rw, LLVM_OR, mask, above);
  return build_typed(rw, LLVM_BITCAST, type_vector_of(BALLOT_BITS / 32, rw->ctx->i32), mask);
}

static Value *subgroup_count(Launcher *launcher) {
  Rewriter *rw = launcher->rw;
  int64_t lanes = launcher->program->subgroup_size;
  Value *count = volume_of(rw, launcher->group_size);
  count = build(rw, LLVM_ADD, count, llvm_int(rw, count->type, lanes - 1));
  return build(rw, LLVM_UDIV, count, llvm_int(rw, count->type, lanes));
}

static Value *subgroup_built_in(Launcher *launcher, SpvBuiltIn built_in, Value *index) {
  Rewriter *rw = launcher->rw;
  if (built_in == SpvBuiltInNumSubgroups) return subgroup_count(launcher);
  Value *size = llvm_int(rw, index->type, launcher->program->subgroup_size);
  if (built_in == SpvBuiltInSubgroupSize) return size;
  if (built_in == SpvBuiltInSubgroupId) return build(rw, LLVM_UDIV, index, size);
  Value *lane = build(rw, LLVM_UREM, index, size);
  LaneRelation relation = subgroup_mask_relation(built_in);
  return relation ? subgroup_mask(rw, relation, lane, launcher->program->subgroup_size) : lane;
}

static Value *built_in_value(Launcher *launcher, SpvBuiltIn built_in, Value *index) {
  Rewriter *rw = launcher->rw;
  Value *size = launcher->group_size;
  switch (built_in) {
  case SpvBuiltInLocalInvocationIndex: return index;
  case SpvBuiltInNumWorkgroups: return launcher->group_counts;
  case SpvBuiltInWorkgroupSize: return size;
  case SpvBuiltInWorkgroupId: return launcher->group_id;
  case SpvBuiltInGlobalSize: return build(rw, LLVM_MUL, launcher->group_counts, size);
  case SpvBuiltInLocalInvocationId: return position_in(launcher, size, index);
  case SpvBuiltInGlobalInvocationId: {
    Value *first = build(rw, LLVM_MUL, launcher->group_id, size);
    return build(rw, LLVM_ADD, first, position_in(launcher, size, index));
  }
  default: return subgroup_built_in(launcher, built_in, index);
  }
}

/* `index` is the invocation's, for a frame. */
static void initialize_variables(Launcher *launcher, Home home, Value *memory, Value *index) {
  Rewriter *rw = launcher->rw;
  for (uint32_t i = 0; i < launcher->program->variables.len; i++) {
    const Variable *variable = &launcher->program->variables.data[i];
    if (variable->home != home) continue;
    const Type *type = prop(variable->global, LLVM_GLOBAL_TYPE)->type;
    Value *value = NULL;
    if (variable->is_built_in)
      value = llvm_resize(rw, LLVM_ZEXT, type, built_in_value(launcher, variable->built_in, index));
    else if (has_initializer(variable->source))
      value = llvm_load(rw, type,
                        llvm_address_of(rw, symbol_name(variable->global), launcher->pointer));
    if (value) llvm_store(rw, value, llvm_offset(rw, memory, variable->place));
  }
}

static int64_t frame_size(const Kernel *kernel) {
  return align_to(kernel->frame.size, kernel->frame.alignment);
}

/* Without barriers, each invocation ends before the next starts, so one frame serves them all. */
static Value *frame_of(Launcher *launcher, Value *index) {
  if (!launcher->kernel->has_barriers) return launcher->frames;
  const Type *frame = llvm_array_type(launcher->rw->ctx->i8, frame_size(launcher->kernel));
  return element_at_index(launcher->rw, frame, launcher->frames, index);
}

/* The kernel's own arguments come first among the buffers. A pointer is the buffer itself. */
static void read_arguments(Launcher *launcher) {
  Rewriter *rw = launcher->rw;
  Types types = function_inputs(function_type(launcher->kernel->function));
  for (size_t i = 0; i < launcher->kernel->arguments.len; i++) {
    Value *value = llvm_load(rw, launcher->pointer, launcher->buffers);
    if (!is_llvm_pointer(types.data[i])) value = llvm_load(rw, types.data[i], value);
    vec_push(&rw->ctx->scratch, &launcher->arguments, value);
    launcher->buffers = llvm_offset(rw, launcher->buffers, BUFFER_ENTRY_SIZE);
  }
}

/* `state` is NULL for a kernel without barriers. */
static Op *call_kernel(Launcher *launcher, Value *frame, Value *state) {
  Value *const rest[] = {launcher->buffers, launcher->workgroup, frame, state};
  ValueVec *arguments = &launcher->arguments;
  arguments->len = (uint32_t)launcher->kernel->arguments.len;
  for (size_t i = 0; i < COUNT_OF(rest) && rest[i]; i++)
    vec_push(&launcher->rw->ctx->scratch, arguments, rest[i]);
  return llvm_call(launcher->rw, launcher->kernel->function, AS(Values, *arguments));
}

/* `waiting` is memory for a boolean, which is set if one is not done. */
static void give_invocations_turns(Launcher *launcher, Value *count, Value *waiting) {
  Rewriter *rw = launcher->rw;
  Context *ctx = rw->ctx;
  Loop invocations = begin_loop(rw, count);
  Block *turn_over = append_block(rw, (Types){0});
  Value *frame = frame_of(launcher, invocations.index);
  Value *state = llvm_load(rw, ctx->i32, frame), *done = llvm_i32(rw, STATE_DONE);
  continue_if(rw, llvm_icmp(rw, ICMP_NE, state, done), turn_over);
  Value *reached = result(call_kernel(launcher, frame, state), 0);
  llvm_store(rw, reached, frame);
  continue_if(rw, llvm_icmp(rw, ICMP_NE, reached, done), turn_over);
  llvm_store(rw, llvm_int(rw, ctx->i1, true), waiting);
  continue_in(rw, turn_over, (Values){0});
  end_loop(rw, invocations);
}

/* The invocations from `first` on. */
typedef struct Subgroup {
  Value *first, *count;
} Subgroup;

/* Sets the local index and the frame of each in turn. */
static Loop begin_lanes(Launcher *launcher, Subgroup subgroup, Value **index, Value **frame) {
  Loop lanes = begin_loop(launcher->rw, subgroup.count);
  *index = build(launcher->rw, LLVM_ADD, subgroup.first, lanes.index);
  *frame = frame_of(launcher, *index);
  return lanes;
}

static Value *earliest_state(Launcher *launcher, Subgroup subgroup) {
  Rewriter *rw = launcher->rw;
  Value *index, *frame;
  llvm_store(rw, llvm_i32(rw, STATE_DONE), launcher->earliest);
  Loop lanes = begin_lanes(launcher, subgroup, &index, &frame);
  Value *so_far = llvm_load(rw, rw->ctx->i32, launcher->earliest);
  llvm_store(rw, build(rw, LLVM_UMIN, so_far, llvm_load(rw, rw->ctx->i32, frame)),
             launcher->earliest);
  end_loop(rw, lanes);
  return llvm_load(rw, rw->ctx->i32, launcher->earliest);
}

static Value *active_flags(Launcher *launcher) {
  const Variable *variable = launcher->program->variables.data;
  while (variable->source != launcher->program->active) variable++;
  return llvm_offset(launcher->rw, launcher->workgroup, variable->place);
}

/* Marks the invocations with this state as active, and then gives each of them a turn. */
static void resume_lanes(Launcher *launcher, Subgroup subgroup, Value *state) {
  Rewriter *rw = launcher->rw;
  Value *flags = active_flags(launcher), *index, *frame;
  Loop lanes = begin_lanes(launcher, subgroup, &index, &frame);
  Value *is_active = llvm_icmp(rw, ICMP_EQ, llvm_load(rw, state->type, frame), state);
  llvm_store(rw, is_active, element_at_index(rw, rw->ctx->i1, flags, index));
  end_loop(rw, lanes);

  lanes = begin_lanes(launcher, subgroup, &index, &frame);
  Block *turn_over = append_block(rw, (Types){0});
  continue_if(rw, llvm_icmp(rw, ICMP_EQ, llvm_load(rw, state->type, frame), state), turn_over);
  llvm_store(rw, result(call_kernel(launcher, frame, state), 0), frame);
  continue_in(rw, turn_over, (Values){0});
  end_loop(rw, lanes);
}

/* Until each invocation is done, or waits for the workgroup. Those go on in the next round. */
static void run_subgroup(Launcher *launcher, Subgroup subgroup, Value *waiting) {
  Rewriter *rw = launcher->rw;
  Block *again = append_block(rw, (Types){0}), *stopped = append_block(rw, (Types){0});
  continue_in(rw, again, (Values){0});
  Value *earliest = earliest_state(launcher, subgroup), *flag = llvm_i32(rw, WAITS_FOR_WORKGROUP);
  continue_if(rw, llvm_icmp(rw, ICMP_ULT, earliest, flag), stopped);
  resume_lanes(launcher, subgroup, earliest);
  llvm_br(rw, again, (Values){0});

  rw->cursor = end_of(stopped);
  Value *index, *frame;
  Loop lanes = begin_lanes(launcher, subgroup, &index, &frame);
  Block *next = append_block(rw, (Types){0});
  Value *state = llvm_load(rw, flag->type, frame);
  continue_if(rw, llvm_icmp(rw, ICMP_NE, state, llvm_i32(rw, STATE_DONE)), next);
  llvm_store(rw, build(rw, LLVM_SUB, state, flag), frame);
  llvm_store(rw, llvm_int(rw, rw->ctx->i1, true), waiting);
  continue_in(rw, next, (Values){0});
  end_loop(rw, lanes);
}

static void give_subgroups_turns(Launcher *launcher, Value *count, Value *waiting) {
  Rewriter *rw = launcher->rw;
  Loop subgroups = begin_loop(rw, subgroup_count(launcher));
  Value *size = llvm_int(rw, count->type, launcher->program->subgroup_size);
  Value *first = build(rw, LLVM_MUL, subgroups.index, size);
  Value *lanes = build(rw, LLVM_UMIN, size, build(rw, LLVM_SUB, count, first));
  run_subgroup(launcher, (Subgroup){first, lanes}, waiting);
  end_loop(rw, subgroups);
}

static void take_turns(Launcher *launcher, Value *count, Value *waiting) {
  Rewriter *rw = launcher->rw;
  const Type *i1 = rw->ctx->i1;
  Block *round = append_block(rw, (Types){0});
  continue_in(rw, round, (Values){0});
  llvm_store(rw, llvm_int(rw, i1, false), waiting);
  (launcher->kernel->has_subgroup_barriers ? give_subgroups_turns
                                           : give_invocations_turns)(launcher, count, waiting);
  Value *none = llvm_int(rw, i1, false);
  continue_if(rw, llvm_icmp(rw, ICMP_EQ, llvm_load(rw, i1, waiting), none), round);
}

static void run_workgroup(Launcher *launcher, Value *waiting) {
  Rewriter *rw = launcher->rw;
  initialize_variables(launcher, HOME_WORKGROUP, launcher->workgroup, NULL);
  Value *count = volume_of(rw, launcher->group_size);
  Loop invocations = begin_loop(rw, count);
  Value *frame = frame_of(launcher, invocations.index);
  initialize_variables(launcher, HOME_FRAME, frame, invocations.index);
  if (launcher->kernel->has_barriers)
    llvm_store(rw, llvm_i32(rw, STATE_START), frame);
  else
    call_kernel(launcher, frame, NULL);
  end_loop(rw, invocations);
  if (launcher->kernel->has_barriers) take_turns(launcher, count, waiting);
}

/* Takes workgroups until none is left. If it gets no memory, it leaves them to the others. */
static Op *build_worker(Launcher *launcher, int64_t frames_offset, int64_t bytes) {
  Rewriter *rw = launcher->rw;
  Context *ctx = rw->ctx;
  Op *worker =
      begin_function(launcher, format_text(ctx, "worker.{}", launcher->kernel->name->bytes),
                     TYPES(launcher->pointer), launcher->pointer);
  op_set_prop(worker, LLVM_FUNC_LINKAGE, attr_enum(ctx, &llvm_linkage_enum, LINKAGE_INTERNAL));
  Value *job = argument(op_body(worker, 0), 0);
  Value *waiting =
      launcher->kernel->has_barriers ? llvm_alloca(rw, launcher->pointer, ctx->i1) : NULL;
  if (launcher->kernel->has_subgroup_barriers)
    launcher->earliest = llvm_alloca(rw, launcher->pointer, ctx->i32);
  Value *alignment = llvm_int(rw, ctx->i64, MEMORY_ALIGNMENT_BYTES);
  Value *size = llvm_int(rw, ctx->i64, align_to(bytes, MEMORY_ALIGNMENT_BYTES));
  Value *memory = result(llvm_call(rw, launcher->allocate, VALUES(alignment, size)), 0);
  Value *null = llvm_special(rw, LLVM_ZERO, launcher->pointer);
  Block *finish = append_block(rw, (Types){0});
  continue_if(rw, llvm_icmp(rw, ICMP_NE, memory, null), finish);

  launcher->workgroup = memory;
  launcher->frames = llvm_offset(rw, memory, frames_offset);
  launcher->buffers = read_job(launcher, job, JOB_BUFFERS);
  launcher->group_counts = read_job(launcher, job, JOB_GROUP_COUNTS);
  launcher->group_size = read_group_size(launcher);
  read_arguments(launcher);
  Value *total = read_job(launcher, job, JOB_TOTAL), *next = job_member(launcher, job, JOB_NEXT);
  Block *take = append_block(rw, (Types){0});
  continue_in(rw, take, (Values){0});
  Value *group = llvm_atomic(rw, RMW_ADD, ORDER_MONOTONIC, next, llvm_int(rw, ctx->i64, 1));
  continue_if(rw, llvm_icmp(rw, ICMP_ULT, group, total), finish);
  launcher->group_id = position_in(launcher, launcher->group_counts, group);
  run_workgroup(launcher, waiting);
  llvm_br(rw, take, (Values){0});

  rw->cursor = end_of(finish);
  llvm_call(rw, launcher->release, VALUES(memory));
  llvm_return(rw, null);
  return worker;
}

/* ---- The launch ---- */

static Value *thread_count(Launcher *launcher, Value *wanted, Value *groups) {
  Rewriter *rw = launcher->rw;
  Value *processors = result(llvm_call(rw, launcher->count_processors, (Values){0}), 0);
  Value *wants_all = llvm_icmp(rw, ICMP_EQ, wanted, llvm_i32(rw, 0));
  Value *count = build(rw, LLVM_SELECT, wants_all, processors, wanted);
  count = build(rw, LLVM_UMIN, llvm_resize(rw, LLVM_ZEXT, groups->type, count), groups);
  return build(rw, LLVM_UMIN, count, llvm_int(rw, groups->type, MAX_THREADS));
}

/* The calling thread works too. A thread that fails to start is not missed. */
static void run_workers(Launcher *launcher, Op *worker, Value *job, Value *threads) {
  Rewriter *rw = launcher->rw;
  const Type *i64 = rw->ctx->i64;
  Value *handles = llvm_alloca(rw, launcher->pointer, llvm_array_type(i64, MAX_THREADS));
  Value *started = llvm_alloca(rw, launcher->pointer, i64);
  Value *null = llvm_special(rw, LLVM_ZERO, launcher->pointer), *one = llvm_int(rw, i64, 1);
  Value *routine = llvm_address_of(rw, symbol_name(worker), launcher->pointer);
  llvm_store(rw, llvm_int(rw, i64, 0), started);

  Loop starts = begin_loop(rw, build(rw, LLVM_SUB, build(rw, LLVM_UMAX, threads, one), one));
  Value *count = llvm_load(rw, i64, started), *handle = element_at_index(rw, i64, handles, count);
  Op *start = llvm_call(rw, launcher->start_thread, VALUES(handle, null, routine, job));
  Value *succeeded = llvm_icmp(rw, ICMP_EQ, result(start, 0), llvm_i32(rw, 0));
  llvm_store(rw, build(rw, LLVM_ADD, count, llvm_resize(rw, LLVM_ZEXT, i64, succeeded)), started);
  end_loop(rw, starts);

  llvm_call(rw, worker, VALUES(job));

  Loop joins = begin_loop(rw, llvm_load(rw, i64, started));
  Value *thread = llvm_load(rw, i64, element_at_index(rw, i64, handles, joins.index));
  llvm_call(rw, launcher->join_thread, VALUES(thread, null));
  end_loop(rw, joins);
}

static void build_launch(Launcher *launcher, Str name, Op *worker) {
  Rewriter *rw = launcher->rw;
  const Type *i32 = rw->ctx->i32;
  Op *launch = begin_function(launcher, name, TYPES(launcher->pointer, i32, i32, i32, i32), i32);
  Value *const *arguments = op_body(launch, 0)->arguments.data;
  Value *job = llvm_alloca(rw, launcher->pointer, launcher->job_type);
  Value *counts = triple_of(launcher, arguments + 1), *total = volume_of(rw, counts);
  Value *members[] = {arguments[0], counts, total, llvm_int(rw, total->type, 0)};
  for (int64_t i = 0; i <= JOB_NEXT; i++) llvm_store(rw, members[i], job_member(launcher, job, i));
  run_workers(launcher, worker, job, thread_count(launcher, arguments[4], total));
  Value *some_are_left = llvm_icmp(rw, ICMP_ULT, read_job(launcher, job, JOB_NEXT), total);
  llvm_return(rw, llvm_resize(rw, LLVM_SEXT, i32, some_are_left));
}

static bool name_is_taken(Launcher *launcher, Str name) {
  return error_at(launcher->rw->ctx, launcher->kernel->entry_point->loc,
                  "the launcher needs the name @{}, which the module uses", name);
}

static bool declare_library(Launcher *launcher) {
  Context *ctx = launcher->rw->ctx;
  const Type *pointer = launcher->pointer, *i32 = ctx->i32, *i64 = ctx->i64;
  const struct {
    Op **function;
    const char *name;
    Types inputs;
    const Type *result;
  } needed[] = {
      {&launcher->allocate, "aligned_alloc", TYPES(i64, i64), pointer},
      {&launcher->release, "free", TYPES(pointer), NULL},
      {&launcher->count_processors, "get_nprocs", {0}, i32},
      {&launcher->start_thread, "pthread_create", TYPES(pointer, pointer, pointer, pointer), i32},
      {&launcher->join_thread, "pthread_join", TYPES(i64, pointer), i32},
  };
  for (size_t i = 0; i < COUNT_OF(needed); i++) {
    const Type *type = llvm_function_type(ctx, needed[i].inputs, needed[i].result, false);
    *needed[i].function =
        llvm_declare(launcher->rw, launcher->program->module, str(needed[i].name), type);
    if (!*needed[i].function) return name_is_taken(launcher, str(needed[i].name));
  }
  return true;
}

bool build_launcher(Program *program, const Kernel *kernel) {
  Context *ctx = program->rw.ctx;
  program->rw.loc = kernel->entry_point->loc;
  Launcher launcher = {program, &program->rw, kernel, llvm_pointer_type(ctx, 0),
                       type_vector_of(3, ctx->i64)};
  launcher.job_type =
      llvm_struct_type(ctx, TYPES(launcher.pointer, launcher.triple, ctx->i64, ctx->i64), false);
  int64_t frames_offset = align_to(program->workgroup.size, MEMORY_ALIGNMENT_BYTES);
  int64_t frames =
      shape_product(INTS(frame_size(kernel), kernel->has_barriers ? kernel->invocations : 1));
  if (frames > MAX_WORKER_BYTES - frames_offset)
    return error_at(ctx, program->rw.loc, "a workgroup would need more than 4 GiB of memory");
  Str name = format_text(ctx, "{}" LAUNCH_SUFFIX, kernel->name->bytes);
  if (lookup_symbol_in(program->module, attr_string(ctx, name)))
    return name_is_taken(&launcher, name);
  if (!declare_library(&launcher)) return false;
  build_launch(&launcher, name, build_worker(&launcher, frames_offset, frames_offset + frames));
  return true;
}
