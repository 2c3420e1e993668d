module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  module @__spv__grid {
    llvm.func @pthread_join(i64, !llvm.ptr) -> i32
    llvm.func @pthread_create(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    llvm.func @get_nprocs() -> i32
    llvm.func @free(!llvm.ptr)
    llvm.func @aligned_alloc(i64, i64) -> !llvm.ptr
    llvm.mlir.global external constant @__spv____spv__grid_locate_execution_mode_info_17() {addr_space = 0 : i32} : !llvm.struct<(i32, array<3 x i32>)> {
      %0 = llvm.mlir.poison : !llvm.struct<(i32, array<3 x i32>)>
      %1 = llvm.mlir.constant(17 : i32) : i32
      %2 = llvm.insertvalue %1, %0[0] : !llvm.struct<(i32, array<3 x i32>)> 
      %3 = llvm.mlir.constant(4 : i32) : i32
      %4 = llvm.insertvalue %3, %2[1, 0] : !llvm.struct<(i32, array<3 x i32>)> 
      %5 = llvm.mlir.constant(1 : i32) : i32
      %6 = llvm.insertvalue %5, %4[1, 1] : !llvm.struct<(i32, array<3 x i32>)> 
      %7 = llvm.mlir.constant(1 : i32) : i32
      %8 = llvm.insertvalue %7, %6[1, 2] : !llvm.struct<(i32, array<3 x i32>)> 
      llvm.return %8 : !llvm.struct<(i32, array<3 x i32>)>
    }
    llvm.func internal @spirv.locate(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr) {
      %0 = llvm.getelementptr %arg2[16] : (!llvm.ptr) -> !llvm.ptr, i8
      %1 = llvm.getelementptr %arg0[48] : (!llvm.ptr) -> !llvm.ptr, i8
      %2 = llvm.load %1 : !llvm.ptr -> !llvm.ptr
      %3 = llvm.getelementptr %arg0[32] : (!llvm.ptr) -> !llvm.ptr, i8
      %4 = llvm.load %3 : !llvm.ptr -> !llvm.ptr
      %5 = llvm.getelementptr %arg0[16] : (!llvm.ptr) -> !llvm.ptr, i8
      %6 = llvm.load %5 : !llvm.ptr -> !llvm.ptr
      %7 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
      %8 = llvm.mlir.constant(0 : i32) : i32
      %9 = llvm.mlir.constant(0 : i32) : i32
      %10 = llvm.getelementptr %7[%9, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
      %11 = llvm.load %10 : !llvm.ptr -> i32
      %12 = llvm.mlir.constant(0 : i32) : i32
      %13 = llvm.mlir.constant(0 : i32) : i32
      %14 = llvm.getelementptr %6[%13, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
      %15 = llvm.load %14 : !llvm.ptr -> i32
      %16 = llvm.load %0 : !llvm.ptr -> vector<3xi32>
      %17 = llvm.mlir.constant(0 : i32) : i32
      %18 = llvm.extractelement %16[%17 : i32] : vector<3xi32>
      %19 = llvm.mlir.constant(0 : i32) : i32
      %20 = llvm.mlir.constant(0 : i32) : i32
      %21 = llvm.mlir.constant(1 : i32) : i32
      %22 = llvm.mlir.constant(0 : i32) : i32
      %23 = llvm.getelementptr %4[%22, 0, %18] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(array<4 x i32>)>
      %24 = llvm.load %23 : !llvm.ptr -> i32
      %25 = llvm.sub %24, %11 : i32
      %26 = llvm.sdiv %25, %15 : i32
      %27 = llvm.mul %26, %15 : i32
      %28 = llvm.icmp "ne" %27, %25 : i32
      %29 = llvm.xor %25, %15 : i32
      %30 = llvm.mlir.constant(0 : i32) : i32
      %31 = llvm.icmp "slt" %29, %30 : i32
      %32 = llvm.and %28, %31 : i1
      %33 = llvm.mlir.constant(-1 : i32) : i32
      %34 = llvm.add %26, %33 : i32
      %35 = llvm.select %32, %34, %26 : i1, i32
      %36 = llvm.mlir.constant(0 : i32) : i32
      %37 = llvm.mlir.constant(0 : i32) : i32
      %38 = llvm.mlir.constant(1 : i32) : i32
      %39 = llvm.mlir.constant(0 : i32) : i32
      %40 = llvm.getelementptr %2[%39, 0, %18] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(array<4 x i32>)>
      llvm.store %35, %40 : i32, !llvm.ptr
      llvm.return
    }
    llvm.func internal @worker.locate(%arg0: !llvm.ptr) -> !llvm.ptr {
      %0 = llvm.mlir.constant(128 : i64) : i64
      %1 = llvm.mlir.constant(128 : i64) : i64
      %2 = llvm.call @aligned_alloc(%0, %1) : (i64, i64) -> !llvm.ptr
      %3 = llvm.mlir.zero : !llvm.ptr
      %4 = llvm.icmp "ne" %2, %3 : !llvm.ptr
      llvm.cond_br %4, ^bb2, ^bb1
    ^bb1:  // 2 preds: ^bb0, ^bb3
      llvm.call @free(%2) : (!llvm.ptr) -> ()
      llvm.return %3 : !llvm.ptr
    ^bb2:  // pred: ^bb0
      %5 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      %6 = llvm.load %5 : !llvm.ptr -> !llvm.ptr
      %7 = llvm.getelementptr %arg0[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      %8 = llvm.load %7 : !llvm.ptr -> vector<3xi64>
      %9 = llvm.mlir.addressof @__spv____spv__grid_locate_execution_mode_info_17 : !llvm.ptr
      %10 = llvm.getelementptr %9[1] : (!llvm.ptr) -> !llvm.ptr, i32
      %11 = llvm.load %10 : !llvm.ptr -> i32
      %12 = llvm.getelementptr %9[2] : (!llvm.ptr) -> !llvm.ptr, i32
      %13 = llvm.load %12 : !llvm.ptr -> i32
      %14 = llvm.getelementptr %9[3] : (!llvm.ptr) -> !llvm.ptr, i32
      %15 = llvm.load %14 : !llvm.ptr -> i32
      %16 = llvm.mlir.poison : vector<3xi64>
      %17 = llvm.zext %11 : i32 to i64
      %18 = llvm.mlir.constant(0 : i32) : i32
      %19 = llvm.insertelement %17, %16[%18 : i32] : vector<3xi64>
      %20 = llvm.zext %13 : i32 to i64
      %21 = llvm.mlir.constant(1 : i32) : i32
      %22 = llvm.insertelement %20, %19[%21 : i32] : vector<3xi64>
      %23 = llvm.zext %15 : i32 to i64
      %24 = llvm.mlir.constant(2 : i32) : i32
      %25 = llvm.insertelement %23, %22[%24 : i32] : vector<3xi64>
      %26 = llvm.getelementptr %arg0[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      %27 = llvm.load %26 : !llvm.ptr -> i64
      %28 = llvm.getelementptr %arg0[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      llvm.br ^bb3
    ^bb3:  // 2 preds: ^bb2, ^bb6
      %29 = llvm.mlir.constant(1 : i64) : i64
      %30 = llvm.atomicrmw add %28, %29 monotonic : !llvm.ptr, i64
      %31 = llvm.icmp "ult" %30, %27 : i64
      llvm.cond_br %31, ^bb4, ^bb1
    ^bb4:  // pred: ^bb3
      %32 = llvm.mlir.constant(0 : i32) : i32
      %33 = llvm.extractelement %8[%32 : i32] : vector<3xi64>
      %34 = llvm.urem %30, %33 : i64
      %35 = llvm.udiv %30, %33 : i64
      %36 = llvm.mlir.constant(1 : i32) : i32
      %37 = llvm.extractelement %8[%36 : i32] : vector<3xi64>
      %38 = llvm.urem %35, %37 : i64
      %39 = llvm.udiv %35, %37 : i64
      %40 = llvm.mlir.poison : vector<3xi64>
      %41 = llvm.mlir.constant(0 : i32) : i32
      %42 = llvm.insertelement %34, %40[%41 : i32] : vector<3xi64>
      %43 = llvm.mlir.constant(1 : i32) : i32
      %44 = llvm.insertelement %38, %42[%43 : i32] : vector<3xi64>
      %45 = llvm.mlir.constant(2 : i32) : i32
      %46 = llvm.insertelement %39, %44[%45 : i32] : vector<3xi64>
      %47 = llvm.mlir.constant(0 : i32) : i32
      %48 = llvm.extractelement %25[%47 : i32] : vector<3xi64>
      %49 = llvm.mlir.constant(1 : i32) : i32
      %50 = llvm.extractelement %25[%49 : i32] : vector<3xi64>
      %51 = llvm.mul %48, %50 : i64
      %52 = llvm.mlir.constant(2 : i32) : i32
      %53 = llvm.extractelement %25[%52 : i32] : vector<3xi64>
      %54 = llvm.mul %51, %53 : i64
      %55 = llvm.mlir.constant(0 : i64) : i64
      llvm.br ^bb5(%55 : i64)
    ^bb5(%56: i64):  // 2 preds: ^bb4, ^bb7
      %57 = llvm.icmp "ult" %56, %54 : i64
      llvm.cond_br %57, ^bb7, ^bb6
    ^bb6:  // pred: ^bb5
      llvm.br ^bb3
    ^bb7:  // pred: ^bb5
      %58 = llvm.mlir.constant(0 : i32) : i32
      %59 = llvm.extractelement %25[%58 : i32] : vector<3xi64>
      %60 = llvm.urem %56, %59 : i64
      %61 = llvm.udiv %56, %59 : i64
      %62 = llvm.mlir.constant(1 : i32) : i32
      %63 = llvm.extractelement %25[%62 : i32] : vector<3xi64>
      %64 = llvm.urem %61, %63 : i64
      %65 = llvm.udiv %61, %63 : i64
      %66 = llvm.mlir.poison : vector<3xi64>
      %67 = llvm.mlir.constant(0 : i32) : i32
      %68 = llvm.insertelement %60, %66[%67 : i32] : vector<3xi64>
      %69 = llvm.mlir.constant(1 : i32) : i32
      %70 = llvm.insertelement %64, %68[%69 : i32] : vector<3xi64>
      %71 = llvm.mlir.constant(2 : i32) : i32
      %72 = llvm.insertelement %65, %70[%71 : i32] : vector<3xi64>
      %73 = llvm.trunc %72 : vector<3xi64> to vector<3xi32>
      %74 = llvm.getelementptr %2[16] : (!llvm.ptr) -> !llvm.ptr, i8
      llvm.store %73, %74 : vector<3xi32>, !llvm.ptr
      llvm.call @spirv.locate(%6, %2, %2) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
      %75 = llvm.mlir.constant(1 : i64) : i64
      %76 = llvm.add %56, %75 : i64
      llvm.br ^bb5(%76 : i64)
    }
    llvm.func @locate_launch(%arg0: !llvm.ptr, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
      %0 = llvm.mlir.constant(1 : i32) : i32
      %1 = llvm.alloca %0 x !llvm.struct<(ptr, vector<3xi64>, i64, i64)> : (i32) -> !llvm.ptr
      %2 = llvm.mlir.poison : vector<3xi64>
      %3 = llvm.zext %arg1 : i32 to i64
      %4 = llvm.mlir.constant(0 : i32) : i32
      %5 = llvm.insertelement %3, %2[%4 : i32] : vector<3xi64>
      %6 = llvm.zext %arg2 : i32 to i64
      %7 = llvm.mlir.constant(1 : i32) : i32
      %8 = llvm.insertelement %6, %5[%7 : i32] : vector<3xi64>
      %9 = llvm.zext %arg3 : i32 to i64
      %10 = llvm.mlir.constant(2 : i32) : i32
      %11 = llvm.insertelement %9, %8[%10 : i32] : vector<3xi64>
      %12 = llvm.mlir.constant(0 : i32) : i32
      %13 = llvm.extractelement %11[%12 : i32] : vector<3xi64>
      %14 = llvm.mlir.constant(1 : i32) : i32
      %15 = llvm.extractelement %11[%14 : i32] : vector<3xi64>
      %16 = llvm.mul %13, %15 : i64
      %17 = llvm.mlir.constant(2 : i32) : i32
      %18 = llvm.extractelement %11[%17 : i32] : vector<3xi64>
      %19 = llvm.mul %16, %18 : i64
      %20 = llvm.mlir.constant(0 : i64) : i64
      %21 = llvm.getelementptr %1[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      llvm.store %arg0, %21 : !llvm.ptr, !llvm.ptr
      %22 = llvm.getelementptr %1[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      llvm.store %11, %22 : vector<3xi64>, !llvm.ptr
      %23 = llvm.getelementptr %1[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      llvm.store %19, %23 : i64, !llvm.ptr
      %24 = llvm.getelementptr %1[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      llvm.store %20, %24 : i64, !llvm.ptr
      %25 = llvm.call @get_nprocs() : () -> i32
      %26 = llvm.mlir.constant(0 : i32) : i32
      %27 = llvm.icmp "eq" %arg4, %26 : i32
      %28 = llvm.select %27, %25, %arg4 : i1, i32
      %29 = llvm.zext %28 : i32 to i64
      %30 = llvm.intr.umin(%29, %19) : (i64, i64) -> i64
      %31 = llvm.mlir.constant(256 : i64) : i64
      %32 = llvm.intr.umin(%30, %31) : (i64, i64) -> i64
      %33 = llvm.mlir.constant(1 : i32) : i32
      %34 = llvm.alloca %33 x !llvm.array<256 x i64> : (i32) -> !llvm.ptr
      %35 = llvm.mlir.constant(1 : i32) : i32
      %36 = llvm.alloca %35 x i64 : (i32) -> !llvm.ptr
      %37 = llvm.mlir.zero : !llvm.ptr
      %38 = llvm.mlir.constant(1 : i64) : i64
      %39 = llvm.mlir.addressof @worker.locate : !llvm.ptr
      %40 = llvm.mlir.constant(0 : i64) : i64
      llvm.store %40, %36 : i64, !llvm.ptr
      %41 = llvm.intr.umax(%32, %38) : (i64, i64) -> i64
      %42 = llvm.sub %41, %38 : i64
      %43 = llvm.mlir.constant(0 : i64) : i64
      llvm.br ^bb1(%43 : i64)
    ^bb1(%44: i64):  // 2 preds: ^bb0, ^bb3
      %45 = llvm.icmp "ult" %44, %42 : i64
      llvm.cond_br %45, ^bb3, ^bb2
    ^bb2:  // pred: ^bb1
      %46 = llvm.call @worker.locate(%1) : (!llvm.ptr) -> !llvm.ptr
      %47 = llvm.load %36 : !llvm.ptr -> i64
      %48 = llvm.mlir.constant(0 : i64) : i64
      llvm.br ^bb4(%48 : i64)
    ^bb3:  // pred: ^bb1
      %49 = llvm.load %36 : !llvm.ptr -> i64
      %50 = llvm.getelementptr %34[%49] : (!llvm.ptr, i64) -> !llvm.ptr, i64
      %51 = llvm.call @pthread_create(%50, %37, %39, %1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
      %52 = llvm.mlir.constant(0 : i32) : i32
      %53 = llvm.icmp "eq" %51, %52 : i32
      %54 = llvm.zext %53 : i1 to i64
      %55 = llvm.add %49, %54 : i64
      llvm.store %55, %36 : i64, !llvm.ptr
      %56 = llvm.mlir.constant(1 : i64) : i64
      %57 = llvm.add %44, %56 : i64
      llvm.br ^bb1(%57 : i64)
    ^bb4(%58: i64):  // 2 preds: ^bb2, ^bb6
      %59 = llvm.icmp "ult" %58, %47 : i64
      llvm.cond_br %59, ^bb6, ^bb5
    ^bb5:  // pred: ^bb4
      %60 = llvm.getelementptr %1[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, vector<3xi64>, i64, i64)>
      %61 = llvm.load %60 : !llvm.ptr -> i64
      %62 = llvm.icmp "ult" %61, %19 : i64
      %63 = llvm.sext %62 : i1 to i32
      llvm.return %63 : i32
    ^bb6:  // pred: ^bb4
      %64 = llvm.getelementptr %34[%58] : (!llvm.ptr, i64) -> !llvm.ptr, i64
      %65 = llvm.load %64 : !llvm.ptr -> i64
      %66 = llvm.call @pthread_join(%65, %37) : (i64, !llvm.ptr) -> i32
      %67 = llvm.mlir.constant(1 : i64) : i64
      %68 = llvm.add %58, %67 : i64
      llvm.br ^bb4(%68 : i64)
    }
  }
}

