# RUN: %python %s %bin %t
"""Files as other systems write them give the same result, or a message that names the cause."""

import gzip
import io
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

DATA = Path(sys.argv[2])
ASSEMBLY = "; A comment\nOpCapability Shader\nOpCapability Linkage\nOpMemoryModel Logical GLSL450\n"
PROGRAM = "// A comment\nfunc.func @main(%m: memref<2x3xi32>) {\n  return\n}\n"


def run(command, text):
    tool, *flags = command.split()
    return subprocess.run(
        [f"{sys.argv[1]}/{tool}", *flags], input=text, capture_output=True, check=False
    )


def refused(done, message):
    assert done.returncode == 1 and message.encode() in done.stderr, done


for command, text in (
    ("spv-opt", PROGRAM),
    ("spv-run - --input zeros", PROGRAM),
    ("spv-translate --deserialize-spirv", ASSEMBLY),
):
    plain = run(command, text.encode())
    assert plain.returncode == 0 and plain.stdout, plain
    spacings = [text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.replace(" ", "\t")]
    for variant in (*spacings, "\ufeff" + text, text.rstrip()):
        assert run(command, variant.encode()).stdout == plain.stdout, (command, variant)
    for encoding in ("utf-16-le", "utf-16-be"):
        refused(run(command, f"\ufeff{text}".encode(encoding)), "UTF-16")
    refused(run(command, text.encode("utf-32")), "UTF-32")
    refused(run(command, gzip.compress(text.encode())), "gzip -d")
    for odd, name in (
        ("\xa0", "no-break space"),
        ("\x1b[0m", "colour codes"),
        ("\ufeff", "byte-order mark"),
        ("\u201c", "curly quote"),
        ("\xe9", "outside ASCII"),
        ("\x01", "control character"),
    ):
        refused(run(command, text.replace("t\n", f"t\n{odd}", 1).encode()), name)
pipeline = "builtin.module(\r\n  canonicalize{top-down=false\r\n max-iterations=3},\r\n  cse)\r\n"
subprocess.run([f"{sys.argv[1]}/spv-opt", "-p", pipeline], input=PROGRAM.encode(), check=True)
refused(run("spv-opt", ASSEMBLY.encode()), "if this is SPIR-V assembly")
refused(run("spv-translate --deserialize-spirv", b""), "it is empty")
refused(run("spv-translate --deserialize-spirv", b"ML\xefR\0"), "MLIR bytecode")


def npy(kind="<i4", fortran=False, shape="(2, 3)", version=1, numbers=(1, 2, 3, 4, 5, 6)):
    header = f"{{'descr': '{kind}', 'fortran_order': {fortran}, 'shape': {shape}, }}\n".encode()
    length = len(header).to_bytes(2 if version == 1 else 4, "little")
    data = struct.pack(f"{kind[0]}{len(numbers)}i", *numbers)
    return b"\x93NUMPY" + bytes([version, 0]) + length + header + data


def run_on(data, suffix=""):
    path = Path(f"{DATA}{suffix}")
    path.write_bytes(data)
    command = [f"{sys.argv[1]}/spv-run", "-", "--input", path]
    return subprocess.run(command, input=PROGRAM.encode(), capture_output=True, check=False)


for data in (
    npy(),
    npy(">i4"),
    npy("<u4"),
    npy(fortran=True, numbers=(1, 4, 2, 5, 3, 6)),
    npy(version=2),
    npy(version=3),
    npy(shape="(2L, 3L)"),
    npy(shape="(6,)"),
    npy().replace(b"'", b'"'),
):
    done = run_on(data)
    assert b"[[1, 2, 3], [4, 5, 6]]" in done.stdout, (data, done)

archive = io.BytesIO()
with zipfile.ZipFile(archive, "w") as members:
    members.writestr("arr_0.npy", npy())
for data, message in (
    (archive.getvalue(), ".npz archive"),
    (npy()[:-1], "too short"),
    (npy()[:20], "header is damaged"),
    (npy().replace(b"\n", b"\r\n"), "header is damaged"),
    (npy(fortran=1), "header is damaged"),
    (npy(version=4), "header is damaged"),
    (npy("<U4"), "no plain number type"),
    (npy("<f4"), "got NumPy's 'f4'"),
    (npy(shape="(3, 2)"), "shape is (3, 2)"),
    (npy(shape="(-2, -3)"), "header is damaged"),
    (npy(shape=f"({2**62}, {2**62})"), "too short"),
    (npy(shape="(" + "1, " * 64 + "6)"), "header is damaged"),
):
    refused(run_on(data), message)

# These have just the size of the argument.
assert b"[[100, 200, 300], [400, 500, 600]]" in run_on(b"100,200,300\n400,500,600\n", ".csv").stdout
refused(run_on(bytes(24), ".npy"), "not a .npy file")
assert b"[[0, 0, 0], [0, 0, 0]]" in run_on(bytes(24), ".bin").stdout
