#include "run/data/seeded.h"

#include "ir/layout.h"

#include <math.h>

/* Which numbers a seed draws from. */
typedef enum Spread { POSITIVE, TINY, SMALL, EDGES, MIXED, ANY_BITS, SPREAD_COUNT } Spread;

uint64_t next_random(uint64_t *state) {
  uint64_t z = *state += 0x9e3779b97f4a7c15U;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
  z = (z ^ z >> 27) * 0x94d049bb133111ebU;
  return z ^ z >> 31;
}

static BigInt random_int(Arena *arena, uint32_t width, Spread spread, uint64_t random) {
  if (spread == POSITIVE) return big_from_unsigned(arena, width, 1 + random % 7);
  if (spread == TINY) return big_from_unsigned(arena, width, random % 4);
  if (spread == SMALL) return big_from_signed(arena, width, (int64_t)(random % 41) - 20);
  if (spread == ANY_BITS) return big_from_signed(arena, width, (int64_t)random);
  BigInt center = random % 2 ? big_signed_min(arena, width) : big_zero(arena, width);
  return big_add(arena, center,
                 big_from_signed(arena, width, (int64_t)(random / 2 % 4) - 2 + (random % 2 == 0)));
}

static double random_float(FloatFormat format, Spread spread, uint64_t random) {
  double sign = random >> 63 ? -1 : 1, largest = float_to_double(float_largest(format, false));
  const double edges[] = {0, 1, 0.5, 1.5, 2.5, 1e-3, 255, largest, INFINITY, NAN};
  if (spread == POSITIVE) return (double)(1 + random % 32) / 4;
  if (spread == TINY) return (double)(random % 4);
  if (spread == SMALL) return sign * (double)(random % 161) / 8;
  if (spread == EDGES) return sign * edges[random % COUNT_OF(edges)];
  return sign * ldexp(1 + (double)(random % 1000003) / 1000003, (int)(random >> 32 & 15) - 8);
}

static BigInt random_scalar(Arena *arena, const ValueLayout *layout, Spread spread,
                            uint64_t *state) {
  if (spread == MIXED) spread = next_random(state) % MIXED;
  if (layout->kind != LAYOUT_FLOAT)
    return random_int(arena, layout->width, spread, next_random(state));
  FloatFormat format = float_format_of(layout->type);
  return float_to_bits(arena,
                       float_from_double(format, random_float(format, spread, next_random(state))));
}

enum { MIN_ELEMENTS = 256, MAX_ELEMENTS = 1 << 20, MAX_SIZE = 1 << 28 };

static uint64_t invocations_along(const Entry *entry, size_t dimension) {
  return MIN((uint64_t)entry->options.groups[dimension] * entry->options.workgroup_size[dimension],
             MAX_ELEMENTS);
}

static uint64_t open_length(const Entry *entry) {
  uint64_t elements = 1;
  for (size_t i = 0; i < 3; i++)
    elements = MIN(elements * invocations_along(entry, i), MAX_ELEMENTS);
  return align_to(elements, MIN_ELEMENTS);
}

/* All dynamic dimensions of an entry get this size, since a kernel may expect any two to agree. */
static int64_t dynamic_size(const Entry *entry) {
  enum { MIN_SIDE = 8 };
  size_t most = 0;
  for (uint32_t i = 0; i < entry->parameters.len; i++)
    if (entry->parameters.data[i].memref)
      most = MAX(most, (size_t)count_dynamic(entry->parameters.data[i].type->shape));
  if (most < 2) return (int64_t)open_length(entry);
  uint64_t side = MIN_SIDE;
  for (size_t i = 0; i < 3; i++) side = MAX(side, invocations_along(entry, i));
  return (int64_t)fmin((double)side, pow(MAX_ELEMENTS, 1 / (double)most));
}

/* Some seeds vary the sizes, and leave gaps wherever the layout allows, so that a kernel which
 * takes one size or stride for another is found out. */
static Datum seeded_memref(Arena *arena, const Entry *entry, uint32_t index, uint64_t seed) {
  const Parameter *parameter = &entry->parameters.data[index];
  int64_t sizes[MAX_VIEW_RANK], common = dynamic_size(entry);
  bool varies = seed % 4 == 3 && count_dynamic(parameter->type->shape) > 1;
  for (int64_t i = 0; i < MAX_VIEW_RANK; i++) sizes[i] = common + (varies ? i : 0);
  View view;
  view_of_type(parameter->memref, sizes, &view);
  if (seed % 2) lay_out_with_gaps(parameter->type, 1 + index % 3, &view);
  if (view_byte_count(&view) <= MAX_SIZE && view_first_element(&view) >= 0)
    return new_memref_datum(arena, parameter, &view, 0);
  return new_datum(arena, parameter->contents, MAX_SIZE, true);
}

static Datum empty_datum(Arena *arena, const Entry *entry, uint32_t index, uint64_t seed) {
  const Parameter *parameter = &entry->parameters.data[index];
  if (parameter->memref) return seeded_memref(arena, entry, index, seed);
  uint64_t size = size_with_elements(parameter->contents, open_length(entry));
  return new_datum(arena, parameter->contents, parameter->is_buffer ? MIN(size, MAX_SIZE) : size,
                   parameter->is_buffer);
}

static void fill_datum(Datum *datum, const Parameter *parameter, uint64_t seed, uint64_t *state) {
  /* Every other round of spreads keeps indices and bounds in range, whatever the data is. */
  bool is_careful =
      seed / SPREAD_COUNT % 2 == 0 && !parameter->is_buffer && is_index(parameter->type);
  Arena arena = {0};
  Fields scalars = datum_scalars(&arena, datum);
  for (uint32_t k = 0; k < scalars.len; k++) {
    const ValueLayout *layout = scalars.data[k].layout;
    Slot *slots = ARENA_NEW(&arena, Slot, layout->slots);
    Spread spread = is_careful ? POSITIVE : seed % SPREAD_COUNT;
    write_lane(layout, random_scalar(&arena, layout, spread, state), slots);
    write_slots(layout, slots, bytes_at(datum->bytes, scalars.data[k].offset));
  }
  arena_destroy(&arena);
  if (parameter->constant) set_to_constant(datum, parameter->constant);
}

Datum seeded_input(Arena *arena, const Entry *entry, uint32_t index, uint64_t shape_seed,
                   uint64_t seed) {
  Datum datum = empty_datum(arena, entry, index, shape_seed);
  uint64_t state = seed;
  fill_datum(&datum, &entry->parameters.data[index], seed, &state);
  return datum;
}

Data seeded_inputs(Arena *arena, const Entry *entry, uint64_t seed) {
  uint64_t state = seed;
  Data inputs = {0};
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    Datum datum = empty_datum(arena, entry, i, seed);
    fill_datum(&datum, &entry->parameters.data[i], seed, &state);
    vec_push(arena, &inputs, datum);
  }
  return inputs;
}
