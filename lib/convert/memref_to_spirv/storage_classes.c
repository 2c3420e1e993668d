#include "convert/memref_to_spirv/storage_classes.h"

#include "convert/spirv/converter.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/spirv/kernel_arguments.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

/* By the number of the memory space. */
static const int vulkan_classes[] = {
    SpvStorageClassStorageBuffer, SpvStorageClassGeneric,      NO_STORAGE_CLASS,
    SpvStorageClassWorkgroup,     SpvStorageClassUniform,      SpvStorageClassPrivate,
    SpvStorageClassFunction,      SpvStorageClassPushConstant, SpvStorageClassUniformConstant,
    SpvStorageClassInput,         SpvStorageClassOutput,       SpvStorageClassPhysicalStorageBuffer,
    SpvStorageClassImage};
static const int opencl_classes[] = {SpvStorageClassCrossWorkgroup,
                                     SpvStorageClassGeneric,
                                     NO_STORAGE_CLASS,
                                     SpvStorageClassWorkgroup,
                                     SpvStorageClassUniformConstant,
                                     SpvStorageClassPrivate,
                                     SpvStorageClassFunction,
                                     SpvStorageClassImage};

static int class_of_number(uint64_t number, bool for_opencl) {
  if (number >= (for_opencl ? COUNT_OF(opencl_classes) : COUNT_OF(vulkan_classes)))
    return NO_STORAGE_CLASS;
  return (for_opencl ? opencl_classes : vulkan_classes)[number];
}

static int class_of_space(const Attr *space, bool for_opencl) {
  if (!space || is_int_attr(space))
    return class_of_number(space ? (uint32_t)space->value : 0, for_opencl);
  if (has_quirk(space->ctx, QUIRK_MEMREF_GPU_ADDRESS_SPACES) ||
      !is_enum_attr(space, &gpu_address_space))
    return NO_STORAGE_CLASS;
  switch (enum_value(space)) {
  case GPU_SPACE_WORKGROUP: return SpvStorageClassWorkgroup;
  case GPU_SPACE_PRIVATE: return SpvStorageClassFunction;
  default: return class_of_number(0, for_opencl);
  }
}

int storage_class_for(const Type *memref, bool for_opencl) {
  int storage = memref_storage_class(memref);
  return storage != NO_STORAGE_CLASS ? storage : class_of_space(memref_space(memref), for_opencl);
}

static const Type *in_class(const Type *memref, int storage) {
  return with_memory_space(memref,
                           attr_enum(memref->ctx, &spirv_storage_class_enum, (uint32_t)storage));
}

static const Type *map_memref(const Type *type, void *for_opencl) {
  if (!is_any_memref(type)) return type;
  int storage = class_of_space(memref_space(type), *(bool *)for_opencl);
  return storage == NO_STORAGE_CLASS ? type : in_class(type, storage);
}

/* ---- Memory that one invocation has to itself, though its type does not say so ---- */

static bool is_view(const Op *op) {
  return op_dialect(op) == DIALECT_MEMREF && has_trait(op, PURE) && op->nresults == 1 &&
         is_any_memref(result_type(op, 0)) && op->kind != MEMREF_MEMORY_SPACE_CAST;
}

static bool only_accesses(const Op *op) {
  for (uint32_t i = 0; i < op->nresults; i++)
    if (is_any_memref(result_type(op, i))) return false;
  DialectId dialect = op_dialect(op);
  return !has_trait(op, TERMINATOR) &&
         (dialect == DIALECT_MEMREF || dialect == DIALECT_VECTOR || dialect == DIALECT_AFFINE);
}

/* Adds the views of all `aliases`. False if one goes where its type is spelled out again. */
static bool add_views(Context *ctx, ValueVec *aliases) {
  for (uint32_t i = 0; i < aliases->len; i++) {
    FOR_EACH_USE (use, aliases->data[i]) {
      if (!is_view(use_user(use))) {
        if (!only_accesses(use_user(use))) return false;
      } else {
        vec_push(&ctx->scratch, aliases, result(use_user(use), 0));
      }
    }
  }
  return true;
}

static bool move_to_function(Context *ctx, ValueVec aliases) {
  if (!add_views(ctx, &aliases)) return false;
  for (uint32_t i = 0; i < aliases.len; i++)
    value_set_type(aliases.data[i], in_class(aliases.data[i]->type, SpvStorageClassFunction));
  return true;
}

static bool is_table(const Op *global) {
  return op_is(global, MEMREF_GLOBAL) && prop(global, MEMREF_GLOBAL_CONSTANT) &&
         attr_is(prop(global, MEMREF_GLOBAL_INITIAL_VALUE), ATTR_DENSE) &&
         storage_class_for(prop(global, MEMREF_GLOBAL_TYPE)->type, false) !=
             SpvStorageClassFunction;
}

static ValueVec *readers_of(Map *readers, Op *table) {
  void **place = map_place(readers, (uintptr_t)table);
  if (!*place) *place = arena_copy(readers->arena, &(ValueVec){0}, sizeof(ValueVec));
  return *place;
}

/* The default memory space means a buffer of the host's, which an alloca or a table cannot be. */
static void place_local_memory(Op *root) {
  Context *ctx = op_context(root);
  Map readers = {&ctx->scratch};
  OpVec tables = {0};
  FOR_EACH_NESTED_OP (op, root) {
    bool is_local =
        op->kind == MEMREF_ALLOCA || (op->kind == MEMREF_ALLOC && root->kind == GPU_MODULE);
    if (is_local && !memref_space(result_type(op, 0))) {
      ValueVec aliases = {0};
      vec_push(&ctx->scratch, &aliases, result(op, 0));
      move_to_function(ctx, aliases);
    } else if (op->kind == MEMREF_GET_GLOBAL) {
      Op *global = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
      ValueVec *values = is_table(global) ? readers_of(&readers, global) : NULL;
      if (values) vec_push(&ctx->scratch, values, result(op, 0));
    } else if (is_table(op)) {
      vec_push(&ctx->scratch, &tables, op);
    }
  }
  for (uint32_t i = 0; i < tables.len; i++) {
    Op *table = tables.data[i];
    const Type *type = in_class(prop(table, MEMREF_GLOBAL_TYPE)->type, SpvStorageClassFunction);
    if (move_to_function(ctx, *readers_of(&readers, table)))
      op_set_prop(table, MEMREF_GLOBAL_TYPE, attr_type(type));
  }
}

/* ---- The mapping ---- */

static void map_value(Replacer *replacer, Value *value) {
  if (!is_int_index_or_float(value->type))
    value_set_type(value, replace_in_type(replacer, value->type));
}

/* The list of a kernel's arguments keeps the source's types. */
static void map_attrs(Replacer *replacer, Op *op) {
  const Attr *arguments = dict_get(op_attrs(op), KERNEL_ARGUMENTS_NAME);
  op_set_attrs(op, replace_in_attr(replacer, op_attrs(op)));
  if (arguments) op_set_attr(op, str(KERNEL_ARGUMENTS_NAME), arguments);
}

static void map_op(Replacer *replacer, Op *op) {
  for (uint32_t i = 0; i < op->nresults; i++) map_value(replacer, result(op, i));
  for (uint32_t i = 0; i < op_spec(op)->prop_count; i++) {
    const Attr *old = prop(op, i);
    if (old && (old->kind == ATTR_TYPE || old->attrs.len))
      op_set_prop(op, i, replace_in_attr(replacer, old));
  }
  if (op_attrs(op)) map_attrs(replacer, op);
  for (uint32_t i = 0; i < op->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(op, i))
      for (uint32_t j = 0; j < block->arguments.len; j++) map_value(replacer, argument(block, j));
}

void assign_storage_classes(Op *root, bool for_opencl) {
  if (!has_quirk(op_context(root), QUIRK_MEMREF_LOCAL_STORAGE_CLASS)) place_local_memory(root);
  Replacer replacer = {map_memref, .data = &for_opencl};
  FOR_EACH_NESTED_OP (op, root) map_op(&replacer, op);
  map_free(&replacer.done);
}

static bool is_unmapped(const Type *type) {
  return is_any_memref(type) && memref_storage_class(type) == NO_STORAGE_CLASS;
}

static bool is_unmapped_attr(const Attr *attr) {
  return attr_is(attr, ATTR_TYPE) && is_unmapped(attr->type);
}

static bool has_unmapped_signature(const Op *function) {
  Types types = function_type(function)->types;
  for (size_t i = 0; i < types.len; i++)
    if (is_unmapped(types.data[i])) return true;
  Block *body = op_body(function, 0);
  for (uint32_t i = 0; body && i < body->arguments.len; i++)
    if (is_unmapped(argument(body, i)->type)) return true;
  return false;
}

static bool has_unmapped_memref(const Op *op) {
  if (has_trait(op, FUNCTION)) return has_unmapped_signature(op);
  for (uint32_t i = 0; i < op->noperands; i++)
    if (is_unmapped(operand_type(op, i))) return true;
  for (uint32_t i = 0; i < op->nresults; i++)
    if (is_unmapped(result_type(op, i))) return true;
  for (uint32_t i = 0; i < op_spec(op)->prop_count; i++)
    if (is_unmapped_attr(prop(op, i))) return true;
  for (size_t i = 0; i < dict_size(op_attrs(op)); i++)
    if (is_unmapped_attr(dict_entry(op_attrs(op), i).value)) return true;
  return false;
}

bool map_storage_classes(Op *root, bool for_opencl) {
  assign_storage_classes(root, for_opencl);
  for (Op *op = first_in_postorder(root); op; op = next_in_postorder(op, root))
    if (has_unmapped_memref(op)) return op_error(op, "failed to legalize memory space");
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  bool for_opencl = str_is(option_text(run, "client-api"), "opencl");
  const Attr *env = lookup_target_env(root);
  if (env && has_capability(target_for(env), SpvCapabilityShader)) for_opencl = false;
  if (env && has_capability(target_for(env), SpvCapabilityKernel)) for_opencl = true;
  return map_storage_classes(root, for_opencl);
}

const Pass map_storage_classes_pass = {
    "map-memref-spirv-storage-class", "Turn the memory spaces of memrefs into storage classes",
    run_pass,
    PASS_OPTIONS({"client-api", OPTION_TEXT, "vulkan",
                  "Whose numbering to use if there is no target environment", "vulkan opencl"})};
