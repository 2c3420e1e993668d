/* Lets each allocation of a whole compilation fail in turn, alone or with all that follow it. The
 * call must say so, the context must then do the job, and no block may be left. */
#include <spvopt.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void real_free(void *block) __asm__("__real_free");
void *real_mmap(void *at, size_t size, int rights, int flags, int file,
                off_t offset) __asm__("__real_mmap");
int real_mprotect(void *at, size_t size, int rights) __asm__("__real_mprotect");
int real_munmap(void *at, size_t size) __asm__("__real_munmap");

void *scarce_malloc(size_t size) __asm__("__wrap_malloc");
void *scarce_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *scarce_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void counted_free(void *block) __asm__("__wrap_free");
void *scarce_mmap(void *at, size_t size, int rights, int flags, int file,
                  off_t offset) __asm__("__wrap_mmap");
int scarce_mprotect(void *at, size_t size, int rights) __asm__("__wrap_mprotect");
int counted_munmap(void *at, size_t size) __asm__("__wrap_munmap");

static atomic_long requests, live_blocks;
static long first_refused, last_refused;

static bool is_refused(void) {
  long request = ++requests;
  return request >= first_refused && request <= last_refused;
}

static void *counted(void *block) {
  live_blocks += block != NULL;
  return block;
}

void *scarce_malloc(size_t size) { return is_refused() ? NULL : counted(real_malloc(size)); }
void *scarce_calloc(size_t count, size_t size) {
  return is_refused() ? NULL : counted(real_calloc(count, size));
}
void *scarce_realloc(void *block, size_t size) {
  if (!block) return scarce_malloc(size);
  return is_refused() ? NULL : real_realloc(block, size);
}
void counted_free(void *block) {
  live_blocks -= block != NULL;
  real_free(block);
}

void *scarce_mmap(void *at, size_t size, int rights, int flags, int file, off_t offset) {
  void *range = is_refused() ? MAP_FAILED : real_mmap(at, size, rights, flags, file, offset);
  live_blocks += range != MAP_FAILED;
  return range;
}
int scarce_mprotect(void *at, size_t size, int rights) {
  return is_refused() ? -1 : real_mprotect(at, size, rights);
}
int counted_munmap(void *at, size_t size) {
  live_blocks--;
  return real_munmap(at, size);
}

static void require(bool holds, const char *what) {
  if (holds) return;
  printf("with requests %ld to %ld refused: %s\n", first_refused, last_refused, what);
  exit(1);
}

typedef struct Compilation {
  const char *text;
  const char *flag;
  bool has_pattern;
  spvopt_context *context;
  unsigned steps_done; /* of setting the context up */
  bool was_told;
  unsigned long digest; /* of all output */
} Compilation;

static void listen(const spvopt_diagnostic *diagnostic, void *data) {
  ((Compilation *)data)->was_told |= strcmp(diagnostic->message, "out of memory") == 0;
}

static bool triple(spvopt_context *context, spvopt_op *op, spvopt_value **results, void *data) {
  const char *type = spvopt_type(context, spvopt_result(op, 0));
  spvopt_op *three = spvopt_build(context, "arith.constant", NULL, 0, type, "value = 3 : i32");
  spvopt_value *operands[] = {spvopt_operand(op, 0), spvopt_result(three, 0)};
  results[0] = spvopt_result(spvopt_build(context, "arith.muli", operands, 2, type, NULL), 0);
  return results[0] != NULL;
}

static bool set_up(Compilation *job) {
  if (job->steps_done == 0)
    job->steps_done += spvopt_set_flag(job->context, "--allow-unregistered-dialect");
  if (job->steps_done == 1)
    job->steps_done +=
        !job->has_pattern || spvopt_add_pattern(job->context, "triple", "my.triple", triple, NULL);
  if (job->steps_done == 2) job->steps_done += spvopt_set_flag(job->context, job->flag);
  return job->steps_done == 3;
}

static bool take_output(Compilation *job, const void *output, size_t size) {
  for (size_t i = 0; i < size; i++) job->digest = job->digest * 31 + ((const uint8_t *)output)[i];
  return output != NULL;
}

static bool print(Compilation *job) {
  const char *text = spvopt_print(job->context);
  return take_output(job, text, text ? strlen(text) : 0);
}

static bool compile(Compilation *job) {
  static const char faulty[] = "func.func @f() -> i32 { return }";
  spvopt_context *context = job->context;
  job->digest = 0;
  job->was_told = false;
  if (!set_up(job) || spvopt_parse(context, "faulty.mlir", faulty, strlen(faulty)) ||
      job->was_told || !spvopt_parse(context, "in.mlir", job->text, strlen(job->text)) ||
      !spvopt_run(context, "builtin.module(canonicalize,cse,convert-to-spirv{workgroup-size=4})") ||
      !print(job))
    return false;
  size_t count;
  const uint32_t *words = spvopt_serialize(context, NULL, &count);
  return take_output(job, words, 4 * count) && spvopt_parse(context, "in.spv", words, 4 * count) &&
         print(job);
}

/* Gives whether the compilation failed, and had to be done again. */
static bool starve(Compilation *job, long first, long last) {
  requests = 0;
  first_refused = first;
  last_refused = last;
  job->context = spvopt_create();
  if (!job->context) return true;
  spvopt_set_handler(job->context, listen, job);
  unsigned long expected = job->digest;
  bool failed = !compile(job);
  require(failed == job->was_told, "the result and the diagnostic disagree");
  if (failed) {
    requests = last;
    require(!spvopt_print(job->context), "the module is still there");
    require(compile(job), "the context does not recover");
  }
  require(!expected || job->digest == expected, "the output differs");
  spvopt_destroy(job->context);
  require(live_blocks == 0, "blocks are left");
  return failed;
}

static void starve_everywhere(const char *title, Compilation job, long most_tries) {
  enum { FOR_GOOD = 1 << 30 };
  require(!starve(&job, 0, 0), "the compilation fails with enough memory");
  long needed = requests, failures = 0;
  for (long first = 1; first <= needed; first += needed / most_tries + 1) {
    Compilation once = {job.text, job.flag, job.has_pattern, .digest = job.digest}, for_good = once;
    failures += starve(&once, first, first) + starve(&for_good, first, FOR_GOOD);
  }
  printf("%s: recovered %ld times\n", title, failures);
}

/* `count` functions of `length` sums each, and a kernel that uses `op`. */
static const char *program(int count, int length, const char *op) {
  static char text[1 << 20];
  char *end = text + sprintf(text, "gpu.module @m {\n");
  for (int function = 0; function < count; function++) {
    end += sprintf(end, "func.func @f%d(%%v0: i32) -> i32 {\n", function);
    for (int i = 0; i < length; i++)
      end += sprintf(end, "%%v%d = arith.addi %%v%d, %%v0 : i32\n", i + 1, i);
    end += sprintf(end, "return %%v%d : i32 }\n", length);
  }
  sprintf(end,
          "gpu.func @k(%%m: memref<4xi32>, %%x: i32) kernel {\n"
          "  %%i = gpu.thread_id x\n"
          "  %%0 = \"%s\"(%%x) : (i32) -> i32\n"
          "  scf.for %%j = %%i to %%i step %%i { memref.store %%x, %%m[%%j] : memref<4xi32> }\n"
          "  %%1 = func.call @f0(%%0) : (i32) -> i32\n"
          "  memref.store %%1, %%m[%%i] : memref<4xi32>\n"
          "  gpu.return } }\n",
          op);
  return text;
}

int main(void) {
  starve_everywhere("small", (Compilation){program(1, 2, "my.triple"), "--max-threads=1", true},
                    1000);
  starve_everywhere("traced", (Compilation){program(1, 2, "my.triple"), "--trace-patterns", true},
                    50);
  starve_everywhere("threaded", (Compilation){program(30, 300, "math.absi"), "--max-threads=3"},
                    15);
  return 0;
}
