/* The deserializer's state. A first pass indexes definitions, names and decorations; a second
 * builds the module. All memory is in arenas, so an error simply jumps back to the entry point. */
#pragma once

#include "binary/encoding.h"
#include "ir/prototype.h"

typedef enum EntryKind {
  ENTRY_UNREAD,
  ENTRY_TYPE,           /* type, which is NULL for void */
  ENTRY_CONSTANT,       /* type, attr */
  ENTRY_REPLICATED,     /* type, attr: the value that fills it */
  ENTRY_UNDEF,          /* type */
  ENTRY_SPEC_CONSTANT,  /* type, symbol */
  ENTRY_OPAQUE,         /* the same, but `type` may be NULL */
  ENTRY_SPEC_OPERATION, /* type; `symbol` is made only when one is needed */
  ENTRY_GRAPH_CONSTANT,
  ENTRY_VARIABLE, /* type, symbol */
  ENTRY_VALUE,    /* value */
  ENTRY_VOID,     /* op: an opaque one that has no result so far */
  ENTRY_LABEL,    /* node */
  ENTRY_STRING,   /* attr */
  ENTRY_IMPORT,   /* attr: its name; weight: which set it is */
} EntryKind;

/* What is known of an id. */
typedef struct Entry {
  Id id;
  uint32_t opcode;           /* of its definition, for an id outside of the bodies */
  uint32_t definition, name; /* the word offsets of instructions, or 0 */
  uint32_t decorations;      /* the first of a list in the reader's `decorations`, or 0 */
  uint32_t weight : 27;      /* of a type or constant: how many parts its text has */
  uint32_t kind : 5;
  const Type *type;
  union {
    const Attr *attr;
    Value *value;
    Op *op;
    struct Node *node;
  };
  const Attr *symbol;   /* a reference */
  const Prototype *use; /* of the op that stands for it in a function; workers share it */
} Entry;

/* Shared parts are spelled out in text, which a small binary could make enormous. */
enum { MAX_WEIGHT = 1 << 22 };

typedef struct Decoration {
  uint32_t instruction, next;
  int64_t member; /* that a group is applied to, or WHOLE_STRUCT */
} Decoration;

/* The instruction that is being read, by word offsets. */
typedef struct Place {
  uint32_t start, next, end;
} Place;

typedef VEC(Entry *) Parameters;

/* A function's blocks, which wait for a worker. */
typedef struct Body {
  Op *function;
  Parameters parameters;
  uint32_t start, label, end; /* the offsets of OpFunction, the first OpLabel and OpFunctionEnd */
  Loc loc;
} Body;

typedef struct Reader {
  Context *ctx;
  Arena arena;
  jmp_buf failure;
  const Attr *file;
  const uint32_t *words;
  uint32_t word_count, bound;
  Place at;
  bool locates_words; /* each op's location is its word offset, to explain a verifier's error */

  /* By id. Most ids are local to a body, and have an entry only while that is being read. */
  uint32_t *definitions;
  Entry **entries;
  bool is_in_body;
  WordVec local_ids;
  VEC(Decoration) decorations;
  OpKind common_kinds[512]; /* by opcode */
  /* By kind: of the latest op that took nothing but operands, and those as they were. */
  const Prototype *latest[KINDS_PER_DIALECT];
  Map other_kinds, decoration_names;
  Map symbol_names, struct_names; /* those taken, to the next suffix to try */
  Map cached_attrs;               /* see cached_enum */
  WordVec deferred;               /* what refers to functions: entry points, their modes */
  WordVec extended;               /* global ones, which wait for all types and variables */
  bool has_unusual_types;         /* that some ops reject although their instructions take them */
  uint32_t depth;

  Op *module;
  Block *module_body;
  Block *block; /* where ops go */
  Loc loc;
  uint32_t function_start;
  /* The specialization constant operations that the current operand has expanded to. */
  uint32_t expansions;
  Arena function_arena;

  bool may_share;
  VEC(Body) bodies;
  const Body *own_body; /* of a worker, which must keep to it and to what precedes all functions */
} Reader;

/* ---- read_words.c ---- */

_Noreturn void fail_with(Reader *r, Message message);
#define read_error(r, ...) fail_with(r, MESSAGE(__VA_ARGS__))

static inline uint32_t opcode_at(const Reader *r, uint32_t offset) {
  return r->words[offset] & 0xffff;
}
static inline uint32_t current_opcode(const Reader *r) { return opcode_at(r, r->at.start); }
/* Moves to the instruction at `offset`, and returns its opcode. */
static inline uint32_t seek(Reader *r, uint32_t offset) {
  r->at = (Place){offset, offset + 1, offset + (r->words[offset] >> 16)};
  return opcode_at(r, offset);
}
/* Inside a function. */
static inline __attribute__((always_inline)) uint32_t next_instruction(Reader *r) {
  if (r->at.end < r->word_count) return seek(r, r->at.end);
  r->at.start = r->word_count;
  read_error(r, "the binary ends inside a function");
}
static inline bool is_branch_opcode(uint32_t opcode) {
  return opcode == SpvOpBranch || opcode == SpvOpBranchConditional || opcode == SpvOpSwitch;
}
static inline uint32_t words_left(const Reader *r) { return r->at.end - r->at.next; }
static inline uint32_t read_word(Reader *r) {
  if (UNLIKELY(!words_left(r))) read_error(r, "an operand is missing");
  return r->words[r->at.next++];
}
static inline void expect_end(Reader *r) {
  if (UNLIKELY(words_left(r))) read_error(r, "there are too many operands");
}
/* For what depends on the order of functions. The binary is then read again on one thread. */
static inline _Noreturn void give_up_sharing(Reader *r) { longjmp(r->failure, 1); }
static inline bool is_out_of_reach(const Reader *r, uint32_t offset) {
  return (offset < r->own_body->start || offset > r->own_body->end) &&
         (!offset || (offset > r->bodies.data[0].start && opcode_at(r, offset) != SpvOpFunction));
}
Entry *add_entry(Reader *r, Id id);
static inline Id checked_id(Reader *r, Id id) {
  if (UNLIKELY(!id || id >= r->bound)) read_error(r, "the id %{} is out of bounds", id);
  return id;
}
static inline __attribute__((always_inline)) Entry *entry_of(Reader *r, Id id) {
  checked_id(r, id);
  if (r->own_body && UNLIKELY(is_out_of_reach(r, r->definitions[id]))) give_up_sharing(r);
  return LIKELY(r->entries[id]) ? r->entries[id] : add_entry(r, id);
}
static inline __attribute__((always_inline)) Entry *read_entry(Reader *r) {
  return entry_of(r, read_word(r));
}

/* The location for an op made from the current instruction. */
Loc word_loc(Reader *r);
static inline Loc current_loc(Reader *r) {
  return UNLIKELY(r->locates_words) ? word_loc(r) : r->loc;
}

const Attr *read_string(Reader *r);
/* One word, or two for a 64-bit type. */
uint64_t read_number(Reader *r, const Type *type);
/* All remaining words, as [1 : i32, ...]. */
const Attr *read_literals(Reader *r);
uint32_t check_enum(Reader *r, const EnumDef *def, uint32_t value);
static inline uint32_t read_enum(Reader *r, const EnumDef *def) {
  return check_enum(r, def, read_word(r));
}
const Attr *cached_enum(Reader *r, const EnumDef *def, uint32_t value);
/* Counts `part` into the weight of `whole`, `times` over. */
void add_weight(Reader *r, Entry *whole, uint64_t part, uint64_t times);
/* The entry's OpName, or NULL. */
const Attr *debug_name(Reader *r, const Entry *entry);
/* `name`, with a suffix if `taken` has it already. */
const Attr *claim_name(Map *taken, const Attr *name);
/* A reference to the entry's symbol, whose name is chosen at first need. */
const Attr *symbol_of(Reader *r, Entry *entry, const char *default_prefix);
/* True for what only debuggers read, and no op stands for. OpLine sets `loc`. */
bool read_debug_instruction(Reader *r);
/* Also for extended debug information, which older compilers put outside of any block. */
bool skip_debug_instruction(Reader *r);

/* ---- read_types.c ---- */

void read_type_declaration(Reader *r);
void read_forward_pointer(Reader *r);
const Type *read_type_or_void(Reader *r);
const Type *read_type(Reader *r);

/* ---- read_constants.c ---- */

static inline bool is_constant_entry(const Entry *entry) {
  return entry->kind >= ENTRY_CONSTANT && entry->kind <= ENTRY_SPEC_OPERATION && entry->type;
}
/* False if the current instruction declares no constant that the dialect has an op for. */
bool read_constant_declaration(Reader *r);
bool is_constant_number(Reader *r, uint32_t offset);
/* The value of an integer constant that cannot be specialized. */
uint32_t read_constant_number(Reader *r);
/* Any constant as a symbol. */
const Attr *constant_symbol(Reader *r, Entry *entry);

/* ---- read_decorations.c ---- */

static inline bool decorates_member(uint32_t opcode) {
  return opcode == SpvOpMemberDecorate || opcode == SpvOpMemberDecorateString ||
         opcode == SpvOpMemberDecorateIdEXT;
}
bool has_decoration(Reader *r, const Entry *entry, SpvDecoration decoration);
/* Sets them as properties or attributes. */
void decorate_op(Reader *r, const Entry *entry, Op *op);
/* As struct_decoration attributes, in scratch memory. */
Attrs read_plain_decorations(Reader *r, const Entry *entry);
/* A function parameter's `spirv.decoration`, in a dictionary; NULL if it has none. */
const Attr *parameter_attrs(Reader *r, const Entry *parameter, const Type *type);
/* For what has no place for decorations. */
void refuse_decorations(Reader *r, const Entry *entry);

/* ---- read_instruction.c ---- */

Op *append_op(Reader *r, const OpState *state);
static inline OpKind kind_for_opcode(const Reader *r, uint32_t opcode) {
  return LIKELY(opcode < COUNT_OF(r->common_kinds))
             ? r->common_kinds[opcode]
             : (OpKind)(uintptr_t)map_find(&r->other_kinds, opcode);
}
static inline const Prototype **latest_of_kind(Reader *r, OpKind kind) {
  return &r->latest[kind % KINDS_PER_DIALECT];
}
const OpSpec *spec_for_opcode(Reader *r, uint32_t opcode);
/* Constants and globals get a new op at each use. */
Value *value_of(Reader *r, Entry *entry);
static inline Value *read_value(Reader *r) {
  Entry *entry = read_entry(r);
  return entry->kind == ENTRY_VALUE && LIKELY(entry->definition > r->function_start)
             ? entry->value
             : value_of(r, entry);
}
static inline void define_value(Entry *entry, Value *value) {
  entry->kind = ENTRY_VALUE;
  entry->value = value;
}
/* Any instruction of a block but for labels, phis, merges and branches. */
void read_instruction(Reader *r, bool ends_block);

/* ---- read_opaque.c: each reads its instruction from the start ---- */

/* Whether the next instruction continues the current one. */
bool is_continued(const Reader *r);
/* For a function, a variable or a global instruction that is not read yet. */
const Attr *forward_symbol(Reader *r, Entry *entry);
const Type *read_opaque_type(Reader *r, Entry *entry);
void read_global_instruction(Reader *r);
void read_opaque_instruction(Reader *r, bool ends_block);

/* ---- read_function.c: these return the offset of what follows ---- */

uint32_t read_function(Reader *r);
uint32_t read_graph(Reader *r);

/* ---- read_body.c ---- */

void read_body(Reader *r, Op *function, Parameters parameters);

/* ---- kernel_arguments.c ---- */

bool lists_kernel_arguments(const Attr *string);
/* At such an OpString, once the functions are read. */
void read_kernel_arguments(Reader *r);

/* ---- read_shared.c ---- */

/* At a function's first label. True if it has moved to the end, leaving the blocks for later. */
bool postpone_body(Reader *r, Op *function, Parameters parameters);
void read_postponed_bodies(Reader *r);
