# RUN: cd %S/Inputs/0.1.0 && %python %s %t.html
"""The answer of spv-bisect and the data of a trace keep their version and each released field."""

import json
import subprocess
import sys
from pathlib import Path


def fields(value, path=""):
    yield f"{path}: {type(value).__name__}"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from fields(inner, f"{path}.{key}")
    if isinstance(value, list):
        for inner in value:
            yield from fields(inner, f"{path}[]")


def trace_in(page):
    return Path(page).read_text().split('"application/json">')[1].split("</script>")[0]


flags = ["--bug-compatible", "--convert-to-spirv", "--json", f"--trace-html={sys.argv[1]}"]
answer = subprocess.run(["spv-bisect", *flags, "tiles.mlir"], capture_output=True, check=False)
for texts in [
    (Path("bisect.json").read_text(), answer.stdout),
    (trace_in("trace.html"), trace_in(sys.argv[1])),
]:
    stored, today = map(json.loads, texts)
    assert (today["format"], today["version"]) == (stored["format"], stored["version"])
    assert not (lost := set(fields(stored)) - set(fields(today))), lost
