/* The ops whose syntax is written by hand. */
#include "dialect/shared/shaped.h"
#include "dialect/vector/hooks.h"
#include "ir/affine.h"

static bool check_kind_attr(Parser *p, ParsedOp *parts) {
  NamedAttr *kind = parsed_op_attr(parts, "kind");
  return !kind || is_enum_attr(kind->value, &vector_combining_kind) ||
         syntax_error(p, parts->name_at,
                      "expected 'kind' attribute of type CombiningKind (e.g. 'vector.kind<add>')");
}

static void print_two_types(Printer *pr, const Type *first, const Type *second) {
  print_text(pr, " : ");
  print_types(pr, TYPES(first, second));
}

static const Type *outer_type(const Type *lhs, const Type *rhs) {
  if (!is_vector(rhs)) return vector_of_dims(lhs, INTS(0), lhs->element);
  return type_scalable_vector(INTS(dim_of(lhs, 0), dim_of(rhs, 0)),
                              INTS(is_scalable_dim(lhs, 0), is_scalable_dim(rhs, 0)), lhs->element);
}

static bool parse_outerproduct(Parser *p, ParsedOp *parts, const uint8_t *args) {
  OperandRefs refs = {0};
  if (!parse_operands(p, &refs) || !parse_attr_dict(p, parts)) return false;
  const Type *lhs = parse_colon_type(p);
  const Type *rhs = lhs && expect(p, ',') ? parse_type(p) : NULL;
  if (!rhs) return false;
  if (refs.len < 2) return syntax_error(p, parts->name_at, "expected at least 2 operands");
  if (!vector_rank(lhs))
    return syntax_error(p, parts->name_at, "expected vector type for operand #1");
  if (is_vector(rhs) && !rank_of(rhs))
    return syntax_error(p, parts->name_at, "expected 1-d vector for operand #2");
  const Type *types[] = {lhs, rhs, outer_type(lhs, rhs)};
  for (uint32_t i = 0; i < MIN(refs.len, 3); i++) {
    parsed_op_push(p, &parts->operands[i], refs.data[i]);
    parsed_op_push(p, &parts->operand_types[i], types[i]);
  }
  parsed_op_push(p, &parts->result_types[0], types[2]);
  return check_kind_attr(p, parts);
}

static void print_outerproduct(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_operands(pr, op, (Range){0, op->noperands});
  if (op->noperands > 2) print_optional_dict(pr, op_all_attrs(op));
  print_two_types(pr, operand_type(op, 0), operand_type(op, 1));
}

/* The custom syntax spells iterator types as strings. */
static bool read_iterators(Parser *p, ParsedOp *parts, const char *at) {
  NamedAttr *entry = parsed_op_attr(parts, "iterator_types");
  if (!entry || !attr_is(entry->value, ATTR_ARRAY))
    return syntax_error(p, at, "expected \"iterator_types\" array attribute");
  AttrVec iterators = {0};
  for (size_t i = 0; i < entry->value->attrs.len; i++) {
    const Attr *name = entry->value->attrs.data[i];
    uint32_t value;
    if (!is_string_attr(name)) return syntax_error(p, at, "unexpected iterator_type ({})", name);
    if (!enum_from_name(&vector_iterator, name->bytes, &value))
      return syntax_error(p, at, "unexpected iterator_type ({})", name->bytes);
    parsed_op_push(p, &iterators, attr_enum(p->ctx, &vector_iterator, value));
  }
  entry->value = attr_array(p->ctx, AS(Attrs, iterators));
  return true;
}

static bool parse_contract(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const char *at = here(p);
  const Attr *traits = parse_attr_of_kind(p, ATTR_DICTIONARY, NULL);
  if (!traits) return false;
  for (unsigned i = 0; i < 3; i++)
    if ((i && !expect(p, ',')) || !parse_operand(p, &parts->operands[i])) return false;
  OperandRefs masks = {0};
  if (accept(p, ',') && !parse_operands(p, &masks)) return false;
  TypeVec types = {0};
  if (!parse_attr_dict(p, parts) || !expect(p, ':') || !parse_types(p, &types) ||
      !expect_keyword(p, "into") || !parse_type_into(p, &parts->result_types[0]))
    return false;
  if (types.len != 2) return syntax_error(p, at, "requires two types");
  parsed_op_push(p, &types, parts->result_types[0].data[0]);
  for (unsigned i = 0; i < 3; i++) parsed_op_push(p, &parts->operand_types[i], types.data[i]);
  for (size_t i = 0; i < dict_size(traits); i++) {
    NamedAttr entry = dict_entry(traits, i);
    if (!parsed_op_attr(parts, entry.name->bytes.data)) parsed_op_push(p, &parts->attrs, entry);
  }
  if (!read_iterators(p, parts, at) || !check_kind_attr(p, parts)) return false;
  return !masks.len ||
         syntax_error(p, parts->name_at, "expected zero or exactly 2 vector mask operands");
}

static void print_contract(Printer *pr, Op *op, const uint8_t *args) {
  print_text(pr, " {indexing_maps = ");
  print_attr(pr, prop(op, CONTRACT_MAPS));
  print_text(pr, ", iterator_types = [");
  Attrs iterators = prop(op, CONTRACT_ITERATORS)->attrs;
  for (size_t i = 0; i < iterators.len; i++) {
    print_comma(pr, i);
    print_string(pr, str(enum_name(&vector_iterator, enum_value(iterators.data[i]))));
  }
  print_text(pr, "], kind = ");
  print_attr(pr, prop(op, REDUCTION_KIND));
  print_text(pr, "} ");
  print_operands(pr, op, (Range){0, 3});
  print_optional_dict(pr, op_attrs(op));
  print_two_types(pr, operand_type(op, 0), operand_type(op, 1));
  print_text(pr, " into ");
  print_type(pr, result_type(op, 0));
}

/* The map that a transfer has unless it names one; NULL if there is none. */
static const Attr *default_transfer_map(const Type *base, const Type *vector) {
  Context *ctx = base->ctx;
  int64_t rank = rank_of(vector) - vector_rank(base->element);
  if (rank_of(base) < rank || rank < 0) return NULL;
  return affine_minor_identity(ctx, rank_of(base), rank);
}

static const Attr *all_false(Context *ctx, size_t count) {
  return attr_array_of_ints(ctx->i1, (Ints){resized_ints(ctx, (Ints){0}, count), count});
}

/* Supplies the map, the bounds and the mask's type. */
static bool complete_transfer(Parser *p, ParsedOp *parts, const char *at, const Type *base,
                              const Type *vector) {
  NamedAttr *given = parsed_op_attr(parts, "permutation_map");
  const Attr *map = given ? given->value : default_transfer_map(base, vector);
  if (!map)
    return syntax_error(p, at,
                        "expected a custom permutation_map when rank(source) != rank(destination)");
  if (!is_affine_map(map)) return syntax_error(p, at, "expected an affine map as permutation_map");
  if (!given) parts->props[TRANSFER_MAP] = map;
  if (!parsed_op_attr(parts, "in_bounds"))
    parts->props[TRANSFER_IN_BOUNDS] = all_false(p->ctx, map->attrs.len);
  OperandRefs mask = parts->operands[TRANSFER_MASK_GROUP];
  if (!mask.len) return true;
  if (is_vector(base->element))
    return syntax_error(p, mask.data[0].name.data,
                        "does not support masks with vector element type");
  if (rank_of(vector) != affine_result_count(map))
    return syntax_error(
        p, at, "expected the same rank for the vector and the results of the permutation map");
  const Type *mask_type = transfer_mask_type(vector, map);
  if (!mask_type) return syntax_error(p, at, "requires a projected permutation_map");
  parsed_op_push(p, &parts->operand_types[TRANSFER_MASK_GROUP], mask_type);
  return true;
}

/* What follows the indices or the padding: the mask, the attributes and two types. */
static bool parse_transfer_tail(Parser *p, ParsedOp *parts, TypeVec *types, const char **at) {
  if (accept(p, ',') && !parse_operand(p, &parts->operands[TRANSFER_MASK_GROUP])) return false;
  if (!parse_attr_dict(p, parts)) return false;
  *at = here(p);
  if (!expect(p, ':') || !parse_types(p, types)) return false;
  return types->len == 2 || syntax_error(p, *at, "requires two types");
}

static bool check_base_type(Parser *p, const char *at, const Type *type) {
  return is_memref(type) || is_tensor(type) ||
         syntax_error(p, at, "requires memref or ranked tensor type");
}

static bool check_vector_type(Parser *p, const char *at, const Type *type) {
  return is_vector(type) || syntax_error(p, at, "requires vector type");
}

static bool parse_transfer_read(Parser *p, ParsedOp *parts, const uint8_t *args) {
  TypeVec types = {0};
  const char *at;
  if (!parse_operand(p, &parts->operands[0]) ||
      !parse_operands_in(p, '[', ']', &parts->operands[1]) || !expect(p, ',') ||
      !parse_operand(p, &parts->operands[2]) || !parse_transfer_tail(p, parts, &types, &at))
    return false;
  const Type *base = types.data[0], *vector = types.data[1];
  if (!check_base_type(p, at, base) || !check_vector_type(p, at, vector)) return false;
  parsed_op_push(p, &parts->operand_types[0], base);
  parsed_op_push(p, &parts->operand_types[2], base->element);
  parsed_op_push(p, &parts->result_types[0], vector);
  return complete_transfer(p, parts, at, base, vector);
}

static bool parse_transfer_write(Parser *p, ParsedOp *parts, const uint8_t *args) {
  TypeVec types = {0};
  const char *at;
  if (!parse_operand(p, &parts->operands[0]) || !expect(p, ',') ||
      !parse_operand(p, &parts->operands[1]) ||
      !parse_operands_in(p, '[', ']', &parts->operands[2]) ||
      !parse_transfer_tail(p, parts, &types, &at))
    return false;
  const Type *vector = types.data[0], *base = types.data[1];
  if (!check_vector_type(p, at, vector) || !check_base_type(p, at, base)) return false;
  parsed_op_push(p, &parts->operand_types[0], vector);
  parsed_op_push(p, &parts->operand_types[1], base);
  if (is_tensor(base)) parsed_op_push(p, &parts->result_types[0], base);
  return complete_transfer(p, parts, at, base, vector);
}

static void print_transfer(Printer *pr, Op *op, const uint8_t *args) {
  Range indices = transfer_indices(op);
  print_char(pr, ' ');
  print_operands(pr, op, (Range){0, indices.first});
  print_char(pr, '[');
  print_operands(pr, op, indices);
  print_char(pr, ']');
  for (uint32_t i = indices.first + indices.len; i < op->noperands; i++) {
    print_text(pr, ", ");
    print_value(pr, operand(op, i));
  }
  static const char *const elided[2][2] = {
      {"operandSegmentSizes", "operandSegmentSizes in_bounds"},
      {"operandSegmentSizes permutation_map", "operandSegmentSizes permutation_map in_bounds"}};
  const Attr *bounds = prop(op, TRANSFER_IN_BOUNDS);
  bool usual_map = affine_is_minor_identity(prop(op, TRANSFER_MAP));
  print_attr_dict(pr, op, elided[usual_map][bounds == all_false(pr->ctx, bounds->attrs.len)]);
  print_two_types(pr, operand_type(op, 0),
                  op->kind == VECTOR_TRANSFER_READ ? result_type(op, 0) : operand_type(op, 1));
}

/* A lone op's results are yielded without that being written. */
static void terminate_mask_region(Parser *p, ParsedOp *parts, Region *region) {
  if (!region->first) block_insert(block_create(p->ctx), region, NULL);
  Block *block = region->first;
  if (op_is(block->last, VECTOR_YIELD)) return;
  OpState yield = {VECTOR_YIELD, .loc = loc_at(p, parts->name_at)};
  if (block->first && block->first == block->last) yield.operands = results_of(block->first);
  op_insert(op_create(p->ctx, &yield), block, NULL);
}

static bool parse_mask(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!parse_operand(p, &parts->operands[0])) return false;
  if (accept(p, ',') && !parse_operand(p, &parts->operands[1])) return false;
  if (!parse_plain_region(p, parts, 0, NULL)) return false;
  terminate_mask_region(p, parts, parsed_op_region(p, parts, 0));
  TypeVec *results = &parts->result_types[0];
  if (!parse_attr_dict(p, parts) || !expect(p, ':') ||
      !parse_type_into(p, &parts->operand_types[0]))
    return false;
  if (accept(p, TOKEN_ARROW) && !parse_result_types(p, results)) return false;
  if (!parts->operands[1].len) return true;
  if (!results->len)
    return syntax_error(p, parts->name_at, "expects a result if passthru operand is provided");
  parsed_op_push(p, &parts->operand_types[1], results->data[0]);
  return true;
}

static void print_mask(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_operands(pr, op, (Range){0, op->noperands});
  print_text(pr, " { ");
  print_op_without_results(pr, op_body(op, 0)->first);
  print_text(pr, " }");
  print_optional_dict(pr, op_attrs(op));
  print_colon_type(pr, operand_type(op, 0));
  if (!op->nresults) return;
  print_text(pr, " -> ");
  print_types(pr, result_types(op));
}

static bool parse_print(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (at_token(p, TOKEN_VALUE) && (!parse_operand(p, &parts->operands[0]) || !expect(p, ':') ||
                                   !parse_type_into(p, &parts->operand_types[0])))
    return false;
  while (at_keyword(p, "str") || at_keyword(p, "punctuation")) {
    unsigned index = at_keyword(p, "str") ? PRINT_STRING : PRINT_PUNCTUATION;
    if (parts->props[index])
      return syntax_error(
          p, parts->name_at,
          "`{}` clause can appear at most once in the expansion of the oilist directive",
          token_text(&p->token));
    advance(p);
    if (!parse_prop(p, parts, index)) return false;
  }
  return parse_attr_dict(p, parts);
}

static void print_print(Printer *pr, Op *op, const uint8_t *args) {
  if (op->noperands) {
    print_char(pr, ' ');
    print_value(pr, operand(op, 0));
    print_colon_type(pr, operand_type(op, 0));
  }
  if (prop(op, PRINT_STRING)) {
    print_text(pr, " str ");
    print_prop(pr, op, PRINT_STRING);
  }
  if (enum_value(prop(op, PRINT_PUNCTUATION)) != PUNCTUATION_NEWLINE) {
    print_text(pr, " punctuation ");
    print_prop(pr, op, PRINT_PUNCTUATION);
  }
  print_optional_dict(pr, op_attrs(op));
}

const SyntaxHook vector_syntax_hooks[] = {
    MIXED_LIST_HOOK,
    ELEMENTS_TYPE_HOOK,
    {"outerproduct", parse_outerproduct, print_outerproduct},
    {"contract", parse_contract, print_contract},
    {"transfer_read", parse_transfer_read, print_transfer},
    {"transfer_write", parse_transfer_write, print_transfer},
    {"mask", parse_mask, print_mask},
    {"print", parse_print, print_print},
    {0},
};
