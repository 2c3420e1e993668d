/* Global variables and their initializers. */
#include "convert/spirv_to_llvm/patterns.h"
#include "ir/symbol.h"

/* The scalars of an initializer that has a layout of its own, as a packed struct with padding. */
typedef struct Flattened {
  TypeVec members;
  ValueVec values; /* NULL for padding */
  int64_t size;
} Flattened;

static void pad_to(Rewriter *rw, Flattened *flat, int64_t size) {
  if (size <= flat->size) return;
  vec_push(&rw->ctx->scratch, &flat->members, llvm_array_type(rw->ctx->i8, size - flat->size));
  vec_push(&rw->ctx->scratch, &flat->values, NULL);
  flat->size = size;
}

static bool flatten(Rewriter *rw, Flattened *flat, Op *definition, const Type *type,
                    int64_t offset) {
  if (offset < flat->size || flat->values.len > MAX_PARTS) return false;
  if (is_int_or_float(type)) {
    Value *value = specialized_value(rw, definition, convert_type(rw->types, type));
    if (!value) return false;
    pad_to(rw, flat, offset);
    vec_push(&rw->ctx->scratch, &flat->members, value->type);
    vec_push(&rw->ctx->scratch, &flat->values, value);
    flat->size += memory_layout(rw, type).size;
    return true;
  }
  if (!is_spirv_composite(type) || composite_length(type) <= 0) return false;
  for (int64_t i = 0; i < composite_length(type); i++)
    if (!flatten(rw, flat, spec_constituent(definition, i), stored_part(rw, type, i),
                 offset + part_offset(rw, type, i)))
      return false;
  return true;
}

static Value *flattened_value(Rewriter *rw, Op *definition, const Type *type) {
  Flattened flat = {0};
  if (!flatten(rw, &flat, definition, type, 0)) return NULL;
  pad_to(rw, &flat, memory_layout(rw, type).size);
  Value *whole =
      llvm_special(rw, LLVM_POISON, llvm_struct_type(rw->ctx, AS(Types, flat.members), true));
  for (uint32_t i = 0; i < flat.values.len; i++) {
    Value *part = flat.values.data[i];
    whole =
        llvm_insert(rw, whole, part ? part : llvm_special(rw, LLVM_ZERO, flat.members.data[i]), i);
  }
  return whole;
}

static bool initialize_global(Rewriter *rw, Op *op, Op *global, const Type *type) {
  const Type *pointee = pointee_of(global_type(op));
  Op *definition = lookup_symbol(parent_op(op), prop(op, GLOBAL_INITIALIZER));
  create_block(rw, op_region(global, 0), NULL, (Types){0});
  Value *value = !definition ? llvm_special(rw, LLVM_ZERO, type)
                 : memory_layout(rw, pointee).is_irregular
                     ? flattened_value(rw, definition, pointee)
                     : specialized_value(rw, definition, type);
  if (!value)
    return decline(rw, "LLVM has no such initializer, or it has more than {} parts", MAX_PARTS);
  set_prop(rw, global, LLVM_GLOBAL_TYPE, attr_type(value->type));
  llvm_return(rw, value);
  return true;
}

bool lower_global_to_llvm(Rewriter *rw, Op *op, Value *const *in) {
  const Type *pointer = global_type(op), *type = storage_type(rw, pointer);
  if (!type) return false;
  SpvStorageClass storage = storage_class_of(pointer);
  bool is_own = storage == SpvStorageClassPrivate || storage == SpvStorageClassWorkgroup;
  bool is_constant = storage == SpvStorageClassInput || storage == SpvStorageClassUniformConstant;
  Op *global = llvm_global(rw, symbol_name(op), type, is_own ? LINKAGE_PRIVATE : LINKAGE_EXTERNAL,
                           is_constant, converted(rw, pointer)->tag);
  if (prop(op, GLOBAL_LOCATION)) op_set_attr(global, str("location"), prop(op, GLOBAL_LOCATION));
  return (!has_initializer(op) || initialize_global(rw, op, global, type)) && erase(rw, op);
}
