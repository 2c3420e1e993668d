/* Values as text, for people and for printf. */
#include <stdlib.h>

#include "exec/grid.h"

/* The fewest digits that read back as the same number. */
static void put_shortest(Buffer *out, Float value) {
  double number = float_to_double(value);
  if (float_is_nan(value)) {
    put_text(out, "nan");
    return;
  }
  for (int digits = 6; digits <= 17; digits++) {
    size_t start = out->len;
    put_printf(out, "%.*g", digits, number);
    *buffer_reserve(out, 1) = 0;
    if (digits == 17 ||
        float_same_bits(float_from_double(value.format, strtod(out->data + start, NULL)), value))
      return;
    out->len = start;
  }
}

void put_slots(Buffer *out, Arena *arena, const ValueLayout *layout, const Slot *slots) {
  if (is_aggregate(layout)) {
    put_char(out, '[');
    for (uint64_t i = 0; i < layout->length && layout->length != OPEN_LENGTH; i++) {
      Field part = field_of(layout, i);
      if (i) put_text(out, ", ");
      put_slots(out, arena, part.layout, slots + part.slot);
    }
    put_char(out, ']');
  } else if (!is_defined(slots, layout->slots)) {
    put_text(out, "undef");
  } else if (layout->kind == LAYOUT_FLOAT) {
    put_shortest(out, float_in_slots(arena, layout, slots));
  } else if (layout->kind == LAYOUT_INT) {
    put_big(out, read_lane(arena, layout, slots), layout->width > 1 && !is_unsigned(layout->type));
  } else {
    put_text(out, "address");
  }
}

/* `flags` holds only digits and flag characters, so the format that is made from it is safe. */
static void put_conversion(Machine *m, Str flags, char conversion, const ValueLayout *layout,
                           const Slot *slots) {
  Context *ctx = m->ctx;
  Str letter = {&conversion, 1};
  if (is_aggregate(layout) || layout->kind == LAYOUT_VIEW || !is_defined(slots, layout->slots)) {
    put_slots(m->out, &ctx->scratch, layout, slots);
  } else if (layout->kind == LAYOUT_FLOAT) {
    const char *format =
        format_text(ctx, "%{}{}", flags, strchr("aAeEfFgG", conversion) ? letter : str("g")).data;
    put_printf(m->out, format, float_to_double(float_in_slots(&ctx->scratch, layout, slots)));
  } else if (conversion == 'c') {
    put_char(m->out, (char)slots->bits);
  } else if (strchr("ouxX", conversion)) {
    put_printf(m->out, format_text(ctx, "%{}ll{}", flags, letter).data,
               (unsigned long long)slots->bits);
  } else {
    put_printf(m->out, format_text(ctx, "%{}lld", flags).data,
               (long long)sign_extend_word(slots->bits, MAX(layout->width, 2)));
  }
}

bool print_formatted(Machine *m, Op *op, Str format, uint32_t first) {
  enum { MAX_FLAGS = 5 };
  if (!m->out) return true;
  const char *at = str_copy(&m->ctx->scratch, format).data;
  while (*at) {
    if (*at != '%' || at[1] == '%') {
      put_char(m->out, *at);
      at += 1 + (*at == '%');
      continue;
    }
    Str flags = {at + 1, strspn(at + 1, "-+ #.0123456789")};
    at = flags.data + flags.len;
    at += strspn(at, "hljztv0123456789");
    if (!*at || flags.len > MAX_FLAGS || first == op->noperands)
      return undefined_behavior(m, "the format does not fit the arguments");
    put_conversion(m, flags, *at++, input_layout(m, op, first), input(m, op, first));
    first++;
  }
  return true;
}
