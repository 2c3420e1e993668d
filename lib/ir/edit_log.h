/* Where raw edits were made, for someone who keeps a picture of the IR up to date. */
#pragma once

#include "ir/op.h"

typedef enum Touch {
  TOUCH_CHANGED = 1,    /* an op's operands, types or attributes; a block's arguments or edges */
  TOUCH_MOVED = 2,      /* an op into or out of a block */
  TOUCH_NEW_BLOCKS = 4, /* an op's regions have other blocks */
  TOUCH_LOST_BLOCK = 8, /* `block` has left a region of `op` */
} Touch;

/* One of `op` and `block` is set, unless it says otherwise. */
typedef struct Touched {
  Op *op;
  Block *block;
  Touch how;
} Touched;

typedef VEC(Touched) EditLog; /* on the heap */

/* Takes the edits of this thread; mostly NULL. Unset it around IR whose memory is released. */
extern _Thread_local EditLog *edit_log __attribute__((tls_model("initial-exec")));
