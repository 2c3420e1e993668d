/* A Vulkan entry point has no parameters. Each argument becomes a variable of its own, or a member
 * of the block of push constants, or of the buffer for those that do not fit there. */
#include "dialect/spirv/kernel_arguments.h"
#include "dialect/spirv/layout.h"
#include "transform/spirv/abi.h"
#include "transform/spirv/relayout.h"

enum { MAX_STRUCT_MEMBERS = 16383, MAX_PUSH_CONSTANT_BYTES = 4096, MAX_ARRAY_LANES = 4096 };

typedef struct ArgumentBlock {
  SpvStorageClass storage;
  const Attr *abi; /* NULL for push constants */
  TypeVec members;
  uint64_t size;
  Op *variable;
} ArgumentBlock;

typedef struct ArgumentPlace {
  SpvStorageClass storage;
  const Type *stored;   /* a value's type in memory, or what a buffer holds; NULL if folded in */
  ArgumentBlock *block; /* NULL for a variable of its own */
  uint32_t member;
} ArgumentPlace;

typedef struct ShaderArguments {
  Op *function;
  Values arguments;
  Target *target;
  bool is_listed; /* in spv.arguments */
  ArgumentPlace *places;
  ArgumentBlock pushed, spilled;
  BufferUse *uses;
} ShaderArguments;

static const Attr *abi_of(const ShaderArguments *self, size_t index) {
  return abi_at(self->function, FUNCTION_ARG_ATTRS, index);
}

static bool has_field(const ShaderArguments *self, size_t index, const char *name) {
  return self->is_listed && kernel_argument_field(self->function, index, name);
}

static bool is_array_of_lanes(const Type *type) {
  return is_array(type) && is_spirv_scalar(type->element) && type->element->width >= 32 &&
         array_length(type) <= MAX_ARRAY_LANES;
}

/* An address is passed like a number. */
static bool is_value(const Type *type) {
  if (is_spirv_scalar(type)) return true;
  return (is_spirv_vector(type) || is_physical_pointer(type) || is_array_of_lanes(type)) &&
         !has_quirk(type->ctx, QUIRK_ABI_VALUE_ARGUMENTS);
}

/* ---- Where each argument goes ---- */

/* A Uniform array has a stride of 16. */
static const Type *in_rows(const Type *array) {
  return type_array(array->element, array_length(array), 16);
}

/* A buffer cannot hold a bool, though MLIR puts one there. A narrow number that the target cannot
 * keep there takes 32 bits, as it would if the target lacked its type altogether. */
static const Type *stored_value_type(Target *target, const Type *type, int storage) {
  Context *ctx = type->ctx;
  const Type *lane = element_or_self(type);
  if (is_array(type))
    return storage == SpvStorageClassUniform ? in_rows(type) : with_vulkan_layout(type);
  if (has_quirk(ctx, QUIRK_ABI_NARROW_ARGUMENTS) || is_pointer(type) || lane->width >= 32)
    return type;
  if (!is_bool(lane) && target_allows_type(target, type, storage, NULL)) return type;
  return with_element(type,
                      is_float(lane) ? ctx->f32 : type_integer(ctx, 32, (Signedness)lane->tag));
}

static const Type *laid_out_contents(const Type *pointee) {
  bool is_kept = !is_struct(pointee) ||
                 (!has_quirk(pointee->ctx, QUIRK_ABI_OWN_LAYOUT) && is_laid_out(pointee));
  return is_kept ? pointee : with_vulkan_layout(pointee);
}

static bool has_open_length(const Type *type) {
  Types members = is_struct(type) ? struct_members(type) : (Types){0};
  return members.len && is_runtime_array(members.data[members.len - 1]);
}

static bool check_storage(const Value *argument, ArgumentPlace place) {
  Context *ctx = argument->type->ctx;
  const char *name = enum_name(&spirv_storage_class_enum, place.storage);
  const Type *inner = place.stored;
  while (is_array(inner) || is_runtime_array(inner)) inner = inner->element;
  bool is_opaque =
      is_image(inner) || is_sampled_image(inner) || is_sampler(inner) || is_tensor_arm(inner);
  if (place.storage == SpvStorageClassStorageBuffer ||
      (place.storage == SpvStorageClassUniformConstant && is_opaque))
    return true;
  if (place.storage != SpvStorageClassUniform && place.storage != SpvStorageClassPushConstant)
    return error_at(ctx, value_loc(argument),
                    "a Vulkan host cannot pass an argument in {} memory; use a storage buffer, or "
                    "allocate the memory inside the kernel",
                    name);
  return !has_open_length(place.stored) ||
         error_at(ctx, value_loc(argument),
                  "an argument in {} memory must have a static size; use a storage buffer", name);
}

static bool classify_argument(ShaderArguments *self, size_t index) {
  Context *ctx = op_context(self->function);
  Value *argument = self->arguments.data[index];
  const Attr *abi = abi_of(self, index);
  if (!abi) return REFUSE_ABI(self->function, "argument #{} has no " INTERFACE_VAR_ABI_NAME, index);
  if (has_field(self, index, "constant") && !first_use(argument)) return true;
  int storage = (int)abi->ints.data[ABI_STORAGE_CLASS];
  if (storage == NO_STORAGE_CLASS && !has_quirk(ctx, QUIRK_ABI_VALUE_ARGUMENTS))
    storage = SpvStorageClassStorageBuffer;
  ArgumentPlace *place = &self->places[index];
  if (is_value(argument->type) && storage != NO_STORAGE_CLASS)
    *place = (ArgumentPlace){storage, stored_value_type(self->target, argument->type, storage)};
  else if (is_pointer(argument->type))
    *place = (ArgumentPlace){storage_class_of(argument->type),
                             laid_out_contents(pointee_of(argument->type))};
  if (!place->stored)
    return REFUSE_ABI(self->function,
                      "argument #{} is neither a number or vector with a storage class nor a "
                      "pointer to what has a layout",
                      index);
  if (has_quirk(ctx, QUIRK_ABI_VULKAN_INTERFACE)) return true;
  if (!check_storage(argument, *place)) return false;
  if (place->storage != SpvStorageClassUniform || is_value(argument->type)) return true;
  if (!relayout_pointer(argument, type_pointer(place->stored, place->storage)) ||
      !align_uniform_array(argument))
    return false;
  place->stored = pointee_of(argument->type);
  return true;
}

/* Buffers of one kind may be views of one descriptor. A value needs its buffer for itself. */
static bool check_shared_bindings(const ShaderArguments *self) {
  Context *ctx = op_context(self->function);
  Map first_at = {&ctx->scratch};
  for (size_t i = 0; i < self->arguments.len && !has_quirk(ctx, QUIRK_ABI_VULKAN_INTERFACE); i++) {
    const ArgumentPlace *place = &self->places[i];
    if (!place->stored || place->storage == SpvStorageClassPushConstant) continue;
    const int64_t *abi = abi_of(self, i)->ints.data;
    const Attr *binding = attr_interface_var_abi(ctx, (uint32_t)abi[ABI_DESCRIPTOR_SET],
                                                 (uint32_t)abi[ABI_BINDING], NO_STORAGE_CLASS);
    if (!map_get(&first_at, binding)) map_put_number(&first_at, binding, i + 1);
    size_t first = map_get_number(&first_at, binding) - 1;
    Value *const *arguments = self->arguments.data;
    if (first != i && (self->places[first].storage != place->storage ||
                       is_value(arguments[first]->type) || is_value(arguments[i]->type)))
      return error_at(ctx, value_loc(arguments[i]),
                      "arguments #{} and #{} cannot share binding {} of set {}; give each its own",
                      first, i, abi[ABI_BINDING], abi[ABI_DESCRIPTOR_SET]);
  }
  return true;
}

/* Nothing may start in the padding at the end of a struct or an array. */
static Extent member_extent(const Type *member) {
  Extent extent = vulkan_extent(member);
  if (!is_vector(member)) extent.size = align_to(extent.size, extent.alignment);
  return extent;
}

static uint64_t size_with(const ArgumentBlock *block, const Type *member) {
  Extent extent = member_extent(member);
  return align_to(block->size, extent.alignment) + extent.size;
}

static void add_member(ArgumentBlock *block, ArgumentPlace *place) {
  block->size = size_with(block, place->stored);
  *place = (ArgumentPlace){block->storage, place->stored, block, block->members.len};
  vec_push(&place->stored->ctx->scratch, &block->members, place->stored);
}

static const Attr *binding_after_all(const ShaderArguments *self) {
  int64_t next = 0;
  for (size_t i = 0; i < self->arguments.len; i++) {
    const int64_t *abi = abi_of(self, i)->ints.data;
    if (self->places[i].stored && self->places[i].storage != SpvStorageClassPushConstant &&
        !abi[ABI_DESCRIPTOR_SET])
      next = MAX(next, abi[ABI_BINDING] + 1);
  }
  return attr_interface_var_abi(op_context(self->function), 0, (uint32_t)next, NO_STORAGE_CLASS);
}

/* What the source itself puts into push constants comes first, and is never spilled. */
static bool fill_blocks(ShaderArguments *self, uint32_t limit) {
  Context *ctx = op_context(self->function);
  if (has_quirk(ctx, QUIRK_ABI_VULKAN_INTERFACE)) return true;
  self->spilled.abi = binding_after_all(self);
  for (int may_spill = 0; may_spill < 2; may_spill++) {
    for (size_t i = 0; i < self->arguments.len; i++) {
      ArgumentPlace *place = &self->places[i];
      const Value *argument = self->arguments.data[i];
      if (place->storage != SpvStorageClassPushConstant ||
          may_spill != (is_value(argument->type) && has_field(self, i, "push_constant")))
        continue;
      if (!vulkan_extent(place->stored).size)
        return error_at(ctx, value_loc(argument), "{} has no layout", place->stored);
      bool spills = may_spill && size_with(&self->pushed, place->stored) > limit;
      if (spills)
        place->stored =
            stored_value_type(self->target, argument->type, SpvStorageClassStorageBuffer);
      add_member(spills ? &self->spilled : &self->pushed, place);
      if (self->pushed.size > MAX_PUSH_CONSTANT_BYTES ||
          self->spilled.members.len > MAX_STRUCT_MEMBERS)
        return error_at(ctx, value_loc(argument),
                        "no device has room for this many push constants; use a storage buffer");
    }
  }
  return true;
}

/* ---- Reading them from there ---- */

/* Its members have their layouts, and keep them. */
static const Type *block_type(Types members) {
  Context *ctx = members.data[0]->ctx;
  int64_t *offsets = ARENA_NEW(&ctx->scratch, int64_t, members.len);
  uint64_t end = 0;
  for (size_t i = 0; i < members.len; i++) {
    Extent extent = member_extent(members.data[i]);
    offsets[i] = (int64_t)align_to(end, extent.alignment);
    end = (uint64_t)offsets[i] + extent.size;
  }
  return type_decorated_struct(ctx, members, (Ints){offsets, members.len}, (Attrs){0});
}

/* A buffer that is alone in its block is the block. */
static bool is_whole_variable(const ShaderArguments *self, size_t index) {
  const ArgumentPlace *place = &self->places[index];
  return !is_value(self->arguments.data[index]->type) &&
         (!place->block || (place->block->members.len == 1 && is_struct(place->stored)));
}

static Op *variable_of(ShaderArguments *self, size_t index) {
  const ArgumentPlace *place = &self->places[index];
  ArgumentBlock *block = place->block;
  if (block && block->variable) return block->variable;
  const Type *contents = is_whole_variable(self, index) ? place->stored
                         : block                        ? block_type(AS(Types, block->members))
                                                        : block_type(TYPES(place->stored));
  Op *variable =
      declare_abi_variable(self->function, "arg", index, type_pointer(contents, place->storage),
                           block ? block->abi : abi_of(self, index));
  if (block) block->variable = variable;
  if (!is_physical_pointer(self->arguments.data[index]->type)) {
    self->uses[index].variable = variable;
    if (!has_quirk(op_context(variable), QUIRK_ABI_SHARED_BUFFERS))
      decorate_shared_buffer(&self->uses[index]);
  }
  return variable;
}

static Value *load_value(Rewriter *rw, Value *address, const Type *type) {
  Value *stored = spirv_load(rw, address);
  if (stored->type == type) return stored;
  if (is_array(type)) return copy_with_layout(rw, stored, type);
  const Type *lane = element_or_self(type);
  if (is_bool(lane)) return build(rw, SPIRV_INOT_EQUAL, stored, spirv_zero(rw, stored->type));
  return build_typed(rw, is_float(lane) ? SPIRV_FCONVERT : SPIRV_SCONVERT, type, stored);
}

/* Whether the index can only be 0, because its array has one element. */
static bool has_no_choice(Op *chain, size_t index) {
  Values before = {chain_indices(chain).data, index};
  const Type *outer = pointee_of(chained_pointer_type(operand_type(chain, 0), before, NULL));
  return is_array(outer) && array_length(outer) == 1;
}

/* Sets such indices to 0: NVIDIA's driver misreads a private copy of one element. False if a
 * variable index remains. */
static bool make_indices_constant(Value *pointer) {
  Context *ctx = pointer->type->ctx;
  ValueVec pointers = {0};
  bool are_constant = true;
  vec_push(&ctx->scratch, &pointers, pointer);
  while (pointers.len) {
    FOR_EACH_USE (use, vec_pop(&pointers)) {
      Op *chain = use_user(use);
      if (!is_access_chain(chain)) continue;
      Rewriter rw = {ctx, before_op(chain), chain->loc};
      size_t first = chain->noperands - chain_indices(chain).len;
      for (size_t i = 1; i < chain->noperands; i++) {
        if (constant_of(operand(chain, i))) continue;
        if (i >= first && has_no_choice(chain, i - first))
          set_operand(&rw, chain, i, spirv_i32(&rw, 0));
        else
          are_constant = false;
      }
      vec_push(&ctx->scratch, &pointers, result(chain, 0));
    }
  }
  return are_constant;
}

/* Vulkan lets only an index that all invocations share into an array of push constants. */
static Value *private_copy(Rewriter *rw, Value *address) {
  const Type *plain = without_layout(pointee_of(address->type));
  Value *copy = spirv_variable(rw, plain);
  Value *contents = copy_with_layout(rw, spirv_load(rw, address), plain);
  return contents && spirv_store(rw, copy, contents) ? copy : address;
}

static bool replace_argument(Rewriter *rw, ShaderArguments *self, size_t index) {
  Value *argument = self->arguments.data[index];
  const ArgumentPlace *place = &self->places[index];
  Value *value = spirv_address_of(rw, variable_of(self, index));
  if (!is_whole_variable(self, index))
    value = spirv_access_chain(rw, value, VALUES(spirv_i32(rw, place->member)));
  if (is_value(argument->type)) {
    value = load_value(rw, value, argument->type);
  } else if (has_quirk(rw->ctx, QUIRK_ABI_POINTER_CAST) && first_use(argument) &&
             value->type != argument->type) {
    /* Logical addressing forbids this cast. */
    value = build_typed(rw, SPIRV_BITCAST, argument->type, value);
  } else {
    if (place->block && !make_indices_constant(argument)) value = private_copy(rw, value);
    if (!relayout_pointer(argument, value->type)) return false;
  }
  value_replace_uses(argument, value);
  return true;
}

static const Attr *with_number(const Attr *entry, const char *name, int64_t number) {
  return dict_with(entry->ctx, entry, str(name), attr_int(entry->ctx->i64, number));
}

/* Binding N of set 0 goes without saying for argument N. */
static const Attr *with_place(const ShaderArguments *self, size_t index, const Attr *entry) {
  Context *ctx = entry->ctx;
  const ArgumentPlace *place = &self->places[index];
  const ArgumentBlock *block = place->block;
  entry = dict_with(ctx, entry, str("push_constant"), block == &self->pushed ? ctx->unit : NULL);
  if (block) {
    Ints offsets = struct_offsets(pointee_of(global_type(block->variable)));
    entry = with_number(entry, "offset",
                        is_whole_variable(self, index) ? 0 : offsets.data[place->member]);
  }
  const Attr *abi = block ? block->abi : abi_of(self, index);
  if (!abi || !place->stored) return entry;
  if (!block && !abi->ints.data[ABI_DESCRIPTOR_SET] &&
      abi->ints.data[ABI_BINDING] == (int64_t)index)
    return entry;
  entry = with_number(entry, "set", abi->ints.data[ABI_DESCRIPTOR_SET]);
  return with_number(entry, "binding", abi->ints.data[ABI_BINDING]);
}

static void record_places(const ShaderArguments *self) {
  Context *ctx = op_context(self->function);
  Attrs old = dict_get(op_attrs(self->function), KERNEL_ARGUMENTS_NAME)->attrs;
  const Attr **entries = ARENA_NEW(&ctx->scratch, const Attr *, old.len);
  for (size_t i = 0; i < old.len; i++) entries[i] = with_place(self, i, old.data[i]);
  op_set_attr(self->function, str(KERNEL_ARGUMENTS_NAME),
              attr_array(ctx, (Attrs){entries, old.len}));
}

bool lower_shader_arguments(Op *function, uint32_t push_constant_limit, BufferUses *buffers) {
  Context *ctx = op_context(function);
  Block *entry = op_body(function, 0);
  size_t count = entry->arguments.len;
  ShaderArguments self = {function,
                          arguments_of(entry),
                          target_of(function),
                          count && kernel_argument_count(function) == count,
                          ARENA_NEW(&ctx->scratch, ArgumentPlace, count),
                          {SpvStorageClassPushConstant},
                          {SpvStorageClassStorageBuffer},
                          find_buffer_uses(buffers, function)};
  for (size_t i = 0; i < count; i++)
    if (!classify_argument(&self, i)) return false;
  if (!check_shared_bindings(&self) || !fill_blocks(&self, push_constant_limit)) return false;
  /* It keeps the place, since the function's first op may be replaced. */
  Rewriter rw = {ctx, start_of(entry), function->loc};
  Op *marker = defining_op(spirv_undef(&rw, ctx->i32));
  rw.cursor = before_op(marker);
  for (size_t i = 0; i < count; i++)
    if (self.places[i].stored && !replace_argument(&rw, &self, i)) return false;
  op_erase(marker);
  if (self.is_listed) record_places(&self);
  while (entry->arguments.len) block_remove_argument(entry, entry->arguments.len - 1);
  const Type *type = type_function(ctx, (Types){0}, function_results(function_type(function)));
  op_set_prop(function, FUNCTION_TYPE, attr_type(type));
  op_set_prop(function, FUNCTION_ARG_ATTRS, NULL);
  return true;
}
