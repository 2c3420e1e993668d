/* Lowers spirv.interface_var_abi and spirv.entry_point_abi. */
#include "ir/symbol.h"
#include "quirks/quirks.h"
#include "transform/spirv/abi.h"
#include "transform/spirv/contraction.h"
#include "transform/spirv/finish.h"
#include "transform/spirv/interface.h"
#include "transform/spirv/relayout.h"

static size_t count_with_abi(Op *function, size_t list) {
  size_t count = 0;
  for (size_t i = 0; prop(function, list) && i < prop(function, list)->attrs.len; i++)
    count += abi_at(function, list, i) != NULL;
  return count;
}

Op *declare_abi_variable(Op *function, const char *role, size_t index, const Type *type,
                         const Attr *abi) {
  Rewriter rw = {op_context(function), before_op(function), function->loc};
  Str base = format_text(rw.ctx, "{}_{}_{}", prop(function, FUNCTION_NAME)->bytes, role, index);
  const Attr *name = unique_symbol_name(parent_op(function), base, &(unsigned){0});
  if (!abi) return spirv_global(&rw, name, type);
  return spirv_bound_global(&rw, name, type, abi->ints.data[ABI_DESCRIPTOR_SET],
                            abi->ints.data[ABI_BINDING]);
}

/* ---- Graphs ---- */

static bool lower_graph_signature(Op *graph, size_t list, Types types, AttrVec *interface) {
  Context *ctx = op_context(graph);
  const char *role = list == FUNCTION_ARG_ATTRS ? "arg" : "res";
  const Attr **rest = ARENA_NEW(&ctx->scratch, const Attr *, types.len);
  for (size_t i = 0; i < types.len; i++) {
    const Attr *abi = abi_at(graph, list, i);
    if (!abi) return REFUSE_ABI(graph, "{} #{} has no " INTERFACE_VAR_ABI_NAME, role, i);
    Op *global = declare_abi_variable(
        graph, role, i, type_pointer(types.data[i], SpvStorageClassUniformConstant), abi);
    vec_push(&ctx->scratch, interface, attr_symbol_ref(prop(global, GLOBAL_NAME)));
    rest[i] =
        dict_with(ctx, signature_attrs(prop(graph, list), i), str(INTERFACE_VAR_ABI_NAME), NULL);
  }
  op_set_prop(graph, list, signature_attr_list(ctx, (Attrs){rest, types.len}));
  return true;
}

static bool lower_graph(Op *graph) {
  const Attr *is_entry_point = prop(graph, GRAPH_IS_ENTRY_POINT);
  if (!is_entry_point || !is_entry_point->value)
    return REFUSE_ABI(graph, "only an entry point can have " INTERFACE_VAR_ABI_NAME);
  AttrVec interface = {0};
  if (!lower_graph_signature(graph, FUNCTION_ARG_ATTRS, function_inputs(function_type(graph)),
                             &interface) ||
      !lower_graph_signature(graph, FUNCTION_RES_ATTRS, function_results(function_type(graph)),
                             &interface))
    return false;
  Rewriter rw = {op_context(graph), before_op(graph), graph->loc};
  build_op(&rw, SPIRV_ARM_GRAPH_ENTRY_POINT,
           .props = ATTRS(attr_symbol_ref(prop(graph, FUNCTION_NAME)),
                          attr_array(rw.ctx, AS(Attrs, interface))));
  return true;
}

/* ---- Entry points ---- */

/* LocalSize takes three sizes, none of them 0. */
static bool complete_workgroup_size(Op *function) {
  Context *ctx = op_context(function);
  const Attr *abi = lookup_entry_point_abi(function), *size = record_field(abi, ABI_WORKGROUP_SIZE);
  if (!size || has_quirk(ctx, QUIRK_ABI_WORKGROUP_SIZE)) return true;
  if (!is_workgroup_size(size->ints))
    return error_at(ctx, function->loc,
                    "a workgroup size is one to three positive numbers, not [{}]", size->ints);
  set_workgroup_size(function, size->ints);
  return true;
}

static bool is_entry_function(Op *op) {
  return op->kind == SPIRV_FUNC && lookup_entry_point_abi(op);
}

static bool is_size_input(const Op *op) {
  const Attr *built_in = op->kind == SPIRV_GLOBAL_VARIABLE ? prop(op, GLOBAL_BUILT_IN) : NULL;
  return built_in && str_is(built_in->bytes, "WorkgroupSize") &&
         storage_class_of(global_type(op)) == SpvStorageClassInput &&
         pointee_of(global_type(op)) == type_vector_of(3, op_context(op)->i32);
}

/* In Vulkan that built-in is not an input. So each entry point leaves its size in a variable, for
 * the functions that several of them may call. */
static bool pass_size_to_callees(Op *module, Op *global) {
  Context *ctx = op_context(module);
  const Type *vector = pointee_of(global_type(global));
  const Type *pointer = type_pointer(vector, SpvStorageClassPrivate);
  op_set_prop(global, GLOBAL_BUILT_IN, NULL);
  op_set_prop(global, GLOBAL_TYPE, attr_type(pointer));
  FOR_EACH_NESTED_OP (op, module)
    if (op->kind == SPIRV_ADDRESS_OF &&
        symbol_ref_leaf(prop(op, REFERENCED_SYMBOL)) == symbol_name(global) &&
        !relayout_pointer(result(op, 0), pointer))
      return false;
  FOR_EACH_OP (op, op_body(module, 0)) {
    Ints size = is_entry_function(op) && op_body(op, 0) ? lookup_workgroup_size(op) : (Ints){0};
    if (!size.len) continue;
    Rewriter rw = {ctx, start_of(op_body(op, 0)), op->loc};
    Value *lanes[3];
    for (size_t i = 0; i < COUNT_OF(lanes); i++) lanes[i] = spirv_i32(&rw, size.data[i]);
    Value *whole = build_value(&rw, SPIRV_COMPOSITE_CONSTRUCT, vector, (Values){lanes, 3});
    spirv_store(&rw, spirv_address_of(&rw, global), whole);
  }
  return true;
}

/* What the target cannot express as an execution mode stays in the attribute. */
static void declare_modes(Rewriter *rw, const Target *target, Op *function) {
  static const SpvExecutionMode modes[] = {
      [ABI_WORKGROUP_SIZE] = SpvExecutionModeLocalSize,
      [ABI_SUBGROUP_SIZE] = SpvExecutionModeSubgroupSize,
      [ABI_TARGET_WIDTH] = SpvExecutionModeSignedZeroInfNanPreserve,
  };
  const Attr *abi = lookup_entry_point_abi(function), *rest[COUNT_OF(modes)] = {0};
  bool has_rest = false;
  for (size_t i = 0; i < COUNT_OF(modes); i++) {
    const Attr *field = record_field(abi, i);
    const Needs *needs = enumerant_needs(&spirv_execution_mode_enum, modes[i]);
    if (!field) continue;
    if (needs->capability_count && offered_capability(target, needs) < 0) {
      rest[i] = field;
      has_rest = true;
    } else {
      spirv_execution_mode(rw, function, modes[i],
                           is_int_attr(field) ? INTS(field->value) : field->ints);
    }
  }
  op_set_attr(function, str(ENTRY_POINT_ABI_NAME),
              has_rest
                  ? attr_record(rw->ctx, SPIRV_ATTR_ENTRY_POINT_ABI, (Attrs){rest, COUNT_OF(rest)})
                  : NULL);
}

static bool declare_entry_point(const Target *target, Interfaces *interfaces, Op *function) {
  SpvExecutionModel model;
  if (!target_execution_model(target, &model)) {
    report_on_op(function,
                 has_quirk(op_context(function), QUIRK_ABI_EXECUTION_MODEL_REMARK) ? SEVERITY_REMARK
                                                                                   : SEVERITY_ERROR,
                 false,
                 MESSAGE("lower entry point failure: could not select execution model based on "
                         "'spirv.target_env'"));
    return add_hint(op_context(function), LOC_UNKNOWN,
                    "list the capability Shader or Kernel there");
  }
  Rewriter rw = {op_context(function), end_of(op_block(function)), function->loc};
  build_op(&rw, SPIRV_ENTRY_POINT,
           .props = ATTRS(attr_symbol_ref(prop(function, FUNCTION_NAME)),
                          interface_of(interfaces, function, (Attrs){0}),
                          attr_enum(rw.ctx, &spirv_execution_model_enum, model)));
  declare_modes(&rw, target, function);
  return true;
}

/* By an earlier run, which left in the attribute what is not an execution mode. */
static bool is_declared(const Map *declared, Op *function) {
  return map_get(declared, symbol_name(function)) && !lookup_workgroup_size(function).len;
}

static bool lower_signature(Op *function, const Target *target, uint32_t push_constant_limit,
                            BufferUses *buffers) {
  bool has_abi =
      count_with_abi(function, FUNCTION_ARG_ATTRS) + count_with_abi(function, FUNCTION_RES_ATTRS);
  if (function->kind == SPIRV_ARM_GRAPH) return !has_abi || lower_graph(function);
  if (!lookup_entry_point_abi(function) || !op_body(function, 0))
    return !has_abi || REFUSE_ABI(function, "only a function with a body and " ENTRY_POINT_ABI_NAME
                                            " can have " INTERFACE_VAR_ABI_NAME);
  SpvExecutionModel model;
  bool has_model = target_execution_model(target, &model);
  Context *ctx = op_context(function);
  if (has_model && model == SpvExecutionModelKernel && !has_quirk(ctx, QUIRK_ABI_OPENCL_INTERFACE))
    return lower_kernel_parameters(function);
  bool is_refused = has_model && model != SpvExecutionModelKernel &&
                    op_body(function, 0)->arguments.len &&
                    !has_quirk(ctx, QUIRK_ABI_VULKAN_INTERFACE);
  return !(has_abi || is_refused) || lower_shader_arguments(function, push_constant_limit, buffers);
}

bool lower_abi_attributes(Op *module, uint32_t push_constant_limit, BufferUses *buffers) {
  const Attr *env = lookup_target_env(module);
  if (!env) return op_error(module, "missing SPIR-V target env attribute");
  Block *body = op_body(module, 0);
  if (!body) return true;
  forbid_contraction(module);
  const Target *target = target_for(env);
  Op *size_input = NULL;
  bool has_entry = false;
  Map declared = {&op_context(module)->scratch};
  FOR_EACH_OP (op, body) {
    if (is_size_input(op)) size_input = op;
    if (op->kind == SPIRV_ENTRY_POINT)
      map_put(&declared, symbol_ref_leaf(prop(op, ENTRY_POINT_FUNCTION)), op);
    has_entry |= is_entry_function(op);
    if (is_entry_function(op) && !complete_workgroup_size(op)) return false;
    if (has_trait(op, FUNCTION) && !lower_signature(op, target, push_constant_limit, buffers))
      return false;
  }
  if (size_input && has_entry && target_needs_interface_abi(target) &&
      !has_quirk(op_context(module), QUIRK_ABI_WORKGROUP_SIZE) &&
      !pass_size_to_callees(module, size_input))
    return false;
  Interfaces interfaces = {module, target->version};
  FOR_EACH_OP (op, body)
    if (is_entry_function(op) && !is_declared(&declared, op) &&
        !declare_entry_point(target, &interfaces, op))
      return false;
  return true;
}
