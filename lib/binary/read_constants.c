/* Constants and specialization constants. */
#include "binary/reader.h"

uint32_t read_constant_number(Reader *r) {
  const Entry *entry = read_entry(r);
  if (entry->kind != ENTRY_CONSTANT || !is_int_attr(entry->attr))
    read_error(r, "the spirv dialect needs an ordinary integer constant in place of %{}",
               entry->id);
  return (uint32_t)entry->attr->value;
}

static Entry *read_constant_entry(Reader *r) {
  Entry *entry = read_entry(r);
  if (entry->kind < ENTRY_CONSTANT || entry->kind > ENTRY_SPEC_OPERATION)
    read_error(r, "%{} is no constant that was declared earlier", entry->id);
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

static const Attr *zero_value(Reader *r, Entry *entry, const Type *type) {
  if (is_int_or_float(type)) return attr_zero(type);
  if (has_dense_constants(type)) return dense_splat(type, attr_zero(type->element));
  const Type *element = type;
  IntVec shape = {0};
  for (; is_array(element); element = element->element)
    vec_push(&r->ctx->scratch, &shape, array_length(element));
  if (is_int_or_float(element) && shape_product(AS(Ints, shape)) < INT64_MAX)
    return dense_splat(type_tensor(AS(Ints, shape), element, NULL), attr_zero(element));
  if (!is_array(type) && !is_matrix(type) && !is_struct(type))
    read_error(r, "the spirv dialect has no constants of type {}", type);
  add_weight(r, entry, 1, (uint64_t)composite_length(type));
  AttrVec items = {0};
  for (int64_t i = 0; i < composite_length(type); i++)
    vec_push(&r->ctx->scratch, &items, zero_value(r, entry, composite_element(type, (size_t)i)));
  return attr_array(r->ctx, AS(Attrs, items));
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
    read_error(r, "{} is no composite of known size", type);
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

static void read_replicated(Reader *r, Entry *entry) {
  const Entry *part = read_constant_entry(r);
  if (part->kind != ENTRY_CONSTANT && part->kind != ENTRY_REPLICATED)
    read_error(r, "only an ordinary constant can be replicated");
  entry->attr = part->attr;
  entry->weight = part->weight;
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

/* A symbol for each scalar and composite in a value. */
static const Attr *declare_value(Reader *r, const Attr *name, const Attr *value, const Type *type) {
  if (is_int_or_float(type))
    return prop(append_symbol(r, SPIRV_SPEC_CONSTANT, ATTRS(name, value)), SPEC_CONSTANT_NAME);
  int64_t count = composite_length(type);
  bool is_flat = is_dense(value) && is_int_or_float(type->element);
  if (count < 0 || count > MAX_INSTRUCTION_WORDS ||
      (!is_flat && !is_splat(value) && value->kind != ATTR_ARRAY) || is_tensor_arm(type))
    read_error(
        r, "a constant of type {} cannot be part of a specialization constant or an initializer",
        type);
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
  append_symbol(r, SPIRV_SPEC_CONSTANT_COMPOSITE,
                ATTRS(attr_type(type), name, attr_array(r->ctx, AS(Attrs, parts))));
  return name;
}

static const OpSpec *read_operation(Reader *r) {
  uint32_t opcode = read_word(r);
  const OpSpec *spec = opcode <= 0xffff ? spec_for_opcode(r, opcode) : NULL;
  if (!spec || !can_specialize(spec))
    read_error(r, "{} cannot make a specialization constant", instruction_name(opcode));
  return spec;
}

static void declare_expression(Reader *r, Entry *entry) {
  Place saved = r->at;
  seek(r, entry->definition);
  r->at.next += 2;
  const OpSpec *spec = read_operation(r);
  AttrVec arguments = {0};
  while (arguments.len < spec->operands.len)
    vec_push(&r->ctx->scratch, &arguments, constant_symbol(r, read_constant_entry(r)));
  const Attr *literals = words_left(r) ? read_literals(r) : NULL, *name = name_of(r, entry);
  Attrs props = ATTRS(attr_type(entry->type), name, attr_array(r->ctx, AS(Attrs, arguments)),
                      attr_string(r->ctx, spec->name), literals);
  append_symbol(r, SPIRV_SPEC_CONSTANT_EXPRESSION, props);
  r->at = saved;
}

const Attr *constant_symbol(Reader *r, Entry *entry) {
  if (entry->symbol && entry->kind != ENTRY_VARIABLE && entry->kind != ENTRY_UNREAD)
    return entry->symbol;
  if (entry->kind == ENTRY_SPEC_OPERATION) {
    declare_expression(r, entry);
  } else if (entry->kind == ENTRY_CONSTANT || entry->kind == ENTRY_UNDEF) {
    const Attr *value =
        entry->kind == ENTRY_UNDEF ? zero_value(r, entry, entry->type) : entry->attr;
    declare_value(r, name_of(r, entry), value, entry->type);
  } else {
    read_error(r, "%{} is no constant that the spirv dialect can give a name", entry->id);
  }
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
static void read_spec_operation(Reader *r, Entry *entry) {
  const OpSpec *spec = read_operation(r);
  for (size_t i = 0; i < spec->operands.len; i++) {
    const Entry *source = read_constant_entry(r);
    if (source->kind == ENTRY_SPEC_OPERATION)
      entry->weight = MAX(entry->weight, source->weight + 1);
  }
  if (entry->weight > MAX_ATTRIBUTE_DEPTH) read_error(r, "operations are nested too deeply");
  if (spec->prop_count) r->at.next = r->at.end;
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

static void read_composite(Reader *r, Entry *entry, bool is_specializable) {
  Parts parts = read_parts(r, entry);
  if (is_specializable) {
    declare_composite(r, entry, parts);
    return;
  }
  for (uint32_t i = 0; i < parts.len; i++)
    if (parts.data[i]->kind != ENTRY_CONSTANT && parts.data[i]->kind != ENTRY_UNDEF)
      read_error(r, "constituent {} is no ordinary constant", i);
  entry->attr = composite_value(r, entry, parts);
}

static void read_constant_operands(Reader *r, Entry *entry, uint32_t opcode) {
  switch (opcode) {
  case SpvOpConstantTrue:
  case SpvOpSpecConstantTrue: entry->attr = read_truth(r, entry->type, true); break;
  case SpvOpConstantFalse:
  case SpvOpSpecConstantFalse: entry->attr = read_truth(r, entry->type, false); break;
  case SpvOpConstant:
  case SpvOpSpecConstant: entry->attr = read_scalar(r, entry->type); break;
  case SpvOpConstantNull: entry->attr = zero_value(r, entry, entry->type); break;
  case SpvOpConstantComposite: read_composite(r, entry, false); break;
  case SpvOpSpecConstantComposite: read_composite(r, entry, true); break;
  case SpvOpConstantCompositeReplicateEXT: read_replicated(r, entry); break;
  case SpvOpSpecConstantCompositeReplicateEXT: declare_replicated(r, entry); break;
  case SpvOpSpecConstantOp: read_spec_operation(r, entry); break;
  case SpvOpGraphConstantARM: entry->attr = attr_int(r->ctx->i32, read_word(r)); break;
  default: break;
  }
}

static bool is_workgroup_size(Reader *r, const Entry *entry) {
  Attrs decorations = read_plain_decorations(r, entry);
  return decorations.len == 1 && decoration_kind(decorations.data[0]) == SpvDecorationBuiltIn &&
         decoration_value(decorations.data[0])->value == SpvBuiltInWorkgroupSize &&
         is_vector(entry->type) && dim_of(entry->type, 0) == 3 && is_integer(entry->type->element);
}

bool read_constant_declaration(Reader *r) {
  uint32_t opcode = current_opcode(r);
  EntryKind kind = constant_kind(opcode);
  if (kind == ENTRY_UNREAD) return false;
  const Type *type = read_type(r);
  Entry *entry = read_entry(r);
  if (entry->symbol) read_error(r, "a constant cannot be an entry point");
  entry->type = type;
  read_constant_operands(r, entry, opcode);
  expect_end(r);
  if (entry->attr && entry->attr->depth >= MAX_ATTRIBUTE_DEPTH)
    read_error(r, "constants are nested too deeply");
  if (kind == ENTRY_SPEC_CONSTANT && !entry->symbol)
    declare_value(r, name_of(r, entry), entry->attr, type);
  entry->kind = kind;
  if (kind == ENTRY_SPEC_CONSTANT)
    decorate_op(r, entry, r->module_body->last);
  else if (kind == ENTRY_CONSTANT && entry->decorations && is_workgroup_size(r, entry))
    r->workgroup_size = entry->id;
  else
    refuse_decorations(r, entry);
  return true;
}
