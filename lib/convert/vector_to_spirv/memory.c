/* vector.load and vector.store. Logical pointers cannot be cast, so there each lane is accessed. */
#include "convert/memref_to_spirv/element.h"
#include "convert/memref_to_spirv/positions.h"
#include "convert/vector_to_spirv/patterns.h"

bool access_whole_vector(Rewriter *rw, Op *op, Value *const *in, Value *pointer, const Type *type,
                         int64_t alignment) {
  if (alignment >= UINT32_MAX) return decline(rw, "the alignment exceeds 32 bits");
  if (pointee_of(pointer->type) != type)
    pointer = build_typed(rw, SPIRV_BITCAST, type_pointer(type, storage_class_of(pointer->type)),
                          pointer);
  const Attr *aligned[] = {attr_enum(rw->ctx, &spirv_memory_access_enum, SpvMemoryAccessAligned),
                           attr_int(rw->ctx->i32, alignment)};
  Attrs props = {aligned, alignment ? COUNT_OF(aligned) : 0};
  if (op->kind == VECTOR_LOAD)
    return replace_with_op(rw, op,
                           build_op(rw, SPIRV_LOAD, .operands = VALUES(pointer),
                                    .types = TYPES(type), .props = props));
  build_op(rw, SPIRV_STORE, .operands = VALUES(pointer, in[0]), .props = props);
  return erase(rw, op);
}

static bool find_first_lane(Rewriter *rw, Op *op, Value *const *in, unsigned base, Element *first) {
  Values indices = {in + base + 1, op->noperands - base - 1};
  if (!find_element(rw, operand_type(op, base), in[base], indices, first)) return false;
  if (prop(op, VECTOR_ALIGNMENT)) first->alignment = prop(op, VECTOR_ALIGNMENT)->value;
  return true;
}

/* Three lanes take the room of four, so they are never accessed at once. */
static bool can_cast_pointer(const Rewriter *rw, const Element *first, const Type *type) {
  bool is_physical =
      (targets_kernel(rw) && has_capability(spirv_target(rw), SpvCapabilityAddresses)) ||
      is_physical_pointer(first->address.base->type);
  return is_physical && is_vector(type) && type->element == first->stored && !is_packed(first) &&
         element_count(type) != 3;
}

/* Unless the op says more, the vector is only aligned like one lane. */
static bool access_by_cast(Rewriter *rw, Op *op, Value *const *in, const Element *first,
                           const Type *type) {
  int64_t alignment = first->alignment ? first->alignment : first->stored->width / 8;
  return access_whole_vector(rw, op, in, word_pointer(rw, first), type, alignment);
}

static Element lane_element(Rewriter *rw, Element first, int64_t lane) {
  if (!lane) return first;
  first.address.position = fold_built(rw, with_int(rw, SPIRV_IADD, first.address.position, lane));
  first.alignment = 0;
  return first;
}

/* ---- Aligned vectors, in an array of vectors or in whole words ---- */

/* The access as one to an element of the type `vector`, which takes `*parts` of the array's. */
static bool find_aligned_vector(Rewriter *rw, Op *op, Value *const *in, const Type *vector,
                                Element *whole, int64_t *parts) {
  const Attr *alignment = prop(op, VECTOR_ALIGNMENT);
  int64_t lanes = lane_count(vector);
  if (!alignment || !is_int_or_float(vector->element) || vector->element->width < 8 ||
      rank_of(vector) != 1 || (lanes != 2 && lanes != 4) ||
      alignment->value < bits_in_lanes(vector) / 8)
    return decline(rw, "it is not known to be aligned like a whole vector");
  if (!find_first_lane(rw, op, in, op->kind == VECTOR_STORE, whole)) return false;
  int64_t count = bits_in_lanes(vector) / bits_per_lane(whole->stored);
  bool is_one = count > 1 && count == whole->address.lanes;
  if (is_vector(whole->source) || (!is_one && !(is_packed(whole) && count)))
    return decline(rw, "its array holds neither such vectors nor words of such lanes");
  *parts = is_one ? 1 : count;
  ElementAddress *address = &whole->address;
  address->position = fold_built(rw, with_int(rw, SPIRV_UDIV, address->position, lanes / *parts));
  if (is_one) address->lanes = 0;
  *whole =
      (Element){vector, count > 1 ? type_vector_of(count, whole->stored) : whole->stored, *address};
  return true;
}

static Value *part_pointer(Rewriter *rw, ElementAddress address, int64_t part) {
  if (part) address.position = fold_built(rw, with_int(rw, SPIRV_IADD, address.position, part));
  return pointer_to(rw, address);
}

bool lower_aligned_load(Rewriter *rw, Op *op, Value *const *in) {
  Element whole;
  int64_t count;
  if (!find_aligned_vector(rw, op, in, result_type(op, 0), &whole, &count)) return false;
  Value **parts = new_values(rw, (size_t)count);
  for (int64_t i = 0; i < count; i++) parts[i] = spirv_load(rw, part_pointer(rw, whole.address, i));
  Value *value =
      from_stored(rw, &whole, count == 1 ? parts[0] : spirv_from_lanes(rw, whole.stored, parts));
  return value && replace(rw, op, value);
}

bool lower_aligned_store(Rewriter *rw, Op *op, Value *const *in) {
  Element whole;
  int64_t count;
  if (!find_aligned_vector(rw, op, in, operand_type(op, 0), &whole, &count) ||
      !can_store_to(rw, &whole))
    return false;
  Value *stored = to_stored(rw, &whole, in[0]);
  for (int64_t i = 0; i < count; i++) {
    Value *pointer = part_pointer(rw, whole.address, i);
    spirv_store(rw, pointer, count == 1 ? stored : spirv_lane(rw, stored, i));
  }
  return erase(rw, op);
}

/* ---- Runs of accesses that fill a vector of four words ---- */

/* Gives the pointer to that vector, and the element that each piece is. */
static Value *find_run_pointer(Rewriter *rw, Op *op, Value *const *in, AccessRun *run,
                               Element *piece) {
  const Type *memref = accessed_memref(op)->type, *vector = accessed_vector(op);
  if (!is_in_words(memref) || stored_lanes(memref) != RUN_BYTES / 4 ||
      stated_alignment(op) < RUN_BYTES || !find_access_run(op, run))
    return decline(rw, "it starts no aligned run of 16 bytes in an array of vectors"), NULL;
  if (!find_first_lane(rw, op, in, op->kind == VECTOR_STORE, piece)) return NULL;
  ElementAddress address = piece->address;
  address.position =
      fold_built(rw, with_int(rw, SPIRV_UDIV, address.position, run->len * lane_count(vector)));
  address.lanes = 0;
  *piece =
      (Element){vector, run->len == 2 ? type_vector_of(2, piece->stored) : piece->stored, address};
  return pointer_to(rw, address);
}

bool lower_load_run(Rewriter *rw, Op *op, Value *const *in) {
  AccessRun run;
  Element piece;
  Value *pointer = find_run_pointer(rw, op, in, &run, &piece);
  if (!pointer) return false;
  Value *all = spirv_load(rw, pointer), *words[RUN_BYTES / 4];
  for (size_t i = 0; i < COUNT_OF(words); i++) words[i] = spirv_lane(rw, all, (int64_t)i);
  for (uint32_t i = 0; i < run.len; i++) {
    Value *own = spirv_from_lanes(rw, piece.stored, words + i * lane_count(piece.stored));
    Value *value = from_stored(rw, &piece, own);
    if (!value) return false;
    replace(rw, run.pieces[i], value);
  }
  return true;
}

bool lower_store_run(Rewriter *rw, Op *op, Value *const *in) {
  AccessRun run;
  Element piece;
  Value *pointer = find_run_pointer(rw, op, in, &run, &piece), *words[RUN_BYTES / 4];
  if (!pointer || !can_store_to(rw, &piece)) return false;
  for (uint32_t i = 0; i < run.len; i++) {
    if (i && next_op(run.pieces[i - 1]) != run.pieces[i])
      return decline(rw, "other ops stand between the stores");
    Value *value = remapped(rw, operand(run.pieces[i], 0));
    if (!value) return false;
    Value *own = to_stored(rw, &piece, value);
    for (int64_t k = 0; k < lane_count(own->type); k++)
      words[i * lane_count(own->type) + k] = spirv_lane(rw, own, k);
  }
  spirv_store(rw, pointer, spirv_from_lanes(rw, pointee_of(pointer->type), words));
  for (uint32_t i = 0; i < run.len; i++) erase(rw, run.pieces[i]);
  return true;
}

/* ---- Any other ---- */

bool lower_vector_load(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  Element first;
  if (!type || !find_first_lane(rw, op, in, 0, &first)) return false;
  if (can_cast_pointer(rw, &first, type)) return access_by_cast(rw, op, in, &first, type);
  bool is_whole = is_vector(first.source);
  Value **lanes = new_values(rw, lane_count(type));
  for (int64_t i = 0; i < (is_whole ? 1 : lane_count(type)); i++) {
    Element element = lane_element(rw, first, i);
    lanes[i] = load_element(rw, &element);
    if (!lanes[i]) return false;
  }
  return replace(rw, op, is_whole ? lanes[0] : spirv_from_lanes(rw, type, lanes));
}

bool lower_vector_store(Rewriter *rw, Op *op, Value *const *in) {
  Element first;
  if (!find_first_lane(rw, op, in, 1, &first)) return false;
  if (can_cast_pointer(rw, &first, in[0]->type))
    return access_by_cast(rw, op, in, &first, in[0]->type);
  bool is_whole = is_vector(first.source);
  for (int64_t i = 0; i < (is_whole ? 1 : lane_count(in[0]->type)); i++) {
    Element element = lane_element(rw, first, i);
    if (!store_element(rw, &element, is_whole ? in[0] : spirv_lane(rw, in[0], i))) return false;
  }
  return erase(rw, op);
}
