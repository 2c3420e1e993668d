/* The interpreter's core: invocations, their frames, and memory. What each op does comes from the
 * dialects, as tables of evaluators. A function that stops the run is false. */
#pragma once

#include "exec/scalar.h"
#include "exec/value_layout.h"
#include "ir/message.h"

typedef struct Machine Machine;
typedef struct Participants Participants;

/* Runs one op. Unless it says otherwise, the next op follows. */
typedef bool Evaluate(Machine *m, Op *op);

/* An op without a row runs by its `scalar` hook, or as a constant. */
typedef struct Evaluator {
  OpKind kind;
  Evaluate *run;
  /* For `run`, through m->row. */
  LaneFunction *lane;
  RowArgument argument;
} Evaluator;

typedef enum Stop {
  STOP_FINISHED,
  STOP_UNDEFINED_BEHAVIOR,
  STOP_LIMIT, /* of steps, memory or call depth */
  STOP_UNSUPPORTED,
} Stop;

/* Something that happened at an op. The text is in the arena of the ValueLayouts. */
typedef struct Incident {
  Loc loc;
  Str text;
  uint64_t element; /* for a difference in a buffer: the number of the scalar */
  bool is_out_of_bounds;
} Incident;

/* The number of an object in the top bits, and an offset in it. */
typedef uint64_t Address;
enum { OFFSET_BITS = 40 };
/* Where an index outside its array leads. */
#define OUT_OF_BOUNDS UINT64_MAX

/* Who shares an object, and so how long it lives. */
typedef enum Sharing { IN_INVOCATION, IN_WORKGROUP, IN_DEVICE } Sharing;

typedef struct Object {
  Bytes bytes; /* NULL once it is freed */
  uint64_t size;
  Sharing sharing;
  uint64_t *writers; /* for each byte, the ticket of the last plain store; may be NULL */
  struct View *view; /* as which it was last given to a kernel; may be NULL */
} Object;

typedef VEC(Address) Addresses;

typedef struct Frame {
  Op *call; /* NULL in the outermost */
  size_t first_slot;
  uint32_t first_object;
} Frame;

typedef bool Resolve(Machine *m, Op *op, const Participants *participants);

typedef struct Invocation {
  Op *next;            /* NULL once it has returned */
  Slot *slots, *stack; /* `slots` is the innermost frame's part of `stack` */
  size_t stack_size, stack_capacity;
  VEC(Frame) frames;
  Addresses objects;
  Map variables;
  uint32_t index; /* in its workgroup */
  /* Set while it waits for others. */
  struct Meeting {
    Op *op;
    const Evaluator *row;
    Resolve *resolve;
    bool of_workgroup;
    IntVec progress;
  } meeting;
} Invocation;

typedef struct Grid {
  uint32_t groups[3], size[3];
  uint32_t shared_memory; /* the bytes of gpu.dynamic_shared_memory */
} Grid;

typedef struct Workgroup {
  Grid grid;
  uint32_t id[3], count;
  Invocation *invocations;
  Addresses objects;
  Map variables;
  /* A store's ticket is `ticket` plus its invocation's index. Each barrier starts new tickets, and
   * makes the old ones visible in the kinds of memory that it orders. */
  uint64_t ticket, visible_below[IN_DEVICE + 1];
  unsigned released; /* a bit for each Sharing that a memory barrier has named since */
} Workgroup;

typedef struct FramePlace {
  const ValueLayout *layout;
  size_t slot;
} FramePlace;

/* Sees each op before it runs. */
typedef struct Watcher {
  void (*see)(void *data, Machine *m, const Op *op);
  void *data;
} Watcher;

struct Machine {
  Context *ctx;
  ValueLayouts *layouts;
  Buffer *out; /* for what the program prints; may be NULL */
  uint32_t subgroup_size;
  uint64_t steps_left;
  /* Runs a call to a function without a body; may be NULL. */
  bool (*call_external)(Machine *m, Op *call, Op *callee);
  const void *host;
  Watcher watcher;
  /* It follows only what holds for any data: loads give undefined values, and so counted loops can
   * go from their first trip to their last. */
  bool ignores_data;

  Stop stop;
  Incident failure, first_undefined;
  const char *free_choice; /* something that the run did, and that may rightly go another way */

  Op *op;
  const Evaluator *row;
  Invocation *self;
  Workgroup *workgroup; /* on the host, one of a single invocation */

  Arena arena;
  const Evaluator **evaluators; /* by op kind */
  FramePlace *places;           /* by value id */
  size_t *trip_slots;           /* by the id of an op's first block */
  Map frame_sizes, positions, typed_ops, variables;
  Map bound_sizes; /* by a variable or an argument: 1 plus the bytes of its buffer that it sees */
  OpVec function_values;
  VEC(Object) objects;
  VEC(uint32_t) free_objects;
  uint64_t memory_used, next_ticket;
  unsigned nesting;
};

/* Fill in the first fields, then start it. `extra` has rows that win over those of the dialects,
 * and ends in a zeroed one. IR that is created afterwards cannot be run. */
void machine_start(Machine *m, const Evaluator *extra);
void machine_destroy(Machine *m);

__attribute__((cold)) void report_stop(Machine *m, Stop stop, Message message);
#define stop_run(m, stop, ...) (report_stop(m, stop, MESSAGE(__VA_ARGS__)), false)
#define undefined_behavior(m, ...) stop_run(m, STOP_UNDEFINED_BEHAVIOR, __VA_ARGS__)
#define out_of_bounds(m, ...)                                                                      \
  (report_stop(m, STOP_UNDEFINED_BEHAVIOR, MESSAGE(__VA_ARGS__)),                                  \
   (m)->failure.is_out_of_bounds = true, false)
#define unsupported(m, ...) stop_run(m, STOP_UNSUPPORTED, __VA_ARGS__)
/* Remembers the first place that makes an undefined value from defined ones. */
void note_undefined(Machine *m, const char *reason);
/* For an op whose work is that of many. */
bool spend_steps(Machine *m, uint64_t count);

/* ---- Values ---- */

static inline const ValueLayout *value_layout(const Machine *m, const Value *value) {
  return m->places[value->id].layout;
}
static inline Slot *slots_in(const Machine *m, const Invocation *invocation, const Value *value) {
  return invocation->slots + m->places[value->id].slot;
}
static inline Slot *slots_of(const Machine *m, const Value *value) {
  return slots_in(m, m->self, value);
}
static inline Slot *input(const Machine *m, const Op *op, size_t index) {
  return slots_of(m, operand(op, index));
}
static inline Slot *output(const Machine *m, const Op *op, size_t index) {
  return slots_of(m, result(op, index));
}
static inline const ValueLayout *input_layout(const Machine *m, const Op *op, size_t index) {
  return value_layout(m, operand(op, index));
}
static inline const ValueLayout *output_layout(const Machine *m, const Op *op) {
  return value_layout(m, result(op, 0));
}

/* Sign-extended. It is undefined behavior if the value is undefined. */
bool known_number(Machine *m, const Value *value, int64_t *number);
/* Of the operands in `range`, in scratch memory. */
bool known_numbers(Machine *m, const Op *op, Range range, int64_t **numbers);
/* `known`, with the next operand of `group` in the place of each DYNAMIC. */
bool known_mixed_numbers(Machine *m, const Op *op, unsigned group, Ints known, int64_t **numbers);
void write_number(Machine *m, const Value *value, int64_t number);
/* These set result 0, and are true. */
bool give_number(Machine *m, Op *op, int64_t number);
bool give_slots(Machine *m, Op *op, const Slot *slots);
bool give_undefined(Machine *m, Op *op, const char *reason);
/* Zeroed, in scratch memory. */
static inline Slot *new_slots(Machine *m, uint64_t count) {
  return ARENA_NEW(&m->ctx->scratch, Slot, count);
}

/* ---- Control ---- */

/* Gives `to` the operands from `first` on, all at once. */
void pass_operands(Machine *m, const Op *op, uint32_t first, Values to);
static inline bool go_to(Machine *m, const Block *block) {
  m->self->next = block->first;
  return true;
}
/* How often the op's regions have started over since it was entered. It tells invocations that
 * meet in different iterations apart. */
static inline uint64_t *trips_of(const Machine *m, const Op *op) {
  return &m->self->slots[m->trip_slots[op_body(op, 0)->id]].bits;
}
/* The value of an induction variable after `at`, or `upper` after its last. With ignores_data it
 * leaps to the last. */
int64_t next_induction(const Machine *m, int64_t at, int64_t upper, int64_t step);
/* What a loop carries is unknown after such a leap. */
void forget_values(Machine *m, Values values);
/* Runs a region up to the terminator that leaves it, and returns that; NULL if the run stopped. */
Op *run_region(Machine *m, Region *region);
/* Gives the invocation a frame for `function`, with its slots zeroed, and goes to its start. */
bool enter_function(Machine *m, Op *function, Op *call);
/* The arguments are the call's operands from `first` on. */
bool call_function(Machine *m, Op *call, Op *callee, uint32_t first);
/* Runs m->self until it returns or waits. */
bool run_invocation(Machine *m);

/* Evaluators that several dialects share. */
Evaluate eval_nothing, eval_unreachable, eval_undefined, eval_copy, eval_select, eval_cast;
/* The operands one after another, repeated until the result is full; and their bits. */
Evaluate eval_construct, eval_repack;
/* By the row's `lane`, or else the op's `scalar` hook. */
Evaluate eval_lanes;
/* The same for an op that only masks or moves the bits of its first operand, where the defined
 * ones stay defined. */
Evaluate eval_bits;
/* Property 0 has the callee or the case values. */
Evaluate eval_branch, eval_conditional_branch, eval_switch, eval_call, eval_return;
/* Into region 0; and from a terminator to after its parent, whose results it gives. */
Evaluate eval_enter, eval_leave;

/* lane_add and lane_mul become those of floats, where the type's lanes are floats. */
LaneFunction *lane_for_type(LaneFunction *function, const Type *type);
/* total = function(total, slots), lane by lane. */
bool combine_lanes(Machine *m, LaneFunction *function, const ValueLayout *layout, Slot *total,
                   const Slot *slots);
/* The same, but a mask defines the bits that it clears or sets, as in SPIR-V. */
bool combine_bits(Machine *m, LaneFunction *function, const ValueLayout *layout, Slot *total,
                  const Slot *slots);
/* total += a * b, for scalars. */
bool multiply_add(Machine *m, const ValueLayout *layout, Slot *total, const Slot *a, const Slot *b);

/* ---- Memory ---- */

/* Its bytes are undefined. One that is IN_INVOCATION lives until the function returns. */
bool allocate_object(Machine *m, Sharing sharing, uint64_t size, Address *address);
bool release_object(Machine *m, Address address);
/* Frees the objects from `first` on. */
void release_all(Machine *m, Addresses *objects, uint32_t first);
/* The one object for `key` among those who share it. `is_new` tells that it was just allocated. */
bool find_variable(Machine *m, Sharing sharing, const void *key, uint64_t size, Address *address,
                   bool *is_new);
void bind_variable(Machine *m, const void *key, Address address);
/* NULL if the address names no live object. */
Object *object_at(const Machine *m, Address address);
static inline uint64_t offset_in_object(Address address) {
  return address & low_bits_mask(OFFSET_BITS);
}
/* `count` times `stride` bytes further on; OUT_OF_BOUNDS if that leaves all possible offsets. */
Address advance_address(Address address, int64_t count, uint64_t stride);

typedef enum Access { PLAIN_ACCESS, ATOMIC_ACCESS } Access;
bool load_slots(Machine *m, Address address, const ValueLayout *layout, Slot *slots, Access access);
bool store_slots(Machine *m, Address address, const ValueLayout *layout, const Slot *slots,
                 Access access);
