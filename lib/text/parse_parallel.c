/* Parses the ops of a large module, or of a long body, on several threads.
 *
 * A worker guesses where an op starts some way ahead, and parses up to there while
 * the next cuts its own piece. A piece is kept only if the one before it ended exactly where it
 * began, if it met no error, and if its names fit those before it. The ordinary parser goes on from
 * the end of the last piece that was kept. */
#include "ir/parallel.h"
#include "support/bytes.h"
#include "text/op_parser_state.h"

#include <pthread.h>

typedef struct Piece Piece;
struct Piece {
  const char *start, *cut;        /* `cut` is NULL for the last */
  const char *end, *previous_end; /* `end` is NULL unless it parsed */
  Block *ops;
  PartNames names; /* none in a module, whose pieces share no values */
  DeferredLocations deferred_locations;
  Piece *next;
  bool is_done;
};

typedef struct Split {
  Parser *parser;
  Parser model; /* for the workers, since `parser` moves on */
  Block *block;
  bool is_module;
  bool counts_braces; /* or else indentation alone guides the guess, and skipped text is not read */
  unsigned workers;
  pthread_mutex_t lock; /* for the rest */
  Piece *untaken;       /* only its start is known */
  Piece *due;           /* the next to be joined */
  bool is_joining, has_failed;
} Split;

static bool starts_op(const Split *split, const Token *token) {
  return token->kind == TOKEN_WORD || token->kind == TOKEN_STRING ||
         (token->kind == TOKEN_VALUE && !split->is_module);
}

static size_t indentation(const Parser *p, const char *token) {
  const char *at = token;
  while (at > p->start && (at[-1] == ' ' || at[-1] == '\t')) at--;
  return (size_t)(token - at);
}

/* Both return where a line seems to start an op of the same block as `start`, `least` bytes or more
 * after it. */
static const char *cut_by_indentation(const Split *split, const char *start, size_t least) {
  const Parser *p = &split->model;
  size_t indent = indentation(p, start);
  const char *at = start + MIN(least, (size_t)(p->limit - start));
  while ((at = memchr(at, '\n', (size_t)(p->limit - at))) && (size_t)(p->limit - ++at) > indent) {
    if (at[indent] == ' ' || at[indent] == '\t' || indentation(p, at + indent) != indent) continue;
    Token token;
    lex(&token, at + indent, p->limit);
    if (token.start == at + indent && starts_op(split, &token)) return token.start;
  }
  return NULL;
}

static const char *cut_by_braces(const Split *split, const char *start, size_t least) {
  const Parser *p = &split->model;
  size_t depth = 0, indent = indentation(p, start);
  for (const char *at = start; p->limit - at > (ptrdiff_t)sizeof(Bytes);) {
    Bytes bytes = load_bytes(at);
    unsigned char line_end = depth || (size_t)(at - start) < least ? '{' : '\n';
    size_t plain = first_match((Matches)((bytes == '{') | (bytes == '}') | (bytes == '"') |
                                         (bytes == '/') | (bytes == line_end)));
    at += plain;
    if (plain == sizeof(Bytes)) continue;
    if (*at == '{' || *at == '}') {
      depth += *at++ == '{' ? 1 : -1;
      if (depth == SIZE_MAX) break;
      continue;
    }
    Token token;
    lex(&token, at, p->limit);
    if (*at == '\n' && starts_op(split, &token) && indentation(p, token.start) == indent)
      return token.start;
    at = token.start > at ? token.start : MAX(token.end, at + 1);
  }
  return NULL;
}

/* Pieces are small at first, where a wrong guess is likeliest, and towards the end, so that the
 * workers finish together. */
static Piece *take_piece(Split *split) {
  enum { SMALLEST = 8 << 10, LARGEST = 64 << 10, PIECES_PER_WORKER = 4 };
  Piece *next = ARENA_NEW(&split->model.ctx->arena, Piece, 1);
  lock_briefly(&split->lock);
  Piece *piece = split->has_failed ? NULL : split->untaken;
  if (piece) {
    const Parser *model = &split->model;
    size_t share = (size_t)MIN(piece->start - here(model),
                               (model->limit - piece->start) / split->workers / PIECES_PER_WORKER);
    next->start = piece->cut = (split->counts_braces ? cut_by_braces : cut_by_indentation)(
        split, piece->start, MIN(share, LARGEST) + SMALLEST);
    split->untaken = piece->next = piece->cut ? next : NULL;
  }
  pthread_mutex_unlock(&split->lock);
  return piece;
}

static void parse_piece(const Split *split, Parser *p, Piece *piece) {
  resume_at(p, piece->start);
  piece->ops = block_create(p->ctx);
  p->op_state->part = split->is_module ? NULL : &piece->names;
  NameScope scope = open_name_scope(p);
  bool ok = true;
  while (ok && starts_op(split, &p->token) && (!piece->cut || here(p) < piece->cut))
    ok = parse_op(p, piece->ops);
  if (ok && !split->is_module) end_part(p);
  ok = ok && check_all_values_defined(p) && close_name_scope(p, scope) && !worker_failed(p->ctx);
  piece->end = ok ? here(p) : NULL;
  piece->previous_end = p->previous_end;
  piece->deferred_locations = p->op_state->deferred_locations;
  p->op_state->deferred_locations = (DeferredLocations){0};
  p->op_state->forward_uses.len = 0;
}

static bool join_piece(Parser *p, const Piece *piece, Block *block) {
  if (!piece->end || piece->start != here(p) || !join_part(p, &piece->names)) return false;
  FOR_EACH_OP_SAFE (op, piece->ops) {
    op_unlink(op);
    op_insert(op, block, NULL);
  }
  for (uint32_t i = 0; i < piece->deferred_locations.len; i++)
    vec_push(NULL, &p->op_state->deferred_locations, piece->deferred_locations.data[i]);
  if (piece->end > piece->start) resume_at(p, piece->previous_end);
  return true;
}

/* Whoever finishes the piece that is due joins it, and all that follow it. */
static void hand_in(Split *split, Piece *piece) {
  lock_briefly(&split->lock);
  piece->is_done = true;
  split->has_failed |= piece->end != piece->cut;
  while (!split->is_joining && (piece = split->due) && piece->is_done) {
    split->due = piece->next;
    split->is_joining = true;
    pthread_mutex_unlock(&split->lock);
    bool is_joined = join_piece(split->parser, piece, split->block);
    part_names_free(&piece->names);
    vec_free(&piece->deferred_locations);
    lock_briefly(&split->lock);
    split->is_joining = false;
    split->has_failed |= !is_joined;
  }
  pthread_mutex_unlock(&split->lock);
}

static void parse_pieces(void *data) {
  Split *split = data;
  Parser p = split->model;
  OpParserState state = {.default_dialect = p.op_state->default_dialect,
                         .region_depth = p.op_state->region_depth};
  p.op_state = &state;
  p.attr_state = NULL;
  for (Piece *piece; (piece = take_piece(split));) {
    parse_piece(split, &p, piece);
    hand_in(split, piece);
  }
  op_parser_state_free(&state);
}

void parse_ops_in_parallel(Parser *p, Block *block, bool is_module) {
  /* A file of many small modules would otherwise wake threads for each. */
  enum { MAX_ATTEMPTS = 4 };
  OpParserState *state = p->op_state;
  unsigned workers = workers_for_text(p->ctx, (size_t)(p->limit - here(p)));
  if (workers < 2 || state->parallel_attempts[is_module] == MAX_ATTEMPTS ||
      (is_module && (state->defined.len || state->shadowed.len)))
    return;
  state->parallel_attempts[is_module]++;
  for (unsigned counts_braces = 0; counts_braces < 2; counts_braces++) {
    Piece first = {here(p)};
    Split split = {
        p, *p, block, is_module, counts_braces, workers, PTHREAD_MUTEX_INITIALIZER, &first, &first};
    if (!starts_op(&split, &p->token)) break;
    in_parallel(p->ctx, workers, parse_pieces, &split);
  }
}
