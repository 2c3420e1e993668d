/* Parsing ops: the entry point, and what syntax hooks build on. */
#pragma once

#include "ir/op.h"
#include "text/parser.h"

/* Parses `text`, which lies in `source`. The top-level ops are wrapped in a module unless they are
 * one module, or unless `implicit_module` is off, when there must be exactly one. Does not verify.
 */
Op *parse_source(Context *ctx, const Source *source, Str text, bool implicit_module);

/* %name or %name#number, not yet looked up. `name.data` is its place in the text. */
typedef struct OperandRef {
  Str name;
  uint32_t number;
} OperandRef;
typedef VEC(OperandRef) OperandRefs;

typedef struct RegionArg {
  OperandRef ref;
  const Type *type;
  const Attr *attrs;
  Loc loc;
  Str loc_alias; /* of a location that the file defines later */
} RegionArg;
typedef VEC(RegionArg) RegionArgs;

/* An op being read from its own syntax. Hooks fill it, pushing into scratch memory; arrays are
 * indexed like the groups of `sig`. Afterwards, types that were not given are deduced or inferred,
 * operands are looked up, and operandSegmentSizes is set. */
struct ParsedOp {
  const OpSpec *spec;
  const char *name_at;
  bool has_result_names;
  NamedAttrVec attrs; /* those that name a property move over */
  BlockVec successors;
  VEC(Region *) regions;
  OperandRefs operands[MAX_GROUPS];
  TypeVec operand_types[MAX_GROUPS];
  TypeVec result_types[MAX_GROUPS];
  const Attr *props[MAX_PROPS];
};

/* Adds to one of a parsed op's lists, or to any other vector in scratch memory. */
#define parsed_op_push(p, vec, ...) vec_push(&(p)->ctx->scratch, vec, __VA_ARGS__)
void parsed_op_add_attr(Parser *p, ParsedOp *parts, const char *name, const Attr *value);
/* NULL if the parsed op has no attribute of this name. */
NamedAttr *parsed_op_attr(ParsedOp *parts, const char *name);

bool parse_operand_ref(Parser *p, OperandRef *ref);
/* These add to `refs`: one operand; none or more, with commas; the same between brackets. */
bool parse_operand(Parser *p, OperandRefs *refs);
bool parse_operands(Parser *p, OperandRefs *refs);
bool parse_operands_in(Parser *p, int open, int close, OperandRefs *refs);
/* [%i + 1, symbol(%n)] as a map. Adds its dims and then its symbols to `refs`. */
const Attr *parse_affine_subscripts(Parser *p, OperandRefs *refs);
/* Adds one type to `types`. */
bool parse_type_into(Parser *p, TypeVec *types);
/* Any other kind of type is an error. */
const Type *parse_function_type(Parser *p);
/* A builtin type of this kind, which the error for any other calls `name`. */
const Type *parse_type_of_kind(Parser *p, unsigned kind, const char *name);

/* An optional {...}; and the same after the keyword `attributes`. */
bool parse_attr_dict(Parser *p, ParsedOp *parts);
bool parse_keyword_attr_dict(Parser *p, ParsedOp *parts);
/* What `$name` does for a property. */
bool parse_prop(Parser *p, ParsedOp *parts, unsigned index);

/* An op in generic form that stands inside another's syntax; it is added to `block`. */
Op *parse_nested_generic_op(Parser *p, Block *block);

bool parse_successor(Parser *p, ParsedOp *parts);
/* ^block, or ^block(%a, %b : types), adding to operand group `group`. */
bool parse_successor_with_operands(Parser *p, ParsedOp *parts, unsigned group);

enum { WITH_TYPE = 1, WITH_ATTRS = 2 };
/* %name, then as `flags` say `: type` and {...}, then an optional location. */
bool parse_region_arg(Parser *p, unsigned flags, RegionArgs *args);
/* (%a = %x, %b = %y). The caller sets the arguments' types. */
bool parse_assignments(Parser *p, RegionArgs *args, OperandRefs *values);
/* Reads region `index`; `args`, which may be NULL, name its entry block's arguments. A SINGLE_BLOCK
 * op's region gets a block if it has none, and the declared terminator if that is left out. */
bool parse_region(Parser *p, ParsedOp *parts, unsigned index, const RegionArgs *args);
/* The same, adding nothing. */
bool parse_plain_region(Parser *p, ParsedOp *parts, unsigned index, const RegionArgs *args);
/* Region `index`, which is created empty if it was not read yet. */
Region *parsed_op_region(Parser *p, ParsedOp *parts, unsigned index);
/* An optional loc(...) after an argument. */
bool parse_trailing_location(Parser *p, Loc *loc, Str *alias);
