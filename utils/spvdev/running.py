"""Finds the tools and runs them on many programs at once."""

import os
import re
import resource
import shutil
import subprocess
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

MARKER = "// -----\n"
SECONDS = 120
BIN = Path(os.environ.get("SPV_BIN") or Path(__file__).resolve().parents[2] / "build/bin")
ERROR = re.compile(
    r"^(?:within split at )?<stdin>:(?:(\d+) offset :)?(\d+):(\d+): error: (.*)", re.M
)
HINT = re.compile(r": note: (?!see current)(?:pattern '[^']*' (?:did not apply: )?)?(.*)")


class Outcome(NamedTuple):
    output: str
    errors: list[str]
    """Each as `line:column: text`, with lines counted from the start of the program."""
    crashed: bool = False
    hints: tuple[str, ...] = ()
    """Why patterns did not apply."""

    @property
    def succeeded(self) -> bool:
        return bool(self.output) and not self.crashed


def find_mlir(tool: str = "mlir-opt") -> str | None:
    """MLIR 22 if it is installed, else any other version."""
    found = [shutil.which(f"{tool}-22"), shutil.which(tool)]
    found += map(str, sorted(Path("/usr/lib").glob(f"llvm-*/bin/{tool}"), reverse=True))
    # An installed spv-opt can go by MLIR's name.
    return next((f for f in found if f and not Path(f).resolve().name.startswith("spv-")), None)


def run(command: list[str], text: str) -> subprocess.CompletedProcess[str]:
    """A hang counts as a crash."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
    try:
        return subprocess.run(
            command,
            input=text,
            env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
            capture_output=True,
            errors="replace",
            timeout=SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, -1, "", f"no end after {SECONDS} seconds")


class UsageError(Exception):
    """A tool refused its command line."""


def run_batch(command: list[str], programs: list[str]) -> list[Outcome]:
    """Runs programs in one process, and halves the batch to find those that crash it."""
    if not programs:
        return []
    done = run([*command, "--split-input-file"], MARKER.join(programs))
    outputs = done.stdout.split(MARKER)
    if done.returncode == 1 and len(outputs) != len(programs) and not ERROR.search(done.stderr):
        raise UsageError(f"{' '.join(command)}: {done.stderr.strip()[:500]}")
    if done.returncode not in (0, 1) or len(outputs) != len(programs):
        if len(programs) == 1:
            return [Outcome("", [f"status {done.returncode}: {done.stderr[:2000]}"], crashed=True)]
        half = len(programs) // 2
        return run_batch(command, programs[:half]) + run_batch(command, programs[half:])

    outcomes = [Outcome(output, []) for output in outputs]
    starts = list(accumulate((program.count("\n") + 1 for program in programs), initial=0))
    parts = ERROR.split(done.stderr)
    for offset, line, column, message, notes in zip(*[iter(parts[1:])] * 5, strict=True):
        absolute = int(line) + (int(offset) - 1 if offset else 0)
        which = min(bisect_right(starts, absolute), len(programs)) - 1
        outcomes[which].errors.append(f"{absolute - starts[which]}:{column}: {message}")
        outcomes[which] = outcomes[which]._replace(hints=tuple(HINT.findall(notes)))
    return outcomes
