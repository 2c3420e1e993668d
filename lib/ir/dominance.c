#include "ir/dominance.h"

static uint32_t successor_count(const Block *block) {
  return block->last ? block->last->nsuccessors : 0;
}

/* A depth-first search, with the blocks numbered from 1 as they are met. */
typedef struct Search {

  BlockVec preorder, postorder;
  VEC(uint32_t) parents;
} Search;

/* 0 if the search has not met the block, whose own field may be left from an earlier one. */
static uint32_t number_of(const Search *search, const Block *block) {
  uint32_t number = block->search_number;
  return number < search->preorder.len && search->preorder.data[number] == block ? number : 0;
}

static void search_from_entry(Arena *arena, Region *region, Search *search) {
  typedef struct {
    Block *block;
    uint32_t number, next;
  } Visit;
  enum { USUAL_COUNT = 8 };
  VEC(Visit) stack = {(Visit[USUAL_COUNT]){{0}}, 0, USUAL_COUNT};
  Block **lists = arena_alloc(arena, USUAL_COUNT * (2 * sizeof(Block *) + sizeof(uint32_t)));
  *search = (Search){{lists, 0, USUAL_COUNT},
                     {lists + USUAL_COUNT, 0, USUAL_COUNT},
                     {(uint32_t *)(lists + (size_t)2 * USUAL_COUNT), 0, USUAL_COUNT}};
  vec_push(arena, &search->preorder, NULL);
  vec_push(arena, &search->parents, 0);
  for (Block *found = region->first; found || stack.len;) {
    if (found) {
      found->search_number = search->preorder.len;
      vec_push(arena, &search->parents, stack.len ? vec_last(&stack).number : 0);
      vec_push(arena, &stack, (Visit){found, search->preorder.len, 0});
      vec_push(arena, &search->preorder, found);
    }
    Visit *top = &vec_last(&stack);
    found = NULL;
    if (top->next == successor_count(top->block)) {
      vec_push(arena, &search->postorder, vec_pop(&stack).block);
    } else {
      Block *target = successor(top->block->last, top->next++);
      if (target->region == region && !number_of(search, target)) found = target;
    }
  }
}

Blocks depth_first_blocks(Arena *arena, Region *region) {
  Search search;
  search_from_entry(arena, region, &search);
  return DROP(Blocks, search.preorder, 1);
}

Blocks reverse_postorder(Arena *arena, Region *region) {
  Search search;
  search_from_entry(arena, region, &search);
  Block **blocks = search.postorder.data;
  for (uint32_t low = 0, high = search.postorder.len; low + 1 < high; low++, high--) {
    Block *swapped = blocks[low];
    blocks[low] = blocks[high - 1];
    blocks[high - 1] = swapped;
  }
  return AS(Blocks, search.postorder);
}

/* Lengauer and Tarjan's algorithm, which stays near linear on long chains of blocks. */
typedef struct Vertex {
  uint32_t semi, ancestor, best, dominator, bucket, next_in_bucket;
} Vertex;

static uint32_t lowest_semi_above(Vertex *vertices, uint32_t start, uint32_t *path) {
  uint32_t len = 0;
  for (uint32_t v = start; vertices[vertices[v].ancestor].ancestor; v = vertices[v].ancestor)
    path[len++] = v;
  while (len) {
    Vertex *vertex = &vertices[path[--len]], *above = &vertices[vertex->ancestor];
    if (vertices[above->best].semi < vertices[vertex->best].semi) vertex->best = above->best;
    vertex->ancestor = above->ancestor;
  }
  return vertices[start].best;
}

static Vertex *find_dominators(Arena *arena, const Search *search) {
  uint32_t count = search->preorder.len;
  Vertex *vertices = ARENA_NEW(arena, Vertex, count);
  uint32_t *path = ARENA_NEW(arena, uint32_t, count);
  for (uint32_t v = 0; v < count; v++) vertices[v].semi = vertices[v].best = v;
  for (uint32_t v = count - 1; v > 1; v--) {
    Vertex *vertex = &vertices[v];
    FOR_EACH_PREDECESSOR (edge, search->preorder.data[v]) {
      uint32_t from = op_block(edge_user(edge)) ? number_of(search, op_block(edge_user(edge))) : 0;
      uint32_t semi = from ? vertices[lowest_semi_above(vertices, from, path)].semi : v;
      vertex->semi = MIN(vertex->semi, semi);
    }
    vertex->next_in_bucket = vertices[vertex->semi].bucket;
    vertices[vertex->semi].bucket = v;
    uint32_t parent = vertex->ancestor = search->parents.data[v];
    for (uint32_t w = vertices[parent].bucket; w; w = vertices[w].next_in_bucket) {
      uint32_t lowest = lowest_semi_above(vertices, w, path);
      vertices[w].dominator = vertices[lowest].semi < vertices[w].semi ? lowest : parent;
    }
    vertices[parent].bucket = 0;
  }
  for (uint32_t v = 2; v < count; v++)
    if (vertices[v].dominator != vertices[v].semi)
      vertices[v].dominator = vertices[vertices[v].dominator].dominator;
  return vertices;
}

static void number_intervals(DomNode *node) {
  for (uint32_t clock = 0; node;) {
    node->enter = clock++;
    if (node->first_child) {
      node = node->first_child;
      continue;
    }
    for (; node && !node->next_sibling; node = node->parent) node->leave = clock++;
    if (!node) break;
    node->leave = clock++;
    node = node->next_sibling;
  }
}

DomTree dominator_tree(Arena *arena, Region *region) {
  DomTree tree = {.nodes = {arena}};
  if (!region->first) return tree;
  Search search;
  search_from_entry(arena, region, &search);
  Vertex *vertices = find_dominators(arena, &search);
  DomNode *nodes = ARENA_NEW(arena, DomNode, search.preorder.len);
  for (uint32_t v = search.preorder.len - 1; v > 0; v--) {
    nodes[v].block = search.preorder.data[v];
    map_put(&tree.nodes, nodes[v].block, &nodes[v]);
    if (v == 1) break;
    DomNode *parent = nodes[v].parent = &nodes[vertices[v].dominator];
    nodes[v].next_sibling = parent->first_child;
    parent->first_child = &nodes[v];
  }
  tree.root = &nodes[1];
  number_intervals(tree.root);
  return tree;
}

bool dominates(const DomTree *tree, const Block *above, const Block *below) {
  const DomNode *outer = map_get(&tree->nodes, above), *inner = map_get(&tree->nodes, below);
  return !inner || (outer && outer->enter <= inner->enter && inner->leave <= outer->leave);
}
