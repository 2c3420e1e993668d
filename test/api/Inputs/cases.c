/* Uses the library rightly and wrongly, and prints what comes of it. */
#include <pthread.h>
#include <spvopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char function[] = "func.func @f(%a: i32) -> i32 {\n"
                               "  %0 = \"my.triple\"(%a) {note = 7 : i8} : (i32) -> i32\n"
                               "  return %0 : i32\n"
                               "}\n";
static const char kernel[] = "gpu.module @m { gpu.func @k(%m: memref<4xi8>, %x: i32) kernel {\n"
                             "  %i = gpu.thread_id x\n"
                             "  %0 = \"my.triple\"(%x) : (i32) -> i32\n"
                             "  %1 = arith.trunci %0 : i32 to i8\n"
                             "  %2 = memref.atomic_rmw addi %1, %m[%i] : (i8, memref<4xi8>) -> i8\n"
                             "  gpu.return } }\n";
#define CANONICALIZE "builtin.module(canonicalize)"

static void show(const spvopt_diagnostic *diagnostic, void *data) {
  printf("%d|%s|%u|%u|%s\n", diagnostic->severity, diagnostic->file, diagnostic->line,
         diagnostic->column, diagnostic->message);
}

static bool parse(spvopt_context *context, const char *text) {
  return spvopt_parse(context, "in.mlir", text, strlen(text));
}

/* What `triple` builds. */
typedef struct Compilation {
  const char *op, *types, *attributes;
  bool gives_up, gives_nothing;
} Compilation;

static bool triple(spvopt_context *context, spvopt_op *op, spvopt_value **results, void *data) {
  const Compilation *compilation = data;
  spvopt_op *three =
      spvopt_build(context, "arith.constant", NULL, 0, "i32", compilation->attributes);
  spvopt_value *operands[] = {spvopt_operand(op, 0), spvopt_result(three, 0)};
  spvopt_op *product =
      spvopt_build(context, compilation->op, operands, 2, compilation->types, NULL);
  if (!compilation->gives_nothing) results[0] = spvopt_result(product, 0);
  return !compilation->gives_up;
}

static spvopt_context *context_with(spvopt_pattern *pattern, const void *data) {
  spvopt_context *context = spvopt_create();
  spvopt_set_handler(context, show, NULL);
  spvopt_set_flag(context, "--allow-unregistered-dialect");
  spvopt_add_pattern(context, "triple", "my.triple", pattern, (void *)data);
  return context;
}

static const Compilation right = {"arith.muli", "i32", "value = 3 : i32"};

static void try_pattern(const char *title, spvopt_pattern *pattern, Compilation compilation) {
  printf("== %s\n", title);
  spvopt_context *context = context_with(pattern, &compilation);
  puts(parse(context, function) && spvopt_run(context, CANONICALIZE) ? spvopt_print(context)
                                                                     : "failed");
  spvopt_destroy(context);
}

static bool look_around(spvopt_context *context, spvopt_op *op, spvopt_value **results,
                        void *data) {
  printf("%s %s %s\n", spvopt_op_name(op), spvopt_type(context, spvopt_result(op, 0)),
         spvopt_attribute(context, op, "note"));
  printf("absent: %d %d %d %d\n", !spvopt_operand(op, 1), !spvopt_attribute(context, op, "other"),
         !spvopt_op_name(spvopt_defining_op(spvopt_operand(op, 0))), !parse(context, ""));
  return false;
}

static void try_patterns(void) {
  try_pattern("right", triple, right);
  try_pattern("gives up", triple,
              (Compilation){"arith.muli", "i32", "value = 3 : i32", .gives_up = true});
  try_pattern("gives nothing", triple,
              (Compilation){"arith.muli", "i32", "value = 3 : i32", .gives_nothing = true});
  try_pattern("invalid", triple, (Compilation){"arith.mulf", "i32", "value = 3 : i32"});
  try_pattern("no value", triple, (Compilation){"arith.muli", "i32", NULL});
  try_pattern("unknown", triple, (Compilation){"arith.times", "i32", "value = 3 : i32"});
  try_pattern("regions", triple, (Compilation){"scf.if", "i32", "value = 3 : i32"});
  try_pattern("bad text", triple, (Compilation){"arith.muli", "i32", "value = ?"});
  try_pattern("looks", look_around, right);
}

static void try_built_in_name(void) {
  puts("== a built-in name");
  spvopt_context *context = spvopt_create();
  spvopt_set_flag(context, "--allow-unregistered-dialect");
  bool ok = spvopt_add_pattern(context, "arith-addi", "my.triple", triple, (void *)&right) &&
            parse(context, function) && spvopt_run(context, CANONICALIZE);
  puts(ok ? spvopt_print(context) : "failed");
  spvopt_destroy(context);
}

static void try_mistakes(void) {
  puts("== mistakes");
  spvopt_context *context = context_with(triple, &right);
  size_t count = 1;
  int successes = spvopt_set_flag(context, "--split-input-file");
  successes += spvopt_set_flag(context, "--stop-after-step");
  successes += spvopt_add_pattern(context, "triple", "my.triple", triple, NULL);
  successes += spvopt_add_pattern(context, "a,b", "my.triple", triple, NULL);
  successes += spvopt_add_pattern(context, "typo", "arith.ad", triple, NULL);
  successes += spvopt_print(context) != NULL;
  successes += parse(context, "\n func.func @f(%a: ?)");
  successes += spvopt_run(context, CANONICALIZE);
  successes += spvopt_build(context, "arith.constant", NULL, 0, NULL, NULL) != NULL;
  parse(context, function);
  successes += spvopt_run(context, "builtin.module(cze)");
  successes += spvopt_serialize(context, NULL, &count) != NULL;
  printf("%d successes, %zu words, module %s\n", successes, count,
         spvopt_print(context) ? "kept" : "gone");
  spvopt_destroy(context);
  spvopt_destroy(NULL);
}

/* Gives the text of a binary that one context compiled several times and then read back. */
static void *compile_often(void *unused) {
  spvopt_context *context = context_with(triple, &right);
  const uint32_t *words = NULL;
  size_t count = 0;
  for (int i = 0; i < 5; i++) {
    parse(context, kernel);
    spvopt_run(context,
               "builtin.module(canonicalize,convert-to-spirv{target=vulkan1.2 workgroup-size=4})");
    words = spvopt_serialize(context, NULL, &count);
  }
  const char *text =
      words && spvopt_parse(context, "in.spv", words, count * 4) ? spvopt_print(context) : NULL;
  char *copy = text ? strdup(text) : NULL;
  spvopt_destroy(context);
  return copy;
}

static void try_threads(void) {
  pthread_t thread;
  void *other = NULL;
  if (pthread_create(&thread, NULL, compile_often, NULL) != 0) return;
  char *own = compile_often(NULL);
  pthread_join(thread, &other);
  printf("== threads\n%s\n%s", own && other && strcmp(own, other) == 0 ? "same" : "different",
         own ? own : "");
  free(own);
  free(other);
}

static bool triple_at_home(spvopt_context *context, spvopt_op *op, spvopt_value **results,
                           void *home) {
  return pthread_equal(pthread_self(), *(pthread_t *)home) &&
         triple(context, op, results, (void *)&right);
}

/* Without a pattern, a module of this size would be shared among threads. */
static void try_large_module(void) {
  enum { FUNCTIONS = 6000 };
  static char text[FUNCTIONS * (sizeof function + 8)];
  const char *after_name = strchr(function, '(');
  char *end = text;
  for (int i = 0; i < FUNCTIONS; i++) end += sprintf(end, "func.func @f%d%s", i, after_name);
  pthread_t home = pthread_self();
  spvopt_context *context = context_with(triple_at_home, &home);
  bool ok = spvopt_set_flag(context, "--max-threads=3") && parse(context, text) &&
            spvopt_run(context, CANONICALIZE);
  printf("== large\n%s\n", ok && !strstr(spvopt_print(context), "my.triple") ? "all" : "not all");
  spvopt_destroy(context);
}

int main(int argc, char **argv) {
  printf("version %s\n", spvopt_version());
  try_threads();
  if (argc > 1 && strcmp(argv[1], "two-contexts") == 0) return 0;
  try_patterns();
  try_built_in_name();
  try_mistakes();
  try_large_module();
  return 0;
}
