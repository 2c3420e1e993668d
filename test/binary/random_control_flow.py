# REQUIRES: glslang, spirv-opt
# RUN: %python %s %t
"""Random nests of loops, switches, breaks and continues stay valid through two round trips."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

rng = Random(int(os.environ.get("SPV_SEED", "0")))
LABELS = ["case 0", "case 1", "case 2: case 3", "default"]


def value():
    return rng.choice(["a", "b", "a + b", "b * 3 + 1", "v[0]", "t[a & 3]", "5"])


def condition():
    test = f"(({value()}) & {rng.randint(1, 3)}) == {rng.randrange(2)}"
    return test + rng.choice(["", "", " && v[1]++ > 0", " || ++b > 9"])


def block(depth, exits):
    statements = [statement(depth - 1, exits) for _ in range(rng.randint(0, 3))]
    if rng.random() < 0.4:
        statements.append(rng.choice(exits))
    return "{" + " ".join(statements) + "}"


def statement(depth, exits):
    in_loop, in_switch = [*exits, "break;", "continue;"], [*exits, "break;"]
    kind = rng.randrange(7) if depth else 0
    if kind < 2:
        return f"{rng.choice(['a', 'b', 't[b & 3]', 'v[0]'])} += {value()};"
    if kind == 2:
        return f"if ({condition()}) {block(depth, exits)}"
    if kind == 3:
        return f"if ({condition()}) {block(depth, exits)} else {block(depth, exits)}"
    if kind == 4:
        return f"for (int i = 0; i < 3; i += ({condition()}) ? a++ : 2) {block(depth, in_loop)}"
    if kind == 5:
        return f"do {block(depth, in_loop)} while ({condition()});"
    cases = [f"{label}: a++; {block(depth, in_switch)}" for label in rng.sample(LABELS, 3)]
    return f"switch ({value()}) {{{' '.join(cases)}}}"


def run(*command, data=None):
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    assert done.returncode == 0, f"{command}: {done.stdout[:500]} {done.stderr[:500]}"
    return done.stdout


source, output = Path(sys.argv[1] + ".comp"), Path(sys.argv[1] + ".spv")
flagged = 0
for _ in range(12):
    body = " ".join(statement(4, ["return a;"]) for _ in range(3))
    source.write_text(
        "#version 450\nlayout(binding = 0) buffer Data { int v[]; };\n"
        f"int f(int a, int b) {{ int t[4] = int[](1, 2, 3, 4); {body} return a + b + t[1]; }}\n"
        "void main() { v[2] = f(v[3], v[4]); }\n"
    )
    run("glslangValidator", "-V", source, "-o", output)
    for original in (output.read_bytes(), run("spirv-opt", "-O", output, "-o", "-")):
        binary = original
        for _ in range(2):
            text = run("spv-translate", "--deserialize-spirv", data=binary)
            binary = run("spv-translate", "--serialize-spirv", "--validate=vulkan1.0", data=text)
        flagged += b"spirv.mlir.selection -> i1" in text
assert flagged > 2
