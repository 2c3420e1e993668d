/* What stands inside loc(...). */
#include "text/attr_parser.h"

static const Attr *parse_callsite(Parser *p) {
  if (!expect_in(p, '(', " in callsite location")) return NULL;
  const Attr *callee = parse_location(p);
  if (!callee) return NULL;
  if (!accept_keyword(p, "at")) return FAIL_MISSING(p, "expected 'at' in callsite location");
  const Attr *caller = parse_location(p);
  if (!caller || !expect_in(p, ')', " in callsite location")) return NULL;
  return location_callsite(callee, caller);
}

static const Attr *parse_fused(Parser *p) {
  const Attr *metadata = NULL;
  if (accept(p, '<')) {
    metadata = parse_attr(p);
    if (!metadata || !expect_in(p, '>', " after fused location metadata")) return NULL;
  }
  AttrVec parts = {0};
  List list = {'[', ']', " in fused location"};
  while (next_item(p, &list)) {
    const Attr *part = parse_location(p);
    if (!part) return NULL;
    vec_push(&p->ctx->scratch, &parts, part);
  }
  return list.failed ? NULL : location_fused(p->ctx, AS(Attrs, parts), metadata);
}

static bool parse_coordinate(Parser *p, const char *noun, int64_t *value) {
  uint64_t number;
  if (!peek_unsigned(p, 32, &number))
    return missing_error(p, "expected integer {} number in FileLineColRange", noun);
  *value = (int64_t)number;
  advance(p);
  return true;
}

/* line[:column[ to [line]:column]] */
static const Attr *parse_file_range(Parser *p, const Attr *file) {
  int64_t line = 0, column = 0;
  if (!parse_coordinate(p, "line", &line)) return NULL;
  bool has_column = accept(p, ':');
  if (has_column && !parse_coordinate(p, "column", &column)) return NULL;
  int64_t end_line = line, end_column = column;
  if (has_column && accept_keyword(p, "to") &&
      ((at_token(p, TOKEN_INTEGER) && !parse_coordinate(p, "line", &end_line)) ||
       !expect_or(p, ':', "expected either integer or `:` post `to` in FileLineColRange") ||
       !parse_coordinate(p, "column", &end_column)))
    return NULL;
  return attr_intern(p->ctx, &(Attr){ATTR_LOC_FILE, .attrs = ATTRS(file),
                                     .ints = INTS(line, column, end_line, end_column)});
}

static const Attr *parse_named(Parser *p) {
  const Attr *name = attr_string(p->ctx, token_string(p));
  advance(p);
  if (accept(p, ':')) return parse_file_range(p, name);
  if (!accept(p, '(')) return location_name(name, location_unknown(p->ctx));
  const Attr *child = parse_location(p);
  if (!child || !expect_in(p, ')', " after child location of NameLoc")) return NULL;
  return location_name(name, child);
}

static const Attr *parse_any_location(Parser *p) {
  if (at_token(p, TOKEN_STRING)) return parse_named(p);
  if (accept_keyword(p, "unknown")) return location_unknown(p->ctx);
  if (accept_keyword(p, "callsite")) return parse_callsite(p);
  if (accept_keyword(p, "fused")) return parse_fused(p);
  if (!at_token(p, TOKEN_ATTR_NAME)) return FAIL_MISSING(p, "expected location instance");
  const Attr *attr = parse_dialect_attr(p, NULL);
  return !attr || is_location(attr) ? attr
                                    : FAIL(p, "expected location attribute, but got{}", attr);
}

const Attr *parse_location(Parser *p) {
  const char *at = here(p);
  if (!enter_nesting(p)) return NULL;
  const Attr *location = parse_any_location(p);
  p->depth--;
  return location && check_depth(p, at, location->depth) ? location : NULL;
}
