# RUN: %python %s
# END.
"""Helpers and choices convert up to their limits, and the error past them names the limit."""

from spvdev.growing_inputs import SIGNATURE, function, helpers, numbered
from spvdev.running import BIN, run


def nested_helpers(count):
    opened = helpers(count).replace("%r = func.call", "%r = scf.if %c -> i32 {\n%q = func.call")
    rest = "\nscf.yield %q : i32\n} else {\nscf.yield %v0 : i32\n}\n"
    return opened.replace(f"{SIGNATURE}\n", SIGNATURE + rest)


def chosen_buffers(count):
    link = "%a<n> = memref.alloca() : {0}\n%s<n+1> = arith.select %c, %s<n>, %a<n> : {0}"
    body = "%s0 = memref.alloca() : {0}\n" + numbered(count - 1, link)
    return function((body + f"memref.store %v0, %s{count - 1}[] : {{0}}\n").format("memref<i32>"))


for make, allowed, refused, message in [
    (nested_helpers, 200, 600, "inside more than 500 regions"),
    (chosen_buffers, 1024, 1025, "more than 1024 buffers"),
]:
    command = [str(BIN / "spv-opt"), "--convert-to-spirv"]
    done = run(command, make(allowed))
    assert "spirv.EntryPoint" in done.stdout, done.stderr[:500]
    done = run(command, make(refused))
    assert done.returncode == 1, done.returncode
    assert message in done.stderr, done.stderr[:500]
