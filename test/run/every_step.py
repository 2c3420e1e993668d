# After every step of a conversion, the half-converted IR computes what the source does.
# RUN: %python %s %S/Inputs/scale.mlir %t.mlir
import itertools
import subprocess
import sys
from pathlib import Path

source, prefix = sys.argv[1:]
convert = ["spv-opt", "--convert-to-spirv", source]
finished = subprocess.run(convert, check=True, capture_output=True, text=True).stdout
with_casts = 0
for step in itertools.count():
    subprocess.run([*convert, f"--stop-after-step={step}", "-o", prefix], check=True)
    subprocess.run(["spv-run", "--compare", source, prefix, "--trials", "3"], check=True)
    text = Path(prefix).read_text()
    with_casts += "unrealized_conversion_cast" in text
    if text == finished:
        break
assert with_casts >= 5, f"only {with_casts} steps left casts to execute"
