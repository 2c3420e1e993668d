/* Inputs: making them, and fitting them to a converted signature. */
#include "run/run.h"

#include <math.h>

Datum new_datum(Arena *arena, const ValueLayout *layout, uint64_t size, bool is_buffer) {
  uint64_t room = align_to(size, 4);
  uint8_t *data = ARENA_NEW(arena, uint8_t, 2 * room);
  return (Datum){layout, {data, data + room}, size, is_buffer};
}

void copy_datum(Datum *datum, Bytes from) {
  memcpy(datum->bytes.data, from.data, datum->size);
  memcpy(datum->bytes.undefined, from.undefined, datum->size);
}

Fields datum_scalars(Arena *arena, const Datum *datum) {
  Fields scalars = {0};
  add_scalars(arena, &scalars, (Field){datum->layout}, datum->size);
  return scalars;
}

bool adapt_datum(Arena *arena, const Datum *datum, const Parameter *parameter, Datum *adapted) {
  if (datum->layout == parameter->contents || (datum->is_buffer && parameter->is_buffer)) {
    *adapted = new_datum(arena, datum->layout, datum->size, datum->is_buffer);
    adapted->shape = datum->shape;
    copy_datum(adapted, datum->bytes);
    return true;
  }
  *adapted = new_datum(arena, parameter->contents, parameter->contents->size, false);
  Fields from = datum_scalars(arena, datum), to = datum_scalars(arena, adapted);
  if (from.len != to.len) return false;
  for (uint32_t i = 0; i < to.len; i++) {
    Slot *slots = ARENA_NEW(arena, Slot, from.data[i].layout->slots),
         *converted = ARENA_NEW(arena, Slot, to.data[i].layout->slots);
    read_slots(from.data[i].layout, bytes_at(datum->bytes, from.data[i].offset), slots);
    convert_scalar(arena, from.data[i].layout, slots, to.data[i].layout, converted);
    write_slots(to.data[i].layout, converted, bytes_at(adapted->bytes, to.data[i].offset));
  }
  return true;
}

void stop_outcome(const Entry *entry, Outcome *outcome, Stop stop, Str reason) {
  outcome->stop = stop;
  outcome->failure = (Incident){entry->function->loc, str_copy(&entry->layouts->arena, reason)};
}

bool adapt_inputs(const Entry *entry, Data inputs, Outcome *outcome) {
  Context *ctx = entry->layouts->ctx;
  Str problem = {0};
  if (inputs.len != entry->parameters.len)
    problem = format_text(ctx, "it takes {} arguments, not {}", entry->parameters.len, inputs.len);
  for (uint32_t i = 0; !problem.len && i < inputs.len; i++) {
    const Parameter *parameter = &entry->parameters.data[i];
    Datum datum;
    if (!adapt_datum(&outcome->arena, &inputs.data[i], parameter, &datum))
      problem =
          format_text(ctx, "input {} does not fit an argument of type {}", i, parameter->type);
    vec_push(&outcome->arena, &outcome->arguments, datum);
  }
  if (problem.len) stop_outcome(entry, outcome, STOP_UNSUPPORTED, problem);
  return !problem.len;
}

uint64_t size_with_elements(const ValueLayout *layout, uint64_t count) {
  if (!layout->is_open) return layout->size;
  if (layout->kind == LAYOUT_ARRAY) return count * layout->stride;
  Field last = field_of(layout, layout->length - 1);
  return last.offset + size_with_elements(last.layout, count);
}

typedef enum Mood { POSITIVE, TINY, SMALL, EDGES, MIXED, ANY_BITS, MOOD_COUNT } Mood;

uint64_t next_random(uint64_t *state) {
  uint64_t z = *state += 0x9e3779b97f4a7c15U;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
  z = (z ^ z >> 27) * 0x94d049bb133111ebU;
  return z ^ z >> 31;
}

static BigInt random_int(Arena *arena, uint32_t width, Mood mood, uint64_t random) {
  if (mood == POSITIVE) return big_from_unsigned(arena, width, 1 + random % 7);
  if (mood == TINY) return big_from_unsigned(arena, width, random % 4);
  if (mood == SMALL) return big_from_signed(arena, width, (int64_t)(random % 41) - 20);
  if (mood == ANY_BITS) return big_from_signed(arena, width, (int64_t)random);
  BigInt center = random % 2 ? big_signed_min(arena, width) : big_zero(arena, width);
  return big_add(arena, center,
                 big_from_signed(arena, width, (int64_t)(random / 2 % 4) - 2 + (random % 2 == 0)));
}

static double random_float(FloatFormat format, Mood mood, uint64_t random) {
  double sign = random >> 63 ? -1 : 1, largest = float_to_double(float_largest(format, false));
  const double edges[] = {0, 1, 0.5, 1.5, 2.5, 1e-3, 255, largest, INFINITY, NAN};
  if (mood == POSITIVE) return (double)(1 + random % 32) / 4;
  if (mood == TINY) return (double)(random % 4);
  if (mood == SMALL) return sign * (double)(random % 161) / 8;
  if (mood == EDGES) return sign * edges[random % COUNT_OF(edges)];
  return sign * ldexp(1 + (double)(random % 1000003) / 1000003, (int)(random >> 32 & 15) - 8);
}

static BigInt random_scalar(Arena *arena, const ValueLayout *layout, Mood mood, uint64_t *state) {
  if (mood == MIXED) mood = next_random(state) % MIXED;
  if (layout->kind != LAYOUT_FLOAT)
    return random_int(arena, layout->width, mood, next_random(state));
  FloatFormat format = float_format_of(layout->type);
  return float_to_bits(arena,
                       float_from_double(format, random_float(format, mood, next_random(state))));
}

Data seeded_inputs(Arena *arena, const Entry *entry, uint64_t seed) {
  enum { MIN_ELEMENTS = 256, MAX_ELEMENTS = 1 << 20, MAX_SIZE = 1 << 28 };
  uint64_t elements = 1, state = seed;
  for (size_t i = 0; i < 3; i++)
    elements = MIN(MIN(elements * entry->options.groups[i], MAX_ELEMENTS) *
                       entry->options.workgroup_size[i],
                   MAX_ELEMENTS);
  Data inputs = {0};
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    const Parameter *parameter = &entry->parameters.data[i];
    uint64_t size = size_with_elements(parameter->contents, align_to(elements, MIN_ELEMENTS));
    Datum datum =
        new_datum(arena, parameter->contents, parameter->is_buffer ? MIN(size, MAX_SIZE) : size,
                  parameter->is_buffer);
    /* Every other round of moods keeps indices and bounds in range, whatever the data is. */
    bool is_careful =
        seed / MOOD_COUNT % 2 == 0 && !parameter->is_buffer && is_index(parameter->type);
    Arena temporary = {0};
    Fields scalars = datum_scalars(&temporary, &datum);
    for (uint32_t k = 0; k < scalars.len; k++) {
      const ValueLayout *layout = scalars.data[k].layout;
      Slot *slots = ARENA_NEW(&temporary, Slot, layout->slots);
      write_lane(
          layout,
          random_scalar(&temporary, layout, is_careful ? POSITIVE : seed % MOOD_COUNT, &state),
          slots);
      write_slots(layout, slots, bytes_at(datum.bytes, scalars.data[k].offset));
    }
    arena_destroy(&temporary);
    vec_push(arena, &inputs, datum);
  }
  return inputs;
}
