// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @f(%i: index) {
  // expected-error @+1 {{'gpu.launch' op unexpected number of region arguments}}
  "gpu.launch"(%i, %i, %i, %i, %i, %i) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
  gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'gpu.launch' op cluster size must be all present}}
  "gpu.launch"(%i, %i, %i, %i, %i, %i, %i) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> ({
  gpu.terminator
  }) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-note @+1 {{in 'gpu.launch' body region}}
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %i, %g1 = %i, %g2 = %i) threads(%t0, %t1, %t2) in (%s0 = %i, %s1 = %i, %s2 = %i) {
  // expected-error @+1 {{expected 'gpu.terminator' or a terminator with successors}}
  gpu.yield
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'gpu.launch' op expected memref type in attribution}}
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %i, %g1 = %i, %g2 = %i) threads(%t0, %t1, %t2) in (%s0 = %i, %s1 = %i, %s2 = %i) workgroup(%buffer: f32) {
  gpu.terminator
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'gpu.launch' op expected memory space private in attribution}}
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %i, %g1 = %i, %g2 = %i) threads(%t0, %t1, %t2) in (%s0 = %i, %s1 = %i, %s2 = %i) private(%buffer: memref<f32, #gpu.address_space<global>>) {
  gpu.terminator
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'gpu.launch_func' op expected the closest surrounding module to have the 'gpu.container_module' attribute}}
  gpu.launch_func @m::@k blocks in (%i, %i, %i) threads in (%i, %i, %i)
  return
}

// -----

module attributes {gpu.container_module} {
gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
func.func @f(%i: index) {
// expected-error @+1 {{'gpu.launch_func' op kernel container 'other' is undefined}}
gpu.launch_func @other::@k blocks in (%i, %i, %i) threads in (%i, %i, %i)
return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
func.func @f(%i: index) {
// expected-error @+1 {{'gpu.launch_func' op kernel module 'f' is undefined}}
gpu.launch_func @f::@k blocks in (%i, %i, %i) threads in (%i, %i, %i)
return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
func.func @f(%i: index) {
// expected-error @+1 {{'gpu.launch_func' op kernel function '@m::@other' is undefined}}
gpu.launch_func @m::@other blocks in (%i, %i, %i) threads in (%i, %i, %i)
return
}
}

// -----

module attributes {gpu.container_module} {
// expected-note @+1 {{see the kernel definition here}}
gpu.module @m { memref.global @k : memref<f32> }
func.func @f(%i: index) {
// expected-error @+1 {{'gpu.launch_func' op referenced kernel '@m::@k' is not a function}}
gpu.launch_func @m::@k blocks in (%i, %i, %i) threads in (%i, %i, %i)
return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m { gpu.func @k() { gpu.return } }
func.func @f(%i: index) {
// expected-error @+1 {{'gpu.launch_func' op kernel function is missing the 'gpu.kernel' attribute}}
gpu.launch_func @m::@k blocks in (%i, %i, %i) threads in (%i, %i, %i)
return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
func.func @f(%i: index) {
// expected-error @+1 {{'gpu.launch_func' op got 0 kernel operands but expected 1}}
gpu.launch_func @m::@k blocks in (%i, %i, %i) threads in (%i, %i, %i)
return
}
}

// -----

module attributes {gpu.container_module} {
gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } }
func.func @f(%i: index) {
// expected-error @+1 {{'gpu.launch_func' op type of function argument 0 does not match}}
gpu.launch_func @m::@k blocks in (%i, %i, %i) threads in (%i, %i, %i) args(%i : index)
return
}
}

// -----

// expected-error @+1 {{expected 'gpu.container_module' attribute to be attached to 'builtin.module'}}
func.func private @f() attributes {gpu.container_module}

// -----

// expected-error @+1 {{'func.func' op gpu.known_grid_size must be a dense i32 array}}
func.func private @f() attributes {gpu.known_grid_size = [1, 1, 1]}

// -----

// expected-error @+1 {{'func.func' op gpu.known_grid_size must contain exactly 3 elements}}
func.func private @f() attributes {gpu.known_grid_size = array<i32: 1>}

// -----

gpu.module @m {
// expected-error @+1 {{custom op 'gpu.func' gpu.func requires named arguments}}
gpu.func @k(f32) { gpu.return }
}

// -----

gpu.module @m {
// expected-error @+1 {{'gpu.func' op expected void return type for kernel function}}
gpu.func @k(%x: f32) -> f32 kernel { gpu.return %x : f32 }
}

// -----

gpu.module @m {
// expected-error @+1 {{'gpu.func' op expected body with at least one block}}
"gpu.func"() <{function_type = () -> ()}> ({}) {sym_name = "k", workgroup_attributions = 0} : () -> ()
}

// -----

gpu.module @m {
// expected-error @+1 {{'gpu.func' op expected at least 1 arguments to body region}}
"gpu.func"() <{function_type = () -> ()}> ({ gpu.return }) {sym_name = "k", workgroup_attributions = 1} : () -> ()
}

// -----

gpu.module @m {
// expected-error @+1 {{'gpu.func' op expected body region argument #0 to be of type 'i1', got 'i8'}}
"gpu.func"() <{function_type = (i1) -> ()}> ({ ^bb0(%a: i8): gpu.return }) {sym_name = "k", workgroup_attributions = 0} : () -> ()
}

// -----

gpu.module @m {
// expected-note @+1 {{return type declared here}}
gpu.func @k(%x: f32) {
// expected-error @+1 {{'gpu.return' op expected 0 result operands}}
gpu.return %x : f32
}
}

// -----

gpu.module @m {
gpu.func @k(%x: f32) -> i32 {
// expected-error @+1 {{'gpu.return' op unexpected type `'f32'' for operand #0}}
gpu.return %x : f32
}
}

// -----

// expected-error @+1 {{'gpu.module' op attribute 'targets' failed to satisfy constraint: array of GPU target attributes with at least 1 elements}}
gpu.module @m ["text"] {}

// -----

// expected-error @+1 {{expected attribute value}}
gpu.module @m <> {}

// -----

// expected-error @+1 {{'gpu.binary' op attribute 'objects' failed to satisfy constraint: an array of GPU object attributes with at least 1 elements}}
gpu.binary @b [1]

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'gpu.wait' needs to be named when marked 'async'}}
  gpu.wait async
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{expected either an op attribute or a non-empty body}}
  %0 = gpu.all_reduce %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{custom op 'gpu.all_reduce' invalid op kind}}
  %0 = gpu.all_reduce sum %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{`or` reduction operation is not compatible with type 'f32'}}
  %0 = gpu.all_reduce or %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{expected two region arguments}}
  %0 = gpu.all_reduce %x { ^bb0(%p: f32): gpu.yield %p : f32 } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{incorrect region argument type}}
  %0 = gpu.all_reduce %x { ^bb0(%p: f32, %q: i32): gpu.yield %p : f32 } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{expected one gpu.yield operand}}
  %0 = gpu.all_reduce %x { ^bb0(%p: f32, %q: f32): gpu.yield } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{incorrect gpu.yield type}}
  %0 = gpu.all_reduce %x { ^bb0(%p: f32, %q: f32): %r = arith.constant true gpu.yield %r : i1 } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{expected gpu.yield op in region}}
  %0 = gpu.all_reduce %x { ^bb0(%p: f32, %q: f32): cf.br ^bb1 ^bb1: cf.br ^bb1 } : (f32) -> f32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{`minnumf` reduction operation is not compatible with type 'i32'}}
  %0 = gpu.subgroup_reduce minnumf %n : (i32) -> i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{'gpu.subgroup_reduce' op cluster size 6 is not a power of two}}
  %0 = gpu.subgroup_reduce add %n cluster(size = 6) : (i32) -> i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{'gpu.subgroup_reduce' op cluster stride 6 is not a power of two}}
  %0 = gpu.subgroup_reduce add %n cluster(size = 2, stride = 6) : (i32) -> i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{'gpu.subgroup_reduce' op cluster stride can only be specified if cluster size is specified}}
  %0 = gpu.subgroup_reduce add %n {cluster_stride = 2 : i32} : (i32) -> i32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{'gpu.rotate' op offset must be in the range [0, 8)}}
  %0:2 = gpu.rotate %x, 8, 8 : f32
  return
}

// -----

func.func @f(%i: index, %n: i32) {
  // expected-error @+1 {{'gpu.shuffle' op operand #0 must be Integer or Float or fixed-length vector of Integer or Float values of ranks 1, but got 'index'}}
  %0:2 = gpu.shuffle up %i, %n, %n : index
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{'gpu.subgroup_broadcast' op lane must be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.subgroup_broadcast' op lane can only be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %x, first_active_lane %n : f32
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected same number op arguments and block arguments.}}
  gpu.warp_execute_on_lane_0(%i)[4] args(%x : f32) {}
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected same number of yield operands and return values.}}
  gpu.warp_execute_on_lane_0(%i)[4] { gpu.yield %x : f32 }
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected vector type for distributed operands.}}
  %0 = gpu.warp_execute_on_lane_0(%i)[4] -> (i32) { gpu.yield %x : f32 }
  return
}

// -----

func.func @f(%i: index, %v: vector<2xf32>) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected distributed vectors to have same rank and element type.}}
  %0 = gpu.warp_execute_on_lane_0(%i)[4] -> (vector<2xi32>) { gpu.yield %v : vector<2xf32> }
  return
}

// -----

func.func @f(%i: index, %v: vector<2xf32>) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected expanded vector dimension #0 (2) to be a multipler of the distributed vector dimension (3)}}
  %0 = gpu.warp_execute_on_lane_0(%i)[4] -> (vector<3xf32>) { gpu.yield %v : vector<2xf32> }
  return
}

// -----

func.func @f(%i: index, %v: vector<2xf32>) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op incompatible distribution dimensions from 'vector<2xf32>' to 'vector<1xf32>' with warp size = 4}}
  %0 = gpu.warp_execute_on_lane_0(%i)[4] -> (vector<1xf32>) { gpu.yield %v : vector<2xf32> }
  return
}

// -----

func.func @f(%i: index, %s: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{expected source memref most minor dim must have unit stride}}
  %0 = gpu.subgroup_mma_load_matrix %s[%i] {leadDimension = 4 : index} : memref<4xf32, strided<[2]>> -> !gpu.mma_matrix<4x4xf32, "AOp">
  return
}

// -----

func.func @f(%i: index, %s: memref<4xf32, strided<[2]>>, %C: !gpu.mma_matrix<4x4xf32, "COp">) {
  // expected-error @+1 {{expected destination memref most minor dim must have unit stride}}
  gpu.subgroup_mma_store_matrix %C, %s[%i] {leadDimension = 4 : index} : !gpu.mma_matrix<4x4xf32, "COp">, memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%i: index, %d: memref<?xf32>, %A: !gpu.mma_matrix<4x4xf32, "AOp">) {
  // expected-error @+1 {{expected the operand matrix being stored to have 'COp' operand type}}
  gpu.subgroup_mma_store_matrix %A, %d[%i] {leadDimension = 4 : index} : !gpu.mma_matrix<4x4xf32, "AOp">, memref<?xf32>
  return
}

// -----

func.func @f(%A: !gpu.mma_matrix<4x4xf32, "AOp">, %B: !gpu.mma_matrix<4x2xf32, "BOp">, %C: !gpu.mma_matrix<4x4xf32, "COp">) {
  // expected-error @+1 {{operands must be in the order AOp, BOp, COp}}
  %0 = gpu.subgroup_mma_compute %B, %A, %C : !gpu.mma_matrix<4x2xf32, "BOp">, !gpu.mma_matrix<4x4xf32, "AOp"> -> !gpu.mma_matrix<4x4xf32, "COp">
  return
}

// -----

func.func @f(%A: !gpu.mma_matrix<4x4xf32, "AOp">, %B: !gpu.mma_matrix<4x2xf32, "BOp">, %C: !gpu.mma_matrix<4x4xf32, "COp">) {
  // expected-error @+1 {{operand shapes do not satisfy matmul constraints}}
  %0 = gpu.subgroup_mma_compute %A, %B, %C : !gpu.mma_matrix<4x4xf32, "AOp">, !gpu.mma_matrix<4x2xf32, "BOp"> -> !gpu.mma_matrix<4x4xf32, "COp">
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'gpu.dynamic_shared_memory' op result memref type must be memref<?xi8, #gpu.address_space<workgroup>>}}
  %0 = gpu.dynamic_shared_memory : memref<4xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'gpu.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = gpu.alloc () : memref<?xf32>
  return
}

// -----

func.func @f(%z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{'gpu.memcpy' op arguments have incompatible element type}}
  gpu.memcpy %z, %zi : memref<f32>, memref<i32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %z: memref<f32>) {
  // expected-error @+1 {{'gpu.memcpy' op arguments have incompatible shape}}
  gpu.memcpy %z, %m : memref<f32>, memref<4x4xf32>
  return
}

// -----

func.func @f(%n: i32, %z: memref<f32>) {
  // expected-error @+1 {{'gpu.memset' op failed to verify that all of {dst, value} have same element type}}
  gpu.memset %z, %n : memref<f32>, i32
  return
}

// -----

// expected-error @+1 {{unknown gpu type: queue}}
!a = !gpu.queue

// -----

// expected-error @+1 {{MMAMatrixType must have exactly two dimensions}}
!a = !gpu.mma_matrix<4xf32, "AOp">

// -----

// expected-error @+1 {{operand expected to be one of AOp, BOp or COp}}
!a = !gpu.mma_matrix<4x4xf32, "DOp">

// -----

// expected-error @+1 {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
!a = !gpu.mma_matrix<4x4xi1, "AOp">

// -----

// expected-error @+1 {{unknown attribute `queue` in dialect `gpu`}}
#a = #gpu.queue<1>

// -----

// expected-error @+1 {{the target attribute must implement or promise the `gpu::TargetAttrInterface`}}
#a = #gpu.object<1, "">

// -----

// expected-error @+1 {{expected keyword for GPU object format}}
#a = #gpu.object<#spirv.target_env<#spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>, zip = "">

// -----

// expected-error @+1 {{the object index must be positive}}
#a = #gpu.select_object<-1>

// -----

// expected-error @+1 {{the target attribute must be a GPU Target attribute}}
#a = #gpu.select_object<"first">

// -----

// expected-error @+1 {{the kernel name can't be empty}}
#a = #gpu.kernel_metadata<"", i32>

// -----

// expected-error @+1 {{all attributes in the array must be a dictionary attribute}}
#a = #gpu.kernel_metadata<"k", i32, arg_attrs = [1]>

// -----

// expected-error @+1 {{expected all kernels to be uniquely named}}
#a = #gpu.kernel_table<[#gpu.kernel_metadata<"k", i32>, #gpu.kernel_metadata<"k", i8>]>

// -----

gpu.module @m {
  // expected-error @+1 {{expected 'workgroup_attributions' not to be negative}}
  "gpu.func"() <{function_type = () -> ()}> ({ gpu.return }) {sym_name = "k", workgroup_attributions = -1} : () -> ()
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{expected 3 ids after 'blocks', but got 1}}
  gpu.launch blocks(%x) in (%width = %i)
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k() kernel { gpu.return } }
  func.func @f(%i: index, %n: i32) {
    // expected-error @+1 {{expects types of the cluster dimensions must be the same}}
    "gpu.launch_func"(%i, %i, %i, %i, %i, %i, %i, %i, %n) <{kernel = @m::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (index, index, index, index, index, index, index, index, i32) -> ()
    return
  }
}

// -----

// expected-error @+1 {{duplicate or unknown struct parameter name: map}}
#a = #gpu.loop_dim_map<map = (i) -> (i), map = (i) -> (i), processor = block_x>

// -----

// expected-error @+1 {{expected a mask of 64 bits}}
#a = #gpu.mask<all>
