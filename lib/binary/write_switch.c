/* The rules that SPIR-V has for the cases of a structured switch, and the dialect does not. */
#include "binary/writer.h"

/* What is known of a block of the switch's region. */
typedef struct Case {
  WordVec edges;     /* the switch's edges into it, by index */
  struct Case *next; /* the one that it falls through to */
  bool is_fallen_into, is_reached;
} Case;

static Case *case_of(Map *cases, const Block *block) {
  void **place = map_place(cases, (uintptr_t)block);
  if (!*place) *place = ARENA_NEW(cases->arena, Case, 1);
  return *place;
}

static Map find_cases(Writer *w, Op *op) {
  Map cases = {&w->ctx->scratch};
  for (uint32_t i = 0; i < op->nsuccessors; i++)
    push_word(w, &case_of(&cases, successor(op, i))->edges, i);
  return cases;
}

void push_case_literal(Writer *w, WordVec *words, Op *op, uint32_t edge) {
  push_number(w, words, operand_type(op, 0),
              (uint64_t)dense_int(prop(op, SWITCH_LITERALS), edge - 1));
}

/* ---- Cases that pass different values to one block ---- */

static Id own_block(Writer *w, Op *op, uint32_t edge) {
  Id label = (Id)map_get_number(&w->repeated_edges, &op_edges(op)[edge]);
  return label == SHARED_EDGE ? 0 : label;
}

/* The first edge comes from the block `from`, and the others from their own. */
static void write_chosen_values(Writer *w, Op *op, WordVec edges, Id from) {
  const Block *target = successor(op, edges.data[0]);
  Id first_phi = w->next_id;
  w->next_id += target->arguments.len;
  for (uint32_t i = 0; i < target->arguments.len; i++) {
    WordVec words = {0};
    push_word(w, &words, type_id(w, argument(target, i)->type));
    push_word(w, &words, first_phi + i);
    for (uint32_t k = 0; k < edges.len; k++) {
      push_word(w, &words, value_id(w, passed_value(&op_edges(op)[edges.data[k]], i)));
      push_word(w, &words, k ? own_block(w, op, edges.data[k]) : from);
    }
    put_words(w, SECTION_BODY, SpvOpPhi, words);
  }
  map_put_number(&w->chosen_values, &op_edges(op)[edges.data[0]], first_phi);
}

/* A switch that only yields the values. Returns the label of its merge block. */
static Id write_choice(Writer *w, Op *op, WordVec edges, Id label) {
  Id merge = new_id(w);
  WordVec words = {0};
  push_word(w, &words, value_id(w, operand(op, 0)));
  push_word(w, &words, merge);
  for (uint32_t k = 1; k < edges.len; k++) {
    push_case_literal(w, &words, op, edges.data[k]);
    push_word(w, &words, own_block(w, op, edges.data[k]));
  }
  EMIT(w, SECTION_BODY, SpvOpSelectionMerge, merge, SpvSelectionControlNone);
  put_words(w, SECTION_BODY, SpvOpSwitch, words);
  for (uint32_t k = 1; k < edges.len; k++) {
    EMIT(w, SECTION_BODY, SpvOpLabel, own_block(w, op, edges.data[k]));
    EMIT(w, SECTION_BODY, SpvOpBranch, merge);
  }
  EMIT(w, SECTION_BODY, SpvOpLabel, merge);
  write_chosen_values(w, op, edges, label);
  for (uint32_t k = 1; k < edges.len; k++)
    map_put_number(&w->repeated_edges, &op_edges(op)[edges.data[k]], SHARED_EDGE);
  return merge;
}

/* A block of its own for such an edge would be a case that falls through, and only one may. */
static Id choose_passed_values(Writer *w, Op *op, Map *cases, Id label) {
  for (uint32_t i = 0; i < op->nsuccessors; i++) {
    WordVec all = case_of(cases, successor(op, i))->edges, differing = {0};
    if (all.data[0] != i || successor(op, i) == merge_block(parent_op(op))) continue;
    for (uint32_t k = 0; k < all.len; k++)
      if (!k || own_block(w, op, all.data[k])) push_word(w, &differing, all.data[k]);
    if (differing.len > 1) label = write_choice(w, op, differing, label);
  }
  return label;
}

/* ---- A case stands right before the one that it falls through to ---- */

static bool find_fallthrough(Map *cases, Block *start, const Block *merge) {
  Case *from = case_of(cases, start);
  BlockVec work = {0};
  if (start != merge && !from->is_reached) vec_push(cases->arena, &work, start);
  from->is_reached = true;
  while (work.len) {
    const Op *branch = vec_pop(&work)->last;
    for (uint32_t i = 0; i < branch->nsuccessors; i++) {
      Case *to = case_of(cases, successor(branch, i));
      if (successor(branch, i) == merge || to == from) continue;
      if (!to->edges.len) {
        if (!to->is_reached) vec_push(cases->arena, &work, successor(branch, i));
        to->is_reached = true;
      } else if (!from->next && !to->is_fallen_into) {
        from->next = to;
        to->is_fallen_into = true;
      }
    }
  }
  return from->next != NULL;
}

/* Empty if the order may stay. */
static WordVec order_edges(Writer *w, Op *op, Map *cases) {
  bool falls_through = false;
  for (uint32_t i = 0; i < op->nsuccessors; i++)
    falls_through |= find_fallthrough(cases, successor(op, i), merge_block(parent_op(op)));
  WordVec order = {0};
  if (!falls_through) return order;
  push_word(w, &order, 0);
  for (uint32_t i = 0; i < op->nsuccessors; i++) {
    const Case *each = case_of(cases, successor(op, i));
    if (each->is_fallen_into || each->edges.data[0] != i) continue;
    for (; each; each = each->next)
      for (uint32_t k = 0; k < each->edges.len; k++)
        if (each->edges.data[k]) push_word(w, &order, each->edges.data[k]);
  }
  /* Cases that form a cycle have no valid order. */
  return order.len == op->nsuccessors ? order : (WordVec){0};
}

WordVec prepare_switch(Writer *w, Op *op, Id *label) {
  Map cases = find_cases(w, op);
  *label = choose_passed_values(w, op, &cases, *label);
  return order_edges(w, op, &cases);
}
