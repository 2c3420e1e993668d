#include "prove/prove.h"

#include "debug/command.h"
#include "ir/location.h"

static void put_place(Buffer *out, Context *ctx, Loc loc, const char *format) {
  Position position = loc_position(ctx, loc);
  if (position.file && position.line)
    put_message(out, format, position.file->bytes, position.line, position.column);
}

static void put_sizes(Buffer *out, const char *flag, const uint32_t *sizes) {
  if (sizes[0] > 1 || sizes[1] > 1 || sizes[2] > 1)
    put_message(out, " --{}={},{},{}", flag, sizes[0], sizes[1], sizes[2]);
}

static void put_counterexample(Buffer *out, const Proof *proof, const Str *files) {
  enum { LONGEST_SHOWN = 4096 };
  put_text(out, "  counterexample:");
  size_t start = out->len;
  if (proof->chose_groups) put_sizes(out, "groups", proof->run.groups);
  if (proof->chose_workgroup_size) put_sizes(out, "workgroup-size", proof->run.workgroup_size);
  bool is_cut = false;
  for (uint32_t i = 0; i < proof->inputs.len; i++) {
    Str input = files ? files[i] : proof->inputs.data[i];
    is_cut |= input.len > LONGEST_SHOWN;
    put_shell_flag(out, "input", input.len > LONGEST_SHOWN ? str("...") : input);
  }
  put_text(out, out->len == start ? " it takes no input\n" : "\n");
  if (is_cut) put_text(out, "  --save-inputs=FOLDER writes the inputs that are too long to show\n");
}

void put_proof(Buffer *out, Op *about, Str subject, const Proof *proof, const Str *files) {
  static const char *const words[] = {"proved", "undecided", "refuted"};
  Context *ctx = op_context(about);
  put_place(out, ctx, about->loc, "{}:{}:{}: ");
  put_message(out, "{}: {}", subject, words[proof->conclusion]);
  if (proof->is_vacuous)
    put_text(out, ", but only because the old code is never defined, or @where never holds");
  for (uint32_t i = 0; proof->conclusion == PROVED && i < proof->provisos.len; i++)
    put_message(out, i ? "; {}" : "\n  assuming: {}", proof->provisos.data[i]);
  if (proof->conclusion != PROVED) {
    put_message(out, ": {}", proof->why.text);
    if (proof->why.loc != about->loc) put_place(out, ctx, proof->why.loc, " ({}:{}:{})");
  }
  put_char(out, '\n');
  if (proof->conclusion == REFUTED) put_counterexample(out, proof, files);
}
