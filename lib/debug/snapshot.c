#include "debug/snapshot.h"

#include "ir/message.h"
#include "ir/symbol.h"
#include "rewrite/journal.h"
#include "text/op_printer.h"
#include "text/value_names.h"

/* How an op was last printed. Of the ops with regions, only functions keep their lines. */
typedef struct Picture {
  uint64_t fingerprint;
  LineIds lines;
  Op *function;       /* the outermost that holds it, or is it */
  ValueVec arguments; /* of its first region */
} Picture;

struct Camera {
  Printer printer;
  Buffer unfinished; /* text that has yet to become lines */
  ValueNames names;
  uint32_t value_room, block_room, new_names;
  LinePool *pool;
  Op *top;
  bool is_ahead; /* it has seen all that the conversion did to the present root op */
  Arena arena;
  Map pictures;

  /* Of the snapshot being taken. */
  LineIds *lines;
  Op *function;
  Op *changed_function; /* NULL if any may have changed */
  Map not_yet_built, not_yet_replaced;
};

/* ---- Names ---- */

static void *grow_zeroed(void *items, uint32_t *room, uint32_t needed, size_t size) {
  if (needed <= *room) return items;
  size_t old_room = *room;
  *room = needed + needed / 2;
  items = heap_resize(items, *room * size);
  memset((char *)items + old_room * size, 0, (*room - old_room) * size);
  return items;
}

static NameRef name_of(Camera *camera, const Value *value) {
  if (!value_name(&camera->names, value).len)
    give_name(&camera->names, value, str("%v"), ++camera->new_names);
  return camera->names.values[value->id];
}

/* What has taken the place of `value` in a conversion so far, or NULL. */
static Value *successor_of(const Camera *camera, const Value *value) {
  Op *definer = replacement_of(value) ? defining_op(replacement_of(value)) : NULL;
  if (!replacement_of(value) || (definer && definer->state & OP_DRIVER_CAST)) return NULL;
  bool is_early = !value->is_argument && map_get(&camera->not_yet_replaced, defining_op(value));
  return is_early ? NULL : replacement_of(value);
}

/* Its users' lines then stay as they are. */
static void bequeath_name(Camera *camera, const Value *value) {
  const Value *heir = successor_of(camera, value);
  Str name = value_name(&camera->names, value);
  if (heir && !value_name(&camera->names, heir).len && !memchr(name.data, '#', name.len))
    camera->names.values[heir->id] = camera->names.values[value->id];
}

static NameRef name_of_operand(Camera *camera, const Value *value) {
  const Value *latest = value;
  for (const Value *next; (next = successor_of(camera, latest));) latest = next;
  return camera->names.values[value->id] = name_of(camera, latest);
}

/* A block keeps its number unless it has moved to a region where that is taken. */
static void name_blocks(Camera *camera, Region *region) {
  uint32_t *numbers = camera->names.blocks, highest = 0;
  Map taken = {&camera->printer.ctx->scratch};
  FOR_EACH_BLOCK (block, region) highest = MAX(highest, numbers[block->id]);
  FOR_EACH_BLOCK (block, region) {
    uint32_t *number = &numbers[block->id];
    if (!block->prev)
      *number = 1;
    else if (*number <= 1 || map_find(&taken, *number))
      *number = highest = MAX(highest, 1) + 1;
    if (block->prev) *map_place(&taken, *number) = block;
    for (uint32_t k = 0; k < block->arguments.len; k++) name_of(camera, argument(block, k));
  }
}

/* ---- Printing ---- */

/* Covers all that the op's own text depends on, and names its values on the way. */
static uint64_t fingerprint_of(Camera *camera, const Op *op) {
  uint64_t hash = hash_pointer(camera->printer.indent + 1, op_attrs(op));
  for (uint32_t i = 0; i < op->noperands; i++)
    hash = hash_pointer(hash + name_of_operand(camera, operand(op, i)).bits, operand_type(op, i));
  for (uint32_t i = 0; i < op->nresults; i++)
    hash = hash_pointer(hash + name_of(camera, result(op, i)).bits, result_type(op, i));
  for (uint32_t i = 0; i < op->spec->prop_count; i++) hash = hash_pointer(hash, prop(op, i));
  for (uint32_t i = 0; i < op->nsuccessors; i++)
    hash = hash_mix(hash, camera->names.blocks[successor(op, i)->id]);
  return hash;
}

static void finish_lines(Camera *camera) {
  for (Str rest = buffer_str(&camera->unfinished); rest.len;) {
    Str line = str_split(&rest, '\n');
    if (line.len) vec_push(NULL, camera->lines, line_id(camera->pool, line));
  }
  camera->unfinished.len = 0;
}

static Picture *picture_of(Camera *camera, const Op *op) {
  Picture *picture = map_get(&camera->pictures, op);
  if (!picture) map_put(&camera->pictures, op, picture = ARENA_NEW(&camera->arena, Picture, 1));
  return picture;
}

static void print_afresh(Camera *camera, Op *op, Picture *picture) {
  uint32_t first = camera->lines->len;
  for (uint32_t i = 0; i < op->nregions; i++) name_blocks(camera, op_region(op, i));
  put_repeated(&camera->unfinished, ' ', camera->printer.indent);
  print_op(&camera->printer, op);
  finish_lines(camera);
  picture->lines.len = picture->arguments.len = 0;
  for (uint32_t i = first; (!op->nregions || op == picture->function) && i < camera->lines->len;
       i++)
    vec_push(&camera->arena, &picture->lines, camera->lines->data[i]);
  for (uint32_t i = 0; op->nregions && op_body(op, 0) && i < op_body(op, 0)->arguments.len; i++)
    vec_push(&camera->arena, &picture->arguments, argument(op_body(op, 0), i));
}

static bool is_visible(const Camera *camera, const Op *op) {
  if (map_get(&camera->not_yet_built, op)) return false;
  return !(op->state & OP_REPLACED) || map_get(&camera->not_yet_replaced, op);
}

static void photograph(Printer *printer, Op *op) {
  Camera *camera = (Camera *)printer;
  /* The line break and indentation that lead up to `op` go. */
  camera->unfinished.len -= printer->indent + 1;
  if (camera->unfinished.len) finish_lines(camera);
  if (!is_visible(camera, op)) return;
  Picture *picture = picture_of(camera, op);
  Op *outer = camera->function;
  picture->function = camera->function = !outer && has_trait(op, FUNCTION) ? op : outer;
  uint64_t fingerprint = fingerprint_of(camera, op);
  bool is_bystander =
      op == picture->function && camera->changed_function && op != camera->changed_function;
  if (fingerprint == picture->fingerprint && (!op->nregions || is_bystander))
    for (uint32_t i = 0; i < picture->lines.len; i++)
      vec_push(NULL, camera->lines, picture->lines.data[i]);
  else
    print_afresh(camera, op, picture);
  picture->fingerprint = fingerprint;
  camera->function = outer;
}

/* An op with regions may have given them away by now, so it cannot be brought back. */
static void hide_later_edits(Camera *camera, const StepEvent *step) {
  camera->is_ahead &= step->later_edits < step->journal->edits.len;
  for (uint32_t i = step->later_edits; i < step->journal->edits.len; i++) {
    const Edit *edit = &step->journal->edits.data[i];
    camera->is_ahead |= edit->kind == EDIT_REPLACED_OP && edit->op->nregions;
  }
  if (camera->is_ahead) return;
  for (uint32_t i = step->later_edits; i < step->journal->edits.len; i++) {
    const Edit *edit = &step->journal->edits.data[i];
    if (edit->kind == EDIT_CREATED_OP || edit->kind == EDIT_CREATED_CAST)
      map_put(&camera->not_yet_built, edit->op, edit->op);
    if (edit->kind == EDIT_REPLACED_OP) map_put(&camera->not_yet_replaced, edit->op, edit->op);
  }
}

static void focus_on(Camera *camera, const StepEvent *step) {
  if (step->journal)
    hide_later_edits(camera, step);
  else
    camera->is_ahead = false;
  const Picture *picture = picture_of(camera, step->op);
  camera->changed_function = picture->function;
  for (uint32_t i = 0; i < step->op->nresults; i++) bequeath_name(camera, result(step->op, i));
  for (uint32_t i = 0; i < picture->arguments.len; i++)
    bequeath_name(camera, picture->arguments.data[i]);
}

void take_snapshot(Camera *camera, const StepEvent *step, LineIds *lines) {
  Context *ctx = camera->printer.ctx;
  ValueNames *names = &camera->names;
  names->values =
      grow_zeroed(names->values, &camera->value_room, ctx->value_count, sizeof(NameRef));
  names->blocks =
      grow_zeroed(names->blocks, &camera->block_room, ctx->block_count, sizeof(uint32_t));
  ArenaMark mark = arena_mark(&ctx->scratch);
  camera->not_yet_built = camera->not_yet_replaced = (Map){&ctx->scratch};
  camera->changed_function = NULL;
  if (step) focus_on(camera, step);
  camera->lines = lines;
  lines->len = 0;
  print_afresh(camera, camera->top, picture_of(camera, camera->top));
  arena_release(&ctx->scratch, mark);
}

Str function_of(Camera *camera, const Op *op) {
  const Op *function = picture_of(camera, op)->function;
  if (!function) function = has_trait(op, SYMBOL) ? op : ancestor_with(op, FUNCTION);
  return function && symbol_name(function) ? symbol_name(function)->bytes : (Str){0};
}

Camera *camera_create(LinePool *pool, Op *top) {
  Context *ctx = op_context(top);
  Camera *camera = heap_alloc(sizeof *camera);
  *camera = (Camera){
      .value_room = ctx->value_count, .block_room = ctx->block_count, .pool = pool, .top = top};
  camera->printer = (Printer){ctx,
                              &camera->unfinished,
                              {.local_scope = true},
                              .names = &camera->names,
                              .default_dialect = "builtin",
                              .print_nested_op = photograph};
  name_values(&camera->names, top, false, false);
  return camera;
}

void camera_destroy(Camera *camera) {
  if (!camera) return;
  printer_destroy(&camera->printer);
  buffer_free(&camera->unfinished);
  value_names_free(&camera->names);
  map_free(&camera->pictures);
  arena_destroy(&camera->arena);
  heap_free(camera);
}
