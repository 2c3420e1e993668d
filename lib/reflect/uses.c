/* Which variables an entry point uses, and how. */
#include "dialect/spirv/opaque.h"
#include "ir/symbol.h"
#include "reflect/parts.h"

typedef struct Search {
  Map seen;
  ValueVec pending;
} Search;

static void follow(Search *search, Value *value) {
  if (map_get(&search->seen, value)) return;
  map_put(&search->seen, value, value);
  vec_push(search->seen.arena, &search->pending, value);
}

static bool follow_call(Search *search, Op *module, const Use *use) {
  Op *call = use_user(use), *callee = lookup_symbol_in(module, prop(call, CALLEE));
  if (!op_body(callee, 0)) return false;
  follow(search, argument(op_body(callee, 0), use_index(use)));
  return true;
}

/* A use that is not known here may do anything. */
static Access access_by(Search *search, Op *module, const Use *use) {
  Op *user = use_user(use);
  bool is_first = use_index(use) == 0;
  if (is_access_chain(user) || (user->kind == SPIRV_BITCAST && is_pointer(result_type(user, 0))) ||
      (user->kind == SPIRV_LOAD && is_image(result_type(user, 0)))) {
    follow(search, result(user, 0));
    return ACCESS_NONE;
  }
  switch (user->kind) {
  case SPIRV_FUNCTION_CALL:
    return follow_call(search, module, use) ? ACCESS_NONE : ACCESS_READ_WRITE;
  case SPIRV_ARRAY_LENGTH: return ACCESS_NONE;
  case SPIRV_LOAD:
  case SPIRV_ATOMIC_LOAD:
  case SPIRV_IMAGE_READ:
  case SPIRV_KHR_COOPERATIVE_MATRIX_LOAD: return ACCESS_READ;
  case SPIRV_STORE:
  case SPIRV_IMAGE_WRITE:
  case SPIRV_KHR_COOPERATIVE_MATRIX_STORE: return is_first ? ACCESS_WRITE : ACCESS_READ_WRITE;
  case SPIRV_COPY_MEMORY: return is_first ? ACCESS_WRITE : ACCESS_READ;
  default: return ACCESS_READ_WRITE;
  }
}

Access access_through(Op *module, Value *pointer) {
  Arena *scratch = &op_context(module)->scratch;
  ArenaMark mark = arena_mark(scratch);
  Search search = {{scratch}};
  Access access = ACCESS_NONE;
  for (follow(&search, pointer); search.pending.len;) {
    Value *value = vec_pop(&search.pending);
    FOR_EACH_USE (use, value) access |= access_by(&search, module, use);
  }
  arena_release(scratch, mark);
  return access;
}

typedef struct FunctionUses {
  UsedVariables variables;
  OpVec callees;
} FunctionUses;

/* A detached spirv.GlobalVariable stands for an untyped one. NULL for what is not a variable. */
static Op *typed_variable(Uses *uses, Op *symbol) {
  if (symbol->kind == SPIRV_GLOBAL_VARIABLE) return symbol;
  if (!is_opaque_op(symbol) || !is_variable_opcode(opaque_opcode(symbol))) return NULL;
  Op *typed = map_get(&uses->typed_variables, symbol);
  if (typed) return typed;
  Attrs props = ATTRS(attr_type(opaque_variable_type(symbol)), symbol_name(symbol));
  typed = op_create(op_context(symbol),
                    &(OpState){SPIRV_GLOBAL_VARIABLE, .loc = symbol->loc, .props = props});
  for (size_t i = 0; i < dict_size(op_attrs(symbol)); i++) {
    NamedAttr attr = dict_entry(op_attrs(symbol), i);
    op_set_attr(typed, attr.name->bytes, attr.value);
  }
  uses->typed_variables.arena = uses->functions.arena;
  map_put(&uses->typed_variables, symbol, typed);
  return typed;
}

static const FunctionUses *uses_in(Uses *uses, Op *function) {
  Arena *scratch = uses->functions.arena;
  FunctionUses *own = map_get(&uses->functions, function);
  if (own) return own;
  own = ARENA_NEW(scratch, FunctionUses, 1);
  FOR_EACH_NESTED_OP (op, function) {
    if (op->kind != SPIRV_ADDRESS_OF && op->kind != SPIRV_REFERENCE_OF &&
        op->kind != SPIRV_FUNCTION_CALL)
      continue;
    Op *symbol = lookup_symbol_in(uses->module, prop(op, REFERENCED_SYMBOL));
    if (op->kind == SPIRV_FUNCTION_CALL) {
      vec_push(scratch, &own->callees, symbol);
    } else if (typed_variable(uses, symbol)) {
      UsedVariable used = {typed_variable(uses, symbol),
                           access_through(uses->module, result(op, 0))};
      vec_push(scratch, &own->variables, used);
    }
  }
  map_put(&uses->functions, function, own);
  return own;
}

static void add_variable(UsedVariables *list, Map *places, UsedVariable used) {
  if (!map_get(places, used.global)) {
    vec_push(places->arena, list, used);
    map_put_number(places, used.global, list->len);
  }
  list->data[map_get_number(places, used.global) - 1].access |= used.access;
}

static int compare_variables(const void *left, const void *right) {
  const Op *a = ((const UsedVariable *)left)->global, *b = ((const UsedVariable *)right)->global;
  if (binding_key(a) != binding_key(b)) return binding_key(a) < binding_key(b) ? -1 : 1;
  return strcmp(symbol_name(a)->bytes.data, symbol_name(b)->bytes.data);
}

UsedVariables used_variables(Uses *uses, Op *entry_point) {
  Arena *scratch = uses->functions.arena;
  UsedVariables list = {0};
  Map places = {scratch}, called = {scratch};
  Attrs listed = prop(entry_point, ENTRY_POINT_INTERFACE)->attrs;
  for (size_t i = 0; i < listed.len; i++) {
    Op *variable = typed_variable(uses, lookup_symbol_in(uses->module, listed.data[i]));
    add_variable(&list, &places, (UsedVariable){variable});
  }
  OpVec pending = {0};
  vec_push(scratch, &pending,
           lookup_symbol_in(uses->module, prop(entry_point, ENTRY_POINT_FUNCTION)));
  while (pending.len) {
    Op *function = vec_pop(&pending);
    if (map_get(&called, function)) continue;
    map_put(&called, function, function);
    const FunctionUses *own = uses_in(uses, function);
    for (uint32_t i = 0; i < own->variables.len; i++)
      add_variable(&list, &places, own->variables.data[i]);
    for (uint32_t i = 0; i < own->callees.len; i++)
      vec_push(scratch, &pending, own->callees.data[i]);
  }
  if (list.len) qsort(list.data, list.len, sizeof *list.data, compare_variables);
  return list;
}
