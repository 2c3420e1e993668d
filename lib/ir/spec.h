/* An op's declaration, compiled when its kind is first used. */
#pragma once

#include "ir/dialect.h"

typedef uint16_t OpKind;

enum { MAX_GROUPS = 14, MAX_PROPS = 16, MAX_REGIONS_DECLARED = 4 };

typedef enum Arity { EXACTLY_ONE, OPTIONAL, VARIADIC } Arity;

/* A named run of operands, results, regions or successors. */
typedef struct Group {
  Str name;
  Arity arity;
  const TypeConstraint *constraint; /* operands and results */
  const Type *only;                 /* the one type that fits, or NULL */
  /* Operands: the property that cuts the group into lists. Successors: the operand group that they
   * receive. Regions: the least number of blocks, where `sized` means exactly. Otherwise -1. */
  int link;
  bool sized;
} Group;

typedef struct Groups {
  const Group *data;
  uint8_t len;
  uint8_t fixed; /* how many are EXACTLY_ONE */
} Groups;

typedef struct Prop {
  const Attr *name;
  const AttrConstraint *constraint;
  const Type *value_type;
  const Attr *default_value;
  bool optional;
  /* False where the default only says what an absent property means. */
  bool stores_default;
} Prop;

typedef enum Part { PART_OPERAND, PART_RESULT, PART_PROP, PART_REGION, PART_SUCCESSOR } Part;

/* Something that `sig` names. */
typedef struct Member {
  uint8_t part, index;
} Member;

/* All members have one type; or with a rule, the first has the rule's type for the second. */
typedef struct Relation {
  Member members[8];
  uint8_t count;
  const TypeRule *rule;
  Str summary;
} Relation;

struct OpSpec {
  Context *ctx;
  const OpInfo *info;
  const Dialect *dialect; /* NULL if the op is unregistered */
  Str name;
  OpKind kind;
  Traits traits;
  Groups operands, results, regions, successors;
  const Prop *props;
  uint8_t prop_count;
  uint8_t props_by_name[MAX_PROPS]; /* indices, in the order of their names */
  /* Indices of properties, or -1. */
  int8_t segments_prop, symbol_prop;
  const Relation *relations;
  uint8_t relation_count;
  const OpSpec *latest_parent; /* that the verifier found fitting */
  const struct Syntax *syntax; /* the text layer's cache */
};

/* The kind of every unregistered op. Its one property holds whatever stood in <...>. */
enum { OP_UNREGISTERED = KINDS_PER_DIALECT - 1 };

const OpSpec *compile_spec(Context *ctx, OpKind kind);

static inline const OpSpec *compiled_spec(Context *ctx, OpKind kind) {
  const OpSpec **specs = LOAD_SHARED(ctx->specs[dialect_of_kind(kind)]);
  return specs ? LOAD_SHARED(specs[kind % KINDS_PER_DIALECT]) : NULL;
}

/* False if no such op was ever made, so that a search for one can be skipped. */
static inline bool may_hold_kind(Context *ctx, OpKind kind) { return compiled_spec(ctx, kind); }
static inline bool may_hold_dialect(Context *ctx, DialectId dialect) {
  return LOAD_SHARED(ctx->specs[dialect]) != NULL;
}

static inline const OpSpec *spec_of(Context *ctx, OpKind kind) {
  const OpSpec *spec = compiled_spec(ctx, kind);
  return LIKELY(spec) ? spec : compile_spec(ctx, kind);
}

/* NULL if no dialect declares the op. */
const OpSpec *spec_named(Context *ctx, Str name);
const OpSpec *unregistered_spec(Context *ctx, Str name);
/* Of either sort, if it has been asked for before; else NULL. */
const OpSpec *spec_in_use(const Context *ctx, Str name);

bool find_member(const OpSpec *spec, Str name, Member *member);
Str member_name(const OpSpec *spec, Member member);
/* For any member but a property. */
const Group *member_group(const OpSpec *spec, Member member);
/* -1 if there is no such property. */
int find_prop(const OpSpec *spec, Str name);
bool prop_has_stored_kind(const Prop *prop, const Attr *attr);
bool prop_accepts(const Prop *prop, const Attr *attr);

/* The types known of each operand and result group and each property; NULL where unknown. */
typedef struct MemberTypes {
  const Type *of[PART_PROP + 1][MAX_PROPS];
} MemberTypes;
/* Fills in all that follows from the constraints, traits and relations. */
void deduce_types(const OpSpec *spec, MemberTypes *types);

/* For a mistake in a declaration, which the test that compiles every op finds. */
_Noreturn void bad_declaration(const char *op, const char *problem, Str detail);
