# Each op computes on the CPU, through LLVM, what it computes in the interpreter.
# REQUIRES: clang
# RUN: %python %s > %t.mlir
# RUN: spv-run --compare %t.mlir %t.mlir --device=cpu --trials=40 | FileCheck %s
# CHECK: @main: same on 40 of 40 inputs
INTS, FLOATS, BOOLS = "vector<2xi32>", "vector<2xf32>", "vector<2xi1>"
TRIPLE, QUAD = "vector<3xf32>", "vector<4xf32>"
PAIR = f"!spirv.struct<({INTS}, {INTS})>"
MATRIX = f"!spirv.matrix<2 x {FLOATS}>"
INPUTS = {"i": INTS, "j": INTS, "x": FLOATS, "y": FLOATS, "z": FLOATS, "n": "i32", "m": "i32"}

# A divisor that is neither 0 nor -1, amounts that often fit, and floats that add up exactly.
PRELUDE = f"""
%two = spirv.Constant dense<2> : {INTS}
%not_one = spirv.Constant dense<-2> : {INTS}
%even = spirv.BitwiseAnd %j, %not_one : {INTS}
%divisor = spirv.BitwiseOr %even, %two : {INTS}
%thirty_three = spirv.Constant 33 : i32
%offset = spirv.UMod %n, %thirty_three : i32
%count = spirv.UMod %m, %thirty_three : i32
%nothing = spirv.Constant 0 : i32
%all = spirv.Constant 32 : i32
%bytes = spirv.Bitcast %n : i32 to vector<4xi8>
%quad = spirv.ConvertSToF %bytes : vector<4xi8> to {QUAD}
%p = spirv.VectorShuffle [0 : i32, 1 : i32] %quad, %quad : {QUAD}, {QUAD} -> {FLOATS}
%q = spirv.VectorShuffle [2 : i32, 3 : i32] %quad, %quad : {QUAD}, {QUAD} -> {FLOATS}
%s = spirv.VectorShuffle [0 : i32, 1 : i32, 2 : i32] %p, %quad : {FLOATS}, {QUAD} -> {TRIPLE}
%t = spirv.VectorShuffle [5 : i32, 4 : i32, 1 : i32] %p, %quad : {FLOATS}, {QUAD} -> {TRIPLE}
%square = spirv.CompositeConstruct %p, %q : ({FLOATS}, {FLOATS}) -> {MATRIX}
%unit_p = spirv.GL.Normalize %p : {FLOATS}
%unit_q = spirv.GL.Normalize %q : {FLOATS}
%half = spirv.Constant 0.5 : f32
%a = spirv.SLessThan %i, %j : {INTS}
%b = spirv.ULessThan %i, %j : {INTS}
"""
ORDERS = ["LessThan", "LessThanEqual", "GreaterThan", "GreaterThanEqual"]


def prefixed(prefix, names):
    return " ".join(prefix + name for name in names.split())


# The ops' names, what follows each name, and the type of the result.
ROWS = [
    ("IAdd ISub IMul BitwiseAnd BitwiseOr BitwiseXor", f"%i, %j : {INTS}", INTS),
    ("SDiv UDiv SRem SMod UMod", f"%i, %divisor : {INTS}", INTS),
    ("SNegate Not BitCount BitReverse CL.s_abs", f"%i : {INTS}", INTS),
    (prefixed("GL.", "SAbs SSign FindILsb FindSMsb FindUMsb"), f"%i : {INTS}", INTS),
    ("GL.SMin GL.SMax GL.UMin GL.UMax", f"%i, %j : {INTS}", INTS),
    ("CL.s_min CL.s_max CL.u_min CL.u_max", f"%i, %j : {INTS}", INTS),
    ("GL.SClamp GL.UClamp", f"%i, %two, %j : {INTS}", INTS),
    ("ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic", f"%i, %j : {INTS}, {INTS}", INTS),
    ("IAddCarry ISubBorrow SMulExtended UMulExtended", f"%i, %j : {PAIR}", PAIR),
    *(
        (names, f"{operands}, {field} : {INTS}, i32, i32", INTS)
        for field in ["%offset, %count", "%nothing, %all", "%all, %nothing"]
        for names, operands in [
            ("BitFieldInsert", "%i, %j"),
            ("BitFieldSExtract BitFieldUExtract", "%i"),
        ]
    ),
    ("SDot UDot SUDot", "%n, %m, <PackedVectorFormat4x8Bit> : i32 -> i32", "i32"),
    (
        "SDotAccSat UDotAccSat SUDotAccSat",
        "%n, %m, %n, <PackedVectorFormat4x8Bit> : i32 -> i32",
        "i32",
    ),
    ("IEqual INotEqual", f"%i, %j : {INTS}", BOOLS),
    (" ".join(sign + order for sign in "SU" for order in ORDERS), f"%i, %j : {INTS}", BOOLS),
    *(
        (prefixed(kind, " ".join(["Equal NotEqual", *ORDERS])), f"%x, %y : {FLOATS}", BOOLS)
        for kind in ["FOrd", "FUnord"]
    ),
    ("Ordered Unordered", f"%x, %y : {FLOATS}", BOOLS),
    ("IsNan IsInf IsFinite", f"%x : {FLOATS}", BOOLS),
    (prefixed("Logical", "And Or Equal NotEqual"), f"%a, %b : {BOOLS}", BOOLS),
    ("ConvertFToS ConvertFToU", f"%x : {FLOATS} to {INTS}", INTS),
    ("ConvertSToF ConvertUToF", f"%i : {INTS} to {FLOATS}", FLOATS),
    ("INTEL.RoundFToTF32", f"%x : {FLOATS} to {FLOATS}", FLOATS),
    ("FAdd FSub FMul FDiv FRem FMod", f"%x, %y : {FLOATS}", FLOATS),
    (prefixed("GL.", "FMin FMax NMin NMax Pow Atan2 Step"), f"%p, %x : {FLOATS}", FLOATS),
    (prefixed("CL.", "fmin fmax pow atan2"), f"%p, %q : {FLOATS}", FLOATS),
    ("FNegate QuantizeToF16", f"%x : {FLOATS}", FLOATS),
    (
        prefixed("GL.", "Round RoundEven Trunc Floor Ceil Fract FAbs FSign Sqrt InverseSqrt Exp"),
        f"%x : {FLOATS}",
        FLOATS,
    ),
    (
        prefixed(
            "GL.", "Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Exp2 Log Log2"
        ),
        f"%x : {FLOATS}",
        FLOATS,
    ),
    ("GL.Radians GL.Degrees", f"%x : {FLOATS}", FLOATS),
    (
        prefixed("CL.", "round rint floor ceil fabs sqrt rsqrt exp log erf sin cos tan asin acos"),
        f"%x : {FLOATS}",
        FLOATS,
    ),
    (prefixed("CL.", "atan sinh cosh tanh asinh acosh atanh"), f"%x : {FLOATS}", FLOATS),
    ("GL.FClamp GL.Fma CL.fma CL.mix", f"%x, %y, %z : {FLOATS}", FLOATS),
    ("GL.NClamp GL.SmoothStep", f"%p, %q, %p : {FLOATS}", FLOATS),
    ("GL.FMix", f"%x : {FLOATS}, %y : {FLOATS}, %z : {FLOATS} -> {FLOATS}", FLOATS),
    ("GL.Ldexp", f"%x : {FLOATS}, %i : {INTS} -> {FLOATS}", FLOATS),
    *(
        ("GL.FrexpStruct", f"%x : {FLOATS} -> {parts}", parts)
        for parts in [f"!spirv.struct<({FLOATS}, {INTS})>"]
    ),
    ("Dot", f"%p, %q : {FLOATS} -> f32", "f32"),
    ("GL.Length", f"%s : {TRIPLE} -> f32", "f32"),
    ("GL.Distance", f"%s, %t : {TRIPLE}, {TRIPLE} -> f32", "f32"),
    ("GL.Cross GL.Reflect", f"%s, %t : {TRIPLE}", TRIPLE),
    ("GL.FaceForward", f"%s, %t, %s : {TRIPLE}", TRIPLE),
    ("GL.Refract", f"%unit_p, %unit_q, %half : ({FLOATS}, {FLOATS}, f32) -> {FLOATS}", FLOATS),
    ("MatrixTimesVector", f"%square, %q : {MATRIX}, {FLOATS} -> {FLOATS}", FLOATS),
    ("VectorTimesMatrix", f"%q, %square : {FLOATS}, {MATRIX} -> {FLOATS}", FLOATS),
    ("MatrixTimesMatrix", f"%square, %square : {MATRIX}, {MATRIX} -> {MATRIX}", MATRIX),
    ("Transpose", f"%square : {MATRIX} -> {MATRIX}", MATRIX),
    ("OuterProduct", f"%p, %q : ({FLOATS}, {FLOATS}) -> {MATRIX}", MATRIX),
    ("GL.PackHalf2x16", f"%p : {FLOATS} -> i32", "i32"),
    ("GL.PackSnorm2x16 GL.PackUnorm2x16", f"%p : ({FLOATS}) -> i32", "i32"),
    ("GL.UnpackHalf2x16", f"%n : i32 -> {FLOATS}", FLOATS),
    ("GL.UnpackSnorm4x8", f"%n : i32 -> {QUAD}", QUAD),
    ("GL.UnpackSnorm2x16 GL.UnpackUnorm2x16", f"%n : (i32) -> {FLOATS}", FLOATS),
]

variables, body = [], []


def address(name, pointee):
    pointer = f"!spirv.ptr<{pointee}, StorageBuffer>"
    variables.append(f"spirv.GlobalVariable @{name} bind(0, {len(variables)}) : {pointer}")
    body.append(f"%{name}_address = spirv.mlir.addressof @{name} : {pointer}")
    return f"%{name}_address"


for name, kind in INPUTS.items():
    place = address(name, kind)
    body.append(f'%{name} = spirv.Load "StorageBuffer" {place} : {kind}')
body.append(PRELUDE)
for names, rest, result in ROWS:
    for op in names.split():
        value, kind = f"r{len(variables)}", result
        body.append(f"%{value} = spirv.{op} {rest}")
        if result == BOOLS:
            body.append(f"%{value}_ints = spirv.Select %{value}, %two, %not_one : {BOOLS}, {INTS}")
            value, kind = f"{value}_ints", INTS
        place = address(value, kind)
        body.append(f'spirv.Store "StorageBuffer" {place}, %{value} : {kind}')

# OpenCL's memory model, under which a remainder of negative operands is defined.
print("spirv.module Logical OpenCL {", *variables, 'spirv.func @main() "None" {', *body, sep="\n")
print('spirv.Return\n}\nspirv.EntryPoint "GLCompute" @main\n}')
