# RUN: %python %s %bin/spv-opt
"""Output and diagnostics are the same bytes at any thread count, and when lines repeat."""

import re
import subprocess
import sys

FUNCTION = """func.func @fN(%a: i32, %m: memref<8xi32, #spirv.storage_class<Workgroup>>) -> i32 {
  %zero = arith.constant 0 : i32
  %own = arith.constant N : i32
  %i = arith.constant 1 : index
  %sum = arith.addi %a, %zero : i32
  %r = scf.for %k = %i to %i step %i iter_args(%x = %sum) -> i32 {
    %y = arith.muli %x, %own : i32 // } closes nothing
    scf.yield %y : i32
  } {note = "}"}
  %same = arith.muli %own, %a : i32
  %again = arith.muli %a, %own : i32
  memref.store %same, %m[%i] : memref<8xi32, #spirv.storage_class<Workgroup>>
  %called = call @f0(%again, %m) : (i32, memref<8xi32, #spirv.storage_class<Workgroup>>) -> i32
  return %called : i32
}
"""
COUNT = 1500


def module(changes):
    functions = [FUNCTION.replace("N", str(n)) for n in range(COUNT)]
    for n, (old, new) in changes.items():
        functions[n] = functions[n].replace(old, new, 1)
    return "".join(functions)


def run(text, *flags):
    done = subprocess.run(
        [sys.argv[1], *flags], input=text, capture_output=True, text=True, check=False
    )
    return done.returncode, done.stdout, done.stderr


def check(text, status, shown, *flags):
    alone = run(text, "--mlir-disable-threading", *flags)
    assert alone[0] == status and shown in alone[1] + alone[2], alone[2]
    for count in (2, 5):
        assert run(text, f"--max-threads={count}", *flags) == alone, (shown, count)


check(module({}), 0, "func.func @f1499")
flat = re.sub(r"(?m)^ +", "", module({}))
assert run(flat, "--max-threads=2") == run(module({}))
check("module {\n" + module({}) + "}\n", 0, "spirv.FunctionCall", "--convert-scf-to-spirv")
check(module({}), 0, "arith.muli %arg0, %c1499_i32", "--canonicalize", "--cse")
check(module({1200: ("%sum = ", "%a = ")}), 1, "redefinition of SSA value")
check(module({100: ("%y : i32", "%z : i32"), 1400: ("%a, %own", "%a, %gone")}), 1, "undeclared")
wrong_return = ("return %called : i32", "return %i : index")
check(module({3: wrong_return, 1300: wrong_return}), 1, "in function @f1300")
check(module({900: ("@f0(", "@nowhere(")}), 1, "does not reference a valid function")
identity = ('"}"', "distinct[7]<>")
check(module({5: identity, 1490: identity}), 0, "note = distinct[0]<>")
check(module({n: ('"}"', f"distinct[{n}]<>") for n in range(0, COUNT, 50)}), 0, "distinct[29]<>")
blob = '{-# dialect_resources: {builtin: {table: "0x0400000001000000"}} #-}'
user = ('"}"', "dense_resource<table> : tensor<1xi32>")
check(module({1400: user}) + blob, 0, 'table: "0x0400000001000000"')

# A line that is known already may go on in the next.
repeated = "  %N = arith.addi %a, %a : i32\n  builtin.unrealized_conversion_cast to i32\n"
body = "".join(repeated.replace("N", str(n)) for n in range(3))
text = f"func.func @f(%a: i32) {{\n{body}    , f32 {{kept}}\n  func.return\n}}\n"
check(text, 0, "unrealized_conversion_cast to i32, f32 {kept}")

check(module({}), 0, "%c1499_i32", "--pass-pipeline=builtin.module(func.func(canonicalize,cse))")
check(module({}), 0, '"arith.muli"(', "--mlir-print-op-generic")
maps = {n: ('"}"', f"affine_map<(d) -> (d + {n})>") for n in (7, 1400)}
check(module(maps), 0, "#map1 = affine_map<(d0) -> (d0 + 1400)>")
too_wide = ("%zero = ", "%wide = arith.constant 1 : i128\n  %zero = ")
dump = ["--convert-arith-to-spirv", "--mlir-print-ir-after-failure"]
check(module({40: too_wide}), 1, "IR Dump After", *dump)

# One function is shared out too. Its constants have long names, and its loop hides a terminator.
step = "  %cN = arith.constant 123456 : i32\n  %sN = arith.addi %cN, %a : i32\n"
body = "".join(step.replace("N", str(n)) for n in range(5119)) + "  %t = arith.addi %a, %a : i32\n"
huge = (
    f"func.func @f(%a: i32, %i: index) {{\nscf.for %k = %i to %i step %i {{\n{body}}}\nreturn\n}}"
)
check(huge, 0, "%5118 = arith.addi %c123456_i32_5117, %arg0 : i32\n      %5119 = ")
check(huge, 0, '"scf.yield"()', "--mlir-print-op-generic")


def chunks(changes):
    """Each function calls itself, and is a chunk of its own."""
    return re.sub(r"@f\d+", "@f", module(changes)).replace("}\nfunc.func", "}\n// -----\nfunc.func")


split = ["--split-input-file", "--convert-scf-to-spirv"]
check(chunks({}), 0, "spirv.Constant 1499 : i32", *split)
check(chunks({3: wrong_return, 1300: wrong_return}), 1, "<stdin>:20814:3: error", *split)

# Under a limit on addresses, workers with contexts of their own would leave too few for the rest.
limited = ["sh", "-c", 'ulimit -v 150000 && exec "$@"', "-", sys.argv[1]]
if subprocess.run([*limited, "--version"], capture_output=True, check=False).returncode == 0:
    command = [*limited, "--max-threads=16", *split]
    done = subprocess.run(command, input=chunks({}), capture_output=True, text=True, check=True)
    assert done.stdout == run(chunks({}), *split)[1]
