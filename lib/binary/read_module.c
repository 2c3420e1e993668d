/* A binary's header, the index of its ids, and what stands outside of functions. */
#include "binary/reader.h"
#include "ir/location.h"
#include "ir/verify.h"

/* SPIR-V's universal limit. A larger binary may have an id for each word. */
enum { USUAL_ID_LIMIT = 1 << 22 };

static uint32_t first_word(Str bytes) {
  uint32_t word = 0;
  if (bytes.len >= sizeof word) memcpy(&word, bytes.data, sizeof word);
  return word;
}

bool is_spirv_binary(Str bytes) {
  return first_word(bytes) == SPIRV_MAGIC || first_word(bytes) == __builtin_bswap32(SPIRV_MAGIC);
}

static const uint32_t *native_words(Reader *r, Str bytes) {
  bool is_swapped = first_word(bytes) != SPIRV_MAGIC;
  if (!is_swapped && (uintptr_t)bytes.data % sizeof(uint32_t) == 0) return (const void *)bytes.data;
  uint32_t *words = arena_copy(&r->arena, bytes.data, bytes.len);
  for (uint32_t i = 0; is_swapped && i < r->word_count; i++) words[i] = __builtin_bswap32(words[i]);
  return words;
}

static SpvVersion read_header(Reader *r, Str bytes) {
  if (!bytes.len) read_error(r, "this is not a SPIR-V binary: it is empty");
  if (!is_spirv_binary(bytes))
    read_error(r, "this is not a SPIR-V binary: it does not start with the magic number");
  if (bytes.len > MAX_SOURCE_BYTES)
    read_error(r, "the binary is larger than {} bytes", MAX_SOURCE_BYTES);
  r->at.start = r->word_count = (uint32_t)(bytes.len / 4);
  if (bytes.len % 4) read_error(r, "the binary ends inside a word");
  if (r->word_count < HEADER_WORDS) read_error(r, "the binary ends inside its header");
  const uint32_t *words = r->words = native_words(r, bytes);
  r->at.start = HEADER_VERSION;
  uint32_t major = words[HEADER_VERSION] >> 16, minor = words[HEADER_VERSION] >> 8 & 0xff;
  if (major != 1 || minor > SpvVersion1_6)
    read_error(r, "unsupported SPIR-V version {}.{}", major, minor);
  r->bound = MIN(words[HEADER_BOUND], MAX(r->word_count, USUAL_ID_LIMIT));
  /* Where the bound is far above the ids in use, the heap's zeroed pages cost nothing. */
  void *(*allocate)(size_t, size_t) = r->bound > r->word_count ? heap_sparse : heap_zeroed;
  r->definitions = allocate(r->bound, sizeof *r->definitions);
  r->entries = (Entry **)allocate(r->bound, sizeof(Entry *));
  return minor;
}

/* The ops that read_instruction can build, and the branches. */
static void index_ops(Reader *r) {
  for (size_t i = 0; i < spirv_dialect.op_count; i++) {
    const OpInfo *info = &spirv_dialect.ops[i];
    OpKind kind = (OpKind)(FIRST_KIND(DIALECT_SPIRV) + i);
    if (!info->opcode || info->flags & SPIRV_OWN_READER) continue;
    if (info->opcode < COUNT_OF(r->common_kinds))
      r->common_kinds[info->opcode] = kind;
    else
      *map_place(&r->other_kinds, info->opcode) = (void *)(uintptr_t)kind;
  }
}

/* ---- The first pass ---- */

enum { COMMON_OPCODES = SpvOpLifetimeStart };

static bool is_decoration(uint32_t opcode) {
  return opcode == SpvOpDecorate || opcode == SpvOpDecorateId || opcode == SpvOpDecorateString ||
         decorates_member(opcode);
}

static void add_decoration(Reader *r, Entry *target, uint32_t instruction, int64_t member) {
  vec_push(&r->arena, &r->decorations, (Decoration){instruction, target->decorations, member});
  target->decorations = r->decorations.len - 1;
}

static void apply_decoration_group(Reader *r) {
  uint32_t first = read_entry(r)->decorations;
  while (words_left(r)) {
    Entry *target = read_entry(r);
    int64_t member = current_opcode(r) == SpvOpGroupDecorate ? WHOLE_STRUCT : (int64_t)read_word(r);
    for (uint32_t at = first; at; at = r->decorations.data[at].next)
      add_decoration(r, target, r->decorations.data[at].instruction, member);
    if (r->decorations.len > MAX(r->word_count, MAX_WEIGHT))
      read_error(r, "the groups make too many decorations");
  }
}

/* A function's symbol is the name of its first entry point, if that is free. */
static void name_entry_point(Reader *r) {
  if (current_opcode(r) == SpvOpEntryPoint) read_word(r);
  Entry *function = read_entry(r);
  const Attr *name = read_string(r);
  if (!function->symbol && name->bytes.len)
    function->symbol = attr_symbol_ref(claim_name(&r->symbol_names, name));
}

static void index_instruction(Reader *r, uint32_t opcode, const SpvInstruction *instruction,
                              bool is_local) {
  if (instruction->has_result) {
    if (instruction->has_result_type) read_word(r);
    Id id = checked_id(r, read_word(r));
    if (r->definitions[id])
      read_error(r, "%{} is already defined, at word {}", id, r->definitions[id]);
    r->definitions[id] = r->at.start;
    if (is_local && !r->entries[id]) return;
    entry_of(r, id)->definition = r->at.start;
    entry_of(r, id)->opcode = opcode;
  } else if (opcode == SpvOpName) {
    read_entry(r)->name = r->at.start;
  } else if (is_decoration(opcode)) {
    add_decoration(r, read_entry(r), r->at.start, WHOLE_STRUCT);
  } else if (opcode == SpvOpGroupDecorate || opcode == SpvOpGroupMemberDecorate) {
    apply_decoration_group(r);
  } else if (opcode == SpvOpEntryPoint || opcode == SpvOpGraphEntryPointARM) {
    name_entry_point(r);
  }
}

/* Most of a binary is in blocks, where there are only results to note. Stops at anything else. */
static uint32_t index_block_instructions(Reader *r, uint32_t offset,
                                         const SpvInstruction *const *common) {
  const uint32_t *words = r->words, word_count = r->word_count, bound = r->bound;
  uint32_t *definitions = r->definitions;
  for (uint32_t count; offset < word_count; offset += count) {
    uint32_t opcode = words[offset] & 0xffff;
    count = words[offset] >> 16;
    const SpvInstruction *instruction = opcode < COMMON_OPCODES ? common[opcode] : NULL;
    if (!instruction || !count || count > word_count - offset) break;
    bool is_in_block =
        instruction->place == PLACE_BLOCKS || opcode == SpvOpExtInst || opcode >= SpvOpPhi;
    uint32_t place = 1u + instruction->has_result_type;
    if (!is_in_block || (instruction->has_result && count <= place)) break;
    if (!instruction->has_result) continue;
    Id id = words[offset + place];
    if (!id || id >= bound || definitions[id] || r->entries[id]) break;
    definitions[id] = offset;
  }
  return offset;
}

static void index_instructions(Reader *r) {
  const SpvInstruction *common[COMMON_OPCODES] = {0};
  bool is_local = false;
  vec_push(&r->arena, &r->decorations, (Decoration){0});
  for (uint32_t offset = HEADER_WORDS; offset < r->word_count;) {
    uint32_t opcode = seek(r, offset);
    if (r->at.end == offset) read_error(r, "the word count is 0");
    if (r->at.end > r->word_count)
      read_error(r, "the binary ends after {} of its {} words", r->word_count - offset,
                 r->at.end - offset);
    if (opcode < COUNT_OF(common) && !common[opcode]) common[opcode] = find_instruction(opcode);
    const SpvInstruction *instruction =
        opcode < COUNT_OF(common) ? common[opcode] : find_instruction(opcode);
    if (!instruction) read_error(r, "its opcode is {}", opcode);
    is_local =
        opcode == SpvOpLabel || (is_local && opcode != SpvOpFunctionEnd && opcode != SpvOpFunction);
    index_instruction(r, opcode, instruction, is_local);
    offset = is_local ? index_block_instructions(r, r->at.end, common) : r->at.end;
  }
  for (uint32_t i = 1; i < r->decorations.len; i++) {
    seek(r, r->decorations.data[i].instruction);
    const Entry *target = read_entry(r);
    if (!target->definition) read_error(r, "%{} is never defined", target->id);
  }
}

/* ---- Variables and entry points ---- */

static Op *append_to_module(Reader *r, OpKind kind, Attrs props) {
  r->block = r->module_body;
  return append_op(r, &(OpState){kind, .loc = current_loc(r), .props = props});
}

static void read_global_variable(Reader *r) {
  const Type *type = read_type(r);
  Entry *entry = read_entry(r);
  uint32_t storage = read_word(r);
  Entry *initializer = words_left(r) ? read_entry(r) : NULL;
  expect_end(r);
  if (is_opaque(type) || (initializer && initializer->kind == ENTRY_VARIABLE)) {
    read_global_instruction(r);
    return;
  }
  if (!is_pointer(type) || storage != storage_class_of(type))
    read_error(r, "the storage class is not that of {}", type);
  if (initializer && initializer->kind == ENTRY_UNDEF) initializer = NULL;
  bool is_zeroed = initializer && initializer->opcode == SpvOpConstantNull;
  const Attr *first_value = initializer && !is_zeroed ? constant_symbol(r, initializer) : NULL;
  Op *op = append_to_module(
      r, SPIRV_GLOBAL_VARIABLE,
      ATTRS(attr_type(type), symbol_ref_leaf(symbol_of(r, entry, "spirv_var_")), first_value));
  if (is_zeroed) op_set_attr(op, str(ZERO_INITIALIZED_NAME), r->ctx->unit);
  decorate_op(r, entry, op);
  entry->kind = ENTRY_VARIABLE;
  entry->type = type;
}

static const Attr *read_function_symbol(Reader *r, uint32_t opcode) {
  Entry *entry = read_entry(r);
  if (entry->opcode != opcode)
    read_error(r, "%{} is not a {}", entry->id, instruction_name(opcode));
  if (!entry->symbol) read_error(r, "%{} is not declared before its use", entry->id);
  return entry->symbol;
}

static void read_entry_point(Reader *r) {
  bool is_graph = current_opcode(r) == SpvOpGraphEntryPointARM;
  const Attr *model = is_graph ? NULL : cached_enum(r, &spirv_execution_model_enum, read_word(r));
  const Attr *function = read_function_symbol(r, is_graph ? SpvOpGraphARM : SpvOpFunction);
  const Attr *name = read_string(r);
  AttrVec interface = {0};
  while (words_left(r)) {
    const Entry *variable = read_entry(r);
    if (!is_variable_opcode(variable->opcode) || !variable->symbol)
      read_error(r, "%{} is not a global variable", variable->id);
    vec_push(&r->ctx->scratch, &interface, variable->symbol);
  }
  const Attr *props[] = {function, attr_array(r->ctx, AS(Attrs, interface)), model};
  Op *op = append_to_module(r, is_graph ? SPIRV_ARM_GRAPH_ENTRY_POINT : SPIRV_ENTRY_POINT,
                            (Attrs){props, is_graph ? 2 : 3});
  if (name != symbol_ref_leaf(function)) op_set_attr(op, str(ENTRY_POINT_NAME), name);
}

static bool only_constants_follow(Reader *r) {
  for (uint32_t at = r->at.next; at < r->at.end; at++)
    if (!is_constant_entry(entry_of(r, r->words[at]))) return false;
  return true;
}

static void read_execution_mode(Reader *r) {
  Context *ctx = r->ctx;
  const Attr *function = read_function_symbol(r, SpvOpFunction);
  const Attr *mode = cached_enum(r, &spirv_execution_mode_enum, read_word(r));
  if (current_opcode(r) == SpvOpExecutionMode) {
    append_to_module(r, SPIRV_EXECUTION_MODE, ATTRS(function, mode, read_literals(r)));
  } else if (only_constants_follow(r)) {
    AttrVec values = {0};
    while (words_left(r)) vec_push(&ctx->scratch, &values, constant_symbol(r, read_entry(r)));
    append_to_module(r, SPIRV_EXECUTION_MODE_ID,
                     ATTRS(function, mode, attr_array(ctx, AS(Attrs, values))));
  } else {
    read_global_instruction(r);
  }
}

/* ---- The second pass ---- */

typedef struct Requirements {
  IntVec capabilities, extensions;
} Requirements;

static void add_once(Reader *r, IntVec *list, uint32_t value) {
  for (uint32_t i = 0; i < list->len; i++)
    if (list->data[i] == value) return;
  vec_push(&r->arena, list, value);
}

static void read_extension(Reader *r, Requirements *needs) {
  uint32_t extension;
  if (enum_from_name(&spirv_extension_enum, read_string(r)->bytes, &extension))
    add_once(r, &needs->extensions, extension);
  else
    read_global_instruction(r);
}

static void read_named(Reader *r, EntryKind kind) {
  Entry *entry = read_entry(r);
  entry->attr = read_string(r);
  entry->kind = kind;
  if (kind == ENTRY_STRING && lists_kernel_arguments(entry->attr))
    vec_push(&r->arena, &r->deferred, r->at.start);
  if (kind == ENTRY_IMPORT) entry->weight = instruction_set_named(entry->attr->bytes);
}

static void read_memory_model(Reader *r) {
  if (prop(r->module, MODULE_MEMORY_MODEL)) read_error(r, "there is a memory model already");
  op_set_prop(r->module, MODULE_ADDRESSING_MODEL,
              cached_enum(r, &spirv_addressing_model_enum, read_word(r)));
  op_set_prop(r->module, MODULE_MEMORY_MODEL,
              cached_enum(r, &spirv_memory_model_enum, read_word(r)));
}

static void read_waiting_extended(Reader *r) {
  Place saved = r->at;
  for (uint32_t i = 0; i < r->extended.len; i++) {
    ArenaMark mark = arena_mark(&r->ctx->scratch);
    if (r->bodies.len) give_up_sharing(r);
    seek(r, r->extended.data[i]);
    read_global_instruction(r);
    arena_release(&r->ctx->scratch, mark);
  }
  r->extended.len = 0;
  r->at = saved;
}

/* Returns the offset of what follows. */
static uint32_t read_by_place(Reader *r) {
  uint32_t opcode = current_opcode(r), end = r->at.end;
  if (is_decoration(opcode) || read_debug_instruction(r)) return end;
  if (opcode == SpvOpTypeForwardPointer) {
    read_forward_pointer(r);
    return end;
  }
  switch (find_instruction(opcode)->place) {
  case PLACE_BLOCKS:
  case PLACE_STRUCTURE: read_error(r, "this instruction cannot stand outside of functions");
  case PLACE_TYPES: read_type_declaration(r); break;
  case PLACE_CONSTANTS:
  case PLACE_ANYWHERE:
    if (is_extended_opcode(opcode))
      vec_push(&r->arena, &r->extended, r->at.start);
    else if (!read_constant_declaration(r))
      read_global_instruction(r);
    break;
  default: vec_push(&r->arena, &r->deferred, r->at.start);
  }
  return r->at.end;
}

/* Returns the offset of what follows. */
static uint32_t read_module_instruction(Reader *r, Requirements *needs) {
  uint32_t opcode = current_opcode(r), end = r->at.end;
  switch (opcode) {
  case SpvOpCapability:
    add_once(r, &needs->capabilities, read_enum(r, &spirv_capability_enum));
    break;
  case SpvOpExtension: read_extension(r, needs); break;
  case SpvOpExtInstImport: read_named(r, ENTRY_IMPORT); break;
  case SpvOpString: read_named(r, ENTRY_STRING); break;
  case SpvOpMemoryModel: read_memory_model(r); break;
  case SpvOpGraphEntryPointARM: read_entry_point(r); break;
  case SpvOpVariable: read_global_variable(r); break;
  case SpvOpFunction:
  case SpvOpGraphARM:
    read_waiting_extended(r);
    return opcode == SpvOpFunction ? read_function(r) : read_graph(r);
  case SpvOpEntryPoint: vec_push(&r->arena, &r->deferred, r->at.start); return end;
  case SpvOpDecorationGroup:
  case SpvOpGroupDecorate:
  case SpvOpGroupMemberDecorate: return end;
  default: return read_by_place(r);
  }
  expect_end(r);
  return end;
}

static void read_deferred(Reader *r, uint32_t opcode) {
  switch (opcode) {
  case SpvOpEntryPoint: read_entry_point(r); break;
  case SpvOpString: read_kernel_arguments(r); break;
  case SpvOpExecutionMode:
  case SpvOpExecutionModeId: read_execution_mode(r); break;
  default: read_global_instruction(r);
  }
}

static void read_module(Reader *r, SpvVersion version) {
  Context *ctx = r->ctx;
  r->module = op_create(ctx, &(OpState){SPIRV_MODULE});
  block_insert(r->module_body = block_create(ctx), op_region(r->module, 0), NULL);
  Requirements needs = {0};
  for (uint32_t offset = HEADER_WORDS; offset < r->word_count;) {
    ArenaMark mark = arena_mark(&ctx->scratch);
    seek(r, offset);
    offset = read_module_instruction(r, &needs);
    arena_release(&ctx->scratch, mark);
  }
  read_postponed_bodies(r);
  read_waiting_extended(r);
  r->at.start = r->word_count;
  if (!prop(r->module, MODULE_MEMORY_MODEL))
    read_error(r, "the binary ends without an OpMemoryModel");
  op_set_prop(r->module, MODULE_VCE,
              attr_vce(ctx, version, AS(Ints, needs.capabilities), AS(Ints, needs.extensions)));
  r->loc = LOC_UNKNOWN;
  for (uint32_t i = 0; i < r->deferred.len; i++) read_deferred(r, seek(r, r->deferred.data[i]));
}

/* Restates the verifier's first error as one about a word of the binary. */
static void explain_rejection(Reader *r, uint32_t first_diagnostic) {
  const Diagnostic *error = r->ctx->diagnostics.data[first_diagnostic];
  drop_diagnostics(r->ctx, first_diagnostic);
  r->at.start = loc_position(r->ctx, error->loc).column;
  read_error(r, "{}", error->text);
}

/* Each way is slower than the one before, and tells more of what is wrong. */
typedef enum Way { WAY_SHARED, WAY_ALONE, WAY_LOCATING_WORDS, WAY_NONE_LEFT } Way;

/* Returns the way to try next. Leaves no module unless it is valid. */
static Way read_and_verify(Reader *r, Str bytes, Op **module) {
  if (setjmp(r->failure)) return r->bodies.len ? WAY_ALONE : WAY_NONE_LEFT;
  SpvVersion version = read_header(r, bytes);
  index_ops(r);
  index_instructions(r);
  read_module(r, version);
  uint32_t diagnostic_count = r->ctx->diagnostics.len;
  if (verify(r->module)) {
    *module = r->module;
    return WAY_NONE_LEFT;
  }
  if (r->locates_words) explain_rejection(r, diagnostic_count);
  return WAY_LOCATING_WORDS;
}

static Way attempt(Context *ctx, Str file, Str bytes, Way way, Op **module) {
  Reader *r = heap_alloc(sizeof(Reader));
  *r = (Reader){ctx, .file = attr_string(ctx, file), .locates_words = way == WAY_LOCATING_WORDS,
                .may_share = way == WAY_SHARED};
  r->other_kinds = r->decoration_names = r->symbol_names = r->struct_names = r->cached_attrs =
      (Map){&r->arena};
  ArenaMark mark = arena_mark(&ctx->scratch);
  uint32_t diagnostic_count = ctx->diagnostics.len;
  Way next = read_and_verify(r, bytes, module);
  if (next != WAY_NONE_LEFT) drop_diagnostics(ctx, diagnostic_count);
  arena_release(&ctx->scratch, mark);
  arena_destroy(&r->arena);
  arena_destroy(&r->function_arena);
  heap_free(r->definitions);
  heap_free((void *)r->entries);
  heap_free(r);
  return next;
}

Op *deserialize_spirv(Context *ctx, Str file, Str bytes) {
  Op *module = NULL;
  for (Way way = WAY_SHARED; way != WAY_NONE_LEFT;) way = attempt(ctx, file, bytes, way, &module);
  return module;
}
