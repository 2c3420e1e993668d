/* The context owns all memory and all state of one compilation. */
#pragma once

#include "quirks/set.h"
#include "support/buffer.h"
#include "support/map.h"
#include "support/vec.h"

typedef struct Attr Attr;
typedef struct Block Block;
typedef struct Context Context;
typedef struct Diagnostic Diagnostic;
typedef struct Dialect Dialect;
typedef struct Op Op;
typedef struct OpSpec OpSpec;
typedef struct Region Region;
typedef struct Type Type;
typedef struct Value Value;

/* See location.h. */
typedef uint32_t Loc;
enum { LOC_UNKNOWN = 0 };

/* dialect/ids.h names the others. */
typedef unsigned DialectId;
enum { DIALECT_BUILTIN, MAX_DIALECTS = 24, NO_DIALECT = MAX_DIALECTS };

/* Each dialect numbers its ops, its types and its attributes upward from FIRST_KIND(its id). */
enum { KINDS_PER_DIALECT = 512, KIND_COUNT = MAX_DIALECTS * KINDS_PER_DIALECT };
#define FIRST_KIND(dialect) ((dialect)*KINDS_PER_DIALECT)
static inline DialectId dialect_of_kind(unsigned kind) { return kind / KINDS_PER_DIALECT; }

/* What this layer needs from the text layer above it. */
typedef struct TextHooks {
  void (*put_type)(Buffer *out, const Type *type);
  void (*put_attr)(Buffer *out, const Attr *attr);
  void (*put_op)(Buffer *out, Op *op); /* in generic form */
  const Attr *(*parse_attr)(Context *ctx, Str text, const Type *type);
  const Type *(*parse_type)(Context *ctx, Str text);
} TextHooks;

typedef struct Source Source;

typedef struct IdRange {
  uint32_t next, end;
} IdRange;

/* What each thread keeps to itself; see parallel.h. */
typedef struct WorkerState {
  Table prototypes;
  /* Tables that upper layers keep, in `arena`, keyed by the address of a constant of theirs. */
  Map caches;
  IdRange value_ids, block_ids;
  unsigned lock_depth;
  bool has_failed;
  bool is_quiet; /* nothing is reported: someone only asks whether a check holds */
  char apart[CACHE_LINE];
} WorkerState;

struct Context {
  Space space;   /* holds the three arenas */
  Arena arena;   /* types, attributes and tables: as long-lived as the context */
  Arena ir;      /* ops, blocks and regions */
  Arena scratch; /* for hooks and patterns; whoever calls one releases it afterwards */

  bool allow_unregistered;
  QuirkSet quirks;
  /* The parser met a use ahead of its definition, so values may form cycles. */
  _Atomic bool has_forward_uses;

  const Type *i1, *i8, *i16, *i32, *i64, *index, *f16, *bf16, *f32, *f64, *none;
  const Attr *unit;
  const Attr *poison; /* every folder passes it on; a dialect's `start` provides it */

  Table types, attrs;
  uint32_t type_count, attr_count, value_count, block_count; /* the next ids */
  uint32_t generation; /* how often the IR was dropped; what one input defines ends with it */
  struct {
    ArenaMark ir;
    uint32_t value_count, block_count;
  } kept;
  /* The union of the flags of all types and attributes made so far. */
  uint8_t interned_flags;

  const Dialect *dialects[MAX_DIALECTS];
  const OpSpec **specs[MAX_DIALECTS];
  Table specs_by_name;
  const TextHooks *text;
  struct UserPatterns *user_patterns;

  VEC(Source *) sources;
  Str mapped_input; /* if the input is a view of its file */
  VEC(const Attr *) locations;
  VEC(Diagnostic *) diagnostics;

  unsigned max_threads; /* 0 for one on each processor */
  ThreadPool *threads;
  pthread_mutex_t *lock; /* NULL unless workers are running */
  struct {
    WorkerArena arena[MAX_WORKERS], ir[MAX_WORKERS], scratch[MAX_WORKERS];
  } * per_worker;
  WorkerState workers[MAX_WORKERS];
};

static inline WorkerState *worker_state(Context *ctx) { return &ctx->workers[worker_index]; }

/* `dialects` ends in NULL. */
Context *context_create(const Dialect *const *dialects, const TextHooks *text);
void context_destroy(Context *ctx);
/* For a part of the input that has been read. If it is mapped, its memory is given back; it stays
 * readable, from the file. */
void set_input_aside(const Context *ctx, Str part);
/* What one thread has made so far outlasts context_drop_ir. */
void context_keep_ir(Context *ctx);
/* Frees every other op. Types and attributes stay. */
void context_drop_ir(Context *ctx);
/* The context's one zeroed block of `size` bytes for `key`. Other workers have their own. */
void *context_cache(Context *ctx, const void *key, size_t size);
