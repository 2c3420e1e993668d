#include "run/entries.h"

#include "dialect/gpu/gpu.h"
#include "dialect/spirv/spirv.h"
#include "ir/builtin.h"
#include "ir/diagnostic.h"
#include "ir/symbol.h"

#define CONVERTED_PREFIX "__spv__"

Op *next_naming(Op *from, OpKind kind, Op *function) {
  while (from && (from->kind != kind ||
                  symbol_ref_leaf(prop(from, REFERENCED_SYMBOL)) != symbol_name(function)))
    from = next_op(from);
  return from;
}

static bool is_marked_as_kernel(Op *function) {
  return gpu_is_kernel(function) || dict_get(op_attrs(function), ENTRY_POINT_ABI_NAME);
}

bool is_kernel(Op *function) {
  return is_marked_as_kernel(function) ||
         (function->kind == SPIRV_FUNC && op_block(function) &&
          next_naming(op_block(function)->first, SPIRV_ENTRY_POINT, function));
}

static bool is_converted_module(const Op *op) {
  return op && (op->kind == SPIRV_MODULE || dict_get(op_attrs(op), UNFINISHED_MODULE_NAME));
}

bool is_converted(const Op *function) {
  return function->kind == SPIRV_FUNC || is_converted_module(parent_op(function));
}

/* ---- Paths ---- */

/* A converted module goes by the name of its source, beside or inside which it stands. */
static Str step_of_path(const Op *op) {
  Str name = symbol_name(op) ? symbol_name(op)->bytes : (Str){0};
  if (!is_converted_module(op) || !str_consume(&name, CONVERTED_PREFIX)) return name;
  return op_is(parent_op(op), GPU_MODULE) ? (Str){0} : name;
}

static const Attr *path_of(Op *function, Op *top) {
  Context *ctx = op_context(top);
  Str path = symbol_name(function)->bytes;
  for (Op *op = function; op != top;) {
    op = parent_op(op);
    Str step = op == top && op->kind == BUILTIN_MODULE ? (Str){0} : step_of_path(op);
    if (step.len) path = format_text(ctx, "{}::{}", step, path);
  }
  return attr_string(ctx, path);
}

static bool path_ends_with(Str path, Str end) {
  if (path.len < end.len + 2) return str_equal(path, end);
  Str tail = str_drop(path, path.len - end.len - 2);
  return str_consume(&tail, "::") && str_equal(tail, end);
}

/* Users also write @module::@kernel, and the name of a converted module. */
static Str plain_path(Context *ctx, Str given) {
  char *plain = ARENA_NEW(&ctx->scratch, char, given.len + 1);
  size_t len = 0;
  while (given.len) {
    if (!len || (len > 1 && plain[len - 1] == ':' && plain[len - 2] == ':')) {
      str_consume(&given, "@");
      if (memchr(given.data, ':', given.len)) str_consume(&given, CONVERTED_PREFIX);
      if (!given.len) break;
    }
    plain[len++] = given.data[0];
    given = str_drop(given, 1);
  }
  return (Str){plain, len};
}

/* ---- The functions of a program ---- */

typedef struct Listing {
  Op *top;
  NamedFunctions functions;
  Map places, counts; /* by path */
} Listing;

static void add_function(Listing *listing, Op *function) {
  Context *ctx = op_context(function);
  const Attr *path = path_of(function, listing->top);
  size_t place = map_get_number(&listing->places, path);
  Op **other = place ? &listing->functions.data[place - 1].function : NULL;
  if (other && is_converted(*other) != is_converted(function) &&
      parent_op(*other) != listing->top && parent_op(function) != listing->top) {
    if (is_converted(function)) *other = function;
    return;
  }
  /* Modules need no names, so paths may be the same. */
  size_t count = map_get_number(&listing->counts, path) + 1;
  map_put_number(&listing->counts, path, count);
  map_put_number(&listing->places, path, listing->functions.len + 1);
  NamedFunction named = {function, {path}};
  if (other) {
    /* A function of the outermost module keeps its name. */
    NamedFunction *renamed =
        parent_op(function) == listing->top ? &listing->functions.data[place - 1] : &named;
    renamed->name.path = attr_string(ctx, format_text(ctx, "{}#{}", path->bytes, count));
  }
  vec_push(&ctx->scratch, &listing->functions, named);
}

static NamedFunctions list_functions(Op *top) {
  Arena *scratch = &op_context(top)->scratch;
  Listing listing = {top, .places = {scratch}, .counts = {scratch}};
  Map entry_points = {scratch};
  for (Op *op = top; op;
       op = has_trait(op, FUNCTION) ? next_skipping_regions(op, top) : next_in_preorder(op, top)) {
    if (has_trait(op, FUNCTION) && op_body(op, 0) && symbol_name(op)) add_function(&listing, op);
    Op *named =
        op->kind == SPIRV_ENTRY_POINT ? lookup_symbol(op, prop(op, ENTRY_POINT_FUNCTION)) : NULL;
    if (op_is(named, SPIRV_FUNC)) map_put(&entry_points, named, op);
  }

  Map has_kernels = {scratch}, namesakes = {scratch};
  NamedFunction *first = listing.functions.data, *end = first + listing.functions.len;
  for (NamedFunction *each = first; each < end; each++) {
    const Attr *own = symbol_name(each->function);
    map_put_number(&namesakes, own, map_get_number(&namesakes, own) + 1);
    each->is_entry = is_marked_as_kernel(each->function) || map_get(&entry_points, each->function);
    if (each->is_entry && op_block(each->function))
      map_put(&has_kernels, op_block(each->function), top);
  }
  for (NamedFunction *each = first; each < end; each++) {
    Op *function = each->function;
    const Attr *own = symbol_name(function);
    each->name.shown = map_get_number(&namesakes, own) == 1 ? own : each->name.path;
    if (!op_block(function) || parent_op(function)->kind == BUILTIN_MODULE ||
        !map_get(&has_kernels, op_block(function)))
      each->is_entry = symbol_is_public(function);
  }
  return listing.functions;
}

typedef bool Matches(const NamedFunction *candidate, Str name);

static bool is_any_entry(const NamedFunction *each, Str name) { return each->is_entry; }
static bool is_any_kernel(const NamedFunction *each, Str name) {
  return each->is_entry && is_kernel(each->function);
}
static bool has_path(const NamedFunction *each, Str name) {
  return str_equal(each->name.path->bytes, name);
}
static bool is_named(const NamedFunction *each, Str name) {
  return path_ends_with(each->name.path->bytes, name) ||
         str_equal(symbol_name(each->function)->bytes, name);
}
static bool is_named_entry(const NamedFunction *each, Str name) {
  return each->is_entry && is_named(each, name);
}
static bool has_name_for_hosts(const NamedFunction *each, Str name) {
  Op *function = each->function;
  Op *op = each->is_entry && op_block(function) ? op_block(function)->first : NULL;
  for (; (op = next_naming(op, SPIRV_ENTRY_POINT, function)); op = next_op(op))
    if (str_equal(entry_point_name(op)->bytes, name)) return true;
  return false;
}
static bool is_entry_with_path(const NamedFunction *each, Str name) {
  return has_path(each, name) && (each->is_entry || !is_converted(each->function));
}
static bool has_part_of_path(const NamedFunction *each, Str path) {
  return path_ends_with(path, each->name.path->bytes) ||
         path_ends_with(each->name.path->bytes, path);
}

static NamedFunctions matching(NamedFunctions functions, Matches *matches, Str name) {
  NamedFunctions found = {0};
  for (uint32_t i = 0; i < functions.len; i++)
    if (matches(&functions.data[i], name))
      vec_push(&op_context(functions.data[i].function)->scratch, &found, functions.data[i]);
  return found;
}

static void list_choices(Context *ctx, const char *lead, NamedFunctions choices) {
  enum { MAX_LISTED = 20 };
  for (uint32_t i = 0; i < MIN(choices.len, MAX_LISTED); i++)
    add_text(ctx, "{}{}", i ? ", " : lead, choices.data[i].name.shown->bytes);
  if (choices.len > MAX_LISTED) add_text(ctx, " and {} more", choices.len - MAX_LISTED);
}

static NamedFunction only_match(Op *top, NamedFunctions all, NamedFunctions found, Str name) {
  Context *ctx = op_context(top);
  if (found.len == 1) return found.data[0];
  NamedFunctions entries = matching(all, is_any_entry, name);
  if (found.len)
    error_at(ctx, top->loc, "several functions are named @{}", name);
  else if (name.len)
    error_at(ctx, top->loc, "there is no function @{} with a body", name);
  else
    error_at(ctx, top->loc,
             entries.len ? "choose what to run with --entry" : "there is nothing to run");
  if (found.len)
    list_choices(ctx, "; choose one with --entry: ", found);
  else
    list_choices(ctx, "; the entries are: ", entries);
  return (NamedFunction){0};
}

NamedFunction find_entry(Op *top, Str name) {
  Str wanted = name.len ? plain_path(op_context(top), name) : str("main");
  NamedFunctions all = list_functions(top), found = matching(all, is_entry_with_path, wanted);
  if (!found.len) found = matching(all, is_named_entry, wanted);
  if (!found.len && name.len) found = matching(all, has_name_for_hosts, wanted);
  if (!found.len && name.len) found = matching(all, is_named, wanted);
  if (!found.len && !name.len) {
    wanted = (Str){0};
    found = matching(all, is_any_kernel, wanted);
    if (found.len != 1) found = matching(all, is_any_entry, wanted);
    if (found.len != 1) found.len = 0;
  }
  NamedFunction chosen = only_match(top, all, found, wanted);
  chosen.name.is_chosen = name.len;
  return chosen;
}

NamedFunctions entries_to_compare(Op *top, Str name, bool has_inputs) {
  NamedFunctions entries = matching(list_functions(top), is_any_entry, name);
  if (!name.len && !has_inputs && entries.len) return entries;
  NamedFunction chosen = find_entry(top, name);
  entries.len = 0;
  if (chosen.function) vec_push(&op_context(top)->scratch, &entries, chosen);
  return entries;
}

/* A pass may drop or rename a module, and a binary has no name. Part of the path will do then,
 * unless it could stand for another function of the earlier stage. */
static NamedFunctions candidates(const Counterparts *counterparts, EntryName name) {
  NamedFunctions all = counterparts->all;
  NamedFunction *same = map_get(&counterparts->by_path, name.path);
  NamedFunctions found =
      same ? (NamedFunctions){same, 1} : matching(all, has_path, name.path->bytes);
  if (!found.len && name.is_chosen) found = matching(all, has_part_of_path, name.path->bytes);
  if (!found.len) found = matching(all, is_named, name.shown->bytes);
  return found;
}

Counterparts counterparts_in(Op *top) {
  Counterparts counterparts = {top, list_functions(top), {&op_context(top)->scratch}};
  for (uint32_t i = 0; i < counterparts.all.len; i++)
    map_put(&counterparts.by_path, counterparts.all.data[i].name.path, &counterparts.all.data[i]);
  return counterparts;
}

Op *counterpart_among(const Counterparts *counterparts, EntryName name) {
  return only_match(counterparts->top, counterparts->all, candidates(counterparts, name),
                    name.shown->bytes)
      .function;
}

Op *find_counterpart(Op *top, EntryName name) {
  Counterparts counterparts = counterparts_in(top);
  return counterpart_among(&counterparts, name);
}

/* ---- The width of index ---- */

/* The width of whichever is an integer, if the other is an index. */
static uint32_t width_beside_index(const Type *a, const Type *b) {
  a = element_or_self(a);
  b = element_or_self(b);
  return is_index(a) && is_integer(b) ? b->width : is_index(b) && is_integer(a) ? a->width : 0;
}

static uint32_t width_from_signatures(Op *top, Op *later) {
  NamedFunctions functions = list_functions(top);
  Counterparts others = counterparts_in(later);
  for (uint32_t i = 0; i < functions.len; i++) {
    NamedFunctions found = candidates(&others, functions.data[i].name);
    if (found.len != 1) continue;
    Types a = function_type(functions.data[i].function)->types,
          b = function_type(found.data[0].function)->types;
    for (size_t at = 0; a.len == b.len && at < a.len; at++)
      if (width_beside_index(a.data[at], b.data[at]))
        return width_beside_index(a.data[at], b.data[at]);
  }
  return 0;
}

/* An access to a memref becomes a chain whose indices have the width of `index`. */
static bool has_wide_index(const Op *op) {
  return op_dialect(op) == DIALECT_SPIRV && is_access_chain(op) && op->noperands > 1 &&
         operand_type(op, op->noperands - 1)->width == 64;
}

uint32_t index_width_for(Op *top, Op *later) {
  uint32_t width = later ? width_from_signatures(top, later) : 0;
  bool is_for_device = false, has_wide_chain = false;
  Op *roots[] = {top, later};
  for (size_t i = 0; i < COUNT_OF(roots); i++) {
    FOR_EACH_NESTED_OP (op, roots[i]) {
      if (!width && op->kind == BUILTIN_CAST && op->noperands == 1 && op->nresults == 1)
        width = width_beside_index(operand_type(op, 0), result_type(op, 0));
      has_wide_chain |= has_wide_index(op);
      is_for_device |= op_dialect(op) == DIALECT_SPIRV || op_dialect(op) == DIALECT_GPU ||
                       dict_get(op_attrs(op), TARGET_ENV_NAME);
    }
  }
  return width == 32 || width == 64 ? width : is_for_device && !has_wide_chain ? 32 : 64;
}
