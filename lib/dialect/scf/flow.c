#include "dialect/scf/flow.h"

static void add_sender(Channel *channel, Op *op, uint32_t first) {
  vec_push(&op_context(op)->scratch, &channel->senders, (Sender){op, first});
}

static void add_receiver(Channel *channel, Op *op, int region) {
  Values values = region == TO_RESULTS ? results_of(op) : arguments_of(op_body(op, (size_t)region));
  if (op->kind == SCF_FOR && region != TO_RESULTS) values = DROP(Values, values, 1);
  channel->receivers[channel->receiver_count++] = (Receiver){region, values};
}

Channels scf_channels(Op *op) {
  Channels channels = {.len = 1};
  Channel *channel = channels.data;
  if (op->kind == SCF_FOR) {
    add_sender(channel, op, SCF_INITS);
    add_sender(channel, scf_terminator(op, 0), 0);
    add_receiver(channel, op, 0);
  } else if (op->kind == SCF_WHILE) {
    add_sender(channel, op, 0);
    add_sender(channel, scf_terminator(op, SCF_AFTER), 0);
    add_receiver(channel, op, SCF_BEFORE);
    channel = &channels.data[channels.len++];
    add_sender(channel, scf_terminator(op, SCF_BEFORE), 1);
    add_receiver(channel, op, SCF_AFTER);
  } else {
    for (uint32_t i = 0; i < op->nregions; i++)
      FOR_EACH_BLOCK (block, op_region(op, i))
        if (has_trait(block->last, RETURN_LIKE)) add_sender(channel, block->last, 0);
  }
  add_receiver(channel, op, TO_RESULTS);
  return channels;
}
