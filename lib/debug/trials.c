#include "debug/trials.h"

#include "run/data/seeded.h"

/* seeded_inputs goes through all its kinds of numbers within this many seeds. */
enum { PLAIN_SEEDS = 12 };

/* Not hash_mix, whose values are free to change. */
static uint64_t mix_seeds(uint64_t seed, uint64_t index) {
  uint64_t state = seed << 32 ^ seed >> 32 ^ index;
  return next_random(&state);
}

/* The choice depends on the place alone, so that the operands of one invocation change together. */
static void restore_most(Datum *datum, const Datum *safe, uint64_t seed, uint64_t one_in) {
  Arena arena = {0};
  Fields scalars = datum_scalars(&arena, datum);
  for (uint32_t i = 0; i < scalars.len; i++) {
    Field field = scalars.data[i];
    if (mix_seeds(seed, i) % one_in)
      memcpy(datum->bytes.data + field.offset, safe->bytes.data + field.offset, field.layout->size);
  }
  arena_destroy(&arena);
}

Data trial_inputs(Arena *arena, const Entry *entry, uint64_t seed, const Data *safe) {
  static const uint64_t one_in[] = {1, 4, 1, 16};
  if (seed < PLAIN_SEEDS) return seeded_inputs(arena, entry, seed);
  Data inputs = {0};
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    uint64_t own_seed = mix_seeds(~seed, i);
    Datum datum = seeded_input(arena, entry, i, seed / 2, own_seed);
    if (safe && datum.is_buffer && datum.size == safe->data[i].size)
      restore_most(&datum, &safe->data[i], seed, one_in[seed % COUNT_OF(one_in)]);
    bool is_spared = safe && seed % 2 && (own_seed >> 32) % 4 == 0;
    vec_push(arena, &inputs, is_spared ? safe->data[i] : datum);
  }
  return inputs;
}
