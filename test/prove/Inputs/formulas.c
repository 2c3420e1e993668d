/* Holds each op's formula to its `scalar` hook: on all inputs where each operand has at most 8 bits
 * and all together at most BITS, and else on edge values and random ones. With SOLVER, also holds
 * the solver to the values that we give terms.
 *
 *   check-formulas BITS [SOLVER] */
#include "dialect/arith/arith.h"
#include "dialect/math/math.h"
#include "dialect/spirv/spirv.h"
#include "driver/job.h"
#include "ir/builtin.h"
#include "prove/encoder.h"
#include "prove/forms.h"
#include "run/data/seeded.h"
#include "smt/solver.h"
#include "text/op_printer.h"

#include <stdio.h>

enum { INDEX_WIDTH = 8, SAMPLES = 500, SOLVER_SAMPLES = 1, TERMS_IN_A_QUERY = 6000 };

typedef struct Checker {
  Context *ctx;
  uint32_t exhaustive_bits;
  Solver solver;
  Arena arena;
  Map seen;
  uint64_t random, failures, exhaustive, sampled;
  Terms asked;
  Term *given, *surprising;
} Checker;

static LaneFunction *hook_of(const Op *op) {
  const Dialect *dialect = op_spec(op)->dialect;
  for (size_t i = 0; dialect->evaluators && dialect->evaluators[i]; i++)
    for (const Evaluator *row = dialect->evaluators[i]; row->run; row++)
      if (row->kind == op->kind && row->lane) return row->lane;
  return op_spec(op)->info->scalar;
}

static LaneTerms formula_on_variables(Terms *terms, const Op *op) {
  Term *never = term_bool(terms, false);
  LaneTerms lanes = {op, INDEX_WIDTH, all_formulas, .poison = never, never};
  for (uint32_t i = 0; i < op->noperands; i++)
    lanes.in[i] = term_variable(terms, lane_width(operand_type(op, i), INDEX_WIDTH));
  apply_formula(&lanes, hook_of(op));
  return lanes;
}

static BigInt sample(Checker *self, const Type *type, uint32_t width) {
  uint64_t choice = next_random(&self->random), bits = next_random(&self->random);
  if (choice % 4 == 0) bits = bits % 70 - 3;
  if (choice % 4 == 1) bits = ((uint64_t)1 << choice / 4 % width) + bits % 3 - 1;
  if (choice % 4 == 2) bits &= ~low_bits_mask((uint32_t)(choice / 4 % width));
  if (choice % 4 == 0 && is_float(type))
    bits = float_from_double(float_format_of(type), (double)(int64_t)(bits - 30) / 2).low;
  return big_from_unsigned(NULL, width, bits);
}

/* The host's square root gives a NaN of either sign. */
static bool same_result(const Op *op, BigInt a, BigInt b) {
  if (big_equal(a, b)) return true;
  if (!strcasestr(op_spec(op)->info->name, "sqrt")) return false;
  FloatFormat format = float_format_of(result_type(op, 0));
  return float_is_nan(float_from_bits(format, a)) && float_is_nan(float_from_bits(format, b));
}

static const char *disagreement(const Op *op, LaneFunction *hook, const LaneTerms *formula) {
  Arena arena = {0};
  Lanes lanes = {op, &arena, INDEX_WIDTH};
  for (uint32_t i = 0; i < op->noperands; i++) lanes.in[i] = formula->in[i]->value;
  bool is_defined = hook(&lanes);
  const char *fault = NULL;
  for (size_t i = 0; is_defined && !formula->is_approximate && i < MAX_LANE_RESULTS; i++)
    if (formula->out[i] ? !same_result(op, lanes.out[i], formula->out[i]->value)
                        : lanes.out[i].width)
      fault = "a result";
  if ((!is_defined && lanes.undefined == UNDEFINED_BEHAVIOR) !=
      formula->undefined_behavior->value.word)
    fault = "undefined behavior";
  else if (!formula->undefined_behavior->value.word && is_defined == formula->poison->value.word)
    fault = "poison";
  arena_destroy(&arena);
  return fault;
}

static void complain(Checker *self, Op *op, const LaneTerms *formula, const char *fault) {
  Buffer text = {0};
  put_ir(&text, op, (PrintOptions){.generic = true, .local_scope = true});
  printf("error: the formula and the hook differ in %s for", fault);
  for (uint32_t i = 0; i < op->noperands; i++)
    printf(" 0x%llx", (unsigned long long)formula->in[i]->value.word);
  printf(" in\n%.*s\n", (int)text.len, text.data);
  buffer_free(&text);
  self->failures++;
}

static void ask_solver(Checker *self) {
  if (self->given &&
      solve(&self->solver, term_and(self->given, self->surprising)) != UNSATISFIABLE) {
    printf("error: the solver gives terms other values than we do %.*s\n",
           (int)self->solver.trouble.len, self->solver.trouble.data);
    self->failures++;
  }
  terms_destroy(&self->asked);
  self->asked = (Terms){0};
  self->given = self->surprising = NULL;
}

static void add_question(Checker *self, const Op *op) {
  Terms *terms = &self->asked;
  if (!self->given) self->surprising = term_not(self->given = term_bool(terms, true));
  LaneTerms formula = formula_on_variables(terms, op);
  for (uint32_t i = 0; i < op->noperands; i++) {
    formula.in[i]->value = sample(self, operand_type(op, i), formula.in[i]->width);
    self->given =
        term_and(self->given, term_eq(formula.in[i], term_constant(terms, formula.in[i]->value)));
  }
  Term *outputs[] = {formula.poison, formula.undefined_behavior, formula.out[0], formula.out[1]};
  for (size_t i = 0; i < (formula.is_approximate ? 2 : COUNT_OF(outputs)) && outputs[i]; i++) {
    evaluate_terms(&terms->arena, terms_below(&terms->arena, outputs[i]));
    self->surprising =
        term_or(self->surprising, term_ne(outputs[i], term_constant(terms, outputs[i]->value)));
  }
  if (terms->all.len > TERMS_IN_A_QUERY) ask_solver(self);
}

/* False if the op has no formula. */
static bool check_op(Checker *self, Op *op) {
  Terms terms = {0};
  LaneTerms formula = formula_on_variables(&terms, op);
  LaneFunction *hook = hook_of(op);
  uint32_t bits = 0, widest = 0;
  for (uint32_t i = 0; i < op->noperands; i++) {
    bits += formula.in[i]->width;
    widest = MAX(widest, formula.in[i]->width);
  }
  bool is_exhaustive = widest <= 8 && bits <= (formula.is_approximate ? 8 : self->exhaustive_bits);
  uint64_t count = formula.lacks_formula ? 0 : is_exhaustive ? (uint64_t)1 << bits : SAMPLES;
  const char *fault = NULL;
  for (uint64_t n = 0; n < count && !fault; n++) {
    for (uint32_t i = 0, low = 0; i < op->noperands; low += formula.in[i++]->width)
      formula.in[i]->value = is_exhaustive
                                 ? big_from_unsigned(NULL, formula.in[i]->width, n >> low)
                                 : sample(self, operand_type(op, i), formula.in[i]->width);
    ArenaMark mark = arena_mark(&terms.arena);
    evaluate_terms(&terms.arena, terms.all);
    fault = disagreement(op, hook, &formula);
    arena_release(&terms.arena, mark);
  }
  if (fault) complain(self, op, &formula, fault);
  if (count) ++*(is_exhaustive ? &self->exhaustive : &self->sampled);
  for (size_t i = 0; count && self->solver.program && i < SOLVER_SAMPLES; i++)
    add_question(self, op);
  terms_destroy(&terms);
  return count;
}

/* Ops that share a hook and all that it reads need one check. */
static bool is_new(Checker *self, const Op *op) {
  uint64_t key = hash_mix(
      hash_mix((uintptr_t)op_spec(op)->info->scalar, (uintptr_t)op_attrs(op)),
      (uintptr_t)(hook_of(op) == arith_lane_with_fastmath || hook_of(op) == math_lane_with_flags
                      ? NULL
                      : hook_of(op)));
  for (uint32_t i = 0; i < op->noperands + op->nresults; i++) {
    const Type *type = i < op->noperands ? operand_type(op, i) : result_type(op, i - op->noperands);
    key = hash_mix(key, (uintptr_t)(is_index(type) ? self->ctx->i8 : type));
  }
  for (uint32_t i = 0; i < op_spec(op)->prop_count; i++)
    if (prop(op, i) && (enum_value(prop(op, i)) || prop(op, i)->kind == ATTR_UNIT))
      key = hash_mix(key, (uint64_t)enum_value(prop(op, i)) << 8 | (i + 1));
  void **place = map_place(&self->seen, key | 1);
  return !*place && (*place = self);
}

/* SPIR-V has no floats of 8 bits, but its hooks take them. Fastmath is one hook for all ops. */
static bool check_form(Checker *self, Form form, bool narrows, const char *attribute,
                       const Attr *value) {
  Context *ctx = self->ctx;
  const Type *small = type_float(ctx, FLOAT_F8E4M3), *results[MAX_LANE_RESULTS];
  Value *operands[MAX_LANE_OPERANDS];
  for (size_t i = 0; i < form.operands.len; i++)
    operands[i] = argument_create(
        NULL, narrows && form.operands.data[i] == ctx->f16 ? small : form.operands.data[i], 0, 0);
  for (size_t i = 0; i < form.results.len; i++)
    results[i] = narrows && form.results.data[i] == ctx->f16 ? small : form.results.data[i];
  form.results.data = results;
  Op *op = create_form(ctx, &form, (Values){operands, form.operands.len});
  if (attribute) op_set_attr(op, str(attribute), value);
  Op *module = op_create(ctx, &(OpState){BUILTIN_MODULE});
  block_insert(block_create(ctx), op_region(module, 0), NULL);
  op_insert(op, op_body(module, 0), NULL);
  if (fastmath_flags(op) && form.kind != ARITH_MULF && form.kind != ARITH_EXTF &&
      form.kind != MATH_SQRT)
    return true;
  return !is_new(self, op) || check_op(self, op);
}

static void check_decorations(Checker *self, Form form) {
  OpKind kind = form.kind;
  if (kind == SPIRV_IADD || kind == SPIRV_ISUB || kind == SPIRV_IMUL || kind == SPIRV_SNEGATE ||
      kind == SPIRV_SHIFT_LEFT_LOGICAL) {
    check_form(self, form, false, "no_signed_wrap", self->ctx->unit);
    check_form(self, form, false, "no_unsigned_wrap", self->ctx->unit);
  }
  if (!str_matches_glob(spec_of(self->ctx, kind)->name, str("spirv.*Convert*"))) return;
  check_form(self, form, true, "saturated_conversion", self->ctx->unit);
  for (size_t i = 0; i < spirv_fp_rounding_mode_enum.count; i++)
    check_form(self, form, true, "fp_rounding_mode",
               attr_enum(self->ctx, &spirv_fp_rounding_mode_enum,
                         spirv_fp_rounding_mode_enum.cases[i].value));
}

static void check_kind(Checker *self, OpKind kind) {
  Context *ctx = self->ctx;
  Forms forms = forms_of(ctx, &self->arena, kind,
                         TYPES(ctx->i1, ctx->i8, ctx->i16, ctx->i32, ctx->index, ctx->f16, ctx->f32,
                               ctx->f64, ctx->i64));
  bool has_formula = true;
  for (uint32_t i = 0; i < forms.len && has_formula; i++) {
    Form form = forms.data[i];
    has_formula =
        check_form(self, form, false, NULL, NULL) && check_form(self, form, true, NULL, NULL);
    if (has_formula) check_decorations(self, form);
  }
  if (!has_formula) printf("no formula: %s\n", spec_of(ctx, kind)->info->name);
}

/* ---- Simplification ---- */

static Term *pick(Checker *self, TermVec pool, uint32_t width) {
  Term *term = pool.data[next_random(&self->random) % pool.len];
  uint64_t choice = next_random(&self->random);
  if (choice % 5 == 0) return term_number(term->terms, width, (int64_t)(choice / 5 % 3) - 1);
  if (term->width > width)
    return term_extract(term, (uint32_t)(choice / 5 % (term->width - width + 1)), width);
  return term_resize(term, width, choice / 5 % 2);
}

static Term random_key(Checker *self, TermVec pool) {
  static const uint32_t widths[] = {1, 1, 1, 2, 4};
  uint32_t width = widths[next_random(&self->random) % COUNT_OF(widths)];
  TermKind kind = TERM_NOT + next_random(&self->random) % (TERM_SIGN_EXTEND - TERM_NOT + 1);
  if (next_random(&self->random) % 2) kind = TERM_NOT + kind % 3;
  Term *a = pick(self, pool, width), *b = pick(self, pool, width);
  Term *any = pool.data[next_random(&self->random) % pool.len];
  uint32_t lowest = (uint32_t)(next_random(&self->random) % any->width);
  switch (kind) {
  case TERM_NOT: return (Term){kind, width, .operands = {a}};
  case TERM_SELECT: return (Term){kind, width, .operands = {pick(self, pool, 1), a, b}};
  case TERM_CONCAT: return (Term){kind, 2 * width, .operands = {a, b}};
  case TERM_EXTRACT:
    return (Term){kind, MIN(width, any->width - lowest), lowest, .operands = {any}};
  case TERM_SIGN_EXTEND: return (Term){kind, width + 2, .operands = {a}};
  default: return (Term){kind, kind >= TERM_EQ ? 1 : width, .operands = {a, b}};
  }
}

/* A term that is built has the value of the one that was asked for, for all inputs. */
static void check_simplification(Checker *self) {
  enum { ROUNDS = 1500, STEPS = 14 };
  for (size_t round = 0; round < ROUNDS; round++) {
    Terms terms = {0};
    TermVec pool = {0};
    Term keys[STEPS];
    for (uint32_t i = 0; i < 3; i++)
      vec_push(&terms.arena, &pool, term_variable(&terms, i ? 1 : 4));
    for (size_t i = 0; i < STEPS; i++) {
      keys[i] = random_key(self, pool);
      vec_push(&terms.arena, &pool, term_build(keys[i]));
    }
    for (uint64_t bits = 0; bits < 64; bits++) {
      for (uint32_t i = 0; i < 3; i++)
        pool.data[i]->value = big_from_unsigned(NULL, i ? 1 : 4, bits >> (i ? 3 + i : 0));
      evaluate_terms(&terms.arena, terms.all);
      for (size_t i = 0; i < STEPS; i++)
        if (!big_equal(term_compute(&terms.arena, &keys[i]), pool.data[3 + i]->value) &&
            !self->failures++)
          printf("error: simplifying a term of kind %d changes its value\n", keys[i].kind);
    }
    terms_destroy(&terms);
  }
}

int main(int argc, char **argv) {
  int64_t bits;
  if (argc < 2 || !str_to_int(str(argv[1]), &bits)) return 1;
  Job job = {0};
  start_job(&job);
  Checker self = {job.ctx, (uint32_t)bits, {argv[2], 120}};
  check_simplification(&self);
  for (DialectId id = 0; id < MAX_DIALECTS; id++)
    for (size_t i = 0; job.ctx->dialects[id] && i < job.ctx->dialects[id]->op_count; i++)
      if (job.ctx->dialects[id]->ops[i].scalar && is_scalar_op(&job.ctx->dialects[id]->ops[i], id))
        check_kind(&self, (OpKind)(FIRST_KIND(id) + i));
  ask_solver(&self);
  printf("%llu forms on all inputs, %llu on samples, %llu questions, %llu failed\n",
         (unsigned long long)self.exhaustive, (unsigned long long)self.sampled,
         (unsigned long long)self.solver.questions, (unsigned long long)self.failures);
  close_solver(&self.solver);
  map_free(&self.seen);
  arena_destroy(&self.arena);
  destroy_job(&job);
  return self.failures != 0;
}
