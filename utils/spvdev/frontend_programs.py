"""Random linalg programs, as MLIR's own bufferization and mapping to a grid leave them."""

import random
import subprocess
from collections.abc import Callable

FRONT_HALF = [
    "--one-shot-bufferize=bufferize-function-boundaries"
    " function-boundary-type-conversion=identity-layout-map",
    "--convert-linalg-to-parallel-loops",
    "--gpu-map-parallel-loops",
    "--convert-parallel-loops-to-gpu",
]
TARGET = (
    "spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader],"
    " [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>"
)
ARITHMETIC = {"f32": ["addf", "subf", "mulf", "divf"], "i32": ["addi", "subi", "muli", "xori"]}

Shapes = list[list[int]]
"""Those of the inputs, and last that of the output."""


def formula(rng: random.Random, element: str, values: list[str]) -> list[str]:
    """Lines that end by yielding a function of all the values."""
    lines = []
    for i in range(rng.randint(1, 3)):
        number = rng.randint(2, 999)
        lines.append(f"%k{i} = arith.constant {number}{'.5' * (element == 'f32')} : {element}")
        values = [*values, f"%k{i}"]
    last = values[0]
    for i, other in enumerate(values[1:] + rng.choices(values, k=rng.randint(0, 6))):
        lines.append(f"%t{i} = arith.{rng.choice(ARITHMETIC[element])} {last}, {other} : {element}")
        last = f"%t{i}"
    return [*lines, f"linalg.yield {last} : {element}"]


def sizes(rng: random.Random, count: int) -> list[int]:
    return [rng.randint(2, 192) for _ in range(count)]


def matmul(rng: random.Random, element: str) -> tuple[str, Shapes, str]:
    m, n, k = sizes(rng, 3)
    return "matmul", [[m, k], [k, n], [m, n]], ""


def batch_matmul(rng: random.Random, element: str) -> tuple[str, Shapes, str]:
    b, m, n, k = sizes(rng, 4)
    return "batch_matmul", [[b, m, k], [b, k, n], [b, m, n]], ""


def convolution(rng: random.Random, element: str) -> tuple[str, Shapes, str]:
    (h, w), window = sizes(rng, 2), rng.choice([3, 5, 7])
    return "conv_2d", [[h + window - 1, w + window - 1], [window, window], [h, w]], ""


def generic(rng: random.Random, element: str) -> tuple[str, Shapes, str]:
    """Elementwise, with transposed and broadcast inputs; or a reduction of the last dimension."""
    space = sizes(rng, rng.randint(2, 4))
    loops = list(range(len(space)))
    parallel = loops[: min(3, len(loops) - rng.randint(0, 1))]
    others = [rng.sample(loops, rng.randint(1, len(loops))) for _ in range(rng.randint(0, 3))]
    maps = [loops, *others, parallel]
    names = ", ".join(f"d{i}" for i in loops)
    indexing = ", ".join(
        f"affine_map<({names}) -> ({', '.join(f'd{i}' for i in m)})>" for m in maps
    )
    kinds = ", ".join('"parallel"' if i in parallel else '"reduction"' for i in loops)
    values = [f"%e{i}" for i in range(len(maps))]
    head = f"^bb0({', '.join(f'{value}: {element}' for value in values)}):"
    body = "\n".join(["{", head, *formula(rng, element, values), "}"])
    op = f"generic {{indexing_maps = [{indexing}], iterator_types = [{kinds}]}}"
    return op, [[space[i] for i in m] for m in maps], body


KINDS: list[Callable[[random.Random, str], tuple[str, Shapes, str]]] = [
    *[matmul, batch_matmul, convolution],
    *[generic] * 5,
]


def function(seed: int) -> str:
    rng = random.Random(seed)
    element = rng.choice(list(ARITHMETIC))
    op, shapes, body = rng.choice(KINDS)(rng, element)
    *inputs, output = [f"tensor<{'x'.join(map(str, shape))}x{element}>" for shape in shapes]
    names = [f"%in{i}" for i in range(len(inputs))]
    parameters = ", ".join(f"{name}: {type_}" for name, type_ in zip(names, inputs, strict=True))
    return (
        f"func.func @layer{seed}({parameters}, %out: {output}) -> {output} {{\n"
        f"%result = linalg.{op} ins({', '.join(names)} : {', '.join(inputs)})"
        f" outs(%out : {output}) {body} -> {output}\nreturn %result : {output}\n}}\n"
    )


def frontend_output(mlir_opt: str, count: int) -> str:
    """A module of `count` functions, each with a gpu.launch."""
    text = f"module attributes {{{TARGET}}} {{\n{''.join(map(function, range(count)))}}}\n"
    return subprocess.check_output([mlir_opt, *FRONT_HALF], input=text, text=True)
