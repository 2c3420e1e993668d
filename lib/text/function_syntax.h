/* The parts of `@name(%a: type {attrs}) -> (type {attrs}) { ... }` that functions share. */
#pragma once

#include "ir/function.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

typedef struct Signature {
  RegionArgs args; /* without names in a declaration */
  TypeVec inputs, results;
  bool allow_variadic, is_variadic;
} Signature;

/* Reads arguments and results, and sets function_type, arg_attrs and res_attrs. */
bool parse_signature(Parser *p, ParsedOp *parts, Signature *signature);
/* An optional body. */
bool parse_function_body(Parser *p, ParsedOp *parts, const Signature *signature);
/* public, private or nested, as a string attribute; NULL if none stands here. */
const Attr *parse_visibility(Parser *p);

void print_signature(Printer *pr, const Op *op, bool is_variadic);
/* " attributes {...}" without the four FUNCTION_PROPS and those in `elided`. */
void print_function_attrs(Printer *pr, const Op *op, const char *elided);
void print_function_body(Printer *pr, const Op *op);
