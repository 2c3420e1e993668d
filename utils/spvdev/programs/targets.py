"""Target environments."""

from random import Random
from typing import NamedTuple

CAPABILITY_OF_TYPE = {
    "i8": "Int8",
    "i16": "Int16",
    "i64": "Int64",
    "f16": "Float16",
    "f64": "Float64",
}
STORAGE = [
    ("StorageBuffer8BitAccess", "SPV_KHR_8bit_storage"),
    ("StorageBuffer16BitAccess", "SPV_KHR_16bit_storage"),
]
EXTRAS = [
    *STORAGE,
    ("DotProduct, DotProductInputAll, DotProductInput4x8BitPacked", "SPV_KHR_integer_dot_product"),
    ("GroupNonUniformArithmetic", "SPV_KHR_no_integer_wrap_decoration"),
]
GROUPS = [
    f"GroupNonUniform{name}"
    for name in ["Shuffle", "ShuffleRelative", "Arithmetic", "Clustered", "Ballot"]
]
NAMES = ["vulkan1.1", "vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4", "opencl2.0", "opencl2.2"]
FEATURES = ["", "", "", "int8,int16,float16", "float16", "int8"]
MORE_STORAGE = {
    "StorageBuffer8BitAccess": ["UniformAndStorageBuffer8BitAccess", "StoragePushConstant8"],
    "StorageBuffer16BitAccess": ["StorageUniform16", "StoragePushConstant16"],
}


class Target(NamedTuple):
    version: int
    capabilities: list[str]
    extensions: list[str]
    name: str = ""
    """For the option `target`, which then stands in for the attribute."""

    def __str__(self) -> str:
        lists = f"[{', '.join(self.capabilities)}], [{', '.join(self.extensions)}]"
        vce = f"#spirv.vce<v1.{self.version}, {lists}>"
        return f"#spirv.target_env<{vce}, #spirv.resource_limits<>>"

    @property
    def is_opencl(self) -> bool:
        return "Kernel" in self.capabilities

    @property
    def has_subgroups(self) -> bool:
        return self.name not in ("", "opencl2.0") or GROUPS[0] in self.capabilities

    @property
    def native_types(self) -> list[str]:
        return [name for name, needs in CAPABILITY_OF_TYPE.items() if needs in self.capabilities]


def full_target() -> Target:
    return Target(
        3,
        ["Shader", *CAPABILITY_OF_TYPE.values(), *(capability for capability, _ in STORAGE)],
        ["SPV_KHR_storage_buffer_storage_class", *(extension for _, extension in STORAGE)],
    )


def random_target(random: Random) -> Target:
    share = random.choice([0.0, 0.5, 1.0, 1.0])
    widths = [name for name in CAPABILITY_OF_TYPE.values() if random.random() < share]
    if random.random() < 0.2:
        vectors = ["Vector16"] if random.random() < share else []
        return Target(random.randrange(3), ["Kernel", "Addresses", *widths, *vectors], [])
    extras = [pair for pair in EXTRAS if random.random() < share]
    return Target(
        random.choice([0, 3, 3, 4, 5, 6]),
        ["Shader", *widths, *(capability for capability, _ in extras)],
        ["SPV_KHR_storage_buffer_storage_class", *(extension for _, extension in extras)],
    )


def choose_conversion(random: Random, target: Target) -> tuple[Target, str]:
    """The flag --convert-to-spirv with some options, for a named target or a richer `target`."""
    options = ["push-constants"] * (random.random() < 0.5)
    if random.random() < 0.15 and "Int64" in target.capabilities:
        options.append("use-64bit-index")
    if random.random() < 0.7:
        name, features = random.choice(NAMES), random.choice(FEATURES)
        options += [f"target={name}", *[f"features={features}"] * bool(features)]
        model = "Kernel" if name.startswith("opencl") else "Shader"
        target = Target(0, [model, *CAPABILITY_OF_TYPE.values()], [], name)
    elif not target.is_opencl:
        more = [new for old in target.capabilities for new in MORE_STORAGE.get(old, [])]
        more = [capability for capability in more if random.random() < 0.5]
        more += GROUPS * (target.version >= 3 and random.random() < 0.7)
        target = target._replace(capabilities=list(dict.fromkeys(target.capabilities + more)))
    return target, "=".join(filter(None, ["--convert-to-spirv", " ".join(options)]))
