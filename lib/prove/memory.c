/* Memory is the history of its stores and merges. A load walks it back. */
#include "prove/encoder.h"

/* Objects are smaller than 2 GiB, so within bounds the low bits of an offset tell it. */
enum { OFFSET_WIDTH = 32, MAX_PIECE = 8 };

/* Of 1, 2, 4 or 8 bytes, at an offset that is a multiple of that. */
typedef struct Piece {
  SymbolicObject *object;
  Term *offset;
  uint32_t size;
} Piece;

struct Memory {
  Memory *earlier; /* NULL is the start */
  Term *condition; /* of a merge, for `earlier` */
  Memory *other;
  Piece piece; /* of a store */
  Symbolic stored;

  uint32_t mark; /* of the load that `seen` is for */
  Symbolic seen;
};

SymbolicObject *new_object(Terms *terms, Term *size) {
  return arena_copy(&terms->arena, &(SymbolicObject){size}, sizeof(SymbolicObject));
}

Memory *merge_memory(Terms *terms, Term *condition, Memory *a, Memory *b) {
  return a == b ? a : arena_copy(&terms->arena, &(Memory){a, condition, b}, sizeof *a);
}

static Term *block_number(Term *offset, uint32_t size) {
  uint32_t low = (uint32_t)__builtin_ctz(size);
  return term_extract(offset, low, OFFSET_WIDTH - low);
}

/* How many bits into its block of `size` bytes the offset is. */
static Term *bits_into(Term *offset, uint32_t size) {
  Term *bytes = term_extract(offset, 0, (uint32_t)__builtin_ctz(size));
  return term_resize(term_concat(bytes, term_number(offset->terms, 3, 0)), 8 * size, false);
}

static Term *part_of(Term *block, Piece piece) {
  if (block->width == 8 * piece.size) return block;
  return term_extract(term_binary(TERM_LSHR, block, bits_into(piece.offset, block->width / 8)), 0,
                      8 * piece.size);
}

static Term *with_part(Term *block, Term *part, Term *offset) {
  Term *shift = bits_into(offset, block->width / 8);
  Term *mask = term_binary(TERM_SHL, term_resize(term_like(part, -1), block->width, false), shift);
  return term_or(term_and_not(block, mask),
                 term_binary(TERM_SHL, term_resize(part, block->width, false), shift));
}

static Term *word_at_start(SymbolicObject *object, Term *number) {
  Term *word = term_apply(&object->words, number, 32);
  return term_and(word, term_like(word, object->word_mask));
}

static Symbolic piece_at_start(Piece piece) {
  Term *zero = term_number(piece.offset->terms, 8 * piece.size, 0);
  if (!piece.object->is_input) return (Symbolic){zero, term_not(zero)};
  Term *number = block_number(piece.offset, 4), *block = word_at_start(piece.object, number);
  if (piece.size == 8)
    block = term_concat(word_at_start(piece.object, term_add(number, term_like(number, 1))), block);
  return defined_as(part_of(block, piece));
}

static Term *overlaps(Piece a, Piece b) {
  uint32_t size = MAX(a.size, b.size);
  if (a.object != b.object) return term_bool(a.offset->terms, false);
  return term_eq(block_number(a.offset, size), block_number(b.offset, size));
}

static Symbolic after_store(const Memory *store, Piece piece, Symbolic earlier) {
  Symbolic stored = store->stored;
  if (store->piece.size < piece.size)
    return (Symbolic){with_part(earlier.bits, stored.bits, store->piece.offset),
                      with_part(earlier.undefined, stored.undefined, store->piece.offset)};
  if (store->piece.size == piece.size) return stored;
  return (Symbolic){part_of(stored.bits, piece), part_of(stored.undefined, piece)};
}

/* Sets `seen`, or answers the memory that has to be read first. `start` stands for NULL. */
static Memory *try_reading(Memory *memory, Piece piece, Memory *start, uint32_t mark) {
  if (memory == start) {
    start->seen = piece_at_start(piece);
    return NULL;
  }
  Memory *earlier = memory->earlier ? memory->earlier : start,
         *other = memory->other ? memory->other : start;
  if (memory->condition) {
    if (earlier->mark != mark || other->mark != mark)
      return earlier->mark != mark ? earlier : other;
    memory->seen = select_scalar(memory->condition, earlier->seen, other->seen);
    return NULL;
  }
  Term *hits = overlaps(memory->piece, piece);
  bool covers = term_is_all_ones(hits) && memory->piece.size >= piece.size;
  if (!covers && earlier->mark != mark) return earlier;
  memory->seen = term_is_zero(hits) ? earlier->seen
                                    : select_scalar(hits, after_store(memory, piece, earlier->seen),
                                                    earlier->seen);
  return NULL;
}

static Symbolic read_piece(Memory *memory, Piece piece) {
  if (!memory || !piece.object->written.len) return piece_at_start(piece);
  uint32_t mark = ++piece.offset->terms->latest_mark;
  Memory start = {0};
  VEC(Memory *) stack = {0};
  vec_push(NULL, &stack, memory);
  while (stack.len) {
    Memory *missing = try_reading(vec_last(&stack), piece, &start, mark);
    piece.offset->terms->work++;
    if (missing)
      vec_push(NULL, &stack, missing);
    else
      vec_pop(&stack)->mark = mark;
  }
  vec_free(&stack);
  return memory->seen;
}

/* The largest that is known to be aligned. */
static Piece piece_of(SymbolicObject *object, Term *offset, uint64_t size, uint64_t index) {
  uint32_t own = (uint32_t)MIN(MIN(size, MAX_PIECE), 1U << MIN(offset->low_zeros, 3));
  offset = term_add(offset, term_like(offset, (int64_t)(index * own)));
  return (Piece){object, term_extract(offset, 0, OFFSET_WIDTH), own};
}

Symbolic scalar_in_memory(Memory *memory, SymbolicObject *object, Term *offset,
                          const ValueLayout *layout) {
  Symbolic whole = read_piece(memory, piece_of(object, offset, layout->size, 0));
  for (uint64_t i = 1; whole.bits->width < layout->width; i++) {
    Symbolic high = read_piece(memory, piece_of(object, offset, layout->size, i));
    whole = (Symbolic){term_concat(high.bits, whole.bits),
                       term_concat(high.undefined, whole.undefined)};
  }
  whole.bits = term_extract(whole.bits, 0, layout->width);
  whole.undefined = term_extract(whole.undefined, 0, layout->width);
  return whole;
}

static void store_scalar_at(Encoder *e, SymbolicObject *object, Term *offset,
                            const ValueLayout *layout, Symbolic scalar) {
  Arena *arena = &e->terms->arena;
  uint32_t width = 8 * (uint32_t)layout->size;
  Term *bits = term_resize(scalar.bits, width, false),
       *undefined = term_resize(scalar.undefined, width, false);
  for (uint32_t i = 0, low = 0; low < width; i++) {
    Piece piece = piece_of(object, offset, layout->size, i);
    Symbolic stored = {
        term_extract(bits, low, 8 * piece.size), term_extract(undefined, low, 8 * piece.size),
        .has_free_zero_sign = scalar.has_free_zero_sign && piece.size == layout->size};
    e->path.memory =
        arena_copy(arena, &(Memory){e->path.memory, .piece = piece, stored}, sizeof(Memory));
    for (uint32_t byte = 0; byte < piece.size; byte += 4)
      vec_push(arena, &object->written, term_add(offset, term_like(offset, low / 8 + byte)));
    low += 8 * piece.size;
  }
}

static bool check_access(Encoder *e, Symbolic address, const ValueLayout *layout, Fields *scalars) {
  if (!address.object) return cannot_encode(e, "it is not clear which memory '{}' uses", e->op);
  *scalars = scalars_of(e->terms, layout);
  for (uint32_t i = 0; i < scalars->len; i++)
    if (scalars->data[i].layout->kind > LAYOUT_FLOAT)
      return cannot_encode(e, "there is no formula for addresses in memory");
  Term *size = term_like(address.bits, (int64_t)layout->size), *limit = address.object->size;
  undefined_when(
      e, term_or(is_undefined(address),
                 term_or(term_ult(limit, size), term_ult(term_sub(limit, size), address.bits))));
  return true;
}

static Term *offset_of(Symbolic address, Field field) {
  return term_add(address.bits, term_like(address.bits, (int64_t)field.offset));
}

bool load_symbolics(Encoder *e, Symbolic address, const ValueLayout *layout, Symbolic *slots) {
  Fields scalars;
  if (!check_access(e, address, layout, &scalars)) return false;
  for (const Field *each = scalars.data; each < scalars.data + scalars.len; each++) {
    if (is_too_large(e->terms)) return cannot_encode(e, TOO_LARGE);
    slots[each->slot] =
        scalar_in_memory(e->path.memory, address.object, offset_of(address, *each), each->layout);
  }
  return true;
}

bool store_symbolics(Encoder *e, Symbolic address, const ValueLayout *layout,
                     const Symbolic *slots) {
  Fields scalars;
  if (!check_access(e, address, layout, &scalars)) return false;
  for (const Field *each = scalars.data; each < scalars.data + scalars.len; each++)
    store_scalar_at(e, address.object, offset_of(address, *each), each->layout, slots[each->slot]);
  return true;
}
