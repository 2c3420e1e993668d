# Emulated f16 on a Vulkan driver: every value is copied and widened exactly, and an f32 at or just
# beside each tie rounds to the nearest.
# REQUIRES: vulkan
# RUN: %python %s %t
import math
import struct
import subprocess
import sys
from pathlib import Path

COUNT = 1 << 16
KERNEL = """
gpu.module @m {
  gpu.func @k(%halves: memref<?xf16>, %singles: memref<?xf32>, %copies: memref<?xf16>)
      kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %i = gpu.global_id x
    %half = memref.load %halves[%i] : memref<?xf16>
    memref.store %half, %copies[%i] : memref<?xf16>
    %operand = memref.load %halves[%i] : memref<?xf16>
    %wide = arith.extf %operand : f16 to f32
    %single = memref.load %singles[%i] : memref<?xf32>
    %narrow = arith.truncf %single : f32 to f16
    memref.store %wide, %singles[%i] : memref<?xf32>
    memref.store %narrow, %halves[%i] : memref<?xf16>
    gpu.return
  }
}
"""


def nearest_half(x):
    return (
        math.copysign(math.inf, x)
        if abs(x) >= 65520
        else struct.unpack("<e", struct.pack("<e", x))[0]
    )


def near_tie(bits):
    step = 2.0 ** (max(bits >> 10 & 31, 1) - 25)
    return halves[bits] + math.copysign(step / 2 + (bits % 3 - 1) * step / 8192, halves[bits])


work = Path(sys.argv[1])
work.mkdir(parents=True, exist_ok=True)
every_half = struct.pack(f"<{COUNT}H", *range(COUNT))
halves = struct.unpack(f"<{COUNT}e", every_half)
singles = list(map(near_tie, range(COUNT)))
module = subprocess.check_output(["spv-opt", "--convert-to-spirv"], input=KERNEL.encode())
command = ["spv-run", "-", "--device=vulkan", f"--groups={COUNT // 64}", "--output-dir", work]
for n, data in enumerate([every_half, struct.pack(f"<{COUNT}f", *singles), bytes(2 * COUNT)]):
    (work / f"in{n}.bin").write_bytes(data)
    command += ["--input", work / f"in{n}.bin"]
subprocess.run(command, input=module, check=True)
for n, (code, expected) in enumerate(
    [("e", map(nearest_half, singles)), ("f", halves), ("e", halves)]
):
    found = struct.unpack(f"<{COUNT}{code}", (work / f"{n}.bin").read_bytes())
    wrong = [(x, y) for x, y in zip(found, expected, strict=True) if repr(x) != repr(y)]
    assert not wrong, f"buffer {n} has {len(wrong)} wrong, such as {wrong[:4]}"
