/* Growable output bytes on the heap. A zeroed Buffer is empty. */
#pragma once

#include "support/str.h"

typedef struct Buffer {
  char *data;
  size_t len, cap;
  /* If set, a writer of much text may hand what is finished to this, and start again. */
  struct Drain *drain;
} Buffer;

typedef struct Drain Drain;
struct Drain {
  void (*take)(Drain *self, Str text);
};

void buffer_grow(Buffer *out, size_t extra);
void buffer_free(Buffer *out);

/* Room for `extra` more bytes; the caller adds what it wrote to `len`. */
static inline char *buffer_reserve(Buffer *out, size_t extra) {
  if (UNLIKELY(out->cap - out->len <= extra)) buffer_grow(out, extra);
  return out->data + out->len;
}

static inline Str buffer_str(const Buffer *out) { return (Str){out->data, out->len}; }

static inline void put_char(Buffer *out, char c) {
  *buffer_reserve(out, 1) = c;
  out->len++;
}

static inline void put_bytes(Buffer *out, const void *data, size_t size) {
  copy_bytes(buffer_reserve(out, size), data, size);
  out->len += size;
}

enum { COPY_PADDING = 32 };

/* A quicker copy, where COPY_PADDING more bytes can be read and written. Returns its end. */
static inline char *write_padded(char *to, const char *from, size_t size) {
  memcpy(to, from, COPY_PADDING);
  for (size_t at = COPY_PADDING; at < size; at += COPY_PADDING)
    memcpy(to + at, from + at, COPY_PADDING);
  return to + size;
}

static inline void put_str(Buffer *out, Str text) { put_bytes(out, text.data, text.len); }
static inline void put_text(Buffer *out, const char *text) { put_bytes(out, text, strlen(text)); }

void put_repeated(Buffer *out, char c, size_t count);
/* Needs room for 20 digits, and returns their end. */
char *write_unsigned(char *to, uint64_t value);
void put_unsigned(Buffer *out, uint64_t value);
void put_signed(Buffer *out, int64_t value);
__attribute__((format(printf, 2, 3))) void put_printf(Buffer *out, const char *format, ...);

/* Appends `text`; or with a drain, hands over all there is and then `text`. */
void put_or_drain(Buffer *out, Str text);

/* Small pieces stay in the cache, and need no fresh pages. */
static inline bool is_due_to_drain(const Buffer *out) { return out->len > 128 << 10 && out->drain; }
static inline void drain_if_full(Buffer *out) {
  if (UNLIKELY(is_due_to_drain(out))) put_or_drain(out, (Str){0});
}
