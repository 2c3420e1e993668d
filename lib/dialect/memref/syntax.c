#include "dialect/memref/hooks.h"
#include "dialect/memref/prefetch.h"
#include "ir/dense.h"

static bool parse_alloca_scope(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (accept(p, TOKEN_ARROW) && !parse_result_types(p, &parts->result_types[0])) return false;
  return parse_region(p, parts, 0, NULL) && parse_attr_dict(p, parts);
}

static void print_alloca_scope(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_results_and_body(pr, op);
  print_attr_dict(pr, op, "");
}

static bool parse_global_value(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *type = parse_type(p);
  if (!type) return false;
  if (!is_memref(type) || !has_static_shape(type))
    return syntax_error(p, parts->name_at, "type should be static shaped memref, but got {}", type);
  parts->props[args[0]] = attr_type(type);
  if (!accept(p, '=')) return true;
  if (accept_keyword(p, "uninitialized")) {
    parts->props[args[1]] = p->ctx->unit;
    return true;
  }
  const Attr *value = parse_attr_of(p, type_tensor(type->shape, type->element, NULL));
  if (!value) return false;
  parts->props[args[1]] = value;
  return is_elements_attr(value) ||
         syntax_error(p, parts->name_at, "initial value should be a unit or elements attribute");
}

static void print_global_value(Printer *pr, Op *op, const uint8_t *args) {
  print_type(pr, prop(op, args[0])->type);
  const Attr *value = prop(op, args[1]);
  if (!value) return;
  print_text(pr, " = ");
  if (value->kind == ATTR_UNIT)
    print_text(pr, "uninitialized");
  else
    print_attr_without_type(pr, value);
}

bool parse_prefetch_hints(Parser *p, ParsedOp *parts, const uint8_t *args) {
  Str access, cache;
  if (!expect(p, ',') || !parse_keyword(p, &access) || !expect(p, ',') ||
      !expect_keyword(p, "locality") || !expect(p, '<') || !parse_prop(p, parts, args[1]) ||
      !expect(p, '>') || !expect(p, ',') || !parse_keyword(p, &cache))
    return false;
  if (!str_in_list(access, "read write"))
    return syntax_error(p, parts->name_at, "rw specifier has to be 'read' or 'write'");
  if (!str_in_list(cache, "data instr"))
    return syntax_error(p, parts->name_at, "cache type has to be 'data' or 'instr'");
  parts->props[args[0]] = attr_bool(p->ctx, str_is(access, "write"));
  parts->props[args[2]] = attr_bool(p->ctx, str_is(cache, "data"));
  return true;
}

void print_prefetch_hints(Printer *pr, Op *op, const uint8_t *args) {
  print_text(pr, prop(op, args[0])->value ? ", write, locality<" : ", read, locality<");
  print_int(pr, prop(op, args[1])->value);
  print_text(pr, prop(op, args[2])->value ? ">, data" : ">, instr");
}

/* %memref[%i, %j], noting where the memref stands among the operands. */
static bool parse_dma_place(Parser *p, OperandRefs *refs, uint32_t *position) {
  *position = refs->len;
  return parse_operand(p, refs) && parse_operands_in(p, '[', ']', refs);
}

static bool parse_dma_start(Parser *p, ParsedOp *parts, const uint8_t *args) {
  OperandRefs *refs = &parts->operands[0];
  uint32_t places[3];
  if (!parse_dma_place(p, refs, &places[0]) || !expect(p, ',') ||
      !parse_dma_place(p, refs, &places[1]) || !expect(p, ',') || !parse_operand(p, refs) ||
      !expect(p, ',') || !parse_dma_place(p, refs, &places[2]))
    return false;
  uint32_t before_strides = refs->len;
  if (accept(p, ',') && !parse_operands(p, refs)) return false;
  if (refs->len != before_strides && refs->len != before_strides + 2)
    return syntax_error(p, parts->name_at, "expected two stride related operands");
  TypeVec memrefs = {0};
  if (!parse_attr_dict(p, parts) || !expect(p, ':') || !parse_types(p, &memrefs)) return false;
  if (memrefs.len != COUNT_OF(places))
    return syntax_error(p, parts->name_at, "fewer/more types expected");
  for (uint32_t i = 0; i < refs->len; i++)
    parsed_op_push(p, &parts->operand_types[0], p->ctx->index);
  for (uint32_t i = 0; i < memrefs.len; i++)
    parts->operand_types[0].data[places[i]] = memrefs.data[i];
  return true;
}

/* Prints the memref at `*next` with its indices, and moves past them. */
static const Type *print_dma_place(Printer *pr, Op *op, uint32_t *next) {
  Value *memref = operand(op, *next);
  Range indices = {*next + 1, (uint32_t)rank_of(memref->type)};
  print_value(pr, memref);
  print_char(pr, '[');
  print_operands(pr, op, indices);
  print_char(pr, ']');
  *next = indices.first + indices.len;
  return memref->type;
}

static void print_dma_start(Printer *pr, Op *op, const uint8_t *args) {
  uint32_t next = 0;
  print_char(pr, ' ');
  const Type *source = print_dma_place(pr, op, &next);
  print_text(pr, ", ");
  const Type *target = print_dma_place(pr, op, &next);
  print_text(pr, ", ");
  print_value(pr, operand(op, next++));
  print_text(pr, ", ");
  const Type *tag = print_dma_place(pr, op, &next);
  print_comma(pr, op->noperands - next);
  print_operands(pr, op, (Range){next, op->noperands - next});
  print_attr_dict(pr, op, "");
  print_text(pr, " : ");
  print_types(pr, TYPES(source, target, tag));
}

static bool parse_same_types(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (at_type(p) && !parse_types(p, &parts->operand_types[args[0]])) return false;
  parts->result_types[args[1]] = parts->operand_types[args[0]];
  return true;
}

static void print_same_types(Printer *pr, Op *op, const uint8_t *args) {
  print_group_types(pr, op, args[0]);
}

static bool parse_bare_map(Parser *p, ParsedOp *parts, const uint8_t *args) {
  parts->props[args[0]] = parse_affine_map(p);
  return parts->props[args[0]] != NULL;
}

static void print_bare_map(Printer *pr, Op *op, const uint8_t *args) {
  print_affine_map(pr, prop(op, args[0]));
}

const SyntaxHook memref_syntax_hooks[] = {
    MIXED_LIST_HOOK,
    {"alloca_scope", parse_alloca_scope, print_alloca_scope},
    {"global_value", parse_global_value, print_global_value},
    PREFETCH_HINTS_HOOK,
    {"dma_start", parse_dma_start, print_dma_start},
    {"same_types", parse_same_types, print_same_types},
    {"bare_map", parse_bare_map, print_bare_map},
    {0},
};
