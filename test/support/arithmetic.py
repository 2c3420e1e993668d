# RUN: %python %s %build/test-bin/number-calculator
"""Compares the number code with Python's integers and exact fractions, on seeded operands."""

import math
import os
import random
import subprocess
import sys
from fractions import Fraction

rng = random.Random(os.environ.get("SPV_SEED", "1"))
TWO = Fraction(2)


def edgy_bits(width):
    """Runs of equal bits reach the carries, ties and corrections that uniform bits miss."""
    value = 0
    while value.bit_length() <= width:
        run = rng.choice([1, 2, 5, 31, 63, 64, 65])
        value = (value or 1) << run | rng.choice([0, 2**run - 1, rng.getrandbits(run)])
    return value % 2 ** rng.choice([width, width, rng.randint(0, width)])


def integer_case():
    width = rng.choice([1, 7, 32, 63, 64, 65, 128, 129, 200, 512])
    size = 2**width
    a, b = edgy_bits(width), edgy_bits(width)
    x, y = (n - size * (2 * n >= size) for n in (a, b))
    shift = b % 2**64 % (width + 2)
    want = [a + b, a - b, a * b, a * b >> width, x * y >> width, a & b, a | b, a ^ b]
    if b:
        quotient = int(Fraction(x, y))
        want += [a // b, a % b, -(-a // b), quotient, x // y, -(-x // y), x - quotient * y, x % y]
    else:
        want += [0, a, 0, 0, 0, 0, a, a]
    want = [n % size for n in [*want, a << shift, a >> shift, x >> shift]]
    for unsigned, signed in ((a + b, x + y), (a - b, x - y), (a * b, x * y)):
        want += [int(not 0 <= unsigned < size), int(not -size <= 2 * signed < size)]
    bits = f"{a:0{width}b}"
    want += [x % 2**100, int(bits[::-1], 2), (x > y) - (x < y), width - a.bit_length()]
    want += [width - len(bits.rstrip("0")), bits.count("1"), max(x, ~x).bit_length() + 1, x]
    return f"int {width} {a} {b:#x}", want, None


class Format:
    """`spare` counts the codes above the largest number, where that is not IEEE's binade."""

    def __init__(self, name, width, precision, least, spare=None):
        self.name, self.width, self.precision, self.least = name, width, precision, least
        self.binade, self.is_ieee = 2 ** (precision - 1), spare is None
        self.largest = 2 ** (width - 1 - (name == "f80")) - 1
        self.largest -= self.binade if self.is_ieee else spare

    def bits(self, negative, code):
        if "UZ" in self.name and not code:
            return 0
        if self.name == "f80":
            code = code >> 63 << 64 | (code >= self.binade) << 63 | code % self.binade
        return negative << self.width - 1 | code

    def value(self, code):
        field, fraction = divmod(code, self.binade)
        scale = TWO ** (self.least + max(field - 1, 0))
        return Fraction(fraction + self.binade * (field > 0), self.binade) * scale

    def pick(self):
        one = (1 - self.least) * self.binade
        code = rng.choice([edgy_bits(self.width - 1), one + edgy_bits(self.precision + 3), one - 1])
        code, negative = min(code or 1, self.largest), rng.random() < 0.5
        return self.bits(negative, code), self.value(code) * (-1 if negative else 1)

    def round(self, value, mode=0, negative_zero=False):
        size, negative = abs(Fraction(value)), value < 0 or (not value and negative_zero)
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        exponent = max(exponent - (size < TWO**exponent), self.least) if size else self.least
        steps = to_integer(value * self.binade / TWO**exponent, mode)
        code = (exponent - self.least) * self.binade + abs(steps)
        if code <= self.largest:
            return self.bits(negative, code)
        if mode in (3, 1 + negative) or self.width < 8:
            return self.bits(negative, self.largest)
        return self.bits(negative, self.largest + 1) if self.is_ieee else "nan"


def to_integer(value, mode):
    if mode == 4:
        return math.floor(abs(value) + TWO**-1) * (-1 if value < 0 else 1)
    return (round, math.floor, math.ceil, math.trunc)[mode](value)


FORMATS = [
    Format("f16", 16, 11, -14),
    Format("bf16", 16, 8, -126),
    Format("f32", 32, 24, -126),
    Format("f64", 64, 53, -1022),
    Format("tf32", 19, 11, -126),
    Format("f80", 80, 64, -16382),
    Format("f128", 128, 113, -16382),
    Format("f8E5M2", 8, 3, -14),
    Format("f8E4M3", 8, 4, -6),
    Format("f8E3M4", 8, 5, -2),
    Format("f8E4M3FN", 8, 4, -6, spare=1),
    Format("f8E5M2FNUZ", 8, 3, -15, spare=0),
    Format("f8E4M3FNUZ", 8, 4, -7, spare=0),
    Format("f8E4M3B11FNUZ", 8, 4, -10, spare=0),
    Format("f6E2M3FN", 6, 4, 0, spare=0),
    Format("f6E3M2FN", 6, 3, -2, spare=0),
    Format("f4E2M1FN", 4, 2, 0, spare=0),
]


def float_case():
    kind, other = rng.choice(FORMATS), rng.choice(FORMATS)
    (a, x), (b, y), (c, z) = kind.pick(), kind.pick(), kind.pick()
    decimal = f"{edgy_bits(40) + 1}.{edgy_bits(70)}e{rng.choice([-330, -40, -9, -3, 0, 20, 300])}"
    want = [kind.round(value) for value in (x + y, x - y, x * y, x / y)]
    want += [kind.round(x - int(x / y) * y, 0, x < 0), kind.round(x * y + z)]
    for mode in range(5):
        want += [other.round(x, mode), kind.round(to_integer(x, mode), 0, x < 0)]
    whole = max(-(2**69), min(int(x), 2**69 - 1))
    want += [whole % 2**70, other.round(whole), kind.round(Fraction(decimal)), (x >= y) + (x > y)]

    def reads_back(text):
        return a == (int(text, 16) if "x" in text else kind.round(Fraction(text)))

    return f"float {kind.name} {a} {b} {c} {other.name} {decimal}", want, reads_back


cases = [integer_case() for _ in range(3000)] + [float_case() for _ in range(1500)]
questions = "".join(line + "\n" for line, _, _ in cases)
answers = subprocess.check_output(sys.argv[1], input=questions, text=True).splitlines()
for (line, want, reads_back), answer in zip(cases, answers, strict=True):
    got = answer.split()
    if reads_back:
        assert reads_back(got.pop()), f"{line}: the text in {answer} is another number"
    for column, (ours, right) in enumerate(zip(got, want, strict=True)):
        assert ours == str(right), f"{line}: column {column} is {ours}, not {right}"
