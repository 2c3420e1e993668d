// Values that use themselves, as a module's graph region allows.
%a = arith.addi %b, %c : i32
%b = arith.addi %a, %c : i32
%c = arith.constant 1 : i32
"test.use"(%a) : (i32) -> ()
// -----
%a = arith.xori %a, %c : i32
%c = arith.constant 0 : i32
"test.use"(%a) : (i32) -> ()
// -----
%a = arith.xori %b, %c : i32
%b = arith.xori %a, %c : i32
%c = arith.constant 0 : i32
"test.use"(%a) : (i32) -> ()
// -----
%a = memref.cast %b : memref<4xf32> to memref<4xf32>
%b = memref.cast %a : memref<4xf32> to memref<4xf32>
%i = arith.constant 0 : index
%v = memref.load %a[%i] : memref<4xf32>
"test.use"(%v) : (f32) -> ()
// -----
%a = memref.subview %a[0] [4] [1] : memref<4xf32> to memref<4xf32>
%i = arith.constant 0 : index
%v = memref.load %a[%i] : memref<4xf32>
"test.use"(%v) : (f32) -> ()
// -----
%s = "test.make"() : () -> f32
%a = vector.insert %s, %b[0] : f32 into vector<4xf32>
%b = vector.insert %s, %a[1] : f32 into vector<4xf32>
%e = vector.extract %b[2] : f32 from vector<4xf32>
"test.use"(%e) : (f32) -> ()
// -----
%a = vector.shape_cast %b : vector<4xf32> to vector<2x2xf32>
%b = vector.shape_cast %a : vector<2x2xf32> to vector<4xf32>
%e = vector.extract %b[2] : f32 from vector<4xf32>
"test.use"(%e) : (f32) -> ()
// -----
%s = "test.make"() : () -> f32
%a = spirv.CompositeInsert %s, %b[0 : i32] : f32 into vector<4xf32>
%b = spirv.CompositeInsert %s, %a[1 : i32] : f32 into vector<4xf32>
%e = spirv.CompositeExtract %b[2 : i32] : vector<4xf32>
"test.use"(%e) : (f32) -> ()
// -----
%a = builtin.unrealized_conversion_cast %b : i32 to i64
%b = builtin.unrealized_conversion_cast %a : i64 to i32
%n = arith.index_cast %b : i32 to index
"test.use"(%n) : (index) -> ()
// -----
%a = affine.apply affine_map<(i) -> (i + 1)>(%a)
"test.use"(%a) : (index) -> ()
// -----
// The same in unreachable code.
func.func @unreachable(%c: i32) -> i32 {
  return %c : i32
^dead:
  %a = arith.addi %b, %c : i32
  %b = arith.subi %a, %c : i32
  cf.br ^dead
}
// -----
func.func @kept_blocks(%c: i1, %s: f32) {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.Return
  ^continue:
    %a = spirv.CompositeInsert %s, %b[0 : i32] : f32 into vector<4xf32>
    %b = spirv.CompositeInsert %s, %a[1 : i32] : f32 into vector<4xf32>
    %e = spirv.CompositeExtract %b[2 : i32] : vector<4xf32>
    "test.use"(%e) : (f32) -> ()
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
// -----
func.func @equal_blocks(%c: i1) {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %c, ^body, ^merge
  ^body:
    spirv.BranchConditional %c, ^continue, ^merge
  ^continue:
    spirv.BranchConditional %c, ^header, ^merge
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
// -----
// Loops of empty blocks, and functions that call themselves.
func.func @spin(%c: i1, %n: i32) {
  cf.cond_br %c, ^a(%n : i32), ^b(%n : i32)
^a(%x: i32):
  cf.br ^b(%x : i32)
^b(%y: i32):
  cf.br ^a(%y : i32)
}
// -----
gpu.module @m attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func private @even(%m: memref<4xf32>) {
    func.call @odd(%m) : (memref<4xf32>) -> ()
    return
  }
  func.func private @odd(%m: memref<4xf32>) {
    func.call @even(%m) : (memref<4xf32>) -> ()
    return
  }
  gpu.func @k(%m: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    func.call @even(%m) : (memref<4xf32>) -> ()
    gpu.return
  }
}
// -----
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.func @f() "None" {
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <None>
    spirv.FunctionCall @f() : () -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @f
  spirv.ExecutionMode @f "LocalSize", 2, 1, 1
}
// -----
// Types that hold themselves, or nothing.
!list = !spirv.struct<list, (!spirv.ptr<!spirv.struct<list>, StorageBuffer>)>
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.GlobalVariable @a bind(0, 0) {aliased} : !spirv.ptr<!list, StorageBuffer>
  spirv.GlobalVariable @b bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<()>, StorageBuffer>
  spirv.func @f() "None" {
    %p = spirv.mlir.addressof @a : !spirv.ptr<!list, StorageBuffer>
    %v = spirv.Load "StorageBuffer" %p : !list
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @f
}
// -----
// Bodies that are missing or empty.
func.func private @declared(vector<8xf32>, memref<*xf32>) -> vector<2x3xindex>
gpu.module @empty {}
spirv.module Logical GLSL450 {}
module {}
// -----
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Linkage], []>, #spirv.resource_limits<>>} {
  spirv.func @declared(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}) "None" attributes {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "declared", linkage_type = <Import>>,
    spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>}
}
// -----
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.func @f() "None" {
    spirv.mlir.selection {}
    spirv.mlir.loop {}
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @f
}
// -----
// Ops whose regions and branches are unknown.
func.func @unknown(%c: i1, %i: index) {
  "test.region"() ({
    "test.branch"(%i)[^next] : (index) -> ()
  ^next(%j: index):
    %k = arith.addi %j, %j : index
    "test.end"(%k) : (index) -> ()
  }, {}) : () -> ()
  "test.branch"(%i)[^exit] : (index) -> ()
^exit(%l: index):
  return
}
