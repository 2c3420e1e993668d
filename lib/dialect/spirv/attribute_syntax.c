/* The spelling of the attributes that are neither enumerations nor records. */
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/enum_syntax.h"

static bool parse_word_list(Parser *p, const EnumDef *def, const char *what, IntVec *values) {
  List list = {'[', ']'};
  while (next_item(p, &list)) {
    uint32_t value;
    if (!parse_known_word(p, def, what, &value)) return false;
    vec_push(&p->ctx->scratch, values, value);
  }
  return !list.failed;
}

static const Attr *parse_vce(Parser *p) {
  uint32_t version;
  IntVec capabilities = {0}, extensions = {0};
  if (!parse_known_word(p, &spirv_version_enum, "version", &version) || !expect(p, ',') ||
      !parse_word_list(p, &spirv_capability_enum, "capability", &capabilities) || !expect(p, ',') ||
      !parse_word_list(p, &spirv_extension_enum, "extension", &extensions))
    return NULL;
  return attr_vce(p->ctx, version, AS(Ints, capabilities), AS(Ints, extensions));
}

static bool parse_device_field(Parser *p, const EnumDef *def, const char *what, int64_t *field) {
  uint32_t value;
  if (!parse_known_word(p, def, what, &value)) return false;
  *field = (int32_t)value;
  return true;
}

/* [api=API,] [VENDOR[:TYPE[:ID]],] */
static bool parse_device(Parser *p, int64_t *device) {
  if (accept_keyword(p, "api") &&
      (!expect(p, '=') ||
       !parse_device_field(p, &spirv_client_api_enum, "client API", &device[ENV_CLIENT_API]) ||
       !expect(p, ',')))
    return false;
  if (!at_token(p, TOKEN_WORD)) return true;
  if (!parse_device_field(p, &spirv_vendor_enum, "vendor", &device[ENV_VENDOR])) return false;
  if (accept(p, ':')) {
    if (!parse_device_field(p, &spirv_device_type_enum, "device type", &device[ENV_DEVICE_TYPE]) ||
        (accept(p, ':') && !parse_integer_within(p, 0, UINT32_MAX, &device[ENV_DEVICE_ID])))
      return false;
  }
  return expect(p, ',');
}

static const Attr *parse_target_env(Parser *p) {
  int64_t device[ENV_DEVICE_FIELDS] = {-1, -1, -1, -1};
  const Attr *vce = parse_attr_of_kind(p, SPIRV_ATTR_VCE, NULL);
  if (!vce || !expect(p, ',') || !parse_device(p, device)) return NULL;
  const Attr *limits = parse_attr_of_kind(p, SPIRV_ATTR_RESOURCE_LIMITS, NULL);
  return limits ? attr_target_env(vce, limits, (Ints){device, ENV_DEVICE_FIELDS}) : NULL;
}

static bool parse_binding_number(Parser *p, const char *what, int64_t *value) {
  if (!at_integer(p)) return parse_error(p, "missing {}", what);
  return parse_integer_within(p, 0, UINT32_MAX, value);
}

static const Attr *parse_interface_var_abi(Parser *p) {
  int64_t set, binding;
  uint32_t storage = (uint32_t)NO_STORAGE_CLASS;
  if (!expect(p, '(') || !parse_binding_number(p, "descriptor set", &set) || !expect(p, ',') ||
      !parse_binding_number(p, "binding", &binding) || !expect(p, ')') ||
      (accept(p, ',') &&
       !parse_known_word(p, &spirv_storage_class_enum, "storage class", &storage)))
    return NULL;
  return attr_interface_var_abi(p->ctx, set, binding, (int)storage);
}

const Attr *parse_spirv_attr(Parser *p, const Type *type) {
  Str word;
  if (type && type != p->ctx->none) {
    parse_error(p, "unexpected type");
    return NULL;
  }
  if (!parse_keyword(p, &word)) return NULL;
  const Attr *(*parse)(Parser * p) = str_is(word, "vce")                 ? parse_vce
                                     : str_is(word, "target_env")        ? parse_target_env
                                     : str_is(word, "interface_var_abi") ? parse_interface_var_abi
                                                                         : NULL;
  if (!parse) return parse_record(p, word);
  const Attr *attr = expect(p, '<') ? parse(p) : NULL;
  return attr && expect(p, '>') ? attr : NULL;
}

static void print_word(Printer *pr, const char *before, const EnumDef *def, int64_t value) {
  print_text(pr, before);
  put_enum(pr->out, def, (uint32_t)value);
}

static void print_word_list(Printer *pr, const EnumDef *def, Ints values) {
  print_text(pr, ", [");
  for (size_t i = 0; i < values.len; i++) print_word(pr, i ? ", " : "", def, values.data[i]);
  print_char(pr, ']');
}

static void print_target_env(Printer *pr, const Attr *env) {
  const int64_t *device = env->ints.data;
  print_text(pr, "target_env<");
  print_attr(pr, target_env_vce(env));
  if (device[ENV_CLIENT_API] != -1)
    print_word(pr, ", api=", &spirv_client_api_enum, device[ENV_CLIENT_API]);
  if (device[ENV_VENDOR] != -1) {
    print_word(pr, ", ", &spirv_vendor_enum, device[ENV_VENDOR]);
    if (device[ENV_DEVICE_TYPE] != -1) {
      print_word(pr, ":", &spirv_device_type_enum, device[ENV_DEVICE_TYPE]);
      if (device[ENV_DEVICE_ID] != -1) put_message(pr->out, ":{}", device[ENV_DEVICE_ID]);
    }
  }
  print_text(pr, ", ");
  print_attr(pr, target_env_limits(env));
}

static void print_interface_var_abi(Printer *pr, const Attr *abi) {
  print_text(pr, "interface_var_abi<(");
  print_ints(pr, (Ints){abi->ints.data, 2});
  print_char(pr, ')');
  int64_t storage = abi->ints.data[ABI_STORAGE_CLASS];
  if (storage != NO_STORAGE_CLASS) print_word(pr, ", ", &spirv_storage_class_enum, storage);
}

void print_spirv_attr(Printer *pr, const Attr *attr) {
  switch (attr->kind) {
  case SPIRV_ATTR_VCE:
    print_word(pr, "vce<", &spirv_version_enum, vce_version(attr));
    print_word_list(pr, &spirv_capability_enum, vce_capabilities(attr));
    print_word_list(pr, &spirv_extension_enum, vce_extensions(attr));
    break;
  case SPIRV_ATTR_TARGET_ENV: print_target_env(pr, attr); break;
  case SPIRV_ATTR_INTERFACE_VAR_ABI: print_interface_var_abi(pr, attr); break;
  case SPIRV_ATTR_STRUCT_DECORATION:
    print_word(pr, "decoration<", &spirv_decoration_enum, decoration_kind(attr));
    break;
  default: print_record(pr, attr); return;
  }
  print_char(pr, '>');
}
