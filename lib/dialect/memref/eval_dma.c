#include "dialect/memref/eval_dma.h"

#include "dialect/memref/memref.h"
#include "exec/view.h"

/* Memory with a higher number is faster. */
static int64_t speed_of(DmaPlace place) {
  const Attr *space = memref_space(place.memref->type);
  return is_int_attr(space) ? space->value : 0;
}

bool run_dma(Machine *m, Op *op, DmaPlace from, DmaPlace to, uint32_t count_at, bool is_strided) {
  View source, target;
  int64_t first_read, first_written, count, stride = 1, run = 1;
  if (!read_view(m, from.memref, &source) || !read_view(m, to.memref, &target) ||
      !locate(m, &source, from.indices, &first_read) ||
      !locate(m, &target, to.indices, &first_written) ||
      !known_number(m, operand(op, count_at), &count) ||
      (is_strided && (!known_number(m, operand(op, op->noperands - 2), &stride) ||
                      !known_number(m, operand(op, op->noperands - 1), &run))))
    return false;
  if (source.element != target.element)
    return unsupported(m, "cannot run '{}' between different element types", op);
  if (count < 0 || run < 1) return undefined_behavior(m, "the number of elements is not positive");
  if (!spend_steps(m, (uint64_t)count)) return false;
  /* The stride is that of the slower memory. */
  bool gathers = speed_of(from) < speed_of(to);
  Slot *slots = new_slots(m, source.element->slots);
  for (uint64_t i = 0; i < (uint64_t)count; i++) {
    uint64_t spread = i / (uint64_t)run * (uint64_t)stride + i % (uint64_t)run;
    int64_t read = (int64_t)((uint64_t)first_read + (gathers ? spread : i)),
            written = (int64_t)((uint64_t)first_written + (gathers ? i : spread));
    if (!view_load(m, &source, read, slots, PLAIN_ACCESS) ||
        !view_store(m, &target, written, slots, PLAIN_ACCESS))
      return false;
  }
  return true;
}

/* The memref that is operand `*next`, with its indices. Moves past them. */
static bool read_place(Machine *m, Op *op, uint32_t *next, DmaPlace *place) {
  int64_t *indices;
  Range range = {*next + 1, (uint32_t)rank_of(operand_type(op, *next))};
  if (!known_numbers(m, op, range, &indices)) return false;
  *place = (DmaPlace){operand(op, *next), indices};
  *next = range.first + range.len;
  return true;
}

static bool eval_dma_start(Machine *m, Op *op) {
  DmaPlace from, to, tag;
  uint32_t next = 0;
  if (!read_place(m, op, &next, &from) || !read_place(m, op, &next, &to)) return false;
  uint32_t count_at = next++;
  return read_place(m, op, &next, &tag) && run_dma(m, op, from, to, count_at, next < op->noperands);
}

const Evaluator memref_dma_evaluators[] = {
    {MEMREF_DMA_START, eval_dma_start}, {MEMREF_DMA_WAIT, eval_nothing}, {0}};
