"""Buffers, and the ops that read and write them."""

from .builder import Buffer, Builder
from .operands import index_below
from .types import INDEX, Type

LOCAL_SPACE = "#spirv.storage_class<Function>"
THREAD = "%thread"


def new_argument(builder: Builder, element: Type) -> Buffer:
    """In a kernel that has to be free of races, each thread gets a row of its own."""
    palette, length = builder.palette, builder.random.choice([4, 5, 8, 16])
    row, shape = "", str(length)
    if builder.threads and (builder.executable or builder.chance(0.3)):
        row, shape = f"{THREAD}, ", f"{builder.threads}x{length}"
    elif not builder.executable and builder.chance(0.2):
        shape = "?"
    space = ""
    if palette.options.storage_classes and not builder.threads:
        storage = "CrossWorkgroup" if palette.target.is_opencl else "StorageBuffer"
        space = f", #spirv.storage_class<{storage}>"
    buffer = Buffer(builder.fresh("%m"), f"memref<{shape}x{element}{space}>", element, length, row)
    builder.buffer_arguments.append(buffer)
    return buffer


def new_local(builder: Builder, element: Type) -> Buffer:
    length = builder.random.randint(1, 4)
    type = f"memref<{length}x{element}, {LOCAL_SPACE}>"
    buffer = Buffer(builder.temporary(f"memref.alloca() : {type}"), type, element, length)
    for position in range(length) if builder.executable else ():
        store(builder, buffer, builder.value(element), builder.splat(INDEX, position))
    builder.local_buffers.append(buffer)
    return buffer


def buffer_of(builder: Builder, element: Type, local: bool) -> Buffer:
    """Only @main has buffer arguments, so that calls need not supply any."""
    local = local or not builder.is_main
    known = builder.local_buffers if local else builder.buffer_arguments
    known = [buffer for buffer in known if buffer.element == element]
    if known and (len(known) > 1 or builder.chance(0.8)):
        return builder.random.choice(known)
    return new_local(builder, element) if local else new_argument(builder, element)


def store(builder: Builder, buffer: Buffer, value: str, index: str) -> None:
    builder.emit(f"memref.store {value}, {buffer.name}[{buffer.row}{index}] : {buffer.type}")


def emit_access(builder: Builder) -> None:
    type = builder.any_type()
    element = type.part if type.kind == "c" else type.scalar
    buffer = buffer_of(builder, element, builder.chance(0.15))
    whole = 0 < type.lanes <= buffer.length and type.kind != "b"
    index = index_below(builder, buffer.length - (type.lanes - 1 if whole else 0))
    place = f"{buffer.name}[{buffer.row}{index}]"
    if whole and builder.chance(0.5):
        builder.op(f"vector.load {place} : {buffer.type}, {type}", type)
    elif whole:
        builder.emit(f"vector.store {builder.value(type)}, {place} : {buffer.type}, {type}")
    elif element.kind == "i" and LOCAL_SPACE not in buffer.type and builder.chance(0.15):
        kind = builder.random.choice(["addi", "maxs", "maxu", "mins", "minu", "ori", "andi"])
        types = f"({element}, {buffer.type}) -> {element}"
        builder.op(f"memref.atomic_rmw {kind} {builder.value(element)}, {place} : {types}", element)
    elif builder.chance(0.6):
        builder.op(f"memref.load {place} : {buffer.type}", element)
    else:
        store(builder, buffer, builder.value(element), index)


def store_unused(builder: Builder, first: int) -> None:
    """Makes the results from position `first` of the scope on observable."""
    if not builder.is_main or "memref" not in builder.palette.dialects:
        return
    for name, type in builder.scope[first:]:
        if name not in builder.unused or type.kind == "c":
            continue
        builder.unused.remove(name)
        value = name
        if type.lanes:
            lane = builder.random.randrange(type.lanes)
            value = builder.temporary(f"vector.extract {name}[{lane}] : {type.scalar} from {type}")
        buffer = buffer_of(builder, type.scalar, False)
        index = builder.splat(INDEX, builder.random.randrange(buffer.length))
        store(builder, buffer, value, index)
