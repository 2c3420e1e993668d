/* Most ops fill one line, and most lines differ from an earlier one only in the names of their
 * operands and successors. So the parser remembers what each such line meant, and builds the op
 * again from that.
 *
 * Parsing is decided by an op's tokens and the one after them. A line is therefore known only
 * together with the sorts of token that have been seen to follow it. */
#include "ir/prototype.h"
#include "support/bytes.h"
#include "text/op_parser_state.h"

typedef struct LineName {
  uint32_t index, number; /* which of the line's names, and the #number after it */
} LineName;

struct KnownLine {
  const char *default_dialect;
  /* The text that it was read from, if it may mean something else in another; or NULL. */
  const char *only_in;
  const Prototype *prototype;
  const char *text; /* padded like the Line's */
  uint32_t len;
  bool has_result_names;
  uint8_t followers;
  LineName names[]; /* operands, then successors */
};

enum { MAX_KNOWN_LINES = 1 << 14, STEP = sizeof(Bytes), WIDE_STEP = 4 * STEP };

static Table *known_lines(Parser *p) {
  static const char key;
  if (UNLIKELY(!p->op_state->known_lines)) {
    p->op_state->known_lines = context_cache(p->ctx, &key, sizeof(Table));
    p->op_state->known_lines->arena = &p->ctx->arena;
  }
  return p->op_state->known_lines;
}

/* As the lexer reads a name; it stops at `last` or soon after. */
static inline const char *end_of_name(const char *at, const char *last) {
  bool is_number = (unsigned)(*at - '0') < 10;
  for (size_t len = STEP; len == STEP && at <= last; at += len) {
    Bytes bytes = load_bytes(at);
    Matches digits = bytes_between(bytes, '0', '9');
    Matches others = bytes_between(bytes | 0x20, 'a', 'z') | bytes_between(bytes, '-', '.') |
                     (Matches)(bytes == '_') | (Matches)(bytes == '$');
    len = first_match(~(is_number ? digits : digits | others));
  }
  return at;
}

/* A bit for each %, ^ and line end among the next WIDE_STEP bytes. */
static inline uint64_t find_marks(const char *at) {
  uint64_t marks = 0;
#pragma GCC unroll 4
  for (unsigned i = 0; i < WIDE_STEP; i += STEP) {
    Bytes bytes = load_bytes(at + i);
    marks |= (uint64_t)match_bits((Matches)((bytes == '%') | (bytes == '^') | (bytes == '\n')))
             << i;
  }
  return marks;
}

static inline char *copy_padded(char *to, const char *from, const char *end) {
  size_t size = (size_t)(end - from), at = 0;
  do memcpy(to + at, from + at, WIDE_STEP);
  while ((at += WIDE_STEP) < size);
  return to + size;
}

/* Copies the rest of the line, leaving only the % or ^ of each name, and pads it with zeros. Steps
 * are wide, since each turn of a loop is a branch that is hard to predict. */
static inline bool scan_line(const Parser *p, Line *line) {
  const char *from = line->start, *end = p->source->text.data + p->source->text.len;
  if (end - from < 2 * WIDE_STEP) return false;
  const char *last = MIN(end - 2 * WIDE_STEP, from + sizeof line->text - 2 * WIDE_STEP);
  char *out = line->text;
  uint32_t count = 0;
  for (const char *step = from; step <= last; step += WIDE_STEP) {
    for (uint64_t marks = find_marks(step); marks; marks &= marks - 1) {
      const char *at = step + __builtin_ctzll(marks);
      out = copy_padded(out, from, at);
      if (*at == '\n') {
        size_t has_return = at > line->start && at[-1] == '\r';
        line->end = at - has_return;
        line->len = (size_t)(out - line->text) - has_return;
        line->name_count = count;
        memset(line->text + line->len, 0, WIDE_STEP);
        return at < p->limit;
      }
      from = end_of_name(at + 1, end - STEP);
      if (from == at + 1 || count == MAX_LINE_NAMES) return false;
      line->names[count++] = str_between(at, from);
      *out++ = *at;
    }
  }
  return false;
}

static inline uint64_t hash_line(const Line *line) {
  uint64_t hash = line->len;
  size_t at = 0;
  do {
    uint64_t sum = 0;
#pragma GCC unroll 8
    for (unsigned i = 0; i < WIDE_STEP; i += sizeof sum)
      sum += hash_mix(i, load_little_endian(line->text + at + i));
    hash = hash_mix(hash, sum);
  } while ((at += WIDE_STEP) < line->len);
  return hash;
}

/* A bit for each sort of token that no syntax tells apart from the others of its sort; else 0. */
static inline uint8_t follower_sort(const Token *token) {
  if (LIKELY(token->kind == TOKEN_VALUE)) return 1;
  switch (token->kind) {
  case '}': return 2;
  case TOKEN_BLOCK: return 4;
  case TOKEN_WORD: return memchr(token->start, '.', token_text(token).len) ? 8 : 0;
  default: return 0;
  }
}

typedef struct LineKey {
  const Parser *parser;
  const Line *line;
} LineKey;

static inline bool is_same_line(const void *item, const void *data) {
  const KnownLine *known = item;
  const LineKey *key = data;
  const Line *line = key->line;
  if (known->len != line->len || known->default_dialect != line->default_dialect ||
      known->has_result_names != line->has_result_names ||
      (known->only_in && known->only_in != key->parser->start))
    return false;
  Matches differences = {0};
  size_t at = 0;
  do {
#pragma GCC unroll 4
    for (unsigned i = 0; i < WIDE_STEP; i += STEP)
      differences |= (Matches)(load_bytes(known->text + at + i) != load_bytes(line->text + at + i));
  } while ((at += WIDE_STEP) < line->len);
  return first_match(differences) == STEP;
}

static inline void lex_follower(const Parser *p, const Line *line, Token *token) {
  const char *at = line->end + 1;
  if (p->limit - at > 2 * STEP) {
    at += first_match((Matches)(load_bytes(at) != ' '));
    const char *end = *at == '%' ? end_of_name(at + 1, p->limit - STEP) : at;
    if (end > at + 1 && end <= p->limit - STEP) {
      token->kind = TOKEN_VALUE;
      token->start = at;
      token->end = end;
      return;
    }
  }
  lex(token, at, p->limit);
}

static inline Op *build_known(Parser *p, const Line *line, const KnownLine *known) {
  const Prototype *prototype = known->prototype;
  Value *operands[MAX_PROTOTYPE_OPERANDS];
  Block *successors[MAX_PROTOTYPE_TARGETS];
  for (size_t i = 0; i < prototype->nsuccessors; i++)
    successors[i] = block_named(p, line->names[known->names[prototype->noperands + i].index]);
  for (size_t i = 0; i < prototype->noperands; i++) {
    LineName name = known->names[i];
    operands[i] = value_named(p, line->names[name.index], name.number, prototype->parts[i]);
    if (!operands[i]) return NULL;
  }
  return op_from_prototype(prototype, loc_at(p, line->start), operands, successors);
}

bool recall_line(Parser *p, Line *line, const char *start, bool has_result_names, Op **op) {
  line->start = start;
  line->is_whole = p->source && scan_line(p, line);
  if (!line->is_whole) return false;
  line->default_dialect = p->op_state->default_dialect;
  line->has_result_names = has_result_names;
  line->hash = hash_line(line);
  line->known = table_find(known_lines(p), line->hash, is_same_line, &(LineKey){p, line});
  Token follower;
  if (LIKELY(line->known)) lex_follower(p, line, &follower);
  if (UNLIKELY(!line->known || !(line->known->followers & follower_sort(&follower)))) {
    line->diagnostics = p->ctx->diagnostics.len;
    p->op_state->operands.count = p->op_state->successors.count = 0;
    return false;
  }
  /* Field by field, since a wide copy would have to wait for the narrow stores just made. */
  p->token.kind = follower.kind;
  p->token.start = follower.start;
  p->token.end = follower.end;
  p->previous_end = line->end;
  *op = build_known(p, line, line->known);
  return true;
}

static bool locate_names(const Line *line, const struct ResolvedNames *resolved, uint32_t count,
                         LineName *names) {
  for (uint32_t i = 0; i < count && resolved->count == count; i++) {
    OperandRef ref = resolved->refs[i];
    uint32_t index = 0;
    while (index < line->name_count && line->names[index].data != ref.name.data) index++;
    if (index == line->name_count) return false;
    names[i] = (LineName){index, ref.number};
  }
  return resolved->count == count;
}

void remember_line(Parser *p, const Line *line, const Op *op) {
  if (!line->is_whole || p->previous_end != line->end || op->nregions ||
      p->ctx->diagnostics.len != line->diagnostics)
    return;
  if (line->known) {
    line->known->followers |= follower_sort(&p->token);
    return;
  }
  const Prototype *prototype = known_lines(p)->len < MAX_KNOWN_LINES ? prototype_of(op) : NULL;
  LineName names[MAX_LINE_NAMES];
  if (!prototype || line->name_count != op->noperands + op->nsuccessors ||
      !locate_names(line, &p->op_state->operands, op->noperands, names) ||
      !locate_names(line, &p->op_state->successors, op->nsuccessors, names + op->noperands))
    return;
  bool depends_on_file = prototype->flags & (HOLDS_ALIAS | HOLDS_MUTABLE) || p->attr_aliases.len ||
                         p->type_aliases.len;
  Arena *arena = &p->ctx->arena;
  KnownLine *known = arena_alloc(arena, sizeof *known + line->name_count * sizeof *names);
  *known = (KnownLine){line->default_dialect,
                       depends_on_file ? p->start : NULL,
                       prototype,
                       arena_copy(arena, line->text, align_to(line->len + 1, WIDE_STEP)),
                       (uint32_t)line->len,
                       line->has_result_names,
                       follower_sort(&p->token)};
  memcpy(known->names, names, line->name_count * sizeof *names);
  table_add(known_lines(p), line->hash, known);
}
