// Where MLIR's binary is invalid or wrong, ours is not.
// RUN: spv-translate --split-input-file --serialize-spirv --validate --emit-asm %s | FileCheck %s
// RUN: spv-translate --split-input-file --serialize-spirv --bug-compatible --emit-asm %s | FileCheck %s --check-prefix=MLIR
// NO-UPDATE: the output is assembly

// CHECK-LABEL: OpName %one_type
// CHECK: OpTypeVector %uint 2
// CHECK-NOT: OpTypeVector
// CHECK: OpFunctionEnd
// MLIR-LABEL: OpName %one_type
// MLIR-COUNT-2: OpTypeVector %uint 2
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @one_type(%a: vector<2xi32>, %b: vector<2xui32>) "None" { spirv.Return }
}

// -----

// CHECK-LABEL: OpName %signed_kernel
// CHECK: %ushort = OpTypeInt 16 0
// CHECK: OpConstant %ushort 65535
// MLIR-LABEL: OpName %signed_kernel
// MLIR: OpTypeInt 16 1
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Kernel, Addresses, Linkage, Int16], []> {
  spirv.func @signed_kernel() -> si16 "None" {
    %0 = spirv.Constant -1 : si16
    spirv.ReturnValue %0 : si16
  }
}

// -----

// CHECK-LABEL: OpName %only_outer_block
// CHECK-NOT: OpDecorate %inner Block
// CHECK: OpDecorate %outer Block
// CHECK-NOT: OpDecorate %inner Block
// MLIR-LABEL: OpName %only_outer_block
// MLIR: OpDecorate %inner Block
!inner = !spirv.struct<inner, (f32 [0])>
!buffer = !spirv.ptr<!spirv.struct<outer, (!inner [0])>, StorageBuffer>
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @only_outer_block() "None" {
    %0 = spirv.mlir.addressof @declared_later : !buffer
    %c0 = spirv.Constant 0 : i32
    %1 = spirv.AccessChain %0[%c0] : !buffer, i32 -> !spirv.ptr<!inner, StorageBuffer>
    spirv.Return
  }
  spirv.GlobalVariable @declared_later bind(0, 0) : !buffer
}

// -----

// CHECK-LABEL: OpName %flat_constant
// CHECK: %[[A:.*]] = OpConstantComposite %{{.*}} %uint_5 %uint_6
// CHECK: %[[B:.*]] = OpConstantComposite %{{.*}} %uint_7 %uint_8
// CHECK: OpConstantComposite %{{.*}} %[[A]] %[[B]]
// CHECK: OpConstantNull %_arr_float_uint_100000
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @flat_constant() "None" {
    %0 = spirv.Constant dense<[5, 6, 7, 8]> : tensor<4xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
    %1 = spirv.Constant dense<0.0> : tensor<100000xf32> : !spirv.array<100000 x f32>
    spirv.Return
  }
}

// -----

// CHECK-LABEL: OpName %same_successor
// CHECK: %[[A:.*]] = OpFunctionParameter %uint
// CHECK: %[[B:.*]] = OpFunctionParameter %uint
// CHECK: %[[HEAD:.*]] = OpLabel
// CHECK: OpBranchConditional %{{.*}} %[[JOIN:.*]] %[[EDGE:.*]]
// CHECK-NEXT: %[[EDGE]] = OpLabel
// CHECK-NEXT: OpBranch %[[JOIN]]
// CHECK: OpPhi %uint %[[B]] %[[EDGE]] %[[A]] %[[HEAD]]
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Kernel, Addresses, Linkage], []> {
  spirv.func @same_successor(%c: i1, %a: i32, %b: i32) -> i32 "None" {
    spirv.BranchConditional %c, ^join(%a : i32), ^join(%b : i32)
  ^join(%r: i32):
    spirv.ReturnValue %r : i32
  }
}

// -----

// CHECK-LABEL: OpName %variable_in_loop
// CHECK: %[[V:.*]] = OpVariable %_ptr_Function_uint Function{{$}}
// CHECK: OpLoopMerge %{{.*}} MaxIterations 9
// CHECK: OpStore %[[V]] %uint_7
// MLIR-LABEL: OpName %variable_in_loop
// MLIR: OpVariable %_ptr_Function_uint Function %uint_7
spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @variable_in_loop(%c: i1) "None" {
    %c7 = spirv.Constant 7 : i32
    spirv.mlir.loop control(MaxIterations, 9) {
      spirv.Branch ^head
    ^head:
      spirv.BranchConditional %c, ^body, ^done
    ^body:
      %v = spirv.Variable init(%c7) : !spirv.ptr<i32, Function>
      spirv.Branch ^head
    ^done:
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----

// CHECK-LABEL: OpName %nested_in_header
// CHECK: OpSelectionMerge
// CHECK-NEXT: OpBranchConditional
// CHECK: OpSelectionMerge
// CHECK-NEXT: OpSwitch %{{.*}} 4294967296 %
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage, Int64], []> {
  spirv.func @nested_in_header(%c: i1, %n: i64) "None" {
    spirv.mlir.selection {
      spirv.mlir.selection {
        spirv.BranchConditional %c, ^then, ^end
      ^then:
        spirv.Branch ^end
      ^end:
        spirv.mlir.merge
      }
      spirv.Switch %n : i64, [default: ^done(%n : i64), 4294967296: ^done(%n : i64)]
    ^done(%r: i64):
      spirv.mlir.merge
    }
    spirv.Return
  }
}
