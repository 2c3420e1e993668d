/* A kernel runs in a child process, so that one which strays from its buffers harms only that. */
#include "run/device.h"

#include "convert/spirv_to_cpu/spirv_to_cpu.h"
#include "dialect/spirv/builders.h"
#include "ir/symbol.h"
#include "ir/verify.h"
#include "llvm_ir/llvm_ir.h"
#include "run/cpu/compiler.h"
#include "support/process.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* A buffer ends where its guard starts, but for the alignment that the widest vector needs. */
enum { BUFFER_ALIGNMENT = 128, GUARD_BYTES = 1 << 24 };
enum { EXIT_NOT_LOADED = 2, EXIT_NO_MEMORY };

/* The device's state. */
typedef struct Libraries {
  Arena arena;
  Map of_llvm_ir; /* a descriptor plus 1 */
  IntVec descriptors;
} Libraries;

typedef struct Run {
  Context *ctx;
  const Entry *entry;
  Outcome *outcome;
  DeviceMemory memory;
  VEC(CpuBuffer) buffers; /* as the launcher numbers them */
  VEC(CpuBuffer) mappings;
} Run;

#define run_fails(run, ...) stop_entry((run)->entry, (run)->outcome, __VA_ARGS__)

static void set_subgroup_size(Op *module, const Entry *entry) {
  FOR_EACH_OP_SAFE (op, op_body(module, 0))
    if (op->kind == SPIRV_EXECUTION_MODE &&
        enum_value(prop(op, EXECUTION_MODE_KIND)) == SpvExecutionModeSubgroupSize)
      op_erase(op);
  spirv_execution_mode(&(Rewriter){op_context(module), end_of(op_body(module, 0)), module->loc},
                       entry->function, SpvExecutionModeSubgroupSize, INTS(entry->subgroup_size));
}

/* A descriptor of the compiled kernel, which is kept for later runs; or -1. */
static int library_for(Run *run, Libraries *libraries) {
  Op *top = isolate_entry(run->entry);
  set_subgroup_size(op_body(top, 0)->first, run->entry);
  Buffer llvm_ir = {0}, why = {0};
  PassRun pass = {run->ctx, &convert_spirv_to_cpu_pass, &UNLIMITED_STEPS};
  int library = -1;
  if (pass.pass->run(&pass, top) && verify(top) && put_llvm_ir(&llvm_ir, top, str(""))) {
    const Attr *key = attr_string(run->ctx, buffer_str(&llvm_ir));
    library = (int)map_get_number(&libraries->of_llvm_ir, key) - 1;
    if (library < 0 && (library = compile_library(run->ctx, key->bytes, &why)) >= 0)
      vec_push(&libraries->arena, &libraries->descriptors, library);
    map_put_number(&libraries->of_llvm_ir, key, (size_t)library + 1);
  } else {
    put_message(&why, "@{} cannot run on the CPU", symbol_name(run->entry->function)->bytes);
  }
  if (library < 0) stop_outcome(run->entry, run->outcome, STOP_UNSUPPORTED, buffer_str(&why));
  op_erase(top);
  buffer_free(&llvm_ir);
  buffer_free(&why);
  return library;
}

static bool map_allocation(Run *run, Allocation *allocation) {
  size_t room = align_to(allocation->room, BUFFER_ALIGNMENT);
  size_t pages = align_to(room, (size_t)sysconf(_SC_PAGESIZE));
  size_t total = pages + 2 * (size_t)GUARD_BYTES;
  uint8_t *start = mmap(NULL, total, PROT_NONE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start != MAP_FAILED) vec_push(&run->ctx->scratch, &run->mappings, (CpuBuffer){start, total});
  if (start == MAP_FAILED || mprotect(start + GUARD_BYTES, pages, PROT_READ | PROT_WRITE) != 0)
    return run_fails(run, STOP_LIMIT, "cannot map a buffer: {}", strerror(errno));
  allocation->on_device = start + GUARD_BYTES + pages - room;
  return true;
}

static bool map_memory(Run *run) {
  for (uint32_t i = 0; i < run->memory.allocations.len; i++)
    if (!map_allocation(run, &run->memory.allocations.data[i])) return false;
  copy_to_device(&run->memory);
  return true;
}

/* A binding that is not a resource belongs to another entry point, and gets no buffer. */
static void list_buffers(Run *run, Data resources) {
  Arena *scratch = &run->ctx->scratch;
  Map by_binding = {scratch};
  for (uint32_t i = 0; i < resources.len; i++) {
    const EntryResource *resource = &run->entry->resources.data[i];
    CpuBuffer buffer = {address_on_device(&run->memory, i), resources.data[i].size};
    if (resource->argument)
      vec_push(scratch, &run->buffers, buffer);
    else
      *map_place(&by_binding, cpu_binding_key(resource->variables.data[0])) =
          arena_copy(scratch, &buffer, sizeof buffer);
  }
  OpVec globals = cpu_buffer_globals(parent_op(run->entry->function));
  for (uint32_t i = 0; i < globals.len; i++) {
    const CpuBuffer *buffer = map_find(&by_binding, cpu_binding_key(globals.data[i]));
    vec_push(scratch, &run->buffers, buffer ? *buffer : (CpuBuffer){0});
  }
}

static _Noreturn void launch_in_child(Run *run, int library, FILE *printed) {
  static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGALRM};
  for (size_t i = 0; i < COUNT_OF(faults); i++) signal(faults[i], SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(fileno(printed), STDOUT_FILENO);
  Str name = format_text(run->ctx, "{}" LAUNCH_SUFFIX, symbol_name(run->entry->function)->bytes);
  void *handle = dlopen(format_text(run->ctx, "/proc/self/fd/{}", library).data, RTLD_NOW);
  void *symbol = handle ? dlsym(handle, name.data) : NULL;
  int status = EXIT_NOT_LOADED;
  if (symbol) {
    LaunchFunction *launch;
    memcpy((void *)&launch, (void *)&symbol, sizeof symbol);
    const RunOptions *options = &run->entry->options;
    alarm(DEVICE_TIME_LIMIT_SECONDS);
    status = launch(run->buffers.data, options->groups[0], options->groups[1], options->groups[2],
                    options->threads)
                 ? EXIT_NO_MEMORY
                 : EXIT_SUCCESS;
  } else {
    fputs(dlerror(), stdout);
  }
  fflush(stdout);
  _exit(status);
}

static bool judge_exit(Run *run, int status) {
  Buffer *printed = &run->outcome->printed;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    return run_fails(run, STOP_LIMIT, "the kernel is still running after {} seconds",
                     DEVICE_TIME_LIMIT_SECONDS);
  if (WIFSIGNALED(status))
    return run_fails(run, STOP_UNDEFINED_BEHAVIOR,
                     "the kernel crashed ({}); --device=interpreter tells where",
                     strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) == EXIT_SUCCESS) return true;
  if (WEXITSTATUS(status) != EXIT_NOT_LOADED)
    return run_fails(run, STOP_LIMIT, "there is no memory for a workgroup");
  Str reason = buffer_str(printed);
  printed->len = 0;
  return run_fails(run, STOP_UNSUPPORTED, "cannot load the kernel: {}", reason);
}

static bool launch(Run *run, int library) {
  FILE *printed = tmpfile();
  fflush(stdout);
  pid_t child = printed ? fork() : -1;
  if (child == 0) launch_in_child(run, library, printed);
  int status = 0, error = child < 0 ? errno : 0;
  if (!error) error = wait_for_child(child, &status);
  if (printed) {
    put_whole_file(&run->outcome->printed, printed);
    fclose(printed);
  }
  return error ? run_fails(run, STOP_UNSUPPORTED, "cannot start the kernel: {}", strerror(error))
               : judge_exit(run, status);
}

static void run_on_cpu(void **state, const Entry *entry, Data resources, Outcome *outcome) {
  if (!*state) *state = heap_zeroed(1, sizeof(Libraries));
  Libraries *libraries = *state;
  libraries->of_llvm_ir.arena = &libraries->arena;
  Run run = {entry->layouts->ctx, entry, outcome, plan_device_memory(entry, resources)};
  int library = check_usual_floats(entry, outcome) ? library_for(&run, libraries) : -1;
  if (library >= 0 && map_memory(&run)) {
    list_buffers(&run, resources);
    if (launch(&run, library)) copy_from_device(&run.memory);
  }
  for (uint32_t i = 0; i < run.mappings.len; i++)
    munmap(run.mappings.data[i].data, run.mappings.data[i].size);
}

static void close_libraries(void *state) {
  Libraries *libraries = state;
  while (libraries->descriptors.len) close((int)vec_pop(&libraries->descriptors));
  arena_destroy(&libraries->arena);
  heap_free(libraries);
}

const Device cpu_device = {"cpu", run_on_cpu, close_libraries, .needs_spirv = true};
