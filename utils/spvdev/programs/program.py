"""Puts a whole program together."""

from random import Random
from textwrap import indent
from typing import NamedTuple

from .builder import Builder, Palette, Signature
from .control import arrow, emit_any, typed
from .groups import emit_group_op
from .host import Kernel, emit_launches
from .interfaces import (
    access_matrix,
    carry_odd_type,
    declare_interface,
    signature,
    size_attribute,
    write_matrix,
)
from .memory import THREAD, store_unused
from .options import Options
from .targets import CAPABILITY_OF_TYPE, Target, choose_conversion, full_target, random_target
from .types import Type

WEIGHTS = {"arith": 6, "index": 3, "math": 3, "vector": 4, "memref": 3, "complex": 2, "scf": 2}
ODD_TYPES = ["i4", "i24", "i128", "bf16"]


class Program(NamedTuple):
    attributes: str
    body: str
    flag: str = ""
    """The conversion that it was made for, if that matters."""

    def __str__(self) -> str:
        head = f"// PIPELINE: {self.flag}\n" if self.flag else ""
        return f"{head}module attributes {{{self.attributes}}} {{\n{indent(self.body, '  ')}}}\n"


def choose_dialects(random: Random, options: Options, kernel: bool) -> list[str]:
    """Each stands in the list as often as it should be picked."""
    chosen = {name for name in sorted(options.dialects) if random.random() < 0.5} | {"arith"}
    if kernel:
        chosen |= {"gpu", "memref"}
    weighted = [name for name in sorted(chosen) for _ in range(WEIGHTS.get(name, 1))]
    return weighted + [options.focus] * (len(weighted) // 2 + 1) if options.focus else weighted


def choose_types(random: Random, options: Options, target: Target, used: list[str]) -> list[Type]:
    widths = target.native_types if random.random() < 0.6 else list(CAPABILITY_OF_TYPE)
    names = ["i1", "i32", "f32", "index", *random.sample(widths, min(len(widths), 2))]
    plain = options.executable or options.full_target
    if not plain and random.random() < 0.05:
        names.append(random.choice(ODD_TYPES))
    types = [Type(name) for name in names]
    if "vector" in used or ("vector" in options.dialects and random.random() < 0.3):
        lanes = random.choice([2, 3, 4, 4] if plain else [1, 2, 2, 3, 3, 4, 4, 4, 4, 8])
        types += [Type(name, lanes) for name in names]
    if "complex" in used:
        types += [Type(f"complex<{name}>") for name in names if name[0] == "f"]
    return types


def build(builder: Builder, size: int) -> None:
    builder.budget = size
    while builder.budget > 0:
        emit_any(builder)


def text_of(builder: Builder, head: str, tail: str) -> str:
    arguments = [f"{name}: {type}" for name, type in builder.arguments]
    arguments += [f"{buffer.name}: {buffer.type}" for buffer in builder.buffer_arguments]
    return "\n".join([f"{head}({', '.join(arguments)}){tail} {{", *builder.lines, "}\n"])


def function(palette: Palette, name: str, size: int) -> str:
    builder = Builder(palette, is_main=name == "main")
    build(builder, size)
    waiting = [(value, type) for value, type in builder.scope if value in builder.unused]
    # SPIR-V functions have one result at most.
    several = not palette.in_gpu_module and builder.chance(0.3)
    returned = waiting[-8:] if several else waiting[-1:]
    builder.unused -= {value for value, _ in returned}
    store_unused(builder, 0)
    builder.emit(f"return {typed(builder, [], *returned)}".rstrip())
    results = [type for _, type in returned]
    palette.callees.append(Signature(name, [type for _, type in builder.arguments], results))
    return text_of(builder, f"func.func @{name}", arrow(results))


def kernel(palette: Palette, name: str) -> Kernel:
    builder = Builder(palette, is_main=True, threads=palette.random.choice([1, 2, 4]))
    builder.emit(f"{THREAD} = gpu.thread_id x")
    build(builder, palette.options.size)
    store_unused(builder, 0)
    builder.emit("gpu.return")
    abi = f"#spirv.entry_point_abi<workgroup_size = [{builder.threads}, 1, 1]>"
    tail = f" kernel attributes {{spirv.entry_point_abi = {abi}}}"
    types = [type for _, type in builder.arguments]
    text = text_of(builder, f"gpu.func @{name}", tail)
    return Kernel(name, text, builder.threads, types, builder.buffer_arguments)


def kernel_with_interface(palette: Palette, name: str) -> str:
    builder = Builder(palette, is_main=True, threads=palette.random.choice([1, 2, 4, 4]))
    builder.emit(f"{THREAD} = gpu.thread_id x")
    matrices = declare_interface(builder)
    for matrix in matrices:
        access_matrix(builder, matrix, stores=False)
    for _ in range(2):
        build(builder, palette.options.size // 2)
        if builder.chance(0.3 if palette.target.has_subgroups else 0.02):
            emit_group_op(builder)
    for matrix in matrices:
        if matrix.is_writable:
            write_matrix(builder, matrix)
    if builder.chance(0.2):
        matrices += carry_odd_type(builder)
    store_unused(builder, 0)
    head = f"gpu.func @{name}({signature(builder, matrices)}) kernel"
    lines = [f"{head} attributes {{{size_attribute(builder)}}} {{", *builder.lines]
    return "\n".join([*lines, "  gpu.return", "}\n"])


def helpers(palette: Palette) -> str:
    palette.callees.clear()
    count = palette.random.randint(1, 2) if "func" in palette.dialects else 0
    size = palette.options.size // 4 + 1
    return "".join(function(palette, f"helper{i}", size) for i in range(count))


def gpu_module(name: str, body: str) -> str:
    return f"gpu.module @{name} {{\n{indent(body, '  ')}}}\n"


def host_program(palette: Palette) -> str:
    """One or two modules of one or two kernels, and a @main that launches them."""
    random, text = palette.random, ""
    launched: dict[str, Kernel] = {}
    for module in ["first", "second"][: random.randint(1, 2)]:
        body = helpers(palette)
        for _ in range(random.randint(1, 2)):
            new = kernel(palette, f"kernel{len(launched)}")
            launched[f"@{module}::@{new.name}"] = new
            body += new.text
        text += gpu_module(module, body)
    builder = Builder(palette, is_main=True)
    emit_launches(builder, launched)
    return text + text_of(builder, "func.func @main", "")


def generate(seed: int, options: Options) -> Program:
    """The same seed and options give the same program. It starts at @main."""
    random = Random(seed)
    is_kernel = random.random() < 0.4 if options.kernel is None else options.kernel
    is_kernel |= options.launches > 0 or options.interfaces
    target = full_target() if options.full_target else random_target(random)
    flag = ""
    if options.interfaces:
        target, flag = choose_conversion(random, target)
    dialects = choose_dialects(random, options, is_kernel)
    types = choose_types(random, options, target, dialects)
    barred = {"!"} if options.executable else set()
    if random.random() >= options.unconvertible:
        barred.add("?")
    palette = Palette(random, options, target, dialects, types, is_kernel, barred)

    attributes = f"spirv.target_env = {target}"
    if not is_kernel:
        return Program(attributes, helpers(palette) + function(palette, "main", options.size))
    if options.interfaces:
        body = helpers(palette)
        names = random.choices([["main"], ["other", "main"], ["main", "other"]], [8, 1, 1])[0]
        body += "".join(kernel_with_interface(palette, name) for name in names)
        body = gpu_module("kernels", body)
        return Program("" if target.name else attributes, body, flag)
    if options.launches:
        body = host_program(palette)
    else:
        body = gpu_module("kernels", helpers(palette) + kernel(palette, "main").text)
    return Program(f"gpu.container_module, {attributes}", body)
