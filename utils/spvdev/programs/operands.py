"""Fills the holes of a template."""

from .builder import Builder
from .templates import CHOICE, TEMPLATES, Template
from .types import BOOL, INDEX, Type, literal

TRIES = 8


class NoSuchTypeError(Exception):
    """The program's types have none that a template needs."""


def index_below(builder: Builder, bound: int) -> str:
    if builder.chance(0.5):
        return builder.splat(INDEX, builder.random.randrange(bound))
    value = builder.value(INDEX)
    if not builder.executable:
        return value
    return builder.temporary(f"arith.remui {value}, {builder.splat(INDEX, bound)} : index")


class Holes:
    """Each method is a hole. Those that choose a second type also record it as U."""

    def __init__(self, builder: Builder, type: Type) -> None:
        self.builder = builder
        self.random = builder.random
        self.type = type
        self.types = {"T": type, "B": Type("i1", type.lanes), "E": type.scalar, "P": type.part}

    def __getitem__(self, name: str) -> object:
        return self.types[name] if name.isupper() else getattr(self, name)()

    def x(self) -> str:
        return self.builder.value(self.type)

    def flag(self) -> str:
        return self.builder.value(BOOL)

    def mask(self) -> str:
        return self.builder.value(self.types["B"])

    def part(self) -> str:
        return self.builder.value(self.type.part)

    def element(self) -> str:
        return self.builder.value(self.type.scalar)

    def elements(self) -> str:
        return self.builder.values([self.type.scalar] * self.type.lanes)

    def start(self) -> str:
        return f", {self.element()}" if self.builder.chance(0.4) else ""

    def guarded(self, *steps: tuple[str, object]) -> str:
        """An operand that, in an executable program, went through these ops with constants."""
        value = self.x()
        for name, limit in steps if self.builder.executable else ():
            constant = self.builder.splat(self.type, limit)
            value = self.builder.temporary(f"arith.{name} {value}, {constant} : {self.type}")
        return value

    def divisor(self) -> str:
        if self.builder.chance(0.4):
            return self.builder.splat(self.type, self.random.choice([1, 2, 3, 4, 7, -2, -3, -8]))
        # Never 0 or -1, but of either sign.
        return self.guarded(("andi", -2), ("ori", 2))

    def shift(self) -> str:
        if self.builder.chance(0.5):
            return self.builder.splat(self.type, self.random.randrange(self.type.width))
        return self.guarded(("andi", self.type.width - 1))

    def positive(self) -> str:
        return self.guarded(("maxnumf", 0.25), ("minnumf", 8.0))

    def is_unguarded(self) -> bool:
        return self.builder.palette.options.interfaces and self.builder.chance(0.5)

    def usually_positive(self) -> str:
        return self.x() if self.is_unguarded() else self.positive()

    def usually_fraction(self) -> str:
        return self.x() if self.is_unguarded() else self.fraction()

    def fraction(self) -> str:
        return self.guarded(("maxnumf", -0.75), ("minnumf", 0.75))

    def lane(self) -> object:
        if self.builder.chance(0.8):
            return self.random.randrange(self.type.lanes)
        return index_below(self.builder, self.type.lanes)

    def table(self) -> str:
        entries = ", ".join(literal(self.random, self.type, True) for _ in range(4))
        return self.builder.temporary(f"arith.constant dense<[{entries}]> : tensor<4x{self.type}>")

    def entry(self) -> str:
        return index_below(self.builder, 4)

    def second(self, candidates: list[Type]) -> Type:
        if not candidates:
            raise NoSuchTypeError
        self.types["U"] = self.random.choice(candidates)
        return self.types["U"]

    def of_kind(self, kinds: str) -> list[Type]:
        scalars = (t for t in self.builder.palette.types if t.kind in kinds and not t.lanes)
        return [Type(scalar.element, self.type.lanes) for scalar in scalars]

    def relatives(self) -> list[Type]:
        return self.of_kind("f" if self.type.kind == "f" else "bi")

    def wider(self) -> Type:
        return self.second([t for t in self.relatives() if t.width > self.type.width])

    def narrower(self) -> Type:
        return self.second([t for t in self.relatives() if t.width < self.type.width])

    def integer(self) -> Type:
        return self.second(self.of_kind("i"))

    def floating(self) -> Type:
        return self.second(self.of_kind("f"))

    def index(self) -> Type:
        return self.second(self.of_kind("x"))

    def same_width(self) -> Type:
        return self.second([t for t in self.of_kind("if") if t.width == self.type.width])

    def same_size(self) -> Type:
        bits = self.type.width * self.type.lanes
        fitting = (t for t in self.of_kind("if") if bits % t.width == 0 and bits <= 4 * t.width)
        return self.second([Type(t.element, bits // t.width) for t in fitting])

    def resized(self, *lanes: int) -> Type:
        return self.second([Type(self.type.element, count) for count in lanes])

    def doubled(self) -> Type:
        return self.resized(2 * self.type.lanes) if self.type.lanes <= 2 else self.resized()

    def halved(self) -> Type:
        return self.resized() if self.type.lanes % 2 else self.resized(self.type.lanes // 2)

    def shuffle(self) -> str:
        lanes = self.resized(1, 2, 3, 4).lanes
        return ", ".join(str(self.random.randrange(2 * self.type.lanes)) for _ in range(lanes))

    def window(self) -> tuple[int, int]:
        lanes = self.resized(*range(1, min(self.type.lanes, 4) + 1)).lanes
        return self.random.randint(0, self.type.lanes - lanes), lanes

    def slice(self) -> str:
        offset, lanes = self.window()
        return f"{{offsets = [{offset}], sizes = [{lanes}], strides = [1]}}"

    def piece(self) -> str:
        offset, _ = self.window()
        operands = self.builder.values([self.types["U"], self.type])
        return f"{operands} {{offsets = [{offset}], strides = [1]}}"


def takes(template: Template, type: Type) -> bool:
    return type.kind in template.kinds and ("s" if type.lanes else "v") not in template.kinds


def instantiate(builder: Builder, template: Template, type: Type) -> None:
    holes = Holes(builder, type)
    text = CHOICE.sub(lambda match: builder.random.choice(match[1].split("|")), template.text)
    text = text.format_map(holes)
    if template.results == ["E*"]:
        builder.op(text, *[type.scalar] * type.lanes)
    else:
        builder.op(text, *(holes.types[name] for name in template.results))


def emit_template(builder: Builder, dialect: str) -> Template | None:
    for _ in range(TRIES):
        template = builder.random.choice(TEMPLATES[dialect])
        recent = [type for _, type in builder.scope[-4:] if takes(template, type)]
        types = recent or [type for type in builder.palette.types if takes(template, type)]
        if not types or builder.palette.barred.intersection(template.kinds):
            continue
        try:
            instantiate(builder, template, builder.random.choice(types))
        except NoSuchTypeError:
            continue
        return template
    return None
