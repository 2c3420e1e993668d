/* The structure of a file: ops, regions and blocks. */
#include "ir/builtin.h"
#include "ir/limits.h"
#include "text/attr_parser.h"
#include "text/op_parser_state.h"
#include "text/syntax.h"

bool parse_trailing_location(Parser *p, Loc *loc, Str *alias) {
  if (!accept_keyword(p, "loc")) return true;
  if (!expect_in(p, '(', " in location")) return false;
  Str name = at_token(p, TOKEN_ATTR_NAME) ? str_drop(token_text(&p->token), 1) : (Str){0};
  if (name.len && !memchr(name.data, '.', name.len)) {
    const Attr *known = map_get(&p->attr_aliases, attr_string(p->ctx, name));
    advance(p);
    if (known && !is_location(known))
      return parse_error_at(p, name.data - 1, "expected location, but found '{}'", known);
    if (known)
      *loc = loc_from_attr(known);
    else
      *alias = name;
  } else {
    const Attr *location = parse_location(p);
    if (!location) return false;
    *loc = loc_from_attr(location);
  }
  return expect_in(p, ')', " in location");
}

static void defer_location(Parser *p, Loc *loc, Str alias) {
  if (alias.len) vec_push(NULL, &p->op_state->deferred_locations, (DeferredLocation){loc, alias});
}

static bool resolve_deferred_locations(Parser *p) {
  for (uint32_t i = 0; i < p->op_state->deferred_locations.len; i++) {
    DeferredLocation deferred = p->op_state->deferred_locations.data[i];
    const Attr *location = map_get(&p->attr_aliases, attr_string(p->ctx, deferred.alias));
    const char *at = deferred.alias.data - 1;
    if (!location) return parse_error_at(p, at, "operation location alias was never defined");
    if (!is_location(location))
      return parse_error_at(p, at, "expected location, but found '{}'", location);
    *deferred.loc = loc_from_attr(location);
  }
  return true;
}

typedef struct ResultName {
  Str name;
  uint32_t count;
} ResultName;
typedef VEC(ResultName) ResultNames;

static bool parse_result_names(Parser *p, ResultNames *names, uint64_t *total) {
  do {
    if (!at_token(p, TOKEN_VALUE)) return missing_error(p, "expected valid ssa identifier");
    Str name = token_text(&p->token);
    advance(p);
    int64_t count = 1;
    if (accept(p, ':')) {
      if (!at_token(p, TOKEN_INTEGER))
        return missing_error(p, "expected integer number of results");
      if (!str_to_int(token_text(&p->token), &count) || count < 1)
        return parse_error(p, "expected named operation to have at least 1 result");
      if (count > MAX_RESULTS)
        return parse_error(p, "an operation has at most {} results", MAX_RESULTS);
      advance(p);
    }
    parsed_op_push(p, names, (ResultName){name, (uint32_t)count});
    *total += (uint64_t)count;
  } while (accept(p, ','));
  return expect_in(p, '=', " after SSA name");
}

static Op *parse_new_op(Parser *p, bool has_names) {
  if (at_token(p, TOKEN_STRING)) return parse_generic_op(p);
  if (!at_token(p, TOKEN_WORD) || at_integer_type(p)) {
    missing_error(p, "expected operation name in quotes");
    return NULL;
  }
  const char *name_at = here(p);
  Str outer_op = p->custom_op, spelled = token_text(&p->token);
  const OpSpec *spec = parse_custom_op_name(p);
  if (!spec) return NULL;
  const char *outer_dialect = p->op_state->default_dialect;
  p->op_state->default_dialect = spec->info->default_dialect;
  p->custom_op = spelled.len < spec->name.len ? spec->name : spelled;
  Op *op = parse_custom_op(p, spec, name_at, has_names);
  p->custom_op = outer_op;
  p->op_state->default_dialect = outer_dialect;
  return op;
}

/* The current token may lie before `start`. */
static Op *parse_unnamed_op(Parser *p, const char *start, bool has_names) {
  Line *line = arena_alloc(&p->ctx->scratch, sizeof *line);
  Op *op;
  if (recall_line(p, line, start, has_names, &op)) return op;
  if (here(p) < start) resume_at(p, start - 1);
  line->is_whole &= here(p) == start;
  op = parse_new_op(p, has_names);
  if (op) remember_line(p, line, op);
  return op;
}

static inline Op *locate_and_append(Parser *p, Op *op, Block *block) {
  Str alias = {0};
  if (!op) return NULL;
  if (at_keyword(p, "loc")) {
    if (!parse_trailing_location(p, &op->loc, &alias)) return NULL;
    defer_location(p, &op->loc, alias);
  }
  op_insert(op, block, NULL);
  return op;
}

Op *parse_nested_generic_op(Parser *p, Block *block) {
  if (at_token(p, TOKEN_STRING)) return locate_and_append(p, parse_generic_op(p), block);
  missing_error(p, "expected operation name in quotes");
  return NULL;
}

static bool parse_named_op(Parser *p, Block *block) {
  const char *start = here(p);
  ResultName first_name;
  ResultNames names = {&first_name, 0, 1};
  uint64_t total = 0;
  const char *after = p->token.end, *op_start = start;
  if (at_token(p, TOKEN_VALUE) && p->limit - after > 3 && !memcmp(after, " = ", 3)) {
    first_name = (ResultName){token_text(&p->token), 1};
    total = names.len = 1;
    op_start = after + 3;
  } else if (at_token(p, TOKEN_VALUE)) {
    if (!parse_result_names(p, &names, &total)) return false;
    op_start = here(p);
  }
  Op *op = locate_and_append(p, parse_unnamed_op(p, op_start, total > 0), block);
  if (!op) return false;
  if (!total) return true;
  if (!op->nresults) return parse_error_at(p, start, "cannot name an operation with no results");
  if (total != op->nresults)
    return parse_error_at(p, start, "operation defines {} results but was provided {} to bind",
                          op->nresults, total);
  for (uint32_t i = 0, first = 0; i < names.len; first += names.data[i++].count)
    if (!define_values(p, names.data[i].name, result(op, first), names.data[i].count)) return false;
  return true;
}

bool parse_op(Parser *p, Block *block) {
  ArenaMark mark = arena_mark(&p->ctx->scratch);
  bool ok = parse_named_op(p, block);
  arena_release(&p->ctx->scratch, mark);
  return ok;
}

static Value *add_parsed_argument(Parser *p, Block *block, const RegionArg *arg) {
  Value *value = block_add_argument(block, arg->type, arg->loc);
  defer_location(p, &((Argument *)value)->loc, arg->loc_alias);
  return value;
}

static bool parse_block_argument(Parser *p, Block *block) {
  RegionArg arg = {.loc = loc_at(p, here(p))};
  if (!parse_operand_ref(p, &arg.ref)) return false;
  if (!accept(p, ':')) return missing_error(p, "expected ':' and type for SSA operand");
  arg.type = parse_type(p);
  return arg.type && parse_trailing_location(p, &arg.loc, &arg.loc_alias) &&
         define_values(p, arg.ref.name, add_parsed_argument(p, block, &arg), 1);
}

static Block *parse_block_header(Parser *p) {
  Str name = token_text(&p->token);
  advance(p);
  Block *block = define_block(p, name);
  if (!block) return NULL;
  List list = {'(', ')'};
  if (at_token(p, '('))
    while (next_item(p, &list))
      if (!parse_block_argument(p, block)) return NULL;
  return !list.failed && expect_in(p, ':', " after block name") ? block : NULL;
}

static Block *parse_entry_header(Parser *p, const RegionArgs *args) {
  bool has_named_args = args && args->len && args->data[0].ref.name.len;
  if (!has_named_args)
    return at_token(p, TOKEN_BLOCK) ? parse_block_header(p) : block_create(p->ctx);
  if (at_token(p, TOKEN_BLOCK)) {
    parse_error(p, "invalid block name in region with named arguments");
    return NULL;
  }
  Block *block = block_create(p->ctx);
  for (uint32_t i = 0; i < args->len; i++)
    if (!define_entry_argument(p, args->data[i].ref.name,
                               add_parsed_argument(p, block, &args->data[i])))
      return NULL;
  return block;
}

/* Threads start once a body is long, and in a module after the first op, which may itself be the
 * module that holds all the rest. `count` is of the block's ops so far. */
static bool parse_more_ops(Parser *p, Block *block, bool is_module, size_t count) {
  enum { LONG_BODY = 512 };
  if (count == (is_module ? 1 : LONG_BODY)) {
    const char *start = here(p);
    parse_ops_in_parallel(p, block, is_module);
    if (here(p) != start) return true;
  }
  return parse_op(p, block);
}

static bool parse_blocks(Parser *p, Region *region, const RegionArgs *args, bool is_module) {
  for (Block *block = parse_entry_header(p, args); block; block = parse_block_header(p)) {
    block_insert(block, region, NULL);
    for (size_t count = 0; !at_token(p, TOKEN_BLOCK) && !at_token(p, '}'); count++)
      if (!parse_more_ops(p, block, is_module, count)) return false;
    if (at_token(p, '}')) return true;
  }
  return false;
}

bool parse_region_into(Parser *p, Region *region, const RegionArgs *args, bool is_module) {
  OpParserState *state = p->op_state;
  if (state->region_depth == MAX_REGION_DEPTH)
    return parse_error(p, "regions nest more than {} deep", MAX_REGION_DEPTH);
  if (!expect_in(p, '{', " to begin a region")) return false;
  if (!(args && args->len) && accept(p, '}')) return true;
  Str outer_op = p->custom_op;
  p->custom_op = (Str){0};
  state->region_depth++;
  NameScope scope = open_name_scope(p);
  bool ok =
      parse_blocks(p, region, args, is_module) && close_name_scope(p, scope) && accept(p, '}');
  state->region_depth--;
  p->custom_op = outer_op;
  return ok;
}

static bool parse_top_level(Parser *p, Block *block) {
  NameScope scope = open_name_scope(p);
  size_t count = 0;
  for (bool ok = true; !at_token(p, TOKEN_END);) {
    switch (p->token.kind) {
    case TOKEN_ERROR: return false;
    case TOKEN_ATTR_NAME: ok = parse_attr_alias(p); break;
    case TOKEN_TYPE_NAME: ok = parse_type_alias(p); break;
    case TOKEN_METADATA_BEGIN: ok = parse_file_metadata(p); break;
    default: ok = parse_more_ops(p, block, true, count++); break;
    }
    if (!ok) return false;
  }
  return check_all_values_defined(p) && resolve_deferred_locations(p) && close_name_scope(p, scope);
}

static Op *choose_top_op(Op *module, bool implicit_module) {
  Block *block = op_body(module, 0);
  Op *only = block->first == block->last ? block->first : NULL;
  if (implicit_module && !op_is(only, BUILTIN_MODULE)) return module;
  if (only) {
    op_unlink(only);
    return only;
  }
  unsigned count = 0;
  FOR_EACH_OP (op, block) count++;
  error_at(op_context(module), module->loc,
           "source must contain a single top-level operation, found: {}", count);
  return NULL;
}

void op_parser_state_free(OpParserState *state) {
  table_free(&state->names);
  map_free(&state->short_names);
  vec_free(&state->defined);
  vec_free(&state->shadowed);
  vec_free(&state->forward_uses);
  vec_free(&state->deferred_locations);
  arena_destroy(&state->arena);
}

Op *parse_source(Context *ctx, const Source *source, Str text, bool implicit_module) {
  enum { BYTE_ORDER_MARK_SIZE = 3 };
  bool starts_file = text.data - source->text.data <= BYTE_ORDER_MARK_SIZE;
  Op *module =
      module_create(ctx, starts_file ? whole_source_loc(source) : source_loc(source, text.data));
  OpParserState state = {.default_dialect = "builtin"};
  ArenaMark mark = arena_mark(&ctx->scratch);
  Parser p;
  parser_init(&p, ctx, source, text);
  p.op_state = &state;
  bool ok = parse_top_level(&p, op_body(module, 0));
  parser_destroy(&p);
  arena_release(&ctx->scratch, mark);
  op_parser_state_free(&state);
  return ok ? choose_top_op(module, implicit_module) : NULL;
}
