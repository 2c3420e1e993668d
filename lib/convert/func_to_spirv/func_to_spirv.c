#include "convert/func_to_spirv/func_to_spirv.h"

#include "dialect/func/func.h"
#include "dialect/gpu/gpu.h"
#include "dialect/spirv/composite.h"
#include "ir/builtin.h"
#include "ir/symbol.h"

/* A SPIR-V function has at most one result, so several travel as a struct. */
static bool convert_results(Rewriter *rw, Types results, Types *packed) {
  if (results.len > 1 && rw->ctx->bug_compatible) return decline(rw, "there are several results");
  if (!converted_types(rw, results, packed)) return false;
  if (packed->len <= 1) return true;
  const Type *whole = type_struct(rw->ctx, *packed);
  *packed = (Types){arena_copy(&rw->ctx->scratch, &whole, sizeof(Type *)), 1};
  return true;
}

Op *lower_function(Rewriter *rw, Op *function) {
  Types inputs, results;
  if (!converted_types(rw, function_inputs(function_type(function)), &inputs) ||
      !convert_results(rw, function_results(function_type(function)), &results))
    return NULL;
  Op *lowered =
      spirv_func(rw, prop(function, FUNCTION_NAME), type_function(rw->ctx, inputs, results));
  move_blocks(rw, op_region(function, 0), op_region(lowered, 0), NULL);
  return convert_region_types(rw, op_region(lowered, 0), NULL) ? lowered : NULL;
}

void copy_function_attrs(Op *from, Op *to, const char *skipped) {
  const Attr *attrs = op_all_attrs(from);
  for (size_t i = 0; i < dict_size(attrs); i++) {
    NamedAttr attr = dict_entry(attrs, i);
    Str name = attr.name->bytes;
    if (!str_in_list(name, "function_type sym_name") && !str_in_list(name, skipped))
      op_set_attr(to, name, attr.value);
  }
}

static bool lower_func(Rewriter *rw, Op *op, Value *const *in) {
  Op *lowered = lower_function(rw, op);
  if (!lowered) return false;
  copy_function_attrs(op, lowered, function_results(function_type(op)).len > 1 ? "res_attrs" : "");
  return erase(rw, op);
}

bool lower_return(Rewriter *rw, Op *op, Value *const *in) {
  Values values = {in, op->noperands};
  Types packed;
  bool keeps_types = !values.len || (values.len == 1 && in[0]->type == operand_type(op, 0));
  if (!keeps_types && !rw->ctx->bug_compatible && !op_is(parent_op(op), SPIRV_FUNC))
    return decline(rw, "its function was not converted");
  if (!convert_results(rw, operand_types(op), &packed)) return false;
  if (!values.len) {
    build_op(rw, SPIRV_RETURN);
  } else {
    Value *value = values.len == 1
                       ? in[0]
                       : build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, packed.data[0], values);
    build_op(rw, SPIRV_RETURN_VALUE, .operands = VALUES(value));
  }
  return erase(rw, op);
}

static bool lower_call(Rewriter *rw, Op *op, Value *const *in) {
  Types packed;
  if (!convert_results(rw, result_types(op), &packed)) return false;
  Op *call = build_op(rw, SPIRV_FUNCTION_CALL, .operands = {in, op->noperands}, .types = packed);
  copy_function_attrs(op, call, op->nresults > 1 ? "res_attrs" : "");
  if (op->nresults <= 1) return replace_with_op(rw, op, call);
  Value **parts = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++)
    parts[i] = spirv_extract(rw, result(call, 0), INTS(i));
  return replace_all(rw, op, (Values){parts, op->nresults});
}

static const Pattern function_rows[] = {PATTERN("func-func", FUNC_FUNC, lower_func), {0}};
static const Pattern rows[] = {
    PATTERN("func-return", FUNC_RETURN, lower_return),
    PATTERN("func-call", FUNC_CALL, lower_call),
    {0},
};
const PatternSet function_to_spirv = {function_rows}, func_to_spirv = {rows};

static bool refuse_leftover(Op *op, const char *why) {
  op_plain_error(op, "failed to legalize operation '{}'", op);
  return add_hint(op_context(op), op->loc, "{}", why);
}

static bool has_lost_container(Op *launch) {
  Op *module = ancestor_of_kind(launch, BUILTIN_MODULE);
  return module && !lookup_symbol_in(module, op_attr(launch, "kernel")->attrs.data[0]);
}

static bool check_leftover(Op *op) {
  bool is_call = op->kind == SPIRV_FUNCTION_CALL;
  if (!is_call && op_dialect(op) != DIALECT_SPIRV && ancestor_of_kind(op, SPIRV_MODULE))
    return refuse_leftover(op, "it lies in a spirv.module now, which holds only spirv ops");
  if (op->kind == GPU_LAUNCH_FUNC && has_lost_container(op))
    return refuse_leftover(op,
                           "its gpu.module was replaced; the option convert-gpu-modules keeps it");
  if (!is_call && op->kind != FUNC_CALL && op->kind != FUNC_CONSTANT) return true;
  Op *callee = lookup_symbol(op, prop(op, 0));
  if (!callee || is_call == (callee->kind == SPIRV_FUNC)) return true;
  return is_call ? refuse_leftover(callee, "a call of it was converted")
                 : refuse_leftover(op, "the function that it names was converted; --trace-patterns "
                                       "shows why this op was not");
}

bool check_leftovers(PassRun *run, Op *root) {
  if (run->ctx->bug_compatible || steps_exhausted(run->steps)) return true;
  Op *cast = NULL; /* mostly there for another op's sake, which says more */
  FOR_EACH_NESTED_OP (op, root) {
    if (op->kind != BUILTIN_CAST && !check_leftover(op)) return false;
    if (op->kind == BUILTIN_CAST && ancestor_of_kind(op, SPIRV_MODULE)) cast = op;
  }
  return !cast || check_leftover(cast);
}

const Pass convert_func_to_spirv_pass = {"convert-func-to-spirv",
                                         "Convert functions, calls and returns to SPIR-V",
                                         lower_by_patterns,
                                         .has_steps = true,
                                         PASS_OPTIONS(EMULATION_OPTIONS),
                                         PATTERN_SETS(&function_to_spirv, &func_to_spirv)};
