"""What a kernel shares with its host: argument types, memory spaces and ABI attributes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from .builder import Builder
from .memory import THREAD
from .operands import index_below
from .types import BOOL, INDEX, Type

SPACE = "#spirv.storage_class<{}>".format
WRITABLE = ["", "", "", "#gpu.address_space<global>"]
READ_ONLY_IN_VULKAN = [SPACE("Uniform"), SPACE("PushConstant"), "4"]
READ_ONLY_IN_OPENCL = [SPACE("UniformConstant"), "4"]
# One of the two APIs, or both, cannot take these from a host.
ODD_SPACES = ["#gpu.address_space<workgroup>", "#gpu.address_space<private>", "1"]
ODD_SPACES += map(SPACE, ["StorageBuffer", "CrossWorkgroup", "Uniform", "Input", "Private"])
# Kernels only move these.
CARRIED = ["si8", "ui8", "si16", "ui16", "si32", "ui32", "ui64", "i4", "i2", "bf16", "f8E4M3FN"]
CARRIED += ["complex<f16>", "complex<f64>", "complex<i32>", "vector<f32>", "vector<2x2xf16>"]
CARRIED += ["vector<5xi32>", "vector<16xi8>", "vector<4xbf16>", "vector<2xui16>", "vector<8xi4>"]


class Matrix(NamedTuple):
    """A buffer argument with a row for each thread."""

    name: str
    type: str
    element: Type
    columns: int
    is_dynamic: bool
    is_writable: bool


def passed_type(builder: Builder) -> Type:
    type = builder.random.choice(builder.palette.types)
    if type.kind != "c" and builder.chance(0.25):
        return Type(type.element, builder.random.choice([1, 2, 2, 3, 3, 4, 4, 4, 8]))
    return type


def memory_space(builder: Builder) -> tuple[str, bool]:
    """The space, and whether the kernel stores to it."""
    if builder.chance(0.02):
        return builder.random.choice(ODD_SPACES), builder.chance(0.5)
    if builder.chance(0.2):
        is_opencl = builder.palette.target.is_opencl
        spaces = READ_ONLY_IN_OPENCL if is_opencl else READ_ONLY_IN_VULKAN
        return builder.random.choice(spaces), False
    return builder.random.choice(WRITABLE), builder.chance(0.8)


def new_matrix(builder: Builder, element: Type) -> Matrix:
    columns = builder.random.choice([1, 2, 3, 4])
    space, is_writable = memory_space(builder)
    shape, layout = f"{builder.threads}x{columns}", ""
    if (space in WRITABLE or builder.chance(0.05)) and builder.chance(0.35):
        shape = builder.random.choice([f"?x{columns}", f"{builder.threads}x?", "?x?"])
        layout = builder.random.choice(["", "", "strided<[?, 1]>", "strided<[?, ?], offset: ?>"])
    elif builder.chance(0.15):
        layout = f"strided<[{2 * columns + 1}, 2], offset: {builder.random.randrange(4)}>"
    type = f"memref<{', '.join(filter(None, [f'{shape}x{element}', layout, space]))}>"
    return Matrix(builder.fresh("%m"), type, element, columns, "?" in shape, is_writable)


def declare_interface(builder: Builder) -> list[Matrix]:
    """Now and then there are more values than the push constants have room for."""
    count = builder.random.randint(12, 30) if builder.chance(0.05) else builder.random.randrange(4)
    for _ in range(count):
        type = passed_type(builder)
        builder.arguments.append((builder.define(builder.fresh("%a"), type), type))
    return [new_matrix(builder, passed_type(builder)) for _ in range(builder.random.randint(1, 3))]


def carry_odd_type(builder: Builder) -> list[Matrix]:
    """Stores an argument in place of an element, which goes to another buffer."""
    type, name = Type(builder.random.choice(CARRIED)), builder.fresh("%a")
    memref = f"memref<{builder.threads}x3x{type}>"
    first, second = (Matrix(builder.fresh("%m"), memref, type, 3, False, False) for _ in range(2))
    place = f"[{THREAD}, {index_below(builder, 3)}] : {memref}"
    old = builder.temporary(f"memref.load {first.name}{place}")
    builder.emit(f"memref.store {old}, {second.name}{place}")
    if builder.chance(0.5):
        builder.arguments.append((name, type))
        builder.emit(f"memref.store {name}, {first.name}{place}")
    return [first, second]


def update_matrix(builder: Builder, matrix: Matrix) -> None:
    """All threads update one element, by an operation whose order does not matter."""
    element = matrix.element
    kinds = ["addi", "maxs", "minu", "ori", "xori"] if element.kind == "i" else ["maximumf"]
    zero = builder.splat(INDEX, 0)
    place = f"{matrix.name}[{zero}, {zero}] : ({element}, {matrix.type}) -> {element}"
    value = builder.value(element)
    builder.emit("gpu.barrier")
    builder.temporary(f"memref.atomic_rmw {builder.random.choice(kinds)} {value}, {place}")


def write_matrix(builder: Builder, matrix: Matrix) -> None:
    is_number = not matrix.element.lanes and matrix.element.kind in "if"
    if is_number and not matrix.is_dynamic and builder.chance(0.3):
        update_matrix(builder, matrix)
    else:
        access_matrix(builder, matrix, stores=True)


def is_inside(builder: Builder, matrix: Matrix, indices: list[str]) -> str:
    inside = builder.splat(BOOL, "true")
    for dimension, index in enumerate(indices):
        which = builder.splat(INDEX, dimension)
        size = builder.temporary(f"memref.dim {matrix.name}, {which} : {matrix.type}")
        below = builder.temporary(f"arith.cmpi ult, {index}, {size} : index")
        inside = builder.temporary(f"arith.andi {inside}, {below} : i1")
    return inside


@contextmanager
def braces(builder: Builder, head: str) -> Iterator[None]:
    builder.emit(f"{head} {{")
    with builder.nested():
        yield
    builder.emit("}")


def access_matrix(builder: Builder, matrix: Matrix, stores: bool) -> None:
    indices = [THREAD, index_below(builder, matrix.columns)]
    place = f"{matrix.name}[{', '.join(indices)}] : {matrix.type}"
    value = builder.value(matrix.element) if stores or matrix.is_dynamic else ""
    if not matrix.is_dynamic:
        access = f"memref.store {value}, {place}" if stores else f"memref.load {place}"
        builder.op(access, *[matrix.element][stores:])
        return
    inside = is_inside(builder, matrix, indices)
    if stores:
        with braces(builder, f"scf.if {inside}"):
            builder.emit(f"memref.store {value}, {place}")
        return
    name = builder.fresh()
    with braces(builder, f"{name} = scf.if {inside} -> {matrix.element}"):
        builder.emit(f"scf.yield {builder.temporary(f'memref.load {place}')} : {matrix.element}")
    with braces(builder, "else"):
        builder.emit(f"scf.yield {value} : {matrix.element}")
    builder.define(name, matrix.element)


def abi_attribute(builder: Builder, place: tuple[int, int], is_value: bool) -> str:
    classes = ["", ", StorageBuffer", ", Uniform", ", PushConstant"] if is_value else [""]
    abi = f"#spirv.interface_var_abi<{place}{builder.random.choice(classes)}>"
    return f" {{spirv.interface_var_abi = {abi}}}"


def signature(builder: Builder, matrices: list[Matrix]) -> str:
    """All arguments, in any order. None, some or all of them say where they are bound."""
    arguments = [(f"{name}: {type}", True) for name, type in builder.arguments]
    arguments += [(f"{each.name}: {each.type}", False) for each in builder.buffer_arguments]
    arguments += [(f"{each.name}: {each.type}", False) for each in matrices]
    builder.random.shuffle(arguments)
    places = [(group, binding) for group in range(2) for binding in range(len(arguments))]
    builder.random.shuffle(places)
    share = builder.random.choice([0, 0, 0, 0.3, 1])
    return ", ".join(
        text + (abi_attribute(builder, places.pop(), is_value) if builder.chance(share) else "")
        for text, is_value in arguments
    )


def size_attribute(builder: Builder) -> str:
    if builder.chance(0.3):
        return f"known_block_size = array<i32: {builder.threads}, 1, 1>"
    size = [builder.threads, 1, 1][: builder.random.choice([1, 2, 3, 3])]
    return f"spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = {size}>"
