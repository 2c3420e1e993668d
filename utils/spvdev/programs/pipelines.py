"""The pipelines under test, each with the programs that give it work it can mostly finish."""

from dataclasses import replace
from typing import NamedTuple

from .options import DIALECTS, Options

SMALL = Options(size=12, unconvertible=0.1)


class Pipeline(NamedTuple):
    flags: list[str]
    options: Options


def kernels(dialects: str, *flags: str) -> Pipeline:
    return Pipeline(list(flags), replace(SMALL, dialects=frozenset(dialects.split()), kernel=True))


def conversion(dialect: str, others: str, settings: str = "") -> Pipeline:
    options = replace(SMALL, dialects=frozenset(others.split()), focus=dialect, kernel=False)
    return Pipeline([f"--convert-{dialect}-to-spirv{settings}"], options)


EVERYTHING = " ".join(DIALECTS)
KERNEL_FLAGS = ["--convert-gpu-to-spirv", "--spirv-lower-abi-attrs", "--spirv-update-vce"]

PIPELINES = {
    "print": Pipeline([], Options()),
    "generic": Pipeline(["--mlir-print-op-generic"], Options()),
    "arith": conversion("arith", "cf func math scf vector"),
    "arith-exact": conversion("arith", "vector", "=emulate-lt-32-bit-scalar-types=false"),
    "cf": conversion("cf", "func math vector"),
    "complex": conversion("complex", "func math scf"),
    "func": conversion("func", "cf complex memref vector"),
    "index": conversion("index", EVERYTHING),
    "index-64": conversion("index", "scf", "=use-64bit-index=true"),
    "math": conversion("math", "func scf vector"),
    "memref": conversion("memref", "func scf vector"),
    "scf": conversion("scf", "func index memref vector"),
    "tensor": conversion("tensor", "func"),
    "ub": conversion("ub", "scf vector"),
    "vector": conversion("vector", "func math memref"),
    "storage-class": Pipeline(
        ["--map-memref-spirv-storage-class"], Options(focus="memref", storage_classes=False)
    ),
    "gpu": kernels("scf vector", "--convert-gpu-to-spirv"),
    "kernel": kernels("scf vector", *KERNEL_FLAGS),
    "kernel-calls": kernels(
        "func math scf", "--convert-math-to-spirv", "--convert-func-to-spirv", *KERNEL_FLAGS
    ),
    "cse": Pipeline(["--cse"], Options()),
    "canonicalize": Pipeline(["--canonicalize", "--cse"], Options()),
}

# Programs that can be run, for comparing values before and after.
RUNNABLE = Options(size=14, executable=True)
RUNNABLE_KERNEL = replace(RUNNABLE, kernel=True)
ONE_BY_ONE = [
    f"--convert-{dialect}-to-spirv" for dialect in ("math", "index", "scf", "vector", "cf", "func")
]

EXECUTED_PIPELINES = {
    "to-spirv": Pipeline(["--convert-to-spirv"], RUNNABLE_KERNEL),
    "kernel": Pipeline(KERNEL_FLAGS, RUNNABLE_KERNEL),
    "interfaces": Pipeline(["--convert-to-spirv"], replace(RUNNABLE, size=6, interfaces=True)),
    "host": Pipeline(["--convert-to-spirv"], replace(RUNNABLE, size=6, launches=4)),
    "optimized": Pipeline(
        ["--canonicalize", "--cse", "--convert-to-spirv", "--canonicalize", "--cse"],
        RUNNABLE_KERNEL,
    ),
    "functions": Pipeline(ONE_BY_ONE, replace(RUNNABLE, kernel=False)),
    "canonicalize": Pipeline(["--canonicalize", "--cse"], RUNNABLE),
}
