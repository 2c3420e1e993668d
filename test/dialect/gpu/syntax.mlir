// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

#vulkan = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>
!A = !gpu.mma_matrix<8x4xf16, "AOp">
!B = !gpu.mma_matrix<4x2xf16, "BOp">
!C = !gpu.mma_matrix<8x2xf32, "COp">

module attributes {gpu.container_module} {
  // CHECK-LABEL: gpu.module @empty<#gpu.select_object<0 : i64>> [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>] attributes {note} {
  // CHECK-NEXT: }
  // CHECK-NEXT: gpu.binary @first  [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, "abc">]
  // CHECK-NEXT: gpu.binary @chosen <#gpu.select_object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>>> [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, properties = {level = 2 : i64}, kernels = <[#gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}], metadata = {n = 1 : i64}>, #gpu.kernel_metadata<"z", () -> ()>]>, bin = "abc">]
  gpu.module @empty <#gpu.select_object<0>> [#vulkan] attributes {note} {
  }
  gpu.binary @first [#gpu.object<#vulkan, "abc">]
  gpu.binary @chosen <#gpu.select_object<#vulkan>> [#gpu.object<#vulkan, properties = {level = 2}, kernels = <[#gpu.kernel_metadata<"z", () -> ()>, #gpu.kernel_metadata<"a", (i32) -> (), metadata = {n = 1}, arg_attrs = [{}]>]>, bin = "abc">]

  // CHECK-LABEL: gpu.module @kernels {
  gpu.module @kernels {
    // CHECK-LABEL: gpu.func @ids(
    // CHECK-SAME: %[[ARG0:.*]]: f32 {my.note}) workgroup(%{{.*}} : memref<4xf32, #gpu.address_space<workgroup>> {my.align}) private(%{{.*}} : memref<f32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    // CHECK-NEXT:   %[[THREAD_ID_X:.*]] = gpu.thread_id  x upper_bound 4
    // CHECK-NEXT:   %{{.*}} = gpu.block_id  y
    // CHECK-NEXT:   %{{.*}} = gpu.global_id  z
    // CHECK-NEXT:   %{{.*}} = gpu.block_dim  x
    // CHECK-NEXT:   %{{.*}} = gpu.grid_dim  x
    // CHECK-NEXT:   %{{.*}} = gpu.cluster_id  x
    // CHECK-NEXT:   %{{.*}} = gpu.cluster_dim  x
    // CHECK-NEXT:   %{{.*}} = gpu.cluster_block_id  x
    // CHECK-NEXT:   %{{.*}} = gpu.cluster_dim_blocks  x
    // CHECK-NEXT:   %{{.*}} = gpu.lane_id upper_bound 32
    // CHECK-NEXT:   %{{.*}} = gpu.subgroup_id : index
    // CHECK-NEXT:   %{{.*}} = gpu.num_subgroups upper_bound 2 : index
    // CHECK-NEXT:   %{{.*}} = gpu.subgroup_size : index
    // CHECK-NEXT:   %{{.*}} = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    // CHECK-NEXT:   gpu.printf "start\0A"
    // CHECK-NEXT:   gpu.printf "%d %f", %[[THREAD_ID_X]], %[[ARG0]] : index, f32
    // CHECK-NEXT:   gpu.return
    // CHECK-NEXT: }
    gpu.func @ids(%x: f32 {my.note}) workgroup(%shared: memref<4xf32, #gpu.address_space<workgroup>> {my.align}) private(%own: memref<f32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
      %0 = gpu.thread_id x upper_bound 4
      %1 = gpu.block_id y
      %2 = gpu.global_id z
      %3 = gpu.block_dim x
      %4 = gpu.grid_dim x
      %5 = gpu.cluster_id x
      %6 = gpu.cluster_dim x
      %7 = gpu.cluster_block_id x
      %8 = gpu.cluster_dim_blocks x
      %9 = gpu.lane_id upper_bound 32
      %10 = gpu.subgroup_id : index
      %11 = gpu.num_subgroups upper_bound 2 : index
      %12 = gpu.subgroup_size : index
      %13 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.printf "start\n"
      gpu.printf "%d %f", %0, %x : index, f32
      gpu.return
    }

    // CHECK-LABEL: gpu.func @together(
    // CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: index) -> i32 {
    // CHECK-NEXT:   gpu.barrier
    // CHECK-NEXT:   %[[V0:.*]] = gpu.all_reduce  xor %[[ARG0]] uniform {
    // CHECK-NEXT:   } : (i32) -> i32
    // CHECK-NEXT:   %{{.*}} = gpu.all_reduce  %[[ARG0]] {
    // CHECK-NEXT:   ^bb0(%{{.*}}: i32, %[[ARG4:.*]]: i32):
    // CHECK-NEXT:     gpu.yield %[[ARG4]] : i32
    // CHECK-NEXT:   } : (i32) -> i32
    // CHECK-NEXT:   %{{.*}} = gpu.subgroup_reduce  maximumf %[[ARG1]] : (vector<2xf32>) -> vector<2xf32>
    // CHECK-NEXT:   %{{.*}} = gpu.subgroup_reduce  add %[[ARG0]] cluster(size = 4) : (i32) -> i32
    // CHECK-NEXT:   %{{.*}} = gpu.subgroup_reduce  mul %[[ARG0]] uniform cluster(size = 4, stride = 2) : (i32) -> i32
    // CHECK-NEXT:   %{{.*}}, %{{.*}} = gpu.shuffle  down %[[ARG1]], %[[ARG0]], %[[ARG0]] : vector<2xf32>
    // CHECK-NEXT:   %{{.*}}, %{{.*}} = gpu.rotate %[[ARG0]], 1, 8 : i32
    // CHECK-NEXT:   %{{.*}} = gpu.subgroup_broadcast %[[ARG0]],  first_active_lane : i32
    // CHECK-NEXT:   %{{.*}} = gpu.subgroup_broadcast %[[ARG0]],  specific_lane %[[ARG0]] : i32
    // CHECK-NEXT:   gpu.warp_execute_on_lane_0(%[[ARG2]])[16] {
    // CHECK-NEXT:   }
    // CHECK-NEXT:   %{{.*}} = gpu.warp_execute_on_lane_0(%[[ARG2]])[16] args(%[[ARG1]] : vector<2xf32>) -> (vector<2xf32>) {
    // CHECK-NEXT:   ^bb0(%[[ARG3:.*]]: vector<32xf32>):
    // CHECK-NEXT:     gpu.yield %[[ARG3]] : vector<32xf32>
    // CHECK-NEXT:   }
    // CHECK-NEXT:   gpu.return %[[V0]] : i32
    // CHECK-NEXT: }
    gpu.func @together(%x: i32, %v: vector<2xf32>, %lane: index) -> i32 {
      gpu.barrier
      %0 = gpu.all_reduce xor %x uniform {} : (i32) -> i32
      %1 = gpu.all_reduce %x {
      ^bb0(%a: i32, %b: i32):
        gpu.yield %b : i32
      } : (i32) -> i32
      %2 = gpu.subgroup_reduce maximumf %v : (vector<2xf32>) -> vector<2xf32>
      %3 = gpu.subgroup_reduce add %x cluster(size = 4) : (i32) -> i32
      %4 = gpu.subgroup_reduce mul %x uniform cluster(size = 4, stride = 2) : (i32) -> i32
      %5, %6 = gpu.shuffle down %v, %x, %x : vector<2xf32>
      %7, %8 = gpu.rotate %x, 1, 8 : i32
      %9 = gpu.subgroup_broadcast %x, first_active_lane : i32
      %10 = gpu.subgroup_broadcast %x, specific_lane %x : i32
      gpu.warp_execute_on_lane_0(%lane)[16] {
      }
      %11 = gpu.warp_execute_on_lane_0(%lane)[16] args(%v : vector<2xf32>) -> (vector<2xf32>) {
      ^bb0(%whole: vector<32xf32>):
        gpu.yield %whole : vector<32xf32>
      }
      gpu.return %0 : i32
    }

    // CHECK-LABEL: gpu.func @matrices(
    // CHECK-SAME: %[[ARG0:.*]]: memref<8x8xf16>, %[[ARG1:.*]]: memref<8x8xf32>, %[[ARG2:.*]]: index, %[[ARG3:.*]]: f32) {
    // CHECK-NEXT:   %[[V0:.*]] = gpu.subgroup_mma_load_matrix %[[ARG0]][%[[ARG2]], %[[ARG2]]] {leadDimension = 8 : index} : memref<8x8xf16> -> !gpu.mma_matrix<8x4xf16, "AOp">
    // CHECK-NEXT:   %[[V1:.*]] = gpu.subgroup_mma_load_matrix %[[ARG0]][%[[ARG2]], %[[ARG2]]] {leadDimension = 8 : index, transpose} : memref<8x8xf16> -> !gpu.mma_matrix<4x2xf16, "BOp">
    // CHECK-NEXT:   %[[V2:.*]] = gpu.subgroup_mma_constant_matrix %[[ARG3]] : !gpu.mma_matrix<8x2xf32, "COp">
    // CHECK-NEXT:   %[[V3:.*]] = gpu.subgroup_mma_compute %[[V0]], %[[V1]], %[[V2]] {b_transpose} : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp"> -> !gpu.mma_matrix<8x2xf32, "COp">
    // CHECK-NEXT:   %[[V4:.*]] = gpu.subgroup_mma_elementwise  subf %[[V3]], %[[V2]] : (!gpu.mma_matrix<8x2xf32, "COp">, !gpu.mma_matrix<8x2xf32, "COp">) -> !gpu.mma_matrix<8x2xf32, "COp">
    // CHECK-NEXT:   %[[V5:.*]] = gpu.subgroup_mma_extract_thread_local %[[V4]][%[[ARG2]]] : !gpu.mma_matrix<8x2xf32, "COp"> -> f32
    // CHECK-NEXT:   %[[V6:.*]] = gpu.subgroup_mma_insert_thread_local %[[V5]], %[[V4]][%[[ARG2]]] : f32, !gpu.mma_matrix<8x2xf32, "COp"> -> !gpu.mma_matrix<8x2xf32, "COp">
    // CHECK-NEXT:   gpu.subgroup_mma_store_matrix %[[V6]], %[[ARG1]][%[[ARG2]], %[[ARG2]]] {leadDimension = 8 : index} : !gpu.mma_matrix<8x2xf32, "COp">, memref<8x8xf32>
    // CHECK-NEXT:   gpu.return
    // CHECK-NEXT: }
    // CHECK-NEXT: }
    gpu.func @matrices(%m: memref<8x8xf16>, %out: memref<8x8xf32>, %i: index, %x: f32) {
      %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 8 : index} : memref<8x8xf16> -> !A
      %b = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 8 : index, transpose} : memref<8x8xf16> -> !B
      %c = gpu.subgroup_mma_constant_matrix %x : !C
      %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !A, !B -> !C
      %e = gpu.subgroup_mma_elementwise subf %d, %c : (!C, !C) -> !C
      %f = gpu.subgroup_mma_extract_thread_local %e[%i] : !C -> f32
      %g = gpu.subgroup_mma_insert_thread_local %f, %e[%i] : f32, !C -> !C
      gpu.subgroup_mma_store_matrix %g, %out[%i, %i] {leadDimension = 8 : index} : !C, memref<8x8xf32>
      gpu.return
    }
  }

  // CHECK-LABEL: func.func @launches(
  // CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: !gpu.async.token) {
  // CHECK-NEXT:   gpu.launch blocks(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]]) threads(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]]) {
  // CHECK-NEXT:     gpu.terminator
  // CHECK-NEXT:   }
  // CHECK-NEXT:   %[[V0:.*]] = gpu.launch async [%[[ARG3]]] clusters(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]]) blocks(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]]) threads(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]]) dynamic_shared_memory_size %[[ARG1]] module(@kernels) function(@mine) workgroup(%{{.*}} : memref<2xf32>) private(%{{.*}} : memref<f32>) {
  // CHECK-NEXT:     gpu.terminator
  // CHECK-NEXT:   } {note}
  // CHECK-NEXT:   gpu.launch_func  @kernels::@ids blocks in (%[[ARG0]], %[[ARG0]], %[[ARG0]]) threads in (%[[ARG0]], %[[ARG0]], %[[ARG0]])  args(%[[ARG2]] : f32)
  // CHECK-NEXT:   %{{.*}} = gpu.launch_func async [%[[V0]]] @first::@any clusters in (%[[ARG1]], %[[ARG1]], %[[ARG1]]) blocks in (%[[ARG1]], %[[ARG1]], %[[ARG1]]) threads in (%[[ARG1]], %[[ARG1]], %[[ARG1]]) : i32 dynamic_shared_memory_size %[[ARG1]] 
  // CHECK-NEXT:   gpu.launch_func <%[[ARG1]] : i32> @first::@any blocks in (%[[ARG0]], %[[ARG0]], %[[ARG0]]) threads in (%[[ARG0]], %[[ARG0]], %[[ARG0]])  
  // CHECK-NEXT:   return
  // CHECK-NEXT: }
  func.func @launches(%n: index, %w: i32, %x: f32, %token: !gpu.async.token) {
    gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
      gpu.terminator
    }
    %0 = gpu.launch async [%token] clusters(%o, %p, %q) in (%r = %n, %s = %n, %t = %n) blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n)
        dynamic_shared_memory_size %w module(@kernels) function(@mine) workgroup(%u: memref<2xf32>) private(%v: memref<f32>) {
      gpu.terminator
    } {note}
    gpu.launch_func @kernels::@ids blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    %1 = gpu.launch_func async [%0] @first::@any clusters in (%w, %w, %w) blocks in (%w, %w, %w) threads in (%w, %w, %w) : i32 dynamic_shared_memory_size %w
    gpu.launch_func <%w : i32> @first::@any blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }

  // CHECK-LABEL: func.func @memory(
  // CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: memref<*xf32>) {
  // CHECK-NEXT:   gpu.set_default_device %[[ARG1]]
  // CHECK-NEXT:   gpu.host_register %[[ARG3]] : memref<*xf32>
  // CHECK-NEXT:   %[[V0:.*]] = gpu.wait async
  // CHECK-NEXT:   %[[MEMREF:.*]], %[[ASYNCTOKEN:.*]] = gpu.alloc async [%[[V0]]] (%[[ARG0]]) : memref<?xf32>
  // CHECK-NEXT:   %[[MEMREF_0:.*]] = gpu.alloc  host_shared ()[%[[ARG0]]] : memref<4xf32, strided<[?]>>
  // CHECK-NEXT:   %[[V1:.*]] = gpu.memset async [%[[V0]], %[[ASYNCTOKEN]]] %[[MEMREF]], %[[ARG2]] : memref<?xf32>, f32
  // CHECK-NEXT:   gpu.memcpy [%[[V1]]] %[[MEMREF_0]], %[[MEMREF]] : memref<4xf32, strided<[?]>>, memref<?xf32>
  // CHECK-NEXT:   gpu.dealloc  %[[MEMREF]] : memref<?xf32>
  // CHECK-NEXT:   gpu.wait [%[[V1]]]
  // CHECK-NEXT:   gpu.host_unregister %[[ARG3]] : memref<*xf32>
  // CHECK-NEXT:   return
  // CHECK-NEXT: }
  func.func @memory(%n: index, %device: i32, %x: f32, %host: memref<*xf32>) {
    gpu.set_default_device %device
    gpu.host_register %host : memref<*xf32>
    %0 = gpu.wait async
    %a, %1 = gpu.alloc async [%0] (%n) : memref<?xf32>
    %b = gpu.alloc host_shared ()[%n] : memref<4xf32, strided<[?]>>
    %2 = gpu.memset async [%0, %1] %a, %x : memref<?xf32>, f32
    gpu.memcpy [%2] %b, %a : memref<4xf32, strided<[?]>>, memref<?xf32>
    gpu.dealloc %a : memref<?xf32>
    gpu.wait [%2]
    gpu.host_unregister %host : memref<*xf32>
    return
  }

  // CHECK-LABEL: func.func private @mappings() attributes {ids = [#gpu.block<x>, #gpu.warpgroup<y>, #gpu.warp<z>, #gpu.thread<linear_dim_9>, #gpu.lane<linear_dim_0>], others = [#gpu.mask<240>, #gpu.memory_space<private>, #gpu.kernel_table<>, #gpu.loop_dim_map<processor = thread_y, map = (d0) -> (d0 * 2), bound = (d0) -> (d0)>]}
  func.func private @mappings() attributes {
    ids = [#gpu.block<x>, #gpu.warpgroup<y>, #gpu.warp<z>, #gpu.thread<linear_dim_9>, #gpu.lane<linear_dim_0>],
    others = [#gpu.mask<0xF0>, #gpu.memory_space<private>, #gpu.kernel_table<>, #gpu.loop_dim_map<bound = (i) -> (i), processor = thread_y, map = (i) -> (i * 2)>]}
}
