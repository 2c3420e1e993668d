"""Types of values, and constants at their edges."""

import struct
from random import Random
from typing import NamedTuple

FLOAT_FORMATS = {"f16": (5, 10), "bf16": (8, 7), "f32": (8, 23), "f64": (11, 52)}
PLAIN_FLOATS = [0.0, -0.0, 1.0, -1.0, 2.0, 0.5, -0.5, 1.5, 2.5, -2.5, 3.0, 0.1, 0.7, 100.0]


class Type(NamedTuple):
    element: str
    lanes: int = 0
    """0 for a scalar."""

    def __str__(self) -> str:
        return f"vector<{self.lanes}x{self.element}>" if self.lanes else self.element

    @property
    def kind(self) -> str:
        """b for boolean, i for integer, x for index, f for float, c for complex."""
        special = {"i1": "b", "index": "x", "bf16": "f"}
        return special.get(self.element, self.element[0])

    @property
    def width(self) -> int:
        """For index, the least that a target may give it."""
        return 32 if self.element == "index" else int(self.element.lstrip("bfi"))

    @property
    def scalar(self) -> "Type":
        return Type(self.element)

    @property
    def part(self) -> "Type":
        """The type of a complex number's parts."""
        return Type(self.element.removeprefix("complex<").removesuffix(">"))


BOOL, I32, INDEX = Type("i1"), Type("i32"), Type("index")


def integer_literal(random: Random, width: int) -> int:
    half = 1 << (width - 1)
    if random.random() < 0.6:
        value = random.choice([0, 0, 1, 1, -1, 2, 3, 4, -2, 7, -7, 8])
    else:
        edges = [half, half - 1, half + 1, width, width - 1, 1 << random.randrange(width)]
        value = random.choice([*edges, random.getrandbits(width), random.getrandbits(width)])
    return (value + half) % (2 * half) - half


def float_literal(random: Random, element: str, finite: bool) -> str:
    exponent, fraction = FLOAT_FORMATS[element]
    if random.random() < 0.7:
        return repr(random.choice(PLAIN_FLOATS))
    if finite:
        return f"{struct.unpack('e', struct.pack('e', random.uniform(-200, 200)))[0]:.6e}"
    infinity = ((1 << exponent) - 1) << fraction
    quiet_nan = infinity | 1 << (fraction - 1)
    edges = [infinity, quiet_nan, infinity - 1, 1, 1 << fraction]
    bits = random.choice([*edges, random.getrandbits(exponent + fraction)])
    return f"0x{bits | random.getrandbits(1) << (exponent + fraction):X}"


def literal(random: Random, type: Type, portable: bool) -> str:
    """One lane. A portable one is finite, and means the same at either width of index."""
    if type.kind == "b":
        return random.choice(["true", "false"])
    if type.kind == "f":
        return float_literal(random, type.element, portable)
    wide = type.kind == "x" and not portable and random.random() < 0.1
    return str(integer_literal(random, 64 if wide else type.width))
