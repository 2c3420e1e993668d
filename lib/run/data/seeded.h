/* Inputs that are the same for a seed. Seeds take turns at small numbers, which suit indices and
 * bounds, and at edge values and any bits. */
#pragma once

#include "run/run.h"

/* SplitMix64. */
uint64_t next_random(uint64_t *state);
Data seeded_inputs(Arena *arena, const Entry *entry, uint64_t seed);
/* One of them, with the shape that seeded_inputs gives it for `shape_seed`. */
Datum seeded_input(Arena *arena, const Entry *entry, uint32_t index, uint64_t shape_seed,
                   uint64_t seed);
