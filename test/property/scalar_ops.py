# Each scalar op computes the same after its conversion as before, on edge and random operands: in
# every width, native and emulated, scalar and vector. Where there is a Vulkan driver it runs the
# result too, which checks the interpreter's own arithmetic. The same goes for --canonicalize.
#
# Without arguments this runs a seeded sample of the combinations. --all runs them all, and
# --exhaustive takes every operand of the scalar ops that have at most 16 bits of them.
# RUN: %python %s %t %if vulkan %{ --vulkan %}
import argparse
import itertools
import math
import os
import random
import struct
import subprocess
import sys
from pathlib import Path

from spvdev.running import BIN

sys.path.insert(0, str(Path(__file__).parent / "Inputs"))
import scalar_cases as cases
from scalar_cases import FLOATS, number, width

SHADER = "v1.3, [Shader, Int64, Float64{}], [SPV_KHR_storage_buffer_storage_class]"
TARGETS = {
    "emulated": SHADER.format(""),
    "native": SHADER.format(", Int8, Int16, Float16"),
    "only-half": SHADER.format(", Float16"),
    "only-short": SHADER.format(", Int16"),
    "opencl": "v1.0, [Kernel, Addresses, Int64, Float64, Int8], []",
}
LOWER = ["--convert-to-spirv"]
BUFFER = "memref<?xi64>"
GROUP_SIZE = 64
# Single instructions that lavapipe gets wrong: a large f64 keeps a fraction, and an f64 is
# rounded twice on its way to a native f16. Only the interpreter judges these.
DRIVER_FAULTS = ("math.roundeven %a : f64", "arith.truncf %a  : f64 to f16")


def shaped(type, is_vector):
    return f"vector<2x{type}>" if is_vector else type


def load(name, type, is_vector):
    """Adds a square that wraps to 0, which sets a bit above an emulated integer's width."""
    integer = f"i{width(type)}"
    steps = [f"memref.load %in_{name}[%at] : {BUFFER}"]
    if integer != "i64":
        steps.append(f"arith.trunci %last : i64 to {integer}")
    if 1 < width(type) < 32:
        steps.append(f"arith.addi %last, %wrapped_{integer} : {integer}")
    if type != integer:
        steps.append(
            f"arith.{'index_cast' if type == 'index' else 'bitcast'} %last : {integer} to {type}"
        )
    if is_vector:
        steps.append(f"vector.broadcast %last : {type} to vector<2x{type}>")
    return chain(steps, "", f"%{name}")


def store(type, is_vector):
    steps = [f"vector.extract %last[1] : {type} from vector<2x{type}>"] if is_vector else []
    if type in FLOATS:
        steps += [f"arith.extf %last : {type} to f64"] if type != "f64" else []
        steps.append("arith.bitcast %last : f64 to i64")
    elif type == "index":
        steps.append("arith.index_castui %last : index to i64")
    elif type != "i64":
        steps.append(f"arith.extui %last : {type} to i64")
    stored = "%stored" if steps else "%r"
    return [*chain(steps, "%r", stored), f"memref.store {stored}, %out[%at] : {BUFFER}"]


def chain(steps, first, last):
    names = [first, *(f"{last}_{i}" for i in range(len(steps) - 1)), last]
    return [f"{names[i + 1]} = {step.replace('%last', names[i])}" for i, step in enumerate(steps)]


def kernel(batch, count, target, is_vector):
    lines = [
        "%i = gpu.global_id x",
        "%c0 = arith.constant 0 : index",
        f"%one = memref.load %ones[%c0] : {BUFFER}",
        "%always = arith.trunci %one : i64 to i1",
    ]
    for size in (4, 8, 16):
        lines += [
            f"%half_{size} = arith.constant {size // 2} : i64",
            f"%wide_{size} = arith.shli %one, %half_{size} : i64",
            f"%root_{size} = arith.trunci %wide_{size} : i64 to i{size}",
            f"%wrapped_i{size} = arith.muli %root_{size}, %root_{size} : i{size}",
        ]
    for index, case in enumerate(batch):
        lines += [
            "scf.if %always {",
            f"%first = arith.constant {index * count} : index",
            "%at = arith.addi %i, %first : index",
        ]
        for name, type in zip("abc", case.operands, strict=False):
            lines += load(name, type, is_vector)
        types = [shaped(type, is_vector) for type in case.operands]
        lines += [
            case.text.format(*types, r=shaped(case.result, is_vector)),
            *store(case.result, is_vector),
            "}",
        ]
    arguments = ", ".join(f"%{name}: {BUFFER}" for name in ("in_a", "in_b", "in_c", "ones", "out"))
    abi = f"spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [{GROUP_SIZE}, 1, 1]>"
    env = f"#spirv.target_env<#spirv.vce<{TARGETS[target]}>, #spirv.resource_limits<>>"
    head = [
        f"module attributes {{gpu.container_module, spirv.target_env = {env}}} {{",
        "gpu.module @kernels {",
        f"gpu.func @main({arguments}) kernel attributes {{{abi}}} {{",
    ]
    return "\n".join([*head, *lines, "gpu.return", "}}}"])


def is_subnormal_f32(value):
    """Devices may flush these."""
    return 0 < abs(value) < 2.0**-126


def operands_for(case, count, rng):
    """`count` tuples of bits on which the case is defined: all there are, or edges and others."""
    sizes = [width(type) for type in case.operands]
    if 2 ** sum(sizes) <= count:
        tuples = list(itertools.product(*(range(1 << size) for size in sizes)))
    else:
        tuples = list(itertools.product(*map(cases.edges, case.operands)))
        rng.shuffle(tuples)
        tuples += [tuple(map(rng.getrandbits, sizes)) for _ in range(count)]

    def is_usable(bits):
        numbers = list(map(number, bits, case.operands))
        return not any(map(is_subnormal_f32, numbers)) and case.is_defined(*numbers)

    return list(itertools.islice(itertools.cycle(filter(is_usable, tuples)), count))


def agree(case, expected, found, on_device):
    if case.result not in FLOATS:
        return expected == found
    x, y = struct.unpack("<2d", struct.pack("<2Q", expected, found))
    if expected == found or (math.isnan(x) and math.isnan(y)):
        return True
    if x == y:
        return case.any_zero or on_device
    if on_device and (is_subnormal_f32(x) or is_subnormal_f32(y)):
        return abs(x - y) < 2.0**-125
    if not case.is_approximate and not (on_device and "divf" in case.text):
        return False
    precision = max(2.0 ** (3 - FLOATS[case.result][1]), 1e-12 if case.result == "f64" else 2e-5)
    floor = 4e-3 if on_device else 2.0**-23 if case.result == "f16" else 1e-37
    return math.isclose(x, y, rel_tol=max(precision, 1e-3 * on_device), abs_tol=floor)


def tool(name, *arguments):
    done = subprocess.run(
        [BIN / name, *map(str, arguments)], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, f"{name} {' '.join(map(str, arguments))}\n{done.stderr[:1500]}"


def check(work, batch, target, is_vector, flags, options):
    """The number of cases that give a wrong value."""
    count = 8 * GROUP_SIZE if options.all else 2 * GROUP_SIZE
    if options.exhaustive:
        count = max(GROUP_SIZE, *(2 ** sum(map(width, case.operands)) for case in batch))
    rng = random.Random(options.seed)
    tuples = [bits for case in batch for bits in operands_for(case, count, rng)]
    columns = [[bits[i % len(bits)] for bits in tuples] for i in range(3)] + [
        [1],
        [0] * len(tuples),
    ]
    inputs = []
    for index, column in enumerate(columns):
        (work / f"in{index}.bin").write_bytes(struct.pack(f"<{len(column)}Q", *column))
        inputs += ["--input", work / f"in{index}.bin"]
    source, changed = work / "source.mlir", work / "changed.mlir"
    source.write_text(kernel(batch, count, target, is_vector))
    tool("spv-opt", *flags, source, "-o", changed)

    def run(file, device):
        groups = f"{count // GROUP_SIZE},1,1"
        tool("spv-run", file, "--device", device, "--groups", groups, *inputs, "--output-dir", work)
        return struct.unpack(f"<{len(tuples)}Q", (work / "4.bin").read_bytes())

    expected, wrong = run(source, "interpreter"), set()
    on_vulkan = options.vulkan and flags == LOWER and target != "opencl"
    devices = ["vulkan"] * on_vulkan + ["interpreter"] * (not on_vulkan or not options.exhaustive)
    for device in devices:
        for index, found in enumerate(run(changed, device)):
            case = batch[index // count]
            if found == expected[index] or (device, id(case)) in wrong:
                continue
            text = case.text.format(*case.operands, r=case.result)
            if device == "vulkan" and any(fault in text for fault in DRIVER_FAULTS):
                continue
            if not agree(case, expected[index], found, device == "vulkan"):
                wrong.add((device, id(case)))
                numbers = list(map(number, tuples[index], case.operands))
                values = f"{found:#x}, not {expected[index]:#x}"
                print(f"{target}, {device}: {text} of {numbers} is {values}")
    return len(wrong)


def combinations():
    for target, is_vector in itertools.product(TARGETS, (False, True)):
        groups = [cases.integer_cases(type) for type in cases.INTEGERS]
        groups += map(cases.float_cases, FLOATS)
        groups += map(cases.elementary_cases, ["f32", "f16"] + ["f64"] * (target == "opencl"))
        groups += [] if is_vector else [cases.index_cases()]
        yield from ((list(group), target, is_vector, LOWER) for group in groups)
    for type in ("i8", "i32"):
        yield list(cases.rewritten_cases(type)), "native", False, ["--canonicalize"]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("work", type=Path)
    parser.add_argument("--seed", type=int, default=int(os.environ.get("SPV_SEED", "0")))
    parser.add_argument("--target", choices=TARGETS)
    for flag in ("--vulkan", "--all", "--exhaustive"):
        parser.add_argument(flag, action="store_true")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    chosen = [each for each in combinations() if options.target in (None, each[1])]
    if options.exhaustive:
        chosen = [
            (
                [case for case in batch if sum(map(width, case.operands)) in sizes],
                target,
                False,
                flags,
            )
            for batch, target, is_vector, flags in chosen
            if not is_vector
            for sizes in (range(9), range(9, 17))
        ]
    elif not options.all:
        chosen = random.Random(options.seed).sample(chosen, 12)
    wrong = sum(check(options.work, *each, options) for each in chosen if each[0])
    print(f"{sum(len(each[0]) for each in chosen)} cases, {wrong} wrong")
    sys.exit(wrong != 0)


main()
