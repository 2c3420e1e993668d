/* Asks Z3, as a program, whether a term can hold. */
#pragma once

#include "smt/term.h"

typedef enum Answer { UNSATISFIABLE, SATISFIABLE, NO_ANSWER } Answer;

typedef enum Effort {
  FULL_EFFORT,
  LITTLE_EFFORT, /* a fixed amount of work */
  ONLY_GUESSES,
} Effort;

typedef struct Solver {
  const char *program;
  uint64_t seconds; /* for each question */
  Effort effort;
  uint64_t questions;
  Buffer trouble; /* why the latest question got no answer; no line break */
  Table refuted;  /* the queries that it said no to */
  Arena arena;
} Solver;

void close_solver(Solver *solver);

/* Whether the program runs and answers as Z3 does. */
bool check_solver(Solver *solver);
/* After SATISFIABLE, the terms' values are those for a choice of variables that makes `goal` hold.
 */
Answer solve(Solver *solver, Term *goal);
/* The same without the solver, by trying edge values, the simplest first. */
bool guess_solution(Term *goal);
