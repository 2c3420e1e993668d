/* The llvm dialect's types: making, measuring, reading and printing them. */
#include "dialect/llvm/hooks.h"
#include "text/attr_parser.h"
#include "text/printer.h"

const Type *llvm_pointer_type(Context *ctx, uint32_t space) {
  return type_intern(ctx, &(Type){LLVM_TYPE_POINTER, .tag = space});
}

const Type *llvm_array_type(const Type *element, int64_t length) {
  return type_intern(element->ctx,
                     &(Type){LLVM_TYPE_ARRAY, .element = element, .ints = INTS(length)});
}

const Type *llvm_struct_type(Context *ctx, Types members, bool packed) {
  return type_intern(ctx, &(Type){LLVM_TYPE_STRUCT, .tag = packed, .types = members});
}

const Type *llvm_function_type(Context *ctx, Types inputs, const Type *result, bool variadic) {
  const Type *plain = type_function(ctx, inputs, (Types){&result, result != NULL});
  return type_intern(ctx, &(Type){LLVM_TYPE_FUNCTION, variadic, plain->tag, .types = plain->types});
}

static bool is_llvm_scalar(const Type *type) {
  return is_float(type) ? float_format_of(type) <= FLOAT_F64 : is_signless(type) && type->width;
}

bool is_llvm_type(const Type *type) {
  if (is_vector(type))
    return rank_of(type) == 1 && !is_scalable(type) && dim_of(type, 0) <= INT32_MAX &&
           is_llvm_scalar(type->element);
  return is_llvm_scalar(type) || is_llvm_pointer(type) || is_llvm_aggregate(type);
}

const Type *llvm_type_at(const Type *type, Ints position) {
  for (size_t i = 0; i < position.len; i++) {
    int64_t index = position.data[i];
    if (!is_llvm_aggregate(type) || index < 0 || index >= llvm_part_count(type)) return NULL;
    type = llvm_part_type(type, index);
  }
  return type;
}

static Footprint struct_footprint(const Type *type) {
  Footprint whole = {0, 1};
  for (size_t i = 0; i < type->types.len; i++) {
    Footprint member = llvm_footprint(type->types.data[i]);
    int64_t alignment = type->tag ? 1 : member.alignment;
    whole.size = MIN((int64_t)align_to(whole.size, alignment) + member.size, LLVM_HUGE_SIZE);
    whole.alignment = MAX(whole.alignment, alignment);
  }
  return (Footprint){align_to(whole.size, whole.alignment), whole.alignment};
}

Footprint llvm_footprint(const Type *type) {
  if (is_llvm_pointer(type)) return (Footprint){8, 8};
  if (is_llvm_array(type)) {
    Footprint element = llvm_footprint(type->element);
    int64_t size = shape_product(INTS(element.size, llvm_part_count(type)));
    return (Footprint){MIN(size, LLVM_HUGE_SIZE), element.alignment};
  }
  if (is_llvm_struct(type)) {
    /* Aliases can share one struct among exponentially many places. */
    if (!LOAD_SHARED(type->extra)) {
      Footprint footprint = struct_footprint(type);
      STORE_SHARED(((Type *)type)->extra,
                   arena_copy(&type->ctx->arena, &footprint, sizeof footprint));
    }
    return *(const Footprint *)LOAD_SHARED(type->extra);
  }
  int64_t bits = bits_in_lanes(type);
  int64_t size = 1;
  while (size * 8 < bits) size *= 2;
  return (Footprint){size, size};
}

/* ---- Text. Inside one of these types, the others go without their prefix. ---- */

static const Type *parse_part(Parser *p) {
  const char *at = here(p);
  bool is_short = at_token(p, TOKEN_WORD) && str_in_list(token_text(&p->token), "ptr array struct");
  if (!enter_nesting(p)) return NULL;
  const Type *type = is_short ? llvm_parse_type(p) : parse_type(p);
  p->depth--;
  if (!type || is_llvm_type(type)) return type;
  return FAIL_AT(p, at, "LLVM has no values of type {}", type);
}

static bool parse_parts(Parser *p, TypeVec *parts, bool *variadic) {
  List list = {'(', ')'};
  while (next_item(p, &list)) {
    if (variadic && accept(p, TOKEN_ELLIPSIS)) return (*variadic = true) && expect(p, ')');
    const Type *part = parse_part(p);
    if (!part) return false;
    vec_push(&p->ctx->scratch, parts, part);
  }
  return !list.failed;
}

static const Type *parse_pointer_body(Parser *p) {
  int64_t space;
  const char *at = here(p);
  if (!parse_integer(p, &space)) return NULL;
  if (space < 0 || space >= 1 << 24) return FAIL_AT(p, at, "invalid address space");
  return llvm_pointer_type(p->ctx, (uint32_t)space);
}

static const Type *parse_array_body(Parser *p) {
  IntVec shape = {0};
  const char *at = here(p);
  if (!parse_dimensions(p, &shape, false, true)) return NULL;
  if (shape.len != 1) return FAIL_AT(p, at, "expected ? x <type>");
  const Type *element = parse_part(p);
  return element ? llvm_array_type(element, shape.data[0]) : NULL;
}

static const Type *parse_struct_body(Parser *p) {
  bool packed = accept_keyword(p, "packed");
  TypeVec members = {0};
  if (!parse_parts(p, &members, NULL)) return NULL;
  return llvm_struct_type(p->ctx, AS(Types, members), packed);
}

static const Type *parse_function_body(Parser *p) {
  bool is_void = accept_keyword(p, "void"), variadic = false;
  const Type *result = is_void ? NULL : parse_part(p);
  TypeVec inputs = {0};
  if ((!is_void && !result) || !parse_parts(p, &inputs, &variadic)) return NULL;
  return llvm_function_type(p->ctx, AS(Types, inputs), result, variadic);
}

const Type *llvm_parse_type(Parser *p) {
  const char *at = here(p);
  Str name;
  if (!parse_keyword(p, &name)) return NULL;
  if (str_is(name, "ptr") && !at_token(p, '<')) return llvm_pointer_type(p->ctx, 0);
  const Type *(*parse_body)(Parser *) = str_is(name, "ptr")      ? parse_pointer_body
                                        : str_is(name, "array")  ? parse_array_body
                                        : str_is(name, "struct") ? parse_struct_body
                                        : str_is(name, "func")   ? parse_function_body
                                                                 : NULL;
  if (!parse_body) return FAIL_AT(p, at, "unknown LLVM type: {}", name);
  const Type *type = expect(p, '<') ? parse_body(p) : NULL;
  return type && expect(p, '>') ? type : NULL;
}

static void print_part(Printer *pr, const Type *type) {
  if (dialect_of_kind(type->kind) == DIALECT_LLVM)
    llvm_print_type(pr, type);
  else
    print_type(pr, type);
}

static void print_parts(Printer *pr, Types parts, bool variadic) {
  print_char(pr, '(');
  for (size_t i = 0; i < parts.len; i++) {
    print_comma(pr, i);
    print_part(pr, parts.data[i]);
  }
  if (variadic) print_text(pr, parts.len ? ", ..." : "...");
  print_char(pr, ')');
}

void llvm_print_type(Printer *pr, const Type *type) {
  switch (type->kind) {
  case LLVM_TYPE_POINTER:
    print_text(pr, "ptr");
    if (!type->tag) return;
    print_char(pr, '<');
    print_int(pr, type->tag);
    break;
  case LLVM_TYPE_ARRAY:
    put_message(pr->out, "array<{} x ", llvm_part_count(type));
    print_part(pr, type->element);
    break;
  case LLVM_TYPE_STRUCT:
    print_text(pr, type->tag ? "struct<packed " : "struct<");
    print_parts(pr, type->types, false);
    break;
  default:
    print_text(pr, llvm_result_type(type) ? "func<" : "func<void");
    if (llvm_result_type(type)) print_part(pr, llvm_result_type(type));
    print_char(pr, ' ');
    print_parts(pr, function_inputs(type), type->width);
  }
  print_char(pr, '>');
}
