#include "ir/message.h"

#include "ir/op.h"

MessageArg arg_signed(int64_t number) { return (MessageArg){ARG_SIGNED, .number = number}; }
MessageArg arg_unsigned(uint64_t number) {
  return (MessageArg){ARG_UNSIGNED, .number = (int64_t)number};
}
MessageArg arg_double(double real) { return (MessageArg){ARG_DOUBLE, .real = real}; }
MessageArg arg_text(const char *text) { return arg_str(str(text ? text : "")); }
MessageArg arg_str(Str text) { return (MessageArg){ARG_STR, .text = text}; }
MessageArg arg_type(const Type *type) { return (MessageArg){ARG_TYPE, .type = type}; }
MessageArg arg_attr(const Attr *attr) { return (MessageArg){ARG_ATTR, .attr = attr}; }
MessageArg arg_op(const Op *op) { return (MessageArg){ARG_OP, .op = op}; }
MessageArg arg_types(Types types) { return (MessageArg){ARG_TYPES, .types = types}; }
MessageArg arg_ints(Ints ints) { return (MessageArg){ARG_INTS, .ints = ints}; }

static void put_type_arg(Buffer *out, const Type *type, bool bare) {
  if (!bare) put_char(out, '\'');
  if (type)
    type->ctx->text->put_type(out, type);
  else
    put_text(out, "<<NULL TYPE>>");
  if (!bare) put_char(out, '\'');
}

static void put_arg(Buffer *out, const MessageArg *arg, bool bare) {
  switch (arg->kind) {
  case ARG_SIGNED: put_signed(out, arg->number); break;
  case ARG_UNSIGNED: put_unsigned(out, (uint64_t)arg->number); break;
  case ARG_DOUBLE: put_printf(out, "%e", arg->real); break;
  case ARG_STR: put_str(out, arg->text); break;
  case ARG_TYPE: put_type_arg(out, arg->type, bare); break;
  case ARG_ATTR:
    if (arg->attr)
      arg->attr->ctx->text->put_attr(out, arg->attr);
    else
      put_text(out, "<<NULL ATTRIBUTE>>");
    break;
  case ARG_OP: put_str(out, op_name(arg->op)); break;
  case ARG_TYPES:
    for (size_t i = 0; i < arg->types.len; i++) {
      if (i) put_text(out, ", ");
      put_type_arg(out, arg->types.data[i], bare);
    }
    break;
  case ARG_INTS:
    for (size_t i = 0; i < arg->ints.len; i++) {
      if (i) put_text(out, ", ");
      put_signed(out, arg->ints.data[i]);
    }
    break;
  }
}

void put_message_parts(Buffer *out, Message message) {
  Str text = message.args[0].text;
  for (size_t next = 1; text.len;) {
    bool bare = next < message.count && str_consume(&text, "{bare}");
    if (bare || (next < message.count && str_consume(&text, "{}"))) {
      put_arg(out, &message.args[next++], bare);
    } else {
      put_char(out, text.data[0]);
      text = str_drop(text, 1);
    }
  }
}

Str message_text(Context *ctx, Message message) {
  Buffer out = {0};
  put_message_parts(&out, message);
  Str text = str_copy(&ctx->scratch, buffer_str(&out));
  buffer_free(&out);
  return text;
}
