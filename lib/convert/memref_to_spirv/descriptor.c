#include "convert/memref_to_spirv/descriptor.h"

#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "ir/layout.h"

Op *view_op_of(const Value *memref) {
  Op *op = defining_op(memref);
  switch (op ? op->kind : 0) {
  case MEMREF_CAST:
  case MEMREF_COLLAPSE_SHAPE:
  case MEMREF_EXPAND_SHAPE:
  case MEMREF_EXTRACT_STRIDED_METADATA:
  case MEMREF_MEMORY_SPACE_CAST:
  case MEMREF_REINTERPRET_CAST:
  case MEMREF_RESHAPE:
  case MEMREF_SUBVIEW:
  case MEMREF_TRANSPOSE:
  case MEMREF_VIEW: return memref->index ? NULL : op;
  default: return NULL;
  }
}

Value *viewed_memref(const Value *view) { return operand(defining_op(view), 0); }

Value *underlying_memref(Value *memref) {
  while (view_op_of(memref)) memref = viewed_memref(memref);
  return memref;
}

Op *kernel_of_argument(const Value *value) {
  Op *owner = value->is_argument ? block_owner(defining_block(value)) : NULL;
  return op_is(owner, GPU_FUNC) && gpu_is_kernel(owner) && is_entry_block(defining_block(value))
             ? owner
             : NULL;
}

bool has_static_layout(const Type *memref) {
  Ints strides;
  int64_t offset;
  return is_memref(memref) && memref_strides(memref, &strides, &offset) && offset != DYNAMIC &&
         !count_dynamic(strides);
}

const Type *flat_type(const Type *memref) {
  int64_t length = has_static_shape(memref) ? memref_span(memref) : DYNAMIC;
  return type_memref(INTS(length), memref->element, NULL, memref_space(memref));
}

/* ---- Arithmetic that folds what is constant ---- */

static Mixed current(const Rewriter *rw, Mixed number) {
  for (Value *next;
       number.value && (next = map_get(&flattening_of(rw)->replacements, number.value));)
    number.value = next;
  int64_t constant = mixed_constant(number);
  return constant == DYNAMIC ? number : mixed_number(constant);
}

Value *number_value(Rewriter *rw, Mixed number) { return index_value(rw, current(rw, number)); }

void replace_number(Rewriter *rw, Value *result, Mixed number) {
  if (!first_use(result)) return;
  Value *value = number_value(rw, number);
  map_put(&flattening_of(rw)->replacements, result, value);
  replace_uses(rw, result, value);
}

static Mixed build_number(Rewriter *rw, OpKind kind, Mixed a, Mixed b) {
  Value *lhs = index_value(rw, a);
  return mixed_value(build(rw, kind, lhs, index_value(rw, b)));
}

static Mixed add_numbers(Rewriter *rw, Mixed a, Mixed b) {
  a = current(rw, a);
  b = current(rw, b);
  int64_t sum = dynamic_add(a.number, b.number);
  if (sum != DYNAMIC) return mixed_number(sum);
  return a.number == 0 ? b : b.number == 0 ? a : build_number(rw, ARITH_ADDI, a, b);
}

Mixed multiply_numbers(Rewriter *rw, Mixed a, Mixed b) {
  a = current(rw, a);
  b = current(rw, b);
  int64_t product = dynamic_mul(a.number, b.number);
  if (product != DYNAMIC) return mixed_number(product);
  return a.number == 1 ? b : b.number == 1 ? a : build_number(rw, ARITH_MULI, a, b);
}

static Mixed divide_number(Rewriter *rw, Mixed number, int64_t divisor) {
  if (!number.value) return mixed_number(number.number / divisor);
  return divisor == 1 ? number : build_number(rw, ARITH_DIVUI, number, mixed_number(divisor));
}

/* The indices that vary fastest come last, so that the sum of the others can leave a loop. */
Mixed element_position(Rewriter *rw, const Descriptor *descriptor, Values indices) {
  Mixed position = add_numbers(rw, descriptor->origin, descriptor->offset);
  for (size_t i = 0; i < indices.len; i++)
    position = add_numbers(
        rw, position, multiply_numbers(rw, mixed_value(indices.data[i]), descriptor->strides[i]));
  return position;
}

/* ---- Buffers ---- */

static void take_static_numbers(Descriptor *descriptor) {
  const Type *type = descriptor->type;
  Ints strides;
  int64_t offset;
  if (!is_memref(type) || !memref_strides(type, &strides, &offset)) return;
  if (offset != DYNAMIC) descriptor->offset = mixed_number(offset);
  for (size_t i = 0; i < strides.len; i++) {
    if (dim_of(type, i) != DYNAMIC) descriptor->sizes[i] = mixed_number(dim_of(type, i));
    if (strides.data[i] != DYNAMIC) descriptor->strides[i] = mixed_number(strides.data[i]);
  }
}

Descriptor *new_descriptor(Flattening *self, Value *memref) {
  size_t rank = memref->type->shape.len;
  Descriptor *descriptor = ARENA_NEW(&self->arena, Descriptor, 1);
  descriptor->type = memref->type;
  descriptor->sizes = ARENA_NEW(&self->arena, Mixed, 2 * rank);
  descriptor->strides = rank ? descriptor->sizes + rank : NULL;
  take_static_numbers(descriptor);
  map_put(&self->descriptors, memref, descriptor);
  return descriptor;
}

static void set_row_major_strides(Rewriter *rw, Descriptor *descriptor) {
  size_t rank = descriptor->type->shape.len;
  for (size_t i = rank; i--;)
    descriptor->strides[i] =
        i + 1 == rank ? mixed_number(1)
                      : multiply_numbers(rw, descriptor->strides[i + 1], descriptor->sizes[i + 1]);
}

bool is_for_device(Rewriter *rw, const Type *type) {
  if (!is_memref(type)) return decline(rw, "{} has no rank", type);
  return flattening_of(rw)->owns_kernels || memref_storage_class(type) != NO_STORAGE_CLASS ||
         decline(rw, "{} has no storage class", type);
}

bool can_describe_buffer(Rewriter *rw, const Value *buffer) {
  const Type *type = buffer->type;
  if (!is_memref(type) || !memref_is_strided(type))
    return decline(rw, "{} has no rank or no strides", type);
  if (has_static_layout(type)) return true;
  return (flattening_of(rw)->owns_kernels && kernel_of_argument(buffer)) ||
         decline(rw, "the strides or the offset of {} are not static", type);
}

/* Its dynamic numbers are asked for right where it is defined. */
static const Descriptor *describe_buffer(Rewriter rw, Value *buffer) {
  Flattening *self = flattening_of(&rw);
  Descriptor *descriptor = new_descriptor(self, buffer);
  const Type *type = buffer->type;
  size_t rank = type->shape.len;
  vec_push(&self->arena, &descriptor->buffers, buffer);
  descriptor->selector = mixed_number(self->buffer_count++);
  rw.cursor = after_value(buffer);
  for (size_t i = 0; i < rank; i++)
    if (dim_of(type, i) == DYNAMIC)
      descriptor->sizes[i] =
          mixed_value(build(&rw, MEMREF_DIM, buffer, arith_index(&rw, (int64_t)i)));
  if (has_static_layout(type)) return descriptor;
  if (!memref_layout(type)) return set_row_major_strides(&rw, descriptor), descriptor;
  Op *metadata = build_op(&rw, MEMREF_EXTRACT_STRIDED_METADATA, .operands = VALUES(buffer));
  descriptor->offset = mixed_value(result(metadata, METADATA_OFFSET));
  for (size_t i = 0; i < rank; i++)
    descriptor->strides[i] = mixed_value(result(metadata, METADATA_SIZES + rank + i));
  take_static_numbers(descriptor);
  return descriptor;
}

const Descriptor *memref_descriptor(Rewriter *rw, Value *memref) {
  const Descriptor *known = map_get(&flattening_of(rw)->descriptors, memref);
  if (known) return known;
  if (view_op_of(memref)) return decline(rw, "the view behind it was not folded"), NULL;
  return can_describe_buffer(rw, memref) ? describe_buffer(*rw, memref) : NULL;
}

/* ---- Views ---- */

static const bool *dropped_by(const Op *subview, const Type *source) {
  return dropped_dimensions(source, result_type(subview, 0), prop(subview, SLICE_SIZES)->ints);
}

static void describe_subview(Rewriter *rw, Op *op, const Descriptor *source, Descriptor *view) {
  MixedList offsets = slice_list(op, SLICE_OFFSETS), sizes = slice_list(op, SLICE_SIZES);
  MixedList steps = slice_list(op, SLICE_STRIDES);
  const bool *dropped = dropped_by(op, source->type);
  for (size_t i = 0, kept = 0; i < offsets.len; i++) {
    view->offset =
        add_numbers(rw, view->offset, multiply_numbers(rw, offsets.data[i], source->strides[i]));
    if (dropped[i]) continue;
    view->sizes[kept] = sizes.data[i];
    view->strides[kept++] = multiply_numbers(rw, steps.data[i], source->strides[i]);
  }
}

static Ints group_of(const Op *reshape, size_t index) {
  return ints_of_array(prop(reshape, RESHAPE_REASSOCIATION)->attrs.data[index]);
}

/* The stride of a dimension of size 1 may be anything, so then the outer one counts. */
static Mixed collapsed_stride(Rewriter *rw, const Descriptor *source, size_t inner, Mixed outer) {
  Mixed size = current(rw, source->sizes[inner]);
  if (size.number == 1) return outer;
  if (!size.value || !memref_layout(source->type)) return source->strides[inner];
  Value *is_unit = arith_cmpi(rw, CMP_EQ, size.value, arith_index(rw, 1));
  Value *if_unit = number_value(rw, outer);
  return mixed_value(
      build(rw, ARITH_SELECT, is_unit, if_unit, number_value(rw, source->strides[inner])));
}

static void describe_collapse(Rewriter *rw, Op *op, const Descriptor *source, Descriptor *view) {
  for (size_t to = 0; to < view->type->shape.len; to++) {
    Ints group = group_of(op, to);
    view->sizes[to] = mixed_number(1);
    for (size_t i = 0; i < group.len; i++) {
      size_t from = (size_t)group.data[i];
      view->sizes[to] = multiply_numbers(rw, view->sizes[to], source->sizes[from]);
      view->strides[to] =
          i ? collapsed_stride(rw, source, from, view->strides[to]) : source->strides[from];
    }
  }
}

static void describe_expand(Rewriter *rw, Op *op, const Descriptor *source, Descriptor *view) {
  MixedList sizes = mixed_list_of(op, 1, RESHAPE_OUTPUT_SHAPE);
  for (size_t i = 0; i < sizes.len; i++) view->sizes[i] = sizes.data[i];
  for (size_t from = 0; from < source->type->shape.len; from++) {
    Ints group = group_of(op, from);
    Mixed stride = source->strides[from];
    for (size_t i = group.len; i--;) {
      view->strides[group.data[i]] = stride;
      if (i) stride = multiply_numbers(rw, stride, sizes.data[group.data[i]]);
    }
  }
}

static void describe_reinterpretation(Op *op, Descriptor *view) {
  MixedList sizes = slice_list(op, SLICE_SIZES), strides = slice_list(op, SLICE_STRIDES);
  view->offset = slice_list(op, SLICE_OFFSETS).data[0];
  for (size_t i = 0; i < sizes.len; i++) {
    view->sizes[i] = sizes.data[i];
    view->strides[i] = strides.data[i];
  }
}

/* Also of a cast, which permutes nothing. */
static void describe_permutation(Op *op, const Descriptor *source, Descriptor *view) {
  for (size_t i = 0; i < view->type->shape.len; i++) {
    size_t from =
        op->kind == MEMREF_TRANSPOSE ? (size_t)prop(op, TRANSPOSE_MAP)->attrs.data[i]->value : i;
    view->sizes[i] = source->sizes[from];
    view->strides[i] = source->strides[from];
  }
}

/* 0 for an element that a memref.view cannot give. A vector must fill whole words. */
static int64_t bytes_in_view(const Rewriter *rw, const Type *element) {
  if (is_index(element)) return flattening_of(rw)->converter->index->width / 8;
  if (is_bool(element)) return 1;
  if (!is_int_or_float(element_or_self(element)) || rank_of(element) > 1) return 0;
  int64_t bits = bits_in_lanes(element);
  bool fits = bits_per_lane(element) >= 8 && bits >= (is_vector(element) ? 32 : 8);
  return fits && !(bits & (bits - 1)) ? bits / 8 : 0;
}

static void describe_bytes(Rewriter *rw, Op *op, const Descriptor *source, Descriptor *view) {
  Mixed start = element_position(rw, source, VALUES(operand(op, 1)));
  view->origin = divide_number(rw, start, bytes_in_view(rw, view->type->element));
  for (size_t i = 0, next = 2; i < view->type->shape.len; i++)
    if (dim_of(view->type, i) == DYNAMIC) view->sizes[i] = mixed_value(operand(op, next++));
  set_row_major_strides(rw, view);
}

static void describe_reshape(Rewriter *rw, Op *op, Descriptor *view) {
  for (size_t i = 0; i < view->type->shape.len; i++) {
    if (dim_of(view->type, i) != DYNAMIC) continue;
    Value *size = build(rw, MEMREF_LOAD, operand(op, 1), arith_index(rw, (int64_t)i));
    view->sizes[i] = mixed_value(
        is_index(size->type) ? size : build_typed(rw, ARITH_INDEX_CAST, rw->ctx->index, size));
  }
  set_row_major_strides(rw, view);
}

static bool can_describe_bytes(Rewriter *rw, const Op *view) {
  const Type *element = result_type(view, 0)->element;
  int64_t bytes = bytes_in_view(rw, element), shift = constant_index(operand(view, 1));
  if (!bytes) return decline(rw, "bytes cannot be viewed as {}", element);
  return shift == DYNAMIC || view_op_of(operand(view, 0)) || shift % bytes == 0 ||
         decline(rw, "its byte shift is not a multiple of the size of {}", element);
}

bool can_describe_view(Rewriter *rw, const Op *view) {
  const Type *type = result_type(view, 0);
  const Descriptor *known = map_get(&flattening_of(rw)->descriptors, operand(view, 0));
  const Type *source = known ? known->type : operand_type(view, 0);
  if (!is_memref(source) || !is_memref(type) || !memref_is_strided(type))
    return decline(rw, "its source or its result has no rank or no strides");
  switch (view->kind) {
  case MEMREF_SUBVIEW:
    return dropped_by(view, source) || decline(rw, "it is unclear which dimensions it drops");
  case MEMREF_VIEW: return can_describe_bytes(rw, view);
  case MEMREF_RESHAPE:
    return has_static_shape(type) || !view_op_of(operand(view, 1)) ||
           decline(rw, "its shape lies in a view");
  default: return true;
  }
}

const Descriptor *describe_view(Rewriter *rw, Value *view, const Descriptor *source) {
  Op *op = defining_op(view);
  Descriptor *descriptor = new_descriptor(flattening_of(rw), view);
  descriptor->buffers = source->buffers;
  descriptor->selector = source->selector;
  descriptor->origin = source->origin;
  descriptor->offset = source->offset;
  switch (op->kind) {
  case MEMREF_SUBVIEW: describe_subview(rw, op, source, descriptor); break;
  case MEMREF_COLLAPSE_SHAPE: describe_collapse(rw, op, source, descriptor); break;
  case MEMREF_EXPAND_SHAPE: describe_expand(rw, op, source, descriptor); break;
  case MEMREF_REINTERPRET_CAST: describe_reinterpretation(op, descriptor); break;
  case MEMREF_VIEW: describe_bytes(rw, op, source, descriptor); break;
  case MEMREF_RESHAPE: describe_reshape(rw, op, descriptor); break;
  default: describe_permutation(op, source, descriptor);
  }
  take_static_numbers(descriptor);
  return descriptor;
}
