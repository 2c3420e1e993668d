#include "prove/samples.h"

#include "dialect/arith/arith.h"
#include "dialect/func/func.h"
#include "dialect/spirv/spirv.h"
#include "ir/builtin.h"
#include "prove/subjects.h"

/* The ops whose patterns or folders look at the op that gives an operand. */
static const struct Nesting {
  const char *outer, *inner; /* no inner one means the same op */
  const char *constants;
} nestings[] = {
    {"arith.addi arith.subi", "arith.addi arith.subi", "3 min max"},
    {"arith.addi", "arith.muli", "-1"},
    {"arith.muli", NULL, "3 -1 min"},
    {"arith.divsi arith.divui", "arith.muli", ""},
    {"arith.andi arith.ori arith.xori", "arith.andi arith.ori arith.xori", "-1"},
    {"arith.andi arith.ori arith.xori arith.cmpi", "arith.extsi arith.extui", "0"},
    {"arith.xori", "arith.cmpi", "-1"},
    {"arith.extsi arith.extui arith.trunci arith.index_cast arith.index_castui",
     "arith.extsi arith.extui arith.trunci arith.index_cast arith.index_castui", ""},
    {"arith.trunci", "arith.shrsi", "7 8 16 24 32"},
    {"arith.select", "arith.select arith.cmpi", ""},
    {"arith.select", "arith.xori", "-1"},
    {"arith.negf arith.mulf arith.divf", "arith.negf", ""},
    {"arith.truncf", "arith.extf arith.sitofp arith.uitofp", ""},
    {"arith.cmpf", "arith.sitofp arith.uitofp", "-1 2.5 128 inf"},
    {"index.add index.mul index.maxs index.maxu index.mins index.minu index.and index.or index.xor",
     NULL, "3 -1 65536"},
    {"index.cmp", "index.sub", "0"},
    {"arith.bitcast spirv.Bitcast spirv.SNegate spirv.Not spirv.LogicalNot", NULL, ""},
    {"spirv.BitwiseAnd", "spirv.UConvert", "127 255 65535"},
    {"spirv.UMod", NULL, "2 3 6"},
    {"spirv.LogicalNot", "spirv.IEqual spirv.INotEqual spirv.LogicalEqual spirv.LogicalNotEqual",
     ""},
};

#define IN_MODULE(result, body)                                                                    \
  "spirv.module Logical GLSL450 { spirv.func @f(%x: $T, %y: $T) -> " result " \"None\" {\n" body   \
  "\nspirv.ReturnValue %r : " result " } }"
#define PAIR "!spirv.struct<($T, $T)>"
#define CLAMP(less, low_test, raise, high_test, limit)                                             \
  IN_MODULE("$T",                                                                                  \
            "%low = spirv.Constant 3 : $T\n%high = spirv.Constant 100 : $T\n"                      \
            "%a = spirv." less " " low_test " : $T\n%b = spirv.Select %a, " raise " : i1, $T\n"    \
            "%c = spirv." less " " high_test " : $T\n%r = spirv.Select %c, " limit " : i1, $T")
#define CLAMPS(less)                                                                               \
  {SPIRV_SELECT, CLAMP(less, "%low, %x", "%x, %low", "%b, %high", "%b, %high")}, {                 \
    SPIRV_SELECT, CLAMP(less, "%x, %low", "%low, %x", "%high, %x", "%high, %b")                    \
  }

/* For the passes that work only inside a spirv.module. $T is each type of integer. */
static const struct Written {
  OpKind kind;
  const char *text;
} written[] = {
    {SPIRV_IADD_CARRY, IN_MODULE(PAIR, "%r = spirv.IAddCarry %x, %y : " PAIR)},
    {SPIRV_SMUL_EXTENDED, IN_MODULE(PAIR, "%r = spirv.SMulExtended %x, %y : " PAIR)},
    {SPIRV_UMUL_EXTENDED, IN_MODULE(PAIR, "%r = spirv.UMulExtended %x, %y : " PAIR)},
    CLAMPS("SLessThan"),
    CLAMPS("SLessThanEqual"),
    CLAMPS("ULessThan"),
    CLAMPS("ULessThanEqual"),
};

#define RANGED_OPS                                                                                 \
  "arith.*div?i,arith.rem?i,arith.m???i,arith.cmpi,arith.select,index.*divs,index.rems,index.cmp"
#define EDGE_INTEGERS "0 1 -1 2 3 min max"
#define EDGE_FLOATS "0 -0 1 2 -1.5 inf -inf nan"
#define FEW_CONSTANTS "0 1 -1"

/* ---- Choosing the operands ---- */

typedef VEC(Leaf) Leaves;

static const Attr *constant_named(const Type *type, Str name, uint32_t width) {
  Arena *arena = &type->ctx->scratch;
  if (is_float(type)) return attr_double(type, strtod(str_copy(arena, name).data, NULL));
  int64_t number = 0;
  str_to_int(name, &number);
  if (str_is(name, "min")) number = sign_extend_word((uint64_t)1 << (width - 1), width);
  if (str_is(name, "max")) number = (int64_t)low_bits_mask(width - 1);
  return attr_big(type, big_from_signed(arena, type->width, number));
}

/* An index has the limits of both its widths. */
static void add_constants(Arena *arena, Leaves *leaves, const Type *type, Str names) {
  for (uint32_t width = is_index(type) ? 32 : type->width; width <= type->width; width *= 2) {
    for (Str rest = names; rest.len;) {
      const Attr *constant = constant_named(type, str_split(&rest, ' '), width);
      bool is_new = true;
      for (uint32_t i = 0; i < leaves->len; i++) is_new &= leaves->data[i].constant != constant;
      if (is_new) vec_push(arena, leaves, (Leaf){LEAF_CONSTANT, .constant = constant});
    }
  }
}

typedef struct Sampler {
  Arena arena;
  SampleVisitor *visitor;
  Sample sample;
  const char *constants; /* NULL for the edge values */
} Sampler;

static Leaves leaves_for(Sampler *self, uint32_t index) {
  const Form *form = self->sample.form, *inner = self->sample.inner;
  const Type *type = form->operands.data[index];
  Leaves leaves = {0};
  for (uint32_t i = 0; i <= (inner ? 2 : index); i++)
    if (inner || i + 1 >= index) vec_push(&self->arena, &leaves, (Leaf){LEAF_ARGUMENT, i});
  for (uint32_t i = 0; inner && inner->results.data[0] == type && i <= MIN(index, 1); i++)
    vec_push(&self->arena, &leaves, (Leaf){LEAF_INNER, i});
  const char *names = self->constants           ? self->constants
                      : form->operands.len > 3  ? ""
                      : form->operands.len == 3 ? FEW_CONSTANTS
                      : is_float(type)          ? EDGE_FLOATS
                                                : EDGE_INTEGERS;
  add_constants(&self->arena, &leaves, type, str(names));
  return leaves;
}

static void choose_results(Sampler *self) {
  bool uses_inner = false;
  for (size_t i = 0; i < self->sample.form->operands.len; i++)
    uses_inner |= self->sample.operands[i].kind == LEAF_INNER && !self->sample.operands[i].number;
  if (self->sample.inner && !uses_inner) return;
  for (unsigned bits = 1; bits < 1U << self->sample.form->results.len; bits++) {
    self->sample.returned = bits;
    self->visitor->visit(self->visitor, &self->sample);
  }
}

static void choose_operands(Sampler *self, uint32_t index) {
  if (index == self->sample.form->operands.len) {
    choose_results(self);
    return;
  }
  ArenaMark mark = arena_mark(&self->arena);
  Leaves leaves = leaves_for(self, index);
  for (uint32_t i = 0; i < leaves.len; i++) {
    self->sample.operands[index] = leaves.data[i];
    choose_operands(self, index + 1);
  }
  arena_release(&self->arena, mark);
}

/* Its operands are arguments, but for at most one constant. */
static void choose_inner_operands(Sampler *self) {
  Types types = self->sample.inner->operands;
  Leaf *operands = self->sample.inner_operands;
  for (uint32_t i = 0; i < types.len; i++) operands[i] = (Leaf){LEAF_ARGUMENT, i};
  choose_operands(self, 0);
  for (uint32_t i = 0; types.len == 2 && i < types.len; i++) {
    Leaves constants = {0};
    add_constants(&self->arena, &constants, types.data[i], str(self->constants));
    for (uint32_t k = 0; k < constants.len; k++) {
      operands[i] = constants.data[k];
      choose_operands(self, 0);
    }
    operands[i] = (Leaf){LEAF_ARGUMENT, i};
  }
}

/* ---- Choosing the ops ---- */

static uint32_t flags_of(const Form *form, const EnumDef *def) {
  for (size_t i = 0; i < form->props.len; i++)
    if (is_enum_attr(form->props.data[i], def)) return enum_value(form->props.data[i]);
  return 0;
}

static bool has_type(Types types, const Type *type) {
  for (size_t i = 0; i < types.len; i++)
    if (types.data[i] == type) return true;
  return false;
}

/* The inner op has the outer one's flags, or one of them has none. A comparison is of the type that
 * the outer op works on, or else of booleans. */
static bool may_nest(const Form *outer, const Form *inner) {
  /* Sixteen predicates on every conversion would take longer than all else together. */
  const Type *from = inner->operands.data[0], *to = inner->results.data[0];
  if (outer->kind == ARITH_CMPF &&
      ((from->width != 8 && from->width != 32) || to != from->ctx->f32))
    return false;
  uint32_t own = flags_of(outer, &arith_overflow), other = flags_of(inner, &arith_overflow);
  return has_type(outer->operands, inner->results.data[0]) && (!own || !other || own == other) &&
         !flags_of(outer, &arith_fastmath) && !flags_of(inner, &arith_fastmath) &&
         (outer->kind != ARITH_SELECT || inner->kind != ARITH_CMPI ||
          inner->operands.data[0] == outer->results.data[0]);
}

static void nest_forms(Sampler *self, Forms outer, Forms inner) {
  for (uint32_t i = 0; i < outer.len; i++) {
    for (uint32_t k = 0; k < inner.len; k++) {
      self->sample = (Sample){&outer.data[i], &inner.data[k]};
      if (may_nest(&outer.data[i], &inner.data[k])) choose_inner_operands(self);
    }
  }
}

static void visit_written(Sampler *self, const struct Written *row, const Type *type) {
  Buffer text = {0};
  for (Str rest = str(row->text); rest.len;) {
    put_str(&text, str_split(&rest, '$'));
    if (str_consume(&rest, "T")) put_message(&text, "{bare}", type);
  }
  Sample sample = {&(Form){row->kind, TYPES(type)},
                   .text = str_copy(&type->ctx->arena, buffer_str(&text))};
  buffer_free(&text);
  self->visitor->visit(self->visitor, &sample);
}

/* For --spirv-simplify-ranges: the op on arguments that are clamped to ranges that lie apart, touch
 * or overlap, with and without negative numbers. */
static void visit_ranged(Sampler *self, const Form *form) {
  static const int bounds[][4] = {
      {0, 5, 6, 100}, {0, 5, 5, 9}, {0, 100, 4, 4}, {-3, 5, 4, 4}, {-9, -1, 0, 5}};
  const Type *type = form->operands.data[form->operands.len - 1];
  for (size_t i = 0; type->width > 1 && is_int_or_index(type) && i < COUNT_OF(bounds); i++) {
    self->sample = (Sample){form, .returned = 1, .ranges = bounds[i]};
    for (uint32_t k = 0; k < form->operands.len; k++)
      self->sample.operands[k] = (Leaf){LEAF_RANGED, k + 2 - (uint32_t)form->operands.len};
    if (form->kind == ARITH_SELECT) self->sample.operands[0] = (Leaf){LEAF_ORDER};
    self->visitor->visit(self->visitor, &self->sample);
  }
}

void visit_samples(Context *ctx, OpKind kind, Types types, SampleVisitor *visitor) {
  Sampler self = {.visitor = visitor};
  Forms forms = forms_of(ctx, &self.arena, kind, types);
  for (uint32_t i = 0; i < forms.len; i++) {
    uint32_t fastmath = flags_of(&forms.data[i], &arith_fastmath);
    self.sample = (Sample){&forms.data[i]};
    if (!fastmath || (fastmath == FASTMATH_FAST && dialect_of_kind(kind) == DIALECT_ARITH))
      choose_operands(&self, 0);
  }
  Str name = spec_of(ctx, kind)->name;
  for (uint32_t i = 0; i < forms.len && matches_any_glob(name, str(RANGED_OPS)); i++)
    visit_ranged(&self, &forms.data[i]);
  for (const struct Nesting *row = nestings; row < nestings + COUNT_OF(nestings); row++) {
    self.constants = row->constants;
    for (Str inner = row->inner ? str(row->inner) : name;
         inner.len && str_in_list(name, row->outer);)
      nest_forms(&self, forms,
                 forms_of(ctx, &self.arena, spec_named(ctx, str_split(&inner, ' '))->kind, types));
  }
  for (const struct Written *row = written; row < written + COUNT_OF(written); row++)
    for (size_t i = 0; row->kind == kind && i < types.len; i++)
      if (is_integer(types.data[i]) && !is_bool(types.data[i]))
        visit_written(&self, row, types.data[i]);
  arena_destroy(&self.arena);
}

/* ---- Building ---- */

typedef struct SampleBuilder {
  Rewriter rw;
  const Sample *sample;
  uint32_t numbers[4 * MAX_LANE_OPERANDS]; /* of the arguments */
  Value *inner[2];
} SampleBuilder;

static Value *argument_numbered(SampleBuilder *self, const Type *type, uint32_t number) {
  Block *block = self->rw.cursor.block;
  for (uint32_t i = 0; i < block->arguments.len; i++)
    if (argument(block, i)->type == type && self->numbers[i] == number) return argument(block, i);
  self->numbers[block->arguments.len] = number;
  return block_add_argument(block, type, LOC_UNKNOWN);
}

static Value *ranged_argument(SampleBuilder *self, uint32_t number) {
  const Type *type = self->sample->form->operands.data[1];
  const int *bounds = self->sample->ranges + 2 * (size_t)number;
  Value *value = argument_numbered(self, type, number);
  value = build(&self->rw, ARITH_MAXSI, value, arith_int(&self->rw, type, bounds[0]));
  return build(&self->rw, ARITH_MINSI, value, arith_int(&self->rw, type, bounds[1]));
}

static Op *build_form(SampleBuilder *self, const Form *form, const Leaf *leaves, uint32_t skipped);

static Value *build_leaf(SampleBuilder *self, Leaf leaf, const Type *type, uint32_t skipped) {
  const Sample *sample = self->sample;
  if (leaf.kind == LEAF_ARGUMENT) return argument_numbered(self, type, leaf.number + skipped);
  if (leaf.kind == LEAF_RANGED) return ranged_argument(self, leaf.number);
  if (leaf.kind == LEAF_ORDER) {
    Value *first = ranged_argument(self, 0);
    return arith_cmpi(&self->rw, CMP_SLT, first, ranged_argument(self, 1));
  }
  if (leaf.kind == LEAF_CONSTANT) {
    const Dialect *dialect = spec_of(type->ctx, sample->form->kind)->dialect;
    Value *own = dialect->materialize(&self->rw, leaf.constant, type);
    return own ? own : arith_constant(&self->rw, leaf.constant);
  }
  if (!self->inner[leaf.number])
    self->inner[leaf.number] =
        result(build_form(self, sample->inner, sample->inner_operands, 3 * leaf.number), 0);
  return self->inner[leaf.number];
}

static Op *build_form(SampleBuilder *self, const Form *form, const Leaf *leaves, uint32_t skipped) {
  Value *operands[MAX_LANE_OPERANDS];
  for (size_t i = 0; i < form->operands.len; i++)
    operands[i] = build_leaf(self, leaves[i], form->operands.data[i], skipped);
  return insert_op(&self->rw,
                   create_form(self->rw.ctx, form, (Values){operands, form->operands.len}));
}

Op *build_sample(Context *ctx, const Sample *sample) {
  Block *body = block_create(ctx);
  SampleBuilder self = {{ctx, .cursor = end_of(body)}, sample};
  Op *op = build_form(&self, sample->form, sample->operands, 0);
  ValueVec results = {0};
  for (uint32_t i = 0; i < op->nresults; i++)
    if (sample->returned >> i & 1) vec_push(&ctx->scratch, &results, result(op, i));
  Op *end = build_op(&self.rw, FUNC_RETURN, .operands = AS(Values, results));
  const Type *type = type_function(
      ctx, body->arguments.len ? types_of(arguments_of(body)) : (Types){0}, operand_types(end));
  Op *function =
      op_create(ctx, &(OpState){FUNC_FUNC, .props = ATTRS(attr_name(ctx, "f"), attr_type(type))});
  Op *module = op_create(ctx, &(OpState){BUILTIN_MODULE});
  block_insert(body, op_region(function, 0), NULL);
  block_insert(block_create(ctx), op_region(module, 0), NULL);
  op_insert(function, op_body(module, 0), NULL);
  return module;
}
