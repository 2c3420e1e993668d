/* Patterns on the values that pass through an op's regions, whatever the op. */
#include "dialect/scf/flow.h"
#include "dialect/scf/hooks.h"

/* The values that can arrive in a column, looking through other columns. */
typedef struct Column Column;
struct Column {
  Value *source; /* NULL while none is known */
  bool has_many;
  VEC(Column *) feeds;
};

static bool learn_source(Column *column, Value *source, bool has_many) {
  if (column->has_many || (!has_many && column->source == source)) return false;
  column->has_many = has_many || column->source;
  column->source = source;
  return true;
}

/* Maps each receiving value to its Column. */
static Map trace_sources(Arena *scratch, Channels channels) {
  Map columns = {scratch};
  FOR_EACH_CHANNEL(channel, channels) {
    Column *own = ARENA_NEW(scratch, Column, column_count(channel));
    for (uint32_t to = 0; to < channel->receiver_count; to++)
      for (size_t i = 0; i < column_count(channel); i++)
        map_put(&columns, channel->receivers[to].values.data[i], &own[i]);
  }
  VEC(Column *) pending = {0};
  FOR_EACH_CHANNEL(channel, channels) {
    for (size_t i = 0; i < column_count(channel); i++) {
      Column *column = map_get(&columns, channel->receivers[0].values.data[i]);
      for (uint32_t from = 0; from < channel->senders.len; from++) {
        Value *value = sent(channel->senders.data[from], i);
        Column *feeder = map_get(&columns, value);
        if (feeder)
          vec_push(scratch, &feeder->feeds, column);
        else if (learn_source(column, value, false))
          vec_push(scratch, &pending, column);
      }
    }
  }
  while (pending.len) {
    Column *column = vec_pop(&pending);
    for (uint32_t i = 0; i < column->feeds.len; i++)
      if (learn_source(column->feeds.data[i], column->source, column->has_many))
        vec_push(scratch, &pending, column->feeds.data[i]);
  }
  return columns;
}

/* Settles most ops without tracing: each result takes in a value that is computed inside. */
static bool computes_every_result(Op *op) {
  if (op->kind != SCF_IF && op->kind != SCF_FOR) return false;
  for (uint32_t i = 0; i < op->nresults; i++) {
    Value *value = operand(scf_terminator(op, 0), i);
    bool varies = op->kind == SCF_IF ? value != operand(scf_terminator(op, SCF_ELSE), i)
                                     : !value->is_argument && parent_op(defining_op(value)) == op;
    if (!varies) return false;
  }
  return true;
}

bool scf_forward_invariants(Rewriter *rw, Op *op, Value *const *in) {
  static const char reason[] = "no value in use is always the same one from outside";
  if (computes_every_result(op)) return decline(rw, reason);
  Channels channels = scf_channels(op);
  Map columns = trace_sources(&rw->ctx->scratch, channels);
  bool changed = false;
  FOR_EACH_CHANNEL(channel, channels) {
    for (uint32_t to = 0; to < channel->receiver_count; to++) {
      for (size_t i = 0; i < column_count(channel); i++) {
        Value *value = channel->receivers[to].values.data[i];
        const Column *column = map_get(&columns, value);
        if (!first_use(value) || !column->source || column->has_many ||
            block_owner(defining_block(column->source)) == op)
          continue;
        replace_uses(rw, value, column->source);
        changed = true;
      }
    }
  }
  return changed || decline(rw, reason);
}

typedef struct ColumnKey {
  const Channel *channel;
  size_t index;
} ColumnKey;

static bool same_senders(const void *item, const void *key) {
  const ColumnKey *a = item, *b = key;
  for (uint32_t from = 0; from < a->channel->senders.len; from++) {
    Sender sender = a->channel->senders.data[from];
    if (sent(sender, a->index) != sent(sender, b->index)) return false;
  }
  return true;
}

static bool merge_columns(Rewriter *rw, const Channel *channel) {
  size_t count = column_count(channel);
  if (count < 2 || !channel->senders.len) return false;
  Table seen = {&rw->ctx->scratch};
  ColumnKey *keys = ARENA_NEW(&rw->ctx->scratch, ColumnKey, count);
  bool changed = false;
  for (size_t i = 0; i < count; i++) {
    keys[i] = (ColumnKey){channel, i};
    uint64_t hash = 0;
    for (uint32_t from = 0; from < channel->senders.len; from++)
      hash = hash_pointer(hash, sent(channel->senders.data[from], i));
    const ColumnKey *first = table_find(&seen, hash, same_senders, &keys[i]);
    if (!first) table_add(&seen, hash, &keys[i]);
    for (uint32_t to = 0; first && to < channel->receiver_count; to++) {
      Values values = channel->receivers[to].values;
      if (!first_use(values.data[i])) continue;
      replace_uses(rw, values.data[i], values.data[first->index]);
      changed = true;
    }
  }
  return changed;
}

/* At least the number of columns of any channel. */
static uint32_t most_columns(const Op *op) {
  return op->kind == SCF_WHILE ? MAX(op->noperands, op->nresults) : op->nresults;
}

bool scf_merge_duplicates(Rewriter *rw, Op *op, Value *const *in) {
  if (most_columns(op) < 2) return decline(rw, "it passes on fewer than two values");
  Channels channels = scf_channels(op);
  bool changed = false;
  FOR_EACH_CHANNEL(channel, channels) changed |= merge_columns(rw, channel);
  return changed || decline(rw, "no two values in use are always equal");
}

/* NULL if no column is dead. */
static bool *find_dead_columns(Arena *scratch, const Channel *channel) {
  bool *dead = ARENA_NEW(scratch, bool, column_count(channel)), any = false;
  for (size_t i = 0; i < column_count(channel); i++) {
    dead[i] = true;
    for (uint32_t to = 0; to < channel->receiver_count; to++)
      dead[i] &= !first_use(channel->receivers[to].values.data[i]);
    any |= dead[i];
  }
  return any ? dead : NULL;
}

/* `dead` describes the values from `first` on. */
static Values live_values(Rewriter *rw, Values values, size_t first, const bool *dead) {
  ValueVec live = {0};
  for (size_t i = 0; i < values.len; i++)
    if (i < first || !dead[i - first]) vec_push(&rw->ctx->scratch, &live, values.data[i]);
  return AS(Values, live);
}

static void drop_columns(Rewriter *rw, Op *op, const Channel *channel, const bool *dead) {
  for (uint32_t from = 0; from < channel->senders.len; from++) {
    Sender sender = channel->senders.data[from];
    set_operands(rw, sender.op, live_values(rw, operands_of(sender.op), sender.first, dead));
  }
  if (channel->receivers[0].region == TO_RESULTS) return;
  Block *block = op_body(op, (size_t)channel->receivers[0].region);
  Values live =
      live_values(rw, arguments_of(block), block->arguments.len - column_count(channel), dead);
  will_modify(rw, op);
  block->arguments.len = (uint32_t)live.len;
  for (uint32_t i = 0; i < live.len; i++) {
    block->arguments.data[i] = live.data[i];
    live.data[i]->index = i;
  }
}

static bool uses_every_result(const Op *op) {
  for (uint32_t i = 0; i < op->nresults; i++)
    if (!first_use(result(op, i))) return false;
  return true;
}

bool scf_drop_dead_values(Rewriter *rw, Op *op, Value *const *in) {
  if (op->kind != SCF_WHILE && uses_every_result(op)) return decline(rw, "every value is in use");
  Channels channels = scf_channels(op);
  const bool *dead[2] = {0};
  for (uint32_t i = 0; i < channels.len; i++)
    dead[i] = find_dead_columns(&rw->ctx->scratch, &channels.data[i]);
  if (!dead[0] && !dead[1]) return decline(rw, "every value is in use");
  for (uint32_t i = 0; i < channels.len; i++)
    if (dead[i]) drop_columns(rw, op, &channels.data[i], dead[i]);

  const bool *dead_results = dead[channels.len - 1];
  if (!dead_results) return true;
  Values live = live_values(rw, results_of(op), 0, dead_results);
  OpState state = op_state(op);
  state.types = types_of(live);
  Op *rebuilt = scf_rebuild(rw, op, &state);
  for (size_t i = 0; i < live.len; i++) replace_uses(rw, live.data[i], result(rebuilt, i));
  return erase(rw, op);
}
