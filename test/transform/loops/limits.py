# RUN: %python %s
# END.
"""Past their limits the loop and view passes leave the op, or give an error."""

import subprocess


def run(body, *flags):
    text = f"func.func @f(%n: index, %v0: {VIEW}) {{\n{body}\nreturn\n}}"
    return subprocess.run(
        ["spv-opt", *flags], input=text, text=True, capture_output=True, check=False
    )


def wide_loop(rank):
    bounds = ", ".join(["%n"] * rank)
    indices = ", ".join(f"%i{i}" for i in range(rank))
    return f"scf.parallel ({indices}) = ({bounds}) to ({bounds}) step ({bounds}) {{}}"


def view_chain(length, stride):
    link = f"%v{{}} = memref.subview %v{{}}[%n] [%n] [{stride}] : {VIEW} to {VIEW}\n"
    links = "".join(link.format(i + 1, i) for i in range(length))
    return f"{links}memref.store %n, %v{length}[%n] : {VIEW}"


VIEW = "memref<?xindex, strided<[?], offset: ?>>"
TO_GPU = ["--gpu-map-parallel-loops", "--convert-parallel-loops-to-gpu"]
assert "gpu.launch" in run(wide_loop(256), *TO_GPU).stdout
assert "scf.parallel" in run(wide_loop(257), *TO_GPU).stdout
assert "cf.br" in run(wide_loop(256), "--convert-scf-to-cf").stdout
assert "more than 256 dimensions" in run(wide_loop(257), "--convert-scf-to-cf").stderr

for length, stride, left in (32, 2, 0), (33, 2, 33), (200, 1, 0):
    output = run(view_chain(length, stride), "--fold-memref-alias-ops").stdout
    assert "memref.store" in output and output.count("memref.subview") == left, (length, stride)
assert run(view_chain(200, 2), "--expand-strided-metadata").stdout.count("reinterpret_cast ") <= 2
