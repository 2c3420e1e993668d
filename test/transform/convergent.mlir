// RUN: spv-opt --cse %s | FileCheck %s --check-prefix=CSE
// RUN: spv-opt --canonicalize=region-simplify=aggressive %s | FileCheck %s --check-prefix=MERGE
// RUN: spv-opt --bug-compatible --cse %s | FileCheck %s --check-prefix=MLIR

// Other lanes are active inside the branch. Within one block they are the same.
// CSE-LABEL: @in_branch
// CSE:       %[[FIRST:.*]] = gpu.subgroup_broadcast
// CSE-NEXT:  scf.if
// CSE-NEXT:    gpu.subgroup_broadcast
// CSE:       return %[[FIRST]], %[[FIRST]]
// MLIR-LABEL: @in_branch
// MLIR:       scf.if
// MLIR-NEXT:    scf.yield
func.func @in_branch(%x: i32, %c: i1) -> (i32, i32, i32) {
  %a = gpu.subgroup_broadcast %x, first_active_lane : i32
  %b = gpu.subgroup_broadcast %x, first_active_lane : i32
  %r = scf.if %c -> i32 {
    %inner = gpu.subgroup_broadcast %x, first_active_lane : i32
    scf.yield %inner : i32
  } else {
    scf.yield %x : i32
  }
  return %a, %b, %r : i32, i32, i32
}

// CSE-LABEL:   @inside_equal_ops
// CSE-COUNT-2: spirv.GroupNonUniformShuffle
func.func @inside_equal_ops(%x: i32, %c: i1, %d: i1) -> (i32, i32) {
  %a = scf.if %c -> i32 {
    %s = spirv.GroupNonUniformShuffle <Subgroup> %x, %x : i32, i32
    scf.yield %s : i32
  } else {
    scf.yield %x : i32
  }
  cf.cond_br %d, ^some, ^rest
^some:
  %b = scf.if %c -> i32 {
    %s = spirv.GroupNonUniformShuffle <Subgroup> %x, %x : i32, i32
    scf.yield %s : i32
  } else {
    scf.yield %x : i32
  }
  return %a, %b : i32, i32
^rest:
  return %a, %x : i32, i32
}

// Each half of the subgroup has a sum of its own.
// MERGE-LABEL:   @equal_blocks
// MERGE-COUNT-2: gpu.subgroup_reduce
func.func @equal_blocks(%x: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  %a = gpu.subgroup_reduce add %x : (i32) -> i32
  return %a : i32
^right:
  %b = gpu.subgroup_reduce add %x : (i32) -> i32
  return %b : i32
}
