/* What the files that write LLVM IR share. */
#pragma once

#include "dialect/llvm/llvm.h"
#include "ir/diagnostic.h"

typedef struct IrWriter {
  Context *ctx;
  Buffer *out;
  Arena arena;
  uint32_t *value_numbers, *block_numbers; /* by id, within their function */
  Map declared;                            /* the intrinsics, by name */
  Buffer declarations;
  bool uses_nontemporal;
} IrWriter;

/* Beyond this, a constant or a type would take gigabytes to spell out. */
enum { MAX_SPELLED_PARTS = 1 << 24 };

void put_ir_type(Buffer *out, const Type *type);
void put_ir_symbol(Buffer *out, const Attr *name);
/* These leave out the type. */
void put_ir_literal(Buffer *out, const Attr *value, const Type *type);
void put_ir_constant(Buffer *out, const Op *constant);
bool put_ir_initializer(IrWriter *writer, Op *global);
/* Whether the op's constant, if it has one, is small enough to write. */
bool check_ir_literal(Op *op, const Attr *value);

void put_ir_operand(IrWriter *writer, const Value *value);
void put_ir_signature(IrWriter *writer, Op *function);
bool put_ir_body(IrWriter *writer, Op *function);
