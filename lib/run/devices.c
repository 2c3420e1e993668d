#include "run/device.h"

#ifndef SPV_HAS_VULKAN
static void refuse_vulkan(void **state, const Entry *entry, Data resources, Outcome *outcome) {
  (void)stop_entry(entry, outcome, STOP_UNSUPPORTED,
                   "this build has no Vulkan device; install the package libvulkan-dev, and build "
                   "again");
}

const Device vulkan_device = {"vulkan", refuse_vulkan};
#endif

const Device *const all_devices[] = {&interpreter_device, &vulkan_device, &cpu_device, NULL};
