"""Sequences of ops, and the control flow around them. Every loop is counted."""

from collections.abc import Callable, Sequence

from .builder import Builder, type_list
from .memory import emit_access, store_unused
from .operands import emit_template, index_below
from .types import BOOL, I32, INDEX, Type

MAX_DEPTH = 4
Values = list[tuple[str, Type]]


def some_types(builder: Builder) -> list[Type]:
    return [builder.any_type() for _ in range(builder.random.choice([0, 1, 1, 1, 2, 3]))]


def typed(builder: Builder, types: list[Type], *first: tuple[str, Type]) -> str:
    """Operands as a terminator writes them: `%a, %b : i32, f32`."""
    values = [*first, *((builder.value(type), type) for type in types)]
    names = ", ".join(name for name, _ in values)
    return f"{names} : {type_list([type for _, type in values])}" if values else ""


def parameters(builder: Builder, types: list[Type]) -> Values:
    return [(builder.fresh(), type) for type in types]


def declared(values: Values) -> str:
    return ", ".join(f"{name}: {type}" for name, type in values)


def fill(builder: Builder, arguments: Values) -> None:
    for name, type in arguments:
        builder.define(name, type)
    for _ in range(min(builder.budget, builder.random.randrange(5))):
        emit_any(builder)


def yielding_region(builder: Builder, arguments: Values, types: list[Type]) -> None:
    with builder.nested():
        first = len(builder.scope)
        fill(builder, arguments)
        operands = typed(builder, types)
        store_unused(builder, first)
        builder.emit(f"scf.yield {operands}".rstrip())


def open_op(builder: Builder, text: str, types: list[Type]) -> Values:
    results = parameters(builder, types)
    builder.emit(f"{', '.join(name for name, _ in results)} = {text}" if results else text)
    return results


def close_op(builder: Builder, results: Values) -> None:
    builder.emit("}")
    for name, type in results:
        builder.define(name, type)


def arrow(types: list[Type]) -> str:
    return f" -> ({type_list(types)})" if types else ""


def initializers(builder: Builder, values: Values) -> list[str]:
    return [f"{name} = {builder.value(type)}" for name, type in values]


def trip_count(builder: Builder, type: Type) -> str:
    if builder.chance(0.5):
        return builder.splat(type, builder.random.choice([0, 1, 2, 3, 5]))
    value = builder.value(type)
    if not builder.executable:
        return value
    return builder.temporary(f"arith.andi {value}, {builder.splat(type, 3)} : {type}")


def scf_if(builder: Builder) -> None:
    types = some_types(builder)
    results = open_op(builder, f"scf.if {builder.value(BOOL)}{arrow(types)} {{", types)
    yielding_region(builder, [], types)
    if types or builder.chance(0.5):
        builder.emit("} else {")
        yielding_region(builder, [], types)
    close_op(builder, results)


def scf_for(builder: Builder) -> None:
    types, counter = some_types(builder), builder.random.choice([INDEX, INDEX, I32])
    induction, *carried = parameters(builder, [counter, *types])
    lower = builder.splat(counter, builder.random.choice([0, 0, 0, 1, 2]))
    upper = trip_count(builder, counter)
    step = builder.splat(counter, builder.random.choice([1, 1, 2]))
    text = "scf.for unsigned" if builder.chance(0.1) else "scf.for"
    text += f" {induction[0]} = {lower} to {upper} step {step}"
    if types:
        text += f" iter_args({', '.join(initializers(builder, carried))}){arrow(types)}"
    results = open_op(builder, text + (" {" if counter == INDEX else f" : {counter} {{"), types)
    yielding_region(builder, [induction, *carried], types)
    close_op(builder, results)


def count_down(builder: Builder, counter: str) -> tuple[str, str]:
    """Whether any trips are left, and the count after this one."""
    more = builder.temporary(f"arith.cmpi sgt, {counter}, {builder.splat(I32, 0)} : i32")
    return more, builder.temporary(f"arith.subi {counter}, {builder.splat(I32, 1)} : i32")


def scf_while(builder: Builder) -> None:
    inputs, outputs = some_types(builder), some_types(builder)
    before, after = parameters(builder, [I32, *inputs]), parameters(builder, [I32, *outputs])
    starts = [f"{before[0][0]} = {trip_count(builder, I32)}", *initializers(builder, before[1:])]
    signature = f"({type_list([I32, *inputs])}){arrow([I32, *outputs])}"
    results = open_op(builder, f"scf.while ({', '.join(starts)}) : {signature} {{", [I32, *outputs])
    with builder.nested():
        fill(builder, before)
        more, left = count_down(builder, before[0][0])
        builder.emit(f"scf.condition({more}) {typed(builder, outputs, (left, I32))}")
    builder.emit("} do {")
    with builder.nested():
        builder.label(f"^bb0({declared(after)}):")
        fill(builder, after)
        builder.emit(f"scf.yield {typed(builder, inputs, after[0])}")
    close_op(builder, results)


def scf_index_switch(builder: Builder) -> None:
    types, selector = some_types(builder), index_below(builder, 5)
    result_types = f" -> {type_list(types)}" if types else ""
    results = open_op(builder, f"scf.index_switch {selector}{result_types}", types)
    for case in builder.random.sample(range(5), builder.random.randrange(4)):
        builder.emit(f"case {case} {{")
        yielding_region(builder, [], types)
        builder.emit("}")
    builder.emit("default {")
    yielding_region(builder, [], types)
    close_op(builder, results)


def successor(block: str, operands: str) -> str:
    return f"{block}({operands})" if operands else block


def start_block(builder: Builder, block: str, types: list[Type]) -> Values:
    arguments = parameters(builder, types)
    builder.label(successor(block, declared(arguments)) + ":")
    for name, type in arguments:
        builder.define(name, type)
    return arguments


def straight_ops(builder: Builder) -> None:
    for _ in range(builder.random.randrange(4)):
        emit_any(builder, branches=False)


def cf_fork(builder: Builder) -> None:
    """A conditional branch or a switch, whose arms meet again. Some edges go straight there."""
    join, types = builder.fresh("^join"), some_types(builder)
    arms: list[tuple[str, list[Type]]] = []
    edges = []
    for _ in range(2 if builder.chance(0.8) else builder.random.choice([1, 3, 4])):
        block, passed = join, types
        if builder.chance(0.75):
            block, passed = builder.fresh("^arm"), some_types(builder)
            arms.append((block, passed))
        edges.append(successor(block, typed(builder, passed)))
    if len(edges) == 2:
        builder.emit(f"cf.cond_br {builder.value(BOOL)}, {edges[0]}, {edges[1]}")
    else:
        cases = ", ".join(f"{number or 'default'}: {edge}" for number, edge in enumerate(edges))
        builder.emit(f"cf.switch {builder.value(I32)} : i32, [{cases}]")
    for block, passed in arms:
        with builder.nested(0):
            start_block(builder, block, passed)
            straight_ops(builder)
            builder.emit(f"cf.br {successor(join, typed(builder, types))}")
    start_block(builder, join, types)


def cf_loop(builder: Builder) -> None:
    head, after, types = builder.fresh("^head"), builder.fresh("^after"), some_types(builder)
    builder.emit(f"cf.br {head}({typed(builder, types, (trip_count(builder, I32), I32))})")
    counter, _ = start_block(builder, head, [I32, *types])[0]
    straight_ops(builder)
    more, left = count_down(builder, counter)
    builder.emit(f"cf.cond_br {more}, {head}({typed(builder, types, (left, I32))}), {after}")
    start_block(builder, after, [])


def call(builder: Builder) -> None:
    if builder.palette.callees:
        name, arguments, results = builder.random.choice(builder.palette.callees)
        signature = f"({type_list(arguments)}) -> ({type_list(results)})"
        builder.op(f"func.call @{name}({builder.values(arguments)}) : {signature}", *results)


def gpu_query(builder: Builder) -> None:
    name = builder.random.choice(["thread_id", "block_id", "block_dim", "grid_dim", "global_id"])
    builder.op(f"gpu.{name} {builder.random.choice('xxyz')}", INDEX)


Emitter = Callable[[Builder], None]
EMITTERS: dict[str, Sequence[Emitter]] = {
    "scf": [scf_if] * 4 + [scf_for] * 4 + [scf_while] * 2 + [scf_index_switch],
    "cf": [cf_fork, cf_fork, cf_loop],
    "memref": [emit_access],
    "func": [call],
    "gpu": [gpu_query],
}


def emit_any(builder: Builder, branches: bool = True) -> None:
    builder.budget -= 1
    dialect = builder.random.choice(builder.palette.dialects)
    misplaced = {
        "cf": builder.depth > 1 or not branches,
        "scf": builder.depth > MAX_DEPTH,
        "gpu": not builder.threads,
    }
    if misplaced.get(dialect):
        dialect = "arith"
    if dialect in EMITTERS:
        builder.random.choice(EMITTERS[dialect])(builder)
        return
    template = emit_template(builder, dialect)
    # Another op, such as a bitcast, could magnify an allowed error past any tolerance.
    if template and "~" in template.kinds and builder.palette.options.interfaces:
        store_unused(builder, len(builder.scope) - 1)
        builder.unused.discard(builder.scope.pop()[0])
