/* --verify-diagnostics: compares diagnostics with the `expected-error {{...}}` comments. */
#pragma once

#include "ir/diagnostic.h"
#include "ir/location.h"

typedef struct Expectations Expectations;

/* With `only_expected`, diagnostics that no comment asks for are let pass. */
Expectations *read_expectations(Source *source, bool only_expected);
/* Consumes the context's diagnostics, and writes to `log` about those that were not expected. */
void match_diagnostics(Expectations *expectations, Buffer *log);
/* Writes about the expectations that were not met. True if all went as the comments said. */
bool finish_expectations(Expectations *expectations, Buffer *log);
