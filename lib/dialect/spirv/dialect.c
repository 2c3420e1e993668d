#include "dialect/shared/shaped.h"
#include "dialect/spirv/builders.h"
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/eval.h"
#include "dialect/spirv/op_hooks.h"
#include "dialect/ub/ub.h"
#include "ir/dense.h"

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/spirv/ops.def"
#undef OP
};

static bool holds_cooperative_matrix(const Attr *attr) { return is_cooperative_matrix(attr->type); }

// clang-format off
static const AttrConstraint attr_constraints[] = {
    {"alignment", "32-bit signless integer attribute whose value is positive and whose value is a "
     "power of two > 0", is_alignment, STORED_AS(ATTR_INTEGER), "i32"},
    {"coop_type", "type attribute of any SPIR-V cooperative matrix type", holds_cooperative_matrix,
     STORED_AS(ATTR_TYPE)},
    {"int_elements", "integer elements attribute", is_dense_ints, STORED_AS(ATTR_DENSE)},
    {"linkage", "", STORED_AS(SPIRV_ATTR_LINKAGE)},
    {"vce", "version-capability-extension attribute", STORED_AS(SPIRV_ATTR_VCE)},
#define ROW(name, summary) {#name, summary, .enumeration = &spirv_##name##_enum},
    SPIRV_ENUMS(ROW)
#undef ROW
    {0},
};

static const EnumDef *const enums[] = {
#define ROW(name, summary) &spirv_##name##_enum,
    SPIRV_ENUMS(ROW)
#undef ROW
    NULL,
};

static const SyntaxHook syntax_hooks[] = {
#define ROW(name) {#name, parse_spirv_##name, print_spirv_##name},
    SPIRV_CORE_SYNTAX(ROW)
#undef ROW
    SPIRV_VALUE_SYNTAX_HOOKS,
    {0},
};
// clang-format on

static Value *materialize(Rewriter *rw, const Attr *value, const Type *type) {
  if (is_poison(value)) return build_constant(rw, UB_POISON, type, value);
  bool has_constants =
      dialect_of_kind(type->kind) == DIALECT_SPIRV ? is_array(type) : is_spirv_type(type);
  return has_constants ? spirv_constant(rw, type, value) : NULL;
}

const Dialect spirv_dialect = {
    DIALECT_SPIRV,
    "spirv",
    ops,
    COUNT_OF(ops),
    .type_constraints = spirv_type_constraints,
    .attr_constraints = attr_constraints,
    .type_rules = spirv_type_rules,
    .syntax_hooks = syntax_hooks,
    .enums = enums,
    .parse_type = parse_spirv_type,
    .print_type = print_spirv_type,
    .parse_attr = parse_spirv_attr,
    .print_attr = print_spirv_attr,
    .verify_attr = verify_spirv_attr,
    .verify_argument_attr = verify_spirv_argument_attr,
    .verify_result_attr = verify_spirv_result_attr,
    .materialize = materialize,
    .canonicalizers = &spirv_canonicalizers,
    .is_for_device = true,
    .device_attr = "spirv.target_env",
    .describe_type = spirv_value_layout,
    EVALUATORS(spirv_evaluators, spirv_conversion_evaluators, spirv_group_evaluators,
               spirv_memory_evaluators, spirv_value_evaluators),
};
