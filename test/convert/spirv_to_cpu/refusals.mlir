// RUN: spv-opt --convert-spirv-to-cpu --split-input-file --verify-diagnostics %s

// expected-error @+1 {{the module has no spirv.EntryPoint; --spirv-lower-abi-attrs adds them}}
spirv.module Logical GLSL450 {}

// -----

spirv.module Logical GLSL450 {
  spirv.func @main() "None" {
    // expected-error @+1 {{cannot run on the CPU}}
    spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <None>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{is the built-in VertexIndex, which the CPU does not provide}}
  spirv.GlobalVariable @g built_in("VertexIndex") : !spirv.ptr<i32, Input>
  spirv.func @main() "None" {
    %0 = spirv.mlir.addressof @g : !spirv.ptr<i32, Input>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{has the wrong type for the built-in WorkgroupId}}
  spirv.GlobalVariable @g built_in("WorkgroupId") : !spirv.ptr<i32, Input>
  spirv.func @main() "None" {
    %0 = spirv.mlir.addressof @g : !spirv.ptr<i32, Input>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{has no binding, built-in or initializer}}
  spirv.GlobalVariable @g : !spirv.ptr<i32, StorageBuffer>
  spirv.func @main() "None" {
    %0 = spirv.mlir.addressof @g : !spirv.ptr<i32, StorageBuffer>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @main() "None" {
    spirv.Return
  }
  // expected-error @+1 {{needs a body and a LocalSize execution mode}}
  spirv.EntryPoint "GLCompute" @main
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @main() "None" {
    spirv.Return
  }
  // expected-error @+1 {{needs a workgroup of 1 to 65536 invocations}}
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1024, 1024, 1
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{takes workgroup memory as an argument}}
  spirv.func @main(%p: !spirv.ptr<i32, Workgroup>) "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.array<2000000000 x i64>, Workgroup>
  spirv.func @main() "None" {
    %0 = spirv.mlir.addressof @g : !spirv.ptr<!spirv.array<2000000000 x i64>, Workgroup>
    spirv.Return
  }
  // expected-error @+1 {{a workgroup would need more than 4 GiB}}
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g bind(0, 0) : !spirv.ptr<i32, StorageBuffer>
  spirv.func @main() "None" {
    // expected-error @+1 {{SPIR-V allows no call of an entry point}}
    spirv.FunctionCall @main() : () -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @free() "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "free", linkage_type = <Import>>}
  spirv.func @main() "None" {
    spirv.FunctionCall @free() : () -> ()
    spirv.Return
  }
  // expected-error @+1 {{the launcher needs the name @free}}
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @main(%p: !spirv.ptr<!spirv.struct<(i32)>, StorageBuffer>) "None" {
    // expected-error @+1 {{needs the address of a buffer}}
    %0 = spirv.ArrayLength %p {member = 0 : i32} : (!spirv.ptr<!spirv.struct<(i32)>, StorageBuffer>) -> i32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @main() "None" {
    spirv.FunctionCall @again() : () -> ()
    spirv.Return
  }
  spirv.func @again() "None" {
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <None>
    // expected-error @+1 {{reaches a barrier through recursion}}
    spirv.FunctionCall @again() : () -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}
