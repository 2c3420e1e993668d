// RUN: spv-opt --spirv-attach-target --spirv-attach-target %s | FileCheck %s --check-prefix=PLAIN
// RUN: spv-opt --spirv-attach-target='module=^f.*t$ ver=v1.3 caps=Shader,Int8 exts=SPV_KHR_8bit_storage client_api=Vulkan vendor=AMD device_type=DiscreteGPU device_id=7' %s | FileCheck %s --check-prefix=FULL
// RUN: not spv-opt --spirv-attach-target=caps=Shadr %s 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not spv-opt --spirv-attach-target='module=[a' %s 2>&1 | FileCheck %s --check-prefix=REGEX
// RUN: not spv-opt --spirv-attach-target=device_id=4294967296 %s 2>&1 | FileCheck %s --check-prefix=ID
// NO-UPDATE: three of the commands fail

// PLAIN: @first [#spirv.target_env<#spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>] {
// PLAIN: @second [#spirv.target_env<#spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>] {
// FULL: @first [#spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<>>] {
// FULL: @second {
// TYPO: error: unknown value 'Shadr' for option 'caps' of spirv-attach-target; did you mean 'Shader'?
// REGEX: error: '[a' is not a valid regular expression
// ID: error: device_id 4294967296 does not fit 32 unsigned bits
gpu.module @first {
}
gpu.module @second {
}
