/* What the files of the op parser share. */
#pragma once

#include "text/op_parser.h"

typedef struct Name Name;

/* What a block's name stood for before the current region gave it a meaning. */
typedef struct Shadowed {
  Name *name;
  Block *block;
  uint32_t region;
  bool is_defined;
} Shadowed;

typedef struct DeferredLocation {
  Loc *loc;
  Str alias;
} DeferredLocation;
typedef VEC(DeferredLocation) DeferredLocations;

enum { MAX_LINE_NAMES = 10 };
typedef struct KnownLine KnownLine;

/* The rest of a line from an op's name on, without the names of values and blocks. See op_lines.c.
 */
typedef struct Line {
  bool is_whole, has_result_names;
  uint32_t name_count, diagnostics;
  size_t len;
  uint64_t hash;
  const char *start, *end, *default_dialect;
  KnownLine *known;
  Str names[MAX_LINE_NAMES];
  char text[512];
} Line;

/* For the line from `start` on. True if it is known: it is then passed, and `*op` is built, or NULL
 * after an error. */
bool recall_line(Parser *p, Line *line, const char *start, bool has_result_names, Op **op);
/* For the op that was parsed instead. */
void remember_line(Parser *p, const Line *line, const Op *op);

/* A part of a body that is parsed by itself has to meet the rest by its names. */
typedef struct PartNames {
  VEC(Str) defined; /* at any depth */
  VEC(struct ExportedName) exported;
  VEC(struct ForwardUse *) imported;
} PartNames;

typedef struct OpParserState {
  Arena arena;
  Map short_names; /* by their bytes */
  Table names;
  VEC(Name *) defined; /* the values in scope */
  VEC(Shadowed) shadowed;
  VEC(struct ForwardUse *) forward_uses;
  DeferredLocations deferred_locations;
  uint32_t region, region_count, region_depth; /* regions are numbered from 1 */
  const char *default_dialect;
  Table *known_lines;
  /* The latest op's operands, and its successors. */
  struct ResolvedNames {
    OperandRef refs[MAX_LINE_NAMES];
    uint32_t count;
  } operands, successors;
  PartNames *part;               /* NULL unless one is being parsed */
  uint32_t parallel_attempts[2]; /* in bodies, and in modules */
} OpParserState;

void op_parser_state_free(OpParserState *state);
/* Takes as many of the following ops of a module or a body as it can; perhaps none. */
void parse_ops_in_parallel(Parser *p, Block *block, bool is_module);

/* Names that a region defines end with it. */
typedef struct NameScope {
  uint32_t first_defined, first_shadowed, outer_region;
} NameScope;
NameScope open_name_scope(Parser *p);
/* False if the region refers to a block that it does not define. */
bool close_name_scope(Parser *p, NameScope scope);

/* Before the scope of a part closes. Its uses of undefined names become imports. */
void end_part(Parser *p);
/* For the parser that has reached the part's start. False, with nothing changed, if the names are
 * in error or refer ahead. */
bool join_part(Parser *p, const PartNames *part);
void part_names_free(PartNames *part);

/* NULL on a clash of types. A name that is not yet defined gets a stand-in. */
Value *resolve_operand(Parser *p, OperandRef ref, const Type *type);
/* The same, with no note in `operands`. */
Value *value_named(Parser *p, Str text, uint32_t number, const Type *type);

/* Names `count` consecutive results, or one argument. */
bool define_values(Parser *p, Str name, Value *first, uint32_t count);
bool define_entry_argument(Parser *p, Str name, Value *value);
bool check_all_values_defined(Parser *p);
Block *block_named(Parser *p, Str name);
/* NULL if it was defined before. */
Block *define_block(Parser *p, Str name);

bool parse_op(Parser *p, Block *block);
/* These start at the op's name. */
Op *parse_generic_op(Parser *p);
const OpSpec *parse_custom_op_name(Parser *p);
bool parse_region_into(Parser *p, Region *region, const RegionArgs *args, bool is_module);

/* Moves `attrs` that name a property into `props`, and returns the dictionary of the rest. */
const Attr *split_off_props(const OpSpec *spec, NamedAttrVec *attrs, const Attr **props);
/* The first of `attrs` that names a property and does not fit it, or NULL. */
const Prop *first_unfit_prop(const OpSpec *spec, const NamedAttrVec *attrs);
/* Adds a hint to the latest error about an op that no dialect declares. */
void suggest_op(Context *ctx, Str name);
/* `state` has the operands, types and attributes; the parsed op gives the rest. */
Op *create_parsed_op(Parser *p, ParsedOp *parts, OpState *state);
/* Looks up the operands of an op in its own syntax, and finds the types that were not spelled. */
Op *finish_parsed_op(Parser *p, ParsedOp *parts);
