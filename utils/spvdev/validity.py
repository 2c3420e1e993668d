"""Serializes many converted programs, and validates each for the client API of its target."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from spvdev.running import MARKER, run

MODULE = re.compile(r"^( *)spirv\.module .*?^\1\}", re.M | re.S)
TARGET = re.compile(r"spirv\.target_env<#spirv\.vce<v1\.(\d), \[([^]]*)\]")
# The first version of each API that takes a minor version of SPIR-V.
VULKAN = ["1.0", "1.1", "1.1", "1.1", "1.1spv1.4", "1.2", "1.3"]
OPENCL = ["2.0", "2.2", "2.2"]
SEPARATOR = "end of a module"


def first_error(text: str) -> str:
    match = re.search(r"error: (.*)", text)
    return (match[1] if match else text.strip())[:160]


def environment(output: str) -> str:
    target = TARGET.search(output)
    if not target:
        return "spv1.6"
    version = int(target[1])
    if "Kernel" not in target[2]:
        return f"vulkan{VULKAN[version]}"
    return f"opencl{OPENCL[version]}" if version < len(OPENCL) else f"spv1.{version}"


def validator() -> str:
    """That of utils/run-tests comes first, since a system's own can be years old."""
    own = Path(__file__).resolve().parents[2] / "build-tools/spirv-tools/bin/spirv-val"
    return str(own) if own.exists() else shutil.which("spirv-val") or "spirv-val"


def serialize(tools: Path, modules: list[str], folder: Path) -> list[bytes | str]:
    """For each, its binary or else the error. Most batches have no error, and take one process."""
    command = [str(tools / "spv-translate"), "--serialize-spirv", "--split-input-file"]
    command += [f"--output-split-marker={SEPARATOR}", "-o", str(folder / "all")]
    done = run(command, f"\n{MARKER}".join(modules))
    if done.returncode == 0:
        return list((folder / "all").read_bytes().split(f"{SEPARATOR}\n".encode()))
    if len(modules) == 1:
        return [first_error(done.stderr)]
    half = len(modules) // 2
    return serialize(tools, modules[:half], folder) + serialize(tools, modules[half:], folder)


def complaint(path: Path) -> str | None:
    """`path` is a binary or a folder of them, and the folder is named after the environment."""
    name = path.name if path.is_dir() else path.parent.name
    done = run([validator(), "--target-env", name, str(path)], "")
    return first_error(done.stderr + done.stdout) if done.returncode else None


def invalid_outputs(
    tools: Path, outputs: list[str], written: dict[int, bytes] | None = None
) -> dict[int, str]:
    """What is wrong with the finished modules in each output, by its position. `written` gains
    the last binary of each."""
    modules = [
        (position, match[0])
        for position, output in enumerate(outputs)
        for match in MODULE.finditer(output)
        if "spirv.EntryPoint" in match[0]
    ]
    faults: dict[int, str] = {}
    with TemporaryDirectory() as name:
        folders: dict[Path, dict[Path, int]] = {}
        binaries = serialize(tools, [text for _, text in modules], Path(name)) if modules else []
        for number, ((position, _), binary) in enumerate(zip(modules, binaries, strict=True)):
            if isinstance(binary, str):
                faults[position] = f"cannot be written: {binary}"
                continue
            if written is not None:
                written[position] = binary
            path = Path(name, environment(outputs[position]), f"{number}.spv")
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(binary)
            folders.setdefault(path.parent, {})[path] = position
        for folder, positions in folders.items():
            for path, position in positions.items() if complaint(folder) else ():
                if why := complaint(path):
                    faults[position] = f"invalid for {folder.name}: {why}"
    return faults
