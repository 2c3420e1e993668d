"""Cuts lit tests into small programs, each with the passes that its test runs."""

import re
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2] / "test"
SMALL = 1024


def files(folders: list[Path], suffix: str) -> list[Path]:
    return sorted(path for folder in folders for path in folder.rglob(f"*{suffix}"))


def pieces(source: str) -> Iterator[str]:
    """Each chunk without its comments, and each top-level op of a long one."""
    for chunk in source.split("// -----"):
        text = re.sub(r"\n\s*", "\n", re.sub(r"(?m)(^|\s)//.*", "", chunk)).strip()
        if len(text) <= SMALL:
            yield text
            continue
        if len(text) <= 4 * SMALL:
            yield text
        header = re.match(r"module attributes \{.*?\} \{\n", text, re.S)
        for function in re.findall(r"(?ms)^( *)((?:func|spirv)\.func .*?^\1\})$", chunk):
            body = next(pieces(function[1][:SMALL]))
            yield f"{header[0]}{body}\n}}" if header else body


def pipelines(source: str, passes: set[str]) -> set[str]:
    """The passes of each RUN line, each after " --"."""
    found = set()
    for line in re.findall(r"RUN: (?!not )([^|\n]*)", re.sub(r"\\\n.*?RUN:", "", source)):
        is_nested = "pass-pipeline" in line
        try:
            words = shlex.split(re.sub(r"[(),'\"](?![^{]*\})", " ", line) if is_nested else line)
        except ValueError:
            continue
        words = [word for word in words if is_nested or word.startswith("-")]
        flags = [re.sub(r"\{(.*)\}", r"=\1", word).lstrip("-") for word in words]
        found.add("".join(f" --{flag}" for flag in flags if flag.split("=")[0] in passes))
    return {flags or " --canonicalize" for flags in found}


def samples(programs: Path, folders: list[Path]) -> Iterator[tuple[str, str]]:
    """Flags and a program."""
    listing = subprocess.check_output([programs / "spv-opt", "--list-passes"], text=True)
    passes = set(re.findall(r"(?m)^  --([\w-]+)", listing))
    for path in files(folders, ".mlir"):
        source = path.read_text(errors="replace")
        for flags in sorted(pipelines(source, passes)) if "invalid" not in path.name else ():
            yield from ((flags, piece) for piece in pieces(source))
