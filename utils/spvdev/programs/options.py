from dataclasses import dataclass

DIALECTS = frozenset(
    ["arith", "cf", "complex", "func", "index", "math", "memref", "scf", "tensor", "ub", "vector"]
)


@dataclass(frozen=True)
class Options:
    size: int = 20
    """About how many ops the main function has, not counting constants and guards."""
    dialects: frozenset[str] = DIALECTS
    """Each program draws on some of these. Constants and guards come from arith regardless."""
    focus: str | None = None
    """A dialect that every program uses, and most."""
    kernel: bool | None = None
    """Whether @main is a gpu kernel or a plain function; None leaves it to the seed."""
    executable: bool = False
    """Terminate, stay in bounds, avoid races and keep operands where ops are defined."""
    unconvertible: float = 1.0
    """The share of programs that may hold arith ops for which MLIR 22 has no conversion."""
    storage_classes: bool = True
    """Give the memref arguments of plain functions a SPIR-V storage class."""
    full_target: bool = False
    """Use one Vulkan target that has every type, in place of a random one."""
    interfaces: bool = False
    """Vary a kernel's arguments, their memory spaces and ABI attributes, and the options of
    --convert-to-spirv. Add group ops, and let math functions leave their domains."""
    launches: int = 0
    """If not 0, @main is a host function with up to this many launches, of several kernels."""
