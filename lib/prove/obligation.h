/* A claim as terms: its inputs, what its two entries do with them, and where they disagree. */
#pragma once

#include "prove/encoder.h"
#include "prove/prove.h"

typedef struct Input {
  const Parameter *parameter;
  SymbolicValue *value;        /* unless it is a buffer; a memref's view if it is one */
  SymbolicValue *target_value; /* with its loose bits; may be NULL */
  SymbolicObject *object;
  Term *count; /* of the elements of an open array behind a pointer */
} Input;

typedef struct Obligation {
  const Claim *claim;
  Terms terms;
  Input *inputs;
  SymbolicInvocation invocation;
  TermVec extents; /* the inputs that size the buffers */
  Encoder source, target;
  SymbolicValues source_results, target_results;
  Incident refusal;

  Term *assumed;    /* of the inputs */
  Term *is_valid;   /* and the source is defined */
  Term *is_defined; /* no argument is poison */
  Term *is_wrong;   /* the claim fails within the bound on loops */
  Term *is_evident; /* and no fastmath flag excuses that */
  Term *is_excused; /* poison that spoils all of the source's results reaches a branch */
  Term *is_cut_off; /* the source is defined, and a loop goes beyond the bound */
} Obligation;

/* False, with the refusal set, if there is no formula. Its terms need destroying either way. */
bool build_obligation(Obligation *self, const Claim *claim, uint64_t max_trips);

/* ---- Inputs ---- */

/* These explain a failure in the encoder. */
bool make_inputs(Obligation *self, Encoder *e);
/* Gives the encoder the entry's variables, and answers its arguments. */
bool bind_inputs(Obligation *self, Encoder *e, const Entry *entry, SymbolicValues *arguments);
/* The type by which a buffer's contents are compared: that of all its scalars, or else bytes. */
const ValueLayout *unit_of_buffer(ValueLayouts *layouts, const ValueLayout *contents);

/* ---- Counterexamples ---- */

/* Runs both entries on the inputs that the terms' values give. True, with the proof refuted, if
 * they differ. */
bool replay_solution(Obligation *self, Proof *proof);
/* The same with seeded inputs. */
bool refute_by_running(const Claim *claim, Proof *proof);
