# RUN: %python %s %bin/spv-opt %t
"""Of many patterns for one op, only those that can match are tried, and none that can is missed."""

import random
import re
import subprocess
import sys
from pathlib import Path

opt, stem = sys.argv[1:]
chance = random.Random(1)
OPS = ["addi", "muli", "subi", "shli"]


def tree(depth):
    if depth and chance.random() < 0.9:
        return (chance.choice(OPS), tree(depth - 1), tree(depth - 1))
    return chance.choice(["%x", "%y", 3, 5, 7])


def shuffled(node):
    if not isinstance(node, tuple):
        return node
    operands = [shuffled(child) for child in node[1:]]
    if node[0] in ("addi", "muli"):
        chance.shuffle(operands)
    return (node[0], *operands)


def emit(node, lines):
    if isinstance(node, str):
        return node
    if isinstance(node, int):
        text = f"constant {node}"
    else:
        text = f"{node[0]} {emit(node[1], lines)}, {emit(node[2], lines)}"
    lines.append(f"%v{len(lines)} = arith.{text} : i32")
    return f"%v{len(lines) - 1}"


def function(name, node):
    """The root is the one op of its kind, so that no pattern applies inside another's match."""
    lines = []
    value = emit(node, lines)
    body = "\n".join([*lines, f"%r = arith.divsi {value}, %z : i32", "return %r : i32"])
    return f"func.func @{name}(%x: i32, %y: i32, %z: i32) -> i32 {{\n{body}\n}}\n"


trees = []
while len(trees) < 300:
    node = tree(3)
    if "%x" in str(node) and "%y" in str(node):
        trees.append(node)
REWRITE = "func.func @rewrite(%x: i32, %y: i32, %z: i32) -> i32 { return %z : i32 }"
Path(stem + ".patterns").write_text(
    "".join(f"module @p{i} {{ {function('match', t)} {REWRITE} }}\n" for i, t in enumerate(trees))
)
done = subprocess.run(
    [opt, f"--load-patterns={stem}.patterns", "--apply-patterns", "--trace-patterns"],
    input="".join(function(f"f{i}", shuffled(node)) for i, node in enumerate(trees)),
    capture_output=True,
    text=True,
    check=True,
)
assert "divsi" not in done.stdout
applied = [int(number) for number in re.findall(r"^step .* p(\d+) on", done.stderr, re.M)]
assert all(number <= own for own, number in enumerate(applied)) and len(applied) == len(trees)
assert done.stderr.count("declined") < 3 * len(trees), done.stderr.count("declined")

# The same for patterns that differ only in the range of constants that they take.
WHERE = """func.func @where(%x: i32, %y: i32, %z: i32) -> i1 {{
  %low = arith.constant {} : i32
  %size = arith.constant 4 : i32
  %offset = arith.subi %y, %low : i32
  %r = arith.cmpi ult, %offset, %size : i32
  return %r : i1
}}"""
MATCH = function("match", ("muli", "%x", "%y"))
Path(stem + ".patterns").write_text(
    "".join(f"module @p{i} {{ {MATCH} {WHERE.format(4 * i)} {REWRITE} }}\n" for i in range(50))
)
factors = [*range(0, 220, 7), "%y"] * 2
done = subprocess.run(
    [opt, f"--load-patterns={stem}.patterns", "--apply-patterns", "--trace-patterns"],
    input="".join(function(f"f{i}", shuffled(("muli", "%x", n))) for i, n in enumerate(factors)),
    capture_output=True,
    text=True,
    check=True,
)
applied = [int(number) for number in re.findall(r"^step .* p(\d+) on", done.stderr, re.M)]
assert applied == [n // 4 for n in factors if n != "%y" and n < 200], applied
assert "declined" not in done.stderr
