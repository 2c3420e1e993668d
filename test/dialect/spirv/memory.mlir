// RUN: spv-opt %s | FileCheck %s

!scalar = !spirv.ptr<f32, Function>
!record = !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>

func.func @accesses(%p: !scalar) {
  %one = spirv.Constant 1.0 : f32
  %v = spirv.Variable init(%one) {relaxed_precision} : !scalar
  %x = spirv.Load "Function" %p ["Aligned|Volatile", 8] {relaxed_precision} : f32
  spirv.Store "Function" %v, %x ["Nontemporal"] : f32 {a.b}
  spirv.CopyMemory "Function" %v, "Function" %p ["Volatile"], ["Aligned", 4] : f32
  spirv.CopyMemory "Function" %v, "Function" %p ["Volatile"] : f32
  return
}

func.func @chains(%p: !record, %i: i64) {
  %one = spirv.Constant 1 : i32
  %0 = spirv.AccessChain %p[%one, %i] : !record, i32, i64 -> !scalar
  %1 = spirv.PtrAccessChain %p[%i] : !record, i64 -> !record
  %2 = spirv.InBoundsPtrAccessChain %p[%i %one, %i] : !record, i64, i32, i64 -> !scalar
  return
}
