/* Fits the arguments to what a converted kernel takes. */
#include "run/device.h"

typedef struct Binder {
  const Entry *entry;
  Data arguments, resources;
  Outcome *outcome;
} Binder;

#define cannot_bind(binder, ...)                                                                   \
  stop_entry((binder)->entry, (binder)->outcome, STOP_UNSUPPORTED, __VA_ARGS__)

static bool check_constant(Binder *binder, uint32_t index) {
  const Parameter *parameter = &binder->entry->parameters.data[index];
  if (!parameter->constant) return true;
  Arena *arena = &binder->outcome->arena;
  Datum given = new_datum(arena, parameter->contents, parameter->contents->size, false),
        folded = clone_datum(arena, &given);
  return (convert_datum(arena, &binder->arguments.data[index], given.layout, given.bytes) &&
          set_to_constant(&folded, parameter->constant) && same_bytes(&given, &folded)) ||
         cannot_bind(binder,
                     "argument {} must be {}: every launch gives that, so the conversion "
                     "made it a constant",
                     index, parameter->constant);
}

static bool read_layout_number(Binder *binder, KernelArgument what, int64_t *number) {
  *number = binder->entry->options.shared_memory;
  if (what.role == ARGUMENT_SHARED_MEMORY_SIZE) return true;
  const View *view = binder->arguments.data[what.source].view;
  if (!view || view->rank != rank_of(binder->entry->parameters.data[what.source].type))
    return cannot_bind(binder, "input {} does not have the shape of a {}", what.source,
                       binder->entry->parameters.data[what.source].type);
  *number = what.role == ARGUMENT_SIZE     ? view->sizes[what.dimension]
            : what.role == ARGUMENT_STRIDE ? view->strides[what.dimension]
                                           : view->offset;
  return true;
}

static bool bind_number(Binder *binder, KernelArgument what, const ValueLayout *layout, Bytes to) {
  Field inner = unwrapped(layout);
  int64_t number;
  if (!read_layout_number(binder, what, &number)) return false;
  if (inner.layout->kind != LAYOUT_INT || inner.layout->slots != 1 ||
      sign_extend_word((uint64_t)number, inner.layout->width) != number)
    return cannot_bind(binder, "a size, stride or offset of {} does not fit the type {}", number,
                       inner.layout->type);
  Slot slot = int_slot(inner.layout, number);
  write_slots(inner.layout, &slot, bytes_at(to, inner.offset));
  return true;
}

static bool bind_value(Binder *binder, uint32_t index, const ValueLayout *layout, Bytes to) {
  const Datum *given = &binder->arguments.data[index];
  /* A memref in a block keeps its bytes, as it does in a buffer. */
  if (given->view && align_to(given->size, 4) <= align_to(layout->size, 4)) {
    copy_datum(&(Datum){.bytes = to, .size = MIN(given->size, layout->size)}, given->bytes);
    return true;
  }
  return convert_datum(&binder->outcome->arena, given, layout, to) ||
         cannot_bind(binder, "input {} does not fit an argument of type {}", index,
                     binder->entry->parameters.data[index].type);
}

static bool shares_bytes(const Binder *binder, Binding binding) {
  if (binding.what.role != ARGUMENT_VALUE || binding.member.layout) return false;
  const Parameter *resource = &binder->entry->resources.data[binding.resource].as;
  const Datum *given = &binder->arguments.data[binding.what.source];
  return given->layout == resource->contents || (given->is_buffer && resource->is_buffer);
}

static bool apply_binding(Binder *binder, Binding binding) {
  int64_t asked = (int64_t)binder->entry->options.shared_memory;
  if (binding.what.role == ARGUMENT_SHARED_MEMORY_SIZE && asked > binding.capacity)
    return cannot_bind(
        binder,
        "the launch asks for {} bytes of dynamic shared memory, but the kernel has room for {}",
        asked, binding.capacity);
  const Datum *resource = &binder->resources.data[binding.resource];
  const ValueLayout *layout = binding.member.layout ? binding.member.layout : resource->layout;
  Bytes to = bytes_at(resource->bytes, binding.member.offset);
  return binding.what.role == ARGUMENT_VALUE ? bind_value(binder, binding.what.source, layout, to)
                                             : bind_number(binder, binding.what, layout, to);
}

static bool allocate_resources(Binder *binder) {
  enum { MAX_BLOCK_BYTES = 1 << 30 };
  for (uint32_t i = 0; i < binder->resources.len; i++) {
    const Parameter *resource = &binder->entry->resources.data[i].as;
    if (binder->resources.data[i].layout) continue;
    if (resource->contents->size > MAX_BLOCK_BYTES)
      return cannot_bind(binder, "a variable of type {} takes more than 1 GiB", resource->type);
    binder->resources.data[i] = new_datum(&binder->outcome->arena, resource->contents,
                                          resource->contents->size, resource->is_buffer);
  }
  return true;
}

bool bind_arguments(const Entry *entry, Data arguments, Outcome *outcome, Data *resources) {
  *resources =
      (Data){ARENA_NEW(&outcome->arena, Datum, entry->resources.len), entry->resources.len};
  Binder binder = {entry, arguments, *resources, outcome};
  if (arguments.len != entry->parameters.len)
    return cannot_bind(&binder, "it takes {} arguments, not {}", entry->parameters.len,
                       arguments.len);
  for (uint32_t i = 0; i < arguments.len; i++)
    if (!check_constant(&binder, i)) return false;
  const Binding *first = entry->bindings.data, *end = first + entry->bindings.len;
  for (const Binding *each = first; each < end; each++)
    if (shares_bytes(&binder, *each))
      resources->data[each->resource] = arguments.data[each->what.source];
  if (!allocate_resources(&binder)) return false;
  for (const Binding *each = first; each < end; each++)
    if (!shares_bytes(&binder, *each) && !apply_binding(&binder, *each)) return false;
  return true;
}
