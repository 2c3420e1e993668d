/* Makes all accesses to aliased buffers of one binding go through one of them. */
#include "dialect/spirv/builders.h"
#include "quirks/quirks.h"
#include "rewrite/conversion.h"

/* Of a buffer that is one run-time array of scalars or vectors; else NULL. */
static const Type *buffer_element(const Type *pointer) {
  const Type *pointee = pointee_of(pointer);
  if (!is_struct(pointee) || struct_members(pointee).len != 1) return NULL;
  const Type *array = struct_members(pointee).data[0];
  if (!is_runtime_array(array) || !is_int_or_float(element_or_self(array->element))) return NULL;
  return spirv_size_in_bytes(array->element) > 0 ? array->element : NULL;
}

static const Type *element_in(const Op *global) { return buffer_element(global_type(global)); }
static int64_t lane_bytes(const Type *type) { return bits_per_lane(type) / 8; }

/* The first with the smallest vectors, or without vectors the smallest scalars. */
static Op *choose_kept(OpVec globals) {
  Op *kept = globals.data[0];
  for (uint32_t i = 0; i < globals.len; i++) {
    const Type *type = element_in(globals.data[i]), *best = element_in(kept);
    if (!type || (is_vector(type) && element_count(type) % 2)) return NULL;
    if (is_vector(type) != is_vector(best) ? is_vector(type)
                                           : spirv_size_in_bytes(type) < spirv_size_in_bytes(best))
      kept = globals.data[i];
  }
  for (uint32_t i = 0; i < globals.len; i++)
    if (lane_bytes(element_in(globals.data[i])) < lane_bytes(element_in(kept))) return NULL;
  return kept;
}

static bool is_aliased_resource(const Op *op) {
  return op->kind == SPIRV_GLOBAL_VARIABLE &&
         attr_is(dict_get(op_attrs(op), "aliased"), ATTR_UNIT) && prop(op, GLOBAL_DESCRIPTOR_SET) &&
         prop(op, GLOBAL_BINDING);
}

/* Fills `replacements`, which takes the name of each global that goes to the one that stays. */
static OpVec plan_replacements(Block *body, Map *replacements) {
  Arena *scratch = replacements->arena;
  Map by_descriptor = {scratch};
  VEC(OpVec *) bindings = {0};
  FOR_EACH_OP (op, body) {
    if (!is_aliased_resource(op)) continue;
    void **binding =
        map_place(&by_descriptor, ((uint64_t)prop(op, GLOBAL_DESCRIPTOR_SET)->id + 1) << 32 |
                                      prop(op, GLOBAL_BINDING)->id);
    if (!*binding) {
      *binding = ARENA_NEW(scratch, OpVec, 1);
      vec_push(scratch, &bindings, *binding);
    }
    vec_push(scratch, (OpVec *)*binding, op);
  }
  OpVec unaliased = {0};
  for (uint32_t i = 0; i < bindings.len; i++) {
    OpVec globals = *bindings.data[i];
    Op *kept = globals.len == 1 ? globals.data[0] : choose_kept(globals);
    if (!kept) continue;
    vec_push(scratch, &unaliased, kept);
    for (uint32_t j = 0; j < globals.len; j++)
      if (globals.data[j] != kept) map_put(replacements, prop(globals.data[j], GLOBAL_NAME), kept);
  }
  return unaliased;
}

/* The global that stays in place of the one that `op` declares or accesses, or NULL. */
static Op *replacement_for(const Map *replacements, Op *op) {
  if (op->kind == SPIRV_GLOBAL_VARIABLE) return map_get(replacements, prop(op, GLOBAL_NAME));
  if (op->kind == SPIRV_LOAD || op->kind == SPIRV_STORE) op = defining_op(operand(op, 0));
  while (op_is(op, SPIRV_ACCESS_CHAIN)) op = defining_op(operand(op, 0));
  return op_is(op, SPIRV_ADDRESS_OF)
             ? map_get(replacements, symbol_ref_leaf(prop(op, REFERENCED_SYMBOL)))
             : NULL;
}

static bool erase_variable(Rewriter *rw, Op *op, Value *const *in) { return erase(rw, op); }

static bool unify_address(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, spirv_address_of(rw, replacement_for(rw->data, op)));
}

static bool is_same_shape(const Type *a, const Type *b) {
  return a == b || (!is_vector(a) && !is_vector(b) && a->width == b->width);
}

/* The index of the vector that holds scalar `index`, and of its first lane there. */
static Value *chain_to_lane(Rewriter *rw, Value *const *in, const Type *scalar,
                            const Type *vector) {
  Value *index = in[2];
  Value *per_vector = spirv_int(rw, index->type, spirv_size_in_bytes(vector) / lane_bytes(scalar));
  Value *outer = build(rw, SPIRV_SDIV, index, per_vector);
  Value *lane = build(rw, SPIRV_SMOD, index, per_vector);
  int64_t lanes = lane_bytes(scalar) / lane_bytes(vector);
  /* MLIR forgets that a wide scalar covers several lanes. */
  if (lanes > 1 && lanes < element_count(vector) &&
      !has_quirk(rw->ctx, QUIRK_SPIRV_UNIFY_WIDE_SCALARS))
    lane = build(rw, SPIRV_IMUL, lane, spirv_int(rw, index->type, lanes));
  return spirv_access_chain(rw, in[0], VALUES(in[1], outer, lane));
}

static bool unify_chain(Rewriter *rw, Op *op, Value *const *in) {
  if (!defined_by(operand(op, 0), SPIRV_ADDRESS_OF))
    return decline(rw, "it does not start at the variable");
  const Type *from = buffer_element(operand_type(op, 0)), *to = buffer_element(in[0]->type);
  if (is_same_shape(from, to))
    return replace(rw, op, spirv_access_chain(rw, in[0], (Values){in + 1, op->noperands - 1}));
  if (op->noperands != 3) return decline(rw, "it does not lead to one element of the buffer");
  int64_t from_size = spirv_size_in_bytes(from), to_size = spirv_size_in_bytes(to);
  if (is_vector(from) != is_vector(to))
    return from_size <= to_size ? replace(rw, op, chain_to_lane(rw, in, from, to))
                                : decline(rw, "{} is larger than {}", from, to);
  Value *ratio = spirv_int(rw, in[2]->type, from_size / to_size);
  Value *index = build(rw, SPIRV_IMUL, in[2], ratio);
  return replace(rw, op, spirv_access_chain(rw, in[0], VALUES(in[1], index)));
}

enum { MOST_PIECES = 4 };

/* Loads what follows `pieces[0]`, which came from `chain`. */
static void load_following(Rewriter *rw, Op *chain, Value **pieces, size_t count) {
  Value **indices = (Value **)chain_indices(chain).data;
  size_t last = chain->noperands - 2;
  Value *one = spirv_int(rw, indices[last]->type, 1);
  for (size_t i = 1; i < count; i++) {
    indices[last] = build(rw, SPIRV_IADD, indices[last], one);
    pieces[i] =
        spirv_load(rw, spirv_access_chain(rw, operand(chain, 0), (Values){indices, last + 1}));
  }
}

static Value *join_pieces(Rewriter *rw, const Type *type, Value **pieces, size_t count) {
  const Type *piece = pieces[0]->type;
  if (!is_vector(type)) {
    Value *vector = build_value(rw, SPIRV_COMPOSITE_CONSTRUCT,
                                type_vector_of((int64_t)count, piece), (Values){pieces, count});
    return build_typed(rw, SPIRV_BITCAST, type, vector);
  }
  int64_t lanes = element_count(type) / (int64_t)count;
  const Type *cast = lanes > 1 ? type_vector_of(lanes, type->element) : type->element;
  for (size_t i = 0; i < count && cast != piece; i++)
    pieces[i] = build_typed(rw, SPIRV_BITCAST, cast, pieces[i]);
  /* A vector cannot be constructed from one part. */
  if (count == 1 && !has_quirk(rw->ctx, QUIRK_SPIRV_UNIFY_ONE_PART)) return pieces[0];
  return build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, type, (Values){pieces, count});
}

static bool unify_load(Rewriter *rw, Op *op, Value *const *in) {
  const Type *from = result_type(op, 0), *to = pointee_of(in[0]->type);
  Value *pieces[MOST_PIECES] = {spirv_load(rw, in[0])};
  if (from == to) return replace(rw, op, pieces[0]);
  Op *chain = defined_by(in[0], SPIRV_ACCESS_CHAIN);
  if (!chain || !is_int_or_float(element_or_self(from)) || is_vector(from) != is_vector(to))
    return decline(rw, "{} cannot be put together from {}", from, to);
  if (is_same_shape(from, to))
    return replace(rw, op, build_typed(rw, SPIRV_BITCAST, from, pieces[0]));
  int64_t count = spirv_size_in_bytes(from) / spirv_size_in_bytes(to);
  if (count > MOST_PIECES || (is_vector(from) && count > element_count(from)))
    return decline(rw, "{} takes too many loads of {}", from, to);
  load_following(rw, chain, pieces, (size_t)count);
  return replace(rw, op, join_pieces(rw, from, pieces, (size_t)count));
}

static bool unify_store(Rewriter *rw, Op *op, Value *const *in) {
  const Type *from = in[1]->type, *to = pointee_of(in[0]->type);
  /* MLIR refuses all vectors. */
  bool takes_vectors = !has_quirk(rw->ctx, QUIRK_SPIRV_UNIFY_VECTOR_STORES);
  if (!is_int_or_float(takes_vectors ? element_or_self(from) : from) ||
      spirv_size_in_bytes(from) != spirv_size_in_bytes(to))
    return decline(rw, "{} cannot be stored as one {}", from, to);
  Value *value = from == to ? in[1] : build_typed(rw, SPIRV_BITCAST, to, in[1]);
  OpState state = op_state(op);
  state.operands = VALUES(in[0], value);
  build_from_state(rw, &state);
  return erase(rw, op);
}

static const Pattern rows[] = {
    PATTERN("spirv-unify-variable", SPIRV_GLOBAL_VARIABLE, erase_variable),
    PATTERN("spirv-unify-address", SPIRV_ADDRESS_OF, unify_address),
    PATTERN("spirv-unify-access-chain", SPIRV_ACCESS_CHAIN, unify_chain, .flags = KEEPS_TYPES),
    PATTERN("spirv-unify-load", SPIRV_LOAD, unify_load, .flags = KEEPS_TYPES),
    PATTERN("spirv-unify-store", SPIRV_STORE, unify_store, .flags = KEEPS_TYPES),
    {0},
};
static const PatternSet patterns = {rows};

static Legality legality(const Conversion *conversion, Op *op, Str *why) {
  if (!replacement_for(conversion->data, op)) return LEGAL;
  if (why) *why = str("it uses an aliased buffer that gives way to another");
  return ILLEGAL;
}

static void rename_interfaces(Block *body, const Map *replacements) {
  FOR_EACH_OP (op, body) {
    if (op->kind != SPIRV_ENTRY_POINT) continue;
    Context *ctx = op_context(op);
    Attrs listed = prop(op, ENTRY_POINT_INTERFACE)->attrs;
    AttrVec renamed = {0};
    Map seen = {&ctx->scratch};
    for (size_t i = 0; i < listed.len; i++) {
      Op *kept = map_get(replacements, symbol_ref_leaf(listed.data[i]));
      const Attr *name = kept ? attr_symbol_ref(prop(kept, GLOBAL_NAME)) : listed.data[i];
      if (!map_get(&seen, name)) vec_push(&ctx->scratch, &renamed, name);
      map_put(&seen, name, name);
    }
    op_set_prop(op, ENTRY_POINT_INTERFACE, attr_array(ctx, AS(Attrs, renamed)));
  }
}

static bool run_unify(PassRun *run, Op *module) {
  Block *body = op_body(module, 0);
  if (!body) return true;
  Map replacements = {&run->ctx->scratch};
  OpVec unaliased = plan_replacements(body, &replacements);
  Conversion conversion = {NULL, pass_patterns(run), legality, .data = &replacements};
  if (!apply_conversion(run, &conversion, &module, 1)) return false;
  rename_interfaces(body, &replacements);
  for (uint32_t i = 0; i < unaliased.len; i++) op_set_attr(unaliased.data[i], str("aliased"), NULL);
  return true;
}

const Pass spirv_unify_aliased_resource_pass = {
    "spirv-unify-aliased-resource",
    "Access the aliased buffers of one binding through a single variable", run_unify,
    "spirv.module", PATTERN_SETS(&patterns)};
