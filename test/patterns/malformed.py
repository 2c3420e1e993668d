# RUN: %python %s %bin/spv-opt %t.mlir
"""Each mistake in a file of patterns gets an error on its line when the file is loaded."""

import subprocess
import sys
from pathlib import Path

opt, path = sys.argv[1:]
ADD = "%r = arith.addi %x, %x : i32\nreturn %r : i32"
SAME = "return %x : i32"


def function(name, body=SAME, arguments="%x: i32", result="i32", head=""):
    return f"func.func @{name}({arguments}) -> {result} {head} {{\n{body}\n}}\n"


def pattern(*functions, head="@p"):
    return f"module {head} {{\n{''.join(functions)}}}\n"


def generic(attributes, body=ADD):
    return pattern(function("match", body), REWRITE, head=f"@p attributes {{{attributes}}}")


def matching(body, **others):
    return pattern(function("match", body, **others), function("rewrite", **others))


MATCH, REWRITE = function("match", ADD), function("rewrite")
LOAD = "%v = memref.load %m[] : memref<i32>\n%r = arith.addi %v, %x : i32\nreturn %r : i32"
WIDE = "%n = arith.constant 300 : i32\n%r = arith.addi %x, %n : i32\nreturn %r : i32"
OWN = '%r = "my.op"(%x) : (i32) -> i32\nreturn %r : i32'
CALL = "%r = call @match(%x) : (i32) -> i32\nreturn %r : i32"
CHAIN = "".join(f"%v{i + 1} = arith.addi %v{i}, %x : i32\n" for i in range(13))
TRUE = "%t = arith.constant true\nreturn %t : i1"
UNFOLDED = "%id = gpu.thread_id x\n" + TRUE

CASES = [
    (pattern(MATCH), 1, "has no @rewrite"),
    (pattern(REWRITE), 1, "has no @match"),
    (pattern(), 1, "has no @match"),
    (pattern(MATCH, REWRITE, head="") + pattern(MATCH, REWRITE), 1, "needs a name"),
    (pattern(MATCH, REWRITE, head='@"a,b"'), 1, "needs a name"),
    (pattern(MATCH, REWRITE) * 2, 10, "there is a pattern 'p' already"),
    (pattern(MATCH, REWRITE, function("were")), 9, "only the func.func ops"),
    (pattern(MATCH, "func.func private @rewrite(i32) -> i32\n"), 6, "needs a body"),
    (pattern(MATCH, function("rewrite", arguments="%x: i32, %y: i32")), 6, "the type of @match"),
    (pattern(MATCH, function("rewrite", CALL)), 7, "cannot refer to a symbol"),
    (pattern(MATCH, function("rewrite", OWN)), 7, "unregistered dialect"),
    (pattern(MATCH, function("rewrite", "return %y : i32")), 7, "undeclared SSA value"),
    (pattern(MATCH, REWRITE, function("where")), 9, "must return one 'i1'"),
    (pattern(MATCH, REWRITE, function("where", TRUE, "", "i1")), 9, "the arguments of @match"),
    (pattern(MATCH, REWRITE, function("where", UNFOLDED, result="i1")), 10, "never does"),
    (matching(SAME), 3, "needs an op to find"),
    (matching("%r = arith.addi %x, %x : i32\n" + SAME), 4, "the results of its last op"),
    (matching("%s = arith.muli %x, %x : i32\n" + ADD), 3, "does not lead to the last op"),
    (matching(ADD, arguments="%x: i32, %y: i32"), 2, "does not use argument #1"),
    (matching(LOAD, arguments="%x: i32, %m: memref<i32>"), 3, "only the last op"),
    (matching(CHAIN.replace("%v0", "%x") + "return %v13 : i32"), 2, "more than 12 commutative"),
    (generic("pattern.types = [i32, i8]", WIDE), 3, "300 : i32 has no exact value as 'i8'"),
    (generic("pattern.types = [i32, f32]"), 3, "'arith.addi' op"),
    (generic("pattern.types = [i8, i16]"), 1, "must start with what the functions use"),
    (generic("pattern.types = i32"), 1, "takes scalar types"),
    (generic("pattern.lanes = [0]"), 1, "takes positive numbers"),
    (generic("pattern.type = [i32]"), 1, "is neither"),
    (MATCH + REWRITE, 1, "a pattern is a named module"),
    (function("arith.twice"), 1, "built-in dialect"),
    (function("my.op", OWN), 2, "only after all meanings"),
    (function("my.op") * 2, 4, "has a meaning for"),
    ("func.func private @my.op(i32) -> i32", 1, "needs a body"),
    (function("my.op", "return", "", "()") + matching(OWN), 6, "has no meaning for the types"),
    ("gpu.module @kernels {}", 1, "neither a pattern"),
]

for text, line, message in CASES:
    Path(path).write_text(text)
    done = subprocess.run(
        [opt, f"--load-patterns={path}"], input="", capture_output=True, text=True, check=False
    )
    first = done.stderr.partition("\n")[0]
    assert done.returncode == 1 and first.startswith(f"{path}:{line}:") and message in first, (
        text,
        done.stderr,
    )
