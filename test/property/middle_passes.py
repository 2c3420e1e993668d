# RUN: %python %s %t
# END.
"""Random loops and views compute the same after each pass, and after any number of its steps.

`middle_passes.py FILE COUNT` tries COUNT programs for each pipeline. With --mlir, the output under
--bug-compatible has to be that of mlir-opt instead.
"""

import os
import re
import sys
from pathlib import Path
from random import Random

from spvdev.programs.loops import affine_program, scf_program
from spvdev.programs.views import view_program
from spvdev.running import BIN, find_mlir, run, run_batch

SEED = int(os.environ.get("SPV_SEED", "0"))
BEFORE = Path(sys.argv[1])
COUNT = int(sys.argv[2]) if sys.argv[2:] else 8
OPT = str(BIN / "spv-opt")
MAP = "--scf-forall-to-parallel --gpu-map-parallel-loops"
TILE = "--scf-parallel-loop-tiling=parallel-loop-tile-sizes=2,3"
# With whether MLIR's faults show in them, which proves that this test can fail.
PIPELINES = [
    (affine_program, "--lower-affine", False),
    (affine_program, "--canonicalize", False),
    (affine_program, "--loop-invariant-code-motion", False),
    (scf_program, "--loop-invariant-code-motion", False),
    (scf_program, "--convert-scf-to-cf", False),
    (scf_program, TILE, False),
    (scf_program, f"{TILE}\tno-min-max-bounds", True),
    (
        scf_program,
        f"{MAP} --convert-parallel-loops-to-gpu --gpu-launch-sink-index-computations",
        False,
    ),
    (scf_program, f"{MAP} --convert-parallel-loops-to-gpu=max-threads=4 --lower-affine", False),
    (scf_program, f"{TILE} {MAP} --convert-parallel-loops-to-gpu", False),
    (view_program, "--expand-strided-metadata", False),
    (view_program, "--fold-memref-alias-ops", True),
]


def difference(program, output):
    BEFORE.write_text(program)
    done = run([str(BIN / "spv-run"), "--trials=6", "--compare", str(BEFORE), "-"], output)
    return done.returncode and (done.stdout + done.stderr)[:600]


def some_prefix(flags, program, seed):
    steps = int(re.search(r"(\d+) step", run([OPT, *flags, "--count-steps"], program).stderr)[1])
    return run([OPT, *flags, f"--stop-after-step={Random(seed).randint(0, steps)}"], program)


def check_values(flags, programs):
    inputs, outcomes = run_batch([OPT], programs), run_batch([OPT, *flags], programs)
    assert any(a.output != b.output for a, b in zip(inputs, outcomes, strict=True)), (
        f"{flags} changed nothing"
    )
    for seed, (program, outcome) in enumerate(zip(programs, outcomes, strict=True), SEED):
        fault = outcome.errors or difference(program, outcome.output)
        if not fault and seed % 2:
            prefix = some_prefix(flags, program, seed)
            fault = prefix.stderr if prefix.returncode else difference(program, prefix.stdout)
        if fault:
            yield f"{' '.join(flags)}, seed {seed}: {fault}"


def check_bytes(flags, programs):
    ours = run_batch([OPT, "--bug-compatible", *flags], programs)
    theirs = run_batch([find_mlir(), *flags], programs)
    for seed, (a, b) in enumerate(zip(ours, theirs, strict=True), SEED):
        if b.succeeded and a.output != b.output:
            yield f"{' '.join(flags)}, seed {seed}: differs from MLIR"


faults = []
for generate, pipeline, shows_faults in PIPELINES:
    flags = [flag.replace("\t", " ") for flag in pipeline.split(" ")]
    programs = [generate(seed) for seed in range(SEED, SEED + COUNT)]
    if "--mlir" not in sys.argv:
        faults += check_values(flags, programs)
    elif "max-threads" not in pipeline:
        faults += check_bytes(flags, programs)
    if shows_faults:
        wrong = check_values(["--bug-compatible", *flags], [generate(seed) for seed in range(12)])
        assert next(wrong, None), f"MLIR's faults in {pipeline} went unnoticed"
sys.exit("\n".join(faults) or None)
