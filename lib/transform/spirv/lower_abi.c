/* Lowers spirv.interface_var_abi and spirv.entry_point_abi. */
#include "dialect/spirv/builders.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"
#include "transform/spirv/finish.h"
#include "transform/spirv/interface.h"
#include "transform/spirv/relayout.h"

static const Attr *abi_at(Op *function, size_t list, size_t index) {
  return dict_get(signature_attrs(prop(function, list), index), INTERFACE_VAR_ABI_NAME);
}

static size_t count_with_abi(Op *function, size_t list) {
  size_t count = 0;
  for (size_t i = 0; prop(function, list) && i < prop(function, list)->attrs.len; i++)
    count += abi_at(function, list, i) != NULL;
  return count;
}

#define REFUSE(function, ...)                                                                      \
  ((void)op_plain_error(function,                                                                  \
                        "failed to legalize operation '{}' that was explicitly marked illegal",    \
                        function),                                                                 \
   add_hint(op_context(function), LOC_UNKNOWN, __VA_ARGS__))

/* Named NAME_ROLE_INDEX, before the function. */
static Op *declare_variable(Op *function, const char *role, size_t index, const Type *type,
                            const Attr *abi) {
  Rewriter rw = {op_context(function), before_op(function), function->loc};
  Str base = format_text(rw.ctx, "{}_{}_{}", prop(function, FUNCTION_NAME)->bytes, role, index);
  const Attr *name = unique_symbol_name(parent_op(function), base, &(unsigned){0});
  return spirv_bound_global(&rw, name, type, abi->ints.data[ABI_DESCRIPTOR_SET],
                            abi->ints.data[ABI_BINDING]);
}

/* ---- The arguments of functions ---- */

/* A buffer cannot hold a bool, though MLIR puts one there. A narrow number that the target cannot
 * keep there takes 32 bits, as it would if the target lacked its type altogether. */
static const Type *stored_type(Target *target, const Type *type, int storage) {
  Context *ctx = type->ctx;
  if (has_quirk(ctx, QUIRK_ABI_NARROW_ARGUMENTS) || type->width >= 32) return type;
  if (!is_bool(type) && target_allows_type(target, type, storage, NULL)) return type;
  return is_float(type) ? ctx->f32 : type_integer(ctx, 32, (Signedness)type->tag);
}

/* NULL if the argument cannot be a variable. */
static const Type *variable_type(Target *target, const Type *type, const Attr *abi) {
  int64_t storage = abi->ints.data[ABI_STORAGE_CLASS];
  if (is_spirv_scalar(type) && storage != NO_STORAGE_CLASS)
    type = type_pointer(type_struct(type->ctx, TYPES(stored_type(target, type, (int)storage))),
                        storage);
  if (!is_pointer(type)) return NULL;
  const Type *pointee = pointee_of(type);
  if (!is_struct(pointee) || (!has_quirk(type->ctx, QUIRK_ABI_OWN_LAYOUT) && is_laid_out(pointee)))
    return type;
  pointee = with_vulkan_layout(pointee);
  return pointee ? type_pointer(pointee, storage_class_of(type)) : NULL;
}

static Value *load_scalar(Rewriter *rw, Value *address, const Type *type) {
  Value *first = spirv_i32(rw, 0);
  Value *stored = spirv_load(rw, spirv_access_chain(rw, address, VALUES(first)));
  if (stored->type == type) return stored;
  if (is_bool(type)) return build(rw, SPIRV_INOT_EQUAL, stored, first);
  return build_typed(rw, is_float(type) ? SPIRV_FCONVERT : SPIRV_SCONVERT, type, stored);
}

static bool replace_argument(Rewriter *rw, Value *argument, Op *global) {
  Value *value = spirv_address_of(rw, global);
  if (!is_pointer(argument->type)) {
    value = load_scalar(rw, value, argument->type);
  } else if (has_quirk(rw->ctx, QUIRK_ABI_POINTER_CAST) && first_use(argument) &&
             value->type != argument->type) {
    /* Logical addressing forbids this cast. */
    value = build_typed(rw, SPIRV_BITCAST, argument->type, value);
  } else if (!relayout_pointer(argument, value->type)) {
    return false;
  }
  value_replace_uses(argument, value);
  return true;
}

static bool lower_arguments(Op *function) {
  Context *ctx = op_context(function);
  Types inputs = function_inputs(function_type(function));
  Block *entry = op_body(function, 0);
  if (!lookup_entry_point_abi(function) || !entry)
    return REFUSE(function, "only a function with a body and " ENTRY_POINT_ABI_NAME
                            " can have " INTERFACE_VAR_ABI_NAME);
  /* It keeps the place, since the function's first op may be replaced. */
  Rewriter rw = {ctx, start_of(entry), function->loc};
  Op *place = defining_op(spirv_undef(&rw, ctx->i32));
  rw.cursor = before_op(place);
  for (size_t i = 0; i < inputs.len; i++) {
    const Attr *abi = abi_at(function, FUNCTION_ARG_ATTRS, i);
    if (!abi) return REFUSE(function, "argument #{} has no " INTERFACE_VAR_ABI_NAME, i);
    const Type *type = variable_type(target_of(function), inputs.data[i], abi);
    if (!type)
      return REFUSE(function,
                    "argument #{} is neither a scalar with a storage class nor a pointer to what "
                    "has a layout",
                    i);
    if (!replace_argument(&rw, argument(entry, i), declare_variable(function, "arg", i, type, abi)))
      return false;
  }
  op_erase(place);
  while (entry->arguments.len) block_remove_argument(entry, entry->arguments.len - 1);
  const Type *type = type_function(ctx, (Types){0}, function_results(function_type(function)));
  op_set_prop(function, FUNCTION_TYPE, attr_type(type));
  op_set_prop(function, FUNCTION_ARG_ATTRS, NULL);
  return true;
}

/* ---- Graphs ---- */

static bool lower_graph_signature(Op *graph, size_t list, Types types, AttrVec *interface) {
  Context *ctx = op_context(graph);
  const char *role = list == FUNCTION_ARG_ATTRS ? "arg" : "res";
  const Attr **rest = ARENA_NEW(&ctx->scratch, const Attr *, types.len);
  for (size_t i = 0; i < types.len; i++) {
    const Attr *abi = abi_at(graph, list, i);
    if (!abi) return REFUSE(graph, "{} #{} has no " INTERFACE_VAR_ABI_NAME, role, i);
    Op *global = declare_variable(graph, role, i,
                                  type_pointer(types.data[i], SpvStorageClassUniformConstant), abi);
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
    return REFUSE(graph, "only an entry point can have " INTERFACE_VAR_ABI_NAME);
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
  Rewriter rw = {op_context(function), end_of(function->block), function->loc};
  build_op(&rw, SPIRV_ENTRY_POINT,
           .props = ATTRS(attr_symbol_ref(prop(function, FUNCTION_NAME)),
                          interface_of(interfaces, function, (Attrs){0}),
                          attr_enum(rw.ctx, &spirv_execution_model_enum, model)));
  declare_modes(&rw, target, function);
  return true;
}

bool lower_abi_attributes(Op *module) {
  const Attr *env = lookup_target_env(module);
  if (!env) return op_error(module, "missing SPIR-V target env attribute");
  Block *body = op_body(module, 0);
  if (!body) return true;
  FOR_EACH_OP (op, body) {
    if (!has_trait(op, FUNCTION) ||
        !(count_with_abi(op, FUNCTION_ARG_ATTRS) + count_with_abi(op, FUNCTION_RES_ATTRS)))
      continue;
    if (!(op->kind == SPIRV_ARM_GRAPH ? lower_graph : lower_arguments)(op)) return false;
  }
  const Target *target = target_for(env);
  Interfaces interfaces = {module, target->version};
  FOR_EACH_OP (op, body)
    if (op->kind == SPIRV_FUNC && lookup_entry_point_abi(op) &&
        !declare_entry_point(target, &interfaces, op))
      return false;
  return true;
}
