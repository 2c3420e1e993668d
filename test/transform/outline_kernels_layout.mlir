// RUN: spv-opt --allow-unregistered-dialect --gpu-kernel-outlining='data-layout-str=#my.layout<32>' %s | FileCheck %s
// RUN: not spv-opt --gpu-kernel-outlining='data-layout-str=1+' %s 2>&1 | FileCheck %s --check-prefix=BAD
// NO-UPDATE: only the attribute matters here

// CHECK: gpu.module @host_kernel attributes {dlti.dl_spec = #my.layout<32>}
// BAD: error: data-layout-str is not a valid attribute: '1+'
func.func @host(%n: index) {
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    gpu.terminator
  }
  return
}
