/* The table as text. */
#include "quirks/table.h"

static const char *const kind_names[] = {
    [WRONG_RESULT] = "wrong-result", [INVALID_OUTPUT] = "invalid-output", [CRASH] = "crash",
    [REFUSAL] = "refusal",           [MISSED_ERROR] = "missed-error",     [COSMETIC] = "cosmetic",
};

void put_quirk_list(Buffer *out) {
  FOR_EACH_QUIRK (row) {
    const Example *first = row->examples;
    put_printf(out, "%-32s %-14s %s: %s. MLIR 22: %s. Right: %s\n", row->name,
               kind_names[row->kind], first->where, first->input, first->mlir, first->right);
  }
}

static const char introduction[] =
    "# Differences from MLIR 22\n"
    "\n"
    "<!-- Generated from lib/quirks by `spv-opt --quirk-reference > docs/differences.md`. -->\n"
    "\n"
    "By default the tools differ from MLIR 22 only as this page lists. Each named row is a\n"
    "*quirk*: `--bug-compatible=NAME` gives MLIR's behaviour back for it, and `--bug-compatible`\n"
    "for all. [Compatibility](compatibility.md#quirks) shows how to find those that a test needs.\n"
    "No flag gives back a row that is marked *always fixed*.\n"
    "\n"
    "| Kind | MLIR 22 |\n"
    "|---|---|\n"
    "| wrong-result | gives valid code that computes something else |\n"
    "| invalid-output | gives IR or a binary that does not verify, parse or validate |\n"
    "| crash | crashes or never ends |\n"
    "| refusal | refuses or leaves what can be converted |\n"
    "| missed-error | accepts bad input |\n"
    "| cosmetic | writes another message, or other bytes with the same meaning |\n";

static void put_rows(Buffer *out, const Difference *row) {
  if (row->name)
    put_printf(out, "| `%s` | %s ", row->name, kind_names[row->kind]);
  else
    put_printf(out, "| *always fixed* | %s ", kind_names[row->kind]);
  for (const Example *example = row->examples; example->where; example++)
    put_printf(out, "%s| %s | %s | %s | %s |\n", example == row->examples ? "" : "| | ",
               example->where, example->input, example->mlir, example->right);
}

void put_quirk_reference(Buffer *out) {
  put_text(out, introduction);
  for (const Difference *row = differences; row < differences_end; row++) {
    if (row->section)
      put_printf(out,
                 "\n## %s\n\n| Quirk | Kind | Where | Input | MLIR 22 | Right |\n"
                 "|---|---|---|---|---|---|\n",
                 row->section);
    else
      put_rows(out, row);
  }
}
