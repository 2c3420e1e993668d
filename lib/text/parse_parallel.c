/* Parses the ops of a large module on several threads.
 *
 * A worker counts braces to guess where an op starts some way ahead, and parses up to there while
 * the next cuts its own piece. A piece is kept only if the one before it ended exactly where it
 * began, and if it neither met an error nor touched a name outside itself. The ordinary parser
 * goes on from the end of the last piece that was kept. */
#include "ir/parallel.h"
#include "support/bytes.h"
#include "text/op_parser_state.h"

#include <pthread.h>

typedef struct Piece Piece;
struct Piece {
  const char *start, *cut;        /* `cut` is NULL for the last */
  const char *end, *previous_end; /* `end` is NULL unless it parsed */
  Block *ops;
  DeferredLocations deferred_locations;
  Piece *next;
};

typedef struct Split {
  const Parser *parser;
  unsigned workers;
  pthread_mutex_t lock;
  Piece *untaken; /* only its start is known */
  bool has_failed;
} Split;

static bool starts_op(const Token *token) {
  return token->kind == TOKEN_WORD || token->kind == TOKEN_STRING;
}

/* The next brace, quote or slash; or `limit`, also where it is only near. */
static inline const char *next_mark(const char *at, const char *limit) {
  for (; limit - at >= (ptrdiff_t)sizeof(Bytes); at += sizeof(Bytes)) {
    Bytes bytes = load_bytes(at);
    size_t plain =
        first_match((Matches)((bytes == '{') | (bytes == '}') | (bytes == '"') | (bytes == '/')));
    if (plain < sizeof(Bytes)) return at + plain;
  }
  return limit;
}

/* Where a line seems to start an op of the same block as `start`, `least` bytes or more after it. */
static const char *guess_cut(const char *start, size_t least, const char *limit) {
  size_t depth = 0;
  for (const char *at = start; (at = next_mark(at, limit)) < limit;) {
    Token token;
    char c = *at;
    if (c == '"' || c == '/') {
      lex(&token, at, limit);
      at = token.start > at ? token.start : MAX(token.end, at + 1);
      continue;
    }
    at++;
    depth += c == '{' ? 1 : -1;
    if (depth == SIZE_MAX) break;
    if (depth || (size_t)(at - start) < least) continue;
    lex(&token, at, limit);
    if (starts_op(&token) && memchr(at, '\n', (size_t)(token.start - at))) return token.start;
  }
  return NULL;
}

/* Pieces get smaller towards the end, so that the workers finish together. */
static Piece *take_piece(Split *split) {
  enum { SMALLEST = 8 << 10, LARGEST = 64 << 10, PIECES_PER_WORKER = 4 };
  const Parser *p = split->parser;
  Piece *next = ARENA_NEW(&p->ctx->arena, Piece, 1);
  lock_briefly(&split->lock);
  Piece *piece = LOAD_SHARED(split->has_failed) ? NULL : split->untaken;
  if (piece) {
    size_t share = (size_t)(p->limit - piece->start) / split->workers / PIECES_PER_WORKER;
    next->start = piece->cut = guess_cut(piece->start, MIN(share, LARGEST) + SMALLEST, p->limit);
    split->untaken = piece->next = piece->cut ? next : NULL;
  }
  pthread_mutex_unlock(&split->lock);
  return piece;
}

static void parse_piece(Parser *p, Piece *piece) {
  resume_at(p, piece->start);
  piece->ops = block_create(p->ctx);
  NameScope scope = open_name_scope(p);
  bool ok = true;
  while (ok && starts_op(&p->token) && (!piece->cut || here(p) < piece->cut))
    ok = parse_op(p, piece->ops);
  ok = ok && check_all_values_defined(p) && close_name_scope(p, scope) && !worker_failed(p->ctx);
  piece->end = ok ? here(p) : NULL;
  piece->previous_end = p->previous_end;
  piece->deferred_locations = p->op_state->deferred_locations;
  p->op_state->deferred_locations = (DeferredLocations){0};
  p->op_state->forward_uses.len = 0;
}

static void parse_pieces(void *data) {
  Split *split = data;
  const Parser *outer = split->parser;
  OpParserState state = {.default_dialect = outer->op_state->default_dialect,
                         .region_depth = outer->op_state->region_depth};
  Parser p = *outer;
  p.op_state = &state;
  p.attr_state = NULL;
  for (Piece *piece; (piece = take_piece(split));) {
    parse_piece(&p, piece);
    if (piece->end != piece->cut) STORE_SHARED(split->has_failed, true);
  }
  op_parser_state_free(&state);
}

static void adopt(Parser *p, Piece *piece, Block *block) {
  FOR_EACH_OP_SAFE (op, piece->ops) {
    op_unlink(op);
    op_insert(op, block, NULL);
  }
  for (uint32_t i = 0; i < piece->deferred_locations.len; i++)
    vec_push(NULL, &p->op_state->deferred_locations, piece->deferred_locations.data[i]);
  if (piece->end > piece->start) resume_at(p, piece->previous_end);
}

void parse_ops_in_parallel(Parser *p, Block *block) {
  /* A file of many small modules would otherwise wake threads for each. */
  enum { MAX_ATTEMPTS = 4 };
  OpParserState *state = p->op_state;
  Piece first = {here(p)};
  Split split = {p, workers_for_text(p->ctx, (size_t)(p->limit - here(p))),
                 PTHREAD_MUTEX_INITIALIZER, &first};
  if (split.workers < 2 || state->defined.len || state->shadowed.len ||
      state->parallel_attempts == MAX_ATTEMPTS)
    return;
  state->parallel_attempts++;
  in_parallel(p->ctx, split.workers, parse_pieces, &split);
  for (Piece *piece = &first; piece; piece = piece->next) {
    if (piece->end && piece->start == here(p)) adopt(p, piece, block);
    vec_free(&piece->deferred_locations);
  }
}
