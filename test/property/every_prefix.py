# For every N, the output of --stop-after-step=N verifies and parses again.
# RUN: %python %s arith cf func index math memref scf vector kernel canonicalize
import os
import sys
from dataclasses import replace

from spvdev.prefixes import PipelineError, PrefixError, check_prefixes
from spvdev.programs import generate
from spvdev.programs.pipelines import PIPELINES
from spvdev.running import BIN

SEED = int(os.environ.get("SPV_SEED", "0"))
TOOL = str(BIN / "spv-opt")
STEPS_WANTED = 60

for name in sys.argv[1:]:
    flags, options = PIPELINES[name]
    steps = 0
    for seed in range(SEED, SEED + 100):
        program = str(generate(seed, replace(options, size=6)))
        try:
            steps += check_prefixes(TOOL, flags, program, [TOOL])
        except PipelineError:
            continue
        except PrefixError as error:
            sys.exit(f"{error}\n// PIPELINE: {' '.join(flags)}\n{program}")
        if steps >= STEPS_WANTED:
            break
    assert steps >= STEPS_WANTED, f"{flags} took only {steps} steps on 100 programs"
