/* Launches a kernel on Vulkan, and knows of it only what `spv-translate --reflect` printed.
 *
 *   vulkan_host KERNEL.spv KERNEL.json WORKGROUPS ARGUMENT...
 *
 * An argument is a number, or a buffer with its shape, such as 2x2=1,2,3,4. To stay short, this
 * takes only f32, i32 and index, and leaves cleaning up to the end of the process. */
#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

enum { MAX_SETS = 4, MAX_BINDINGS = 64, MAX_RANK = 8, MAX_ELEMENTS = 4096, MAX_FILE = 1 << 20 };

#define REQUIRE(condition)                                                                         \
  ((condition) ? (void)0 : (fprintf(stderr, "error: %s does not hold\n", #condition), exit(1)))
#define VK(call) REQUIRE((call) == VK_SUCCESS)
#define INFO(name) .sType = VK_STRUCTURE_TYPE_##name##_INFO

#define FIELD(object, name) cJSON_GetObjectItemCaseSensitive(object, name)
#define NUMBER(object, name) ((uint32_t)cJSON_GetNumberValue(FIELD(object, name)))
#define TEXT(object, name) cJSON_GetStringValue(FIELD(object, name))
#define IS(object, name, text) (TEXT(object, name) && strcmp(TEXT(object, name), text) == 0)

typedef struct Input {
  uint32_t rank, shape[MAX_RANK], count;
  double numbers[MAX_ELEMENTS];
} Input;

typedef struct Contents {
  char bytes[4 * MAX_ELEMENTS];
  size_t size;
  void *mapped; /* the copy that the kernel sees */
} Contents;

static VkPhysicalDevice physical;
static VkDevice device;
static uint32_t family;
static Contents memory[MAX_SETS][MAX_BINDINGS], push_constants;

static void *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  void *bytes = calloc(1, MAX_FILE + 1);
  REQUIRE(file && bytes);
  *size = fread(bytes, 1, MAX_FILE, file);
  REQUIRE(feof(file));
  return bytes;
}

static double parse_number(const char *text) {
  char *end;
  double number = strtod(text, &end);
  REQUIRE(end != text && !*end);
  return number;
}

static Input parse_input(char *text) {
  Input input = {0};
  uint32_t wanted = 1;
  for (char *end = strchr(text, '='); end && text <= end; text++) {
    REQUIRE(input.rank < MAX_RANK);
    wanted *= input.shape[input.rank++] = (uint32_t)strtoul(text, &text, 10);
  }
  for (char *number = strtok(text, ","); number; number = strtok(NULL, ",")) {
    REQUIRE(input.count < MAX_ELEMENTS);
    input.numbers[input.count++] = parse_number(number);
  }
  REQUIRE(input.count == wanted);
  return input;
}

/* ---- Where the reflection comes in ---- */

/* The numbers that an argument stands for. Our buffers are row-major, from offset 0. */
static Input numbers_for(const cJSON *argument, const Input *source) {
  if (IS(argument, "role", "value") || IS(argument, "role", "buffer")) return *source;
  Input number = {.count = 1};
  if (IS(argument, "role", "size"))
    number.numbers[0] = source->shape[NUMBER(argument, "dimension")];
  if (IS(argument, "role", "stride")) {
    number.numbers[0] = 1;
    for (uint32_t i = NUMBER(argument, "dimension") + 1; i < source->rank; i++)
      number.numbers[0] *= source->shape[i];
  }
  return number;
}

static void place_argument(const cJSON *argument, const Input *numbers) {
  if (IS(argument, "passed_as", "unused") || IS(argument, "passed_as", "constant")) return;
  const char *type = IS(argument, "role", "buffer") ? "element_type" : "type";
  REQUIRE(IS(argument, type, "f32") || IS(argument, type, "i32"));
  Contents *place = &push_constants;
  if (IS(argument, "passed_as", "binding")) {
    REQUIRE(NUMBER(argument, "set") < MAX_SETS && NUMBER(argument, "binding") < MAX_BINDINGS);
    place = &memory[NUMBER(argument, "set")][NUMBER(argument, "binding")];
  }
  size_t at = NUMBER(argument, "byte_offset");
  REQUIRE(at + 4 * numbers->count <= sizeof place->bytes);
  for (uint32_t i = 0; i < numbers->count; i++, at += 4) {
    if (IS(argument, type, "f32"))
      memcpy(place->bytes + at, &(float){(float)numbers->numbers[i]}, 4);
    else
      memcpy(place->bytes + at, &(int32_t){(int32_t)numbers->numbers[i]}, 4);
  }
  if (at > place->size) place->size = at;
}

static VkDescriptorType descriptor_type(const cJSON *binding) {
  if (IS(binding, "descriptor_type", "uniform_buffer")) return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
  REQUIRE(IS(binding, "descriptor_type", "storage_buffer"));
  return VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static VkDescriptorSetLayout set_layout(const cJSON *entry, uint32_t set) {
  VkDescriptorSetLayoutBinding slots[MAX_BINDINGS];
  uint32_t count = 0;
  const cJSON *binding;
  cJSON_ArrayForEach(binding, FIELD(entry, "bindings")) {
    REQUIRE(NUMBER(binding, "set") < MAX_SETS && NUMBER(binding, "binding") < MAX_BINDINGS);
    if (NUMBER(binding, "set") == set)
      slots[count++] = (VkDescriptorSetLayoutBinding){
          NUMBER(binding, "binding"), descriptor_type(binding), 1, VK_SHADER_STAGE_COMPUTE_BIT};
  }
  VkDescriptorSetLayoutCreateInfo info = {INFO(DESCRIPTOR_SET_LAYOUT_CREATE), .bindingCount = count,
                                          .pBindings = slots};
  VkDescriptorSetLayout layout;
  VK(vkCreateDescriptorSetLayout(device, &info, NULL, &layout));
  return layout;
}

static void print_written_buffers(const cJSON *entry, const Input *inputs) {
  const cJSON *argument, *binding;
  cJSON_ArrayForEach(argument, FIELD(entry, "arguments")) {
    if (!IS(argument, "role", "buffer") || !IS(argument, "passed_as", "binding")) continue;
    uint32_t set = NUMBER(argument, "set"), number = NUMBER(argument, "binding");
    cJSON_ArrayForEach(binding, FIELD(entry, "bindings")) {
      if (NUMBER(binding, "set") == set && NUMBER(binding, "binding") == number) break;
    }
    if (!strstr(TEXT(binding, "access"), "write")) continue;
    printf("argument %u:", NUMBER(argument, "source"));
    const void *data = memory[set][number].mapped;
    for (uint32_t i = 0; i < inputs[NUMBER(argument, "source")].count; i++)
      printf(" %.10g", IS(argument, "element_type", "f32") ? (double)((const float *)data)[i]
                                                           : ((const int32_t *)data)[i]);
    printf("\n");
  }
}

/* ---- Plain Vulkan ---- */

/* With all features that the device has. `vulkan_features` names those that the kernel needs. */
static void open_device(void) {
  VkApplicationInfo application = {INFO(APPLICATION), .apiVersion = VK_API_VERSION_1_2};
  VkInstance instance;
  VK(vkCreateInstance(
      &(VkInstanceCreateInfo){INFO(INSTANCE_CREATE), .pApplicationInfo = &application}, NULL,
      &instance));
  REQUIRE(vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &physical) >= 0 && physical);
  VkQueueFamilyProperties families[16];
  uint32_t count = 16;
  vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
  while (family < count && !(families[family].queueFlags & VK_QUEUE_COMPUTE_BIT)) family++;
  REQUIRE(family < count);
  VkPhysicalDeviceVulkan12Features of_1_2 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
  VkPhysicalDeviceVulkan11Features of_1_1 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
                                             &of_1_2};
  VkPhysicalDeviceFeatures2 features = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &of_1_1};
  vkGetPhysicalDeviceFeatures2(physical, &features);
  VkDeviceQueueCreateInfo queue = {INFO(DEVICE_QUEUE_CREATE), .queueFamilyIndex = family,
                                   .queueCount = 1, .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo info = {INFO(DEVICE_CREATE), &features, .queueCreateInfoCount = 1,
                             .pQueueCreateInfos = &queue};
  VK(vkCreateDevice(physical, &info, NULL, &device));
}

static VkBuffer create_buffer(size_t size, void **mapped) {
  VkBufferCreateInfo info = {INFO(BUFFER_CREATE), .size = size,
                             .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                      VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT};
  VkBuffer buffer;
  VK(vkCreateBuffer(device, &info, NULL, &buffer));
  VkMemoryRequirements needs;
  VkPhysicalDeviceMemoryProperties kinds;
  vkGetBufferMemoryRequirements(device, buffer, &needs);
  vkGetPhysicalDeviceMemoryProperties(physical, &kinds);
  uint32_t kind = 0,
           shared = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  while (!(needs.memoryTypeBits >> kind & 1) ||
         (kinds.memoryTypes[kind].propertyFlags & shared) != shared)
    kind++;
  VkMemoryAllocateInfo allocation = {INFO(MEMORY_ALLOCATE), .allocationSize = needs.size,
                                     .memoryTypeIndex = kind};
  VkDeviceMemory bytes;
  VK(vkAllocateMemory(device, &allocation, NULL, &bytes));
  VK(vkBindBufferMemory(device, buffer, bytes, 0));
  VK(vkMapMemory(device, bytes, 0, size, 0, mapped));
  return buffer;
}

static void bind_buffers(const cJSON *entry, const VkDescriptorSetLayout *layouts,
                         VkDescriptorSet *sets) {
  VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, MAX_SETS * MAX_BINDINGS},
                                  {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, MAX_SETS * MAX_BINDINGS}};
  VkDescriptorPoolCreateInfo info = {INFO(DESCRIPTOR_POOL_CREATE), .maxSets = MAX_SETS,
                                     .poolSizeCount = 2, .pPoolSizes = sizes};
  VkDescriptorSetAllocateInfo allocation = {INFO(DESCRIPTOR_SET_ALLOCATE),
                                            .descriptorSetCount = MAX_SETS, .pSetLayouts = layouts};
  VK(vkCreateDescriptorPool(device, &info, NULL, &allocation.descriptorPool));
  VK(vkAllocateDescriptorSets(device, &allocation, sets));
  const cJSON *binding;
  cJSON_ArrayForEach(binding, FIELD(entry, "bindings")) {
    uint32_t set = NUMBER(binding, "set"), number = NUMBER(binding, "binding");
    size_t given = memory[set][number].size, least = NUMBER(binding, "size");
    VkDescriptorBufferInfo buffer = {.range = given > least ? given : least};
    buffer.buffer = create_buffer(buffer.range, &memory[set][number].mapped);
    memcpy(memory[set][number].mapped, memory[set][number].bytes, given);
    VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = sets[set],
                                  .dstBinding = number,
                                  .descriptorCount = 1,
                                  .descriptorType = descriptor_type(binding),
                                  .pBufferInfo = &buffer};
    vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
  }
}

static VkPipeline create_pipeline(const char *path, const char *name, VkPipelineLayout layout) {
  VkShaderModuleCreateInfo code = {INFO(SHADER_MODULE_CREATE)};
  code.pCode = read_file(path, &code.codeSize);
  VkComputePipelineCreateInfo info = {INFO(COMPUTE_PIPELINE_CREATE),
                                      .stage = {INFO(PIPELINE_SHADER_STAGE_CREATE),
                                                .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                .pName = name},
                                      .layout = layout};
  VK(vkCreateShaderModule(device, &code, NULL, &info.stage.module));
  VkPipeline pipeline;
  VK(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  return pipeline;
}

static VkCommandBuffer begin_commands(void) {
  VkCommandPoolCreateInfo pool = {INFO(COMMAND_POOL_CREATE), .queueFamilyIndex = family};
  VkCommandBufferAllocateInfo info = {INFO(COMMAND_BUFFER_ALLOCATE), .commandBufferCount = 1};
  VkCommandBuffer commands;
  VK(vkCreateCommandPool(device, &pool, NULL, &info.commandPool));
  VK(vkAllocateCommandBuffers(device, &info, &commands));
  VK(vkBeginCommandBuffer(commands, &(VkCommandBufferBeginInfo){INFO(COMMAND_BUFFER_BEGIN)}));
  return commands;
}

static void run_commands(VkCommandBuffer commands) {
  VkMemoryBarrier to_host = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_SHADER_WRITE_BIT,
                             VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT,
                       0, 1, &to_host, 0, NULL, 0, NULL);
  VK(vkEndCommandBuffer(commands));
  VkQueue queue;
  vkGetDeviceQueue(device, family, 0, &queue);
  VkSubmitInfo info = {INFO(SUBMIT), .commandBufferCount = 1, .pCommandBuffers = &commands};
  VK(vkQueueSubmit(queue, 1, &info, VK_NULL_HANDLE));
  VK(vkQueueWaitIdle(queue));
}

static void launch(const char *path, const cJSON *entry, uint32_t workgroups) {
  VkDescriptorSetLayout layouts[MAX_SETS];
  VkDescriptorSet sets[MAX_SETS];
  for (uint32_t set = 0; set < MAX_SETS; set++) layouts[set] = set_layout(entry, set);
  bind_buffers(entry, layouts, sets);
  const cJSON *block = FIELD(entry, "push_constants");
  VkPushConstantRange range = {VK_SHADER_STAGE_COMPUTE_BIT, 0,
                               cJSON_IsObject(block) ? NUMBER(block, "size") : 0};
  VkPipelineLayoutCreateInfo info = {
      INFO(PIPELINE_LAYOUT_CREATE), .setLayoutCount = MAX_SETS, .pSetLayouts = layouts,
      .pushConstantRangeCount = range.size > 0, .pPushConstantRanges = &range};
  VkPipelineLayout layout;
  VK(vkCreatePipelineLayout(device, &info, NULL, &layout));
  VkCommandBuffer commands = begin_commands();
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE,
                    create_pipeline(path, TEXT(entry, "name"), layout));
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, MAX_SETS, sets, 0,
                          NULL);
  if (range.size)
    vkCmdPushConstants(commands, layout, range.stageFlags, 0, range.size, push_constants.bytes);
  vkCmdDispatch(commands, workgroups, 1, 1);
  run_commands(commands);
}

int main(int argc, char **argv) {
  REQUIRE(argc >= 4);
  const cJSON *reflection = cJSON_Parse(read_file(argv[2], &(size_t){0}));
  REQUIRE(IS(reflection, "format", "spv-reflect") && NUMBER(reflection, "version") == 1);
  REQUIRE(IS(reflection, "client_api", "vulkan"));
  const cJSON *entry = cJSON_GetArrayItem(FIELD(reflection, "entry_points"), 0), *argument;
  uint32_t input_count = (uint32_t)argc - 4;
  Input *inputs = calloc(input_count + 1, sizeof *inputs);
  REQUIRE(inputs);
  for (uint32_t i = 0; i < input_count; i++) inputs[i] = parse_input(argv[4 + i]);
  cJSON_ArrayForEach(argument, FIELD(entry, "arguments")) {
    REQUIRE(FIELD(argument, "source") && NUMBER(argument, "source") < input_count);
    Input numbers = numbers_for(argument, &inputs[NUMBER(argument, "source")]);
    place_argument(argument, &numbers);
  }
  open_device();
  launch(argv[1], entry, (uint32_t)parse_number(argv[3]));
  print_written_buffers(entry, inputs);
  return 0;
}
