#include "dialect/shared/shaped.h"

#include "dialect/ids.h"
#include "dialect/shared/mixed_list.h"
#include "ir/dense.h"
#include "rewrite/fold.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

void name_from_data(Op *op, unsigned index, Buffer *name) {
  put_text(name, op_spec(op)->info->data);
}

void name_from_group(Op *op, unsigned index, Buffer *name) {
  for (unsigned group = 0; group < op_spec(op)->results.len; group++) {
    Range range = result_range(op, group);
    if (range.len && range.first == index) put_str(name, op_spec(op)->results.data[group].name);
  }
}

size_t count_of_value(Ints list, int64_t value) {
  size_t count = 0;
  for (size_t i = 0; i < list.len; i++) count += list.data[i] == value;
  return count;
}

bool verify_dynamic_sizes(Op *op, unsigned group) {
  size_t given = operand_range(op, group).len, wanted = count_dynamic(result_type(op, 0)->shape);
  return given == wanted ||
         op_error(op, "incorrect number of dynamic sizes, has {}, expected {}", given, wanted);
}

Value *dynamic_size_of(const Op *op, unsigned group, int64_t dim) {
  Ints outer = {result_type(op, 0)->shape.data, (size_t)dim};
  return operand(op, operand_range(op, group).first + count_dynamic(outer));
}

const Type *absorb_constant_sizes(const Op *op, unsigned group, Values *remaining) {
  if (!operand_range(op, group).len) return NULL;
  Context *ctx = op_context(op);
  const Type *type = result_type(op, 0);
  MixedList sizes = join_mixed(ctx, type->shape, group_operands(op, group));
  if (!absorb_constants(sizes, 0)) return NULL;
  *remaining = mixed_values(ctx, sizes);
  Ints shape = mixed_numbers(ctx, sizes);
  return is_memref(type)
             ? type_memref(shape, type->element, memref_layout(type), memref_space(type))
             : type_tensor(shape, type->element, tensor_encoding(type));
}

int64_t queried_dimension(const Op *dim) {
  const Type *type = operand_type(dim, 0);
  int64_t index = constant_index(operand(dim, 1));
  return is_ranked(type) && index >= 0 && index < rank_of(type) ? index : -1;
}

bool fold_constant_elements(Folder *folder, Op *op) {
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!is_number_attr(folder->constants[i])) return false;
  return fold_to_attr(
      folder, dense_from_attrs(result_type(op, 0), (Attrs){folder->constants, op->noperands}));
}

bool parse_elements_type(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const char *at = here(p);
  bool of_vector = dialect_of_kind(parts->spec->kind) == DIALECT_VECTOR;
  const Type *type = of_vector ? parse_type_of_kind(p, TYPE_VECTOR, "vector")
                               : parse_type_of_kind(p, TYPE_TENSOR, "tensor");
  if (!type) return false;
  if (is_scalable(type))
    return syntax_error(p, parts->name_at,
                        "'dest' must be fixed-length vector of any type values, but got {}", type);
  OperandRefs elements = parts->operands[args[0]];
  if (has_static_shape(type) && element_count(type) != elements.len)
    return syntax_error(p, elements.len ? elements.data[0].name.data : at,
                        "number of operands and types do not match: got {} operands and {} types",
                        elements.len, element_count(type));
  for (uint32_t i = 0; i < elements.len; i++)
    parsed_op_push(p, &parts->operand_types[args[0]], type->element);
  parsed_op_push(p, &parts->result_types[args[1]], type);
  return true;
}

void print_elements_type(Printer *pr, Op *op, const uint8_t *args) {
  print_type(pr, result_type(op, 0));
}
