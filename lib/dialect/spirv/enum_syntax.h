/* The ways in which this dialect spells an enumerant. */
#pragma once

#include "text/parser.h"
#include "text/printer.h"

/* A bare word: "unknown WHAT: word". */
bool parse_known_word(Parser *p, const EnumDef *def, const char *what, uint32_t *value);
/* A bare word, or bits with | between them; a string. "invalid WHAT attribute specification". */
bool parse_enum_keyword(Parser *p, const EnumDef *def, const char *what, uint32_t *value);
bool parse_enum_string(Parser *p, const EnumDef *def, const char *what, uint32_t *value);
/* The same as attributes, named by their mnemonics. */
const Attr *parse_enum_keyword_attr(Parser *p, const EnumDef *def);
const Attr *parse_enum_string_attr(Parser *p, const EnumDef *def);
/* A space, then the name in quotes. */
void print_enum_string(Printer *pr, const EnumDef *def, uint32_t value);
/* "integer value too large" unless it lies between `least` and `most`. */
bool parse_integer_within(Parser *p, int64_t least, int64_t most, int64_t *value);
