/* Instructions, literals and source lines. */
#include "binary/writer.h"
#include "ir/location.h"
#include "quirks/quirks.h"

void report_long_instruction(Writer *w, uint32_t opcode, size_t count) {
  write_error(w, "{} would have {} words, but an instruction holds at most {}",
              instruction_name(opcode), count, MAX_INSTRUCTION_WORDS);
}

void append_words(Writer *w, SectionKind section, const uint32_t *words, size_t count) {
  if (count) memcpy(extend_section(w, section, count), words, count * sizeof *words);
}

void put_instruction(Writer *w, SectionKind section, uint32_t opcode, const uint32_t *words,
                     size_t count) {
  copy_bytes((char *)add_instruction(w, section, opcode, count), (const char *)words,
             count * sizeof *words);
}

void push_string(Writer *w, WordVec *words, Str text) {
  if (text.len && memchr(text.data, 0, text.len))
    write_error(w, "a string in a binary cannot hold a NUL character");
  for (size_t at = 0; at <= text.len; at += 4) {
    uint32_t word = 0;
    for (size_t i = at; i < MIN(at + 4, text.len); i++)
      word |= (uint32_t)(uint8_t)text.data[i] << (i - at) * 8;
    push_word(w, words, word);
  }
}

void push_number(Writer *w, WordVec *words, const Type *type, uint64_t bits) {
  bool extends_sign =
      is_signed(type) && (!w->is_kernel || has_quirk(w->ctx, QUIRK_BINARY_SIGNED_KERNEL_TYPES));
  if (type->width < 32 && !extends_sign) bits &= (1u << type->width) - 1;
  push_word(w, words, (uint32_t)bits);
  if (type->width > 32) push_word(w, words, (uint32_t)(bits >> 32));
}

void write_with_string(Writer *w, SectionKind section, uint32_t opcode, Id id, Str text) {
  WordVec words = {0};
  if (id) push_word(w, &words, id);
  push_string(w, &words, text);
  put_words(w, section, opcode, words);
}

static Id named_id(Writer *w, Map *known, SectionKind section, uint32_t opcode, const Attr *text) {
  Id id = (Id)map_get_number(known, text);
  if (id) return id;
  map_put_number(known, text, id = new_id(w));
  write_with_string(w, section, opcode, id, text->bytes);
  return id;
}

Id string_id(Writer *w, const Attr *text) {
  return named_id(w, &w->strings, SECTION_STRINGS, SpvOpString, text);
}

Id import_id(Writer *w, const Attr *name) {
  return named_id(w, &w->imports, SECTION_IMPORTS, SpvOpExtInstImport, name);
}

void write_source_line(Writer *w, SectionKind section) {
  Position position = loc_position(w->ctx, w->loc);
  if (!position.file) return;
  Id file = string_id(w, position.file);
  EMIT(w, section, SpvOpLine, file, position.line, position.column);
}

bool enter_declaration(Writer *w) {
  if (w->depth >= 2 * MAX_ATTRIBUTE_DEPTH)
    return write_error(w, "declarations are nested too deeply, or depend on themselves");
  w->depth += !w->failed;
  return !w->failed;
}
