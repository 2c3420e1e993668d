// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @f(%x: i32) {
  // expected-error @+1 {{can only be used to model function-level variables. Use spirv.GlobalVariable for module-level variables.}}
  %0 = spirv.Variable : !spirv.ptr<i32, Private>
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{storage class must match result pointer's storage class}}
  %0 = "spirv.Variable"() {storage_class = #spirv.storage_class<Function>} : () -> !spirv.ptr<i32, Private>
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32) {
  // expected-error @+1 {{initializer must be the result of a constant or spirv.GlobalVariable op}}
  %0 = spirv.Variable init(%x) : !p
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32) {
  // expected-error @+1 {{cannot have 'descriptor_set' attribute (only allowed in spirv.GlobalVariable)}}
  %0 = spirv.Variable bind(0, 0) : !p
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{with physical buffer pointer must be decorated either 'AliasedPointer' or 'RestrictPointer'}}
  %0 = spirv.Variable : !spirv.ptr<!spirv.ptr<i8, PhysicalStorageBuffer>, Function>
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{with physical buffer pointer must have exactly one aliasing decoration}}
  %0 = spirv.Variable {aliased_pointer, restrict_pointer} : !spirv.ptr<!spirv.ptr<i8, PhysicalStorageBuffer>, Function>
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32, %p: !p) {
  // expected-error @+1 {{invalid storage_class attribute specification: "Stack"}}
  %0 = spirv.Load "Stack" %p : i32
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32, %p: !p) {
  // expected-error @+1 {{attribute 'alignment' failed to satisfy constraint: 32-bit signless integer attribute whose value is positive}}
  %0 = spirv.Load "Function" %p ["Aligned", 3] : i32
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32, %p: !p) {
  // expected-error @+1 {{mismatch in result type and pointer type}}
  %0 = "spirv.Load"(%p) : (!p) -> i8
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32, %p: !p) {
  // expected-error @+1 {{invalid alignment specification without aligned memory access specification}}
  %0 = "spirv.Load"(%p) {alignment = 4 : i32} : (!p) -> i32
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32, %p: !p) {
  // expected-error @+1 {{missing alignment value}}
  %0 = "spirv.Load"(%p) {memory_access = #spirv.memory_access<Aligned>} : (!p) -> i32
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32, %p: !p) {
  // expected-error @+1 {{invalid alignment specification with non-aligned memory access specification}}
  "spirv.Store"(%p, %x) {memory_access = #spirv.memory_access<Volatile>, alignment = 4 : i32} : (!p, i32) -> ()
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{expected operand}}
  spirv.Store "Function" : i32
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32, %p: !p) {
  // expected-error @+1 {{expected 2 operands}}
  spirv.Store "Function" %p : i32
  return
}

// -----

!p = !spirv.ptr<i32, Function>
!s = !spirv.ptr<!spirv.struct<(i32)>, Function>
func.func @f(%x: i32, %p: !p, %s: !s) {
  // expected-error @+1 {{both operands must be pointers to the same type}}
  "spirv.CopyMemory"(%p, %s) : (!p, !s) -> ()
  return
}

// -----

!p = !spirv.ptr<i32, Function>
func.func @f(%x: i32, %p: !p) {
  // expected-error @+1 {{cannot extract from non-composite type 'i32' with index 0}}
  %0 = spirv.AccessChain %p[%x] : !p, i32 -> !p
  return
}

// -----

!p = !spirv.ptr<i32, Function>
!s = !spirv.ptr<!spirv.struct<(i32)>, Function>
func.func @f(%x: i32, %s: !s) {
  // expected-error @+1 {{index must be an integer spirv.Constant to access element of spirv.struct}}
  %0 = spirv.AccessChain %s[%x] : !s, i32 -> !p
  return
}

// -----

!p = !spirv.ptr<i32, Function>
!s = !spirv.ptr<!spirv.struct<(i32)>, Function>
func.func @f(%x: i32, %s: !s) {
  %i = spirv.Undef : i32
  // expected-error @+1 {{index must be an integer spirv.Constant to access element of spirv.struct, but provided spirv.Undef}}
  %0 = spirv.AccessChain %s[%i] : !s, i32 -> !p
  return
}

// -----

!p = !spirv.ptr<i32, Function>
!s = !spirv.ptr<!spirv.struct<(i32)>, Function>
func.func @f(%x: i32, %s: !s) {
  %i = spirv.Constant 1 : i32
  // expected-error @+1 {{index 1 out of bounds for '!spirv.struct<(i32)>'}}
  %0 = spirv.AccessChain %s[%i] : !s, i32 -> !p
  return
}

// -----

!p = !spirv.ptr<i32, Function>
!s = !spirv.ptr<!spirv.struct<(i32)>, Function>
func.func @f(%x: i32, %s: !s) {
  // expected-error @+1 {{invalid result type: expected '!spirv.ptr<!spirv.struct<(i32)>, Function>', but provided '!spirv.ptr<i32, Func}}
  %0 = spirv.PtrAccessChain %s[%x] : !s, i32 -> !p
  return
}
