"""Where the spirv dialect departs from the Khronos grammar, so that MLIR's text keeps working."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Enum:
    """An enumeration of the dialect. Without `cases`, they come from the grammar's `kind`."""

    name: str
    mnemonic: str
    kind: str = ""
    summary: str = ""
    attr_name: str = ""
    cases: dict[str, int] = field(default_factory=dict)


def numbered(names: str, unknown: bool = False) -> dict[str, int]:
    cases = {name: value for value, name in enumerate(names.split())}
    return {**cases, "Unknown": 0xFFFFFFFF} if unknown else cases


def image_enum(name: str, mnemonic: str, topic: str, attr: str, cases: str) -> Enum:
    summary = f"valid SPIR-V {topic} specification"
    return Enum(name, mnemonic, summary=summary, attr_name=attr, cases=numbered(cases))


def cooperative_enum(topic: str, mnemonic: str) -> Enum:
    kind = f"CooperativeMatrix{topic}"
    summary = f"valid SPIR-V Cooperative Matrix {topic} (KHR)"
    return Enum(f"{kind}KHR", mnemonic, kind, summary, f"KHR_{kind}")


ENUMS = [
    Enum("Version", "version", cases=numbered("v1.0 v1.1 v1.2 v1.3 v1.4 v1.5 v1.6")),
    Enum("Extension", "ext"),
    Enum("Capability", "capability"),
    Enum("AddressingModel", "addressing_model"),
    Enum("BuiltIn", "built_in"),
    Enum("Decoration", "decoration"),
    Enum("Dim", "dim"),
    Enum("ExecutionMode", "execution_mode"),
    Enum("ExecutionModel", "execution_model"),
    Enum("FPEncoding", "f_p_encoding"),
    Enum("FPFastMathMode", "fastmath_mode", summary="Indicates a floating-point fast math flag"),
    Enum("FPRoundingMode", "fp_rounding_mode"),
    Enum("FunctionControl", "function_control"),
    Enum("GroupOperation", "group_operation"),
    Enum("ImageFormat", "image_format"),
    Enum("ImageOperands", "image_operands"),
    Enum("LinkageType", "linkage_type"),
    Enum("LoopControl", "loop_control"),
    Enum("MemoryAccess", "memory_access"),
    Enum("MemoryModel", "memory_model"),
    Enum("MemorySemantics", "memory_semantics"),
    Enum("PackedVectorFormat", "packed_vector_format"),
    Enum("Scope", "scope"),
    Enum("SelectionControl", "selection_control"),
    Enum("StorageClass", "storage_class"),
    Enum("LoadCacheControl", "load_cache_control", attr_name="INTEL_LoadCacheControl"),
    Enum("StoreCacheControl", "store_cache_control", attr_name="INTEL_StoreCacheControl"),
    cooperative_enum("Layout", "coop_matrix_layout_khr"),
    cooperative_enum("Operands", "cooperative_matrix_operands_khr"),
    cooperative_enum("Use", "coop_matrix_use_khr"),
    image_enum(
        "ImageDepthInfo", "image_depth_info", "Image Depth", "Depth", "NoDepth IsDepth DepthUnknown"
    ),
    image_enum(
        "ImageArrayedInfo", "image_arrayed_info", "Image Arrayed", "Arrayed", "NonArrayed Arrayed"
    ),
    image_enum(
        "ImageSamplingInfo",
        "image_sampling_info",
        "Image Sampling",
        "Sampling",
        "SingleSampled MultiSampled",
    ),
    image_enum(
        "ImageSamplerUseInfo",
        "image_sampler_use_info",
        "Sampler Use",
        "SamplerUse",
        "SamplerUnknown NeedSampler NoSampler",
    ),
    Enum("MatrixLayout", "matrixLayout", cases=numbered("ColumnMajor RowMajor PackedA PackedB")),
    Enum("ClientAPI", "client_api", cases=numbered("Metal OpenCL Vulkan WebGPU", unknown=True)),
    Enum(
        "DeviceType",
        "device_type",
        cases=numbered("CPU DiscreteGPU IntegratedGPU Other", unknown=True),
    ),
    Enum(
        "Vendor",
        "vendor",
        cases=numbered(
            "AMD Apple ARM Broadcom Imagination Intel NVIDIA Qualcomm SwiftShader", unknown=True
        ),
    ),
]

# The sets that have ops in the dialect, or operands that are not ids, in the order of
# SpvInstructionSet: the name that imports it, its grammar file, a prefix, and what it needs.
EXTENDED_SETS = [
    ("GLSL.std.450", "glsl.std.450", "GL", ["Shader"]),
    ("OpenCL.std", "opencl.std.100", "CL", ["Kernel"]),
    ("DebugInfo", "debuginfo", "DI", []),
    ("OpenCL.DebugInfo.100", "opencl.debuginfo.100", "CLDI", []),
]

# The kinds of operand that are neither ids, single numbers nor enumerants.
LETTERS = {
    "LiteralContextDependentNumber": "n*",
    "LiteralExtInstInteger": "x",
    "LiteralSpecConstantOpInteger": "o",
    "LiteralString": "s",
}

# With annotations and debug instructions, these give a module its structure.
STRUCTURE = {
    *("OpCapability", "OpExtInstImport", "OpMemoryModel", "OpEntryPoint"),
    *("OpFunction", "OpFunctionParameter", "OpFunctionEnd", "OpTypeForwardPointer", "OpNop"),
    *("OpLabel", "OpPhi", "OpSelectionMerge", "OpLoopMerge"),
    *("OpBranch", "OpBranchConditional", "OpSwitch"),
    *("OpGraphARM", "OpGraphEntryPointARM", "OpGraphInputARM", "OpGraphSetOutputARM"),
    "OpGraphEndARM",
}
# The grammar has no class for these.
MODE_SETTING = {"OpSamplerImageAddressingModeNV"}
# These instructions, and those of these classes, may stand outside of functions too.
ANYWHERE = {
    "OpVariable",
    "OpUntypedVariableKHR",
    "Extension",
    "Miscellaneous",
    "Reserved",
    "@exclude",
}

# The grammar's name, and the dialect's. An ALTERA name with an INTEL alias takes the alias.
RENAMED = {
    "1D": "Dim1D",
    "2D": "Dim2D",
    "3D": "Dim3D",
    "AllowContract": "AllowContractFastINTEL",
    "AllowReassoc": "AllowReassocINTEL",
    "BFloat16ConversionINTEL": "Bfloat16ConversionINTEL",
    "BlockingPipesALTERA": "BlockingPipesALTERA",
    "CachedINTEL": "Cached",
    "ColumnMajorKHR": "ColumnMajor",
    "ComputeDerivativeGroupLinearKHR": "ComputeDerivativeGroupLinearNV",
    "ComputeDerivativeGroupQuadsKHR": "ComputeDerivativeGroupQuadsNV",
    "ConstCachedINTEL": "ConstCached",
    "DerivativeGroupLinearKHR": "DerivativeGroupLinearNV",
    "DerivativeGroupQuadsKHR": "DerivativeGroupQuadsNV",
    "GroupNonUniformPartitionedEXT": "GroupNonUniformPartitionedNV",
    "InvalidateAfterReadINTEL": "InvalidateAfterR",
    "LongCompositesINTEL": "LongConstantCompositeINTEL",
    "MatrixAKHR": "MatrixA",
    "MatrixASignedComponentsKHR": "ASigned",
    "MatrixAccumulatorKHR": "MatrixAcc",
    "MatrixBKHR": "MatrixB",
    "MatrixBSignedComponentsKHR": "BSigned",
    "MatrixCSignedComponentsKHR": "CSigned",
    "MatrixResultSignedComponentsKHR": "ResultSigned",
    "NoneKHR": "None",
    "OptNoneEXT": "OptNoneINTEL",
    "PartitionedExclusiveScanEXT": "PartitionedExclusiveScanNV",
    "PartitionedInclusiveScanEXT": "PartitionedInclusiveScanNV",
    "PartitionedReduceEXT": "PartitionedReduceNV",
    "Relaxed": "None",
    "RowMajorKHR": "RowMajor",
    "SaturatingAccumulationKHR": "AccSat",
    "StorageTensorArrayDynamicIndexingARM": "StorageTensorArrayDynamicIndexingEXT",
    "StorageTensorArrayNonUniformIndexingARM": "StorageTensorArrayNonUniformIndexingEXT",
    "StreamingINTEL": "Streaming",
    "UncachedINTEL": "Uncached",
    "UniformAndStorageBuffer16BitAccess": "StorageUniform16",
    "WriteBackINTEL": "WriteBack",
    "WriteThroughINTEL": "WriteThrough",
}

# Bits that print out of numeric order: each goes right after the one named with it.
PRINTED_AFTER = {
    "Offsets": "SignExtend",
    "LoopCoalesceINTEL": "InitiationIntervalINTEL",
    "MaxInterleavingINTEL": "MaxConcurrencyINTEL",
    "SpeculatedIterationsINTEL": "DependencyArrayINTEL",
}

# Extensions that no instruction or enumerant of the grammar names.
MORE_EXTENSIONS = [
    "SPV_INTEL_long_constant_composite",
    "SPV_KHR_non_semantic_info",
    "SPV_KHR_relaxed_extended_instruction",
]

# What these extensions brought asks for the version that absorbed them, not for the extension...
ABSORBED = {
    "SPV_EXT_demote_to_helper_invocation",
    "SPV_EXT_descriptor_indexing",
    "SPV_GOOGLE_hlsl_functionality1",
    "SPV_KHR_shader_ballot",
    "SPV_KHR_vulkan_memory_model",
}
# ...except for these.
KEEPS_EXTENSION = {"MemoryModel.Vulkan", "MemorySemantics.Volatile"}

# Needed beside the extension.
MIN_VERSIONS = {
    "Capability.CooperativeMatrixKHR": "1.6",
    "Capability.DotProduct": "1.6",
    "Capability.DotProductInput4x8Bit": "1.6",
    "Capability.DotProductInput4x8BitPacked": "1.6",
    "Capability.DotProductInputAll": "1.6",
    "OpCooperativeMatrixLengthKHR": "1.6",
    "OpCooperativeMatrixLoadKHR": "1.6",
    "OpCooperativeMatrixMulAddKHR": "1.6",
    "OpCooperativeMatrixStoreKHR": "1.6",
    "OpEmitMeshTasksEXT": "1.4",
    "OpGroupNonUniformRotateKHR": "1.3",
    "OpSetMeshOutputsEXT": "1.4",
    "StorageClass.TaskPayloadWorkgroupEXT": "1.4",
}

# Any one of the capabilities; for a capability, all those that it implies.
CAPABILITIES = {
    "Capability.AtomicStorageOps": "",
    "Capability.GraphARM": "TensorsARM",
    "Capability.IntegerFunctions2INTEL": "Shader",
    "Capability.ShaderClockKHR": "Shader",
    "Capability.StorageTensorArrayDynamicIndexingEXT": "Shader TensorsARM",
    "Capability.StorageTensorArrayNonUniformIndexingEXT": "ShaderNonUniform TensorsARM",
    "Capability.TensorsARM": "Int8",
    "Dim.Buffer": "ImageBuffer SampledBuffer",
    "Dim.Cube": "ImageCubeArray Shader",
    "Dim.Dim1D": "Image1D Sampled1D",
    "Dim.Dim2D": "ImageMSArray Kernel Shader",
    "Dim.Rect": "ImageRect SampledRect",
    "OpAtomicFAddEXT": "AtomicFloat16AddEXT AtomicFloat32AddEXT AtomicFloat64AddEXT",
    "OpIsFinite": "",
}

# An instruction that is in no version and names no extension gets that of its capability, and an
# enumerant gets none, but for these.
EXTENSIONS = {
    "OpGraphARM": "SPV_ARM_graph SPV_ARM_tensors",
    "OpGraphConstantARM": "SPV_ARM_graph SPV_ARM_tensors",
    "OpGraphEntryPointARM": "SPV_ARM_graph SPV_ARM_tensors",
    "OpGraphSetOutputARM": "SPV_ARM_graph SPV_ARM_tensors",
    "OpGroupFMulKHR": "",
    "OpGroupIMulKHR": "",
    "OpGroupNonUniformRotateKHR": "",
}
for step in ["Reduce", "InclusiveScan", "ExclusiveScan"]:
    EXTENSIONS[f"GroupOperation.Partitioned{step}NV"] = "SPV_NV_shader_subgroup_partitioned"
for place in ["Device", "Host"]:
    EXTENSIONS[f"StorageClass.{place}OnlyINTEL"] = "SPV_INTEL_usm_storage_classes"
for control in [
    "DependencyArray",
    "InitiationInterval",
    "LoopCoalesce",
    "MaxConcurrency",
    "MaxInterleaving",
    "NoFusion",
    "PipelineEnable",
    "SpeculatedIterations",
]:
    EXTENSIONS[f"LoopControl.{control}INTEL"] = "SPV_INTEL_fpga_loop_controls"
