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
  free(out->data);
  *out = (Buffer){0};
}

void put_repeated(Buffer *out, char c, size_t count) {
  memset(buffer_reserve(out, count), c, count);
  out->len += count;
}

void put_unsigned(Buffer *out, uint64_t value) {
  size_t digits = 1;
  for (uint64_t bound = 10; digits < 20 && value >= bound; bound *= 10) digits++;
  char *at = buffer_reserve(out, digits) + digits;
  out->len += digits;
  do *--at = (char)('0' + value % 10);
  while (value /= 10);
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
