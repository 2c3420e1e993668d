/* A user's tool with a type of its own, an op with a region, and one lowering that is wrong. */
#include <spvopt.h>
#include <stdlib.h>
#include <string.h>

static const char meanings[] = "func.func @my.half(%x: i32) -> i32 {\n"
                               "  %two = arith.constant 2 : i32\n"
                               "  %half = arith.divsi %x, %two : i32\n"
                               "  return %half : i32\n"
                               "}\n";

static spvopt_value *constant(spvopt_context *context, const char *type, const char *value) {
  return spvopt_result(spvopt_build(context, "arith.constant", NULL, 0, type, value), 0);
}

static bool lower_half(spvopt_context *context, spvopt_op *op, spvopt_value **results, void *data) {
  spvopt_value *operands[] = {spvopt_converted(context, spvopt_operand(op, 0)),
                              constant(context, "i32", "value = 1 : i32")};
  results[0] = spvopt_result(
      spvopt_build(context, "spirv.ShiftRightArithmetic", operands, 2, "i32", NULL), 0);
  return results[0];
}

/* "my.repeat"(%count, %start) runs its region on the last result. An attribute may ask for a
 * mistake. */
static bool lower_repeat(spvopt_context *context, spvopt_op *op, spvopt_value **results,
                         void *data) {
  const char *mistake = spvopt_attribute(context, op, "mistake");
  spvopt_value *operands[] = {constant(context, "index", "value = 0 : index"),
                              spvopt_operand(op, 0), NULL, spvopt_operand(op, 1)};
  operands[2] = constant(context, "index", "value = 1 : index");
  spvopt_op *loop = spvopt_build_with_regions(context, "scf.for", operands, 4, "i32", NULL, 1);
  if (!spvopt_enter_region(context, loop, 0, "index, i32")) return false;
  spvopt_value *carried = spvopt_region_argument(loop, 0, 1), *next;
  if (!spvopt_copy_region(context, op, 0, &carried, 1, &next, 1)) return false;
  if (!mistake || strcmp(mistake, "\"no end\"") != 0)
    spvopt_build(context, "scf.yield", &next, 1, NULL, NULL);
  if (!mistake || strcmp(mistake, "\"stays\"") != 0) spvopt_leave_region(context);
  results[0] = mistake && strcmp(mistake, "\"escapes\"") == 0 ? next : spvopt_result(loop, 0);
  return true;
}

/* A region that only hands its argument on. */
static bool drop_idle_repeat(spvopt_context *context, spvopt_op *op, spvopt_value **results,
                             void *data) {
  spvopt_op *first = spvopt_first_op(op, 0);
  results[0] = spvopt_operand(op, 1);
  return !spvopt_next_op(first) && spvopt_operand(first, 0) == spvopt_region_argument(op, 0, 0);
}

static const char *fixed_as_integer(spvopt_context *context, const char *type, void *data) {
  return strcmp(type, "!my.fixed") == 0 ? "i16" : NULL;
}

static bool pass_on(spvopt_context *context, spvopt_op *op, spvopt_value **results, void *data) {
  results[0] = spvopt_converted(context, spvopt_operand(op, 0));
  return results[0];
}

static bool lower_add(spvopt_context *context, spvopt_op *op, spvopt_value **results, void *data) {
  spvopt_value *operands[2];
  for (size_t i = 0; i < 2; i++) operands[i] = spvopt_converted(context, spvopt_operand(op, i));
  const char *type = spvopt_converted_type(context, spvopt_result(op, 0));
  results[0] = spvopt_result(spvopt_build(context, "spirv.IAdd", operands, 2, type, NULL), 0);
  return results[0];
}

int main(int argc, char **argv) {
  spvopt_context *context = spvopt_create();
  spvopt_set_flag(context, "--allow-unregistered-dialect");
  spvopt_load_patterns(context, "meanings", meanings, strlen(meanings));
  spvopt_set_type_rule(context, fixed_as_integer, NULL);
  SPVOPT_ADD_LOWERING(context, "lower-half", "my.half", lower_half, NULL);
  SPVOPT_ADD_LOWERING(context, "lower-repeat", "my.repeat", lower_repeat, NULL);
  SPVOPT_ADD_LOWERING(context, "lower-wrap", "my.wrap", pass_on, NULL);
  SPVOPT_ADD_LOWERING(context, "lower-unwrap", "my.unwrap", pass_on, NULL);
  SPVOPT_ADD_LOWERING(context, "lower-add", "my.add", lower_add, NULL);
  SPVOPT_ADD_CANONICALIZER(context, "drop-idle-repeat", "my.repeat", drop_idle_repeat, NULL);
  if (getenv("MISTYPE")) SPVOPT_ADD_LOWERING(context, "typo", "arith.ad", pass_on, NULL);
  int status = spvopt_main(context, argc, argv);
  spvopt_destroy(context);
  return status;
}
