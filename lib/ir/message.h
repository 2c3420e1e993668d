/* Type-safe message formatting. Each `{}` in the text takes the next argument:
 *   a number, a C string or a Str    as it is
 *   a Type                           quoted, as in MLIR's messages; `{bare}` leaves the quotes off
 *   an Attr                          as it prints
 *   an Op                            its name
 *   Types, Ints                      separated by commas */
#pragma once

#include "ir/span.h"

typedef struct MessageArg {
  enum {
    ARG_SIGNED,
    ARG_UNSIGNED,
    ARG_DOUBLE,
    ARG_STR,
    ARG_TYPE,
    ARG_ATTR,
    ARG_OP,
    ARG_TYPES,
    ARG_INTS
  } kind;
  union {
    int64_t number;
    double real;
    Str text;
    const Type *type;
    const Attr *attr;
    const Op *op;
    Types types;
    Ints ints;
  };
} MessageArg;

/* The text is args[0]. */
typedef struct Message {
  const MessageArg *args;
  size_t count;
} Message;

void put_message_parts(Buffer *out, Message message);
/* In the context's scratch memory, followed by a NUL. */
Str message_text(Context *ctx, Message message);

#define put_message(out, ...) put_message_parts(out, MESSAGE(__VA_ARGS__))
#define format_text(ctx, ...) message_text(ctx, MESSAGE(__VA_ARGS__))

MessageArg arg_signed(int64_t number);
MessageArg arg_unsigned(uint64_t number);
MessageArg arg_double(double real);
MessageArg arg_text(const char *text);
MessageArg arg_str(Str text);
MessageArg arg_type(const Type *type);
MessageArg arg_attr(const Attr *attr);
MessageArg arg_op(const Op *op);
MessageArg arg_types(Types types);
MessageArg arg_ints(Ints ints);

// clang-format off
#define MESSAGE_ARG(x) _Generic((x), char *: arg_text, const char *: arg_text, Str: arg_str,       \
  const Type *: arg_type, const Attr *: arg_attr, Op *: arg_op, const Op *: arg_op,                \
  Types: arg_types, Ints: arg_ints, double: arg_double, unsigned long: arg_unsigned,               \
  unsigned long long: arg_unsigned, default: arg_signed)(x)
#define MESSAGE_1(a) MESSAGE_ARG(a)
#define MESSAGE_2(a, ...) MESSAGE_ARG(a), MESSAGE_1(__VA_ARGS__)
#define MESSAGE_3(a, ...) MESSAGE_ARG(a), MESSAGE_2(__VA_ARGS__)
#define MESSAGE_4(a, ...) MESSAGE_ARG(a), MESSAGE_3(__VA_ARGS__)
#define MESSAGE_5(a, ...) MESSAGE_ARG(a), MESSAGE_4(__VA_ARGS__)
#define MESSAGE_6(a, ...) MESSAGE_ARG(a), MESSAGE_5(__VA_ARGS__)
#define MESSAGE_7(a, ...) MESSAGE_ARG(a), MESSAGE_6(__VA_ARGS__)
#define MESSAGE_8(a, ...) MESSAGE_ARG(a), MESSAGE_7(__VA_ARGS__)
#define MESSAGE_PICK(a, b, c, d, e, f, g, h, count, ...) count
#define MESSAGE_OF(count, ...) ((Message){(const MessageArg[]){MESSAGE_##count(__VA_ARGS__)}, count})
#define MESSAGE_COUNTED(count, ...) MESSAGE_OF(count, __VA_ARGS__)
#define MESSAGE(...) MESSAGE_COUNTED(MESSAGE_PICK(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0), __VA_ARGS__)
// clang-format on
