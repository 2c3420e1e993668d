# RUN: %python %s %bin
"""The deepest nesting that the parser accepts, and long chains, overflow no pass's stack.

Each input goes through the passes that have work to do on it; with --all, through every pass.
"""

import re
import subprocess
import sys

DEPTH, TYPE_DEPTH, LENGTH = 1990, 980, 3000
TARGET = "#spirv.vce<v1.3, [Shader, Linkage], [SPV_KHR_storage_buffer_storage_class]>"
ABI = "spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>"
ARRAY = "!spirv.array<1 x " * TYPE_DEPTH + "i32" + ">" * TYPE_DEPTH
STRUCT = "!spirv.struct<(" * TYPE_DEPTH + "i32" + ")>" * TYPE_DEPTH
LIST = "[" * TYPE_DEPTH + "1 : i32" + "]" * TYPE_DEPTH
STORE = "memref.store %i, %m[%i] : memref<4xindex, #spirv.storage_class<StorageBuffer>>"
ARGUMENTS = "%c: i1, %i: index, %m: memref<4xindex, #spirv.storage_class<StorageBuffer>>"


def repeat(line, count):
    return "".join(line.replace("NEXT", str(n + 1)).replace("THIS", str(n)) for n in range(count))


def nested(opening, core, closing, signature=""):
    return f"{repeat(opening, DEPTH)}{core} {{a.a = {LIST}}}{signature}\n{closing * DEPTH}"


def function(body):
    return f"func.func @f({ARGUMENTS}) {{\n{body}\nreturn\n}}"


def kernel(body):
    head = f"gpu.func @f({ARGUMENTS}) kernel attributes {{{ABI}}}"
    target = f"spirv.target_env = #spirv.target_env<{TARGET}, #spirv.resource_limits<>>"
    return f"gpu.module @m attributes {{{target}}} {{ {head} {{\n{body}\ngpu.return\n}} }}"


def shader(body, globals=""):
    head = f"spirv.module Logical GLSL450 requires {TARGET}"
    return f'{head} {{ {globals} spirv.func @f(%c: i1) "None" {{\n{body}\nspirv.Return\n}} }}'


BARRIER = f"{STORE}\ngpu.barrier"
IFS = nested("scf.if %c {\n", BARRIER, "}\n")
LOOPS = nested("scf.for %iTHIS = %i to %i step %m0 {\n".replace("%m0", "%i"), BARRIER, "}\n")
LAUNCH = "blocks(%a, %b, %d) in (%e = %i, %f = %i, %g = %i) "
LAUNCH += "threads(%h, %j, %k) in (%l = %i, %n = %i, %o = %i)"
SELECTION = "spirv.mlir.selection {\nspirv.BranchConditional %c, ^a, ^b\n^a:\n"
MERGE = "spirv.Branch ^b\n^b:\nspirv.mlir.merge\n}\n"
CAST = "%vNEXT = builtin.unrealized_conversion_cast %vTHIS : index to index\n"
CALLER = "func.func private @fTHIS() {\ncall @fNEXT() : () -> ()\nreturn\n}\n"
SPIRV_CALLER = (
    'spirv.func @fTHIS() "None" {\nspirv.FunctionCall @fNEXT() : () -> ()\nspirv.Return\n}\n'
)
LAST = STORE.replace("store %i", f"store %v{LENGTH}")
FIRST = "%v0 = arith.muli %i, %i : index\n"

NESTS = {
    "modules": "module {" * DEPTH + function("") + "}" * DEPTH,
    "ifs": function(IFS),
    "loops": kernel(LOOPS),
    "affine loops": function(nested("affine.for %iTHIS = 0 to %i {\n", BARRIER, "}\n")),
    "parallel loops": function(
        nested("scf.parallel (%iTHIS) = (%i) to (%i) step (%i) {\n", BARRIER, "}\n")
    ),
    "launch": function(f"gpu.launch {LAUNCH} {{\n{IFS}gpu.terminator\n}}"),
    "callee": function(IFS).replace("@f", "private @g")
    + function("call @g(%c, %i, %m) : (i1, index, " + ARGUMENTS.split("%m: ")[1] + ") -> ()"),
    "selections": shader(nested(SELECTION, '%k = "spirv.Undef"()', MERGE, f" : () -> {ARRAY}")),
    "types": shader(
        f"%k = spirv.Constant {LIST} : {ARRAY}\n%p = spirv.mlir.addressof @g : "
        f"!spirv.ptr<{STRUCT}, StorageBuffer>",
        f"spirv.GlobalVariable @g bind(0, 0) : !spirv.ptr<{STRUCT}, StorageBuffer>",
    ),
}
PROGRAMS = NESTS | {
    "values": kernel(FIRST + repeat("%vNEXT = arith.xori %vTHIS, %v0 : index\n", LENGTH) + LAST),
    "casts": function(FIRST + repeat(CAST, LENGTH) + LAST),
    "blocks": function(repeat("cf.br ^bTHIS\n^bTHIS:\n", LENGTH)),
    "calls": repeat(CALLER, LENGTH)
    + f"func.func private @f{LENGTH}()\n"
    + function("call @f0() : () -> ()"),
    "shader calls": shader(
        "spirv.FunctionCall @f0() : () -> ()",
        repeat(SPIRV_CALLER, LENGTH) + f'spirv.func @f{LENGTH}() "None" {{ spirv.Return }}',
    ),
}

HOST_PASSES = ["--gpu-kernel-outlining --convert-to-spirv", "--convert-scf-to-spirv"]
LOOP_PASSES = [
    "--loop-invariant-code-motion --lower-affine --convert-scf-to-cf",
    "--scf-parallel-loop-tiling --gpu-map-parallel-loops --convert-parallel-loops-to-gpu",
]
SPIRV_PASSES = ["--decorate-spirv-composite-type-layout --spirv-update-vce --convert-spirv-to-llvm"]


def run(name, tool, *flags):
    # The tools raise a soft limit. A chain must fit a small hard one: no pass recurses along it.
    limit = "ulimit -S -s 256" if name in NESTS else "ulimit -s 160"
    command = ["sh", "-c", f'{limit}; exec "$0" "$@" -o /dev/null', f"{sys.argv[1]}/{tool}", *flags]
    done = subprocess.run(
        command, input=PROGRAMS[name], text=True, capture_output=True, check=False
    )
    assert done.returncode in (0, 1), (name, flags, done.returncode, done.stderr[:3000])
    return done


listing = subprocess.check_output([f"{sys.argv[1]}/spv-opt", "--list-passes"], text=True)
passes = re.findall(r"(?m)^  (--[\w-]+)", listing)
assert "--canonicalize" in passes
for name in PROGRAMS:
    wanted = SPIRV_PASSES if PROGRAMS[name].startswith("spirv.") else HOST_PASSES
    if name.endswith(" loops"):
        wanted = LOOP_PASSES
    chosen = (
        passes if "--all" in sys.argv else [*wanted, "--canonicalize --cse --inline --symbol-dce"]
    )
    parsed = run(name, "spv-opt", "--mlir-print-debuginfo")
    assert parsed.returncode == 0, (name, parsed.stderr[:300])
    if wanted is SPIRV_PASSES:
        run(name, "spv-translate", "--test-spirv-roundtrip")
    for flags in chosen:
        # Printing the indentation would take most of the time.
        run(name, "spv-opt", *flags.split(), "--mlir-print-skip-regions")
