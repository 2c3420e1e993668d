/* A kernel gets only a pointer for each memref, so the dynamic sizes, strides and offsets that it
 * asks for become further arguments. */
#include "convert/gpu_to_spirv/gpu_to_spirv.h"
#include "convert/gpu_to_spirv/memory.h"
#include "convert/memref_to_spirv/descriptor.h"
#include "convert/memref_to_spirv/element_lanes.h"
#include "convert/memref_to_spirv/storage_classes.h"
#include "convert/spirv/lowering.h"
#include "dialect/arith/arith.h"
#include "dialect/spirv/kernel_arguments.h"
#include "ir/layout.h"
#include "quirks/quirks.h"

/* A result that a further argument will replace. */
typedef struct Request {
  Value *result;
  KernelArgument number;
} Request;
typedef VEC(Request) Requests;

/* `lengths` is NULL where no length is to be read. */
static bool has_length_as_size(SpirvConverter *lengths, const Type *memref) {
  const Type *element = memref->element;
  int64_t row = shape_product(DROP(Ints, memref->shape, 1));
  return lengths && storage_class_for(memref, false) == SpvStorageClassStorageBuffer &&
         !memref_layout(memref) && count_dynamic(memref->shape) == 1 &&
         dim_of(memref, 0) == DYNAMIC && row > 0 && row <= INT32_MAX &&
         (is_complex(element) || bits_in_lanes(element) >= 32) &&
         (!is_stored_by_lanes(lengths, memref) || bits_per_lane(element->element) >= 32);
}

static void request(Requests *requests, Value *result, KernelArgument number) {
  if (first_use(result)) vec_push(&result->type->ctx->scratch, requests, (Request){result, number});
}

static void find_requests(Requests *requests, const Value *memref, SpirvConverter *lengths) {
  const Type *type = memref->type;
  uint32_t rank = (uint32_t)type->shape.len, source = memref->index;
  FOR_EACH_USE (use, memref) {
    Op *user = use_user(use);
    if (user->kind == MEMREF_DIM) {
      uint64_t dim = (uint64_t)constant_index(operand(user, 1));
      if (dim < rank && dim_of(type, dim) == DYNAMIC && !has_length_as_size(lengths, type))
        request(requests, result(user, 0),
                (KernelArgument){ARGUMENT_SIZE, NULL, source, (uint32_t)dim});
    } else if (user->kind == MEMREF_EXTRACT_STRIDED_METADATA) {
      request(requests, result(user, METADATA_OFFSET),
              (KernelArgument){ARGUMENT_OFFSET, NULL, source});
      for (uint32_t dim = 0; dim < rank; dim++)
        request(requests, result(user, METADATA_SIZES + rank + dim),
                (KernelArgument){ARGUMENT_STRIDE, NULL, source, dim});
    }
  }
}

/* By argument: its sizes, its strides, its offset. */
static int compare_requests(const void *left, const void *right) {
  const KernelArgument *a = &((const Request *)left)->number,
                       *b = &((const Request *)right)->number;
  if (a->source != b->source) return a->source < b->source ? -1 : 1;
  if (a->role != b->role) return a->role < b->role ? -1 : 1;
  return (a->dimension > b->dimension) - (a->dimension < b->dimension);
}

/* The attributions stay last. */
static void move_before_attributions(Block *entry, uint32_t first_attribution, uint32_t first_new) {
  Values old = concat_values(op_context(entry->last), arguments_of(entry), (Values){0});
  uint32_t next = first_attribution;
  for (uint32_t i = first_new; i < old.len; i++) entry->arguments.data[next++] = old.data[i];
  for (uint32_t i = first_attribution; i < first_new; i++)
    entry->arguments.data[next++] = old.data[i];
  for (uint32_t i = first_attribution; i < old.len; i++) argument(entry, i)->index = i;
}

static void update_signature(Op *kernel, Attrs entries) {
  Context *ctx = op_context(kernel);
  Types inputs = types_of((Values){op_body(kernel, 0)->arguments.data, entries.len});
  Types results = function_results(function_type(kernel));
  op_set_prop(kernel, FUNCTION_TYPE, attr_type(type_function(ctx, inputs, results)));
  const Attr **dicts = ARENA_NEW(&ctx->scratch, const Attr *, entries.len);
  for (size_t i = 0; i < entries.len; i++)
    dicts[i] = signature_attrs(prop(kernel, FUNCTION_ARG_ATTRS), i);
  op_set_prop(kernel, FUNCTION_ARG_ATTRS, signature_attr_list(ctx, (Attrs){dicts, entries.len}));
  op_set_attr(kernel, str(KERNEL_ARGUMENTS_NAME), attr_array(ctx, entries));
}

/* Its type would not convert. By now all that uses it sees it as a flat array. */
static bool has_unknown_span(const Type *type) {
  return is_memref(type) && has_static_shape(type) && memref_is_strided(type) &&
         !has_static_layout(type);
}

static void make_flat(Value *memref) {
  const Type *flat = flat_type(memref->type);
  Rewriter rw = {flat->ctx};
  for (Use *use = first_use(memref), *next; use; use = next) {
    next = next_use(use);
    Op *user = use_user(use);
    uint64_t dim =
        user->kind == MEMREF_DIM ? (uint64_t)constant_index(operand(user, 1)) : UINT64_MAX;
    if (dim >= memref->type->shape.len) continue;
    rw.cursor = before_op(user);
    rw.loc = user->loc;
    replace(&rw, user, arith_index(&rw, dim_of(memref->type, dim)));
  }
  FOR_EACH_USE (use, memref)
    if (use_user(use)->kind != MEMREF_REINTERPRET_CAST) return;
  value_set_type(memref, flat);
}

static void grant_requests(Op *kernel, Requests requests, AttrVec *entries) {
  Context *ctx = op_context(kernel);
  if (requests.len) qsort(requests.data, requests.len, sizeof(Request), compare_requests);
  Value *number = NULL;
  for (uint32_t i = 0; i < requests.len; i++) {
    if (!i || compare_requests(&requests.data[i - 1], &requests.data[i])) {
      number = block_add_argument(op_body(kernel, 0), ctx->index, kernel->loc);
      vec_push(&ctx->scratch, entries, kernel_argument_entry(ctx, requests.data[i].number));
    }
    value_replace_uses(requests.data[i].result, number);
    if (!op_is_used(defining_op(requests.data[i].result)))
      op_erase(defining_op(requests.data[i].result));
  }
}

/* The host must know the capacity, so this size is an argument even if the kernel ignores it. */
static void pass_shared_memory_size(Op *kernel, Op *memory, AttrVec *entries) {
  Context *ctx = op_context(kernel);
  Value *size = block_add_argument(op_body(kernel, 0), ctx->index, kernel->loc);
  const Attr *entry = kernel_argument_entry(ctx, (KernelArgument){ARGUMENT_SHARED_MEMORY_SIZE});
  vec_push(&ctx->scratch, entries,
           dict_with(ctx, entry, str(SHARED_MEMORY_CAPACITY_NAME),
                     op_attr(memory, SHARED_MEMORY_CAPACITY_NAME)));
  while (first_use(result(memory, 0)))
    replace(&(Rewriter){ctx}, use_user(first_use(result(memory, 0))), size);
  op_erase(memory);
}

static Op *find_shared_memory(Op *kernel) {
  if (!may_hold_kind(op_context(kernel), GPU_DYNAMIC_SHARED_MEMORY)) return NULL;
  FOR_EACH_OP (op, op_body(kernel, 0))
    if (op->kind == GPU_DYNAMIC_SHARED_MEMORY && op_attr(op, SHARED_MEMORY_CAPACITY_NAME))
      return op;
  return NULL;
}

static void pass_numbers(PassRun *run, Op *kernel, SpirvConverter *lengths) {
  Block *entry = op_body(kernel, 0);
  Types inputs = function_inputs(function_type(kernel));
  Op *shared_memory = find_shared_memory(kernel);
  Requests requests = {0};
  bool has_work = shared_memory != NULL;
  for (size_t i = 0; i < inputs.len; i++) {
    if (is_memref(inputs.data[i])) find_requests(&requests, argument(entry, i), lengths);
    has_work |= requests.len || has_unknown_span(inputs.data[i]);
  }
  if (!has_work || !take_step(run->steps, "gpu-pass-memref-numbers", kernel)) return;
  list_source_arguments(kernel);
  AttrVec entries = {0};
  for (size_t i = 0; i < inputs.len; i++)
    vec_push(&run->ctx->scratch, &entries, op_attr(kernel, KERNEL_ARGUMENTS_NAME)->attrs.data[i]);
  uint32_t first_new = entry->arguments.len;
  grant_requests(kernel, requests, &entries);
  if (shared_memory) pass_shared_memory_size(kernel, shared_memory, &entries);
  move_before_attributions(entry, (uint32_t)inputs.len, first_new);
  for (size_t i = 0; i < inputs.len; i++)
    if (has_unknown_span(inputs.data[i])) make_flat(argument(entry, i));
  update_signature(kernel, AS(Attrs, entries));
}

void pass_memref_numbers(PassRun *run, Op *module, bool reads_lengths) {
  if (has_quirk(run->ctx, QUIRK_MEMREF_MISSING_OPS)) return;
  reads_lengths &= !has_capability(gpu_module_target(module), SpvCapabilityKernel);
  SpirvConverter *lengths =
      reads_lengths ? converter_for(gpu_module_target(module), type_options(run)) : NULL;
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op)) pass_numbers(run, op, lengths);
}
