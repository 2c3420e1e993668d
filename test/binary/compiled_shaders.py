# REQUIRES: glslang, spirv-opt, spirv-val
# RUN: %python %s %S/Inputs
"""What glslang and spirv-opt make of each shader goes in and out, valid and with its effects."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

EFFECT = re.compile(rb"\bOp(Store|ImageWrite|\w+Barrier|Atomic\w+|ExtInst|FunctionCall)\b")


def run(*command, data=None):
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    assert done.returncode == 0, f"{command}: {done.stdout[:500]} {done.stderr[:500]}"
    return done.stdout


def effects(binary):
    return Counter(EFFECT.findall(run("spirv-dis", "-", data=binary)))


def check(binary, environment):
    text = run("spv-translate", "--deserialize-spirv", data=binary)
    exported = run("spv-translate", "--serialize-spirv", f"--validate={environment}", data=text)
    assert effects(exported) == effects(binary)


shaders = sorted(Path(sys.argv[1]).iterdir())
assert len(shaders) >= 12
output = Path("compiled_shader.spv")
for shader in shaders:
    is_hlsl = shader.suffix == ".hlsl"
    language = ["-D", "-e", "main", "-S", "comp"] if is_hlsl else []
    # For HLSL, glslang writes BufferBlock even where SPIR-V no longer has it.
    for environment in ["vulkan1.1"] if is_hlsl else ["vulkan1.1", "vulkan1.3"]:
        print(shader.name, environment, flush=True)
        run("glslangValidator", "-V", *language, "--target-env", environment, shader, "-o", output)
        check(output.read_bytes(), environment)
        check(run("spirv-opt", "-O", output, "-o", "-"), environment)
