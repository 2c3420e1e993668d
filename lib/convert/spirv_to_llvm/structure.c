/* Modules, functions and control flow. */
#include "convert/spirv_to_llvm/patterns.h"
#include "dialect/spirv/opaque.h"
#include "ir/builtin.h"
#include "ir/dense.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

static bool lower_module(Rewriter *rw, Op *op, Value *const *in) {
  Op *module = build_op(rw, BUILTIN_MODULE, .props = ATTRS(prop(op, MODULE_NAME)));
  move_blocks(rw, op_region(op, 0), op_region(module, 0), NULL);
  if (!op_body(module, 0)) create_block(rw, op_region(module, 0), NULL, (Types){0});
  return erase(rw, op);
}

static bool erase_op(Rewriter *rw, Op *op, Value *const *in) { return erase(rw, op); }

static bool lower_opaque(Rewriter *rw, Op *op, Value *const *in) {
  if (is_expectation(op)) return replace(rw, op, in[0]);
  if (is_non_semantic(op) && !op->nresults) return erase(rw, op);
  return decline(rw, "LLVM has no counterpart of {}", instruction_name(opaque_opcode(op)));
}

Str execution_mode_global_name(Op *module, const Attr *function, uint32_t mode) {
  const Attr *name = symbol_name(module);
  return format_text(op_context(module), "__spv_{}{}_{}_execution_mode_info_{}", name ? "_" : "",
                     name ? name->bytes : str(""), function->bytes, mode);
}

static bool lower_execution_mode(Rewriter *rw, Op *op, Value *const *in) {
  Context *ctx = rw->ctx;
  Op *module = parent_op(op);
  uint32_t mode = enum_value(prop(op, EXECUTION_MODE_KIND));
  Ints values;
  if (!execution_mode_values(op, &values)) return decline(rw, "a value is not a known integer");
  const Type *members[] = {ctx->i32, llvm_array_type(ctx->i32, (int64_t)values.len)};
  const Type *type = llvm_struct_type(ctx, (Types){members, values.len ? 2 : 1}, false);
  Str name =
      execution_mode_global_name(module, symbol_ref_leaf(prop(op, EXECUTION_MODE_FUNCTION)), mode);
  /* Some modes, such as DenormPreserve, are given once for each width. */
  const Attr *symbol = unique_symbol_name(module, name, &(unsigned){0});

  rw->cursor = start_of(op_block(op));
  Op *global = llvm_global(rw, symbol, type, LINKAGE_EXTERNAL, true, 0);
  create_block(rw, op_region(global, 0), NULL, (Types){0});
  Value *whole = llvm_special(rw, LLVM_POISON, type);
  whole = llvm_insert_value(rw, whole, llvm_i32(rw, mode), INTS(0));
  for (size_t i = 0; i < values.len; i++)
    whole = llvm_insert_value(rw, whole, llvm_i32(rw, values.data[i]), INTS(1, (int64_t)i));
  llvm_return(rw, whole);
  return erase(rw, op);
}

/* As in MLIR, a combination of hints is dropped. */
static void carry_function_control(Op *function, uint32_t control) {
  Context *ctx = op_context(function);
  if (control == SpvFunctionControlInline)
    op_set_prop(function, LLVM_FUNC_ALWAYS_INLINE, ctx->unit);
  if (control == SpvFunctionControlDontInline)
    op_set_prop(function, LLVM_FUNC_NO_INLINE, ctx->unit);
  if (control != SpvFunctionControlPure && control != SpvFunctionControlConst) return;
  const Attr *effect = attr_name(ctx, control == SpvFunctionControlPure ? "readonly" : "readnone");
  op_set_prop(function, LLVM_FUNC_PASSTHROUGH, attr_array(ctx, ATTRS(effect)));
}

static bool lower_function(Rewriter *rw, Op *op, Value *const *in) {
  Types inputs, results;
  if (!converted_types(rw, function_inputs(function_type(op)), &inputs) ||
      !converted_types(rw, function_results(function_type(op)), &results))
    return false;
  const Type *type =
      llvm_function_type(rw->ctx, inputs, results.len ? results.data[0] : NULL, false);
  Op *function = llvm_func(rw, symbol_name(op), type);
  carry_function_control(function, enum_value(prop(op, SPIRV_FUNC_CONTROL)));
  move_blocks(rw, op_region(op, 0), op_region(function, 0), NULL);
  return convert_region_types(rw, op_region(function, 0), NULL) && erase(rw, op);
}

static bool lower_call(Rewriter *rw, Op *op, Value *const *in) {
  Types results;
  if (!converted_types(rw, result_types(op), &results)) return false;
  const Attr *callee = symbol_ref_leaf(prop(op, CALLEE));
  return replace_with_op(rw, op,
                         llvm_call_by_name(rw, callee, results, (Values){in, op->noperands}));
}

/* The llvm op has the same operands, successors and, where it has any, properties. */
static bool replace_terminator(Rewriter *rw, Op *op, Value *const *in, Attrs props) {
  int8_t sizes = op_spec(op)->segments_prop;
  /* Outside a spirv.func, nothing else converts the blocks. */
  for (uint32_t i = 0; i < op->nsuccessors && !has_quirk(rw->ctx, QUIRK_LLVM_BRANCH_TYPES); i++) {
    Block *target = successor(op, i);
    Types types;
    if (!converted_types(rw, types_of(arguments_of(target)), &types)) return false;
    retype_block_arguments(rw, target, types);
  }
  build_op(rw, rw->pattern->to, .operands = {in, op->noperands},
           .segments = sizes < 0 ? (Ints){0} : prop(op, (size_t)sizes)->ints,
           .successors = op_state(op).successors, .props = props);
  return erase(rw, op);
}

static bool lower_terminator(Rewriter *rw, Op *op, Value *const *in) {
  return replace_terminator(rw, op, in, (Attrs){0});
}

static bool lower_conditional_branch(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *weights = prop(op, BRANCH_WEIGHTS);
  if (weights) weights = attr_int_array(rw->ctx->i32, ints_of_array(weights));
  return replace_terminator(rw, op, in, ATTRS(weights));
}

static bool lower_switch(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *literals = op->nsuccessors > 1 ? prop(op, SWITCH_LITERALS) : NULL;
  if (literals)
    literals =
        dense_from_ints(type_vector_of(op->nsuccessors - 1, in[0]->type), dense_ints(literals));
  return replace_terminator(rw, op, in, ATTRS(literals, prop(op, SWITCH_SEGMENTS)));
}

/* ---- Selections and loops ---- */

static bool is_empty_construct(const Op *op) {
  Block *header = op_body(op, 0);
  if (!header || header == merge_block(op)) return !op->nresults;
  if (op->kind != SPIRV_SELECTION || next_block(header) != merge_block(op)) return false;
  /* MLIR drops the header's other ops too. */
  return has_quirk(op_context(op), QUIRK_LLVM_SELECTION_HEADER) ||
         (!op->nresults && header->first->nsuccessors &&
          merge_block(op)->first == merge_block(op)->last);
}

/* Spills the construct's blocks into the region around it. The ops in them keep their turns. */
bool flatten_construct(Rewriter *rw, Op *op) {
  if (is_empty_construct(op)) return erase(rw, op);
  Region *body = op_region(op, 0);
  Types types;
  if (!body->first) return decline(rw, "it has results, but no blocks");
  if (!converted_types(rw, result_types(op), &types) || !convert_region_types(rw, body, NULL))
    return false;
  Op *merge = merge_block(op)->last;
  if (!types_equal(operand_types(merge), result_types(op)) || body->first->arguments.len ||
      body->first == body->last)
    return decline(rw, "its results are not what it merges");

  Block *rest = split_block(rw, after_op(op));
  rw->cursor = before_op(merge);
  ValueVec merged = {0};
  for (uint32_t i = 0; i < merge->noperands; i++) {
    vec_push(&rw->ctx->scratch, &merged, remapped(rw, operand(merge, i)));
    add_argument(rw, rest, types.data[i]);
  }
  llvm_br(rw, rest, AS(Values, merged));
  erase(rw, merge);

  Op *branch = body->first->last;
  if (branch->kind == SPIRV_BRANCH_CONDITIONAL && prop(branch, BRANCH_WEIGHTS))
    set_prop(rw, branch, BRANCH_WEIGHTS, NULL);
  inline_block(rw, body->first, end_of(op_block(op)), (Values){0});
  move_blocks(rw, body, op_block(op)->region, rest);
  return replace_all(rw, op, arguments_of(rest));
}

/* Splitting a block moves all that follows. Going backward through the rest of the block, each op
 * moves once, and not once for each construct before it. */
static bool lower_constructs(Rewriter *rw, Op *op, Value *const *in) {
  for (Op *later = op_block(op)->last; later != op; later = prev_op(later))
    if (is_pending_construct(later) && !flatten_construct(rw, later)) return false;
  return flatten_construct(rw, op);
}

static const Pattern rows[] = {
    LOWERING("module", SPIRV_MODULE, lower_module),
    LOWERING("entry-point", SPIRV_ENTRY_POINT, erase_op),
    LOWERING("execution-mode", SPIRV_EXECUTION_MODE, lower_execution_mode),
    EXTRA_LOWERING("execution-mode-id", SPIRV_EXECUTION_MODE_ID, lower_execution_mode),
    LOWERING("func", SPIRV_FUNC, lower_function),
    LOWERING("function-call", SPIRV_FUNCTION_CALL, lower_call),
    LOWERING("return", SPIRV_RETURN, lower_terminator, .to = LLVM_RETURN),
    LOWERING("return-value", SPIRV_RETURN_VALUE, lower_terminator, .to = LLVM_RETURN),
    LOWERING("branch", SPIRV_BRANCH, lower_terminator, .to = LLVM_BR),
    LOWERING("branch-conditional", SPIRV_BRANCH_CONDITIONAL, lower_conditional_branch,
             .to = LLVM_COND_BR),
    LOWERING("selection", SPIRV_SELECTION, lower_constructs),
    LOWERING("loop", SPIRV_LOOP, lower_constructs),
    EXTRA_LOWERING("switch", SPIRV_SWITCH, lower_switch, .to = LLVM_SWITCH),
    EXTRA_LOWERING("unreachable", SPIRV_UNREACHABLE, lower_terminator, .to = LLVM_UNREACHABLE),
    EXTRA_LOWERING("assume-true", SPIRV_KHR_ASSUME_TRUE, erase_op),
    EXTRA_LOWERING("instruction", SPIRV_INSTRUCTION, lower_opaque),
    EXTRA_LOWERING("global-instruction", SPIRV_GLOBAL_INSTRUCTION, lower_opaque),
    {0},
};

const PatternSet llvm_structure_patterns = {rows, llvm_quirks};
