#include "driver/catalog.h"

#include "driver/registry.h"
#include "rewrite/user_patterns.h"
#include "transform/canonicalize.h"

typedef struct Entry {
  Cause cause;
  const char *kind;
  Str root;
} Entry;

/* In scratch memory. */
typedef struct Catalog {
  Context *ctx;
  VEC(Entry) entries;
  Map listed_rows;
} Catalog;

static void add_entry(Catalog *catalog, Cause cause, const char *kind, Str root) {
  vec_push(&catalog->ctx->scratch, &catalog->entries, (Entry){cause, kind, root});
}

static void add_pattern(Catalog *catalog, const Pattern *row, const char *kind) {
  if (map_get(&catalog->listed_rows, row)) return;
  map_put(&catalog->listed_rows, row, row);
  add_entry(catalog, cause_of_pattern(row), kind,
            row->root == ANY_OP || row->root == OP_UNREGISTERED
                ? str("*")
                : spec_of(catalog->ctx, row->root)->name);
}

static void add_sets(Catalog *catalog, const PatternSet *const *sets, const char *kind) {
  for (; sets && *sets; sets++)
    for (const Pattern *row = (*sets)->rows; row->name; row++) add_pattern(catalog, row, kind);
}

static void add_folders(Catalog *catalog, const Dialect *dialect) {
  for (const OpInfo *info = dialect->ops; info < dialect->ops + dialect->op_count; info++) {
    if (info->traits & CONSTANT ||
        !(info->fold || info->traits & (COMMUTES | IDEMPOTENT | INVOLUTION)))
      continue;
    Cause cause = {format_text(catalog->ctx, "fold-{}", info->name), info->file, info->line};
    add_entry(catalog, cause, "folder", str(info->name));
  }
}

/* One that stands for several types is listed once, and a canonicalizer in C is listed already. */
static void add_users_patterns(Catalog *catalog, UserPatternVec all) {
  for (uint32_t i = 0; i < all.len; i++)
    if ((!i || all.data[i]->row.name != all.data[i - 1]->row.name) &&
        all.data[i]->stages != IN_OWN_PASS)
      add_pattern(catalog, &all.data[i]->row, "loaded");
}

static int by_name(const void *a, const void *b) {
  return str_compare(((const Entry *)a)->cause.name, ((const Entry *)b)->cause.name);
}

static Catalog make_catalog(Context *ctx) {
  Catalog catalog = {ctx, .listed_rows = {&ctx->scratch}};
  Canonicalizers canonicalizers = all_canonicalizers(ctx);
  add_sets(&catalog, canonicalizers.sets, "canonicalizer");
  for (const Pass *const *pass = all_passes; *pass; pass++)
    add_sets(&catalog, (*pass)->patterns, "pattern");
  for (unsigned id = 0; id < MAX_DIALECTS; id++) {
    const Dialect *dialect = ctx->dialects[id];
    if (!dialect) continue;
    add_folders(&catalog, dialect);
    add_sets(&catalog, (const PatternSet *[]){dialect->lowerings, NULL}, "pattern");
  }
  if (ctx->user_patterns) add_users_patterns(&catalog, ctx->user_patterns->all);
#define STEP(name, file) add_entry(&catalog, (Cause){str(name), file}, "built-in", str("*"));
#include "driver/steps.def"
#undef STEP
  qsort(catalog.entries.data, catalog.entries.len, sizeof(Entry), by_name);
  return catalog;
}

void put_catalog(Buffer *out, Context *ctx) {
  Catalog catalog = make_catalog(ctx);
  for (uint32_t i = 0; i < catalog.entries.len; i++) {
    const Entry *entry = &catalog.entries.data[i];
    put_printf(out, "%-44.*s %-13s %-32.*s %s", (int)entry->cause.name.len, entry->cause.name.data,
               entry->kind, (int)entry->root.len, entry->root.data, entry->cause.file);
    put_message(out, entry->cause.line ? ":{}\n" : "\n", entry->cause.line);
  }
}

static bool check_glob(const Catalog *catalog, Str glob, Buffer *log) {
  Nearest nearest = {glob};
  for (uint32_t i = 0; i < catalog->entries.len; i++) {
    Str name = catalog->entries.data[i].cause.name;
    if (str_matches_glob(name, glob)) return true;
    nearest_offer(&nearest, name);
  }
  put_message(log, "error: '{}' matches no pattern; ", glob);
  put_message(
      log, nearest.best.len ? "did you mean '{}'?\n" : "spv-opt --list-patterns shows them all\n",
      nearest.best);
  return false;
}

bool check_step_names(Context *ctx, Str globs, Buffer *log) {
  if (!globs.len) return true;
  Catalog catalog = make_catalog(ctx);
  bool ok = true;
  while (globs.len) ok &= check_glob(&catalog, str_split(&globs, ','), log);
  return ok;
}
