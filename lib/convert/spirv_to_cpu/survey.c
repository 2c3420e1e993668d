/* Finds a spirv.module's kernels and variables, and what in it cannot run on the CPU. */
#include "convert/spirv_to_cpu/program.h"
#include "convert/spirv_to_llvm/spirv_to_llvm.h"
#include "dialect/spirv/builders.h"
#include "dialect/spirv/opaque.h"
#include "dialect/spirv/target.h"
#include "dialect/spirv/workgroups.h"
#include "ir/symbol.h"

enum { MAX_INVOCATIONS = 1 << 16, MAX_LANES = 128 };

static SpvStorageClass storage_of(const Op *global) {
  return storage_class_of(global_type(global));
}

static bool is_buffer(const Op *op) {
  return op->kind == SPIRV_GLOBAL_VARIABLE &&
         (prop(op, GLOBAL_BINDING) || storage_of(op) == SpvStorageClassPushConstant);
}

uint64_t cpu_binding_key(const Op *global) {
  const Attr *set = prop(global, GLOBAL_DESCRIPTOR_SET), *binding = prop(global, GLOBAL_BINDING);
  if (!binding) return UINT64_MAX;
  return ((uint64_t)(set ? set->value & INT32_MAX : 0) << 32 | (uint32_t)binding->value) + 1;
}

static int compare_bindings(const void *a, const void *b) {
  uint64_t first = cpu_binding_key(*(Op *const *)a), second = cpu_binding_key(*(Op *const *)b);
  return (first > second) - (first < second);
}

OpVec cpu_buffer_globals(Op *spirv_module) {
  OpVec globals = {0};
  FOR_EACH_OP (op, op_body(spirv_module, 0))
    if (is_buffer(op)) vec_push(&op_context(op)->scratch, &globals, op);
  if (!globals.len) return globals;
  qsort(globals.data, globals.len, sizeof(Op *), compare_bindings);
  uint32_t kept = 1;
  for (uint32_t i = 1; i < globals.len; i++)
    if (compare_bindings(&globals.data[kept - 1], &globals.data[i]))
      globals.data[kept++] = globals.data[i];
  globals.len = kept;
  return globals;
}

static bool read_built_in(Op *global, Variable *variable) {
  Str name = prop(global, GLOBAL_BUILT_IN)->bytes;
  uint32_t built_in = 0;
  enum_from_name(&spirv_built_in_enum, name, &built_in);
  const Type *type = pointee_of(global_type(global));
  bool fits = is_vector(type) && element_count(type) == 3 && is_integer(type->element);
  switch (built_in) {
  case SpvBuiltInSubgroupSize:
  case SpvBuiltInNumSubgroups:
  case SpvBuiltInSubgroupId:
  case SpvBuiltInSubgroupLocalInvocationId:
  case SpvBuiltInLocalInvocationIndex: fits = is_integer(type); break;
  case SpvBuiltInNumWorkgroups:
  case SpvBuiltInWorkgroupSize:
  case SpvBuiltInWorkgroupId:
  case SpvBuiltInLocalInvocationId:
  case SpvBuiltInGlobalInvocationId:
  case SpvBuiltInGlobalSize: break;
  default:
    if (!subgroup_mask_relation(built_in))
      return op_error(global, "is the built-in {}, which the CPU does not provide", name);
    fits = is_vector(type) && element_count(type) == 4 && is_integer(type->element) &&
           type->element->width == 32;
  }
  *variable = (Variable){global, .home = HOME_FRAME, .is_built_in = true, .built_in = built_in};
  return fits || op_error(global, "has the wrong type for the built-in {}", name);
}

static int64_t buffer_index(Op *global, OpVec buffers) {
  Op **found = bsearch(&global, buffers.data, buffers.len, sizeof(Op *), compare_bindings);
  return found - buffers.data;
}

/* A new global, which stands for the size that the caller gives with the buffer. */
static Op *add_size_global(Program *program, int64_t buffer) {
  Rewriter *rw = &program->rw;
  unsigned counter = program->variables.len;
  const Attr *name = unique_symbol_name(program->source, str("buffer_size"), &counter);
  rw->cursor = start_of(program->body);
  Op *global = spirv_global(rw, name, type_pointer(rw->ctx->i64, SpvStorageClassStorageBuffer));
  vec_push(&rw->ctx->scratch, &program->variables,
           (Variable){global, .home = HOME_BUFFERS, .place = buffer, .is_buffer_size = true});
  return global;
}

static bool expand_array_length(Program *program, Op *op, OpVec buffers) {
  Rewriter *rw = &program->rw;
  Op *address = defined_by(operand(op, 0), SPIRV_ADDRESS_OF);
  Op *global = address ? lookup_symbol(op, prop(address, REFERENCED_SYMBOL)) : NULL;
  const Type *block = pointee_of(operand_type(op, 0));
  uint64_t member = (uint64_t)prop(op, CONSTANT_VALUE)->value;
  const Type *array = is_struct(block) && member < struct_offsets(block).len
                          ? composite_element(block, member)
                          : NULL;
  if (!global || !is_buffer(global) || !array || !is_runtime_array(array) || !array_stride(array))
    return op_error(op,
                    "needs the address of a buffer whose member is a runtime array with a stride");
  rw->loc = op->loc;
  Op *size_global = add_size_global(program, buffer_index(global, buffers));
  rw->cursor = before_op(op);
  Value *size = spirv_load(rw, spirv_address_of(rw, size_global));
  Value *start = spirv_int(rw, size->type, struct_offsets(block).data[member]);
  Value *room = build(rw, SPIRV_ISUB, build(rw, SPIRV_GL_UMAX, size, start), start);
  Value *length = build(rw, SPIRV_UDIV, room, spirv_int(rw, size->type, array_stride(array)));
  return replace(rw, op, build_typed(rw, SPIRV_UCONVERT, result_type(op, 0), length));
}

static bool survey_global(Program *program, Op *op, OpVec buffers) {
  Variable variable = {op, .home = HOME_FRAME};
  if (is_buffer(op)) {
    variable = (Variable){op, .home = HOME_BUFFERS, .place = buffer_index(op, buffers)};
  } else if (prop(op, GLOBAL_BUILT_IN)) {
    if (!read_built_in(op, &variable)) return false;
  } else if (storage_of(op) == SpvStorageClassWorkgroup) {
    variable.home = HOME_WORKGROUP;
    variable.is_block = is_workgroup_block(op);
  } else if (storage_of(op) != SpvStorageClassPrivate) {
    return has_initializer(op) ||
           op_error(op, "has no binding, built-in or initializer to give it a value on the CPU");
  }
  vec_push(&program->rw.ctx->scratch, &program->variables, variable);
  return true;
}

static bool survey_entry_point(Program *program, Op *op, const Map *sizes) {
  Context *ctx = program->rw.ctx;
  Op *function = lookup_symbol_in(program->source, prop(op, ENTRY_POINT_FUNCTION));
  Kernel kernel = {op, symbol_name(function), .invocations = 1};
  Op *mode = map_get(sizes, kernel.name);
  Ints size;
  if (!mode || !execution_mode_values(mode, &size) || size.len != 3 || !op_body(function, 0))
    return op_error(op, "needs a body and a LocalSize execution mode to run on the CPU");
  for (size_t i = 0; i < 3; i++) {
    kernel.invocations *= (uint32_t)size.data[i];
    if (kernel.invocations < 1 || kernel.invocations > MAX_INVOCATIONS)
      return op_error(op, "needs a workgroup of 1 to {} invocations", MAX_INVOCATIONS);
  }
  if (function_results(function_type(function)).len)
    return op_error(op, "names a function that returns a value");
  kernel.arguments = function_inputs(function_type(function));
  for (size_t i = 0; i < kernel.arguments.len; i++)
    if (is_pointer(kernel.arguments.data[i]) &&
        storage_class_of(kernel.arguments.data[i]) == SpvStorageClassWorkgroup)
      return op_error(function, "takes workgroup memory as an argument, whose size is unknown");
  kernel.size_global =
      attr_string(ctx, execution_mode_global_name(program->source, kernel.name,
                                                  enum_value(prop(mode, EXECUTION_MODE_KIND))));
  program->most_invocations = MAX(program->most_invocations, kernel.invocations);
  vec_push(&ctx->scratch, &program->kernels, kernel);
  return true;
}

/* Kernels share their helpers, so they must share this too. */
static bool survey_subgroup_size(Program *program, Op *mode) {
  Ints size;
  if (enum_value(prop(mode, EXECUTION_MODE_KIND)) != SpvExecutionModeSubgroupSize ||
      !execution_mode_values(mode, &size) || !size.len)
    return true;
  if (program->subgroup_size && program->subgroup_size != size.data[0])
    return op_error(mode, "must give the same subgroup size as the module's other entry points");
  program->subgroup_size = size.data[0];
  return (size.data[0] >= 1 && size.data[0] <= MAX_LANES) ||
         op_error(mode, "needs a subgroup of 1 to {} invocations", MAX_LANES);
}

/* The launcher reads the size from the execution mode, which such a constant overrides. */
static void adopt_built_in_size(Program *program) {
  Ints size = built_in_workgroup_size(program->source);
  if (!size.len) return;
  FOR_EACH_OP_SAFE (op, program->body)
    if (sets_local_size(op)) op_erase(op);
  FOR_EACH_OP (op, program->body) {
    if (op->kind != SPIRV_ENTRY_POINT) continue;
    program->rw.cursor = after_op(op);
    program->rw.loc = op->loc;
    spirv_execution_mode(&program->rw,
                         lookup_symbol_in(program->source, prop(op, ENTRY_POINT_FUNCTION)),
                         SpvExecutionModeLocalSize, size);
  }
}

typedef struct Reach {
  Op *module;
  Map symbols;
  OpVec pending;
} Reach;

static void reach_symbol(Op *user, const Attr *ref, void *data) {
  Reach *reach = data;
  Op *symbol = lookup_symbol_in(reach->module, ref);
  if (!symbol || map_get(&reach->symbols, symbol)) return;
  map_put(&reach->symbols, symbol, symbol);
  vec_push(reach->symbols.arena, &reach->pending, symbol);
}

/* What no entry point reaches need not be able to run on the CPU. */
static void erase_unreached(Op *module) {
  Reach reach = {module, {&op_context(module)->scratch}};
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind == SPIRV_ENTRY_POINT || op->kind == SPIRV_EXECUTION_MODE ||
        op->kind == SPIRV_EXECUTION_MODE_ID)
      reach_symbol(op, prop(op, ENTRY_POINT_FUNCTION), &reach);
    else if (op->kind != SPIRV_FUNC && op->kind != SPIRV_GLOBAL_VARIABLE)
      vec_push(reach.symbols.arena, &reach.pending, op);
  }
  while (reach.pending.len) {
    Op *reached = vec_pop(&reach.pending);
    FOR_EACH_NESTED_OP (op, reached) visit_symbol_refs(op, reach_symbol, &reach);
  }
  FOR_EACH_OP_SAFE (op, op_body(module, 0))
    if ((op->kind == SPIRV_FUNC || op->kind == SPIRV_GLOBAL_VARIABLE) &&
        !map_get(&reach.symbols, op))
      op_erase(op);
}

static bool survey_kernels(Program *program) {
  Map sizes = {&program->rw.ctx->scratch};
  FOR_EACH_OP (op, program->body) {
    if (sets_local_size(op))
      map_put(&sizes, symbol_ref_leaf(prop(op, EXECUTION_MODE_FUNCTION)), op);
    if (op->kind == SPIRV_EXECUTION_MODE && !survey_subgroup_size(program, op)) return false;
  }
  int64_t usual = target_limit(target_of(program->source), LIMIT_SUBGROUP_SIZE)->value;
  if (!program->subgroup_size) program->subgroup_size = MIN(MAX(usual, 1), MAX_LANES);
  FOR_EACH_OP (op, program->body)
    if (op->kind == SPIRV_ENTRY_POINT && !survey_entry_point(program, op, &sizes)) return false;
  return true;
}

bool survey_module(Program *program) {
  Op *module = program->source;
  /* A binding keeps its number even if nothing uses it. */
  OpVec buffers = cpu_buffer_globals(module), lengths = {0};
  erase_non_semantic_ops(module);
  adopt_built_in_size(program);
  erase_unreached(module);
  if (!survey_kernels(program) || !expand_group_ops(program)) return false;
  FOR_EACH_NESTED_OP (op, module) {
    if (op->kind == SPIRV_ARRAY_LENGTH) vec_push(&program->rw.ctx->scratch, &lengths, op);
    if (op->kind == SPIRV_GLOBAL_VARIABLE && !survey_global(program, op, buffers)) return false;
  }
  for (uint32_t i = 0; i < lengths.len; i++)
    if (!expand_array_length(program, lengths.data[i], buffers)) return false;
  return program->kernels.len ||
         error_at(program->rw.ctx, module->loc,
                  "the module has no spirv.EntryPoint; --spirv-lower-abi-attrs adds them");
}
