# Options: -Dbin=DIR is the folder of the programs under test (default build/bin), and
# -Dpath=DIR is searched first for other tools. docs/testing.md lists substitutions and features.
import os
import re
import shutil
import sys
from pathlib import Path

here = os.path.dirname(os.path.abspath(__file__))
root = os.path.dirname(here)
harness = os.path.join(here, "harness")
sys.path.insert(0, harness)

from checked_format import CheckedShTest
from host_tools import features, link_tools

programs = os.path.abspath(lit_config.params.get("bin", os.path.join(root, "build", "bin")))
if not os.path.isdir(programs):
    lit_config.fatal(f"{programs} does not exist: build first, or pass -Dbin=DIR")

config.name = "spv-opt"
config.suffixes = [".mlir", ".test", ".spvasm", ".py"]
config.excludes = ["Inputs", "harness", "lit.cfg.py", "__pycache__"]
config.test_format = CheckedShTest()
config.test_source_root = here
config.test_exec_root = os.path.join(os.path.dirname(programs), "test")

# utils/run-tests puts a current SPIRV-Tools there, if it can.
current_validator = os.path.join(root, "build-tools", "spirv-tools", "bin")
preferred = [os.path.abspath(lit_config.params.get("path", current_validator))]
preferred.append(os.path.join(root, "build-tools", "glslang", "bin"))
links = os.path.join(config.test_exec_root, "tools")
link_tools(links)
test_programs = os.path.join(os.path.dirname(programs), "test-bin")
path = os.pathsep.join([programs, test_programs, harness, *preferred, links, os.environ["PATH"]])
config.available_features.update(features(path))
if "FileCheck" not in config.available_features:
    lit_config.fatal("FileCheck was not found: utils/run-tests installs it")

build = os.path.dirname(programs)
cache = Path(build, "CMakeCache.txt")
settings = cache.read_text() if cache.exists() else ""
if re.search(r"^SPV_SANITIZE:STRING=.", settings, re.MULTILINE):
    config.available_features.add("sanitizers")
elif settings and "SPV_COVERAGE:BOOL=ON" not in settings:
    config.available_features.add("installable")
if "full_builds" in lit_config.params:
    config.available_features.add("full-builds")

grammar = os.path.join(root, "build-tools", "spirv-headers", "include", "spirv", "unified1")
if os.path.isdir(grammar):
    config.available_features.add("spirv-headers")

node_modules = os.path.join(root, "build-tools", "node_modules")
if os.path.isdir(os.path.join(node_modules, "playwright-core")) and shutil.which("chromium"):
    config.available_features.add("playwright")

config.environment["NODE_PATH"] = node_modules
config.environment["PATH"] = path
config.environment["SPV_BIN"] = programs
config.environment["PYTHONPATH"] = os.path.join(root, "utils")
# A sanitizer's report must not pass for the status 1 that `not spv-opt` expects.
for name in ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"):
    config.environment[name] = "abort_on_error=1:" + os.environ.get(name, "")
for name in ("HOME", "VK_ICD_FILENAMES", "VK_DRIVER_FILES", "GCOV_PREFIX", "SPV_SEED"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

# Under a sanitizer, the layer's own allocations would be reported.
if "sanitizers" in config.available_features:
    config.available_features.discard("validation-layers")
if "validation-layers" in config.available_features:
    config.environment["VK_INSTANCE_LAYERS"] = "VK_LAYER_KHRONOS_validation"
    config.environment["VK_LAYER_SETTINGS_PATH"] = os.path.join(harness, "vk_layer_settings.txt")

config.environment["SPV_PATTERN_STATS"] = lit_config.params.get("pattern_stats", "")

config.substitutions += [
    ("%python", sys.executable),
    ("%lit", f"{sys.executable} {os.path.abspath(sys.argv[0])}"),
    ("%utils", os.path.join(root, "utils")),
    ("%grammar", grammar),
    ("%root", root),
    ("%bin", programs),
    ("%build", build),
]
