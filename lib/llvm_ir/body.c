/* The instructions of a function in LLVM IR. Constants are written where they are used. */
#include "ir/dense.h"
#include "ir/symbol.h"
#include "llvm_ir/writer.h"

void put_ir_operand(IrWriter *writer, const Value *value) {
  if (is_llvm_constant(defining_op(value))) {
    put_ir_constant(writer->out, defining_op(value));
    return;
  }
  put_text(writer->out, "%v");
  put_unsigned(writer->out, writer->value_numbers[value->id]);
}

static void put_typed(IrWriter *writer, const Value *value) {
  put_ir_type(writer->out, value->type);
  put_char(writer->out, ' ');
  put_ir_operand(writer, value);
}

static void put_typed_operands(IrWriter *writer, const Op *op) {
  for (uint32_t i = 0; i < op->noperands; i++) {
    if (i) put_text(writer->out, ", ");
    put_typed(writer, operand(op, i));
  }
}

/* `type a, b` */
static void put_like_operands(IrWriter *writer, const Op *op) {
  put_typed(writer, operand(op, 0));
  if (op->noperands == 1) return;
  put_text(writer->out, ", ");
  put_ir_operand(writer, operand(op, 1));
}

static void put_keyword(Buffer *out, const Op *op, unsigned index) {
  const char *name =
      enum_name(op_spec(op)->props[index].constraint->enumeration, enum_value(prop(op, index)));
  put_text(out, name + (name[0] == '_'));
}

/* ---- Blocks ---- */

/* A phi has one value for each predecessor, so an edge that may share both its ends with another
 * goes through a block of its own. */
static bool needs_detour(const Op *branch, uint32_t index) {
  if (!successor(branch, index)->arguments.len || branch->nsuccessors == 1) return false;
  return branch->kind == LLVM_SWITCH || successor(branch, 0) == successor(branch, 1);
}

static void put_block_name(IrWriter *writer, const Block *block) {
  put_char(writer->out, 'b');
  put_unsigned(writer->out, writer->block_numbers[block->id]);
}

/* The block from which an edge arrives at its target. */
static void put_edge_source(IrWriter *writer, const Op *branch, uint32_t index) {
  put_block_name(writer, op_block(branch));
  if (needs_detour(branch, index)) put_message(writer->out, ".{}", index);
}

static void put_label(IrWriter *writer, const Op *branch, uint32_t index) {
  put_text(writer->out, "label %");
  if (needs_detour(branch, index))
    put_edge_source(writer, branch, index);
  else
    put_block_name(writer, successor(branch, index));
}

static void put_detours(IrWriter *writer, const Op *branch) {
  for (uint32_t i = 0; i < branch->nsuccessors; i++) {
    if (!needs_detour(branch, i)) continue;
    put_edge_source(writer, branch, i);
    put_text(writer->out, ":\n  br label %");
    put_block_name(writer, successor(branch, i));
    put_char(writer->out, '\n');
  }
}

static void put_phi(IrWriter *writer, const Block *block, uint32_t index) {
  Buffer *out = writer->out;
  put_text(out, "  ");
  put_ir_operand(writer, argument(block, index));
  put_text(out, first_predecessor(block) ? " = phi " : " = freeze ");
  put_ir_type(out, argument(block, index)->type);
  FOR_EACH_PREDECESSOR (edge, block) {
    put_text(out, edge == first_predecessor(block) ? " [ " : ", [ ");
    uint32_t first = successor_operand_range(edge_user(edge), edge_index(edge)).first;
    put_ir_operand(writer, operand(edge_user(edge), first + index));
    put_text(out, ", %");
    put_edge_source(writer, edge_user(edge), edge_index(edge));
    put_text(out, " ]");
  }
  put_text(out, first_predecessor(block) ? "\n" : " poison\n");
}

static void put_branch(IrWriter *writer, const Op *op) {
  Buffer *out = writer->out;
  put_text(out, op->kind == LLVM_SWITCH ? "switch " : "br ");
  if (op->kind != LLVM_BR) {
    put_typed(writer, operand(op, 0));
    put_text(out, ", ");
  }
  put_label(writer, op, 0);
  if (op->kind == LLVM_SWITCH) put_text(out, " [");
  for (uint32_t i = 1; i < op->nsuccessors; i++) {
    if (op->kind == LLVM_SWITCH) {
      put_message(out, "\n    i{} ", operand_type(op, 0)->width);
      put_big(out, dense_big(prop(op, SWITCH_CASE_VALUES), i - 1), true);
    }
    put_text(out, ", ");
    put_label(writer, op, i);
  }
  if (op->kind == LLVM_SWITCH) put_text(out, "\n  ]");
}

/* ---- Calls ---- */

static void put_call(IrWriter *writer, Op *op) {
  Buffer *out = writer->out;
  bool is_spir = enum_value(prop(op, LLVM_CALL_CONVENTION)) == CONVENTION_SPIR;
  put_text(out, is_spir ? "call spir_func " : "call ");
  put_ir_type(out, op->nresults ? result_type(op, 0) : NULL);
  if (prop(op, LLVM_VARIADIC_TYPE)) {
    Types inputs = function_inputs(prop(op, LLVM_VARIADIC_TYPE)->type);
    put_text(out, " (");
    for (size_t i = 0; i < inputs.len; i++) {
      put_ir_type(out, inputs.data[i]);
      put_text(out, ", ");
    }
    put_text(out, "...)");
  }
  put_char(out, ' ');
  put_ir_symbol(out, symbol_ref_leaf(prop(op, LLVM_CALLEE)));
  put_char(out, '(');
  put_typed_operands(writer, op);
  put_char(out, ')');
}

/* Every operand of an intrinsic has the result's type. A boolean property is one more argument. */
static void put_intrinsic(IrWriter *writer, Op *op) {
  Buffer *out = writer->out;
  const Type *type = result_type(op, 0);
  const Attr *flag = op_spec(op)->prop_count && is_bool_attr(prop(op, LLVM_INTRINSIC_FLAG))
                         ? prop(op, LLVM_INTRINSIC_FLAG)
                         : NULL;
  put_text(out, "call ");
  size_t start = out->len;
  put_ir_type(out, type);
  put_message(out, " @llvm.{}.", str_drop(op_name(op), strlen("llvm.intr.")));
  if (is_vector(type)) put_message(out, "v{}", element_count(type));
  put_message(out, "{bare}(", element_or_self(type));
  const Attr *head = attr_string(writer->ctx, str_drop(buffer_str(out), start));
  put_typed_operands(writer, op);
  put_text(out, !flag ? ")" : flag->value ? ", i1 true)" : ", i1 false)");

  if (map_get(&writer->declared, head)) return;
  map_put(&writer->declared, head, head);
  put_message(&writer->declarations, "\ndeclare {}", head->bytes);
  for (uint32_t i = 0; i < op->noperands; i++) {
    if (i) put_text(&writer->declarations, ", ");
    put_ir_type(&writer->declarations, type);
  }
  put_text(&writer->declarations, flag ? ", i1)\n" : ")\n");
}

/* ---- The other instructions, after their names ---- */

static void put_alignment(Buffer *out, const Attr *alignment) {
  if (alignment) put_message(out, ", align {}", alignment->value);
}

static void put_access(IrWriter *writer, const Op *op) {
  Buffer *out = writer->out;
  if (prop(op, LLVM_ACCESS_VOLATILE)) put_text(out, "volatile ");
  if (op->nresults) {
    put_ir_type(out, result_type(op, 0));
    put_text(out, ", ");
  }
  put_typed_operands(writer, op);
  put_alignment(out, prop(op, LLVM_ACCESS_ALIGNMENT));
  if (!prop(op, LLVM_ACCESS_NONTEMPORAL)) return;
  put_text(out, ", !nontemporal !0");
  writer->uses_nontemporal = true;
}

static void put_gep(IrWriter *writer, const Op *op) {
  Ints indices = prop(op, LLVM_GEP_INDICES)->ints;
  put_ir_type(writer->out, prop(op, LLVM_GEP_TYPE)->type);
  put_text(writer->out, ", ");
  put_typed(writer, operand(op, 0));
  for (size_t i = 0, next = 1; i < indices.len; i++) {
    put_text(writer->out, ", ");
    if (indices.data[i] == LLVM_DYNAMIC_INDEX)
      put_typed(writer, operand(op, next++));
    else
      put_message(writer->out, "i32 {}", indices.data[i]);
  }
}

static void put_mask(Buffer *out, Ints mask) {
  put_message(out, ", <{} x i32> <", mask.len);
  for (size_t i = 0; i < mask.len; i++) {
    if (i) put_text(out, ", ");
    put_message(out, mask.data[i] < 0 ? "i32 poison" : "i32 {}", mask.data[i]);
  }
  put_char(out, '>');
}

static void put_atomic(IrWriter *writer, const Op *op) {
  unsigned first_ordering = op->kind == LLVM_ATOMIC_RMW;
  if (first_ordering) {
    put_keyword(writer->out, op, 0);
    put_char(writer->out, ' ');
  }
  put_typed_operands(writer, op);
  for (unsigned i = first_ordering; i < op_spec(op)->prop_count; i++) {
    if (op->noperands) put_char(writer->out, ' ');
    put_keyword(writer->out, op, i);
  }
}

static void put_own_layout(IrWriter *writer, const Op *op) {
  Buffer *out = writer->out;
  switch (op->kind) {
  case LLVM_LOAD:
  case LLVM_STORE: put_access(writer, op); break;
  case LLVM_GEP: put_gep(writer, op); break;
  case LLVM_ATOMIC_RMW:
  case LLVM_CMPXCHG:
  case LLVM_FENCE: put_atomic(writer, op); break;
  case LLVM_ALLOCA:
    put_ir_type(out, prop(op, LLVM_ALLOCA_TYPE)->type);
    put_text(out, ", ");
    put_typed_operands(writer, op);
    put_alignment(out, prop(op, LLVM_ALLOCA_ALIGNMENT));
    break;
  case LLVM_ICMP:
  case LLVM_FCMP:
    put_keyword(out, op, 0);
    put_char(out, ' ');
    put_like_operands(writer, op);
    break;
  default:
    put_typed_operands(writer, op);
    if (op->kind == LLVM_SHUFFLE_VECTOR) put_mask(out, prop(op, LLVM_SHUFFLE_MASK)->ints);
    if (op->kind == LLVM_EXTRACT_VALUE || op->kind == LLVM_INSERT_VALUE)
      put_message(out, ", {}", prop(op, LLVM_POSITION)->ints);
  }
}

static void put_instruction(IrWriter *writer, Op *op) {
  Buffer *out = writer->out;
  uint32_t layout = op_spec(op)->info->flags;
  if (op->nsuccessors) {
    put_branch(writer, op);
  } else if (op->kind == LLVM_CALL) {
    put_call(writer, op);
  } else if (layout == LLVM_FORM_INTRINSIC) {
    put_intrinsic(writer, op);
  } else if (op->kind == LLVM_RETURN) {
    put_text(out, op->noperands ? "ret " : "ret void");
    put_typed_operands(writer, op);
  } else {
    put_str(out, str_drop(op_name(op), strlen("llvm.")));
    if (op->kind != LLVM_UNREACHABLE) put_char(out, ' ');
    if (layout == LLVM_FORM_BINARY)
      put_like_operands(writer, op);
    else
      put_own_layout(writer, op);
    if (layout != LLVM_FORM_CAST) return;
    put_text(out, " to ");
    put_ir_type(out, result_type(op, 0));
  }
}

/* Numbers the function's values and blocks, and checks that LLVM has them all. */
static bool number_function(IrWriter *writer, Op *function) {
  uint32_t values = 0, blocks = 0;
  FOR_EACH_BLOCK (block, op_region(function, 0)) {
    writer->block_numbers[block->id] = blocks++;
    for (uint32_t i = 0; i < block->arguments.len; i++) {
      if (!is_llvm_type(argument(block, i)->type))
        return op_error(function, "has a block argument of type {}, which LLVM IR lacks",
                        argument(block, i)->type);
      writer->value_numbers[argument(block, i)->id] = values++;
    }
    FOR_EACH_OP (op, block) {
      if (op_dialect(op) != DIALECT_LLVM || op->nregions)
        return op_error(op, "is not an instruction of LLVM IR");
      if (op->kind == LLVM_CONSTANT && !check_ir_literal(op, prop(op, CONSTANT_VALUE)))
        return false;
      if (op->nresults && !is_llvm_constant(op))
        writer->value_numbers[result(op, 0)->id] = values++;
    }
  }
  return true;
}

bool put_ir_body(IrWriter *writer, Op *function) {
  Buffer *out = writer->out;
  if (!number_function(writer, function)) return false;
  put_ir_signature(writer, function);
  put_text(out, " {\n");
  FOR_EACH_BLOCK (block, op_region(function, 0)) {
    put_block_name(writer, block);
    put_text(out, ":\n");
    for (uint32_t i = 0; prev_block(block) && i < block->arguments.len; i++)
      put_phi(writer, block, i);
    FOR_EACH_OP (op, block) {
      if (is_llvm_constant(op)) continue;
      put_text(out, "  ");
      if (op->nresults) {
        put_ir_operand(writer, result(op, 0));
        put_text(out, " = ");
      }
      put_instruction(writer, op);
      put_char(out, '\n');
    }
    put_detours(writer, block->last);
  }
  put_text(out, "}\n");
  return true;
}
