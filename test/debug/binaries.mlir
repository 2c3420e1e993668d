// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: spv-opt --convert-to-spirv %s | spv-translate --serialize-spirv -o shader.spv

// The command gets a binary, and only valid ones. The result is one too, beside the input.
// RUN: spv-reduce --test='spirv-val "$1" || touch invalid; ! spirv-dis "$1" | grep OpFDiv' shader.spv
// RUN: spirv-val --target-env vulkan1.1 shader.reduced.spv && not ls invalid
// RUN: spirv-dis shader.reduced.spv | FileCheck %s --check-prefix=SMALL --implicit-check-not=Merge --implicit-check-not=OpFMul --implicit-check-not=Binding
// SMALL: OpEntryPoint
// SMALL: OpFDiv

// Text is there for the asking, on both sides.
// RUN: spv-reduce --test-input=ir --test='! grep spirv.FDiv' shader.spv -o small.mlir
// RUN: grep -c spirv.FDiv small.mlir | grep 2
// RUN: not spv-reduce --test=false %s -o source.spv 2>&1 | grep 'the input cannot be written as a binary'

// RUN: spv-bisect --canonicalize shader.spv | grep 'None of the'
// RUN: not spv-bisect --canonicalize --test='spirv-dis | grep OpFNegate' shader.spv | FileCheck %s --check-prefix=GUILTY
// GUILTY: shader.spv:{{[0-9]+}}:{{[0-9]+}}: error: step {{.*}} fails the test: erase-dead-op on 'spirv.FNegate'
// GUILTY: spv-translate --deserialize-spirv shader.spv | spv-opt --canonicalize --stop-after-step={{[0-9]+}} | spv-translate --serialize-spirv -o step.spv

// RUN: head -c 40 shader.spv > cut.spv && not spv-bisect --cse cut.spv 2>&1 | grep 'cut.spv.*error'

func.func @halve(%from: memref<4xf32>, %to: memref<4xf32>) {
  %first = arith.constant 0 : index
  %step = arith.constant 1 : index
  %end = arith.constant 4 : index
  scf.for %i = %first to %end step %step {
    %x = memref.load %from[%i] : memref<4xf32>
    %unused = arith.negf %x : f32
    %square = arith.mulf %x, %x : f32
    %is_more = arith.cmpf ogt, %square, %x : f32
    scf.if %is_more {
      %ratio = arith.divf %x, %square : f32
      memref.store %ratio, %to[%i] : memref<4xf32>
    }
  }
  return
}
