/* A number, or numbers in brackets, as in JSON or as Python and NumPy print them. */
#include "run/data/reader.h"

#include <ctype.h>

/* A pair of brackets, and the numbers in it at any depth. */
typedef struct Brackets {
  uint32_t first, end, items, depth;
} Brackets;

typedef struct List {
  InputReader *reader;
  StrVec numbers;
  VEC(Brackets) brackets;
  uint32_t open[MAX_INPUT_RANK], depth;
  bool follows_item, follows_line_end;
  bool has_commas, has_spaces; /* as separators */
  bool is_uneven;              /* not all numbers are at `number_depth` */
  uint32_t number_depth;
} List;

static bool start_item(List *list) {
  if (!list->depth && (list->numbers.len || list->brackets.len))
    return refuse(list->reader, "there is more than one list; put brackets around them all");
  list->has_spaces |= list->follows_item && !list->follows_line_end;
  if (list->depth) list->brackets.data[list->open[list->depth - 1]].items++;
  list->follows_item = list->follows_line_end = false;
  return true;
}

static bool take_mark(List *list, char c) {
  InputReader *reader = list->reader;
  if (c == ',') {
    if (!list->follows_item)
      return refuse(reader, "a number is missing before a comma, after {} numbers",
                    list->numbers.len);
    list->follows_item = false;
    list->has_commas = true;
  } else if (c == '[') {
    if (list->depth == MAX_INPUT_RANK)
      return refuse(reader, "it has more than {} dimensions", MAX_INPUT_RANK);
    if (!start_item(list)) return false;
    list->open[list->depth] = list->brackets.len;
    vec_push(&reader->ctx->scratch, &list->brackets,
             (Brackets){list->numbers.len, .depth = list->depth});
    list->depth++;
  } else {
    if (!list->depth) return refuse(reader, "the brackets do not match");
    list->brackets.data[list->open[--list->depth]].end = list->numbers.len;
    list->follows_item = true;
    list->follows_line_end = false;
  }
  return true;
}

static bool take_number(List *list, Str number) {
  if (!start_item(list)) return false;
  list->is_uneven |= list->numbers.len && list->depth != list->number_depth;
  list->number_depth = list->depth;
  list->follows_item = true;
  vec_push(&list->reader->ctx->scratch, &list->numbers, number);
  return true;
}

static bool is_mark(char c) { return c == '[' || c == ']' || c == ','; }

static bool parse_list(List *list, Str text) {
  for (size_t at = 0, end; at < text.len; at = end) {
    char c = text.data[at];
    end = at + 1;
    if (isspace((unsigned char)c)) {
      list->follows_line_end |= c == '\n' || c == '\r';
    } else if (is_mark(c)) {
      if (!take_mark(list, c)) return false;
    } else {
      while (end < text.len && !is_mark(text.data[end]) && !isspace((unsigned char)text.data[end]))
        end++;
      if (!take_number(list, (Str){text.data + at, end - at})) return false;
    }
  }
  if (list->has_commas && list->has_spaces)
    return refuse(list->reader, "commas separate some items and spaces others; a decimal "
                                "fraction takes a point, and thousands take no separator");
  return !list->depth || refuse(list->reader, "the brackets do not match");
}

/* False unless the list is a box. */
static bool find_shape(const List *list, IntVec *shape) {
  for (uint32_t i = 0; i < list->brackets.len; i++) {
    Brackets each = list->brackets.data[i];
    if (each.depth == shape->len) vec_push(&list->reader->ctx->scratch, shape, each.items);
    if (shape->data[each.depth] != each.items) return false;
  }
  return !list->is_uneven && (!list->numbers.len || list->number_depth == shape->len);
}

/* Whether the scalars from `first` to `end` are one whole part of the layout. */
static bool is_whole_part(const ValueLayout *layout, uint64_t count, uint64_t first, uint64_t end) {
  if (layout->as_stored) layout = layout->as_stored;
  if (!is_aggregate(layout)) return false;
  if (!first && end == count) return true;
  if (layout->kind == LAYOUT_ARRAY) {
    uint64_t each = scalar_count(layout->element, 0), start = each ? first / each * each : 0;
    return end - start <= each && is_whole_part(layout->element, each, first - start, end - start);
  }
  for (uint64_t i = 0, start = 0; i < layout->length && start <= first; i++) {
    const ValueLayout *member = layout->fields[i].layout;
    uint64_t own = member->is_open ? count - start : scalar_count(member, 0);
    if (end <= start + own && is_whole_part(member, own, first - start, end - start)) return true;
    start += own;
  }
  return false;
}

/* Brackets in a struct or a vector are optional, but those that are there must be right. A flat
 * array behind a pointer may have been a memref of any shape. */
static bool check_brackets(const List *list, bool is_box) {
  const Parameter *parameter = list->reader->parameter;
  const ValueLayout *inner = unwrapped(parameter->contents).layout;
  if (is_box && parameter->is_buffer && inner->kind == LAYOUT_ARRAY &&
      !is_aggregate(inner->element))
    return true;
  for (uint32_t i = 1; i < list->brackets.len; i++) {
    Brackets each = list->brackets.data[i];
    bool is_whole = !each.first && each.end == list->numbers.len;
    if ((is_whole && parameter->contents->kind != LAYOUT_STRUCT && inner->length != 1 &&
         !inner->is_open) ||
        !is_whole_part(parameter->contents, list->numbers.len, each.first, each.end))
      return refuse(list->reader,
                    "the brackets around the {} numbers after the first {} enclose "
                    "no part of the type",
                    each.end - each.first, each.first);
  }
  return true;
}

static bool read_number(InputReader *reader, const ValueLayout *layout, uint64_t index, Slot *slots,
                        const void *data) {
  return parse_scalar(reader, layout, ((const List *)data)->numbers.data[index], slots);
}

bool read_list(InputReader *reader, Str text) {
  List list = {reader};
  IntVec shape = {0};
  if (!parse_list(&list, text)) return false;
  bool is_box = find_shape(&list, &shape), is_memref = reader->parameter->memref;
  if (is_memref && !is_box) return refuse(reader, "the rows differ in length or in depth");
  Ints sizes = is_memref ? AS(Ints, shape) : INTS(list.numbers.len);
  return allocate_for_array(reader, (ArrayShape){sizes, 1}) &&
         (is_memref || check_brackets(&list, is_box)) && fill_scalars(reader, read_number, &list);
}
