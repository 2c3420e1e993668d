/* Turns what was parsed of an op into the op. */
#include "ir/limits.h"
#include "text/op_parser_state.h"
#include "text/syntax.h"

Op *create_drafted_op(Parser *p, Draft *draft, OpState *state) {
  state->spec = draft->spec;
  state->loc = loc_at(p, draft->name_at);
  state->props = (Attrs){draft->props, draft->spec->prop_count};
  if (UNLIKELY(MAX(draft->successors.len, draft->regions.len) > MAX_TARGETS)) {
    parse_error_at(p, draft->name_at, "an operation has at most {} successors, and as many regions",
                   MAX_TARGETS);
    return NULL;
  }
  state->successors = AS(Blocks, draft->successors);
  state->nregions = MAX(state->nregions, draft->regions.len);
  Op *op = op_create(p->ctx, state);
  for (uint32_t i = 0; i < draft->regions.len; i++)
    region_take(op_region(op, i), draft->regions.data[i]);
  return op;
}

/* Hands the items that the first group holds for all out to the groups; the last takes any rest. */
#define SPREAD(lists, groups, size_of_group)                                                       \
  do {                                                                                             \
    for (unsigned g = 0; g + 1 < (groups).len; g++) {                                              \
      uint32_t own = MIN((lists)[g].len, (size_of_group));                                         \
      (lists)[g + 1].data = (lists)[g].len ? (lists)[g].data + own : NULL;                         \
      (lists)[g + 1].len = (lists)[g + 1].cap = (lists)[g].len - own;                              \
      (lists)[g].len = (lists)[g].cap = own;                                                       \
    }                                                                                              \
  } while (0)

static uint32_t usual_size(Groups groups, unsigned index, uint32_t total) {
  if (groups.data[index].arity == EXACTLY_ONE) return 1;
  return (total - MIN(total, groups.fixed)) / (uint32_t)(groups.len - groups.fixed);
}

static void spread_pooled_lists(Draft *draft) {
  const Syntax *syntax = syntax_of(draft->spec);
  Groups operands = draft->spec->operands, results = draft->spec->results;
  uint32_t operand_count = draft->operands[0].len, result_count = draft->result_types[0].len;
  if (syntax->pools_operands)
    SPREAD(draft->operands, operands, usual_size(operands, g, operand_count));
  if (syntax->pools_operand_types) SPREAD(draft->operand_types, operands, draft->operands[g].len);
  if (syntax->pools_result_types)
    SPREAD(draft->result_types, results, usual_size(results, g, result_count));
}

static void note_spelled_types(const Draft *draft, MemberTypes *known) {
  const OpSpec *spec = draft->spec;
  for (unsigned i = 0; i < spec->operands.len; i++)
    known->of[PART_OPERAND][i] =
        draft->operand_types[i].len ? draft->operand_types[i].data[0] : NULL;
  for (unsigned i = 0; i < spec->results.len; i++)
    known->of[PART_RESULT][i] = draft->result_types[i].len ? draft->result_types[i].data[0] : NULL;
  for (unsigned i = 0; spec->relation_count && i < spec->prop_count; i++)
    known->of[PART_PROP][i] = draft->props[i] ? attr_value_type(draft->props[i]) : NULL;
}

static bool is_spelled(const Draft *draft, Member member) {
  if (member.part == PART_PROP) return true;
  return (member.part == PART_OPERAND ? draft->operand_types : draft->result_types)[member.index]
      .len;
}

/* A type that the text leaves to a rule needs a source that meets its own constraint. */
static bool report_unfit_source(Parser *p, const Draft *draft, const MemberTypes *known) {
  const OpSpec *spec = draft->spec;
  for (unsigned i = 0; i < spec->relation_count; i++) {
    Member source = spec->relations[i].members[1];
    if (!spec->relations[i].rule || source.part == PART_PROP) continue;
    if (is_spelled(draft, spec->relations[i].members[0])) continue;
    const Group *group = member_group(spec, source);
    const Type *type = known->of[source.part][source.index];
    if (!type || group->only || group->constraint->holds(type)) continue;
    syntax_error(p, draft->name_at, "'{}' must be {}, but got {}", group->name,
                 group->constraint->summary, type);
    return true;
  }
  return false;
}

static bool resolve_operands(Parser *p, Draft *draft, const MemberTypes *known, OpState *state) {
  unsigned group_count = MAX(draft->spec->operands.len, 1);
  size_t total = 0;
  for (unsigned g = 0; g < group_count; g++) total += draft->operands[g].len;
  Value **operands = arena_alloc(&p->ctx->scratch, total * sizeof(Value *));
  state->operands = (Values){operands, total};
  for (unsigned g = 0; g < group_count; g++) {
    const OperandRefs *refs = &draft->operands[g];
    const TypeVec *types = &draft->operand_types[g];
    const Type *deduced =
        types->len || g == draft->spec->operands.len ? NULL : known->of[PART_OPERAND][g];
    if (!deduced && types->len != refs->len) {
      size_t type_count = types->len, ref_count = refs->len;
      if (syntax_of(draft->spec)->pools_operand_types) {
        ref_count = total, type_count = 0;
        for (unsigned k = 0; k < group_count; k++) type_count += draft->operand_types[k].len;
      }
      return syntax_error(p, refs->len ? refs->data[0].name.data : draft->name_at,
                          "number of operands and types do not match: got {} operands and {} types",
                          ref_count, type_count);
    }
    for (uint32_t i = 0; i < refs->len; i++) {
      *operands = resolve_operand(p, refs->data[i], deduced ? deduced : types->data[i]);
      if (!*operands++) return false;
    }
  }
  return true;
}

static bool collect_result_types(Parser *p, Draft *draft, const MemberTypes *known,
                                 OpState *state) {
  const OpSpec *spec = draft->spec;
  TypeVec types = draft->result_types[0];
  bool complete = true;
  for (unsigned g = 0; g < spec->results.len; g++) {
    const TypeVec *given = &draft->result_types[g];
    for (uint32_t i = 0; g && i < given->len; i++) draft_push(p, &types, given->data[i]);
    if (given->len || spec->results.data[g].arity != EXACTLY_ONE ||
        syntax_of(spec)->pools_result_types)
      continue;
    if (known->of[PART_RESULT][g])
      draft_push(p, &types, known->of[PART_RESULT][g]);
    else
      complete = false;
  }
  state->types = AS(Types, types);
  if (complete && (types.len || !spec->info->infer)) return true;
  state->spec = spec;
  state->loc = loc_at(p, draft->name_at);
  state->props = (Attrs){draft->props, spec->prop_count};
  uint32_t earlier = p->ctx->diagnostics.len;
  if (spec->info->infer && infer_result_types(p->ctx, state, &state->types)) return true;
  return p->ctx->diagnostics.len == earlier &&
         syntax_error(p, draft->name_at, "failed to infer returned types");
}

Op *finish_draft(Parser *p, Draft *draft) {
  const OpSpec *spec = draft->spec;
  OpState state = {.nregions = spec->regions.fixed};
  if (draft->attrs.len) state.attrs = split_off_props(spec, &draft->attrs, draft->props);
  spread_pooled_lists(draft);
  int64_t segments[MAX_GROUPS];
  if (spec->segments_prop >= 0) {
    for (unsigned g = 0; g < spec->operands.len; g++) segments[g] = draft->operands[g].len;
    state.segments = (Ints){segments, spec->operands.len};
  }
  MemberTypes known;
  note_spelled_types(draft, &known);
  deduce_types(spec, &known);
  if (report_unfit_source(p, draft, &known) || !resolve_operands(p, draft, &known, &state) ||
      !collect_result_types(p, draft, &known, &state))
    return NULL;
  return create_drafted_op(p, draft, &state);
}
