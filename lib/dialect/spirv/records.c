/* The attributes that are spelled <name = value, ...>, driven by one table. */
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/enum_syntax.h"

typedef enum FieldKind {
  FIELD_INT,
  FIELD_UNSIGNED,
  FIELD_BOOL,
  FIELD_STRING,
  FIELD_TYPE,
  FIELD_INT_ARRAY,
  FIELD_LIST,
  FIELD_ENUM, /* <Name> */
  FIELD_KEYWORD
} FieldKind;

typedef struct Field {
  const char *name;
  FieldKind kind;
  const char *class_name; /* for MLIR's message */
  const EnumDef *enumeration;
  bool optional;
  int64_t defaults[3]; /* a number, or a list of three */
} Field;

enum { MAX_FIELDS = 9 };

typedef struct Record {
  const char *mnemonic, *class_name;
  Field fields[MAX_FIELDS];
} Record;

// clang-format off
#define OPTIONAL_INT(name) {name, FIELD_INT, "std::optional<int>", .optional = true}
#define INT_OR(name, value) {name, FIELD_INT, "int", .optional = true, .defaults = {value}}
#define MATRIX_FIELDS(kind, size_class)                                                           \
  {"m_size", kind, size_class}, {"n_size", kind, size_class}, {"k_size", kind, size_class},       \
  {"a_type", FIELD_TYPE, "mlir::Type"}, {"b_type", FIELD_TYPE, "mlir::Type"},                     \
  {"c_type", FIELD_TYPE, "mlir::Type"}, {"result_type", FIELD_TYPE, "mlir::Type"}
#define SCOPE_FIELD {"scope", FIELD_ENUM, "mlir::spirv::ScopeAttr", &spirv_scope_enum}

/* In the order of their kinds. */
static const Record records[] = {
    {"entry_point_abi", "EntryPointABI",
     {{"workgroup_size", FIELD_INT_ARRAY, "DenseI32ArrayAttr", .optional = true},
      OPTIONAL_INT("subgroup_size"), OPTIONAL_INT("target_width")}},
    {"linkage_attributes", "LinkageAttributes",
     {{"linkage_name", FIELD_STRING, "StringAttr"},
      {"linkage_type", FIELD_ENUM, "mlir::spirv::LinkageTypeAttr", &spirv_linkage_type_enum}}},
    {"resource_limits", "ResourceLimits",
     {INT_OR("max_compute_shared_memory_size", 16384), INT_OR("max_compute_workgroup_invocations", 128),
      {"max_compute_workgroup_size", FIELD_LIST, "ArrayAttr", .optional = true, .defaults = {128, 128, 64}},
      INT_OR("subgroup_size", 32), OPTIONAL_INT("min_subgroup_size"), OPTIONAL_INT("max_subgroup_size"),
      {"cooperative_matrix_properties_khr", FIELD_LIST, "ArrayAttr", .optional = true},
      {"cooperative_matrix_properties_nv", FIELD_LIST, "ArrayAttr", .optional = true}}},
    {"coop_matrix_props_khr", "CooperativeMatrixPropertiesKHR",
     {MATRIX_FIELDS(FIELD_UNSIGNED, "uint32_t"), {"acc_sat", FIELD_BOOL, "bool"}, SCOPE_FIELD}},
    {"coop_matrix_props_nv", "CooperativeMatrixPropertiesNV", {MATRIX_FIELDS(FIELD_INT, "int"), SCOPE_FIELD}},
    {"cache_control_load_intel", "CacheControlLoadINTEL",
     {{"cache_level", FIELD_UNSIGNED, "unsigned"},
      {"load_cache_control", FIELD_KEYWORD, "mlir::spirv::LoadCacheControl", &spirv_load_cache_control_enum}}},
    {"cache_control_store_intel", "CacheControlStoreINTEL",
     {{"cache_level", FIELD_UNSIGNED, "unsigned"},
      {"store_cache_control", FIELD_KEYWORD, "mlir::spirv::StoreCacheControl", &spirv_store_cache_control_enum}}},
};
// clang-format on

static const Record *record_of(unsigned kind) {
  return &records[kind - SPIRV_ATTR_ENTRY_POINT_ABI];
}

static size_t field_count(const Record *record) {
  size_t count = 0;
  while (count < MAX_FIELDS && record->fields[count].name) count++;
  return count;
}

static const Attr *default_of(Context *ctx, const Field *field) {
  if (!field->defaults[0]) return NULL;
  return field->kind == FIELD_LIST ? attr_array_of_ints(ctx->i32, (Ints){field->defaults, 3})
                                   : attr_int(ctx->i32, field->defaults[0]);
}

const Attr *attr_record(Context *ctx, unsigned kind, Attrs fields) {
  const Record *record = record_of(kind);
  const Attr *values[MAX_FIELDS];
  size_t count = field_count(record);
  for (size_t i = 0; i < count; i++)
    values[i] =
        i < fields.len && fields.data[i] ? fields.data[i] : default_of(ctx, &record->fields[i]);
  return attr_intern(ctx, &(Attr){kind, .attrs = {values, count}});
}

static const Attr *parse_number(Parser *p, const Type *type, int64_t least, int64_t most) {
  int64_t value;
  return parse_integer_within(p, least, most, &value) ? attr_int(type, value) : NULL;
}

static const Attr *parse_case(Parser *p, const EnumDef *def) {
  uint32_t value;
  return parse_enum_value(p, def, &value) ? attr_enum(p->ctx, def, value) : NULL;
}

static const Attr *parse_value(Parser *p, const Field *field) {
  Context *ctx = p->ctx;
  switch (field->kind) {
  case FIELD_INT: return parse_number(p, ctx->i32, INT32_MIN, INT32_MAX);
  case FIELD_UNSIGNED: return parse_number(p, ctx->i32, 0, UINT32_MAX);
  case FIELD_BOOL:
    if (accept_keyword(p, "true")) return attr_bool(ctx, true);
    return accept_keyword(p, "false") ? attr_bool(ctx, false) : parse_number(p, ctx->i1, 0, 1);
  case FIELD_STRING: return parse_attr_of_kind(p, ATTR_STRING, NULL);
  case FIELD_INT_ARRAY: return parse_bracketed_array(p, ctx->i32);
  case FIELD_LIST: return parse_attr_of_kind(p, ATTR_ARRAY, NULL);
  case FIELD_ENUM: return parse_short_enum(p, field->enumeration);
  case FIELD_KEYWORD: return parse_case(p, field->enumeration);
  case FIELD_TYPE: break;
  }
  const Type *type = parse_type(p);
  return type ? attr_type(type) : NULL;
}

static bool parse_field(Parser *p, const Record *record, const Attr **values) {
  Str name = token_text(&p->token);
  if (!accept(p, TOKEN_WORD)) return parse_error(p, "expected a parameter name in struct");
  if (!expect(p, '=')) return false;
  for (size_t i = 0; i < field_count(record); i++) {
    const Field *field = &record->fields[i];
    if (values[i] || !str_is(name, field->name)) continue;
    values[i] = parse_value(p, field);
    return values[i] ||
           parse_error(p, "failed to parse SPIRV_{}Attr parameter '{}' which is to be a `{}`",
                       record->class_name, name, field->class_name);
  }
  return parse_error(p, "duplicate or unknown struct parameter name: {}", name);
}

static bool parse_fields(Parser *p, const Record *record, const Attr **values) {
  if (!expect(p, '<')) return false;
  if (at_token(p, TOKEN_WORD) || !record->fields[0].optional) {
    do {
      if (!parse_field(p, record, values)) return false;
    } while (accept(p, ','));
  }
  for (size_t i = 0; i < field_count(record); i++)
    if (!values[i] && !record->fields[i].optional && !expect(p, ',')) return false;
  return expect(p, '>');
}

const Attr *parse_record(Parser *p, Str mnemonic) {
  for (size_t i = 0; i < COUNT_OF(records); i++) {
    if (!str_is(mnemonic, records[i].mnemonic)) continue;
    const Attr *values[MAX_FIELDS] = {0};
    if (!parse_fields(p, &records[i], values)) return NULL;
    return attr_record(p->ctx, SPIRV_ATTR_ENTRY_POINT_ABI + i, (Attrs){values, MAX_FIELDS});
  }
  parse_error_at(p, mnemonic.data, "unknown SPIR-V attribute kind: {}", mnemonic);
  return NULL;
}

static void print_field_value(Printer *pr, const Field *field, const Attr *value) {
  switch (field->kind) {
  case FIELD_INT: print_int(pr, value->value); break;
  case FIELD_UNSIGNED: print_int(pr, (uint32_t)value->value); break;
  case FIELD_INT_ARRAY: print_bracketed_array(pr, value); break;
  case FIELD_ENUM: print_short_enum(pr, field->enumeration, value); break;
  case FIELD_KEYWORD: put_enum(pr->out, field->enumeration, enum_value(value)); break;
  default: print_attr(pr, value);
  }
}

void print_record(Printer *pr, const Attr *attr) {
  const Record *record = record_of(attr->kind);
  size_t printed = 0;
  print_text(pr, record->mnemonic);
  print_char(pr, '<');
  for (size_t i = 0; i < attr->attrs.len; i++) {
    const Field *field = &record->fields[i];
    if (record_field(attr, i) == default_of(pr->ctx, field)) continue;
    print_comma(pr, printed++);
    print_text(pr, field->name);
    print_text(pr, " = ");
    print_field_value(pr, field, record_field(attr, i));
  }
  print_char(pr, '>');
}
