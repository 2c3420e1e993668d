/* Compiles the `sig` and `types` strings of an op's declaration. */
#include "ir/spec.h"

#include "ir/parallel.h"

#include <stdio.h>

_Noreturn void bad_declaration(const char *op, const char *problem, Str detail) {
  fprintf(stderr, "bad declaration of %s: %s '%.*s'\n", op, problem, (int)detail.len, detail.data);
  abort();
}

const Dialect *dialect_named(const Context *ctx, Str name) {
  for (unsigned id = 0; id < MAX_DIALECTS; id++)
    if (ctx->dialects[id] && str_is(name, ctx->dialects[id]->name)) return ctx->dialects[id];
  return NULL;
}

/* Constraints and rules all start with their name. */
static const void *find_row(const void *rows, size_t row_size, Str name) {
  for (const char *row = rows; row; row += row_size) {
    const char *row_name = *(const char *const *)row;
    if (!row_name) break;
    if (row_name[0] == name.data[0] && str_is(name, row_name)) return row;
  }
  return NULL;
}

static const void *row_named(const OpSpec *spec, const void *own, const void *common, size_t size,
                             Str name) {
  const void *row = find_row(own, size, name);
  if (!row) row = find_row(common, size, name);
  if (!row) bad_declaration(spec->info->name, "unknown constraint or rule", name);
  return row;
}

#define ROW_NAMED(spec, list, name)                                                                \
  row_named(spec, (spec)->dialect->list, common_##list, sizeof common_##list[0], name)

int find_prop(const OpSpec *spec, Str name) {
  for (int i = 0; i < spec->prop_count; i++)
    if (str_equal(spec->props[i].name->bytes, name)) return i;
  return -1;
}

bool find_member(const OpSpec *spec, Str name, Member *member) {
  const Groups parts[] = {[PART_OPERAND] = spec->operands,
                          [PART_RESULT] = spec->results,
                          [PART_REGION] = spec->regions,
                          [PART_SUCCESSOR] = spec->successors};
  for (unsigned part = 0; part < COUNT_OF(parts); part++) {
    for (uint8_t i = 0; i < parts[part].len; i++) {
      if (!str_equal(parts[part].data[i].name, name)) continue;
      *member = (Member){(uint8_t)part, i};
      return true;
    }
  }
  int index = find_prop(spec, name);
  *member = (Member){PART_PROP, (uint8_t)index};
  return index >= 0;
}

static Member member_named(const OpSpec *spec, Str name) {
  Member member;
  if (!find_member(spec, str_trim(name), &member))
    bad_declaration(spec->info->name, "unknown name", name);
  return member;
}

typedef struct SigCompiler {
  OpSpec *spec;
  VEC(Prop) props;
  VEC(Group) groups[PART_SUCCESSOR + 1];
  Str links[PART_SUCCESSOR + 1][MAX_GROUPS];
} SigCompiler;

static bool drop_suffix(Str *text, char suffix) {
  bool present = text->len && text->data[text->len - 1] == suffix;
  text->len -= present;
  return present;
}

static const Type *optional_type(Context *ctx, const char *text) {
  return text ? ctx->text->parse_type(ctx, str(text)) : NULL;
}

/* name:constraint, then ? or *, then (link). */
static void add_group(SigCompiler *c, Part part, Str word) {
  OpSpec *spec = c->spec;
  Str body = str_split(&word, '(');
  drop_suffix(&word, ')');
  if (c->groups[part].len == MAX_GROUPS) bad_declaration(spec->info->name, "too many groups", body);
  c->links[part][c->groups[part].len] = word;
  Group group = {.link = -1};
  group.arity = drop_suffix(&body, '*')   ? VARIADIC
                : drop_suffix(&body, '?') ? OPTIONAL
                                          : EXACTLY_ONE;
  group.name = str_split(&body, ':');
  if (part == PART_OPERAND || part == PART_RESULT) {
    group.constraint = ROW_NAMED(spec, type_constraints, body.len ? body : str("any"));
    group.only = optional_type(spec->ctx, group.constraint->only);
  } else if (body.len) {
    group.link = body.data[0] - '0';
    group.sized = !drop_suffix(&body, '+');
  }
  vec_push(&spec->ctx->arena, &c->groups[part], group);
}

static const Attr *default_from_text(const OpSpec *spec, const Prop *prop, Str text) {
  const EnumDef *def = prop->constraint->enumeration;
  uint32_t value;
  if (def && enum_from_name(def, text, &value)) return attr_enum(spec->ctx, def, value);
  const Attr *attr = def ? NULL : spec->ctx->text->parse_attr(spec->ctx, text, prop->value_type);
  if (!attr) bad_declaration(spec->info->name, "bad default", text);
  return attr;
}

/* name:constraint, then ?, then =default. */
static void add_prop(SigCompiler *c, Str word) {
  OpSpec *spec = c->spec;
  Prop prop = {.name = attr_string(spec->ctx, str_split(&word, ':'))};
  Str constraint = str_split(&word, '=');
  bool may_be_absent = drop_suffix(&constraint, '?');
  prop.constraint = ROW_NAMED(spec, attr_constraints, constraint);
  prop.value_type = optional_type(spec->ctx, prop.constraint->value_type);
  if (word.len) prop.default_value = default_from_text(spec, &prop, word);
  prop.stores_default = word.len && !may_be_absent;
  prop.optional = may_be_absent || word.len || prop.constraint->kind == ATTR_UNIT + 1;
  if (c->props.len == MAX_PROPS)
    bad_declaration(spec->info->name, "too many properties", constraint);
  vec_push(&spec->ctx->arena, &c->props, prop);
}

static Groups finish_groups(SigCompiler *c, Part part) {
  Groups groups = {c->groups[part].data, (uint8_t)c->groups[part].len, 0};
  for (unsigned i = 0; i < groups.len; i++) groups.fixed += groups.data[i].arity == EXACTLY_ONE;
  return groups;
}

static void sort_props(OpSpec *spec) {
  for (uint8_t i = 0; i < spec->prop_count; i++) {
    unsigned rank = 0;
    for (unsigned k = 0; k < spec->prop_count; k++)
      rank += str_compare(spec->props[k].name->bytes, spec->props[i].name->bytes) < 0;
    spec->props_by_name[rank] = i;
  }
}

static void compile_sig(OpSpec *spec) {
  SigCompiler c = {spec};
  Part values = PART_OPERAND;
  bool in_props = false;
  for (Str rest = str(spec->info->sig ? spec->info->sig : ""); rest.len;) {
    Str word = str_split(&rest, ' ');
    in_props |= str_consume(&word, "{");
    if (in_props) {
      in_props = !drop_suffix(&word, '}');
      if (word.len) add_prop(&c, word);
    } else if (str_is(word, "->"))
      values = PART_RESULT;
    else if (str_consume(&word, "&"))
      add_group(&c, PART_REGION, word);
    else if (str_consume(&word, "^"))
      add_group(&c, PART_SUCCESSOR, word);
    else if (word.len)
      add_group(&c, values, word);
  }
  if (spec->traits & SEGMENTED) {
    spec->segments_prop = (int8_t)c.props.len;
    add_prop(&c, str("operandSegmentSizes:i32_array?"));
  }
  spec->operands = finish_groups(&c, PART_OPERAND);
  spec->results = finish_groups(&c, PART_RESULT);
  spec->regions = finish_groups(&c, PART_REGION);
  spec->successors = finish_groups(&c, PART_SUCCESSOR);
  spec->props = c.props.data;
  spec->prop_count = (uint8_t)c.props.len;
  spec->symbol_prop = (int8_t)find_prop(spec, str("sym_name"));
  sort_props(spec);
  for (unsigned part = 0; part <= PART_SUCCESSOR; part++)
    for (unsigned i = 0; i < c.groups[part].len; i++)
      if (c.links[part][i].len)
        c.groups[part].data[i].link = member_named(spec, c.links[part][i]).index;
}

/* a=b=c, or a=rule(b), then optionally a colon and the summary. */
static Relation compile_relation(const OpSpec *spec, Str text) {
  Str names = str_split(&text, ':');
  Relation relation = {.summary = str_trim(text)};
  while (names.len) {
    Str name = str_trim(str_split(&names, '='));
    if (drop_suffix(&name, ')')) relation.rule = ROW_NAMED(spec, type_rules, str_split(&name, '('));
    if (relation.count == COUNT_OF(relation.members))
      bad_declaration(spec->info->name, "long relation", name);
    relation.members[relation.count++] = member_named(spec, name);
  }
  return relation;
}

static void compile_relations(OpSpec *spec) {
  VEC(Relation) relations = {0};
  for (Str rest = str(spec->info->types ? spec->info->types : ""); rest.len;)
    vec_push(&spec->ctx->arena, &relations, compile_relation(spec, str_split(&rest, ';')));
  spec->relations = relations.data;
  spec->relation_count = (uint8_t)relations.len;
}

static OpSpec *new_spec(Context *ctx, const OpInfo *info, Str name, OpKind kind) {
  OpSpec *spec = ARENA_NEW(&ctx->arena, OpSpec, 1);
  *spec =
      (OpSpec){ctx, info, NULL, name, kind, info->traits, .segments_prop = -1, .symbol_prop = -1};
  return spec;
}

static void add_spec(Context *ctx, OpKind kind) {
  const Dialect *dialect = ctx->dialects[dialect_of_kind(kind)];
  const OpInfo *info = &dialect->ops[kind % KINDS_PER_DIALECT];
  OpSpec *spec = new_spec(ctx, info, str(info->name), kind);
  spec->dialect = dialect;
  if (info->terminator) spec->traits |= SINGLE_BLOCK;
  compile_sig(spec);
  compile_relations(spec);
  if (!ctx->specs[dialect->id])
    STORE_SHARED(ctx->specs[dialect->id],
                 ARENA_NEW(&ctx->arena, const OpSpec *, dialect->op_count));
  STORE_SHARED(ctx->specs[dialect->id][kind % KINDS_PER_DIALECT], spec);
  table_add(&ctx->specs_by_name, hash_str(spec->name), spec);
}

const OpSpec *compile_spec(Context *ctx, OpKind kind) {
  lock_context(ctx);
  if (!compiled_spec(ctx, kind)) add_spec(ctx, kind);
  unlock_context(ctx);
  return compiled_spec(ctx, kind);
}

static bool spec_has_name(const void *spec, const void *name) {
  return str_equal(((const OpSpec *)spec)->name, *(const Str *)name);
}

const OpSpec *spec_in_use(const Context *ctx, Str name) {
  return table_find(&ctx->specs_by_name, hash_str(name), spec_has_name, &name);
}

const OpSpec *spec_named(Context *ctx, Str name) {
  const OpSpec *spec = spec_in_use(ctx, name);
  if (LIKELY(spec)) return spec->dialect ? spec : NULL;
  Str rest = name;
  const Dialect *dialect = dialect_named(ctx, str_split(&rest, '.'));
  for (size_t i = 0; dialect && i < dialect->op_count; i++)
    if (str_is(name, dialect->ops[i].name))
      return compile_spec(ctx, (OpKind)(FIRST_KIND(dialect->id) + i));
  return NULL;
}

static const OpSpec *add_unregistered_spec(Context *ctx, Str name) {
  static const OpInfo info = {.name = "", .traits = UNREGISTERED};
  static const AttrConstraint anything = {"any", "any attribute"};

  OpSpec *spec = new_spec(ctx, &info, str_copy(&ctx->arena, name), OP_UNREGISTERED);
  Prop only = {attr_name(ctx, ""), &anything, .optional = true};
  spec->props = arena_copy(&ctx->arena, &only, sizeof only);
  spec->prop_count = 1;
  table_add(&ctx->specs_by_name, hash_str(name), spec);
  return spec;
}

const OpSpec *unregistered_spec(Context *ctx, Str name) {
  lock_context(ctx);
  const OpSpec *spec = spec_in_use(ctx, name);
  if (!spec) spec = add_unregistered_spec(ctx, name);
  unlock_context(ctx);
  return spec;
}

bool prop_has_stored_kind(const Prop *prop, const Attr *attr) {
  const AttrConstraint *constraint = prop->constraint;
  const EnumDef *def = constraint->enumeration;
  if (def) return def->style >= ENUM_I32 ? is_int_attr(attr) : attr->enumeration == def;
  if (attr->kind == ATTR_DENSE_ARRAY && prop->value_type && attr->type != prop->value_type)
    return false;
  return !constraint->kind || constraint->kind == attr->kind + 1u;
}

bool prop_accepts(const Prop *prop, const Attr *attr) {
  const AttrConstraint *constraint = prop->constraint;
  if (!prop_has_stored_kind(prop, attr)) return false;
  if (constraint->enumeration && !is_enum_attr(attr, constraint->enumeration)) return false;
  if (prop->value_type && attr->kind != ATTR_STRING && attr->type != prop->value_type) return false;
  return !constraint->holds || constraint->holds(attr);
}

static const Type **type_slot(MemberTypes *types, Member member) {
  return &types->of[member.part][member.index];
}

static bool apply_relation(const Relation *relation, MemberTypes *types) {
  if (relation->rule && relation->rule->admits) return false;
  const Type *known = NULL;
  for (unsigned i = relation->rule != NULL; !known && i < relation->count; i++)
    known = *type_slot(types, relation->members[i]);
  bool changed = false;
  for (unsigned i = 0; known && i < (relation->rule ? 1 : relation->count); i++) {
    const Type **slot = type_slot(types, relation->members[i]);
    if (*slot) continue;
    *slot = relation->rule ? relation->rule->apply(known) : known;
    changed |= *slot != NULL;
  }
  return changed;
}

static void spread_same_type(const OpSpec *spec, MemberTypes *types) {
  unsigned counts[] = {[PART_OPERAND] = spec->operands.len,
                       [PART_RESULT] = spec->traits & SAME_TYPE ? spec->results.len : 0};
  const Type *known = NULL;
  for (unsigned part = 0; part < COUNT_OF(counts); part++)
    for (unsigned i = 0; !known && i < counts[part]; i++) known = types->of[part][i];
  for (unsigned part = 0; part < COUNT_OF(counts); part++)
    for (unsigned i = 0; i < counts[part]; i++)
      if (!types->of[part][i]) types->of[part][i] = known;
}

static void fill_fixed_types(Groups groups, const Type **types) {
  for (unsigned i = 0; i < groups.len; i++)
    if (!types[i]) types[i] = groups.data[i].only;
}

void deduce_types(const OpSpec *spec, MemberTypes *types) {
  fill_fixed_types(spec->operands, types->of[PART_OPERAND]);
  fill_fixed_types(spec->results, types->of[PART_RESULT]);
  for (bool changed = true; changed;) {
    if (spec->traits & (SAME_TYPE | SAME_OPERAND_TYPES)) spread_same_type(spec, types);
    changed = false;
    for (unsigned i = 0; i < spec->relation_count; i++)
      changed |= apply_relation(&spec->relations[i], types);
  }
}

Str member_name(const OpSpec *spec, Member member) {
  if (member.part == PART_PROP) return spec->props[member.index].name->bytes;
  return member_group(spec, member)->name;
}

const Group *member_group(const OpSpec *spec, Member member) {
  switch (member.part) {
  case PART_OPERAND: return &spec->operands.data[member.index];
  case PART_RESULT: return &spec->results.data[member.index];
  case PART_REGION: return &spec->regions.data[member.index];
  default: return &spec->successors.data[member.index];
  }
}
