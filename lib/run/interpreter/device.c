/* Gives an entry its resources, runs it on the machine, and collects what it leaves. */
#include "dialect/gpu/eval.h"
#include "dialect/gpu/gpu.h"
#include "exec/grid.h"
#include "run/interpreter/interpreter.h"

typedef struct Call {
  const Entry *entry;
  Data resources;
  Outcome *outcome; /* gets the results; may be NULL */
  bool only_corners, ignores_data;
  Slot **slots; /* for each resource: its value, its memref, or the address of its buffer */
} Call;

static bool start_entry(Machine *m, void *data) {
  const Call *call = data;
  const Entry *entry = call->entry;
  m->op = entry->function;
  if (!enter_function(m, entry->function, NULL)) return false;
  for (uint32_t i = 0; i < entry->resources.len; i++) {
    const Value *argument = entry->resources.data[i].argument;
    if (argument)
      copy_slots(slots_of(m, argument), call->slots[i], value_layout(m, argument)->slots);
  }
  return entry->function->kind != GPU_FUNC || gpu_allocate_attributions(m, entry->function);
}

/* Those of the first invocation. */
static bool keep_results(Machine *m, void *data) {
  Outcome *outcome = ((Call *)data)->outcome;
  for (uint32_t i = outcome->results.len; i < m->op->noperands; i++) {
    const ValueLayout *layout = input_layout(m, m->op, i);
    Datum datum = new_datum(&outcome->arena, layout, layout->size, false);
    write_slots(layout, input(m, m->op, i), datum.bytes);
    vec_push(&outcome->arena, &outcome->results, datum);
  }
  return true;
}

/* Converted code reaches narrow elements through whole words. */
static bool upload(Machine *m, const Datum *datum, Address *address) {
  if (!allocate_object(m, IN_DEVICE, align_to(datum->size, 4), address)) return false;
  Object *object = object_at(m, *address);
  memset(object->bytes.undefined, 0, object->size);
  copy_datum(&(Datum){.bytes = object->bytes, .size = datum->size}, datum->bytes);
  return true;
}

static bool prepare_resource(Machine *m, const EntryResource *resource, const Datum *datum,
                             Slot **slots) {
  const ValueLayout *layout = value_layout_of(m->layouts, resource->as.type);
  *slots = new_slots(m, layout->slots);
  if (!resource->as.is_buffer) {
    read_slots(layout, datum->bytes, *slots);
    return true;
  }
  Address address = datum->address;
  if (!address && !upload(m, datum, &address)) return false;
  (*slots)->bits = address;
  for (uint32_t i = 0; i < resource->variables.len; i++) {
    bind_variable(m, resource->variables.data[i], address);
    map_put_number(&m->bound_sizes, resource->variables.data[i], 1 + align_to(datum->size, 4));
  }
  if (resource->argument)
    map_put_number(&m->bound_sizes, resource->argument, 1 + align_to(datum->size, 4));
  if (datum->view) remember_view(m, address, datum->view);
  View view;
  return !resource->as.memref ||
         (view_of_buffer(m, layout, address, &view) && pack_view(m, layout, &view, *slots));
}

static void download_resources(Machine *m, const Call *call) {
  for (uint32_t i = 0; i < call->resources.len; i++) {
    Datum *datum = &call->resources.data[i];
    if (!call->entry->resources.data[i].as.is_buffer || datum->address) continue;
    const Object *object = object_at(m, call->slots[i]->bits);
    if (!object) continue;
    copy_datum(datum, object->bytes);
    release_object(m, call->slots[i]->bits);
  }
}

static bool make_call(Machine *m, Call *call) {
  const Entry *entry = call->entry;
  call->slots = ARENA_NEW(&m->ctx->scratch, Slot *, call->resources.len);
  for (uint32_t i = 0; i < call->resources.len; i++)
    if (!prepare_resource(m, &entry->resources.data[i], &call->resources.data[i], &call->slots[i]))
      return false;
  Launch launch = {{.shared_memory = entry->options.shared_memory},
                   start_entry,
                   call->outcome ? keep_results : NULL,
                   call,
                   call->only_corners};
  memcpy(launch.grid.groups, entry->options.groups, sizeof launch.grid.groups);
  memcpy(launch.grid.size, entry->options.workgroup_size, sizeof launch.grid.size);
  uint32_t outer_subgroup_size = m->subgroup_size;
  m->subgroup_size = entry->subgroup_size;
  bool ok = run_grid(m, &launch);
  m->subgroup_size = outer_subgroup_size;
  if (ok && !call->only_corners) download_resources(m, call);
  return ok;
}

bool launch_entry(Machine *m, const Entry *entry, Data resources) {
  return make_call(m, &(Call){entry, resources});
}

static void call_on_new_machine(Call *call) {
  const Entry *entry = call->entry;
  Outcome *outcome = call->outcome;
  Context *ctx = entry->layouts->ctx;
  ArenaMark mark = arena_mark(&ctx->scratch);
  Map checked = {&outcome->arena};
  Machine m = {ctx,
               entry->layouts,
               &outcome->printed,
               .steps_left = entry->options.max_steps,
               call_host_function,
               &(Host){&entry->options, &checked},
               entry->options.watcher,
               call->ignores_data};
  machine_start(&m, host_evaluators);
  m.op = entry->function;
  make_call(&m, call);
  outcome->stop = m.stop;
  outcome->failure = m.failure;
  outcome->first_undefined = m.first_undefined;
  outcome->free_choice = m.free_choice;
  outcome->steps = entry->options.max_steps - m.steps_left;
  machine_destroy(&m);
  arena_release(&ctx->scratch, mark);
}

static void run_interpreted(void **state, const Entry *entry, Data resources, Outcome *outcome) {
  if (check_usual_floats(entry, outcome)) call_on_new_machine(&(Call){entry, resources, outcome});
}

const Device interpreter_device = {"interpreter", run_interpreted};

static bool takes_memref(const Entry *entry, bool of_dynamic_shape) {
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    const Parameter *parameter = &entry->parameters.data[i];
    if (parameter->memref && !(of_dynamic_shape && has_static_shape(parameter->type))) return true;
  }
  return false;
}

/* They keep their bytes, but are no longer the memory of another machine. */
static Data without_addresses(Arena *arena, Data inputs) {
  Data copies = {0};
  for (uint32_t i = 0; i < inputs.len; i++) {
    vec_push(arena, &copies, inputs.data[i]);
    vec_last(&copies).address = 0;
  }
  return copies;
}

/* Whether the corners ran to their end or out of bounds. `why` gets a text in the second case. */
static bool probe_corners(const Entry *entry, Data inputs, bool ignores_data, Incident *why) {
  enum { STEP_LIMIT = 4000000 };
  Entry limited = *entry;
  limited.options.max_steps = STEP_LIMIT;
  Outcome outcome = {0};
  Call call = {&limited, .outcome = &outcome, .only_corners = true, ignores_data};
  if (bind_arguments(entry, without_addresses(&outcome.arena, inputs), &outcome, &call.resources))
    call_on_new_machine(&call);
  if (outcome.failure.is_out_of_bounds) {
    Str text =
        format_text(entry->layouts->ctx, "the sizes of the arguments do not fit the kernel: {}",
                    outcome.failure.text);
    *why = (Incident){outcome.failure.loc, str_copy(&entry->layouts->arena, text)};
  }
  outcome_destroy(&outcome);
  return !outcome.stop || outcome.failure.is_out_of_bounds;
}

bool check_sizes(const Entry *entry, Data inputs, Incident *why) {
  Incident found = {0};
  if (takes_memref(entry, false) && !probe_corners(entry, inputs, true, &found) &&
      takes_memref(entry, true))
    probe_corners(entry, inputs, false, &found);
  if (found.text.len) *why = found;
  return !found.text.len;
}
