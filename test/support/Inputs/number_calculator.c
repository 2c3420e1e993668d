/* Applies the number code to operands on standard input, for numbers.py to check. A line is
 * `int WIDTH A B` or `float FORMAT A B C OTHER-FORMAT DECIMAL`; each gives a line of results. */
#include "support/floating.h"

#include <stdio.h>
#include <stdlib.h>

static BigInt read_big(Arena *arena, Str *line, uint32_t width) {
  BigInt value;
  if (!big_parse(arena, str_split(line, ' '), width, &value)) abort();
  return value;
}

static FloatFormat read_format(Str *line) {
  FloatFormat format;
  if (!float_format_from_name(str_split(line, ' '), &format)) abort();
  return format;
}

static void show_big(Buffer *out, BigInt value) {
  put_big(out, value, false);
  put_char(out, ' ');
}

static void calculate_integers(Arena *arena, Str line, Buffer *out) {
  static BigInt (*const operations[])(Arena *, BigInt, BigInt) = {
      big_add,        big_sub,       big_mul,  big_umul_high, big_smul_high, big_and,
      big_or,         big_xor,       big_udiv, big_urem,      big_ceil_udiv, big_sdiv,
      big_floor_sdiv, big_ceil_sdiv, big_srem, big_smod};
  static BigInt (*const shifts[])(Arena *, BigInt, uint64_t) = {big_shl, big_lshr, big_ashr};
  static bool (*const overflows[])(Arena *, BigInt, BigInt) = {
      big_uadd_overflows, big_sadd_overflows, big_usub_overflows,
      big_ssub_overflows, big_umul_overflows, big_smul_overflows};
  uint32_t width = (uint32_t)read_big(arena, &line, 32).word;
  BigInt a = read_big(arena, &line, width), b = read_big(arena, &line, width);
  for (size_t i = 0; i < COUNT_OF(operations); i++) show_big(out, operations[i](arena, a, b));
  for (size_t i = 0; i < COUNT_OF(shifts); i++)
    show_big(out, shifts[i](arena, a, big_to_unsigned(b) % (width + 2)));
  for (size_t i = 0; i < COUNT_OF(overflows); i++)
    put_printf(out, "%d ", overflows[i](arena, a, b));
  show_big(out, big_sign_extend(arena, a, 100));
  show_big(out, big_reverse_bits(arena, a));
  put_printf(out, "%d %u %u %u %u ", big_compare_signed(a, b), big_leading_zeros(a),
             big_trailing_zeros(a), big_popcount(a), big_signed_bits(a));
  put_big(out, a, true);
}

static void show_float(Arena *arena, Buffer *out, Float value) {
  if (float_is_nan(value))
    put_text(out, "nan ");
  else
    show_big(out, float_to_bits(arena, value));
}

static void calculate_floats(Arena *arena, Str line, Buffer *out) {
  static Float (*const operations[])(Float, Float) = {float_add, float_sub, float_mul, float_div,
                                                      float_rem};
  FloatFormat format = read_format(&line);
  Float a = float_from_bits(format, read_big(arena, &line, 128));
  Float b = float_from_bits(format, read_big(arena, &line, 128));
  Float c = float_from_bits(format, read_big(arena, &line, 128));
  FloatFormat other = read_format(&line);
  for (size_t i = 0; i < COUNT_OF(operations); i++) show_float(arena, out, operations[i](a, b));
  show_float(arena, out, float_fma(a, b, c));
  for (Rounding rounding = 0; rounding <= ROUND_NEAREST_AWAY; rounding++) {
    show_float(arena, out, float_convert(a, other, rounding, NULL));
    show_float(arena, out, float_round_to_integral(a, rounding));
  }
  BigInt whole;
  float_to_big(arena, a, 70, true, &whole, NULL);
  show_big(out, whole);
  show_float(arena, out, float_from_big(other, whole, true, ROUND_NEAREST_EVEN, NULL));
  if (!float_parse(str_trim(line), format, &c)) abort();
  show_float(arena, out, c);
  put_printf(out, "%d ", float_compare(a, b));
  put_float(out, a);
}

int main(void) {
  Arena arena = {0};
  Buffer out = {0};
  for (char text[4096]; fgets(text, sizeof text, stdin); arena_reset(&arena)) {
    Str line = str_trim(str(text));
    (str_is(str_split(&line, ' '), "int") ? calculate_integers : calculate_floats)(&arena, line,
                                                                                   &out);
    put_char(&out, '\n');
  }
  fwrite(out.data, 1, out.len, stdout);
  buffer_free(&out);
  arena_destroy(&arena);
  return 0;
}
