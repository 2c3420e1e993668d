/* Ops, values, blocks and regions. Passes change them through a Rewriter; the raw edits here are
 * for IR that no driver is watching. */
#pragma once

#include "ir/spec.h"

typedef struct Use Use;
typedef struct Edge Edge;

struct Value {
  const Type *const type; /* see value_set_type */
  Link uses, replacement;
  uint32_t id; /* below ctx->value_count, for side arrays */
  uint32_t index : 31, is_argument : 1;
};

/* A place in the list of all that refer to one value or block. */
typedef struct Reference {
  Link to, user, next;
  Link back; /* to the link that leads here */
} Reference;

struct Use {
  Reference reference;
};

/* A use of a block as a successor. */
struct Edge {
  Reference reference;
};

typedef struct Argument {
  Value value;
  Link block;
  Loc loc;
} Argument;

struct Block {
  Op *first, *last;
  Region *region;
  ValueVec arguments;
  Link prev, next;
  Link predecessors;
  Link symbols;                    /* symbol.c's cache */
  uint32_t id;                     /* below ctx->block_count, for side arrays */
  uint32_t search_number : 30;     /* dominance.c's */
  uint32_t has_mixed_dialects : 1; /* set by the verifier, for the hooks of the ops around */
  uint32_t is_ordered : 1;
};

struct Region {
  Block *first, *last;
  Op *owner;
};

/* Followed in memory by its results, properties, successors, regions and first operands. */
struct Op {
  Link prev, next, block;
  Link spec, attrs, prototype, operands;
  Loc loc;
  uint32_t order; /* see is_before */
  uint32_t mark;  /* belongs to the running driver, which leaves it 0 */
  uint32_t noperands, nresults;
  uint64_t nsuccessors : 20, nregions : 20; /* see MAX_TARGETS */
  uint8_t state;
  OpKind kind;
};

enum {
  OP_ERASED = 1,   /* its memory stays readable */
  OP_REPLACED = 2, /* by a conversion that has yet to commit */
};

struct OpState {
  OpKind kind;
  const OpSpec *spec; /* instead of `kind` */
  Loc loc;
  Values operands;
  Ints segments; /* the size of each operand group, for SEGMENTED ops */
  Types types;
  Attrs props; /* in declared order; those that are NULL or left off get their defaults */
  const Attr *attrs;
  Blocks successors;
  uint32_t nregions; /* needed only if that is not fixed */
};

/* For prop(). In every dialect these come first: the value of a CONSTANT op, the symbol that an op
 * calls or otherwise names, and the values of a switch. A dialect's header names the others. */
enum { CONSTANT_VALUE = 0, CALLEE = 0, REFERENCED_SYMBOL = 0, SWITCH_CASE_VALUES = 0 };

/* ---- Reading ---- */

static inline const OpSpec *op_spec(const Op *op) { return linked_surely(&op->spec); }
/* NULL for a detached op. */
static inline Block *op_block(const Op *op) { return linked(&op->block); }
static inline Context *op_context(const Op *op) { return op_spec(op)->ctx; }
static inline Str op_name(const Op *op) { return op_spec(op)->name; }
static inline DialectId op_dialect(const Op *op) {
  return op->kind == OP_UNREGISTERED ? NO_DIALECT : dialect_of_kind(op->kind);
}
/* Takes NULL, as does has_trait, which asks for any of `traits`. */
static inline bool op_is(const Op *op, unsigned kind) { return op && op->kind == kind; }
static inline bool has_trait(const Op *op, Traits traits) {
  return op && op_spec(op)->traits & traits;
}

static inline Op *prev_op(const Op *op) { return linked(&op->prev); }
static inline Op *next_op(const Op *op) { return linked(&op->next); }
static inline Block *prev_block(const Block *block) { return linked(&block->prev); }
static inline Block *next_block(const Block *block) { return linked(&block->next); }

/* The newest use comes first. */
static inline Use *first_use(const Value *value) { return linked(&value->uses); }
static inline Use *next_use(const Use *use) { return linked(&use->reference.next); }
static inline Value *use_value(const Use *use) { return linked(&use->reference.to); }
static inline Op *use_user(const Use *use) { return linked_surely(&use->reference.user); }
static inline Edge *first_predecessor(const Block *block) { return linked(&block->predecessors); }
static inline Edge *next_edge(const Edge *edge) { return linked(&edge->reference.next); }
static inline Block *edge_target(const Edge *edge) { return linked(&edge->reference.to); }
static inline Op *edge_user(const Edge *edge) { return linked_surely(&edge->reference.user); }
/* NULL but during a conversion. */
static inline Value *replacement_of(const Value *value) { return linked(&value->replacement); }

static inline Use *operand_use(const Op *op, size_t index) {
  return (Use *)linked_surely(&op->operands) + index;
}
static inline Value *operand(const Op *op, size_t index) {
  return use_value(operand_use(op, index));
}
static inline Value *result(const Op *op, size_t index) { return (Value *)(op + 1) + index; }
static inline const Type *operand_type(const Op *op, size_t index) {
  return ((const Value *)linked_surely(&operand_use(op, index)->reference.to))->type;
}
static inline const Type *result_type(const Op *op, size_t index) {
  return result(op, index)->type;
}
static inline const Attr *const *op_props(const Op *op) {
  return (const Attr **)result(op, op->nresults);
}
/* The dictionary of discardable attributes, or NULL. */
static inline const Attr *op_attrs(const Op *op) { return linked(&op->attrs); }
static inline const Attr *prop(const Op *op, size_t index) { return op_props(op)[index]; }
static inline Edge *op_edges(const Op *op) {
  return (Edge *)(op_props(op) + op_spec(op)->prop_count);
}
static inline Block *successor(const Op *op, size_t index) {
  return edge_target(&op_edges(op)[index]);
}
static inline Region *op_region(const Op *op, size_t index) {
  return (Region *)(op_edges(op) + op->nsuccessors) + index;
}
/* The entry block of a region; NULL if the region is empty. */
static inline Block *op_body(const Op *op, size_t region) { return op_region(op, region)->first; }

/* A property or else a discardable attribute, by name; NULL if absent. Hot code uses prop(). */
const Attr *op_attr(const Op *op, const char *name);
/* The properties and the discardable attributes in one dictionary, or NULL. */
const Attr *op_all_attrs(const Op *op);

typedef struct Range {
  uint32_t first, len;
} Range;
/* Where the `group`th entry of the signature's operands, or results, lies. */
Range operand_range(const Op *op, unsigned group);
Range result_range(const Op *op, unsigned group);
/* The one value of an operand group; NULL if an optional one is absent. */
Value *group_operand(const Op *op, unsigned group);
/* The operands that a terminator passes to a successor. */
Range successor_operand_range(const Op *op, unsigned index);
/* Whether the op declares what it passes to its successors. */
bool is_branch(const Op *op);

/* These lists are in scratch memory. */
Values operands_in(const Op *op, Range range);
static inline Values operands_of(const Op *op) {
  return operands_in(op, (Range){0, op->noperands});
}
static inline Values group_operands(const Op *op, unsigned group) {
  return operands_in(op, operand_range(op, group));
}
Values results_of(const Op *op);
Values concat_values(Context *ctx, Values first, Values second);
void push_values(Context *ctx, ValueVec *list, Values values);
Types types_of(Values values);
static inline Types operand_types(const Op *op) { return types_of(operands_of(op)); }
static inline Types result_types(const Op *op) { return types_of(results_of(op)); }
/* A state that would build the same op, with empty regions. */
OpState op_state(const Op *op);

static inline Value *argument(const Block *block, size_t index) {
  return block->arguments.data[index];
}
static inline Values arguments_of(const Block *block) { return AS(Values, block->arguments); }

/* NULL for a block argument. */
static inline Op *defining_op(const Value *value) {
  return value->is_argument ? NULL : (Op *)(value - value->index) - 1;
}
/* The op that defines `value`, if it is of this kind. */
static inline Op *defined_by(const Value *value, unsigned kind) {
  Op *op = defining_op(value);
  return op_is(op, kind) ? op : NULL;
}
static inline Block *defining_block(const Value *value) {
  return value->is_argument ? linked(&((const Argument *)value)->block)
                            : op_block(defining_op(value));
}
static inline Loc value_loc(const Value *value) {
  return value->is_argument ? ((const Argument *)value)->loc : defining_op(value)->loc;
}
/* The value of a CONSTANT op's result; NULL for other values. */
static inline const Attr *constant_of(const Value *value) {
  Op *op = defining_op(value);
  return has_trait(op, CONSTANT) ? prop(op, CONSTANT_VALUE) : NULL;
}
static inline bool has_one_use(const Value *value) {
  return first_use(value) && !next_use(first_use(value));
}
static inline uint32_t use_index(const Use *use) {
  return (uint32_t)(use - operand_use(use_user(use), 0));
}
static inline uint32_t edge_index(const Edge *edge) {
  return (uint32_t)(edge - op_edges(edge_user(edge)));
}
bool op_is_used(const Op *op);

static inline Op *block_owner(const Block *block) {
  return block && block->region ? block->region->owner : NULL;
}
static inline Op *parent_op(const Op *op) { return block_owner(op_block(op)); }
static inline bool is_entry_block(const Block *block) {
  return block->region && !prev_block(block);
}
static inline bool has_one_block(const Region *region) {
  return region->first && region->first == region->last;
}
size_t block_count(const Region *region);
/* The nearest op around `op` with any of these traits, or of this kind; NULL if there is none. */
Op *ancestor_with(const Op *op, Traits traits);
Op *ancestor_of_kind(const Op *op, unsigned kind);
/* Whether `op` is `outer` or lies inside it. */
bool is_within(const Op *op, const Op *outer);
bool region_holds(const Region *region, const Block *block);
/* For two ops of one block. */
bool is_before(Op *a, Op *b);
/* Makes is_before only read, until the block changes. */
void order_ops(Block *block);

/* Ops mostly lie in memory in the order in which they are made and walked. */
static inline void prefetch_past(const void *place) {
  enum { DISTANCE = 1024 };
  for (size_t line = 0; line < 3; line++)
    __builtin_prefetch((const char *)place + DISTANCE + line * CACHE_LINE);
}

#define FOR_EACH_BLOCK(each, region)                                                               \
  for (Block *each = (region)->first; each; each = next_block(each))
#define FOR_EACH_OP(each, block) for (Op *each = (block)->first; each; each = next_op(each))
/* The body may erase or move `each`. */
#define FOR_EACH_OP_SAFE(each, block)                                                              \
  for (Op *each = (block)->first, *each##_next; each && (each##_next = next_op(each), true);       \
       each = each##_next)
#define FOR_EACH_USE(each, value) for (Use *each = first_use(value); each; each = next_use(each))
#define FOR_EACH_PREDECESSOR(each, block)                                                          \
  for (Edge *each = first_predecessor(block); each; each = next_edge(each))
/* `root` and everything in it, in pre-order. The body must leave `each` in place. */
#define FOR_EACH_NESTED_OP(each, root)                                                             \
  for (Op *each = (root); each; each = next_in_preorder(each, root))

Op *next_in_preorder(Op *op, const Op *root);
/* The same, passing over what is inside `op`. */
Op *next_skipping_regions(Op *op, const Op *root);
/* Children before parents, ending with `root`. An op may be erased once its follower is known. */
Op *first_in_postorder(Op *root);
Op *next_in_postorder(Op *op, const Op *root);

/* ---- Raw edits ---- */

/* A detached op. If `state` has no types where some are required, they are inferred. */
Op *op_create(Context *ctx, const OpState *state);
/* The result types that follow from the declaration, in scratch memory. */
bool infer_result_types(Context *ctx, const OpState *state, Types *types);
/* Before `before`, or at the end if that is NULL. */
void op_insert(Op *op, Block *block, Op *before);
void op_unlink(Op *op);
/* Unlinks `op`, drops every use that it and the ops inside it make, and marks them erased. */
void op_erase(Op *op);
/* The same for an op that nothing remembers. If it is the newest, its memory is used again. */
void op_discard(Op *op);
void op_drop_references(Op *op);

void use_set(Use *use, Value *value);
void edge_set(Edge *edge, Block *target);
void value_set_type(Value *value, const Type *type);
void value_replace_uses(Value *from, Value *to);
/* The same, but as if they had been made for `to`: they keep their order. */
void value_take_uses(Value *to, Value *from);
void op_set_operands(Op *op, Values values);
/* Replaces `range`, which lies in operand group `group`, and keeps the segment sizes right. */
void op_splice_operands(Op *op, unsigned group, Range range, Values values);
void op_set_successor_operands(Op *op, unsigned index, Values values);
void op_set_prop(Op *op, size_t index, const Attr *value);
void op_set_attrs(Op *op, const Attr *dictionary);
/* Sets a property or else a discardable attribute; NULL removes it. */
void op_set_attr(Op *op, Str name, const Attr *value);

Block *block_create(Context *ctx);
void block_insert(Block *block, Region *region, Block *before);
void block_unlink(Block *block);
/* A value that is not yet in the block's list. */
Value *argument_create(Block *block, const Type *type, Loc loc, uint32_t index);
Value *block_add_argument(Block *block, const Type *type, Loc loc);
void block_remove_argument(Block *block, size_t index);
/* Moves all blocks of `from` to the end of `to`. */
void region_take(Region *to, Region *from);

/* Deep copies. `mapping` takes old values and blocks to new ones, and gains all that is copied. */
Op *op_clone(Op *op, Map *mapping);
void region_clone(Region *from, Region *to, Block *before, Map *mapping);
