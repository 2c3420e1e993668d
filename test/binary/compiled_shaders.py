# REQUIRES: glslang-16, spirv-opt, spirv-val-2026
# RUN: %python %s %S/Inputs
"""What glslang and spirv-opt make of each shader goes in and out, valid and whole.

Each shader is compiled once plainly and once with debug information. With --all, it is compiled in
every way for every version of Vulkan that it suits.
"""

import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from spvdev.compare_spirv import differences

OLD, NEW = "vulkan1.1", "vulkan1.3"


def run(*command, data=None):
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    assert done.returncode == 0, f"{command}: {done.stdout[:900]} {done.stderr[:900]}"
    return done.stdout


def check(binary, environment):
    text = run("spv-translate", "--deserialize-spirv", data=binary)
    exported = run("spv-translate", "--serialize-spirv", data=text)
    run("spirv-val", "--scalar-block-layout", "--target-env", environment, "-", data=exported)
    changed = differences(binary, exported)
    assert not changed, "\n".join(changed[:20])


def compiled(shader, environment, flags):
    language = ["-D", "-e", "main"] if shader.suffix == ".hlsl" else []
    with tempfile.NamedTemporaryFile() as output:
        options = ["-V", *language, *flags.split(), "--target-env", environment]
        run("glslang", *options, shader, "-o", output.name)
        return Path(output.name).read_bytes()


def ways(shader):
    # For HLSL, glslang writes BufferBlock even where SPIR-V no longer has it.
    needs_new = shader.stem in ("rays", "queries", "meshlets", "cooperative", "heap")
    environments = [OLD] if shader.suffix == ".hlsl" else [NEW] if needs_new else [OLD, NEW]
    if shader.stem == "heap":  # The debug information that glslang writes for it is invalid.
        return [(NEW, "-g")]
    if "--all" in sys.argv:
        return product(environments, ["", "-g", "-gV", "-gVS"])
    return [(environments[0], "-g"), (environments[-1], "-gV")]


folder = Path(sys.argv[1])
shaders = sorted(folder.iterdir()) if folder.is_dir() else [folder]
assert shaders
for shader in shaders:
    for environment, flags in ways(shader):
        print(shader.name, environment, flags, flush=True)
        binary = compiled(shader, environment, flags)
        check(binary, environment)
        check(
            run("spirv-opt", "--scalar-block-layout", "-O", "-", "-o", "-", data=binary),
            environment,
        )
