/* Constants and specialization constants. What does not fit the dialect's ops for them is read
 * again, as an opaque instruction. */
#include "binary/reader.h"
#include "ir/symbol.h"

bool is_constant_number(Reader *r, uint32_t offset) {
  if (offset >= r->at.end) return false;
  const Entry *entry = entry_of(r, r->words[offset]);
  return entry->kind == ENTRY_CONSTANT && is_int_attr(entry->attr);
}

uint32_t read_constant_number(Reader *r) {
  bool is_number = is_constant_number(r, r->at.next);
  const Entry *entry = read_entry(r);
  if (!is_number)
    read_error(r, "the spirv dialect needs an ordinary integer constant in place of %{}",
               entry->id);
  return (uint32_t)entry->attr->value;
}

static Entry *read_constant_entry(Reader *r) {
  Entry *entry = read_entry(r);
  if (!is_constant_entry(entry))
    read_error(r, "%{} is not a constant that was declared earlier", entry->id);
  return entry;
}

/* ---- Values ---- */

static const Attr *read_scalar(Reader *r, const Type *type) {
  if (!is_int_or_float(type) || is_bool(type))
    read_error(r, "expected an integer or float type, not {}", type);
  uint64_t bits = read_number(r, type);
  if (is_integer(type)) return attr_int(type, (int64_t)bits);
  if (type->width == 16) bits &= 0xffff;
  return attr_intern(r->ctx, &(Attr){ATTR_FLOAT, type, (int64_t)bits});
}

static const Attr *read_truth(Reader *r, const Type *type, bool truth) {
  if (!is_bool(type)) read_error(r, "expected the bool type, not {}", type);
  return attr_bool(r->ctx, truth);
}

static bool has_dense_constants(const Type *type) {
  return is_vector(type) || is_cooperative_matrix(type) ||
         (is_tensor_arm(type) && composite_length(type) > 0);
}

/* The tensor of all the scalars in nested arrays; NULL for other types. */
static const Type *flattened_type(const Type *type) {
  IntVec shape = {0};
  for (; is_array(type); type = type->element)
    vec_push(&type->ctx->scratch, &shape, array_length(type));
  return is_int_or_float(type) && shape_product(AS(Ints, shape)) < INT64_MAX
             ? type_tensor(AS(Ints, shape), type, NULL)
             : NULL;
}

/* How many parts the text of its zero has. From MAX_WEIGHT on, it has no such text. */
static uint64_t zero_weight(const Type *type) {
  if (is_int_or_float(type) || has_dense_constants(type) || flattened_type(type)) return 1;
  if (is_array(type) || is_matrix(type))
    return MIN(zero_weight(type->element) * (uint64_t)composite_length(type), MAX_WEIGHT);
  if (!is_struct(type)) return MAX_WEIGHT;
  uint64_t sum = 1;
  for (size_t i = 0; i < struct_members(type).len && sum < MAX_WEIGHT; i++)
    sum += zero_weight(struct_members(type).data[i]);
  return sum;
}

static bool has_zero(const Type *type) { return zero_weight(type) < MAX_WEIGHT; }

static const Attr *zero_of(const Type *type) {
  if (is_int_or_float(type)) return attr_zero(type);
  const Type *flat = has_dense_constants(type) ? type : flattened_type(type);
  if (flat) return dense_splat(flat, attr_zero(flat->element));
  AttrVec items = {0};
  for (int64_t i = 0; i < composite_length(type); i++)
    vec_push(&type->ctx->scratch, &items,
             i && !is_struct(type) ? items.data[0] : zero_of(composite_element(type, (size_t)i)));
  return attr_array(type->ctx, AS(Attrs, items));
}

static const Attr *zero_value(Reader *r, Entry *entry, const Type *type) {
  add_weight(r, entry, zero_weight(type), 1);
  return zero_of(type);
}

/* The constituents of a composite, whose number and types are checked. */
typedef VEC(Entry *) Parts;

static bool is_part_of(const Type *part, const Type *whole, size_t index) {
  if (!is_tensor_arm(whole) || rank_of(whole) < 2) return part == composite_element(whole, index);
  return part == type_tensor_arm(DROP(Ints, whole->shape, 1), whole->element);
}

static Parts read_parts(Reader *r, Entry *whole) {
  const Type *type = whole->type;
  if (!is_spirv_composite(type) || (!is_cooperative_matrix(type) && composite_length(type) < 0))
    read_error(r, "{} is not a composite of known size", type);
  int64_t count = is_cooperative_matrix(type) ? 1
                  : is_struct(type)           ? composite_length(type)
                                              : dim_of(type, 0);
  if (count != words_left(r))
    read_error(r, "{} needs {} constituents, not {}", type, count, words_left(r));
  Parts parts = {0};
  while (words_left(r)) {
    Entry *part = read_constant_entry(r);
    if (!is_part_of(part->type, type, parts.len))
      read_error(r, "constituent {} of {} cannot be of type {}", parts.len, type, part->type);
    add_weight(r, whole, part->weight + 1, 1);
    vec_push(&r->ctx->scratch, &parts, part);
  }
  return parts;
}

/*  Zero serves for an undefined part. */
static const Attr *composite_value(Reader *r, Entry *whole, Parts parts) {
  AttrVec items = {0};
  for (uint32_t i = 0; i < parts.len; i++) {
    const Entry *part = parts.data[i];
    const Attr *value = part->kind == ENTRY_UNDEF ? zero_value(r, whole, part->type) : part->attr;
    if (!is_tensor_arm(part->type) || !is_tensor_arm(whole->type)) {
      vec_push(&r->ctx->scratch, &items, value);
      continue;
    }
    add_weight(r, whole, 1, (uint64_t)dense_count(value));
    for (int64_t k = 0; k < dense_count(value); k++)
      vec_push(&r->ctx->scratch, &items, dense_element(value, k));
  }
  return has_dense_constants(whole->type) ? dense_from_attrs(whole->type, AS(Attrs, items))
                                          : attr_array(r->ctx, AS(Attrs, items));
}

static bool read_replicated(Reader *r, Entry *entry) {
  const Entry *part = read_constant_entry(r);
  if (part->kind != ENTRY_REPLICATED &&
      (part->kind != ENTRY_CONSTANT || replicated_value_type(part->attr) != part->type))
    return false;
  entry->attr = part->attr;
  entry->weight = part->weight;
  return true;
}

/* ---- Symbols ---- */

static Op *append_symbol(Reader *r, OpKind kind, Attrs props) {
  Op *op = op_create(r->ctx, &(OpState){kind, .loc = r->locates_words ? word_loc(r) : LOC_UNKNOWN,
                                        .props = props});
  op_insert(op, r->module_body, NULL);
  return op;
}

static const Attr *name_of(Reader *r, Entry *entry) {
  bool is_ordinary = entry->kind == ENTRY_CONSTANT || entry->kind == ENTRY_UNDEF;
  return symbol_ref_leaf(symbol_of(r, entry, is_ordinary ? "spirv_const_" : "spirv_spec_const_"));
}

/* Whether spirv.SpecConstantComposite can make one of this type. */
static bool takes_constituents(const Type *type) {
  return is_spirv_composite(type) && !is_tensor_arm(type) && composite_length(type) > 0 &&
         composite_length(type) <= MAX_CONSTITUENTS;
}

/* Whether it can at each level, whatever the specialization. */
static bool is_made_of_scalars(const Type *type) {
  if (is_int_or_float(type)) return true;
  if (!takes_constituents(type) || type->flags & HOLDS_SYMBOL_REF) return false;
  Types parts = is_struct(type) ? struct_members(type) : (Types){&type->element, 1};
  for (size_t i = 0; i < parts.len; i++)
    if (!is_made_of_scalars(parts.data[i])) return false;
  return true;
}

static const Attr *append_ordinary(Reader *r, OpKind kind, Attrs props) {
  Op *op = append_symbol(r, kind, props);
  op_set_attr(op, str(ORDINARY_NAME), r->ctx->unit);
  return symbol_name(op);
}

/* A symbol for each scalar and composite in a value. */
static const Attr *declare_value(Reader *r, const Attr *name, const Attr *value, const Type *type) {
  if (is_int_or_float(type)) {
    if (is_dense(value)) value = dense_element(value, 0);
    return append_ordinary(r, SPIRV_SPEC_CONSTANT, ATTRS(name, value));
  }
  int64_t count = composite_length(type);
  bool is_flat = is_dense(value) && is_int_or_float(type->element);
  AttrVec parts = {0};
  const Attr *previous = NULL;
  for (int64_t i = 0; i < count; i++) {
    const Attr *item = is_flat           ? dense_element(value, i)
                       : is_dense(value) ? value
                                         : value->attrs.data[i];
    bool repeats = item == previous && !is_struct(type);
    const Attr *part = repeats ? NULL
                               : declare_value(r, claim_name(&r->symbol_names, name), item,
                                               composite_element(type, (size_t)i));
    vec_push(&r->ctx->scratch, &parts, repeats ? vec_last(&parts) : attr_symbol_ref(part));
    previous = item;
  }
  return append_ordinary(r, SPIRV_SPEC_CONSTANT_COMPOSITE,
                         ATTRS(attr_type(type), name, attr_array(r->ctx, AS(Attrs, parts))));
}

/* NULL if the dialect cannot compute it. */
static const OpSpec *read_operation(Reader *r) {
  uint32_t opcode = read_word(r);
  const OpSpec *spec = opcode <= 0xffff ? spec_for_opcode(r, opcode) : NULL;
  return spec && can_specialize(spec) ? spec : NULL;
}

static void declare_expression(Reader *r, Entry *entry) {
  r->at.next += 2;
  const OpSpec *spec = read_operation(r);
  AttrVec arguments = {0};
  while (arguments.len < spec->operands.len)
    vec_push(&r->ctx->scratch, &arguments, constant_symbol(r, read_constant_entry(r)));
  const Attr *literals = words_left(r) ? read_literals(r) : NULL, *name = name_of(r, entry);
  Attrs props = ATTRS(attr_type(entry->type), name, attr_array(r->ctx, AS(Attrs, arguments)),
                      attr_string(r->ctx, spec->name), literals);
  decorate_op(r, entry, append_symbol(r, SPIRV_SPEC_CONSTANT_EXPRESSION, props));
}

const Attr *constant_symbol(Reader *r, Entry *entry) {
  if (entry->kind == ENTRY_OPAQUE || (entry->symbol && is_constant_entry(entry)))
    return entry->symbol;
  if (!is_constant_entry(entry))
    read_error(r, "%{} is not a constant that was declared earlier", entry->id);
  /* Functions that wait would find the symbol, unlike those that are read in their turn. */
  if (r->bodies.len) give_up_sharing(r);
  if (++r->depth > 2 * MAX_ATTRIBUTE_DEPTH) read_error(r, "constants are nested too deeply");
  Place saved = r->at;
  seek(r, entry->definition);
  if (entry->kind == ENTRY_SPEC_OPERATION) {
    declare_expression(r, entry);
  } else if (entry->kind != ENTRY_REPLICATED && is_made_of_scalars(entry->type) &&
             has_zero(entry->type)) {
    const Attr *value = entry->kind == ENTRY_UNDEF ? zero_of(entry->type) : entry->attr;
    declare_value(r, name_of(r, entry), value, entry->type);
    decorate_op(r, entry, r->module_body->last);
  } else {
    read_global_instruction(r);
  }
  r->at = saved;
  r->depth--;
  return entry->symbol;
}

static void declare_composite(Reader *r, Entry *entry, Parts parts) {
  AttrVec symbols = {0};
  for (uint32_t i = 0; i < parts.len; i++)
    vec_push(&r->ctx->scratch, &symbols, constant_symbol(r, parts.data[i]));
  Attrs props =
      ATTRS(attr_type(entry->type), name_of(r, entry), attr_array(r->ctx, AS(Attrs, symbols)));
  append_symbol(r, SPIRV_SPEC_CONSTANT_COMPOSITE, props);
}

static void declare_replicated(Reader *r, Entry *entry) {
  const Attr *part = constant_symbol(r, read_constant_entry(r));
  append_symbol(r, SPIRV_EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE,
                ATTRS(attr_type(entry->type), name_of(r, entry), part));
}

/* Its `weight` is its depth, since each use expands it anew. */
static bool read_spec_operation(Reader *r, Entry *entry) {
  const OpSpec *spec = read_operation(r);
  if (!spec) return false;
  for (size_t i = 0; i < spec->operands.len; i++) {
    const Entry *source = read_constant_entry(r);
    if (source->kind == ENTRY_SPEC_OPERATION && !source->symbol)
      entry->weight = MAX(entry->weight, source->weight + 1);
  }
  if (spec->prop_count) r->at.next = r->at.end;
  return true;
}

/* ---- Declarations ---- */

static EntryKind constant_kind(uint32_t opcode) {
  switch (opcode) {
  case SpvOpConstantTrue:
  case SpvOpConstantFalse:
  case SpvOpConstant:
  case SpvOpConstantComposite:
  case SpvOpConstantNull: return ENTRY_CONSTANT;
  case SpvOpConstantCompositeReplicateEXT: return ENTRY_REPLICATED;
  case SpvOpUndef: return ENTRY_UNDEF;
  case SpvOpSpecConstantTrue:
  case SpvOpSpecConstantFalse:
  case SpvOpSpecConstant:
  case SpvOpSpecConstantComposite:
  case SpvOpSpecConstantCompositeReplicateEXT: return ENTRY_SPEC_CONSTANT;
  case SpvOpSpecConstantOp: return ENTRY_SPEC_OPERATION;
  case SpvOpGraphConstantARM: return ENTRY_GRAPH_CONSTANT;
  default: return ENTRY_UNREAD;
  }
}

static bool read_composite(Reader *r, Entry *entry) {
  Parts parts = read_parts(r, entry);
  for (uint32_t i = 0; i < parts.len; i++) {
    const Entry *part = parts.data[i];
    if (part->kind != ENTRY_CONSTANT && (part->kind != ENTRY_UNDEF || !has_zero(part->type)))
      return false;
  }
  entry->attr = composite_value(r, entry, parts);
  return true;
}

/* False if it does not fit. */
static bool read_constant_operands(Reader *r, Entry *entry, uint32_t opcode) {
  const Type *type = entry->type;
  bool is_sized_later =
      is_array(type) && array_length_symbol(type) && array_length(type) != words_left(r);
  switch (opcode) {
  case SpvOpConstantTrue:
  case SpvOpSpecConstantTrue: entry->attr = read_truth(r, type, true); return true;
  case SpvOpConstantFalse:
  case SpvOpSpecConstantFalse: entry->attr = read_truth(r, type, false); return true;
  case SpvOpConstant:
  case SpvOpSpecConstant: entry->attr = read_scalar(r, type); return true;
  case SpvOpConstantNull:
    if (has_zero(type)) entry->attr = zero_value(r, entry, type);
    return entry->attr != NULL;
  case SpvOpConstantComposite: return !is_sized_later && read_composite(r, entry);
  case SpvOpSpecConstantComposite:
    if (is_sized_later || !takes_constituents(type)) return false;
    declare_composite(r, entry, read_parts(r, entry));
    return true;
  case SpvOpConstantCompositeReplicateEXT: return read_replicated(r, entry);
  case SpvOpSpecConstantCompositeReplicateEXT: declare_replicated(r, entry); return true;
  case SpvOpSpecConstantOp: return read_spec_operation(r, entry);
  case SpvOpGraphConstantARM: entry->attr = attr_int(r->ctx->i32, read_word(r)); return true;
  default: return true;
  }
}

/* The decorations of other constants go on each of their uses. */
static bool needs_symbol(Reader *r, const Entry *entry) {
  enum { MAX_EXPANDED_DEPTH = 256 };
  if (entry->kind == ENTRY_SPEC_OPERATION)
    return entry->decorations || entry->weight >= MAX_EXPANDED_DEPTH;
  return entry->kind == ENTRY_CONSTANT && entry->decorations &&
         has_decoration(r, entry, SpvDecorationBuiltIn) &&
         !has_quirk(r->ctx, QUIRK_BINARY_CONSTANT_DECORATIONS);
}

bool read_constant_declaration(Reader *r) {
  uint32_t opcode = current_opcode(r);
  EntryKind kind = constant_kind(opcode);
  if (kind == ENTRY_UNREAD) return false;
  const Type *type = read_type(r);
  Entry *entry = read_entry(r);
  if (entry->symbol) read_error(r, "a constant is used as a function, or before its declaration");
  entry->type = type;
  if ((is_opaque(type) && kind != ENTRY_UNDEF) || is_continued(r) ||
      !read_constant_operands(r, entry, opcode))
    return false;
  expect_end(r);
  if (entry->attr && entry->attr->depth >= MAX_ATTRIBUTE_DEPTH)
    read_error(r, "constants are nested too deeply");
  if (kind == ENTRY_SPEC_CONSTANT && !entry->symbol)
    append_symbol(r, SPIRV_SPEC_CONSTANT, ATTRS(name_of(r, entry), entry->attr));
  entry->kind = kind;
  if (kind == ENTRY_SPEC_CONSTANT) decorate_op(r, entry, r->module_body->last);
  if (!needs_symbol(r, entry)) return true;
  constant_symbol(r, entry);
  entry->decorations = 0;
  return true;
}
