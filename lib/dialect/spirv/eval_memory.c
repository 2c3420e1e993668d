/* Variables, pointers and atomics at run time. */
#include "dialect/spirv/eval.h"
#include "dialect/spirv/spirv.h"
#include "dialect/spirv/workgroups.h"
#include "exec/grid.h"
#include "exec/matrix.h"
#include "ir/symbol.h"

/* NULL if the run stops. */
static const ValueLayout *pointee_layout(Machine *m, const Type *pointer) {
  const ValueLayout *layout = value_layout_of(m->layouts, pointee_of(pointer));
  if (!layout)
    report_stop(m, STOP_UNSUPPORTED,
                MESSAGE("cannot run with memory of type {}", pointee_of(pointer)));
  return layout;
}

/* How a matrix lies in memory is not in its type but in the struct around it, so the layout behind
 * a pointer to one, or into one, comes from the chains that led there. SPIR-V allows no other way
 * to such a pointer. NULL if the run stops. */
static const ValueLayout *memory_layout(Machine *m, const Value *pointer, unsigned depth) {
  enum { MAX_CHAINS = 64 };
  const Type *inner = pointee_of(pointer->type);
  while (is_array(inner) || is_runtime_array(inner)) inner = inner->element;
  bool may_be_strided = is_matrix(inner) || (is_vector(inner) && is_float(inner->element));
  Op *chain = may_be_strided && depth < MAX_CHAINS ? defining_op(pointer) : NULL;
  if (op_is(chain, SPIRV_COPY_OBJECT)) return memory_layout(m, operand(chain, 0), depth + 1);
  if (!chain || op_dialect(chain) != DIALECT_SPIRV || !is_access_chain(chain))
    return pointee_layout(m, pointer->type);
  const ValueLayout *layout = memory_layout(m, operand(chain, 0), depth + 1);
  for (uint32_t i = 1 + is_pointer_chain(chain); layout && i < chain->noperands; i++)
    layout = layout->kind == LAYOUT_STRUCT ? layout->fields[input(m, chain, i)->bits].layout
                                           : layout->element;
  return layout;
}

/* The bytes between the scalars of a row-major column are other columns'. */
static bool store_parts(Machine *m, Address address, const ValueLayout *layout, const Slot *slots) {
  if (!is_aggregate(layout)) return store_slots(m, address, layout, slots, PLAIN_ACCESS);
  for (uint64_t i = 0; i < layout->length; i++) {
    Field part = field_of(layout, i);
    if (!store_parts(m, advance_address(address, 1, part.offset), part.layout, slots + part.slot))
      return false;
  }
  return true;
}

static bool read_address(Machine *m, Op *op, size_t index, Address *address) {
  *address = input(m, op, index)->bits;
  return !input(m, op, index)->undefined ||
         undefined_behavior(m, "'{}' uses an undefined pointer", op);
}

static bool give_address(Machine *m, Op *op, Address address) {
  return give_slots(m, op, &(Slot){address});
}

/* In a loop, the variable is the same each time, but starts afresh. */
static bool eval_variable(Machine *m, Op *op) {
  const ValueLayout *layout = pointee_layout(m, result_type(op, 0));
  Address *address = &output(m, op, 0)->bits;
  if (!layout || (!*address && !allocate_object(m, IN_INVOCATION, layout->size, address)))
    return false;
  memset(object_at(m, *address)->bytes.undefined, 0xff, layout->size);
  if (!op->noperands) return true;
  return operand_type(op, 0) == layout->type
             ? store_slots(m, *address, layout, input(m, op, 0), PLAIN_ACCESS)
             : unsupported(m, "cannot run with an initializer of type {}", operand_type(op, 0));
}

/* A bit for each lane of the subgroup that stands in this relation to the invocation's own. */
static bool subgroup_mask_slots(Machine *m, Str name, Slot *slots) {
  LaneRelation relation;
  uint32_t built_in;
  if (!enum_from_name(&spirv_built_in_enum, name, &built_in) ||
      !(relation = subgroup_mask_relation(built_in)))
    return false;
  int64_t own = identity(m, LANE_ID, 0);
  for (int64_t lane = 0; lane < m->subgroup_size; lane++)
    if (relation & (lane < own ? LANES_BELOW : lane > own ? LANES_ABOVE : OWN_LANE))
      slots[lane / 32].bits |= UINT64_C(1) << lane % 32;
  return true;
}

static bool built_in_slots(Machine *m, Str name, const ValueLayout *layout, Slot *slots) {
  static const struct {
    const char *name;
    Identity identity;
  } built_ins[] = {{"LocalInvocationId", LOCAL_ID},       {"WorkgroupId", GROUP_ID},
                   {"GlobalInvocationId", GLOBAL_ID},     {"WorkgroupSize", GROUP_SIZE},
                   {"NumWorkgroups", GROUP_COUNT},        {"GlobalSize", GLOBAL_SIZE},
                   {"LocalInvocationIndex", LOCAL_INDEX}, {"SubgroupLocalInvocationId", LANE_ID},
                   {"SubgroupId", SUBGROUP_ID},           {"SubgroupSize", SUBGROUP_SIZE},
                   {"NumSubgroups", SUBGROUP_COUNT}};
  for (size_t i = 0;
       i < COUNT_OF(built_ins) && layout->lanes <= 3 && layout->lane->kind == LAYOUT_INT; i++) {
    if (!str_is(name, built_ins[i].name)) continue;
    for (unsigned lane = 0; lane < layout->lanes; lane++)
      slots[lane] = int_slot(layout->lane, identity(m, built_ins[i].identity, lane));
    return true;
  }
  return (layout->lanes == 4 && layout->slots == 4 && subgroup_mask_slots(m, name, slots)) ||
         unsupported(m, "cannot run with the built-in variable {}", name);
}

static bool initialize_global(Machine *m, Op *global, const ValueLayout *layout, Address address) {
  const Attr *built_in = prop(global, GLOBAL_BUILT_IN),
             *initializer = prop(global, GLOBAL_INITIALIZER);
  if (dict_get(op_attrs(global), ZERO_INITIALIZED_NAME))
    memset(object_at(m, address)->bytes.undefined, 0, layout->size);
  if (!built_in && !initializer) return true;
  Slot *slots = new_slots(m, layout->slots);
  return (built_in
              ? built_in_slots(m, built_in->bytes, layout, slots)
              : spirv_spec_constant_slots(m, lookup_symbol(global, initializer), layout, slots)) &&
         store_slots(m, address, layout, slots, ATOMIC_ACCESS);
}

/* All blocks in workgroup memory start at the same address. 0 if the run stops. */
static uint64_t size_of_shared_blocks(Machine *m, Op *module) {
  uint64_t size = 1;
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (!is_workgroup_block(op)) continue;
    const ValueLayout *layout = pointee_layout(m, global_type(op));
    if (!layout) return 0;
    size = MAX(size, layout->size);
  }
  return size;
}

static bool eval_address_of(Machine *m, Op *op) {
  Op *global = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  const ValueLayout *layout = pointee_layout(m, result_type(op, 0));
  if (!layout) return false;
  SpvStorageClass storage = storage_class_of(result_type(op, 0));
  bool is_own = storage == SpvStorageClassInput || storage == SpvStorageClassOutput ||
                storage == SpvStorageClassPrivate;
  Sharing sharing = is_own                                ? IN_INVOCATION
                    : storage == SpvStorageClassWorkgroup ? IN_WORKGROUP
                                                          : IN_DEVICE;
  Address address;
  bool is_new;
  Op *owner = is_workgroup_block(global) ? parent_op(global) : global;
  uint64_t size = owner == global ? layout->size : size_of_shared_blocks(m, owner);
  return !m->stop && find_variable(m, sharing, owner, size, &address, &is_new) &&
         (!is_new || initialize_global(m, global, layout, address)) && give_address(m, op, address);
}

static bool eval_load(Machine *m, Op *op) {
  const ValueLayout *layout = output_layout(m, op);
  if (is_aggregate(layout)) layout = memory_layout(m, operand(op, 0), 0);
  Address address;
  return layout && read_address(m, op, 0, &address) &&
         load_slots(m, address, layout, output(m, op, 0), ROW_ARGUMENT(m->row, Access));
}

static bool eval_store(Machine *m, Op *op) {
  const ValueLayout *usual = input_layout(m, op, 1),
                    *layout = is_aggregate(usual) ? memory_layout(m, operand(op, 0), 0) : usual;
  Address address;
  if (!layout || !read_address(m, op, 0, &address)) return false;
  return layout == usual
             ? store_slots(m, address, layout, input(m, op, 1), ROW_ARGUMENT(m->row, Access))
             : store_parts(m, address, layout, input(m, op, 1));
}

static bool eval_copy_memory(Machine *m, Op *op) {
  const ValueLayout *target = memory_layout(m, operand(op, 0), 0),
                    *source = memory_layout(m, operand(op, 1), 0);
  Address to, from;
  if (!target || !source || !read_address(m, op, 0, &to) || !read_address(m, op, 1, &from) ||
      !spend_steps(m, source->slots))
    return false;
  if (source->is_open) return unsupported(m, "cannot copy memory of type {}", source->type);
  Slot *slots = new_slots(m, source->slots);
  return load_slots(m, from, source, slots, PLAIN_ACCESS) && store_parts(m, to, target, slots);
}

static bool eval_access_chain(Machine *m, Op *op) {
  const ValueLayout *layout = memory_layout(m, operand(op, 0), 0);
  if (!layout) return false;
  Address address = input(m, op, 0)->bits;
  for (uint32_t i = 0; i < op->noperands; i++) {
    if (input(m, op, i)->undefined) return give_undefined(m, op, "an index is undefined");
    int64_t index = sign_extend_word(input(m, op, i)->bits, input_layout(m, op, i)->width);
    if (!i) continue;
    if (i == 1 && is_pointer_chain(op)) {
      uint32_t stride = pointer_stride(operand_type(op, 0));
      address = advance_address(address, index, stride ? stride : padded_size(layout));
    } else if (index < 0 || (uint64_t)index >= layout->length) {
      return give_address(m, op, OUT_OF_BOUNDS);
    } else {
      Field part = field_of(layout, (uint64_t)index);
      address = layout->kind == LAYOUT_STRUCT ? advance_address(address, 1, part.offset)
                                              : advance_address(address, index, layout->stride);
      layout = part.layout;
    }
  }
  return give_address(m, op, address);
}

static bool eval_atomic(Machine *m, Op *op) {
  const ValueLayout *layout = output_layout(m, op);
  Address address;
  if (!read_address(m, op, 0, &address) ||
      !load_slots(m, address, layout, output(m, op, 0), ATOMIC_ACCESS))
    return false;
  Slot old = *output(m, op, 0), value = op->noperands > 1 ? *input(m, op, 1) : (Slot){1},
       updated = old;
  if (m->row->lane && !combine_bits(m, m->row->lane, layout, &updated, &value)) return false;
  if (!m->row->lane && (op->noperands == 2 || old.bits == input(m, op, 2)->bits)) updated = value;
  if (op->noperands == 3 && (old.undefined || input(m, op, 2)->undefined))
    set_undefined(&updated, 1);
  return store_slots(m, address, layout, &updated, ATOMIC_ACCESS);
}

static bool eval_array_length(Machine *m, Op *op) {
  const ValueLayout *layout = pointee_layout(m, operand_type(op, 0));
  Address address;
  if (!layout || !read_address(m, op, 0, &address)) return false;
  const Object *object = object_at(m, address);
  if (!object || !layout->is_open || layout->kind != LAYOUT_STRUCT ||
      field_of(layout, layout->length - 1).layout->kind != LAYOUT_ARRAY)
    return undefined_behavior(m, "the pointer leads to no run-time array");
  Field last = field_of(layout, layout->length - 1);
  Op *address_of = defined_by(operand(op, 0), SPIRV_ADDRESS_OF);
  size_t bound = map_get_number(
      &m->bound_sizes,
      address_of ? (void *)lookup_symbol(op, prop(address_of, REFERENCED_SYMBOL)) : operand(op, 0));
  uint64_t end = bound ? offset_in_object(address) + bound - 1 : object->size;
  uint64_t start = MIN(offset_in_object(address) + last.offset, end);
  return give_number(m, op, (int64_t)((end - start) / last.layout->stride));
}

static bool eval_matrix_access(Machine *m, Op *op) {
  bool stores = op->kind == SPIRV_KHR_COOPERATIVE_MATRIX_STORE;
  const ValueLayout *unit = pointee_layout(m, operand_type(op, 0));
  Address address;
  int64_t stride;
  return unit && read_address(m, op, 0, &address) &&
         known_number(m, operand(op, op->noperands - 1), &stride) &&
         access_matrix(m, stores ? operand(op, 1) : result(op, 0), address, stride,
                       padded_size(unit), enum_value(prop(op, MATRIX_MEMORY_LAYOUT)) != 0, stores);
}

const Evaluator spirv_memory_evaluators[] = {
    {SPIRV_VARIABLE, eval_variable},
    {SPIRV_ADDRESS_OF, eval_address_of},
    {SPIRV_LOAD, eval_load},
    {SPIRV_STORE, eval_store},
    {SPIRV_ATOMIC_LOAD, eval_load, WITH(Access, ATOMIC_ACCESS)},
    {SPIRV_ATOMIC_STORE, eval_store, WITH(Access, ATOMIC_ACCESS)},
    {SPIRV_EXT_ATOMIC_FMIN, eval_atomic, lane_fminnum},
    {SPIRV_EXT_ATOMIC_FMAX, eval_atomic, lane_fmaxnum},
    {SPIRV_ARRAY_LENGTH, eval_array_length},
    {SPIRV_COPY_MEMORY, eval_copy_memory},
    {SPIRV_ACCESS_CHAIN, eval_access_chain},
    {SPIRV_IN_BOUNDS_ACCESS_CHAIN, eval_access_chain},
    {SPIRV_PTR_ACCESS_CHAIN, eval_access_chain},
    {SPIRV_IN_BOUNDS_PTR_ACCESS_CHAIN, eval_access_chain},
    {SPIRV_CONVERT_PTR_TO_U, eval_repack},
    {SPIRV_CONVERT_U_TO_PTR, eval_repack},
    {SPIRV_PTR_CAST_TO_GENERIC, eval_copy},
    {SPIRV_GENERIC_CAST_TO_PTR, eval_copy},
    {SPIRV_GENERIC_CAST_TO_PTR_EXPLICIT, eval_copy},
    {SPIRV_ATOMIC_AND, eval_atomic, lane_and},
    {SPIRV_ATOMIC_OR, eval_atomic, lane_or},
    {SPIRV_ATOMIC_XOR, eval_atomic, lane_xor},
    {SPIRV_ATOMIC_IADD, eval_atomic, lane_add},
    {SPIRV_ATOMIC_ISUB, eval_atomic, lane_sub},
    {SPIRV_ATOMIC_SMAX, eval_atomic, lane_smax},
    {SPIRV_ATOMIC_SMIN, eval_atomic, lane_smin},
    {SPIRV_ATOMIC_UMAX, eval_atomic, lane_umax},
    {SPIRV_ATOMIC_UMIN, eval_atomic, lane_umin},
    {SPIRV_ATOMIC_IINCREMENT, eval_atomic, lane_add},
    {SPIRV_ATOMIC_IDECREMENT, eval_atomic, lane_sub},
    {SPIRV_ATOMIC_EXCHANGE, eval_atomic},
    {SPIRV_ATOMIC_COMPARE_EXCHANGE, eval_atomic},
    {SPIRV_ATOMIC_COMPARE_EXCHANGE_WEAK, eval_atomic},
    {SPIRV_EXT_ATOMIC_FADD, eval_atomic, lane_fadd},
    {SPIRV_KHR_COOPERATIVE_MATRIX_LOAD, eval_matrix_access},
    {SPIRV_KHR_COOPERATIVE_MATRIX_STORE, eval_matrix_access},
    {0},
};
