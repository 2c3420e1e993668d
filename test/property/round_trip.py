# Printing, parsing and printing again gives the same text, in custom and in generic form, and
# going through generic form loses nothing. This holds for input programs and for converted ones.
# RUN: %python %s
import os
from difflib import unified_diff

from spvdev.programs import Options, generate
from spvdev.programs.pipelines import PIPELINES
from spvdev.running import BIN, run_batch

SEED = int(os.environ.get("SPV_SEED", "0"))
TOOL = str(BIN / "spv-opt")


def printed(texts, *flags):
    outcomes = run_batch([TOOL, *flags], texts)
    for text, outcome in zip(texts, outcomes, strict=True):
        assert outcome.succeeded, f"{outcome.errors} in\n{text}"
    return [outcome.output for outcome in outcomes]


def assert_same(expected, found):
    for before, after in zip(expected, found, strict=True):
        assert before == after, "\n".join(unified_diff(before.split("\n"), after.split("\n")))


def check(texts):
    custom = printed(texts)
    generic = printed(custom, "--mlir-print-op-generic")
    assert_same(custom, printed(custom))
    assert_same(generic, printed(generic, "--mlir-print-op-generic"))
    assert_same(custom, printed(generic))


check([str(generate(SEED + i, Options(executable=i % 2 == 0))) for i in range(150)])

for name in ("arith", "index", "math", "scf", "vector", "kernel"):
    flags, options = PIPELINES[name]
    outcomes = run_batch([TOOL, *flags], [str(generate(SEED + i, options)) for i in range(20)])
    assert not any(outcome.crashed for outcome in outcomes), f"{flags} crashes"
    converted = [outcome.output for outcome in outcomes if outcome.succeeded]
    assert converted, f"{flags} converts nothing"
    check(converted)
