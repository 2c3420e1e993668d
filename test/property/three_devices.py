# Generated kernels compute on Vulkan and on the CPU what their source does in the interpreter,
# unless the device refuses them. `FIRST COUNT` picks other seeds.
# REQUIRES: vulkan, clang
# RUN: %python %s 0 16
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from tempfile import NamedTemporaryFile

from spvdev.programs import generate
from spvdev.programs.pipelines import RUNNABLE, RUNNABLE_KERNEL

# Vulkan leaves the precision of many functions open, and may flush small floats to zero.
DIALECTS = RUNNABLE.dialects - {"math", "complex"}
KINDS = [RUNNABLE_KERNEL, replace(RUNNABLE, size=6, launches=2)]
TARGET = re.compile(r", spirv.target_env = .*resource_limits<>>")
DEVICES = ["vulkan", "cpu"]

first, count = map(int, sys.argv[1:])
agreed = Counter()
differences = []
for seed in range(first, first + count):
    options = replace(KINDS[seed % 4 == 3], dialects=DIALECTS, unconvertible=0)
    with NamedTemporaryFile("w", suffix=".mlir") as file:
        program = str(generate(seed, options))
        # Without a target, spv-run converts for what the device has.
        print(TARGET.sub("", program) if seed % 3 else program, file=file, flush=True)
        for device in DEVICES:
            flags = ["--entry=main", "--trials=3", f"--device={device}"]
            done = subprocess.run(
                ["spv-run", "--compare", file.name, file.name, *flags],
                capture_output=True,
                text=True,
                check=False,
            )
            agreed[device] += done.returncode == 0
            if done.returncode:
                print(f"seed {seed}, {device}: {done.stderr[:400]}")
            if done.returncode not in (0, 1):
                differences.append((seed, device))

print(dict(agreed))
assert not differences, differences
assert all(agreed[device] > count / 2 for device in DEVICES), "most kernels were refused"
