/* Reads the dialect's types. Each function starts after the `<` and stops before the `>`. */
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/enum_syntax.h"
#include "dialect/spirv/opaque.h"
#include "quirks/quirks.h"
#include "text/attr_parser.h"

static const Type *parse_part(Parser *p) {
  const char *at = here(p);
  const Type *type = parse_type(p);
  if (!type || dialect_of_kind(type->kind) == DIALECT_SPIRV || is_float(type)) return type;
  if (is_integer(type))
    return is_spirv_scalar(type)
               ? type
               : FAIL_AT(p, at, "only 1/8/16/32/64-bit integer type allowed but found {}", type);
  if (!is_vector(type)) return FAIL_AT(p, at, "cannot use {} to compose SPIR-V types", type);
  if (rank_of(type) != 1) return FAIL_AT(p, at, "only 1-D vector allowed but found {}", type);
  /* MLIR cannot read back the vectors of 8 and 16 lanes that its conversions put here. */
  if (dim_of(type, 0) > 4 &&
      (has_quirk(p->ctx, QUIRK_SPIRV_WIDE_VECTOR_PARTS) || !is_spirv_vector(type)))
    return FAIL_AT(p, at, "vector length has to be less than or equal to 4 but found {}",
                   dim_of(type, 0));
  return type;
}

/* Exactly `count` sizes, each followed by an x. */
static bool parse_sizes(Parser *p, size_t count, const char *complaint, IntVec *sizes) {
  const char *at = here(p);
  if (!parse_dimensions(p, sizes, false, true)) return false;
  if (sizes->len != count) return parse_error_at(p, at, "{}", complaint);
  for (size_t i = 0; i < count; i++)
    if (sizes->data[i] > UINT32_MAX) return parse_error_at(p, at, "integer value too large");
  return true;
}

static bool parse_stride(Parser *p, int64_t *stride) {
  *stride = 0;
  if (!accept(p, ',')) return true;
  if (!expect_keyword(p, "stride") || !expect(p, '=')) return false;
  const char *at = here(p);
  return parse_integer_within(p, 0, UINT32_MAX, stride) &&
         (*stride || parse_error_at(p, at, "ArrayStride must be greater than zero"));
}

/* A specialized length comes first, before its default: @size = 64 x f32. */
static const Type *parse_array(Parser *p, const char *start) {
  const Attr *symbol = NULL;
  if (at_token(p, TOKEN_SYMBOL) &&
      (!(symbol = parse_attr_of_kind(p, ATTR_SYMBOL_REF, NULL)) || !expect(p, '=')))
    return NULL;
  const char *at = here(p);
  IntVec length = {0};
  if (!parse_sizes(p, 1, "expected single integer for array element count", &length)) return NULL;
  if (!length.data[0]) return FAIL_AT(p, at, "expected array length greater than 0");
  const Type *element = parse_part(p);
  int64_t stride;
  return element && parse_stride(p, &stride)
             ? type_specialized_array(element, length.data[0], stride, symbol)
             : NULL;
}

static const Type *parse_runtime_array(Parser *p, const char *start) {
  const Type *element = parse_part(p);
  int64_t stride;
  return element && parse_stride(p, &stride) ? type_runtime_array(element, stride) : NULL;
}

static const Type *parse_pointer(Parser *p, const char *start) {
  const Type *pointee = parse_part(p);
  const char *at = here(p);
  Str word;
  uint32_t storage;
  if (!pointee || !expect(p, ',') || !parse_keyword(p, &word)) return NULL;
  if (!enum_from_name(&spirv_storage_class_enum, word, &storage))
    return FAIL_AT(p, at, "unknown storage class: {}", word);
  int64_t stride;
  return parse_stride(p, &stride) ? type_strided_pointer(pointee, storage, stride) : NULL;
}

static bool parse_trait(Parser *p, const EnumDef *def, uint32_t *value) {
  Str word;
  return parse_keyword(p, &word) && (enum_from_name(def, word, value) ||
                                     parse_error_at(p, word.data, "unknown attribute: '{}'", word));
}

static const Type *parse_image(Parser *p, const char *start) {
  const Type *element = parse_part(p);
  if (!element) return NULL;
  int64_t traits[IMAGE_TRAIT_COUNT];
  for (size_t i = 0; i < IMAGE_TRAIT_COUNT; i++) {
    uint32_t value;
    if (!expect(p, ',') || !parse_trait(p, image_trait_enums[i], &value)) return NULL;
    traits[i] = value;
  }
  return type_image(element, (Ints){traits, IMAGE_TRAIT_COUNT});
}

static const Type *parse_sampled_image(Parser *p, const char *start) {
  const char *at = here(p);
  const Type *image = parse_type(p);
  if (!image) return NULL;
  if (!is_image(image))
    return FAIL_AT(p, at, "sampled image must be composed using image type, got {}", image);
  SpvDim dim = image_trait(image, IMAGE_DIM);
  if (!can_be_sampled(image))
    return FAIL_AT(p, at, "sampled image Dim must not be SubpassData or Buffer, got {}",
                   enum_name(&spirv_dim_enum, dim));
  return type_sampled_image(image);
}

static const Type *parse_matrix(Parser *p, const char *start) {
  const char *at = here(p);
  IntVec columns = {0};
  if (!parse_sizes(p, 1, "expected single unsigned integer for number of columns", &columns))
    return NULL;
  if (columns.data[0] < 2 || columns.data[0] > 4)
    return FAIL_AT(p, at, "matrix is expected to have 2, 3, or 4 columns");
  at = here(p);
  const Type *column = parse_type(p);
  if (!column) return NULL;
  if (!is_vector(column))
    return FAIL_AT(p, at, "matrix must be composed using vector type, got {}", column);
  if (rank_of(column) != 1) return FAIL_AT(p, at, "only 1-D vector allowed but found {}", column);
  if (dim_of(column, 0) < 2 || dim_of(column, 0) > 4)
    return FAIL_AT(
        p, at,
        "matrix columns size has to be less than or equal to 4 and greater than or equal "
        "2, but found {}",
        dim_of(column, 0));
  if (!is_float(column->element))
    return FAIL_AT(p, at, "matrix columns' elements must be of Float type, got {}",
                   column->element);
  return type_matrix(column, columns.data[0]);
}

static const Type *parse_cooperative_matrix(Parser *p, const char *start) {
  IntVec shape = {0};
  if (!parse_sizes(p, 2, "expected row and column count", &shape)) return NULL;
  const Type *element = parse_part(p);
  uint32_t scope, use;
  if (!element || !expect(p, ',') ||
      !parse_enum_keyword(p, &spirv_scope_enum, "scope <id>", &scope) || !expect(p, ',') ||
      !parse_enum_keyword(p, &spirv_cooperative_matrix_use_enum, "use <id>", &use))
    return NULL;
  return type_cooperative_matrix(element, shape.data[0], shape.data[1], scope, use);
}

static const Type *parse_tensor_arm(Parser *p, const char *start) {
  const char *at = here(p);
  IntVec shape = {0};
  bool is_unranked = accept(p, '*');
  if (is_unranked ? !parse_dimension_x(p) : !parse_dimensions(p, &shape, true, true)) return NULL;
  if (!is_unranked && !shape.len) return FAIL_AT(p, at, "arm.tensors do not support rank zero");
  for (size_t i = 0; i < shape.len; i++)
    if (!shape.data[i]) return FAIL_AT(p, at, "arm.tensors do not support zero dimensions");
  size_t dynamic = count_dynamic(AS(Ints, shape));
  if (dynamic && dynamic != shape.len)
    return FAIL_AT(p, at,
                   "arm.tensor shape dimensions must be either fully dynamic or completed shaped");
  const Type *element = parse_part(p);
  return element ? type_tensor_arm(AS(Ints, shape), element) : NULL;
}

typedef struct StructParts {
  TypeVec members;
  IntVec offsets;
  AttrVec decorations;
} StructParts;

static const char SOME_OFFSETS[] = "offset specification must be given for all members";

static bool parse_decorations(Parser *p, int64_t member, StructParts *parts) {
  do {
    uint32_t kind;
    const Attr *value = NULL;
    if (!parse_trait(p, &spirv_decoration_enum, &kind)) return false;
    if (accept(p, '=') && !(value = parse_attr(p))) return false;
    if (value == p->ctx->unit) value = NULL;
    vec_push(&p->ctx->scratch, &parts->decorations, struct_decoration(p->ctx, member, kind, value));
  } while (accept(p, ','));
  return true;
}

/* What follows a member's `[`. */
static bool parse_member_layout(Parser *p, StructParts *parts) {
  const char *at = here(p);
  bool has_offset = at_integer(p);
  if (has_offset) {
    int64_t offset;
    if (!parse_integer_within(p, 0, UINT32_MAX, &offset)) return false;
    if (parts->offsets.len != parts->members.len - 1) return parse_error_at(p, at, SOME_OFFSETS);
    vec_push(&p->ctx->scratch, &parts->offsets, offset);
  }
  if (accept(p, ']')) return true;
  return (!has_offset || expect(p, ',')) && parse_decorations(p, parts->members.len - 1, parts) &&
         expect(p, ']');
}

static bool parse_struct_parts(Parser *p, const char *start, StructParts *parts) {
  if (!expect(p, '(')) return false;
  if (!at_token(p, ')')) {
    do {
      const Type *member = parse_type(p);
      if (!member) return false;
      vec_push(&p->ctx->scratch, &parts->members, member);
      if (accept(p, '[') && !parse_member_layout(p, parts)) return false;
    } while (accept(p, ','));
  }
  if (parts->offsets.len && parts->offsets.len != parts->members.len)
    return parse_error_at(p, start, SOME_OFFSETS);
  return expect(p, ')') && (!accept(p, ',') || parse_decorations(p, WHOLE_STRUCT, parts));
}

static const Type *parse_identified_struct(Parser *p, const char *start) {
  if (needs_one_thread(p)) return NULL;
  const Attr *name =
      attr_string(p->ctx, at_token(p, TOKEN_WORD) ? token_text(&p->token) : token_string(p));
  advance(p);
  const Type *type = type_identified_struct(name);
  IdentifiedStruct *state = type->extra;
  if (at_token(p, '>'))
    return state->is_being_read
               ? type
               : FAIL_AT(p, start, "recursive struct reference not nested in struct definition");
  if (!expect(p, ',')) return NULL;
  if (state->is_being_read)
    return FAIL_AT(p, start, "identifier already used for an enclosing struct");
  StructParts parts = {0};
  state->is_being_read = true;
  bool parsed = parse_struct_parts(p, start, &parts);
  state->is_being_read = false;
  if (!parsed) return NULL;
  const Type *body = struct_as_written(p->ctx, AS(Types, parts.members), AS(Ints, parts.offsets),
                                       AS(Attrs, parts.decorations));
  if (set_struct_body(type, body)) return type;
  return FAIL_AT(p, start, "struct '{}' was defined before as {}", name->bytes, type);
}

static const Type *parse_struct(Parser *p, const char *start) {
  if (at_token(p, TOKEN_WORD) || at_token(p, TOKEN_STRING))
    return parse_identified_struct(p, start);
  StructParts parts = {0};
  if (!parse_struct_parts(p, start, &parts)) return NULL;
  return type_decorated_struct(p->ctx, AS(Types, parts.members), AS(Ints, parts.offsets),
                               AS(Attrs, parts.decorations));
}

static const Type *parse_opaque(Parser *p, const char *start) {
  uint32_t opcode;
  const Attr *arguments = parse_opaque_instruction(p, NULL, &opcode);
  StructParts parts = {0};
  if (!arguments || (accept(p, ',') && !parse_decorations(p, WHOLE_STRUCT, &parts))) return NULL;
  if (find_instruction(opcode)->place != PLACE_TYPES)
    return FAIL_AT(p, start, "{} does not declare a type", instruction_name(opcode));
  Str fault = fault_in_arguments(opcode, arguments, 0);
  if (fault.len) return FAIL_AT(p, start, "{}", fault);
  return type_opaque(opcode, arguments, AS(Attrs, parts.decorations));
}

const Type *parse_spirv_type(Parser *p) {
  static const struct {
    const char *mnemonic;
    const Type *(*parse)(Parser *p, const char *start);
  } kinds[] = {
      {"ptr", parse_pointer},
      {"struct", parse_struct},
      {"array", parse_array},
      {"rtarray", parse_runtime_array},
      {"matrix", parse_matrix},
      {"image", parse_image},
      {"sampled_image", parse_sampled_image},
      {"coopmatrix", parse_cooperative_matrix},
      {"arm.tensor", parse_tensor_arm},
      {"opaque", parse_opaque},
  };
  Str word;
  if (!parse_keyword(p, &word)) return NULL;
  if (str_is(word, "sampler")) return type_sampler(p->ctx);
  for (size_t i = 0; i < COUNT_OF(kinds); i++) {
    if (!str_is(word, kinds[i].mnemonic)) continue;
    const Type *type = expect(p, '<') ? kinds[i].parse(p, word.data) : NULL;
    return type && expect(p, '>') ? type : NULL;
  }
  return FAIL_AT(p, word.data, "unknown SPIR-V type: {}", word);
}
