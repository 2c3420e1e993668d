/* Barriers and group operations become calls of the functions that stand for them in LLVM IR for
 * SPIR-V: __spirv_ and the instruction's name, mangled as C++. */
#include "convert/spirv_to_llvm/patterns.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

static Op *declare_beside(Rewriter *rw, Op *from, Str name, const Type *type) {
  Op *module = nearest_symbol_table(from);
  Op *callee = module ? llvm_declare(rw, module, name, type) : NULL;
  if (!callee) decline(rw, "it needs to call @{}, but that name stands for something else", name);
  return callee;
}

Op *call_external(Rewriter *rw, Op *from, Str name, const Type *type, Values arguments) {
  Op *callee = declare_beside(rw, from, name, type);
  return callee ? llvm_call(rw, callee, arguments) : NULL;
}

/* Every integer counts as unsigned, since the operation's name says how it is read. */
static const char *mangled_scalar(const Type *type) {
  if (type == type->ctx->bf16) return "u6__bf16";
  if (is_float(type)) return type->width == 16 ? "Dh" : type->width == 32 ? "f" : "d";
  switch (type->width) {
  case 1: return "b";
  case 8: return "c";
  case 16: return "t";
  case 32: return "j";
  default: return "m";
  }
}

static Str mangled_name(Op *op, Value *const *in) {
  Context *ctx = op_context(op);
  const char *instruction = instruction_name(op_spec(op)->info->opcode) + strlen("Op");
  Str integers = {"iii", op_spec(op)->prop_count};
  Str name = format_text(ctx, "_Z{}__spirv_{}{}", strlen("__spirv_") + strlen(instruction),
                         instruction, integers);
  for (uint32_t i = 0; i < op->noperands; i++) {
    const Type *type = in[i]->type;
    if (is_vector(type)) name = format_text(ctx, "{}Dv{}_", name, element_count(type));
    name = format_text(ctx, "{}{}", name, mangled_scalar(element_or_self(type)));
  }
  return name;
}

/* The properties, which are all enumerations, are passed first. */
bool lower_to_builtin(Rewriter *rw, Op *op, Value *const *in) {
  Context *ctx = rw->ctx;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!is_int_or_float(element_or_self(in[i]->type)))
      return decline(rw, "no built-in function takes {}", in[i]->type);
  ValueVec arguments = {0};
  for (unsigned i = 0; i < op_spec(op)->prop_count; i++)
    vec_push(&ctx->scratch, &arguments, llvm_i32(rw, enum_value(prop(op, i))));
  for (uint32_t i = 0; i < op->noperands; i++) vec_push(&ctx->scratch, &arguments, in[i]);

  const Type *returned = op->nresults ? converted_result(rw, op) : NULL;
  const Type *type = llvm_function_type(ctx, types_of(AS(Values, arguments)), returned, false);
  Op *callee = declare_beside(rw, op, mangled_name(op, in), type);
  if (!callee) return false;
  if (!prop(callee, LLVM_FUNC_HINTS)) {
    set_prop(rw, callee, LLVM_FUNC_CONVENTION,
             attr_enum(ctx, &llvm_convention_enum, CONVENTION_SPIR));
    for (unsigned i = LLVM_FUNC_HINTS; i < LLVM_FUNC_ALWAYS_INLINE; i++)
      set_prop(rw, callee, i, ctx->unit);
  }
  return replace_with_op(rw, op, llvm_call(rw, callee, AS(Values, arguments)));
}

#define BUILTIN(name, root) LOWERING(name, root, lower_to_builtin)
#define EXTRA(name, root) EXTRA_LOWERING(name, root, lower_to_builtin)

static const Pattern rows[] = {
    BUILTIN("control-barrier", SPIRV_CONTROL_BARRIER),
    BUILTIN("barrier-arrive", SPIRV_INTEL_CONTROL_BARRIER_ARRIVE),
    BUILTIN("barrier-wait", SPIRV_INTEL_CONTROL_BARRIER_WAIT),
    BUILTIN("group-iadd", SPIRV_GROUP_IADD),
    BUILTIN("group-smin", SPIRV_GROUP_SMIN),
    BUILTIN("group-smax", SPIRV_GROUP_SMAX),
    BUILTIN("group-umin", SPIRV_GROUP_UMIN),
    BUILTIN("group-umax", SPIRV_GROUP_UMAX),
    BUILTIN("group-fadd", SPIRV_GROUP_FADD),
    BUILTIN("group-fmin", SPIRV_GROUP_FMIN),
    BUILTIN("group-fmax", SPIRV_GROUP_FMAX),
    EXTRA("group-imul", SPIRV_KHR_GROUP_IMUL),
    EXTRA("group-fmul", SPIRV_KHR_GROUP_FMUL),
    EXTRA("group-broadcast", SPIRV_GROUP_BROADCAST),
    EXTRA("subgroup-ballot", SPIRV_KHR_SUBGROUP_BALLOT),
    BUILTIN("non-uniform-iadd", SPIRV_GROUP_NON_UNIFORM_IADD),
    BUILTIN("non-uniform-imul", SPIRV_GROUP_NON_UNIFORM_IMUL),
    BUILTIN("non-uniform-smin", SPIRV_GROUP_NON_UNIFORM_SMIN),
    BUILTIN("non-uniform-smax", SPIRV_GROUP_NON_UNIFORM_SMAX),
    BUILTIN("non-uniform-umin", SPIRV_GROUP_NON_UNIFORM_UMIN),
    BUILTIN("non-uniform-umax", SPIRV_GROUP_NON_UNIFORM_UMAX),
    BUILTIN("non-uniform-fadd", SPIRV_GROUP_NON_UNIFORM_FADD),
    BUILTIN("non-uniform-fmul", SPIRV_GROUP_NON_UNIFORM_FMUL),
    BUILTIN("non-uniform-fmin", SPIRV_GROUP_NON_UNIFORM_FMIN),
    BUILTIN("non-uniform-fmax", SPIRV_GROUP_NON_UNIFORM_FMAX),
    BUILTIN("non-uniform-bitwise-and", SPIRV_GROUP_NON_UNIFORM_BITWISE_AND),
    BUILTIN("non-uniform-bitwise-or", SPIRV_GROUP_NON_UNIFORM_BITWISE_OR),
    BUILTIN("non-uniform-bitwise-xor", SPIRV_GROUP_NON_UNIFORM_BITWISE_XOR),
    BUILTIN("non-uniform-logical-and", SPIRV_GROUP_NON_UNIFORM_LOGICAL_AND),
    BUILTIN("non-uniform-logical-or", SPIRV_GROUP_NON_UNIFORM_LOGICAL_OR),
    BUILTIN("non-uniform-logical-xor", SPIRV_GROUP_NON_UNIFORM_LOGICAL_XOR),
    EXTRA("non-uniform-broadcast", SPIRV_GROUP_NON_UNIFORM_BROADCAST),
    EXTRA("non-uniform-shuffle", SPIRV_GROUP_NON_UNIFORM_SHUFFLE),
    EXTRA("non-uniform-shuffle-up", SPIRV_GROUP_NON_UNIFORM_SHUFFLE_UP),
    EXTRA("non-uniform-shuffle-down", SPIRV_GROUP_NON_UNIFORM_SHUFFLE_DOWN),
    EXTRA("non-uniform-shuffle-xor", SPIRV_GROUP_NON_UNIFORM_SHUFFLE_XOR),
    EXTRA("non-uniform-rotate", SPIRV_GROUP_NON_UNIFORM_ROTATE_KHR),
    EXTRA("non-uniform-quad-swap", SPIRV_GROUP_NON_UNIFORM_QUAD_SWAP),
    EXTRA("non-uniform-elect", SPIRV_GROUP_NON_UNIFORM_ELECT),
    EXTRA("non-uniform-all", SPIRV_GROUP_NON_UNIFORM_ALL),
    EXTRA("non-uniform-any", SPIRV_GROUP_NON_UNIFORM_ANY),
    EXTRA("non-uniform-all-equal", SPIRV_GROUP_NON_UNIFORM_ALL_EQUAL),
    EXTRA("non-uniform-ballot", SPIRV_GROUP_NON_UNIFORM_BALLOT),
    EXTRA("non-uniform-ballot-find-lsb", SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_LSB),
    EXTRA("non-uniform-ballot-find-msb", SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_MSB),
    EXTRA("non-uniform-ballot-bit-count", SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT),
    EXTRA("non-uniform-broadcast-first", SPIRV_GROUP_NON_UNIFORM_BROADCAST_FIRST),
    EXTRA("non-uniform-quad-broadcast", SPIRV_GROUP_NON_UNIFORM_QUAD_BROADCAST),
    EXTRA("non-uniform-inverse-ballot", SPIRV_GROUP_NON_UNIFORM_INVERSE_BALLOT),
    EXTRA("non-uniform-ballot-bit-extract", SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT),
    {0},
};

const PatternSet llvm_group_patterns = {rows, llvm_quirks};
