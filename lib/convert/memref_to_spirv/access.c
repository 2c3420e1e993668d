/* Loads, stores and sizes. */
#include "convert/memref_to_spirv/patterns.h"
#include "convert/spirv/formula.h"
#include "convert/spirv/lowering.h"
#include "dialect/spirv/composite.h"
#include "ir/layout.h"
#include "quirks/quirks.h"
#include "rewrite/constants.h"

bool accessed_element(Rewriter *rw, Op *op, Value *const *in, unsigned memref, Element *element) {
  Values indices = {in + memref + 1, op->noperands - memref - 1};
  if (!find_element(rw, operand_type(op, memref), in[memref], indices, element)) return false;
  if (op->kind == MEMREF_LOAD || op->kind == MEMREF_STORE) {
    const Attr *hint = prop(op, ACCESS_NONTEMPORAL), *alignment = prop(op, ACCESS_ALIGNMENT);
    element->is_nontemporal = hint && hint->value;
    element->alignment = alignment ? alignment->value : 0;
  }
  return true;
}

bool memref_lower_load(Rewriter *rw, Op *op, Value *const *in) {
  Element element;
  Value *value = accessed_element(rw, op, in, 0, &element) ? load_element(rw, &element) : NULL;
  return value && replace(rw, op, value);
}

/* Cheaper than MLIR's way, which divides a position as if it could be negative, and takes four
 * instructions to extend a field. */
static bool lower_packed_load(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = result_type(op, 0);
  if (!is_pointer(in[0]->type) ||
      !packed_width(source, element_or_self(stored_element(in[0]->type))))
    return decline(rw, "its elements are not packed");
  Element element;
  Value *value = accessed_element(rw, op, in, 0, &element) ? load_field(rw, &element) : NULL;
  return value && replace(rw, op, value);
}

static const Pattern packed_rows[] = {
    PATTERN("memref-load-field", MEMREF_LOAD, lower_packed_load,
            .unless = QUIRK_MEMREF_PACKED_ELEMENTS),
    {0},
};
const PatternSet packed_load_to_spirv = {packed_rows};

bool memref_lower_store(Rewriter *rw, Op *op, Value *const *in) {
  Element element;
  return accessed_element(rw, op, in, 1, &element) && store_element(rw, &element, in[0]) &&
         erase(rw, op);
}

/* A buffer knows its length, which gives the one size that is not static. */
bool memref_lower_dim(Rewriter *rw, Op *op, Value *const *in) {
  const Type *memref = operand_type(op, 0), *pointer = in[0]->type;
  if (storage_class_of(pointer) != SpvStorageClassStorageBuffer || targets_kernel(rw))
    return decline(rw, "only a StorageBuffer knows its length");
  if (memref_layout(memref) || count_dynamic(memref->shape) != 1 || dim_of(memref, 0) != DYNAMIC)
    return decline(rw, "only the first size may be dynamic, and there must be no layout");
  if (packed_width(memref->element, stored_element(pointer)))
    return decline(rw, "a length in words does not tell how many packed elements there are");
  if (rank_of(memref) > 1 && !is_int_zero(constant_of(operand(op, 1))))
    return decline(rw, "the dimension is not a constant");
  int64_t row = shape_product(DROP(Ints, memref->shape, 1));
  if (!row || row > INT32_MAX) return decline(rw, "its rows are empty or too long");
  Op *length = build_op(rw, SPIRV_ARRAY_LENGTH, .operands = VALUES(in[0]),
                        .types = TYPES(rw->ctx->i32), .props = ATTRS(attr_int(rw->ctx->i32, 0)));
  Value *size = row == 1 ? result(length, 0) : with_int(rw, SPIRV_UDIV, result(length, 0), row);
  return replace(rw, op, convert_lanes(rw, SPIRV_UCONVERT, size, spirv_index_type(rw)));
}

/* The layout orders the indices from the slowest to the fastest, and x is the fastest. */
static bool image_coordinates(Rewriter *rw, const Type *memref, Value *const *indices,
                              Value **coordinates) {
  size_t rank = memref->shape.len;
  const Attr *map = memref_layout_map(memref);
  if (!affine_is_permutation(map)) return decline(rw, "an image's layout must be a permutation");
  for (size_t i = 0; i < rank; i++) {
    size_t dim = (size_t)map->attrs.data[i]->value;
    if (has_quirk(rw->ctx, QUIRK_MEMREF_IMAGE_COORDINATES))
      coordinates[rank - 1 - dim] = indices[i];
    else
      coordinates[rank - 1 - i] = indices[dim];
  }
  return true;
}

bool memref_lower_image_load(Rewriter *rw, Op *op, Value *const *in) {
  const Type *memref = operand_type(op, 0);
  if (memref_storage_class(memref) != SpvStorageClassImage)
    return decline(rw, "it is not an image");
  Value *lanes[3];
  if (!image_coordinates(rw, memref, in + 1, lanes)) return false;
  Value *image = build(rw, SPIRV_IMAGE, spirv_load(rw, in[0]));
  size_t rank = memref->shape.len;
  Value *coordinates = rank == 1 ? lanes[0]
                                 : build_value(rw, SPIRV_COMPOSITE_CONSTRUCT,
                                               type_vector_of(rank_of(memref), lanes[0]->type),
                                               (Values){lanes, rank});
  Value *texel =
      build_typed(rw, SPIRV_IMAGE_FETCH, type_vector_of(4, memref->element), image, coordinates);
  return replace(rw, op, spirv_extract(rw, texel, INTS(0)));
}
