#include "support/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void buffer_grow(Buffer *out, size_t extra) {
  if (extra > SIZE_MAX / 4) out_of_memory();
  size_t cap = MAX(2 * out->cap, out->len + extra + 256);
  out->data = heap_resize(out->data, cap);
  out->cap = cap;
}

void buffer_free(Buffer *out) {
  heap_free(out->data);
  *out = (Buffer){0};
}

void put_repeated(Buffer *out, char c, size_t count) {
  memset(buffer_reserve(out, count), c, count);
  out->len += count;
}

char *write_unsigned(char *to, uint64_t value) {
  if (value >= 100000000) to = write_unsigned(to, value / 100000000);
  /* All eight digits at once: halves, then quarters, then eighths, the first digit lowest. */
  uint64_t low = value % 100000000, digits = low / 10000 | low % 10000 << 32;
  uint64_t hundreds = digits * 10486 >> 20 & 0x7f0000007fu;
  digits = hundreds | (digits - 100 * hundreds) << 16;
  uint64_t tens = digits * 103 >> 10 & 0x000f000f000f000fu;
  digits = tens | (digits - 10 * tens) << 8;
  size_t zeros = value == low ? (size_t)__builtin_ctzll(digits | 1ull << 56) / 8 : 0;
  store_little_endian(to, (digits | 0x3030303030303030u) >> 8 * zeros);
  return to + 8 - zeros;
}

void put_unsigned(Buffer *out, uint64_t value) {
  char *end = write_unsigned(buffer_reserve(out, 20), value);
  out->len = (size_t)(end - out->data);
}

void put_signed(Buffer *out, int64_t value) {
  if (value < 0) put_char(out, '-');
  put_unsigned(out, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void put_printf(Buffer *out, const char *format, ...) {
  va_list arguments, again;
  va_start(arguments, format);
  va_copy(again, arguments);
  int size = vsnprintf(NULL, 0, format, arguments);
  if (size > 0)
    out->len +=
        (size_t)vsnprintf(buffer_reserve(out, (size_t)size), (size_t)size + 1, format, again);
  va_end(again);
  va_end(arguments);
}

void put_or_drain(Buffer *out, Str text) {
  if (!out->drain) {
    put_str(out, text);
    return;
  }
  out->drain->take(out->drain, buffer_str(out));
  out->drain->take(out->drain, text);
  out->len = 0;
}
