# RUN: %python %s
"""Conversions, nested passes and the deserializer give the same bytes on one thread as on four."""

import subprocess

FUNCTIONS, OPS = 96, 100
SHADER = "#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>"
OPENCL = "#spirv.vce<v1.0, [Kernel, Addresses], []>"
ABI = "attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>}"
SHARED = "memref<4xi32, #spirv.storage_class<Workgroup>>"
PIPELINE = ["--convert-gpu-to-spirv", "--spirv-lower-abi-attrs", "--spirv-update-vce"]


def same(command, text, status=0):
    text = text.encode() if isinstance(text, str) else text
    one, four = (
        subprocess.run(
            [*command, f"--max-threads={n}"], input=text, capture_output=True, check=False
        )
        for n in (1, 4)
    )
    assert one.returncode == four.returncode == status, (
        command,
        one.stderr[:500],
        four.stderr[:500],
    )
    assert one.stdout == four.stdout and one.stderr == four.stderr, command
    return one.stderr if status else one.stdout


def chain(op, count=OPS):
    return "".join(f"%v{i + 1} = {op} %v{i}, %v0 : i32\n" for i in range(count))


def module(children, target=SHADER):
    env = f"#spirv.target_env<{target}, #spirv.resource_limits<>>"
    attributes = f"gpu.container_module, spirv.target_env = {env}"
    return f"module attributes {{{attributes}}} {{\n{''.join(children)}}}\n"


def functions(odd_one):
    """Every seventh function has something more in its middle."""
    return module(
        f"func.func @f{n}(%v0: i32) -> i32 {{\n{chain('arith.muli')}"
        f"{odd_one if n % 7 == 3 else ''}return %v{OPS} : i32\n}}\n"
        for n in range(FUNCTIONS)
    )


def kernels(target=SHADER, odd_abi=ABI):
    return module(
        (
            f"gpu.module @m{n} {{\n"
            f"gpu.func @k(%v0: i32) kernel {odd_abi if n % 7 == 3 else ABI} {{\n"
            f"%id = gpu.thread_id x\n{chain('arith.muli')}gpu.return\n}}\n}}\n"
            for n in range(FUNCTIONS)
        ),
        target,
    )


def shaders(odd_one):
    return module(
        f'spirv.module Logical GLSL450 {{\nspirv.func @f(%v0: i32) "None" {{\n{chain("spirv.IMul")}'
        f"{odd_one if n % 7 == 3 else ''}spirv.Return\n}}\n}}\n"
        for n in range(FUNCTIONS)
    )


def library():
    """Each function calls the next, which has not been read yet."""
    body = "".join(
        f'spirv.func @f{n:03}(%v0: i32) "None" {{\n{chain("spirv.IMul", 2 * OPS)}'
        f"spirv.FunctionCall @f{(n + 1) % FUNCTIONS:03}(%v0) : (i32) -> ()\nspirv.Return\n}}\n"
        for n in range(FUNCTIONS)
    )
    needs = "#spirv.vce<v1.0, [Shader, Linkage], []>"
    return f"spirv.module Logical GLSL450 requires {needs} {{\n{body}}}\n"


scf = ["spv-opt", "--convert-scf-to-spirv"]
assert same(scf, functions("")).count(b"spirv.IMul") == FUNCTIONS * OPS
assert b"@__workgroup_mem__13 " in same(scf, functions(f"%m = memref.alloc() : {SHARED}\n"))
assert b"spirv.FunctionCall" in same(scf, functions("%r = call @f0(%v0) : (i32) -> i32\n"))
wide = "%w = arith.constant 1 : i128\n"
assert same(["spv-opt", "--convert-arith-to-spirv"], functions(wide), 1).count(b"error:") == 1

assert same(["spv-opt", *PIPELINE], kernels()).count(b"spirv.EntryPoint") == FUNCTIONS
assert same(["spv-opt", PIPELINE[0]], kernels(OPENCL)).count(b"func.func") == FUNCTIONS
assert b"entry_point_abi" in same(["spv-opt", *PIPELINE], kernels(odd_abi=""), 1)

long = "%w = spirv.Constant 1 : i64\n"
assert same(["spv-opt", "--spirv-update-vce"], shaders(long), 1).count(b"error:") == 14
assert b"llvm.mul" in same(["spv-opt", "--convert-spirv-to-llvm"], shaders(long))

binary = same(["spv-translate", "--no-implicit-module", "--serialize-spirv"], library())
read = ["spv-translate", "--deserialize-spirv"]
assert same(read, binary).count(b"spirv.FunctionCall") == FUNCTIONS
assert b"@f005_" in same(read, binary.replace(b"f050", b"f005"))
assert b"ends inside a function" in same(read, binary[:-4], 1)
multiply, divide = (5 << 16 | 132).to_bytes(4, "little"), (5 << 16 | 136).to_bytes(4, "little")
assert b"OpFDiv" in same(read, divide.join(binary.rsplit(multiply, 1)), 1)
