/* The oracle of spv-bisect --prove. Where the runs of debug/semantics.h see no difference, it asks
 * the solver for inputs that show one. */
#pragma once

#include "debug/replay.h"
#include "debug/semantics.h"
#include "prove/prove.h"

typedef struct ProvingOracle {
  Semantics runs;
  Oracle by_running; /* the functions that `runs` came with */
  Prover *prover;
  Replay *replay;
  SemanticOptions *options; /* gets the inputs that the solver finds */
  Str entry;                /* these two are as the user gave them */
  RunOptions grid;
  /* About the latest IR that the solver saw: whether all entries are proved, and a line on each. */
  bool is_proved;
  Buffer account;
} ProvingOracle;

ProvingOracle *create_proving_oracle(Prover *prover, Replay *replay, SemanticOptions *options);
