/* A kernel runs in a child process, so that one which strays from its buffers harms only that. */
#include "common/cpu_device.h"

#include "common/cpu_compiler.h"
#include "common/process.h"
#include "convert/spirv_to_cpu/spirv_to_cpu.h"
#include "dialect/spirv/builders.h"
#include "ir/builtin.h"
#include "ir/symbol.h"
#include "ir/verify.h"
#include "llvm_ir/llvm_ir.h"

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

typedef struct Run {
  Context *ctx;
  const Entry *entry;
  Outcome *outcome;
  CpuBuffer *own;         /* for each parameter */
  VEC(CpuBuffer) buffers; /* as the launcher numbers them */
  VEC(CpuBuffer) mappings;
} Run;

#define run_fails(run, stop, ...)                                                                  \
  (stop_outcome((run)->entry, (run)->outcome, stop, format_text((run)->ctx, __VA_ARGS__)), false)

/* A copy of the entry's module without the other entry points, at the size that was asked for. */
static Op *isolate_entry(const Entry *entry) {
  Context *ctx = entry->layouts->ctx;
  Map mapping = {0};
  Op *top = module_create(ctx, entry->function->loc);
  Op *module = op_clone(parent_op(entry->function), &mapping);
  map_free(&mapping);
  op_insert(module, op_body(top, 0), NULL);
  FOR_EACH_OP_SAFE (op, op_body(module, 0)) {
    bool is_mode = op->kind == SPIRV_EXECUTION_MODE || op->kind == SPIRV_EXECUTION_MODE_ID;
    if (!is_mode && op->kind != SPIRV_ENTRY_POINT) continue;
    if (is_mode || symbol_ref_leaf(prop(op, REFERENCED_SYMBOL)) != symbol_name(entry->function))
      op_erase(op);
  }
  const uint32_t *size = entry->options.workgroup_size;
  spirv_execution_mode(&(Rewriter){ctx, end_of(op_body(module, 0)), top->loc}, entry->function,
                       SpvExecutionModeLocalSize, INTS(size[0], size[1], size[2]));
  return top;
}

/* A descriptor of the compiled kernel, which is kept for later runs; or -1. */
static int library_for(Run *run) {
  static const char cache_key;
  Map *libraries = context_cache(run->ctx, &cache_key, sizeof *libraries);
  libraries->arena = &run->ctx->arena;
  Op *top = isolate_entry(run->entry);
  Buffer llvm_ir = {0}, why = {0};
  PassRun pass = {run->ctx, &convert_spirv_to_cpu_pass, &UNLIMITED_STEPS};
  int library = -1;
  if (pass.pass->run(&pass, top) && verify(top) && put_llvm_ir(&llvm_ir, top, str(""))) {
    const Attr *key = attr_string(run->ctx, buffer_str(&llvm_ir));
    library = (int)map_get_number(libraries, key) - 1;
    if (library < 0) library = compile_library(run->ctx, key->bytes, &why);
    map_put_number(libraries, key, (size_t)library + 1);
  } else {
    put_message(&why, "@{} cannot run on the CPU", symbol_name(run->entry->function)->bytes);
  }
  if (library < 0) stop_outcome(run->entry, run->outcome, STOP_UNSUPPORTED, buffer_str(&why));
  op_erase(top);
  buffer_free(&llvm_ir);
  buffer_free(&why);
  return library;
}

static bool share_datum(Run *run, const Datum *datum, CpuBuffer *buffer) {
  size_t room = align_to(datum->size + !datum->size, BUFFER_ALIGNMENT);
  size_t pages = align_to(room, (size_t)sysconf(_SC_PAGESIZE));
  size_t total = pages + 2 * (size_t)GUARD_BYTES;
  char *start = mmap(NULL, total, PROT_NONE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start != MAP_FAILED) vec_push(&run->ctx->scratch, &run->mappings, (CpuBuffer){start, total});
  if (start == MAP_FAILED || mprotect(start + GUARD_BYTES, pages, PROT_READ | PROT_WRITE) != 0)
    return run_fails(run, STOP_LIMIT, "cannot map a buffer: {}", strerror(errno));
  *buffer = (CpuBuffer){start + GUARD_BYTES + pages - room, datum->size};
  memcpy(buffer->data, datum->bytes.data, datum->size);
  return true;
}

/* A binding that is no parameter belongs to another entry point, and gets no buffer. */
static bool share_arguments(Run *run) {
  const Entry *entry = run->entry;
  Arena *scratch = &run->ctx->scratch;
  Map by_binding = {scratch};
  run->own = ARENA_NEW(scratch, CpuBuffer, entry->parameters.len + 1);
  for (uint32_t i = 0; i < entry->parameters.len; i++) {
    const Parameter *parameter = &entry->parameters.data[i];
    if (!share_datum(run, &run->outcome->arguments.data[i], &run->own[i])) return false;
    if (parameter->argument)
      vec_push(scratch, &run->buffers, run->own[i]);
    else
      *map_place(&by_binding, cpu_binding_key(parameter->variables.data[0])) = &run->own[i];
  }
  OpVec globals = cpu_buffer_globals(parent_op(entry->function));
  for (uint32_t i = 0; i < globals.len; i++) {
    const CpuBuffer *buffer = map_find(&by_binding, cpu_binding_key(globals.data[i]));
    vec_push(scratch, &run->buffers, buffer ? *buffer : (CpuBuffer){0});
  }
  return true;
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

static void run_entry(Run *run, Data inputs) {
  const Entry *entry = run->entry;
  if (!op_is(parent_op(entry->function), SPIRV_MODULE) || !entry->is_kernel) {
    (void)run_fails(run, STOP_UNSUPPORTED, "the CPU runs only an entry point of a spirv.module");
    return;
  }
  if (!adapt_inputs(entry, inputs, run->outcome)) return;
  int library = library_for(run);
  if (library < 0 || !share_arguments(run) || !launch(run, library)) return;
  for (uint32_t i = 0; i < inputs.len; i++) {
    Datum *datum = &run->outcome->arguments.data[i];
    memcpy(datum->bytes.data, run->own[i].data, datum->size);
    memset(datum->bytes.undefined, 0, datum->size);
  }
}

void run_on_cpu(const Entry *entry, Data inputs, Outcome *outcome) {
  *outcome = (Outcome){0};
  Run run = {entry->layouts->ctx, entry, outcome};
  run_entry(&run, inputs);
  for (uint32_t i = 0; i < run.mappings.len; i++)
    munmap(run.mappings.data[i].data, run.mappings.data[i].size);
}
