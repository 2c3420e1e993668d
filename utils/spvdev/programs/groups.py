"""Ops in which the threads of a subgroup or a workgroup take part together. They stand only where
all threads pass."""

from .builder import Builder
from .memory import THREAD
from .types import BOOL, I32, Type

INTEGER_KINDS = ["add", "mul", "minsi", "minui", "maxsi", "maxui", "and", "or", "xor"]
# Sums and products of floats depend on an order that is left open.
FLOAT_KINDS = ["minnumf", "maxnumf", "minimumf", "maximumf"]
WORKGROUP = "#gpu.address_space<workgroup>"


def number_type(builder: Builder, may_be_vector: bool) -> Type:
    types = [t for t in builder.palette.types if t.kind in "bif" and (may_be_vector or not t.lanes)]
    return builder.random.choice(types)


def reduce(builder: Builder) -> None:
    name = builder.random.choice(["subgroup_reduce", "subgroup_reduce", "all_reduce"])
    type = number_type(builder, name != "all_reduce")
    kind = builder.random.choice(FLOAT_KINDS if type.kind == "f" else INTEGER_KINDS)
    text = f"gpu.{name} {kind} {builder.value(type)}{' uniform' * builder.chance(0.4)}"
    if name == "all_reduce":
        text += " {}"
    elif builder.chance(0.3):
        size = builder.random.choice([n for n in (1, 2, 4) if n <= builder.threads])
        stride = builder.random.choice([1, builder.threads // size])
        text += f" cluster(size = {size}, stride = {stride})"
    builder.op(f"{text} : ({type}) -> {type}", type)


def some_lane(builder: Builder, is_uniform: bool) -> str:
    if builder.chance(0.5):
        return builder.splat(I32, builder.random.randrange(builder.threads))
    lane = builder.value(I32)
    if is_uniform:
        lane = builder.temporary(f"gpu.all_reduce add {lane} {{}} : (i32) -> i32")
    last = builder.splat(I32, builder.threads - 1)
    return builder.temporary(f"arith.andi {lane}, {last} : i32")


def keep_valid(builder: Builder, text: str, own: str, type: Type) -> None:
    moved, valid = builder.fresh(), builder.define(builder.fresh(), BOOL)
    builder.emit(f"{moved}, {valid} = {text} : {type}")
    builder.op(f"arith.select {valid}, {moved}, {own} : {type}", type)


def shuffle(builder: Builder) -> None:
    type, mode = number_type(builder, True), builder.random.choice(["xor", "idx", "up", "down"])
    value, offset = builder.value(type), some_lane(builder, False)
    width = builder.splat(I32, builder.threads if mode == "down" or builder.chance(0.5) else 32)
    keep_valid(builder, f"gpu.shuffle {mode} {value}, {offset}, {width}", value, type)


def rotate(builder: Builder) -> None:
    type = number_type(builder, True)
    value, offset = builder.value(type), builder.random.randrange(builder.threads)
    keep_valid(builder, f"gpu.rotate {value}, {offset}, {builder.threads}", value, type)


def broadcast(builder: Builder) -> None:
    type = builder.random.choice(builder.palette.types)
    source = "first_active_lane"
    if builder.chance(0.6):
        source = f"specific_lane {some_lane(builder, True)}"
    builder.op(f"gpu.subgroup_broadcast {builder.value(type)}, {source} : {type}", type)


def query(builder: Builder) -> None:
    name = builder.random.choice(["subgroup_id", "num_subgroups", "subgroup_size", "lane_id"])
    builder.op(f"gpu.{name}{' : index' * (name != 'lane_id')}", Type("index"))


def exchange(builder: Builder) -> None:
    """Through workgroup memory."""
    type = builder.random.choice(builder.palette.types)
    memref = f"memref<{builder.threads}x{type}, {WORKGROUP}>"
    slots = builder.temporary(f"memref.alloc() : {memref}")
    builder.emit(f"memref.store {builder.value(type)}, {slots}[{THREAD}] : {memref}")
    builder.emit("gpu.barrier")
    other = builder.temporary(f"arith.index_cast {some_lane(builder, False)} : i32 to index")
    builder.op(f"memref.load {slots}[{other}] : {memref}", type)


def emit_group_op(builder: Builder) -> None:
    emitters = [reduce, reduce, reduce, shuffle, shuffle, rotate, broadcast, query, exchange]
    builder.random.choice(emitters)(builder)
