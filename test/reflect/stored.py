# RUN: cd %S/Inputs && %python %s
"""A stored binary still gives all that its stored reflection says. Neither file ever changes."""

import json
import subprocess
from pathlib import Path


def leaves(value, path=()):
    if not isinstance(value, dict | list) or not value:
        yield path, json.dumps(value)
    else:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))


samples = sorted(Path().glob("*.json"))
assert samples
for sample in samples:
    today = subprocess.check_output(["spv-translate", "--reflect", sample.with_suffix(".spv")])
    lost = set(leaves(json.loads(sample.read_text()))) - set(leaves(json.loads(today)))
    assert not lost, f"{sample}: {lost}"
