/* Deduces the least version, capabilities and extensions that a module needs. */
#include "ir/diagnostic.h"
#include "ir/symbol.h"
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

static bool require_version(Deduction *d, Op *op, Str subject, SpvVersion version) {
  d->version = MAX(d->version, version);
  return version <= d->target->version ||
         op_plain_error(op, "{} requires min version {} but target environment allows up to {}",
                        subject, version_name(version), version_name(d->target->version));
}

static bool require_extension(Deduction *d, Op *op, const Needs *needs) {
  int extension = offered_extension(d->target, needs);
  if (extension >= 0) list_once(d->ctx, &d->extensions, extension);
  return extension >= 0 || !needs->extension_count ||
         op_plain_error(
             op,
             "'{}' requires at least one extension in [{}] but none allowed in target environment",
             op, extension_names(d->ctx, needs));
}

static bool require_capability(Deduction *d, Op *op, const Needs *needs) {
  int capability = offered_capability(d->target, needs);
  if (capability >= 0) list_once(d->ctx, &d->capabilities, capability);
  return capability >= 0 || !needs->capability_count ||
         op_plain_error(
             op,
             "'{}' requires at least one capability in [{}] but none allowed in target environment",
             op, capability_names(d->ctx, needs));
}

static bool require_op_version(Deduction *d, Op *op, SpvVersion version) {
  return version <= d->version || require_version(d, op, format_text(d->ctx, "'{}'", op), version);
}

/* Versions, then extensions, then capabilities: the order in which MLIR finds fault. */
static bool require_all(Deduction *d, Op *op, NeedsVec needs) {
  for (uint32_t i = 0; i < needs.len; i++)
    if (!require_op_version(d, op, needs.data[i]->min_version)) return false;
  for (uint32_t i = 0; i < needs.len; i++)
    if (!require_extension(d, op, needs.data[i])) return false;
  for (uint32_t i = 0; i < needs.len; i++)
    if (!require_capability(d, op, needs.data[i])) return false;
  return true;
}

static bool require_type(Deduction *d, Op *op, const Type *type) {
  if (type == d->ctx->i32 || !is_first_time(&d->seen, type)) return true;
  if (!is_spirv_type(type) && !d->ctx->bug_compatible)
    return op_error(op, "uses {}, which is no SPIR-V type", type);
  NeedsVec needs = {0};
  add_type_needs(&needs, type, NO_STORAGE_CLASS);
  return require_all(d, op, needs);
}

static bool require_instruction(Deduction *d, Op *op) {
  NeedsVec needs = {0};
  bool *seen = &d->seen_kinds[op->kind % KINDS_PER_DIALECT];
  if (!*seen) add_needs(d->ctx, &needs, instruction_needs(op->spec->info->opcode));
  *seen = true;
  const Needs *more = operand_needs(op);
  if (more && is_first_time(&d->seen, more)) add_needs(d->ctx, &needs, more);
  for (size_t i = 0; i < op->spec->prop_count; i++) {
    const Attr *enumerant = counted_enumerant(op, i);
    if (enumerant && is_first_time(&d->seen, enumerant)) add_enum_attr_needs(&needs, enumerant);
  }
  return require_all(d, op, needs);
}

static bool require_op(Deduction *d, Op *op) {
  if (op_dialect(op) == DIALECT_SPIRV && !require_instruction(d, op)) return false;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!require_type(d, op, operand_type(op, i))) return false;
  for (uint32_t i = 0; i < op->nresults; i++)
    if (!require_type(d, op, result_type(op, i))) return false;
  Types signature = has_trait(op, FUNCTION) ? function_type(op)->types : (Types){0};
  for (size_t i = 0; i < signature.len; i++)
    if (!require_type(d, op, signature.data[i])) return false;
  const Type *declared = op->kind == SPIRV_GLOBAL_VARIABLE ? global_type(op)
                         : d->ctx->bug_compatible          ? NULL
                                                           : spec_constant_type(op);
  return !declared || require_type(d, op, declared);
}

static void note_declared(Deduction *d, Op *op) {
  NeedsVec needs = {0};
  add_declared_needs(&needs, op, enum_value(prop(d->module, MODULE_ADDRESSING_MODEL)));
  for (uint32_t i = 0; i < needs.len; i++)
    if (is_first_time(&d->seen_declared, needs.data[i]))
      vec_push(&d->ctx->scratch, &d->declared, (Declared){op, needs.data[i]});
}

/* ---- After the walk ---- */

static void add_implied_by(Deduction *d, SpvCapability capability) {
  const Needs *needs = enumerant_needs(&spirv_capability_enum, capability);
  for (size_t i = 0; i < needs->capability_count; i++)
    list_once(d->ctx, &d->capabilities, needs->capabilities[i]);
  for (size_t i = 0; i < needs->capability_count; i++) add_implied_by(d, needs->capabilities[i]);
}

static void add_implied(Deduction *d) {
  for (uint32_t i = 0; i < d->capabilities.len; i++) add_implied_by(d, d->capabilities.data[i]);
}

static bool has_one_of(const IntVec *list, const uint16_t *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (is_listed(list, values[i])) return true;
  return false;
}

static bool top_up_extension(Deduction *d, Op *op, const Needs *needs) {
  for (size_t i = 0; i < needs->extension_count; i++) {
    SpvVersion since = version_that_absorbed(needs->extensions[i]);
    if (since && since <= d->version) return true;
  }
  return has_one_of(&d->extensions, needs->extensions, needs->extension_count) ||
         require_extension(d, op, needs);
}

static bool explain_variable_pointer(Deduction *d, const Needs *needs) {
  SpvCapability wanted = needs->capabilities[0];
  return (wanted == SpvCapabilityVariablePointers || wanted == SpvCapabilityAddresses) &&
         add_hint(d->ctx, LOC_UNKNOWN,
                  "a pointer or memref is chosen, carried or passed here, which logical addressing "
                  "restricts; access it in each branch, or carry an index instead");
}

static bool require_declared(Deduction *d) {
  for (uint32_t i = 0; i < d->declared.len; i++) {
    Op *op = d->declared.data[i].op;
    const Needs *needs = d->declared.data[i].needs;
    if (!has_one_of(&d->capabilities, needs->capabilities, needs->capability_count) &&
        !require_capability(d, op, needs))
      return explain_variable_pointer(d, needs);
    if (!require_op_version(d, op, needs->min_version) || !top_up_extension(d, op, needs))
      return false;
  }
  return true;
}

/* Whether the target has as an extension what would otherwise need a later version. */
static bool extension_stands_in(Deduction *d, SpvCapability capability, const Needs *needs) {
  bool of_memory_model = capability == SpvCapabilityVulkanMemoryModel ||
                         capability == SpvCapabilityVulkanMemoryModelDeviceScope;
  int extension =
      of_memory_model ? SPV_KHR_vulkan_memory_model : offered_extension(d->target, needs);
  if (d->ctx->bug_compatible || needs->min_version <= d->target->version || extension < 0 ||
      !has_extension(d->target, extension) ||
      version_that_absorbed(extension) != needs->min_version)
    return false;
  /* The extension for the memory model builds on 1.3. */
  if (of_memory_model && d->target->version < SpvVersion1_3) return false;
  if (of_memory_model) d->version = MAX(d->version, SpvVersion1_3);
  list_once(d->ctx, &d->extensions, extension);
  return true;
}

static bool require_for_capabilities(Deduction *d) {
  for (uint32_t i = 0; i < d->capabilities.len; i++) {
    SpvCapability capability = d->capabilities.data[i];
    const Needs *needs = enumerant_needs(&spirv_capability_enum, capability);
    Str subject =
        format_text(d->ctx, "Capability '{}'", enum_name(&spirv_capability_enum, capability));
    if (!extension_stands_in(d, capability, needs) &&
        !require_version(d, d->module, subject, needs->min_version))
      return false;
  }
  for (uint32_t i = 0; i < d->capabilities.len && !d->ctx->bug_compatible; i++)
    if (!top_up_extension(d, d->module,
                          enumerant_needs(&spirv_capability_enum, d->capabilities.data[i])))
      return false;
  return true;
}

/* False if the module has no entry point. */
static bool fit_interfaces(Deduction *d) {
  Interfaces interfaces = {d->module, d->version};
  bool has_entry_point = false;
  FOR_EACH_BLOCK (block, op_region(d->module, 0)) {
    FOR_EACH_OP (op, block) {
      has_entry_point |= op->kind == SPIRV_ENTRY_POINT || op->kind == SPIRV_ARM_GRAPH_ENTRY_POINT;
      if (op->kind != SPIRV_ENTRY_POINT) continue;
      Op *function = lookup_symbol_in(d->module, prop(op, ENTRY_POINT_FUNCTION));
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
  Deduction d = {ctx, module, target_for(env), .seen = {&ctx->scratch},
                 .seen_declared = {&ctx->scratch}};
  for (Op *op = first_in_postorder(module); op; op = next_in_postorder(op, module)) {
    if (!require_op(&d, op)) return false;
    if (!ctx->bug_compatible) note_declared(&d, op);
  }
  add_implied(&d);
  if (!require_declared(&d)) return false;
  add_implied(&d);
  if (!require_for_capabilities(&d)) return false;
  /* Only a library may lack an entry point. */
  if (!ctx->bug_compatible && !fit_interfaces(&d) && has_capability(d.target, SpvCapabilityLinkage))
    list_once(ctx, &d.capabilities, SpvCapabilityLinkage);
  op_set_prop(module, MODULE_VCE,
              attr_vce(ctx, d.version, AS(Ints, d.capabilities), AS(Ints, d.extensions)));
  return true;
}
