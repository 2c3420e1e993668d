# RUN: %python %s %S/Inputs/odd_programs.mlir
"""Valid programs with cycles, empty bodies and unknown ops crash or hang no pass."""

import re
import subprocess
import sys
from pathlib import Path

from spvdev.running import BIN, MARKER, run_batch

programs = Path(sys.argv[1]).read_text().split(MARKER)
opt = str(BIN / "spv-opt")
for program, outcome in zip(programs, run_batch([opt], programs), strict=True):
    assert outcome.succeeded, (program, outcome.errors)

passes = re.findall(
    r"(?m)^  (--[\w-]+)", subprocess.check_output([opt, "--list-passes"], text=True)
)
for flag in [*passes, "--canonicalize=region-simplify=aggressive top-down=false"]:
    done = subprocess.run(
        [opt, "--split-input-file", flag, sys.argv[1]],
        capture_output=True,
        timeout=120,
        check=False,
    )
    assert done.returncode in (0, 1), (flag, done.stderr[-2000:])
