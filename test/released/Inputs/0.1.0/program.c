/* A program that was written against release 0.1.0. It uses all of that header. */
#include <spvopt.h>
#include <stdio.h>
#include <string.h>

/* A compiled program also depends on each type being exactly this. */
#define HAS_TYPE(function, ...) _Static_assert(_Generic(&(function), __VA_ARGS__ : 1), #function)
typedef spvopt_context Context;
typedef spvopt_value Value;
typedef spvopt_op Op;
typedef void Handler(const spvopt_diagnostic *, void *);
typedef bool Pattern(Context *, Op *, Value **, void *);
HAS_TYPE(spvopt_version, const char *(*)(void));
HAS_TYPE(spvopt_create, Context *(*)(void));
HAS_TYPE(spvopt_destroy, void (*)(Context *));
HAS_TYPE(spvopt_set_flag, bool (*)(Context *, const char *));
HAS_TYPE(spvopt_set_handler, void (*)(Context *, Handler *, void *));
HAS_TYPE(spvopt_parse, bool (*)(Context *, const char *, const void *, size_t));
HAS_TYPE(spvopt_run, bool (*)(Context *, const char *));
HAS_TYPE(spvopt_print, const char *(*)(Context *));
HAS_TYPE(spvopt_serialize, const uint32_t *(*)(Context *, const char *, size_t *));
HAS_TYPE(spvopt_add_pattern, bool (*)(Context *, const char *, const char *, Pattern *, void *));
HAS_TYPE(spvopt_op_name, const char *(*)(Op *));
HAS_TYPE(spvopt_operand, Value *(*)(Op *, size_t));
HAS_TYPE(spvopt_result, Value *(*)(Op *, size_t));
HAS_TYPE(spvopt_defining_op, Op *(*)(Value *));
HAS_TYPE(spvopt_type, const char *(*)(Context *, Value *));
HAS_TYPE(spvopt_attribute, const char *(*)(Context *, Op *, const char *));
HAS_TYPE(spvopt_build,
         Op *(*)(Context *, const char *, Value *const *, size_t, const char *, const char *));
_Static_assert(SPVOPT_ERROR == 0 && SPVOPT_WARNING == 1 && SPVOPT_REMARK == 2 && SPVOPT_TRACE == 3,
               "severities");

typedef struct Diagnostic {
  spvopt_severity severity;
  const char *file;
  unsigned line, column;
  const char *message, *text;
} Diagnostic;
#define KEEPS_PLACE(field)                                                                         \
  _Static_assert(offsetof(spvopt_diagnostic, field) == offsetof(Diagnostic, field), #field)
KEEPS_PLACE(severity);
KEEPS_PLACE(file);
KEEPS_PLACE(line);
KEEPS_PLACE(column);
KEEPS_PLACE(message);
KEEPS_PLACE(text);

static const char *const flags[] = {"--bug-compatible=false",
                                    "--allow-unregistered-dialect",
                                    "--no-implicit-module=false",
                                    "--disable-pattern=cse-*",
                                    "--only-pattern=*",
                                    "--stop-after-step=100000",
                                    "--trace-patterns",
                                    "--max-threads=2",
                                    "--mlir-disable-threading",
                                    "--mlir-print-op-generic=false",
                                    "--mlir-print-debuginfo=false",
                                    "--mlir-print-local-scope",
                                    "--mlir-print-skip-regions=false"};

static const char kernel[] = "func.func @triple(%data: memref<1xi32>) {\n"
                             "  %first = arith.constant 0 : index\n"
                             "  %x = memref.load %data[%first] : memref<1xi32>\n"
                             "  %y = \"my.scale\"(%x) {by = 3 : i32} : (i32) -> i32\n"
                             "  memref.store %y, %data[%first] : memref<1xi32>\n"
                             "  return\n"
                             "}\n";

static void show(const spvopt_diagnostic *diagnostic, void *data) {
  if (diagnostic->severity == SPVOPT_ERROR || strstr(diagnostic->text, "my-scale"))
    printf("%d %s:%u:%u %s\n", (int)diagnostic->severity, diagnostic->file, diagnostic->line,
           diagnostic->column, diagnostic->message);
}

static bool scale(Context *context, Op *op, Value **results, void *data) {
  Value *x = spvopt_operand(op, 0);
  char value[64];
  snprintf(value, sizeof value, "value = %s", spvopt_attribute(context, op, "by"));
  printf("scales a %s\n", spvopt_op_name(spvopt_defining_op(x)));
  const char *type = spvopt_type(context, x);
  Op *factor = spvopt_build(context, "arith.constant", NULL, 0, type, value);
  Value *operands[] = {x, spvopt_result(factor, 0)};
  results[0] = spvopt_result(spvopt_build(context, "arith.muli", operands, 2, type, NULL), 0);
  return results[0] != NULL;
}

int main(void) {
  spvopt_handler *handler = show;
  spvopt_pattern *pattern = scale;
  Context *context = spvopt_create();
  spvopt_set_handler(context, handler, NULL);
  bool ok = *spvopt_version() && spvopt_add_pattern(context, "my-scale", "my.scale", pattern, NULL);
  for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
    ok = ok && spvopt_set_flag(context, flags[i]);
  size_t count = 0;
  const uint32_t *words = NULL;
  if (ok && !spvopt_parse(context, "bad.mlir", "\n  ?", 4) &&
      spvopt_parse(context, "kernel.mlir", kernel, strlen(kernel)) &&
      spvopt_run(context, "builtin.module(canonicalize,convert-to-spirv{target=vulkan1.2})"))
    words = spvopt_serialize(context, NULL, &count);
  ok = words && spvopt_parse(context, "kernel.spv", words, count * sizeof *words);
  if (ok) puts(spvopt_print(context));
  spvopt_destroy(context);
  return !ok;
}
