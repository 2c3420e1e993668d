#include "rewrite/user_patterns.h"

typedef struct Node {
  Map children; /* by key */
  struct Node *any;
  bool has_op_keys, has_constant_keys;
  UserPatternVec patterns;    /* whose keys end here */
  UserPatternVec conditional; /* whose next key is KEY_OF_CONDITION */
} Node;

typedef struct Root {
  Node tree;
  UserPatternVec all;
} Root;

UserPatterns *user_patterns(Context *ctx) {
  if (!ctx->user_patterns) {
    ctx->user_patterns = ARENA_NEW(&ctx->arena, UserPatterns, 1);
    ctx->user_patterns->by_root.arena = &ctx->arena;
  }
  return ctx->user_patterns;
}

/* ---- Keys. Those of ops are odd. ---- */

bool is_permission(const OpSpec *spec, unsigned prop) {
  Str name = spec->props[prop].name->bytes;
  return str_is(name, "overflowFlags") || str_is(name, "fastmath") || str_is(name, "isExact");
}

bool depends_on_attrs(const Op *op) {
  return !op_spec(op)->dialect || op_spec(op)->dialect->is_for_device;
}

/* A memref may match in any memory space. */
static uint64_t add_type(uint64_t key, const Type *type) {
  return hash_pointer(key, is_memref(type) ? type->element : type);
}

uint64_t key_of_op(const Op *op) {
  uint64_t key = hash_pointer(op->noperands, op_spec(op));
  if (op->nresults) key = add_type(key, result_type(op, 0));
  if (op->noperands && !has_swappable_operands(op)) key = add_type(key, operand_type(op, 0));
  for (unsigned i = 0; i < op_spec(op)->prop_count; i++)
    if (prop(op, i) && !is_permission(op_spec(op), i)) key = hash_pointer(key, prop(op, i));
  return (depends_on_attrs(op) ? hash_pointer(key, op_attrs(op)) : key) | 1;
}

uint64_t key_of_constant(const Attr *value) { return (uintptr_t)value; }

/* ---- The tree ---- */

static Node *child_for(Arena *arena, Node *node, uint64_t key) {
  node->children.arena = arena;
  if (key) *(key & 1 ? &node->has_op_keys : &node->has_constant_keys) = true;
  Node **place = key ? (Node **)map_place(&node->children, key) : &node->any;
  if (!*place) *place = ARENA_NEW(arena, Node, 1);
  return *place;
}

void add_user_pattern(UserPattern *pattern, const OpSpec *root, const PatternKeys *keys) {
  Arena *arena = &root->ctx->arena;
  UserPatterns *patterns = user_patterns(root->ctx);
  pattern->order = patterns->all.len;
  vec_push(arena, &patterns->all, pattern);
  Root **place = (Root **)map_place(&patterns->by_root, (uintptr_t)root);
  if (!*place) *place = ARENA_NEW(arena, Root, 1);
  vec_push(arena, &(*place)->all, pattern);
  Node *node = &(*place)->tree;
  uint32_t len = keys->len;
  while (len && !keys->data[len - 1]) len--;
  bool is_conditional = len && keys->data[len - 1] == KEY_OF_CONDITION;
  for (uint32_t i = 0; i < len - is_conditional; i++) node = child_for(arena, node, keys->data[i]);
  vec_push(arena, is_conditional ? &node->conditional : &node->patterns, pattern);
}

/* The values that the next keys are for: an op's operands from `next` on, and then `rest`. */
typedef struct Upcoming {
  const Op *op;
  uint32_t next;
  bool is_swapped;
  const struct Upcoming *rest;
} Upcoming;

typedef struct Search {
  Arena *scratch;
  Op *root;
  UserPatternVec found;
} Search;

static void collect(Search *search, UserPatternVec patterns) {
  for (uint32_t i = 0; i < patterns.len; i++)
    vec_push(search->scratch, &search->found, patterns.data[i]);
}

static UserPatternVec admitting(const Node *node, Op *root, Value *value) {
  static const char cache_key;
  Context *ctx = op_context(root);
  Map *known = context_cache(ctx, &cache_key, sizeof *known);
  known->arena = &ctx->arena;
  uint64_t key = hash_pointer(hash_pointer(hash_pointer(node->conditional.len, node), value->type),
                              constant_of(value)) |
                 1;
  UserPatternVec *patterns = map_find(known, key);
  if (patterns) return *patterns;
  *map_place(known, key) = patterns = ARENA_NEW(&ctx->arena, UserPatternVec, 1);
  for (uint32_t i = 0; i < node->conditional.len; i++)
    if (node->conditional.data[i]->admits(node->conditional.data[i], root, value))
      vec_push(&ctx->arena, patterns, node->conditional.data[i]);
  return *patterns;
}

static void visit(Search *search, const Node *node, const Upcoming *upcoming);

static void visit_op(Search *search, const Node *parent, const Op *op, const Upcoming *rest) {
  const Node *node = map_find(&parent->children, key_of_op(op));
  if (!node) return;
  visit(search, node, &(Upcoming){op, 0, false, rest});
  if (has_swappable_operands(op) && operand(op, 0) != operand(op, 1))
    visit(search, node, &(Upcoming){op, 0, true, rest});
}

static void visit(Search *search, const Node *node, const Upcoming *upcoming) {
  if (node->patterns.len) collect(search, node->patterns);
  while (upcoming && upcoming->next == upcoming->op->noperands) upcoming = upcoming->rest;
  if (!upcoming) return;
  Upcoming rest = *upcoming;
  Value *value = operand(rest.op, rest.next++ ^ rest.is_swapped);
  if (node->conditional.len) collect(search, admitting(node, search->root, value));
  if (node->any) visit(search, node->any, &rest);
  if (!node->children.len || value->is_argument) return;
  const Op *definer = defining_op(value);
  if (!has_trait(definer, CONSTANT)) {
    if (node->has_op_keys) visit_op(search, node, definer, &rest);
  } else if (node->has_constant_keys) {
    const Node *child = map_find(&node->children, key_of_constant(prop(definer, CONSTANT_VALUE)));
    if (child) visit(search, child, &rest);
  }
}

static int by_order(const void *a, const void *b) {
  uint32_t first = (*(const UserPattern *const *)a)->order,
           second = (*(const UserPattern *const *)b)->order;
  return (first > second) - (first < second);
}

Patterns user_patterns_for(const PatternIndex *index, Op *op, UserStage stage, bool wants_reasons) {
  enum { FEW = 8 };
  Context *ctx = op_context(op);
  const Root *root = map_get(&ctx->user_patterns->by_root, op_spec(op));
  if (!root) return (Patterns){0};
  Search search = {&ctx->scratch, op};
  bool takes_all = wants_reasons && root->all.len <= FEW;
  collect(&search, takes_all ? root->all : root->tree.patterns);
  if (!takes_all) visit_op(&search, &root->tree, op, NULL);
  UserPatternVec found = search.found;
  if (!found.len) return (Patterns){0};
  if (found.len > 1) qsort((void *)found.data, found.len, sizeof *found.data, by_order);
  VEC(const Pattern *) rows = {0};
  for (uint32_t i = 0; i < found.len; i++)
    if ((!i || found.data[i] != found.data[i - 1]) && found.data[i]->stages & stage &&
        index_admits(index, &found.data[i]->row))
      vec_push(&ctx->scratch, &rows, &found.data[i]->row);
  return AS(Patterns, rows);
}
