/* The last words of a tool that crashes. */
#pragma once

#include "common/tool.h"

/* On a fatal signal, writes the log and the pass, pattern and op that were running, and the tool's
 * reproducer if it has one. The signal then ends the process as usual. */
void report_crashes(const Tool *tool);
void stop_reporting_crashes(void);
