/* Builtin types. */
#include "ir/layout.h"
#include "quirks/quirks.h"
#include "text/attr_parser.h"

static bool is_builtin_kind(unsigned kind) { return dialect_of_kind(kind) == DIALECT_BUILTIN; }

static const Type *parse_complex(Parser *p) {
  advance(p);
  if (!expect_in(p, '<', " in complex type")) return NULL;
  const char *at = here(p);
  const Type *element = parse_type(p);
  if (!element || !expect_in(p, '>', " in complex type")) return NULL;
  if (!is_int_or_float(element)) return FAIL_AT(p, at, "invalid element type for complex");
  return type_complex(element);
}

static const Type *parse_tuple(Parser *p) {
  TypeVec members = {0};
  advance(p);
  if (!expect_in(p, '<', " in tuple type") || (!at_token(p, '>') && !parse_types(p, &members)) ||
      !expect_in(p, '>', " in tuple type"))
    return NULL;
  return type_tuple(p->ctx, AS(Types, members));
}

static bool parse_vector_shape(Parser *p, IntVec *shape, IntVec *scalable) {
  while (at_token(p, TOKEN_INTEGER) || at_token(p, '[')) {
    bool is_scalable = accept(p, '['), took_x = false;
    vec_push(&p->ctx->scratch, scalable, is_scalable);
    if (!at_token(p, TOKEN_INTEGER)) return parse_error(p, "invalid dimension");
    if (!parse_dimension(p, shape, is_scalable ? NULL : &took_x) ||
        (is_scalable && !expect_or(p, ']', "missing ']' closing scalable dimension")) ||
        (!took_x && !parse_dimension_x(p)))
      return false;
  }
  return true;
}

static bool is_vector_element(const Type *type) {
  return is_int_index_or_float(type) ||
         type->ctx->dialects[dialect_of_kind(type->kind)]->has_vector_elements;
}

static const Type *parse_vector(Parser *p) {
  const char *at = here(p);
  IntVec shape = {0}, scalable = {0};
  advance(p);
  if (!expect_in(p, '<', " in vector type") || !parse_vector_shape(p, &shape, &scalable))
    return NULL;
  const Type *element = parse_type(p);
  if (!element || !expect_in(p, '>', " in vector type")) return NULL;
  if (!is_vector_element(element))
    return FAIL_AT(p, at, "failed to verify 'elementType': VectorElementTypeInterface instance");
  if (!shape_product(AS(Ints, shape)))
    return FAIL_AT(p, at, "vector types must have positive constant sizes but got {}",
                   AS(Ints, shape));
  return type_scalable_vector(AS(Ints, shape), AS(Ints, scalable), element);
}

/* What tensors and memrefs start with. */
typedef struct ShapedHead {
  bool is_unranked;
  IntVec shape;
  const char *element_at;
  const Type *element;
} ShapedHead;

static bool parse_shaped_head(Parser *p, const char *suffix, ShapedHead *head) {
  advance(p);
  if (!expect_in(p, '<', suffix)) return false;
  head->is_unranked = accept(p, '*');
  if (!(head->is_unranked ? parse_dimension_x(p) : parse_dimensions(p, &head->shape, true, true)))
    return false;
  head->element_at = here(p);
  head->element = parse_type(p);
  return head->element;
}

static bool is_plain_element(const Type *type) {
  return is_int_index_or_float(type) || is_complex(type) || is_vector(type);
}

static const Type *parse_tensor(Parser *p) {
  ShapedHead head = {0};
  const Attr *encoding = NULL;
  if (!parse_shaped_head(p, " in tensor type", &head)) return NULL;
  if (accept(p, ',') && at_attr(p)) {
    encoding = parse_attr(p);
    if (!encoding) return NULL;
  }
  if (!expect_in(p, '>', " in tensor type")) return NULL;
  const Type *element = head.element;
  if (!is_plain_element(element) && element->kind != TYPE_OPAQUE && is_builtin_kind(element->kind))
    return FAIL_AT(p, head.element_at, "invalid tensor element type");
  if (!head.is_unranked) return type_tensor(AS(Ints, head.shape), element, encoding);
  if (encoding) return FAIL(p, "cannot apply encoding to unranked tensor");
  return type_unranked_tensor(element);
}

static bool parse_memref_options(Parser *p, bool is_unranked, const Attr **layout,
                                 const Attr **space) {
  if (accept(p, '>')) return true;
  if (!expect_in(p, ',', " or '>' in memref type")) return false;
  if (at_token(p, '>')) return missing_error(p, "expected list element");
  List list = {.close = '>'};
  while (next_item_until(p, &list)) {
    const Attr *attr = parse_attr(p);
    if (!attr) return false;
    if (is_layout(attr) && is_unranked)
      return parse_error(p, "cannot have affine map for unranked memref type");
    if (*space && is_layout(attr))
      return parse_error(p, "expected memory space to be last in memref type");
    if (*space) return parse_error(p, "multiple memory spaces specified in memref type");
    *(is_layout(attr) ? layout : space) = attr;
  }
  return !list.failed;
}

static bool is_memory_space(const Attr *attr) {
  if (attr->kind == ATTR_OPAQUE) return !has_quirk(attr->ctx, QUIRK_TEXT_UNREGISTERED_MEMORY_SPACE);
  return is_int_attr(attr) || is_string_attr(attr) || attr->kind == ATTR_DICTIONARY ||
         attr->kind == ATTR_ENUM || !is_builtin_kind(attr->kind);
}

static const Type *parse_memref(Parser *p) {
  const char *at = here(p);
  ShapedHead head = {0};
  const Attr *layout = NULL, *space = NULL;
  if (!parse_shaped_head(p, " in memref type", &head)) return NULL;
  if (!is_plain_element(head.element) && !is_any_memref(head.element))
    return FAIL_AT(p, head.element_at, "invalid memref element type");
  if (!parse_memref_options(p, head.is_unranked, &layout, &space)) return NULL;
  if (is_affine_map(layout) && affine_dim_count(layout) != head.shape.len)
    return FAIL_AT(p, at, "memref layout mismatch between rank and affine map: {} != {}",
                   head.shape.len, affine_dim_count(layout));
  if (attr_is(layout, ATTR_STRIDED) && layout->ints.len != head.shape.len)
    return FAIL_AT(p, at, "expected the number of strides to match the rank");
  if (space && !is_memory_space(space)) return FAIL_AT(p, at, "unsupported memory space Attribute");
  return head.is_unranked ? type_unranked_memref(head.element, space)
                          : type_memref(AS(Ints, head.shape), head.element, layout, space);
}

static const Type *parse_function(Parser *p) {
  TypeVec inputs = {0}, results = {0};
  if (!parse_paren_types(p, &inputs) || !expect_in(p, TOKEN_ARROW, " in function type") ||
      !parse_result_types(p, &results))
    return NULL;
  return type_function(p->ctx, AS(Types, inputs), AS(Types, results));
}

typedef const Type *TypeParser(Parser *p);

static TypeParser *parser_for_keyword(Str word) {
  if (str_is(word, "memref")) return parse_memref;
  if (str_is(word, "vector")) return parse_vector;
  if (str_is(word, "tensor")) return parse_tensor;
  if (str_is(word, "complex")) return parse_complex;
  return str_is(word, "tuple") ? parse_tuple : NULL;
}

/* The digits of i32, si32 or ui32; empty for any other word. */
static Str integer_width_digits(Str word) {
  size_t start = word.data[0] == 's' || word.data[0] == 'u' ? 2 : 1;
  if (word.len <= start || word.data[start - 1] != 'i') return (Str){0};
  for (size_t i = start; i < word.len; i++)
    if (word.data[i] < '0' || word.data[i] > '9') return (Str){0};
  return str_drop(word, start);
}

bool at_integer_type(const Parser *p) {
  return at_token(p, TOKEN_WORD) && integer_width_digits(token_text(&p->token)).len;
}

static const Type *parse_integer_type(Parser *p, Str digits) {
  BigInt width;
  if (!big_parse(NULL, digits, 32, &width)) return FAIL(p, "invalid integer width");
  if (width.word > MAX_INTEGER_WIDTH)
    return FAIL(p, "integer bitwidth is limited to {} bits", MAX_INTEGER_WIDTH);
  Signedness signedness = *here(p) == 's' ? SIGNED : *here(p) == 'u' ? UNSIGNED : SIGNLESS;
  advance(p);
  return type_integer(p->ctx, (uint32_t)width.word, signedness);
}

static const Type *common_type(const Context *ctx, Str word) {
  if (str_is(word, "i32")) return ctx->i32;
  if (str_is(word, "f32")) return ctx->f32;
  if (str_is(word, "index")) return ctx->index;
  if (str_is(word, "i64")) return ctx->i64;
  if (str_is(word, "i1")) return ctx->i1;
  return str_is(word, "none") ? ctx->none : NULL;
}

bool at_type(const Parser *p) {
  if (!at_token(p, TOKEN_WORD)) return at_token(p, '(') || at_token(p, TOKEN_TYPE_NAME);
  Str word = token_text(&p->token);
  FloatFormat format;
  return common_type(p->ctx, word) || parser_for_keyword(word) || integer_width_digits(word).len ||
         float_format_from_name(word, &format);
}

static const Type *parse_nested(Parser *p, TypeParser *parse) {
  const char *at = here(p);
  if (!enter_nesting(p)) return NULL;
  const Type *type = parse(p);
  p->depth--;
  return type && check_depth(p, at, type->depth) ? type : NULL;
}

static const Type *recall_or_parse(Parser *p, TypeParser *parse) {
  const char *start = here(p);
  bool has_body = *p->token.end == '<' && parse != parse_tuple;
  const char *end = has_body ? find_body_end(p, p->token.end, false) : NULL;
  const Type *type = end ? recall_spelling(p, str_between(start, end)) : NULL;
  if (type) return type;
  type = parse_nested(p, parse);
  if (type && p->previous_end == end)
    remember_spelling(p, str_between(start, end), type, type->flags);
  return type;
}

static const Type *parse_named_type(Parser *p) {
  Str word = token_text(&p->token);
  const Type *type = common_type(p->ctx, word);
  if (!type) {
    TypeParser *parse = parser_for_keyword(word);
    if (parse) return recall_or_parse(p, parse);
    Str digits = integer_width_digits(word);
    if (digits.len) return parse_integer_type(p, digits);
    FloatFormat format;
    if (!float_format_from_name(word, &format))
      return FAIL_MISSING(p, "expected non-function type");
    type = type_float(p->ctx, format);
  }
  advance(p);
  return type;
}

const Type *parse_type(Parser *p) {
  switch (p->token.kind) {
  case TOKEN_WORD: return parse_named_type(p);
  case TOKEN_TYPE_NAME: return recall_or_parse(p, parse_dialect_type);
  case '(': return parse_nested(p, parse_function);
  default: return FAIL_MISSING(p, "expected non-function type");
  }
}

const Type *parse_colon_type(Parser *p) { return expect(p, ':') ? parse_type(p) : NULL; }

static bool push_type(Parser *p, TypeVec *types) {
  const Type *type = parse_type(p);
  if (type) vec_push(&p->ctx->scratch, types, type);
  return type;
}

bool parse_types(Parser *p, TypeVec *types) {
  do {
    if (!push_type(p, types)) return false;
  } while (accept(p, ','));
  return true;
}

bool parse_paren_types(Parser *p, TypeVec *types) {
  return expect(p, '(') && (accept(p, ')') || (parse_types(p, types) && expect(p, ')')));
}

bool parse_result_types(Parser *p, TypeVec *types) {
  return at_token(p, '(') ? parse_paren_types(p, types) : push_type(p, types);
}

const Type *type_from_text(Context *ctx, Str text) {
  Parser p;
  parser_init(&p, ctx, NULL, str_copy(&ctx->scratch, text));
  const Type *type = parse_type(&p);
  if (type && !at_token(&p, TOKEN_END)) type = FAIL(&p, "found trailing characters after a type");
  parser_destroy(&p);
  return type;
}
