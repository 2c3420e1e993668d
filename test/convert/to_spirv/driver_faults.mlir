// RUN: spv-opt --convert-to-spirv=workgroup-size=1 --check-semantics %s | FileCheck %s
// RUN: spv-opt --convert-to-spirv=workgroup-size=1 %s | spv-translate --serialize-spirv --module=2 -o %t.spv
// RUN: spv-translate --reflect %t.spv | FileCheck %s --check-prefix=REFLECTED
// RUN: %if spirv-val %{ spirv-val --target-env vulkan1.1 %t.spv %}
// NO-UPDATE: only the forms that NVIDIA's driver gets wrong matter

// CHECK-LABEL: spirv.func @carries_flags(
// CHECK-NOT:   ^bb{{.*}}i1
// CHECK:       spirv.Return
gpu.module @phis {
  gpu.func @carries_flags(%n: i32, %start: i1, %lanes: vector<2xi1>, %out: memref<i1>) kernel {
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %c3 = arith.constant 3 : i32
    %count = arith.andi %n, %c3 : i32
    %last:3 = scf.while (%left = %count, %flag = %start, %pair = %lanes)
        : (i32, i1, vector<2xi1>) -> (i32, i1, vector<2xi1>) {
      %goes_on = arith.cmpi sgt, %left, %c0 : i32
      scf.condition(%goes_on) %left, %flag, %pair : i32, i1, vector<2xi1>
    } do {
    ^body(%left: i32, %flag: i1, %pair: vector<2xi1>):
      %fewer = arith.subi %left, %c1 : i32
      %first = vector.extract %pair[0] : i1 from vector<2xi1>
      %second = vector.extract %pair[1] : i1 from vector<2xi1>
      %shifted = vector.from_elements %second, %flag : vector<2xi1>
      scf.yield %fewer, %first, %shifted : i32, i1, vector<2xi1>
    }
    memref.store %last#1, %out[] : memref<i1>
    gpu.return
  }
}

// CHECK-LABEL: spirv.func @one_pushed_word(
// CHECK-NOT:   spirv.Variable
// CHECK:       spirv.Return
gpu.module @pushed {
  gpu.func @one_pushed_word(%table: memref<4xi8, #spirv.storage_class<PushConstant>>, %out: memref<i8>) kernel {
    %i = gpu.thread_id x
    %entry = memref.load %table[%i] : memref<4xi8, #spirv.storage_class<PushConstant>>
    memref.store %entry, %out[] : memref<i8>
    gpu.return
  }
}

// A buffer that is read back shares no type with one that is NonWritable.
// CHECK: @rereads_arg_0 bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i32, stride=4> [0, NonWritable])>
// CHECK: @rereads_arg_1 bind(0, 1) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i32, stride=4> [0])>
// CHECK: @rereads_arg_2 bind(0, 2) {non_writable}
// REFLECTED: "binding": 0,{{.*}}"access": "read"
// REFLECTED: "binding": 1,{{.*}}"access": "read_write"
gpu.module @stale {
  gpu.func @rereads(%in: memref<4xi32>, %data: memref<4xi32>, %n: index) kernel {
    %c3 = arith.constant 3 : index
    %i = gpu.thread_id x
    %j = arith.andi %n, %c3 : index
    %new = memref.load %in[%i] : memref<4xi32>
    memref.store %new, %data[%i] : memref<4xi32>
    %again = memref.load %data[%j] : memref<4xi32>
    memref.store %again, %data[%c3] : memref<4xi32>
    gpu.return
  }
}
