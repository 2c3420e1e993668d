/* Names and prints ops for snapshots. */
#include "debug/camera.h"

#include "ir/message.h"
#include "ir/symbol.h"
#include "rewrite/journal.h"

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

static const Value *latest_of(const Camera *camera, const Value *value) {
  for (const Value *next; (next = successor_of(camera, value));) value = next;
  return value;
}

static NameRef name_of_operand(Camera *camera, const Value *value) {
  return camera->names.values[value->id] = name_of(camera, latest_of(camera, value));
}

/* A block keeps its number unless it has moved to a region where that is taken. */
static void name_blocks(Camera *camera, Region *region) {
  uint32_t *numbers = camera->names.blocks, highest = 0;
  Map taken = {&camera->printer.ctx->scratch};
  FOR_EACH_BLOCK (block, region) highest = MAX(highest, numbers[block->id]);
  FOR_EACH_BLOCK (block, region) {
    uint32_t *number = &numbers[block->id];
    if (!prev_block(block))
      *number = 1;
    else if (*number <= 1 || map_find(&taken, *number))
      *number = highest = MAX(highest, 1) + 1;
    if (prev_block(block)) *map_place(&taken, *number) = block;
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
  for (uint32_t i = 0; i < op_spec(op)->prop_count; i++) hash = hash_pointer(hash, prop(op, i));
  for (uint32_t i = 0; i < op->nsuccessors; i++)
    hash = hash_mix(hash, camera->names.blocks[successor(op, i)->id]);
  return hash;
}

Picture *picture_of(Camera *camera, const Op *op) {
  Picture *picture = map_get(&camera->pictures, op);
  if (!picture) map_put(&camera->pictures, op, picture = ARENA_NEW(&camera->arena, Picture, 1));
  return picture;
}

BlockPicture *block_picture_of(Camera *camera, const Block *block) {
  void **place = map_place(&camera->pictures, (uintptr_t)block);
  if (!*place) *place = ARENA_NEW(&camera->arena, BlockPicture, 1);
  return *place;
}

bool looks_the_same(Camera *camera, const Op *op) {
  camera->printer.indent = op == camera->top ? 0 : block_picture_of(camera, op_block(op))->indent;
  return fingerprint_of(camera, op) == picture_of(camera, op)->fingerprint;
}

bool is_visible(const Camera *camera, const Op *op) {
  if (map_get(&camera->not_yet_built, op)) return false;
  return !(op->state & OP_REPLACED) || map_get(&camera->not_yet_replaced, op);
}

static void add_line(Camera *camera, uint32_t id) {
  vec_push(camera->temporary, &camera->printed, new_line(&camera->text, id));
}

static void finish_lines(Camera *camera) {
  for (Str rest = buffer_str(&camera->unfinished); rest.len;) {
    Str line = str_split(&rest, '\n');
    if (line.len) add_line(camera, line_id(camera->pool, line));
  }
  camera->unfinished.len = 0;
}

static void print_afresh(Camera *camera, Op *op, Picture *picture) {
  for (uint32_t i = 0; i < op->nregions; i++) name_blocks(camera, op_region(op, i));
  put_repeated(&camera->unfinished, ' ', camera->printer.indent);
  print_op(&camera->printer, op);
  finish_lines(camera);
  picture->arguments.len = 0;
  for (uint32_t i = 0; op->nregions && op_body(op, 0) && i < op_body(op, 0)->arguments.len; i++)
    vec_push(&camera->arena, &picture->arguments, argument(op_body(op, 0), i));
}

static void photograph(Camera *camera, Op *op) {
  Picture *picture = picture_of(camera, op);
  Op *outer = camera->function;
  picture->function = camera->function = !outer && has_trait(op, FUNCTION) ? op : outer;
  uint64_t fingerprint = fingerprint_of(camera, op);
  uint32_t first = camera->printed.len;
  if (fingerprint == picture->fingerprint && !op->nregions &&
      picture->first.serial == picture->last.serial)
    add_line(camera, picture->id);
  else
    print_afresh(camera, op, picture);
  picture->fingerprint = fingerprint;
  picture->first = line_ref(camera->printed.data[first]);
  picture->last = line_ref(vec_last(&camera->printed));
  picture->id = picture->first.line->id;
  camera->function = outer;
}

static void print_nested_op(Printer *printer, Op *op) {
  Camera *camera = (Camera *)printer;
  /* The line break and indentation that lead up to `op` go. */
  camera->unfinished.len -= printer->indent + 1;
  if (camera->unfinished.len) finish_lines(camera);
  if (!prev_op(op))
    *block_picture_of(camera, op_block(op)) = (BlockPicture){
        line_ref(vec_last(&camera->printed)), printer->indent, prev_block(op_block(op)) != NULL};
  if (is_visible(camera, op)) photograph(camera, op);
}

void print_anew(Camera *camera, Op *op) {
  Op *parent = op == camera->top ? NULL : parent_op(op);
  camera->printer.indent = parent ? block_picture_of(camera, op_block(op))->indent : 0;
  camera->printer.default_dialect = parent ? op_spec(parent)->info->default_dialect : "builtin";
  camera->function = parent ? picture_of(camera, parent)->function : NULL;
  photograph(camera, op);
}

void print_label_anew(Camera *camera, const Block *block) {
  BlockPicture *picture = block_picture_of(camera, block);
  for (uint32_t i = 0; i < block->arguments.len; i++) name_of(camera, argument(block, i));
  camera->printer.indent = picture->indent - INDENT_STEP;
  print_block_header(&camera->printer, block);
  finish_lines(camera);
  picture->opening = line_ref(vec_last(&camera->printed));
}

/* ---- Conversions ---- */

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

static void touch(Camera *camera, Op *op) {
  vec_push(NULL, &camera->log, (Touched){op, .how = TOUCH_CHANGED});
}

/* Users keep a replaced value until the commit, but show the name of what stands for it. */
static void touch_users(Camera *camera, Value *replaced) {
  ValueVec stack = {0};
  vec_push(camera->temporary, &stack, replaced);
  while (stack.len) {
    Value *value = vec_pop(&stack);
    if (!replacement_of(value) || camera->names.values[value->id].bits ==
                                      camera->names.values[latest_of(camera, value)->id].bits)
      continue;
    FOR_EACH_USE (use, value) touch(camera, use_user(use));
    const ValueVec *followers = map_get(&camera->followers, value);
    for (uint32_t i = 0; followers && i < followers->len; i++)
      if (replacement_of(followers->data[i]) == value)
        vec_push(camera->temporary, &stack, followers->data[i]);
  }
}

static void note_follower(Camera *camera, Value *value) {
  ValueVec **followers =
      (ValueVec **)map_place(&camera->followers, (uintptr_t)replacement_of(value));
  if (!*followers) *followers = ARENA_NEW(&camera->arena, ValueVec, 1);
  if (!(*followers)->len || vec_last(*followers) != value)
    vec_push(&camera->arena, *followers, value);
}

/* What shows changes with each step of a root op, though the IR does not. */
static void touch_journal(Camera *camera, const Journal *journal) {
  for (const Edit *edit = journal->edits.data; edit < journal->edits.data + journal->edits.len;
       edit++) {
    if (edit->kind == EDIT_CREATED_OP || edit->kind == EDIT_CREATED_CAST ||
        edit->kind == EDIT_REPLACED_OP)
      touch(camera, edit->op);
    if (edit->kind != EDIT_MAPPED_VALUE || !replacement_of(edit->value)) continue;
    note_follower(camera, edit->value);
    touch_users(camera, edit->value);
  }
}

void focus_on(Camera *camera, const StepEvent *step) {
  Context *ctx = camera->printer.ctx;
  ValueNames *names = &camera->names;
  names->values =
      grow_zeroed(names->values, &camera->value_room, ctx->value_count, sizeof(NameRef));
  names->blocks =
      grow_zeroed(names->blocks, &camera->block_room, ctx->block_count, sizeof(uint32_t));
  camera->not_yet_built = camera->not_yet_replaced = (Map){&ctx->scratch};
  camera->is_ahead &= step && step->journal;
  if (!step) return;
  if (step->journal) hide_later_edits(camera, step);
  const Picture *picture = picture_of(camera, step->op);
  for (uint32_t i = 0; i < step->op->nresults; i++) bequeath_name(camera, result(step->op, i));
  for (uint32_t i = 0; i < picture->arguments.len; i++)
    bequeath_name(camera, picture->arguments.data[i]);
  if (step->journal) touch_journal(camera, step->journal);
}

/* ---- The camera ---- */

void start_watching(Camera *camera) { edit_log = &camera->log; }
void stop_watching(void) { edit_log = NULL; }
uint32_t snapshot_length(const Camera *camera) { return camera ? line_count(&camera->text) : 0; }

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
                              .print_nested_op = print_nested_op};
  name_values(&camera->names, top, false, false);
  return camera;
}

void camera_destroy(Camera *camera) {
  if (!camera) return;
  printer_destroy(&camera->printer);
  buffer_free(&camera->unfinished);
  value_names_free(&camera->names);
  map_free(&camera->pictures);
  map_free(&camera->followers);
  vec_free(&camera->log);
  arena_destroy(&camera->text.arena);
  arena_destroy(&camera->arena);
  heap_free(camera);
}
