/* The rules of SPIR-V, Vulkan and OpenCL that a conversion can break and no op's verifier knows. */
#include "convert/memref_to_spirv/storage_classes.h"
#include "convert/spirv/lowering.h"
#include "convert/to_spirv/kernels.h"
#include "ir/symbol.h"

/* SPIR-V's universal limits. */
enum {
  MAX_PARAMETERS = 255,
  MAX_CONSTRUCT_DEPTH = 1023,
  MAX_SWITCH_CASES = 16383,
  MAX_GLOBAL_VARIABLES = 65535
};

typedef struct Checker {
  Op *module;
  const NamedTarget *target;
  bool is_shader;
  Map entered, left; /* functions */
  Map entry_points;  /* names */
} Checker;

#define REFUSE(op, ...) error_at(op_context(op), (op)->loc, __VA_ARGS__)

static bool check_limits(Op *op) {
  if (op->kind == SPIRV_FUNC && function_inputs(function_type(op)).len > MAX_PARAMETERS)
    return REFUSE(op, "a SPIR-V function has at most {} parameters; pass the rest in a buffer",
                  MAX_PARAMETERS);
  if (op->nsuccessors > MAX_SWITCH_CASES + 1)
    return REFUSE(op, "a SPIR-V switch has at most {} cases; split it", MAX_SWITCH_CASES);
  size_t depth = 0;
  for (Op *outer = op; is_construct(outer); outer = parent_op(outer)) depth++;
  return depth <= MAX_CONSTRUCT_DEPTH ||
         REFUSE(op, "SPIR-V nests at most {} branches and loops; move some into a function",
                MAX_CONSTRUCT_DEPTH);
}

static bool is_vulkan_storage(SpvStorageClass storage) {
  return storage != SpvStorageClassCrossWorkgroup && storage != SpvStorageClassGeneric &&
         storage != SpvStorageClassAtomicCounter;
}

static bool is_opencl_storage(SpvStorageClass storage) {
  return !storage_class_needs_layout(storage) && storage != SpvStorageClassPrivate &&
         storage != SpvStorageClassOutput;
}

static bool check_storage(Context *ctx, Loc loc, SpvStorageClass storage, bool is_shader) {
  return (is_shader ? is_vulkan_storage : is_opencl_storage)(storage) ||
         error_at(ctx, loc,
                  "{} has no {} memory; use the default memory space or a #gpu.address_space",
                  is_shader ? "Vulkan" : "OpenCL", enum_name(&spirv_storage_class_enum, storage));
}

static bool check_buffer_argument(const PassRun *run, const Value *argument, bool for_opencl) {
  const Type *type = argument->type;
  int storage = storage_class_for(type, for_opencl);
  if (storage != NO_STORAGE_CLASS &&
      !check_storage(run->ctx, value_loc(argument), storage, !for_opencl))
    return false;
  return !has_static_shape(type) || memref_span(type) <= INT32_MAX ||
         type_options(run).uses_64bit_index ||
         error_at(
             run->ctx, value_loc(argument),
             "an index of 32 bits cannot count the elements of {}; give the option use-64bit-index",
             type);
}

bool check_buffer_arguments(const PassRun *run, Op *module) {
  bool for_opencl = has_capability(gpu_module_target(module), SpvCapabilityKernel);
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != GPU_FUNC || !gpu_is_kernel(op)) continue;
    Types inputs = function_inputs(function_type(op));
    for (size_t i = 0; i < inputs.len; i++)
      if (is_memref(inputs.data[i]) &&
          !check_buffer_argument(run, argument(op_body(op, 0), i), for_opencl))
        return false;
  }
  return true;
}

static bool check_pointer(const Checker *self, Op *op, const Type *pointer) {
  if (!check_storage(op_context(op), op->loc, storage_class_of(pointer), self->is_shader))
    return false;
  const Type *image = is_sampled_image(pointer->element) ? pointer->element->element : NULL;
  if (image && !self->is_shader) return REFUSE(op, "OpenCL has no such images; use a buffer");
  return !image || image->element->width >= 32 ||
         REFUSE(op, "Vulkan reads texels in 32 bits; give the memref elements of that width");
}

static bool is_uniform_block(Value *pointer) {
  while (defining_op(pointer) && is_access_chain(defining_op(pointer)))
    pointer = operand(defining_op(pointer), 0);
  const Type *block = pointee_of(pointer->type);
  return storage_class_of(pointer->type) == SpvStorageClassUniform && is_struct(block) &&
         !find_struct_decoration(block, WHOLE_STRUCT, SpvDecorationBufferBlock);
}

static bool uses_subgroups(const Op *op) {
  const Attr *scope = op_spec(op)->prop_count ? prop(op, EXECUTION_SCOPE) : NULL;
  if (is_enum_attr(scope, &spirv_scope_enum)) return enum_value(scope) == SpvScopeSubgroup;
  const Attr *built_in = op->kind == SPIRV_GLOBAL_VARIABLE ? prop(op, GLOBAL_BUILT_IN) : NULL;
  return built_in && strstr(built_in->bytes.data, "Subgroup");
}

static bool check_op(const Checker *self, Op *op) {
  if (!check_limits(op)) return false;
  if (!self->target->has_subgroups && uses_subgroups(op))
    return REFUSE(op, "{} has no subgroups; choose a later target", self->target->name);
  if (op->kind == SPIRV_GLOBAL_VARIABLE) return check_pointer(self, op, global_type(op));
  if (op->kind == SPIRV_STORE && is_uniform_block(operand(op, 0)))
    return REFUSE(op, "a kernel can only read a Uniform buffer; use a storage buffer");
  return !op->nresults || !is_pointer(result_type(op, 0)) ||
         check_pointer(self, op, result_type(op, 0));
}

/* A depth-first walk of the call graph. `at` is the next op of the function to look at. */
typedef struct Visit {
  Op *function, *at;
} Visit;

static bool check_function(Checker *self, Op *function) {
  Op *module = self->module;
  Map *entered = &self->entered, *left = &self->left;
  if (map_get(left, function)) return true;
  Arena *scratch = &op_context(module)->scratch;
  VEC(Visit) stack = {0};
  vec_push(scratch, &stack, (Visit){function, function});
  map_put(entered, function, function);
  while (stack.len) {
    Visit *visit = &vec_last(&stack);
    Op *op = visit->at;
    if (!op) {
      map_put(left, visit->function, visit->function);
      stack.len--;
      continue;
    }
    if (!check_op(self, op)) return false;
    visit->at = next_in_preorder(op, visit->function);
    Op *callee =
        op->kind == SPIRV_FUNCTION_CALL ? lookup_symbol_in(module, prop(op, CALLEE)) : NULL;
    if (callee && map_get(&self->entry_points, symbol_name(callee)))
      return REFUSE(
          op,
          "SPIR-V cannot call the entry point @{}; move its body into a function that both call",
          symbol_name(callee)->bytes);
    if (!callee || map_get(left, callee)) continue;
    if (map_get(entered, callee))
      return error_at(op_context(op), op->loc,
                      "this call of @{} is recursive, which SPIR-V does not allow",
                      symbol_name(callee)->bytes);
    map_put(entered, callee, callee);
    vec_push(scratch, &stack, (Visit){callee, callee});
  }
  return true;
}

bool check_module(Op *module, const NamedTarget *target) {
  Context *ctx = op_context(module);
  bool is_shader = enum_value(prop(module, MODULE_MEMORY_MODEL)) != SpvMemoryModelOpenCL;
  Checker self = {module, target, is_shader, {&ctx->scratch}, {&ctx->scratch}, {&ctx->scratch}};
  size_t globals = 0;
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == SPIRV_ENTRY_POINT)
      map_put(&self.entry_points, symbol_ref_leaf(prop(op, ENTRY_POINT_FUNCTION)), op);
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind == SPIRV_GLOBAL_VARIABLE && ++globals > MAX_GLOBAL_VARIABLES)
      return REFUSE(op, "a SPIR-V module has at most {} variables; split it", MAX_GLOBAL_VARIABLES);
    if (op->kind == SPIRV_GLOBAL_VARIABLE && !check_op(&self, op)) return false;
    if (op->kind != SPIRV_FUNC) continue;
    if (!op_body(op, 0) && !prop(op, SPIRV_FUNC_LINKAGE))
      return error_at(ctx, op->loc, "@{} has no body; define it in the kernel's module",
                      symbol_name(op)->bytes);
    if (!check_function(&self, op)) return false;
  }
  return self.entry_points.len ||
         error_at(ctx, module->loc, "the module has no entry point; mark a gpu.func as `kernel`");
}
