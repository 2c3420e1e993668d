# Literals, raw files and .npy files, in and out; and the messages for those that do not fit.
# RUN: rm -rf %t && mkdir %t && %python %s %t
import os
import struct
import subprocess
import sys
from pathlib import Path

os.chdir(sys.argv[1])
ROWS = [1, 2, 3, 4, 5, 6]


def npy(name, descr, shape, data, fortran=False):
    header = f"{{'descr': '{descr}', 'fortran_order': {fortran}, 'shape': {shape}, }}"
    header += " " * (-(len(header) + 11) % 64) + "\n"
    Path(name).write_bytes(
        b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header.encode() + data
    )
    return name


def raw(name, data):
    Path(name).write_bytes(data)
    return name


def run(type_, *flags):
    Path("f.mlir").write_text(f"func.func @f(%x: {type_}) -> {type_} {{ return %x : {type_} }}")
    done = subprocess.run(
        ["spv-run", "f.mlir", *flags], capture_output=True, text=True, check=False
    )
    return done.returncode, done.stdout + done.stderr


def reads(type_, given, shown):
    status, text = run(type_, "--input", given)
    assert status == 0 and f" 0: {shown}\n" in text, (type_, given, text)


def refuses(type_, given, message):
    status, text = run(type_, "--input", given)
    assert status == 1 and f"argument 0 of type '{type_}': {message}" in text, (given, text)


reads("i8", "255", "-1")
reads("i1", "true", "1")
reads("f16", "-1.5", "-1.5")
reads("f32", "nan", "nan")
reads("vector<2xf32>", "[0.1, inf]", "[0.1, inf]")
reads("memref<?x2xi16>", "[1, 2, 3, 4]", "[[1, 2], [3, 4]]")
reads("index", raw("word.bin", struct.pack("<q", -7)), "-7")
reads("memref<3xi8>", raw("padded.raw", bytes([1, 2, 3, 0])), "[1, 2, 3]")

plain = npy("plain.npy", "<i2", (2, 3), struct.pack("<6h", *ROWS))
turned = npy("turned.npy", ">i2", (2, 3), struct.pack(">6h", 1, 4, 2, 5, 3, 6), fortran=True)
reads("memref<2x3xi16>", turned, "[[1, 2, 3], [4, 5, 6]]")
reads("complex<f32>", npy("z.npy", ">c8", (), struct.pack(">2f", 1, 2)), "[1, 2]")
assert run("memref<?x?xi16>", "--input", turned, "--output-dir", "out")[0] == 0
assert Path("out/0.npy").read_bytes() == Path(plain).read_bytes()
assert run("memref<2xi16>", "--input", "[1, -1]", "--output-dir", "out")[0] == 0
assert Path("out/0.bin").read_bytes() == struct.pack("<2h", 1, -1)

WORDS = "!spirv.ptr<!spirv.struct<(!spirv.array<3 x i32, stride=4> [0])>, StorageBuffer>"
reads(WORDS, turned, str(ROWS))
refuses(WORDS, npy("real.npy", "<f4", (3,), bytes(12)), "expected elements of type 'i32'")
refuses("i8", "256", "'256' is out of the range of type 'i8'")
refuses("i32", "1.5", "'1.5' is not a value of type 'i32'")
refuses("memref<2xi32>", "[1, 2, 3]", "expected 2 numbers, got 3")
refuses("memref<2xi32>", "[1, 2", "the brackets do not match")
refuses("memref<?x2xi32>", "[1, 2, 3]", "expected a multiple of 2 numbers, got 3")
refuses("memref<?xi32>", "zeros", "'zeros' needs a fixed size")
refuses("memref<4xi32>", "word.bin", "expected 16 bytes, got 8")
refuses("memref<?xi64>", "padded.raw", "expected whole elements of 8 bytes, got 4 bytes")
refuses("memref<2x3xf16>", plain, "expected elements of type 'f16' in 2 bytes, got NumPy's 'i2'")
refuses("memref<3x2xi16>", plain, "the array's shape is (2, 3)")
refuses("memref<?xi16>", npy("short.npy", "<i2", (2**40,), b""), "the .npy file is too short")
refuses("i16", raw("cut.npy", Path(plain).read_bytes()[:20]), "the .npy header is damaged")

for flags, message in [
    ([], "@f needs one --input for each of its 1 arguments, but got 0\n  argument 0: i32"),
    (["--entry", "g"], "there is no function @g with a body; the entries are: f"),
    (["--groups", "1,0"], "--groups takes one to three positive numbers, not '1,0'"),
    (["--device", "gpu"], "unknown device 'gpu'; the devices are: interpreter"),
]:
    status, text = run("i32", *flags)
    assert status == 1 and message in text, text
