/* Whether a target offers what an op or a type needs, and if not, why. */
#include "dialect/spirv/needs.h"
#include "ir/message.h"
#include "ir/prototype.h"

int offered_capability(const Target *target, const Needs *needs) {
  for (size_t i = 0; i < needs->capability_count; i++)
    if (has_capability(target, needs->capabilities[i])) return needs->capabilities[i];
  return -1;
}

int offered_extension(const Target *target, const Needs *needs) {
  for (size_t i = 0; i < needs->extension_count; i++)
    if (has_extension(target, needs->extensions[i])) return needs->extensions[i];
  return -1;
}

static Str names_of(Context *ctx, const EnumDef *def, const uint16_t *values, size_t count) {
  Str text = str("");
  for (size_t i = 0; i < count; i++)
    text = format_text(ctx, "{}{}{}", text, i ? ", " : "", enum_name(def, values[i]));
  return text;
}

Str capability_names(Context *ctx, const Needs *needs) {
  return names_of(ctx, &spirv_capability_enum, needs->capabilities, needs->capability_count);
}

Str extension_names(Context *ctx, const Needs *needs) {
  return names_of(ctx, &spirv_extension_enum, needs->extensions, needs->extension_count);
}

static Str explain_missing(Context *ctx, const char *noun, size_t count, Str names) {
  if (count == 1)
    return format_text(ctx, "needs the {} {}; add it to " TARGET_ENV_NAME, noun, names);
  return format_text(ctx, "needs one {} of {}; add one to " TARGET_ENV_NAME, noun, names);
}

static Str explain_version(const Target *target, const Needs *needs) {
  bool too_old = target->version < needs->min_version;
  return format_text(
      target->env->ctx, "needs SPIR-V {} or {}, but " TARGET_ENV_NAME " has {}",
      enum_name(&spirv_version_enum, too_old ? needs->min_version : needs->max_version),
      too_old ? "later" : "earlier", enum_name(&spirv_version_enum, target->version));
}

static bool target_meets(const Target *target, const Needs *needs, Str *why) {
  Context *ctx = target->env->ctx;
  if (target->version < needs->min_version || target->version > needs->max_version) {
    if (why) *why = explain_version(target, needs);
  } else if (needs->capability_count && offered_capability(target, needs) < 0) {
    if (why)
      *why =
          explain_missing(ctx, "capability", needs->capability_count, capability_names(ctx, needs));
  } else if (needs->extension_count && offered_extension(target, needs) < 0) {
    if (why)
      *why = explain_missing(ctx, "extension", needs->extension_count, extension_names(ctx, needs));
  } else {
    return true;
  }
  return false;
}

static bool meets_all(const Target *target, NeedsVec needs, Str *why) {
  for (uint32_t i = 0; i < needs.len; i++)
    if (!target_meets(target, needs.data[i], why)) return false;
  return true;
}

/* False; puts the subject before the reason. */
#define BLAME(ctx, why, format, subject)                                                           \
  ((why) ? (void)(*(why) = format_text(ctx, format " {}", subject, *(why))) : (void)0, false)

bool target_allows_type(Target *target, const Type *type, int storage, Str *why) {
  bool is_cached = storage == NO_STORAGE_CLASS;
  if (is_cached && map_get(&target->allowed, type)) return true;
  if (!is_spirv_type(type)) {
    if (why) *why = format_text(type->ctx, "{} is not a SPIR-V type", type);
    return false;
  }
  NeedsVec needs = {0};
  add_type_needs(&needs, type, storage);
  if (!meets_all(target, needs, why)) return BLAME(type->ctx, why, "the type {}", type);
  if (is_cached) map_put(&target->allowed, type, type);
  return true;
}

static inline bool allows_value(Target *target, const Type *type, Str *why) {
  return type == type->ctx->i32 || map_get(&target->allowed, type) ||
         target_allows_type(target, type, NO_STORAGE_CLASS, why);
}

static bool allows_enumerant(Target *target, const Attr *attr, Str *why) {
  if (!attr || map_get(&target->allowed, attr)) return true;
  NeedsVec needs = {0};
  add_enum_attr_needs(&needs, attr);
  if (!meets_all(target, needs, why)) return BLAME(attr->ctx, why, "{}", attr);
  map_put(&target->allowed, attr, attr);
  return true;
}

static bool allows_parts(Target *target, Op *op, Str *why) {
  bool *known = &target->allowed_kinds[op->kind % KINDS_PER_DIALECT];
  if (!*known) *known = target_meets(target, instruction_needs(op_spec(op)->info->opcode), why);
  const Needs *more = operand_needs(op);
  if (!*known || (more && !target_meets(target, more, why)))
    return BLAME(op_context(op), why, "'{}'", op_name(op));
  for (size_t i = 0; i < op_spec(op)->prop_count; i++)
    if (attr_is(prop(op, i), ATTR_ENUM) && !allows_enumerant(target, counted_enumerant(op, i), why))
      return false;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!allows_value(target, operand_type(op, i), why)) return false;
  for (uint32_t i = 0; i < op->nresults; i++)
    if (!allows_value(target, result_type(op, i), why)) return false;
  return op->kind != SPIRV_GLOBAL_VARIABLE || allows_value(target, global_type(op), why);
}

bool target_allows_op(Target *target, Op *op, Str *why) {
  Prototype *prototype = prototype_of(op);
  if (prototype && LOAD_SHARED(prototype->allowed_by) == target) return true;
  if (!allows_parts(target, op, why)) return false;
  if (prototype) STORE_SHARED(prototype->allowed_by, target);
  return true;
}
