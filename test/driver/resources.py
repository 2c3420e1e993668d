# RUN: %python %s %bin %t
"""Too little memory, a huge file, a full disk and a closed pipe give an error and status 1."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

programs, folder = sys.argv[1], Path(sys.argv[2])
shutil.rmtree(folder, ignore_errors=True)
folder.mkdir(parents=True)
os.chdir(folder)


def run(command, setup=":", **streams):
    streams.setdefault("stdout", subprocess.DEVNULL)
    script = f"{setup}; exec {programs}/{command}"
    return subprocess.run(script, shell=True, stderr=subprocess.PIPE, check=False, **streams)


def refused(done, message):
    assert done.returncode == 1 and message.encode() in done.stderr, done


sums = "".join(f"%v{n + 1} = spirv.IAdd %v{n}, %v{n} : i32\n" for n in range(8000))
Path("shader.mlir").write_text(
    "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {\n"
    f'spirv.func @f(%v0: i32) "None" {{\n{sums}spirv.Return\n}}\n}}\n'
)
Path("buffer.mlir").write_text("func.func @main(%m: memref<100000xi32>) { return }")
Path("deep.mlir").write_text("module {" * 1990 + "}" * 1990)
Path("wrong.mlir").write_text(
    "func.func @f(%a: index, %b: index) -> index {\n"
    "%0 = index.floordivs %a, %b\n%1 = index.add %0, %a\nreturn %1 : index }"
)
GUILTY = 2
FAULT = "--bug-compatible --convert-index-to-spirv wrong.mlir"
assert run("spv-translate --serialize-spirv shader.mlir -o shader.spv").returncode == 0
COMMANDS = [
    "spv-opt --cse --canonicalize shader.mlir",
    "spv-opt deep.mlir",
    "spv-translate --serialize-spirv --validate shader.mlir",
    "spv-translate --serialize-spirv --emit-asm shader.mlir",
    "spv-translate --deserialize-spirv shader.spv",
    "spv-run buffer.mlir --input zeros",
    f"spv-bisect {FAULT}",
    f"spv-bisect {FAULT} --json --test='! grep -q spirv.Select $1'",
    f"spv-reduce {FAULT} --quiet -o -",
]

for command in COMMANDS:
    refused(run(f"{command} >/dev/full"), "No space left on device")
    reader, writer = os.pipe()
    os.close(reader)
    refused(run(command, stdout=writer), "Broken pipe")
    os.close(writer)

# A limit on the size of files stands for a disk that fills up part of the way.
for command in (
    "spv-opt shader.mlir -o out",
    "spv-opt out -o out",
    f"spv-opt {FAULT} --trace-html=out",
    f"spv-opt {FAULT} --mlir-generate-reproducer=out",
    "spv-translate --serialize-spirv shader.mlir -o out",
    f"spv-bisect {FAULT} --trace-html=out",
    f"spv-bisect {FAULT} --test=true",
    f"spv-reduce {FAULT} -o out",
    f"spv-reduce {FAULT} --test=false -o out",
):
    Path("out").write_text("// earlier work")
    before = sorted(os.listdir())
    refused(run(command, "export TMPDIR=.; ulimit -f 0"), "File too large")
    assert Path("out").read_text() == "// earlier work" and sorted(os.listdir()) == before, command

with open("huge", "wb") as huge:
    huge.truncate(2**31)
for command in (
    "spv-opt",
    "spv-translate --deserialize-spirv",
    "spv-run",
    "spv-bisect",
    "spv-reduce",
):
    refused(run(f"{command} huge"), "File too large")
os.remove("huge")

# AddressSanitizer does not start under a limit on address space.
if run("spv-opt --version", "ulimit -v 1000000").returncode == 0:
    for command in COMMANDS:
        starved, kilobytes = 0, 4000
        Path("out").write_text("earlier work")
        output = "" if command.startswith(("spv-run", "spv-bisect", "spv-reduce")) else " -o out"
        success = GUILTY if command.startswith("spv-bisect") else 0
        while (done := run(command + output, f"ulimit -v {kilobytes}")).returncode != success:
            # Under the least limits the loader fails, and no code of the tool runs.
            if starved or done.returncode == 1:
                refused(done, "out of memory")
                starved += 1
            assert Path("out").read_text() == "earlier work" and kilobytes < 500_000, done
            kilobytes += kilobytes // 5
        assert starved, command
