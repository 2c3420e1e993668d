# RUN: %python %s %bin/spv-opt
"""Input within each limit of docs/limits.md is read, and input past it gets a located error."""

import re
import subprocess
import sys


def run(text, *flags):
    command = [sys.argv[1], "--allow-unregistered-dialect", *flags]
    return subprocess.run(command, input=text, text=True, capture_output=True, check=False)


def check(make, fine, too_much, message):
    result = run(make(fine))
    assert result.returncode == 0, (make(2), result.stderr[:200])
    result = run(make(too_much))
    assert result.returncode == 1, (make(2), result.returncode)
    assert re.match(rf"<stdin>:\d+:\d+: error: .*{message}", result.stderr), result.stderr[:200]


def holding(attribute):
    return f'"t.op"() {{a = {attribute}}} : () -> ()'


def nested(opening, core, closing, around="{}"):
    return lambda n: holding(around.format(opening * n + core + closing * n, "1x" * n))


def aliases(sigil, first, step):
    def make(n):
        lines = [f"{sigil}a{i + 1} = " + step.replace("@", f"{sigil}a{i}") for i in range(n)]
        return "\n".join([f"{sigil}a0 = {first}", *lines, holding(f"{sigil}a{n}")])

    return make


AFFINE = "affine_map<(i)[n] -> ({})>"
for make in (
    nested("tuple<", "i1", ">"),
    nested("(", "i1", ") -> ()"),
    nested("memref<", "i1", ">"),
    nested("[", "1", "]"),
    nested("{a = ", "1", "}"),
    nested("[", "1", "]", "dense<{}> : tensor<{}i8>"),
    nested('"n"(', "unknown", ")", "loc({})"),
    nested("(", "i", ")", AFFINE),
    nested("", "i", " floordiv n", AFFINE),
    nested("", "i", " + n + i", AFFINE),
    aliases("!", "i1", "tuple<@>"),
    aliases("#", "1", "[@]"),
):
    check(make, 490, 20_000, "may nest at most 1000 deep")
check(nested("(", "", ")", "!x.y<{}>"), 2000, 20_000, "may nest at most 1000 deep")
check(aliases("#", "1", "[@, @]"), 10, 60, "an alias may expand to at most")
check(aliases("!", "i1", "tuple<!x.y<1>, @, @>"), 10, 60, "an alias may expand to at most")
check(lambda n: holding(f"-1 : i{n}"), 2**24 - 1, 2**24, "integer bitwidth is limited")
check(lambda n: holding(f"tensor<{n}xi1>"), 2**63 - 1, 2**63, "invalid dimension")
check(lambda n: holding(f"dense<{[0] * n}> : tensor<{n}xi16777215>"), 2, 129, "a constant may take")
check(lambda n: "module {" * n + "}" * n, 1999, 2002, "2000")

# Locations that double at each alias are read, and are written out only while they are short.
CUT = 'loc("too long to write without aliases")'
for step in ("callsite(@ at @)", 'fused<tensor<1xi1, @>>["n"(@)]'):
    doubling = aliases("#", 'loc("start")', f"loc({step})")
    for count, is_cut in ((10, False), (100, True)):
        located = f"{doubling(count)} loc(#a{count})"
        result = run(located, "--mlir-print-debuginfo")
        assert result.returncode == 0 and CUT not in result.stdout, result
        result = run(located, "--mlir-print-debuginfo", "--mlir-print-local-scope")
        assert result.returncode == 0 and result.stdout.count(CUT) == 2 * is_cut, result
        result = run(f'{doubling(count)}\n"func.return"() : () -> () loc(#a{count})')
        assert result.returncode == 1 and (CUT in result.stderr) == is_cut, result
wide = aliases("#", 'loc("' + "n" * 100_000 + '")', "[@, @]")
check(wide, 2, 15, "an alias may expand to at most")
TARGETS = '"t.f"() ({{ "t.jump"()[^a{}] : () -> () ^a: "t.end"() : () -> () }}) : () -> ()'
check(lambda n: TARGETS.format(", ^a" * (n - 1)), 70_000, 2**20, "at most 1048575 successors")
