/* The serializer's state. Ids are given out at first need. After an error the functions go on
 * harmlessly, with 0 for an id, and only the first error is reported. */
#pragma once

#include "binary/encoding.h"

typedef struct Section {
  WordVec words;
  LocVec origins;
} Section;

/* In the order of a binary. */
typedef enum SectionKind {
  SECTION_CAPABILITIES,
  SECTION_EXTENSIONS,
  SECTION_IMPORTS,
  SECTION_MEMORY_MODEL,
  SECTION_ENTRY_POINTS,
  SECTION_MODES,
  SECTION_STRINGS,
  SECTION_NAMES,
  SECTION_DECORATIONS,
  SECTION_GLOBALS,
  SECTION_FUNCTIONS,
  SECTION_AFTER_FUNCTIONS,
  SECTION_GRAPH_ENTRY_POINTS,
  SECTION_GRAPHS,
  /* The current function after its variables, which joins SECTION_FUNCTIONS at its end. */
  SECTION_BODY,
  SECTION_COUNT
} SectionKind;

typedef struct WrittenBlock {
  Id label;
  Id last_label;          /* differs where the block holds a construct */
  const Edge *first_edge; /* into it, from the terminator that is being looked at */
  bool is_written;
} WrittenBlock;

/* Two words of an OpPhi that wait for the end of the function. */
typedef struct PhiEntry {
  uint32_t word, argument;
  const Edge *edge;
} PhiEntry;

/* Of an edge that passes the same values to the same block as an earlier one of its terminator. */
enum { SHARED_EDGE = UINT32_MAX };

typedef struct Writer {
  Context *ctx;
  Op *module;
  SerializeOptions options;
  Arena arena;
  Section sections[SECTION_COUNT];
  Loc loc; /* of the op that is being written */
  bool failed, is_kernel;
  Id next_id, void_type, instruction_sets[SPV_SET_CL + 1];
  uint32_t depth; /* of declarations that wait for their parts */

  /* By the id of a type, and of a scalar or a symbol reference, that was there at the start. */
  Id *type_ids, *attr_ids;
  uint32_t type_count, attr_count;
  Id *values;           /* by value id */
  WrittenBlock *blocks; /* by block id */
  Map types, constants, undefs, symbols, strings, imports;
  Map reserved_ids, after_functions; /* of global instructions */
  Table unique_types;
  uint32_t open_structs;
  TypeVec forward_pointers, block_candidates, block_types;
  Map *
      nested_structs; /* those inside a Block, once a first attempt has found one that is a Block */

  Map repeated_edges; /* to the label of a block of their own, or SHARED_EDGE */
  Map chosen_values;  /* from an edge to the first of the ids that it passes in place of its own */
  VEC(PhiEntry) phi_entries;
  OpVec after_last_block;
  uint32_t repetition; /* nonzero where code may run several times in one call */
} Writer;

#define write_error(w, ...)                                                                        \
  ((w)->failed ? false : ((w)->failed = true, error_at((w)->ctx, (w)->loc, __VA_ARGS__)))

static inline Id new_id(Writer *w) { return w->next_id++; }

static inline void put_word(Writer *w, SectionKind section, uint32_t word) {
  vec_push(NULL, &w->sections[section].words, word);
}

/* Nothing else may be written to the section until the instruction ends. */
static inline uint32_t begin_instruction(Writer *w, SectionKind section, uint32_t opcode) {
  if (UNLIKELY(w->options.origins)) vec_push(&w->arena, &w->sections[section].origins, w->loc);
  put_word(w, section, opcode);
  return w->sections[section].words.len - 1;
}

void report_long_instruction(Writer *w, uint32_t opcode, size_t count);

static inline void end_instruction(Writer *w, SectionKind section, uint32_t start) {
  WordVec *words = &w->sections[section].words;
  uint32_t count = words->len - start;
  if (UNLIKELY(count > MAX_INSTRUCTION_WORDS))
    report_long_instruction(w, words->data[start], count);
  words->data[start] |= count << 16;
}

/* The place of `count` more words. */
static inline uint32_t *extend_section(Writer *w, SectionKind section, size_t count) {
  WordVec *all = &w->sections[section].words;
  while (UNLIKELY(all->cap - all->len < count))
    all->data = vec_grow(NULL, all->data, &all->cap, sizeof *all->data);
  all->len += count;
  return all->data + all->len - count;
}

/* The place of the operands. */
static inline uint32_t *add_instruction(Writer *w, SectionKind section, uint32_t opcode,
                                        size_t count) {
  if (UNLIKELY(w->options.origins)) vec_push(&w->arena, &w->sections[section].origins, w->loc);
  if (UNLIKELY(count >= MAX_INSTRUCTION_WORDS)) report_long_instruction(w, opcode, count + 1);
  uint32_t *to = extend_section(w, section, count + 1);
  *to = opcode | (uint32_t)(count + 1) << 16;
  return to + 1;
}

/* write_words.c */
void append_words(Writer *w, SectionKind section, const uint32_t *words, size_t count);
void put_instruction(Writer *w, SectionKind section, uint32_t opcode, const uint32_t *words,
                     size_t count);
/* The arguments must not write anything themselves. */
#define EMIT(w, section, opcode, ...)                                                              \
  do {                                                                                             \
    const uint32_t emitted_[] = {__VA_ARGS__};                                                     \
    memcpy(add_instruction(w, section, opcode, COUNT_OF(emitted_)), emitted_, sizeof emitted_);    \
  } while (0)
void push_string(Writer *w, WordVec *words, Str text);
/* One word, or two for a 64-bit type. */
void push_number(Writer *w, WordVec *words, const Type *type, uint64_t bits);
void write_with_string(Writer *w, SectionKind section, uint32_t opcode, Id id, Str text);
/* Of an OpString, and of an OpExtInstImport. */
Id string_id(Writer *w, const Attr *text);
Id import_id(Writer *w, const Attr *name);
void write_source_line(Writer *w, SectionKind section);
static inline void write_line(Writer *w, SectionKind section) {
  if (UNLIKELY(w->options.debug_info)) write_source_line(w, section);
}
/* False, after an error, if declarations nest too deeply. Otherwise the caller lowers `depth`. */
bool enter_declaration(Writer *w);

static inline void put_words(Writer *w, SectionKind section, uint32_t opcode, WordVec words) {
  put_instruction(w, section, opcode, words.data, words.len);
}
/* An empty list with room for most instructions, until the end of the enclosing block. */
#define WORDS_ON_STACK ((WordVec){(uint32_t[8]){0}, 0, 8})
/* For a list of words that is gathered in scratch memory. */
static inline void push_word(Writer *w, WordVec *words, uint32_t word) {
  vec_push(&w->ctx->scratch, words, word);
}

/* write_types.c. NULL stands for void. */
Id find_type_id(Writer *w, const Type *type);
static inline Id type_id(Writer *w, const Type *type) {
  Id id = type && type->id < w->type_count ? w->type_ids[type->id] : 0;
  return LIKELY(id) ? id : find_type_id(w, type);
}
Id graph_type_id(Writer *w, const Type *signature);
void note_variable_type(Writer *w, const Type *pointer);
void write_block_decorations(Writer *w);
static inline bool points_into_buffer(const Type *pointer) {
  return storage_class_needs_layout(storage_class_of(pointer));
}
/* Notes each struct that lies inside a Block. True if one of them is a Block itself. */
bool find_nested_blocks(Writer *w, Map *nested_structs);

/* wrap_buffers.c: gives each buffer of one of these structs an outer struct. */
bool wrap_buffers(Op *module, const Map *nested_structs);

/* write_constants.c */
Id constant_id(Writer *w, const Attr *value, const Type *type);
/* For a spirv.Constant or spirv.Undef, which shares no id with an undecorated one. */
Id decorated_constant_id(Writer *w, Op *op);
Id number_id(Writer *w, uint32_t number);
Id null_id(Writer *w, const Type *type);
Id replicated_id(Writer *w, const Attr *value, const Type *type);
Id undef_id(Writer *w, const Type *type);
Id write_scalar(Writer *w, const Attr *value, bool is_specializable);

/* write_decorations.c. `member` may be WHOLE_STRUCT, and `value` NULL. A `target` of 0 only
 * declares the ids that the decorations take, which must precede their target. */
void write_decoration(Writer *w, Id target, int64_t member, SpvDecoration decoration,
                      const Attr *value);
void write_type_decorations(Writer *w, Id target, Attrs decorations);
void write_decorations(Writer *w, Op *op, Id target, const Attr *attrs);
/* Its properties count too. */
void write_symbol_decorations(Writer *w, Op *op, Id target);

/* write_module.c. Writes the symbol's declaration first, unless it is a function. */
Id symbol_id(Writer *w, Op *symbol);
Id referenced_id(Writer *w, const Attr *reference);

/* write_instruction.c: any op without successors or blocks of its own. */
void write_op(Writer *w, Op *op);
static inline Id value_id(Writer *w, const Value *value) {
  /* Only unreachable code can use a value that was not written. */
  return LIKELY(w->values[value->id]) ? w->values[value->id] : undef_id(w, value->type);
}

static inline Value *passed_value(const Edge *edge, uint32_t argument) {
  return operand(edge_user(edge),
                 successor_operand_range(edge_user(edge), edge_index(edge)).first + argument);
}

/* write_opaque.c */
void declare_opaque_type(Writer *w, const Type *type, Id id);
void write_opaque_op(Writer *w, Op *op);
/* Returns 0 if it has no result. */
Id write_global_instruction(Writer *w, Op *op);

/* write_switch.c. Before the merge instruction of a selection's switch: may start a new block and
 * change `label`. Returns the order of the edges, or nothing if they keep theirs. */
WordVec prepare_switch(Writer *w, Op *op, Id *label);
void push_case_literal(Writer *w, WordVec *words, Op *op, uint32_t edge);

/* write_function.c */
void write_function(Writer *w, Op *function);
void write_graph(Writer *w, Op *graph);

/* ---- kernel_arguments.c ---- */

void write_kernel_arguments(Writer *w, const Op *function);
