"""Finds the tools that tests use, under whichever names this system gives them."""

import contextlib
import glob
import os
import re
import shutil
import subprocess

LLVM_TOOLS = [
    "FileCheck",
    "not",
    "count",
    "split-file",
    "clang",
    "lli",
    "llvm-as",
    "mlir-opt",
    "mlir-translate",
]
FEATURE_OF_TOOL = {
    **{tool: tool for tool in [*LLVM_TOOLS, "spirv-val", "spirv-opt", "spv-translate"]},
    "glslangValidator": "glslang",
    **{tool: tool for tool in ["valgrind", "groff", "dpkg-deb", "z3"]},
}
OLDEST_SPIRV_TOOLS = 2022
CURRENT_GLSLANG = 16
# Older ones cannot read the LLVM IR that we write.
READERS_OF_LLVM_IR = {"clang", "lli", "llvm-as"}
OLDEST_LLVM = 16


def newest(tool: str) -> str | None:
    """The copy of an LLVM tool with the highest version in its path, else the one on PATH."""
    patterns = [f"/usr/lib/llvm-[0-9]*/bin/{tool}"]
    patterns += [os.path.join(glob.escape(f), f"{tool}-[0-9]*") for f in os.get_exec_path()]
    versions = {
        path: int(match[1])
        for pattern in patterns
        for path in glob.glob(pattern)
        if (match := re.search(r"-(\d+)(/bin/[^/]+)?$", path))
    }
    return max(versions, key=versions.__getitem__) if versions else shutil.which(tool)


def link_tools(folder: str) -> None:
    """Gives each LLVM tool its plain name in `folder`."""
    os.makedirs(folder, exist_ok=True)
    for tool in LLVM_TOOLS:
        link, target = os.path.join(folder, tool), newest(tool)
        if target and os.path.realpath(link) != os.path.realpath(target):
            # Another run of lit may be doing the same.
            with contextlib.suppress(FileNotFoundError):
                os.remove(link)
            with contextlib.suppress(FileExistsError):
                os.symlink(target, link)


def llvm_version(tool: str, path: str) -> int:
    command = [shutil.which(tool, path=path) or tool, "--version"]
    banner = subprocess.run(command, capture_output=True, check=False).stdout
    return int(match[1]) if (match := re.search(rb"version (\d+)", banner)) else 0


def features(path: str) -> set[str]:
    found = {name for tool, name in FEATURE_OF_TOOL.items() if shutil.which(tool, path=path)}
    found -= {t for t in found & READERS_OF_LLVM_IR if llvm_version(t, path) < OLDEST_LLVM}
    if validator := shutil.which("spirv-val", path=path):
        banner = subprocess.run([validator, "--version"], capture_output=True, check=False).stdout
        if year := re.search(rb"20\d\d(?=\.)", banner):
            found |= {f"spirv-val-{y}" for y in range(OLDEST_SPIRV_TOOLS, int(year[0]) + 1)}
    if compiler := shutil.which("glslang", path=path):
        banner = subprocess.run([compiler, "--version"], capture_output=True, check=False).stdout
        if (major := re.search(rb":(\d+)\.", banner)) and int(major[1]) >= CURRENT_GLSLANG:
            found.add(f"glslang-{CURRENT_GLSLANG}")
    if glob.glob("/usr/share/vulkan/icd.d/lvp_icd*.json"):
        found.add("vulkan")
    if glob.glob("/usr/share/vulkan/explicit_layer.d/*khronos_validation.json"):
        found.add("validation-layers")
    if os.path.exists("/usr/include/cjson/cJSON.h"):
        found.add("cjson")
    return found
