#include "dialect/llvm/builders.h"

#include "ir/dense.h"
#include "ir/symbol.h"

Value *llvm_int(Rewriter *rw, const Type *type, int64_t value) {
  return build_constant(rw, LLVM_CONSTANT, type, attr_int_like(type, value));
}

Value *llvm_float(Rewriter *rw, const Type *type, double value) {
  return build_constant(rw, LLVM_CONSTANT, type, attr_double_like(type, value));
}

Value *llvm_icmp(Rewriter *rw, IntPredicate predicate, Value *a, Value *b) {
  const Attr *attr = attr_enum(rw->ctx, &llvm_int_predicate_enum, predicate);
  return result(build_op(rw, LLVM_ICMP, .operands = VALUES(a, b), .props = ATTRS(attr)), 0);
}

Value *llvm_fcmp(Rewriter *rw, FloatPredicate predicate, Value *a, Value *b) {
  const Attr *attr = attr_enum(rw->ctx, &llvm_float_predicate_enum, predicate);
  return result(build_op(rw, LLVM_FCMP, .operands = VALUES(a, b), .props = ATTRS(attr)), 0);
}

Value *llvm_resize(Rewriter *rw, OpKind extend, const Type *type, Value *value) {
  uint32_t from = bits_per_lane(value->type), to = bits_per_lane(type);
  if (from == to) return value;
  OpKind narrow = extend == LLVM_FPEXT ? LLVM_FPTRUNC : LLVM_TRUNC;
  return build_typed(rw, from < to ? extend : narrow, type, value);
}

static Value *at_position(Rewriter *rw, OpKind kind, const Type *type, Values operands,
                          Ints position) {
  const Attr *attr = attr_int_array(rw->ctx->i64, position);
  Op *op = build_op(rw, kind, .operands = operands, .types = TYPES(type), .props = ATTRS(attr));
  return result(op, 0);
}

Value *llvm_extract_value(Rewriter *rw, Value *aggregate, Ints position) {
  const Type *type = llvm_type_at(aggregate->type, position);
  return at_position(rw, LLVM_EXTRACT_VALUE, type, VALUES(aggregate), position);
}

Value *llvm_insert_value(Rewriter *rw, Value *aggregate, Value *member, Ints position) {
  return at_position(rw, LLVM_INSERT_VALUE, aggregate->type, VALUES(aggregate, member), position);
}

Value *llvm_extract(Rewriter *rw, Value *whole, int64_t index) {
  if (!is_vector(whole->type)) return llvm_extract_value(rw, whole, INTS(index));
  Value *lane = llvm_i32(rw, index);
  return build(rw, LLVM_EXTRACT_ELEMENT, whole, lane);
}

Value *llvm_insert(Rewriter *rw, Value *whole, Value *part, int64_t index) {
  if (!is_vector(whole->type)) return llvm_insert_value(rw, whole, part, INTS(index));
  Value *lane = llvm_i32(rw, index);
  return build(rw, LLVM_INSERT_ELEMENT, whole, part, lane);
}

Value *llvm_broadcast(Rewriter *rw, const Type *type, Value *scalar) {
  if (!is_vector(type)) return scalar;
  Value *vector = llvm_special(rw, LLVM_POISON, with_element(type, scalar->type));
  for (int64_t i = 0; i < element_count(type); i++) vector = llvm_insert(rw, vector, scalar, i);
  return vector;
}

Value *llvm_alloca(Rewriter *rw, const Type *pointer, const Type *element) {
  Value *one = llvm_i32(rw, 1);
  return result(build_op(rw, LLVM_ALLOCA, .operands = VALUES(one), .types = TYPES(pointer),
                         .props = ATTRS(attr_type(element))),
                0);
}

Value *llvm_load(Rewriter *rw, const Type *type, Value *address) {
  return build_typed(rw, LLVM_LOAD, type, address);
}

void llvm_store(Rewriter *rw, Value *value, Value *address) {
  build_op(rw, LLVM_STORE, .operands = VALUES(value, address));
}

Value *llvm_gep(Rewriter *rw, const Type *element, Values operands, Ints indices) {
  Op *op = build_op(rw, LLVM_GEP, .operands = operands, .types = TYPES(operands.data[0]->type),
                    .props = ATTRS(attr_int_array(rw->ctx->i32, indices), attr_type(element)));
  return result(op, 0);
}

Value *llvm_offset(Rewriter *rw, Value *base, int64_t bytes) {
  if (!bytes) return base;
  if (bytes > INT32_MIN && bytes <= INT32_MAX)
    return llvm_gep(rw, rw->ctx->i8, VALUES(base), INTS(bytes));
  Value *offset = llvm_int(rw, rw->ctx->i64, bytes);
  return llvm_gep(rw, rw->ctx->i8, VALUES(base, offset), INTS(LLVM_DYNAMIC_INDEX));
}

Value *llvm_atomic(Rewriter *rw, AtomicOperation operation, Ordering ordering, Value *address,
                   Value *value) {
  Op *op = build_op(rw, LLVM_ATOMIC_RMW, .operands = VALUES(address, value),
                    .props = ATTRS(attr_enum(rw->ctx, &llvm_atomic_operation_enum, operation),
                                   attr_enum(rw->ctx, &llvm_ordering_enum, ordering)));
  return result(op, 0);
}

Op *llvm_func(Rewriter *rw, const Attr *name, const Type *type) {
  return build_op(rw, LLVM_FUNC, .props = ATTRS(name, attr_type(type)));
}

Op *llvm_global(Rewriter *rw, const Attr *name, const Type *type, LlvmLinkage linkage,
                bool is_constant, uint32_t space) {
  Context *ctx = rw->ctx;
  return build_op(rw, LLVM_GLOBAL,
                  .props = ATTRS(attr_type(type), name, attr_enum(ctx, &llvm_linkage_enum, linkage),
                                 is_constant ? ctx->unit : NULL, attr_int(ctx->i32, space)));
}

Op *llvm_declare(Rewriter *rw, Op *module, Str name, const Type *type) {
  const Attr *symbol = attr_string(rw->ctx, name);
  Op *function = lookup_symbol_in(module, symbol);
  if (function) {
    bool matches = function->kind == LLVM_FUNC && function_type(function) == type;
    return matches && !op_body(function, 0) ? function : NULL;
  }
  Cursor cursor = rw->cursor;
  rw->cursor = start_of(op_body(module, 0));
  function = llvm_func(rw, symbol, type);
  rw->cursor = cursor;
  return function;
}

Value *llvm_address_of(Rewriter *rw, const Attr *name, const Type *pointer) {
  return result(
      build_op(rw, LLVM_ADDRESS_OF, .types = TYPES(pointer), .props = ATTRS(attr_symbol_ref(name))),
      0);
}

static Op *build_call(Rewriter *rw, Attrs props, Types results, Values arguments) {
  return build_op(rw, LLVM_CALL, .operands = arguments, .segments = INTS((int64_t)arguments.len, 0),
                  .types = results, .props = props);
}

Op *llvm_call(Rewriter *rw, Op *callee, Values arguments) {
  const Type *type = function_type(callee);
  const Attr *const *hints = op_props(callee) + LLVM_FUNC_HINTS;
  Attrs props = ATTRS(attr_symbol_ref(symbol_name(callee)), prop(callee, LLVM_FUNC_CONVENTION),
                      hints[0], hints[1], hints[2], type->width ? attr_type(type) : NULL);
  return build_call(rw, props, function_results(type), arguments);
}

Op *llvm_call_by_name(Rewriter *rw, const Attr *callee, Types results, Values arguments) {
  return build_call(rw, ATTRS(attr_symbol_ref(callee)), results, arguments);
}

Op *llvm_return(Rewriter *rw, Value *value) {
  return build_op(rw, LLVM_RETURN, .operands = {&value, value != NULL});
}

Op *llvm_br(Rewriter *rw, Block *target, Values arguments) {
  return build_op(rw, LLVM_BR, .operands = arguments, .successors = BLOCKS(target));
}

Op *llvm_cond_br(Rewriter *rw, Value *condition, Block *if_true, Block *if_false) {
  return build_op(rw, LLVM_COND_BR, .operands = VALUES(condition), .segments = INTS(1, 0, 0),
                  .successors = BLOCKS(if_true, if_false));
}

Op *llvm_switch(Rewriter *rw, Value *flag, Blocks targets) {
  Context *ctx = rw->ctx;
  IntVec cases = {0}, sizes = {0};
  for (size_t i = 1; i < targets.len; i++) {
    vec_push(&ctx->scratch, &cases, (int64_t)i);
    vec_push(&ctx->scratch, &sizes, 0);
  }
  const Attr *values =
      cases.len ? dense_from_ints(type_vector_of(cases.len, flag->type), AS(Ints, cases)) : NULL;
  return build_op(rw, LLVM_SWITCH, .operands = VALUES(flag), .segments = INTS(1, 0, 0),
                  .props = ATTRS(values, attr_int_array(ctx->i32, AS(Ints, sizes))),
                  .successors = targets);
}
