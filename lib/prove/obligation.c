#include "prove/obligation.h"

#include "dialect/arith/arith.h"
#include "run/device.h"

/* With these, an op may give another number than the formula does. */
enum { INEXACT = FASTMATH_REASSOC | FASTMATH_ARCP | FASTMATH_CONTRACT | FASTMATH_AFN };

static Encoder new_encoder(Obligation *self, const Entry *entry, uint64_t max_trips) {
  Encoder e = {entry->layouts->ctx, &self->terms, entry->layouts,
               self->claim->source.is_kernel ? &self->invocation : NULL, max_trips};
  start_encoder(&e);
  e.op = entry->function;
  return e;
}

static bool encode_entry(Obligation *self, Encoder *e, const Entry *entry,
                         SymbolicValues *results) {
  SymbolicValues arguments = {0};
  Outcome outcome = {0};
  bool ok = (check_usual_floats(entry, &outcome) || cannot_encode(e, "{}", outcome.failure.text)) &&
            bind_inputs(self, e, entry, &arguments) &&
            encode_function(e, entry->function, arguments, results);
  outcome_destroy(&outcome);
  if (!ok) self->refusal = e->refusal;
  return ok;
}

/* What folds to true is true whatever takes the place of the values that do not fold. Each such
 * choice gives a fact. */
static bool assume_condition(Obligation *self, BigInt (*stand_in)(Arena *arena, uint32_t width)) {
  Encoder e = new_encoder(self, &self->claim->source, self->source.max_trips);
  e.stand_in = stand_in;
  SymbolicValues arguments = {0}, results;
  for (uint32_t i = 0; i < self->claim->source.parameters.len; i++) {
    const Input *input = &self->inputs[i];
    SymbolicValue *value = input->value;
    if (!input->object) value = new_value(e.terms, value->layout);
    for (uint64_t k = 0; !input->object && k < value->layout->slots; k++)
      if (input->value->slots[k].bits) value->slots[k] = with_stand_in(&e, input->value->slots[k]);
    if (!value) return true;
    vec_push(&self->terms.arena, &arguments, value);
  }
  if (!encode_function(&e, self->claim->condition, arguments, &results)) {
    self->refusal = e.refusal;
    return false;
  }
  for (uint64_t i = 0; results.len && i < results.data[0]->layout->slots; i++) {
    Symbolic holds = with_stand_in(&e, results.data[0]->slots[i]);
    self->assumed = term_and(self->assumed, term_or(holds.bits, e.is_cut_off));
  }
  return true;
}

/* ---- Comparing ---- */

typedef struct Difference {
  Term *any, *evident;
} Difference;

static Term *floats_differ(Term *a, Term *b, FloatFormat format) {
  if (!is_smt_format(format)) return term_ne(a, b);
  return term_and_not(term_ne(term_any_nan(a, format), term_any_nan(b, format)),
                      term_and(term_is_nan(a, format), term_is_nan(b, format)));
}

static void compare_scalars(const Obligation *self, const ValueLayout *layout, Symbolic wanted,
                            Symbolic given, Difference *found) {
  Term *differ = term_ne(wanted.bits, given.bits), *evident = differ;
  if (layout->kind == LAYOUT_FLOAT) {
    FloatFormat format = float_format_of(layout->type);
    evident = differ = floats_differ(wanted.bits, given.bits, format);
    if (wanted.has_free_zero_sign && is_smt_format(format))
      differ = term_and_not(differ, term_float_equal(wanted.bits, given.bits, format));
    if (self->source.fastmath & FASTMATH_NSZ)
      evident = term_and(differ, term_ne(term_magnitude(wanted.bits), term_magnitude(given.bits)));
  }
  if (self->source.fastmath & INEXACT) evident = term_like(differ, 0);
  Term *is_poison = is_undefined(wanted), *is_lost = term_and_not(is_undefined(given), is_poison);
  found->any = term_or(found->any, term_or(is_lost, term_and_not(differ, is_poison)));
  found->evident = term_or(found->evident, term_or(is_lost, term_and_not(evident, is_poison)));
}

static void compare_buffer(Obligation *self, const Input *input, Difference *found) {
  const ValueLayout *unit = unit_of_buffer(self->source.layouts, input->parameter->contents);
  SymbolicObject *object = input->object;
  Map seen = {&self->terms.arena};
  for (uint32_t i = 0; i < object->written.len && !is_too_large(&self->terms); i++) {
    Term *offset = object->written.data[i];
    uint32_t low = unit->size == 8 ? 3 : 2;
    Term *block =
        offset->low_zeros >= low ? offset : term_and(offset, term_like(offset, -(1 << low)));
    if (map_get(&seen, block)) continue;
    map_put(&seen, block, block);
    for (uint64_t at = 0; at < 4; at += unit->size) {
      offset = term_add(block, term_like(block, (int64_t)at));
      Symbolic wanted = scalar_in_memory(self->source.path.memory, object, offset, unit);
      compare_scalars(self, unit, wanted,
                      scalar_in_memory(self->target.path.memory, object, offset, unit), found);
    }
  }
}

typedef struct ResultScalar {
  const ValueLayout *layout;
  Symbolic value;
} ResultScalar;
typedef VEC(ResultScalar) ResultScalars;

static ResultScalars flatten(Terms *terms, SymbolicValues values) {
  ResultScalars all = {0};
  for (uint32_t i = 0; i < values.len; i++) {
    Fields scalars = scalars_of(terms, values.data[i]->layout);
    for (const Field *each = scalars.data; each < scalars.data + scalars.len; each++)
      vec_push(&terms->arena, &all,
               (ResultScalar){each->layout, values.data[i]->slots[each->slot]});
  }
  return all;
}

/* Several results may have become one struct, so scalars are paired across all results. */
static bool compare_results(Obligation *self, Difference *found) {
  Encoder *e = &self->target;
  ResultScalars wanted = flatten(e->terms, self->source_results),
                given = flatten(e->terms, self->target_results);
  if (wanted.len != given.len)
    return cannot_encode(e, "the results hold {} numbers instead of {}", given.len, wanted.len);
  if (wanted.len) self->is_excused = term_and_not(e->branches_on_poison, self->is_defined);
  for (uint32_t i = 0; i < wanted.len; i++) {
    const ValueLayout *layout = wanted.data[i].layout;
    Symbolic converted;
    if (layout->kind > LAYOUT_FLOAT)
      return cannot_encode(e, "there is no formula for a result of type {}", layout->type);
    if (!convert_symbolic(e, given.data[i].layout, given.data[i].value, layout, &converted))
      return false;
    compare_scalars(self, layout, wanted.data[i].value, converted, found);
    self->is_excused = term_and(self->is_excused, is_undefined(wanted.data[i].value));
  }
  return true;
}

static bool compare_effects(Obligation *self, Difference *found) {
  /* Where one never returns, it is undefined or cut off for all inputs. */
  if (term_is_zero(self->source.path.guard) || term_is_zero(self->target.path.guard)) return true;
  for (uint32_t i = 0; i < self->claim->source.parameters.len; i++)
    if (self->inputs[i].object) compare_buffer(self, &self->inputs[i], found);
  if (is_too_large(&self->terms)) return cannot_encode(&self->target, TOO_LARGE);
  return compare_results(self, found);
}

static bool state_goals(Obligation *self) {
  const Encoder *source = &self->source, *target = &self->target;
  Term *never = self->is_excused = term_bool(&self->terms, false);
  Difference found = {never, never};
  if (!compare_effects(self, &found)) {
    self->refusal = target->refusal;
    return false;
  }
  Term *is_valid = term_and_not(self->assumed, source->undefined_behavior),
       *counts = term_and_not(is_valid, source->is_cut_off);
  /* Where the source's behavior is undefined, the target's is free. */
  Term *breaks = term_and_not(target->undefined_behavior, source->undefined_behavior);
  self->is_wrong = term_and(counts, term_or(breaks, term_and_not(found.any, target->is_cut_off)));
  self->is_evident =
      term_and(counts, term_or(breaks, term_and_not(found.evident, target->is_cut_off)));
  self->is_valid = is_valid;
  self->is_cut_off = term_and(is_valid, term_or(source->is_cut_off, target->is_cut_off));
  return true;
}

bool build_obligation(Obligation *self, const Claim *claim, uint64_t max_trips) {
  *self = (Obligation){claim};
  self->source = new_encoder(self, &claim->source, max_trips);
  self->target = new_encoder(self, &claim->target, max_trips);
  if (!make_inputs(self, &self->source)) {
    self->refusal = self->source.refusal;
    return false;
  }
  return (!claim->condition ||
          (assume_condition(self, big_zero) && assume_condition(self, big_all_ones) &&
           assume_condition(self, big_signed_max))) &&
         encode_entry(self, &self->source, &claim->source, &self->source_results) &&
         encode_entry(self, &self->target, &claim->target, &self->target_results) &&
         state_goals(self);
}
