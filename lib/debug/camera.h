/* Shared by the files that take snapshots. */
#pragma once

#include "debug/line_list.h"
#include "debug/snapshot.h"
#include "ir/edit_log.h"
#include "text/op_printer.h"
#include "text/value_names.h"

/* How an op was last printed. It is in the text for as long as its first line exists. */
typedef struct Picture {
  uint64_t fingerprint;
  LineRef first, last;
  uint32_t id;        /* of its first line */
  Op *function;       /* the outermost that holds it, or is it */
  ValueVec arguments; /* of its first region */
  unsigned touches;   /* Touch bits, since the last snapshot */
  bool is_stale;      /* during a snapshot: its text goes, and is printed anew if it is visible */
  bool is_placed;     /* the same: `new_place` is the line that it goes ahead of */
  uint32_t new_place;
} Picture;

/* Where the ops of a block start. A block that is empty or is not printed as one has none. */
typedef struct BlockPicture {
  LineRef opening; /* its label, or the line that opens its region */
  uint32_t indent; /* of its ops */
  bool has_label, is_stale;
} BlockPicture;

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
  Map followers; /* for a value, the ValueVec of those that a conversion has replaced by it */
  LineList text;
  EditLog log;

  /* Of the snapshot being taken. */
  Arena *temporary;
  Lines printed;
  Op *function;
  Map not_yet_built, not_yet_replaced;
};

Picture *picture_of(Camera *camera, const Op *op);
BlockPicture *block_picture_of(Camera *camera, const Block *block);

/* Hides the edits after `step`, hands names on, and logs what the conversion's journal changed. */
void focus_on(Camera *camera, const StepEvent *step);
bool is_visible(const Camera *camera, const Op *op);
/* Whether the op's own text, apart from its regions, would be the one in the picture. */
bool looks_the_same(Camera *camera, const Op *op);

/* These add to `printed`. The op's block has its opening, or the op is the top one. */
void print_anew(Camera *camera, Op *op);
void print_label_anew(Camera *camera, const Block *block);
