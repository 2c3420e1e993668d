/* Adds a #spirv.target_env to the targets of gpu.modules. */
#include "dialect/gpu/gpu.h"
#include "dialect/spirv/attributes.h"
#include "ir/location.h"
#include "quirks/quirks.h"
#include "rewrite/pass.h"

#include <regex.h>

static bool report_unknown(PassRun *run, const char *option, const EnumDef *def, Str name) {
  Nearest nearest = {name};
  for (size_t i = 0; i < def->count; i++) nearest_offer(&nearest, str(def->cases[i].name));
  error_at(run->ctx, LOC_UNKNOWN, "unknown value '{}' for option '{}' of spirv-attach-target", name,
           option);
  return nearest.best.len && add_text(run->ctx, "; did you mean '{}'?", nearest.best);
}

/* Adds the value of each name in the option's list. */
static bool read_names(PassRun *run, const char *option, const EnumDef *def, IntVec *values) {
  for (Str rest = option_text(run, option); rest.len;) {
    Str name = str_trim(str_split(&rest, ','));
    uint32_t value;
    if (enum_from_name(def, name, &value))
      vec_push(&run->ctx->scratch, values, value);
    else if (!has_quirk(run->ctx, QUIRK_SPIRV_UNKNOWN_TARGET_NAMES))
      return report_unknown(run, option, def, name);
  }
  return true;
}

static bool read_name(PassRun *run, const char *option, const EnumDef *def, int64_t *value) {
  uint32_t number;
  if (!enum_from_name(def, option_text(run, option), &number))
    return report_unknown(run, option, def, option_text(run, option));
  *value = (int32_t)number;
  return true;
}

static bool read_device_id(PassRun *run, int64_t *id) {
  bool is_given = option_given(run, "device_id");
  *id = is_given ? option_int(run, "device_id") : -1;
  return !is_given || (*id >= 0 && *id <= UINT32_MAX) ||
         error_at(run->ctx, LOC_UNKNOWN, "device_id {} does not fit 32 unsigned bits", *id);
}

static const Attr *target_from_options(PassRun *run) {
  int64_t version, device[ENV_DEVICE_FIELDS];
  IntVec capabilities = {0}, extensions = {0};
  if (!read_name(run, "ver", &spirv_version_enum, &version) ||
      !read_names(run, "caps", &spirv_capability_enum, &capabilities) ||
      !read_names(run, "exts", &spirv_extension_enum, &extensions) ||
      !read_name(run, "client_api", &spirv_client_api_enum, &device[ENV_CLIENT_API]) ||
      !read_name(run, "vendor", &spirv_vendor_enum, &device[ENV_VENDOR]) ||
      !read_name(run, "device_type", &spirv_device_type_enum, &device[ENV_DEVICE_TYPE]) ||
      !read_device_id(run, &device[ENV_DEVICE_ID]))
    return NULL;
  const Attr *vce =
      attr_vce(run->ctx, (SpvVersion)version, AS(Ints, capabilities), AS(Ints, extensions));
  return attr_target_env(vce, NULL, (Ints){device, ENV_DEVICE_FIELDS});
}

/* A target that repeats the one before it is dropped. */
static void add_target(Op *module, const Attr *target) {
  Context *ctx = op_context(module);
  Attrs old =
      prop(module, GPU_MODULE_TARGETS) ? prop(module, GPU_MODULE_TARGETS)->attrs : (Attrs){0};
  AttrVec targets = {0};
  for (size_t i = 0; i <= old.len; i++) {
    const Attr *next = i < old.len ? old.data[i] : target;
    if (!targets.len || vec_last(&targets) != next) vec_push(&ctx->scratch, &targets, next);
  }
  op_set_prop(module, GPU_MODULE_TARGETS, attr_array(ctx, AS(Attrs, targets)));
}

static bool attach_target(PassRun *run, Op *root) {
  const Attr *target = target_from_options(run);
  if (!target) return false;
  Str pattern = str_copy(&run->ctx->scratch, option_text(run, "module"));
  regex_t names;
  if (regcomp(&names, pattern.len ? pattern.data : "^", REG_EXTENDED | REG_NOSUB))
    return error_at(run->ctx, LOC_UNKNOWN, "'{}' is not a valid regular expression", pattern);
  for (Op *op = next_in_preorder(root, root); op; op = next_skipping_regions(op, root))
    if (op->kind == GPU_MODULE &&
        !regexec(&names, prop(op, GPU_MODULE_NAME)->bytes.data, 0, NULL, 0))
      add_target(op, target);
  regfree(&names);
  return true;
}

const Pass spirv_attach_target_pass = {
    "spirv-attach-target",
    "Add a SPIR-V target environment to the targets of each gpu.module",
    attach_target,
    PASS_OPTIONS({"module", OPTION_TEXT, NULL,
                  "A regular expression; only modules whose name it matches get the target"},
                 {"ver", OPTION_TEXT, "v1.0", "The SPIR-V version"},
                 {"caps", OPTION_TEXT_LIST, NULL, "The capabilities"},
                 {"exts", OPTION_TEXT_LIST, NULL, "The extensions"},
                 {"client_api", OPTION_TEXT, "Unknown", "The client API"},
                 {"vendor", OPTION_TEXT, "Unknown", "The device's vendor"},
                 {"device_type", OPTION_TEXT, "Unknown", "The kind of device"},
                 {"device_id", OPTION_INT, NULL, "The device's number"}),
};
