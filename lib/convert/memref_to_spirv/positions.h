/* What is known of where a vector.load or vector.store lies in its buffer. */
#pragma once

#include "dialect/vector/vector.h"

static inline bool is_vector_access(const Op *op) {
  return op_is(op, VECTOR_LOAD) || op_is(op, VECTOR_STORE);
}
static inline Value *accessed_memref(const Op *access) {
  return operand(access, access->kind == VECTOR_STORE);
}
static inline const Type *accessed_vector(const Op *access) {
  return access->kind == VECTOR_STORE ? operand_type(access, 0) : result_type(access, 0);
}
static inline int64_t stated_alignment(const Op *access) {
  return prop(access, VECTOR_ALIGNMENT) ? prop(access, VECTOR_ALIGNMENT)->value : 0;
}

/* `elements` is a power of two up to 16. `known` keeps what was found, from call to call. */
bool starts_at_multiple(Map *known, const Op *access, int64_t elements);

/* A row of narrow lanes is unrolled into accesses of four lanes. These are those of 16 bytes. */
enum { RUN_BYTES = 16 };
typedef struct AccessRun {
  Op *pieces[4];
  uint32_t len;
} AccessRun;
/* False unless `first` and the next accesses of its block are such a run. */
bool find_access_run(Op *first, AccessRun *run);
