# REQUIRES: z3
# RUN: %python %s 14
"""random_programs.py COUNT [SEED]: holds spv-prove to the interpreter on random programs.

A conversion is never refuted, and what is proved of a changed program holds in every run.
"""

import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from spvdev.programs import Options, generate

DIALECTS = frozenset(["arith", "cf", "func", "index", "memref", "scf", "vector"])
CHANGES = [
    *[("addi", "subi"), ("andi", "ori"), ("xori", "ori"), ("extsi", "extui"), ("shrui", "shrsi")],
    *[("minsi", "minui"), ("slt", "sle"), ("uge", "ugt"), ("cmpi eq", "cmpi ne"), ("olt", "ult")],
    *[("constant 1 ", "constant 0 "), ("constant 0 ", "constant 1 "), ("index.add", "index.or")],
]


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False)


def changed(program, rng):
    places = [(m, new) for old, new in CHANGES for m in re.finditer(re.escape(old), program)]
    if not places:
        return program
    match, new = rng.choice(places)
    return program[: match.start()] + new + program[match.end() :]


def check(seed, folder, tally):
    options = Options(10, DIALECTS, kernel=seed % 2 == 0, executable=True, full_target=True)
    before, after = folder / "before.mlir", folder / "after.mlir"
    program = str(generate(seed, options))
    before.write_text(program)
    converted = run("spv-opt", "--convert-to-spirv" if options.kernel else "--canonicalize", before)
    for kind, text in (
        ("converted", converted.stdout),
        ("changed", changed(program, random.Random(seed))),
    ):
        after.write_text(text)
        files = ["--entry=main", "--compare", before, after]
        proof = run("spv-prove", "--timeout=1", "--groups=1", *files)
        tally[kind, proof.returncode] += 1
        assert proof.returncode in (0, 1, 2), f"seed {seed}: {proof.stderr}"
        assert (kind, proof.returncode) != ("converted", 2), f"seed {seed}: {proof.stdout}"
        if proof.returncode == 0:
            ran = run("spv-run", "--tolerance=0", *files)
            assert ran.returncode != 2, f"seed {seed}: {kind} is proved, but {ran.stdout}"
        if proof.returncode == 1:
            print(f"seed {seed}, {kind}: {proof.stdout.split('@main:')[-1].strip()}")


count, first = int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0
outcomes = Counter()
with tempfile.TemporaryDirectory() as work:
    for each in range(first, first + count):
        check(each, Path(work), outcomes)
print(outcomes)
assert outcomes["converted", 0] and outcomes["changed", 0] and outcomes["changed", 2]
