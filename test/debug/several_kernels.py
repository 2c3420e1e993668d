# RUN: %python %s
"""On right programs with several kernels, spv-bisect blames nothing, though they share one name."""

import re
import subprocess
from dataclasses import replace
from itertools import islice

from spvdev.programs import generate
from spvdev.programs.pipelines import EXECUTED_PIPELINES

flags, options = EXECUTED_PIPELINES["host"]
programs = ((seed, str(generate(seed, replace(options, full_target=True)))) for seed in range(400))
innocent = 0
for seed, original in islice(((s, p) for s, p in programs if p.count("gpu.module") > 1), 8):
    program = original
    for name in re.findall(r"gpu.module .*?gpu.func (@kernel\d+)", program, re.S):
        program = program.replace(name, "@main_kernel")
    done = subprocess.run(
        ["spv-bisect", "--trials=12", *flags],
        input=program,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0 or "failed to legalize" in done.stderr, (seed, done.stdout)
    innocent += done.returncode == 0
assert innocent >= 4, innocent
