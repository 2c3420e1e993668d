#include "run/host.h"

#include "dialect/gpu/eval.h"
#include "dialect/gpu/gpu.h"
#include "exec/view.h"
#include "ir/symbol.h"

/* The conversion leaves the gpu.module for the launch to name, and puts its result beside it. */
static Op *launched_kernel(Op *launch) {
  const Attr *path = prop(launch, LAUNCH_KERNEL);
  Context *ctx = path->ctx;
  const Attr *converted_name =
      attr_string(ctx, format_text(ctx, "__spv__{}", path->attrs.data[0]->bytes));
  Op *converted =
      lookup_symbol(launch, attr_symbol_path(ctx, ATTRS(converted_name, symbol_ref_leaf(path))));
  return converted ? converted : lookup_symbol(launch, path);
}

static bool pass_value(Machine *m, const Value *value, const Parameter *parameter, Slot **slots) {
  const ValueLayout *from = value_layout(m, value),
                    *to = value_layout_of(m->layouts, parameter->type);
  *slots = new_slots(m, to->slots);
  if (from == to || (from->kind == LAYOUT_VIEW && parameter->is_buffer)) {
    copy_slots(*slots, slots_of(m, value), MIN(from->slots, to->slots));
    return true;
  }
  Datum given = new_datum(&m->ctx->scratch, from, from->size, false), adapted;
  write_slots(from, slots_of(m, value), given.bytes);
  if (!adapt_datum(&m->ctx->scratch, &given, parameter, &adapted))
    return unsupported(m, "cannot pass {} as {}", value->type, parameter->type);
  if (parameter->is_buffer) return upload_datum(m, &adapted, &(*slots)->bits);
  read_slots(to, adapted.bytes, *slots);
  return true;
}

/* The device works on the objects' own bytes, which it copies in and out. */
static bool launch_on_device(Machine *m, Device *device, const Arguments *arguments) {
  const Entry *entry = arguments->entry;
  Data inputs = {0};
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    const Parameter *parameter = &entry->parameters.data[i];
    Address address = arguments->slots[i]->bits;
    const Object *object = parameter->is_buffer ? object_at(m, address) : NULL;
    if (!object || offset_in_object(address))
      return unsupported(m, "cannot give the device argument {}", i);
    Datum datum = new_datum(&m->ctx->scratch, parameter->contents, object->size, true);
    datum.bytes = object->bytes;
    vec_push(&m->ctx->scratch, &inputs, datum);
  }
  Outcome outcome;
  device(entry, inputs, &outcome);
  for (uint32_t i = 0; !outcome.stop && i < inputs.len; i++)
    copy_datum(&inputs.data[i], outcome.arguments.data[i].bytes);
  bool ok = !outcome.stop || stop_run(m, outcome.stop, "{}", outcome.failure.text);
  outcome_destroy(&outcome);
  return ok;
}

static bool eval_launch_func(Machine *m, Op *op) {
  const RunOptions *host = m->host;
  Op *kernel = launched_kernel(op);
  Values values = group_operands(op, LAUNCH_KERNEL_OPERANDS);
  Grid grid;
  if (!gpu_read_grid(m, op, &grid)) return false;
  RunOptions options = {{grid.groups[0], grid.groups[1], grid.groups[2]},
                        .subgroup_size = host->subgroup_size,
                        .threads = host->threads};
  Entry entry;
  if (!has_trait(kernel, FUNCTION) || !op_body(kernel, 0) ||
      !describe_entry(&entry, m->layouts, kernel, &options) || entry.parameters.len != values.len)
    return unsupported(m, "cannot run the kernel {}", prop(op, LAUNCH_KERNEL));
  /* As on Vulkan, the size that a kernel declares wins. */
  if (!declared_workgroup_size(kernel).len)
    memcpy(entry.options.workgroup_size, grid.size, sizeof grid.size);
  Arguments arguments = {&entry, ARENA_NEW(&m->ctx->scratch, Slot *, values.len)};
  for (size_t i = 0; i < values.len; i++)
    if (!pass_value(m, values.data[i], &entry.parameters.data[i], &arguments.slots[i]))
      return false;
  return host->device ? launch_on_device(m, host->device, &arguments) : launch_entry(m, &arguments);
}

const Evaluator host_evaluators[] = {{GPU_LAUNCH_FUNC, eval_launch_func}, {0}};

static bool print_rows(Machine *m, const View *view, int64_t dim, int64_t *indices) {
  if (dim == view->rank) {
    Slot *slots = new_slots(m, view->element->slots);
    int64_t element;
    if (!spend_steps(m, 1) || !locate(m, view, indices, &element) ||
        !view_load(m, view, element, slots, PLAIN_ACCESS))
      return false;
    if (view->element->kind == LAYOUT_FLOAT && !slots->undefined)
      put_printf(m->out, "%g",
                 float_to_double(float_in_slots(&m->ctx->scratch, view->element, slots)));
    else
      put_slots(m->out, &m->ctx->scratch, view->element, slots);
    return true;
  }
  put_char(m->out, '[');
  for (indices[dim] = 0; indices[dim] < view->sizes[dim]; indices[dim]++) {
    if (indices[dim]) {
      put_text(m->out, dim + 1 == view->rank ? ", " : ",\n");
      put_repeated(m->out, ' ', (size_t)dim + 1);
    }
    if (!spend_steps(m, 1) || !print_rows(m, view, dim + 1, indices)) return false;
  }
  put_char(m->out, ']');
  return true;
}

static bool print_memref(Machine *m, const View *view) {
  size_t rank = (size_t)view->rank;
  put_message(
      m->out,
      "Unranked Memref base@ = 0x0 rank = {} offset = {} sizes = [{}] strides = [{}] data =\n",
      rank, view->offset, ((Ints){view->sizes, rank}), ((Ints){view->strides, rank}));
  int64_t indices[MAX_VIEW_RANK];
  bool ok = print_rows(m, view, 0, indices);
  put_char(m->out, '\n');
  return ok;
}

bool call_host_function(Machine *m, Op *call, Op *callee) {
  Str name = symbol_name(callee)->bytes;
  View view;
  if (call->noperands && !call->nresults && input_layout(m, call, 0)->kind == LAYOUT_VIEW) {
    if (!read_view(m, operand(call, 0), &view)) return false;
    if (str_starts_with(name, "printMemref")) return print_memref(m, &view);
    if (str_starts_with(name, "fillResource") && call->noperands == 2 &&
        input_layout(m, call, 1) == view.element)
      return fill_view(m, &view, input(m, call, 1));
  }
  return unsupported(m, "cannot run @{}, which has no body", name);
}
