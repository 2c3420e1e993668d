/* Moves the globals to memory that is passed to every function, so that threads, workgroups and
 * invocations each get their own. */
#include "convert/spirv_to_cpu/program.h"
#include "ir/symbol.h"

int64_t reserve_in(Area *area, const Type *type) {
  Footprint footprint = llvm_footprint(type);
  /* A packed struct claims no alignment, but its members are read as if it had that of a scalar. */
  int64_t alignment = MAX(footprint.alignment, is_llvm_aggregate(type) ? 8 : 1);
  int64_t offset = align_to(area->size, alignment);
  *area = (Area){MIN(offset + footprint.size, LLVM_HUGE_SIZE), MAX(area->alignment, alignment)};
  return offset;
}

void update_function_type(Op *function, const Type *result) {
  Types inputs = types_of(arguments_of(op_body(function, 0)));
  const Type *type = llvm_function_type(op_context(function), inputs, result, false);
  op_set_prop(function, FUNCTION_TYPE, attr_type(type));
}

static bool is_defined_function(const Op *op) { return op_is(op, LLVM_FUNC) && op_body(op, 0); }

/* The prefix keeps @main and the like apart from the C program and its library. */
static const Attr *hidden_name(const Attr *name) {
  return attr_string(name->ctx, format_text(name->ctx, "spirv.{}", name->bytes));
}

static void add_homes(Op *function) {
  Context *ctx = op_context(function);
  for (unsigned i = 0; i < HOME_COUNT; i++)
    block_add_argument(op_body(function, 0), llvm_pointer_type(ctx, 0), function->loc);
  update_function_type(function, llvm_result_type(function_type(function)));
  op_set_prop(function, LLVM_FUNC_LINKAGE, attr_enum(ctx, &llvm_linkage_enum, LINKAGE_INTERNAL));
  /* It may now read its homes, whatever it promised. */
  op_set_prop(function, LLVM_FUNC_PASSTHROUGH, NULL);
}

static Value *address_in(Rewriter *rw, Op *function, const Variable *variable) {
  rw->cursor = start_of(op_body(function, 0));
  Value *home = home_of(function, variable->home);
  if (variable->home != HOME_BUFFERS) return llvm_offset(rw, home, variable->place);
  int64_t entry = variable->place * BUFFER_ENTRY_SIZE;
  if (variable->is_buffer_size) return llvm_offset(rw, home, entry + BUFFER_SIZE_OFFSET);
  return llvm_load(rw, home->type, llvm_offset(rw, home, entry));
}

static void pass_homes(Op *function, Op *call) {
  Values homes = VALUES(home_of(function, HOME_BUFFERS), home_of(function, HOME_WORKGROUP),
                        home_of(function, HOME_FRAME));
  op_splice_operands(call, 0, (Range){call->noperands, 0}, homes);
  op_set_prop(call, LLVM_CALLEE, attr_symbol_ref(hidden_name(symbol_ref_leaf(prop(call, CALLEE)))));
}

static void rewrite_body(Program *program, Op *function, const Map *variables) {
  Rewriter *rw = &program->rw;
  Map addresses = {&rw->ctx->scratch};
  rw->loc = function->loc;
  FOR_EACH_BLOCK (block, op_region(function, 0)) {
    FOR_EACH_OP_SAFE (op, block) {
      if (op->kind != LLVM_CALL && op->kind != LLVM_ADDRESS_OF) continue;
      Op *target = lookup_symbol_in(program->module, prop(op, REFERENCED_SYMBOL));
      const Variable *variable = map_get(variables, target);
      if (op->kind == LLVM_CALL && is_defined_function(target)) pass_homes(function, op);
      if (!variable) continue;
      if (!map_get(&addresses, variable))
        map_put(&addresses, variable, address_in(rw, function, variable));
      replace(rw, op, map_get(&addresses, variable));
    }
  }
}

/* They lie over one another, after the workgroup's other variables. */
static void place_blocks(Program *program) {
  enum { WIDEST_VECTOR = 128 };
  int64_t start = align_to(program->workgroup.size, WIDEST_VECTOR);
  for (uint32_t i = 0; i < program->variables.len; i++) {
    Variable *variable = &program->variables.data[i];
    if (!variable->is_block) continue;
    Area area = {start};
    variable->place = reserve_in(&area, prop(variable->global, LLVM_GLOBAL_TYPE)->type);
    program->workgroup.size = MAX(program->workgroup.size, area.size);
  }
}

void move_variables(Program *program) {
  Context *ctx = program->rw.ctx;
  Map variables = {&ctx->scratch};
  reserve_in(&program->frame, ctx->i32); /* the state */
  for (uint32_t i = 0; i < program->variables.len; i++) {
    Variable *variable = &program->variables.data[i];
    variable->global = lookup_symbol_in(program->module, symbol_name(variable->source));
    map_put(&variables, variable->global, variable);
    if (variable->home == HOME_BUFFERS || variable->is_block) continue;
    Area *area = variable->home == HOME_FRAME ? &program->frame : &program->workgroup;
    variable->place = reserve_in(area, prop(variable->global, LLVM_GLOBAL_TYPE)->type);
  }
  place_blocks(program);
  FOR_EACH_OP (op, op_body(program->module, 0)) {
    if (!is_defined_function(op)) continue;
    add_homes(op);
    rewrite_body(program, op, &variables);
  }
  FOR_EACH_OP_SAFE (op, op_body(program->module, 0)) {
    if (is_defined_function(op)) op_set_prop(op, FUNCTION_NAME, hidden_name(symbol_name(op)));
    /* A global with an initializer stays, to be copied from. */
    if (map_get(&variables, op) && !op_body(op, 0)) op_erase(op);
  }
}
