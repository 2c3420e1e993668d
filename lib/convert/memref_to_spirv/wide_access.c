/* A logical pointer cannot be cast, so a vector is one access only in an array of vectors or, if
 * its lanes are packed, in whole words. This finds the accesses that are aligned for that, and the
 * buffers that can be such arrays. */
#include "convert/memref_to_spirv/buffer_names.h"
#include "convert/memref_to_spirv/descriptor.h"
#include "convert/memref_to_spirv/expand.h"
#include "convert/memref_to_spirv/positions.h"
#include "convert/spirv/lowering.h"

typedef struct Widening {
  PassRun *run;
  SpirvConverter *converter;
  Map zeros;   /* for starts_at_multiple */
  Map in_runs; /* the accesses that are pieces of aligned runs */
  Map seen;    /* memrefs */
} Widening;

/* ---- Accesses ---- */

/* How many scalars of the converted array the access covers; 0 if it is of no use to widen it. */
static int64_t covered_scalars(const Widening *self, const Op *access) {
  if (!is_vector_access(access)) return 0;
  const Type *memref = accessed_memref(access)->type, *vector = accessed_vector(access);
  int storage = memref_storage_class(memref);
  if (!is_int_or_float(memref->element) || memref->element->width < 8 || rank_of(vector) != 1 ||
      (lane_count(vector) != 2 && lane_count(vector) != 4) ||
      (storage != SpvStorageClassStorageBuffer && storage != SpvStorageClassWorkgroup))
    return 0;
  const Type *pointer = convert_type(&self->converter->base, memref);
  return pointer ? bits_in_lanes(vector) / bits_per_lane(stored_element(pointer)) : 0;
}

static int64_t accessed_bytes(const Op *access) {
  return bits_in_lanes(accessed_vector(access)) / 8;
}

static bool is_aligned(const Op *access) {
  return stated_alignment(access) >= accessed_bytes(access);
}

static bool prove_alignment(Widening *self, Op *access, int64_t bytes) {
  if (stated_alignment(access) >= bytes) return true;
  if (!starts_at_multiple(&self->zeros, access,
                          bytes * 8 / accessed_vector(access)->element->width) ||
      !take_step(self->run->steps, "vector-prove-alignment", access))
    return false;
  op_set_prop(access, VECTOR_ALIGNMENT, attr_int(self->run->ctx->i64, bytes));
  return true;
}

/* Stores become one only where all their values are at hand. */
static void find_run(Widening *self, Op *first) {
  AccessRun run;
  if (map_get(&self->in_runs, first) || !find_access_run(first, &run) ||
      !prove_alignment(self, first, RUN_BYTES) ||
      (first->kind == VECTOR_STORE && !take_step(self->run->steps, "vector-gather-stores", first)))
    return;
  Op *last = run.pieces[run.len - 1];
  for (uint32_t i = 0; i < run.len; i++) {
    map_put(&self->in_runs, run.pieces[i], first);
    if (first->kind == VECTOR_STORE && run.pieces[i] != last)
      move_op(&(Rewriter){self->run->ctx}, run.pieces[i], before_op(last));
  }
}

/* ---- Buffers ---- */

/* Of all accesses to a buffer. One that is not an aligned vector counts as 0 scalars. */
typedef struct Survey {
  int64_t widest, narrowest;
  bool has_atomics, has_runs, has_only_runs, stores_part_of_word;
} Survey;

static Survey survey_buffer(const Widening *self, ValueVec names) {
  Survey survey = {0, INT64_MAX, .has_only_runs = true};
  for (uint32_t i = 0; i < names.len; i++) {
    FOR_EACH_USE (use, names.data[i]) {
      const Op *user = use_user(use);
      if (user->kind == MEMREF_DEALLOC || (user->nresults && view_op_of(result(user, 0)))) continue;
      int64_t covered = covered_scalars(self, user);
      if (covered && !is_aligned(user)) covered = 0;
      bool is_in_run = map_get(&self->in_runs, user) != NULL;
      survey.widest = MAX(survey.widest, covered);
      survey.narrowest = MIN(survey.narrowest, covered);
      survey.has_atomics |=
          user->kind == MEMREF_ATOMIC_RMW || user->kind == MEMREF_GENERIC_ATOMIC_RMW;
      survey.has_runs |= is_in_run;
      survey.has_only_runs &= is_in_run;
      survey.stores_part_of_word |= !user->nresults && (!covered || accessed_bytes(user) < 4);
    }
  }
  return survey;
}

/* If a buffer ended in part of a vector, that part would lie outside the array. */
static bool ends_in_whole_vector(const Type *memref, int64_t bits) {
  return has_static_shape(memref) && (memref_storage_class(memref) == SpvStorageClassWorkgroup ||
                                      memref_span(memref) % (bits / memref->element->width) == 0);
}

/* NULL if it is to stay an array of scalars. */
static const Type *widened_type(const Widening *self, ValueVec names) {
  const Type *type = names.data[0]->type, *pointer = convert_type(&self->converter->base, type);
  Survey survey = survey_buffer(self, names);
  if (survey.has_atomics || !pointer) return NULL;
  int64_t scalar_bits = stored_element(pointer)->width;
  bool would_need_atomics = survey.stores_part_of_word && scalar_bits < 32;
  if (survey.has_runs && !would_need_atomics &&
      (ends_in_whole_vector(type, RUN_BYTES * 8L) ||
       (!has_static_shape(type) && survey.has_only_runs)))
    return memref_in_vectors(type, RUN_BYTES / 4, true);
  if (survey.widest < 2) return NULL;
  return ends_in_whole_vector(type, survey.widest * scalar_bits) ||
                 (!has_static_shape(type) && survey.narrowest == survey.widest)
             ? memref_in_vectors(type, survey.widest, false)
             : NULL;
}

static void widen_buffer(Widening *self, Op *access) {
  Value *memref = accessed_memref(access);
  if (map_get(&self->seen, memref) || is_in_words(memref->type) || stored_lanes(memref->type))
    return;
  ValueVec names = {0};
  bool is_free = find_buffer_names(&(Rewriter){self->run->ctx}, memref, true, &names);
  map_put(&self->seen, memref, memref);
  for (uint32_t i = 0; i < names.len; i++) map_put(&self->seen, names.data[i], memref);
  const Type *wide = is_free ? widened_type(self, names) : NULL;
  if (wide && take_step(self->run->steps, "memref-array-of-vectors", access))
    retype_buffer(names, memref_space(wide));
}

void widen_accesses(PassRun *run, Op *module, Target *target) {
  Context *ctx = run->ctx;
  if (!may_hold_kind(ctx, VECTOR_LOAD) && !may_hold_kind(ctx, VECTOR_STORE)) return;
  Map empty = {&ctx->scratch};
  Widening self = {run, converter_for(target, type_options(run)), empty, empty, empty};
  OpVec accesses = {0};
  FOR_EACH_NESTED_OP (op, module)
    if (covered_scalars(&self, op)) vec_push(&ctx->scratch, &accesses, op);
  for (uint32_t i = 0; i < accesses.len; i++) {
    find_run(&self, accesses.data[i]);
    prove_alignment(&self, accesses.data[i], accessed_bytes(accesses.data[i]));
  }
  for (uint32_t i = 0; i < accesses.len; i++)
    if (is_aligned(accesses.data[i])) widen_buffer(&self, accesses.data[i]);
}
