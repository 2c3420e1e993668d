/* Builds and changes IR on behalf of a driver. In a conversion, replacing and erasing wait for the
 * final commit, and everything can be rolled back; elsewhere edits happen at once. */
#pragma once

#include "ir/diagnostic.h"
#include "rewrite/pattern.h"

typedef struct Cursor {
  Block *block; /* NULL builds detached ops */
  Op *before;   /* NULL is the end of the block */
} Cursor;

/* Told of immediate edits. */
typedef struct Listener Listener;
struct Listener {
  void (*inserted)(Listener *self, Op *op);
  void (*modified)(Listener *self, Op *op);
  void (*erasing)(Listener *self, Op *op);
};

/* `(Rewriter){ctx}` is a plain builder. A driver puts the cursor before the matched op, and gives
 * new ops its location. */
struct Rewriter {
  Context *ctx;
  Cursor cursor;
  Loc loc;
  const Pattern *pattern;
  struct TypeConverter *types; /* in a conversion */
  void *data;                  /* the pass's own */
  Listener *listener;
  struct Journal *journal;
  bool wants_reasons;
  Str reason;
};

static inline Cursor before_op(Op *op) { return (Cursor){op_block(op), op}; }
static inline Cursor after_op(Op *op) { return (Cursor){op_block(op), next_op(op)}; }
static inline Cursor start_of(Block *block) { return (Cursor){block, block->first}; }
static inline Cursor end_of(Block *block) { return (Cursor){block, NULL}; }
static inline Cursor after_value(Value *value) {
  return value->is_argument ? start_of(defining_block(value)) : after_op(defining_op(value));
}

/* Room for a list, in scratch memory. */
static inline Value **new_values(Rewriter *rw, size_t count) {
  return ARENA_NEW(&rw->ctx->scratch, Value *, count);
}

/* False. The reason, formatted like a diagnostic, shows in traces and in legalization errors. */
#define decline(rw, ...)                                                                           \
  (UNLIKELY((rw)->wants_reasons) ? note_reason(rw, MESSAGE(__VA_ARGS__)) : (void)0, reported())
COLD void note_reason(Rewriter *rw, Message message);

/* ---- Building at the cursor ---- */

/* build_op(rw, KIND, .operands = VALUES(a, b), .types = TYPES(t), .props = ATTRS(x)).
 * Result types that follow from the declaration may be left out. */
#define build_op(rw, op_kind, ...) build_from_state(rw, &(OpState){.kind = (op_kind), __VA_ARGS__})
Op *build_from_state(Rewriter *rw, OpState *state);
/* The one result of an op without properties: with its type inferred, or given. */
#define build(rw, kind, ...) build_value(rw, kind, NULL, VALUES(__VA_ARGS__))
#define build_typed(rw, kind, type, ...) build_value(rw, kind, type, VALUES(__VA_ARGS__))
Value *build_value(Rewriter *rw, OpKind kind, const Type *type, Values operands);
/* A CONSTANT op. */
Value *build_constant(Rewriter *rw, OpKind kind, const Type *type, const Attr *value);
/* builtin.unrealized_conversion_cast */
Value *build_cast(Rewriter *rw, const Type *type, Value *value);
/* See op_clone. `mapping` may be NULL. */
Op *build_clone(Rewriter *rw, Op *op, Map *mapping);
/* Inserts an op that was made detached, with all that is inside it. */
Op *insert_op(Rewriter *rw, Op *op);

/* ---- Replacing. These are true, for `return replace(...)`. ---- */

bool replace_all(Rewriter *rw, Op *op, Values values);
static inline bool replace(Rewriter *rw, Op *op, Value *value) {
  return replace_all(rw, op, (Values){&value, 1});
}
static inline bool replace_with_op(Rewriter *rw, Op *op, Op *replacement) {
  return replace_all(rw, op, results_of(replacement));
}
bool erase(Rewriter *rw, Op *op);
void replace_uses(Rewriter *rw, Value *from, Value *to);

/* ---- Changing an op in place ---- */

/* Call this before a raw edit of `op`'s operands, successors, properties, attributes or result
 * types. The functions below it call it themselves. */
void will_modify(Rewriter *rw, Op *op);
void set_operand(Rewriter *rw, Op *op, size_t index, Value *value);
void set_operands(Rewriter *rw, Op *op, Values values);
void set_prop(Rewriter *rw, Op *op, size_t index, const Attr *value);
void set_attr(Rewriter *rw, Op *op, const char *name, const Attr *value);
void move_op(Rewriter *rw, Op *op, Cursor to);

/* ---- Blocks. `before` may be NULL for the end of the region. ---- */

/* Leaves the cursor at the new block's end. */
Block *create_block(Rewriter *rw, Region *region, Block *before, Types arguments);
Value *add_argument(Rewriter *rw, Block *block, const Type *type);
void move_block(Rewriter *rw, Block *block, Region *to, Block *before);
void move_blocks(Rewriter *rw, Region *from, Region *to, Block *before);
/* Moves the ops from `at` on into a new block after `at.block`. */
Block *split_block(Rewriter *rw, Cursor at);
/* Moves `source`'s ops to `to`, with `arguments` for its own, and erases it. */
void inline_block(Rewriter *rw, Block *source, Cursor to, Values arguments);
void erase_block(Rewriter *rw, Block *block);
