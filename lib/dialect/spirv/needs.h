/* The parts that add_op_needs is made of, for those who cache them or add their own. */
#pragma once

#include "dialect/spirv/target.h"

/* Initializers. NEEDS takes capabilities, of which one will do. */
#define NEEDS(...)                                                                                 \
  {                                                                                                \
    0, SpvVersion1_6, COUNT_OF(((uint16_t[]){__VA_ARGS__})), 0, { __VA_ARGS__ }                    \
  }
#define NEEDS_EXTENSION(extension)                                                                 \
  {                                                                                                \
    0, SpvVersion1_6, 0, 1, {0}, { extension }                                                     \
  }
#define NEEDS_BOTH(capability, extension)                                                          \
  {                                                                                                \
    0, SpvVersion1_6, 1, 1, {capability}, { extension }                                            \
  }
#define NEEDS_VERSION(version)                                                                     \
  { version, SpvVersion1_6 }

/* Passes over NULL, and over what needs nothing. */
static inline void add_needs(Context *ctx, NeedsVec *list, const Needs *needs) {
  if (needs && needs != spirv_needs) vec_push(&ctx->scratch, list, needs);
}
/* For each bit, if it is a set of them. */
void add_enum_attr_needs(NeedsVec *needs, const Attr *attr);
/* Of an opaque op: those of its instruction and its arguments. */
void add_opaque_needs(NeedsVec *needs, Op *op);
/* The same without the types among the arguments. */
void add_instruction_needs(NeedsVec *needs, uint32_t opcode, const Attr *arguments);
/* What depends on the types that the op works on, or NULL. */
const Needs *operand_needs(Op *op);
/* The property, if it is an enumerant whose needs are the op's too; else NULL. */
const Attr *counted_enumerant(Op *op, size_t index);
