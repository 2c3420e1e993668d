/* Writes questions to a solver in SMT-LIB. They hold only numbers, never a user's text. */
#pragma once

#include "smt/term.h"

/* A product or quotient of unknowns, or arithmetic on floats. */
bool is_costly(const Term *term);

/* Asks whether the last of `list`, which terms_below gave, can hold, and then for the values of the
 * variables in the order of the list. With `abstracts`, costly terms become unknown functions of
 * their operands: a no is then still right, and a yes may not be. */
void put_query(Buffer *out, TermVec list, bool abstracts);
