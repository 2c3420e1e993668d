/* Turns a solution into values of --input, and lets the interpreter judge those. */
#include "prove/obligation.h"

#include "run/data/data.h"
#include "run/data/seeded.h"

enum { MAX_BYTES = 1 << 24, MAX_STEPS = 20000000, MAX_SEEDED_STEPS = 1000000 };

/* What lies in the memory that the invocation does not read, for the other invocations. */
typedef enum Filler { ZEROS, COPIES, ONES, FILLER_COUNT } Filler;

/* ---- As text ---- */

static void put_number(Buffer *out, Arena *arena, const ValueLayout *layout, const Slot *slots) {
  if (layout->kind == LAYOUT_FLOAT && is_defined(slots, layout->slots)) {
    Float value = float_in_slots(arena, layout, slots);
    if (float_is_nan(value) && !float_same_bits(value, float_nan(value.format))) {
      put_text(out, "0x");
      put_big_hex(out, read_lane(arena, layout, slots));
      return;
    }
  }
  put_slots(out, arena, layout, slots);
}

static bool is_all_zeros(const Datum *datum) {
  for (uint64_t i = 0; i < datum->size; i++)
    if (datum->bytes.data[i]) return false;
  return true;
}

static Str literal_of(Arena *arena, const Parameter *parameter, const Datum *datum) {
  enum { MOST_ZEROS_SHOWN = 8 };
  Buffer out = {0};
  Scalars scalars = scalars_by_index(arena, datum);
  const View *view = datum->view;
  bool is_fixed = view ? has_static_shape(parameter->type) : !datum->layout->is_open;
  bool is_zeros = datum->is_buffer && (is_fixed || view) && scalars.count > MOST_ZEROS_SHOWN &&
                  is_all_zeros(datum);
  for (int64_t i = 0; view && !is_fixed && (view->rank > 1 || is_zeros) && i < view->rank; i++)
    put_message(&out, i + 1 < view->rank ? "{}x" : "{}=", view->sizes[i]);
  bool is_list = !is_zeros && is_aggregate(datum->layout);
  put_text(&out, is_zeros ? "zeros" : is_list ? "[" : "");
  for (uint64_t i = 0; !is_zeros && i < scalars.count; i++) {
    Slot *slots = ARENA_NEW(arena, Slot, scalar_layout(&scalars, i)->slots);
    load_scalar(&scalars, i, slots);
    if (i) put_char(&out, ',');
    put_number(&out, arena, scalar_layout(&scalars, i), slots);
  }
  if (is_list) put_char(&out, ']');
  Str text = str_copy(arena, buffer_str(&out));
  buffer_free(&out);
  return text;
}

/* ---- From the terms ---- */

static Datum datum_of_value(Arena *arena, Terms *terms, const SymbolicValue *value) {
  const ValueLayout *layout = value->layout;
  Datum datum = new_datum(arena, layout, layout->size, false);
  Slot *slots = ARENA_NEW(arena, Slot, layout->slots);
  Fields scalars = scalars_of(terms, layout);
  for (const Field *each = scalars.data; each < scalars.data + scalars.len; each++) {
    Symbolic scalar = value->slots[each->slot];
    if (big_is_zero(scalar.undefined->value))
      write_lane(each->layout, scalar.bits->value, slots + each->slot);
    else
      set_undefined(slots + each->slot, each->layout->slots);
  }
  write_slots(layout, slots, datum.bytes);
  return datum;
}

static void write_word(Datum *datum, uint64_t number, uint64_t word) {
  for (uint64_t i = 0; i < 4 && 4 * number + i < datum->size; i++)
    datum->bytes.data[4 * number + i] = (uint8_t)(word >> 8 * i);
}

static void fill_buffer(Datum *datum, const SymbolicObject *object, Filler filler) {
  UnknownFunction words = object->words;
  uint64_t rest = filler == ONES                  ? 1
                  : filler == COPIES && words.len ? words.data[0].result->value.word
                                                  : 0;
  for (uint64_t i = 0; 4 * i < datum->size; i++) write_word(datum, i, rest & object->word_mask);
  for (const Application *each = words.data; each < words.data + words.len; each++)
    write_word(datum, each->argument->value.word, each->result->value.word & object->word_mask);
}

static bool datum_of_buffer(Arena *arena, const Input *input, Filler filler, Datum *datum) {
  const Parameter *parameter = input->parameter;
  if (input->object->size->value.word > MAX_BYTES) return false;
  if (parameter->memref) {
    int64_t sizes[MAX_VIEW_RANK], count = 0;
    for (size_t i = 0; i < parameter->type->shape.len; i++)
      if (dim_of(parameter->type, i) == DYNAMIC)
        sizes[count++] = (int64_t)input->value->slots[VIEW_HEAD_SLOTS + i].bits->value.word;
    View view;
    view_of_type(parameter->memref, sizes, &view);
    *datum = new_memref_datum(arena, parameter, &view, 0);
  } else {
    uint64_t count = input->count ? input->count->value.word : 0;
    *datum =
        new_datum(arena, parameter->contents, size_with_elements(parameter->contents, count), true);
  }
  fill_buffer(datum, input->object, filler);
  return true;
}

/* ---- Judging ---- */

/* The inputs go through their text, so what is shown is what ran. `later` may be empty. */
static bool confirm(const Claim *claim, RunOptions run, Data inputs, Data later, Proof *proof) {
  Entry source = claim->source, target = claim->target;
  Context *ctx = source.layouts->ctx;
  Arena arena = {0};
  StrVec texts = {0};
  for (uint32_t i = 0; i < inputs.len; i++)
    vec_push(&arena, &texts, literal_of(&arena, &source.parameters.data[i], &inputs.data[i]));
  Data read = {0};
  Outcome wanted = {0}, given = {0};
  Incident why;

  source.options = target.options = run;
  bool differs = read_inputs(&arena, &source, (GivenInputs){texts, texts.data}, &read, &why.text);
  if (differs) interpret(&source, read, &wanted);
  if (differs && !wanted.stop) interpret(&target, later.len ? later : read, &given);
  differs = differs && given.stop != STOP_LIMIT &&
            compare_outcomes(ctx, &wanted, &given, claim->tolerance, &why) == OUTCOMES_DIFFER;
  if (differs) {
    if (given.stop) why.text = format_text(ctx, "undefined behavior: {}", why.text);
    proof->conclusion = REFUTED;
    proof->why = (Incident){why.loc, str_copy(&proof->arena, why.text)};
    proof->run = run;
    for (uint32_t i = 0; i < texts.len; i++)
      vec_push(&proof->arena, &proof->inputs, str_copy(&proof->arena, texts.data[i]));
  }
  outcome_destroy(&wanted);
  outcome_destroy(&given);
  arena_destroy(&arena);
  return differs;
}

static void mention_loose_bits(const Claim *claim, Data later, Proof *proof) {
  Buffer text = {0};
  put_message(&text, "{}, where the wider arguments hold", proof->why.text);
  for (uint32_t i = 0; i < later.len; i++)
    put_message(&text, i ? ", {}" : " {}",
                literal_of(&proof->arena, &claim->target.parameters.data[i], &later.data[i]));
  proof->why.text = str_copy(&proof->arena, buffer_str(&text));
  buffer_free(&text);
}

static bool replay_with(Obligation *self, Arena *arena, Filler filler, Proof *proof) {
  const Claim *claim = self->claim;
  RunOptions run = claim->source.options;
  run.max_steps = MAX_STEPS;
  for (size_t i = 0; claim->source.is_kernel && i < 3; i++) {
    run.groups[i] = (uint32_t)self->invocation.groups[i]->value.word;
    run.workgroup_size[i] = (uint32_t)self->invocation.size[i]->value.word;
  }
  Data inputs = {0}, later = {0};
  for (uint32_t i = 0; i < claim->source.parameters.len; i++) {
    const Input *input = &self->inputs[i];
    Datum datum;
    if (!input->object)
      datum = datum_of_value(arena, &self->terms, input->value);
    else if (!datum_of_buffer(arena, input, filler, &datum))
      return false;
    vec_push(arena, &inputs, datum);
    if (input->target_value)
      vec_push(arena, &later, datum_of_value(arena, &self->terms, input->target_value));
  }
  if (confirm(claim, run, inputs, (Data){0}, proof)) return true;
  if (!later.len || !confirm(claim, run, inputs, later, proof)) return false;
  mention_loose_bits(claim, later, proof);
  return true;
}

bool replay_solution(Obligation *self, Proof *proof) {
  Arena arena = {0};
  bool differs = false;
  for (Filler filler = 0; !differs && filler < (self->claim->source.is_kernel ? FILLER_COUNT : 1);
       filler++)
    differs = replay_with(self, &arena, filler, proof);
  arena_destroy(&arena);
  return differs;
}

bool refute_by_running(const Claim *claim, Proof *proof) {
  enum { TRIALS = 24, MAX_WORK = 1 << 22 };
  bool differs = false;
  Entry source = claim->source;
  source.options.max_steps = MAX_SEEDED_STEPS;
  for (uint64_t seed = 0, work = 0; !differs && seed < TRIALS && work < MAX_WORK; seed++) {
    Arena arena = {0};
    Data inputs = seeded_inputs(&arena, &source, seed);
    for (uint32_t i = 0; i < inputs.len; i++) work += inputs.data[i].size;
    differs = work < MAX_WORK && confirm(claim, source.options, inputs, (Data){0}, proof);
    arena_destroy(&arena);
  }
  return differs;
}
