#include "ir/builtin.h"

#include "ir/formats.h"
#include "rewrite/fold.h"

static bool verify_module(Op *op) {
  for (size_t i = 0; i < dict_size(op_attrs(op)); i++) {
    Str name = dict_entry(op_attrs(op), i).name->bytes;
    if (!memchr(name.data, '.', name.len))
      return op_error(op, "can only contain attributes with dialect-prefixed names, found: '{}'",
                      name);
  }
  const Attr *version = dict_get(op_attrs(op), IR_VERSION_NAME);
  return !version || check_format_version(op, "module", is_int_attr(version) ? version->value : 0,
                                          IR_FORMAT_VERSION);
}

static bool verify_unrealized_cast(Op *op) {
  return op->nresults || op_error(op, "expected at least one result for cast operation");
}

static bool fold_to_operands(Folder *folder, Op *from, Types types) {
  if (!types_equal(operand_types(from), types)) return false;
  for (uint32_t i = 0; i < from->noperands; i++) fold_to_value(folder, operand(from, i));
  return true;
}

static bool fold_cast(Folder *folder, Op *op) {
  if (!op->noperands) return false;
  if (fold_to_operands(folder, op, result_types(op))) return true;
  Op *inverse = defined_by(operand(op, 0), BUILTIN_CAST);
  if (!inverse || inverse->nresults != op->noperands) return false;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand(op, i) != result(inverse, i)) return false;
  return fold_to_operands(folder, inverse, result_types(op));
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/builtin/ops.def"
#undef OP
};

const Dialect builtin_dialect = {DIALECT_BUILTIN, "builtin", ops, COUNT_OF(ops)};
