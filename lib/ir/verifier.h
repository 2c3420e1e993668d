/* What the files of the verifier's walk share. */
#pragma once

#include "ir/dominance.h"

typedef struct Frame Frame;
/* A region that the walk is in. */
struct Frame {
  Frame *outer; /* NULL at an isolated op */
  Region *region;
  Op *current;
  Frame *latest_home; /* the outer one that defined the latest value from outside */
  bool is_graph;
  bool has_mixed_dialects; /* in the current block, so far */
  /* Most regions never need their dominator tree. */
  DomTree tree;
  Arena arena;
};

/* An isolated op that the walk is in. */
typedef struct Scope {
  Op *op;
  Use *escaping, *undominated;
} Scope;

typedef struct Verifier {
  Context *ctx;
  Scope *scope;
  OpVec isolated;              /* children that wait until their siblings are done */
  OpVec symbol_users;          /* that wait for their table */
  unsigned parallel_runs_left; /* how often it may still start threads */
} Verifier;

/* Up to `count` ops from `*next` on, which moves past them. Isolated ones are only listed. */
bool verify_ops(Verifier *verifier, Frame *frame, Op **next, uint32_t count);
bool verify_scope(Verifier *verifier, Op *op);
void verifier_free(Verifier *verifier);

/* Both are false if threads are not worth it, or if there is something to report. */
bool verify_scopes_in_parallel(Verifier *verifier, uint32_t first, uint32_t end);
/* From `first` to the end of its block. */
bool verify_ops_in_parallel(Verifier *verifier, Frame *frame, Op *first);
