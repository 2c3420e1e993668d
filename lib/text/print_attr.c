/* Attributes and locations. */
#include "ir/limits.h"
#include "text/attr_printer.h"

struct AttrPrinterState *attr_printer_state(Printer *pr) {
  if (!pr->attr_state) pr->attr_state = heap_zeroed(1, sizeof *pr->attr_state);
  return pr->attr_state;
}

void printer_destroy(Printer *pr) {
  if (pr->aliases) aliases_destroy(pr->aliases);
  if (pr->attr_state) {
    map_free(&pr->attr_state->numbers);
    vec_free(&pr->attr_state->resources);
    heap_free(pr->attr_state);
  }
  pr->aliases = NULL;
  pr->attr_state = NULL;
}

static void spell_location(Printer *pr, const Attr *location);

static void print_inner_location(Printer *pr, const Attr *location) {
  if (!pr->aliases || !print_attr_alias(pr, location, SUFFIX_ALWAYS)) spell_location(pr, location);
}

static void spell_file_range(Printer *pr, const int64_t *range) {
  print_char(pr, ':');
  print_int(pr, range[0]);
  print_char(pr, ':');
  print_int(pr, range[1]);
  if (range[0] == range[2] && range[1] == range[3]) return;
  print_text(pr, " to ");
  if (range[0] != range[2]) print_int(pr, range[2]);
  print_char(pr, ':');
  print_int(pr, range[3]);
}

static void spell_fused(Printer *pr, Attrs parts) {
  print_text(pr, "fused");
  if (parts.data[0]) {
    print_char(pr, '<');
    print_attr(pr, parts.data[0]);
    print_char(pr, '>');
  }
  print_char(pr, '[');
  for (size_t i = 1; i < parts.len; i++) {
    print_comma(pr, i - 1);
    print_inner_location(pr, parts.data[i]);
  }
  print_char(pr, ']');
}

static void spell_location(Printer *pr, const Attr *location) {
  const Attr *const *parts = location->attrs.data;
  /* Locations share their parts, so that a small file can stand for any amount of text. */
  if (!pr->aliases && location->bulk > MAX_LOCATION_BULK) {
    print_text(pr, "\"too long to write without aliases\"");
    return;
  }
  switch (location->kind) {
  case ATTR_LOC_FILE:
    print_string(pr, parts[0]->bytes);
    spell_file_range(pr, location->ints.data);
    break;
  case ATTR_LOC_NAME:
    print_string(pr, parts[0]->bytes);
    if (parts[1]->kind == ATTR_LOC_UNKNOWN) break;
    print_char(pr, '(');
    print_inner_location(pr, parts[1]);
    print_char(pr, ')');
    break;
  case ATTR_LOC_CALLSITE:
    print_text(pr, "callsite(");
    print_inner_location(pr, parts[0]);
    print_text(pr, " at ");
    print_inner_location(pr, parts[1]);
    print_char(pr, ')');
    break;
  case ATTR_LOC_FUSED: spell_fused(pr, location->attrs); break;
  default: print_text(pr, "unknown");
  }
}

void print_location(Printer *pr, const Attr *location, bool deferred) {
  if (pr->collecting) {
    collect_location(pr, location, deferred);
    return;
  }
  print_text(pr, "loc(");
  (deferred ? print_inner_location : spell_location)(pr, location);
  print_char(pr, ')');
}

void print_short_enum(Printer *pr, const EnumDef *def, const Attr *attr) {
  if (def->style == ENUM_ANGLE) print_char(pr, '<');
  if (def->style == ENUM_BARE) print_char(pr, ' ');
  put_enum(pr->out, def, enum_value(attr));
  if (def->style == ENUM_ANGLE) print_char(pr, '>');
}

static void spell_dialect_attr(Printer *pr, const Attr *attr) {
  size_t start;
  if (attr->kind == ATTR_ENUM) {
    start = begin_dialect_body(pr, '#', str(attr->enumeration->dialect));
    print_text(pr, attr->enumeration->mnemonic);
    print_short_enum(pr, attr->enumeration, attr);
  } else if (attr->kind == ATTR_OPAQUE) {
    start = begin_dialect_body(pr, '#', attr->attrs.data[0]->bytes);
    print_str(pr, attr->bytes);
  } else {
    const Dialect *dialect = pr->ctx->dialects[dialect_of_kind(attr->kind)];
    start = begin_dialect_body(pr, '#', str(dialect->name));
    dialect->print_attr(pr, attr);
  }
  end_dialect_body(pr, start);
}

static void spell_distinct(Printer *pr, const Attr *attr) {
  print_text(pr, "distinct[");
  if (!pr->collecting) {
    struct AttrPrinterState *state = attr_printer_state(pr);
    if (!map_get_number(&state->numbers, attr))
      map_put_number(&state->numbers, attr, ++state->distinct_count);
    put_unsigned(pr->out, map_get_number(&state->numbers, attr) - 1);
  }
  print_text(pr, "]<");
  if (attr->attrs.data[0]->kind != ATTR_UNIT) print_attr(pr, attr->attrs.data[0]);
  print_char(pr, '>');
}

void print_named_attr(Printer *pr, NamedAttr attr) {
  print_keyword_or_string(pr, attr.name->bytes);
  if (attr.value->kind == ATTR_UNIT) return;
  print_text(pr, " = ");
  print_attr(pr, attr.value);
}

static void spell_dictionary(Printer *pr, const Attr *dict) {
  print_char(pr, '{');
  for (size_t i = 0; i < dict_size(dict); i++) {
    print_comma(pr, i);
    print_named_attr(pr, dict_entry(dict, i));
  }
  print_char(pr, '}');
}

static void spell_list(Printer *pr, Attrs items) {
  print_char(pr, '[');
  for (size_t i = 0; i < items.len; i++) {
    print_comma(pr, i);
    print_attr_with(pr, items.data[i], SUFFIX_UNLESS_DEFAULT);
  }
  print_char(pr, ']');
}

static void spell_symbol_ref(Printer *pr, Attrs names) {
  for (size_t i = 0; i < names.len; i++) {
    if (i) print_text(pr, "::");
    print_symbol_name(pr, names.data[i]->bytes);
  }
}

/* Returns whether the type has to follow. */
static bool spell_value(Printer *pr, const Attr *attr, bool default_type_is_implied) {
  switch (attr->kind) {
  case ATTR_INTEGER:
    if (is_bool(attr->type)) {
      print_text(pr, attr->value ? "true" : "false");
      return false;
    }
    put_big(pr->out, attr_big_value(attr), !is_unsigned(attr->type));
    return !default_type_is_implied || attr->type != pr->ctx->i64;
  case ATTR_FLOAT:
    return !put_float(pr->out, attr_float_value(attr)) || !default_type_is_implied ||
           attr->type != pr->ctx->f64;
  case ATTR_TYPE: print_type(pr, attr->type); return false;
  case ATTR_DENSE_ARRAY: spell_dense_array(pr, attr); return false;
  case ATTR_UNIT: print_text(pr, "unit"); break;
  case ATTR_STRING: print_string(pr, attr->bytes); break;
  case ATTR_ARRAY: spell_list(pr, attr->attrs); break;
  case ATTR_DICTIONARY: spell_dictionary(pr, attr); break;
  case ATTR_SYMBOL_REF: spell_symbol_ref(pr, attr->attrs); break;
  case ATTR_DISTINCT: spell_distinct(pr, attr); break;
  case ATTR_STRIDED: spell_strided(pr, attr); break;
  default:
    if (is_elements_attr(attr)) {
      spell_elements(pr, attr);
    } else if (is_location(attr)) {
      print_text(pr, "loc(");
      spell_location(pr, attr);
      print_char(pr, ')');
    } else if (attr->kind >= ATTR_AFFINE_MAP && attr->kind <= ATTR_AFFINE_SYMBOL) {
      spell_affine_structure(pr, attr);
    } else {
      spell_dialect_attr(pr, attr);
    }
  }
  return attr->type && attr->type != pr->ctx->none;
}

void spell_attr(Printer *pr, const Attr *attr, TypeSuffix suffix) {
  if (!spell_value(pr, attr, suffix == SUFFIX_UNLESS_DEFAULT) || suffix == SUFFIX_NEVER) return;
  print_text(pr, " : ");
  print_type(pr, attr->type);
}

void print_attr_with(Printer *pr, const Attr *attr, TypeSuffix suffix) {
  if (!pr->aliases || !print_attr_alias(pr, attr, suffix)) spell_attr(pr, attr, suffix);
}

void print_attr(Printer *pr, const Attr *attr) { print_attr_with(pr, attr, SUFFIX_ALWAYS); }
void print_attr_without_type(Printer *pr, const Attr *attr) {
  print_attr_with(pr, attr, SUFFIX_NEVER);
}

void put_attr(Buffer *out, const Attr *attr) {
  Printer pr = {attr->ctx, out};
  print_attr(&pr, attr);
  printer_destroy(&pr);
}
