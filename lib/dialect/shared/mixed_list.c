#include "dialect/shared/mixed_list.h"

int64_t constant_index(const Value *value) {
  const Attr *constant = constant_of(value);
  return is_int_attr(constant) && constant->type->width <= 64 ? constant->value : DYNAMIC;
}

MixedList join_mixed(Context *ctx, Ints numbers, Values values) {
  MixedList list = {0};
  for (size_t i = 0, next = 0; i < numbers.len; i++) {
    bool is_value = numbers.data[i] == DYNAMIC && next < values.len;
    vec_push(&ctx->scratch, &list, (Mixed){is_value ? values.data[next++] : NULL, numbers.data[i]});
  }
  return list;
}

Ints mixed_numbers(Context *ctx, MixedList list) {
  IntVec numbers = {0};
  for (uint32_t i = 0; i < list.len; i++) vec_push(&ctx->scratch, &numbers, list.data[i].number);
  return AS(Ints, numbers);
}

Values mixed_values(Context *ctx, MixedList list) {
  ValueVec values = {0};
  for (uint32_t i = 0; i < list.len; i++)
    if (list.data[i].value) vec_push(&ctx->scratch, &values, list.data[i].value);
  return AS(Values, values);
}

bool all_constants_are(MixedList list, int64_t number) {
  for (uint32_t i = 0; i < list.len; i++)
    if (mixed_constant(list.data[i]) != number) return false;
  return true;
}

bool absorb_constants(MixedList list, int64_t least) {
  bool changed = false;
  for (uint32_t i = 0; i < list.len; i++) {
    int64_t number = mixed_constant(list.data[i]);
    if (!list.data[i].value || number == DYNAMIC || number < least) continue;
    list.data[i] = mixed_number(number);
    changed = true;
  }
  return changed;
}

bool verify_mixed_list(Op *op, const char *what, size_t length, unsigned group,
                       unsigned prop_index) {
  Ints numbers = prop(op, prop_index)->ints;
  if (numbers.len != length)
    return op_plain_error(op, "expected {} {} values, got {}", length, what, numbers.len);
  return operand_range(op, group).len == count_dynamic(numbers) ||
         op_plain_error(op, "expected {} dynamic {} values", count_dynamic(numbers), what);
}

static int closing(int open) { return open == '[' ? ']' : ')'; }

static bool parse_item(Parser *p, OperandRefs *values, IntVec *numbers) {
  const char *at = here(p);
  int64_t number = DYNAMIC;
  if (at_token(p, TOKEN_VALUE)) {
    if (!parse_operand(p, values)) return false;
  } else if (!parse_integer(p, &number)) {
    return false;
  } else if (number == DYNAMIC) {
    return syntax_error(p, at, "integer value too large");
  }
  parsed_op_push(p, numbers, number);
  return true;
}

bool parse_mixed_list(Parser *p, ParsedOp *parts, int open, unsigned group, unsigned prop_index) {
  IntVec numbers = {0};
  List list = {open, closing(open), " in dynamic index list"};
  while (!list.failed && next_item(p, &list))
    list.failed = !parse_item(p, &parts->operands[group], &numbers);
  if (list.failed) return syntax_error(p, parts->name_at, "expected SSA value or integer");
  parts->props[prop_index] = attr_int_array(p->ctx->i64, AS(Ints, numbers));
  return true;
}

void print_mixed_list(Printer *pr, const Op *op, int open, unsigned group, unsigned prop_index) {
  Ints numbers = prop(op, prop_index)->ints;
  Range values = operand_range(op, group);
  print_char(pr, (char)open);
  for (size_t i = 0, next = 0; i < numbers.len; i++) {
    print_comma(pr, i);
    if (numbers.data[i] == DYNAMIC && next < values.len)
      print_value(pr, operand(op, values.first + next++));
    else
      print_int(pr, numbers.data[i]);
  }
  print_char(pr, (char)closing(open));
}

bool parse_mixed_list_hook(Parser *p, ParsedOp *parts, const uint8_t *args) {
  return parse_mixed_list(p, parts, '[', args[0], args[1]);
}

void print_mixed_list_hook(Printer *pr, Op *op, const uint8_t *args) {
  print_mixed_list(pr, op, '[', args[0], args[1]);
}
