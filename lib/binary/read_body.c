/* A function's body: finds the blocks, gives each to its construct, and builds their ops. */
#include "binary/constructs.h"

/* ---- The binary's blocks ---- */

static Node *read_node(Function *f) {
  Reader *r = f->r;
  Entry *entry = read_entry(r);
  if (entry->definition < r->function_start || opcode_at(r, entry->definition) != SpvOpLabel)
    read_error(r, "%{} is not a block of this function", entry->id);
  if (entry->kind != ENTRY_LABEL) {
    entry->kind = ENTRY_LABEL;
    entry->node = ARENA_NEW(f->arena, Node, 1);
    entry->node->label = entry->definition;
    entry->node->successors.data = entry->node->first_successors;
    entry->node->successors.cap = COUNT_OF(entry->node->first_successors);
    vec_push(f->arena, &f->mentioned, entry->node);
  }
  return entry->node;
}

/* The type of a value whose instruction may not have been read yet. */
static const Type *peek_type(Reader *r, const Entry *entry) {
  const SpvInstruction *instruction =
      entry->definition ? find_instruction(opcode_at(r, entry->definition)) : NULL;
  if (!instruction || !instruction->has_result_type) read_error(r, "%{} is not a value", entry->id);
  Place saved = r->at;
  seek(r, entry->definition);
  const Type *type = read_type(r);
  r->at = saved;
  return type;
}

static bool is_computation(uint32_t opcode) {
  return opcode == SpvOpExtInst || (opcode >= SpvOpFunctionCall && opcode < SpvOpPhi);
}

static void scan_phi(Function *f, Node *node) {
  Reader *r = f->r;
  read_word(r);
  vec_push(f->arena, &node->phis, read_entry(r));
  while (words_left(r)) {
    Incoming incoming = {node, node->phis.len - 1, read_word(r)};
    Node *source = read_node(f);
    vec_push(f->arena, &source->incoming, incoming);
  }
}

static void scan_successors(Function *f, Node *node, uint32_t opcode) {
  Reader *r = f->r;
  const Entry *tested = opcode == SpvOpBranch ? NULL : read_entry(r);
  vec_push(f->arena, &node->successors, read_node(f));
  if (opcode == SpvOpBranchConditional) vec_push(f->arena, &node->successors, read_node(f));
  const Type *selector = opcode == SpvOpSwitch ? peek_type(r, tested) : NULL;
  if (selector && !is_integer(selector))
    read_error(r, "the selector must be an integer, not {}", selector);
  while (selector && words_left(r)) {
    read_number(r, selector);
    vec_push(f->arena, &node->successors, read_node(f));
  }
}

/* The grammar does not mark terminators, so an unknown one is told by where it stands. */
static bool ends_block(Reader *r, uint32_t offset) {
  if (!offset || find_instruction(opcode_at(r, offset))->has_result) return false;
  Place end = r->at;
  seek(r, offset);
  do next_instruction(r);
  while (r->at.start != end.start && skip_debug_instruction(r));
  bool is_last = r->at.start == end.start;
  r->at = end;
  return is_last;
}

/* Moves to the last of the instructions ahead that surely do not shape a block. */
static void skip_computation(Reader *r) {
  uint32_t last = r->at.start;
  for (uint32_t next = r->at.end; next < r->word_count; next += r->words[next] >> 16) {
    if (!is_computation(opcode_at(r, next))) break;
    last = next;
  }
  seek(r, last);
}

static void scan_block(Function *f) {
  Reader *r = f->r;
  Node *node = read_node(f);
  vec_push(f->arena, &f->nodes, node);
  uint32_t last_unknown = 0;
  for (;;) {
    if (!node->terminator && !node->merge) skip_computation(r);
    uint32_t opcode = next_instruction(r);
    if (opcode == SpvOpLabel || opcode == SpvOpFunctionEnd) break;
    if (opcode == SpvOpLine || opcode == SpvOpNoLine ||
        ((node->terminator || node->merge) && skip_debug_instruction(r)))
      continue;
    if (node->terminator || (node->merge && !is_branch_opcode(opcode)))
      read_error(r, "expected the end of the block");
    if (opcode == SpvOpPhi) {
      scan_phi(f, node);
    } else if (opcode == SpvOpSelectionMerge || opcode == SpvOpLoopMerge) {
      node->merge = r->at.start;
      read_node(f);
      if (opcode == SpvOpLoopMerge) read_node(f);
    } else if (is_branch_opcode(opcode)) {
      node->terminator = r->at.start;
      scan_successors(f, node, opcode);
    } else if (opcode >= SpvOpKill) {
      const OpSpec *spec = spec_for_opcode(r, opcode);
      if (!spec) last_unknown = r->at.start;
      if (spec && spec->traits & TERMINATOR) node->terminator = r->at.start;
    }
  }
  if (!node->terminator && !node->merge && ends_block(r, last_unknown))
    node->terminator = last_unknown;
  if (!node->terminator) read_error(r, "the block before has no terminator");
}

/* ---- Constructs ---- */

typedef VEC(Node *) NodeVec;

static bool claim(Function *f, NodeVec *work, Node *node, Construct *owner) {
  if (node->owner) return false;
  node->owner = owner;
  vec_push(f->arena, work, node);
  return true;
}

static void open_construct(Function *f, NodeVec *work, Node *header) {
  Reader *r = f->r;
  Construct *parent = header->owner, *construct = header->heads = ARENA_NEW(f->arena, Construct, 1);
  *construct = (Construct){parent, header, seek(r, header->merge) == SpvOpLoopMerge,
                           .depth = parent->depth + 1};
  if (construct->depth > MAX_REGION_DEPTH - 4) read_error(r, "constructs are nested too deeply");
  /* A merge block that has another role too is just one more way out. */
  Node *merge = read_node(f);
  if (claim(f, work, merge, parent)) merge->merges = construct;
  if (construct->is_loop) construct->continue_target = read_node(f);
  construct->control =
      cached_enum(r, construct->is_loop ? &spirv_loop_control_enum : &spirv_selection_control_enum,
                  read_word(r));
  if (construct->is_loop && words_left(r) &&
      words_left(r) == count_control_operands(enum_value(construct->control)))
    construct->attrs = dict_with(r->ctx, NULL, str(CONTROL_OPERANDS_NAME),
                                 attr_int_array(r->ctx->i32, ints_of_array(read_literals(r))));
  expect_end(r);
  if (construct->is_loop && !construct->attrs &&
      count_control_operands(enum_value(construct->control)) &&
      !has_quirk(r->ctx, QUIRK_BINARY_MISSING_OPERANDS))
    read_error(r, "an operand is missing");
  construct->site = new_block(f, parent);
  block_info(f, construct->site)->site_of = construct;
  construct->entry = new_block(f, construct);
  construct->merge = new_block(f, construct);
  block_insert(construct->entry, &construct->region, NULL);
  block_insert(construct->merge, &construct->region, NULL);
  if (merge->merges != construct) {
    block_insert(construct->site, &parent->region, NULL);
    op_insert(op_create(r->ctx, &(OpState){SPIRV_UNREACHABLE}), construct->site, NULL);
  }
  vec_push(f->arena, &f->constructs, construct);
}

static void claim_successors(Function *f, NodeVec *work, const Node *node, Construct *owner) {
  for (uint32_t i = 0; i < node->successors.len; i++)
    claim(f, work, node->successors.data[i], owner);
}

/* Outer constructs take their blocks first, stepping over inner ones, so each block is seen once.
 */
static void find_constructs(Function *f) {
  NodeVec work = {0};
  vec_push(f->arena, &f->constructs, ARENA_NEW(f->arena, Construct, 1));
  claim(f, &work, f->nodes.data[0], f->constructs.data[0]);
  for (uint32_t i = 0; i < f->constructs.len; i++) {
    Construct *construct = f->constructs.data[i];
    if (construct->continue_target) claim(f, &work, construct->continue_target, construct);
    if (construct->header) claim_successors(f, &work, construct->header, construct);
    while (work.len) {
      Node *node = vec_pop(&work);
      node->merge ? open_construct(f, &work, node) : claim_successors(f, &work, node, construct);
    }
  }
  /* Sizes add up from the inside; `first` is relative to the parent until the second loop. */
  for (uint32_t i = f->constructs.len; i-- > 0;) {
    Construct *construct = f->constructs.data[i];
    construct->size++;
    if (!construct->parent) continue;
    construct->first = construct->parent->size + 1;
    construct->parent->size += construct->size;
  }
  for (uint32_t i = 1; i < f->constructs.len; i++)
    f->constructs.data[i]->first += f->constructs.data[i]->parent->first;
}

static Block *placed_block(Function *f, Construct *owner) {
  Block *block = new_block(f, owner);
  block_insert(block, &owner->region, NULL);
  return block;
}

static void create_blocks(Function *f, Node *node) {
  Construct *merged = node->merges,
            *loop = node->heads && node->heads->is_loop ? node->heads : NULL;
  if (merged) block_insert(merged->site, &node->owner->region, NULL);
  node->body = loop ? placed_block(f, loop) : merged ? merged->site : placed_block(f, node->owner);
  node->entry = merged ? merged->merge : loop ? loop->site : node->body;
  Block *holder = loop ? node->body : node->entry;
  for (uint32_t i = 0; i < node->phis.len; i++)
    define_value(node->phis.data[i],
                 block_add_argument(holder, peek_type(f->r, node->phis.data[i]), LOC_UNKNOWN));
  node->passed = ARENA_NEW(f->arena, Value *, node->phis.len);
  if (!loop) return;
  add_arguments_like(loop->site, holder);
  if (!merged) return;
  add_arguments_like(merged->merge, holder);
  append_branch(f, merged->site, loop->site, arguments_of(merged->merge), LOC_UNKNOWN);
}

/* ---- Their ops ---- */

static void read_incoming_values(Function *f, Node *node) {
  for (uint32_t i = 0; i < node->successors.len; i++) {
    Node *target = node->successors.data[i];
    if (target->passer != node && target->phis.len)
      memset((void *)target->passed, 0, target->phis.len * sizeof(Value *));
    target->passer = node;
  }
  /* MLIR takes the targets in no fixed order. Here the last comes first. */
  const Incoming *all = node->incoming.data;
  for (uint32_t end = node->incoming.len, start = end; end; end = start) {
    Node *target = all[end - 1].target;
    while (start && all[start - 1].target == target) start--;
    for (uint32_t i = start; i < end && target->passer == node; i++)
      if (!target->passed[all[i].index])
        target->passed[all[i].index] = value_of(f->r, entry_of(f->r, all[i].value));
  }
}

static Block *branch_target(Function *f, const Construct *from, const Node *node) {
  bool is_back_edge = node->heads && node->heads->is_loop && holds_construct(node->heads, from);
  Block *target = is_back_edge ? node->body : node->entry;
  const Construct *owner = block_info(f, target)->owner;
  if (!holds_construct(owner, from) || node == f->nodes.data[0])
    read_error(f->r, "the branch to %{} enters a construct other than through its header",
               f->r->words[node->label + 1]);
  f->has_exits |= owner != from;
  return target;
}

static void read_switch_props(Reader *r, const Node *node, const Type *selector,
                              const Attr **props) {
  IntVec literals = {0}, sizes = {0};
  for (uint32_t i = 1; i < node->successors.len; i++) {
    vec_push(&r->ctx->scratch, &literals, (int64_t)read_number(r, selector));
    vec_push(&r->ctx->scratch, &sizes, node->successors.data[i]->phis.len);
    read_word(r);
  }
  if (literals.len)
    props[SWITCH_LITERALS] =
        dense_from_ints(type_vector_of(literals.len, selector), AS(Ints, literals));
  props[SWITCH_SEGMENTS] = attr_int_array(r->ctx->i32, AS(Ints, sizes));
}

static void read_branch(Function *f, Node *node) {
  Reader *r = f->r;
  Arena *scratch = &r->ctx->scratch;
  OpKind kind = kind_for_opcode(r, current_opcode(r));
  ValueVec operands = {(Value *[4]){0}, 0, 4};
  if (kind != SPIRV_BRANCH) vec_push(scratch, &operands, read_value(r));
  read_incoming_values(f, node);
  Block **targets = arena_alloc(scratch, node->successors.len * sizeof(Block *));
  for (uint32_t i = 0; i < node->successors.len; i++) {
    const Node *target = node->successors.data[i];
    targets[i] = branch_target(f, node->heads ? node->heads : node->owner, target);
    for (uint32_t k = 0; k < target->phis.len; k++) {
      if (!target->passed[k])
        read_error(r, "the phi %{} has no value for this branch", target->phis.data[k]->id);
      vec_push(scratch, &operands, target->passed[k]);
    }
  }
  r->at.next += kind == SPIRV_BRANCH_CONDITIONAL ? 2 : 1;
  const Attr *props[2] = {0};
  if (kind == SPIRV_SWITCH) read_switch_props(r, node, operands.data[0]->type, props);
  if (kind == SPIRV_BRANCH_CONDITIONAL && words_left(r)) props[0] = read_literals(r);
  expect_end(r);
  if (node->heads && !node->heads->is_loop) {
    node->heads->before = r->block;
    append_branch(f, r->block, node->heads->site, (Values){0}, LOC_UNKNOWN);
    r->block = node->heads->entry;
  }
  int64_t first = node->successors.data[0]->phis.len;
  append_terminator(
      r, r->block,
      &(OpState){kind, .loc = current_loc(r), .operands = AS(Values, operands),
                 .segments =
                     kind == SPIRV_BRANCH ? (Ints){0} : INTS(1, first, operands.len - 1 - first),
                 .props = {props, kind == SPIRV_SWITCH ? 2 : kind == SPIRV_BRANCH_CONDITIONAL},
                 .successors = {targets, node->successors.len}});
}

static void decorate_phi(Reader *r, Entry *phi) {
  if (!phi->decorations || has_quirk(r->ctx, QUIRK_BINARY_CONSTANT_DECORATIONS)) return;
  Op *copy =
      append_op(r, &(OpState){SPIRV_COPY_OBJECT, .loc = current_loc(r),
                              .operands = VALUES(phi->value), .types = TYPES(phi->value->type)});
  op_set_attr(copy, str(DECORATES_PHI_NAME), r->ctx->unit);
  decorate_op(r, phi, copy);
  define_value(phi, result(copy, 0));
}

static void read_after_last_block(Reader *r) {
  Place terminator = r->at;
  while (next_instruction(r) != SpvOpFunctionEnd) {
    if (current_opcode(r) != SpvOpExtInst) continue;
    read_opaque_instruction(r, false);
    op_set_attr(r->block->last, str(ENDS_FUNCTION_NAME), r->ctx->unit);
  }
  r->at = terminator;
}

static void read_block(Function *f, Node *node) {
  Reader *r = f->r;
  r->block = node->body;
  seek(r, node->label);
  for (uint32_t i = 0; i < node->phis.len; i++) decorate_phi(r, node->phis.data[i]);
  while (r->at.start != node->terminator) {
    ArenaMark mark = arena_mark(&r->ctx->scratch);
    uint32_t opcode = next_instruction(r);
    if (r->at.start == node->terminator && node == vec_last(&f->nodes)) read_after_last_block(r);
    if (r->at.start == node->merge)
      node->heads->loc = current_loc(r);
    else if (is_branch_opcode(opcode))
      read_branch(f, node);
    else if (is_computation(opcode) || (opcode != SpvOpPhi && !read_debug_instruction(r)))
      read_instruction(r, r->at.start == node->terminator);
    arena_release(&r->ctx->scratch, mark);
  }
  if (!has_trait(r->block->last, TERMINATOR)) read_error(r, "this instruction cannot end a block");
  r->loc = LOC_UNKNOWN;
  Construct *loop = node->heads;
  if (loop && loop->is_loop)
    append_branch(f, loop->entry, node->body, arguments_of(loop->site), loop->loc);
}

/* From the first label to OpFunctionEnd. Blocks that nothing reaches are left out. */
void read_body(Reader *r, Op *function, Parameters parameters) {
  Function state = {r, &r->function_arena}, *f = &state;
  r->is_in_body = true;
  while (current_opcode(r) == SpvOpLabel) scan_block(f);
  uint32_t end = r->at.start;
  for (uint32_t i = 0; i < f->mentioned.len; i++)
    if (f->mentioned.data[i]->label > end)
      read_error(r, "the function refers to a block of a later one");
  Node *first = f->nodes.data[0];
  seek(r, first->label);
  if (first->phis.len || (first->merge && opcode_at(r, first->merge) == SpvOpLoopMerge))
    read_error(r, "the first block can have no phi and head no loop");
  find_constructs(f);
  for (uint32_t i = 0; i < f->mentioned.len; i++)
    if (f->mentioned.data[i]->owner) create_blocks(f, f->mentioned.data[i]);
  Region *body = &first->owner->region;
  block_unlink(first->body);
  block_insert(first->body, body, body->first);
  for (uint32_t i = 0; i < parameters.len; i++)
    define_value(parameters.data[i],
                 block_add_argument(first->body, function_inputs(function_type(function)).data[i],
                                    LOC_UNKNOWN));
  for (uint32_t i = 0; i < f->nodes.len; i++)
    if (f->nodes.data[i]->owner) read_block(f, f->nodes.data[i]);
  close_constructs(f);
  region_take(op_region(function, 0), body);
  while (r->local_ids.len) r->entries[vec_pop(&r->local_ids)] = NULL;
  r->is_in_body = false;
  seek(r, end);
}
