// RUN: spv-opt --convert-to-spirv=target=vulkan1.2 %s | FileCheck %s
// RUN: %if spirv-val %{ spv-opt --convert-to-spirv=target=vulkan1.2 %s | spv-translate --serialize-spirv --validate=vulkan1.2 -o %t.spv %}
// NO-UPDATE: only the requirements matter

// Vulkan does not know the extension SPV_KHR_no_integer_wrap_decoration.
// CHECK: requires #spirv.vce<v1.4, [Shader, Matrix], [SPV_KHR_storage_buffer_storage_class]>
// CHECK: spirv.IMul {{.*}} {no_signed_wrap}
func.func @square(%data: memref<i32>) {
  %x = memref.load %data[] : memref<i32>
  %y = arith.muli %x, %x overflow<nsw> : i32
  memref.store %y, %data[] : memref<i32>
  return
}
