/* Dominator trees of a region's blocks. */
#pragma once

#include "ir/op.h"

typedef struct DomNode DomNode;
struct DomNode {
  Block *block;
  DomNode *parent, *first_child, *next_sibling;
  uint32_t enter, leave; /* an ancestor's interval holds its descendants' */
};

typedef struct DomTree {
  DomNode *root;
  Map nodes; /* by block; unreachable blocks have none */
} DomTree;

/* The blocks that the entry reaches, in reverse post-order, in `arena`. */
Blocks reverse_postorder(Arena *arena, Region *region);
/* The same blocks, in the order that a depth-first search meets them. */
Blocks depth_first_blocks(Arena *arena, Region *region);
DomTree dominator_tree(Arena *arena, Region *region);

static inline bool is_reachable(const DomTree *tree, const Block *block) {
  return map_get(&tree->nodes, block) != NULL;
}
/* A block dominates itself, and every block dominates an unreachable one. */
bool dominates(const DomTree *tree, const Block *above, const Block *below);
