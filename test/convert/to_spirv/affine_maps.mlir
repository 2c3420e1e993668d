// RUN: spv-opt --convert-to-spirv %s | FileCheck %s

// CHECK-LABEL: spirv.module @__spv__kernels Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Matrix], [SPV_KHR_storage_buffer_storage_class]>
// CHECK-NEXT:   spirv.GlobalVariable @main_arg_0 bind(0, 0) {non_writable} : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
// CHECK-NEXT:   spirv.GlobalVariable @main_arg_1 bind(0, 1) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>
// CHECK-NEXT:   spirv.GlobalVariable @main_arg_2 bind(0, 2) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.array<3 x i32, stride=4> [0])>, StorageBuffer>
// CHECK-NEXT:   spirv.GlobalVariable @main_arg_3 bind(0, 3) {aliased, non_readable} : !spirv.ptr<!spirv.struct<(!spirv.array<1 x vector<2xf32>, stride=8> [0])>, StorageBuffer>
// CHECK-LABEL: spirv.func @main() "None" attributes {spv.arguments = [{type = index}, {type = memref<8xf32>}, {type = memref<3xindex>}, {type = memref<vector<2xf32>>}], workgroup_attributions = 0 : i64} {
// CHECK-NEXT:   %[[MAIN_ARG_0_ADDR:.*]] = spirv.mlir.addressof @main_arg_0 : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V0:.*]] = spirv.AccessChain %[[MAIN_ARG_0_ADDR]][%[[CST0_I32]]] : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>, i32 -> !spirv.ptr<i32, StorageBuffer>
// CHECK-NEXT:   %[[V1:.*]] = spirv.Load "StorageBuffer" %[[V0]] : i32
// CHECK-NEXT:   %[[MAIN_ARG_1_ADDR:.*]] = spirv.mlir.addressof @main_arg_1 : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>
// CHECK-NEXT:   %[[MAIN_ARG_2_ADDR:.*]] = spirv.mlir.addressof @main_arg_2 : !spirv.ptr<!spirv.struct<(!spirv.array<3 x i32, stride=4> [0])>, StorageBuffer>
// CHECK-NEXT:   %[[MAIN_ARG_3_ADDR:.*]] = spirv.mlir.addressof @main_arg_3 : !spirv.ptr<!spirv.struct<(!spirv.array<1 x vector<2xf32>, stride=8> [0])>, StorageBuffer>
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
// CHECK-NEXT:   %[[CST0_I32_0:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[CST3_I32:.*]] = spirv.Constant 3 : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.GL.SAbs %[[V1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.GL.SAbs %[[CST3_I32]] : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.UMod %[[V2]], %[[V3]] : i32
// CHECK-NEXT:   %[[CST0_I32_1:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.SLessThan %[[V1]], %[[CST0_I32_1]] : i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.SNegate %[[V4]] : i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.Select %[[V5]], %[[V6]], %[[V4]] : i1, i32
// CHECK-NEXT:   %[[V8:.*]] = spirv.SLessThan %[[V7]], %[[CST0_I32_0]] : i32
// CHECK-NEXT:   %[[V9:.*]] = spirv.IAdd %[[V7]], %[[CST3_I32]] : i32
// CHECK-NEXT:   %[[V10:.*]] = spirv.Select %[[V8]], %[[V9]], %[[V7]] : i1, i32
// CHECK-NEXT:   %[[V11:.*]] = spirv.IMul %[[V1]], %[[CST2_I32]] : i32
// CHECK-NEXT:   %[[V12:.*]] = spirv.GL.SMin %[[V11]], %[[V10]] : i32
// CHECK-NEXT:   %[[V13:.*]] = spirv.IAdd %[[V12]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[V14:.*]] = spirv.GL.SMax %[[V13]], %[[CST0_I32_0]] : i32
// CHECK-NEXT:   %[[CST0_I32_2:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
// CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V15:.*]] = spirv.AccessChain %[[MAIN_ARG_2_ADDR]][%[[CST0_I32_2]], %[[CST0_I32_0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<3 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
// CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V15]], %[[V14]] : i32
// CHECK-NEXT:   %[[V16:.*]] = spirv.IAdd %[[V1]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[CST0_I32_5:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
// CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V17:.*]] = spirv.AccessChain %[[MAIN_ARG_1_ADDR]][%[[CST0_I32_5]], %[[V16]]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
// CHECK-NEXT:   %[[V18:.*]] = spirv.Load "StorageBuffer" %[[V17]] : f32
// CHECK-NEXT:   %[[CST1_I32_8:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V19:.*]] = spirv.IAdd %[[V16]], %[[CST1_I32_8]] : i32
// CHECK-NEXT:   %[[V20:.*]] = spirv.AccessChain %[[MAIN_ARG_1_ADDR]][%[[CST0_I32_5]], %[[V19]]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
// CHECK-NEXT:   %[[V21:.*]] = spirv.Load "StorageBuffer" %[[V20]] : f32
// CHECK-NEXT:   %[[V22:.*]] = spirv.CompositeConstruct %[[V18]], %[[V21]] : (f32, f32) -> vector<2xf32>
// CHECK-NEXT:   %[[CST0_I32_9:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V23:.*]] = spirv.AccessChain %[[MAIN_ARG_3_ADDR]][%[[CST0_I32_9]], %[[CST0_I32_9]]] : !spirv.ptr<!spirv.struct<(!spirv.array<1 x vector<2xf32>, stride=8> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<vector<2xf32>, StorageBuffer>
// CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V23]], %[[V22]] : vector<2xf32>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
// CHECK-NEXT: spirv.EntryPoint "GLCompute" @main
// CHECK-NEXT: spirv.ExecutionMode @main "LocalSize", 1, 1, 1
// CHECK-NEXT: }
func.func @main(%i: index, %in: memref<8xf32>, %out: memref<3xindex>, %pair: memref<vector<2xf32>>) {
  %c0 = arith.constant 0 : index
  %0 = affine.apply affine_map<(i) -> (i mod 3)>(%i)
  %1 = affine.min affine_map<(i)[j] -> (i * 2, j)>(%i)[%0]
  %2 = affine.max affine_map<(i) -> (i + 1, 0)>(%1)
  memref.store %2, %out[%c0] : memref<3xindex>
  %3 = affine.vector_load %in[%i + 1] : memref<8xf32>, vector<2xf32>
  memref.store %3, %pair[] : memref<vector<2xf32>>
  return
}
