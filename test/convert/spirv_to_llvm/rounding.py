# REQUIRES: clang
# RUN: %python %s %t
"""Conversions round and saturate on the CPU as exact arithmetic says they should."""

import math
import struct
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

FORMATS = {"f16": "e", "f32": "f", "f64": "d", "i8": "B", "i16": "H", "i32": "I", "i64": "Q"}
MODES = ["RTE", "RTZ", "RTP", "RTN"]
FLOATS = [0.0, 0.5, 1.5, 2.5, 1 + 2**-30, 1e-60, 127.5, 255.5, 65519.0, 3e9, 1e60, math.inf]
INTS = [0, 1, 127, 128, 256, 2049, 65535, 2**24 + 1, 2**31 - 1, 2**53 + 1, 2**63 - 1, 2**63]


def width(kind):
    return int(kind[1:])


def to_float(exact, kind, mode):
    digits, top = {"f16": (11, 15), "f32": (24, 127)}[kind]
    if exact in (math.inf, -math.inf):
        return exact
    unit = Fraction(2) ** (max(math.frexp(exact)[1] - 1, 1 - top) - digits + 1)
    if abs(Fraction(exact)) < unit * 2 ** (digits - 1) and abs(exact) > 1:
        unit /= 2
    rounded = to_whole(Fraction(exact) / unit, mode) * unit
    largest = (2 - Fraction(2) ** (1 - digits)) * 2**top
    if abs(rounded) > largest:
        rounded = math.inf if mode in ("RTE", "RTP" if exact > 0 else "RTN") else largest
    return math.copysign(rounded, exact)


def to_whole(exact, mode):
    return {"RTE": round, "RTZ": math.trunc, "RTP": math.ceil, "RTN": math.floor}[mode](exact)


def saturate(value, kind, signed, mode="RTZ"):
    low, high = (-(2 ** (width(kind) - 1)), 2 ** (width(kind) - 1) - 1)
    low, high = (low, high) if signed else (0, 2 ** width(kind) - 1)
    whole = 0 if math.isnan(value) else to_whole(max(low, min(high, value)), mode)
    return whole % 2 ** width(kind)


def cases():
    """The op, its types, its attributes, the operand and the result."""
    floats = FLOATS + [-x for x in FLOATS]
    signed = [x for x in INTS + [-x for x in INTS] if x < 2**63]
    unsigned = [*INTS, 2**64 - 1]
    for mode in MODES:
        rounds = f"fp_rounding_mode = #spirv.fp_rounding_mode<{mode}>"
        both = rounds + ", saturated_conversion"
        for x in floats:
            yield "FConvert", "f64", "f32", rounds, x, to_float(x, "f32", mode)
        for x in [*floats, math.nan]:
            yield "ConvertFToS", "f64", "i8", both, x, saturate(x, "i8", True, mode)
            yield "ConvertFToU", "f64", "i32", both, x, saturate(x, "i32", False, mode)
        for op, values in ("ConvertSToF", signed), ("ConvertUToF", unsigned):
            for x, to in [(x, to) for x in values for to in ("f16", "f32")]:
                yield op, "i64", to, rounds, x % 2**64, to_float(x, to, mode)
    for op, values in ("SConvert", signed), ("UConvert", unsigned):
        for x in values:
            yield (
                op,
                "i64",
                "i8",
                "saturated_conversion",
                x % 2**64,
                saturate(x, "i8", op[0] == "S"),
            )


def bits(value, kind):
    return int.from_bytes(struct.pack(FORMATS[kind], value), "little")


all_cases = list(cases())
functions = list(dict.fromkeys(case[:4] for case in all_cases))
module = "spirv.module Physical64 OpenCL {\n"
declarations = "#include <stdint.h>\n#include <stdio.h>\n"
for number, (op, source, target, attributes) in enumerate(functions):
    module += f"""spirv.func @f{number}(%p: !spirv.ptr<{source}, Function>,
                                       %q: !spirv.ptr<{target}, Function>) "None" {{
      %x = spirv.Load "Function" %p : {source}
      %y = spirv.{op} %x {{{attributes}}} : {source} to {target}
      spirv.Store "Function" %q, %y : {target}
      spirv.Return
    }}\n"""
    declarations += f"void f{number}(void *, void *);\n"
rows = ",\n".join(f"{{f{functions.index(c[:4])}, {bits(c[4], c[1])}u}}" for c in all_cases)
base = sys.argv[1]
Path(base + ".mlir").write_text(module + "}\n")
Path(base + ".c").write_text(
    f"{declarations}struct {{ void (*f)(void *, void *); uint64_t x, y; }} rows[] = {{{rows}}};\n"
    f"int main(void) {{ for (int i = 0; i < {len(all_cases)}; i++) {{\n"
    '  rows[i].f(&rows[i].x, &rows[i].y); printf("%llu\\n", (unsigned long long)rows[i].y); } }\n'
)
converted = subprocess.check_output(["spv-opt", "--convert-spirv-to-llvm", base + ".mlir"])
subprocess.run(
    ["spv-translate", "--mlir-to-llvmir", "-o", base + ".ll"], input=converted, check=True
)
subprocess.run(["clang", "-O1", "-w", base + ".ll", base + ".c", "-lm", "-o", base], check=True)
for case, got in zip(all_cases, subprocess.check_output([base]).split(), strict=True):
    assert int(got) == bits(case[5], case[2]), f"{case}: got {int(got):#x}"
