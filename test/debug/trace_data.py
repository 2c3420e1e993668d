# RUN: %python %s %t.html
# The edits in a trace lead from the input to the output, on random programs.
import json
import re
import subprocess
import sys
from pathlib import Path

from spvdev.programs import generate
from spvdev.programs.pipelines import PIPELINES

page = Path(sys.argv[1])


def shape(lines):
    """Without the names, which a trace keeps from step to step."""
    lines = (re.sub(r" *// (\d+ preds|pred):.*", "", line) for line in lines)
    return [re.sub(r"[%^][\w.$#-]+(:\d+)?(, %[\w.$#-]+)*", "%", line) for line in lines if line]


compared = 0
for name in ("canonicalize", "arith", "cf", "func", "scf", "kernel"):
    flags, options = PIPELINES[name]
    for seed in range(8):
        command = ["spv-opt", *flags, "--mlir-print-local-scope", f"--trace-html={page}"]
        program = str(generate(seed, options))
        done = subprocess.run(command, input=program, capture_output=True, text=True, check=False)
        assert done.returncode in (0, 1), (name, seed, done.stderr)
        if done.returncode:
            continue
        trace = json.loads(page.read_text().split('"application/json">')[1].split("</script>")[0])
        assert (trace["format"], trace["version"]) == ("spv-trace", 1)
        lines = []
        for entry in trace["entries"]:
            for at, removed, added in reversed(entry["edits"]):
                lines[at : at + removed] = [trace["lines"][line] for line in added]
            if name == "canonicalize" and entry.get("step", 1) % 16 == 0:
                stopped = [*command[:-1], f"--stop-after-step={entry['step']}"]
                exact = subprocess.check_output(stopped, input=program, text=True)
                assert shape(lines) == shape(exact.splitlines()), (seed, entry["step"])
            assert name != "canonicalize" or entry["kind"] != "end", seed
        assert shape(lines) == shape(done.stdout.splitlines()), (name, seed)
        assert not any("UNKNOWN SSA" in line or "INVALIDBLOCK" in line for line in trace["lines"])
        for entry in trace["entries"]:
            assert "shown_by" not in entry or trace["entries"][entry["shown_by"]]["edits"]
        compared += 1
assert compared >= 24
