#include "dialect/spirv/kernel_arguments.h"

#include "ir/function.h"

static const char *const role_keys[] = {
    [ARGUMENT_VALUE] = "type",
    [ARGUMENT_SIZE] = "size_of",
    [ARGUMENT_STRIDE] = "stride_of",
    [ARGUMENT_OFFSET] = "offset_of",
    [ARGUMENT_SHARED_MEMORY_SIZE] = "dynamic_shared_memory_size",
};

static bool has_dimension(ArgumentRole role) {
  return role == ARGUMENT_SIZE || role == ARGUMENT_STRIDE;
}

static bool is_below(const Attr *number, size_t limit) {
  return is_int_attr(number) && (uint64_t)number->value < limit;
}

/* The type that the entry of a source argument gives, or NULL. */
static const Type *source_type(const Attr *entry) {
  const Attr *type = dict_get(entry, role_keys[ARGUMENT_VALUE]);
  return attr_is(type, ATTR_TYPE) ? type->type : NULL;
}

/* The entries before `index` must be well formed. */
static bool decode(const Attr *list, size_t index, KernelArgument *argument) {
  const Attr *entry = list->attrs.data[index];
  if (!attr_is(entry, ATTR_DICTIONARY)) return false;
  *argument = (KernelArgument){ARGUMENT_VALUE, source_type(entry), (uint32_t)index};
  if (argument->type) return !index || source_type(list->attrs.data[index - 1]);
  *argument = (KernelArgument){ARGUMENT_SHARED_MEMORY_SIZE, list->ctx->index};
  while (argument->role != ARGUMENT_VALUE && !dict_get(entry, role_keys[argument->role]))
    argument->role--;
  if (argument->role == ARGUMENT_SHARED_MEMORY_SIZE) return true;
  const Attr *source = dict_get(entry, role_keys[argument->role]);
  if (argument->role == ARGUMENT_VALUE || !is_below(source, index)) return false;
  argument->source = (uint32_t)source->value;
  const Type *memref = source_type(list->attrs.data[argument->source]);
  if (!memref || !is_memref(memref)) return false;
  if (!has_dimension(argument->role)) return true;
  const Attr *dimension = dict_get(entry, "dimension");
  argument->dimension = dimension ? (uint32_t)dimension->value : 0;
  return is_below(dimension, memref->shape.len);
}

bool are_kernel_arguments(const Attr *list) {
  if (!attr_is(list, ATTR_ARRAY)) return false;
  for (size_t i = 0; i < list->attrs.len; i++)
    if (!decode(list, i, &(KernelArgument){0})) return false;
  return true;
}

static const Attr *list_of(const Op *function) {
  return dict_get(op_attrs(function), KERNEL_ARGUMENTS_NAME);
}

size_t kernel_argument_count(const Op *function) {
  return are_kernel_arguments(list_of(function)) ? list_of(function)->attrs.len : 0;
}

KernelArgument kernel_argument(const Op *function, size_t index) {
  KernelArgument argument = {0};
  decode(list_of(function), index, &argument);
  return argument;
}

const Attr *kernel_argument_field(const Op *function, size_t index, const char *name) {
  return dict_get(list_of(function)->attrs.data[index], name);
}

void set_kernel_argument_field(Op *function, size_t index, const char *name, const Attr *value) {
  Context *ctx = op_context(function);
  Attrs old = list_of(function)->attrs;
  const Attr **entries = arena_copy(&ctx->scratch, old.data, old.len * sizeof(Attr *));
  entries[index] = dict_with(ctx, entries[index], str(name), value);
  op_set_attr(function, str(KERNEL_ARGUMENTS_NAME), attr_array(ctx, (Attrs){entries, old.len}));
}

const Attr *kernel_argument_entry(Context *ctx, KernelArgument argument) {
  const Attr *value = argument.role == ARGUMENT_VALUE ? attr_type(argument.type)
                      : argument.role == ARGUMENT_SHARED_MEMORY_SIZE
                          ? ctx->unit
                          : attr_int(ctx->i64, argument.source);
  const Attr *entry = dict_with(ctx, NULL, str(role_keys[argument.role]), value);
  if (!has_dimension(argument.role)) return entry;
  return dict_with(ctx, entry, str("dimension"), attr_int(ctx->i64, argument.dimension));
}

void list_source_arguments(Op *function) {
  Context *ctx = op_context(function);
  Types inputs = function_inputs(function_type(function));
  if (kernel_argument_count(function) == inputs.len) return;
  const Attr **entries = ARENA_NEW(&ctx->scratch, const Attr *, inputs.len);
  for (size_t i = 0; i < inputs.len; i++)
    entries[i] = kernel_argument_entry(ctx, (KernelArgument){ARGUMENT_VALUE, inputs.data[i]});
  op_set_attr(function, str(KERNEL_ARGUMENTS_NAME), attr_array(ctx, (Attrs){entries, inputs.len}));
}
