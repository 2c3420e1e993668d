/* What a device is, and what the devices share. Each has a folder, and a row in devices.c. */
#pragma once

#include "dialect/spirv/generated/enums.h"
#include "run/run.h"

enum { DEVICE_TIME_LIMIT_SECONDS = 60 };

/* What a kernel must be made into for a device. The texts are in scratch memory. */
typedef struct DeviceTarget {
  Str options;     /* of --convert-to-spirv */
  Str environment; /* in which a module must be valid, as spirv-val spells it; may be empty */
  bool has_scalar_layout;
  uint32_t storage_buffers; /* that one kernel can bind; 0 for any number */
} DeviceTarget;

typedef struct Device {
  const char *name;
  /* Changes the buffers among `resources` in place, or stops the outcome. Buffers may overlap.
   * `*state` is the device's own from one run to the next, and NULL at first. */
  void (*run)(void **state, const Entry *entry, Data resources, Outcome *outcome);
  void (*close)(void *state);
  bool needs_spirv; /* it runs only an entry point of a spirv.module */
  DeviceTarget (*target)(void **state, Context *ctx); /* may be NULL */
} Device;

extern const Device interpreter_device, vulkan_device, cpu_device;
/* Ends in NULL. */
extern const Device *const all_devices[];

typedef struct OpenDevice {
  const Device *kind;
  void *state;
} OpenDevice;

static inline void close_device(OpenDevice *device) {
  if (device->state) device->kind->close(device->state);
  device->state = NULL;
}

/* It is false. */
#define stop_entry(entry, outcome, stop, ...)                                                      \
  (stop_outcome(entry, outcome, stop, format_text((entry)->layouts->ctx, __VA_ARGS__)), false)
void stop_outcome(const Entry *entry, Outcome *outcome, Stop stop, Str reason);

/* Gives each resource its datum. One that is an argument as it stands shares that one's bytes. */
bool bind_arguments(const Entry *entry, Data arguments, Outcome *outcome, Data *resources);
/* `device` may be NULL for the interpreter. */
void run_on_device(OpenDevice *device, const Entry *entry, Data resources, Outcome *outcome);

/* Stops the outcome if the entry point asks for float arithmetic other than the usual. */
bool check_usual_floats(const Entry *entry, Outcome *outcome);
/* The values of the function's first execution mode of this kind; empty if it has none. */
Ints execution_mode_of(Op *function, SpvExecutionMode mode);
/* A new builtin.module around a copy of the entry's module, in which that is the only entry point,
 * under its function's name, with the workgroup size of its options as a LocalSize. */
Op *isolate_entry(const Entry *entry);

/* Resources that overlap must share memory on the device too. */
typedef struct Allocation {
  Bytes bytes;
  uint64_t size, room; /* the room is in whole words, and holds each resource's type */
  uint8_t *on_device;  /* for the device to set */
} Allocation;

typedef struct Placement {
  uint32_t allocation;
  uint64_t offset, room;
  bool is_empty;
} Placement;

typedef struct DeviceMemory {
  VEC(Allocation) allocations;
  Placement *places; /* for each resource */
} DeviceMemory;

/* In scratch memory. */
DeviceMemory plan_device_memory(const Entry *entry, Data resources);
static inline uint8_t *address_on_device(const DeviceMemory *memory, uint32_t resource) {
  Placement place = memory->places[resource];
  return memory->allocations.data[place.allocation].on_device + place.offset;
}
void copy_to_device(const DeviceMemory *memory);
void copy_from_device(const DeviceMemory *memory);
