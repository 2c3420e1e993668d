#include "dialect/llvm/hooks.h"
#include "dialect/shared/shaped.h"
#include "text/attr_parser.h"
#include "text/printer.h"

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/llvm/ops.def"
#undef OP
};

// clang-format off
const EnumDef llvm_linkage_enum = {"llvm", "linkage", ENUM_ANGLE,
  ENUM_CASES({"private", LINKAGE_PRIVATE}, {"internal", LINKAGE_INTERNAL}, {"external", LINKAGE_EXTERNAL}),
  .class_name = "::mlir::LLVM::Linkage", .attr_name = "LinkageAttr"};
const EnumDef llvm_convention_enum = {"llvm", "cconv", ENUM_ANGLE,
  ENUM_CASES({"ccc", CONVENTION_C}, {"spir_funccc", CONVENTION_SPIR}),
  .class_name = "::mlir::LLVM::CConv", .attr_name = "CConvAttr"};
static const EnumDef tail_call_enum = {"llvm", "tailcallkind", ENUM_ANGLE, ENUM_CASES({"none", 0}),
  .class_name = "::mlir::LLVM::TailCallKind", .attr_name = "TailCallKindAttr"};
static const EnumDef fast_math_enum = {"llvm", "fastmath", ENUM_ANGLE, ENUM_CASES({"none", 0}),
  .class_name = "::mlir::LLVM::FastmathFlags", .attr_name = "LLVM_FastmathFlagsAttr"};
const EnumDef llvm_int_predicate_enum = {"llvm", "predicate", ENUM_I64,
  ENUM_CASES({"eq", ICMP_EQ}, {"ne", ICMP_NE}, {"slt", ICMP_SLT}, {"sle", ICMP_SLE}, {"sgt", ICMP_SGT},
             {"sge", ICMP_SGE}, {"ult", ICMP_ULT}, {"ule", ICMP_ULE}, {"ugt", ICMP_UGT}, {"uge", ICMP_UGE})};
const EnumDef llvm_float_predicate_enum = {"llvm", "predicate", ENUM_I64,
  ENUM_CASES({"oeq", FCMP_OEQ}, {"ogt", FCMP_OGT}, {"oge", FCMP_OGE}, {"olt", FCMP_OLT}, {"ole", FCMP_OLE},
             {"one", FCMP_ONE}, {"ord", FCMP_ORD}, {"ueq", FCMP_UEQ}, {"ugt", FCMP_UGT}, {"uge", FCMP_UGE},
             {"ult", FCMP_ULT}, {"ule", FCMP_ULE}, {"une", FCMP_UNE}, {"uno", FCMP_UNO})};
const EnumDef llvm_ordering_enum = {"llvm", "ordering", ENUM_I64,
  ENUM_CASES({"monotonic", ORDER_MONOTONIC}, {"acquire", ORDER_ACQUIRE}, {"release", ORDER_RELEASE},
             {"acq_rel", ORDER_ACQ_REL}, {"seq_cst", ORDER_SEQ_CST})};
/* The underscores keep MLIR's enumerators apart from C++'s keywords. */
const EnumDef llvm_atomic_operation_enum = {"llvm", "bin_op", ENUM_I64,
  ENUM_CASES({"xchg", RMW_XCHG}, {"add", RMW_ADD}, {"sub", RMW_SUB}, {"_and", RMW_AND}, {"_or", RMW_OR},
             {"_xor", RMW_XOR}, {"max", RMW_MAX}, {"min", RMW_MIN}, {"umax", RMW_UMAX}, {"umin", RMW_UMIN},
             {"fadd", RMW_FADD}, {"fmax", RMW_FMAX}, {"fmin", RMW_FMIN})};
// clang-format on

static const Attr *parse_predicate(Parser *p, const EnumDef *def) {
  const char *at = here(p);
  Str name;
  uint32_t value;
  if (!parse_string(p, &name)) return NULL;
  if (enum_from_name(def, name, &value)) return attr_enum(p->ctx, def, value);
  syntax_error(p, at, "'{}' is an incorrect value of the 'predicate' attribute", name);
  return NULL;
}
static const Attr *parse_int_predicate(Parser *p) {
  return parse_predicate(p, &llvm_int_predicate_enum);
}
static const Attr *parse_float_predicate(Parser *p) {
  return parse_predicate(p, &llvm_float_predicate_enum);
}
static void print_int_predicate(Printer *pr, const Attr *attr) {
  print_string(pr, str(enum_name(&llvm_int_predicate_enum, enum_value(attr))));
}
static void print_float_predicate(Printer *pr, const Attr *attr) {
  print_string(pr, str(enum_name(&llvm_float_predicate_enum, enum_value(attr))));
}

static bool holds_function_type(const Attr *attr) { return attr->type->kind == LLVM_TYPE_FUNCTION; }
static bool holds_value_type(const Attr *attr) { return is_llvm_type(attr->type); }
static bool is_zero(const Attr *attr) { return attr->value == 0; }
static bool is_llvm_alignment(const Attr *attr) {
  return is_alignment(attr) && attr->value <= 1 << 30;
}

static const AttrConstraint attr_constraints[] = {
    {"function_type", "type attribute of LLVM function type", holds_function_type,
     STORED_AS(ATTR_TYPE)},
    {"value_type", "type attribute of LLVM type", holds_value_type, STORED_AS(ATTR_TYPE)},
    {"alignment", "64-bit power of two", is_llvm_alignment, STORED_AS(ATTR_INTEGER), "i64"},
    {"not_atomic", "non-atomic ordering", is_zero, STORED_AS(ATTR_INTEGER), "i64"},
    {"linkage", "LLVM Linkage specification", .enumeration = &llvm_linkage_enum},
    {"cconv", "LLVM Calling Convention specification", .enumeration = &llvm_convention_enum},
    {"tailcallkind", "LLVM tail call kind", .enumeration = &tail_call_enum},
    {"fastmath", "LLVM fastmath flags", .enumeration = &fast_math_enum},
    {"ordering", "Atomic ordering for LLVM's memory model", .enumeration = &llvm_ordering_enum},
    {"atomic_operation", "llvm.atomicrmw binary operations",
     .enumeration = &llvm_atomic_operation_enum},
    {"int_predicate", "llvm.icmp comparison predicate", .enumeration = &llvm_int_predicate_enum,
     parse_int_predicate, print_int_predicate},
    {"float_predicate", "llvm.fcmp comparison predicate", .enumeration = &llvm_float_predicate_enum,
     parse_float_predicate, print_float_predicate},
    {0},
};

static bool is_numbers(const Type *type) {
  return is_int_or_float(element_or_self(type)) && is_llvm_type(type);
}
static bool is_number(const Type *type) { return !is_vector(type) && is_numbers(type); }
static bool is_lanes(const Type *type) { return is_vector(type) && is_numbers(type); }
static bool is_ints(const Type *type) {
  return is_numbers(type) && is_integer(element_or_self(type));
}
static bool is_floats(const Type *type) { return is_numbers(type) && !is_ints(type); }
static bool is_ints_or_pointer(const Type *type) { return is_ints(type) || is_llvm_pointer(type); }

#define OR_VECTOR(element) element " or LLVM dialect-compatible vector of " element
static const TypeConstraint type_constraints[] = {
    {"value", "LLVM dialect-compatible type", is_llvm_type},
    {"pointer", "LLVM pointer type", is_llvm_pointer},
    {"number", "signless integer or floating point LLVM type", is_number},
    {"numbers", "LLVM-compatible non-aggregate type", is_numbers},
    {"lanes", "LLVM dialect-compatible vector type", is_lanes},
    {"ints", OR_VECTOR("signless integer"), is_ints},
    {"floats", OR_VECTOR("floating point LLVM type"), is_floats},
    {"ints_or_pointer", OR_VECTOR("signless integer") " or LLVM pointer type", is_ints_or_pointer},
    {0},
};

static const Type *with_flag(const Type *type) {
  return is_llvm_type(type) ? llvm_struct_type(type->ctx, TYPES(type, type->ctx->i1), false) : NULL;
}
static const TypeRule type_rules[] = {{"with_flag", with_flag}, {0}};

static const EnumDef *const enums[] = {&llvm_linkage_enum, &llvm_convention_enum, &tail_call_enum,
                                       &fast_math_enum, NULL};

const Dialect llvm_dialect = {
    DIALECT_LLVM,
    "llvm",
    ops,
    COUNT_OF(ops),
    .type_constraints = type_constraints,
    .attr_constraints = attr_constraints,
    .type_rules = type_rules,
    .syntax_hooks = llvm_syntax_hooks,
    .enums = enums,
    .parse_type = llvm_parse_type,
    .print_type = llvm_print_type,
    .has_vector_elements = true,
    .is_partial = true,
};
