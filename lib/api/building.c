/* What a user's pattern calls while it runs. */
#include "api/session.h"
#include "ir/verify.h"

static Op *op_of(spvopt_op *op) { return (Op *)op; }
static Value *value_of(spvopt_value *value) { return (Value *)value; }

/* ---- Reading ---- */

const char *spvopt_op_name(spvopt_op *op) { return op ? op_name(op_of(op)).data : NULL; }

spvopt_value *spvopt_operand(spvopt_op *op, size_t index) {
  return op && index < op_of(op)->noperands ? (spvopt_value *)operand(op_of(op), index) : NULL;
}

spvopt_value *spvopt_result(spvopt_op *op, size_t index) {
  return op && index < op_of(op)->nresults ? (spvopt_value *)result(op_of(op), index) : NULL;
}

spvopt_op *spvopt_defining_op(spvopt_value *value) {
  return value ? (spvopt_op *)defining_op(value_of(value)) : NULL;
}

static Block *entry_block(spvopt_op *op, size_t region) {
  return op && region < op_of(op)->nregions ? op_body(op_of(op), region) : NULL;
}

spvopt_value *spvopt_region_argument(spvopt_op *op, size_t region, size_t index) {
  Block *block = entry_block(op, region);
  return block && index < block->arguments.len ? (spvopt_value *)argument(block, index) : NULL;
}

spvopt_op *spvopt_first_op(spvopt_op *op, size_t region) {
  Block *block = entry_block(op, region);
  return block ? (spvopt_op *)block->first : NULL;
}

spvopt_op *spvopt_next_op(spvopt_op *op) { return op ? (spvopt_op *)next_op(op_of(op)) : NULL; }

/* Exhausted memory must not jump over the frames of the user's pattern. */
static bool within_pattern(spvopt_context *context, void (*work)(void *data), void *data) {
  Attempt *attempt = context->attempt;
  if (!attempt || attempt->ran_out_of_memory) return false;
  attempt->ran_out_of_memory = !with_memory_guard(work, data);
  return !attempt->ran_out_of_memory;
}

/* Of a type, or else of an attribute. */
typedef struct Spelling {
  const Type *type;
  const Attr *attr;
  Str text;
} Spelling;

static void spell(void *data) {
  Spelling *spelling = data;
  spelling->text = spelling->type ? format_text(spelling->type->ctx, "{bare}", spelling->type)
                                  : format_text(spelling->attr->ctx, "{}", spelling->attr);
}

const char *spvopt_type(spvopt_context *context, spvopt_value *value) {
  Spelling spelling = {value ? value_of(value)->type : NULL};
  return value && within_pattern(context, spell, &spelling) ? spelling.text.data : NULL;
}

const char *spvopt_attribute(spvopt_context *context, spvopt_op *op, const char *name) {
  Spelling spelling = {.attr = op ? op_attr(op_of(op), name) : NULL};
  return spelling.attr && within_pattern(context, spell, &spelling) ? spelling.text.data : NULL;
}

/* ---- Converted types ---- */

static Op *outermost(Op *op) {
  while (parent_op(op)) op = parent_op(op);
  return op;
}

static bool is_new(const Attempt *attempt, Op *op) {
  return outermost(op) != outermost(attempt->op);
}

static Op *owner_of(const Value *value) {
  return value->is_argument ? block_owner(defining_block(value)) : defining_op(value);
}

typedef struct Converting {
  Attempt *attempt;
  Value *value;
  const Type *type;
} Converting;

static void convert_type_of(void *data) {
  Converting *converting = data;
  Rewriter *rw = converting->attempt->rw;
  converting->type = rw->types ? converted(rw, converting->value->type) : converting->value->type;
}

static void convert_value(void *data) {
  Converting *converting = data;
  Attempt *attempt = converting->attempt;
  Value *value = converting->value;
  if (attempt->rw->types && can_use(attempt, value) && !is_new(attempt, owner_of(value)))
    converting->value = remapped(attempt->rw, value);
}

spvopt_value *spvopt_converted(spvopt_context *context, spvopt_value *value) {
  Converting converting = {context->attempt, value_of(value)};
  return value && within_pattern(context, convert_value, &converting)
             ? (spvopt_value *)converting.value
             : NULL;
}

const char *spvopt_converted_type(spvopt_context *context, spvopt_value *value) {
  Converting converting = {context->attempt, value_of(value)};
  if (!value || !within_pattern(context, convert_type_of, &converting)) return NULL;
  Spelling spelling = {converting.type};
  return spelling.type && within_pattern(context, spell, &spelling) ? spelling.text.data : NULL;
}

/* ---- Building ---- */

bool is_of_other_dialect(Context *ctx, Str op) {
  return !dialect_named(ctx, str_split(&op, '.')) && op.len;
}

bool can_use(const Attempt *attempt, const Value *value) {
  Op *owner = owner_of(value);
  if (!owner) return true;
  if (!is_new(attempt, owner)) return !is_within(owner, attempt->op);
  for (Block *open = attempt->block; open; open = op_block(block_owner(open)))
    if (open == defining_block(value) || owner == block_owner(open))
      return open == defining_block(value);
  return !defining_block(value);
}

static void place(Attempt *attempt, Op *op) {
  if (attempt->block)
    op_insert(op, attempt->block, NULL);
  else
    vec_push(&op_context(op)->scratch, &attempt->built, op);
}

static bool can_use_all(const Attempt *attempt, Values values) {
  for (size_t i = 0; i < values.len; i++)
    if (!can_use(attempt, values.data[i])) return false;
  return true;
}

static bool has_no_gaps(spvopt_value *const *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!values[i]) return false;
  return true;
}

static const Type *tuple_of(Context *ctx, const char *text) {
  return type_from_text(ctx, format_text(ctx, "tuple<{}>", text ? text : ""));
}

typedef struct Order {
  Attempt *attempt;
  const char *name, *types, *attributes;
  Values operands;
  size_t region_count;
  Op *built;
} Order;

static const char *fault_of(const Order *order, const OpSpec *spec, const Type *types,
                            const Attr *attrs) {
  enum { MAX_REGIONS = 1 << 16 };
  if (!spec) return "there is no such op";
  if (spec->regions.len && !order->region_count)
    return "it has regions; use spvopt_build_with_regions";
  if (order->region_count > MAX_REGIONS || order->region_count < spec->regions.fixed ||
      (spec->dialect && spec->regions.fixed == spec->regions.len &&
       order->region_count > spec->regions.len))
    return "it has another number of regions";
  if (spec->successors.len) return "it has successors";
  if (spec->traits & TERMINATOR && !order->attempt->block)
    return "it ends a block, and no region is open";
  if (!types) return "its result types do not parse";
  if (!attr_is(attrs, ATTR_DICTIONARY)) return "its attributes do not parse";
  if (!can_use_all(order->attempt, order->operands))
    return "it would use the op that it replaces, or a value inside a region that is not open";
  return NULL;
}

static void build_ordered(void *data) {
  Order *order = data;
  Op *root = order->attempt->op;
  Context *ctx = op_context(root);
  Str name = str(order->name);
  const OpSpec *spec = spec_named(ctx, name);
  if (!spec && is_of_other_dialect(ctx, name) && allows_unknown_op(ctx, name))
    spec = unregistered_spec(ctx, name);
  const Type *types = tuple_of(ctx, order->types);
  const Attr *attrs =
      attr_from_text(ctx, format_text(ctx, "{}{}{}", "{", order->attributes, "}"), NULL);
  const char *fault = fault_of(order, spec, types, attrs);
  if (fault) {
    error_at(ctx, root->loc, "cannot build '{}': {}", name, fault);
    return;
  }
  order->built = op_create(ctx, &(OpState){.spec = spec,
                                           .loc = root->loc,
                                           .operands = order->operands,
                                           .types = types->types,
                                           .nregions = (uint32_t)order->region_count});
  for (size_t i = 0; i < dict_size(attrs); i++)
    op_set_attr(order->built, dict_entry(attrs, i).name->bytes, dict_entry(attrs, i).value);
  place(order->attempt, order->built);
}

spvopt_op *spvopt_build_with_regions(spvopt_context *context, const char *op_name,
                                     spvopt_value *const *operands, size_t operand_count,
                                     const char *result_types, const char *attributes,
                                     size_t region_count) {
  Order order = {context->attempt,
                 op_name,
                 result_types,
                 attributes ? attributes : "",
                 {(Value *const *)operands, operand_count},
                 region_count};
  return has_no_gaps(operands, operand_count) && within_pattern(context, build_ordered, &order)
             ? (spvopt_op *)order.built
             : NULL;
}

spvopt_op *spvopt_build(spvopt_context *context, const char *op_name, spvopt_value *const *operands,
                        size_t operand_count, const char *result_types, const char *attributes) {
  return spvopt_build_with_regions(context, op_name, operands, operand_count, result_types,
                                   attributes, 0);
}

/* ---- Regions ---- */

typedef struct RegionWork {
  Attempt *attempt;
  Op *op;
  size_t index;
  const char *types;
  Values arguments;
  Value **results;
  size_t result_count;
  bool succeeded;
} RegionWork;

static bool refuse_region(const RegionWork *work, const char *action, const char *fault) {
  return error_at(op_context(work->op), work->attempt->op->loc, "cannot {} region #{} of '{}': {}",
                  action, work->index, work->op, fault);
}

static void enter_region(void *data) {
  RegionWork *work = data;
  Op *op = work->op;
  const Type *types = tuple_of(op_context(op), work->types);
  const char *fault = !is_new(work->attempt, op) || op_block(op) != work->attempt->block
                          ? "the pattern has not built that op here"
                      : work->index >= op->nregions ? "there is no such region"
                      : op_body(op, work->index)    ? "it is filled already"
                      : !types                      ? "its argument types do not parse"
                                                    : NULL;
  work->succeeded = !fault || refuse_region(work, "enter", fault);
  if (!fault)
    work->attempt->block = create_block(&(Rewriter){op_context(op), .loc = op->loc},
                                        op_region(op, work->index), NULL, types->types);
}

bool spvopt_enter_region(spvopt_context *context, spvopt_op *op, size_t region,
                         const char *argument_types) {
  RegionWork work = {context->attempt, op_of(op), region, argument_types};
  return op && within_pattern(context, enter_region, &work) && work.succeeded;
}

bool spvopt_leave_region(spvopt_context *context) {
  Attempt *attempt = context->attempt;
  if (!attempt || !attempt->block) return false;
  attempt->block = op_block(block_owner(attempt->block));
  return true;
}

static const char *fault_in_copy(const RegionWork *work) {
  if (work->op != work->attempt->op) return "that is not the op being replaced";
  if (work->index >= work->op->nregions || !has_one_block(op_region(work->op, work->index)) ||
      !op_body(work->op, work->index)->last)
    return "it is not one block with a terminator";
  Block *block = op_body(work->op, work->index);
  if (!types_equal(types_of(work->arguments), types_of(arguments_of(block))) ||
      !can_use_all(work->attempt, work->arguments))
    return "the values do not fit its arguments";
  return block->last->noperands == work->result_count ? NULL : "it gives another number of values";
}

static void copy_region(void *data) {
  RegionWork *work = data;
  const char *fault = fault_in_copy(work);
  work->succeeded = !fault || refuse_region(work, "copy", fault);
  if (fault) return;
  Block *block = op_body(work->op, work->index);
  Map mapping = {&op_context(work->op)->scratch};
  for (size_t i = 0; i < work->arguments.len; i++)
    map_put(&mapping, argument(block, i), work->arguments.data[i]);
  for (Op *op = block->first; op != block->last; op = next_op(op))
    place(work->attempt, op_clone(op, &mapping));
  for (size_t i = 0; i < work->result_count; i++) {
    Value *given = operand(block->last, i), *copy = map_get(&mapping, given);
    work->results[i] = copy ? copy : given;
  }
}

bool spvopt_copy_region(spvopt_context *context, spvopt_op *op, size_t region,
                        spvopt_value *const *arguments, size_t argument_count,
                        spvopt_value **results, size_t result_count) {
  RegionWork work = {
      context->attempt,  op_of(op),   region, NULL, {(Value *const *)arguments, argument_count},
      (Value **)results, result_count};
  return op && has_no_gaps(arguments, argument_count) &&
         within_pattern(context, copy_region, &work) && work.succeeded;
}
