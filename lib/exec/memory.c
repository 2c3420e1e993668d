/* Objects, and checked access to them. */
#include "exec/machine.h"

static const uint64_t MAX_MEMORY = (uint64_t)1 << 30;
enum { MAX_OBJECTS = (1 << (64 - OFFSET_BITS)) - 1, OBJECT_OVERHEAD = 64 };

static bool new_object(Machine *m, Sharing sharing, uint64_t size, Address *address) {
  if (size > MAX_MEMORY || m->memory_used + size > MAX_MEMORY || m->objects.len == MAX_OBJECTS)
    return stop_run(m, STOP_LIMIT, "the program needs more than {} bytes of memory", MAX_MEMORY);
  m->memory_used += size + OBJECT_OVERHEAD;
  uint8_t *data = heap_sparse(2 * size + 1, 1);
  Object object = {{data, memset(data + size, 0xff, size)}, size, sharing};
  uint32_t index = m->free_objects.len ? vec_pop(&m->free_objects) : m->objects.len;
  if (index == m->objects.len) vec_push(&m->arena, &m->objects, object);
  m->objects.data[index] = object;
  *address = (Address)index << OFFSET_BITS;
  return true;
}

bool allocate_object(Machine *m, Sharing sharing, uint64_t size, Address *address) {
  if (!new_object(m, sharing, size, address)) return false;
  if (sharing == IN_INVOCATION) vec_push(NULL, &m->self->objects, *address);
  if (sharing == IN_WORKGROUP) vec_push(NULL, &m->workgroup->objects, *address);
  return true;
}

Object *object_at(const Machine *m, Address address) {
  uint64_t index = address >> OFFSET_BITS;
  return index < m->objects.len && m->objects.data[index].bytes.data ? &m->objects.data[index]
                                                                     : NULL;
}

static void free_object(Machine *m, Object *object) {
  m->memory_used -= object->size;
  heap_free(object->bytes.data);
  heap_free(object->writers);
  *object = (Object){0};
}

/* Its number is not used again, so that a later access is found out. */
bool release_object(Machine *m, Address address) {
  Object *object = object_at(m, address);
  if (!object) return undefined_behavior(m, "the memory was freed already");
  if (object->sharing == IN_DEVICE) free_object(m, object);
  return true;
}

void release_all(Machine *m, Addresses *objects, uint32_t first) {
  while (objects->len > first) {
    Address address = vec_pop(objects);
    free_object(m, object_at(m, address));
    m->memory_used -= OBJECT_OVERHEAD;
    vec_push(&m->arena, &m->free_objects, (uint32_t)(address >> OFFSET_BITS));
  }
}

bool find_variable(Machine *m, Sharing sharing, const void *key, uint64_t size, Address *address,
                   bool *is_new) {
  Map *variables = sharing == IN_INVOCATION  ? &m->self->variables
                   : sharing == IN_WORKGROUP ? &m->workgroup->variables
                                             : &m->variables;
  *address = map_get_number(variables, key);
  *is_new = !*address;
  if (*address) return true;
  if (!new_object(m, sharing, size, address)) return false;
  if (sharing != IN_DEVICE) vec_push(NULL, &m->workgroup->objects, *address);
  map_put_number(variables, key, *address);
  return true;
}

void bind_variable(Machine *m, const void *key, Address address) {
  map_put_number(&m->variables, key, address);
}

Address advance_address(Address address, int64_t count, uint64_t stride) {
  int64_t distance;
  if (address == OUT_OF_BOUNDS || __builtin_mul_overflow(count, stride, &distance))
    return OUT_OF_BOUNDS;
  Address moved = address + (uint64_t)distance;
  return moved >> OFFSET_BITS == address >> OFFSET_BITS ? moved : OUT_OF_BOUNDS;
}

/* NULL if the run stops. */
static Object *checked_object(Machine *m, Address address, uint64_t size) {
  Object *object = object_at(m, address);
  uint64_t offset = offset_in_object(address);
  if (LIKELY(object && offset + size <= object->size)) return object;
  if (object)
    (void)out_of_bounds(m, "out-of-bounds access to {} bytes at offset {} of a buffer of {} bytes",
                        size, offset, object->size);
  else if (address == OUT_OF_BOUNDS)
    (void)out_of_bounds(m, "out-of-bounds access through an index outside its array");
  else
    (void)undefined_behavior(m, "access to memory that is not allocated");
  return NULL;
}

static bool is_visible(const Machine *m, const Object *object, uint64_t ticket) {
  const Workgroup *group = m->workgroup;
  return ticket < group->visible_below[object->sharing] ||
         (group->ticket - ticket + m->self->index) % group->count == 0;
}

/* The bytes as this invocation sees them, in scratch memory if that is not as they are. */
static Bytes visible_bytes(Machine *m, const Object *object, uint64_t offset, uint64_t size) {
  Bytes stored = bytes_at(object->bytes, offset), seen = stored;
  for (uint64_t i = 0; i < size; i++) {
    if (is_visible(m, object, object->writers[offset + i])) continue;
    if (seen.undefined == stored.undefined)
      seen.undefined = arena_copy(&m->ctx->scratch, stored.undefined, size);
    seen.undefined[i] = 0xff;
    note_undefined(m, "another invocation stored this, and no barrier orders that memory");
  }
  return seen;
}

bool load_slots(Machine *m, Address address, const ValueLayout *layout, Slot *slots,
                Access access) {
  const Object *object = checked_object(m, address, layout->size);
  if (!object) return false;
  uint64_t offset = offset_in_object(address);
  bool may_race = object->writers && access == PLAIN_ACCESS;
  read_slots(layout,
             may_race ? visible_bytes(m, object, offset, layout->size)
                      : bytes_at(object->bytes, offset),
             slots);
  if (UNLIKELY(m->ignores_data)) set_undefined(slots, layout->slots);
  if (UNLIKELY(layout->slots && slots->undefined) && access == PLAIN_ACCESS)
    note_undefined(m, "this memory holds no value");
  return true;
}

bool store_slots(Machine *m, Address address, const ValueLayout *layout, const Slot *slots,
                 Access access) {
  Object *object = checked_object(m, address, layout->size);
  if (!object) return false;
  uint64_t offset = offset_in_object(address);
  write_slots(layout, slots, bytes_at(object->bytes, offset));
  if (object->sharing == IN_INVOCATION || m->workgroup->count == 1 || access == ATOMIC_ACCESS)
    return true;
  if (!object->writers) object->writers = heap_sparse(object->size + 1, sizeof *object->writers);
  for (uint64_t i = 0; i < layout->size; i++)
    object->writers[offset + i] = m->workgroup->ticket + m->self->index;
  return true;
}
