/* A treap in the order of the lines, whose priorities are hashes of their serial numbers. */
#include "debug/line_list.h"

static uint32_t size_of(const Line *tree) { return tree ? tree->size : 0; }

static uint64_t priority_of(const Line *line) {
  return hash_mix(hash_mix(0, line->serial), line->serial);
}

static Line *with_children(Line *line, Line *left, Line *right) {
  line->left = left;
  line->right = right;
  line->parent = NULL;
  line->size = 1 + size_of(left) + size_of(right);
  if (left) left->parent = line;
  if (right) right->parent = line;
  return line;
}

static Line *join(Line *first, Line *second) {
  if (!first || !second) return first ? first : second;
  return priority_of(first) > priority_of(second)
             ? with_children(first, first->left, join(first->right, second))
             : with_children(second, join(first, second->left), second->right);
}

/* Gives the first `count` lines. */
static Line *split(Line *tree, uint32_t count, Line **rest) {
  if (!tree) return *rest = NULL;
  if (count > size_of(tree->left))
    return with_children(tree, tree->left,
                         split(tree->right, count - size_of(tree->left) - 1, rest));
  Line *middle, *first = split(tree->left, count, &middle);
  *rest = with_children(tree, middle, tree->right);
  return first;
}

Line *new_line(LineList *list, uint32_t id) {
  Line *line = list->spare ? list->spare : ARENA_NEW(&list->arena, Line, 1);
  list->spare = line->right;
  *line = (Line){id, 1, ++list->serials};
  return line;
}

uint32_t place_of(const Line *line) {
  uint32_t place = size_of(line->left);
  for (; line->parent; line = line->parent)
    if (line == line->parent->right) place += size_of(line->parent->left) + 1;
  return place;
}

static void discard(LineList *list, Line *tree, LineIds *ids, Arena *arena) {
  if (!tree) return;
  discard(list, tree->left, ids, arena);
  vec_push(arena, ids, tree->id);
  discard(list, tree->right, ids, arena);
  *tree = (Line){.right = list->spare};
  list->spare = tree;
}

LineIds replace_lines(LineList *list, uint32_t at, uint32_t count, Lines added, Arena *arena) {
  Line *rest, *after, *before = split(list->root, at, &rest), *middle = NULL;
  LineIds removed = {0};
  discard(list, split(rest, count, &after), &removed, arena);
  for (uint32_t i = 0; i < added.len; i++) middle = join(middle, added.data[i]);
  list->root = join(join(before, middle), after);
  if (list->root) list->root->parent = NULL;
  return removed;
}
