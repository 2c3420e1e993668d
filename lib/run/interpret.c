/* Gives an entry its inputs, runs it on the machine, and collects what it leaves. */
#include "dialect/gpu/eval.h"
#include "dialect/gpu/gpu.h"
#include "exec/grid.h"
#include "exec/view.h"
#include "run/host.h"

static bool start_entry(Machine *m, void *data) {
  const Arguments *arguments = data;
  const Entry *entry = arguments->entry;
  m->op = entry->function;
  if (!enter_function(m, entry->function, NULL)) return false;
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    const Value *argument = entry->parameters.data[i].argument;
    if (argument)
      copy_slots(slots_of(m, argument), arguments->slots[i], value_layout(m, argument)->slots);
  }
  return entry->function->kind != GPU_FUNC || gpu_allocate_attributions(m, entry->function);
}

/* Those of the first invocation. */
static bool keep_results(Machine *m, void *data) {
  Outcome *outcome = ((Arguments *)data)->outcome;
  for (uint32_t i = outcome->results.len; i < m->op->noperands; i++) {
    const ValueLayout *layout = input_layout(m, m->op, i);
    Datum datum = new_datum(&outcome->arena, layout, layout->size, false);
    write_slots(layout, input(m, m->op, i), datum.bytes);
    vec_push(&outcome->arena, &outcome->results, datum);
  }
  return true;
}

bool launch_entry(Machine *m, Arguments *arguments) {
  const Entry *entry = arguments->entry;
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    OpVec variables = entry->parameters.data[i].variables;
    for (uint32_t k = 0; k < variables.len; k++)
      bind_variable(m, variables.data[k], arguments->slots[i]->bits);
  }
  Launch launch = {.start = start_entry, arguments->outcome ? keep_results : NULL, arguments};
  memcpy(launch.grid.groups, entry->options.groups, sizeof launch.grid.groups);
  memcpy(launch.grid.size, entry->options.workgroup_size, sizeof launch.grid.size);
  m->subgroup_size = entry->options.subgroup_size;
  return run_grid(m, &launch);
}

bool upload_datum(Machine *m, const Datum *datum, Address *address) {
  if (!allocate_object(m, IN_DEVICE, datum->size, address)) return false;
  Bytes bytes = object_at(m, *address)->bytes;
  memcpy(bytes.data, datum->bytes.data, datum->size);
  memcpy(bytes.undefined, datum->bytes.undefined, datum->size);
  return true;
}

static bool view_of_datum(Machine *m, const ValueLayout *layout, const Datum *datum,
                          Address address, View *view) {
  if (datum->shape.len != layout->type->shape.len || has_static_shape(layout->type))
    return view_of_buffer(m, layout, address, view);
  IntVec sizes = {0};
  for (size_t i = 0; i < datum->shape.len; i++)
    if (dim_of(layout->type, i) == DYNAMIC) vec_push(&m->arena, &sizes, datum->shape.data[i]);
  view_of_type(layout, sizes.data, view);
  view->base = address;
  return true;
}

static bool prepare_argument(Machine *m, const Parameter *parameter, Datum datum, Slot **slots) {
  const ValueLayout *layout = value_layout_of(m->layouts, parameter->type);
  *slots = ARENA_NEW(&m->arena, Slot, layout->slots);
  if (!parameter->is_buffer) {
    read_slots(layout, datum.bytes, *slots);
    return true;
  }
  /* Converted code reaches narrow elements through whole words. */
  if (layout->kind != LAYOUT_VIEW || !parameter->contents->is_open)
    datum.size = align_to(datum.size, 4);
  View view;
  return upload_datum(m, &datum, &(*slots)->bits) &&
         (layout->kind != LAYOUT_VIEW || (view_of_datum(m, layout, &datum, (*slots)->bits, &view) &&
                                          pack_view(m, layout, &view, *slots)));
}

static bool run_entry(Machine *m, const Entry *entry, Outcome *outcome) {
  Data inputs = outcome->arguments;
  m->op = entry->function;
  Arguments arguments = {entry, ARENA_NEW(&m->arena, Slot *, inputs.len), outcome};
  for (uint32_t i = 0; i < inputs.len; i++)
    if (!prepare_argument(m, &entry->parameters.data[i], inputs.data[i], &arguments.slots[i]))
      return false;
  if (!launch_entry(m, &arguments)) return false;
  for (uint32_t i = 0; i < inputs.len; i++) {
    Datum *datum = &outcome->arguments.data[i];
    const Object *object =
        entry->parameters.data[i].is_buffer ? object_at(m, arguments.slots[i]->bits) : NULL;
    if (object) copy_datum(datum, object->bytes);
  }
  return true;
}

void interpret(const Entry *entry, Data inputs, Outcome *outcome) {
  *outcome = (Outcome){0};
  if (!adapt_inputs(entry, inputs, outcome)) return;
  Context *ctx = entry->layouts->ctx;
  ArenaMark mark = arena_mark(&ctx->scratch);
  Machine m = {ctx,
               entry->layouts,
               &outcome->printed,
               .steps_left = entry->options.max_steps,
               call_host_function,
               &entry->options,
               entry->options.watcher};
  machine_start(&m, host_evaluators);
  run_entry(&m, entry, outcome);
  outcome->stop = m.stop;
  outcome->failure = m.failure;
  outcome->first_undefined = m.first_undefined;
  outcome->steps = entry->options.max_steps - m.steps_left;
  machine_destroy(&m);
  arena_release(&ctx->scratch, mark);
}

void outcome_destroy(Outcome *outcome) {
  buffer_free(&outcome->printed);
  arena_destroy(&outcome->arena);
}
