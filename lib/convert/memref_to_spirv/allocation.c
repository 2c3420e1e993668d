/* Allocations and globals become variables. */
#include "convert/memref_to_spirv/patterns.h"
#include "convert/memref_to_spirv/storage_classes.h"
#include "ir/dense.h"
#include "ir/layout.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

/* Globals are added at the start of the block, so counting can stop at the last one made here. */
typedef struct GlobalCount {
  const Op *newest;
  uint32_t generation;
  unsigned count; /* from `newest` on */
} GlobalCount;

static unsigned count_globals(const Context *ctx, Block *block, const GlobalCount *known) {
  unsigned count = 0;
  FOR_EACH_OP (op, block) {
    if (op == known->newest && known->generation == ctx->generation) return count + known->count;
    count += op->kind == SPIRV_GLOBAL_VARIABLE;
  }
  return count;
}

Op *workgroup_global(Rewriter *rw, Op *user, const Type *pointer) {
  static const char cache_key;
  Context *ctx = rw->ctx;
  Op *table = nearest_symbol_table(parent_op(user));
  if (!table) return decline(rw, "no module is around it"), NULL;
  GlobalCount *known = context_cache(ctx, &cache_key, sizeof *known);
  unsigned count = count_globals(ctx, op_body(table, 0), known), suffix = 0;
  Str name = format_text(ctx, "__workgroup_mem__{}", count);
  Cursor cursor = rw->cursor;
  rw->cursor = start_of(op_body(table, 0));
  Op *global = spirv_global(rw, unique_symbol_name(table, name, &suffix), pointer);
  rw->cursor = cursor;
  *known = (GlobalCount){global, ctx->generation, count + 1};
  return global;
}

static bool can_allocate(Rewriter *rw, const Op *op, const Type *type) {
  if (!is_memref(type) || !has_static_shape(type)) return decline(rw, "its shape is not static");
  int storage = memref_storage_class(type);
  if (!has_quirk(rw->ctx, QUIRK_MEMREF_MISSING_OPS))
    return storage == SpvStorageClassWorkgroup || storage == SpvStorageClassFunction ||
           decline(rw, "a kernel can allocate only Workgroup and Function memory");
  return (storage ==
              (op->kind == MEMREF_ALLOCA ? SpvStorageClassFunction : SpvStorageClassWorkgroup) &&
          is_int_or_float(element_or_self(type->element))) ||
         decline(rw, "MLIR does not allocate this type");
}

bool memref_lower_allocation(Rewriter *rw, Op *op, Value *const *in) {
  if (!can_allocate(rw, op, result_type(op, 0))) return false;
  const Type *pointer = converted(rw, result_type(op, 0));
  if (!pointer) return false;
  if (storage_class_of(pointer) == SpvStorageClassFunction)
    return replace(rw, op, spirv_variable(rw, pointee_of(pointer)));
  Op *global = workgroup_global(rw, op, pointer);
  return global && replace(rw, op, spirv_address_of(rw, global));
}

bool memref_lower_dealloc(Rewriter *rw, Op *op, Value *const *in) {
  return can_allocate(rw, op, operand_type(op, 0)) && erase(rw, op);
}

/* ---- Globals ---- */

/* A constant in Function memory. Each reader gets a variable of its own. */
static bool is_table(const Op *global) {
  const Type *type = prop(global, MEMREF_GLOBAL_TYPE)->type;
  return memref_storage_class(type) == SpvStorageClassFunction && !memref_layout(type) &&
         is_int_index_or_float(type->element) && prop(global, MEMREF_GLOBAL_CONSTANT) &&
         is_dense(prop(global, MEMREF_GLOBAL_INITIAL_VALUE));
}

static const Type *global_pointer(Rewriter *rw, const Op *global) {
  const Type *type = prop(global, MEMREF_GLOBAL_TYPE)->type;
  int storage = memref_storage_class(type);
  bool is_variable = (storage == SpvStorageClassWorkgroup || storage == SpvStorageClassPrivate) &&
                     !is_elements_attr(prop(global, MEMREF_GLOBAL_INITIAL_VALUE));
  if (is_variable || is_table(global)) return converted(rw, type);
  return decline(rw,
                 "it is not a dense constant in Function memory, nor uninitialized Workgroup or "
                 "Private memory"),
         NULL;
}

bool memref_lower_global(Rewriter *rw, Op *op, Value *const *in) {
  const Type *pointer = global_pointer(rw, op);
  if (!pointer) return false;
  if (!is_table(op)) spirv_global(rw, symbol_name(op), pointer);
  return erase(rw, op);
}

/* The bytes of `dense`, as the `array` holds them. */
static const Attr *table_contents(const Attr *dense, const Type *array) {
  Context *ctx = dense->ctx;
  const Type *source = dense->type->element, *stored = array->element;
  const Type *type = type_tensor(INTS(array_length(array)), stored, NULL);
  uint32_t width = packed_width(source, stored), per_word = width ? stored->width / width : 1;
  size_t size = scalar_size(stored), words = is_splat(dense) ? 1 : array_length(array);
  int64_t count = is_splat(dense) ? per_word : dense_count(dense);
  unsigned char *bytes = ARENA_NEW(&ctx->scratch, unsigned char, words *size);
  for (size_t word = 0; word < words; word++) {
    uint64_t bits = 0;
    for (uint32_t i = 0; i < per_word && (int64_t)(word * per_word + i) < count; i++) {
      Str element =
          dense_element_bytes(dense, is_splat(dense) ? 0 : (int64_t)(word * per_word + i));
      uint64_t field = 0;
      for (size_t j = element.len; j--;) field = field << 8 | (unsigned char)element.data[j];
      bits |= (field & low_bits_mask(source->width)) << i * width;
    }
    for (size_t j = 0; j < size; j++) bytes[word * size + j] = (unsigned char)(bits >> 8 * j);
  }
  return dense_from_bytes(type, (Str){(const char *)bytes, words * size});
}

static Value *table_variable(Rewriter *rw, const Op *global, const Type *pointer) {
  const Type *whole = pointee_of(pointer);
  const Type *array = is_struct(whole) ? struct_members(whole).data[0] : whole;
  Value *variable = spirv_variable(rw, whole);
  Value *contents =
      spirv_constant(rw, array, table_contents(prop(global, MEMREF_GLOBAL_INITIAL_VALUE), array));
  spirv_store(
      rw, is_struct(whole) ? spirv_access_chain(rw, variable, VALUES(spirv_i32(rw, 0))) : variable,
      contents);
  return variable;
}

bool memref_lower_get_global(Rewriter *rw, Op *op, Value *const *in) {
  Op *global = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  if (op_is(global, SPIRV_GLOBAL_VARIABLE)) return replace(rw, op, spirv_address_of(rw, global));

  const Type *pointer = global ? global_pointer(rw, global) : NULL;
  if (!pointer) return false;
  if (is_table(global)) return replace(rw, op, table_variable(rw, global, pointer));
  return replace_with_op(rw, op,
                         build_op(rw, SPIRV_ADDRESS_OF, .types = TYPES(pointer),
                                  .props = ATTRS(prop(op, REFERENCED_SYMBOL))));
}
