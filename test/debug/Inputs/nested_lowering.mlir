// This becomes an scf.for, which the same conversion lowers at once.
func.func @count(%end: index, %data: memref<4xi32, #spirv.storage_class<StorageBuffer>>, %x: i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%zero) to (%end) step (%one) {
    memref.store %x, %data[%i] : memref<4xi32, #spirv.storage_class<StorageBuffer>>
  }
  return
}
