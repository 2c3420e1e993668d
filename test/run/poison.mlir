// RUN: spv-run %s --entry masks --input false | FileCheck %s --check-prefix=MASKS
// RUN: spv-run %s --entry floats --input 0 | FileCheck %s --check-prefix=FLOATS
// RUN: spv-run %s --entry wraps --input 100 | FileCheck %s --check-prefix=WRAPS
// RUN: not spv-run %s --entry divides --input 1 2>&1 | FileCheck %s --check-prefix=DIVIDES
// RUN: spv-opt --canonicalize %s | spv-run - --entry nested --input false --input 40 | FileCheck %s --check-prefix=NESTED

// MASKS:      result 0: undef
// MASKS-NEXT: result 1: undef
// MASKS-NEXT: result 2: 0
func.func @masks(%no: i1) -> (i1, i1, i1) {
  %poison = ub.poison : i1
  %and = arith.andi %no, %poison : i1
  %both = vector.from_elements %no, %poison : vector<2xi1>
  %all = vector.reduction <and>, %both : vector<2xi1> into i1
  %chosen = arith.select %no, %poison, %no : i1
  return %and, %all, %chosen : i1, i1, i1
}

// FLOATS:      result 0: -inf
// FLOATS-NEXT: result 1: undef
// FLOATS-NEXT: result 2: undef
// FLOATS-NEXT: result 3: undef
// FLOATS-NEXT: result 4: undef
// FLOATS-NEXT: result 5: undef
func.func @floats(%zero: f32) -> (f32, f32, f32, i1, f32, f32) {
  %inf = math.log %zero fastmath<nnan> : f32
  %log = math.log %zero fastmath<ninf> : f32
  %ratio = arith.divf %zero, %zero fastmath<nnan> : f32
  %less = arith.cmpf olt, %inf, %zero fastmath<ninf> : f32
  %number = complex.create %zero, %inf : complex<f32>
  %angle = complex.angle %number fastmath<ninf> : complex<f32>
  %both = vector.from_elements %zero, %inf : vector<2xf32>
  %most = vector.reduction <maximumf>, %both fastmath<ninf> : vector<2xf32> into f32
  return %inf, %log, %ratio, %less, %angle, %most : f32, f32, f32, i1, f32, f32
}

// WRAPS:      result 0: undef
// WRAPS-NEXT: result 1: -56
// WRAPS-NEXT: result 2: undef
// WRAPS-NEXT: result 3: undef
func.func @wraps(%x: i8) -> (i8, i8, i8, i8) {
  %one = spirv.Constant 1 : i8
  %signed = spirv.IAdd %x, %x {no_signed_wrap} : i8
  %unsigned = spirv.IAdd %x, %x {no_unsigned_wrap} : i8
  %below = spirv.ISub %one, %x {no_unsigned_wrap} : i8
  %shifted = spirv.ShiftLeftLogical %x, %one {no_signed_wrap} : i8, i8
  return %signed, %unsigned, %below, %shifted : i8, i8, i8, i8
}

// DIVIDES: division by an undefined value
func.func @divides(%x: i32) -> i32 {
  %poison = ub.poison : i32
  %quotient = arith.divui %x, %poison : i32
  return %quotient : i32
}

// The inner condition is poison, and never tested.
// NESTED: result 0: 40
func.func @nested(%outer: i1, %x: i32) -> i32 {
  %cell = memref.alloca() : memref<i32>
  memref.store %x, %cell[] : memref<i32>
  %far = arith.shli %x, %x : i32
  %inner = arith.cmpi eq, %far, %x : i32
  scf.if %outer {
    scf.if %inner {
      memref.store %far, %cell[] : memref<i32>
    }
  }
  %value = memref.load %cell[] : memref<i32>
  return %value : i32
}
