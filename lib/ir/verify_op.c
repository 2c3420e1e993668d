/* Checks one op against its declaration. The order decides which of several faults is reported. */
#include "ir/function.h"
#include "ir/parallel.h"
#include "ir/prototype.h"
#include "ir/symbol.h"
#include "ir/verify.h"

static bool count_fits(Groups groups, uint32_t count) {
  return count == groups.fixed || (count > groups.fixed && groups.len > groups.fixed);
}

static bool wrong_count(Op *op, Groups groups, const char *what, const char *one) {
  if (groups.len > groups.fixed) return op_error(op, "expected {} or more {}s", groups.fixed, what);
  if (groups.len > 1) return op_error(op, "expected {} {}s", groups.len, what);
  return groups.len ? op_error(op, "requires {} {}", one, what)
                    : op_error(op, "requires zero {}s", what);
}

static bool verify_successor_regions(Op *op) {
  for (uint32_t i = 0; i < op->nsuccessors; i++)
    if (!op_block(op) || successor(op, i)->region != op_block(op)->region)
      return op_plain_error(op, "reference to block defined in another region");
  return true;
}

static bool verify_counts(Op *op) {
  const OpSpec *spec = op_spec(op);
  if (!count_fits(spec->regions, op->nregions))
    return wrong_count(op, spec->regions, "region", "one");
  if (!count_fits(spec->results, op->nresults))
    return wrong_count(op, spec->results, "result", "one");
  Groups successors = spec->successors;
  if (!count_fits(successors, op->nsuccessors))
    return op_error(op, "requires {}{} successor{} but found {}",
                    successors.len > successors.fixed ? "at least " : "", successors.fixed,
                    successors.len == 1 ? "" : "s", op->nsuccessors);
  if (!verify_successor_regions(op)) return false;
  if (count_fits(spec->operands, op->noperands)) return true;
  wrong_count(op, spec->operands, "operand", "a single");
  return spec->operands.len > 1 && add_text(spec->ctx, ", but found {}", op->noperands);
}

static bool verify_sizes(Op *op, unsigned sizes_prop, uint32_t total) {
  Str name = op_spec(op)->props[sizes_prop].name->bytes;
  Ints sizes = prop(op, sizes_prop) ? prop(op, sizes_prop)->ints : (Ints){0};
  int64_t sum = 0;
  for (size_t i = 0; i < sizes.len; i++) {
    if (sizes.data[i] < 0)
      return op_error(op, "'{}' attribute cannot have negative elements", name);
    sum += sizes.data[i];
  }
  return sum == total || op_error(op,
                                  "operand count ({}) does not match with the total size ({}) "
                                  "specified in attribute '{}'",
                                  total, sum, name);
}

static bool verify_segments(Op *op) {
  unsigned index = (unsigned)op_spec(op)->segments_prop;
  const Attr *sizes = prop(op, index);
  if (!sizes || !prop_accepts(&op_spec(op)->props[index], sizes))
    return op_error(op, "requires dense i32 array attribute 'operandSegmentSizes'");
  if (sizes->ints.len != op_spec(op)->operands.len)
    return op_error(op,
                    "'operandSegmentSizes' attribute for specifying operand segments must have {} "
                    "elements, but got {}",
                    op_spec(op)->operands.len, sizes->ints.len);
  return verify_sizes(op, index, op->noperands);
}

static bool verify_parent(Op *op) {
  const char *names = op_spec(op)->info->parent;
  Op *parent = parent_op(op);
  if (parent && op_spec(parent) == LOAD_SHARED(op_spec(op)->latest_parent)) return true;
  if (parent && str_in_list(op_name(parent), names)) {
    if (!is_parallel(op_context(op)) || !LOAD_SHARED(op_spec(op)->latest_parent))
      STORE_SHARED(((OpSpec *)op_spec(op))->latest_parent, op_spec(parent));
    return true;
  }
  op_error(op, "expects parent op {}'", strchr(names, ' ') ? "to be one of " : "");
  for (Str rest = str(names); rest.len;) {
    Str name = str_split(&rest, ' ');
    add_text(op_context(op), "{}{}", name, rest.len ? ", " : "'");
  }
  return false;
}

static bool verify_region_shapes(Op *op) {
  for (uint32_t i = 0; i < op->nregions; i++) {
    Region *region = op_region(op, i);
    if (!region->first) continue;
    if (has_trait(op, NO_REGION_ARGUMENTS) && region->first->arguments.len)
      return op->nregions > 1 ? op_error(op, "region #{} should have no arguments", i)
                              : op_error(op, "region should have no arguments");
    if (!has_trait(op, SINGLE_BLOCK)) continue;
    if (!has_one_block(region)) return op_error(op, "expects region #{} to have 0 or 1 blocks", i);
    if (!has_trait(op, NO_TERMINATOR) && !region->first->first)
      return op_error(op, "expects a non-empty block");
  }
  return true;
}

static bool verify_block_counts(Op *op) {
  Groups groups = op_spec(op)->regions;
  for (uint32_t i = 0; i < op->nregions; i++) {
    const Group *group = &groups.data[MIN(i, groups.len - 1u)];
    if (group->link < 0) continue;
    size_t count = block_count(op_region(op, i)), wanted = (size_t)group->link;
    if (group->sized ? count != wanted : count < wanted)
      return op_error(op, "region #{} ('{}') failed to verify constraint: region with {}{} blocks",
                      i, group->name, group->sized ? "" : "at least ", wanted);
  }
  return true;
}

static bool verify_props(Op *op) {
  const OpSpec *spec = op_spec(op);
  for (unsigned i = 0; i < spec->prop_count; i++) {
    unsigned index = spec->props_by_name[i];
    if (!prop(op, index) && !spec->props[index].optional)
      return op_error(op, "requires attribute '{}'", spec->props[index].name->bytes);
  }
  for (unsigned i = 0; i < spec->prop_count; i++) {
    const Prop *declared = &spec->props[i];
    const Attr *value = prop(op, i);
    if (value && value != declared->default_value && !prop_accepts(declared, value))
      return op_error(op, "attribute '{}' failed to satisfy constraint: {}", declared->name->bytes,
                      declared->constraint->summary);
  }
  return true;
}

static const Type *type_at(const Op *op, bool of_result, uint32_t index) {
  return of_result ? result_type(op, index) : operand_type(op, index);
}

static bool verify_group_size(Op *op, const Group *group, Range range, const char *what) {
  if (group->arity == OPTIONAL && range.len > 1)
    return op_error(op, "{} group starting at #{} requires 0 or 1 element, but found {}", what,
                    range.first, range.len);
  if (group->arity == EXACTLY_ONE && range.len != 1)
    return op_error(op, "{} group starting at #{} requires 1 element, but found {}", what,
                    range.first, range.len);
  return group->link < 0 || verify_sizes(op, (unsigned)group->link, range.len);
}

static inline bool verify_groups(Op *op, bool of_results) {
  Groups groups = of_results ? op_spec(op)->results : op_spec(op)->operands;
  const char *what = of_results ? "result" : "operand";
  bool all_single = groups.fixed == groups.len && !has_trait(op, SEGMENTED);
  uint32_t end = 0;
  for (unsigned g = 0; g < groups.len; g++) {
    const Group *group = &groups.data[g];
    Range range = {g, 1};
    if (!all_single) {
      range = of_results ? result_range(op, g) : operand_range(op, g);
      if (!verify_group_size(op, group, range, what)) return false;
    }
    end = range.first + range.len;
    for (uint32_t i = range.first; i < end; i++) {
      const Type *type = type_at(op, of_results, i);
      if (group->only ? type != group->only : !group->constraint->holds(type))
        return op_error(op, "{} #{} must be {}{}, but got {}", what, i,
                        group->arity == VARIADIC ? "variadic of " : "", group->constraint->summary,
                        type);
    }
  }
  return end == (of_results ? op->nresults : op->noperands) ||
         op_error(op, "has {}s that its variadic groups cannot share equally", what);
}

static const Type *member_type(const Op *op, Member member) {
  if (member.part == PART_PROP)
    return prop(op, member.index) ? attr_value_type(prop(op, member.index)) : NULL;
  Range range =
      member.part == PART_RESULT ? result_range(op, member.index) : operand_range(op, member.index);
  return range.len ? type_at(op, member.part == PART_RESULT, range.first) : NULL;
}

static bool relation_holds(const Op *op, const Relation *relation) {
  const Type *wanted = member_type(op, relation->members[0]);
  for (unsigned i = 1; i < relation->count; i++) {
    const Type *type = member_type(op, relation->members[i]);
    if (!type) continue;
    if (relation->rule && relation->rule->admits)
      return !wanted || relation->rule->admits(wanted, type);
    if (relation->rule) type = relation->rule->apply(type);
    if (wanted && type != wanted) return false;
    wanted = type;
  }
  return true;
}

static bool verify_relation(Op *op, const Relation *relation) {
  if (relation_holds(op, relation)) return true;
  if (relation->summary.len) return op_error(op, "failed to verify that {}", relation->summary);
  op_error(op, "failed to verify that all of {");
  for (unsigned i = 0; i < relation->count; i++)
    add_text(op_context(op), "{}{}", i ? ", " : "", member_name(op_spec(op), relation->members[i]));
  return add_text(op_context(op), "} have same type");
}

/* Operands first, then results. */
static const Type *any_type_at(const Op *op, uint32_t index) {
  return index < op->noperands ? operand_type(op, index) : result_type(op, index - op->noperands);
}

static bool all_types_equal(const Op *op, uint32_t count) {
  for (uint32_t i = 1; i < count; i++)
    if (any_type_at(op, i) != any_type_at(op, 0)) return false;
  return true;
}

static bool same_shape(const Type *a, const Type *b) {
  return shapes_compatible(a, b) && ints_equal(scalable_dims(a), scalable_dims(b));
}

static bool is_mappable(const Type *type) { return is_vector(type) || is_any_tensor(type); }

static bool verify_elementwise(Op *op) {
  uint32_t operands = 0, results = 0;
  const Type *first = NULL;
  bool alike = true;
  for (uint32_t i = 0; i < op->noperands + op->nresults; i++) {
    const Type *type = any_type_at(op, i);
    if (!is_mappable(type)) continue;
    *(i < op->noperands ? &operands : &results) += 1;
    if (!first) first = type;
    alike &= type->kind == first->kind && same_shape(type, first);
  }
  if (!first) return true;
  if (!operands)
    return op_error(op, "if a result is non-scalar, then at least one operand must be non-scalar");
  if (!results)
    return op_error(
        op, "if an operand is non-scalar, then there must be at least one non-scalar result");
  if (results != op->nresults)
    return op_error(op, "if an operand is non-scalar, then all results must be non-scalar");
  return alike ||
         op_error(op, "all non-scalar operands/results must have the same shape and base type");
}

static bool verify_type_traits(Op *op) {
  uint32_t count = op->noperands + op->nresults;
  if (op->noperands && op->nresults && all_types_equal(op, count)) return true;
  if (has_trait(op, SAME_OPERAND_TYPES) && !all_types_equal(op, op->noperands))
    return op_error(op, "requires all operands to have the same type");
  for (uint32_t i = 1; has_trait(op, SAME_TYPE | SAME_SHAPE | SAME_ELEMENT_TYPE) && i < count;
       i++) {
    const Type *first = any_type_at(op, 0), *type = any_type_at(op, i);
    bool same_element = element_or_self(first) == element_or_self(type);
    /* Only tensors may differ in what is known of their shape. */
    bool both_tensors = is_any_tensor(first) && is_any_tensor(type);
    if (has_trait(op, SAME_TYPE) && first != type &&
        !(both_tensors && same_element && same_shape(first, type)))
      return op_error(op, "requires the same type for all operands and results");
    if (has_trait(op, SAME_TYPE) && is_tensor(first) && is_tensor(type) &&
        tensor_encoding(first) != tensor_encoding(type))
      return op_error(op, "requires the same encoding for all operands and results");
    if (has_trait(op, SAME_SHAPE) && !same_shape(first, type))
      return op_error(op, "requires the same shape for all operands and results");
    if (has_trait(op, SAME_ELEMENT_TYPE) && !same_element)
      return op_error(op, "requires the same element type for all operands and results");
  }
  return !has_trait(op, ELEMENTWISE) || verify_elementwise(op);
}

static bool verify_symbol(Op *op) {
  if (!symbol_name(op)) return true;
  const Attr *visibility = op_attr(op, "sym_visibility");
  if (visibility && !is_string_attr(visibility))
    return op_error(
        op, "requires visibility attribute 'sym_visibility' to be a string attribute, but got {}",
        visibility);
  if (visibility && !str_in_list(visibility->bytes, "public private nested"))
    return op_error(
        op, "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got {}",
        visibility);
  Op *parent = parent_op(op);
  return !parent || has_trait(parent, SYMBOL_TABLE | UNREGISTERED) ||
         op_error(op, "symbol's parent must have the SymbolTable trait");
}

static bool verify_branch(Op *op) {
  for (uint32_t i = 0; i < op->nsuccessors; i++) {
    Block *target = successor(op, i);
    if (!op->noperands && !target->arguments.len) continue;
    Range range = successor_operand_range(op, i);
    if (range.len != target->arguments.len)
      return op_plain_error(op, "branch has {} operands for successor #{}, but target block has {}",
                            range.len, i, target->arguments.len);
    for (uint32_t k = 0; k < range.len; k++)
      if (operand_type(op, range.first + k) != argument(target, k)->type)
        return op_plain_error(op, "type mismatch for bb argument #{} of successor #{}", k, i);
  }
  return true;
}

static __attribute__((noinline)) bool verify_signature(Op *op) {
  const OpSpec *spec = op_spec(op);
  Traits traits = spec->traits;
  if (!verify_counts(op)) return false;
  if (traits & SEGMENTED && !verify_segments(op)) return false;
  if (spec->info->parent && !verify_parent(op)) return false;
  if (op->nregions && !verify_region_shapes(op)) return false;
  if (!verify_props(op) || !verify_groups(op, false) || !verify_groups(op, true)) return false;
  for (unsigned i = 0; i < spec->relation_count; i++)
    if (!verify_relation(op, &spec->relations[i])) return false;
  if (op->nregions && !verify_block_counts(op)) return false;
  if (spec->info->verify_first && !spec->info->verify_first(op)) return false;
  Traits about_types =
      SAME_TYPE | SAME_OPERAND_TYPES | SAME_SHAPE | SAME_ELEMENT_TYPE | ELEMENTWISE;
  return !(traits & about_types) || verify_type_traits(op);
}

/* The part of verify_signature that the op's prototype does not settle. */
static bool verify_surroundings(Op *op) {
  return verify_successor_regions(op) && (!op_spec(op)->info->parent || verify_parent(op)) &&
         (!op->nregions || (verify_region_shapes(op) && verify_block_counts(op)));
}

static bool asks_more_than_prototype(const Op *op) {
  const OpInfo *info = op_spec(op)->info;
  return op->nregions || op->nsuccessors || op_attrs(op) || has_trait(op, TERMINATOR | FUNCTION) ||
         info->parent || (info->verify && !info->verifies_prototype) || info->verify_regions ||
         info->verify_symbols || info->infer;
}

bool verify_declared(Op *op) {
  const OpSpec *spec = op_spec(op);
  Traits traits = spec->traits;
  Prototype *prototype =
      spec->info->verify_first && !spec->info->verifies_prototype ? NULL : prototype_of(op);
  bool is_known = prototype && LOAD_SHARED(prototype->verdict);
  if (!(is_known ? verify_surroundings(op) : verify_signature(op))) return false;
  if (traits & TERMINATOR && (!op_block(op) || next_op(op)))
    return op_error(op, "must be the last operation in the parent block");
  if (op->nsuccessors && is_branch(op) && !verify_branch(op)) return false;
  if (traits & SYMBOL && !verify_symbol(op)) return false;
  if (traits & FUNCTION && !verify_function_signature(op)) return false;
  if (spec->info->verify && !spec->info->verify(op)) return false;
  if (prototype && !is_known)
    STORE_SHARED(prototype->verdict, asks_more_than_prototype(op) ? PROTOTYPE_FITS_DECLARATION
                                                                  : PROTOTYPE_ALWAYS_VALID);
  return true;
}

static bool verify_implicit_terminators(Op *op) {
  const char *name = op_spec(op)->info->terminator;
  for (uint32_t i = 0; i < op->nregions; i++) {
    Op *last = op_body(op, i) ? op_body(op, i)->last : NULL;
    if (!last || str_is(op_name(last), name)) continue;
    op_error(op, "expects regions to end with '{}', found '{}'", name, last);
    return add_note(op_context(op), LOC_UNKNOWN,
                    "in custom textual format, the absence of terminator implies '{}'", name);
  }
  return true;
}

static bool verify_symbol_table(Op *table) {
  if (table->nregions != 1)
    return op_error(table, "Operations with a 'SymbolTable' must have exactly one region");
  if (!has_one_block(op_region(table, 0)))
    return op_error(table, "Operations with a 'SymbolTable' must have exactly one block");
  Map seen = {&op_context(table)->scratch};
  FOR_EACH_OP (op, op_body(table, 0)) {
    const Attr *name = symbol_name(op);
    if (!name) continue;
    Op *earlier = map_get(&seen, name);
    if (earlier) {
      op_plain_error(op, "redefinition of symbol named '{}'", name->bytes);
      return add_note(name->ctx, earlier->loc, "see existing symbol definition here");
    }
    map_put(&seen, name, op);
  }
  return true;
}

static bool verify_inferred_types(Op *op) {
  Context *ctx = op_context(op);
  OpState state = op_state(op);
  Types inferred;
  if (infer_result_types(ctx, &state, &inferred)) {
    if (types_equal(inferred, state.types)) return true;
    error_at(ctx, op->loc,
             "'{}' op inferred type(s) {} are incompatible with return type(s) of operation {}", op,
             inferred, state.types);
  }
  return op_error(op, "failed to infer returned types");
}

bool verify_declared_regions(Op *op) {
  const OpInfo *info = op_spec(op)->info;
  if (info->terminator && !verify_implicit_terminators(op)) return false;
  if (has_trait(op, SYMBOL_TABLE) && !verify_symbol_table(op)) return false;
  if (info->infer && !verify_inferred_types(op)) return false;
  return !info->verify_regions || info->verify_regions(op);
}

bool verify_cast(Op *op, bool compatible) {
  return compatible || op_error(op, "operand type {} and result type {} are cast incompatible",
                                operand_type(op, 0), result_type(op, 0));
}
