# The math ops and arith.remf on a Vulkan driver, against exact arithmetic and the C library: over
# the whole range of f32, outside their domains, and where a second rounding would show.
# REQUIRES: vulkan
# RUN: %python %s %t
import math
import os
import random
import struct
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

COUNT = 2048
WORK = Path(sys.argv[1])
FORMATS = {"f32": ("f", 24, 128), "f64": ("d", 53, 1024), "f16": ("e", 11, 16)}
SPECIAL = [0.0, -0.0, 1.0, -1.0, 2.0, -2.0, math.inf, -math.inf, math.nan]
rng = random.Random(int(os.environ.get("SPV_SEED", "0")))


def rounded(value, type):
    """To nearest even, from a float or a fraction."""
    _, precision, top = FORMATS[type]
    if value == 0 or value != value or value in (math.inf, -math.inf):
        return float(value)
    value = Fraction(value)
    exponent = value.numerator.bit_length() - value.denominator.bit_length()
    exponent += abs(value) >= Fraction(2) ** exponent
    unit = Fraction(2) ** (max(exponent, 3 - top) - precision)
    whole = round(value / unit) * unit
    return (float(abs(whole)) if abs(whole) < 2**top else math.inf) * (1 if value > 0 else -1)


def run(ops, type, columns):
    """A list of results for each of `ops`, which take %a, %b and %c."""
    buffer, code = f"memref<?x{type}>", FORMATS[type][0]
    lines = ["%i = gpu.global_id x"]
    lines += [f"%{name} = memref.load %in_{name}[%i] : {buffer}" for name in "abc"[: len(columns)]]
    for n, op in enumerate(ops):
        lines += [
            f"%r{n} = {op} : {type}",
            f"%first{n} = arith.constant {n * COUNT} : index",
            f"%at{n} = arith.addi %i, %first{n} : index",
            f"memref.store %r{n}, %out[%at{n}] : {buffer}",
        ]
    arguments = "".join(f"%in_{name}: {buffer}, " for name in "abc"[: len(columns)])
    size = "spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [64, 1, 1]>"
    head = (
        f"gpu.module @m {{ gpu.func @k({arguments}%out: {buffer}) kernel attributes {{{size}}} {{"
    )
    (WORK / "kernel.mlir").write_text("\n".join([head, *lines, "gpu.return }}"]))
    command = ["spv-run", WORK / "kernel.mlir", "--device=vulkan", f"--groups={COUNT // 64},1,1"]
    for n, column in enumerate([*columns, [0] * COUNT * len(ops)]):
        (WORK / f"in{n}.bin").write_bytes(struct.pack(f"<{len(column)}{code}", *column))
        command += ["--input", WORK / f"in{n}.bin"]
    subprocess.run([*command, "--output-dir", WORK], check=True)
    found = struct.unpack(f"<{COUNT * len(ops)}{code}", (WORK / f"{len(columns)}.bin").read_bytes())
    return [found[n * COUNT : (n + 1) * COUNT] for n in range(len(ops))]


def number(type, low, high, bits=None):
    """Of any sign, with an exponent from `low` to `high` and so many leading bits."""
    bits = bits or FORMATS[type][1]
    significand = rng.getrandbits(bits) | 1 << (bits - 1) | 1
    return rounded(
        rng.choice((-1, 1)) * math.ldexp(significand, rng.randint(low, high) - bits), type
    )


def fma_operands(type):
    _, precision, top = FORMATS[type]
    kind = rng.randrange(4)
    if kind == 0:
        return [
            rng.choice([*SPECIAL, *(number(type, 4 - top, top) for _ in range(12))]) for _ in "abc"
        ]
    if kind == 1:  # the product is often a tie, which the addend breaks
        a, b = (number(type, 0, 4, precision // 2 + 1) for _ in "ab")
        return a, b, number(type, max(-3 * precision, 4 - top), 0)
    a, b = (number(type, -top // 2 + 2, top // 2) for _ in "ab")
    return a, b, rounded(-a * b * (1 if kind == 2 else number(type, -4, 4)), type)


def fma(a, b, c):
    if all(map(math.isfinite, (a, b, c))) and a and b:
        return Fraction(a) * Fraction(b) + Fraction(c)
    return c if a and b and math.isfinite(a) and math.isfinite(b) else a * b + c


def remf_operands(type):
    top = FORMATS[type][2]
    return [rng.choice([*SPECIAL, *(number(type, 4 - top, top) for _ in range(30))]) for _ in "ab"]


def real(function, pole=None):
    """As IEEE 754 has it, where Python raises an error."""

    def extended(*x):
        try:
            return function(*x)
        except OverflowError:
            return math.copysign(math.inf, function(x[0] / abs(x[0])))
        except (ValueError, ZeroDivisionError):
            return (pole or {}).get(repr(x[0]), math.nan)

    return extended


def exact(op, function, operands, type):
    rows = [operands(type) for _ in range(COUNT)]
    least = 0 if type == "f16" else 2.0 ** (2 - FORMATS[type][2])
    for row, found in zip(rows, run([op], type, list(zip(*rows, strict=True)))[0], strict=True):
        expected = rounded(function(*row), type)
        may_flush = any(0 < abs(x) < least for x in (*row, expected))
        if repr(found) != repr(expected) and not may_flush:
            yield f"{op} : {type} of {row} is {found}, not {expected}"


LOG_POLE = {"0.0": -math.inf, "-0.0": -math.inf}
# With the error that is allowed, relative to the result or to the third entry if that is larger.
FUNCTIONS = {
    "sqrt": (real(math.sqrt), 1e-6, 0),
    "rsqrt": (real(lambda x: 1 / math.sqrt(x), {"0.0": math.inf, "-0.0": -math.inf}), 1e-6, 0),
    "cbrt": (math.cbrt, 2e-5, 0),
    "exp": (real(math.exp), 3e-5, 0),
    "exp2": (real(math.exp2), 3e-5, 0),
    "expm1": (real(math.expm1), 3e-5, 0),
    "log": (real(math.log, LOG_POLE), 1e-6, 1),
    "log2": (real(math.log2, LOG_POLE), 1e-6, 1),
    "log10": (real(math.log10, LOG_POLE), 1e-6, 1),
    "log1p": (real(math.log1p, {"-1.0": -math.inf}), 1e-5, 0),
    "sin": (real(math.sin), 1e-5, 0.1),
    "cos": (real(math.cos), 1e-5, 0.1),
    "tan": (real(math.tan), 1e-4, 0.01),
    "asin": (real(math.asin), 5e-4, 0),
    "acos": (real(math.acos), 5e-4, 0),
    "atan": (math.atan, 5e-4, 0),
    "sinh": (real(math.sinh), 3e-5, 0),
    "cosh": (real(math.cosh), 3e-5, 0),
    "tanh": (math.tanh, 1e-5, 0),
    "asinh": (math.asinh, 1e-5, 0),
    "acosh": (real(math.acosh), 1e-5, 1),
    "atanh": (real(math.atanh, {"1.0": math.inf, "-1.0": -math.inf}), 1e-5, 0),
    "erf": (math.erf, 1e-5, 0),
    "erfc": (math.erfc, 1e-4, 0),
}


def approximate():
    inputs = [
        *SPECIAL,
        *(rounded(x, "f32") for x in (1e20, -1e20, 88.5, 89.3, -89.3, 127.5, 3.4e38)),
    ]
    inputs += [
        number("f32", *rng.choice([(-125, 128), (-4, 8), (0, 1)]))
        for _ in range(COUNT - len(inputs))
    ]
    results = run([f"math.{name} %a" for name in FUNCTIONS], "f32", [inputs])
    for (name, (function, error, floor)), column in zip(FUNCTIONS.items(), results, strict=True):
        for x, found in zip(inputs, column, strict=True):
            expected = rounded(function(x), "f32")
            bound = max(error * floor, 2.0**-125)
            if repr(found) != repr(expected) and not math.isclose(
                found, expected, rel_tol=error, abs_tol=bound
            ):
                yield f"math.{name} of {x} is {found}, not {expected}"


WORK.mkdir(parents=True, exist_ok=True)
faults = list(approximate())
for type in FORMATS:
    faults += exact("math.fma %a, %b, %c", fma, fma_operands, type)
    faults += exact("arith.remf %a, %b", real(math.fmod), remf_operands, type)
print(*faults, sep="\n")
sys.exit(bool(faults))
