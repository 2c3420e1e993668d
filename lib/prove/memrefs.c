/* Memrefs, with the slots of exec/view.h. */
#include "prove/encoder.h"

#include "dialect/memref/memref.h"
#include "dialect/vector/vector.h"
#include "ir/layout.h"
#include "ir/symbol.h"

enum { VIEW_BASE, VIEW_OFFSET, VIEW_RANK };
/* Keeps a product with the size of an element from wrapping. */
static const int64_t MAX_ELEMENT = (int64_t)1 << 36;

static size_t rank_of_view(const SymbolicValue *view) { return view->layout->type->shape.len; }
static size_t size_slot(size_t dim) { return VIEW_HEAD_SLOTS + dim; }
static size_t stride_slot(const SymbolicValue *view, size_t dim) {
  return VIEW_HEAD_SLOTS + rank_of_view(view) + dim;
}
static Symbolic number(Terms *terms, int64_t value) {
  return defined_as(term_number(terms, 64, value));
}

bool fill_view_of_type(Terms *terms, SymbolicValue *view, Symbolic base, Term *const *sizes) {
  const Type *type = view->layout->type;
  Ints strides;
  int64_t offset;
  if (!is_memref(type) || !memref_strides(type, &strides, &offset) || offset == DYNAMIC ||
      (memref_layout(type) && (count_dynamic(strides) || !has_static_shape(type))) ||
      (!sizes && !has_static_shape(type)))
    return false;
  view->slots[VIEW_BASE] = base;
  view->slots[VIEW_OFFSET] = number(terms, offset);
  view->slots[VIEW_RANK] = number(terms, rank_of(type));
  Term *stride = term_number(terms, 64, 1);
  for (size_t i = type->shape.len; i--;) {
    view->slots[size_slot(i)] =
        dim_of(type, i) == DYNAMIC ? defined_as(sizes[i]) : number(terms, dim_of(type, i));
    view->slots[stride_slot(view, i)] =
        strides.data[i] == DYNAMIC ? defined_as(stride) : number(terms, strides.data[i]);
    stride = term_mul(stride, view->slots[size_slot(i)].bits);
  }
  return true;
}

/* Memory of the workgroup is the same each time, and outlasts a function that is not a kernel. */
bool allocate_memref_value(Encoder *e, const Value *value) {
  SymbolicValue *view = new_value(e->terms, value_layout_of(e->layouts, value->type));
  View plain;
  if (!has_static_shape(value->type) || !view_of_type(view->layout, NULL, &plain) ||
      view_byte_count(&plain) > INT32_MAX)
    return cannot_encode(e, "there is no formula for an allocation of {}", value->type);
  bool is_shared = is_workgroup_memref(value->type);
  if (is_shared && !e->invocation)
    return cannot_encode(e, "it uses shared memory outside a kernel");
  SymbolicObject *object = is_shared ? map_get(&e->variables, value) : NULL;
  if (!object)
    object =
        new_object(e->terms, term_number(e->terms, 64,
                                         (int64_t)align_to((uint64_t)view_byte_count(&plain), 4)));
  map_put(&e->variables, value, object);
  set_symbolic(e, value, view);
  return fill_view_of_type(e->terms, view, address_of(object), NULL) || cannot_encode_op(e);
}

static bool encode_allocation(Encoder *e, Op *op) {
  return allocate_memref_value(e, result(op, 0));
}

static void check_sizes_of_type(Encoder *e, const SymbolicValue *view) {
  const Type *type = view->layout->type;
  undefined_when(e, is_undefined(view->slots[VIEW_BASE]));
  for (size_t i = 0; i < type->shape.len; i++)
    if (dim_of(type, i) != DYNAMIC)
      undefined_when(e, term_not(term_is(view->slots[size_slot(i)].bits, dim_of(type, i))));
}

bool cast_to_view(Encoder *e, const SymbolicValue *from, SymbolicValue *view) {
  Symbolic base = from->slots[VIEW_BASE];
  if (from->layout->kind == LAYOUT_POINTER) {
    if (fill_view_of_type(e->terms, view, base, NULL)) return true;
    from = base.object && term_is_zero(base.bits) ? base.object->view : NULL;
    if (!from ||
        with_memory_space(from->layout->type, NULL) != with_memory_space(view->layout->type, NULL))
      return cannot_encode(e, "it is not clear which sizes the {} has", view->layout->type);
  }
  if (from->layout->kind != LAYOUT_VIEW || rank_of_view(from) != rank_of_view(view))
    return cannot_encode_op(e);
  copy_symbolics(view->slots, from->slots, view->layout->slots);
  view->slots[VIEW_BASE] = base;
  check_sizes_of_type(e, view);
  return true;
}

static bool encode_memref_cast(Encoder *e, Op *op) {
  return cast_to_view(e, operand_value(e, 0), new_result(e, 0));
}

static bool encode_dim(Encoder *e, Op *op) {
  const SymbolicValue *view = operand_value(e, 0);
  Term *dim = known_index(e, operand(op, 1)), *size = term_like(dim, 0);
  undefined_when(e, term_or(is_undefined(view->slots[VIEW_BASE]),
                            term_not(term_ult(dim, view->slots[VIEW_RANK].bits))));
  for (size_t i = 0; i < rank_of_view(view); i++)
    size = term_select(term_is(dim, (int64_t)i), view->slots[size_slot(i)].bits, size);
  return give_term(e, size);
}

static Term **read_slice_list(Encoder *e, Op *op, SliceList list) {
  Ints known = prop(op, list)->ints;
  Term **items = ARENA_NEW(&e->ctx->scratch, Term *, known.len);
  uint32_t next = operand_range(op, list + 1).first;
  for (size_t i = 0; i < known.len; i++)
    items[i] = known.data[i] == DYNAMIC ? known_index(e, operand(op, next++))
                                        : term_number(e->terms, 64, known.data[i]);
  return items;
}

static bool encode_slice(Encoder *e, Op *op) {
  const SymbolicValue *from = operand_value(e, 0);
  SymbolicValue *view = new_result(e, 0);
  Term **lists[SLICE_LIST_COUNT];
  for (SliceList list = 0; list < SLICE_LIST_COUNT; list++)
    lists[list] = read_slice_list(e, op, list);
  bool is_subview = op->kind == MEMREF_SUBVIEW;
  Term *offset = is_subview ? from->slots[VIEW_OFFSET].bits : lists[SLICE_OFFSETS][0];
  Ints static_sizes = prop(op, SLICE_SIZES)->ints;
  size_t kept = 0;
  for (size_t i = 0; i < static_sizes.len; i++) {
    Term *stride = is_subview ? from->slots[stride_slot(from, i)].bits : term_like(offset, 1);
    if (is_subview) offset = term_add(offset, term_mul(lists[SLICE_OFFSETS][i], stride));
    if (is_subview && (kept == rank_of_view(view) ||
                       (static_sizes.data[i] == 1 && dim_of(view->layout->type, kept) != 1)))
      continue;
    view->slots[size_slot(kept)] = defined_as(lists[SLICE_SIZES][i]);
    view->slots[stride_slot(view, kept++)] = defined_as(term_mul(lists[SLICE_STRIDES][i], stride));
  }
  if (kept != rank_of_view(view)) return cannot_encode_op(e);
  view->slots[VIEW_BASE] = from->slots[VIEW_BASE];
  view->slots[VIEW_OFFSET] = defined_as(offset);
  view->slots[VIEW_RANK] = number(e->terms, (int64_t)kept);
  check_sizes_of_type(e, view);
  return true;
}

/* ---- Accesses ---- */

/* The address of an element of the memref that is operand `at`, by the indices that follow it, and
 * `further` on in the last dimension. */
static bool locate_element(Encoder *e, uint32_t at, int64_t further, Symbolic *address) {
  const SymbolicValue *view = operand_value(e, at);
  size_t rank = rank_of_view(view);
  if (view->layout->kind != LAYOUT_VIEW || e->op->noperands - at - 1 != rank ||
      (further && !rank) || stored_bits(view->layout->element) < 8)
    return cannot_encode(e, "there is no formula for '{}' on {}", e->op, view->layout->type);
  Term *element = view->slots[VIEW_OFFSET].bits;
  for (size_t i = 0; i < rank; i++) {
    Term *index = known_index(e, operand(e->op, at + 1 + i));
    if (i == rank - 1) index = term_add(index, term_like(index, further));
    undefined_when(
        e, term_or(term_sign(index), term_not(term_slt(index, view->slots[size_slot(i)].bits))));
    element = term_add(element, term_mul(index, view->slots[stride_slot(view, i)].bits));
  }
  undefined_when(e, term_not(term_ult(term_add(element, term_like(element, MAX_ELEMENT)),
                                      term_like(element, 2 * MAX_ELEMENT))));
  *address = view->slots[VIEW_BASE];
  address->bits = term_add(
      address->bits,
      term_mul(element, term_like(element, (int64_t)stored_bits(view->layout->element) / 8)));
  return true;
}

/* Of one element, or of a vector of them. */
static bool encode_access(Encoder *e, Op *op) {
  uint32_t stores = !op->nresults;
  SymbolicValue *value = stores ? operand_value(e, 0) : new_result(e, 0);
  const ValueLayout *element = operand_value(e, stores)->layout->element;
  if (value->layout != element && value->layout->element != element) return cannot_encode_op(e);
  uint64_t count = value->layout == element ? 1 : value->layout->length;
  for (uint64_t i = 0; i < count; i++) {
    Symbolic address, *slots = value->slots + i * element->slots;
    if (!locate_element(e, stores, (int64_t)i, &address) ||
        !(stores ? store_symbolics(e, address, element, slots)
                 : load_symbolics(e, address, element, slots)))
      return false;
  }
  return true;
}

static bool encode_atomic(Encoder *e, Op *op) {
  SymbolicValue *old = new_result(e, 0);
  Symbolic address, updated = operand_value(e, 0)->slots[0];
  AtomicKind kind = enum_value(prop(op, ATOMIC_RMW_KIND));
  e->has_atomics = true;
  if (!locate_element(e, 1, 0, &address) || !load_symbolics(e, address, old->layout, old->slots))
    return false;
  if (kind != ATOMIC_ASSIGN) {
    updated = old->slots[0];
    if (!combine_scalars(e, combining_lane(atomic_combining(kind), old->layout->type), old->layout,
                         &updated, operand_value(e, 0)->slots[0], false))
      return false;
  }
  return store_symbolics(e, address, old->layout, &updated);
}

/* Any other global has a state that a proof would have to compare. */
static bool encode_global(Encoder *e, Op *op) {
  enum { MAX_ELEMENTS = 1024 };
  Op *global = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  const Attr *initial = prop(global, MEMREF_GLOBAL_INITIAL_VALUE);
  const ValueLayout *layout = prop(global, MEMREF_GLOBAL_CONSTANT) && is_dense(initial)
                                  ? value_layout_of(e->layouts, initial->type)
                                  : NULL;
  if (!layout || layout->slots > MAX_ELEMENTS || memref_layout(result_type(op, 0)) ||
      stored_bits(layout->lane) < 8)
    return cannot_encode(e, "only a small constant global has a formula");
  SymbolicValue *contents = new_value(e->terms, layout);
  return (fill_constant(e->terms, contents, initial) || cannot_encode_op(e)) &&
         encode_allocation(e, op) &&
         store_symbolics(e, symbolic_of(e, result(op, 0))->slots[VIEW_BASE], layout,
                         contents->slots);
}

const Encoding memref_encodings[] = {
    {MEMREF_ALLOCA, encode_allocation},
    {MEMREF_ALLOC, encode_allocation},
    {MEMREF_GET_GLOBAL, encode_global},
    {MEMREF_CAST, encode_memref_cast},
    {MEMREF_MEMORY_SPACE_CAST, encode_memref_cast},
    {MEMREF_DIM, encode_dim},
    {MEMREF_SUBVIEW, encode_slice},
    {MEMREF_REINTERPRET_CAST, encode_slice},
    {MEMREF_LOAD, encode_access},
    {MEMREF_STORE, encode_access},
    {VECTOR_LOAD, encode_access},
    {VECTOR_STORE, encode_access},
    {MEMREF_ATOMIC_RMW, encode_atomic},
    {0},
};
