module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @scale(%data: memref<4xi32>, %factor: i32) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [2, 1, 1]>} {
      %i = gpu.global_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %zero = arith.constant 0 : i32
      %is_negative = arith.cmpi slt, %x, %zero : i32
      %y = scf.if %is_negative -> i32 {
        scf.yield %zero : i32
      } else {
        %product = arith.muli %x, %factor : i32
        scf.yield %product : i32
      }
      memref.store %y, %data[%i] : memref<4xi32>
      gpu.return
    }
  }

  func.func @main() {
    %data = memref.alloc() : memref<4xi32>
    %any_size = memref.cast %data : memref<4xi32> to memref<?xi32>
    %three = arith.constant 3 : i32
    call @fillResource1DInt(%any_size, %three) : (memref<?xi32>, i32) -> ()
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch_func @kernels::@scale blocks in (%c1, %c1, %c1) threads in (%c2, %c1, %c1)
        args(%data : memref<4xi32>, %three : i32)
    %any_rank = memref.cast %data : memref<4xi32> to memref<*xi32>
    call @printMemrefI32(%any_rank) : (memref<*xi32>) -> ()
    return
  }
  func.func private @fillResource1DInt(memref<?xi32>, i32)
  func.func private @printMemrefI32(memref<*xi32>)
}
