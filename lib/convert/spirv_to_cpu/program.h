/* What the steps of the pass know about one module. */
#pragma once

#include "convert/spirv_to_cpu/spirv_to_cpu.h"
#include "dialect/llvm/builders.h"
#include "dialect/spirv/spirv.h"

/* Every function gets these as its last arguments. A frame is one invocation's memory. */
typedef enum Home { HOME_BUFFERS, HOME_WORKGROUP, HOME_FRAME, HOME_COUNT } Home;

/* A global that moves to one of the homes. */
typedef struct Variable {
  Op *source, *global; /* before and after the conversion */
  Home home;
  int64_t place; /* an index among the buffers; otherwise an offset */
  bool is_buffer_size, is_built_in, is_block;
  SpvBuiltIn built_in;
} Variable;

/* Memory that is handed out piece by piece. */
typedef struct Area {
  int64_t size, alignment;
} Area;
int64_t reserve_in(Area *area, const Type *type);

typedef struct Kernel {
  Op *entry_point; /* erased by the conversion */
  const Attr *name, *size_global;
  Types arguments; /* its own, as SPIR-V types */
  int64_t invocations;
  Op *function;
  /* A kernel with barriers takes a state as one more argument, and runs from there to the next
   * barrier. It returns the new state, which each frame keeps at its start. */
  bool has_barriers, has_subgroup_barriers;
  Area frame;
} Kernel;
/* States rise with the place in the code. Where there are barriers of subgroups, those at a barrier
 * of the workgroup have the flag too. */
enum { STATE_START = 0, STATE_DONE = -1, WAITS_FOR_WORKGROUP = 1 << 30 };

typedef struct Program {
  Rewriter rw;
  Op *source;
  Block *body; /* which the conversion hands on to `module` */
  Op *module;
  VEC(Variable) variables;
  VEC(Kernel) kernels;
  Area workgroup, frame;
  int64_t subgroup_size, most_invocations;
  Op *active; /* a global that tells which invocations of a subgroup go on together; may be NULL */
} Program;

/* Of a `struct { void *data; uint64_t size; }`. */
enum { BUFFER_ENTRY_SIZE = 16, BUFFER_SIZE_OFFSET = 8 };

/* Before the conversion. These report what cannot run on the CPU. */
bool survey_module(Program *program);
bool expand_group_ops(Program *program);

/* After it, in this order. */
bool inline_barriers(Program *program);
void move_variables(Program *program);
void split_at_barriers(Program *program, Kernel *kernel);
bool build_launcher(Program *program, const Kernel *kernel);

static inline Value *home_of(const Op *function, Home home) {
  Block *entry = op_body(function, 0);
  return argument(entry, entry->arguments.len - HOME_COUNT + home);
}
/* Makes the function's type that of its entry block's arguments. */
void update_function_type(Op *function, const Type *result);
