#include "debug/command.h"
#include "quirks/quirks.h"

#include <ctype.h>

static void put_quoted(Buffer *out, Str word) {
  bool is_plain = word.len != 0;
  for (size_t i = 0; i < word.len; i++)
    is_plain &= isalnum((unsigned char)word.data[i]) || strchr("_-+=.,/:@", word.data[i]);
  if (!is_plain) put_char(out, '\'');
  for (size_t i = 0; i < word.len; i++)
    put_str(out, word.data[i] == '\'' ? str("'\\''") : (Str){word.data + i, 1});
  if (!is_plain) put_char(out, '\'');
}

void put_shell_word(Buffer *out, Str word) {
  put_char(out, ' ');
  put_quoted(out, word);
}

void put_shell_flag(Buffer *out, const char *name, Str value) {
  put_message(out, value.len ? " --{}=" : " --{}", name);
  if (value.len) put_quoted(out, value);
}

void put_program(Buffer *out, const Compilation *compilation, const char *tool) {
  const Extension *extension = compilation->input.extension;
  if (extension) put_quoted(out, str(extension->program));
  if (!extension || strcmp(tool, "opt") != 0) put_message(out, extension ? " {}" : "spv-{}", tool);
}

void put_compilation(Buffer *out, const Compilation *compilation) {
  const PipelineOptions *pipeline = &compilation->pipeline;
  if (has_any_quirk(&compilation->input.quirks)) {
    Buffer names = {0};
    put_quirks(&names, &compilation->input.quirks);
    put_shell_flag(out, "bug-compatible", buffer_str(&names));
    buffer_free(&names);
  }
  if (compilation->input.allow_unregistered) put_text(out, " --allow-unregistered-dialect");
  if (compilation->input.no_implicit_module) put_text(out, " --no-implicit-module");
  for (uint32_t i = 0; i < compilation->input.pattern_paths.len; i++)
    put_shell_flag(out, "load-patterns", compilation->input.pattern_paths.data[i]);
  if (pipeline->text.data) put_shell_flag(out, "pass-pipeline", pipeline->text);
  for (uint32_t i = 0; i < compilation->passes.len; i++)
    put_shell_flag(out, compilation->passes.data[i].pass->name,
                   compilation->passes.data[i].options);
  for (uint32_t i = 0; i < pipeline->disabled.len; i++)
    put_shell_flag(out, "disable-pattern", pipeline->disabled.data[i]);
  for (uint32_t i = 0; i < pipeline->only.len; i++)
    put_shell_flag(out, "only-pattern", pipeline->only.data[i]);
}

void put_semantic_flags(Buffer *out, const SemanticOptions *options) {
  for (const Flag *flag = semantic_flags; flag->name; flag++) {
    const void *value = (const char *)options + flag->offset;
    if (flag->kind == FLAG_TEXT && ((const Str *)value)->len)
      put_shell_flag(out, flag->name, *(const Str *)value);
    if (flag->kind == FLAG_NUMBER && *(const uint64_t *)value)
      put_message(out, " --{}={}", flag->name, *(const uint64_t *)value);
  }
  for (uint32_t i = 0; i < options->inputs.len; i++)
    put_shell_flag(out, "input", options->inputs.data[i]);
}
