#include "run/device.h"

#include "dialect/gpu/gpu.h"
#include "dialect/spirv/builders.h"
#include "dialect/spirv/workgroups.h"
#include "ir/builtin.h"
#include "ir/symbol.h"

void stop_outcome(const Entry *entry, Outcome *outcome, Stop stop, Str reason) {
  outcome->stop = stop;
  outcome->failure = (Incident){entry->function->loc, str_copy(&entry->layouts->arena, reason)};
}

void outcome_destroy(Outcome *outcome) {
  buffer_free(&outcome->printed);
  arena_destroy(&outcome->arena);
}

void run_on_device(OpenDevice *device, const Entry *entry, Data resources, Outcome *outcome) {
  const Device *kind = device ? device->kind : &interpreter_device;
  if (kind->needs_spirv && !(op_is(parent_op(entry->function), SPIRV_MODULE) && entry->is_kernel))
    (void)stop_entry(entry, outcome, STOP_UNSUPPORTED,
                     "the {} device runs only an entry point of a spirv.module", kind->name);
  else
    kind->run(device ? &device->state : NULL, entry, resources, outcome);
}

bool is_host(Op *function) {
  if (is_converted(function) || is_kernel(function) || !parent_op(function)) return false;
  FOR_EACH_NESTED_OP (op, parent_op(function))
    if (op->kind == GPU_LAUNCH_FUNC) return true;
  return false;
}

static void run_with(OpenDevice *device, const Entry *entry, Data inputs, Outcome *outcome) {
  *outcome = (Outcome){0};
  outcome->arguments = clone_data(&outcome->arena, inputs);
  Data resources;
  if (bind_arguments(entry, outcome->arguments, outcome, &resources))
    run_on_device(device, entry, resources, outcome);
}

void run_entry(const Entry *entry, Data inputs, Outcome *outcome) {
  run_with(is_host(entry->function) ? NULL : entry->options.device, entry, inputs, outcome);
}

void interpret(const Entry *entry, Data inputs, Outcome *outcome) {
  run_with(NULL, entry, inputs, outcome);
}

/* ---- Entry points ---- */

bool check_usual_floats(const Entry *entry, Outcome *outcome) {
  return !entry->unusual_floats ||
         stop_entry(entry, outcome, STOP_UNSUPPORTED,
                    "only the vulkan device runs with the execution mode {}",
                    entry->unusual_floats);
}

Op *isolate_entry(const Entry *entry) {
  Context *ctx = entry->layouts->ctx;
  Map mapping = {0};
  Op *top = module_create(ctx, entry->function->loc);
  Op *module = op_clone(parent_op(entry->function), &mapping);
  map_free(&mapping);
  op_insert(module, op_body(top, 0), NULL);
  Op *kept = next_naming(op_body(module, 0)->first, SPIRV_ENTRY_POINT, entry->function);
  if (kept) op_set_attr(kept, str(ENTRY_POINT_NAME), NULL);
  FOR_EACH_OP_SAFE (op, op_body(module, 0)) {
    bool is_mode = op->kind == SPIRV_EXECUTION_MODE || op->kind == SPIRV_EXECUTION_MODE_ID;
    if (is_mode ? symbol_ref_leaf(prop(op, REFERENCED_SYMBOL)) != symbol_name(entry->function) ||
                      sets_local_size(op)
                : op->kind == SPIRV_ENTRY_POINT && op != kept)
      op_erase(op);
  }
  const uint32_t *size = entry->options.workgroup_size;
  spirv_execution_mode(&(Rewriter){ctx, end_of(op_body(module, 0)), top->loc}, entry->function,
                       SpvExecutionModeLocalSize, INTS(size[0], size[1], size[2]));
  return top;
}

/* ---- Memory ---- */

typedef struct Start {
  uintptr_t address;
  uint32_t resource;
} Start;

static int compare_starts(const void *a, const void *b) {
  const Start *x = a, *y = b;
  return x->address != y->address ? (x->address < y->address ? -1 : 1)
                                  : (x->resource > y->resource) - (x->resource < y->resource);
}

DeviceMemory plan_device_memory(const Entry *entry, Data resources) {
  Arena *scratch = &entry->layouts->ctx->scratch;
  DeviceMemory memory = {.places = ARENA_NEW(scratch, Placement, resources.len + 1)};
  Start *starts = ARENA_NEW(scratch, Start, resources.len + 1);
  for (uint32_t i = 0; i < resources.len; i++)
    starts[i] = (Start){(uintptr_t)resources.data[i].bytes.data, i};
  qsort(starts, resources.len, sizeof *starts, compare_starts);
  for (uint32_t i = 0; i < resources.len; i++) {
    const Datum *datum = &resources.data[starts[i].resource];
    Allocation *last = memory.allocations.len ? &vec_last(&memory.allocations) : NULL;
    if (!last || starts[i].address >= (uintptr_t)last->bytes.data + last->size) {
      vec_push(scratch, &memory.allocations, (Allocation){datum->bytes});
      last = &vec_last(&memory.allocations);
    }
    uint64_t offset = starts[i].address - (uintptr_t)last->bytes.data;
    uint64_t needed = entry->resources.data[starts[i].resource].as.contents->size;
    Placement place = {memory.allocations.len - 1, offset,
                       align_to(MAX(MAX(datum->size, needed), 1), 4), !datum->size && !needed};
    last->size = MAX(last->size, offset + datum->size);
    last->room = MAX(last->room, offset + place.room);
    memory.places[starts[i].resource] = place;
  }
  return memory;
}

void copy_to_device(const DeviceMemory *memory) {
  for (uint32_t i = 0; i < memory->allocations.len; i++) {
    Allocation each = memory->allocations.data[i];
    memcpy(each.on_device, each.bytes.data, each.size);
    memset(each.on_device + each.size, 0, each.room - each.size);
  }
}

void copy_from_device(const DeviceMemory *memory) {
  for (uint32_t i = 0; i < memory->allocations.len; i++) {
    Allocation each = memory->allocations.data[i];
    memcpy(each.bytes.data, each.on_device, each.size);
    memset(each.bytes.undefined, 0, each.size);
  }
}
