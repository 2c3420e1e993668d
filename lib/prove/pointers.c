/* SPIR-V's variables, pointers and atomics. A pointer that has left its array is undefined. */
#include "prove/encoder.h"

#include "dialect/spirv/spirv.h"
#include "ir/symbol.h"

static const uint64_t MAX_DISTANCE = (uint64_t)1 << 40;

/* How a matrix lies in memory does not follow from its type. */
static bool holds_matrix(const ValueLayout *layout) {
  if (layout->type && is_matrix(layout->type)) return true;
  if (layout->kind == LAYOUT_ARRAY) return holds_matrix(layout->element);
  for (uint64_t i = 0; layout->kind == LAYOUT_STRUCT && i < layout->length; i++)
    if (holds_matrix(layout->fields[i].layout)) return true;
  return false;
}

static bool find_pointee(Encoder *e, const Type *pointer, const ValueLayout **layout) {
  *layout = value_layout_of(e->layouts, pointee_of(pointer));
  return (*layout && !holds_matrix(*layout) && (*layout)->size <= INT32_MAX) ||
         cannot_encode(e, "there is no formula for memory of type {}", pointee_of(pointer));
}

static bool give_address(Encoder *e, Symbolic address) {
  new_result(e, 0)->slots[0] = address;
  return true;
}

static SymbolicObject *new_variable(Encoder *e, const ValueLayout *layout) {
  return new_object(e->terms, term_number(e->terms, 64, (int64_t)layout->size));
}

static bool encode_variable(Encoder *e, Op *op) {
  const ValueLayout *layout;
  if (!find_pointee(e, result_type(op, 0), &layout)) return false;
  if (op->noperands && operand_type(op, 0) != layout->type) return cannot_encode_op(e);
  Symbolic address = address_of(new_variable(e, layout));
  return give_address(e, address) &&
         (!op->noperands || store_symbolics(e, address, layout, operand_value(e, 0)->slots));
}

static bool find_identity(Str name, Identity *which) {
  static const char *const names[] = {
      [LOCAL_ID] = "LocalInvocationId",      [GROUP_ID] = "WorkgroupId",
      [GLOBAL_ID] = "GlobalInvocationId",    [GROUP_SIZE] = "WorkgroupSize",
      [GROUP_COUNT] = "NumWorkgroups",       [GLOBAL_SIZE] = "GlobalSize",
      [LOCAL_INDEX] = "LocalInvocationIndex"};
  for (*which = 0; *which < COUNT_OF(names); ++*which)
    if (str_is(name, names[*which])) return true;
  return false;
}

/* Nothing can store to it, so each use gets an object of its own. */
static bool give_built_in(Encoder *e, Str name, const ValueLayout *layout) {
  Identity which;
  if (!find_identity(name, &which) || layout->lanes > 3 || layout->lane->kind != LAYOUT_INT ||
      layout->slots != layout->lanes)
    return cannot_encode(e, "there is no formula for the built-in variable {}", name);
  Symbolic slots[3], address = address_of(new_variable(e, layout));
  for (unsigned i = 0; i < layout->lanes; i++) {
    Term *number;
    if (!identity_term(e, which, i, &number)) return false;
    slots[i] = defined_as(term_resize(number, layout->lane->width, false));
  }
  return store_symbolics(e, address, layout, slots) && give_address(e, address);
}

/* Any other global has a state that a proof would have to compare. */
static bool encode_address_of(Encoder *e, Op *op) {
  Op *global = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  const ValueLayout *layout;
  if (!find_pointee(e, result_type(op, 0), &layout)) return false;
  if (prop(global, GLOBAL_BUILT_IN))
    return give_built_in(e, prop(global, GLOBAL_BUILT_IN)->bytes, layout);
  if (!map_get(&e->variables, global)) {
    SpvStorageClass storage = storage_class_of(result_type(op, 0));
    /* Those of the workgroup that have a layout share their memory. */
    bool has_layout = is_struct(layout->type) && struct_offsets(layout->type).len;
    if (has_layout || (storage != SpvStorageClassPrivate && storage != SpvStorageClassWorkgroup) ||
        !e->invocation || prop(global, GLOBAL_INITIALIZER) || op_attrs(global))
      return cannot_encode(e, "there is no formula for the variable @{}",
                           symbol_name(global)->bytes);
    map_put(&e->variables, global, new_variable(e, layout));
  }
  return give_address(e, address_of(map_get(&e->variables, global)));
}

static bool encode_access_chain(Encoder *e, Op *op) {
  const ValueLayout *layout;
  if (!find_pointee(e, operand_type(op, 0), &layout)) return false;
  Symbolic address = operand_value(e, 0)->slots[0];
  for (uint32_t i = 1; i < op->noperands; i++) {
    Symbolic given = operand_value(e, i)->slots[0];
    Term *index = term_resize(given.bits, 64, true), *is_inside, *distance;
    if (i == 1 && is_pointer_chain(op)) {
      uint64_t stride = pointer_stride(operand_type(op, 0));
      if (!stride) stride = padded_size(layout);
      distance = term_mul(index, term_like(index, (int64_t)stride));
      Term *most = term_like(index, (int64_t)(MAX_DISTANCE / MAX(stride, 1)));
      is_inside = term_and_not(term_ult(term_add(index, most), term_add(most, most)),
                               term_sign(term_add(address.bits, distance)));
    } else if (layout->kind == LAYOUT_STRUCT) {
      if (!term_is_constant(index) || index->value.word >= layout->length)
        return cannot_encode_op(e);
      distance = term_like(index, (int64_t)layout->fields[index->value.word].offset);
      is_inside = term_bool(e->terms, true);
      layout = layout->fields[index->value.word].layout;
    } else {
      distance = term_mul(index, term_like(index, (int64_t)layout->stride));
      is_inside = term_ult(
          index, term_like(index, (int64_t)MIN(layout->length, MAX_DISTANCE / layout->stride)));
      layout = layout->element;
    }
    address.bits = term_add(address.bits, distance);
    Term *is_lost =
        term_or(is_undefined(address), term_or(is_undefined(given), term_not(is_inside)));
    address.undefined = term_resize(is_lost, 64, true);
  }
  return give_address(e, address);
}

static bool encode_access(Encoder *e, Op *op) {
  SymbolicValue *value = op->nresults ? new_result(e, 0) : operand_value(e, 1);
  Symbolic address = operand_value(e, 0)->slots[0];
  e->has_atomics |= op->kind == SPIRV_ATOMIC_LOAD || op->kind == SPIRV_ATOMIC_STORE;
  if (holds_matrix(value->layout)) return cannot_encode_op(e);
  return op->nresults ? load_symbolics(e, address, value->layout, value->slots)
                      : store_symbolics(e, address, value->layout, value->slots);
}

static bool encode_atomic(Encoder *e, Op *op) {
  SymbolicValue *old = new_result(e, 0);
  Symbolic address = operand_value(e, 0)->slots[0];
  e->has_atomics = true;
  if (!load_symbolics(e, address, old->layout, old->slots)) return false;
  Symbolic updated = old->slots[0], given = op->noperands > 1
                                                ? operand_value(e, 1)->slots[0]
                                                : defined_as(term_like(updated.bits, 1));
  if (op->noperands == 3) {
    Symbolic expected = operand_value(e, 2)->slots[0];
    updated = poisoned_if(term_or(is_undefined(updated), is_undefined(expected)),
                          select_scalar(term_eq(updated.bits, expected.bits), given, updated));
  } else if (!e->row->lane) {
    updated = given;
  } else if (!combine_scalars(e, e->row->lane, old->layout, &updated, given, true)) {
    return false;
  }
  return store_symbolics(e, address, old->layout, &updated);
}

static bool encode_array_length(Encoder *e, Op *op) {
  const ValueLayout *layout;
  Symbolic address = operand_value(e, 0)->slots[0];
  if (!find_pointee(e, operand_type(op, 0), &layout)) return false;
  if (!address.object || !term_is_zero(address.bits) || !term_is_zero(address.undefined) ||
      !layout->is_open || layout->kind != LAYOUT_STRUCT ||
      field_of(layout, layout->length - 1).layout->kind != LAYOUT_ARRAY)
    return cannot_encode_op(e);
  Field last = field_of(layout, layout->length - 1);
  Term *size = address.object->size, *start = term_like(size, (int64_t)last.offset);
  Term *room = term_select(term_ult(size, start), term_like(size, 0), term_sub(size, start));
  return give_term(e, term_binary(TERM_UDIV, room, term_like(room, (int64_t)last.layout->stride)));
}

const Encoding pointer_encodings[] = {
    {SPIRV_VARIABLE, encode_variable},
    {SPIRV_ADDRESS_OF, encode_address_of},
    {SPIRV_ACCESS_CHAIN, encode_access_chain},
    {SPIRV_IN_BOUNDS_ACCESS_CHAIN, encode_access_chain},
    {SPIRV_PTR_ACCESS_CHAIN, encode_access_chain},
    {SPIRV_IN_BOUNDS_PTR_ACCESS_CHAIN, encode_access_chain},
    {SPIRV_LOAD, encode_access},
    {SPIRV_STORE, encode_access},
    {SPIRV_ATOMIC_LOAD, encode_access},
    {SPIRV_ATOMIC_STORE, encode_access},
    {SPIRV_ARRAY_LENGTH, encode_array_length},
    {SPIRV_ATOMIC_AND, encode_atomic},
    {SPIRV_ATOMIC_OR, encode_atomic},
    {SPIRV_ATOMIC_XOR, encode_atomic},
    {SPIRV_ATOMIC_IADD, encode_atomic},
    {SPIRV_ATOMIC_ISUB, encode_atomic},
    {SPIRV_ATOMIC_SMAX, encode_atomic},
    {SPIRV_ATOMIC_SMIN, encode_atomic},
    {SPIRV_ATOMIC_UMAX, encode_atomic},
    {SPIRV_ATOMIC_UMIN, encode_atomic},
    {SPIRV_ATOMIC_IINCREMENT, encode_atomic},
    {SPIRV_ATOMIC_IDECREMENT, encode_atomic},
    {SPIRV_ATOMIC_EXCHANGE, encode_atomic},
    {SPIRV_ATOMIC_COMPARE_EXCHANGE, encode_atomic},
    {SPIRV_EXT_ATOMIC_FADD, encode_atomic},
    {SPIRV_EXT_ATOMIC_FMIN, encode_atomic},
    {SPIRV_EXT_ATOMIC_FMAX, encode_atomic},
    {0},
};
