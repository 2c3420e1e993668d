# RUN: %python %s %root/lib
# --list-patterns has every name that the sources give to a step, and each only once.
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

listing = subprocess.check_output(["spv-opt", "--list-patterns"], text=True)
rows = [line.split() for line in listing.splitlines()]
names = Counter(row[0] for row in rows)
assert not (repeated := [name for name, count in names.items() if count > 1]), repeated
assert not (odd := [name for name in names if not re.fullmatch(r"[\w.-]+", name)]), odd
assert names.keys() >= {"fold-arith.addi", "cse-merge"}

lib = Path(sys.argv[1])
sources = {str(path.relative_to(lib.parent)): path.read_text() for path in lib.rglob("*.c")}
taken = {
    (name, path)
    for path, text in sources.items()
    for name in re.findall(r'take_step\([^,]+,\s*"([^"]+)"', text)
}
built_in = {(name, path) for name, kind, _, path in rows if kind == "built-in"}
assert taken == built_in, f"lib/driver/steps.def is out of date: {taken ^ built_in}"

declared = {name for text in sources.values() for name in re.findall(r'PATTERN\("([^"]+)",', text)}
assert declared <= names.keys(), f"in no pass's PATTERN_SETS: {declared - names.keys()}"
