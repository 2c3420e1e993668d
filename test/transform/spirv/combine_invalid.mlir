// RUN: spv-opt --test-spirv-module-combiner --split-input-file --verify-diagnostics %s

spirv.module Logical GLSL450 {}
// expected-error @+1 {{input modules differ in addressing model, memory model, and/or VCE triple}}
spirv.module Logical Simple {}
