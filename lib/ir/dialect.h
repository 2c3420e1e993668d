/* How a dialect declares its ops, types and attributes. docs/extending.md has the notation of the
 * `sig`, `types` and `syntax` strings. */
#pragma once

#include "ir/enum.h"

#include <assert.h>

typedef struct ParsedOp ParsedOp;
typedef struct Folder Folder;
struct ValueLayouts;
typedef struct Lanes Lanes;
typedef struct Needs Needs;
typedef struct OpState OpState;
typedef struct Parser Parser;
typedef struct PatternSet PatternSet;
typedef struct Printer Printer;
typedef struct Rewriter Rewriter;

/* What a row of a table hands to its function. Both ends name the type: a row says
 * WITH(SpvBuiltIn, SpvBuiltInSubgroupId), and its function ROW_ARGUMENT(row, SpvBuiltIn). A row
 * that says nothing hands over 0. */
typedef struct RowArgument {
  const char *type;
  uint32_t value;
} RowArgument;
#define WITH(Type, value) .argument = {#Type, (Type)(value)}
#define ROW_ARGUMENT(row, Type) ((Type)checked_argument((row)->argument, #Type))
static inline uint32_t checked_argument(RowArgument argument, const char *type) {
  assert(!argument.type || strcmp(argument.type, type) == 0);
  return argument.value;
}

typedef uint32_t Traits;
enum {
  TERMINATOR = 1 << 0,
  RETURN_LIKE = 1 << 1, /* a terminator that hands its operands to its parent */
  CONSTANT = 1 << 2,    /* its first property is its value */
  COMMUTES = 1 << 3,
  IDEMPOTENT = 1 << 4, /* f(f(x)) is f(x), and f(x, x) is x */
  INVOLUTION = 1 << 5, /* f(f(x)) is x */

  /* Effects on memory. An op that has none of these traits may do anything. */
  NO_EFFECTS = 1 << 6,
  READS = 1 << 7,
  WRITES = 1 << 8,
  ALLOCATES = 1 << 9, /* its results */
  FREES = 1 << 10,
  RECURSIVE_EFFECTS = 1 << 11, /* those of the ops in its regions */
  SPECULATABLE = 1 << 12,
  PURE = NO_EFFECTS | SPECULATABLE,

  SAME_TYPE = 1 << 13, /* all operands and results */
  SAME_OPERAND_TYPES = 1 << 14,
  SAME_SHAPE = 1 << 15, /* all operands and results */
  SAME_ELEMENT_TYPE = 1 << 16,
  ELEMENTWISE = 1 << 17,
  SEGMENTED = 1 << 18,      /* gets the property operandSegmentSizes */
  SHOWS_SEGMENTS = 1 << 19, /* and `attrs` prints it */

  ISOLATED = 1 << 20,
  SYMBOL = 1 << 21,
  SYMBOL_TABLE = 1 << 22,
  FUNCTION = 1 << 23, /* has function_type, arg_attrs, res_attrs, and its body in region 0 */
  CALL = 1 << 24,
  ALLOCATION_SCOPE = 1 << 25,
  SINGLE_BLOCK = 1 << 26,
  NO_TERMINATOR = 1 << 27,
  NO_REGION_ARGUMENTS = 1 << 28,
  GRAPH_REGION = 1 << 29,
  UNREGISTERED = 1 << 30,
};
/* What it does depends on which invocations run it together, so it stays in its block. An
 * enumerator cannot have this bit. */
#define CONVERGENT ((Traits)1 << 31)

/* For declaring many hooks at once. */
typedef bool VerifyHook(Op *op);
typedef bool FoldHook(Folder *folder, Op *op);

typedef struct OpInfo {
  const char *name;
  const char *sig;    /* operands, properties, results, regions and successors */
  const char *types;  /* relations between their types */
  const char *syntax; /* NULL if there is only the generic form */
  Traits traits;
  const char *parent;          /* the names of the ops that may hold it, separated by spaces */
  const char *terminator;      /* ends each single-block region, and is added if left out */
  const char *default_dialect; /* of the ops in its regions */
  bool has_loose_name;         /* generic form shows sym_name among the discardable attributes */
  bool has_fixed_body;         /* the op inside is its operator, which no rewrite may touch */
  bool verifies_prototype; /* `verify_first` and `verify` look at nothing else; see prototype.h */
  uint8_t fixed_blocks;    /* how many at the end of its region must stay, even unreachable */

  bool (*verify_first)(Op *op);   /* as `verify`, but before what the traits imply */
  bool (*verify)(Op *op);         /* after the declared constraints hold */
  bool (*verify_regions)(Op *op); /* after the ops inside have been verified */
  bool (*verify_symbols)(Op *op); /* after the whole enclosing symbol table has been */
  /* Pushes the result types (into scratch memory) where `sig` and `types` do not give them. It can
   * meet operands that were not verified. The verifier compares the answer with the op's types. */
  bool (*infer)(Context *ctx, const OpState *state, TypeVec *types);
  /* Writes a name for a result, or nothing. A result with no name joins the one before it. */
  void (*name_hint)(Op *op, unsigned result, Buffer *name);
  /* For ops whose effects depend on their operands or properties. */
  Traits (*effects)(Op *op);

  bool (*fold)(Folder *folder, Op *op); /* rewrite/fold.h */
  bool (*scalar)(Lanes *lanes);         /* exec/scalar.h */

  /* These are the dialect's own. */
  uint32_t opcode, flags;
  const Needs *needs;
  const void *data;

  const char *file; /* where the row stands */
  uint32_t line;
} OpInfo;

/* The rows of a dialect's ops.def, as enumerators and as table entries. */
#define OP_KIND(kind, ...) kind,
#define OP_INFO(kind, ...) {__VA_ARGS__, .file = __FILE__, .line = __LINE__},

typedef struct TypeConstraint {
  const char *name;    /* as `sig` spells it */
  const char *summary; /* "operand #0 must be SUMMARY, but got ..." */
  bool (*holds)(const Type *type);
  const char *only; /* the text of the one type that fits, if so; `holds` may then be NULL */
  /* If set, custom syntax rejects other kinds of type with "invalid kind of type specified",
   * followed, unless `class_name` is empty, by ": expected CLASS_NAME, but found ...". */
  const char *class_name;
  bool (*is_class)(const Type *type);
} TypeConstraint;

typedef struct AttrConstraint {
  const char *name;
  const char *summary;             /* "attribute 'x' failed to satisfy constraint: SUMMARY" */
  bool (*holds)(const Attr *attr); /* NULL takes any attribute of `kind` and `value_type` */
  /* 1 + the attribute kind that is stored, or 0 for any; write it as STORED_AS(kind). The parser
   * rejects other kinds before the verifier sees them. */
  unsigned kind;
  const char *value_type;     /* the text of its type, which custom syntax then leaves out */
  const EnumDef *enumeration; /* this implies the three fields above */
  /* Its spelling in custom syntax, if that is not the usual one. */
  const Attr *(*parse)(Parser *p);
  void (*print)(Printer *pr, const Attr *attr);
  bool is_symbol_name; /* a string that custom syntax spells @name */
} AttrConstraint;
#define STORED_AS(attr_kind) .kind = ((attr_kind) + 1)

/* A function that `types` can call. It answers NULL for a type that it cannot take. */
typedef struct TypeRule {
  const char *name;
  const Type *(*apply)(const Type *type);
  /* Instead of `apply`, where several types fit: it only checks, and nothing is deduced. */
  bool (*admits)(const Type *candidate, const Type *type);
} TypeRule;

/* The target of `%name(a, b)` in a syntax string. `args` has the index of each argument among
 * the op's operand groups, properties, result groups, regions or successor groups. */
typedef struct SyntaxHook {
  const char *name;
  bool (*parse)(Parser *p, ParsedOp *parts, const uint8_t *args);
  void (*print)(Printer *pr, Op *op, const uint8_t *args);
} SyntaxHook;

struct Dialect {
  DialectId id;
  const char *name;
  const OpInfo *ops; /* indexed by kind - FIRST_KIND(id) */
  size_t op_count;

  /* Each list ends in a zeroed entry. A name is looked up here, then among the common ones. */
  const TypeConstraint *type_constraints;
  const AttrConstraint *attr_constraints;
  const TypeRule *type_rules;
  const SyntaxHook *syntax_hooks;
  /* Those that stand alone as attributes; ends in NULL. */
  const EnumDef *const *enums;

  /* These start at the mnemonic, after `!name.` or `!name<`, and the printers write from there. */
  const Type *(*parse_type)(Parser *p);
  void (*print_type)(Printer *pr, const Type *type);
  const Attr *(*parse_attr)(Parser *p, const Type *type);
  void (*print_attr)(Printer *pr, const Attr *attr);

  /* Checks an attribute whose name has this dialect's prefix, on any op; on a function's argument
   * or result. */
  bool (*verify_attr)(Op *op, NamedAttr attr);
  bool (*verify_argument_attr)(Op *op, unsigned index, NamedAttr attr);
  bool (*verify_result_attr)(Op *op, unsigned index, NamedAttr attr);

  /* Called once for each new context. */
  void (*start)(Context *ctx);

  /* Builds the constant that a fold asked for, or returns NULL. */
  Value *(*materialize)(Rewriter *rw, const Attr *value, const Type *type);
  const PatternSet *canonicalizers;
  /* For the passes that convert whole kernels, after their own patterns. */
  const PatternSet *lowerings;

  /* For the interpreter (exec/machine.h): tables for the ops that have no `scalar` hook, ending in
   * NULL; and how values of its types are held. */
  const struct Evaluator *const *evaluators;
  const struct ValueLayout *(*describe_type)(struct ValueLayouts *layouts, const Type *type);

  /* Code inside its ops, or inside any op with this attribute, runs where an index may be narrow.
   */
  bool is_for_device;
  const char *device_attr;
  bool has_vector_elements; /* its types can be the lanes of a vector */
  /* Only some of its ops are declared; the others can pass as unregistered ones. */
  bool is_partial;
};

#define EVALUATORS(...)                                                                            \
  .evaluators = (const struct Evaluator *const[]) { __VA_ARGS__, NULL }

const Dialect *dialect_named(const Context *ctx, Str name);

extern const TypeConstraint common_type_constraints[];
extern const AttrConstraint common_attr_constraints[];
extern const TypeRule common_type_rules[];
