/* How values pass into, between and out of the regions of an scf op. */
#pragma once

#include "dialect/scf/scf.h"
#include "dialect/shared/regions.h"

/* The op itself or a terminator in it, which passes on its operands from `first` on. */
typedef struct Sender {
  Op *op;
  uint32_t first;
} Sender;

/* The op's results, or the last arguments of a region. */
typedef struct Receiver {
  int region;
  Values values;
} Receiver;

/* Any sender may pass to any receiver. Their values line up in columns. */
typedef struct Channel {
  VEC(Sender) senders;
  Receiver receivers[2];
  uint32_t receiver_count;
} Channel;

typedef struct Channels {
  Channel data[2];
  uint32_t len;
} Channels;

/* For scf.for, if, while, execute_region and index_switch; in scratch memory. */
Channels scf_channels(Op *op);

#define FOR_EACH_CHANNEL(each, channels)                                                           \
  for (Channel *each = (channels).data; each < (channels).data + (channels).len; each++)

static inline Value *sent(Sender sender, size_t column) {
  return operand(sender.op, sender.first + column);
}
static inline size_t column_count(const Channel *channel) {
  return channel->receivers[0].values.len;
}
