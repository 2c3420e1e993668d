/* Rows of numbers, as NumPy's savetxt and spreadsheets write them. */
#include "run/data/reader.h"

#include <ctype.h>

typedef struct TextTable {
  InputReader *reader;
  char separator; /* a space stands for any run of blanks */
  StrVec cells;
  IntVec lines; /* of each row */
  uint32_t columns;
} TextTable;

/* Without its comment. */
static Str next_line(Str *text) {
  size_t end = 0;
  while (end < text->len && text->data[end] != '\n' && text->data[end] != '\r') end++;
  Str line = {text->data, end};
  *text = str_drop(*text, end);
  if (!str_consume(text, "\r\n") && text->len) *text = str_drop(*text, 1);
  const char *comment = memchr(line.data, '#', line.len);
  /* Spreadsheets write their errors as #N/A or #DIV/0!, and a cell that is too narrow as ####. */
  bool is_error = comment && comment + 1 < line.data + line.len &&
                  str_in_list((Str){comment, MIN(4, (size_t)(line.data + line.len - comment))},
                              "#N/A #DIV #VAL #REF #NUM #NAM #NUL");
  return comment && !is_error ? str_between(line.data, comment) : line;
}

/* Where commas stand beside semicolons or tabs, they are part of the numbers. */
static char find_separator(Str text) {
  bool has_tab = false, has_comma = false;
  while (text.len) {
    Str line = next_line(&text);
    if (memchr(line.data, ';', line.len)) return ';';
    line = str_trim(line);
    has_tab |= memchr(line.data, '\t', line.len) != NULL;
    has_comma |= memchr(line.data, ',', line.len) != NULL;
  }
  return (char)(has_tab ? '\t' : has_comma ? ',' : ' ');
}

static Str next_cell(Str *line, char separator) {
  if (separator == ' ') *line = str_trim(*line);
  size_t end = 0;
  for (bool is_quoted = false; end < line->len && (is_quoted || line->data[end] != separator);
       end++)
    is_quoted ^= line->data[end] == '"';
  Str cell = str_trim((Str){line->data, end});
  *line = str_drop(*line, MIN(end + 1, line->len));
  if (cell.len > 1 && cell.data[0] == '"' && cell.data[cell.len - 1] == '"')
    cell = str_trim((Str){cell.data + 1, cell.len - 2});
  return cell;
}

static bool is_heading(Context *ctx, Str cell) {
  bool starts_like_text = isalpha((unsigned char)cell.data[0]) || strchr("`/%*", cell.data[0]);
  return starts_like_text && !looks_like_number(str_copy(&ctx->scratch, cell));
}

static bool add_row(TextTable *table, Str line, int64_t number) {
  InputReader *reader = table->reader;
  uint32_t first = table->cells.len;
  /* That is how a missing number is written where there is only one column. */
  if (str_is(str_trim(line), "\"\"")) return refuse(reader, "line {}: column 1 is empty", number);
  while (line.len)
    vec_push(&reader->ctx->scratch, &table->cells, next_cell(&line, table->separator));
  while (table->cells.len > first && !vec_last(&table->cells).len) table->cells.len--;
  uint32_t count = table->cells.len - first;
  for (uint32_t i = 0; i < count; i++) {
    Str cell = table->cells.data[first + i];
    if (!cell.len) return refuse(reader, "line {}: column {} is empty", number, i + 1);
    if (is_heading(reader->ctx, cell))
      return refuse(reader, "line {}: '{}' is not a number; a heading or a note must start with #",
                    number, excerpt_of(reader->ctx, cell));
  }
  if (!count) return true;
  if (first && count != table->columns)
    return refuse(reader, "line {} has {} columns, but line {} has {}", number, count,
                  table->lines.data[0], table->columns);
  table->columns = count;
  vec_push(&reader->ctx->scratch, &table->lines, number);
  return true;
}

/* 1.234 or 12,345, where the mark may as well separate thousands. */
static bool may_have_thousands(Str cell, char mark) {
  if (!str_consume(&cell, "-")) str_consume(&cell, "+");
  if (cell.len < 5 || cell.len > 7 || cell.data[0] == '0') return false;
  for (size_t i = 0; i < cell.len; i++)
    if (i + 4 == cell.len ? cell.data[i] != mark : !isdigit((unsigned char)cell.data[i]))
      return false;
  return true;
}

/* Spreadsheets separate by semicolons where the decimal mark is a comma. */
static bool read_decimal_comma(const TextTable *table, Str *cell) {
  InputReader *reader = table->reader;
  if (table->separator == ';' && may_have_thousands(*cell, '.'))
    return refuse(reader,
                  "beside semicolons, the point in '{}' may separate thousands; write a "
                  "decimal comma, or separate the columns by commas",
                  *cell);
  const char *comma = memchr(cell->data, ',', cell->len);
  if (!comma) return true;
  if (table->separator != ';' || memchr(cell->data, '.', cell->len))
    return refuse(reader, "'{}' has a comma; write a decimal point, and no separator of thousands",
                  excerpt_of(reader->ctx, *cell));
  size_t at = (size_t)(comma - cell->data);
  *cell = str_copy(&reader->ctx->scratch, *cell);
  ((char *)cell->data)[at] = '.';
  return true;
}

static bool read_cell(InputReader *reader, const ValueLayout *layout, uint64_t index, Slot *slots,
                      const void *data) {
  const TextTable *table = data;
  Str cell = table->cells.data[index];
  return (read_decimal_comma(table, &cell) && parse_scalar(reader, layout, cell, slots)) ||
         refuse(reader, "line {}: {}", table->lines.data[index / table->columns], reader->problem);
}

/* A column with decimal commas looks like two columns, so rows are joined only where the number
 * of elements is fixed, or where each row is one element. */
static bool may_join_rows(const TextTable *table) {
  const InputReader *reader = table->reader;
  const Parameter *parameter = reader->parameter;
  if (reader->stated_shape.len || table->separator != ',') return true;
  if (parameter->memref) return has_static_shape(parameter->type) || parameter->type->shape.len > 1;
  uint64_t each = scalar_count(parameter->contents, 1) - scalar_count(parameter->contents, 0);
  return !each || each == table->columns;
}

bool read_table(InputReader *reader, Str text) {
  TextTable table = {reader, find_separator(text)};
  for (int64_t number = 1; text.len; number++) {
    Str line = next_line(&text);
    bool is_hint_for_excel = number == 1 && line.len == 5 && str_starts_with(line, "sep=");
    if (!is_hint_for_excel && !add_row(&table, line, number)) return false;
  }
  if (!table.cells.len) return refuse(reader, "the file holds no numbers");
  ArrayShape shape = {INTS(table.lines.len, table.columns), 1, .may_flatten = true};
  Ints flat = INTS(table.cells.len);
  if (!has_shape_of(reader->parameter, shape)) {
    if (table.lines.len == 1 || table.columns == 1)
      shape.sizes = flat;
    else if (!may_join_rows(&table))
      return refuse(reader,
                    "the file has {} rows of {} numbers, but the argument has one "
                    "dimension; to join the rows, put the length first, as in {}=FILE",
                    table.lines.len, table.columns, table.cells.len);
  }
  return allocate_for_array(reader, shape) && fill_scalars(reader, read_cell, &table);
}
