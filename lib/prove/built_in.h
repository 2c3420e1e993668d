/* Proves our own scalar patterns and folders, by what they make of small functions. */
#pragma once

#include "driver/job.h"
#include "prove/subjects.h"

/* Lists with commas; an empty one takes all. */
typedef struct BuiltInChoice {
  Str ops, types;
} BuiltInChoice;

/* Writes what is wrong or undecided to job->out, and then a line for each pattern. */
Conclusion prove_built_in(Prover *prover, Job *job, BuiltInChoice choice);
