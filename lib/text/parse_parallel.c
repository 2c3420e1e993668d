/* Parses the ops of a large module on several threads.
 *
 * Each worker counts braces to guess where an op starts in its share of the text, and parses from
 * there to the next worker's start. A piece is kept only if the one before it ended exactly where
 * it began, and if it neither met an error nor touched a name outside itself. The ordinary parser
 * goes on from the end of the last piece that was kept. */
#include "ir/parallel.h"
#include "text/op_parser_state.h"

typedef struct Piece {
  const char *start, *end, *previous_end; /* `end` is NULL unless it parsed */
  Block *ops;
  OpParserState state;
} Piece;

typedef struct Split {
  const Parser *parser;
  unsigned count;
  Piece pieces[MAX_WORKERS];
} Split;

/* Later workers first have to count the braces of all earlier shares, so theirs are smaller. */
static const char *share_start(const Split *split, unsigned index) {
  const char *start = here(split->parser);
  double part = (double)index / split->count;
  return start + (size_t)((double)(split->parser->limit - start) * part * (1.1 - 0.1 * part));
}

static bool starts_piece(const char *previous_end, const Token *token, const char *share) {
  return token->start >= share && previous_end[-1] == '}' &&
         (token->kind == TOKEN_WORD || token->kind == TOKEN_STRING) &&
         memchr(previous_end, '\n', (size_t)(token->start - previous_end));
}

static const char *guess_start(const Parser *p, const char *share) {
  size_t depth = 0;
  for (const char *at = here(p); (at += strcspn(at, "{}\"/")) < p->limit;) {
    Token token;
    char c = *at;
    if (c == '"' || c == '/') {
      lex(&token, at, p->limit);
      at = token.start > at ? token.start : token.end;
      continue;
    }
    at++;
    depth += c == '{';
    if (c != '}') continue;
    if (!depth--) break;
    if (depth) continue;
    lex(&token, at, p->limit);
    if (starts_piece(at, &token, share)) return token.start;
  }
  return NULL;
}

static void parse_piece(void *data) {
  Split *split = data;
  const Parser *outer = split->parser;
  Piece *piece = &split->pieces[worker_index];
  piece->start = worker_index ? guess_start(outer, share_start(split, worker_index)) : here(outer);
  if (!piece->start) return;
  const char *next_share =
      worker_index + 1 < split->count ? share_start(split, worker_index + 1) : outer->limit;
  OpParserState state = {.default_dialect = outer->op_state->default_dialect,
                         .region_depth = outer->op_state->region_depth};
  Parser p = *outer;
  p.op_state = &state;
  p.attr_state = NULL;
  resume_at(&p, piece->start);
  Block *ops = block_create(p.ctx);
  NameScope scope = open_name_scope(&p);
  bool ok = true;
  while (ok && (at_token(&p, TOKEN_WORD) || at_token(&p, TOKEN_STRING)) &&
         !(ops->first && starts_piece(p.previous_end, &p.token, next_share)))
    ok = parse_op(&p, ops);
  ok = ok && check_all_values_defined(&p) && close_name_scope(&p, scope) && !worker_failed(p.ctx);
  p.attr_aliases = p.type_aliases = (Map){0};
  *piece = (Piece){piece->start, ok ? here(&p) : NULL, p.previous_end, ops, state};
  parser_destroy(&p);
}

static void adopt(Parser *p, Piece *piece, Block *block) {
  FOR_EACH_OP_SAFE (op, piece->ops) {
    op_unlink(op);
    op_insert(op, block, NULL);
  }
  for (uint32_t i = 0; i < piece->state.deferred_locations.len; i++)
    vec_push(NULL, &p->op_state->deferred_locations, piece->state.deferred_locations.data[i]);
  if (piece->end > piece->start) resume_at(p, piece->previous_end);
}

void parse_ops_in_parallel(Parser *p, Block *block) {
  /* A file of many small modules would otherwise start threads for each. */
  enum { MAX_ATTEMPTS = 4 };
  OpParserState *state = p->op_state;
  Split split = {p, workers_for_text(p->ctx, (size_t)(p->limit - here(p)))};
  if (split.count < 2 || state->defined.len || state->shadowed.len ||
      state->parallel_attempts == MAX_ATTEMPTS)
    return;
  state->parallel_attempts++;
  in_parallel(p->ctx, split.count, parse_piece, &split);
  for (Piece *piece = split.pieces; piece < split.pieces + split.count; piece++) {
    if (piece->end && piece->start == here(p)) adopt(p, piece, block);
    op_parser_state_free(&piece->state);
  }
}
