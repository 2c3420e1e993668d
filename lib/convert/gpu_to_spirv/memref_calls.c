/* Logical addressing cannot pass most pointers, so for Vulkan calls that take a memref are inlined.
 * For OpenCL only those are whose memrefs are more than a pointer into a known kind of memory. */
#include "convert/gpu_to_spirv/memory.h"
#include "convert/memref_to_spirv/descriptor.h"
#include "dialect/func/func.h"
#include "dialect/scf/scf.h"
#include "dialect/spirv/spirv.h"
#include "ir/limits.h"
#include "ir/symbol.h"
#include "rewrite/rewriter.h"

/* Functions that each call the next twice would otherwise grow without bound. */
enum { MAX_INLINED_OPS = 1 << 20 };
/* A chain of helpers that each call the next inside an scf.if becomes one nest. */
enum { MAX_CALL_NESTING = MAX_REGION_DEPTH / 4 };

typedef struct Inlining {
  bool for_opencl;
  bool asks_sizes;        /* some helper does */
  bool has_shared_memory; /* some helper uses the dynamic shared memory, which is its kernel's */
  Map depths;             /* for each call, how many inlined calls it came through */
  Map inlined;            /* functions */
  Map needed;             /* the ops of the module that stay */
  OpVec waiting;          /* those of them whose calls are still to be looked at */
  size_t helpers, inlined_ops;
  bool recurses;
} Inlining;

static bool is_helper(const Op *op) { return op_is(op, FUNC_FUNC) && op_body(op, 0); }

static bool passes_memrefs(const Op *function) {
  Types types = function_type(function)->types;
  for (size_t i = 0; i < types.len; i++)
    if (is_any_memref(types.data[i])) return true;
  return false;
}

/* Its buffer may get the type of its lanes, which no signature can follow. */
static bool may_be_split(const Type *element) {
  if (!is_vector(element) && !is_complex(element)) return false;
  return bits_per_lane(element->element) < 32 || (is_vector(element) && !is_spirv_vector(element));
}

/* Whether a pointer cannot stand for the memrefs of this signature, whoever calls it. */
static bool needs_inlining(const Inlining *self, const Op *function) {
  if (self->has_shared_memory) return true;
  if (!self->for_opencl) return passes_memrefs(function);
  Types types = function_type(function)->types;
  for (size_t i = 0; i < types.len; i++)
    if (is_any_memref(types.data[i]) &&
        (!has_static_layout(types.data[i]) || may_be_split(types.data[i]->element) ||
         (self->asks_sizes && !has_static_shape(types.data[i]))))
      return true;
  return false;
}

/* A view may start anywhere, and an alloca or a table is not in the memory that its type names. */
static bool is_plain_pointer(const Value *memref) {
  const Op *op = defining_op(memref);
  if (op_is(op, MEMREF_CAST))
    return is_memref(operand_type(op, 0)) && !view_op_of(operand(op, 0)) &&
           is_plain_pointer(operand(op, 0)) &&
           flat_type(operand_type(op, 0)) == flat_type(memref->type);
  if (!op)
    return has_trait(block_owner(defining_block(memref)), FUNCTION) &&
           is_entry_block(defining_block(memref));
  return (op->kind == MEMREF_MEMORY_SPACE_CAST && !view_op_of(operand(op, 0))) ||
         (!op->noperands && !op->nregions && memref_space(memref->type));
}

static bool should_inline(const Inlining *self, const Op *call, const Op *callee) {
  if (!is_helper(callee) || is_within(call, callee)) return false;
  if (needs_inlining(self, callee)) return true;
  for (uint32_t i = 0; i < call->nresults; i++)
    if (is_memref(result_type(call, i))) return true;
  for (uint32_t i = 0; i < call->noperands; i++)
    if (is_memref(operand_type(call, i)) && !is_plain_pointer(operand(call, i))) return true;
  return false;
}

static bool is_return(const Op *op) {
  return op->kind == FUNC_RETURN || op->kind == SPIRV_RETURN || op->kind == SPIRV_RETURN_VALUE;
}

/* An earlier pass may have left returns of SPIR-V, which can be nested or have converted types. */
static bool returns_can_yield(Op *callee) {
  Types results = function_results(function_type(callee));
  FOR_EACH_NESTED_OP (op, callee) {
    if (!is_return(op)) continue;
    if (parent_op(op) != callee || op->noperands != results.len) return false;
    for (uint32_t i = 0; i < op->noperands; i++)
      if (operand_type(op, i) != results.data[i]) return false;
  }
  return true;
}

/* The body becomes that of an scf.execute_region, which stays if it has several blocks. */
static void inline_call(Inlining *self, Op *call, Op *callee) {
  Rewriter rw = {op_context(call), after_op(call), call->loc};
  Op *copy = build_op(&rw, SCF_EXECUTE_REGION, .types = result_types(call));
  Region *body = op_region(copy, 0);
  Map copies = {0};
  for (uint32_t i = 0; i < call->noperands; i++)
    map_put(&copies, argument(op_body(callee, 0), i), operand(call, i));
  region_clone(op_region(callee, 0), body, NULL, &copies);
  map_free(&copies);
  FOR_EACH_NESTED_OP (op, copy)
    if (op->kind == FUNC_CALL)
      map_put_number(&self->depths, op, map_get_number(&self->depths, call) + 1);
  FOR_EACH_BLOCK (block, body) {
    Op *exit = block->last;
    if (!is_return(exit)) continue;
    rw.cursor = before_op(exit);
    build_op(&rw, SCF_YIELD, .loc = exit->loc, .operands = operands_of(exit));
    op_erase(exit);
  }
  Op *yield =
      has_one_block(body) && body->first->last->kind == SCF_YIELD ? body->first->last : NULL;
  for (uint32_t i = 0; i < call->nresults; i++)
    value_replace_uses(result(call, i), yield ? operand(yield, i) : result(copy, i));
  map_put(&self->inlined, callee, callee);
  if (!yield) return;
  op_erase(yield);
  inline_block(&rw, body->first, before_op(copy), (Values){0});
  op_erase(copy);
}

/* Returns the number of helpers, or 0 if none can need inlining. */
static size_t survey_helpers(Inlining *self, Op *module) {
  bool looks_inside =
      self->for_opencl || may_hold_kind(op_context(module), GPU_DYNAMIC_SHARED_MEMORY);
  size_t count = 0;
  bool has_memrefs = false;
  FOR_EACH_OP (function, op_body(module, 0)) {
    if (!is_helper(function)) continue;
    count++;
    has_memrefs |= passes_memrefs(function);
    for (Op *op = function; op && looks_inside; op = next_in_preorder(op, function)) {
      self->has_shared_memory |= op->kind == GPU_DYNAMIC_SHARED_MEMORY;
      self->asks_sizes |= op->kind == MEMREF_DIM || op->kind == MEMREF_COPY ||
                          op->kind == MEMREF_EXTRACT_STRIDED_METADATA;
    }
  }
  return has_memrefs || self->has_shared_memory ? count : 0;
}

static void keep(Inlining *self, Op *op) {
  if (map_get(&self->needed, op)) return;
  map_put(&self->needed, op, op);
  vec_push(NULL, &self->waiting, op);
}

static bool is_nested_deeply(const Op *op) {
  unsigned depth = 0;
  for (; op && depth <= MAX_CALL_NESTING; op = parent_op(op)) depth++;
  return op != NULL;
}

static bool wants_inlining(Inlining *self, const Op *call, Op *callee) {
  /* No shader may recurse, so the conversion goes on to refuse this one. */
  self->recurses |= map_get_number(&self->depths, call) > self->helpers;
  return !self->recurses && should_inline(self, call, callee) && returns_can_yield(callee);
}

static bool check_limits(Inlining *self, Op *call, Op *callee) {
  FOR_EACH_NESTED_OP (op, callee) self->inlined_ops++;
  if (self->inlined_ops > MAX_INLINED_OPS)
    return op_plain_error(call, "inlining the calls that pass memrefs would add more than {} ops",
                          MAX_INLINED_OPS);
  return !is_nested_deeply(call) ||
         op_plain_error(call,
                        "a call that passes memrefs cannot be inlined inside more than {} regions",
                        MAX_CALL_NESTING);
}

/* Inlines into the waiting functions, and into all that they still refer to afterwards. */
static bool inline_into_waiting(PassRun *run, Inlining *self, Op *module) {
  for (uint32_t i = 0; i < self->waiting.len; i++) {
    Op *function = self->waiting.data[i];
    for (Op *op = function, *next; op; op = next) {
      bool names_function = op->kind == FUNC_CALL || op->kind == FUNC_CONSTANT;
      Op *callee = names_function ? lookup_symbol_in(module, prop(op, CALLEE)) : NULL;
      bool inlines = callee && op->kind == FUNC_CALL && wants_inlining(self, op, callee) &&
                     take_step(run->steps, "gpu-inline-memref-call", op);
      if (inlines && !check_limits(self, op, callee)) return false;
      if (inlines)
        inline_call(self, op, callee);
      else if (callee)
        keep(self, callee);
      next = next_in_preorder(op, function);
      if (inlines) op_erase(op);
    }
  }
  self->waiting.len = 0;
  return true;
}

/* From the kernels outward, so that nothing is inlined into a helper that goes. */
static bool inline_into_needed(PassRun *run, Inlining *self, Op *module) {
  FOR_EACH_OP (op, op_body(module, 0))
    if (!is_helper(op)) keep(self, op);
  if (!inline_into_waiting(run, self, module)) return false;
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (is_helper(op) && !map_get(&self->inlined, op) && !needs_inlining(self, op)) keep(self, op);
    if (!inline_into_waiting(run, self, module)) return false;
  }
  FOR_EACH_OP_SAFE (op, op_body(module, 0))
    if (!map_get(&self->needed, op)) op_erase(op);
  return true;
}

bool inline_memref_calls(PassRun *run, Op *module, bool for_opencl) {
  Inlining self = {for_opencl};
  self.helpers = survey_helpers(&self, module);
  bool ok = !self.helpers || inline_into_needed(run, &self, module);
  map_free(&self.inlined);
  map_free(&self.depths);
  map_free(&self.needed);
  vec_free(&self.waiting);
  return ok;
}
