# REQUIRES: spirv-val
# RUN: %python %s
"""The comparison of binaries overlooks ids, order and names, and finds any other change."""

import subprocess

from spvdev.compare_spirv import differences

SHADER = """
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
OpName %a "a"
OpDecorate %sum RelaxedPrecision
OpDecorate %array ArrayStride 4
%void = OpTypeVoid
%bool = OpTypeBool
%int = OpTypeInt 32 1
%one = OpConstant %int 1
%two = OpConstant %int 2
%array = OpTypeArray %int %two
%private = OpTypePointer Private %int
%to_array = OpTypePointer Private %array
%a = OpVariable %private Private
%b = OpVariable %private Private
%unused = OpVariable %to_array Private
%action = OpTypeFunction %void
%main = OpFunction %void None %action
%entry = OpLabel
%x = OpLoad %int %a
OpStore %a %one
%less = OpSLessThan %bool %x %two
OpSelectionMerge %merge None
OpBranchConditional %less %then %merge
%then = OpLabel
%sum = OpISub %int %x %one
OpBranch %merge
%merge = OpLabel
%phi = OpPhi %int %two %entry %sum %then
OpStore %b %phi
OpReturn
OpFunctionEnd
"""
SAME = [
    ('OpName %a "a"', 'OpName %b "other"'),
    (
        "%one = OpConstant %int 1\n%two = OpConstant %int 2",
        "%two = OpConstant %int 2\n%one = OpConstant %int 1",
    ),
    ("%less = ", "OpBranch %next\n%next = OpLabel\nOpBranch %entry2\n%entry2 = OpLabel\n%less = "),
    ("OpStore %b %phi", "%copy = OpCopyObject %int %phi\nOpStore %b %copy"),
]
DIFFERENT = [
    ("OpDecorate %sum RelaxedPrecision", ""),
    ("OpDecorate %sum", "OpDecorate %x"),
    ("ArrayStride 4", "ArrayStride 8"),
    ("LocalSize 1 1 1", "LocalSize 2 1 1"),
    ('"main"', '"other"'),
    ("OpTypeInt 32 1", "OpTypeInt 32 0"),
    ("OpISub %int %x %one", "OpISub %int %one %x"),
    ("%less %then %merge", "%less %merge %then"),
    ("%merge None", "%merge Flatten"),
    ("OpPhi %int %two", "OpPhi %int %one"),
    ("OpStore %b", "OpStore %a"),
    ("OpStore %a %one", "OpStore %a %one Volatile"),
    ("%x = OpLoad %int %a\nOpStore %a %one", "OpStore %a %one\n%x = OpLoad %int %a"),
]


def assembled(text):
    if "%entry2" in text:
        text = text.replace("%two %entry", "%two %entry2")
    command = ["spirv-as", "-", "-o", "-"]
    return subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout


for old, new in SAME + DIFFERENT:
    assert old in SHADER, old
    found = differences(assembled(SHADER), assembled(SHADER.replace(old, new)))
    assert bool(found) == ((old, new) in DIFFERENT), (new, found)
