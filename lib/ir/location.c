#include "ir/location.h"

#include "ir/limits.h"
#include "ir/parallel.h"

static const Loc attribute_tag = 1u << 31;

Source *source_add(Context *ctx, Str name, Str text) {
  const Source *last = ctx->sources.len ? vec_last(&ctx->sources) : NULL;
  size_t first = last ? last->first + last->text.len + 2 : 2;
  if (first + text.len > MAX_SOURCE_BYTES) return NULL;
  Source *source = ARENA_NEW(&ctx->arena, Source, 1);
  *source = (Source){attr_string(ctx, name), text, (Loc)first};
  vec_push(&ctx->arena, &ctx->sources, source);
  return source;
}

static void index_lines(Source *source) {
  if (source->line_starts.len) return;
  const char *text = source->text.data, *end = text + source->text.len;
  for (const char *line = text; line;) {
    vec_push(&source->name->ctx->arena, &source->line_starts, (uint32_t)(line - text));
    line = memchr(line, '\n', (size_t)(end - line));
    if (line) line++;
  }
}

Str source_line(Source *source, uint32_t line) {
  index_lines(source);
  if (!line || line > source->line_starts.len) return str("");
  Str rest = str_drop(source->text, source->line_starts.data[line - 1]);
  Str text = str_split(&rest, '\n');
  if (text.len && text.data[text.len - 1] == '\r') text.len--;
  return text;
}

static Position position_in_source(Context *ctx, Loc loc) {
  uint32_t index = ctx->sources.len - 1;
  while (whole_source_loc(ctx->sources.data[index]) > loc) index--;
  Source *source = ctx->sources.data[index];
  if (loc == whole_source_loc(source)) return (Position){source->name, 0, 0, source};
  index_lines(source);
  uint32_t offset = loc - source->first, low = 0, high = source->line_starts.len;
  while (high - low > 1) {
    uint32_t middle = low + (high - low) / 2;
    if (source->line_starts.data[middle] <= offset)
      low = middle;
    else
      high = middle;
  }
  return (Position){source->name, low + 1, offset - source->line_starts.data[low] + 1, source};
}

static const Attr *first_file_location(const Attr *location, Map *seen) {
  if (location->kind == ATTR_LOC_FILE) return location;
  if (map_get(seen, location)) return NULL;
  map_put(seen, location, location);
  for (size_t i = location->kind == ATTR_LOC_FUSED; i < location->attrs.len; i++) {
    const Attr *part = location->attrs.data[i];
    const Attr *found = is_location(part) ? first_file_location(part, seen) : NULL;
    if (found) return found;
  }
  return NULL;
}

Position loc_position(Context *ctx, Loc loc) {
  if (loc == LOC_UNKNOWN) return (Position){0};
  if (!(loc & attribute_tag)) return position_in_source(ctx, loc);
  const Attr *found = first_file_location(loc_to_attr(ctx, loc), &(Map){&ctx->scratch});
  if (!found) return (Position){0};
  Position position = {found->attrs.data[0], (uint32_t)found->ints.data[0],
                       (uint32_t)found->ints.data[1]};
  for (uint32_t i = 0; i < ctx->sources.len; i++)
    if (ctx->sources.data[i]->name == position.file) position.source = ctx->sources.data[i];
  return position;
}

const Attr *loc_to_attr(Context *ctx, Loc loc) {
  if (loc == LOC_UNKNOWN) return location_unknown(ctx);
  lock_context(ctx);
  const Attr *stored = loc & attribute_tag ? ctx->locations.data[loc & ~attribute_tag] : NULL;
  Position position = stored ? (Position){0} : position_in_source(ctx, loc);
  unlock_context(ctx);
  return stored ? stored : location_file(position.file, position.line, position.column);
}

Loc loc_from_attr(const Attr *location) {
  if (location->kind == ATTR_LOC_UNKNOWN) return LOC_UNKNOWN;
  Context *ctx = location->ctx;
  lock_context(ctx);
  Loc loc = attribute_tag | ctx->locations.len;
  vec_push(&ctx->arena, &ctx->locations, location);
  unlock_context(ctx);
  return loc;
}

const Attr *location_unknown(Context *ctx) {
  return attr_intern(ctx, &(Attr){.kind = ATTR_LOC_UNKNOWN});
}

const Attr *location_file(const Attr *file, uint32_t line, uint32_t column) {
  Attr key = {
      .kind = ATTR_LOC_FILE, .attrs = ATTRS(file), .ints = INTS(line, column, line, column)};
  return attr_intern(file->ctx, &key);
}

const Attr *location_name(const Attr *name, const Attr *child) {
  return attr_intern(name->ctx, &(Attr){.kind = ATTR_LOC_NAME, .attrs = ATTRS(name, child)});
}

const Attr *location_callsite(const Attr *callee, const Attr *caller) {
  return attr_intern(callee->ctx,
                     &(Attr){.kind = ATTR_LOC_CALLSITE, .attrs = ATTRS(callee, caller)});
}

const Attr *location_fused(Context *ctx, Attrs locations, const Attr *metadata) {
  AttrVec parts = {0};
  Map seen = {&ctx->scratch};
  vec_push(&ctx->scratch, &parts, metadata);
  for (size_t i = 0; i < locations.len; i++) {
    const Attr *location = locations.data[i];
    bool flatten = location->kind == ATTR_LOC_FUSED && location->attrs.data[0] == metadata;
    Attrs members = flatten ? DROP(Attrs, location->attrs, 1) : (Attrs){&locations.data[i], 1};
    for (size_t k = 0; k < members.len; k++) {
      const Attr *member = members.data[k];
      if (member->kind == ATTR_LOC_UNKNOWN || map_get(&seen, member)) continue;
      map_put(&seen, member, member);
      vec_push(&ctx->scratch, &parts, member);
    }
  }
  if (parts.len == 1) vec_push(&ctx->scratch, &parts, location_unknown(ctx));
  if (parts.len == 2 && !metadata) return parts.data[1];
  return attr_intern(ctx, &(Attr){.kind = ATTR_LOC_FUSED, .attrs = AS(Attrs, parts)});
}
