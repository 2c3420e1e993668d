/* Where the target has no array of a buffer's vectors or complex numbers, the buffer becomes one of
 * their lanes, in further dimensions. No byte moves. */
#include "convert/memref_to_spirv/element_lanes.h"

#include "convert/memref_to_spirv/buffer_names.h"
#include "convert/memref_to_spirv/descriptor.h"
#include "convert/memref_to_spirv/expand.h"
#include "convert/memref_to_spirv/storage_classes.h"
#include "convert/spirv/lowering.h"
#include "dialect/arith/arith.h"
#include "dialect/complex/complex.h"
#include "dialect/gpu/gpu.h"
#include "ir/layout.h"
#include "transform/vector/pieces.h"

static bool can_hold(SpirvConverter *converter, const Type *element, int storage) {
  const Attr *space = attr_enum(element->ctx, &spirv_storage_class_enum, (uint32_t)storage);
  const Type *memref = type_memref(INTS(1), element, NULL, space);
  const Type *pointer = convert_type(&converter->base, memref);
  return pointer &&
         (!needs_words(converter->target, pointer) ||
          (!is_complex(element) && convert_type(&converter->base, memref_in_words(memref))));
}

bool is_stored_by_lanes(SpirvConverter *converter, const Type *memref) {
  const Type *element = memref->element;
  if (!is_memref(memref) || !(is_complex(element) || (is_vector(element) && can_unroll(element))))
    return false;
  const Type *lane = element->element;
  int storage = storage_class_for(memref, has_capability(converter->target, SpvCapabilityKernel));
  return storage != NO_STORAGE_CLASS && (is_index(lane) || is_bool(lane) || lane->width >= 8) &&
         !can_hold(converter, element, storage) && can_hold(converter, lane, storage);
}

/* Each row is padded to a power of two. */
static Ints lane_shape(const Type *element) {
  size_t rank = is_vector(element) ? MAX(element->shape.len, 1) : 1;
  int64_t *shape =
      resized_ints(element->ctx, is_vector(element) ? element->shape : (Ints){0}, rank);
  int64_t row = is_vector(element) ? last_dim(element) : 2;
  for (shape[rank - 1] = 1; shape[rank - 1] < row;) shape[rank - 1] *= 2;
  return (Ints){shape, rank};
}

/* `outer` times `scale`, and then `inner`. */
static Ints scaled_and_joined(Context *ctx, Ints outer, int64_t scale, Ints inner) {
  int64_t *all = resized_ints(ctx, outer, outer.len + inner.len);
  for (size_t i = 0; i < outer.len; i++) all[i] = dynamic_mul(all[i], scale);
  memcpy(all + outer.len, inner.data, inner.len * sizeof *all);
  return (Ints){all, outer.len + inner.len};
}

static const Type *memref_of_lanes(const Type *memref) {
  Context *ctx = memref->ctx;
  Ints lanes = lane_shape(memref->element), strides;
  int64_t offset, scale = shape_product(lanes);
  const Attr *layout = NULL;
  if (memref_layout(memref) && memref_strides(memref, &strides, &offset))
    layout = attr_strided(ctx, dynamic_mul(offset, scale),
                          scaled_and_joined(ctx, strides, scale, row_major_strides(ctx, lanes)));
  return type_memref(scaled_and_joined(ctx, memref->shape, 1, lanes), memref->element->element,
                     layout, memref_space(memref));
}

/* What flattening left of a view is a cast with static numbers. */
static bool can_retype(const Value *name) {
  const Op *op = defining_op(name);
  return memref_is_strided(name->type) && !op_is(op, MEMREF_VIEW) &&
         (!op_is(op, MEMREF_REINTERPRET_CAST) || op->noperands == 1);
}

static void restate_cast(Op *cast, Ints lanes) {
  Context *ctx = op_context(cast);
  int64_t scale = shape_product(lanes);
  Ints added[] = {[SLICE_OFFSETS] = {lanes.data, 0}, lanes, row_major_strides(ctx, lanes)};
  for (SliceList list = 0; list < SLICE_LIST_COUNT; list++) {
    Ints numbers = scaled_and_joined(ctx, prop(cast, list)->ints, list == SLICE_SIZES ? 1 : scale,
                                     added[list]);
    op_set_prop(cast, list, attr_int_array(ctx->i64, numbers));
  }
}

/* ---- Accesses ---- */

static bool stores(const Op *access) { return !access->nresults; }

/* The operands of an access to one lane. `value` is NULL for a load. */
static Values lane_operands(Rewriter *rw, Op *access, const Type *element, int64_t lane,
                            Value *value) {
  Ints position = is_vector(element) && element->shape.len
                      ? position_of_lane(rw->ctx, element->shape, lane)
                      : INTS(lane);
  ValueVec operands = {0};
  if (value) vec_push(&rw->ctx->scratch, &operands, value);
  push_values(rw->ctx, &operands, DROP(Values, operands_of(access), stores(access)));
  for (size_t i = 0; i < position.len; i++) {
    Value *index = arith_index(rw, position.data[i]);
    vec_push(&rw->ctx->scratch, &operands, index);
  }
  return AS(Values, operands);
}

static Value *load_lanes(Rewriter *rw, Op *load, const Type *element) {
  size_t count = is_complex(element) ? 2 : (size_t)element_count(element);
  Value **lanes = new_values(rw, count);
  for (size_t i = 0; i < count; i++)
    lanes[i] = build_value(rw, MEMREF_LOAD, element->element,
                           lane_operands(rw, load, element, (int64_t)i, NULL));
  return is_complex(element) ? build_value(rw, COMPLEX_CREATE, element, (Values){lanes, count})
                             : join_lanes(rw, element, lanes);
}

static void store_lanes(Rewriter *rw, Op *store, const Type *element) {
  Value *value = operand(store, 0);
  Value **lanes = is_vector(element) ? lanes_of(rw, value) : NULL;
  for (int64_t i = 0; i < (lanes ? element_count(element) : 2); i++) {
    Value *lane =
        lanes ? lanes[i] : build_typed(rw, i ? COMPLEX_IM : COMPLEX_RE, element->element, value);
    build_op(rw, MEMREF_STORE, .operands = lane_operands(rw, store, element, i, lane));
  }
}

static void restate_access(Op *access, const Type *element) {
  Rewriter rw = {op_context(access), before_op(access), access->loc, .data = &(Unrolling){0}};
  bool is_whole = is_vector(element) && last_dim(element) > 1 && !is_bool(element->element);
  Value *loaded = NULL;
  if (is_whole && stores(access))
    build_op(&rw, VECTOR_STORE,
             .operands = lane_operands(&rw, access, element, 0, operand(access, 0)));
  else if (is_whole)
    loaded = build_value(&rw, VECTOR_LOAD, element, lane_operands(&rw, access, element, 0, NULL));
  else if (stores(access))
    store_lanes(&rw, access, element);
  else
    loaded = load_lanes(&rw, access, element);
  replace_all(&rw, access, (Values){&loaded, access->nresults});
}

/* ---- Buffers ---- */

static bool split_buffer(PassRun *run, Op *owner, Value *buffer) {
  const Type *element = buffer->type->element;
  ValueVec names = {0};
  if (!find_buffer_names(&(Rewriter){run->ctx}, buffer, true, &names)) return false;
  for (uint32_t i = 0; i < names.len; i++)
    if (!can_retype(names.data[i])) return false;
  if (!take_step(run->steps, "memref-split-elements", owner)) return false;
  OpVec accesses = {0};
  for (uint32_t i = 0; i < names.len; i++) {
    Value *name = names.data[i];
    value_set_type(name, memref_of_lanes(name->type));
    if (defined_by(name, MEMREF_REINTERPRET_CAST))
      restate_cast(defining_op(name), lane_shape(element));
    FOR_EACH_USE (use, name)
      if (is_flat_access(use)) vec_push(&run->ctx->scratch, &accesses, use_user(use));
  }
  /* For the signature, or the global. */
  retype_buffer(names, memref_space(buffer->type));
  for (uint32_t i = 0; i < accesses.len; i++) restate_access(accesses.data[i], element);
  return true;
}

static void find_buffers(Op *op, ValueVec *buffers) {
  Context *ctx = op_context(op);
  if (op->kind == GPU_FUNC && gpu_is_kernel(op))
    push_values(ctx, buffers, arguments_of(op_body(op, 0)));
  else if (op->kind == MEMREF_ALLOC || op->kind == MEMREF_ALLOCA || op->kind == MEMREF_GET_GLOBAL)
    vec_push(&ctx->scratch, buffers, result(op, 0));
}

bool split_elements(PassRun *run, Op *module, Target *target) {
  Context *ctx = run->ctx;
  ValueVec buffers = {0};
  if (may_hold_kind(ctx, MEMREF_ALLOC) || may_hold_kind(ctx, MEMREF_ALLOCA) ||
      may_hold_kind(ctx, MEMREF_GET_GLOBAL)) {
    FOR_EACH_NESTED_OP (op, module) find_buffers(op, &buffers);
  } else {
    FOR_EACH_OP (op, op_body(module, 0)) find_buffers(op, &buffers);
  }
  SpirvConverter *converter = converter_for(target, type_options(run));
  bool has_split = false;
  for (uint32_t i = 0; i < buffers.len; i++) {
    Value *buffer = buffers.data[i];
    Op *owner = buffer->is_argument ? kernel_of_argument(buffer) : defining_op(buffer);
    if (is_memref(buffer->type) && is_stored_by_lanes(converter, buffer->type))
      has_split |= split_buffer(run, owner, buffer);
  }
  return has_split;
}
