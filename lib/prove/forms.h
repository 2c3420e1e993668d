/* The ways in which an op on scalars can be written: with which types, predicates and flags. */
#pragma once

#include "ir/op.h"

/* It holds no IR. */
typedef struct Form {
  OpKind kind;
  Types operands, results;
  Attrs props;
} Form;
typedef VEC(Form) Forms;

/* Those of arith, index, math and spirv that work lane by lane. */
bool is_scalar_op(const OpInfo *info, DialectId dialect);
/* All that verify, with operands of at most two of `types`. Of a set of flags they have one at a
 * time. It drops all IR. */
Forms forms_of(Context *ctx, Arena *arena, OpKind kind, Types types);
Op *create_form(Context *ctx, const Form *form, Values operands);
