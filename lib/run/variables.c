#include "run/variables.h"

#include "dialect/spirv/kernel_arguments.h"
#include "dialect/spirv/spirv.h"
#include "ir/symbol.h"
#include "run/entries.h"

int64_t resource_order(const Op *op) {
  if (op->kind != SPIRV_GLOBAL_VARIABLE) return -1;
  if (storage_class_of(global_type(op)) == SpvStorageClassPushConstant) return PUSH_CONSTANT_ORDER;
  const Attr *set = prop(op, GLOBAL_DESCRIPTOR_SET), *binding = prop(op, GLOBAL_BINDING);
  return binding ? binding_order(set ? set->value : 0, binding->value) : -1;
}

typedef struct Reach {
  Map symbols;
  OpVec pending;
} Reach;

static void reach(Reach *self, Op *symbol) {
  if (!symbol || map_get(&self->symbols, symbol)) return;
  map_put(&self->symbols, symbol, symbol);
  vec_push(self->symbols.arena, &self->pending, symbol);
}

static void reach_reference(Op *user, const Attr *ref, void *data) {
  reach(data, lookup_symbol(parent_op(user), ref));
}

static void reach_from(Reach *self, Op *function, void (*visit)(Op *symbol, void *data),
                       void *data) {
  for (reach(self, function); self->pending.len;) {
    Op *symbol = vec_pop(&self->pending);
    if (visit) visit(symbol, data);
    FOR_EACH_NESTED_OP (op, symbol) visit_symbol_refs(op, reach_reference, self);
  }
}

void visit_reached_symbols(Op *function, void (*visit)(Op *symbol, void *data), void *data) {
  reach_from(&(Reach){{&op_context(function)->scratch}}, function, visit, data);
}

typedef struct Choice {
  Op *function;
  Reach own, others;
  OpVec chosen;
  bool is_alone; /* in its module */
} Choice;

static void reach_from_others(Choice *choice) {
  FOR_EACH_OP (op, op_block(choice->function)) {
    Op *other =
        op->kind == SPIRV_ENTRY_POINT ? lookup_symbol(op, prop(op, ENTRY_POINT_FUNCTION)) : NULL;
    if (other && other != choice->function) reach_from(&choice->others, other, NULL, NULL);
  }
}

/* The variables of one kernel are declared together, by rising binding, and in text just before it.
 * That tells whose the unused ones are. `run` is such a stretch, and `next` the op after it. */
static void choose_from_run(Choice *choice, OpVec run, const Op *next) {
  uint32_t own = 0;
  for (uint32_t i = 0; i < run.len; i++) own += map_get(&choice->own.symbols, run.data[i]) != NULL;
  if (!own && !choice->is_alone && next != choice->function) return;
  /* That walks the whole module, so it waits until a variable is in doubt. */
  if (own < run.len && !choice->is_alone && !choice->others.symbols.len) reach_from_others(choice);
  bool has_others = false;
  for (uint32_t i = 0; i < run.len; i++)
    has_others |= map_get(&choice->others.symbols, run.data[i]) != NULL;
  /* A kernel that lists its arguments needs no guess, which could take another one's. */
  bool takes_unused =
      (own || !has_others) &&
      (choice->is_alone || !dict_get(op_attrs(choice->function), KERNEL_ARGUMENTS_NAME));
  for (uint32_t i = 0; i < run.len; i++)
    if (map_get(&choice->own.symbols, run.data[i]) ||
        (takes_unused && !map_get(&choice->others.symbols, run.data[i])))
      vec_push(choice->own.symbols.arena, &choice->chosen, run.data[i]);
}

typedef struct Numbered {
  Op *variable;
  uint32_t position;
} Numbered;

static int compare_resources(const void *a, const void *b) {
  const Numbered *x = a, *y = b;
  int64_t first = resource_order(x->variable), second = resource_order(y->variable);
  return first != second ? (first < second ? -1 : 1) : x->position < y->position ? -1 : 1;
}

static void sort_resources(Arena *scratch, OpVec variables) {
  if (!variables.len) return;
  Numbered *list = ARENA_NEW(scratch, Numbered, variables.len);
  for (uint32_t i = 0; i < variables.len; i++) list[i] = (Numbered){variables.data[i], i};
  qsort(list, variables.len, sizeof *list, compare_resources);
  for (uint32_t i = 0; i < variables.len; i++) variables.data[i] = list[i].variable;
}

OpVec resource_variables(Op *entry_point) {
  Arena *scratch = &op_context(entry_point)->scratch;
  Choice choice = {entry_point, {{scratch}}, {{scratch}}, .is_alone = true};
  reach_from(&choice.own, entry_point, NULL, NULL);
  for (Op *op = op_block(entry_point)->first; op && choice.is_alone; op = next_op(op))
    choice.is_alone = op->kind != SPIRV_ENTRY_POINT ||
                      lookup_symbol(op, prop(op, ENTRY_POINT_FUNCTION)) == entry_point;
  OpVec run = {0};
  FOR_EACH_OP (op, op_block(entry_point)) {
    int64_t order = resource_order(op);
    if (has_trait(op, FUNCTION) ||
        (order >= 0 && run.len && order <= resource_order(vec_last(&run)))) {
      choose_from_run(&choice, run, op);
      run.len = 0;
    }
    if (order >= 0) vec_push(scratch, &run, op);
  }
  choose_from_run(&choice, run, NULL);
  sort_resources(scratch, choice.chosen);
  return choice.chosen;
}
