/* Target environments, and what ops and types need of them. */
#pragma once

#include "dialect/spirv/spirv.h"

/* A spirv.target_env, ready for quick questions. Its sets include all that is implied. */
typedef struct Target {
  const Attr *env;
  SpvVersion version;
  uint64_t capabilities[(SPV_CAPABILITY_LIMIT + 63) / 64];
  uint64_t extensions[(SPV_EXTENSION_COUNT + 63) / 64];
  /* What is known to be allowed. */
  bool allowed_kinds[KINDS_PER_DIALECT];
  Map allowed; /* types and enumerants */
} Target;

/* The attribute of the nearest symbol table that has one, from `op` outward; or NULL. */
const Attr *lookup_target_env(Op *op);

/* The context keeps one for each attribute. */
Target *target_for(const Attr *env);
/* That of lookup_target_env, or else SPIR-V 1.0 with the capability Shader. */
Target *target_of(Op *op);

static inline bool has_capability(const Target *target, SpvCapability capability) {
  return target->capabilities[capability / 64] >> (capability % 64) & 1;
}
static inline bool has_extension(const Target *target, SpvExtension extension) {
  return target->extensions[extension / 64] >> (extension % 64) & 1;
}
/* The first version that has the extension built in; 1.0 if none has. */
SpvVersion version_that_absorbed(SpvExtension extension);
/* A field of the resource limits; NULL for an optional one that is absent. */
static inline const Attr *target_limit(const Target *target, unsigned field) {
  return record_field(target_env_limits(target->env), field);
}

/* The first of Kernel and Shader that the attribute itself lists decides these. The last two are
 * false if it lists neither. */
bool target_needs_interface_abi(const Target *target);
SpvAddressingModel target_addressing_model(const Target *target, bool use_64bit_addresses);
bool target_execution_model(const Target *target, SpvExecutionModel *model);
bool target_memory_model(const Target *target, SpvMemoryModel *model);

/* The spirv.entry_point_abi of the function that is or holds `op`, or NULL. */
const Attr *lookup_entry_point_abi(Op *op);
/* Its workgroup size; empty if there is none. */
Ints lookup_workgroup_size(Op *op);
/* Whether these are one to three positive numbers that fit an i32. */
bool is_workgroup_size(Ints size);
/* Such a size as an array of three, padded with ones. */
const Attr *padded_workgroup_size(Context *ctx, Ints size);
/* Puts that into the function's entry-point ABI, which it need not have yet. */
void set_workgroup_size(Op *function, Ints size);

/* ---- Availability ---- */

/* These push into scratch memory. */
typedef VEC(const Needs *) NeedsVec;
/* For the instruction and the enumerants in its properties, but not for its types. */
void add_op_needs(NeedsVec *needs, Op *op);
/* For a SPIR-V type, as it is kept in `storage`, which may be NO_STORAGE_CLASS. */
void add_type_needs(NeedsVec *needs, const Type *type, int storage);

/* The first of `needs`' capabilities, or extensions, that the target has; -1 if it has none. */
int offered_capability(const Target *target, const Needs *needs);
int offered_extension(const Target *target, const Needs *needs);
/* "A, B" in scratch memory. */
Str capability_names(Context *ctx, const Needs *needs);
Str extension_names(Context *ctx, const Needs *needs);

/* If these are false and `why` is not NULL, it is set to what the target lacks and what to add,
 * in scratch memory. */
bool target_allows_type(Target *target, const Type *type, int storage, Str *why);
/* For an op of this dialect, with the types of its operands and results. */
bool target_allows_op(Target *target, Op *op, Str *why);
