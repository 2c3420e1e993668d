// The sign of a NaN that an op gives is free, so a lowering that gives another is not blamed.
// RUN: spv-bisect --convert-to-spirv --entry=computed --trials=200 %s
// RUN: sed 's/erf %%x/erf %%minus/' %s > %t.mlir
// RUN: not spv-run --compare %s %t.mlir --entry=computed --input nan --input zeros 2>&1 | FileCheck %s
// CHECK: not comparable: it reads the sign or the payload of a NaN

// That of an input is not free.
// RUN: sed 's/%%zero, %%x/%%zero, %%minus/' %s > %t.mlir
// RUN: not spv-run --compare %s %t.mlir --entry=given --input nan --input zeros 2>&1 | grep differs

// Of the two zeros, maxnumf may give either.
// RUN: spv-bisect --convert-to-spirv --entry=larger --trials=200 %s
// RUN: sed 's/maxnumf %%x/minnumf %%x/' %s > %t.mlir
// RUN: not spv-run --compare %s %t.mlir --entry=larger --input=-0.0 --input zeros 2>&1 | grep 'not comparable'
// RUN: not spv-run --compare %s %t.mlir --entry=larger --input=1.0 --input zeros 2>&1 | grep differs
// RUN: sed 's/arith.maxnumf %%x, %%minus/ub.poison/' %s > %t.mlir
// RUN: not spv-run --compare %s %t.mlir --entry=larger --input=-0.0 --input zeros 2>&1 | grep 'is undef'

// The last bits of an elementary function are free, and show where they become an integer.
// RUN: spv-bisect --convert-to-spirv --entry=last_bits --trials=200 %s
// RUN: sed 's/math.log10/math.log2/' %s > %t.mlir
// RUN: not spv-run --compare %s %t.mlir --entry=last_bits --input=3.0 --input zeros 2>&1 | grep 'comparable: it reads the bits'

func.func @last_bits(%x: f32, %out: memref<i32>) {
  %y = math.log10 %x : f32
  %bits = arith.bitcast %y : f32 to i32
  memref.store %bits, %out[] : memref<i32>
  return
}

func.func @larger(%x: f32, %out: memref<f32>) {
  %minus = arith.negf %x : f32
  %y = arith.maxnumf %x, %minus : f32
  memref.store %y, %out[] : memref<f32>
  return
}

func.func @computed(%x: f32, %out: memref<f32>) {
  %zero = arith.constant 0.0 : f32
  %minus = arith.negf %x : f32
  %y = math.erf %x : f32
  %signed = math.copysign %zero, %y : f32
  memref.store %signed, %out[] : memref<f32>
  return
}

func.func @given(%x: f32, %out: memref<f32>) {
  %zero = arith.constant 0.0 : f32
  %minus = arith.negf %x : f32
  %signed = math.copysign %zero, %x : f32
  memref.store %signed, %out[] : memref<f32>
  return
}
