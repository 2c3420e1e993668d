/* --loop-invariant-code-motion. One walk moves each op straight to its final place, so the time
 * does not grow with the number of loops that it leaves. */
#include "transform/loops/hoist.h"

#include "dialect/shared/speculation.h"
#include "quirks/quirks.h"

enum { WORD_BITS = 64 };

/* An op with regions. The ops directly in it have the number of such ops around it as their level.
 */
typedef struct Frame {
  Op *op;
  uint32_t floor;    /* the least level that the ops directly inside can move to */
  bool is_pinned;    /* it holds an op that cannot move */
  uint64_t *sources; /* a bit for each level whose values are used inside */
} Frame;

typedef struct Hoister {
  Steps *steps;
  VEC(Frame) frames; /* by level */
  Map levels;        /* of blocks */
  Arena *scratch;
} Hoister;

static uint32_t level_of(const Hoister *hoister, const Value *value) {
  return (uint32_t)map_get_number(&hoister->levels, defining_block(value));
}

static bool may_move(Op *op) {
  return is_speculatable(op) &&
         (!has_trait(op, CONVERGENT) || has_quirk(op_context(op), QUIRK_CONVERGENT_OPS));
}

/* The least level at which all that `op` uses is defined. */
static uint32_t least_level(const Hoister *hoister, const Frame *own) {
  uint32_t here = hoister->frames.len - 1, least = vec_last(&hoister->frames).floor;
  for (uint32_t i = 0; i < own->op->noperands; i++)
    least = MAX(least, level_of(hoister, operand(own->op, i)));
  for (uint32_t level = here; own->sources && level > least; level--)
    if (own->sources[level / WORD_BITS] >> level % WORD_BITS & 1) return level;
  return least;
}

/* All inside the op has been placed. */
static void place(Hoister *hoister, const Frame *own) {
  Op *op = own->op;
  Frame *frames = hoister->frames.data;
  uint32_t level = hoister->frames.len - 1;
  if (own->is_pinned || !may_move(op)) {
    frames[level].is_pinned = true;
    return;
  }
  uint32_t least = has_trait(op, TERMINATOR) ? level : least_level(hoister, own);
  if (least < level && take_step(hoister->steps, "hoist-from-loops", op)) {
    move_op(&(Rewriter){op_context(op)}, op, before_op(frames[least + 1].op));
    level = least;
  }
  uint64_t *sources = frames[level].sources;
  for (uint32_t i = 0; own->sources && i <= level / WORD_BITS; i++) sources[i] |= own->sources[i];
  for (uint32_t i = 0; i < op->noperands; i++) {
    uint32_t source = level_of(hoister, operand(op, i));
    sources[source / WORD_BITS] |= (uint64_t)1 << source % WORD_BITS;
  }
}

static Frame visit_regions(Hoister *hoister, Op *owner) {
  uint32_t level = hoister->frames.len;
  uint32_t floor = level && is_loop(owner) ? vec_last(&hoister->frames).floor : level;
  uint64_t *sources = ARENA_NEW(hoister->scratch, uint64_t, level / WORD_BITS + 1);
  vec_push(NULL, &hoister->frames, (Frame){owner, floor, false, sources});
  for (uint32_t i = 0; i < owner->nregions; i++) {
    FOR_EACH_BLOCK (block, op_region(owner, i)) map_put_number(&hoister->levels, block, level);
    FOR_EACH_BLOCK (block, op_region(owner, i)) {
      FOR_EACH_OP_SAFE (op, block) {
        ArenaMark mark = arena_mark(hoister->scratch);
        Frame own = op->nregions ? visit_regions(hoister, op) : (Frame){op};
        place(hoister, &own);
        arena_release(hoister->scratch, mark);
      }
    }
  }
  return vec_pop(&hoister->frames);
}

bool hoist_from_loops(PassRun *run, Op *root) {
  Hoister hoister = {run->steps, .scratch = &run->ctx->scratch};
  ArenaMark mark = arena_mark(hoister.scratch);
  visit_regions(&hoister, root);
  arena_release(hoister.scratch, mark);
  vec_free(&hoister.frames);
  map_free(&hoister.levels);
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  return on_isolated_ops(run, root, hoist_from_loops);
}

const Pass loop_invariant_code_motion_pass = {
    "loop-invariant-code-motion", "Move ops out of the loops in which their results do not change",
    run_pass, .has_steps = true};
