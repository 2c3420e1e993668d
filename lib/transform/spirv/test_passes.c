/* Hidden passes that show parts of the dialect to tests, under the names that MLIR's tests use. */
#include "dialect/gpu/gpu.h"
#include "dialect/spirv/builders.h"
#include "dialect/spirv/target.h"
#include "ir/symbol.h"
#include "ir/verify.h"
#include "quirks/quirks.h"
#include "rewrite/pass.h"
#include "transform/spirv/combine.h"

/* ---- test-spirv-entry-point-abi ---- */

static const Attr *optional_number(const PassRun *run, const char *name) {
  return option_int(run, name) ? attr_int(run->ctx->i32, option_int(run, name)) : NULL;
}

static bool run_entry_point_abi(PassRun *run, Op *module) {
  Context *ctx = run->ctx;
  Ints given = option_ints(run, "workgroup-size");
  int64_t size[] = {1, 1, 1};
  for (size_t i = 0; i < MIN(given.len, COUNT_OF(size)); i++) size[i] = (int32_t)given.data[i];
  const Attr *abi = attr_record(ctx, SPIRV_ATTR_ENTRY_POINT_ABI,
                                ATTRS(attr_int_array(ctx->i32, (Ints){size, COUNT_OF(size)}),
                                      optional_number(run, "subgroup-size"),
                                      optional_number(run, "target-width")));
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op) && !lookup_entry_point_abi(op))
      op_set_attr(op, str(ENTRY_POINT_ABI_NAME), abi);
  return true;
}

const Pass test_spirv_entry_point_abi_pass = {
    "test-spirv-entry-point-abi",
    "Give an entry point ABI to the kernels that lack one",
    run_entry_point_abi,
    "gpu.module",
    PASS_OPTIONS({"workgroup-size", OPTION_INT_LIST, NULL, "X,Y,Z, padded with ones"},
                 {"subgroup-size", OPTION_INT, NULL, "The subgroup size"},
                 {"target-width", OPTION_INT, NULL,
                  "The width of floats that keep signed zeros, infinities and NaNs"}),
    .hidden = true};

/* ---- test-spirv-op-availability ---- */

static void put_choices(Buffer *out, Op *op, const char *title, NeedsVec needs,
                        Str (*names)(Context *, const Needs *)) {
  put_message(out, "{} {}: [", op, title);
  for (uint32_t i = 0; i < needs.len; i++) {
    Str choice = names(op_context(op), needs.data[i]);
    if (choice.len) put_message(out, " [{}]", choice);
  }
  put_text(out, " ]\n");
}

static void put_availability(Buffer *out, Op *op) {
  NeedsVec needs = {0};
  add_op_needs(&needs, op);
  unsigned least = SpvVersion1_0, most = SpvVersion1_6;
  for (uint32_t i = 0; i < needs.len; i++) {
    least = MAX(least, needs.data[i]->min_version);
    most = MIN(most, needs.data[i]->max_version);
  }
  put_message(out, "{} min version: {}\n", op, enum_name(&spirv_version_enum, least));
  put_message(out, "{} max version: {}\n", op, enum_name(&spirv_version_enum, most));
  put_choices(out, op, "extensions", needs, extension_names);
  put_choices(out, op, "capabilities", needs, capability_names);
}

static bool run_op_availability(PassRun *run, Op *module) {
  FOR_EACH_OP (function, op_body(module, 0)) {
    if (!has_trait(function, FUNCTION)) continue;
    put_message(run->out, "{}\n", symbol_name(function)->bytes);
    for (Op *op = first_in_postorder(function); op; op = next_in_postorder(op, function))
      if (op_dialect(op) == DIALECT_SPIRV) put_availability(run->out, op);
  }
  return true;
}

const Pass test_spirv_op_availability_pass = {
    "test-spirv-op-availability", "Print what each spirv op in a function needs of a target",
    run_op_availability, "builtin.module", .hidden = true};

/* ---- test-spirv-target-env ---- */

typedef struct Probe {
  const char *name;
  OpKind kind;
  uint32_t operands;
} Probe;

static const Probe probes[] = {
    {"test.convert_to_atomic_compare_exchange_weak_op", SPIRV_ATOMIC_COMPARE_EXCHANGE_WEAK, 3},
    {"test.convert_to_bit_reverse_op", SPIRV_BIT_REVERSE, 1},
    {"test.convert_to_group_non_uniform_ballot_op", SPIRV_GROUP_NON_UNIFORM_BALLOT, 1},
    {"test.convert_to_module_op", SPIRV_MODULE, 0},
    {"test.convert_to_subgroup_ballot_op", SPIRV_KHR_SUBGROUP_BALLOT, 1},
    {"test.convert_to_sdot_op", SPIRV_SDOT, 2},
    {"test.convert_to_sudot_op", SPIRV_SUDOT, 2},
    {"test.convert_to_udot_op", SPIRV_UDOT, 2},
    {"test.convert_to_sdot_acc_sat_op", SPIRV_SDOT_ACC_SAT, 3},
    {"test.convert_to_sudot_acc_sat_op", SPIRV_SUDOT_ACC_SAT, 3},
    {"test.convert_to_udot_acc_sat_op", SPIRV_UDOT_ACC_SAT, 3},
};

static Op *build_probed(Rewriter *rw, Op *op, OpKind kind) {
  Context *ctx = rw->ctx;
  if (kind == SPIRV_MODULE)
    return spirv_module(rw, SpvAddressingModelPhysicalStorageBuffer64, SpvMemoryModelVulkan, NULL);
  const Attr *props[3] = {op_attr(op, "format")};
  if (kind == SPIRV_ATOMIC_COMPARE_EXCHANGE_WEAK || kind == SPIRV_GROUP_NON_UNIFORM_BALLOT) {
    props[0] = attr_enum(ctx, &spirv_scope_enum, SpvScopeWorkgroup);
    props[1] = attr_enum(ctx, &spirv_memory_semantics_enum,
                         SpvMemorySemanticsAcquireRelease | SpvMemorySemanticsAtomicCounterMemory);
    props[2] = attr_enum(ctx, &spirv_memory_semantics_enum, SpvMemorySemanticsAcquire);
  }
  return build_op(rw, kind, .operands = operands_of(op), .types = result_types(op),
                  .props = {props, spec_of(ctx, kind)->prop_count});
}

static void try_probe(Target *target, Op *op, const Probe *probe) {
  if (op->noperands != probe->operands || op->nresults != (probe->kind != SPIRV_MODULE)) return;
  Rewriter rw = {op_context(op), before_op(op), op->loc};
  Op *built = build_probed(&rw, op, probe->kind);
  if (target_allows_op(target, built, NULL))
    replace_with_op(&rw, op, built);
  else
    erase(&rw, built);
}

static bool run_target_env(PassRun *run, Op *function) {
  const Attr *env = dict_get(op_attrs(function), TARGET_ENV_NAME);
  if (!env) return op_plain_error(function, "missing 'spirv.target_env' attribute");
  for (Op *op = first_in_postorder(function), *next; op; op = next) {
    next = next_in_postorder(op, function);
    for (size_t i = 0; i < COUNT_OF(probes); i++)
      if (str_is(op_name(op), probes[i].name)) try_probe(target_for(env), op, &probes[i]);
  }
  /* Nothing has checked the test ops' types. */
  return verify(function);
}

const Pass test_spirv_target_env_pass = {
    "test-spirv-target-env",
    "Turn test.convert_to_* ops into the spirv ops that the function's target allows",
    run_target_env, "func.func", .hidden = true};

/* ---- test-spirv-module-combiner ---- */

static void put_renaming(void *out, Op *module, const Attr *old_name, const Attr *new_name) {
  const Attr *name = prop(module, MODULE_NAME);
  put_message(out, "[{}] {} -> {}\n", name ? name->bytes : str("None"), old_name->bytes,
              new_name->bytes);
}

static bool run_module_combiner(PassRun *run, Op *root) {
  OpVec modules = {0};
  FOR_EACH_OP (op, op_body(root, 0))
    if (op->kind == SPIRV_MODULE) vec_push(&run->ctx->scratch, &modules, op);
  if (modules.len && !combine_modules(modules, put_renaming, run->out) &&
      !has_quirk(run->ctx, QUIRK_SPIRV_COMBINE_STATUS))
    return false;
  for (uint32_t i = 0; i < modules.len; i++) op_erase(modules.data[i]);
  return true;
}

const Pass test_spirv_module_combiner_pass = {
    "test-spirv-module-combiner", "Link all spirv.modules into one, and print what is renamed",
    run_module_combiner, "builtin.module", .hidden = true};
