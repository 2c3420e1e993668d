/* Runs kernels on the CPU, compiled by the LLVM tools on the PATH. */
#pragma once

#include "run/run.h"

/* For an entry point of a finished spirv.module. */
Device run_on_cpu;
