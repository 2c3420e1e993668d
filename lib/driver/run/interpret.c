/* Gives an entry its inputs, runs it on the machine, and collects what it leaves. */
#include "dialect/gpu/gpu.h"
#include "dialect/shared/evaluators.h"
#include "driver/run/host.h"
#include "exec/grid.h"
#include "exec/view.h"

static const Evaluator *const all_evaluators[] = {
    affine_evaluators,      arith_evaluators,         cf_evaluators,          func_evaluators,
    gpu_evaluators,         memref_evaluators,        scf_evaluators,         spirv_evaluators,
    spirv_group_evaluators, spirv_memory_evaluators,  spirv_value_evaluators, tensor_evaluators,
    vector_evaluators,      vector_memory_evaluators, host_evaluators,        NULL};

static bool start_entry(Machine *m, void *data) {
  const Arguments *arguments = data;
  const Entry *entry = arguments->entry;
  m->op = entry->function;
  if (!enter_function(m, entry->function, NULL)) return false;
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    const Value *argument = entry->parameters.data[i].argument;
    if (argument)
      copy_cells(cells_of(m, argument), arguments->cells[i], value_form(m, argument)->cells);
  }
  return entry->function->kind != GPU_FUNC || gpu_allocate_attributions(m, entry->function);
}

/* Those of the first invocation. */
static bool keep_results(Machine *m, void *data) {
  Outcome *outcome = ((Arguments *)data)->outcome;
  for (uint32_t i = outcome->results.len; i < m->op->noperands; i++) {
    const Form *form = input_form(m, m->op, i);
    Datum datum = new_datum(&outcome->arena, form, form->size, false);
    write_cells(form, input(m, m->op, i), datum.bytes);
    vec_push(&outcome->arena, &outcome->results, datum);
  }
  return true;
}

bool launch_entry(Machine *m, Arguments *arguments) {
  const Entry *entry = arguments->entry;
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    OpVec variables = entry->parameters.data[i].variables;
    for (uint32_t k = 0; k < variables.len; k++)
      bind_variable(m, variables.data[k], arguments->cells[i]->bits);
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

static bool view_of_datum(Machine *m, const Form *form, const Datum *datum, Address address,
                          View *view) {
  if (datum->shape.len != form->type->shape.len || has_static_shape(form->type))
    return view_of_buffer(m, form, address, view);
  IntVec sizes = {0};
  for (size_t i = 0; i < datum->shape.len; i++)
    if (dim_of(form->type, i) == DYNAMIC) vec_push(&m->arena, &sizes, datum->shape.data[i]);
  view_of_type(form, sizes.data, view);
  view->base = address;
  return true;
}

static bool prepare_argument(Machine *m, const Parameter *parameter, Datum datum, Cell **cells) {
  const Form *form = form_of(m->forms, parameter->type);
  *cells = ARENA_NEW(&m->arena, Cell, form->cells);
  if (!parameter->is_buffer) {
    read_cells(form, datum.bytes, *cells);
    return true;
  }
  /* Converted code reaches narrow elements through whole words. */
  if (form->kind != FORM_VIEW || !parameter->contents->is_open)
    datum.size = align_to(datum.size, 4);
  View view;
  return upload_datum(m, &datum, &(*cells)->bits) &&
         (form->kind != FORM_VIEW || (view_of_datum(m, form, &datum, (*cells)->bits, &view) &&
                                      pack_view(m, form, &view, *cells)));
}

static bool run_entry(Machine *m, const Entry *entry, Outcome *outcome) {
  Data inputs = outcome->arguments;
  m->op = entry->function;
  Arguments arguments = {entry, ARENA_NEW(&m->arena, Cell *, inputs.len), outcome};
  for (uint32_t i = 0; i < inputs.len; i++)
    if (!prepare_argument(m, &entry->parameters.data[i], inputs.data[i], &arguments.cells[i]))
      return false;
  if (!launch_entry(m, &arguments)) return false;
  for (uint32_t i = 0; i < inputs.len; i++) {
    Datum *datum = &outcome->arguments.data[i];
    const Object *object =
        entry->parameters.data[i].is_buffer ? object_at(m, arguments.cells[i]->bits) : NULL;
    if (object) copy_datum(datum, object->bytes);
  }
  return true;
}

void interpret(const Entry *entry, Data inputs, Outcome *outcome) {
  *outcome = (Outcome){0};
  if (!adapt_inputs(entry, inputs, outcome)) return;
  Context *ctx = entry->forms->ctx;
  ArenaMark mark = arena_mark(&ctx->scratch);
  Machine m = {ctx,
               entry->forms,
               &outcome->printed,
               .steps_left = entry->options.max_steps,
               call_host_function,
               &entry->options,
               entry->options.watcher};
  machine_start(&m, all_evaluators);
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
