/* What the libFuzzer harnesses share. Each defines fuzz_one. */
#pragma once

#include "driver/job.h"

/* `input` lives in the job's context and is followed by a NUL. */
void fuzz_one(Job *job, Str input);

/* Prints the job's diagnostics and `what`, and aborts, so that libFuzzer keeps the input. */
_Noreturn void report_finding(Job *job, const char *what);

/* Prints a deserialized module, and serializes it again. */
void read_binary(Job *job, Str binary);

/* ---- libFuzzer's interface ---- */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
