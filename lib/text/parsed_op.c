/* Turns what was parsed of an op into the op. */
#include "ir/limits.h"
#include "text/op_parser_state.h"
#include "text/syntax.h"

Op *create_parsed_op(Parser *p, ParsedOp *parts, OpState *state) {
  state->spec = parts->spec;
  state->loc = loc_at(p, parts->name_at);
  state->props = (Attrs){parts->props, parts->spec->prop_count};
  if (UNLIKELY(MAX(parts->successors.len, parts->regions.len) > MAX_TARGETS)) {
    parse_error_at(p, parts->name_at, "an operation has at most {} successors, and as many regions",
                   MAX_TARGETS);
    return NULL;
  }
  state->successors = AS(Blocks, parts->successors);
  state->nregions = MAX(state->nregions, parts->regions.len);
  Op *op = op_create(p->ctx, state);
  for (uint32_t i = 0; i < parts->regions.len; i++)
    region_take(op_region(op, i), parts->regions.data[i]);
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

static void spread_pooled_lists(ParsedOp *parts) {
  const Syntax *syntax = syntax_of(parts->spec);
  Groups operands = parts->spec->operands, results = parts->spec->results;
  uint32_t operand_count = parts->operands[0].len, result_count = parts->result_types[0].len;
  if (syntax->pools_operands)
    SPREAD(parts->operands, operands, usual_size(operands, g, operand_count));
  if (syntax->pools_operand_types) SPREAD(parts->operand_types, operands, parts->operands[g].len);
  if (syntax->pools_result_types)
    SPREAD(parts->result_types, results, usual_size(results, g, result_count));
}

static void note_spelled_types(const ParsedOp *parts, MemberTypes *known) {
  const OpSpec *spec = parts->spec;
  for (unsigned i = 0; i < spec->operands.len; i++)
    known->of[PART_OPERAND][i] =
        parts->operand_types[i].len ? parts->operand_types[i].data[0] : NULL;
  for (unsigned i = 0; i < spec->results.len; i++)
    known->of[PART_RESULT][i] = parts->result_types[i].len ? parts->result_types[i].data[0] : NULL;
  for (unsigned i = 0; spec->relation_count && i < spec->prop_count; i++)
    known->of[PART_PROP][i] = parts->props[i] ? attr_value_type(parts->props[i]) : NULL;
}

static bool is_spelled(const ParsedOp *parts, Member member) {
  if (member.part == PART_PROP) return true;
  return (member.part == PART_OPERAND ? parts->operand_types : parts->result_types)[member.index]
      .len;
}

/* A type that the text leaves to a rule needs a source that meets its own constraint. */
static bool report_unfit_source(Parser *p, const ParsedOp *parts, const MemberTypes *known) {
  const OpSpec *spec = parts->spec;
  for (unsigned i = 0; i < spec->relation_count; i++) {
    Member source = spec->relations[i].members[1];
    if (!spec->relations[i].rule || source.part == PART_PROP) continue;
    if (is_spelled(parts, spec->relations[i].members[0])) continue;
    const Group *group = member_group(spec, source);
    const Type *type = known->of[source.part][source.index];
    if (!type || group->only || group->constraint->holds(type)) continue;
    syntax_error(p, parts->name_at, "'{}' must be {}, but got {}", group->name,
                 group->constraint->summary, type);
    return true;
  }
  return false;
}

static bool resolve_operands(Parser *p, ParsedOp *parts, const MemberTypes *known, OpState *state) {
  unsigned group_count = MAX(parts->spec->operands.len, 1);
  size_t total = 0;
  for (unsigned g = 0; g < group_count; g++) total += parts->operands[g].len;
  Value **operands = arena_alloc(&p->ctx->scratch, total * sizeof(Value *));
  state->operands = (Values){operands, total};
  for (unsigned g = 0; g < group_count; g++) {
    const OperandRefs *refs = &parts->operands[g];
    const TypeVec *types = &parts->operand_types[g];
    const Type *deduced =
        types->len || g == parts->spec->operands.len ? NULL : known->of[PART_OPERAND][g];
    if (!deduced && types->len != refs->len) {
      size_t type_count = types->len, ref_count = refs->len;
      if (syntax_of(parts->spec)->pools_operand_types) {
        ref_count = total, type_count = 0;
        for (unsigned k = 0; k < group_count; k++) type_count += parts->operand_types[k].len;
      }
      return syntax_error(p, refs->len ? refs->data[0].name.data : parts->name_at,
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

static bool collect_result_types(Parser *p, ParsedOp *parts, const MemberTypes *known,
                                 OpState *state) {
  const OpSpec *spec = parts->spec;
  TypeVec types = parts->result_types[0];
  bool complete = true;
  for (unsigned g = 0; g < spec->results.len; g++) {
    const TypeVec *given = &parts->result_types[g];
    for (uint32_t i = 0; g && i < given->len; i++) parsed_op_push(p, &types, given->data[i]);
    if (given->len || spec->results.data[g].arity != EXACTLY_ONE ||
        syntax_of(spec)->pools_result_types)
      continue;
    if (known->of[PART_RESULT][g])
      parsed_op_push(p, &types, known->of[PART_RESULT][g]);
    else
      complete = false;
  }
  state->types = AS(Types, types);
  if (complete && (types.len || !spec->info->infer)) return true;
  state->spec = spec;
  state->loc = loc_at(p, parts->name_at);
  state->props = (Attrs){parts->props, spec->prop_count};
  uint32_t earlier = p->ctx->diagnostics.len;
  if (spec->info->infer && infer_result_types(p->ctx, state, &state->types)) return true;
  return p->ctx->diagnostics.len == earlier &&
         syntax_error(p, parts->name_at, "failed to infer returned types");
}

Op *finish_parsed_op(Parser *p, ParsedOp *parts) {
  const OpSpec *spec = parts->spec;
  OpState state = {.nregions = spec->regions.fixed};
  if (parts->attrs.len) state.attrs = split_off_props(spec, &parts->attrs, parts->props);
  spread_pooled_lists(parts);
  int64_t segments[MAX_GROUPS];
  if (spec->segments_prop >= 0) {
    for (unsigned g = 0; g < spec->operands.len; g++) segments[g] = parts->operands[g].len;
    state.segments = (Ints){segments, spec->operands.len};
  }
  MemberTypes known;
  note_spelled_types(parts, &known);
  deduce_types(spec, &known);
  if (report_unfit_source(p, parts, &known) || !resolve_operands(p, parts, &known, &state) ||
      !collect_result_types(p, parts, &known, &state))
    return NULL;
  return create_parsed_op(p, parts, &state);
}
