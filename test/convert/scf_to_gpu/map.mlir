// RUN: spv-opt --gpu-map-parallel-loops %s | FileCheck %s --check-prefix=OUTER
// RUN: spv-opt --gpu-map-parallel-loops=mapping-policy=innermost-first %s | FileCheck %s --check-prefix=INNER
// OUTER:      sequential
// OUTER:      thread_x{{.*}}thread_y
// OUTER:      block_x{{.*}}block_y{{.*}}block_z{{.*}}sequential
// INNER:      sequential
// INNER:      thread_y{{.*}}thread_x
// INNER:      block_z{{.*}}block_y{{.*}}block_x{{.*}}sequential
// NO-UPDATE: only the processors matter

func.func @three_levels(%n: index) {
  scf.parallel (%a, %b, %c, %d) = (%n, %n, %n, %n) to (%n, %n, %n, %n) step (%n, %n, %n, %n) {
    scf.parallel (%e, %f) = (%n, %n) to (%n, %n) step (%n, %n) {
      scf.parallel (%g) = (%n) to (%n) step (%n) {
      }
    }
  }
  return
}
