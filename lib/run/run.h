/* Running a kernel or function of any stage of conversion on given inputs.
 *
 *   ValueLayouts layouts = (ValueLayouts){ctx, index_width_for(before, after)};
 *   describe_entry(&entry, &layouts, find_entry(top, name).function, &options);
 *   Data inputs = seeded_inputs(&arena, &entry, seed);
 *   run_entry(&entry, inputs, &outcome);
 *   compare_outcomes(&reference, &outcome, tolerance, &why);
 *
 * Inputs and outcomes hold no IR, so they outlive it. Those that meet must share their
 * ValueLayouts. */
#pragma once

#include "dialect/spirv/kernel_arguments.h"
#include "run/data/datum.h"
#include "run/entries.h"

enum { MAX_SUBGROUP_SIZE = 128 };

typedef struct RunOptions {
  uint32_t groups[3];
  uint32_t workgroup_size[3], subgroup_size; /* 0 leaves them to the IR */
  uint64_t max_steps;
  struct OpenDevice *device; /* for the kernels; NULL is the interpreter */
  Watcher watcher;
  uint32_t threads;       /* of the CPU; 0 takes one for each processor */
  uint32_t shared_memory; /* bytes of dynamic shared memory */
  bool checks_sizes;      /* before a launch of a converted kernel; see check_sizes */
} RunOptions;
#define DEFAULT_RUN_OPTIONS ((RunOptions){{1, 1, 1}, .max_steps = 1000000000})

/* What a device binds: a function's argument, or the variables at one binding. */
typedef struct EntryResource {
  Parameter as;
  Value *argument;
  OpVec variables;
} EntryResource;

/* Puts an argument, or a number about it, into a resource. */
typedef struct Binding {
  KernelArgument what;
  uint32_t resource;
  Field member;     /* without a layout, it is the whole resource */
  int64_t capacity; /* the most that a size of shared memory may be */
} Binding;

typedef struct Entry {
  ValueLayouts *layouts; /* its arena holds the lists */
  Op *function;
  RunOptions options; /* with the workgroup size filled in */
  bool is_kernel;
  uint32_t subgroup_size;
  bool assumes_subgroup_size; /* else any will do, as for a shader of another compiler */
  const char *unusual_floats; /* the execution mode that asks for them; or NULL */
  VEC(Parameter) parameters;  /* what the caller gives */
  VEC(EntryResource) resources;
  VEC(Binding) bindings;
} Entry;

/* Empty if the function declares none. */
Ints declared_workgroup_size(Op *function);
/* Reports an error and is false if an argument cannot be given from outside. */
bool describe_entry(Entry *entry, ValueLayouts *layouts, Op *function, const RunOptions *options);
/* `named` and its counterpart among `others`, with the same options. False after an error. */
bool describe_pair(Entry *first, Entry *second, ValueLayouts *layouts, NamedFunction named,
                   const Counterparts *others, RunOptions options);
/* Whether it runs on the host, and gives its kernels to the device. */
bool is_host(Op *function);

typedef struct Outcome {
  Stop stop;
  Incident failure, first_undefined;
  const char *free_choice; /* see Machine */
  uint64_t steps;
  Data arguments; /* afterwards, with the layouts of the inputs */
  Data results;
  Buffer printed;
  Arena arena;
} Outcome;

/* These set all of `outcome`. The first uses the device of the entry's options. */
void run_entry(const Entry *entry, Data inputs, Outcome *outcome);
void interpret(const Entry *entry, Data inputs, Outcome *outcome);
void outcome_destroy(Outcome *outcome);

/* A device does not notice when sizes do not fit each other. So the workgroups at the corners of
 * the grid, which reach farthest, are interpreted first: only the first and last trip of each loop,
 * or for a limited time if the data steers the kernel. False, with the reason, if one goes out of
 * bounds. */
bool check_sizes(const Entry *entry, Data inputs, Incident *why);

typedef enum Comparison { OUTCOMES_AGREE, OUTCOMES_DIFFER, NOT_COMPARABLE } Comparison;
#define DEFAULT_TOLERANCE 1e-4

/* Whether `later` does what `reference` does. It may define what was undefined, never the reverse.
 * Floats may differ by `tolerance`, relative above 1 and absolute below. Unless they agree, `why`
 * is set, with its text in the scratch memory of `ctx`. */
Comparison compare_outcomes(Context *ctx, const Outcome *reference, const Outcome *later,
                            double tolerance, Incident *why);
/* A step limit for a program that should do what `reference` did. */
static inline uint64_t steps_to_match(const Outcome *reference) {
  return 200 * reference->steps + 100000;
}
