/* Values whose source type the target lacks, or cannot compute in.
 *
 * An emulated integer lies in the low bits of a wider one, and the bits above are unspecified:
 * whatever depends on them must extend first. An emulated f16 or bf16 is an f32 that always has a
 * value of the source type: whatever may be inexact must round afterwards. Other small floats are
 * held as the integer of their bits.
 *
 * `source` is the type before conversion, or its element. These take scalars and vectors, and build
 * nothing for a type that the target has. Under the quirks arith-narrow-* and
 * arith-on-bools, those marked (*) build nothing at all. */
#pragma once

#include "convert/spirv/formula.h"

/* Whether `held` has integer lanes that are wider than the source's. */
bool is_emulated_int(const Type *source, const Type *held);

/* Fills the bits above the low `width` with the sign, or with zeros. */
Value *extend_low_bits(Rewriter *rw, Value *value, uint32_t width, bool is_signed);
/* (*) The same for an emulated integer. */
Value *extend_emulated(Rewriter *rw, Value *value, const Type *source, bool is_signed);
/* (*) The same, and a boolean becomes an i32, so that any integer op can take the result. */
Value *read_int(Rewriter *rw, Value *value, const Type *source, bool is_signed);
/* (*) Undoes that: the lowest bit as a boolean if `source` is i1, and otherwise `value`. */
Value *write_int(Rewriter *rw, Value *value, const Type *source);
/* 0 or 1, and with `is_signed` 0 or -1, of an integer or float `type`. */
Value *number_from_bool(Rewriter *rw, Value *condition, const Type *type, bool is_signed);
/* An integer or boolean as the integer or boolean type `held`, extended or cut. */
Value *cast_int(Rewriter *rw, Value *value, const Type *source, const Type *held, bool is_signed);

/* Whether read_float and write_float can serve this source type. */
bool can_emulate_float(const Type *source);
/* (*) The number, in a type that float arithmetic takes. */
Value *read_float(Rewriter *rw, Value *value, const Type *source);
/* (*) A number of any float type, rounded to `source`, as the type `held`. */
Value *write_float(Rewriter *rw, Value *value, const Type *source, const Type *held,
                   Rounding rounding);

/* Between an f32 that has a value of `source` and that value's own bits, low in an i32.
 * encode_float leaves zeros above them, and decode_float ignores what is there. */
Value *encode_float(Rewriter *rw, Value *value, const Type *source);
Value *decode_float(Rewriter *rw, Value *bits, const Type *source);

/* Whether `source` is f16, and the target has GLSL's PackHalf2x16 and UnpackHalf2x16. */
bool has_half_instructions(const Rewriter *rw, const Type *source);
/* A shorter decode_float for those. The device may flush a subnormal number, as its own f16
 * arithmetic may. */
Value *unpack_half(Rewriter *rw, Value *bits);
