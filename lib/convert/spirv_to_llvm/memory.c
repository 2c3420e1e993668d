/* Variables, addresses, loads and stores. */
#include "convert/spirv_to_llvm/patterns.h"
#include "quirks/quirks.h"

static const Type *converted_pointee(Rewriter *rw, const Type *pointer) {
  return converted(rw, pointee_of(pointer));
}

const Type *storage_type(Rewriter *rw, const Type *pointer) {
  const Type *type = converted_pointee(rw, pointer);
  if (!type || !memory_layout(rw, pointee_of(pointer)).is_irregular) return type;
  return llvm_array_type(rw->ctx->i8, memory_layout(rw, pointee_of(pointer)).size);
}

/* ---- Loads and stores ---- */

/* The properties of an llvm.load or llvm.store. */
typedef struct Access {
  const Attr *props[LLVM_ACCESS_NONTEMPORAL + 1];
  const Type *stored; /* see stored_pointee */
} Access;

static bool may_be_misaligned(Rewriter *rw, const Value *pointer) {
  enum { MAX_CHAINS = 16 };
  for (int chains = 0; defining_op(pointer) && is_access_chain(defining_op(pointer)); chains++) {
    pointer = operand(defining_op(pointer), 0);
    const Type *whole = pointee_of(pointer->type);
    if (chains == MAX_CHAINS || !convert_type(rw->types, whole)) return true;
    MemoryLayout layout = memory_layout(rw, whole);
    if (layout.misaligns || layout.is_irregular || pointer_stride(pointer->type) % layout.alignment)
      return true;
  }
  return false;
}

/* `first` is the index of the op's memory access property, which its alignment follows. */
static bool describe_access(Rewriter *rw, Op *op, unsigned first, Value *pointer, Access *access) {
  Context *ctx = rw->ctx;
  if (!converted_pointee(rw, pointer->type)) return false;
  uint32_t flags = prop(op, first) ? enum_value(prop(op, first)) : 0;
  const Type *stored = stored_pointee(rw, pointer);
  MemoryLayout layout = memory_layout(rw, stored);
  if (layout.accesses > MAX_PARTS)
    return decline(rw, "the value has its own layout, and more than {} parts to move one by one",
                   MAX_PARTS);
  int64_t alignment = prop(op, first + 1) ? prop(op, first + 1)->value : 0;
  if (!has_quirk(ctx, QUIRK_LLVM_ALIGNMENT) && (!alignment || layout.is_irregular))
    alignment = layout.is_irregular || may_be_misaligned(rw, pointer);
  *access = (Access){{alignment ? attr_int(ctx->i64, alignment) : NULL,
                      flags & SpvMemoryAccessVolatile ? ctx->unit : NULL,
                      flags & SpvMemoryAccessNontemporal ? ctx->unit : NULL},
                     stored};
  return true;
}

/* `stored` tells how the value, whose LLVM type is `type`, lies at `address`. */
static Value *load_from(Rewriter *rw, const Type *stored, const Type *type, Value *address,
                        const Access *access) {
  if (!memory_layout(rw, stored).is_irregular)
    return result(build_op(rw, LLVM_LOAD, .operands = VALUES(address), .types = TYPES(type),
                           .props = {access->props, COUNT_OF(access->props)}),
                  0);
  Value *whole = llvm_special(rw, LLVM_POISON, type);
  for (int64_t i = 0; i < llvm_part_count(type); i++) {
    Value *place = llvm_offset(rw, address, part_offset(rw, stored, i));
    Value *part = load_from(rw, stored_part(rw, stored, i), llvm_part_type(type, i), place, access);
    whole = llvm_insert(rw, whole, part, i);
  }
  return whole;
}

static void store_to(Rewriter *rw, const Type *stored, Value *value, Value *address,
                     const Access *access) {
  if (!memory_layout(rw, stored).is_irregular) {
    build_op(rw, LLVM_STORE, .operands = VALUES(value, address),
             .props = {access->props, COUNT_OF(access->props)});
    return;
  }
  for (int64_t i = 0; i < llvm_part_count(value->type); i++) {
    Value *place = llvm_offset(rw, address, part_offset(rw, stored, i));
    store_to(rw, stored_part(rw, stored, i), llvm_extract(rw, value, i), place, access);
  }
}

bool lower_load_to_llvm(Rewriter *rw, Op *op, Value *const *in) {
  Access access;
  return describe_access(rw, op, MEMORY_ACCESS, operand(op, 0), &access) &&
         replace(rw, op, load_from(rw, access.stored, converted_result(rw, op), in[0], &access));
}

bool lower_store_to_llvm(Rewriter *rw, Op *op, Value *const *in) {
  Access access;
  if (!describe_access(rw, op, MEMORY_ACCESS, operand(op, 0), &access)) return false;
  store_to(rw, access.stored, in[1], in[0], &access);
  return erase(rw, op);
}

static bool lower_copy(Rewriter *rw, Op *op, Value *const *in) {
  Access target, source;
  unsigned source_props = prop(op, SOURCE_MEMORY_ACCESS) ? SOURCE_MEMORY_ACCESS : MEMORY_ACCESS;
  if (!describe_access(rw, op, MEMORY_ACCESS, operand(op, 0), &target) ||
      !describe_access(rw, op, source_props, operand(op, 1), &source))
    return false;
  const Type *type = converted_pointee(rw, operand_type(op, 0));
  store_to(rw, target.stored, load_from(rw, source.stored, type, in[1], &source), in[0], &target);
  return erase(rw, op);
}

/* ---- Variables ---- */

bool lower_variable_to_llvm(Rewriter *rw, Op *op, Value *const *in) {
  const Type *pointer = result_type(op, 0), *type = storage_type(rw, pointer);
  if (!type) return false;
  if (op->noperands && operand_type(op, 0) != pointee_of(pointer))
    return decline(rw, "the initializer is not of the variable's type");
  /* Anywhere else, an alloca takes more stack each time that it runs. */
  Op *function = ancestor_with(op, FUNCTION);
  if (function && op_block(op) != op_body(function, 0) &&
      !has_quirk(rw->ctx, QUIRK_LLVM_ALLOCA_IN_LOOP))
    rw->cursor = start_of(op_body(function, 0));
  Value *address = llvm_alloca(rw, converted_result(rw, op), type);
  rw->cursor = before_op(op);
  if (op->noperands) {
    MemoryLayout layout = memory_layout(rw, pointee_of(pointer));
    Access access = {{layout.is_irregular ? attr_int(rw->ctx->i64, 1) : NULL}};
    if (layout.accesses > MAX_PARTS)
      return decline(rw, "the initializer has more than {} parts", MAX_PARTS);
    store_to(rw, pointee_of(pointer), in[0], address, &access);
  }
  return replace(rw, op, address);
}

static bool lower_address_of(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *name = symbol_ref_leaf(prop(op, REFERENCED_SYMBOL));
  return replace(rw, op, llvm_address_of(rw, name, converted_result(rw, op)));
}

/* ---- Access chains ---- */

/* The verifier has checked that a struct's index is a constant inside it. */
static int64_t member_index(const Op *op, uint32_t index) {
  return constant_of(operand(op, index))->value;
}

static Value *add_scaled(Rewriter *rw, Value *address, Value *index, int64_t stride) {
  return llvm_gep(rw, llvm_array_type(rw->ctx->i8, stride), VALUES(address, index),
                  INTS(LLVM_DYNAMIC_INDEX));
}

static Value *chain_in_bytes(Rewriter *rw, Op *op, Value *const *in, uint32_t first,
                             const Type *type) {
  int64_t stride = pointer_stride(operand_type(op, 0));
  Value *address =
      first == 1 ? in[0]
                 : add_scaled(rw, in[0], in[1], stride ? stride : memory_layout(rw, type).size);
  for (uint32_t i = first; i < op->noperands; i++) {
    int64_t member = is_struct(type) ? member_index(op, i) : 0;
    address = is_struct(type) ? llvm_offset(rw, address, part_offset(rw, type, member))
                              : add_scaled(rw, address, in[i], part_offset(rw, type, 1));
    type = stored_part(rw, type, member);
  }
  return address;
}

/* Only an access chain tells that a pointer leads into a row-major or padded matrix. */
static bool loses_matrix_layout(Rewriter *rw, const Value *pointer) {
  const Type *stored = stored_pointee(rw, pointer);
  if (stored == pointee_of(pointer->type) || !memory_layout(rw, stored).is_irregular) return false;
  FOR_EACH_USE (use, pointer) {
    const Op *user = use_user(use);
    bool is_access = user->kind == SPIRV_LOAD || user->kind == SPIRV_COPY_MEMORY ||
                     (user->kind == SPIRV_STORE && !use_index(use));
    if (!is_access && !is_access_chain(user)) return true;
  }
  return false;
}

static bool lower_chain(Rewriter *rw, Op *op, Value *const *in) {
  const Type *whole = converted_pointee(rw, operand_type(op, 0));
  if (!whole) return false;
  if (loses_matrix_layout(rw, result(op, 0)))
    return decline(rw, "a pointer into a row-major or padded matrix is passed on; pass the value");
  uint32_t first = op->noperands - (uint32_t)chain_indices(op).len;
  const Type *stored = stored_pointee(rw, operand(op, 0));
  if (memory_layout(rw, stored).is_irregular || pointer_stride(operand_type(op, 0)))
    return replace(rw, op, chain_in_bytes(rw, op, in, first, stored));
  if (op->noperands == 1) return replace(rw, op, in[0]);
  Arena *scratch = &rw->ctx->scratch;
  ValueVec operands = {0};
  IntVec indices = {0};
  vec_push(scratch, &operands, in[0]);
  vec_push(scratch, &operands, first == 1 ? llvm_int(rw, in[1]->type, 0) : in[1]);
  vec_push(scratch, &indices, LLVM_DYNAMIC_INDEX);
  const Type *type = whole;
  for (uint32_t i = first; i < op->noperands; i++) {
    if (is_vector(type) && is_bool(type->element) && !has_quirk(rw->ctx, QUIRK_LLVM_LAYOUT))
      return decline(rw, "a lane of a vector of booleans has no address in LLVM");
    int64_t index = is_llvm_struct(type) ? member_index(op, i) : LLVM_DYNAMIC_INDEX;
    if (!is_llvm_struct(type)) vec_push(scratch, &operands, in[i]);
    vec_push(scratch, &indices, index);
    type = llvm_part_type(type, index);
  }
  return replace(rw, op, llvm_gep(rw, whole, AS(Values, operands), AS(Ints, indices)));
}

static const Pattern rows[] = {
    LOWERING("variable", SPIRV_VARIABLE, lower_variable_to_llvm),
    LOWERING("global-variable", SPIRV_GLOBAL_VARIABLE, lower_global_to_llvm),
    LOWERING("addressof", SPIRV_ADDRESS_OF, lower_address_of),
    LOWERING("load", SPIRV_LOAD, lower_load_to_llvm),
    LOWERING("store", SPIRV_STORE, lower_store_to_llvm),
    LOWERING("access-chain", SPIRV_ACCESS_CHAIN, lower_chain),
    EXTRA_LOWERING("in-bounds-access-chain", SPIRV_IN_BOUNDS_ACCESS_CHAIN, lower_chain),
    EXTRA_LOWERING("ptr-access-chain", SPIRV_PTR_ACCESS_CHAIN, lower_chain),
    EXTRA_LOWERING("in-bounds-ptr-access-chain", SPIRV_IN_BOUNDS_PTR_ACCESS_CHAIN, lower_chain),
    EXTRA_LOWERING("copy-memory", SPIRV_COPY_MEMORY, lower_copy),
    {0},
};

const PatternSet llvm_memory_patterns = {rows, llvm_quirks};
