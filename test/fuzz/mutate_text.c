/* Edits of IR text by words and lines. Edits of bytes seldom get past the parser. */
#include "harness.h"

#include "driver/registry.h"

#include <ctype.h>

#define SCALARS                                                                                    \
  "i1 i2 i4 i8 i16 i32 i48 i64 i128 i0 si8 si32 ui16 ui64 index f16 bf16 f32 f64 f80 f8E4M3FN"
static const char scalars[] = SCALARS;
static const char types[] = SCALARS
    " vector<1xf32> vector<3xi32> vector<4xi1> vector<5xf16> vector<2xindex> vector<f32>"
    " vector<2x3xf32> vector<[4]xi32> vector<4xi8> vector<2xi64> tensor<2xi32>"
    " tensor<?xf32> tensor<0xi32> tensor<*xf32> complex<f32> memref<4xf32> memref<*xi32> none";
static const char numbers[] = "0 1 2 3 4 5 8 16 31 32 64 -1 ? 255 65536 2147483647 4294967296 "
                              "9223372036854775807 -9223372036854775808";

typedef struct Editor {
  Str text;
  Buffer out;
  unsigned seed;
} Editor;

static size_t below(Editor *editor, size_t bound) { return (size_t)rand_r(&editor->seed) % bound; }

static bool is_in_word(char c) { return isalnum((unsigned char)c) || (c && strchr("_.%^@#!", c)); }
static bool is_in_line(char c) { return c != '\n'; }
static bool is_in_item(char c) { return c != ' ' && c != '\n'; }
static bool is_digit(char c) { return c >= '0' && c <= '9'; }

/* A run of characters at or after a random place; empty if there is none. */
static Str pick(Editor *editor, Str text, bool (*belongs)(char c)) {
  size_t start = below(editor, text.len);
  while (start < text.len && !belongs(text.data[start])) start++;
  size_t end = start;
  while (start > 0 && belongs(text.data[start - 1])) start--;
  while (end < text.len && belongs(text.data[end])) end++;
  return (Str){text.data + start, end - start};
}

/* Some run of `text` that starts like `model`, or else `model`. */
static Str pick_like(Editor *editor, Str text, Str model, size_t shared) {
  for (int tries = 0; tries < 300 && shared <= model.len; tries++) {
    Str word = pick(editor, text, is_in_word);
    if (word.len >= shared && !memcmp(word.data, model.data, shared) && !str_equal(word, model))
      return word;
  }
  return model;
}

static void substitute(Editor *editor, Str part, Str replacement) {
  put_str(&editor->out, str_between(editor->text.data, part.data));
  put_str(&editor->out, replacement);
  put_str(&editor->out, str_between(part.data + part.len, editor->text.data + editor->text.len));
}

/* Everywhere, also after the `x` of a shape, so that the uses of a type still agree. */
static void substitute_all(Editor *editor, Str word, Str replacement) {
  Str rest = editor->text;
  for (const char *at; word.len && (at = memmem(rest.data, rest.len, word.data, word.len));) {
    put_str(&editor->out, str_between(rest.data, at));
    rest = str_drop(rest, (size_t)(at - rest.data) + word.len);
    bool continues =
        (rest.len && is_digit(*rest.data)) || (at > editor->text.data && is_digit(at[-1]));
    put_str(&editor->out, continues ? word : replacement);
  }
  put_str(&editor->out, rest);
}

static void change_type(Editor *editor) {
  Str type = {0};
  for (int tries = 0; tries < 50; tries++) {
    type = pick(editor, str(scalars), is_in_item);
    if (memmem(editor->text.data, editor->text.len, type.data, type.len)) break;
  }
  substitute_all(editor, type, pick(editor, str(below(editor, 2) ? scalars : types), is_in_item));
}

static void change_number(Editor *editor) {
  Str number = pick(editor, editor->text, is_digit);
  Str replacement = pick(editor, str(numbers), is_in_item);
  (below(editor, 2) ? substitute : substitute_all)(editor, number, replacement);
}

static void change_word(Editor *editor) {
  Str word = pick(editor, editor->text, is_in_word);
  substitute(editor, word, pick_like(editor, editor->text, word, 1));
}

static void drop_word(Editor *editor) {
  substitute(editor, pick(editor, editor->text, below(editor, 2) ? is_in_word : is_in_item),
             str(""));
}

static void change_op(Editor *editor) {
  static Buffer names;
  if (!names.len) {
    Context *ctx = create_context();
    put_op_names(&names, ctx);
    context_destroy(ctx);
  }
  Str word = {0};
  const char *dot = NULL;
  for (int tries = 0; !dot && tries < 30; tries++) {
    word = pick(editor, editor->text, is_in_word);
    dot = memchr(word.data, '.', word.len);
  }
  if (dot)
    substitute(editor, word,
               pick_like(editor, buffer_str(&names), word, (size_t)(dot - word.data)));
}

static void change_line(Editor *editor) {
  Str line = pick(editor, editor->text, is_in_line);
  if (below(editor, 2)) {
    substitute(editor, line, str(""));
    return;
  }
  Buffer both = {0};
  Str copied = pick(editor, editor->text, is_in_line);
  put_message(&both, "{}\n{}", line, copied);
  substitute(editor, line, buffer_str(&both));
  buffer_free(&both);
}

static void add_pass(Editor *editor) {
  Str rest = editor->text, flags = str_split(&rest, '\n');
  if (!str_consume(&flags, "// PIPELINE:")) return;
  size_t count = 1;
  while (all_passes[count]) count++;
  const char *name = below(editor, 4) ? all_passes[below(editor, count)]->name : "canonicalize";
  if (below(editor, 2)) flags.len = 0;
  if (below(editor, 2))
    put_message(&editor->out, "// PIPELINE:{} --{}\n{}", flags, name, rest);
  else
    put_message(&editor->out, "// PIPELINE: --{}{}\n{}", name, flags, rest);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  static void (*const edits[])(Editor * editor) = {
      change_type, change_type, change_number, change_number, change_word, change_word,
      drop_word,   change_op,   change_line,   add_pass,      add_pass};
  Editor editor = {{(const char *)data, size}, .seed = seed};
  if (size && below(&editor, 8)) edits[below(&editor, COUNT_OF(edits))](&editor);
  size_t len = editor.out.len;
  bool fits = len && len <= capacity;
  if (fits) memcpy(data, editor.out.data, len);
  buffer_free(&editor.out);
  return fits ? len : LLVMFuzzerMutate(data, size, capacity);
}
