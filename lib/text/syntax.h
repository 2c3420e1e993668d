/* An op's `syntax` string, compiled for the parser and the printer. */
#pragma once

#include "text/op_parser.h"
#include "text/op_printer.h"

typedef enum ElementKind {
  ELEMENT_END,
  ELEMENT_LITERAL,
  ELEMENT_SPACE,
  ELEMENT_OPERANDS,
  ELEMENT_PROP,
  ELEMENT_FULL_PROP,
  ELEMENT_UNIT, /* an anchor that is not spelled */
  ELEMENT_REGIONS,
  ELEMENT_SUCCESSORS,
  ELEMENT_TYPES,
  ELEMENT_SIGNATURE,
  ELEMENT_ATTRS,
  ELEMENT_KEYWORD_ATTRS,
  ELEMENT_HOOK,
  ELEMENT_OPTIONAL, /* goes on at `target` unless its part is there */
  ELEMENT_SKIP,     /* goes on at `target` */
} ElementKind;

/* In place of a group's index. */
enum { ALL_GROUPS = UINT8_MAX, MAX_HOOK_ARGS = 8 };

typedef struct Element {
  uint8_t kind;
  bool after_space;
  uint8_t target, anchor; /* indices of elements */
  Member member, second;
  uint8_t args[MAX_HOOK_ARGS];
  int token; /* of a literal */
  Str text;
  const SyntaxHook *hook;
} Element;

typedef struct Syntax {
  const Element *elements;
  uint32_t named_props; /* a bit for each that `attrs` leaves out */
  /* Whether the parser finds all groups' operands or types in the first group's list. */
  bool pools_operands, pools_operand_types, pools_result_types;
} Syntax;

const Syntax *compile_syntax(const OpSpec *spec);
static inline const Syntax *syntax_of(const OpSpec *spec) {
  const Syntax *syntax = LOAD_SHARED(spec->syntax);
  return LIKELY(syntax) ? syntax : compile_syntax(spec);
}

/* These start after the op's name. */
Op *parse_custom_op(Parser *p, const OpSpec *spec, const char *name_at, bool has_names);
void print_custom_op(Printer *pr, Op *op);

/* " {...}" after `keyword`, without the properties that have a bit in `hidden_props`. */
void print_attrs_except(Printer *pr, const Op *op, const char *keyword, uint32_t hidden_props,
                        const char *elided);
