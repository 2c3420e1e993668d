/* gpu.launch_func. It is not with the dialect's other ops, since its kernel may have been
 * converted, and may run on another device. */
#include "dialect/gpu/eval.h"
#include "dialect/gpu/gpu.h"
#include "ir/symbol.h"
#include "run/interpreter/interpreter.h"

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

/* A buffer is the host's own memory, from its base to the end of its allocation. But a kernel may
 * read the size of a dynamic memref without a layout from its buffer, so that ends with it. */
static bool pass_buffer(Machine *m, const Value *value, uint32_t index, Datum *datum) {
  View view = {.base = slots_of(m, value)->bits};
  Parameter parameter;
  if (!describe_parameter(m->layouts, value->type, true, &parameter))
    return unsupported(m, "cannot pass {} to a kernel", value->type);
  if (parameter.memref && !read_view(m, value, &view)) return false;
  const Object *object = object_at(m, view.base);
  uint64_t start = offset_in_object(view.base);
  if (!object || start > object->size)
    return undefined_behavior(m, "argument {} of the kernel is not allocated", index);
  *datum = (Datum){parameter.contents, bytes_at(object->bytes, start), object->size - start, true,
                   .address = view.base};
  if (!parameter.memref) return true;
  datum->view = arena_copy(&m->ctx->scratch, &view, sizeof view);
  if (!has_static_shape(value->type) && !memref_layout(value->type))
    datum->size = MIN(datum->size, (uint64_t)view_byte_count(&view));
  size_t rank = (size_t)view.rank;
  return view_fits_bytes(&view, datum->size) ||
         undefined_behavior(m,
                            "argument {} of the kernel does not fit its buffer of {} bytes, with "
                            "sizes [{}], strides [{}] and offset {}",
                            index, datum->size, ((Ints){view.sizes, rank}),
                            ((Ints){view.strides, rank}), view.offset);
}

/* Parts that memref.view cut from one allocation overlap only if their elements do. */
static void separate_parts(Data arguments) {
  for (Datum *a = arguments.data; a < arguments.data + arguments.len; a++)
    for (const Datum *b = arguments.data; a->view && b < arguments.data + arguments.len; b++)
      if (a->address != b->address && a->address >> OFFSET_BITS == b->address >> OFFSET_BITS)
        a->size = (uint64_t)view_byte_count(a->view);
}

static bool read_arguments(Machine *m, Op *op, Data *arguments) {
  Values values = group_operands(op, LAUNCH_KERNEL_OPERANDS);
  for (uint32_t i = 0; i < values.len; i++) {
    const ValueLayout *layout = value_layout(m, values.data[i]);
    Datum datum;
    if (layout->kind == LAYOUT_VIEW || layout->kind == LAYOUT_POINTER) {
      if (!pass_buffer(m, values.data[i], i, &datum)) return false;
    } else {
      datum = new_datum(&m->ctx->scratch, layout, layout->size, false);
      write_slots(layout, slots_of(m, values.data[i]), datum.bytes);
    }
    vec_push(&m->ctx->scratch, arguments, datum);
  }
  separate_parts(*arguments);
  return true;
}

static bool describe_launch(Machine *m, Op *op, Op *kernel, const Grid *grid, Entry *entry) {
  const RunOptions *host = ((const Host *)m->host)->options;
  RunOptions options = {{grid->groups[0], grid->groups[1], grid->groups[2]},
                        .subgroup_size = host->subgroup_size,
                        .max_steps = m->steps_left,
                        .threads = host->threads,
                        .shared_memory = grid->shared_memory};
  if (!kernel || !has_trait(kernel, FUNCTION) || !op_body(kernel, 0) ||
      !describe_entry(entry, m->layouts, kernel, &options))
    return unsupported(m, "cannot run the kernel {}", prop(op, LAUNCH_KERNEL));
  /* As on Vulkan, the size that a kernel declares wins. */
  if (!declared_workgroup_size(kernel).len)
    memcpy(entry->options.workgroup_size, grid->size, sizeof grid->size);
  return true;
}

static uint64_t hash_of_sizes(const Op *op, const Grid *grid, Data arguments) {
  uint64_t hash = hash_bytes((uintptr_t)op, grid, sizeof *grid);
  for (uint32_t i = 0; i < arguments.len; i++) {
    const View *view = arguments.data[i].view;
    if (view) hash = hash_bytes(hash, view->sizes, (size_t)view->rank * sizeof *view->sizes);
  }
  return hash | 1;
}

/* The source of the kernel knows the size of each dimension. */
static bool check_launched_sizes(Machine *m, Op *op, const Grid *grid, Data arguments) {
  void **is_checked =
      map_place(((const Host *)m->host)->checked, hash_of_sizes(op, grid, arguments));
  if (*is_checked) return true;
  *is_checked = op;
  Entry source;
  if (!describe_launch(m, op, lookup_symbol(op, prop(op, LAUNCH_KERNEL)), grid, &source))
    return false;
  if (check_sizes(&source, arguments, &m->failure)) return true;
  m->stop = STOP_UNDEFINED_BEHAVIOR;
  return false;
}

static bool launch_kernel(Machine *m, const Entry *entry, Data arguments) {
  OpenDevice *device = ((const Host *)m->host)->options->device;
  Outcome outcome = {0};
  Data resources;
  bool ok = bind_arguments(entry, arguments, &outcome, &resources);
  if (ok && device && device->kind != &interpreter_device)
    run_on_device(device, entry, resources, &outcome);
  else if (ok && check_usual_floats(entry, &outcome))
    ok = launch_entry(m, entry, resources);
  if (m->out) put_str(m->out, buffer_str(&outcome.printed));
  if (outcome.stop) ok = stop_run(m, outcome.stop, "{}", outcome.failure.text);
  outcome_destroy(&outcome);
  return ok;
}

static bool eval_launch_func(Machine *m, Op *op) {
  Op *kernel = launched_kernel(op);
  Grid grid;
  Entry entry;
  Data arguments = {0};
  if (!gpu_read_grid(m, op, &grid) || !describe_launch(m, op, kernel, &grid, &entry) ||
      !read_arguments(m, op, &arguments))
    return false;
  for (size_t i = 0; i < 3; i++)
    if (!grid.groups[i] || !grid.size[i]) return true;
  bool checks = ((const Host *)m->host)->options->checks_sizes && is_converted(kernel);
  return (!checks || check_launched_sizes(m, op, &grid, arguments)) &&
         launch_kernel(m, &entry, arguments);
}

const Evaluator host_evaluators[] = {{GPU_LAUNCH_FUNC, eval_launch_func}, {0}};
