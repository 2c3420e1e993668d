# RUN: %python %s %t.mlir
"""The tries that it takes to reduce one wrong kernel do not depend on how many stand beside it."""

import re
import subprocess
import sys
from pathlib import Path

KERNEL = """gpu.func @k{number}(%data: memref<4xindex>, %n: index) kernel
    attributes {{known_block_size = array<i32: 4, 1, 1>}} {{
  %i = gpu.thread_id x
  %x = memref.load %data[%i] : memref<4xindex>
  %y = index.{op} %x, %n
  memref.store %y, %data[%i] : memref<4xindex>
  gpu.return
}}
"""


def tries(count):
    ops = ["floordivs" if i == count // 2 else "add" for i in range(count)]
    kernels = "".join(KERNEL.format(number=i, op=op) for i, op in enumerate(ops))
    Path(sys.argv[1]).write_text(f"gpu.module @m {{\n{kernels}}}")
    command = ["spv-reduce", "--bug-compatible", "--convert-to-spirv", sys.argv[1], "-o", "-"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "index.floordivs %" in done.stdout and "index.add" not in done.stdout
    return int(re.search(r"in (\d+) tries", done.stderr)[1])


assert tries(3) == tries(100)
