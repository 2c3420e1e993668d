/* An op as a diagnostic shows it. The IR around it may be invalid, or half converted. */
#include "quirks/quirks.h"
#include "text/op_printer.h"
#include "text/value_names.h"

enum { MOST_QUOTED_OPS = 8, QUOTED_LINE_HEAD = 400, QUOTED_LINE_TAIL = 150 };

static bool holds_many_ops(Op *root) {
  size_t count = 0;
  FOR_EACH_NESTED_OP (op, root)
    if (++count > MOST_QUOTED_OPS) return true;
  return false;
}

/* These are defined outside the function, or are arguments that a conversion has swapped out. */
static void name_stray_operands(ValueNames *names, const Op *op, uint32_t *strays) {
  for (uint32_t i = 0; i < op->noperands; i++) {
    const Value *value = operand(op, i);
    if (value_name(names, value).len) continue;
    const Block *block = value->is_argument ? defining_block(value) : NULL;
    if (block && (!block->region || value->index >= block->arguments.len ||
                  argument(block, value->index) != value))
      give_name(names, value, str("%old_arg"), value->index);
    else
      give_name(names, value, str("%outer"), (*strays)++);
  }
}

static void put_shortened_lines(Buffer *out, Str text) {
  while (text.len) {
    Str line = str_split(&text, '\n');
    if (line.len > QUOTED_LINE_HEAD + 2 * QUOTED_LINE_TAIL) {
      put_bytes(out, line.data, QUOTED_LINE_HEAD);
      put_text(out, " ... ");
      line = str_drop(line, line.len - QUOTED_LINE_TAIL);
    }
    put_str(out, line);
    if (text.len) put_char(out, '\n');
  }
}

void put_quoted_op(Buffer *out, Op *op) {
  if (has_quirk(op_context(op), QUIRK_TEXT_QUOTED_OPS)) {
    put_generic_op(out, op);
    return;
  }
  PrintOptions options = {.generic = true, .local_scope = true, .skip_regions = holds_many_ops(op)};
  Op *scope = op;
  while (parent_op(scope) && !has_trait(scope, ISOLATED)) scope = parent_op(scope);
  ValueNames names;
  name_values(&names, scope, true, false);
  uint32_t strays = 0;
  for (Op *shown = op; shown; shown = options.skip_regions ? NULL : next_in_preorder(shown, op))
    name_stray_operands(&names, shown, &strays);
  Buffer whole = {0};
  Printer pr = {op_context(op), &whole, options, .names = &names, .default_dialect = "builtin"};
  print_op(&pr, op);
  put_shortened_lines(out, buffer_str(&whole));
  buffer_free(&whole);
  printer_destroy(&pr);
  value_names_free(&names);
}
