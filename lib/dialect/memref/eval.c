#include "dialect/memref/eval.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/spirv/types.h"
#include "exec/view.h"
#include "ir/affine.h"
#include "ir/symbol.h"

bool is_workgroup_memref(const Type *type) {
  enum { NUMBERED_WORKGROUP_SPACE = 3 };
  const Attr *space = memref_space(type);
  /* Midway through a conversion, the first entry of a dictionary holds the storage class. */
  if (attr_is(space, ATTR_DICTIONARY) && dict_size(space)) space = dict_entry(space, 0).value;
  if (is_enum_attr(space, &gpu_address_space)) return enum_value(space) == GPU_SPACE_WORKGROUP;
  if (is_int_attr(space)) return space->value == NUMBERED_WORKGROUP_SPACE;
  return is_enum_attr(space, &spirv_storage_class_enum) &&
         enum_value(space) == SpvStorageClassWorkgroup;
}

static bool eval_alloc(Machine *m, Op *op) {
  int64_t *sizes;
  Sharing sharing =
      is_workgroup_memref(result_type(op, 0)) ? IN_WORKGROUP : ROW_ARGUMENT(m->row, Sharing);
  return known_numbers(m, op, operand_range(op, 0), &sizes) &&
         allocate_view(m, result(op, 0), sharing, sizes);
}

static bool eval_dealloc(Machine *m, Op *op) {
  View view;
  return read_view(m, operand(op, 0), &view) && release_object(m, view.base);
}

static bool eval_realloc(Machine *m, Op *op) {
  View old, fresh;
  int64_t *sizes;
  if (!read_view(m, operand(op, 0), &old) || !known_numbers(m, op, operand_range(op, 1), &sizes) ||
      !allocate_view(m, result(op, 0), IN_DEVICE, sizes) || !read_view(m, result(op, 0), &fresh))
    return false;
  old.sizes[0] = fresh.sizes[0] = MIN(old.sizes[0], fresh.sizes[0]);
  return copy_view(m, &old, &fresh) && release_object(m, old.base);
}

static bool initialize_global(Machine *m, const View *view, const Attr *value) {
  const ValueLayout *layout = value_layout_of(m->layouts, value->type);
  Slot *slots = layout ? new_slots(m, layout->slots) : NULL;
  if (!layout || !constant_slots(&m->ctx->scratch, layout, value, slots))
    return unsupported(m, "cannot run with the constant {}", value);
  for (int64_t i = 0; i < view_element_count(view); i++)
    if (!view_store(m, view, i, slots + (uint64_t)i * view->element->slots, ATOMIC_ACCESS))
      return false;
  return true;
}

static bool eval_get_global(Machine *m, Op *op) {
  Op *global = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  const Attr *value = prop(global, MEMREF_GLOBAL_INITIAL_VALUE);
  View view;
  bool is_new;
  if (!view_of_type(output_layout(m, op), NULL, &view))
    return unsupported(m, "cannot lay out a buffer as {}", result_type(op, 0));
  Sharing sharing = is_workgroup_memref(result_type(op, 0)) ? IN_WORKGROUP : IN_DEVICE;
  if (!find_variable(m, sharing, global, align_to((uint64_t)view_byte_count(&view), 4), &view.base,
                     &is_new))
    return false;
  return (!is_new || !value || value->kind == ATTR_UNIT || initialize_global(m, &view, value)) &&
         write_view(m, result(op, 0), &view);
}

static bool eval_load(Machine *m, Op *op) {
  View view;
  int64_t element;
  return locate_operands(m, op, 0, &view, &element) &&
         view_load(m, &view, element, output(m, op, 0), PLAIN_ACCESS);
}

static bool eval_store(Machine *m, Op *op) {
  View view;
  int64_t element;
  return locate_operands(m, op, 1, &view, &element) &&
         view_store(m, &view, element, input(m, op, 0), PLAIN_ACCESS);
}

static bool eval_atomic_rmw(Machine *m, Op *op) {
  View view;
  int64_t element;
  if (!locate_operands(m, op, 1, &view, &element) ||
      !view_load(m, &view, element, output(m, op, 0), ATOMIC_ACCESS))
    return false;
  AtomicKind kind = enum_value(prop(op, ATOMIC_RMW_KIND));
  LaneFunction *function =
      kind == ATOMIC_ASSIGN ? NULL : combining_lane(atomic_combining(kind), result_type(op, 0));
  Slot *updated = new_slots(m, view.element->slots);
  copy_slots(updated, function ? output(m, op, 0) : input(m, op, 0), view.element->slots);
  return (!function || combine_lanes(m, function, view.element, updated, input(m, op, 0))) &&
         view_store(m, &view, element, updated, ATOMIC_ACCESS);
}

static bool eval_generic_atomic_rmw(Machine *m, Op *op) {
  View view;
  int64_t element;
  if (!locate_operands(m, op, 0, &view, &element) ||
      !view_load(m, &view, element, output(m, op, 0), ATOMIC_ACCESS))
    return false;
  copy_slots(slots_of(m, argument(op_body(op, 0), 0)), output(m, op, 0), view.element->slots);
  Op *yield = run_region(m, op_region(op, 0));
  return yield && view_store(m, &view, element, input(m, yield, 0), ATOMIC_ACCESS);
}

static bool eval_copy_memref(Machine *m, Op *op) {
  View from, to;
  return read_view(m, operand(op, 0), &from) && read_view(m, operand(op, 1), &to) &&
         copy_view(m, &from, &to);
}

/* What an op that takes a memref does with it. */
typedef bool ViewFunction(Machine *m, Op *op, View *view);

static bool give_dim(Machine *m, Op *op, View *view) {
  int64_t dim;
  if (!known_number(m, operand(op, 1), &dim)) return false;
  return dim >= 0 && dim < view->rank
             ? give_number(m, op, view->sizes[dim])
             : undefined_behavior(m, "the memref has no dimension {}", dim);
}

static bool give_metadata(Machine *m, Op *op, View *view) {
  write_number(m, result(op, 1), view->offset);
  for (int64_t i = 0; i < view->rank; i++) {
    write_number(m, result(op, (size_t)(2 + i)), view->sizes[i]);
    write_number(m, result(op, (size_t)(2 + view->rank + i)), view->strides[i]);
  }
  return write_view(m, result(op, 0), &(View){view->element, view->base});
}

static bool read_slice(Machine *m, Op *op, int64_t *lists[SLICE_LIST_COUNT]) {
  for (unsigned i = 0; i < SLICE_LIST_COUNT; i++)
    if (!known_mixed_numbers(m, op, i + 1, prop(op, i)->ints, &lists[i])) return false;
  return true;
}

static bool reinterpret(Machine *m, Op *op, View *view) {
  int64_t *lists[SLICE_LIST_COUNT];
  if (!read_slice(m, op, lists)) return false;
  view->offset = lists[SLICE_OFFSETS][0];
  view->rank = rank_of(result_type(op, 0));
  for (int64_t i = 0; i < view->rank; i++) {
    view->sizes[i] = lists[SLICE_SIZES][i];
    view->strides[i] = lists[SLICE_STRIDES][i];
  }
  return true;
}

static int64_t wrapping_product(int64_t a, int64_t b) {
  return (int64_t)((uint64_t)a * (uint64_t)b);
}

static bool subview(Machine *m, Op *op, View *view) {
  int64_t *lists[SLICE_LIST_COUNT], kept = 0;
  const Type *type = result_type(op, 0);
  if (!read_slice(m, op, lists)) return false;
  for (int64_t i = 0; i < view->rank; i++) {
    view->offset = (int64_t)((uint64_t)view->offset +
                             (uint64_t)wrapping_product(lists[SLICE_OFFSETS][i], view->strides[i]));
    if (kept == rank_of(type) ||
        (prop(op, SLICE_SIZES)->ints.data[i] == 1 && dim_of(type, (size_t)kept) != 1))
      continue;
    view->sizes[kept] = lists[SLICE_SIZES][i];
    view->strides[kept++] = wrapping_product(lists[SLICE_STRIDES][i], view->strides[i]);
  }
  view->rank = kept;
  return true;
}

static bool view_bytes(Machine *m, Op *op, View *view) {
  int64_t *numbers;
  if (!known_numbers(m, op, (Range){1, op->noperands - 1}, &numbers)) return false;
  Address base = advance_address(advance_address(view->base, view->offset, 1), numbers[0], 1);
  if (!view_of_type(output_layout(m, op), numbers + 1, view))
    return undefined_behavior(m, "the size is negative");
  view->base = base;
  return true;
}

static bool transpose(Machine *m, Op *op, View *view) {
  View old = *view;
  for (int64_t i = 0; i < view->rank; i++) {
    int64_t from = affine_result(prop(op, TRANSPOSE_MAP), (size_t)i)->value;
    view->sizes[i] = old.sizes[from];
    view->strides[i] = old.strides[from];
  }
  return true;
}

static bool reshape(Machine *m, Op *op, View *view) {
  View shape;
  if (!read_view(m, operand(op, 1), &shape)) return false;
  if (shape.sizes[0] < 0 || shape.sizes[0] > MAX_VIEW_RANK)
    return unsupported(m, "cannot run with a memref of rank {}", shape.sizes[0]);
  Slot *size = new_slots(m, shape.element->slots);
  view->rank = shape.sizes[0];
  for (int64_t i = 0, element; i < view->rank; i++) {
    if (!locate(m, &shape, &i, &element) || !view_load(m, &shape, element, size, PLAIN_ACCESS))
      return false;
    if (size->undefined) return undefined_behavior(m, "'{}' depends on an undefined value", op);
    view->sizes[i] = sign_extend_word(size->bits, shape.element->width);
  }
  set_row_major_strides(view);
  return true;
}

static bool expand_shape(Machine *m, Op *op, View *view) {
  View old = *view;
  int64_t *sizes;
  if (!known_mixed_numbers(m, op, 1, prop(op, RESHAPE_OUTPUT_SHAPE)->ints, &sizes)) return false;
  view->rank = rank_of(result_type(op, 0));
  for (int64_t i = 0; i < view->rank; i++) view->sizes[i] = sizes[i];
  set_row_major_strides(view);
  for (int64_t from = 0; from < old.rank; from++) {
    Ints group = ints_of_array(prop(op, RESHAPE_REASSOCIATION)->attrs.data[from]);
    int64_t stride = old.strides[from];
    for (size_t i = group.len; i--; stride = wrapping_product(stride, sizes[group.data[i]]))
      view->strides[group.data[i]] = stride;
  }
  return true;
}

static bool collapse_shape(Machine *m, Op *op, View *view) {
  View old = *view;
  view->rank = rank_of(result_type(op, 0));
  for (int64_t to = 0; to < view->rank; to++) {
    Ints group = ints_of_array(prop(op, RESHAPE_REASSOCIATION)->attrs.data[to]);
    view->sizes[to] = 1;
    for (size_t i = 0; i < group.len; i++) {
      int64_t size = old.sizes[group.data[i]];
      view->sizes[to] = wrapping_product(view->sizes[to], size);
      if (size != 1 || !i) view->strides[to] = old.strides[group.data[i]];
    }
  }
  return true;
}

static bool eval_on_view(Machine *m, Op *op) {
  View view;
  if (!read_view(m, operand(op, 0), &view)) return false;
  ViewFunction *change = NULL;
  switch (op->kind) {
  case MEMREF_DIM: return give_dim(m, op, &view);
  case MEMREF_RANK: return give_number(m, op, view.rank);
  case MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX: return give_number(m, op, (int64_t)view.base);
  case MEMREF_EXTRACT_STRIDED_METADATA: return give_metadata(m, op, &view);
  case MEMREF_REINTERPRET_CAST: change = reinterpret; break;
  case MEMREF_SUBVIEW: change = subview; break;
  case MEMREF_VIEW: change = view_bytes; break;
  case MEMREF_TRANSPOSE: change = transpose; break;
  case MEMREF_RESHAPE: change = reshape; break;
  case MEMREF_EXPAND_SHAPE: change = expand_shape; break;
  case MEMREF_COLLAPSE_SHAPE: change = collapse_shape; break;
  default: break;
  }
  return (!change || change(m, op, &view)) && write_view(m, result(op, 0), &view);
}

const Evaluator memref_evaluators[] = {
    {MEMREF_ALLOC, eval_alloc, WITH(Sharing, IN_DEVICE)},
    {MEMREF_ALLOCA, eval_alloc, WITH(Sharing, IN_INVOCATION)},
    {MEMREF_REALLOC, eval_realloc},
    {MEMREF_DEALLOC, eval_dealloc},
    {MEMREF_ALLOCA_SCOPE, eval_enter},
    {MEMREF_ALLOCA_SCOPE_RETURN, eval_leave},
    {MEMREF_GET_GLOBAL, eval_get_global},
    {MEMREF_LOAD, eval_load},
    {MEMREF_STORE, eval_store},
    {MEMREF_ATOMIC_RMW, eval_atomic_rmw},
    {MEMREF_GENERIC_ATOMIC_RMW, eval_generic_atomic_rmw},
    {MEMREF_COPY, eval_copy_memref},
    {MEMREF_PREFETCH, eval_nothing},
    {MEMREF_ASSUME_ALIGNMENT, eval_copy},
    {MEMREF_DISTINCT_OBJECTS, eval_copy},
    {MEMREF_DIM, eval_on_view},
    {MEMREF_RANK, eval_on_view},
    {MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, eval_on_view},
    {MEMREF_EXTRACT_STRIDED_METADATA, eval_on_view},
    {MEMREF_CAST, eval_on_view},
    {MEMREF_MEMORY_SPACE_CAST, eval_on_view},
    {MEMREF_REINTERPRET_CAST, eval_on_view},
    {MEMREF_SUBVIEW, eval_on_view},
    {MEMREF_VIEW, eval_on_view},
    {MEMREF_TRANSPOSE, eval_on_view},
    {MEMREF_RESHAPE, eval_on_view},
    {MEMREF_EXPAND_SHAPE, eval_on_view},
    {MEMREF_COLLAPSE_SHAPE, eval_on_view},
    {0},
};
