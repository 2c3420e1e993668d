"""Inputs that grow along one axis each, for utils/growth."""

from collections.abc import Callable
from typing import NamedTuple

BUFFER = "memref<64xi32, #spirv.storage_class<StorageBuffer>>"
ARGUMENTS = f"%c: i1, %v0: i32, %i0: index, %m: {BUFFER}"
SIGNATURE = f"(i1, i32, index, {BUFFER}) -> i32"
CONVERT = "--convert-to-spirv"


class Axis(NamedTuple):
    flags: str
    make: Callable[[int], str]
    """Gives an input of that many parts."""
    parts: int = 300


def numbered(count: int, text: str) -> str:
    """`count` copies, with `<n>` for the number of each and `<n+1>` for that of the next."""
    return "".join(
        text.replace("<n>", str(n)).replace("<n+1>", str(n + 1)) + "\n" for n in range(count)
    )


def store(value: str, index: str = "%i0") -> str:
    return f"memref.store {value}, %m[{index}] : {BUFFER}\n"


def load(value: str, index: str = "%i0") -> str:
    return f"{value} = memref.load %m[{index}] : {BUFFER}\n"


def function(body: str) -> str:
    return f"func.func @f({ARGUMENTS}) {{\n{body}return\n}}\n"


def row(part: str) -> Callable[[int], str]:
    """Of parts that do not use each other."""
    return lambda count: function(numbered(count, part))


def chain(link: str) -> Callable[[int], str]:
    """Each link makes %v<n+1> of %v<n>."""
    return lambda count: function(numbered(count, link) + store(f"%v{count}"))


def index_chain(link: str) -> Callable[[int], str]:
    return lambda count: function(numbered(count, link) + store("%v0", f"%i{count}"))


def long_loop(count: int) -> str:
    """Each link is rewritten, and the only store comes last."""
    link = "%x<n> = arith.addi %v<n>, %zero : i32\n%v<n+1> = arith.muli %x<n>, %v0 : i32"
    body = numbered(count, link) + store(f"%v{count}", "%k")
    zero = "%zero = arith.constant 0 : i32\n%end = arith.constant 9 : index\n"
    return function(f"{zero}scf.for %k = %i0 to %end step %i0 {{\n{body}}}\n")


def switch(count: int) -> str:
    cases = numbered(count, ", <n>: ^end(%k<n> : i32)")
    constants = numbered(count, "%k<n> = arith.constant <n> : i32")
    jump = f"cf.switch %v0 : i32, [default: ^end(%v0 : i32) {cases}]\n"
    return function(f"{constants}{jump}^end(%r: i32):\n{store('%r')}")


def diamonds(count: int) -> str:
    one = f"cf.cond_br %c, ^a<n>, ^b<n>(%v<n> : i32)\n^a<n>:\n{load('%x<n>')}"
    return chain(one + "cf.br ^b<n>(%x<n> : i32)\n^b<n>(%v<n+1>: i32):")(count)


def inserts(element: str) -> Callable[[int], str]:
    def make(count: int) -> str:
        vector = f"vector<{count}xi32>"
        one = f"%k<n> = {element}\n%w<n+1> = vector.insert %k<n>, %w<n>[<n>] : i32 into {vector}"
        start = f"%w0 = arith.constant dense<7> : {vector}\n"
        body = f"{start}{numbered(count, one)}return %w{count} : {vector}"
        return f"func.func @f({ARGUMENTS}) -> {vector} {{\n{body}\n}}"

    return make


def helpers(count: int) -> str:
    def helper(name: str, body: str) -> str:
        return f"func.func {name}({ARGUMENTS}) -> i32 {{\n{store('%v0')}{body}\n}}\n"

    def call(name: str) -> str:
        return f"%r = func.call {name}(%c, %v0, %i0, %m) : {SIGNATURE}\n"

    links = numbered(count, helper("private @h<n>", call("@h<n+1>") + "return %r : i32"))
    return links + helper(f"private @h{count}", "return %v0 : i32") + function(call("@h0"))


def launches(count: int) -> str:
    sizes = "in (%{0}x = %one, %{0}y = %one, %{0}z = %one)".format
    launch = f"gpu.launch blocks(%x, %y, %z) {sizes('g')} threads(%a, %b, %d) {sizes('w')} {{\n"
    body = numbered(count, launch + store("%v0", "%x") + "gpu.terminator\n}")
    return function("%one = arith.constant 1 : index\n" + body)


PRODUCTS = chain("%v<n+1> = arith.muli %v<n>, %v0 : i32")
IFS = chain(
    f"%v<n+1> = scf.if %c -> i32 {{\n{load('%x')}scf.yield %x : i32\n}} else {{\n"
    f"{store('%v<n>')}scf.yield %v0 : i32\n}}"
)
LOOPS = row(
    f"scf.for %k = %i0 to %i0 step %i0 {{\n%s = arith.addi %v0, %v0 : i32\n{store('%s', '%k')}}}"
)
AFFINE_LOOPS = row(f"affine.for %k = 0 to 8 {{\naffine.store %v0, %m[%k + 1] : {BUFFER}\n}}")
PARALLEL_LOOPS = row(
    f"scf.parallel (%k) = (%i0) to (%i0) step (%i0) {{\n{store('%v0', '%k')}scf.reduce\n}}"
)
SLICE = "memref<8xi32, strided<[1], offset: ?>, #spirv.storage_class<StorageBuffer>>"
VIEWS = row(
    f"%s<n> = memref.subview %m[%i0] [8] [1] : {BUFFER} to {SLICE}\n"
    f"memref.store %v0, %s<n>[%i0] : {SLICE}"
)
ACCESSES = chain(load("%x<n>") + "%v<n+1> = arith.addi %v<n>, %x<n> : i32\n" + store("%v<n+1>"))
LOCAL = "memref<i32>"
ALLOCAS = chain(
    "%p<n> = memref.alloca() : memref<i32>\nmemref.store %v<n>, %p<n>[] : memref<i32>\n"
    "%v<n+1> = memref.load %p<n>[] : memref<i32>"
)
DIVISIONS = index_chain("%i<n+1> = affine.apply affine_map<(d) -> ((d + 3) floordiv 2)>(%i<n>)")
CHOSEN_ALLOCAS = row(
    f"%a<n> = memref.alloca() : {LOCAL}\n"
    f"cf.cond_br %c, ^a<n>, ^b<n>(%a<n> : {LOCAL})\n^a<n>:\n%b<n> = memref.alloca() : {LOCAL}\n"
    f"cf.br ^b<n>(%b<n> : {LOCAL})\n^b<n>(%s<n>: {LOCAL}):\nmemref.store %v0, %s<n>[] : {LOCAL}"
)
TO_LAUNCHES = "--gpu-map-parallel-loops --convert-parallel-loops-to-gpu"


def nest(count: int) -> str:
    """Private and unused, so that it can go before its indentation is printed."""
    body = "scf.if %c {\n" * count + store("%v0") + "}\n" * count
    return function(body).replace("func.func", "func.func private")


AXES = {
    "nest-convert": Axis("--convert-scf-to-spirv --symbol-dce", nest, 400),
    "ifs-canonicalize": Axis("--canonicalize", IFS),
    "ifs-convert": Axis(CONVERT, IFS),
    "ifs-to-cf": Axis("--convert-scf-to-cf", IFS),
    # Large enough for the search for the shortest diff to reach its limit at both sizes.
    "ifs-trace": Axis("--convert-scf-to-spirv --trace-html=/dev/null", IFS, 400),
    "products-trace": Axis("--convert-arith-to-spirv --trace-html=/dev/null", PRODUCTS),
    "switch-canonicalize": Axis("--canonicalize", switch, 600),
    "diamonds-canonicalize": Axis("--canonicalize --cse", diamonds),
    "diamonds-convert": Axis(CONVERT, diamonds, 100),
    "constant-inserts": Axis("--canonicalize", inserts("arith.constant <n> : i32")),
    "loaded-inserts": Axis("--canonicalize", inserts(f"memref.load %m[%i0] : {BUFFER}")),
    "helpers-inline": Axis("--inline", helpers, 150),
    "helpers-convert": Axis(CONVERT, helpers, 150),
    "launches-convert": Axis(CONVERT, launches, 60),
    "loops-hoist": Axis("--loop-invariant-code-motion --cse", LOOPS),
    "long-loop": Axis("--canonicalize", long_loop),
    "affine-loops": Axis("--canonicalize --lower-affine", AFFINE_LOOPS),
    "affine-chain": Axis("--canonicalize", DIVISIONS),
    "parallel-loops": Axis(TO_LAUNCHES, PARALLEL_LOOPS, 150),
    "views-fold": Axis("--fold-memref-alias-ops --expand-strided-metadata", VIEWS),
    "views-convert": Axis(CONVERT, VIEWS),
    "accesses-convert": Axis(CONVERT, ACCESSES),
    "allocas-convert": Axis(CONVERT, ALLOCAS),
    "chosen-allocas": Axis(CONVERT, CHOSEN_ALLOCAS, 100),
}
