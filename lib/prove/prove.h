/* Proves that one entry refines another: wherever the source is defined, the target has no
 * undefined behavior, and gives the same values where the source gives no poison. */
#pragma once

#include "driver/flags.h"
#include "run/run.h"
#include "smt/solver.h"

typedef struct ProofOptions {
  Str solver;
  uint64_t timeout, max_trips;
} ProofOptions;
#define DEFAULT_PROOF_OPTIONS ((ProofOptions){.timeout = 20, .max_trips = 16})
/* Rows for a table of flags, whose options hold these at `offset`. */
// clang-format off
#define PROOF_FLAGS(offset) \
  {"z3", FLAG_TEXT, (offset) + offsetof(ProofOptions, solver), "PROGRAM", "The solver to run (z3)"}, \
  {"timeout", FLAG_NUMBER, (offset) + offsetof(ProofOptions, timeout), "SECONDS", \
   "The time limit for each question to the solver (20)"}, \
  {"unroll", FLAG_NUMBER, (offset) + offsetof(ProofOptions, max_trips), "N", \
   "How many trips a proof follows of a loop whose end depends on the input (16)"}
// clang-format on

typedef struct Prover {
  Solver solver;
  uint64_t max_trips;
} Prover;

/* False, with the reason in `log`, if the options are wrong or the solver does not run. It needs
 * close_prover either way. */
bool open_prover(Prover *prover, const ProofOptions *options, Buffer *log);
static inline void close_prover(Prover *prover) { close_solver(&prover->solver); }

typedef struct Claim {
  Entry source, target;
  /* The entries' options hold for the grid; else it may be any. */
  bool fixes_groups, fixes_workgroup_size;
  double tolerance; /* floats that differ by less leave it undecided */

  /* For a rewrite, whose arguments are values inside a program: they may be poison, and buffers may
   * be the same. */
  bool is_rewrite;
  Op *condition;       /* a function of the arguments that folds to true; may be NULL */
  bool has_loose_bits; /* an integer that the target holds in a wider one has any bits above it */
  bool has_quiet_nans; /* no argument is a signaling NaN, which a cast to a wider float changes */
} Claim;

typedef enum Conclusion { PROVED, UNDECIDED, REFUTED } Conclusion; /* exit statuses */

/* It holds no IR. A zeroed one is empty. */
typedef struct Proof {
  Conclusion conclusion;
  Incident why;                 /* unless it is proved */
  StrVec provisos;              /* of a proof: what it takes for granted */
  bool is_vacuous;              /* it holds since it is about no input */
  bool uses_index, is_too_hard; /* for the solver */
  /* A counterexample, which the interpreter has confirmed: the values of --input, and the grid. */
  StrVec inputs;
  RunOptions run;
  bool chose_groups, chose_workgroup_size;
  Arena arena;
} Proof;

void prove(Prover *prover, const Claim *claim, Proof *proof);
/* Whether the claim makes sense with narrower integers: it has no buffers, and small constants. */
bool can_be_narrowed(const Claim *claim);
/* Whether such a claim holds where its integers of 16 bits and more have only 8. */
bool holds_at_8_bits(Prover *prover, const Claim *claim);
static inline void proof_destroy(Proof *proof) { arena_destroy(&proof->arena); }
static inline Conclusion worse_of(Conclusion a, Conclusion b) { return MAX(a, b); }

/* The claim that the entry's counterpart in `later` refines it, with `options` where they are set.
 * False after an error. */
bool claim_about_entry(Claim *claim, ValueLayouts *layouts, NamedFunction entry,
                       const Counterparts *later, RunOptions options);

/* "file:line:col: subject: proved", and the lines that explain it. Unless `files` is NULL, it has
 * paths to show in place of the inputs. */
void put_proof(Buffer *out, Op *about, Str subject, const Proof *proof, const Str *files);
