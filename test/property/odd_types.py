# RUN: %python %s
"""The tests' own programs, with an odd type or number for a usual one, crash no pass. A pass that
succeeds on one leaves valid IR."""

import os
import re
from collections import defaultdict
from random import Random

from spvdev.running import BIN, run_batch
from spvdev.samples import SMALL, TESTS, samples

INTEGERS = ["i0", "i1", "i2", "i4", "i8", "i16", "i48", "i64", "i128", "si32", "ui8", "index"]
FLOATS = ["f16", "bf16", "f64", "f80", "f128", "tf32", "f8E4M3FN", "f4E2M1FN"]
SHAPES = [
    "vector<{}>",
    "vector<1x{}>",
    "vector<5x{}>",
    "vector<[4]x{}>",
    "vector<2x3x{}>",
    "tensor<2x{}>",
]
SHAPES += ["tensor<0x{}>", "tensor<?x{}>", "tensor<*x{}>", "complex<{}>"]
NUMBERS = ["0", "1", "3", "?", "-1", "65536", "2147483648", "9223372036854775807"]
random = Random(int(os.environ.get("SPV_SEED", "0")))


def variant(program):
    is_number = random.random() < 0.35
    word = (
        r"(?<![\w%^@.#])\d+(?![\d.])" if is_number else r"(?<![a-wyz%@._])(?:[if]\d+|index)\b(?!\.)"
    )
    old = random.choice(re.findall(word, program) or [""])
    if is_number:
        new = random.choice(NUMBERS)
    elif random.random() < 0.3:
        new = random.choice(SHAPES).format(old)
    else:
        new = random.choice(FLOATS if old.startswith("f") else INTEGERS)
    return re.sub(word, lambda found: new if found[0] == old else found[0], program)


variants = defaultdict(set)
for flags, program in samples(BIN, [TESTS / name for name in ("convert", "dialect", "transform")]):
    if len(program) <= 2 * SMALL:
        variants[flags].update(variant(program) + "\n" for _ in range(20))

findings, converted = [], 0
for flags, programs in variants.items():
    passes = ["--" + flag for flag in flags.split(" --")[1:]]
    command = [str(BIN / "spv-opt"), "--allow-unregistered-dialect", "--verify-each=false", *passes]
    batch = sorted(programs)
    for program, outcome in zip(batch, run_batch(command, batch), strict=True):
        converted += outcome.succeeded
        # Unverified IR that is invalid prints in generic form.
        if outcome.crashed or re.search(r'(?m)^"builtin.module"', outcome.output):
            findings.append(f"// PIPELINE:{flags}\n{program}")
assert not findings, "\n" + "// -----\n".join(findings)
assert converted > 1000, converted
