/* The record of a conversion's edits: what to undo on a rollback, and what to finish at the
 * commit. The Rewriter writes it, and only the conversion driver reads it. */
#pragma once

#include "rewrite/conversion.h"

typedef enum EditKind {
  EDIT_CREATED_OP,
  EDIT_CREATED_CAST,
  EDIT_MOVED_OP,
  EDIT_MODIFIED_OP,
  EDIT_REPLACED_OP,
  EDIT_MAPPED_VALUE,
  EDIT_REPLACED_VALUE,
  EDIT_MOVED_BLOCK, /* also into or out of existence */
  EDIT_ERASED_BLOCK,
  EDIT_SWAPPED_ARGUMENTS,
} EditKind;

typedef struct Edit {
  EditKind kind;
  union {
    Op *op;
    Value *value;
    Block *block;
  };
  union {
    Cursor old_place;
    struct {
      Region *old_region;
      Block *old_next;
    };
    Value *old_replacement;
    OpState *old_state;
    ValueVec old_arguments;
  };
} Edit;

/* Values that wait for the commit to hand their uses on: all results of an op that goes, or one
 * value by itself. */
typedef struct Pending {
  Value *values;
  uint32_t count;
  bool is_op, has_converter;
} Pending;

/* The same in half the room, since a huge function has one for each op. */
typedef struct StoredPending {
  uint32_t place; /* of the values in the context's space, in units of their alignment */
  uint32_t count : 29, is_op : 1, has_converter : 1, is_erased : 1;
} StoredPending;

typedef struct Journal {
  VEC(Edit) edits; /* since the current root op began */
  VEC(StoredPending) pending;
  char *space_start;
  OpVec casts;
  BlockVec erased_blocks;
  Arena saved; /* the old states */
} Journal;

/* Bits of Op.state on the driver's own casts. */
enum {
  OP_DRIVER_CAST = 4,
  OP_CASTS_BACK = 8,       /* to an original type, for a user that was not converted */
  OP_LACKS_CONVERTER = 16, /* made for a pattern that converts no types, so it may not stay */
};

static inline void record(Journal *journal, Edit edit) { vec_push(NULL, &journal->edits, edit); }
static inline bool converts_types(const Rewriter *rw) {
  return rw->types && rw->pattern && !(rw->pattern->flags & KEEPS_TYPES);
}
static inline Pending pending_of(const Journal *journal, uint32_t index) {
  StoredPending stored = journal->pending.data[index];
  char *values = journal->space_start + (size_t)stored.place * _Alignof(Value);
  return (Pending){(Value *)values, stored.count, stored.is_op, stored.has_converter};
}
void record_op_state(Journal *journal, Op *op);
void defer_replacement(Rewriter *rw, Op *op, Values values);
void defer_value_replacement(Rewriter *rw, Value *from, Value *to);
void defer_block_erasure(Rewriter *rw, Block *block);

/* Undoes all edits but the first `count`. */
void roll_back(Journal *journal, uint32_t count);
/* Makes the edits so far permanent, though they still wait for the commit. */
void forget_edits(Journal *journal);
/* False if the commit would report an error. */
bool can_commit(const Journal *journal);
/* Replaces and erases. */
bool commit(Rewriter *rw);
/* Deals with the casts that the commit left. Under `keep_casts` none that remain is an error. */
bool settle_casts(Rewriter *rw, bool keep_casts);
void journal_free(Journal *journal);

/* The replacement of `value` that has `type`, through a cast if need be; if `type` is NULL, the
 * latest replacement. */
Value *replacement_as(Rewriter *rw, Value *value, const Type *type);
