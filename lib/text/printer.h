/* The printer's state, and the spelling of types and attributes. Ops are in op_printer.h. */
#pragma once

#include "ir/dialect.h"

typedef struct PrintOptions {
  bool generic;
  bool debug_info;
  bool local_scope; /* no aliases */
  bool skip_regions;
} PrintOptions;

struct Printer {
  Context *ctx;
  Buffer *out;
  PrintOptions options;
  /* NULL if aliases are not in use. While `collecting`, output is thrown away, and printing a type
   * or attribute only records the aliases in it. */
  struct Aliases *aliases;
  bool collecting;
  struct AttrPrinterState *attr_state;
  struct ValueNames *names;
  struct Recording *recording;
  unsigned indent;
  unsigned parallel_runs_left; /* how often it may still start threads */
  const char *default_dialect;
  /* If set, it takes the place of print_op for the ops in regions. */
  void (*print_nested_op)(Printer *pr, Op *op);
};

static inline void print_char(Printer *pr, char c) { put_char(pr->out, c); }
static inline void print_text(Printer *pr, const char *text) { put_text(pr->out, text); }
static inline void print_str(Printer *pr, Str text) { put_str(pr->out, text); }
static inline void print_int(Printer *pr, int64_t value) { put_signed(pr->out, value); }
/* For lists: writes ", " unless `index` is 0. */
static inline void print_comma(Printer *pr, size_t index) {
  if (index) print_text(pr, ", ");
}

void print_ints(Printer *pr, Ints values);
/* In quotes, with escapes. */
void print_string(Printer *pr, Str text);
/* "0x0102" */
void print_hex_string(Printer *pr, Str bytes);
void print_keyword_or_string(Printer *pr, Str text);
void print_symbol_name(Printer *pr, Str name);
/* 4x?x8 */
void print_dimensions(Printer *pr, Ints shape);

void print_type(Printer *pr, const Type *type);
void print_types(Printer *pr, Types types);
void print_colon_type(Printer *pr, const Type *type);
/* What follows an arrow: one type, or a list in parentheses. */
void print_result_types(Printer *pr, Types types);
void print_function_type(Printer *pr, Types inputs, Types results);

void print_attr(Printer *pr, const Attr *attr);
void print_attr_without_type(Printer *pr, const Attr *attr);
/* name = value, or the name alone for a unit. */
void print_named_attr(Printer *pr, NamedAttr attr);
/* (d0) -> (d0), without affine_map<...> around it. */
void print_affine_map(Printer *pr, const Attr *map);
/* An array<...> as [1, 2]. */
void print_bracketed_array(Printer *pr, const Attr *array);
/* An enumeration as an op's own syntax spells it. */
void print_short_enum(Printer *pr, const EnumDef *def, const Attr *attr);
/* loc(...). An op's location is `deferred`: its alias may be defined after the module. */
void print_location(Printer *pr, const Attr *location, bool deferred);

/* Aliases are found by printing everything once between these two calls, and then defined before
 * and after the IR. print_file_end also writes the file's metadata. */
void begin_collecting_aliases(Printer *pr);
void finish_collecting_aliases(Printer *pr);
void print_file_start(Printer *pr);
void print_file_end(Printer *pr);
/* Frees `aliases` and `attr_state`. */
void printer_destroy(Printer *pr);

/* For TextHooks, and anyone else who wants the text alone. */
void put_type(Buffer *out, const Type *type);
void put_attr(Buffer *out, const Attr *attr);
