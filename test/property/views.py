# RUN: %python %s 40 interpreter
# RUN: %if vulkan %{ %python %s 4 vulkan %}
"""views.py COUNT DEVICE: kernels that reach their memory through random views, choices, helpers
and vectors compute the same after --convert-to-spirv, whichever numbers the types leave open."""

import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from spvdev.running import BIN

TARGETS = ["vulkan1.1", "vulkan1.1 push-constants", "vulkan1.3 features=int8,int16,float16"]
ELEMENTS = ["i8", "i16", "f16", "i32", "f32", "i64"]


@dataclass(frozen=True)
class View:
    """A memref of rank 2. The last three fields are None where its type does not give them."""

    name: str
    shape: tuple
    sizes: tuple
    strides: tuple
    offset: int | None


def times(a, b):
    return None if a is None or b is None else a * b


class Function:
    def __init__(self, rng, element, helpers):
        self.rng, self.element, self.helpers, self.lines = rng, element, helpers, []

    def type(self, view):
        sizes = "x".join(map(str, view.sizes))
        layout = f", strided<{list(view.strides)}, offset: {view.offset}>"
        is_plain = view.strides == (view.sizes[1], 1) and view.offset == 0 and view.sizes[1]
        return f"memref<{sizes}x{self.element}{'' if is_plain else layout}>".replace("None", "?")

    def add(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def index(self, number):
        return self.add(f"arith.constant {number} : index")

    def hidden(self, number):
        """A value that nothing can fold, but whose lowest bits may be known."""
        return self.add(f"arith.muli %one, {self.index(number)} : index")

    def mixed_list(self, numbers, known):
        pairs = zip(numbers, known, strict=True)
        return f"[{', '.join(self.hidden(n) if k is None else str(n) for n, k in pairs)}]"

    def derive(self, view, text, arrow="to", **fields):
        new = replace(view, **fields)
        return replace(new, name=self.add(f"{text} : {self.type(view)} {arrow} {self.type(new)}"))

    def cast(self, view, share=0.5):
        def forget(numbers):
            return tuple(None if self.rng.random() < share else each for each in numbers)

        sizes, strides, (offset,) = map(forget, (view.sizes, view.strides, (view.offset,)))
        return self.derive(
            view, f"memref.cast {view.name}", sizes=sizes, strides=strides, offset=offset
        )

    def transpose(self, view):
        turned = {field: getattr(view, field)[::-1] for field in ("shape", "sizes", "strides")}
        return self.derive(view, f"memref.transpose {view.name} (i, j) -> (j, i)", **turned)

    def subview(self, view):
        steps = [self.rng.choice([1, 1, 1, 2]) for _ in view.shape]
        starts = [self.rng.choice([0, 0, 1, 2, 4]) % size for size in view.shape]
        shape = [
            (size - at - 1) // by + 1
            for size, at, by in zip(view.shape, starts, steps, strict=True)
        ]
        given = [starts, shape, steps]
        known = [[n if self.rng.random() < 0.7 else None for n in each] for each in given]
        lists = " ".join(map(self.mixed_list, given, known))
        terms = [
            0 if at == 0 else times(at, by) for at, by in zip(known[0], view.strides, strict=True)
        ]
        offset = None if None in [view.offset, *terms] else view.offset + sum(terms)
        strides = tuple(map(times, known[2], view.strides))
        fields = {"shape": tuple(shape), "sizes": tuple(known[1]), "strides": strides}
        return self.derive(view, f"memref.subview {view.name}{lists}", offset=offset, **fields)

    def choose(self, view, other):
        a, b = self.cast(view, 1), self.cast(other, 1)
        kind, trips = self.type(a), self.rng.randrange(3)
        if self.rng.random() < 0.5:
            is_even = self.add(f"arith.cmpi ne, %one, {self.index(trips)} : index")
            name = self.add(f"arith.select {is_even}, {a.name}, {b.name} : {kind}")
        else:
            bounds = f"{self.index(0)} to {self.hidden(trips)} step %one"
            name = f"%v{len(self.lines)}"
            self.lines.append(
                f"{name}:2 = scf.for %k = {bounds} iter_args(%x = {a.name}, %y = {b.name}) "
                f"-> ({kind}, {kind}) {{ scf.yield %y, %x : {kind}, {kind} }}"
            )
            name += "#0"
        return replace(b if trips == 1 else a, name=name)

    def through_helper(self, view):
        helper = Function(self.rng, self.element, self.helpers)
        new = helper.subview(replace(view, name="%m"))
        name, kind = f"@helper{len(self.helpers)}", self.type(new)
        self.helpers.append(
            f"func.func private {name}(%m: {self.type(view)}, %one: index) -> {kind} {{\n"
            + "\n".join([*helper.lines, f"return {new.name} : {kind}", "}"])
        )
        call = f"func.call {name}({view.name}, %one) : ({self.type(view)}, index) -> {kind}"
        return replace(new, name=self.add(call))

    def place(self, view, lanes):
        row = self.add(f"memref.dim {view.name}, {self.index(0)} : {self.type(view)}")
        row = self.add(f"arith.remui {self.index(self.rng.randrange(64))}, {row} : index")
        column = self.rng.randrange(
            0, view.shape[1] - lanes + 1, self.rng.choice([1, lanes, lanes])
        )
        return f"{view.name}[{row}, {self.hidden(column)}] : {self.type(view)}"

    def move(self, source, target):
        is_dense = source.strides[1] == target.strides[1] == 1
        room = min(source.shape[1], target.shape[1]) if is_dense else 1
        lanes = self.rng.choice([n for n in (1, 2, 4, 4, 8, 16) if n <= room])
        dialect, vector = ("vector", f", vector<{lanes}x{self.element}>")
        if lanes == 1:
            dialect, vector = "memref", ""
        value = self.add(f"{dialect}.load {self.place(source, lanes)}{vector}")
        self.lines.append(f"{dialect}.store {value}, {self.place(target, lanes)}{vector}")


def program(rng):
    element, helpers = rng.choice(ELEMENTS), []
    host, kernel = Function(rng, element, helpers), Function(rng, element, helpers)
    shapes = [(rng.randint(2, 5), rng.choice([5, 6, 8, 16, 32])) for _ in range(2)]
    buffers = [View(f"%m{i}", shape, shape, (shape[1], 1), 0) for i, shape in enumerate(shapes)]
    host.lines.append("%one = arith.constant 1 : index")
    given = [rng.choice([buffer, buffer, host.subview(buffer)]) for buffer in buffers]
    given = [host.cast(view, rng.choice([0, 0.5, 1])) for view in given]
    views = [replace(view, name=f"%m{i}") for i, view in enumerate(given)]
    for _ in range(rng.randrange(6)):
        view, other = rng.choice(views), rng.choice(views)
        step = rng.choice([kernel.cast, kernel.transpose, kernel.subview, kernel.through_helper])
        views.append(kernel.choose(view, other) if rng.random() < 0.25 else step(view))
    for _ in range(rng.randint(1, 5)):
        kernel.move(rng.choice(views), rng.choice(views))

    def typed(views):
        return ", ".join(f"{view.name} : {host.type(view)}" for view in views)

    return "\n".join([
        "module attributes {gpu.container_module} { gpu.module @kernels {", *helpers,
        f"gpu.func @kernel({typed(views[:2])}) kernel {{", "%one = gpu.grid_dim x",
        *kernel.lines, "gpu.return } }", f"func.func @main({typed(buffers)}) {{", *host.lines,
        "gpu.launch_func @kernels::@kernel blocks in (%one, %one, %one)",
        f"threads in (%one, %one, %one) args({typed(given)})", "return } }",
    ])  # fmt: skip


count, device = int(sys.argv[1]), sys.argv[2]
first = int(os.environ.get("SPV_SEED", "0"))
with tempfile.TemporaryDirectory() as folder:
    source, converted = Path(folder, "source.mlir"), Path(folder, "converted.mlir")
    for seed in range(first, first + count):
        rng = random.Random(seed)
        source.write_text(program(rng))
        target = rng.choice(TARGETS + ["opencl2.0"] * (device == "interpreter"))
        compare = [BIN / "spv-run", "--compare", source, converted, f"--device={device}"]
        for command in (
            [BIN / "spv-opt", f"--convert-to-spirv=target={target}", source, "-o", converted],
            [*compare, "--entry=main", "--trials=2", "--tolerance=0"],
        ):
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode:
                sys.exit(f"seed {seed}, {target}\n{done.stdout}{done.stderr}\n{source.read_text()}")
