# RUN: %python %s %bin/spv-opt
"""One long function is parsed, verified and named in pieces. Where they are cut shows nowhere."""

import random
import re
import shutil
import subprocess
import sys

OPS = 6000
peer = shutil.which("mlir-opt")


def body(rng):
    """Its ops use values from near and far, and their regions reuse names."""
    values, lines = ["%a"], []
    for n in range(OPS):
        x, y = rng.choice(values[-8:]), rng.choice(values)
        number = rng.randrange(40)
        inner = f"%in = arith.constant {number} : i32\n    %out = arith.xori %in, {y} : i32"
        (line,) = rng.choices(
            [
                f"%v{n} = arith.constant {number} : i32",
                f"%v{n} = arith.addi {x}, {y} : i32",
                f"%v{n} = func.call @g({x}) : (i32) -> i32",
                f"%v{n}:2 = arith.mulsi_extended {x}, {y} : i32",
                (
                    f"%v{n} = scf.if %c -> i32 {{\n    {inner}\n    scf.yield %out : i32\n"
                    f"  }} else {{\n    scf.yield {x} : i32\n  }}"
                ),
                f"%v{n} = arith.muli {x},\n  {y} : i32 loc(#late)",
            ],
            [4, 8, 1, 1, 1, 1],
        )
        lines.append(line)
        values.append(f"%v{n}#1" if line.startswith(f"%v{n}:") else f"%v{n}")
    return [*lines, f"return {values[-1]} : i32"]


def program(lines):
    return (
        "func.func private @g(i32) -> i32\nfunc.func @f(%a: i32, %c: i1) -> i32 {\n  "
        + "\n  ".join(lines)
        + '\n}\n#late = loc("late":1:2)\n'
    )


def run(tool, text, *flags):
    done = subprocess.run([tool, *flags], input=text, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout, done.stderr


def check(text, error, *flags):
    alone = run(sys.argv[1], text, "--max-threads=1", *flags)
    assert alone[0] == bool(error) and error in alone[2], (error, alone[2][:500])
    for count in (2, 5):
        assert run(sys.argv[1], text, f"--max-threads={count}", *flags) == alone, (error, flags)
    return alone[1]


# Each goes somewhere into the second half.
FAULTS = {
    "%v7 = arith.constant 1 : i32": "redefinition of SSA value",
    "scf.if %c { %v7 = arith.constant 1 : i32 }": "redefinition of SSA value",
    "%w = arith.addi %gone, %a : i32": "undeclared SSA value",
    "%w = arith.addi %in, %a : i32": "error",
    "%w = arith.addi %v3#2, %a : i32": "invalid result number",
    "%w = arith.addi %v3, %v3 : i64": "expects different type",
    "%w = arith.addi %last, %a : i32": "does not dominate this use",
    "%w = arith.extsi %a : i32 to i8": "cast incompatible",
    "%w = func.call @nowhere() : () -> i32": "does not reference a valid function",
    "return %a : i32": "must be the last operation",
    "module { %w = arith.addi %a, %a : i32 }": "error",
    "%w = arith.addi %a %a : i32": "expected ','",
    "}": "error",
}

for seed in range(3):
    rng = random.Random(seed)
    lines = body(rng)
    text = program(lines)
    printed = check(text, "")
    assert check(printed, "", "--mlir-print-op-generic") == check(
        text, "", "--mlir-print-op-generic"
    )
    assert check(re.sub(r"(?m)^ +", "", text), "") == printed
    assert not peer or run(peer, text)[1] == printed
    assert '"late":1:2' in check(text, "", "--mlir-print-debuginfo")
    # The order of a value's uses decides what these do first.
    check(text, "", "--canonicalize", "--cse")
    check(text, "", "--convert-arith-to-spirv")

    lines.insert(-1, "%last = arith.constant 0 : i32")
    for fault, error in FAULTS.items():
        at = rng.randrange(OPS // 2, OPS)
        check(program([*lines[:at], fault, *lines[at:]]), error)

    # A second block ends the pieces, and a graph region may use what comes later.
    at = rng.randrange(OPS // 2, OPS)
    assert "^bb1" in check(program([*lines[:at], "cf.br ^next", "^next:", *lines[at:]]), "")
    graph = [f"%g{n} = arith.addi %g{rng.randrange(OPS)}, %g0 : i32" for n in range(OPS)]
    text = '"any.graph"() ({\n  ' + "\n  ".join(graph) + "\n}) : () -> ()\n"
    assert f"%{OPS - 1} = " in check(text, "", "--allow-unregistered-dialect")
