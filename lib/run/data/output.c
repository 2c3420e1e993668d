/* Data as a literal, or as a file. */
#include "run/data/reader.h"

static void put_part(Buffer *out, Arena *arena, const Datum *datum, const ValueLayout *layout,
                     uint64_t offset) {
  Field inner = unwrapped(layout);
  layout = inner.layout->as_stored ? inner.layout->as_stored : inner.layout;
  offset += inner.offset;
  if (!is_aggregate(layout)) {
    ArenaMark mark = arena_mark(arena);
    Slot *slots = ARENA_NEW(arena, Slot, layout->slots);
    read_slots(layout, bytes_at(datum->bytes, offset), slots);
    put_slots(out, arena, layout, slots);
    arena_release(arena, mark);
    return;
  }
  put_char(out, '[');
  for (uint64_t i = 0; i < layout->length; i++) {
    Field part = field_of(layout, i);
    if (offset + part.offset + part.layout->size > align_to(datum->size, layout->is_open ? 1 : 4))
      break;
    if (i) put_text(out, ", ");
    put_part(out, arena, datum, part.layout, offset + part.offset);
  }
  put_char(out, ']');
}

typedef struct RowPrinter {
  Buffer *out;
  Arena *arena;
  Scalars scalars;
  uint64_t printed; /* elements */
} RowPrinter;

static void put_rows(RowPrinter *printer, int64_t dimension, int64_t place) {
  const Datum *datum = printer->scalars.datum;
  const View *view = datum->view;
  uint64_t bits = stored_bits(view->element);
  if (dimension < view->rank) {
    put_char(printer->out, '[');
    for (int64_t i = 0; i < view->sizes[dimension]; i++) {
      if (i) put_text(printer->out, ", ");
      put_rows(printer, dimension + 1, place + i * view->strides[dimension]);
    }
    put_char(printer->out, ']');
  } else if (bits < 8) {
    Slot slot;
    load_scalar(&printer->scalars, printer->printed++, &slot);
    put_slots(printer->out, printer->arena, view->element, &slot);
  } else {
    put_part(printer->out, printer->arena, datum, view->element, (uint64_t)place * (bits / 8));
  }
}

void put_datum(Buffer *out, const Datum *datum) {
  Arena arena = {0};
  const View *view = datum->view;
  if (!view) {
    put_part(out, &arena, datum, datum->layout, 0);
  } else if (!view_element_count(view)) {
    put_text(out, "[]");
  } else {
    if (!view->rank) put_char(out, '[');
    put_rows(&(RowPrinter){out, &arena, scalars_by_index(&arena, datum)}, 0, view->offset);
    if (!view->rank) put_char(out, ']');
  }
  arena_destroy(&arena);
}

uint64_t mark_undefined(Datum *datum) {
  enum { MARK = 0xa5 };
  uint64_t count = 0;
  for (uint64_t i = 0; i < datum->size; i++) {
    if (!datum->bytes.undefined[i]) continue;
    datum->bytes.data[i] |= MARK & datum->bytes.undefined[i];
    datum->bytes.undefined[i] = 0;
    count++;
  }
  return count;
}

const char *put_data_file(Buffer *out, const Datum *datum) {
  if (datum->npy.kind)
    put_npy(out, datum);
  else
    put_bytes(out, datum->bytes.data, datum->size);
  return datum->npy.kind ? "npy" : "bin";
}
