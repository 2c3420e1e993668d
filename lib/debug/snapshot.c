/* Finds the parts of the text that a step has outdated, so that it costs what it changed. */
#include "debug/camera.h"

/* The lines from `at` to `end` give way to the text of `ops`, or to the label of `block`. */
typedef struct Patch {
  uint32_t at, end;
  OpVec ops; /* last to first */
  const Block *block;
  Lines lines;
  uint32_t number;
} Patch;

typedef struct Update {
  Camera *camera;
  Arena *arena;
  OpVec stale_ops;
  BlockVec stale_labels;
  VEC(Patch) patches;
} Update;

static bool is_in_text(Camera *camera, const Op *op) {
  return line_exists(picture_of(camera, op)->first);
}

static bool should_show(const Camera *camera, const Op *op) {
  for (; op && op != camera->top; op = parent_op(op))
    if (op->state & OP_ERASED || !is_visible(camera, op)) return false;
  return op != NULL;
}

/* ---- What is stale ---- */

static void outdate_op(Update *update, Op *op);

static void outdate_label(Update *update, Block *block) {
  BlockPicture *picture = block_picture_of(update->camera, block);
  Op *owner = block_owner(block);
  if (!owner || picture->is_stale || !should_show(update->camera, owner)) return;
  if (!prev_block(block) || !line_exists(picture->opening)) {
    outdate_op(update, owner);
    return;
  }
  picture->is_stale = true;
  vec_push(update->arena, &update->stale_labels, block);
}

/* An op's syntax may leave the terminator of a first block out, or print its ops in its own way. */
static bool can_print_alone(Camera *camera, const Op *op) {
  if (op == camera->top) return true;
  if (!line_exists(block_picture_of(camera, op_block(op))->opening)) return false;
  return !has_trait(op, TERMINATOR) || prev_block(op_block(op)) ||
         has_trait(parent_op(op), FUNCTION);
}

static void outdate_op(Update *update, Op *op) {
  Camera *camera = update->camera;
  for (; !picture_of(camera, op)->is_stale; op = parent_op(op)) {
    picture_of(camera, op)->is_stale = true;
    vec_push(update->arena, &update->stale_ops, op);
    if (!should_show(camera, op) || can_print_alone(camera, op)) return;
  }
}

static bool has_changed(Camera *camera, const Op *op, unsigned touches) {
  bool shows = should_show(camera, op);
  if (shows != is_in_text(camera, op)) return true;
  return shows && (touches != TOUCH_CHANGED || !looks_the_same(camera, op));
}

/* A function may have very many blocks, and prints each in the same way. */
static void outdate_lost_block(Update *update, Op *owner, Block *block) {
  const BlockPicture *picture = block_picture_of(update->camera, block);
  if (!has_trait(owner, FUNCTION) || !picture->has_label || !line_exists(picture->opening)) {
    if (should_show(update->camera, owner)) outdate_op(update, owner);
    return;
  }
  uint32_t at = place_of(picture->opening.line);
  vec_push(update->arena, &update->patches, (Patch){at, at + 1});
  FOR_EACH_OP (op, block) outdate_op(update, op);
}

static void find_stale(Update *update) {
  Camera *camera = update->camera;
  EditLog log = camera->log;
  for (uint32_t i = 0; i < log.len; i++) {
    Touched touched = log.data[i];
    if (touched.how == TOUCH_LOST_BLOCK)
      outdate_lost_block(update, touched.op, touched.block);
    else if (touched.op)
      picture_of(camera, touched.op)->touches |= touched.how;
  }
  for (uint32_t i = 0; i < log.len; i++) {
    Op *op = log.data[i].op;
    if (!op) outdate_label(update, log.data[i].block);
    unsigned touches = op ? picture_of(camera, op)->touches : 0;
    if (!touches) continue;
    picture_of(camera, op)->touches = 0;
    if (!has_changed(camera, op, touches)) continue;
    outdate_op(update, op);
    for (uint32_t k = 0; k < op->nsuccessors; k++)
      if (successor(op, k)) outdate_label(update, successor(op, k));
  }
  camera->log.len = 0;
}

/* ---- Where that is in the text ---- */

/* Whether `op` shows, and neither it nor an op around it is stale. Takes NULL for none. */
static bool is_current(Camera *camera, const Op *op) {
  for (const Op *outer = op; outer; outer = outer == camera->top ? NULL : parent_op(outer))
    if (picture_of(camera, outer)->is_stale) return false;
  return !op || should_show(camera, op);
}

static bool stays(Camera *camera, const Op *op) {
  return !picture_of(camera, op)->is_stale && is_in_text(camera, op);
}

static bool awaits_place(Camera *camera, const Op *op) {
  const Picture *picture = picture_of(camera, op);
  return picture->is_stale && !picture->is_placed && is_visible(camera, op);
}

/* Places `last`, and the stale ops before it, after the nearest line that stays. */
static void place_ops(Update *update, Op *last) {
  Camera *camera = update->camera;
  Patch patch = {0};
  Op *op = last;
  for (; op && !stays(camera, op) && !picture_of(camera, op)->is_placed; op = prev_op(op)) {
    if (!awaits_place(camera, op)) continue;
    picture_of(camera, op)->is_placed = true;
    vec_push(update->arena, &patch.ops, op);
  }
  if (op && !stays(camera, op)) {
    patch.at = picture_of(camera, op)->new_place;
  } else {
    LineRef before =
        op ? picture_of(camera, op)->last : block_picture_of(camera, op_block(last))->opening;
    patch.at = place_of(before.line) + 1;
  }
  patch.end = patch.at;
  for (uint32_t i = 0; i < patch.ops.len; i++)
    picture_of(camera, patch.ops.data[i])->new_place = patch.at;
  vec_push(update->arena, &update->patches, patch);
}

static void find_patches(Update *update) {
  Camera *camera = update->camera;
  for (uint32_t i = 0; i < update->stale_labels.len; i++) {
    Block *block = update->stale_labels.data[i];
    BlockPicture *picture = block_picture_of(camera, block);
    picture->is_stale = false;
    if (!is_current(camera, block_owner(block))) continue;
    uint32_t at = place_of(picture->opening.line);
    vec_push(update->arena, &update->patches, (Patch){at, at + 1, .block = block});
  }
  for (uint32_t i = 0; i < update->stale_ops.len; i++) {
    Op *op = update->stale_ops.data[i];
    const Picture *picture = picture_of(camera, op);
    if (is_in_text(camera, op))
      vec_push(update->arena, &update->patches,
               (Patch){place_of(picture->first.line), place_of(picture->last.line) + 1});
    if (op == camera->top) {
      Patch whole = {0};
      vec_push(update->arena, &whole.ops, op);
      vec_push(update->arena, &update->patches, whole);
    } else if (should_show(camera, op) && awaits_place(camera, op) &&
               is_current(camera, parent_op(op))) {
      place_ops(update, op);
    }
  }
}

/* ---- Patching ---- */

/* At one place, ops come before the next block's label, and else in the order they were placed. */
static int by_place(const void *a, const void *b) {
  const Patch *first = a, *second = b;
  if (first->at != second->at) return first->at < second->at ? -1 : 1;
  if (first->end != second->end) return first->end < second->end ? -1 : 1;
  return (first->number > second->number) - (first->number < second->number);
}

/* Prints the patches, and joins those that touch. */
static void print_patches(Update *update) {
  Camera *camera = update->camera;
  Patch *patches = update->patches.data;
  uint32_t joined = 0;
  for (uint32_t i = 0; i < update->patches.len; i++) patches[i].number = i;
  if (patches) qsort(patches, update->patches.len, sizeof *patches, by_place);
  for (uint32_t i = 0; i < update->patches.len; i++) {
    Patch patch = patches[i];
    if (!joined || patch.at > patches[joined - 1].end) patches[joined++] = patch;
    Patch *run = &patches[joined - 1];
    run->end = MAX(run->end, patch.end);
    camera->printed = run->lines;
    if (patch.block) print_label_anew(camera, patch.block);
    while (patch.ops.len) print_anew(camera, vec_pop(&patch.ops));
    run->lines = camera->printed;
  }
  update->patches.len = joined;
}

static Change apply_patches(Update *update) {
  Change change = {0};
  int64_t growth = 0;
  for (uint32_t i = 0; i < update->patches.len; i++) {
    Patch patch = update->patches.data[i];
    uint32_t first = change.lines.len;
    for (uint32_t k = 0; k < patch.lines.len; k++)
      vec_push(update->arena, &change.lines, patch.lines.data[k]->id);
    LineIds old = replace_lines(&update->camera->text, (uint32_t)(patch.at + growth),
                                patch.end - patch.at, patch.lines, update->arena);
    growth += (int64_t)patch.lines.len - old.len;
    LineIds new = {patch.lines.len ? change.lines.data + first : NULL, patch.lines.len};
    Hunks hunks = diff_lines(update->arena, old, new);
    for (Hunk *hunk = hunks.data; hunks.len--; hunk++)
      vec_push(update->arena, &change.hunks,
               (Hunk){patch.at + hunk->old_at, hunk->removed, first + hunk->new_at, hunk->added});
  }
  return change;
}

Change take_snapshot(Camera *camera, const StepEvent *step, Op *whole, Arena *arena) {
  Context *ctx = camera->printer.ctx;
  ArenaMark mark = arena_mark(&ctx->scratch);
  Update update = {camera, camera->temporary = arena};
  focus_on(camera, step);
  if (whole) outdate_op(&update, whole);
  find_stale(&update);
  find_patches(&update);
  for (uint32_t i = 0; i < update.stale_ops.len; i++) {
    Picture *picture = picture_of(camera, update.stale_ops.data[i]);
    picture->is_stale = picture->is_placed = false;
  }
  print_patches(&update);
  arena_release(&ctx->scratch, mark);
  return apply_patches(&update);
}
