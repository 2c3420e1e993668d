#include "transform/spirv/interface.h"

#include "dialect/spirv/opaque.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

static const OpVec *references_of(Interfaces *interfaces, Op *function) {
  Context *ctx = op_context(function);
  OpVec *references = map_get(&interfaces->references, function);
  if (references) return references;
  references = ARENA_NEW(&ctx->scratch, OpVec, 1);
  FOR_EACH_NESTED_OP (op, function) {
    /* MLIR does not look into callees. */
    bool is_call =
        op->kind == SPIRV_FUNCTION_CALL && !has_quirk(ctx, QUIRK_ABI_BUILT_INS_OF_CALLEES);
    if (op->kind == SPIRV_ADDRESS_OF || op->kind == SPIRV_REFERENCE_OF || is_call)
      vec_push(&ctx->scratch, references,
               lookup_symbol_in(interfaces->module, prop(op, REFERENCED_SYMBOL)));
  }
  map_put(&interfaces->references, function, references);
  return references;
}

static bool is_new(Interfaces *interfaces, const Op *symbol) {
  if (!symbol || map_get_number(&interfaces->visited, symbol) == interfaces->searches) return false;
  map_put_number(&interfaces->visited, symbol, interfaces->searches);
  return true;
}

static void list_variable(const Interfaces *interfaces, const Op *global, AttrVec *names) {
  if (interfaces->version >= SpvVersion1_4 || is_opaque_op(global) ||
      storage_class_of(global_type(global)) == SpvStorageClassInput ||
      storage_class_of(global_type(global)) == SpvStorageClassOutput)
    vec_push(&op_context(global)->scratch, names, attr_symbol_ref(symbol_name(global)));
}

const Attr *interface_of(Interfaces *interfaces, Op *function, Attrs listed) {
  Context *ctx = op_context(function);
  interfaces->references.arena = interfaces->visited.arena = &ctx->scratch;
  interfaces->searches++;
  AttrVec names = {0};
  for (size_t i = 0; i < listed.len; i++) {
    Op *global = lookup_symbol_in(interfaces->module, listed.data[i]);
    if (is_new(interfaces, global)) list_variable(interfaces, global, &names);
  }
  OpVec functions = {0};
  vec_push(&ctx->scratch, &functions, function);
  for (uint32_t next = 0; next < functions.len; next++) {
    const OpVec *references = references_of(interfaces, functions.data[next]);
    for (uint32_t i = 0; i < references->len; i++) {
      Op *symbol = references->data[i];
      if (!is_new(interfaces, symbol)) continue;
      if (symbol->kind == SPIRV_GLOBAL_VARIABLE ||
          (is_opaque_op(symbol) && is_variable_opcode(opaque_opcode(symbol))))
        list_variable(interfaces, symbol, &names);
      else if (symbol->nregions)
        vec_push(&ctx->scratch, &functions, symbol);
    }
  }
  return attr_array(ctx, AS(Attrs, names));
}
