/* Any bytes are refused with an error, or else give a module that prints and serializes. */
#include "harness.h"

enum { HEADER_WORDS = 5, BOUND_WORD = 3 };

void fuzz_one(Job *job, Str input) { read_binary(job, input); }

/* Most edits change one operand or opcode, and so keep the instructions' lengths. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  size_t count = size / 4;
  if (count <= HEADER_WORDS || rand_r(&seed) % 4 == 0)
    return LLVMFuzzerMutate(data, size, capacity);
  uint8_t *target = data + 4 * (HEADER_WORDS + (size_t)rand_r(&seed) % (count - HEADER_WORDS));
  uint32_t word, other, bound;
  memcpy(&word, target, 4);
  memcpy(&other, data + 4 * ((size_t)rand_r(&seed) % count), 4);
  memcpy(&bound, data + 4 * (size_t)BOUND_WORD, 4);
  uint32_t random = (uint32_t)rand_r(&seed);
  const uint32_t low_halves[] = {
      other, random % MAX(bound, 1), random % 400, 4160 + random % 2400, word + 1, word - 1};
  word = (word & 0xffff0000) | (low_halves[(size_t)rand_r(&seed) % COUNT_OF(low_halves)] & 0xffff);
  memcpy(target, &word, 4);
  return size;
}
