// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=2 %s | FileCheck %s
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=4 --verify-diagnostics %s

// CHECK: spirv.func @k() {{.*}}workgroup_size = [2, 1, 1]
module attributes {gpu.container_module} {
  gpu.module @g {
    gpu.func @k() kernel {
      gpu.return
    }
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c2 = arith.addi %c1, %c1 : index
    // expected-error @+1 {{the workgroup size is 2, 1, 1 here, but the option workgroup-size is 4}}
    gpu.launch_func @g::@k blocks in (%c1, %c1, %c1) threads in (%c2, %c1, %c1)
    return
  }
}
