"""Random loop nests, in the affine dialect or in scf.

Each @main ends for any arguments. It adds a hash of the indices that it sees to its buffer with
atomics, so a lost or repeated iteration shows, and the order of parallel ones does not.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

OUT = "memref<16xi32>"
PROLOGUE = f"""func.func @main(%out: {OUT}, %a: i3, %b: i3, %c: i2) {{
%p = arith.index_cast %a : i3 to index
%q = arith.index_cast %b : i3 to index
%natural = arith.index_castui %c : i2 to index
%positive = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%natural]
%own = memref.alloca() : {OUT}
memref.copy %out, %own : {OUT} to {OUT}"""
SYMBOLS = ["%p", "%q", "%natural"]


class Writer:
    """Lines of IR, and the index values that the next one may use."""

    def __init__(self, seed: int, prologue: str = PROLOGUE) -> None:
        self.random = Random(seed)
        self.lines = [prologue]
        self.indices = list(SYMBOLS)
        self.names = 0

    def name(self) -> str:
        self.names += 1
        return f"%v{self.names}"

    def value(self, text: str) -> str:
        name = self.name()
        self.lines.append(f"{name} = {text}")
        return name

    def constant(self, number: int) -> str:
        return self.value(f"arith.constant {number} : index")

    def pick(self) -> str:
        return self.random.choice(self.indices[-4:] + self.indices)

    @contextmanager
    def region(self, opening: str, arguments: list[str], closing: str = "}") -> Iterator[None]:
        outer = self.indices
        self.indices = outer + arguments
        self.lines.append(opening)
        yield
        self.lines.append(closing)
        self.indices = outer

    def hash(self) -> str:
        total = self.constant(self.random.randrange(1, 99))
        for index in self.indices[-3:]:
            scaled = self.value(f"arith.muli {total}, {self.constant(31)} : index")
            total = self.value(f"arith.addi {scaled}, {index} : index")
        return self.value(f"arith.index_cast {total} : index to i32")

    def observe(self, number: str = "") -> None:
        number = number or self.hash()
        square = self.value(f"arith.muli {number}, {number} : i32")
        place = self.constant(self.random.randrange(16))
        self.value(f"memref.atomic_rmw addi {square}, %out[{place}] : (i32, {OUT}) -> i32")

    def text(self) -> str:
        return "\n".join([*self.lines, "return", "}", ""])


class AffineWriter(Writer):
    def expression(self, leaf: Callable[[], str], divisor: str, depth: int = 2) -> str:
        if not depth or self.random.random() < 0.2:
            return leaf()
        left = self.expression(leaf, divisor, depth - 1)
        operator = self.random.choice(["+", "+", "-", "*", "mod", "floordiv", "ceildiv"])
        if operator in "+-" and self.random.random() < 0.7:
            return f"({left} {operator} {self.expression(leaf, divisor, depth - 1)})"
        return f"({left} {operator} {self.random.choice(['1', '2', '3', '4', '8', divisor])})"

    def over_map(self) -> str:
        return self.expression(lambda: self.random.choice(["d0", "d1", "s0"]), "s1")

    def inputs(self) -> str:
        return f"({self.pick()}, {self.pick()})[{self.random.choice(SYMBOLS)}, %positive]"

    def mapped(self, *results: str) -> str:
        return f"affine_map<(d0, d1)[s0, s1] -> ({', '.join(results)})>{self.inputs()}"

    def subscript(self) -> str:
        return self.expression(self.pick, "5")

    def apply(self, depth: int) -> None:
        self.indices.append(self.value(f"affine.apply {self.mapped(self.over_map())}"))

    def extremum(self, depth: int) -> None:
        kind, results = self.random.choice(["min", "max"]), [self.over_map() for _ in range(3)]
        found = self.value(f"affine.{kind} {self.mapped(*results[self.random.randrange(3) :])}")
        self.observe(self.value(f"arith.index_cast {found} : index to i32"))

    def digits(self, depth: int) -> None:
        basis = ", ".join(self.random.choice(["1", "2", "3", "%positive"]) for _ in range(2))
        name, types = self.name(), "index, index, index"
        self.lines.append(
            f"{name}:3 = affine.delinearize_index {self.pick()} into ({basis}) : {types}"
        )
        parts = [f"{name}#{i}" for i in range(3)]
        self.indices += parts
        promise = self.random.choice(["", "disjoint"])
        if not promise:
            parts[self.random.randrange(3)] = self.pick()
        whole = f"affine.linearize_index {promise} [{', '.join(parts)}] by ({basis}) : index"
        self.indices.append(self.value(whole))

    def access(self, depth: int) -> None:
        self.observe(self.value(f"affine.load %own[{self.subscript()} mod 16] : {OUT}"))
        self.lines.append(f"affine.store {self.hash()}, %own[{self.subscript()} mod 16] : {OUT}")

    def loop(self, depth: int) -> None:
        lower, upper = str(self.random.randrange(-2, 3)), str(self.random.randrange(7))
        if self.random.random() < 0.5:
            lower = f"max {self.mapped(self.over_map(), lower)}"
            upper = f"min {self.mapped(self.over_map(), upper)}"
        index, carried, total, first = self.name(), self.name(), self.name(), self.hash()
        head = f"{total} = affine.for {index} = {lower} to {upper} step {self.random.randint(1, 3)}"
        with self.region(f"{head} iter_args({carried} = {first}) -> i32 {{", [index]):
            self.block(depth - 1)
            sum_so_far = self.value(f"arith.addi {carried}, {self.hash()} : i32")
            self.lines.append(f"affine.yield {sum_so_far} : i32")
        self.observe(total)

    def parallel(self, depth: int) -> None:
        i, j, total = self.name(), self.name(), self.name()
        bounds = f"(max({self.subscript()}, -1), 0) to (3, min({self.subscript()}, 4)) step (1, 2)"
        kind = self.random.choice(["addi", "muli", "ori", "andi"])
        head = f'{total} = affine.parallel ({i}, {j}) = {bounds} reduce ("{kind}") -> i32 {{'
        with self.region(head, [i, j]):
            self.apply(depth)
            self.lines.append(f"affine.yield {self.hash()} : i32")
        self.observe(total)

    def branch(self, depth: int) -> None:
        tests = [f"{self.over_map()} {self.random.choice(['>=', '>=', '=='])} 0" for _ in range(2)]
        condition = ", ".join(tests[self.random.randrange(2) :])
        head = f"affine.if affine_set<(d0, d1)[s0, s1] : ({condition})>{self.inputs()} {{"
        with self.region(head, [], "}"):
            self.block(depth - 1)
        with self.region("else {", []):
            self.observe()

    def block(self, depth: int) -> None:
        kinds = [self.apply, self.apply, self.extremum, self.digits, self.access]
        kinds += [self.loop, self.loop, self.parallel, self.branch] * bool(depth)
        for _ in range(self.random.randint(2, 4)):
            self.random.choice(kinds)(depth)
        self.observe()


class ScfWriter(Writer):
    def bound(self, low: int, high: int) -> str:
        """At most `high`, and known only at run time in some cases."""
        limit, choice = self.constant(self.random.randint(low, high)), self.random.randrange(6)
        if choice == 0:
            return self.value(f"arith.minsi {self.pick()}, {limit} : index")
        if choice == 1:
            return self.value(f"affine.min affine_map<(d0) -> ({high}, d0 + 3)>({self.pick()})")
        return self.random.choice(SYMBOLS) if choice == 2 else limit

    def space(self) -> tuple[list[str], str]:
        rank = self.random.choice([1, 1, 2, 2, 4])
        indices = [self.name() for _ in range(rank)]
        lower = [self.random.choice([self.constant(0), self.constant(-1), "%q"]) for _ in indices]
        upper = [self.bound(1, 2 if rank > 2 else 5) for _ in indices]
        steps = [
            self.random.choice([self.constant(1), self.constant(2), "%positive"]) for _ in lower
        ]
        lists = [", ".join(names) for names in (indices, lower, upper, steps)]
        return indices, "({}) = ({}) to ({}) step ({})".format(*lists)

    def compute(self, depth: int) -> None:
        kind = self.random.choice(["addi", "subi", "minsi"])
        self.indices.append(self.value(f"arith.{kind} {self.pick()}, {self.pick()} : index"))

    def parallel(self, depth: int) -> None:
        indices, space = self.space()
        kind = self.random.choice(["parallel", "parallel", "forall"])
        with self.region(f"scf.{kind} {space} {{", indices):
            if depth > 1 and len(indices) < 4 and self.random.random() < 0.6:
                self.compute(depth)
                self.parallel(depth - 1)
            else:
                self.block(depth - len(indices))

    def phases(self, depth: int) -> None:
        """Inner loops that pass data on through workgroup memory, in one block."""
        shared = "memref<6xi32, #gpu.address_space<workgroup>>"
        zero, one, five, six = map(self.constant, (0, 1, 5, 6))
        i, j, k = self.name(), self.name(), self.name()
        with self.region(f"scf.parallel ({i}) = ({zero}) to (%positive) step ({one}) {{", [i]):
            buffer = self.value(f"memref.alloc() : {shared}")
            with self.region(f"scf.parallel ({j}) = ({zero}) to ({six}) step ({one}) {{", [j]):
                self.lines.append(f"memref.store {self.hash()}, {buffer}[{j}] : {shared}")
            if self.random.random() < 0.5:
                self.observe(self.value(f"memref.load {buffer}[{five}] : {shared}"))
                self.lines.append(f"memref.store {self.hash()}, {buffer}[{one}] : {shared}")
            with self.region(f"scf.parallel ({k}) = ({zero}) to ({six}) step ({one}) {{", [k]):
                mirrored = self.value(f"arith.subi {five}, {k} : index")
                self.observe(self.value(f"memref.load {buffer}[{mirrored}] : {shared}"))
            self.block(depth)

    def reduction(self, depth: int) -> None:
        (indices, space), first, total = self.space(), self.hash(), self.name()
        with self.region(f"{total} = scf.parallel {space} init ({first}) -> i32 {{", indices):
            x, y = self.name(), self.name()
            with self.region(f"scf.reduce({self.hash()} : i32) {{ ^bb0({x}: i32, {y}: i32):", []):
                self.lines.append(
                    f"scf.reduce.return {self.value(f'arith.addi {x}, {y} : i32')} : i32"
                )
        self.observe(total)

    def loop(self, depth: int) -> None:
        """The body divides by a number that is 0 only when it does not run."""
        index, kind = self.name(), self.random.choice(["divsi", "remsi", "remui", "floordivsi"])
        head = f"scf.for {index} = {self.constant(0)} to %natural step {self.constant(1)} {{"
        with self.region(head, [index]):
            self.indices.append(self.value(f"arith.{kind} {self.pick()}, %natural : index"))
            self.block(depth - 1)

    def countdown(self, depth: int) -> None:
        x, y, last, zero = self.name(), self.name(), self.name(), self.constant(0)
        with self.region(f"{last} = scf.while ({x} = %natural) : (index) -> index {{", [x]):
            self.observe()
            less = self.value(f"arith.subi {x}, {self.constant(1)} : index")
            more = self.value(f"arith.cmpi sgt, {less}, {zero} : index")
            self.lines.append(f"scf.condition({more}) {less} : index")
        with self.region(f"do {{ ^bb0({y}: index):", [y]):
            if self.random.random() < 0.5:
                self.observe()
            self.lines.append(f"scf.yield {y} : index")
        self.indices.append(last)

    def branch(self, depth: int) -> None:
        test, chosen = (
            self.value(f"arith.cmpi slt, {self.pick()}, {self.pick()} : index"),
            self.name(),
        )
        openings = self.random.choice(
            [
                [f"scf.if {test} -> index {{", "else {"],
                [f"scf.index_switch {self.pick()} -> index case 1 {{", "case -2 {", "default {"],
                ["scf.execute_region -> index {"],
            ]
        )
        is_pure = self.random.random() < 0.5
        for opening in [f"{chosen} = {openings[0]}", *openings[1:]]:
            with self.region(opening, []):
                (self.compute if is_pure else self.block)(depth - 2)
                self.lines.append(f"scf.yield {self.pick()} : index")
        self.indices.append(chosen)

    def block(self, depth: int) -> None:
        kinds = [self.compute, self.countdown]
        kinds += [self.parallel, self.parallel, self.reduction, self.loop, self.branch] * (
            depth > 0
        )
        for _ in range(self.random.randint(1, 2)):
            self.random.choice(kinds)(depth)
        self.observe()


def affine_program(seed: int) -> str:
    writer = AffineWriter(seed)
    writer.loop(2)
    writer.block(1)
    return writer.text()


def scf_program(seed: int) -> str:
    writer = ScfWriter(seed)
    writer.parallel(3)
    writer.phases(1)
    writer.block(2)
    return writer.text()
