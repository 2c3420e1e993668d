/* A logical pointer cannot be offset, recast or chosen. So each memref is described by the buffer
 * that it lies in and by its numbers, and its accesses go to that buffer as one flat array. */
#pragma once

#include "convert/spirv/converter.h"
#include "dialect/memref/memref.h"

/* Element [i, j] lies at `origin + offset + i * strides[0] + j * strides[1]` of its buffer. */
typedef struct Descriptor {
  const Type *type;
  /* Arguments, allocations and globals. Of several, it lies in the one numbered `selector`. */
  ValueVec buffers;
  Mixed selector;
  Mixed origin; /* where a memref.view starts; offsets count from there */
  Mixed offset, *sizes, *strides;
} Descriptor;

/* What the patterns that flatten memrefs find in rw->data. */
typedef struct Flattening {
  Listener listener; /* adds what is built to `maybe_dead` */
  Arena arena;
  SpirvConverter *converter;
  bool owns_kernels;      /* their arguments can be given dynamic sizes, strides and offsets */
  bool made_wide_vectors; /* or other vector code that needs unrolling */
  Map descriptors;        /* by value */
  Map flat_buffers;       /* by buffer and element type */
  Map replacements;       /* of results that a descriptor may still name */
  int64_t buffer_count;
  OpVec maybe_dead;
} Flattening;

static inline Flattening *flattening_of(const Rewriter *rw) { return rw->data; }

/* ---- descriptor.c ---- */

/* The op that makes `memref` out of another in the same memory, or NULL. */
Op *view_op_of(const Value *memref);
/* That other memref. */
Value *viewed_memref(const Value *view);
/* The argument, allocation or choice behind any number of views. */
Value *underlying_memref(Value *memref);
/* The kernel that has `value` as an argument or an attribution; else NULL. */
Op *kernel_of_argument(const Value *value);
/* Whether the offset and the strides are part of the type. */
bool has_static_layout(const Type *memref);
/* The row-major memref of rank 1 that converts to the same pointer. */
const Type *flat_type(const Type *memref);

/* Outside a gpu.module, a memref without a storage class is the host's; this declines for it. */
bool is_for_device(Rewriter *rw, const Type *type);
/* These decline if there can be no descriptor. */
bool can_describe_buffer(Rewriter *rw, const Value *buffer);
bool can_describe_view(Rewriter *rw, const Op *view);
/* With the numbers that the type gives, and 0 for the others. */
Descriptor *new_descriptor(Flattening *self, Value *memref);
/* NULL, declining, for a view that describe_view has not seen. */
const Descriptor *memref_descriptor(Rewriter *rw, Value *memref);
/* Computes its numbers at the cursor. */
const Descriptor *describe_view(Rewriter *rw, Value *view, const Descriptor *source);

/* A number of a descriptor as a value, at the cursor. */
Value *number_value(Rewriter *rw, Mixed number);
/* Replaces the uses of a result that stands for a number. */
void replace_number(Rewriter *rw, Value *result, Mixed number);
Mixed element_position(Rewriter *rw, const Descriptor *descriptor, Values indices);
Mixed multiply_numbers(Rewriter *rw, Mixed a, Mixed b);

/* ---- flat_access.c ---- */

/* Whether `use` is the memref of a load, a store or an atomic that a flat array can serve. */
bool is_flat_access(const Use *use);
/* Sends all such accesses of `memref` to its buffer. */
void flatten_accesses(Rewriter *rw, Value *memref, const Descriptor *descriptor);

/* ---- choices.c: memrefs that arith.select, scf ops and branches choose ---- */

typedef struct Choices Choices;
bool may_choose_memref(const Op *op);
/* For the ops of one function that may. NULL if their choices are to stay as they are. */
Choices *find_choices(Rewriter *rw, Op *function, OpVec ops);
/* Between these two the IR is not valid. The first makes the ops carry numbers in place of memrefs,
 * or reports why it cannot. The second computes those numbers, once all views are described. */
bool receive_numbers(Rewriter *rw, Choices *choices);
void send_numbers(Rewriter *rw, const Choices *choices);
