#pragma once

#include "rewrite/pass.h"

/* --loop-invariant-code-motion on one isolated op. It cannot fail. */
PassFunction hoist_from_loops;
