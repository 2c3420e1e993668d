# What the device cannot do is refused with the reason, before the driver sees it.
# REQUIRES: vulkan
# RUN: %python %s
import glob
import os
import subprocess

# The numbers are lavapipe's, whatever else is installed.
drivers = os.pathsep.join(glob.glob("/usr/share/vulkan/icd.d/lvp_icd*.json"))
os.environ |= {"VK_ICD_FILENAMES": drivers, "VK_DRIVER_FILES": drivers}


def run(program, *flags):
    command = ["spv-run", "-", "--device=vulkan", *flags]
    done = subprocess.run(command, input=program, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


def expect(status, message, program, *flags):
    actual, text = run(program, *flags)
    assert actual == status and message in text, text


def kernel(arguments, body, size=1, memory=""):
    return f"""gpu.module @m {{ gpu.func @k(%out: memref<1xi32>{arguments}) {memory} kernel
        attributes {{known_block_size = array<i32: {size}, 1, 1>}} {{
      %c0 = arith.constant 0 : index
      {body}
      memref.store %x, %out[%c0] : memref<1xi32>
      gpu.return
    }} }}"""


def many(type_, count):
    return "".join(f", %a{i}: {type_}" for i in range(count))


ZEROS = "--input=zeros"
ONE = "%x = arith.constant 1 : i32"
scalars = kernel(many("i32", 40), "%x = arith.addi %a0, %a39 : i32")
expect(0, "argument 0: [41]", scalars, ZEROS, *(f"--input={i + 1}" for i in range(40)))

buffers = kernel(many("memref<1xi32>", 40), "%x = memref.load %a39[%c0] : memref<1xi32>")
status, text = run(buffers, *[ZEROS] * 40, "--input=7")
assert (status, "argument 0: [7]" in text, "needs 41 storage buffers" in text) in [
    (0, True, False),
    (1, False, True),
], text

SHARED = "memref<1000000xi32, #gpu.address_space<workgroup>>"
shared = kernel("", f"%x = memref.load %s[%c0] : {SHARED}", memory=f"workgroup(%s: {SHARED})")
expect(1, "the kernel needs 4000000 bytes of workgroup memory", shared, ZEROS)
expect(1, "the workgroup is too large for the device", kernel("", ONE, size=4096), ZEROS)

COUNT = "%one = arith.constant 1 : i32\n%x = gpu.subgroup_reduce add %one : (i32) -> i32"
expect(1, "the kernel is meant for subgroups of 32 invocations", kernel("", COUNT, size=32), ZEROS)
expect(0, "argument 0: [2]", kernel("", COUNT, size=2), ZEROS)
flags = [ZEROS, "--workgroup-size=2,2"]
expect(1, "only if the workgroup's first size is a multiple of", kernel("", COUNT), *flags)


def module(capability, extension):
    return f"""spirv.module Logical GLSL450 requires
        #spirv.vce<v1.3, [Shader, {capability}], [{extension}]> {{
      spirv.func @main() "None" {{ spirv.Return }}
      spirv.EntryPoint "GLCompute" @main
      spirv.ExecutionMode @main "LocalSize", 1, 1, 1
    }}"""


expect(0, "", module("Int64", ""))
addresses = module("PhysicalStorageBufferAddresses", "SPV_KHR_physical_storage_buffer")
expect(1, "cannot enable the capability PhysicalStorageBufferAddresses", addresses)
