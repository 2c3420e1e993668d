/* An array in a Uniform buffer has a stride that is a multiple of 16. One of smaller elements is
 * declared as vectors of 16 bytes, so that the host fills it like any other buffer. */
#include "ir/diagnostic.h"
#include "rewrite/fold.h"
#include "transform/spirv/abi.h"

enum { ROW_BYTES = 16 };

static bool refuse_use(const Op *user) {
  return error_at(op_context(user), user->loc,
                  "a kernel can only read a Uniform buffer, one element at a time; use a storage "
                  "buffer");
}

/* Lane `lane` of the array's lanes. */
static Value *load_lane(Rewriter *rw, Value *buffer, Value *lane, int64_t row_lanes) {
  Value *count = spirv_int(rw, lane->type, row_lanes);
  Value *member = spirv_i32(rw, 0);
  Value *row = build_folded(rw, SPIRV_UDIV, lane, count);
  Value *column = build_folded(rw, SPIRV_UMOD, lane, count);
  return spirv_load(rw, spirv_access_chain(rw, buffer, VALUES(member, row, column)));
}

static void reload(Op *load, Value *buffer, Value *position, int64_t row_lanes) {
  Rewriter rw = {op_context(load), before_op(load), load->loc};
  const Type *type = result_type(load, 0);
  int64_t count = lane_count(type);
  Value **lanes = new_values(&rw, (size_t)count);
  Value *first = build_folded(&rw, SPIRV_IMUL, position, spirv_int(&rw, position->type, count));
  for (int64_t i = 0; i < count; i++) {
    Value *lane = build_folded(&rw, SPIRV_IADD, first, spirv_int(&rw, position->type, i));
    lanes[i] = load_lane(&rw, buffer, lane, row_lanes);
  }
  replace(&rw, load,
          count == 1
              ? lanes[0]
              : build_value(&rw, SPIRV_COMPOSITE_CONSTRUCT, type, (Values){lanes, (size_t)count}));
}

static bool reload_through(Op *chain, Value *buffer, int64_t row_lanes) {
  if (chain->kind != SPIRV_ACCESS_CHAIN || chain->noperands != 3) return refuse_use(chain);
  while (op_is_used(chain)) {
    Op *user = use_user(first_use(result(chain, 0)));
    if (user->kind != SPIRV_LOAD) return refuse_use(user);
    reload(user, buffer, operand(chain, 2), row_lanes);
  }
  op_erase(chain);
  return true;
}

bool align_uniform_array(Value *argument) {
  Context *ctx = argument->type->ctx;
  const Type *block = pointee_of(argument->type);
  Types members = is_struct(block) ? struct_members(block) : (Types){0};
  const Type *array = members.len == 1 && is_array(members.data[0]) ? members.data[0] : NULL;
  if (!array || array_stride(array) % ROW_BYTES == 0 ||
      find_struct_decoration(block, WHOLE_STRUCT, SpvDecorationBufferBlock))
    return true;
  const Type *lane = element_or_self(array->element);
  if (!is_spirv_scalar(lane) || lane->width < 32 ||
      array_stride(array) * 8 != bits_in_lanes(array->element))
    return error_at(ctx, value_loc(argument),
                    "Vulkan has no Uniform buffer of {} with a stride of {}; use a storage buffer",
                    array->element, array_stride(array));
  int64_t row_lanes = ROW_BYTES * 8 / lane->width;
  uint64_t rows = align_to((uint64_t)array_length(array) * array_stride(array), ROW_BYTES);
  array = type_array(type_vector_of(row_lanes, lane), (uint32_t)(rows / ROW_BYTES), ROW_BYTES);
  block =
      type_decorated_struct(ctx, TYPES(array), struct_offsets(block), struct_decorations(block));
  OpVec chains = {0};
  FOR_EACH_USE (use, argument) vec_push(&ctx->scratch, &chains, use_user(use));
  value_set_type(argument, type_pointer(block, SpvStorageClassUniform));
  for (uint32_t i = 0; i < chains.len; i++)
    if (!reload_through(chains.data[i], argument, row_lanes)) return false;
  return true;
}
