#include "dialect/gpu/hooks.h"
#include "dialect/shared/regions.h"
#include "text/function_syntax.h"

/* ---- async [%dependencies] ---- */

static bool parse_async(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const char *at = here(p);
  if (accept_keyword(p, "async")) {
    if (!parts->has_result_names)
      return syntax_error(p, at, "needs to be named when marked 'async'");
    parsed_op_push(p, &parts->result_types[args[0]], gpu_token_type(p->ctx));
  }
  return !at_token(p, '[') || parse_operands_in(p, '[', ']', &parts->operands[args[1]]);
}

static void print_async(Printer *pr, Op *op, const uint8_t *args) {
  bool is_async = result_range(op, args[0]).len;
  if (is_async) print_text(pr, "async");
  if (!operand_range(op, args[1]).len) return;
  print_text(pr, is_async ? " [" : "[");
  print_group(pr, op, args[1]);
  print_char(pr, ']');
}

/* ---- workgroup(%a : type) private(%b : type) ---- */

/* `attrs` gets the list of their attributes, and is NULL where they may have none. */
static bool parse_attribution_list(Parser *p, const char *keyword, RegionArgs *args,
                                   const Attr **attrs) {
  if (!accept_keyword(p, keyword)) return true;
  AttrVec dicts = {0};
  List list = {'(', ')', " in argument list"};
  while (next_item(p, &list)) {
    if (!parse_region_arg(p, attrs ? WITH_TYPE | WITH_ATTRS : WITH_TYPE, args)) return false;
    parsed_op_push(p, &dicts, vec_last(args).attrs);
  }
  if (attrs) *attrs = signature_attr_list(p->ctx, AS(Attrs, dicts));
  return !list.failed;
}

static bool parse_attributions(Parser *p, ParsedOp *parts, RegionArgs *args) {
  bool is_function = parts->spec->kind == GPU_FUNC;
  uint32_t before = args->len;
  if (!parse_attribution_list(p, "workgroup", args,
                              is_function ? &parts->props[GPU_FUNC_WORKGROUP_ATTRS] : NULL))
    return false;
  parsed_op_add_attr(p, parts, GPU_WORKGROUP_COUNT_ATTR, attr_int(p->ctx->i64, args->len - before));
  return parse_attribution_list(p, "private", args,
                                is_function ? &parts->props[GPU_FUNC_PRIVATE_ATTRS] : NULL);
}

static void print_typed_value(Printer *pr, const Value *value) {
  print_value(pr, value);
  print_colon_type(pr, value->type);
}

/* Nothing for an empty list. `attrs` may be NULL. */
static void print_typed_values(Printer *pr, const char *opening, Values values, const Attr *attrs) {
  if (!values.len) return;
  print_text(pr, opening);
  for (size_t i = 0; i < values.len; i++) {
    print_comma(pr, i);
    print_typed_value(pr, values.data[i]);
    print_optional_dict(pr, signature_attrs(attrs, i));
  }
  print_char(pr, ')');
}

static void print_attributions(Printer *pr, const Op *op) {
  bool is_function = op->kind == GPU_FUNC;
  Attributions buffers = gpu_attributions(op);
  print_typed_values(pr, " workgroup(", buffers.in_workgroup,
                     is_function ? prop(op, GPU_FUNC_WORKGROUP_ATTRS) : NULL);
  print_typed_values(pr, " private(", buffers.in_private,
                     is_function ? prop(op, GPU_FUNC_PRIVATE_ATTRS) : NULL);
}

/* ---- gpu.func ---- */

static bool parse_function(Parser *p, ParsedOp *parts, const uint8_t *args) {
  parts->props[FUNCTION_NAME] = parse_symbol_name(p);
  const char *at = here(p);
  Signature signature = {0};
  if (!parts->props[FUNCTION_NAME] || !parse_signature(p, parts, &signature)) return false;
  if (signature.args.len && !signature.args.data[0].ref.name.len)
    return syntax_error(p, at, "gpu.func requires named arguments");
  if (!parse_attributions(p, parts, &signature.args)) return false;
  if (accept_keyword(p, "kernel")) parsed_op_add_attr(p, parts, GPU_KERNEL_ATTR, p->ctx->unit);
  return parse_keyword_attr_dict(p, parts) && parse_plain_region(p, parts, 0, &signature.args);
}

static void print_function(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_symbol_name(pr, prop(op, FUNCTION_NAME)->bytes);
  print_signature(pr, op, false);
  print_attributions(pr, op);
  if (gpu_is_kernel(op)) print_text(pr, " kernel");
  print_function_attrs(pr, op,
                       GPU_WORKGROUP_COUNT_ATTR " " GPU_KERNEL_ATTR
                                                " workgroup_attrib_attrs private_attrib_attrs");
  print_function_body(pr, op);
}

/* ---- gpu.launch ---- */

static const struct LaunchLevel {
  const char *keyword;
  uint8_t ids, sizes; /* among the body's arguments */
  uint8_t group;
} levels[] = {
    {"clusters", BODY_CLUSTER_ID, BODY_CLUSTER_SIZE, LAUNCH_CLUSTER_SIZE},
    {"blocks", BODY_BLOCK_ID, BODY_GRID_SIZE, LAUNCH_GRID_SIZE},
    {"threads", BODY_THREAD_ID, BODY_BLOCK_SIZE, LAUNCH_BLOCK_SIZE},
};

/* keyword(%x, %y, %z) in (%width = %a, %height = %b, %depth = %c) */
static bool parse_level(Parser *p, ParsedOp *parts, const struct LaunchLevel *level,
                        RegionArg *args) {
  OperandRefs ids = {0};
  const char *at = here(p);
  if (!expect_keyword(p, level->keyword) || !parse_operands_in(p, '(', ')', &ids)) return false;
  if (ids.len != 3)
    return syntax_error(p, at, "expected 3 ids after '{}', but got {}", level->keyword, ids.len);
  if (!expect_keyword(p, "in")) return false;
  for (unsigned i = 0; i < 3; i++) {
    args[level->ids + i].ref = ids.data[i];
    if (!expect(p, i ? ',' : '(') || !parse_operand_ref(p, &args[level->sizes + i].ref) ||
        !expect(p, '=') || !parse_operand(p, &parts->operands[level->group + i]))
      return false;
  }
  return expect(p, ')');
}

static void print_level(Printer *pr, const Op *op, const struct LaunchLevel *level) {
  Block *body = op_body(op, 0);
  put_message(pr->out, " {}(", level->keyword);
  for (unsigned i = 0; i < 3; i++) {
    print_comma(pr, i);
    print_value(pr, argument(body, level->ids + i));
  }
  print_text(pr, ") in (");
  for (unsigned i = 0; i < 3; i++) {
    print_comma(pr, i);
    print_value(pr, argument(body, level->sizes + i));
    print_text(pr, " = ");
    print_group(pr, op, level->group + i);
  }
  print_char(pr, ')');
}

static bool parse_outlined_name(Parser *p, ParsedOp *parts, unsigned index) {
  return !accept_keyword(p, parts->spec->props[index].name->bytes.data) ||
         (expect(p, '(') && parse_prop(p, parts, index) && expect(p, ')'));
}

static void print_outlined_name(Printer *pr, const Op *op, unsigned index) {
  if (!prop(op, index)) return;
  put_message(pr->out, " {}(", op_spec(op)->props[index].name->bytes);
  print_prop(pr, op, index);
  print_char(pr, ')');
}

static const uint8_t launch_async_args[] = {0, LAUNCH_DEPENDENCIES};

static bool parse_launch(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!parse_async(p, parts, launch_async_args)) return false;
  bool has_clusters = at_keyword(p, "clusters");
  RegionArgs body = {0};
  while (body.len < (has_clusters ? BODY_CLUSTER_SIZE + 3 : BODY_CLUSTER_ID))
    parsed_op_push(p, &body, (RegionArg){.type = p->ctx->index});
  for (size_t i = !has_clusters; i < COUNT_OF(levels); i++)
    if (!parse_level(p, parts, &levels[i], body.data)) return false;
  if (accept_keyword(p, "dynamic_shared_memory_size") &&
      !parse_operand(p, &parts->operands[LAUNCH_SHARED_MEMORY_SIZE]))
    return false;
  return parse_outlined_name(p, parts, GPU_LAUNCH_MODULE) &&
         parse_outlined_name(p, parts, GPU_LAUNCH_FUNCTION) &&
         parse_attributions(p, parts, &body) && parse_plain_region(p, parts, 0, &body) &&
         parse_attr_dict(p, parts);
}

static void print_launch(Printer *pr, Op *op, const uint8_t *args) {
  if (op->nresults || operand_range(op, LAUNCH_DEPENDENCIES).len) print_char(pr, ' ');
  print_async(pr, op, launch_async_args);
  for (size_t i = !gpu_has_clusters(op); i < COUNT_OF(levels); i++) print_level(pr, op, &levels[i]);
  if (group_operand(op, LAUNCH_SHARED_MEMORY_SIZE)) {
    print_text(pr, " dynamic_shared_memory_size ");
    print_group(pr, op, LAUNCH_SHARED_MEMORY_SIZE);
  }
  print_outlined_name(pr, op, GPU_LAUNCH_MODULE);
  print_outlined_name(pr, op, GPU_LAUNCH_FUNCTION);
  print_attributions(pr, op);
  print_char(pr, ' ');
  print_region(pr, op_region(op, 0), HIDE_ENTRY_ARGS);
  print_attr_dict(pr, op, GPU_WORKGROUP_COUNT_ATTR " operandSegmentSizes module function");
}

/* ---- gpu.launch_func ---- */

static bool parse_launch_size_type(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *type = accept(p, ':') ? parse_type(p) : p->ctx->index;
  for (unsigned group = LAUNCH_GRID_SIZE; type && group < LAUNCH_SHARED_MEMORY_SIZE; group++)
    if (parts->operands[group].len) parsed_op_push(p, &parts->operand_types[group], type);
  return type != NULL;
}

static void print_launch_size_type(Printer *pr, Op *op, const uint8_t *args) {
  const Type *type = group_operand(op, LAUNCH_GRID_SIZE)->type;
  if (is_index(type)) return;
  print_text(pr, ": ");
  print_type(pr, type);
}

static bool parse_kernel_operands(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!accept_keyword(p, "args")) return true;
  List list = {'(', ')', " in argument list"};
  while (next_item(p, &list))
    if (!parse_operand(p, &parts->operands[args[0]]) || !expect(p, ':') ||
        !parse_type_into(p, &parts->operand_types[args[0]]))
      return false;
  return !list.failed;
}

static void print_kernel_operands(Printer *pr, Op *op, const uint8_t *args) {
  print_typed_values(pr, "args(", group_operands(op, args[0]), NULL);
}

/* ---- The others ---- */

static bool parse_handler(Parser *p, ParsedOp *parts, const uint8_t *args) {
  parts->props[args[0]] = gpu_default_handler(p->ctx);
  if (!accept(p, '<')) return true;
  parts->props[args[0]] = parse_attr(p);
  return parts->props[args[0]] && expect(p, '>');
}

static void print_handler(Printer *pr, Op *op, const uint8_t *args) {
  const Attr *handler = prop(op, args[0]);
  if (!handler || handler == gpu_default_handler(pr->ctx)) return;
  print_char(pr, '<');
  print_attr(pr, handler);
  print_char(pr, '>');
}

static bool parse_reduction(Parser *p, ParsedOp *parts, const uint8_t *args) {
  Str word = token_text(&p->token);
  uint32_t kind;
  if (!accept(p, TOKEN_WORD)) return true;
  if (!enum_from_name(&gpu_reduction, word, &kind))
    return syntax_error(p, here(p), "invalid op kind");
  parts->props[args[0]] = attr_enum(p->ctx, &gpu_reduction, kind);
  return true;
}

static void print_reduction(Printer *pr, Op *op, const uint8_t *args) {
  if (prop(op, args[0]))
    put_message(pr->out, " {}", enum_name(&gpu_reduction, enum_value(prop(op, args[0]))));
}

static bool parse_warp(Parser *p, ParsedOp *parts, const uint8_t *args) {
  int64_t size;
  if (!expect(p, '(') || !parse_operand(p, &parts->operands[0]) || !expect(p, ')') ||
      !expect(p, '[') || !parse_integer(p, &size) || !expect(p, ']'))
    return false;
  parts->props[0] = attr_int(p->ctx->i64, size);
  if (accept_keyword(p, "args") &&
      !(expect(p, '(') && parse_operands(p, &parts->operands[1]) && expect(p, ':') &&
        parse_types(p, &parts->operand_types[1]) && expect(p, ')')))
    return false;
  if (accept(p, TOKEN_ARROW) && !parse_result_types(p, &parts->result_types[0])) return false;
  return parse_region(p, parts, 0, NULL) && parse_attr_dict(p, parts);
}

static void print_warp(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, '(');
  print_group(pr, op, 0);
  put_message(pr->out, ")[{}]", prop(op, WARP_SIZE)->value);
  if (op->noperands > 1) {
    print_text(pr, " args(");
    print_group(pr, op, 1);
    print_text(pr, " : ");
    print_group_types(pr, op, 1);
    print_char(pr, ')');
  }
  print_results_and_body(pr, op);
  print_attr_dict(pr, op, "warp_size");
}

const SyntaxHook gpu_syntax_hooks[] = {
    {"async", parse_async, print_async},
    {"function", parse_function, print_function},
    {"launch", parse_launch, print_launch},
    {"launch_size_type", parse_launch_size_type, print_launch_size_type},
    {"kernel_operands", parse_kernel_operands, print_kernel_operands},
    {"handler", parse_handler, print_handler},
    {"reduction", parse_reduction, print_reduction},
    {"warp", parse_warp, print_warp},
    {0},
};
