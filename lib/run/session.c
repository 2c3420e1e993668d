#include "run/session.h"

#include "dialect/gpu/gpu.h"
#include "dialect/spirv/spirv.h"
#include "dialect/spirv/target.h"
#include "ir/diagnostic.h"
#include "ir/layout.h"
#include "ir/symbol.h"
#include "rewrite/constants.h"
#include "run/data/seeded.h"

/* ---- Making a program fit for the device ---- */

static bool is_finished_module(const Op *op) {
  return op->kind == SPIRV_MODULE && prop(op, MODULE_VCE);
}

static bool lacks_workgroup_size(Op *op) {
  return op->kind == GPU_FUNC && is_kernel(op) && !declared_workgroup_size(op).len;
}

/* The conversion builds the sizes that a kernel declares into its code. */
static void declare_chosen_sizes(Op *kernel, const RunOptions *options) {
  Context *ctx = op_context(kernel);
  const uint32_t *chosen = options->workgroup_size;
  Ints size = chosen[0] ? INTS(chosen[0], chosen[1], chosen[2]) : declared_workgroup_size(kernel);
  if (!size.len || (!chosen[0] && !options->subgroup_size)) return;
  const Attr *old = lookup_entry_point_abi(kernel), *fields[ABI_TARGET_WIDTH + 1] = {0};
  for (unsigned i = 0; old && i < COUNT_OF(fields); i++) fields[i] = record_field(old, i);
  fields[ABI_WORKGROUP_SIZE] = record_field(attr_entry_point_abi(ctx, size), ABI_WORKGROUP_SIZE);
  if (options->subgroup_size)
    fields[ABI_SUBGROUP_SIZE] = attr_int(ctx->i32, options->subgroup_size);
  op_set_attr(kernel, str(ENTRY_POINT_ABI_NAME),
              attr_record(ctx, SPIRV_ATTR_ENTRY_POINT_ABI, (Attrs){fields, COUNT_OF(fields)}));
  if (op_attr(kernel, "known_block_size"))
    op_set_attr(kernel, str("known_block_size"), fields[ABI_WORKGROUP_SIZE]);
}

/* At most: a binding for each argument, and for each number that a memref leaves open. */
static uint64_t bindings_needed(Op *kernel) {
  Types inputs = function_inputs(function_type(kernel));
  uint64_t count = inputs.len;
  for (size_t i = 0; i < inputs.len; i++) {
    Ints strides;
    int64_t offset;
    if (!is_memref(inputs.data[i]) || !memref_strides(inputs.data[i], &strides, &offset)) continue;
    count += count_dynamic(inputs.data[i]->shape);
    if (memref_layout(inputs.data[i])) count += count_dynamic(strides) + (offset == DYNAMIC);
  }
  return count;
}

/* Push constants only where bindings may run out, since they fold in what the launches give. */
static bool convert_kernels(Session *session, Op *top, DeviceTarget target) {
  const uint32_t *size = session->options.workgroup_size;
  uint64_t bindings = 0;
  bool needs_size = size[0];
  FOR_EACH_NESTED_OP (op, top) {
    if (!has_trait(op, FUNCTION)) continue;
    if (is_kernel(op)) declare_chosen_sizes(op, &session->options);
    needs_size |= lacks_workgroup_size(op);
    bindings = MAX(bindings, bindings_needed(op));
  }
  Str options = target.options;
  if (target.storage_buffers && bindings > target.storage_buffers)
    options = format_text(session->ctx, "{} push-constants", options);
  if (needs_size)
    options = format_text(session->ctx, "{} workgroup-size={},{},{}", options, MAX(size[0], 1),
                          MAX(size[1], 1), MAX(size[2], 1));
  return session->convert(session, top, str_trim(options));
}

/* Converts what is not yet SPIR-V, and validates it: a driver may crash on an invalid module. */
static bool prepare_for_device(Session *session, Op *top) {
  OpenDevice *device = &session->device;
  if (!device->kind->needs_spirv) return true;
  DeviceTarget target = {str("")};
  if (device->kind->target) target = device->kind->target(&device->state, session->ctx);
  bool has_spirv = top->kind == SPIRV_MODULE;
  FOR_EACH_NESTED_OP (op, top)
    has_spirv |=
        is_finished_module(op) || (op->kind == SPIRV_ENTRY_POINT && !target.environment.len);
  if (!has_spirv && !convert_kernels(session, top, target)) return false;
  FOR_EACH_NESTED_OP (op, top)
    if (target.environment.len && is_finished_module(op) &&
        !session->validate(op, target.environment, target.has_scalar_layout))
      return false;
  return true;
}

static void start_session(Session *session, Op *first, Op *second) {
  session->layouts = (ValueLayouts){
      session->ctx, session->index_width ? session->index_width : index_width_for(first, second)};
  session->options.device = &session->device;
}

static bool read_given_inputs(Session *session, const Entry *entry, Data *inputs) {
  Str problem;
  if (read_inputs(&session->arena, entry, session->inputs, inputs, &problem)) return true;
  session->complain(session, problem);
  return false;
}

void session_destroy(Session *session) {
  close_device(&session->device);
  layouts_destroy(&session->layouts);
  arena_destroy(&session->arena);
}

/* ---- One program ---- */

/* As the conversion does, so that every device runs the same workgroups. */
static void take_size_of_first_launch(Op *top, Op *kernel, uint32_t size[3]) {
  FOR_EACH_NESTED_OP (op, top) {
    if (op->kind != GPU_LAUNCH_FUNC || lookup_symbol(op, prop(op, LAUNCH_KERNEL)) != kernel)
      continue;
    for (unsigned i = 0; i < 3; i++) {
      int64_t number;
      bool is_known = constant_int(group_operand(op, LAUNCH_BLOCK_SIZE + i), &number);
      size[i] = is_known && number > 0 && number <= INT32_MAX ? (uint32_t)number : 1;
    }
    return;
  }
}

/* The inputs are read, and their sizes checked, with the source's types, which say the most. */
bool run_program_once(Session *session, Op *top, Outcome *outcome) {
  start_session(session, top, NULL);
  session->options.checks_sizes = true;
  NamedFunction named = find_entry(top, session->entry);
  Op *function = named.function;
  if (function && !session->options.workgroup_size[0] && lacks_workgroup_size(function))
    take_size_of_first_launch(top, function, session->options.workgroup_size);
  Entry entry;
  Data inputs = {0};
  if (!function || !describe_entry(&entry, &session->layouts, function, &session->options) ||
      !read_given_inputs(session, &entry, &inputs))
    return false;
  if (session->device.kind->needs_spirv) {
    Incident why;
    if (entry.is_kernel && !check_sizes(&entry, inputs, &why))
      return error_at(session->ctx, why.loc, "{}", why.text);
    if (!prepare_for_device(session, top) || !(function = find_counterpart(top, named.name)) ||
        !describe_entry(&entry, &session->layouts, function, &session->options))
      return false;
  }
  run_entry(&entry, inputs, outcome);
  put_str(session->out, buffer_str(&outcome->printed));
  return !outcome->stop ||
         error_at(session->ctx, outcome->failure.loc, "{}", outcome->failure.text);
}

/* ---- Two programs ---- */

typedef struct Pair {
  Str name;
  Entry first, second;
  Incident why;
} Pair;

static void report_difference(Session *session, const Pair *pair, uint64_t seed, Data inputs) {
  enum { MAX_SHOWN_BYTES = 128 };
  Context *ctx = session->ctx;
  error_at(ctx, pair->why.loc ? pair->why.loc : pair->second.function->loc, "@{} differs: {}",
           pair->name, pair->why.text);
  if (session->inputs.values.len) return;
  add_text(ctx, "\nwith --seed {}", seed);
  for (uint32_t i = 0; i < inputs.len; i++) {
    if (inputs.data[i].size > MAX_SHOWN_BYTES) continue;
    Buffer text = {0};
    put_datum(&text, &inputs.data[i]);
    add_text(ctx, "\n  argument {}: {}", i, buffer_str(&text));
    buffer_free(&text);
  }
}

static Comparison run_trial(Session *session, Pair *pair, Data inputs) {
  Outcome reference, later = {0};
  interpret(&pair->first, inputs, &reference);
  pair->second.options.max_steps = steps_to_match(&reference);
  if (!reference.stop) run_entry(&pair->second, inputs, &later);
  Comparison comparison =
      compare_outcomes(session->ctx, &reference, &later, session->tolerance, &pair->why);
  outcome_destroy(&reference);
  outcome_destroy(&later);
  return comparison;
}

static Finding compare_entry(Session *session, NamedFunction named, const Counterparts *others) {
  Pair pair = {named.name.shown->bytes};
  Data given = {0};
  if (!describe_pair(&pair.first, &pair.second, &session->layouts, named, others,
                     session->options) ||
      (session->inputs.values.len && !read_given_inputs(session, &pair.first, &given)))
    return FOUND_ERROR;
  pair.first.options.device = NULL;

  uint64_t trials = given.len || !pair.first.parameters.len ? 1 : session->trials, agreed = 0;
  Comparison comparison = OUTCOMES_AGREE;
  for (uint64_t i = 0; i < trials && comparison != OUTCOMES_DIFFER; i++) {
    Arena arena = {0};
    Data inputs = given.len ? given : seeded_inputs(&arena, &pair.first, session->seed + i);
    comparison = run_trial(session, &pair, inputs);
    agreed += comparison == OUTCOMES_AGREE;
    if (comparison == OUTCOMES_DIFFER) report_difference(session, &pair, session->seed + i, inputs);
    arena_destroy(&arena);
  }
  if (comparison == OUTCOMES_DIFFER) return FOUND_DIFFERENT;
  if (agreed)
    put_message(session->out, "@{}: same on {} of {} inputs{}\n", pair.name, agreed, trials,
                agreed < trials ? "; the others are not comparable" : "");
  else
    warning_at(session->ctx, pair.why.loc, "@{} is not comparable: {}", pair.name, pair.why.text);
  return agreed ? FOUND_SAME : FOUND_NOTHING;
}

Finding compare_programs(Session *session, Op *first, Op *second) {
  if (!prepare_for_device(session, second)) return FOUND_ERROR;
  start_session(session, first, second);
  NamedFunctions entries = entries_to_compare(first, session->entry, session->inputs.values.len);
  Counterparts others = counterparts_in(second);
  Finding finding = entries.len ? FOUND_NOTHING : FOUND_ERROR;
  for (uint32_t i = 0; i < entries.len; i++) {
    Finding own = compare_entry(session, entries.data[i], &others);
    finding = MAX(finding, own);
  }
  return finding;
}
