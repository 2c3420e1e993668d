#include "run/session.h"

#include "dialect/spirv/spirv.h"
#include "dialect/spirv/target.h"
#include "ir/diagnostic.h"
#include "run/data/seeded.h"

/* ---- Making a program fit for the device ---- */

static bool is_finished_module(const Op *op) {
  return op->kind == SPIRV_MODULE && prop(op, MODULE_VCE);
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

static bool convert_kernels(Session *session, Op *top) {
  const uint32_t *size = session->options.workgroup_size;
  FOR_EACH_NESTED_OP (op, top)
    if (has_trait(op, FUNCTION) && is_kernel(op)) declare_chosen_sizes(op, &session->options);
  return session->convert(
      session, top,
      size[0] ? format_text(session->ctx, "workgroup-size={},{},{}", size[0], size[1], size[2])
              : str(""));
}

/* Converts what is not yet SPIR-V, and validates it: a driver may crash on an invalid module. */
static bool prepare_for_device(Session *session, Op *top) {
  const Device *device = session->device.kind;
  if (!device->needs_spirv) return true;
  bool has_spirv = top->kind == SPIRV_MODULE;
  FOR_EACH_NESTED_OP (op, top)
    has_spirv |= is_finished_module(op) || (op->kind == SPIRV_ENTRY_POINT && !device->environment);
  if (!has_spirv && !convert_kernels(session, top)) return false;
  FOR_EACH_NESTED_OP (op, top)
    if (device->environment && is_finished_module(op) &&
        !session->validate(op, str(device->environment)))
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

/* The inputs are read, and their sizes checked, with the types of the source, which say the most.
 */
bool run_program_once(Session *session, Op *top, Outcome *outcome) {
  start_session(session, top, NULL);
  session->options.checks_sizes = true;
  NamedFunction named = find_entry(top, session->entry);
  Op *function = named.function;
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

static Finding compare_entry(Session *session, NamedFunction named, Op *other_top) {
  Pair pair = {named.name.shown->bytes};
  Data given = {0};
  if (!describe_pair(&pair.first, &pair.second, &session->layouts, named, other_top,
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
  Finding finding = entries.len ? FOUND_NOTHING : FOUND_ERROR;
  for (uint32_t i = 0; i < entries.len; i++) {
    Finding own = compare_entry(session, entries.data[i], second);
    finding = MAX(finding, own);
  }
  return finding;
}
