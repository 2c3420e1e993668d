/* The attributes of the spirv dialect, besides its enumerations. */
#pragma once

#include "dialect/ids.h"
#include "dialect/spirv/generated/enums.h"

enum {
  SPIRV_ATTR_VCE = FIRST_KIND(DIALECT_SPIRV), /* value: the version; read the rest as below */
  SPIRV_ATTR_TARGET_ENV,                      /* attrs: vce and limits; ints: see ENV_CLIENT_API */
  SPIRV_ATTR_INTERFACE_VAR_ABI,               /* ints: see ABI_DESCRIPTOR_SET */
  SPIRV_ATTR_STRUCT_DECORATION,               /* see types.h */
  /* Records. attrs: the fields, with numbers as integer attributes; NULL where one is absent. */
  SPIRV_ATTR_ENTRY_POINT_ABI,
  SPIRV_ATTR_LINKAGE,
  SPIRV_ATTR_RESOURCE_LIMITS,
  SPIRV_ATTR_COOPERATIVE_MATRIX_KHR,
  SPIRV_ATTR_COOPERATIVE_MATRIX_NV,
  SPIRV_ATTR_CACHE_CONTROL_LOAD,
  SPIRV_ATTR_CACHE_CONTROL_STORE,
};

/* The names under which ops and arguments carry them. */
#define TARGET_ENV_NAME "spirv.target_env"
#define ENTRY_POINT_ABI_NAME "spirv.entry_point_abi"
#define INTERFACE_VAR_ABI_NAME "spirv.interface_var_abi"
#define DECORATION_NAME "spirv.decoration"
/* Marks a builtin.module that is on its way to becoming a spirv.module. */
#define UNFINISHED_MODULE_NAME "spv_opt.unfinished"

/* Stands for no storage class, where one is optional. */
enum { NO_STORAGE_CLASS = -1 };

const Attr *attr_vce(Context *ctx, SpvVersion version, Ints capabilities, Ints extensions);
static inline SpvVersion vce_version(const Attr *vce) { return vce->value; }
static inline Ints vce_capabilities(const Attr *vce) { return vce->attrs.data[0]->ints; }
static inline Ints vce_extensions(const Attr *vce) { return vce->attrs.data[1]->ints; }

/* Each of these is -1 if unknown. */
enum { ENV_CLIENT_API, ENV_VENDOR, ENV_DEVICE_TYPE, ENV_DEVICE_ID, ENV_DEVICE_FIELDS };
/* `limits` may be NULL for the defaults, and `device` empty for an unknown one. */
const Attr *attr_target_env(const Attr *vce, const Attr *limits, Ints device);
static inline const Attr *target_env_vce(const Attr *env) { return env->attrs.data[0]; }
static inline const Attr *target_env_limits(const Attr *env) { return env->attrs.data[1]; }

enum { ABI_DESCRIPTOR_SET, ABI_BINDING, ABI_STORAGE_CLASS };
const Attr *attr_interface_var_abi(Context *ctx, uint32_t set, uint32_t binding, int storage);

/* The fields of the records. */
enum { ABI_WORKGROUP_SIZE /* array<i32> */, ABI_SUBGROUP_SIZE, ABI_TARGET_WIDTH };
enum { LINKAGE_NAME, LINKAGE_TYPE };
enum { CACHE_LEVEL, CACHE_CONTROL };
enum {
  LIMIT_SHARED_MEMORY_SIZE,
  LIMIT_WORKGROUP_INVOCATIONS,
  LIMIT_WORKGROUP_SIZE, /* [i32, i32, i32] */
  LIMIT_SUBGROUP_SIZE,
  LIMIT_MIN_SUBGROUP_SIZE,
  LIMIT_MAX_SUBGROUP_SIZE,
  LIMIT_COOPERATIVE_MATRICES_KHR,
  LIMIT_COOPERATIVE_MATRICES_NV,
};

/* Fields that are NULL or left off get their defaults, if they have any. Numbers are i32. */
const Attr *attr_record(Context *ctx, unsigned kind, Attrs fields);
static inline const Attr *record_field(const Attr *record, unsigned field) {
  return record->attrs.data[field];
}
const Attr *attr_linkage(const Attr *name, SpvLinkageType type);
/* With a workgroup size alone. */
const Attr *attr_entry_point_abi(Context *ctx, Ints workgroup_size);

/* A list of decorations has for each its kind, or [kind, value]. These take NULL. */
static inline bool has_listed_value(const Attr *item) {
  return attr_is(item, ATTR_ARRAY) && item->attrs.len == 2;
}
static inline const Attr *listed_decoration(const Attr *item) {
  return has_listed_value(item) ? item->attrs.data[0] : item;
}

/* The name of the attribute that stands for a decoration, in scratch memory: `descriptor_set`. */
Str decoration_attr_name(Context *ctx, SpvDecoration decoration);
bool decoration_from_attr_name(const Attr *name, SpvDecoration *decoration);
