// RUN: spv-opt --convert-func-to-spirv --trace-patterns %s -o %t 2>&1 | FileCheck %s
// RUN: not grep -E 'spirv\.' %t

// CHECK: the type 'f64' needs the capability Float64
// CHECK: its function was not converted
func.func @wide(%x: f64, %i: index) -> index {
  return %i : index
}

// CHECK: run --map-memref-spirv-storage-class first
func.func private @unmapped(memref<4xf32>)
