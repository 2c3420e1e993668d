/* Compiles a kernel to SPIR-V, with a pattern of its own. Its arguments are flags. */
#include <spvopt.h>
#include <stdio.h>
#include <string.h>

static const char kernel[] = "gpu.module @kernels {\n"
                             "  gpu.func @twice(%data: memref<64xf32>) kernel {\n"
                             "    %i = gpu.global_id x\n"
                             "    %two = arith.constant 2.0 : f32\n"
                             "    %x = memref.load %data[%i] : memref<64xf32>\n"
                             "    %y = arith.mulf %x, %two : f32\n"
                             "    memref.store %y, %data[%i] : memref<64xf32>\n"
                             "    gpu.return\n"
                             "  }\n"
                             "}\n";

static void show(const spvopt_diagnostic *diagnostic, void *stream) {
  fputs(diagnostic->text, stream);
}

/* x * 2 becomes x + x. */
static bool double_by_adding(spvopt_context *context, spvopt_op *op, spvopt_value **results,
                             void *data) {
  spvopt_value *x = spvopt_operand(op, 0);
  spvopt_op *factor = spvopt_defining_op(spvopt_operand(op, 1));
  if (!factor || strcmp(spvopt_op_name(factor), "arith.constant") != 0) return false;
  if (strcmp(spvopt_attribute(context, factor, "value"), "2.000000e+00 : f32") != 0) return false;
  spvopt_value *operands[] = {x, x};
  spvopt_op *sum = spvopt_build(context, "arith.addf", operands, 2, spvopt_type(context, x), NULL);
  results[0] = spvopt_result(sum, 0);
  return sum != NULL;
}

int main(int argc, char **argv) {
  spvopt_context *context = spvopt_create();
  if (!context) return 1;
  spvopt_set_handler(context, show, stderr);
  bool ok = spvopt_add_pattern(context, "double-by-adding", "arith.mulf", double_by_adding, NULL);
  for (int i = 1; i < argc; i++) ok = ok && spvopt_set_flag(context, argv[i]);
  ok = ok && spvopt_parse(context, "kernel.mlir", kernel, strlen(kernel)) &&
       spvopt_run(context, "builtin.module(canonicalize,"
                           "convert-to-spirv{target=vulkan1.2 workgroup-size=64})");

  const char *text = ok ? spvopt_print(context) : NULL;
  if (text) fputs(text, stdout);
  size_t count = 0;
  const uint32_t *words = text ? spvopt_serialize(context, NULL, &count) : NULL;
  if (words) printf("// %zu words, the first 0x%08x\n", count, (unsigned)words[0]);
  int status = words ? 0 : 1;
  spvopt_destroy(context);
  return status;
}
