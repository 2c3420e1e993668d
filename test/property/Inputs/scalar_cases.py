"""Scalar ops with the operands on which they are defined, for scalar_ops.py."""

import math
import struct
from collections.abc import Callable
from dataclasses import dataclass

# The bits of the exponent and of the fraction.
FLOATS = {
    "f64": (11, 52),
    "f32": (8, 23),
    "f16": (5, 10),
    "bf16": (8, 7),
    "f8E5M2": (5, 2),
    "f8E4M3": (4, 3),
    "f8E3M4": (3, 4),
    "f8E4M3FN": (4, 3),
    "f8E4M3FNUZ": (4, 3),
    "f8E5M2FNUZ": (5, 2),
}
INTEGERS = ["i1", "i4", "i8", "i16", "i32", "i64"]


def width(type):
    return 32 if type == "index" else 1 + sum(FLOATS[type]) if type in FLOATS else int(type[1:])


def signed(bits, type):
    return bits - (bits >> (width(type) - 1) << width(type))


def number(bits, type):
    """What the bits stand for. An integer is read as signed."""
    if type not in FLOATS:
        return signed(bits, type)
    exponent_bits, fraction_bits = FLOATS[type]
    sign, rest = divmod(bits, 1 << (width(type) - 1))
    exponent, fraction = divmod(rest, 1 << fraction_bits)
    is_top = exponent == (1 << exponent_bits) - 1
    if type.endswith("FNUZ") and sign and not rest:
        return math.nan
    if type.endswith("FN") and is_top and fraction == (1 << fraction_bits) - 1:
        return math.nan
    if is_top and "FN" not in type:
        return math.nan if fraction else -math.inf if sign else math.inf
    bias = (1 << (exponent_bits - 1)) - 1 + type.endswith("FNUZ")
    significand = fraction + (bool(exponent) << fraction_bits)
    return (-1) ** sign * math.ldexp(significand, max(exponent, 1) - bias - fraction_bits)


def edges(type):
    size = width(type)
    if type not in FLOATS:
        top = 1 << (size - 1)
        values = [0, 1, 2, 3, 7, -1, -2, -7, top, top - 1, top + 1, size - 1, (257 << 16) + 1]
        return sorted({value % (1 << size) for value in values})
    exponent_bits, fraction_bits = FLOATS[type]
    one, step = ((1 << (exponent_bits - 1)) - 1) << fraction_bits, 1 << fraction_bits
    infinity = ((1 << exponent_bits) - 1) << fraction_bits
    values = [0, one, one + 1, one - 1, one - step, one + step, one + step + step // 4]
    values += [one + step + step // 2, infinity, infinity - 1, infinity + step - 1]
    if exponent_bits < 8:
        values += [1, step - 1, step]
    else:
        narrow = [1e-10, 0.1, 0.24, 1.49, 65519.0, 65520.0, 2049.0, 2.0**-25, 3 * 2.0**-25, 464.0]
        narrow += [1 + 2.0**-11 + 2.0**-40, 1 + 2.0**-8]
        code = "d" if size == 64 else "f"
        shift = 16 if type == "bf16" else 0
        values += [int.from_bytes(struct.pack("<" + code, x), "little") >> shift for x in narrow]
    return values + [value | 1 << (size - 1) for value in values]


@dataclass
class Case:
    """`text` computes %r from %a, %b and %c. {0} is the first operand's type, {r} the result's."""

    text: str
    operands: list[str]
    result: str
    is_defined: Callable[..., bool] = lambda *numbers: True
    is_approximate: bool = False
    any_zero: bool = False


def binary(name, type, is_defined=lambda a, b: True, **more):
    return Case(f"%r = {name} %a, %b : {{0}}", [type, type], type, is_defined, **more)


def unary(name, type, is_defined=lambda a: True, **more):
    return Case(f"%r = {name} %a : {{0}}", [type], type, is_defined, **more)


def cast(name, source, target, is_defined=lambda a: True, mode=""):
    return Case(f"%r = {name} %a {mode} : {{0}} to {{r}}", [source], target, is_defined)


def domains(type):
    least = -(1 << (width(type) - 1))
    return (
        lambda a, b: b != 0,
        lambda a, b: b != 0 and (a, b) != (least, -1),
        lambda a, b: 0 <= b < width(type),
    )


def integer_cases(type):
    nonzero, divides, shifts = domains(type)
    for names, is_defined in (
        ("addi subi muli andi ori xori maxsi maxui minsi minui", lambda a, b: True),
        ("divui remui ceildivui remsi", nonzero),
        ("divsi ceildivsi floordivsi", divides),
        ("shli shrsi shrui", shifts),
    ):
        yield from (binary(f"arith.{name}", type, is_defined) for name in names.split())
    for predicate in ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]:
        yield Case(f"%r = arith.cmpi {predicate}, %a, %b : {{0}}", [type, type], "i1")
    for results in ("%r, %other", "%other, %r"):
        for name in ("mulsi_extended", "mului_extended"):
            yield Case(f"{results} = arith.{name} %a, %b : {{0}}", [type, type], type)
    yield Case("%other, %r = arith.addui_extended %a, %b : {0}, {r}", [type, type], "i1")
    yield from (unary(f"math.{name}", type) for name in ("absi", "ctlz", "cttz", "ctpop"))
    yield binary("math.ipowi", type, lambda a, b: a != 0 or b >= 0)
    for other in INTEGERS:
        if other != type:
            names = ("extsi", "extui") if width(other) > width(type) else ("trunci",)
            yield from (cast(f"arith.{name}", type, other) for name in names)
    for name in ("arith.index_cast", "arith.index_castui"):
        yield from (cast(name, type, "index"), cast(name, "index", type))
    for other in ("f32", "f16", "bf16"):
        yield from (cast(f"arith.{name}", type, other) for name in ("sitofp", "uitofp"))


def index_cases():
    nonzero, divides, shifts = domains("index")
    for names, is_defined in (
        ("add sub mul and or xor maxs maxu mins minu", lambda a, b: True),
        ("divu remu ceildivu", nonzero),
        ("divs ceildivs floordivs rems", divides),
        ("shl shrs shru", shifts),
    ):
        for name in names.split():
            yield Case(f"%r = index.{name} %a, %b", ["index"] * 2, "index", is_defined)
    for type in INTEGERS:
        for name in ("index.casts", "index.castu"):
            yield from (cast(name, type, "index"), cast(name, "index", type))


def float_cases(type):
    for name in ["addf", "subf", "mulf", "divf", "maximumf", "minimumf"]:
        yield binary(f"arith.{name}", type, lambda a, b, name=name: b != 0 or name != "divf")
    yield from (binary(f"arith.{name}", type, any_zero=True) for name in ("maxnumf", "minnumf"))
    yield binary("arith.remf", type, lambda a, b: not abs(a) > abs(b) * 2.0**300 > 0)
    yield Case("%r = math.fma %a, %b, %c : {0}", [type] * 3, type)
    yield unary("arith.negf", type)
    yield binary("math.copysign", type, lambda a, b: not math.isnan(b))
    yield Case("%r = math.clampf %a to [%b, %c] : {0}", [type] * 3, type, lambda a, b, c: b <= c)
    for name in ["absf", "ceil", "floor", "round", "roundeven", "trunc"]:
        yield unary(f"math.{name}", type)
    for name in ["isnan", "isinf", "isfinite", "isnormal"]:
        yield Case(f"%r = math.{name} %a : {{0}}", [type], "i1")
    for predicate in [
        "false",
        "oeq",
        "ogt",
        "oge",
        "olt",
        "ole",
        "one",
        "ord",
        "ueq",
        "ugt",
        "uge",
        "ult",
        "ule",
        "une",
        "uno",
        "true",
    ]:
        yield Case(f"%r = arith.cmpf {predicate}, %a, %b : {{0}}", [type, type], "i1")
    yield cast("arith.fptosi", type, "i8", lambda a: -129 < a < 128)
    yield cast("arith.fptoui", type, "i1", lambda a: 0 <= a < 2)
    for other in FLOATS:
        if width(other) > width(type):
            yield cast("arith.extf", type, other)
        elif width(other) < width(type):
            modes = ["", "upward", "downward", "toward_zero", "to_nearest_away"]
            for mode in modes[: {"f32": 4, "f16": 5, "bf16": 5, "f8E5M2": 5}.get(other, 1)]:
                yield cast("arith.truncf", type, other, mode=mode)


def elementary_cases(type):
    names = "sin cos exp exp2 expm1 sinh cosh tanh asinh acosh atanh asin acos atan cbrt erf"
    for name in [*names.split(), "log", "log2", "log10", "log1p", "sqrt", "rsqrt"]:
        yield unary(f"math.{name}", type, is_approximate=True)
    yield unary("math.tan", type, lambda a: not math.isfinite(a) or abs(math.tan(a)) < 1e3, is_approximate=True)
    yield unary("math.erfc", type, lambda a: not 5 < a < 30, is_approximate=True)

    def is_moderate(a, b):
        return a == 0 or not math.isfinite(a) or not 30 < abs(b * math.log2(abs(a))) < 2000

    yield binary("math.powf", type, is_moderate, is_approximate=True)
    yield binary("math.atan2", type, is_approximate=True)
    yield Case("%r = math.fpowi %a, %b : {0}, {1}", [type, "i8"], type, is_moderate, True)
    yield Case("%other, %r = math.sincos %a : {0}", [type], type, is_approximate=True)


def rewritten_cases(type):
    """Shapes that folders and canonicalizers change, around each edge constant."""
    names = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"]
    for bits in edges(type):
        constant = f"%k = arith.constant {signed(bits, type)} : {{0}}\n"
        for name in names:
            yield Case(f"{constant}%r = arith.{name} %k, %a : {{0}}", [type], type)
        for first in ("addi %a, %k", "subi %a, %k", "subi %k, %a", "muli %a, %k"):
            for second in ("addi %t, %j", "subi %t, %j", "subi %j, %t", "muli %t, %j"):
                steps = f"%t = arith.{first} : {{0}}\n%r = arith.{second} : {{0}}"
                yield Case(f"{constant}%j = arith.constant -3 : {{0}}\n{steps}", [type], type)
    for bound in ("-2.5", "-0.5", "-0.0", "0.5", "7.0", "127.5", "-128.5", "255.5", "2147483648.0"):
        for predicate in ["oeq", "ogt", "oge", "olt", "ole", "une"]:
            for name in ("sitofp", "uitofp"):
                steps = f"%t = arith.{name} %a : {{0}} to f32\n"
                steps += f"%r = arith.cmpf {predicate}, %t, %k : f32"
                yield Case(f"%k = arith.constant {bound} : f32\n{steps}", [type], "i1")
