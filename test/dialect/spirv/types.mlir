// RUN: spv-opt --split-input-file %s | FileCheck %s

// CHECK-LABEL: func.func private @arrays(!spirv.array<2 x i1>, !spirv.array<2 x !spirv.array<3 x bf16, stride=2>>, !spirv.rtarray<vector<4xf32>, stride=16>)
func.func private @arrays(!spirv.array<2xi1>, !spirv.array<2x!spirv.array<3xbf16, stride=2>>, !spirv.rtarray<vector<4xf32>, stride=16>)
// CHECK-LABEL: func.func private @pointers(!spirv.ptr<!spirv.ptr<si8, PhysicalStorageBuffer>, Function>)
func.func private @pointers(!spirv.ptr<!spirv.ptr<si8, PhysicalStorageBuffer>, Function>)
// CHECK-LABEL: func.func private @images(!spirv.sampled_image<!spirv.image<f32, Cube, IsDepth, Arrayed, MultiSampled, NeedSampler, Rgba8>>)
func.func private @images(!spirv.sampled_image<!spirv.image<f32, Cube, IsDepth, Arrayed, MultiSampled, NeedSampler, Rgba8>>)
// CHECK-LABEL: func.func private @matrices(!spirv.matrix<2 x vector<3xf16>>, !spirv.coopmatrix<8x16xi8, Subgroup, MatrixAcc>)
func.func private @matrices(!spirv.matrix<2xvector<3xf16>>, !spirv.coopmatrix<8 x 16 x i8, Subgroup, MatrixAcc>)
// CHECK-LABEL: func.func private @tensors(!spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xi8>, !spirv.arm.tensor<2x3xf32>)
func.func private @tensors(!spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xi8>, !spirv.arm.tensor<2x3xf32>)
// CHECK-LABEL: func.func private @structs(!spirv.struct<()>, !spirv.struct<(i8 [0], f32 [4, NonWritable])>)
func.func private @structs(!spirv.struct<()>, !spirv.struct<(i8 [0], f32 [4, NonWritable])>)
// CHECK-LABEL: func.func private @sorted_decorations(!spirv.struct<(f32 [Flat, Location=2]), Block, CPacked>)
func.func private @sorted_decorations(!spirv.struct<(f32 [Flat, Location=2]), CPacked, Block>)
// CHECK-LABEL: func.func private @recursive(!spirv.struct<a, (!spirv.ptr<!spirv.struct<b, (!spirv.ptr<!spirv.struct<a>, Private>)>, Private>)>)
func.func private @recursive(!spirv.struct<a, (!spirv.ptr<!spirv.struct<b, (!spirv.ptr<!spirv.struct<a>, Private>)>, Private>)>)

// -----

// The name is free again in another input.
// CHECK-LABEL: func.func private @same_name(!spirv.struct<a, (i8)>)
func.func private @same_name(!spirv.struct<a, (i8)>)

// -----

// MLIR 22 refuses these.
// CHECK-LABEL: func.func private @long_vectors(!spirv.array<2 x vector<16xf32>>, !spirv.struct<"type.Buffer<int>", (i32)>)
func.func private @long_vectors(!spirv.array<2xvector<16xf32>>, !spirv.struct<"type.Buffer<int>", (i32)>)
