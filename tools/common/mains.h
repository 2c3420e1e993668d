/* The tools that a user's program can be too. `input` is what their flags add to. */
#pragma once

#include "driver/job.h"

typedef int ToolMain(const char *name, int argc, char **argv, InputOptions input);
ToolMain opt_main, bisect_main, reduce_main;
