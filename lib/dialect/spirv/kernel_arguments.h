/* The attribute that says what each parameter of a kernel stands for. It has a dictionary for each:
 * first the source's arguments, then the numbers that their memrefs leave open.
 *
 *   spv.arguments = [{type = memref<?x?xf32>}, {type = f32}, {dimension = 1, size_of = 0}]
 *
 * Its name does not start with `spirv.`, since MLIR rejects those that it does not know. */
#pragma once

#include "ir/op.h"

#define KERNEL_ARGUMENTS_NAME "spv.arguments"

typedef enum ArgumentRole {
  ARGUMENT_VALUE,
  ARGUMENT_SIZE, /* like the next two, an index that counts elements */
  ARGUMENT_STRIDE,
  ARGUMENT_OFFSET,             /* from the start of the bound buffer */
  ARGUMENT_SHARED_MEMORY_SIZE, /* the launch's dynamic_shared_memory_size, in bytes */
} ArgumentRole;

typedef struct KernelArgument {
  ArgumentRole role;
  const Type *type;   /* as in the source; `index` for a number that was added */
  uint32_t source;    /* the number of the source's argument that it is, or describes */
  uint32_t dimension; /* of a size or a stride */
} KernelArgument;

/* 0 if the function has no such attribute, or one that is malformed. It checks all entries. */
size_t kernel_argument_count(const Op *function);
/* These take an index below that count. */
KernelArgument kernel_argument(const Op *function, size_t index);
const Attr *kernel_argument_field(const Op *function, size_t index, const char *name);
/* It copies the list, so many changes are better made at once, with op_set_attr. */
void set_kernel_argument_field(Op *function, size_t index, const char *name, const Attr *value);

/* Lists the arguments that the function has, unless they are listed already. */
void list_source_arguments(Op *function);

/* One dictionary of the attribute. */
const Attr *kernel_argument_entry(Context *ctx, KernelArgument argument);
bool are_kernel_arguments(const Attr *list);
