// RUN: spv-opt --convert-index-to-spirv %s | FileCheck %s --check-prefixes=REMS,FLOOR
// RUN: spv-opt --convert-index-to-spirv %s --bug-compatible | FileCheck %s --check-prefixes=MLIR-REMS,MLIR-FLOOR
// RUN: spv-opt --convert-index-to-spirv %s --bug-compatible=index-rems | FileCheck %s --check-prefixes=MLIR-REMS,FLOOR
// RUN: spv-opt --convert-index-to-spirv %s --bug-compatible='gpu-*, index-f*' | FileCheck %s --check-prefixes=REMS,MLIR-FLOOR
// RUN: spv-opt --convert-index-to-spirv %s --bug-compatible=-index-rems | FileCheck %s --check-prefixes=REMS,MLIR-FLOOR
// RUN: spv-opt --convert-index-to-spirv %s --bug-compatible --bug-compatible=false | FileCheck %s --check-prefixes=REMS,FLOOR

// A reproducer remembers the choice.
// RUN: spv-opt --convert-index-to-spirv %s --bug-compatible=index-rems --mlir-generate-reproducer=%t.mlir
// RUN: grep -F 'bug_compatible: "index-rems"' %t.mlir
// RUN: %bin/spv-opt --run-reproducer %t.mlir | FileCheck %s --check-prefixes=MLIR-REMS,FLOOR

// RUN: not spv-opt --bug-compatible=index-remz %s 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: error: 'index-remz' matches no quirk; did you mean 'index-rems'?

// RUN: spv-opt --list-quirks | FileCheck %s --check-prefix=LIST
// LIST: {{^}}index-floordivs wrong-result `index.floordivs` to SPIR-V: -7 by 2. MLIR 22: -3. Right: -4

// RUN: spv-opt --quirk-reference | diff - %root/docs/differences.md

func.func @divisions(%a: index, %b: index) -> (index, index) {
  // REMS-NOT: spirv.SRem
  // MLIR-REMS: spirv.SRem
  %r = index.rems %a, %b
  // FLOOR: spirv.BitwiseXor
  // MLIR-FLOOR: spirv.LogicalNotEqual
  %q = index.floordivs %a, %b
  return %r, %q : index, index
}
