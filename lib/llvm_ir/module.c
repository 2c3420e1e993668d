/* The globals and functions of a module in LLVM IR. */
#include "llvm_ir/llvm_ir.h"

#include "ir/builtin.h"
#include "ir/symbol.h"
#include "llvm_ir/writer.h"

static void put_linkage(Buffer *out, const Attr *linkage) {
  if (enum_value(linkage) != LINKAGE_EXTERNAL)
    put_message(out, "{} ", enum_name(&llvm_linkage_enum, enum_value(linkage)));
}

static bool put_global(IrWriter *writer, Op *op) {
  Buffer *out = writer->out;
  const Type *type = prop(op, LLVM_GLOBAL_TYPE)->type;
  const Attr *value = prop(op, LLVM_GLOBAL_VALUE), *linkage = prop(op, LLVM_GLOBAL_LINKAGE);
  if (!check_ir_literal(op, value)) return false;
  bool is_defined = value || op_body(op, 0) || enum_value(linkage) != LINKAGE_EXTERNAL;
  put_ir_symbol(out, symbol_name(op));
  put_text(out, is_defined ? " = " : " = external ");
  put_linkage(out, linkage);
  int64_t space = prop(op, LLVM_GLOBAL_SPACE)->value;
  if (space) put_message(out, "addrspace({}) ", space);
  put_text(out, prop(op, LLVM_GLOBAL_IS_CONSTANT) ? "constant " : "global ");
  put_ir_type(out, type);
  if (is_defined) put_char(out, ' ');
  if (value) {
    put_ir_literal(out, value, type);
  } else if (op_body(op, 0)) {
    if (!put_ir_initializer(writer, op)) return false;
  } else if (is_defined) {
    put_text(out, "undef");
  }
  const Attr *alignment = prop(op, LLVM_GLOBAL_ALIGNMENT);
  if (alignment) put_message(out, ", align {}", alignment->value);
  put_char(out, '\n');
  return true;
}

static void put_function_attributes(Buffer *out, const Op *function) {
  static const char *const names[] = {" convergent", " nounwind", " willreturn", " alwaysinline",
                                      " noinline"};
  for (unsigned i = 0; i < COUNT_OF(names); i++)
    if (prop(function, LLVM_FUNC_HINTS + i)) put_text(out, names[i]);
  /* Anything else that is passed through is a hint, which may be dropped. */
  const Attr *passed = prop(function, LLVM_FUNC_PASSTHROUGH);
  Str first = passed && passed->attrs.len ? passed->attrs.data[0]->bytes : (Str){0};
  if (str_is(first, "readonly")) put_text(out, " memory(read)");
  if (str_is(first, "readnone")) put_text(out, " memory(none)");
}

void put_ir_signature(IrWriter *writer, Op *function) {
  Buffer *out = writer->out;
  const Type *type = function_type(function);
  Block *entry = op_body(function, 0);
  put_text(out, entry ? "\ndefine " : "\ndeclare ");
  put_linkage(out, prop(function, LLVM_FUNC_LINKAGE));
  if (enum_value(prop(function, LLVM_FUNC_CONVENTION)) == CONVENTION_SPIR)
    put_text(out, "spir_func ");
  put_ir_type(out, llvm_result_type(type));
  put_char(out, ' ');
  put_ir_symbol(out, symbol_name(function));
  put_char(out, '(');
  Types inputs = function_inputs(type);
  for (size_t i = 0; i < inputs.len; i++) {
    if (i) put_text(out, ", ");
    put_ir_type(out, inputs.data[i]);
    if (is_llvm_pointer(inputs.data[i]) && argument_attr(function, i, "llvm.noalias"))
      put_text(out, " noalias");
    if (!entry) continue;
    put_char(out, ' ');
    put_ir_operand(writer, argument(entry, i));
  }
  put_text(out, !type->width ? ")" : inputs.len ? ", ...)" : "...)");
  put_function_attributes(out, function);
}

static bool put_module(IrWriter *writer, Op *module) {
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != LLVM_GLOBAL && op->kind != LLVM_FUNC && op->kind != BUILTIN_MODULE)
      return op_error(op, "cannot stand at the top level of LLVM IR");
    if (op->kind == LLVM_GLOBAL && !put_global(writer, op)) return false;
  }
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != LLVM_FUNC) continue;
    ArenaMark mark = arena_mark(&writer->ctx->scratch);
    if (op_body(op, 0)) {
      if (!put_ir_body(writer, op)) return false;
    } else {
      put_ir_signature(writer, op);
      put_char(writer->out, '\n');
    }
    arena_release(&writer->ctx->scratch, mark);
  }
  put_str(writer->out, buffer_str(&writer->declarations));
  if (writer->uses_nontemporal) put_text(writer->out, "\n!0 = !{i32 1}\n");
  return true;
}

static bool holds_llvm_ops(const Op *module) {
  FOR_EACH_OP (op, op_body(module, 0))
    if (op_dialect(op) == DIALECT_LLVM) return true;
  return false;
}

static Op *choose_module(Op *root, Str name) {
  Op *chosen = NULL, *unconverted = NULL;
  for (Op *op = root; op;) {
    bool is_module = op->kind == BUILTIN_MODULE;
    if (!is_module && !unconverted) unconverted = op;
    bool is_named = is_module && symbol_name(op) && str_equal(symbol_name(op)->bytes, name);
    if (name.len ? is_named : is_module && holds_llvm_ops(op)) {
      if (chosen) {
        error_at(op_context(root), op->loc,
                 "several modules hold llvm ops; pick one with --module");
        return NULL;
      }
      chosen = op;
    }
    op = is_module ? next_in_preorder(op, root) : next_skipping_regions(op, root);
  }
  if (chosen || (!name.len && !unconverted)) return chosen ? chosen : root;
  if (name.len)
    error_at(op_context(root), root->loc, "no module is named '{}'", name);
  else
    error_at(op_context(root), unconverted->loc,
             "no module holds llvm ops; spv-opt --convert-spirv-to-llvm makes one");
  return NULL;
}

bool put_llvm_ir(Buffer *out, Op *root, Str name) {
  Op *module = choose_module(root, name);
  if (!module) return false;
  Context *ctx = op_context(root);
  IrWriter writer = {ctx, out};
  writer.value_numbers = ARENA_NEW(&writer.arena, uint32_t, ctx->value_count + 1);
  writer.block_numbers = ARENA_NEW(&writer.arena, uint32_t, ctx->block_count + 1);
  writer.declared.arena = &writer.arena;
  size_t start = out->len;
  bool written = put_module(&writer, module);
  if (!written) out->len = start;
  buffer_free(&writer.declarations);
  arena_destroy(&writer.arena);
  return written;
}
