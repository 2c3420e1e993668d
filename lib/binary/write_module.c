/* A module's header and its symbols, which may come in any order. */
#include "binary/writer.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

/* The Khronos registry gives MLIR the number 22, and 0 to tools without one. */
enum { MLIR_22_GENERATOR = 22 << 16 | 22 };

static void push_references(Writer *w, WordVec *words, const Attr *list) {
  Attrs references = attr_is(list, ATTR_ARRAY) ? list->attrs : ATTRS(list);
  for (size_t i = 0; i < references.len; i++)
    push_word(w, words, referenced_id(w, references.data[i]));
}

static void push_numbers(Writer *w, WordVec *words, const Attr *list) {
  for (size_t i = 0; list && i < list->attrs.len; i++)
    push_word(w, words, (uint32_t)list->attrs.data[i]->value);
}

/* ---- Symbols ---- */

static Id write_global_variable(Writer *w, Op *op) {
  const Type *type = global_type(op);
  WordVec words = {0};
  push_word(w, &words, type_id(w, type));
  note_variable_type(w, type);
  push_word(w, &words, new_id(w));
  push_word(w, &words, storage_class_of(type));
  if (prop(op, GLOBAL_INITIALIZER))
    push_references(w, &words, prop(op, GLOBAL_INITIALIZER));
  else if (dict_get(op_attrs(op), ZERO_INITIALIZED_NAME))
    push_word(w, &words, null_id(w, pointee_of(type)));
  write_line(w, SECTION_GLOBALS);
  put_words(w, SECTION_GLOBALS, SpvOpVariable, words);
  return words.data[1];
}

static bool is_ordinary(const Op *op) { return op && dict_get(op_attrs(op), ORDINARY_NAME); }

static bool is_ordinary_composite(Writer *w, const Op *op) {
  if (op->kind != SPIRV_SPEC_CONSTANT_COMPOSITE || !is_ordinary(op)) return false;
  Attrs parts = prop(op, SPEC_COMPOSITE_CONSTITUENTS)->attrs;
  for (size_t i = 0; i < parts.len; i++)
    if (!is_ordinary(lookup_symbol_in(w->module, parts.data[i])))
      return write_error(w, "an ordinary constant cannot hold {}, which is not one", parts.data[i]);
  return true;
}

static Id write_spec_constant(Writer *w, Op *op) {
  const Attr *value = prop(op, SPEC_CONSTANT_DEFAULT);
  if (!is_ordinary(op)) return write_scalar(w, value, true);
  if (dict_get(op_attrs(op), "spec_id"))
    write_error(w, "an ordinary constant cannot have a spec_id");
  return dict_size(op_attrs(op)) == 1 ? constant_id(w, value, value->type)
                                      : write_scalar(w, value, false);
}

static Id write_compound_spec_constant(Writer *w, Op *op) {
  bool is_expression = op->kind == SPIRV_SPEC_CONSTANT_EXPRESSION;
  WordVec words = {0};
  push_word(w, &words, type_id(w, spec_constant_type(op)));
  push_word(w, &words, new_id(w));
  if (is_expression)
    push_word(w, &words,
              spec_named(w->ctx, prop(op, SPEC_EXPRESSION_OPERATION)->bytes)->info->opcode);
  push_references(w, &words, prop(op, SPEC_COMPOSITE_CONSTITUENTS));
  if (is_expression) push_numbers(w, &words, prop(op, SPEC_EXPRESSION_LITERALS));
  put_words(w, SECTION_GLOBALS,
            is_ordinary_composite(w, op) ? SpvOpConstantComposite : op_spec(op)->info->opcode,
            words);
  return words.data[1];
}

static Id write_symbol(Writer *w, Op *op) {
  Id id;
  write_decorations(w, op, 0, op_attrs(op));
  if (op->kind == SPIRV_GLOBAL_VARIABLE)
    id = write_global_variable(w, op);
  else if (op->kind == SPIRV_SPEC_CONSTANT)
    id = write_spec_constant(w, op);
  else if (op->kind == SPIRV_GLOBAL_INSTRUCTION)
    id = write_global_instruction(w, op);
  else
    id = write_compound_spec_constant(w, op);
  map_put_number(&w->symbols, op, id);
  if (!id) return 0;
  if (!is_ordinary(op) && !is_non_semantic(op))
    write_with_string(w, SECTION_NAMES, SpvOpName, id, symbol_name(op)->bytes);
  write_symbol_decorations(w, op, id);
  return id;
}

Id symbol_id(Writer *w, Op *symbol) {
  Id id = (Id)map_get_number(&w->symbols, symbol);
  if (id) return id;
  if (has_trait(symbol, FUNCTION)) {
    map_put_number(&w->symbols, symbol, id = new_id(w));
  } else if (enter_declaration(w)) {
    Loc user = w->loc;
    w->loc = symbol->loc;
    id = write_symbol(w, symbol);
    w->loc = user;
    w->depth--;
  }
  return id;
}

static bool is_global(const Op *op) {
  return op_is(op, SPIRV_GLOBAL_VARIABLE) || op_is(op, SPIRV_GLOBAL_INSTRUCTION) ||
         spec_constant_type(op);
}

Id referenced_id(Writer *w, const Attr *reference) {
  Op *symbol = lookup_symbol_in(w->module, reference);
  if (is_global(symbol) || has_trait(symbol, FUNCTION)) return symbol_id(w, symbol);
  write_error(w, "{} is not a function, variable or specialization constant of the module",
              reference);
  return 0;
}

/* ---- The other ops of a module ---- */

static void write_entry_point(Writer *w, Op *op) {
  bool is_graph = op->kind == SPIRV_ARM_GRAPH_ENTRY_POINT;
  WordVec words = {0};
  if (!is_graph) push_word(w, &words, enum_value(prop(op, ENTRY_POINT_MODEL)));
  push_references(w, &words, prop(op, ENTRY_POINT_FUNCTION));
  push_string(w, &words, entry_point_name(op)->bytes);
  push_references(w, &words, prop(op, ENTRY_POINT_INTERFACE));
  put_words(w, is_graph ? SECTION_GRAPH_ENTRY_POINTS : SECTION_ENTRY_POINTS,
            op_spec(op)->info->opcode, words);
}

static void write_execution_mode(Writer *w, Op *op) {
  WordVec words = {0};
  push_references(w, &words, prop(op, EXECUTION_MODE_FUNCTION));
  push_word(w, &words, enum_value(prop(op, EXECUTION_MODE_KIND)));
  (op->kind == SPIRV_EXECUTION_MODE ? push_numbers
                                    : push_references)(w, &words, prop(op, EXECUTION_MODE_VALUES));
  put_words(w, SECTION_MODES, op_spec(op)->info->opcode, words);
}

static void write_module_op(Writer *w, Op *op) {
  switch (op->kind) {
  case SPIRV_FUNC: write_function(w, op); break;
  case SPIRV_ARM_GRAPH: write_graph(w, op); break;
  case SPIRV_ENTRY_POINT:
  case SPIRV_ARM_GRAPH_ENTRY_POINT: write_entry_point(w, op); break;
  case SPIRV_EXECUTION_MODE:
  case SPIRV_EXECUTION_MODE_ID: write_execution_mode(w, op); break;
  default:
    if (is_global(op))
      symbol_id(w, op);
    else if (!op->nregions || op->kind == SPIRV_SPEC_CONSTANT_OPERATION)
      write_op(w, op);
    else
      write_error(w, "'{}' cannot be serialized inside a 'spirv.module'", op);
    if (w->sections[SECTION_BODY].words.len) write_error(w, "'{}' must be inside a function", op);
  }
}

static bool is_function_declaration(const Op *op) {
  return op->kind == SPIRV_FUNC && !op_body(op, 0);
}

static void write_module_ops(Writer *w, bool declarations) {
  Block *body = op_body(w->module, 0);
  for (Op *op = body ? body->first : NULL; op && !w->failed; op = next_op(op)) {
    if (is_function_declaration(op) != declarations) continue;
    ArenaMark mark = arena_mark(&w->ctx->scratch);
    w->loc = op->loc;
    write_module_op(w, op);
    arena_release(&w->ctx->scratch, mark);
  }
}

/* ---- The header ---- */

static bool lists(Ints values, int64_t wanted) {
  for (size_t i = 0; i < values.len; i++)
    if (values.data[i] == wanted) return true;
  return false;
}

static void write_extension(Writer *w, int64_t extension) {
  write_with_string(w, SECTION_EXTENSIONS, SpvOpExtension, 0,
                    str(enum_name(&spirv_extension_enum, (uint32_t)extension)));
}

/* OpLine needs no extension, but MLIR asks the target for one. */
static void require_debug_extension(Writer *w, Ints declared) {
  const Attr *env = NULL;
  for (Op *op = w->module; op && !env; op = parent_op(op))
    env = dict_get(op_attrs(op), TARGET_ENV_NAME);
  if (!attr_is(env, SPIRV_ATTR_TARGET_ENV) ||
      !lists(vce_extensions(target_env_vce(env)), SPV_KHR_non_semantic_info))
    write_error(w, "SPV_KHR_non_semantic_info extension not available");
  if (!lists(declared, SPV_KHR_non_semantic_info)) write_extension(w, SPV_KHR_non_semantic_info);
}

static void write_requirements(Writer *w, const Attr *vce) {
  Ints capabilities = vce_capabilities(vce), extensions = vce_extensions(vce);
  w->is_kernel = lists(capabilities, SpvCapabilityKernel);
  for (size_t i = 0; i < capabilities.len; i++)
    EMIT(w, SECTION_CAPABILITIES, SpvOpCapability, (uint32_t)capabilities.data[i]);
  for (size_t i = 0; i < extensions.len; i++) write_extension(w, extensions.data[i]);
  if (w->options.debug_info && has_quirk(w->ctx, QUIRK_BINARY_DEBUG_EXTENSION))
    require_debug_extension(w, extensions);
  EMIT(w, SECTION_MEMORY_MODEL, SpvOpMemoryModel,
       enum_value(prop(w->module, MODULE_ADDRESSING_MODEL)),
       enum_value(prop(w->module, MODULE_MEMORY_MODEL)));
}

static void join_sections(Writer *w, SpvVersion version, Buffer *out) {
  uint32_t header[HEADER_WORDS] = {
      SPIRV_MAGIC, 1u << 16 | version << 8,
      has_quirk(w->ctx, QUIRK_BINARY_GENERATOR_WORD) ? MLIR_22_GENERATOR : 0, w->next_id};
  put_bytes(out, header, sizeof header);
  for (const Section *section = w->sections; section < w->sections + SECTION_COUNT; section++) {
    put_or_drain(out,
                 (Str){(const char *)section->words.data, section->words.len * sizeof(uint32_t)});
    for (uint32_t i = 0; i < section->origins.len; i++)
      vec_push(NULL, w->options.origins, section->origins.data[i]);
  }
}

static bool write_module(Op *module, SerializeOptions options, Map *nested_structs, Buffer *out);

static bool write_wrapped_copy(Op *module, SerializeOptions options, Map *nested_structs,
                               Buffer *out) {
  Op *copy = op_clone(module, &(Map){&op_context(module)->scratch});
  bool ok = wrap_buffers(copy, nested_structs) && write_module(copy, options, nested_structs, out);
  op_erase(copy);
  return ok;
}

static bool write_module(Op *module, SerializeOptions options, Map *nested_structs, Buffer *out) {
  Context *ctx = op_context(module);
  const Attr *vce = prop(module, MODULE_VCE);
  Writer writer = {ctx,          module,
                   options,      .loc = module->loc,
                   .next_id = 1, .nested_structs = nested_structs},
         *w = &writer;
  w->types = w->constants = w->undefs = w->symbols = w->strings = w->imports = w->reserved_ids =
      w->after_functions = w->repeated_edges = w->chosen_values = (Map){&w->arena};
  w->unique_types.arena = &w->arena;
  w->type_ids = ARENA_NEW(&w->arena, Id, w->type_count = ctx->type_count);
  w->attr_ids = ARENA_NEW(&w->arena, Id, w->attr_count = ctx->attr_count);
  w->values = heap_zeroed(ctx->value_count, sizeof *w->values);
  w->blocks = heap_zeroed(ctx->block_count, sizeof *w->blocks);
  write_requirements(w, vce);
  write_module_ops(w, true);
  write_module_ops(w, false);
  write_block_decorations(w);
  bool starts_again = !w->failed && !has_quirk(ctx, QUIRK_BINARY_NESTED_BLOCKS) &&
                      !nested_structs->len && find_nested_blocks(w, nested_structs);
  if (!w->failed && !starts_again) join_sections(w, vce_version(vce), out);
  for (Section *section = w->sections; section < w->sections + SECTION_COUNT; section++)
    vec_free(&section->words);
  heap_free(w->values);
  heap_free(w->blocks);
  arena_destroy(&w->arena);
  return starts_again ? write_wrapped_copy(module, options, nested_structs, out) : !w->failed;
}

bool serialize_spirv(Op *module, SerializeOptions options, Buffer *out) {
  Context *ctx = op_context(module);
  if (prop(module, MODULE_VCE)) return write_module(module, options, &(Map){&ctx->scratch}, out);
  error_at(ctx, module->loc, "module must have 'vce_triple' attribute to be serializeable");
  return add_hint(ctx, LOC_UNKNOWN, "'spv-opt --spirv-update-vce' adds it");
}
