/* dense_resource<name>, and the {-# ... #-} section that holds the data. */
#include "text/attr_parser.h"
#include "text/printer.h"
#include "text/resources.h"

ExternalResourceVec *external_resources(Context *ctx) {
  static const char key;
  return context_cache(ctx, &key, sizeof(ExternalResourceVec));
}

static Resource *parse_resource_name(Parser *p) {
  Str text;
  if (!accept_keyword_or_string(p, &text))
    return FAIL(p, "expected identifier key for 'resource' entry");
  const Attr *name = attr_string(p->ctx, text);
  Resource *resource = map_get(&attr_state(p)->resources, name);
  if (resource) return resource;
  resource = ARENA_NEW(&p->ctx->arena, Resource, 1);
  resource->name = name;
  map_put(&attr_state(p)->resources, name, resource);
  return resource;
}

const Attr *parse_resource_attr(Parser *p, const Type *type) {
  if (needs_one_thread(p)) return NULL;
  advance(p);
  if (!expect_in(p, '<', " after 'dense_resource'")) return NULL;
  const Resource *resource = parse_resource_name(p);
  if (!resource || !expect(p, '>')) return NULL;
  const char *at = here(p);
  if (!type) type = parse_colon_type(p);
  if (!type) return NULL;
  if (!is_shaped(type)) return FAIL_AT(p, at, "`dense_resource` expected a shaped type");
  return attr_dense_resource(type, resource);
}

static bool parse_blob(Parser *p, Str key, Str *blob) {
  if (!at_token(p, TOKEN_STRING) || !decode_hex(p, token_string(p), blob))
    return parse_error(p, "expected hex string blob for key '{}'", key);
  if (blob->len < 4)
    return parse_error(
        p, "expected hex string blob for key '{}' to encode alignment in first 4 bytes", key);
  uint64_t alignment = big_from_bytes(NULL, 32, blob->data).word;
  if (alignment & (alignment - 1))
    return parse_error(p,
                       "expected hex string blob for key '{}' to encode alignment in first 4 "
                       "bytes, but got non-power-of-2 value: {}",
                       key, alignment);
  advance(p);
  return true;
}

static bool parse_builtin_entry(Parser *p, Str group) {
  Resource *resource = parse_resource_name(p);
  Str blob = {0};
  if (!resource || !expect(p, ':') || !parse_blob(p, resource->name->bytes, &blob)) return false;
  resource->blob = str_copy(&p->ctx->arena, blob);
  return true;
}

static bool parse_external_value(Parser *p, Str key, Buffer *text) {
  Printer pr = {p->ctx, text};
  Str spelling = token_text(&p->token), blob = {0};
  if (str_starts_with(spelling, "\"0x")) {
    if (!parse_blob(p, key, &blob)) return false;
    print_hex_string(&pr, blob);
    return true;
  }
  if (at_keyword(p, "true") || at_keyword(p, "false"))
    put_str(text, spelling);
  else if (at_token(p, TOKEN_STRING))
    print_string(&pr, token_string(p));
  else
    return parse_error(p, "expected string value for key '{}'", key);
  advance(p);
  return true;
}

static bool parse_external_entry(Parser *p, Str group) {
  Str key;
  if (!accept_keyword_or_string(p, &key))
    return parse_error(p, "expected identifier key for 'external_resources' entry");
  Buffer text = {0};
  bool parsed = expect(p, ':') && parse_external_value(p, key, &text);
  if (parsed) {
    ExternalResource entry = {attr_string(p->ctx, group), attr_string(p->ctx, key),
                              str_copy(&p->ctx->arena, buffer_str(&text))};
    ExternalResourceVec *all = external_resources(p->ctx);
    vec_push(&p->ctx->arena, all, entry);
  }
  buffer_free(&text);
  return parsed;
}

static bool parse_group(Parser *p, bool is_external) {
  Str name = token_text(&p->token);
  if (!accept(p, TOKEN_WORD)) return parse_error(p, "expected identifier key for 'resource' entry");
  if (!expect(p, ':') || !expect(p, '{')) return false;
  if (!is_external && !dialect_named(p->ctx, name))
    return parse_error_at(p, name.data, "dialect '{}' is unknown", name);
  if (!is_external && !str_is(name, "builtin"))
    return parse_error(p, "unexpected 'resource' section for dialect '{}'", name);
  List list = {.close = '}'};
  while (next_item_until(p, &list))
    if (!(is_external ? parse_external_entry : parse_builtin_entry)(p, name)) return false;
  return !list.failed;
}

static bool parse_section(Parser *p) {
  Str key = token_text(&p->token);
  if (!accept(p, TOKEN_WORD))
    return parse_error(p, "expected identifier key in file metadata dictionary");
  if (!expect(p, ':')) return false;
  bool is_external = str_is(key, "external_resources");
  if (!is_external && !str_is(key, "dialect_resources"))
    return parse_error_at(p, key.data, "unknown key '{}' in file metadata dictionary", key);
  if (!expect(p, '{')) return false;
  List list = {.close = '}'};
  while (next_item_until(p, &list))
    if (!parse_group(p, is_external)) return false;
  return !list.failed;
}

bool parse_file_metadata(Parser *p) {
  advance(p);
  List list = {.close = TOKEN_METADATA_END};
  while (next_item_until(p, &list))
    if (!parse_section(p)) return false;
  return !list.failed;
}
