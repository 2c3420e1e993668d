#include "text/op_printer.h"

#include "ir/location.h"
#include "ir/parallel.h"
#include "text/op_text.h"
#include "text/syntax.h"
#include "text/value_names.h"

void print_newline(Printer *pr) {
  static const char line_start[] = "\n                               ";
  if (LIKELY(pr->indent < sizeof line_start - 1)) {
    memcpy(buffer_reserve(pr->out, sizeof line_start), line_start, sizeof line_start - 1);
    pr->out->len += pr->indent + 1;
  } else {
    print_char(pr, '\n');
    put_repeated(pr->out, ' ', pr->indent);
  }
}

void print_value(Printer *pr, const Value *value) {
  size_t start = pr->out->len;
  if (LIKELY(value))
    put_value_name(pr->out, pr->names, value);
  else
    print_text(pr, "<<NULL VALUE>>");
  record_name(pr, value, start);
}

void print_operands(Printer *pr, const Op *op, Range range) {
  for (uint32_t i = 0; i < range.len; i++) {
    print_comma(pr, i);
    print_value(pr, operand(op, range.first + i));
  }
}

void print_operand_types(Printer *pr, const Op *op, Range range) {
  for (uint32_t i = 0; i < range.len; i++) {
    const Value *value = operand(op, range.first + i);
    print_comma(pr, i);
    if (value)
      print_type(pr, value->type);
    else
      print_text(pr, "<<NULL TYPE>>");
  }
}

void print_result_range_types(Printer *pr, const Op *op, Range range) {
  for (uint32_t i = 0; i < range.len; i++) {
    print_comma(pr, i);
    print_type(pr, result_type(op, range.first + i));
  }
}

static void print_entry(Printer *pr, const char *keyword, NamedAttr entry, size_t *count) {
  if (!*count) print_text(pr, keyword);
  print_text(pr, (*count)++ ? ", " : " {");
  print_named_attr(pr, entry);
}

static bool shows_prop(const Op *op, unsigned index) {
  const OpSpec *spec = op_spec(op);
  if ((int)index == spec->segments_prop) return spec->traits & SHOWS_SEGMENTS;
  return prop(op, index) && prop(op, index) != spec->props[index].default_value;
}

void print_attrs_except(Printer *pr, const Op *op, const char *keyword, uint32_t hidden_props,
                        const char *elided) {
  const OpSpec *spec = op_spec(op);
  size_t count = 0, next = 0, size = dict_size(op_attrs(op));
  for (unsigned i = 0; i <= spec->prop_count; i++) {
    NamedAttr property = {0};
    if (i < spec->prop_count) {
      unsigned index = spec->props_by_name[i];
      if (hidden_props >> index & 1 || !shows_prop(op, index)) continue;
      property = (NamedAttr){spec->props[index].name, prop(op, index)};
    }
    for (; next < size; next++) {
      NamedAttr entry = dict_entry(op_attrs(op), next);
      if (property.name && str_compare(entry.name->bytes, property.name->bytes) > 0) break;
      if (!str_in_list(entry.name->bytes, elided)) print_entry(pr, keyword, entry, &count);
    }
    if (property.name && !str_in_list(property.name->bytes, elided))
      print_entry(pr, keyword, property, &count);
  }
  if (count) print_char(pr, '}');
}

void print_attr_dict(Printer *pr, const Op *op, const char *elided) {
  print_attrs_except(pr, op, "", 0, elided ? elided : "");
}

void print_keyword_attr_dict(Printer *pr, const Op *op, const char *elided) {
  print_attrs_except(pr, op, " attributes", 0, elided ? elided : "");
}

void print_optional_dict(Printer *pr, const Attr *dict) {
  size_t count = 0;
  for (size_t i = 0; i < dict_size(dict); i++) print_entry(pr, "", dict_entry(dict, i), &count);
  if (count) print_char(pr, '}');
}

void print_block_name(Printer *pr, const Block *block) {
  size_t start = pr->out->len;
  char *end = write_block_name(buffer_reserve(pr->out, pr->names->longest), pr->names, block);
  pr->out->len = (size_t)(end - pr->out->data);
  record_name(pr, block, start);
}

void print_successor_with_operands(Printer *pr, const Op *op, unsigned index) {
  print_block_name(pr, successor(op, index));
  Range range = successor_operand_range(op, index);
  if (!range.len) return;
  print_char(pr, '(');
  print_operands(pr, op, range);
  print_text(pr, " : ");
  print_operand_types(pr, op, range);
  print_char(pr, ')');
}

static void print_trailing_location(Printer *pr, Loc loc, bool deferred) {
  if (!pr->options.debug_info) return;
  print_char(pr, ' ');
  print_location(pr, loc_to_attr(pr->ctx, loc), deferred);
}

void print_region_arg(Printer *pr, const Value *arg, const Attr *attrs) {
  print_value(pr, arg);
  print_text(pr, ": ");
  print_type(pr, arg->type);
  print_optional_dict(pr, attrs);
  print_trailing_location(pr, value_loc(arg), false);
}

typedef struct Predecessor {
  uint32_t number;
  const Block *block;
} Predecessor;

static int by_number(const void *a, const void *b) {
  uint32_t left = ((const Predecessor *)a)->number, right = ((const Predecessor *)b)->number;
  return (left > right) - (left < right);
}

static void print_predecessors(Printer *pr, const Block *block) {
  enum { MOST_TRACED = 32 };
  VEC(Predecessor) all = {(Predecessor[2]){{0}}, 0, 2};
  FOR_EACH_PREDECESSOR (edge, block) {
    /* A trace would hold the whole list again for each change to it. */
    if (all.len == MOST_TRACED && pr->print_nested_op) {
      print_text(pr, "  // many preds");
      return;
    }
    const Block *from = op_block(edge_user(edge));
    vec_push(&pr->ctx->scratch, &all, (Predecessor){from ? pr->names->blocks[from->id] : 0, from});
  }
  if (!all.len) {
    if (prev_block(block)) print_text(pr, "  // no predecessors");
    return;
  }
  bool is_reversed_pair = all.len == 2 && all.data[0].number > all.data[1].number;
  if (all.len > 2) qsort(all.data, all.len, sizeof *all.data, by_number);
  print_text(pr, "  // ");
  if (all.len > 1) print_int(pr, all.len);
  print_text(pr, all.len > 1 ? " preds: " : "pred: ");
  for (uint32_t i = 0; i < all.len; i++) {
    print_comma(pr, i);
    print_block_name(pr, all.data[i ^ is_reversed_pair].block);
  }
}

void print_block_header(Printer *pr, const Block *block) {
  print_newline(pr);
  print_block_name(pr, block);
  for (uint32_t i = 0; i < block->arguments.len; i++) {
    print_text(pr, i ? ", " : "(");
    print_region_arg(pr, argument(block, i), NULL);
  }
  print_text(pr, block->arguments.len ? "):" : ":");
  print_predecessors(pr, block);
}

static bool may_hold_alias(const Printer *pr, const Op *op) {
  const Prototype *prototype = op->nregions || pr->options.debug_info ? NULL : prototype_of(op);
  return !prototype || prototype->flags & HOLDS_ALIAS;
}

void print_ops(Printer *pr, Op *op, const Op *end) {
  bool is_plain = !pr->print_nested_op && !pr->collecting && !pr->options.debug_info;
  for (; (op = is_plain ? print_kept_lines(pr, op, end) : op) != end; op = next_op(op)) {
    if (pr->collecting && !may_hold_alias(pr, op)) continue;
    drain_if_full(pr->out);
    print_newline(pr);
    (pr->print_nested_op ? pr->print_nested_op : print_op)(pr, op);
  }
}

void print_region(Printer *pr, Region *region, unsigned flags) {
  if (pr->options.skip_regions) {
    print_text(pr, "{...}");
    return;
  }
  const char *outer_dialect = pr->default_dialect;
  pr->default_dialect = op_spec(region->owner)->info->default_dialect;
  print_char(pr, '{');
  FOR_EACH_BLOCK (block, region) {
    bool shows_entry = (flags & SHOW_EMPTY_BLOCK && !block->first) ||
                       (!(flags & HIDE_ENTRY_ARGS) && block->arguments.len);
    if (prev_block(block) || shows_entry) print_block_header(pr, block);
    pr->indent += INDENT_STEP;
    bool hides_last =
        flags & HIDE_TERMINATORS && !prev_block(block) && has_trait(block->last, TERMINATOR);
    const Op *end = hides_last ? block->last : NULL;
    if (!pr->parallel_runs_left || !print_ops_in_parallel(pr, block, end))
      print_ops(pr, block->first, end);
    pr->indent -= INDENT_STEP;
  }
  print_newline(pr);
  print_char(pr, '}');
  pr->default_dialect = outer_dialect;
}

static void print_generic_properties(Printer *pr, const Op *op) {
  const OpSpec *spec = op_spec(op);
  size_t count = 0;
  for (unsigned i = 0; i < spec->prop_count; i++) {
    unsigned index = spec->props_by_name[i];
    if (!prop(op, index) || (spec->info->has_loose_name && (int)index == spec->symbol_prop))
      continue;
    print_text(pr, count++ ? ", " : spec->dialect ? " <{" : " <");
    if (spec->dialect)
      print_named_attr(pr, (NamedAttr){spec->props[index].name, prop(op, index)});
    else
      print_attr(pr, prop(op, index));
  }
  if (count) print_text(pr, spec->dialect ? "}>" : ">");
}

static void print_generic_regions(Printer *pr, Op *op) {
  for (uint32_t i = 0; i < op->nregions; i++) {
    print_text(pr, i ? ", " : " (");
    print_region(pr, op_region(op, i), SHOW_EMPTY_BLOCK);
  }
  if (op->nregions) print_char(pr, ')');
}

static void print_generic_type(Printer *pr, const Op *op) {
  print_text(pr, " : (");
  print_operand_types(pr, op, (Range){0, op->noperands});
  print_text(pr, ") -> ");
  print_result_types(pr, result_types(op));
}

void print_generic_op(Printer *pr, Op *op) {
  /* Aliases are numbered in this order, which is not that of the text. */
  if (pr->collecting) {
    print_generic_regions(pr, op);
    print_generic_type(pr, op);
    print_optional_dict(pr, op_all_attrs(op));
    return;
  }
  print_string(pr, op_name(op));
  print_char(pr, '(');
  print_operands(pr, op, (Range){0, op->noperands});
  print_char(pr, ')');
  for (uint32_t i = 0; i < op->nsuccessors; i++) {
    print_text(pr, i ? ", " : "[");
    print_block_name(pr, successor(op, i));
  }
  if (op->nsuccessors) print_char(pr, ']');
  print_generic_properties(pr, op);
  print_generic_regions(pr, op);
  const Attr *name =
      op_spec(op)->info->has_loose_name ? prop(op, (size_t)op_spec(op)->symbol_prop) : NULL;
  print_optional_dict(pr, name ? dict_with(pr->ctx, op_attrs(op), str("sym_name"), name)
                               : op_attrs(op));
  print_generic_type(pr, op);
}

static void print_result_names(Printer *pr, const Op *op) {
  if (op->nresults == 1) put_value_name(pr->out, pr->names, result(op, 0));
  for (uint32_t i = 0, count; op->nresults > 1 && i < op->nresults; i += count) {
    Str rest = value_name(pr->names, result(op, i)), base = str_split(&rest, '#');
    for (count = 1; rest.len && i + count < op->nresults; count++) {
      Str following = value_name(pr->names, result(op, i + count));
      if (!str_equal(str_split(&following, '#'), base)) break;
    }
    print_comma(pr, i);
    print_str(pr, base);
    if (count == 1) continue;
    print_char(pr, ':');
    print_int(pr, count);
  }
  if (op->nresults) print_text(pr, " = ");
}

void print_op(Printer *pr, Op *op) {
  ArenaMark mark = arena_mark(&pr->ctx->scratch);
  if (pr->collecting) {
    pr->out->len = 0;
    print_trailing_location(pr, op->loc, true);
  }
  if (!pr->collecting) {
    if (op->nregions) name_inside(pr->names, op);
    print_result_names(pr, op);
  }
  print_op_without_results(pr, op);
  print_trailing_location(pr, op->loc, true);
  arena_release(&pr->ctx->scratch, mark);
}

static void collect_aliases(Printer *pr, Op *op) {
  Buffer *out = pr->out, discarded = {0};
  pr->out = &discarded;
  begin_collecting_aliases(pr);
  print_op(pr, op);
  finish_collecting_aliases(pr);
  pr->out = out;
  buffer_free(&discarded);
}

void put_ir(Buffer *out, Op *op, PrintOptions options) {
  Op *scope = op;
  while (parent_op(scope) && !(options.local_scope && has_trait(scope, ISOLATED)))
    scope = parent_op(scope);
  ValueNames names;
  name_values(&names, scope, options.generic, scope == op);
  Printer pr = {op_context(op), out, options, .names = &names, .default_dialect = "builtin"};
  bool is_file = !parent_op(op) && !options.local_scope;
  if (is_file && (options.debug_info || pr.ctx->interned_flags & HOLDS_ALIAS))
    collect_aliases(&pr, op);
  if (is_file) print_file_start(&pr);
  pr.parallel_runs_left = is_file && workers_for_ir(pr.ctx) > 1 ? 2 : 0;
  print_op(&pr, op);
  if (is_file) {
    print_char(&pr, '\n');
    print_file_end(&pr);
  }
  printer_destroy(&pr);
  value_names_free(&names);
}

void put_generic_op(Buffer *out, Op *op) {
  put_ir(out, op, (PrintOptions){.generic = true, .local_scope = true});
}
