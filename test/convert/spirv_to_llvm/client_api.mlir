// RUN: spv-opt --convert-spirv-to-llvm=client-api=OpenCL %s | FileCheck %s
// RUN: spv-opt --convert-spirv-to-llvm=client-api=Vulkan %s 2>&1 > %t | FileCheck %s --check-prefix=VULKAN

// VULKAN: warning: address space mapping for client 'Vulkan' not implemented
// CHECK-LABEL: llvm.func @spaces(
// CHECK-SAME: %{{.*}}: !llvm.ptr<1>, %[[ARG1:.*]]: !llvm.ptr<3>) {
// CHECK-NEXT:   %{{.*}} = llvm.addrspacecast %[[ARG1]] : !llvm.ptr<3> to !llvm.ptr<4>
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @spaces(%a: !spirv.ptr<i32, CrossWorkgroup>, %b: !spirv.ptr<i32, Workgroup>) "None" {
  %0 = spirv.PtrCastToGeneric %b : !spirv.ptr<i32, Workgroup> to !spirv.ptr<i32, Generic>
  spirv.Return
}
