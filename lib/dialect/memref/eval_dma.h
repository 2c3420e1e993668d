/* Direct memory access in the interpreter. A transfer is complete as soon as it starts. */
#pragma once

#include "exec/machine.h"

typedef struct DmaPlace {
  const Value *memref;
  const int64_t *indices;
} DmaPlace;

/* The operands of `op` from `count_at` on give the number of elements, and its last two a stride
 * and the number of elements at each stride, if `is_strided`. */
bool run_dma(Machine *m, Op *op, DmaPlace from, DmaPlace to, uint32_t count_at, bool is_strided);

extern const Evaluator memref_dma_evaluators[];
