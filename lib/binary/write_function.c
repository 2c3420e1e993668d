/* Functions: their regions become one list of blocks, and block arguments become OpPhi. */
#include "binary/writer.h"
#include "quirks/quirks.h"

static WrittenBlock *written(Writer *w, const Block *block) { return &w->blocks[block->id]; }

static Id label_of(Writer *w, const Block *block) {
  if (!written(w, block)->label) written(w, block)->label = new_id(w);
  return written(w, block)->label;
}

/* ---- The order of blocks ---- */

/* OpPhi has one value for each predecessor, so an edge that brings others needs its own block. */
static void classify_edges(Writer *w, Op *terminator) {
  bool labels_must_differ = terminator->kind == SPIRV_BRANCH_CONDITIONAL &&
                            vce_version(prop(w->module, MODULE_VCE)) >= SpvVersion1_6;
  for (uint32_t i = 0;
       i < terminator->nsuccessors && !has_quirk(w->ctx, QUIRK_BINARY_DUPLICATE_EDGES); i++) {
    const Edge *edge = &op_edges(terminator)[i], *first = written(w, edge_target(edge))->first_edge;
    if (!first || edge_user(first) != terminator) {
      written(w, edge_target(edge))->first_edge = edge;
      continue;
    }
    bool is_shared = !labels_must_differ;
    for (uint32_t k = 0; is_shared && k < edge_target(edge)->arguments.len; k++)
      is_shared = passed_value(edge, k) == passed_value(first, k);
    map_put_number(&w->repeated_edges, edge, is_shared ? SHARED_EDGE : new_id(w));
  }
}

/* Depth first, which puts each block after those that dominate it. `start` may be marked. */
static void order_from(Writer *w, Block *start, BlockVec *order) {
  Arena *scratch = &w->ctx->scratch;
  BlockVec stack = {0};
  written(w, start)->is_written = false;
  vec_push(scratch, &stack, start);
  while (stack.len) {
    Block *block = vec_pop(&stack);
    if (written(w, block)->is_written) continue;
    written(w, block)->is_written = true;
    vec_push(scratch, order, block);
    if (block->last->nsuccessors > 1) classify_edges(w, block->last);
    for (uint32_t i = block->last->nsuccessors; i-- > 0;)
      vec_push(scratch, &stack, successor(block->last, i));
  }
}

/* ---- Block arguments ---- */

static bool has_phi_entry(Writer *w, const Edge *edge) {
  return written(w, op_block(edge_user(edge)))->is_written &&
         map_get_number(&w->repeated_edges, edge) != SHARED_EDGE;
}

static void write_phis(Writer *w, Block *block) {
  const Edge *first = first_predecessor(block);
  while (first && !has_phi_entry(w, first)) first = next_edge(first);
  for (uint32_t i = 0; first && i < block->arguments.len; i++) {
    Value *phi = argument(block, i);
    Id type = type_id(w, phi->type);
    uint32_t start = begin_instruction(w, SECTION_BODY, SpvOpPhi);
    put_word(w, SECTION_BODY, type);
    put_word(w, SECTION_BODY, w->values[phi->id] = new_id(w));
    for (const Edge *edge = first; edge; edge = next_edge(edge)) {
      if (!has_phi_entry(w, edge)) continue;
      vec_push(&w->arena, &w->phi_entries,
               (PhiEntry){w->sections[SECTION_BODY].words.len, i, edge});
      put_word(w, SECTION_BODY, 0);
      put_word(w, SECTION_BODY, 0);
    }
    end_instruction(w, SECTION_BODY, start);
  }
}

static void complete_phis(Writer *w) {
  for (uint32_t i = 0; i < w->phi_entries.len; i++) {
    PhiEntry entry = w->phi_entries.data[i];
    Id own_block = (Id)map_get_number(&w->repeated_edges, entry.edge);
    uint32_t *words = &w->sections[SECTION_BODY].words.data[entry.word];
    Id chosen = (Id)map_get_number(&w->chosen_values, entry.edge);
    words[0] =
        chosen ? chosen + entry.argument : value_id(w, passed_value(entry.edge, entry.argument));
    words[1] = own_block ? own_block : written(w, op_block(edge_user(entry.edge)))->last_label;
  }
  w->phi_entries.len = 0;
}

/* ---- Branches ---- */

static Id edge_label(Writer *w, Op *op, uint32_t index) {
  Id own_block = (Id)map_get_number(&w->repeated_edges, &op_edges(op)[index]);
  return own_block && own_block != SHARED_EDGE ? own_block : label_of(w, successor(op, index));
}

/* `order` lists the edges, or is empty. */
static void write_branch(Writer *w, Op *op, WordVec order) {
  WordVec words = WORDS_ON_STACK;
  if (op->kind != SPIRV_BRANCH) push_word(w, &words, value_id(w, operand(op, 0)));
  for (uint32_t i = 0; i < op->nsuccessors; i++) {
    uint32_t edge = order.len ? order.data[i] : i;
    if (edge && op->kind == SPIRV_SWITCH) push_case_literal(w, &words, op, edge);
    push_word(w, &words, edge_label(w, op, edge));
  }
  const Attr *weights = op->kind == SPIRV_BRANCH_CONDITIONAL ? prop(op, BRANCH_WEIGHTS) : NULL;
  for (size_t i = 0; weights && i < weights->attrs.len; i++)
    push_word(w, &words, (uint32_t)weights->attrs.data[i]->value);
  put_words(w, SECTION_BODY, op_spec(op)->info->opcode, words);
  for (uint32_t i = 1; i < op->nsuccessors; i++) {
    Id from = edge_label(w, op, i), to = label_of(w, successor(op, i));
    if (from == to) continue;
    EMIT(w, SECTION_BODY, SpvOpLabel, from);
    EMIT(w, SECTION_BODY, SpvOpBranch, to);
  }
}

/* ---- Blocks and constructs ---- */

static Id write_construct(Writer *w, Op *op, Id label);

static void write_merge(Writer *w, Op *construct) {
  Id merge = label_of(w, merge_block(construct));
  uint32_t control = enum_value(prop(construct, CONSTRUCT_CONTROL));
  w->loc = construct->loc;
  write_line(w, SECTION_BODY);
  if (construct->kind == SPIRV_SELECTION) {
    EMIT(w, SECTION_BODY, SpvOpSelectionMerge, merge, control);
    return;
  }
  Ints numbers = control_operands(construct);
  if (numbers.len != count_control_operands(control) &&
      !has_quirk(w->ctx, QUIRK_BINARY_MISSING_OPERANDS))
    write_error(w, "the loop control takes {} numbers, but has {}", count_control_operands(control),
                numbers.len);
  WordVec words = {0};
  push_word(w, &words, merge);
  push_word(w, &words, label_of(w, loop_continue_block(construct)));
  push_word(w, &words, control);
  for (size_t i = 0; i < numbers.len; i++) push_word(w, &words, (uint32_t)numbers.data[i]);
  put_words(w, SECTION_BODY, SpvOpLoopMerge, words);
}

/* OpLoopMerge must stand in the block that the back edge reaches, and before a plain branch. */
static bool needs_own_header(const Block *header) {
  FOR_EACH_OP (op, header)
    if (is_construct(op)) return true;
  return header->last->kind != SPIRV_BRANCH && header->last->kind != SPIRV_BRANCH_CONDITIONAL;
}

/* Returns the label of the block that it ends. */
static Id write_terminator(Writer *w, Op *op, Op *construct, Id label) {
  WordVec order = {0};
  if (construct && op->kind == SPIRV_SWITCH && !has_quirk(w->ctx, QUIRK_BINARY_DUPLICATE_EDGES))
    order = prepare_switch(w, op, &label);
  construct ? write_merge(w, construct) : write_line(w, SECTION_BODY);
  w->loc = op->loc;
  write_branch(w, op, order);
  return label;
}

/* All after the label. `construct` is the one that this block is the header of, or NULL. */
static void write_block_body(Writer *w, Block *block, Op *construct) {
  Id label = label_of(w, block);
  if (op_is(construct, SPIRV_LOOP) && needs_own_header(block)) {
    write_merge(w, construct);
    label = new_id(w);
    EMIT(w, SECTION_BODY, SpvOpBranch, label);
    EMIT(w, SECTION_BODY, SpvOpLabel, label);
    construct = NULL;
  }
  if (op_is(construct, SPIRV_SELECTION) && block->last->kind != SPIRV_BRANCH_CONDITIONAL &&
      block->last->kind != SPIRV_SWITCH)
    construct = NULL;
  for (Op *op = block->first; op && !w->failed; op = next_op(op)) {
    ArenaMark mark = arena_mark(&w->ctx->scratch);
    prefetch_past(op);
    w->loc = op->loc;
    if (is_construct(op)) {
      label = write_construct(w, op, label);
    } else if (op->nsuccessors && op_dialect(op) == DIALECT_SPIRV) {
      label = write_terminator(w, op, construct, label);
    } else {
      write_op(w, op);
    }
    arena_release(&w->ctx->scratch, mark);
  }
  written(w, block)->last_label = label;
}

static void write_label(Writer *w, Block *block) {
  Id label = label_of(w, block);
  EMIT(w, SECTION_BODY, SpvOpLabel, label);
  if (block->arguments.len) write_phis(w, block);
}

/* Takes the label of the current block, and returns that of the one that follows the construct. */
static Id write_construct(Writer *w, Op *op, Id label) {
  Block *entry = op_body(op, 0);
  if (!entry) return label;
  bool is_loop = op->kind == SPIRV_LOOP;
  Block *header = is_loop ? loop_header_block(op) : entry, *merge = merge_block(op);
  for (Block *block = header; block; block = next_block(block)) label_of(w, block);
  written(w, entry)->last_label = label;
  written(w, entry)->is_written = written(w, merge)->is_written = true;
  if (is_loop) written(w, loop_continue_block(op))->is_written = true;
  BlockVec order = {0};
  order_from(w, header, &order);
  if (is_loop) order_from(w, loop_continue_block(op), &order);

  EMIT(w, SECTION_BODY, SpvOpBranch, written(w, header)->label);
  w->repetition += is_loop;
  for (uint32_t i = 0; i < order.len && !w->failed; i++) {
    write_label(w, order.data[i]);
    write_block_body(w, order.data[i], i ? NULL : op);
  }
  w->repetition -= is_loop;
  w->loc = op->loc;
  write_label(w, merge);
  for (uint32_t i = 0; i < MIN(op->nresults, merge->first->noperands); i++)
    w->values[result(op, i)->id] = value_id(w, operand(merge->first, i));
  return label_of(w, merge);
}

/* ---- Functions and graphs ---- */

static void move_body(Writer *w, SectionKind to) {
  Section *body = &w->sections[SECTION_BODY];
  append_words(w, to, body->words.data, body->words.len);
  for (uint32_t i = 0; i < body->origins.len; i++)
    vec_push(&w->arena, &w->sections[to].origins, body->origins.data[i]);
  body->words.len = body->origins.len = 0;
}

static void write_parameters(Writer *w, Op *function) {
  Types inputs = function_inputs(function_type(function));
  for (uint32_t i = 0; i < inputs.len; i++) {
    Id type = type_id(w, inputs.data[i]), id = new_id(w);
    EMIT(w, SECTION_FUNCTIONS, SpvOpFunctionParameter, type, id);
    if (op_body(function, 0)) w->values[argument(op_body(function, 0), i)->id] = id;
    const Attr *given = argument_attr(function, i, DECORATION_NAME);
    Attrs decorations = attr_is(given, ATTR_ARRAY) ? given->attrs : ATTRS(given);
    for (size_t k = 0; k < decorations.len; k++) {
      const Attr *item = decorations.data[k], *kind = listed_decoration(item);
      if (is_enum_attr(kind, &spirv_decoration_enum))
        write_decoration(w, id, WHOLE_STRUCT, enum_value(kind),
                         has_listed_value(item) ? item->attrs.data[1] : NULL);
    }
  }
}

static void write_function_body(Writer *w, Block *entry) {
  Id label = label_of(w, entry);
  EMIT(w, SECTION_FUNCTIONS, SpvOpLabel, label);
  BlockVec order = {0};
  order_from(w, entry, &order);
  for (uint32_t i = 0; i < order.len && !w->failed; i++) {
    w->repetition = i != 0;
    if (i) write_label(w, order.data[i]);
    write_block_body(w, order.data[i], NULL);
  }
  for (uint32_t i = 0; i < w->after_last_block.len; i++)
    write_opaque_op(w, w->after_last_block.data[i]);
  w->after_last_block.len = 0;
  complete_phis(w);
  move_body(w, SECTION_FUNCTIONS);
}

void write_function(Writer *w, Op *function) {
  Types results = function_results(function_type(function));
  Id signature = type_id(w, function_type(function));
  Id returned = type_id(w, results.len ? results.data[0] : NULL);
  Id id = symbol_id(w, function);
  EMIT(w, SECTION_FUNCTIONS, SpvOpFunction, returned, id,
       enum_value(prop(function, SPIRV_FUNC_CONTROL)), signature);
  write_with_string(w, SECTION_NAMES, SpvOpName, id, prop(function, FUNCTION_NAME)->bytes);
  write_symbol_decorations(w, function, id);
  write_kernel_arguments(w, function);
  write_parameters(w, function);
  if (op_body(function, 0)) write_function_body(w, op_body(function, 0));
  w->loc = function->loc;
  put_instruction(w, SECTION_FUNCTIONS, SpvOpFunctionEnd, NULL, 0);
}

void write_graph(Writer *w, Op *graph) {
  Block *body = op_body(graph, 0);
  if (!body || next_block(body)) {
    write_error(w, "a graph must have exactly one block");
    return;
  }
  Id id = symbol_id(w, graph), signature = graph_type_id(w, function_type(graph));
  EMIT(w, SECTION_BODY, SpvOpGraphARM, signature, id);
  for (uint32_t i = 0; i < body->arguments.len; i++) {
    Value *input = argument(body, i);
    w->values[input->id] = new_id(w);
    Id type = type_id(w, input->type), index = number_id(w, i);
    EMIT(w, SECTION_BODY, SpvOpGraphInputARM, type, w->values[input->id], index);
  }
  /* A graph has no label of its own. */
  written(w, body)->label = id;
  write_block_body(w, body, NULL);
  complete_phis(w);
  put_instruction(w, SECTION_BODY, SpvOpGraphEndARM, NULL, 0);
  move_body(w, SECTION_GRAPHS);
}
