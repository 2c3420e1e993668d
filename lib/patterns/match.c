/* Finds the body of @match in a program. `want` is the pattern's, and `have` the program's. */
#include "dialect/arith/arith.h"
#include "ir/meaning.h"
#include "patterns/parts.h"

/* ---- Keys ---- */

/* The constant that `condition` asks `value` to equal, if it says so plainly; else NULL. */
static const Attr *required_constant(const Value *condition, const Value *value, unsigned depth) {
  Op *both = defined_by(condition, ARITH_ANDI), *test = defined_by(condition, ARITH_CMPI);
  if (test && enum_value(prop(test, CMP_PREDICATE)) == CMP_EQ)
    for (uint32_t i = 0; i < 2; i++)
      if (operand(test, i) == value) return constant_of(operand(test, 1 - i));
  if (!both || !depth) return NULL;
  const Attr *first = required_constant(operand(both, 0), value, depth - 1);
  return first ? first : required_constant(operand(both, 1), value, depth - 1);
}

static void add_op_keys(const LoadedPattern *pattern, const Op *op, PatternKeys *keys) {
  enum { CONJUNCTION_DEPTH = 4 };
  keys->data[keys->len++] = key_of_op(op);
  for (uint32_t i = 0; i < op->noperands && keys->len < MAX_PATTERN_KEYS; i++) {
    const Value *value = operand(op, i);
    const Attr *constant = constant_of(value);
    if (value->is_argument && pattern->where)
      constant =
          required_constant(operand(return_of(pattern->where), 0),
                            argument(op_body(pattern->where, 0), value->index), CONJUNCTION_DEPTH);
    if (!constant && value->is_argument && pattern->tested &&
        pattern->tested->index == value->index)
      keys->data[keys->len++] = KEY_OF_CONDITION;
    else if (constant || value->is_argument)
      keys->data[keys->len++] = constant ? key_of_constant(constant) : 0;
    else
      add_op_keys(pattern, defining_op(value), keys);
  }
}

PatternKeys keys_of(const LoadedPattern *pattern) {
  PatternKeys keys = {0};
  add_op_keys(pattern, root_of(pattern), &keys);
  bool is_last = true;
  for (uint32_t i = keys.len; i--;) {
    if (keys.data[i] == KEY_OF_CONDITION && !is_last) keys.data[i] = 0;
    is_last &= !keys.data[i];
  }
  return keys;
}

/* ---- One op, apart from its operands and regions ---- */

typedef struct Matcher {
  Rewriter *rw;
  const LoadedPattern *pattern;
  Op *root;
  Value **bound; /* by the pattern's value ids */
  Value **arguments;
  bool has_tried_condition;
} Matcher;

static bool fits_type(const Matcher *matcher, const Type *want, const Type *have) {
  return want == have ||
         (matcher->pattern->takes_any_memory_space && want == without_memory_space(have));
}

static bool permits_as_much(const Attr *want, const Attr *have) {
  return !want || (have ? !(want->value & ~have->value) : want->kind != ATTR_UNIT && !want->value);
}

static bool has_wanted_attrs(const Op *want, const Op *have) {
  for (unsigned i = 0; i < op_spec(want)->prop_count; i++)
    if (prop(want, i) != prop(have, i) &&
        !(is_permission(op_spec(want), i) && permits_as_much(prop(want, i), prop(have, i))))
      return false;
  if (depends_on_attrs(want)) return op_attrs(want) == op_attrs(have);
  for (size_t i = 0; i < dict_size(op_attrs(want)); i++) {
    NamedAttr attr = dict_entry(op_attrs(want), i);
    if (dict_find(op_attrs(have), attr.name->bytes) != attr.value) return false;
  }
  return true;
}

static bool is_like(const Matcher *matcher, const Op *want, const Op *have) {
  if (op_spec(want) != op_spec(have) || want->noperands != have->noperands ||
      want->nresults != have->nresults || want->nregions != have->nregions || have->nsuccessors)
    return decline(matcher->rw, "it wants another '{}' than this '{}'", want, have);
  for (uint32_t i = 0; i < want->nresults; i++)
    if (result_type(want, i) != result_type(have, i))
      return decline(matcher->rw, "it wants {}, not {}", result_type(want, i),
                     result_type(have, i));
  return has_wanted_attrs(want, have) ||
         decline(matcher->rw, "it wants other attributes on '{}'", have);
}

static Value **binding_of(const Matcher *matcher, const Value *want) {
  return &matcher->bound[want->id - matcher->pattern->first_id];
}

/* With NULL for `have`, undoes that. */
static void bind_results(const Matcher *matcher, const Op *want, const Op *have) {
  for (uint32_t i = 0; i < want->nresults; i++)
    *binding_of(matcher, result(want, i)) = have ? result(have, i) : NULL;
}

/* ---- Operands. The search backs up to try the other order of a commutative op. ---- */

/* Left to compare: the operands of two ops from `next` on, and then `rest`. */
typedef struct Goal {
  const Op *want, *have;
  uint32_t next;
  bool is_swapped;
  const struct Goal *rest;
} Goal;

static bool reach(Matcher *matcher, const Goal *goal);

static bool finish_match(Matcher *matcher) {
  const LoadedPattern *pattern = matcher->pattern;
  Block *body = op_body(pattern->match, 0);
  for (uint32_t i = 0; i < body->arguments.len; i++) {
    Value *value = matcher->arguments[i] = *binding_of(matcher, argument(body, i));
    if (matcher->root->nregions && is_within(block_owner(defining_block(value)), matcher->root))
      return decline(matcher->rw, "argument #{} would be a value from inside the op", i);
  }
  if (!pattern->where) return true;
  matcher->has_tried_condition = true;
  return condition_holds(pattern, matcher->root, matcher->arguments);
}

static bool is_same_value(const Value *a, const Value *b) {
  return a == b || (a->type == b->type && constant_of(a) && constant_of(a) == constant_of(b));
}

static bool match_value(Matcher *matcher, const Value *want, Value *have, const Goal *rest) {
  Rewriter *rw = matcher->rw;
  Value **binding = binding_of(matcher, want);
  if (!fits_type(matcher, want->type, have->type))
    return decline(rw, "it wants {}, not {}", want->type, have->type);
  if (constant_of(want))
    return constant_of(want) == constant_of(have)
               ? reach(matcher, rest)
               : decline(rw, "it wants the constant {}", constant_of(want));
  if (*binding)
    return is_same_value(*binding, have) ? reach(matcher, rest)
                                         : decline(rw, "it wants one value in two places");
  if (want->is_argument) {
    *binding = have;
    if (reach(matcher, rest)) return true;
    *binding = NULL;
    return false;
  }
  const Op *wanted = defining_op(want), *found = defining_op(have);
  if (!found || op_spec(found) != op_spec(wanted) || want->index != have->index)
    return decline(rw, "it wants an operand from '{}'", wanted);
  if (!is_like(matcher, wanted, found)) return false;
  bind_results(matcher, wanted, found);
  if (reach(matcher, &(Goal){wanted, found, .rest = rest})) return true;
  bind_results(matcher, wanted, NULL);
  return false;
}

static bool match_next_operand(Matcher *matcher, Goal goal) {
  uint32_t index = goal.next++;
  return match_value(matcher, operand(goal.want, index),
                     operand(goal.have, index ^ goal.is_swapped), &goal);
}

static bool reach(Matcher *matcher, const Goal *goal) {
  while (goal && goal->next == goal->want->noperands) goal = goal->rest;
  if (!goal) return finish_match(matcher);
  if (match_next_operand(matcher, *goal)) return true;
  return !goal->next && has_swappable_operands(goal->want) &&
         match_next_operand(matcher, (Goal){goal->want, goal->have, 0, true, goal->rest});
}

/* ---- Regions match op by op. Constants may stand anywhere. ---- */

static Op *skip_constants(Op *op) {
  while (has_trait(op, CONSTANT)) op = next_op(op);
  return op;
}

static bool pair_ops(Matcher *matcher, const Op *want, const Op *have, const Goal **goals);

static bool pair_regions(Matcher *matcher, Region *want, Region *have, const Goal **goals) {
  if (!want->first && !have->first) return true;
  if (!want->first || !has_one_block(have) ||
      !types_equal(types_of(arguments_of(want->first)), types_of(arguments_of(have->first))))
    return decline(matcher->rw, "it wants other blocks in '{}'", have->owner);
  for (uint32_t i = 0; i < want->first->arguments.len; i++)
    *binding_of(matcher, argument(want->first, i)) = argument(have->first, i);
  Op *wanted = skip_constants(want->first->first), *found = skip_constants(have->first->first);
  while (wanted && found) {
    if (!pair_ops(matcher, wanted, found, goals)) return false;
    wanted = skip_constants(next_op(wanted));
    found = skip_constants(next_op(found));
  }
  return wanted == found || decline(matcher->rw, "it wants other ops in '{}'", have->owner);
}

static bool pair_ops(Matcher *matcher, const Op *want, const Op *have, const Goal **goals) {
  if (!is_like(matcher, want, have)) return false;
  bind_results(matcher, want, have);
  for (uint32_t i = 0; i < want->nregions; i++)
    if (!pair_regions(matcher, op_region(want, i), op_region(have, i), goals)) return false;
  *goals =
      arena_copy(&matcher->rw->ctx->scratch, &(Goal){want, have, .rest = *goals}, sizeof(Goal));
  return true;
}

Value **match_pattern(Rewriter *rw, const LoadedPattern *pattern, Op *op) {
  Matcher matcher = {rw, pattern, op, new_values(rw, pattern->id_count + 1),
                     new_values(rw, op_body(pattern->match, 0)->arguments.len + 1)};
  const Goal *goals = NULL;
  if (pair_ops(&matcher, root_of(pattern), op, &goals) && reach(&matcher, goals))
    return matcher.arguments;
  if (matcher.has_tried_condition) decline(rw, "@where does not fold to true");
  return NULL;
}
