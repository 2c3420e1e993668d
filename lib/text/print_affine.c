/* Affine expressions, maps, integer sets and strided layouts. */
#include "ir/affine.h"
#include "quirks/quirks.h"
#include "text/affine_bounds.h"
#include "text/attr_printer.h"

/* The values to print for dims and symbols. Without them, they are d0 and s0. */
typedef struct Inputs {
  Value *const *dims, *const *symbols;
} Inputs;

static void print_expr(Printer *pr, const Inputs *inputs, const Attr *expr);

static void print_leaf(Printer *pr, const Inputs *inputs, const Attr *expr) {
  if (!inputs || is_affine_constant(expr)) {
    if (!is_affine_constant(expr)) print_char(pr, is_affine_dim(expr) ? 'd' : 's');
    print_int(pr, expr->value);
  } else if (is_affine_dim(expr)) {
    print_value(pr, inputs->dims[expr->value]);
  } else {
    print_text(pr, "symbol(");
    print_value(pr, inputs->symbols[expr->value]);
    print_char(pr, ')');
  }
}

static void print_enclosed(Printer *pr, const Inputs *inputs, const Attr *expr) {
  if (is_affine_binary(expr)) print_char(pr, '(');
  print_expr(pr, inputs, expr);
  if (is_affine_binary(expr)) print_char(pr, ')');
}

/* The constant that a product ends in; 0 for anything else. */
static int64_t factor_of(const Attr *expr) {
  bool is_scaled = expr->kind == ATTR_AFFINE_MUL && is_affine_constant(affine_rhs(expr));
  return is_scaled ? affine_rhs(expr)->value : 0;
}

static void print_added_term(Printer *pr, const Inputs *inputs, const Attr *term) {
  int64_t factor = is_affine_constant(term) ? term->value : factor_of(term);
  if (factor >= 0 || factor == INT64_MIN) {
    print_text(pr, " + ");
    print_expr(pr, inputs, term);
    return;
  }
  print_text(pr, " - ");
  if (is_affine_binary(term)) {
    const Attr *base = affine_lhs(term);
    (factor == -1 && base->kind != ATTR_AFFINE_ADD ? print_expr : print_enclosed)(pr, inputs, base);
    if (factor == -1) return;
    print_text(pr, " * ");
  }
  print_int(pr, -factor);
}

static void print_expr(Printer *pr, const Inputs *inputs, const Attr *expr) {
  static const char *const operators[] = {" * ", " mod ", " floordiv ", " ceildiv "};
  if (is_affine_constant(expr) && expr->value == INT64_MIN &&
      !has_quirk(pr->ctx, QUIRK_TEXT_AFFINE_MINIMUM)) {
    print_text(pr, "(-9223372036854775807 - 1)"); /* its magnitude is not a valid literal */
  } else if (!is_affine_binary(expr)) {
    print_leaf(pr, inputs, expr);
  } else if (expr->kind == ATTR_AFFINE_ADD) {
    print_expr(pr, inputs, affine_lhs(expr));
    print_added_term(pr, inputs, affine_rhs(expr));
  } else if (factor_of(expr) == -1) {
    print_char(pr, '-');
    print_enclosed(pr, inputs, affine_lhs(expr));
  } else {
    print_enclosed(pr, inputs, affine_lhs(expr));
    print_text(pr, operators[expr->kind - ATTR_AFFINE_MUL]);
    print_enclosed(pr, inputs, affine_rhs(expr));
  }
}

static void print_names(Printer *pr, char open, char letter, int64_t count, char close) {
  print_char(pr, open);
  for (int64_t i = 0; i < count; i++) {
    print_comma(pr, (size_t)i);
    print_char(pr, letter);
    print_int(pr, i);
  }
  print_char(pr, close);
}

void print_affine_map(Printer *pr, const Attr *map) {
  bool is_set = map->kind == ATTR_INTEGER_SET;
  print_names(pr, '(', 'd', affine_dim_count(map), ')');
  if (affine_symbol_count(map)) print_names(pr, '[', 's', affine_symbol_count(map), ']');
  print_text(pr, is_set ? " : (" : " -> (");
  for (size_t i = 0; i < map->attrs.len; i++) {
    print_comma(pr, i);
    print_expr(pr, NULL, map->attrs.data[i]);
    if (is_set) print_text(pr, integer_set_is_equality(map, i) ? " == 0" : " >= 0");
  }
  print_char(pr, ')');
}

static void print_results_over(Printer *pr, const Attr *map, Values inputs, Range results) {
  Inputs values = {inputs.data,
                   affine_dim_count(map) ? inputs.data + affine_dim_count(map) : inputs.data};
  for (size_t i = 0; i < results.len; i++) {
    print_comma(pr, i);
    print_expr(pr, &values, affine_result(map, results.first + i));
  }
}

void print_affine_subscripts(Printer *pr, const Attr *map, Values inputs) {
  print_char(pr, '[');
  print_results_over(pr, map, inputs, (Range){0, (uint32_t)map->attrs.len});
  print_char(pr, ']');
}

void print_affine_bounds(Printer *pr, const char *keyword, const Attr *map, Values inputs,
                         Ints groups) {
  print_char(pr, '(');
  Range results = {0};
  for (size_t i = 0; i < groups.len; i++) {
    results = (Range){results.first + results.len, (uint32_t)groups.data[i]};
    print_comma(pr, i);
    if (results.len != 1) put_message(pr->out, "{}(", keyword);
    print_results_over(pr, map, inputs, results);
    if (results.len != 1) print_char(pr, ')');
  }
  print_char(pr, ')');
}

void spell_affine_structure(Printer *pr, const Attr *attr) {
  if (attr->kind != ATTR_INTEGER_SET && !is_affine_map(attr)) {
    print_expr(pr, NULL, attr);
    return;
  }
  print_text(pr, is_affine_map(attr) ? "affine_map<" : "affine_set<");
  print_affine_map(pr, attr);
  print_char(pr, '>');
}

void spell_strided(Printer *pr, const Attr *attr) {
  print_text(pr, "strided<[");
  for (size_t i = 0; i < attr->ints.len; i++) {
    print_comma(pr, i);
    print_maybe_dynamic(pr, attr->ints.data[i]);
  }
  print_char(pr, ']');
  if (attr->value) {
    print_text(pr, ", offset: ");
    print_maybe_dynamic(pr, attr->value);
  }
  print_char(pr, '>');
}
