/* Prints an op by its compiled syntax. */
#include "text/syntax.h"

static Range member_range(const Op *op, Member member) {
  bool all = member.index == ALL_GROUPS;
  switch (member.part) {
  case PART_OPERAND: return all ? (Range){0, op->noperands} : operand_range(op, member.index);
  case PART_RESULT: return all ? (Range){0, op->nresults} : result_range(op, member.index);
  default: {
    uint32_t total = member.part == PART_REGION ? op->nregions : op->nsuccessors;
    return (Range){member.index, member_group(op_spec(op), member)->arity == EXACTLY_ONE
                                     ? 1
                                     : total - member.index};
  }
  }
}

static bool is_present(const Op *op, Member member) {
  if (member.part == PART_PROP) {
    const Attr *value = prop(op, member.index);
    return value && value != op_spec(op)->props[member.index].default_value;
  }
  Range range = member_range(op, member);
  if (member.part == PART_REGION && member_group(op_spec(op), member)->arity == EXACTLY_ONE)
    return op_body(op, range.first) != NULL;
  return range.len != 0;
}

static Types member_types(const Op *op, Member member) {
  Range range = member_range(op, member);
  if (!range.len) return (Types){0};
  Types all = member.part == PART_OPERAND ? operand_types(op) : result_types(op);
  return (Types){all.data + range.first, range.len};
}

void print_prop(Printer *pr, const Op *op, unsigned index) {
  const Prop *declared = &op_spec(op)->props[index];
  const AttrConstraint *constraint = declared->constraint;
  const Attr *value = prop(op, index) ? prop(op, index) : declared->default_value;
  if (!value) return;
  if (constraint->print)
    constraint->print(pr, value);
  else if (constraint->enumeration)
    print_short_enum(pr, constraint->enumeration, value);
  else if (constraint->is_symbol_name)
    print_symbol_name(pr, value->bytes);
  else if (!declared->value_type)
    print_attr(pr, value);
  else if (value->kind == ATTR_DENSE_ARRAY)
    print_bracketed_array(pr, value);
  else
    print_attr_without_type(pr, value);
}

static void print_regions(Printer *pr, Op *op, Range range) {
  for (uint32_t i = 0; i < range.len; i++) {
    Region *region = op_region(op, range.first + i);
    Op *last = region->first ? region->first->last : NULL;
    bool implied = op_spec(op)->info->terminator && last && !last->noperands && !last->nresults &&
                   !op_attrs(last);
    print_comma(pr, i);
    print_region(pr, region, implied ? HIDE_TERMINATORS : 0);
  }
}

static void print_element(Printer *pr, Op *op, const Element *element, uint32_t named_props) {
  Member member = element->member;
  switch (element->kind) {
  case ELEMENT_LITERAL:
    if (element->text.len == 1)
      print_char(pr, element->text.data[0]);
    else
      print_str(pr, element->text);
    break;
  case ELEMENT_OPERANDS: print_operands(pr, op, member_range(op, member)); break;
  case ELEMENT_PROP: print_prop(pr, op, member.index); break;
  case ELEMENT_FULL_PROP:
    if (prop(op, member.index)) print_attr(pr, prop(op, member.index));
    break;
  case ELEMENT_REGIONS: print_regions(pr, op, member_range(op, member)); break;
  case ELEMENT_SUCCESSORS:
    for (Range range = member_range(op, member); range.len; range.first++, range.len--) {
      print_comma(pr, range.first - member.index);
      print_block_name(pr, successor(op, range.first));
    }
    break;
  case ELEMENT_TYPES:
    if (member.part == PART_OPERAND)
      print_operand_types(pr, op, member_range(op, member));
    else
      print_result_range_types(pr, op, member_range(op, member));
    break;
  case ELEMENT_SIGNATURE: {
    Types inputs = member_types(op, member);
    print_function_type(pr, inputs, member_types(op, element->second));
    break;
  }
  case ELEMENT_ATTRS: print_attrs_except(pr, op, "", named_props, ""); break;
  case ELEMENT_KEYWORD_ATTRS: print_attrs_except(pr, op, " attributes", named_props, ""); break;
  case ELEMENT_HOOK: element->hook->print(pr, op, element->args); break;
  default: break;
  }
}

void print_custom_op(Printer *pr, Op *op) {
  const Syntax *syntax = syntax_of(op_spec(op));
  for (const Element *next = syntax->elements; next->kind != ELEMENT_END;) {
    const Element *element = next++;
    if (element->kind >= ELEMENT_OPTIONAL) {
      if (element->kind == ELEMENT_SKIP ||
          !is_present(op, syntax->elements[element->anchor].member))
        next = &syntax->elements[element->target];
      continue;
    }
    if (element->after_space) print_char(pr, ' ');
    print_element(pr, op, element, syntax->named_props);
  }
}
