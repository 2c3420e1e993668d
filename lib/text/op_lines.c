/* Most ops fill one line, and most lines differ from an earlier one only in the names of their
 * operands. So the parser remembers what each such line meant, and builds the op again from that.
 *
 * Parsing is decided by an op's tokens and the one after them. A line is therefore known only
 * together with the sorts of token that have been seen to follow it. */
#include "ir/shape.h"
#include "text/op_parser_state.h"

enum { MAX_KNOWN_LINES = 1 << 14 };

typedef struct LineOperand {
  const Type *type;
  uint32_t name, number; /* which of the line's names, and the #number after it */
} LineOperand;

struct KnownLine {
  Str text;
  const char *default_dialect;
  bool has_result_names;
  uint8_t followers;
  /* The text that it was read from, if it may mean something else in another; or NULL. */
  const char *only_in;
  OpState state;
  LineOperand operands[];
};

static Table *known_lines(Parser *p) {
  static const char key;
  if (!p->op_state->known_lines) {
    p->op_state->known_lines = context_cache(p->ctx, &key, sizeof(Table));
    p->op_state->known_lines->arena = &p->ctx->arena;
  }
  return p->op_state->known_lines;
}

/* A bit in each byte of `word` that equals `byte`; those above the lowest may be wrong. */
static uint64_t bytes_equal_to(uint64_t word, unsigned char byte) {
  const uint64_t ones = 0x0101010101010101u;
  word ^= ones * byte;
  return (word - ones) & ~word & ones << 7;
}

static bool is_name_character(unsigned char c) {
  const uint64_t below_64 = 1ull << '$' | 1ull << '-' | 1ull << '.' | 0x3ffull << '0';
  const uint64_t from_64 =
      0x3ffffffull << ('A' - 64) | 0x3ffffffull << ('a' - 64) | 1ull << ('_' - 64);
  return c < 128 && (c < 64 ? below_64 : from_64) >> (c & 63) & 1;
}

/* As the lexer reads a name. */
static const char *end_of_name(const char *at) {
  if ((unsigned)(*at - '0') < 10)
    while ((unsigned)(*at - '0') < 10) at++;
  else
    while (is_name_character((unsigned char)*at)) at++;
  return at;
}

/* Copies the rest of the line, leaving only the % of each name. */
static bool scan_line(const Parser *p, Line *line) {
  const char *at = here(p);
  char *out = line->text;
  line->name_count = 0;
  while (p->limit - at >= 8 && out <= line->text + sizeof line->text - 8) {
    uint64_t word = load_little_endian(at);
    memcpy(out, at, 8);
    uint64_t found = bytes_equal_to(word, '%') | bytes_equal_to(word, '\n');
    size_t plain = found ? (size_t)__builtin_ctzll(found) / 8 : 8;
    at += plain;
    out += plain;
    if (!found) continue;
    if (*at == '\n') {
      line->end = at - (at[-1] == '\r');
      line->len = (size_t)(out - line->text) - (at[-1] == '\r');
      return true;
    }
    const char *end = end_of_name(at + 1);
    if (end == at + 1 || line->name_count == MAX_LINE_NAMES) return false;
    line->names[line->name_count++] = str_between(at, end);
    at = end;
    out++;
  }
  return false;
}

/* A bit for each sort of token that no syntax tells apart from the others of its sort; else 0. */
static uint8_t follower_sort(const Token *token) {
  switch (token->kind) {
  case TOKEN_VALUE: return 1;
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

static bool is_same_line(const void *item, const void *data) {
  const KnownLine *known = item;
  const LineKey *key = data;
  const Line *line = key->line;
  return known->default_dialect == line->default_dialect &&
         known->has_result_names == line->has_result_names &&
         (!known->only_in || known->only_in == key->parser->start) &&
         str_equal(known->text, (Str){line->text, line->len});
}

bool recall_line(Parser *p, Line *line, bool has_result_names, Op **op) {
  line->known = NULL;
  line->is_whole = scan_line(p, line);
  if (!line->is_whole) return false;
  line->default_dialect = p->op_state->default_dialect;
  line->has_result_names = has_result_names;
  line->hash = hash_bytes(0, line->text, line->len);
  line->diagnostics = p->ctx->diagnostics.len;
  p->op_state->resolved_count = 0;
  const KnownLine *known = line->known =
      table_find(known_lines(p), line->hash, is_same_line, &(LineKey){p, line});
  if (!known) return false;
  Token follower;
  lex(&follower, line->end, p->limit);
  if (!(known->followers & follower_sort(&follower))) return false;

  Value *operands[MAX_LINE_NAMES];
  OpState state = known->state;
  state.loc = loc_at(p, here(p));
  state.operands.data = operands;
  p->token = follower;
  p->previous_end = line->end;
  *op = NULL;
  for (size_t i = 0; i < state.operands.len; i++) {
    const LineOperand *use = &known->operands[i];
    operands[i] = resolve_operand(p, (OperandRef){line->names[use->name], use->number}, use->type);
    if (!operands[i]) return true;
  }
  *op = op_create(p->ctx, &state);
  return true;
}

static bool locate_operands(const Parser *p, const Line *line, const Op *op,
                            LineOperand *operands) {
  if (op->noperands != line->name_count || p->op_state->resolved_count != op->noperands)
    return false;
  for (uint32_t i = 0; i < op->noperands; i++) {
    OperandRef ref = p->op_state->resolved[i];
    uint32_t name = 0;
    while (name < line->name_count && line->names[name].data != ref.name.data) name++;
    if (name == line->name_count) return false;
    operands[i] = (LineOperand){operand_type(op, i), name, ref.number};
  }
  return true;
}

static bool depends_on_file(const Parser *p, const Op *op) {
  const Shape *shape = shape_of(op);
  return !shape || shape->flags & (HOLDS_ALIAS | HOLDS_MUTABLE) || p->attr_aliases.len ||
         p->type_aliases.len;
}

void remember_line(Parser *p, const Line *line, const Op *op) {
  if (!line->is_whole || p->previous_end != line->end || op->nregions || op->nsuccessors ||
      p->ctx->diagnostics.len != line->diagnostics)
    return;
  if (line->known) {
    line->known->followers |= follower_sort(&p->token);
    return;
  }
  LineOperand operands[MAX_LINE_NAMES];
  if (known_lines(p)->len == MAX_KNOWN_LINES || !locate_operands(p, line, op, operands)) return;
  Arena *arena = &p->ctx->arena;
  KnownLine *known = arena_alloc(arena, sizeof *known + op->noperands * sizeof *operands);
  Types types = result_types(op);
  *known = (KnownLine){str_copy(arena, (Str){line->text, line->len}), line->default_dialect,
                       line->has_result_names, follower_sort(&p->token),
                       depends_on_file(p, op) ? p->start : NULL};
  known->state =
      (OpState){.spec = op->spec,
                .operands.len = op->noperands,
                .attrs = op->attrs,
                .types = {arena_copy(arena, types.data, types.len * sizeof(Type *)), types.len},
                .props = {arena_copy(arena, op_props(op), op->spec->prop_count * sizeof(Attr *)),
                          op->spec->prop_count}};
  memcpy(known->operands, operands, op->noperands * sizeof *operands);
  table_add(known_lines(p), line->hash, known);
}
