#include "smt/solver.h"

#include "smt/query.h"
#include "support/process.h"

#include <math.h>

void close_solver(Solver *solver) {
  buffer_free(&solver->trouble);
  table_free(&solver->refuted);
  arena_destroy(&solver->arena);
}

static void forget_values(Terms *terms) {
  for (uint32_t i = 0; i < terms->all.len; i++)
    if (terms->all.data[i]->kind == TERM_VARIABLE)
      terms->all.data[i]->value = big_zero(&terms->arena, terms->all.data[i]->width);
}

/* ---- Guessing ---- */

enum { EDGE_COUNT = 12 };

static BigInt edge_value(Arena *arena, const Term *variable, uint64_t index) {
  static const double floats[EDGE_COUNT] = {0, 1, -1, 2, -0.0, 3, 0.5, INFINITY, NAN, 5, -2.5, 0.1};
  static const int64_t numbers[EDGE_COUNT - 2] = {0, 1, -1, 2, -2, 3, 7, -5, 32, 100};
  if (variable->holds_float)
    return float_to_bits(arena, float_from_double(variable->guessed_format, floats[index]));
  if (index < COUNT_OF(numbers)) return big_from_signed(arena, variable->width, numbers[index]);
  return (index % 2 ? big_signed_min : big_signed_max)(arena, variable->width);
}

static void guess(Arena *arena, TermVec list, uint64_t trial, uint64_t edges) {
  for (uint32_t i = 0; i < list.len; i++) {
    Term *term = list.data[i];
    if (term->kind == TERM_VARIABLE)
      term->value =
          edge_value(arena, term, (hash_mix(hash_mix(1, trial), term->detail) >> 32) % edges);
  }
  evaluate_terms(arena, list);
}

bool guess_solution(Term *goal) {
  enum { TRIALS_PER_EDGE = 24, MAX_WORK = 4000000 };
  if (term_is_zero(goal)) return false;
  Terms *terms = goal->terms;
  Arena arena = {0};
  TermVec list = terms_below(&arena, goal);
  uint64_t per_edge = MAX(MIN(TRIALS_PER_EDGE, MAX_WORK / EDGE_COUNT / list.len), 1), trial = 0;
  for (; trial < per_edge * EDGE_COUNT; trial++) {
    ArenaMark mark = arena_mark(&arena);
    guess(&arena, list, trial, 1 + trial / per_edge);
    arena_release(&arena, mark);
    if (goal->value.word) break;
  }
  bool is_found = goal->value.word;
  forget_values(terms);
  if (is_found) guess(&terms->arena, list, trial, 1 + trial / per_edge);
  evaluate_terms(&terms->arena, terms->all);
  arena_destroy(&arena);
  return is_found;
}

/* ---- Asking ---- */

static bool read_bits(Arena *arena, Str text, uint32_t width, BigInt *value) {
  unsigned digit_width = str_consume(&text, "#x") ? 4 : str_consume(&text, "#b");
  *value = big_zero(arena, width);
  for (size_t i = 0; i < text.len; i++)
    *value = big_or(arena, big_shl(arena, *value, digit_width),
                    big_from_unsigned(arena, width, hex_digit_value(text.data[i])));
  return text.len * digit_width == width;
}

static bool read_values(Str lines, TermVec list) {
  Terms *terms = list.data[0]->terms;
  forget_values(terms);
  for (uint32_t i = 0; i < list.len; i++) {
    Term *term = list.data[i];
    if (term->kind == TERM_VARIABLE &&
        !read_bits(&terms->arena, str_trim(str_split(&lines, '\n')), term->width, &term->value))
      return false;
  }
  evaluate_terms(&terms->arena, terms->all);
  return true;
}

static void explain_silence(Solver *solver, int status, Str line, uint64_t seconds) {
  Buffer *out = &solver->trouble;
  if (status == STATUS_NOT_RUN) {
    put_str(out, line);
  } else if (str_is(line, "timeout")) {
    put_printf(out, "the solver found no answer in %llu s (--timeout)",
               (unsigned long long)seconds);
  } else {
    put_printf(out, "'%s' gave no answer (status %d)%s", solver->program, status,
               line.len ? ": " : "");
    put_str(out, line);
  }
}

/* Z3 goes on after an error in a query, so only an answer that comes first counts. */
static Answer run_solver(Solver *solver, Str query, TermVec list, bool abstracts,
                         uint64_t seconds) {
  char time_limit[32];
  snprintf(time_limit, sizeof time_limit, "-T:%llu", (unsigned long long)seconds);
  Buffer output = {0};
  int status = run_program(
      (const char *[]){solver->program, "-smt2", "-in", time_limit, "-memory:4096", NULL}, query,
      &output, &output);
  solver->questions++;
  solver->trouble.len = 0;
  Str rest = buffer_str(&output), line = str_trim(str_split(&rest, '\n'));
  Answer answer = NO_ANSWER;
  if (str_is(line, "unsat"))
    answer = UNSATISFIABLE;
  else if (str_is(line, "sat") && (abstracts || read_values(rest, list)))
    answer = SATISFIABLE;
  else
    explain_silence(solver, status, line, seconds);
  buffer_free(&output);
  return answer;
}

static bool same_text(const void *a, const void *b) {
  return str_equal(*(const Str *)a, *(const Str *)b);
}

static Answer ask(Solver *solver, TermVec list, bool abstracts, uint64_t seconds) {
  enum { LONGEST_KEPT = 1 << 16 };
  Buffer text = {0};
  /* Z3 counts its work, so this limit is the same on every machine. */
  if (solver->effort == LITTLE_EFFORT) put_text(&text, "(set-option :rlimit 1500000)\n");
  put_query(&text, list, abstracts);
  Str query = buffer_str(&text);
  uint64_t hash = hash_bytes(0, query.data, query.len);
  bool is_known = table_find(&solver->refuted, hash, same_text, &query);
  Answer answer = is_known ? UNSATISFIABLE : run_solver(solver, query, list, abstracts, seconds);
  if (!is_known && answer == UNSATISFIABLE && query.len <= LONGEST_KEPT) {
    query = str_copy(&solver->arena, query);
    table_add(&solver->refuted, hash, arena_copy(&solver->arena, &query, sizeof query));
  }
  buffer_free(&text);
  return answer;
}

static bool has_costly(TermVec list) {
  for (uint32_t i = 0; i < list.len; i++)
    if (is_costly(list.data[i])) return true;
  return false;
}

/* Most changes leave the costly terms as they are, and then it is enough that equal operands give
 * equal results. */
static Answer ask_in_stages(Solver *solver, TermVec list) {
  if (has_costly(list) && ask(solver, list, true, (solver->seconds + 1) / 2) == UNSATISFIABLE)
    return UNSATISFIABLE;
  return ask(solver, list, false, solver->seconds);
}

Answer solve(Solver *solver, Term *goal) {
  if (term_is_zero(goal)) return UNSATISFIABLE;
  if (guess_solution(goal)) return SATISFIABLE;
  Arena arena = {0};
  Answer answer =
      solver->effort == ONLY_GUESSES ? NO_ANSWER : ask_in_stages(solver, terms_below(&arena, goal));
  arena_destroy(&arena);
  if (answer == NO_ANSWER && solver->effort != FULL_EFFORT) {
    solver->trouble.len = 0;
    put_text(&solver->trouble, "the arithmetic is too hard for a quick proof");
  }
  return answer;
}

/* A program that says the same to everything does not pass. */
bool check_solver(Solver *solver) {
  Terms terms = {0};
  Term *x = term_variable(&terms, 8), *twice = term_add(x, x);
  uint64_t seconds = MAX(solver->seconds, 60);
  bool works =
      ask(solver, terms_below(&terms.arena, term_is(twice, 1)), false, seconds) == UNSATISFIABLE &&
      ask(solver, terms_below(&terms.arena, term_is(twice, 2)), false, seconds) == SATISFIABLE;
  if (!works && !solver->trouble.len)
    put_printf(&solver->trouble, "'%s' does not answer as Z3 does", solver->program);
  terms_destroy(&terms);
  return works;
}
