/* dense<...>, sparse<...> and array<...>. */
#include "text/attr_parser.h"

/* Elements as written. The type that gives them a meaning comes after them. */
typedef struct Elements {
  const char *at;
  VEC(Literal) literals; /* on the heap */
  IntVec shape;          /* empty for a lone element */
  bool is_lone_string;   /* which may be hexadecimal data */
} Elements;

static bool is_bool_literal(Literal literal) {
  return str_is(literal.text, "true") || str_is(literal.text, "false");
}

static bool parse_element(Parser *p, Elements *elements) {
  if (accept(p, '(')) {
    if (!enter_nesting(p)) return false;
    bool parsed = parse_element(p, elements) && expect_in(p, ',', " between complex elements") &&
                  parse_element(p, elements) && expect_in(p, ')', " after complex elements");
    p->depth--;
    return parsed;
  }
  bool negative = accept(p, '-');
  Literal literal = current_literal(p, negative);
  if (literal.kind != TOKEN_INTEGER && literal.kind != TOKEN_FLOAT) {
    if (negative) return parse_error(p, "expected integer or floating point literal");
    if (literal.kind != TOKEN_STRING && !is_bool_literal(literal))
      return parse_error(p, "expected element literal of primitive type");
  }
  vec_push(NULL, &elements->literals, literal);
  advance(p);
  return true;
}

/* `shape` gets the list's dimensions, innermost first. */
static bool parse_list(Parser *p, Elements *elements, IntVec *shape) {
  List list = {'[', ']'};
  while (next_item(p, &list)) {
    IntVec inner = {0};
    if (!enter_nesting(p)) return false;
    bool parsed = at_token(p, '[') ? parse_list(p, elements, &inner) : parse_element(p, elements);
    p->depth--;
    if (!parsed) return false;
    if (list.count > 1 && !ints_equal(AS(Ints, inner), AS(Ints, *shape)))
      return parse_error(p, "tensor literal is invalid; ranks are not consistent between elements");
    *shape = inner;
  }
  vec_push(&p->ctx->scratch, shape, (int64_t)list.count);
  return !list.failed;
}

static bool parse_elements(Parser *p, Elements *elements, bool allow_hex) {
  elements->is_lone_string = allow_hex && at_token(p, TOKEN_STRING);
  if (!at_token(p, '[')) return parse_element(p, elements);
  IntVec reversed = {0};
  if (!parse_list(p, elements, &reversed)) return false;
  while (reversed.len) vec_push(&p->ctx->scratch, &elements->shape, vec_pop(&reversed));
  return true;
}

static Str literal_string(Parser *p, Literal literal) {
  Parser view = {p->ctx, {TOKEN_STRING, literal.text.data, literal.text.data + literal.text.len}};
  return token_string(&view);
}

/* Booleans are written eight to a byte. */
static const Attr *dense_from_bits(const Type *type, Str bits) {
  uint64_t count = (uint64_t)element_count(type);
  if (bits.len == 1 && (!bits.data[0] || bits.data[0] == (char)0xff))
    count = 1;
  else if (bits.len != (count + 7) / 8)
    return NULL;
  char *bytes = arena_alloc(&type->ctx->scratch, count);
  for (size_t i = 0; i < count; i++) bytes[i] = (char)((uint8_t)bits.data[i / 8] >> (i % 8) & 1);
  return dense_from_bytes(type, (Str){bytes, count});
}

/* `bytes` is in scratch memory, and gets the bits above each scalar's width cleared. */
static const Attr *dense_from_raw(const Type *type, Str bytes) {
  if (is_integer(type->element) && type->element->width == 1) return dense_from_bits(type, bytes);
  const Type *scalar = scalar_of(type->element);
  size_t size = dense_element_size(type->element), step = scalar_size(scalar);
  if (bytes.len != size && (bytes.len % size || bytes.len / size != (size_t)element_count(type)))
    return NULL;
  for (size_t end = step; scalar->width != 8 * step && end <= bytes.len; end += step)
    ((uint8_t *)bytes.data)[end - 1] &= (uint8_t)low_bits_mask(scalar->width % 8);
  return dense_from_bytes(type, bytes);
}

static const Attr *hex_elements(Parser *p, const Elements *elements, const Type *type) {
  Literal literal = elements->literals.data[0];
  Str bytes;
  if (!decode_hex(p, literal_string(p, literal), &bytes))
    return FAIL_AT(p, literal.text.data,
                   "expected string containing hex digits starting with `0x`");
  const Attr *attr = dense_from_raw(type, bytes);
  if (attr) return attr;
  return FAIL_AT(p, elements->at, "elements hex data size is invalid for provided type: {}", type);
}

static bool integer_element(Parser *p, Literal literal, const Type *type, BigInt *value) {
  const char *at = literal.text.data;
  if (literal.negative && is_unsigned(type))
    return parse_error_at(p, at, "expected unsigned integer elements, but parsed negative value");
  if (literal.kind == TOKEN_FLOAT)
    return parse_error_at(p, at, "expected integer elements, but parsed floating-point");
  if (literal.kind != TOKEN_WORD)
    return literal_to_integer(literal, type, value) ||
           parse_error_at(p, at, "integer constant out of range for type");
  *value = big_from_unsigned(NULL, 1, *at == 't');
  return type->width == 1 || parse_error_at(p, at, "expected i1 type for 'true' or 'false' values");
}

static bool float_element(Parser *p, Literal literal, const Type *type, BigInt *bits) {
  Float value;
  if (!literal_to_float(p, literal.text.data, literal, float_format_of(type), &value)) return false;
  *bits = float_to_bits(&p->ctx->scratch, value);
  return true;
}

static bool check_size(Parser *p, const char *at, size_t count, const Type *scalar) {
  return count * scalar_size(scalar) <= MAX_CONSTANT_BYTES ||
         parse_error_at(p, at, "a constant may take at most {} bytes", MAX_CONSTANT_BYTES);
}

static const Attr *number_elements(Parser *p, const Elements *elements, const Type *type) {
  const Type *scalar = scalar_of(type->element);
  size_t count = elements->literals.len, size = scalar_size(scalar);
  if (!check_size(p, elements->at, count, scalar)) return NULL;
  char *bytes = arena_zeroed(&p->ctx->scratch, count, size);
  for (size_t i = 0; i < count; i++) {
    BigInt bits = {0};
    if (!(is_float(scalar) ? float_element : integer_element)(p, elements->literals.data[i], scalar,
                                                              &bits))
      return NULL;
    big_to_bytes(bits, bytes + i * size);
  }
  return dense_from_bytes(type, (Str){bytes, count * size});
}

static const Attr *string_elements(Parser *p, const Elements *elements, const Type *type) {
  AttrVec strings = {0};
  for (size_t i = 0; i < elements->literals.len; i++) {
    Literal literal = elements->literals.data[i];
    if (literal.kind != TOKEN_STRING)
      return FAIL_AT(p, elements->at, "expected string token, got {}", literal.text);
    vec_push(&p->ctx->scratch, &strings, attr_string(p->ctx, literal_string(p, literal)));
  }
  return dense_from_attrs(type, AS(Attrs, strings));
}

static bool check_count(Parser *p, const Elements *elements, const Type *type) {
  size_t count = elements->literals.len, wanted = (size_t)element_count(type);
  Ints shape = AS(Ints, elements->shape);
  if (shape.len && !ints_equal(shape, type->shape))
    return parse_error_at(p, elements->at,
                          "inferred shape of elements literal ([{}]) does not match type ([{}])",
                          shape, type->shape);
  if (!count)
    return !wanted ||
           parse_error_at(p, elements->at,
                          "parsed zero elements, but type ({}) expected at least 1", type);
  size_t scalars = (shape.len ? wanted : 1) << is_complex(type->element);
  /* Pairs may also spell out all the elements of a type that is not complex. */
  if (count == scalars || (count == wanted && !is_complex(type->element))) return true;
  return parse_error_at(p, elements->at, "parsed {} elements, but type ({}) expected {} elements",
                        count, shape.len ? type : type->element, scalars);
}

static const Attr *elements_to_attr(Parser *p, const Elements *elements, const Type *type) {
  bool holds_numbers = is_int_index_or_float(scalar_of(type->element));
  if (holds_numbers && elements->is_lone_string) return hex_elements(p, elements, type);
  if (!check_count(p, elements, type)) return NULL;
  return (holds_numbers ? number_elements : string_elements)(p, elements, type);
}

static const Type *parse_elements_type(Parser *p, const char *at, const Type *type) {
  if (!type) type = parse_colon_type(p);
  if (!type) return NULL;
  if (type->kind & SHAPED_KIND && type->shape.len && !count_dynamic(type->shape)) return type;
  if (!is_shaped(type) && !(type->kind & SHAPED_KIND))
    return FAIL_AT(p, at, "elements literal must be a shaped type");
  if (!has_static_shape(type))
    return FAIL_AT(p, at, "elements literal type must have static shape");
  return type;
}

const Attr *parse_dense_attr(Parser *p, const Type *type) {
  Elements elements = {here(p)};
  advance(p);
  bool parsed = expect_in(p, '<', " after 'dense'") &&
                (at_token(p, '>') || parse_elements(p, &elements, true)) && expect(p, '>');
  type = parsed ? parse_elements_type(p, elements.at, type) : NULL;
  const Attr *attr = type ? elements_to_attr(p, &elements, type) : NULL;
  vec_free(&elements.literals);
  return attr;
}

static bool check_sparse(Parser *p, const char *at, const Type *type, const Attr *indices,
                         const Attr *values) {
  Ints listed = indices->type->shape;
  size_t rank = type->shape.len;
  if (rank_of(values->type) != 1)
    return parse_error_at(p, at, "expected 1-d tensor for sparse element values");
  bool fits = listed.len == 2 ? listed.data[1] == (int64_t)rank : listed.len == 1 && rank == 1;
  if (!fits || listed.data[0] != dim_of(values->type, 0))
    return parse_error_at(p, at,
                          "expected shape ([{}]); inferred shape of indices literal ([{}]); "
                          "inferred shape of values literal ([{}])",
                          type->shape, listed, values->type->shape);
  Ints all = dense_ints(indices);
  for (size_t i = 0; i < all.len; i++)
    if (all.data[i] < 0 || all.data[i] >= dim_of(type, i % rank))
      return parse_error_at(
          p, at,
          "sparse index #{} is not contained within the value shape, with index=[{}], and type={}",
          i / rank, ((Ints){all.data + i - i % rank, rank}), type);
  return true;
}

static const Attr *parse_sparse_parts(Parser *p, const Type *type, Elements *indices,
                                      Elements *values) {
  const char *at = here(p);
  advance(p);
  if (!expect_or(p, '<', "Expected '<' after 'sparse'")) return NULL;
  bool is_empty = at_token(p, '>');
  indices->at = values->at = here(p);
  if (!is_empty) {
    if (!parse_elements(p, indices, false) || !expect(p, ',')) return NULL;
    values->at = here(p);
    if (!parse_elements(p, values, true)) return NULL;
  }
  type = expect(p, '>') ? parse_elements_type(p, at, type) : NULL;
  if (!type) return NULL;
  Ints shape = indices->shape.len ? AS(Ints, indices->shape) : INTS(!is_empty, rank_of(type));
  const Attr *where = elements_to_attr(p, indices, type_tensor(shape, p->ctx->i64, NULL));
  if (!where) return NULL;
  shape = values->shape.len ? AS(Ints, values->shape) : (Ints){shape.data, 1};
  const Attr *what = elements_to_attr(p, values, type_tensor(shape, type->element, NULL));
  if (!what || !check_sparse(p, at, type, where, what)) return NULL;
  return attr_intern(p->ctx, &(Attr){ATTR_SPARSE, type, .attrs = ATTRS(where, what)});
}

const Attr *parse_sparse_attr(Parser *p, const Type *type) {
  Elements indices = {0}, values = {0};
  const Attr *attr = parse_sparse_parts(p, type, &indices, &values);
  vec_free(&indices.literals);
  vec_free(&values.literals);
  return attr;
}

static bool parse_array_integer(Parser *p, Literal literal, const Type *type, BigInt *value) {
  if (is_bool_literal(literal)) {
    if (type->width != 1) return parse_error(p, "expected i1 type for 'true' or 'false' values");
    *value = big_from_unsigned(NULL, 1, *here(p) == 't');
    advance(p);
    return true;
  }
  if (literal.kind != TOKEN_INTEGER) return parse_error(p, "expected integer literal");
  advance(p);
  if (type->width == 1) return parse_error(p, "expected 'true' or 'false' values for i1 type");
  return literal_to_integer(literal, type, value) ||
         parse_error(p, "integer constant out of range");
}

/* An element wider than 64 bits takes several of the `words`. */
static bool parse_array_element(Parser *p, const Type *type, IntVec *words) {
  bool negative = accept(p, '-');
  Literal literal = current_literal(p, negative);
  BigInt bits = {0};
  if (!(is_float(type) ? float_element : parse_array_integer)(p, literal, type, &bits))
    return false;
  if (is_float(type)) advance(p);
  if (!is_float(type) && type->width > 1 && type->width < 64)
    bits = big_sign_extend(NULL, bits, 64);
  for (size_t i = 0; i < big_word_count(bits.width); i++)
    vec_push(&p->ctx->scratch, words, (int64_t)big_words(&bits)[i]);
  return check_size(p, here(p), words->len, p->ctx->i64);
}

const Attr *parse_array_attr(Parser *p, const Type *unused) {
  advance(p);
  if (!expect_in(p, '<', " after 'array'")) return NULL;
  const char *at = here(p);
  const Type *type = parse_type(p);
  if (!type) return FAIL_AT(p, at, "expected an integer or floating point type");
  if (!is_int_index_or_float(type))
    return FAIL_AT(p, at, "expected integer or float type, got: {}", type);
  if (type->width % 8 && type->width != 1)
    return FAIL_AT(p, at, "element type bitwidth must be a multiple of 8");
  IntVec words = {0};
  if (!at_token(p, '>')) {
    if (!expect_in(p, ':', " after dense array type")) return NULL;
    do {
      if (!parse_array_element(p, type, &words)) return NULL;
    } while (accept(p, ','));
  }
  if (!expect_in(p, '>', " to close an array attribute")) return NULL;
  return attr_int_array(type, AS(Ints, words));
}

const Attr *parse_bracketed_array(Parser *p, const Type *element) {
  const char *at = here(p);
  if (at_token(p, TOKEN_ATTR_NAME)) {
    const Attr *attr = parse_attr(p);
    if (!attr || (attr->kind == ATTR_DENSE_ARRAY && attr->type == element)) return attr;
    syntax_error(p, at, "invalid kind of attribute specified");
    return NULL;
  }
  IntVec values = {0};
  List list = {'[', ']'};
  while (next_item(p, &list)) {
    int64_t value;
    at = here(p);
    if (!parse_integer(p, &value)) return NULL;
    int64_t stored =
        element->width == 1 ? value & 1 : sign_extend_word((uint64_t)value, element->width);
    if (stored != value && (uint64_t)value > low_bits_mask(element->width)) {
      syntax_error(p, at, "integer value too large");
      return NULL;
    }
    vec_push(&p->ctx->scratch, &values, stored);
  }
  return list.failed ? NULL : attr_int_array(element, AS(Ints, values));
}
