// RUN: spv-opt --convert-to-spirv --canonicalize %s | spv-translate --serialize-spirv --validate | spv-translate --deserialize-spirv | FileCheck %s
// NO-UPDATE: only the terminator matters

// CHECK: spirv.Unreachable
func.func @main() {
  ub.unreachable
}
