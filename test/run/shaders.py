# What compute shaders use gives the same, expected, values on each device.
# REQUIRES: glslang, vulkan, clang
# RUN: rm -rf %t && mkdir %t && %python %s %t
import subprocess
import sys
from pathlib import Path

SOURCES = Path(__file__).parent / "Inputs" / "shaders"
DEVICES = ["interpreter", "vulkan", "cpu"]


def compiled(name, *flags):
    binary = Path(sys.argv[1], f"{name}.spv")
    command = ["glslangValidator", "--quiet", "--target-env", "vulkan1.2", *flags]
    subprocess.run([*command, SOURCES / f"{name}.comp", "-o", binary], check=True)
    return binary


def run(*arguments):
    done = subprocess.run(["spv-run", *arguments], capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


def gives(name, inputs, expected, flags=(), devices=DEVICES):
    binary = compiled(name)
    for device in devices:
        status, text = run(binary, f"--device={device}", *(f"--input={i}" for i in inputs), *flags)
        assert status == 0 and f": {expected}\n" in text, (name, device, text)


def refuses(name, flags, message):
    status, text = run(compiled(name), *flags)
    assert status == 1 and message in text, text


SCENE = "[2, [[[1, 2, 3], 1], [[4, 5, 6], 0]], [[10, 20], [30, 40]]]"
gives("blocks", [SCENE, "8=zeros", "[0.5, 0.25, 6]"], "[[6, 10.5, 30.25, 6], [-1, 20.5, 40.25, 3]]")
gives("row_major", [[1, 2, 3, 4] + [0] * 6], "[[[1, 2], [3, 4]], [[[2, 1, 1], [4, 3, 3]]]]")
gives("two_views", ["[1, 2, 3, 4]"], "[[8, 7], [3, 4]]")
gives("scalar_layout", ["[0, 10]", "[2, 1, 2, 3, 4, 5, 6]"], "[2, [[1, 2, 3], [16, 19, 22]]]")
gives("functions", ["[1, 2, 3, 4, -2.25, 0, 0]"], "[[[-2, 1], [1.5, -0.5]], -0.25, -2, -2]")
gives("initializers", ["[1, 2]"], "[2, 3]")
gives("shared_blocks", ["[3, 5]"], "[15, 15]", devices=["interpreter", "cpu"])

SETTINGS = [f"--spec={each}" for each in ["0=3", "1=4", "2=true", "3=0.5"]]
gives("specialized", ["[2, 4, 6]"], "[3, 4, 6]")
gives("specialized", ["[2, 4, 6]"], "[10, 9, 8]", SETTINGS)
refuses("specialized", ["--spec=9=1"], "no specialization constant has the id 9; the ids are: ")
refuses("specialized", ["--spec=1=0.5"], "--spec 1: '0.5' is not a value of type")
refuses("specialized", ["--spec=1=0"], "of an array is not a positive number")
refuses("specialized", ["--spec=1"], "--spec takes ID=VALUE")
refuses("specialized", ["--workgroup-size=2"], "change them with --spec")
refuses("two_views", ["--input=[1, 2]"], "two_views.spv:0:0: error: out-of-bounds access")

# With 20 invocations, the last subgroup is short. Lavapipe leaves that one out of its count.
for device, size, flags in [
    ("cpu", 8, ["-DSIZE=20"]),
    ("cpu", 64, ["-DSIZE=72"]),
    ("vulkan", 8, ["-DSIZE=24", "-DNO_CLUSTERS"]),
]:
    binary = compiled("subgroups", *flags)
    status, text = run("--compare", binary, binary, f"--device={device}", f"--subgroup-size={size}")
    is_other_size = device == "vulkan" and "is meant for subgroups of 8" in text
    assert is_other_size or (status == 0 and "same on 12 of 12" in text), (device, text)
