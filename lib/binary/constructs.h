/* Selections and loops while a function is read. Each block is first built in the region of its
 * construct, with branches and uses that cross regions freely; closing the constructs, innermost
 * first, makes those legal. */
#pragma once

#include "binary/reader.h"

typedef struct Construct Construct;
typedef struct Node Node;

/* Which inner constructs count with their own blocks when a region is put in order. */
enum { ALL_EXPANDED, SPLIT_ONES_EXPANDED, ORDER_KINDS };

struct Construct {
  Construct *parent; /* NULL for the function itself */
  Node *header;
  bool is_loop;
  const Attr *control, *attrs;
  Loc loc;
  uint32_t depth, first, size; /* it and all inside it are numbered from `first` */
  Region region;
  Block *site; /* in the parent: it starts with the construct's op, then has the merge's code */
  Block *entry, *merge;
  Block *before; /* a selection's header without its terminator */
  Node *continue_target;
  bool is_split;                  /* `before` holds something */
  uint32_t distance[ORDER_KINDS]; /* from header to merge */
};

/* A value that a block passes to a phi. */
typedef struct Incoming {
  Node *target;
  uint32_t index;
  Id value;
} Incoming;

/* A block of the binary. */
struct Node {
  uint32_t label, merge, terminator; /* the word offsets of instructions, or 0 */
  VEC(Node *) successors;
  Node *first_successors[2]; /* where those of most blocks lie */
  VEC(Incoming) incoming;
  VEC(Entry *) phis;
  Construct *owner; /* NULL if nothing reaches it */
  Construct *heads, *merges;
  Block *entry; /* where forward branches arrive */
  Block *body;
  Value **passed; /* to its phis, by `passer` */
  Node *passer;
};

typedef struct BlockInfo {
  Construct *owner, *site_of;
  uint32_t visit, waited, distance;
} BlockInfo;

typedef struct Function {
  Reader *r;
  Arena *arena;
  VEC(Node *) nodes, mentioned; /* in the order of their labels, and of their first mention */
  VEC(Construct *) constructs;  /* each after its parent */
  uint32_t first_block, visit;
  VEC(BlockInfo) blocks; /* by id, from `first_block` */
  bool has_exits;        /* some branch leaves a construct other than through its merge */
} Function;

static inline BlockInfo *block_info(const Function *f, const Block *block) {
  return &f->blocks.data[block->id - f->first_block];
}
static inline bool holds_construct(const Construct *outer, const Construct *inner) {
  return inner->first - outer->first < outer->size;
}

/* Not yet in the owner's region. */
Block *new_block(Function *f, Construct *owner);
void append_terminator(Reader *r, Block *block, const OpState *state);
void append_branch(Function *f, Block *from, Block *to, Values values, Loc loc);
void add_arguments_like(Block *block, const Block *model);

/* read_order.c */
void order_blocks(Function *f, Construct *construct, Block *latch);
/* read_constructs.c */
void close_constructs(Function *f);
