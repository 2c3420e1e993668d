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
reads("f32", "0x3FC00000", "1.5")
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

# Brackets give the shape, and must fit it.
MATRIX = "memref<?x?xi32>"
reads(MATRIX, "[[1, 2], [3, 4], [5, 6]]", "[[1, 2], [3, 4], [5, 6]]")
reads(MATRIX, "[[1 2]\n [3 4]]", "[[1, 2], [3, 4]]")
reads(MATRIX, "1x2=zeros", "[[0, 0]]")
reads(MATRIX, "2x1=word.bin", "[[-7], [-1]]")
refuses(MATRIX, "[1, 2, 3, 4]", "the input does not show the dynamic sizes")
refuses(MATRIX, "[[1, 2], [3]]", "the rows differ in length or in depth")
refuses(MATRIX, "[[1,,3]]", "a number is missing before a comma")
refuses("memref<2x3xi32>", "[[1, 2], [3, 4], [5, 6]]", "the array's shape is (3, 2)")
refuses("memref<?xf32>", "[1,5 2,5]", "commas separate some items and spaces others")
refuses("f32", "1e39", "'1e39' is out of the range of type 'f32'")

# Elements go by index, whatever the strides.
TURNED = "memref<2x3xi16, strided<[1, 2], offset: 1>>"
reads(TURNED, plain, "[[1, 2, 3], [4, 5, 6]]")
assert run(TURNED, "--input", str(ROWS), "--output-dir", "out")[0] == 0
assert Path("out/0.bin").read_bytes() == struct.pack("<7h", 0, 1, 4, 2, 5, 3, 6)
reads("memref<3xi4>", "[1, -2, 3]", "[1, -2, 3]")
refuses("memref<2xi32, strided<[0]>>", "[1, 2]", "the strides put number 0 and a different one")
refuses(
    "memref<2xbf16>", npy("half.npy", "<f2", (2,), bytes(4)), "expected elements of type 'bf16'"
)
refuses(
    "memref<?xsi8>", npy("u.npy", "|u1", (2,), bytes([1, 200])), "number 1, which is 200, is out"
)

# Tables, as NumPy and spreadsheets save them.
for name, text in [
    ("numpy.txt", "# a heading\n1.500000e+00 -2.000000e+00\n3.000000e+00 4.000000e+03\n"),
    ("excel.csv", "\ufeff1.5,-2\r\n,\r\n3,4000"),
    ("quoted.csv", '"1.5","-2",\n"3","4000",\n\n'),
    ("german.csv", "sep=;\n1,5;-2\n3;4000\n"),
    ("tabs.tsv", "1.5\t-2\r3\t4000\r"),
    ("list.json", "[[1.5, -2],\n [3, 4e3]]\n"),
]:
    reads("memref<?x?xf32>", raw(name, text.encode()), "[[1.5, -2], [3, 4000]]")
reads("memref<?xi32>", raw("whole.txt", b"1.000e+00\n1.200e+01\n"), "[1, 12]")
for text, message in [
    (b"x,y\n1,2\n", "line 1: 'x' is not a number; a heading or a note must start with #"),
    (b"1,2\n3\n", "line 2 has 1 columns, but line 1 has 2"),
    (b"1,,3\n", "line 1: column 2 is empty"),
    (b'1\n""\n3\n', "line 2: column 1 is empty"),
    (b"1\n#N/A\n", "line 2: '#N/A' is not a value"),
    (b'"1,234"\n', "line 1: '1,234' has a comma"),
    (b"1.234;2\n", "line 1: beside semicolons, the point in '1.234' may separate thousands"),
    (b"1,5\n2,5\n", "the file has 2 rows of 2 numbers, but the argument has one dimension"),
    ("1,2".encode("utf-16"), "this is UTF-16 text"),
    (struct.pack("<f", 1), "this is not text in UTF-8; raw bytes are read only from a file named"),
    (b"", "the file holds no numbers"),
]:
    refuses("memref<?xf32>", raw("data.csv", text), message)

with Path("large.bin").open("wb") as large:
    large.truncate(2**30 + 2**20)
status, text = run("memref<?xi8>", "--input", "large.bin")
Path("large.bin").unlink()
assert status == 1 and "'large.bin' is larger than 1 GiB, the limit for one input" in text, text

for flags, message in [
    ([], "@f needs one --input for each of its 1 arguments, but got 0\n  argument 0: i32"),
    (["--input", "1,2"], "'1,2' is neither a file nor one number; a list needs square brackets"),
    (["--entry", "g"], "there is no function @g with a body; the entries are: f"),
    (["--groups", "1,0"], "--groups takes one to three positive numbers, not '1,0'"),
    (["--device", "gpu"], "unknown device 'gpu'; the devices are: interpreter"),
]:
    status, text = run("i32", *flags)
    assert status == 1 and message in text, text
