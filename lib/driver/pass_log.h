/* IR dumps around passes, and the timing report. */
#pragma once

#include "driver/opt.h"

/* Sets opt->pass_log and the manager's observer, if the options ask for either. False, with the
 * reason in the log, if they name a pass that does not exist. */
bool start_pass_log(Opt *opt);
/* Charges the time since the last call to `phase`. */
void end_phase(Opt *opt, const char *phase);
void put_timing_report(Opt *opt);
