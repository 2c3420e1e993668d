// The inverse of a matrix whose determinant is 2, from an entry point that takes arguments.
// REQUIRES: clang
// RUN: spv-run %s --device=cpu --input=zeros --input=[0] --input=2 | FileCheck %s
// CHECK: argument 0: {{.*}}[-12, 18, 5], [10, -15, -4], [-2.5, 4, 1]]
// CHECK: argument 1: [2]

!matrix = !spirv.matrix<3 x vector<3xf32>>
spirv.module Physical64 OpenCL {
  spirv.func @main(%inverse: !spirv.ptr<!matrix, CrossWorkgroup>, %determinant: !spirv.ptr<f32, CrossWorkgroup>, %scale: f32) "None" {
    %unscaled = spirv.Constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
    %first = spirv.VectorTimesScalar %unscaled, %scale : (vector<3xf32>, f32) -> vector<3xf32>
    %second = spirv.Constant dense<[0.0, 1.0, 4.0]> : vector<3xf32>
    %third = spirv.Constant dense<[5.0, 6.0, 0.0]> : vector<3xf32>
    %matrix = spirv.CompositeConstruct %first, %second, %third : (vector<3xf32>, vector<3xf32>, vector<3xf32>) -> !matrix
    %0 = spirv.GL.MatrixInverse %matrix : (!matrix) -> !matrix
    %1 = spirv.GL.Determinant %matrix : (!matrix) -> f32
    spirv.Store "CrossWorkgroup" %inverse, %0 : !matrix
    spirv.Store "CrossWorkgroup" %determinant, %1 : f32
    spirv.Return
  }
  spirv.EntryPoint "Kernel" @main
}
