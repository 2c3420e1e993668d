// RUN: spv-opt --canonicalize --split-input-file %s | FileCheck %s

func.func @inner_run(%x: index, %y: index) -> (index, index) {
  %d:3 = affine.delinearize_index %x into (2, 4, 8) : index, index, index
  %l = affine.linearize_index [%y, %d#1, %d#2] by (4, 8) : index
  return %l, %d#1 : index, index
}

// -----

func.func @dynamic_run(%x: index, %y: index, %n: index) -> index {
  %d:3 = affine.delinearize_index %x into (%n, 8) : index, index, index
  %l = affine.linearize_index [%y, %d#1, %d#2] by (%n, 8) : index
  return %l : index
}

// -----

func.func @bound_computed_later(%x: index, %y: index) -> (index, index) {
  %d:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %n = arith.muli %y, %y : index
  %l = affine.linearize_index disjoint [%y, %d#0, %d#1] by (%n, 4) : index
  return %l, %d#0 : index, index
}

// -----

func.func @split_tail(%i: index, %j: index) -> (index, index, index, index) {
  %l = affine.linearize_index disjoint [%i, %j] by (6, 32) : index
  %d:4 = affine.delinearize_index %l into (2, 3, 4, 8) : index, index, index, index
  return %d#0, %d#1, %d#2, %d#3 : index, index, index, index
}

// -----

func.func @sum_of_digits(%x: index) -> (index, index) {
  %d:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %all = affine.apply affine_map<(a, b, c) -> ((a * 32 + b * 8 + c + 1) floordiv 3)>(%d#0, %d#1, %d#2)
  %other = affine.apply affine_map<(a, b, c) -> (a * 16 + b * 8 + c)>(%d#0, %d#1, %d#2)
  return %all, %other : index, index
}
