/* Deduces the least version, capabilities and extensions that a module needs. */
#include "ir/diagnostic.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"
#include "transform/spirv/declared_needs.h"
#include "transform/spirv/finish.h"
#include "transform/spirv/interface.h"

typedef struct Declared {
  Op *op;
  const Needs *needs;
} Declared;

typedef struct Deduction {
  Context *ctx;
  Op *module;
  const Target *target;
  SpvVersion version;
  IntVec capabilities, extensions; /* in the order of their first need */
  /* What was dealt with: op kinds; types, enumerants and Needs. */
  bool seen_kinds[KINDS_PER_DIALECT];
  Map seen;
  /* These wait for the end, when the rest may have met them. */
  VEC(Declared) declared;
  Map seen_declared;
} Deduction;

static bool is_listed(const IntVec *list, int64_t value) {
  for (uint32_t i = 0; i < list->len; i++)
    if (list->data[i] == value) return true;
  return false;
}

static void list_once(Context *ctx, IntVec *list, int64_t value) {
  if (!is_listed(list, value)) vec_push(&ctx->scratch, list, value);
}

static bool is_first_time(Map *seen, const void *key) {
  if (map_get(seen, key)) return false;
  map_put(seen, key, key);
  return true;
}

static const char *version_name(SpvVersion version) {
  return enum_name(&spirv_version_enum, version);
}

static bool require_version(Deduction *self, Op *op, Str subject, SpvVersion version) {
  self->version = MAX(self->version, version);
  return version <= self->target->version ||
         op_plain_error(op, "{} requires min version {} but target environment allows up to {}",
                        subject, version_name(version), version_name(self->target->version));
}

static bool require_extension(Deduction *self, Op *op, const Needs *needs) {
  int extension = offered_extension(self->target, needs);
  if (extension >= 0) list_once(self->ctx, &self->extensions, extension);
  return extension >= 0 || !needs->extension_count ||
         op_plain_error(
             op,
             "'{}' requires at least one extension in [{}] but none allowed in target environment",
             op, extension_names(self->ctx, needs));
}

static bool require_capability(Deduction *self, Op *op, const Needs *needs) {
  int capability = offered_capability(self->target, needs);
  if (capability >= 0) list_once(self->ctx, &self->capabilities, capability);
  return capability >= 0 || !needs->capability_count ||
         op_plain_error(
             op,
             "'{}' requires at least one capability in [{}] but none allowed in target environment",
             op, capability_names(self->ctx, needs));
}

static bool require_op_version(Deduction *self, Op *op, SpvVersion version) {
  return version <= self->version ||
         require_version(self, op, format_text(self->ctx, "'{}'", op), version);
}

/* Versions, then extensions, then capabilities: the order in which MLIR finds fault. */
static bool require_all(Deduction *self, Op *op, NeedsVec needs) {
  for (uint32_t i = 0; i < needs.len; i++)
    if (!require_op_version(self, op, needs.data[i]->min_version)) return false;
  for (uint32_t i = 0; i < needs.len; i++)
    if (!require_extension(self, op, needs.data[i])) return false;
  for (uint32_t i = 0; i < needs.len; i++)
    if (!require_capability(self, op, needs.data[i])) return false;
  return true;
}

static bool require_type(Deduction *self, Op *op, const Type *type) {
  if (type == self->ctx->i32 || !is_first_time(&self->seen, type)) return true;
  if (!is_spirv_type(type) && !has_quirk(self->ctx, QUIRK_VCE_FOREIGN_TYPES))
    return op_error(op, "uses {}, which is not a SPIR-V type", type);
  NeedsVec needs = {0};
  add_type_needs(&needs, type, NO_STORAGE_CLASS);
  return require_all(self, op, needs);
}

static bool require_instruction(Deduction *self, Op *op) {
  NeedsVec needs = {0};
  bool *seen = &self->seen_kinds[op->kind % KINDS_PER_DIALECT];
  if (!*seen) add_needs(self->ctx, &needs, instruction_needs(op_spec(op)->info->opcode));
  *seen = true;
  const Needs *more = operand_needs(op);
  if (more && is_first_time(&self->seen, more)) add_needs(self->ctx, &needs, more);
  for (size_t i = 0; i < op_spec(op)->prop_count; i++) {
    const Attr *enumerant = counted_enumerant(op, i);
    if (enumerant && is_first_time(&self->seen, enumerant)) add_enum_attr_needs(&needs, enumerant);
  }
  return require_all(self, op, needs);
}

static bool require_op(Deduction *self, Op *op) {
  if (op_dialect(op) == DIALECT_SPIRV && !require_instruction(self, op)) return false;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!require_type(self, op, operand_type(op, i))) return false;
  for (uint32_t i = 0; i < op->nresults; i++)
    if (!require_type(self, op, result_type(op, i))) return false;
  Types signature = has_trait(op, FUNCTION) ? function_type(op)->types : (Types){0};
  for (size_t i = 0; i < signature.len; i++)
    if (!require_type(self, op, signature.data[i])) return false;
  const Type *declared = op->kind == SPIRV_GLOBAL_VARIABLE              ? global_type(op)
                         : has_quirk(self->ctx, QUIRK_VCE_DECLARATIONS) ? NULL
                                                                        : spec_constant_type(op);
  return !declared || require_type(self, op, declared);
}

static void note_declared(Deduction *self, Op *op) {
  NeedsVec needs = {0};
  if (!has_quirk(self->ctx, QUIRK_VCE_DECLARATIONS))
    add_declared_needs(&needs, op, enum_value(prop(self->module, MODULE_ADDRESSING_MODEL)));
  if (!has_quirk(self->ctx, QUIRK_VCE_COMBINATIONS))
    add_combined_needs(&needs, op, enum_value(prop(self->module, MODULE_MEMORY_MODEL)));
  for (uint32_t i = 0; i < needs.len; i++)
    if (is_first_time(&self->seen_declared, needs.data[i]))
      vec_push(&self->ctx->scratch, &self->declared, (Declared){op, needs.data[i]});
}

/* ---- After the walk ---- */

static void add_implied_by(Deduction *self, SpvCapability capability) {
  const Needs *needs = enumerant_needs(&spirv_capability_enum, capability);
  for (size_t i = 0; i < needs->capability_count; i++)
    list_once(self->ctx, &self->capabilities, needs->capabilities[i]);
  for (size_t i = 0; i < needs->capability_count; i++) add_implied_by(self, needs->capabilities[i]);
}

static void add_implied(Deduction *self) {
  for (uint32_t i = 0; i < self->capabilities.len; i++)
    add_implied_by(self, self->capabilities.data[i]);
}

static bool has_one_of(const IntVec *list, const uint16_t *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (is_listed(list, values[i])) return true;
  return false;
}

static bool top_up_extension(Deduction *self, Op *op, const Needs *needs) {
  for (size_t i = 0; i < needs->extension_count; i++) {
    SpvVersion since = version_that_absorbed(needs->extensions[i]);
    if (since && since <= self->version) return true;
    /* Vulkan takes these decorations as part of SPIR-V 1.4, but does not know the extension. */
    if (needs->extensions[i] == SPV_KHR_no_integer_wrap_decoration &&
        since <= self->target->version && has_capability(self->target, SpvCapabilityShader))
      return require_op_version(self, op, since);
  }
  return has_one_of(&self->extensions, needs->extensions, needs->extension_count) ||
         require_extension(self, op, needs);
}

static bool explain_variable_pointer(Deduction *self, const Needs *needs) {
  SpvCapability wanted = needs->capabilities[0];
  return (wanted == SpvCapabilityVariablePointers || wanted == SpvCapabilityAddresses) &&
         add_hint(self->ctx, LOC_UNKNOWN,
                  "a pointer or memref is chosen, carried or passed here, which logical addressing "
                  "restricts; access it in each branch, or carry an index instead");
}

static bool require_declared(Deduction *self) {
  for (uint32_t i = 0; i < self->declared.len; i++) {
    Op *op = self->declared.data[i].op;
    const Needs *needs = self->declared.data[i].needs;
    if (!has_one_of(&self->capabilities, needs->capabilities, needs->capability_count) &&
        !require_capability(self, op, needs))
      return explain_variable_pointer(self, needs);
    if (!require_op_version(self, op, needs->min_version) || !top_up_extension(self, op, needs))
      return false;
  }
  return !is_listed(&self->capabilities, SpvCapabilityVariablePointersStorageBuffer) ||
         is_listed(&self->capabilities, SpvCapabilityVariablePointers) ||
         check_pointers_stay_in_buffers(self->module);
}

/* Whether the target has as an extension what would otherwise need a later version. */
static bool extension_stands_in(Deduction *self, SpvCapability capability, const Needs *needs) {
  bool of_memory_model = capability == SpvCapabilityVulkanMemoryModel ||
                         capability == SpvCapabilityVulkanMemoryModelDeviceScope;
  int extension =
      of_memory_model ? SPV_KHR_vulkan_memory_model : offered_extension(self->target, needs);
  if (has_quirk(self->ctx, QUIRK_VCE_MEMORY_MODEL) || needs->min_version <= self->target->version ||
      extension < 0 || !has_extension(self->target, extension) ||
      version_that_absorbed(extension) != needs->min_version)
    return false;
  /* The extension for the memory model builds on 1.3. */
  if (of_memory_model && self->target->version < SpvVersion1_3) return false;
  if (of_memory_model) self->version = MAX(self->version, SpvVersion1_3);
  list_once(self->ctx, &self->extensions, extension);
  return true;
}

static bool require_for_capabilities(Deduction *self) {
  for (uint32_t i = 0; i < self->capabilities.len; i++) {
    SpvCapability capability = self->capabilities.data[i];
    const Needs *needs = enumerant_needs(&spirv_capability_enum, capability);
    Str subject =
        format_text(self->ctx, "Capability '{}'", enum_name(&spirv_capability_enum, capability));
    if (!extension_stands_in(self, capability, needs) &&
        !require_version(self, self->module, subject, needs->min_version))
      return false;
  }
  for (uint32_t i = 0; i < self->capabilities.len && !has_quirk(self->ctx, QUIRK_VCE_DECLARATIONS);
       i++)
    if (!top_up_extension(self, self->module,
                          enumerant_needs(&spirv_capability_enum, self->capabilities.data[i])))
      return false;
  return true;
}

/* False if the module has no entry point. */
static bool fit_interfaces(Deduction *self) {
  Interfaces interfaces = {self->module, self->version};
  bool has_entry_point = false;
  FOR_EACH_BLOCK (block, op_region(self->module, 0)) {
    FOR_EACH_OP (op, block) {
      has_entry_point |= op->kind == SPIRV_ENTRY_POINT || op->kind == SPIRV_ARM_GRAPH_ENTRY_POINT;
      if (op->kind != SPIRV_ENTRY_POINT) continue;
      Op *function = lookup_symbol_in(self->module, prop(op, ENTRY_POINT_FUNCTION));
      op_set_prop(op, ENTRY_POINT_INTERFACE,
                  interface_of(&interfaces, function, prop(op, ENTRY_POINT_INTERFACE)->attrs));
    }
  }
  return has_entry_point;
}

bool update_requirements(Op *module) {
  Context *ctx = op_context(module);
  const Attr *env = lookup_target_env(module);
  if (!env) return op_plain_error(module, "missing 'spirv.target_env' attribute");
  Deduction self = {ctx, module, target_for(env), .seen = {&ctx->scratch},
                    .seen_declared = {&ctx->scratch}};
  for (Op *op = first_in_postorder(module); op; op = next_in_postorder(op, module)) {
    if (!require_op(&self, op)) return false;
    note_declared(&self, op);
  }
  add_implied(&self);
  if (!require_declared(&self)) return false;
  add_implied(&self);
  if (!require_for_capabilities(&self)) return false;
  /* Only a library may lack an entry point. */
  if (!has_quirk(ctx, QUIRK_VCE_INTERFACE) && !fit_interfaces(&self) &&
      has_capability(self.target, SpvCapabilityLinkage))
    list_once(ctx, &self.capabilities, SpvCapabilityLinkage);
  op_set_prop(module, MODULE_VCE,
              attr_vce(ctx, self.version, AS(Ints, self.capabilities), AS(Ints, self.extensions)));
  return true;
}
