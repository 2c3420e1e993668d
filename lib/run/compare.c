/* Decides whether a later program did what an earlier one did. */
#include "run/run.h"

#include <math.h>

typedef struct Scalar {
  const ValueLayout *layout;
  Slot *slots;
} Scalar;

static Scalar read_scalar(Arena *arena, const Datum *datum, Field field) {
  Scalar scalar = {field.layout, ARENA_NEW(arena, Slot, field.layout->slots)};
  read_slots(field.layout, bytes_at(datum->bytes, field.offset), scalar.slots);
  return scalar;
}

/* A narrow type may have been computed in a wider one, so its last bits are free too. */
static bool floats_agree(Float a, Float b, double tolerance) {
  if (float_is_nan(a) || float_is_nan(b)) return float_is_nan(a) && float_is_nan(b);
  if (!float_is_finite(a) || !float_is_finite(b) || !(tolerance > 0) ||
      (float_is_zero(a) && float_is_zero(b)))
    return float_same_bits(a, b);
  double x = float_to_double(a), y = float_to_double(b);
  return fabs(x - y) <= fmax(tolerance, ldexp(4, -(int)float_precision(a.format))) *
                            fmax(1, fmax(fabs(x), fabs(y)));
}

/* `later` is converted to the layout of `reference`. */
static bool scalars_agree(Arena *arena, Scalar reference, Scalar *later, double tolerance) {
  const ValueLayout *layout = reference.layout;
  if (layout->kind > LAYOUT_FLOAT || !is_defined(reference.slots, layout->slots)) return true;
  if (later->layout != layout) {
    Slot *converted = ARENA_NEW(arena, Slot, layout->slots);
    convert_scalar(arena, later->layout, later->slots, layout, converted);
    *later = (Scalar){layout, converted};
  }
  if (!is_defined(later->slots, layout->slots)) return false;
  if (layout->kind == LAYOUT_INT)
    return big_equal(read_lane(arena, layout, reference.slots),
                     read_lane(arena, layout, later->slots));
  return floats_agree(float_in_slots(arena, layout, reference.slots),
                      float_in_slots(arena, layout, later->slots), tolerance);
}

typedef struct Comparer {
  Context *ctx;
  const Outcome *later;
  double tolerance;
  Incident *why;
  Arena arena;
  bool met_undefined; /* the scalar that differs, which no free choice excuses */
} Comparer;

static bool check_scalar(Comparer *comparer, const char *kind, uint32_t index, int64_t element,
                         Scalar reference, Scalar later) {
  if (scalars_agree(&comparer->arena, reference, &later, comparer->tolerance)) return true;
  Buffer text = {0};
  put_message(&text, element < 0 ? "{} {} is " : "{} {}, element {}, is ", kind, index, element);
  put_slots(&text, &comparer->arena, later.layout, later.slots);
  put_text(&text, " instead of ");
  put_slots(&text, &comparer->arena, reference.layout, reference.slots);
  comparer->met_undefined = later.slots->undefined;
  Incident cause = comparer->later->first_undefined;
  bool has_cause = later.slots->undefined && cause.text.len;
  if (has_cause) put_message(&text, "; the first undefined value arose here: {}", cause.text);
  *comparer->why =
      (Incident){has_cause ? cause.loc : 0, str_copy(&comparer->ctx->scratch, buffer_str(&text))};
  comparer->why->element = (uint64_t)MAX(element, 0);
  buffer_free(&text);
  return false;
}

static bool buffers_agree(Comparer *comparer, Data reference, Data later) {
  for (uint32_t i = 0; i < reference.len; i++) {
    const Datum *a = &reference.data[i], *b = &later.data[i];
    if (!a->is_buffer || !b->is_buffer || same_bytes(a, b)) continue;
    Fields fields = datum_scalars(&comparer->arena, a);
    for (uint32_t k = 0; k < fields.len; k++) {
      Scalar wanted = read_scalar(&comparer->arena, a, fields.data[k]);
      if (!check_scalar(comparer, "argument", i, k, wanted,
                        read_scalar(&comparer->arena, b, fields.data[k])))
        return false;
    }
  }
  return true;
}

/* Several results may have become one struct, so scalars are paired across all results. */
static Comparison compare_results(Comparer *comparer, Data reference, Data later) {
  Arena *arena = &comparer->arena;
  VEC(Scalar) given = {0};
  for (uint32_t i = 0; i < later.len; i++) {
    Fields fields = datum_scalars(arena, &later.data[i]);
    for (uint32_t k = 0; k < fields.len; k++)
      vec_push(arena, &given, read_scalar(arena, &later.data[i], fields.data[k]));
  }
  uint32_t next = 0;
  for (uint32_t i = 0; i < reference.len; i++) {
    Fields fields = datum_scalars(arena, &reference.data[i]);
    for (uint32_t k = 0; k < fields.len; k++, next++)
      if (next < given.len &&
          !check_scalar(comparer, "result", i, fields.len > 1 ? (int64_t)k : -1,
                        read_scalar(arena, &reference.data[i], fields.data[k]), given.data[next]))
        return OUTCOMES_DIFFER;
  }
  if (next == given.len) return OUTCOMES_AGREE;
  comparer->why->text =
      format_text(comparer->ctx, "the results hold {} numbers instead of {}", given.len, next);
  return OUTCOMES_DIFFER;
}

Comparison compare_outcomes(Context *ctx, const Outcome *reference, const Outcome *later,
                            double tolerance, Incident *why) {
  *why = reference->stop ? reference->failure : later->failure;
  if (reference->stop || later->stop == STOP_UNSUPPORTED) return NOT_COMPARABLE;
  if (later->stop) return OUTCOMES_DIFFER;
  Comparer comparer = {ctx, later, tolerance, why};
  Comparison comparison = buffers_agree(&comparer, reference->arguments, later->arguments)
                              ? compare_results(&comparer, reference->results, later->results)
                              : OUTCOMES_DIFFER;
  arena_destroy(&comparer.arena);
  if (comparison == OUTCOMES_DIFFER && reference->free_choice && !comparer.met_undefined) {
    why->text = str(reference->free_choice);
    return NOT_COMPARABLE;
  }
  bool printed_is_defined = !reference->first_undefined.text.len;
  if (comparison != OUTCOMES_AGREE || !printed_is_defined ||
      str_equal(buffer_str(&reference->printed), buffer_str(&later->printed)))
    return comparison;
  why->text = str("the printed text differs");
  return OUTCOMES_DIFFER;
}
