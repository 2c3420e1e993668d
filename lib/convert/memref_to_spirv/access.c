/* Loads and stores. */
#include "convert/memref_to_spirv/patterns.h"
#include "dialect/spirv/composite.h"
#include "ir/layout.h"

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

bool memref_lower_store(Rewriter *rw, Op *op, Value *const *in) {
  Element element;
  return accessed_element(rw, op, in, 1, &element) && store_element(rw, &element, in[0]) &&
         erase(rw, op);
}

/* The layout orders the indices from the slowest to the fastest, and x is the fastest. */
static bool image_coordinates(Rewriter *rw, const Type *memref, Value *const *indices,
                              Value **coordinates) {
  size_t rank = memref->shape.len;
  const Attr *map = memref_layout_map(memref);
  if (!affine_is_permutation(map)) return decline(rw, "an image's layout must be a permutation");
  for (size_t i = 0; i < rank; i++) {
    size_t dim = (size_t)map->attrs.data[i]->value;
    if (rw->ctx->bug_compatible)
      coordinates[rank - 1 - dim] = indices[i];
    else
      coordinates[rank - 1 - i] = indices[dim];
  }
  return true;
}

bool memref_lower_image_load(Rewriter *rw, Op *op, Value *const *in) {
  const Type *memref = operand_type(op, 0);
  if (memref_storage_class(memref) != SpvStorageClassImage) return decline(rw, "it is no image");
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
