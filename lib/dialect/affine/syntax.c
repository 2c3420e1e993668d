#include "dialect/affine/hooks.h"
#include "dialect/memref/prefetch.h"
#include "dialect/shared/shaped.h"
#include "text/affine_bounds.h"

/* (%dims)[%symbols]. `*dims` is the number of the former. */
static bool parse_dims_and_symbols(Parser *p, OperandRefs *inputs, int64_t *dims) {
  if (!parse_operands_in(p, '(', ')', inputs)) return false;
  *dims = inputs->len;
  return !at_token(p, '[') || parse_operands_in(p, '[', ']', inputs);
}

static bool parse_inputs_of(Parser *p, ParsedOp *parts, const Attr *map, OperandRefs *inputs) {
  const char *what = is_affine_map(map) ? "affine map" : "integer set";
  int64_t dims;
  if (!parse_dims_and_symbols(p, inputs, &dims)) return false;
  if (dims != affine_dim_count(map))
    return syntax_error(p, parts->name_at, "dim operand count and {} dim count must match", what);
  return inputs->len == affine_input_count(map) ||
         syntax_error(p, parts->name_at, "symbol operand count and {} symbol count must match",
                      what);
}

static void print_dims_and_symbols(Printer *pr, ValueMap map) {
  size_t dims = (size_t)affine_dim_count(map.map);
  print_char(pr, '(');
  for (size_t i = 0; i < map.inputs.len; i++) {
    if (i == dims) print_text(pr, ")[");
    print_comma(pr, i < dims ? i : i - dims);
    print_value(pr, map.inputs.data[i]);
  }
  print_char(pr, map.inputs.len > dims ? ']' : ')');
}

static bool parse_inputs(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Attr *map = parts->props[args[0]];
  OperandRefs *inputs = &parts->operands[args[1]];
  int64_t dims;
  if (!parse_dims_and_symbols(p, inputs, &dims)) return false;
  return parts->spec->kind != AFFINE_APPLY ||
         (dims == affine_dim_count(map) && inputs->len == affine_input_count(map)) ||
         syntax_error(p, parts->name_at, "dimension or symbol index mismatch");
}

static void print_inputs(Printer *pr, Op *op, const uint8_t *args) {
  print_dims_and_symbols(pr, affine_map_of(op));
}

static bool parse_basis(Parser *p, ParsedOp *parts, const uint8_t *args) {
  return parse_mixed_list(p, parts, '(', args[0], args[1]);
}

static void print_basis(Printer *pr, Op *op, const uint8_t *args) {
  print_mixed_list(pr, op, '(', args[0], args[1]);
}

static bool parse_disjoint(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (accept_keyword(p, "disjoint")) parts->props[args[0]] = p->ctx->unit;
  return true;
}

static void print_disjoint(Printer *pr, Op *op, const uint8_t *args) {
  if (affine_is_disjoint(op)) print_text(pr, " disjoint");
}

/* ---- Memory ---- */

static bool parse_subscripts(Parser *p, ParsedOp *parts, const uint8_t *args) {
  parts->props[args[0]] = parse_affine_subscripts(p, &parts->operands[args[1]]);
  return parts->props[args[0]] != NULL;
}

static void print_subscripts(Printer *pr, Op *op, const uint8_t *args) {
  print_affine_subscripts(pr, prop(op, args[0]), group_operands(op, args[1]));
}

/* The memref's type also gives that of the element that is loaded or stored. */
static bool parse_memref_type(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *type = parse_type_of_kind(p, TYPE_MEMREF, "memref");
  if (!type) return false;
  TypeVec *groups = parts->spec->kind == AFFINE_LOAD ? parts->result_types : parts->operand_types;
  parsed_op_push(p, &parts->operand_types[args[0]], type);
  parsed_op_push(p, &groups[args[1]], type->element);
  return true;
}

static void print_memref_type(Printer *pr, Op *op, const uint8_t *args) {
  print_group_types(pr, op, args[0]);
}

static bool parse_dma(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  OperandRefs *refs = &parts->operands[0];
  uint32_t places[3], count = 0;
  for (const char *const *name = affine_dma_map_names(parts->spec->kind); *name; name++) {
    places[count++] = refs->len;
    const Attr *map = parse_operand(p, refs) ? parse_affine_subscripts(p, refs) : NULL;
    if (!map || !expect(p, ',')) return false;
    parsed_op_add_attr(p, parts, *name, map);
  }
  uint32_t before_sizes = refs->len;
  if (!parse_operand(p, refs) || (count > 1 && accept(p, ',') && !parse_operands(p, refs)))
    return false;
  if (refs->len != before_sizes + 1 && refs->len != before_sizes + 3)
    return syntax_error(p, parts->name_at, "expected two stride related operands");
  TypeVec memrefs = {0};
  if (!expect(p, ':') || !parse_types(p, &memrefs)) return false;
  if (memrefs.len != count)
    return syntax_error(p, parts->name_at, "expected {}", count > 1 ? "three types" : "one type");
  for (uint32_t i = 0; i < refs->len; i++)
    parsed_op_push(p, &parts->operand_types[0], p->ctx->index);
  for (uint32_t i = 0; i < count; i++) parts->operand_types[0].data[places[i]] = memrefs.data[i];
  return true;
}

static void print_dma(Printer *pr, Op *op, const uint8_t *unused) {
  DmaOperands dma = affine_dma_operands(op);
  print_char(pr, ' ');
  for (uint32_t i = 0; i < dma.place_count; i++) {
    print_value(pr, dma.memrefs[i]);
    print_affine_subscripts(pr, dma.indices[i].map, dma.indices[i].inputs);
    print_text(pr, ", ");
  }
  print_operands(pr, op, (Range){dma.rest, op->noperands - dma.rest});
  print_text(pr, " : ");
  print_types(pr, types_of((Values){dma.memrefs, dma.place_count}));
}

/* ---- affine.for ---- */

static const char *bound_keyword(AffineBound bound) {
  return bound == AFFINE_LOWER ? "max" : "min";
}

static bool parse_bound(Parser *p, ParsedOp *parts, AffineBound bound) {
  Context *ctx = p->ctx;
  bool has_keyword = accept_keyword(p, bound_keyword(bound));
  if (at_token(p, TOKEN_VALUE)) {
    parts->props[bound] = affine_map(ctx, 0, 1, ATTRS(affine_symbol(ctx, 0)));
    return parse_operands(p, &parts->operands[bound]) &&
           (parts->operands[bound].len == 1 ||
            syntax_error(p, parts->name_at, "expected only one loop bound operand"));
  }
  const char *at = here(p);
  const Attr *attr = parse_attr_of(p, ctx->index);
  if (is_int_attr(attr)) {
    parts->props[bound] = affine_map(ctx, 0, 0, ATTRS(affine_constant(ctx, attr->value)));
    return true;
  }
  if (!is_affine_map(attr))
    return attr && syntax_error(p, parts->name_at,
                                "expected valid affine map representation for loop bounds");
  parts->props[bound] = attr;
  return parse_inputs_of(p, parts, attr, &parts->operands[bound]) &&
         (has_keyword || affine_result_count(attr) < 2 ||
          syntax_error(p, at, "{} loop bound affine map with multiple results requires '{}' prefix",
                       bound == AFFINE_LOWER ? "lower" : "upper", bound_keyword(bound)));
}

static void print_bound(Printer *pr, Op *op, AffineBound bound) {
  ValueMap map = affine_bound_of(op, bound);
  const Attr *only = map.map->attrs.len == 1 ? affine_result(map.map, 0) : NULL;
  if (only && !map.inputs.len && is_affine_constant(only)) {
    print_int(pr, only->value);
  } else if (only && map.inputs.len == 1 && only->kind == ATTR_AFFINE_SYMBOL) {
    print_value(pr, map.inputs.data[0]);
  } else {
    if (!only) put_message(pr->out, "{} ", bound_keyword(bound));
    print_attr(pr, map.map);
    print_dims_and_symbols(pr, map);
  }
}

static bool parse_step(Parser *p, ParsedOp *parts) {
  parts->props[AFFINE_FOR_STEP] = attr_int(p->ctx->index, 1);
  if (!accept_keyword(p, "step")) return true;
  const char *at = here(p);
  const Attr *step = parse_attr_of_kind(p, ATTR_INTEGER, p->ctx->index);
  parts->props[AFFINE_FOR_STEP] = step;
  return step &&
         (step->value >= 0 ||
          syntax_error(p, at, "expected step to be representable as a positive signed integer"));
}

static bool parse_for(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  RegionArgs args = {0};
  TypeVec *results = &parts->result_types[0];
  if (!parse_region_arg(p, 0, &args) || !expect(p, '=') || !parse_bound(p, parts, AFFINE_LOWER))
    return false;
  if (!accept_keyword(p, "to")) return syntax_error(p, here(p), "expected 'to' between bounds");
  if (!parse_bound(p, parts, AFFINE_UPPER) || !parse_step(p, parts)) return false;
  if (accept_keyword(p, "iter_args") &&
      (!parse_assignments(p, &args, &parts->operands[AFFINE_FOR_INITS]) ||
       !expect(p, TOKEN_ARROW) || !parse_result_types(p, results)))
    return false;
  if (args.len != results->len + 1)
    return syntax_error(p, parts->name_at,
                        "mismatch between the number of loop-carried values and results");
  parts->operand_types[AFFINE_FOR_INITS] = *results;
  for (uint32_t i = 0; i < args.len; i++)
    args.data[i].type = i ? results->data[i - 1] : p->ctx->index;
  return parse_region(p, parts, 0, &args) && parse_attr_dict(p, parts);
}

static void print_loop_body(Printer *pr, Op *op) {
  if (op->nresults) {
    print_text(pr, " -> (");
    print_types(pr, result_types(op));
    print_char(pr, ')');
  }
  print_char(pr, ' ');
  print_region(pr, op_region(op, 0), HIDE_ENTRY_ARGS | (op->nresults ? 0 : HIDE_TERMINATORS));
}

static void print_for(Printer *pr, Op *op, const uint8_t *unused) {
  print_char(pr, ' ');
  print_value(pr, argument(op_body(op, 0), 0));
  print_text(pr, " = ");
  print_bound(pr, op, AFFINE_LOWER);
  print_text(pr, " to ");
  print_bound(pr, op, AFFINE_UPPER);
  if (prop(op, AFFINE_FOR_STEP)->value != 1)
    put_message(pr->out, " step {}", prop(op, AFFINE_FOR_STEP)->value);
  Values inits = group_operands(op, AFFINE_FOR_INITS);
  for (size_t i = 0; i < inits.len; i++) {
    print_text(pr, i ? ", " : " iter_args(");
    print_value(pr, argument(op_body(op, 0), i + 1));
    print_text(pr, " = ");
    print_value(pr, inits.data[i]);
  }
  if (inits.len) print_char(pr, ')');
  print_loop_body(pr, op);
  print_attr_dict(pr, op, "lowerBoundMap upperBoundMap step operandSegmentSizes");
}

/* ---- affine.if ---- */

static bool parse_arrow_types(Parser *p, ParsedOp *parts) {
  return !accept(p, TOKEN_ARROW) || parse_result_types(p, &parts->result_types[0]);
}

static bool parse_if(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  const Attr *set = parts->props[AFFINE_OP_MAP] = parse_attr_of_kind(p, ATTR_INTEGER_SET, NULL);
  if (!set || !parse_inputs_of(p, parts, set, &parts->operands[0]) ||
      !parse_arrow_types(p, parts) || !parse_region(p, parts, 0, NULL))
    return false;
  parsed_op_region(p, parts, 1);
  return (!accept_keyword(p, "else") || parse_region(p, parts, 1, NULL)) &&
         parse_attr_dict(p, parts);
}

static void print_if(Printer *pr, Op *op, const uint8_t *unused) {
  print_char(pr, ' ');
  print_attr(pr, prop(op, AFFINE_OP_MAP));
  print_dims_and_symbols(pr, affine_map_of(op));
  if (op->nresults) {
    print_text(pr, " -> ");
    print_result_types(pr, result_types(op));
  }
  for (size_t i = 0; i < op->nregions && op_body(op, i); i++) {
    print_text(pr, i ? " else " : " ");
    print_region(pr, op_region(op, i), op->nresults ? 0 : HIDE_TERMINATORS);
  }
  print_attr_dict(pr, op, "condition");
}

/* ---- affine.parallel ---- */

static bool parse_bounds(Parser *p, ParsedOp *parts, AffineBound bound) {
  IntVec groups = {0};
  parts->props[bound] = parse_affine_bounds(p, bound_keyword(bound), &parts->operands[0], &groups);
  const Type *type = type_tensor(INTS(groups.len), p->ctx->i32, NULL);
  parts
      ->props[bound == AFFINE_LOWER ? AFFINE_PARALLEL_LOWER_GROUPS : AFFINE_PARALLEL_UPPER_GROUPS] =
      dense_from_ints(type, AS(Ints, groups));
  return parts->props[bound] != NULL;
}

static bool parse_steps(Parser *p, ParsedOp *parts, size_t rank) {
  IntVec steps = {0};
  bool is_given = accept_keyword(p, "step");
  List list = {'(', ')'};
  while (is_given ? next_item(p, &list) : steps.len < rank) {
    int64_t step = 1;
    if (is_given && !at_integer(p))
      return syntax_error(p, parts->name_at, "steps must be constant integers");
    if (is_given && !parse_integer(p, &step)) return false;
    parsed_op_push(p, &steps, step);
  }
  parts->props[AFFINE_PARALLEL_STEPS] = attr_array_of_ints(p->ctx->i64, AS(Ints, steps));
  return !list.failed;
}

static bool parse_reductions(Parser *p, ParsedOp *parts) {
  IntVec kinds = {0};
  List list = {'(', ')'};
  for (bool is_given = accept_keyword(p, "reduce"); is_given && next_item(p, &list);) {
    const char *at = here(p);
    Str name;
    uint32_t kind;
    if (!parse_string(p, &name)) return false;
    if (!enum_from_name(&memref_atomic_kind, name, &kind))
      return syntax_error(p, at, "invalid reduction value: \"{}\"", name);
    parsed_op_push(p, &kinds, kind);
  }
  parts->props[AFFINE_PARALLEL_REDUCTIONS] = attr_array_of_ints(p->ctx->i64, AS(Ints, kinds));
  return !list.failed;
}

static bool parse_parallel(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  RegionArgs args = {0};
  List list = {'(', ')', " in argument list"};
  while (next_item(p, &list)) {
    if (!parse_region_arg(p, 0, &args)) return false;
    vec_last(&args).type = p->ctx->index;
  }
  return !list.failed && expect(p, '=') && parse_bounds(p, parts, AFFINE_LOWER) &&
         expect_keyword(p, "to") && parse_bounds(p, parts, AFFINE_UPPER) &&
         parse_steps(p, parts, args.len) && parse_reductions(p, parts) &&
         parse_arrow_types(p, parts) && parse_region(p, parts, 0, &args) &&
         parse_attr_dict(p, parts);
}

static void print_parallel(Printer *pr, Op *op, const uint8_t *unused) {
  Ints steps = affine_steps(op);
  print_text(pr, " (");
  for (size_t i = 0; i < steps.len; i++) {
    print_comma(pr, i);
    print_value(pr, argument(op_body(op, 0), i));
  }
  for (AffineBound bound = AFFINE_LOWER; bound <= AFFINE_UPPER; bound++) {
    ValueMap map = affine_bound_of(op, bound);
    print_text(pr, bound == AFFINE_LOWER ? ") = " : " to ");
    print_affine_bounds(pr, bound_keyword(bound), map.map, map.inputs,
                        affine_bound_groups(op, bound));
  }
  if (count_of_value(steps, 1) != steps.len) {
    print_text(pr, " step (");
    print_ints(pr, steps);
    print_char(pr, ')');
  }
  for (size_t i = 0; i < op->nresults; i++)
    put_message(pr->out, "{}\"{}\"", i ? ", " : " reduce (",
                enum_name(&memref_atomic_kind, affine_reduction(op, i)));
  if (op->nresults) print_char(pr, ')');
  print_loop_body(pr, op);
  print_attr_dict(
      pr, op, "lowerBoundsMap upperBoundsMap steps lowerBoundsGroups upperBoundsGroups reductions");
}

const SyntaxHook affine_syntax_hooks[] = {
    {"inputs", parse_inputs, print_inputs},
    {"basis", parse_basis, print_basis},
    {"disjoint", parse_disjoint, print_disjoint},
    {"subscripts", parse_subscripts, print_subscripts},
    {"memref_type", parse_memref_type, print_memref_type},
    PREFETCH_HINTS_HOOK,
    {"dma", parse_dma, print_dma},
    {"for", parse_for, print_for},
    {"if", parse_if, print_if},
    {"parallel", parse_parallel, print_parallel},
    {0},
};
