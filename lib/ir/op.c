/* Queries on ops. */
#include "ir/op.h"

const Attr *op_attr(const Op *op, const char *name) {
  Str text = str(name);
  int index = find_prop(op_spec(op), text);
  return index >= 0 ? prop(op, (size_t)index) : dict_find(op_attrs(op), text);
}

const Attr *op_all_attrs(const Op *op) {
  Context *ctx = op_context(op);
  if (op->kind == OP_UNREGISTERED) return op_attrs(op);
  NamedAttrVec entries = {0};
  for (size_t i = 0; i < dict_size(op_attrs(op)); i++)
    vec_push(&ctx->scratch, &entries, dict_entry(op_attrs(op), i));
  for (size_t i = 0; i < op_spec(op)->prop_count; i++)
    if (prop(op, i))
      vec_push(&ctx->scratch, &entries, (NamedAttr){op_spec(op)->props[i].name, prop(op, i)});
  return entries.len ? attr_dictionary(ctx, entries.data, entries.len) : NULL;
}

/* Groups of varying size share what the fixed ones leave. */
static Range shared_range(Groups groups, uint32_t total, unsigned group) {
  if (groups.fixed == groups.len) return (Range){group, 1};
  uint32_t share = (total - MIN(total, groups.fixed)) / (uint32_t)(groups.len - groups.fixed);
  Range range = {0, 0};
  for (unsigned i = 0; i <= group; i++)
    range = (Range){range.first + range.len, groups.data[i].arity == EXACTLY_ONE ? 1 : share};
  return range;
}

Range operand_range(const Op *op, unsigned group) {
  const OpSpec *spec = op_spec(op);
  if (spec->segments_prop < 0) return shared_range(spec->operands, op->noperands, group);
  const int64_t *sizes = prop(op, (size_t)spec->segments_prop)->ints.data;
  Range range = {0, (uint32_t)sizes[group]};
  for (unsigned i = 0; i < group; i++) range.first += (uint32_t)sizes[i];
  return range;
}

Range result_range(const Op *op, unsigned group) {
  return shared_range(op_spec(op)->results, op->nresults, group);
}

Value *group_operand(const Op *op, unsigned group) {
  Range range = operand_range(op, group);
  return range.len ? operand(op, range.first) : NULL;
}

bool is_branch(const Op *op) {
  return op_spec(op)->successors.len && op_spec(op)->successors.data[0].link >= 0;
}

/* Summing anew for each case of a large switch would be quadratic, so those sums are kept. */
static uint32_t sum_before(const Attr *sizes, unsigned index) {
  enum { FEW = 32 };
  uint32_t sum = 0;
  if (index < FEW) {
    while (index) sum += (uint32_t)sizes->ints.data[--index];
    return sum;
  }
  uint32_t *sums = context_cache(sizes->ctx, sizes, (sizes->ints.len + 1) * sizeof *sums);
  uint32_t *is_filled = &sums[sizes->ints.len];
  for (size_t i = 0; !*is_filled && i < sizes->ints.len; sum += (uint32_t)sizes->ints.data[i++])
    sums[i] = sum;
  *is_filled = true;
  return sums[index];
}

Range successor_operand_range(const Op *op, unsigned index) {
  if (!is_branch(op)) return (Range){0, 0};
  Groups successors = op_spec(op)->successors;
  unsigned group = MIN(index, successors.len - 1u);
  unsigned operands = (unsigned)successors.data[group].link;
  Range range = operand_range(op, operands);
  int sizes_prop = op_spec(op)->operands.data[operands].link;
  if (sizes_prop < 0) return range;
  Ints sizes = prop(op, (size_t)sizes_prop)->ints;
  if (index - group >= sizes.len) return (Range){range.first + range.len, 0};
  if (range.len) range.first += sum_before(prop(op, (size_t)sizes_prop), index - group);
  range.len = (uint32_t)sizes.data[index - group];
  return range;
}

Values operands_in(const Op *op, Range range) {
  Value **values = arena_alloc(&op_context(op)->scratch, range.len * sizeof(Value *));
  for (uint32_t i = 0; i < range.len; i++) values[i] = operand(op, range.first + i);
  return (Values){values, range.len};
}

Values results_of(const Op *op) {
  Value **values = arena_alloc(&op_context(op)->scratch, op->nresults * sizeof(Value *));
  for (uint32_t i = 0; i < op->nresults; i++) values[i] = result(op, i);
  return (Values){values, op->nresults};
}

Values concat_values(Context *ctx, Values first, Values second) {
  Value **all = ARENA_NEW(&ctx->scratch, Value *, first.len + second.len);
  for (size_t i = 0; i < first.len; i++) all[i] = first.data[i];
  for (size_t i = 0; i < second.len; i++) all[first.len + i] = second.data[i];
  return (Values){all, first.len + second.len};
}

void push_values(Context *ctx, ValueVec *list, Values values) {
  for (size_t i = 0; i < values.len; i++) vec_push(&ctx->scratch, list, values.data[i]);
}

Types types_of(Values values) {
  if (!values.len) return (Types){0};
  const Type **types =
      arena_alloc(&values.data[0]->type->ctx->scratch, values.len * sizeof(Type *));
  for (size_t i = 0; i < values.len; i++) types[i] = values.data[i]->type;
  return (Types){types, values.len};
}

OpState op_state(const Op *op) {
  Arena *scratch = &op_context(op)->scratch;
  Block **successors = ARENA_NEW(scratch, Block *, op->nsuccessors);
  for (uint32_t i = 0; i < op->nsuccessors; i++) successors[i] = successor(op, i);
  size_t prop_count = op_spec(op)->prop_count;
  return (OpState){
      .kind = op->kind,
      .spec = op_spec(op),
      .loc = op->loc,
      .operands = operands_of(op),
      .types = result_types(op),
      .props = {arena_copy(scratch, op_props(op), prop_count * sizeof(Attr *)), prop_count},
      .attrs = op_attrs(op),
      .successors = {successors, op->nsuccessors},
      .nregions = op->nregions};
}

bool op_is_used(const Op *op) {
  for (uint32_t i = 0; i < op->nresults; i++)
    if (first_use(result(op, i))) return true;
  return false;
}

size_t block_count(const Region *region) {
  size_t count = 0;
  FOR_EACH_BLOCK (block, region) count++;
  return count;
}

Op *ancestor_with(const Op *op, Traits traits) {
  Op *outer = parent_op(op);
  while (outer && !has_trait(outer, traits)) outer = parent_op(outer);
  return outer;
}

Op *ancestor_of_kind(const Op *op, unsigned kind) {
  Op *outer = parent_op(op);
  while (outer && outer->kind != kind) outer = parent_op(outer);
  return outer;
}

bool is_within(const Op *op, const Op *outer) {
  while (op && op != outer) op = parent_op(op);
  return op != NULL;
}

bool region_holds(const Region *region, const Block *block) {
  while (block && block->region != region) {
    Op *owner = block_owner(block);
    block = owner ? op_block(owner) : NULL;
  }
  return block != NULL;
}

static Op *first_op_from(const Op *owner, const Region *region, const Block *block) {
  for (;;) {
    for (; block; block = next_block(block))
      if (block->first) return block->first;
    if (++region == op_region(owner, owner->nregions)) return NULL;
    block = region->first;
  }
}

static Op *first_child(const Op *op) {
  return op->nregions ? first_op_from(op, op_region(op, 0), op_body(op, 0)) : NULL;
}

static Op *next_sibling(const Op *op) {
  return next_op(op) ? next_op(op)
                     : first_op_from(parent_op(op), op_block(op)->region, next_block(op_block(op)));
}

Op *next_skipping_regions(Op *op, const Op *root) {
  for (; op != root; op = parent_op(op)) {
    Op *sibling = next_sibling(op);
    if (sibling) return sibling;
  }
  return NULL;
}

Op *next_in_preorder(Op *op, const Op *root) {
  prefetch_past(op);
  Op *child = first_child(op);
  return child ? child : next_skipping_regions(op, root);
}

Op *first_in_postorder(Op *root) {
  for (Op *child; (child = first_child(root));) root = child;
  return root;
}

Op *next_in_postorder(Op *op, const Op *root) {
  if (op == root) return NULL;
  prefetch_past(op);
  Op *sibling = next_sibling(op);
  return sibling ? first_in_postorder(sibling) : parent_op(op);
}
