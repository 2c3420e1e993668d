"""Builds the body of one function, keeping track of the values in scope."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from .options import Options
from .targets import Target
from .types import BOOL, INDEX, Type, literal


class Signature(NamedTuple):
    name: str
    arguments: list[Type]
    results: list[Type]


@dataclass
class Palette:
    """What one program is made of. Few types and dialects at a time make its ops meet."""

    random: Random
    options: Options
    target: Target
    dialects: list[str]
    types: list[Type]
    in_gpu_module: bool
    barred: set[str]
    """Marks of the templates to leave out."""
    callees: list[Signature] = field(default_factory=list)


class Buffer(NamedTuple):
    name: str
    type: str
    element: Type
    length: int
    row: str = ""
    """The leading subscript, with its comma, if there is one."""


class Builder:
    def __init__(self, palette: Palette, is_main: bool, threads: int = 0) -> None:
        self.palette = palette
        self.random = palette.random
        self.executable = palette.options.executable
        self.is_main = is_main
        self.threads = threads
        """The workgroup size of a kernel, and 0 for any other function."""
        self.arguments: list[tuple[str, Type]] = []
        self.buffer_arguments: list[Buffer] = []
        self.scope: list[tuple[str, Type]] = []
        self.local_buffers: list[Buffer] = []
        self.unused: set[str] = set()
        self.lines: list[str] = []
        self.depth = 1
        self.budget = 0
        self.count = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def fresh(self, stem: str = "%v") -> str:
        self.count += 1
        return f"{stem}{self.count}"

    def emit(self, line: str) -> None:
        self.lines.append("  " * self.depth + line)

    def label(self, line: str) -> None:
        self.lines.append("  " * (self.depth - 1) + line)

    def define(self, name: str, type: Type) -> str:
        self.scope.append((name, type))
        self.unused.add(name)
        return name

    def temporary(self, text: str) -> str:
        """Emits an op whose result only the caller will use."""
        name = self.fresh()
        self.emit(f"{name} = {text}")
        return name

    def op(self, text: str, *results: Type) -> list[str]:
        names = [self.define(self.fresh(), type) for type in results]
        self.emit(f"{', '.join(names)} = {text}" if names else text)
        return names

    @contextmanager
    def nested(self, indent: int = 1) -> Iterator[None]:
        """Values defined inside do not dominate what follows."""
        values, buffers = len(self.scope), len(self.local_buffers)
        self.depth += indent
        yield
        self.depth -= indent
        del self.scope[values:], self.local_buffers[buffers:]

    def any_type(self) -> Type:
        if self.scope and self.chance(0.5):
            return self.random.choice(self.scope[-6:])[1]
        return self.random.choice(self.palette.types)

    def splat(self, type: Type, value: object) -> str:
        if type == BOOL:
            return self.temporary(f"arith.constant {value}")
        text = f"dense<{value}>" if type.lanes else value
        return self.temporary(f"arith.constant {text} : {type}")

    def constant(self, type: Type) -> str:
        def lane(of: Type) -> str:
            return literal(self.random, of, self.executable)

        if type.kind == "c":
            parts = ", ".join(f"{lane(type.part)} : {type.part}" for _ in range(2))
            return self.temporary(f"complex.constant [{parts}] : {type}")
        if type.lanes and self.chance(0.6):
            return self.splat(type, f"[{', '.join(lane(type) for _ in range(type.lanes))}]")
        if type == INDEX and "index" in self.palette.dialects and self.chance(0.5):
            return self.temporary(f"index.constant {lane(type)}")
        return self.splat(type, lane(type))

    def value(self, type: Type) -> str:
        """An operand: most often a recent result, so that little of the program is dead."""
        recent = [name for name, other in self.scope[-40:] if other == type]
        waiting = [name for name in recent if name in self.unused]
        if waiting and self.chance(0.8):
            self.unused.remove(waiting[-1])
            return waiting[-1]
        known = recent + [name for name, other in self.arguments if other == type]
        if known and self.chance(0.65):
            name = self.random.choice(known)
            self.unused.discard(name)
            return name
        fits_kernel = not type.lanes and type.kind in "ixf"
        if len(self.arguments) < 8 and (fits_kernel or not self.threads) and self.chance(0.55):
            self.arguments.append((self.fresh("%a"), type))
            return self.arguments[-1][0]
        return self.constant(type)

    def values(self, types: list[Type]) -> str:
        return ", ".join(self.value(type) for type in types)


def type_list(types: list[Type]) -> str:
    return ", ".join(map(str, types))
