"""Random chains of subviews and reshapes, and accesses to them that stay in bounds."""

from math import prod
from typing import NamedTuple

from .loops import OUT, Writer

BASE = "memref<4x6x8xi32>"
PROLOGUE = f"""func.func @main(%out: {OUT}, %base: {BASE}, %c: i2) {{
%natural = arith.index_castui %c : i2 to index
%four = arith.constant 4 : index
%zero = arith.divui %natural, %four : index
%pad = arith.constant 77 : i32"""


class Number(NamedTuple):
    """What it is at run time, and whether the type says so."""

    value: int
    is_static: bool = True

    def __str__(self) -> str:
        return str(self.value) if self.is_static else "?"

    def times(self, other: "Number") -> "Number":
        is_static = (self.is_static and other.is_static) or Number(0) in (self, other)
        return Number(self.value * other.value, is_static)


class View(NamedTuple):
    name: str
    offset: Number
    sizes: list[Number]
    strides: list[Number]

    @property
    def type(self) -> str:
        shape, strides = "".join(f"{n}x" for n in self.sizes), ", ".join(map(str, self.strides))
        return f"memref<{shape}i32, strided<[{strides}], offset: {self.offset}>>"


class ViewWriter(Writer):
    def number(self, value: int) -> Number:
        return Number(value, self.random.random() < 0.7)

    def index(self, number: Number) -> str:
        constant = self.constant(number.value)
        return constant if number.is_static else self.value(f"arith.addi %zero, {constant} : index")

    def mixed(self, numbers: list[Number]) -> str:
        return f"[{', '.join(str(n.value) if n.is_static else self.index(n) for n in numbers)}]"

    def root(self) -> View:
        sizes, strides = map(self.number, (4, 6, 8)), [*map(self.number, (48, 8)), Number(1)]
        view = View("", self.number(0), list(sizes), strides)
        lists = [self.mixed(numbers) for numbers in ([view.offset], view.sizes, view.strides)]
        spelled = "offset: {}, sizes: {}, strides: {}".format(*lists)
        cast = f"memref.reinterpret_cast %base to {spelled} : {BASE} to {view.type}"
        return view._replace(name=self.value(cast))

    def subview(self, old: View) -> View:
        steps = [self.random.choice([Number(1)] * 5 + [self.number(2)]) for _ in old.sizes]
        starts = [self.number(self.random.randrange(min(n.value, 2))) for n in old.sizes]
        rooms = [
            (size.value - start.value - 1) // step.value + 1
            for size, start, step in zip(old.sizes, starts, steps, strict=True)
        ]
        sizes = [self.number(self.random.choice([1, room, room])) for room in rooms]
        terms = [old.offset, *map(Number.times, starts, old.strides)]
        offset = Number(sum(n.value for n in terms), all(n.is_static for n in terms))
        drops = self.random.random() < 0.5
        kept = [i for i, size in enumerate(sizes) if not drops or size != Number(1)]
        view = View(
            "", offset, [sizes[i] for i in kept], [steps[i].times(old.strides[i]) for i in kept]
        )
        lists = " ".join(self.mixed(numbers) for numbers in (starts, sizes, steps))
        return view._replace(
            name=self.value(f"memref.subview {old.name}{lists} : {old.type} to {view.type}")
        )

    def groups(self, rank: int, pair: int) -> str:
        """The dimensions `pair` and `pair` + 1 belong together."""
        return str([[i, i + 1] if i == pair else [i] for i in range(rank) if i != pair + 1])

    def expand(self, old: View) -> View:
        # The identity layout would have to stay one.
        if not old.sizes or (old.offset, old.strides) == (Number(0), [Number(1)]):
            return old
        at = self.random.randrange(len(old.sizes))
        whole = old.sizes[at]
        inner = self.random.choice([n for n in range(1, whole.value + 1) if whole.value % n == 0])
        known = (
            (True, True)
            if whole.is_static
            else self.random.choice([(True, False), (False, True), (False, False)])
        )
        parts = [Number(whole.value // inner, known[0]), Number(inner, known[1])]
        sizes = [*old.sizes[:at], *parts, *old.sizes[at + 1 :]]
        strides = [*old.strides[:at], old.strides[at].times(parts[1]), *old.strides[at:]]
        view = old._replace(sizes=sizes, strides=strides)
        shape = f"{self.groups(len(sizes), at)} output_shape {self.mixed(sizes)}"
        return view._replace(
            name=self.value(f"memref.expand_shape {old.name} {shape} : {old.type} into {view.type}")
        )

    def collapse(self, old: View) -> View:
        places = [
            i
            for i in range(len(old.sizes) - 1)
            if old.strides[i].value == old.strides[i + 1].value * old.sizes[i + 1].value
            or Number(1, False) == old.sizes[i + 1]
        ]
        if not places:
            return old
        at = self.random.choice(places)
        inner = old.sizes[at + 1]
        stride = old.strides[at if inner.value == 1 else at + 1]
        stride = stride._replace(is_static=stride.is_static and inner.is_static)
        view = old._replace(
            sizes=[*old.sizes[:at], old.sizes[at].times(inner), *old.sizes[at + 2 :]],
            strides=[*old.strides[:at], stride, *old.strides[at + 2 :]],
        )
        groups = self.groups(len(old.sizes), at)
        return view._replace(
            name=self.value(
                f"memref.collapse_shape {old.name} {groups} : {old.type} into {view.type}"
            )
        )

    def place(self, view: View, lanes: list[int]) -> str:
        spans = [1] * (len(view.sizes) - len(lanes)) + lanes
        starts = [
            self.random.randint(0, n.value - span)
            for n, span in zip(view.sizes, spans, strict=True)
        ]
        return f"{view.name}[{', '.join(self.index(self.number(n)) for n in starts)}]"

    def access(self, view: View) -> None:
        loaded = self.value(f"memref.load {self.place(view, [])} : {view.type}")
        self.observe(loaded)
        self.lines.append(f"memref.store {loaded}, {self.place(view, [])} : {view.type}")

    def access_vectors(self, view: View) -> None:
        lanes = [min(n.value, 3) for n in view.sizes[-self.random.randint(1, 2) :]]
        if prod(lanes) < 2 or view.strides[-1] != Number(1):
            return
        vector = f"vector<{''.join(f'{n}x' for n in lanes)}i32>"
        flags = f"{{in_bounds = [{', '.join(['true'] * len(lanes))}]}}"
        read = self.random.choice(
            [
                f"vector.load {self.place(view, lanes)}",
                f"vector.transfer_read {self.place(view, lanes)}, %pad {flags}",
                f"vector.transfer_read {self.place(view, [])}, %pad",
            ]
        )
        loaded = self.value(f"{read} : {view.type}, {vector}")
        place = self.place(view, lanes)
        writes = [
            f"vector.store {loaded}, {place} : {view.type}, {vector}",
            f"vector.transfer_write {loaded}, {place} {flags} : {vector}, {view.type}",
        ]
        self.lines.append(self.random.choice(writes))


def view_program(seed: int) -> str:
    writer = ViewWriter(seed, PROLOGUE)
    for _ in range(3):
        view = writer.root()
        for _ in range(4):
            view = writer.random.choice([writer.subview, writer.expand, writer.collapse])(view)
            writer.access(view)
            writer.access_vectors(view)
    return writer.text()
