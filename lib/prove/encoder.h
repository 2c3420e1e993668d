/* Runs a function on terms instead of numbers, along all its paths at once. It mirrors the
 * interpreter of exec/machine.h, and refuses what it cannot follow exactly. A function that refuses
 * is false. */
#pragma once

#include "exec/formula.h"
#include "exec/grid.h"
#include "exec/view.h"

typedef struct SymbolicObject SymbolicObject;
typedef struct Memory Memory;

/* As a Slot, but the bits under `undefined` are arbitrary, and the first slot of a wide scalar has
 * all of it. An address is an offset of 64 bits in `object`. */
typedef struct Symbolic {
  Term *bits, *undefined;
  SymbolicObject *object;
  bool has_free_zero_sign; /* it is the result of an op marked nsz */
} Symbolic;

typedef struct SymbolicValue {
  const ValueLayout *layout;
  Symbolic slots[];
} SymbolicValue;
typedef VEC(SymbolicValue *) SymbolicValues;

struct SymbolicObject {
  Term *size; /* in bytes */
  /* For an argument's buffer: its words at the start, of which only the bits of `word_mask` can be
   * set. Other objects start undefined. */
  bool is_input;
  UnknownFunction words;
  uint32_t word_mask;
  const SymbolicValue *view; /* as which the caller gave it; may be NULL */
  TermVec written;           /* an offset in each word that either program may store to */
};

/* The inputs for which `guard` holds come here, with this state. */
typedef struct Path {
  Op *next;
  Term *guard;
  Memory *memory;
  SymbolicValue **values;
} Path;

/* Which invocation of which grid runs; terms of 64 bits. */
typedef struct SymbolicInvocation {
  Term *local_id[3], *group_id[3], *size[3], *groups[3];
} SymbolicInvocation;

typedef struct Encoder {
  Context *ctx;
  Terms *terms;
  ValueLayouts *layouts;
  const SymbolicInvocation *invocation; /* NULL outside a kernel */
  uint64_t max_trips;                   /* of a loop whose end depends on the input */
  /* If set, ops compute as folders do, and give this for what they leave undefined. */
  BigInt (*stand_in)(Arena *arena, uint32_t width);

  /* For which inputs the function has undefined behavior; branches on poison, which is one kind of
   * that; and needs more trips. */
  Term *undefined_behavior, *branches_on_poison, *is_cut_off;
  uint32_t fastmath; /* the flags of all its ops */
  bool has_atomics, is_approximate, uses_index;
  Incident refusal;

  Op *op;
  const Evaluator *row; /* the interpreter's, or NULL */
  Path path;
  struct Activation *frame;
  Map plans, variables;
  uint64_t steps;
  unsigned depth;
} Encoder;

typedef bool Encode(Encoder *e, Op *op);
/* A table of these ends in a zeroed row. */
typedef struct Encoding {
  OpKind kind;
  Encode *encode;
  Evaluate *instead_of; /* in place of `kind`: for all ops that the interpreter runs by this */
} Encoding;
extern const Encoding control_encodings[], value_encodings[], memref_encodings[],
    pointer_encodings[];
/* Ends in NULL. */
extern const Formula *const all_formulas[];

void refuse_with(Encoder *e, Message message);
#define cannot_encode(e, ...) (refuse_with(e, MESSAGE(__VA_ARGS__)), false)
#define cannot_encode_op(e) cannot_encode(e, "there is no formula for '{}'", (e)->op)
bool is_too_large(const Terms *terms);
#define TOO_LARGE "the program is too large, or runs too long, for one formula"

/* ---- Paths ---- */

/* Fill in the first fields, then start it. */
void start_encoder(Encoder *e);
/* Moves e->path to after the return. `results` stays empty if no input gets there. */
bool encode_function(Encoder *e, Op *function, SymbolicValues arguments, SymbolicValues *results);

typedef bool Jumper(Encoder *e, Op *op, unsigned choice);
/* The inputs for which `condition` holds go on by `jump`. e->path keeps the others. */
bool jump_if(Encoder *e, Term *condition, Jumper *jump, unsigned choice);
bool encode_return(Encoder *e, Op *op);
/* e->op is a call of `callee`. */
bool encode_call_of(Encoder *e, Op *callee);
void undefined_when(Encoder *e, Term *condition);

SymbolicValue *symbolic_of(const Encoder *e, const Value *value);
void set_symbolic(Encoder *e, const Value *value, SymbolicValue *symbolic);
static inline SymbolicValue *operand_value(const Encoder *e, size_t index) {
  return symbolic_of(e, operand(e->op, index));
}

/* ---- Values ---- */

/* Its slots are empty. */
SymbolicValue *new_value(Terms *terms, const ValueLayout *layout);
/* The same, as the value of a result of e->op. */
SymbolicValue *new_result(Encoder *e, size_t index);
/* The scalars of a value, in order. */
Fields scalars_of(Terms *terms, const ValueLayout *layout);
void fill_undefined(Terms *terms, SymbolicValue *value);
/* False if `constant` is not a constant of the value's layout. */
bool fill_constant(Terms *terms, SymbolicValue *value, const Attr *constant);

static inline Symbolic defined_as(Term *bits) { return (Symbolic){bits, term_like(bits, 0)}; }
static inline Term *is_undefined(Symbolic scalar) { return term_any_bit(scalar.undefined); }
static inline Symbolic poisoned_if(Term *condition, Symbolic scalar) {
  scalar.undefined = term_or(scalar.undefined, term_resize(condition, scalar.bits->width, true));
  return scalar;
}
static inline void copy_symbolics(Symbolic *to, const Symbolic *from, uint64_t count) {
  if (count) memmove(to, from, count * sizeof *to);
}
Symbolic select_scalar(Term *condition, Symbolic a, Symbolic b);
/* As convert_scalar. */
bool convert_symbolic(Encoder *e, const ValueLayout *from, Symbolic scalar, const ValueLayout *to,
                      Symbolic *converted);
/* The bits of a scalar operand. It is undefined behavior if it is undefined. */
Term *known_bits(Encoder *e, const Value *value);
/* The same, sign-extended to 64 bits. */
static inline Term *known_index(Encoder *e, const Value *value) {
  return term_resize(known_bits(e, value), 64, true);
}
/* Sets result 0, and is true. */
bool give_term(Encoder *e, Term *number);
bool identity_term(Encoder *e, Identity which, unsigned dimension, Term **number);

Symbolic with_stand_in(const Encoder *e, Symbolic scalar);

Encode encode_lanes, encode_bits;
/* As combine_lanes and combine_bits, for scalars. */
bool combine_scalars(Encoder *e, LaneFunction *hook, const ValueLayout *layout, Symbolic *total,
                     Symbolic other, bool tracks_bits);

/* ---- Memory ---- */

SymbolicObject *new_object(Terms *terms, Term *size);
static inline Symbolic address_of(SymbolicObject *object) {
  Term *zero = term_like(object->size, 0);
  return (Symbolic){zero, zero, object};
}
Memory *merge_memory(Terms *terms, Term *condition, Memory *a, Memory *b);
/* Without any check. */
Symbolic scalar_in_memory(Memory *memory, SymbolicObject *object, Term *offset,
                          const ValueLayout *layout);
bool load_symbolics(Encoder *e, Symbolic address, const ValueLayout *layout, Symbolic *slots);
bool store_symbolics(Encoder *e, Symbolic address, const ValueLayout *layout,
                     const Symbolic *slots);

/* A memref of a type with a static layout, or else a plain one, at `base`. `sizes` has a term for
 * each dimension that is dynamic. False for other layouts. */
bool fill_view_of_type(Terms *terms, SymbolicValue *view, Symbolic base, Term *const *sizes);
bool allocate_memref_value(Encoder *e, const Value *value);
/* What a conversion cast makes of a memref or an address. */
bool cast_to_view(Encoder *e, const SymbolicValue *from, SymbolicValue *view);
