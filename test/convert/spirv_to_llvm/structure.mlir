// RUN: spv-opt --convert-spirv-to-llvm --split-input-file %s | FileCheck %s

// CHECK-LABEL: module @named {
// CHECK-NEXT:   llvm.mlir.global external constant @__spv__named_main_execution_mode_info_4459_0() {addr_space = 0 : i32} : !llvm.struct<(i32, array<1 x i32>)> {
// CHECK-NEXT:     %[[V0:.*]] = llvm.mlir.poison : !llvm.struct<(i32, array<1 x i32>)>
// CHECK-NEXT:     %[[V1:.*]] = llvm.mlir.constant(4459 : i32) : i32
// CHECK-NEXT:     %[[V2:.*]] = llvm.insertvalue %[[V1]], %[[V0]][0] : !llvm.struct<(i32, array<1 x i32>)> 
// CHECK-NEXT:     %[[V3:.*]] = llvm.mlir.constant(32 : i32) : i32
// CHECK-NEXT:     %[[V4:.*]] = llvm.insertvalue %[[V3]], %[[V2]][1, 0] : !llvm.struct<(i32, array<1 x i32>)> 
// CHECK-NEXT:     llvm.return %[[V4]] : !llvm.struct<(i32, array<1 x i32>)>
// CHECK-NEXT:   }
// CHECK-NEXT:   llvm.mlir.global external constant @__spv__named_main_execution_mode_info_4459() {addr_space = 0 : i32} : !llvm.struct<(i32, array<1 x i32>)> {
// CHECK-NEXT:     %[[V0:.*]] = llvm.mlir.poison : !llvm.struct<(i32, array<1 x i32>)>
// CHECK-NEXT:     %[[V1:.*]] = llvm.mlir.constant(4459 : i32) : i32
// CHECK-NEXT:     %[[V2:.*]] = llvm.insertvalue %[[V1]], %[[V0]][0] : !llvm.struct<(i32, array<1 x i32>)> 
// CHECK-NEXT:     %[[V3:.*]] = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT:     %[[V4:.*]] = llvm.insertvalue %[[V3]], %[[V2]][1, 0] : !llvm.struct<(i32, array<1 x i32>)> 
// CHECK-NEXT:     llvm.return %[[V4]] : !llvm.struct<(i32, array<1 x i32>)>
// CHECK-NEXT:   }
// CHECK-NEXT:   llvm.mlir.global external constant @__spv__named_main_execution_mode_info_17() {addr_space = 0 : i32} : !llvm.struct<(i32, array<3 x i32>)> {
// CHECK-NEXT:     %[[V0:.*]] = llvm.mlir.poison : !llvm.struct<(i32, array<3 x i32>)>
// CHECK-NEXT:     %[[V1:.*]] = llvm.mlir.constant(17 : i32) : i32
// CHECK-NEXT:     %[[V2:.*]] = llvm.insertvalue %[[V1]], %[[V0]][0] : !llvm.struct<(i32, array<3 x i32>)> 
// CHECK-NEXT:     %[[V3:.*]] = llvm.mlir.constant(8 : i32) : i32
// CHECK-NEXT:     %[[V4:.*]] = llvm.insertvalue %[[V3]], %[[V2]][1, 0] : !llvm.struct<(i32, array<3 x i32>)> 
// CHECK-NEXT:     %[[V5:.*]] = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT:     %[[V6:.*]] = llvm.insertvalue %[[V5]], %[[V4]][1, 1] : !llvm.struct<(i32, array<3 x i32>)> 
// CHECK-NEXT:     %[[V7:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:     %[[V8:.*]] = llvm.insertvalue %[[V7]], %[[V6]][1, 2] : !llvm.struct<(i32, array<3 x i32>)> 
// CHECK-NEXT:     llvm.return %[[V8]] : !llvm.struct<(i32, array<3 x i32>)>
// CHECK-NEXT:   }
// CHECK-NEXT:   llvm.mlir.global external @named_data_descriptor_set1_binding2() {addr_space = 0 : i32} : i32
spirv.module @named Logical GLSL450 {
  spirv.GlobalVariable @data bind(1, 2) : !spirv.ptr<i32, StorageBuffer>
  // CHECK-LABEL: llvm.func @twice(
  // CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 attributes {passthrough = ["readonly"]} {
  // CHECK-NEXT:   %[[V0:.*]] = llvm.add %[[ARG0]], %[[ARG0]] : i32
  // CHECK-NEXT:   llvm.return %[[V0]] : i32
  // CHECK-NEXT: }
  spirv.func @twice(%x: si32) -> si32 "Pure" {
    %0 = spirv.IAdd %x, %x : si32
    spirv.ReturnValue %0 : si32
  }
  // CHECK-LABEL: llvm.func @main() attributes {no_inline} {
  // CHECK-NEXT:   %{{.*}} = llvm.mlir.addressof @named_data_descriptor_set1_binding2 : !llvm.ptr
  // CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.undef : i32
  // CHECK-NEXT:   %{{.*}} = llvm.call @twice(%[[V1]]) : (i32) -> i32
  // CHECK-NEXT:   llvm.return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @main() "DontInline" {
    %data = spirv.mlir.addressof @data : !spirv.ptr<i32, StorageBuffer>
    %x = spirv.Undef : si32
    %0 = spirv.FunctionCall @twice(%x) : (si32) -> si32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @data
  spirv.ExecutionMode @main "LocalSize", 8, 4, 1
  spirv.ExecutionMode @main "DenormPreserve", 16
  spirv.ExecutionMode @main "DenormPreserve", 32
}

// -----

// CHECK-LABEL: llvm.func @branches(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   llvm.cond_br %[[ARG0]] weights([3, 1]), ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   llvm.switch %[[ARG1]] : i32, ^bb3(%[[ARG1]] : i32) [
// CHECK-NEXT:     7: ^bb2
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   llvm.unreachable
// CHECK-NEXT: ^bb3(%{{.*}}: i32):
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @branches(%c: i1, %x: ui32) "None" {
  spirv.BranchConditional %c [3, 1], ^choose, ^never
^choose:
  spirv.Switch %x : ui32, [default: ^done(%x : ui32), 7: ^never]
^never:
  spirv.Unreachable
^done(%y: ui32):
  spirv.Return
}

// CHECK-LABEL: llvm.func @constructs_with_results(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.alloca %[[V0]] x i32 : (i32) -> !llvm.ptr
// CHECK-NEXT:   llvm.cond_br %[[ARG0]], ^bb1, ^bb2(%[[ARG1]] : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   llvm.br ^bb2(%[[ARG2]] : i32)
// CHECK-NEXT: ^bb2(%[[V2:.*]]: i32):
// CHECK-NEXT:   llvm.br ^bb3(%[[V2]] : i32)
// CHECK-NEXT: ^bb3(%[[V3:.*]]: i32):
// CHECK-NEXT:   llvm.br ^bb4(%[[V3]] : i32)
// CHECK-NEXT: ^bb4(%[[V4:.*]]: i32):
// CHECK-NEXT:   %[[V5:.*]] = llvm.icmp "slt" %[[V4]], %[[ARG2]] : i32
// CHECK-NEXT:   llvm.cond_br %[[V5]], ^bb5, ^bb6
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   %[[V6:.*]] = llvm.add %[[V4]], %[[ARG1]] : i32
// CHECK-NEXT:   llvm.br ^bb4(%[[V6]] : i32)
// CHECK-NEXT: ^bb6:
// CHECK-NEXT:   llvm.br ^bb7(%[[V4]] : i32)
// CHECK-NEXT: ^bb7(%[[V7:.*]]: i32):
// CHECK-NEXT:   llvm.return %[[V7]] : i32
// CHECK-NEXT: }
spirv.func @constructs_with_results(%c: i1, %a: si32, %b: si32) -> si32 "None" {
  %first = spirv.mlir.selection control(Flatten) -> si32 {
    spirv.BranchConditional %c, ^then, ^merge(%a : si32)
  ^then:
    spirv.Branch ^merge(%b : si32)
  ^merge(%chosen: si32):
    spirv.mlir.merge %chosen : si32
  }
  %last = spirv.mlir.loop -> si32 {
    spirv.Branch ^header(%first : si32)
  ^header(%i: si32):
    %more = spirv.SLessThan %i, %b : si32
    spirv.BranchConditional %more, ^continue, ^merge
  ^continue:
    %variable = spirv.Variable : !spirv.ptr<si32, Function>
    %next = spirv.IAdd %i, %a : si32
    spirv.Branch ^header(%next : si32)
  ^merge:
    spirv.mlir.merge %i : si32
  }
  spirv.ReturnValue %last : si32
}

// CHECK-LABEL: llvm.func @a_header_keeps_its_store(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: !llvm.ptr) {
// CHECK-NEXT:   llvm.store %[[ARG0]], %[[ARG1]] : i1, !llvm.ptr
// CHECK-NEXT:   llvm.cond_br %[[ARG0]], ^bb1, ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   llvm.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @a_header_keeps_its_store(%c: i1, %to: !spirv.ptr<i1, Function>) "None" {
  spirv.mlir.selection {
    spirv.Store "Function" %to, %c : i1
    spirv.BranchConditional %c, ^merge, ^merge
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// CHECK-LABEL: llvm.func @an_unreachable_continue_block() {
// CHECK-NEXT:   llvm.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   llvm.br ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   llvm.br ^bb1
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   llvm.br ^bb4
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @an_unreachable_continue_block() "None" {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.Branch ^merge
  ^continue:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
