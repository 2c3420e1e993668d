"""The function that launches kernels. Later launches work on what earlier ones left."""

from typing import NamedTuple

from .builder import Buffer, Builder
from .types import INDEX, Type


class Kernel(NamedTuple):
    name: str
    text: str
    threads: int
    values: list[Type]
    """Its first arguments. The buffers follow them."""
    buffers: list[Buffer]


def buffer_like(builder: Builder, wanted: Buffer, taken: list[str]) -> str:
    """No launch gets one buffer twice."""
    known = [b for b in builder.buffer_arguments if b.type == wanted.type and b.name not in taken]
    if known and builder.chance(0.9):
        return builder.random.choice(known).name
    builder.buffer_arguments.append(wanted._replace(name=builder.fresh("%m")))
    return builder.buffer_arguments[-1].name


def emit_launch(builder: Builder, symbol: str, kernel: Kernel) -> None:
    names = [builder.value(type) for type in kernel.values]
    for buffer in kernel.buffers:
        names.append(buffer_like(builder, buffer, names))
    types = [*kernel.values, *(buffer.type for buffer in kernel.buffers)]
    operands = ", ".join(f"{name} : {type}" for name, type in zip(names, types, strict=True))
    one, threads = builder.splat(INDEX, 1), builder.splat(INDEX, kernel.threads)
    sizes = f"blocks in ({one}, {one}, {one}) threads in ({threads}, {one}, {one})"
    builder.emit(f"gpu.launch_func {symbol} {sizes}" + (f" args({operands})" if names else ""))


def emit_launches(builder: Builder, kernels: dict[str, Kernel]) -> None:
    """Each kernel is launched, and some of them again."""
    most = builder.palette.options.launches
    symbols = list(kernels)
    again = builder.random.randint(min(2, most), most) - len(symbols)
    symbols += builder.random.choices(symbols, k=max(again, 0))
    builder.random.shuffle(symbols)
    for symbol in symbols[:most]:
        emit_launch(builder, symbol, kernels[symbol])
    builder.emit("return")
