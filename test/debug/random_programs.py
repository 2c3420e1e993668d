# RUN: %python %s
# On random programs, spv-bisect blames only patterns that --bug-compatible swaps in, and spv-reduce
# leaves little but the guilty op.
import json
import re
import subprocess

from spvdev.programs import Options, generate

PASSES = ["--convert-scf-to-spirv", "--convert-cf-to-spirv"]
OPTIONS = Options(
    size=80,
    dialects=frozenset({"cf", "func", "index", "scf"}),
    focus="index",
    kernel=False,
    executable=True,
    unconvertible=0,
    full_target=True,
)


def run(program, *command):
    return subprocess.run(
        [*command, *PASSES], input=program, capture_output=True, text=True, check=False
    )


guilty = 0
for seed in range(12):
    program = str(generate(seed, OPTIONS))
    right = run(program, "spv-bisect", "--trials=20")
    assert right.returncode == 0, (seed, right.stdout, right.stderr)
    wrong = run(program, "spv-bisect", "--trials=20", "--bug-compatible", "--json")
    if wrong.returncode != 2:
        continue
    guilty += 1
    answer = json.loads(wrong.stdout)
    assert answer["pattern_file"].endswith("quirks.c"), (seed, answer)
    reduced = run(program, "spv-reduce", "--trials=20", "--bug-compatible")
    assert answer["op"] in reduced.stdout.partition("module")[2], (seed, reduced)
    assert int(re.search(r"Reduced \d+ ops to (\d+)", reduced.stderr)[1]) <= 15, (seed, reduced)
assert guilty >= 3
