#include "convert/to_spirv/driver_faults.h"

#include "convert/spirv/formula.h"
#include "convert/spirv/narrow.h"
#include "transform/spirv/relayout.h"

/* A loop's entry block holds nothing but its branch. */
static Cursor before_branch(Op *branch) {
  Op *around = parent_op(branch);
  return before_op(around->kind == SPIRV_LOOP && is_entry_block(op_block(branch)) ? around
                                                                                  : branch);
}

static void widen(Block *block, Value *phi) {
  Context *ctx = phi->type->ctx;
  const Type *wide = with_element(phi->type, ctx->i32);
  Rewriter rw = {ctx, start_of(block), block->first->loc};
  Value *zero = spirv_zero(&rw, wide);
  Value *flag = build(&rw, SPIRV_INOT_EQUAL, zero, zero);
  value_replace_uses(phi, flag);
  value_set_type(phi, wide);
  set_operand(&rw, defining_op(flag), 0, phi);
  FOR_EACH_PREDECESSOR (edge, block) {
    Op *branch = edge_user(edge);
    uint32_t place = successor_operand_range(branch, edge_index(edge)).first + phi->index;
    rw.cursor = before_branch(branch);
    set_operand(&rw, branch, place, number_from_bool(&rw, operand(branch, place), wide, false));
  }
}

void widen_bool_phis(PassRun *run, Op *module) {
  if (enum_value(prop(module, MODULE_MEMORY_MODEL)) == SpvMemoryModelOpenCL) return;
  FOR_EACH_NESTED_OP (op, module) {
    if (op->kind != SPIRV_LOOP || !op_body(op, 0) || op_body(op, 0)->arguments.len) continue;
    for (Block *block = loop_header_block(op); block != merge_block(op); block = next_block(block))
      for (uint32_t i = 0; i < block->arguments.len; i++)
        if (has_bool_lanes(argument(block, i)->type) &&
            take_step(run->steps, "to-spirv-widen-bool-phi", op))
          widen(block, argument(block, i));
  }
}

static const Type *with_read_only_members(const Type *pointer) {
  Context *ctx = pointer->ctx;
  const Type *block = pointee_of(pointer);
  Attrs old = struct_decorations(block);
  AttrVec all = {0};
  for (size_t i = 0; i < old.len; i++) vec_push(&ctx->scratch, &all, old.data[i]);
  for (int64_t i = 0; i < (int64_t)struct_members(block).len; i++)
    if (!find_struct_decoration(block, i, SpvDecorationNonWritable))
      vec_push(&ctx->scratch, &all, struct_decoration(ctx, i, SpvDecorationNonWritable, NULL));
  return type_pointer(
      type_decorated_struct(ctx, struct_members(block), struct_offsets(block), AS(Attrs, all)),
      storage_class_of(pointer));
}

bool separate_read_only_types(Op *module) {
  Map endangered = {&op_context(module)->scratch};
  bool has_changed = false;
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == SPIRV_GLOBAL_VARIABLE && !op_attr(op, "non_writable") &&
        !op_attr(op, "non_readable"))
      map_put(&endangered, global_type(op), op);
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != SPIRV_GLOBAL_VARIABLE || !op_attr(op, "non_writable") ||
        !map_get(&endangered, global_type(op)) || !is_struct(pointee_of(global_type(op))))
      continue;
    op_set_attr(op, str("non_writable"), NULL);
    op_set_prop(op, GLOBAL_TYPE, attr_type(with_read_only_members(global_type(op))));
    has_changed = true;
  }
  return !has_changed || relayout_addresses(module);
}
