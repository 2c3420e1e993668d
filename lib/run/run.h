/* Running a kernel or function of any stage of conversion on given inputs.
 *
 *   ValueLayouts layouts = (ValueLayouts){ctx, index_width_for(before, after)};
 *   describe_entry(&entry, &layouts, find_entry(top, name), &options);
 *   Data inputs = seeded_inputs(&arena, &entry, seed);
 *   interpret(&entry, inputs, &outcome);
 *   compare_outcomes(&reference, &outcome, tolerance, &why);
 *
 * Inputs and outcomes hold no IR, so they outlive it. Those that meet must share their
 * ValueLayouts. */
#pragma once

#include "exec/machine.h"
#include "run/entries.h"

typedef struct Entry Entry;
typedef struct Outcome Outcome;
typedef struct Datum Datum;
typedef VEC(Datum) Data;
enum { DEVICE_TIME_LIMIT_SECONDS = 60 };
/* Runs an entry, and sets all of `outcome`. */
typedef void Device(const Entry *entry, Data inputs, Outcome *outcome);

typedef struct RunOptions {
  uint32_t groups[3];
  uint32_t workgroup_size[3], subgroup_size; /* 0 leaves them to the IR */
  uint64_t max_steps;
  Device *device; /* for the kernels that an interpreted host launches; NULL interprets them too */
  Watcher watcher;
  uint32_t threads; /* of the CPU; 0 takes one for each processor */
} RunOptions;
#define DEFAULT_RUN_OPTIONS ((RunOptions){{1, 1, 1}, .max_steps = 1000000000})

/* A function's argument, or a resource variable of a finished SPIR-V entry point. */
typedef struct Parameter {
  const Type *type;
  const ValueLayout *contents; /* of the buffer, or the value itself */
  bool is_buffer;
  Value *argument;
  OpVec variables; /* all that share the binding */
} Parameter;

struct Entry {
  ValueLayouts *layouts; /* its arena holds the lists */
  Op *function;
  VEC(Parameter) parameters;
  RunOptions options;
  bool is_kernel;
};

/* Empty if the function declares none. */
Ints declared_workgroup_size(Op *function);
/* Reports an error and is false if an argument cannot be given from outside. */
bool describe_entry(Entry *entry, ValueLayouts *layouts, Op *function, const RunOptions *options);

/* The contents of a buffer, or a value as it would lie in memory. */
struct Datum {
  const ValueLayout *layout;
  Bytes bytes;
  uint64_t size;
  bool is_buffer;
  Ints shape; /* of a memref with dynamic sizes; may be empty */
};

/* All zeros. There is room to round the size up to whole words. */
Datum new_datum(Arena *arena, const ValueLayout *layout, uint64_t size, bool is_buffer);
/* Fills it from `from`. */
void copy_datum(Datum *datum, Bytes from);
Fields datum_scalars(Arena *arena, const Datum *datum);
/* A copy of `datum` that suits `parameter`: a value is converted as a cast would. False if the two
 * have different numbers of scalars. */
bool adapt_datum(Arena *arena, const Datum *datum, const Parameter *parameter, Datum *adapted);
/* The bytes that hold `count` elements of the layout's open array; its size if it has none. */
uint64_t size_with_elements(const ValueLayout *layout, uint64_t count);
/* SplitMix64. */
uint64_t next_random(uint64_t *state);
/* The same for a seed. Seeds take turns at small numbers, which suit indices and bounds, and at
 * edge values and any bits. */
Data seeded_inputs(Arena *arena, const Entry *entry, uint64_t seed);

struct Outcome {
  Stop stop;
  Incident failure, first_undefined;
  uint64_t steps;
  Data arguments; /* afterwards, with the layouts of the inputs */
  Data results;
  Buffer printed;
  Arena arena;
};

Device interpret;
/* For an entry point of a finished and valid spirv.module. */
Device run_on_vulkan;
/* For a Device. The first sets outcome->arguments, or stops the outcome. */
bool adapt_inputs(const Entry *entry, Data inputs, Outcome *outcome);
void stop_outcome(const Entry *entry, Outcome *outcome, Stop stop, Str reason);
void outcome_destroy(Outcome *outcome);

/* `named` and its counterpart in `other_top`, with the same options. False after an error. */
bool describe_pair(Entry *first, Entry *second, ValueLayouts *layouts, NamedFunction named,
                   Op *other_top, RunOptions options);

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
