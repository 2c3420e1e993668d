/* The gpu attributes that are not enumerations. Each parser fills in a key whose `attrs` it may
 * write, and starts after the mnemonic. */
#include "dialect/spirv/attributes.h"
#include "dialect/gpu/hooks.h"
#include "text/parser.h"
#include "text/printer.h"

enum { OBJECT_TARGET, OBJECT_BYTES, OBJECT_PROPERTIES, OBJECT_KERNELS, MOST_PARTS };
enum { KERNEL_NAME, KERNEL_TYPE, KERNEL_ARG_ATTRS, KERNEL_METADATA };

/* The targets of dialects that we lack, such as #nvvm.target, pass through as they were written. */
bool is_gpu_target(const Attr *attr) {
  return attr->kind == SPIRV_ATTR_TARGET_ENV ||
         (attr->kind == ATTR_OPAQUE && str_starts_with(attr->bytes, "target"));
}

const Attr *gpu_default_handler(Context *ctx) {
  return attr_intern(ctx, &(Attr){ATTR_GPU_SELECT_OBJECT, .attrs = ATTRS(NULL)});
}

const Attr *gpu_object(const Attr *target, uint32_t format, const Attr *bytes) {
  const Attr *parts[MOST_PARTS] = {[OBJECT_TARGET] = target, [OBJECT_BYTES] = bytes};
  return attr_intern(bytes->ctx,
                     &(Attr){ATTR_GPU_OBJECT, .value = format, .attrs = {parts, MOST_PARTS}});
}

static bool parse_part(Parser *p, unsigned kind, const Attr **part) {
  *part = parse_attr_of_kind(p, kind, NULL);
  return *part != NULL;
}

static bool parse_kernel_metadata(Parser *p, Attr *key, const Attr **parts) {
  const char *at = here(p);
  if (!expect(p, '<') || !parse_part(p, ATTR_STRING, &parts[KERNEL_NAME]) || !expect(p, ','))
    return false;
  const Type *type = parse_type(p);
  if (!type) return false;
  parts[KERNEL_TYPE] = attr_type(type);
  while (accept(p, ',')) {
    bool is_metadata = at_keyword(p, "metadata");
    const Attr **part = &parts[is_metadata ? KERNEL_METADATA : KERNEL_ARG_ATTRS];
    if (*part || !(is_metadata || at_keyword(p, "arg_attrs")))
      return parse_error(p, "duplicate or unknown struct parameter name: {}",
                         token_text(&p->token));
    advance(p);
    if (!expect(p, '=') || !parse_part(p, is_metadata ? ATTR_DICTIONARY : ATTR_ARRAY, part))
      return false;
  }
  if (!expect(p, '>')) return false;
  for (size_t i = 0; parts[KERNEL_ARG_ATTRS] && i < parts[KERNEL_ARG_ATTRS]->attrs.len; i++)
    if (parts[KERNEL_ARG_ATTRS]->attrs.data[i]->kind != ATTR_DICTIONARY)
      return parse_error_at(p, at, "all attributes in the array must be a dictionary attribute");
  return parts[KERNEL_NAME]->bytes.len || parse_error_at(p, at, "the kernel name can't be empty");
}

static void print_part(Printer *pr, const char *label, const Attr *part) {
  if (!part) return;
  print_text(pr, label);
  print_attr(pr, part);
}

static void print_kernel_metadata(Printer *pr, const Attr *attr) {
  print_part(pr, "<", attr->attrs.data[KERNEL_NAME]);
  print_part(pr, ", ", attr->attrs.data[KERNEL_TYPE]);
  print_part(pr, ", arg_attrs = ", attr->attrs.data[KERNEL_ARG_ATTRS]);
  print_part(pr, ", metadata = ", attr->attrs.data[KERNEL_METADATA]);
  print_char(pr, '>');
}

static int compare_kernels(const void *a, const void *b) {
  const Attr *first = *(const Attr *const *)a, *second = *(const Attr *const *)b;
  return str_compare(first->attrs.data[KERNEL_NAME]->bytes, second->attrs.data[KERNEL_NAME]->bytes);
}

static bool parse_kernel_table(Parser *p, Attr *key, const Attr **parts) {
  const char *at = here(p);
  AttrVec kernels = {0};
  if (!expect(p, '<')) return false;
  List list = {'[', ']'};
  for (bool present = at_token(p, '['); present && next_item(p, &list);) {
    const Attr *kernel;
    if (!parse_part(p, ATTR_GPU_KERNEL_METADATA, &kernel)) return false;
    vec_push(&p->ctx->scratch, &kernels, kernel);
  }
  if (list.failed || !expect(p, '>')) return false;
  if (kernels.len) qsort((void *)kernels.data, kernels.len, sizeof *kernels.data, compare_kernels);
  key->attrs = AS(Attrs, kernels);
  for (uint32_t i = 1; i < kernels.len; i++)
    if (!compare_kernels((void *)&kernels.data[i - 1], (void *)&kernels.data[i]))
      return parse_error_at(p, at, "expected all kernels to be uniquely named");
  return true;
}

static void print_kernel_table(Printer *pr, const Attr *attr) {
  print_char(pr, '<');
  for (size_t i = 0; i < attr->attrs.len; i++) print_part(pr, i ? ", " : "[", attr->attrs.data[i]);
  print_text(pr, attr->attrs.len ? "]>" : ">");
}

/* With or without #gpu.kernel_table in front. */
static bool parse_object_kernels(Parser *p, const Attr **kernels) {
  Attr key = {ATTR_GPU_KERNEL_TABLE};
  bool is_short = at_token(p, '<');
  if (!(is_short ? parse_kernel_table(p, &key, NULL) : parse_part(p, key.kind, kernels)))
    return parse_error(
        p, "failed to parse GPU_ObjectAttr parameter 'kernels' which is to be a `KernelTableAttr`");
  if (is_short) *kernels = attr_intern(p->ctx, &key);
  return true;
}

static bool parse_object(Parser *p, Attr *key, const Attr **parts) {
  const char *at = here(p);
  if (!expect(p, '<')) return false;
  parts[OBJECT_TARGET] = parse_attr(p);
  if (!parts[OBJECT_TARGET] || !expect(p, ',')) return false;
  if (accept_keyword(p, "properties") &&
      !(expect(p, '=') && parse_part(p, ATTR_DICTIONARY, &parts[OBJECT_PROPERTIES]) &&
        expect(p, ',')))
    return false;
  if (accept_keyword(p, "kernels") &&
      !(expect(p, '=') && parse_object_kernels(p, &parts[OBJECT_KERNELS]) && expect(p, ',')))
    return false;
  if (at_token(p, TOKEN_WORD)) {
    uint32_t format;
    if (!enum_from_name(&gpu_object_format, token_text(&p->token), &format))
      return parse_error(p, "expected keyword for GPU object format");
    key->value = format;
    advance(p);
    if (!expect(p, '=')) return false;
  }
  if (!parse_part(p, ATTR_STRING, &parts[OBJECT_BYTES]) || !expect(p, '>')) return false;
  return is_gpu_target(parts[OBJECT_TARGET]) ||
         parse_error_at(
             p, at,
             "the target attribute must implement or promise the `gpu::TargetAttrInterface`");
}

static void print_object(Printer *pr, const Attr *attr) {
  print_part(pr, "<", attr->attrs.data[OBJECT_TARGET]);
  print_part(pr, ", properties = ", attr->attrs.data[OBJECT_PROPERTIES]);
  if (attr->attrs.data[OBJECT_KERNELS]) {
    print_text(pr, ", kernels = ");
    print_kernel_table(pr, attr->attrs.data[OBJECT_KERNELS]);
  }
  print_text(pr, ", ");
  if (attr->value)
    put_message(pr->out, "{} = ", enum_name(&gpu_object_format, (uint32_t)attr->value));
  print_attr(pr, attr->attrs.data[OBJECT_BYTES]);
  print_char(pr, '>');
}

static bool parse_select_object(Parser *p, Attr *key, const Attr **parts) {
  const char *at = here(p);
  if (!accept(p, '<') || accept(p, '>')) return true;
  parts[0] = parse_attr(p);
  if (!parts[0] || !expect(p, '>')) return false;
  if (is_int_attr(parts[0]))
    return parts[0]->value >= 0 || parse_error_at(p, at, "the object index must be positive");
  return is_gpu_target(parts[0]) ||
         parse_error_at(p, at, "the target attribute must be a GPU Target attribute");
}

static void print_select_object(Printer *pr, const Attr *attr) {
  if (!attr->attrs.data[0]) return;
  print_part(pr, "<", attr->attrs.data[0]);
  print_char(pr, '>');
}

static bool parse_mask(Parser *p, Attr *key, const Attr **parts) {
  if (!expect(p, '<')) return false;
  const Attr *mask = at_integer(p) ? parse_attr_of(p, p->ctx->i64) : NULL;
  if (!mask) return parse_error(p, "expected a mask of 64 bits");
  key->value = mask->value;
  return expect(p, '>');
}

static void print_mask(Printer *pr, const Attr *attr) {
  put_message(pr->out, "<{}>", (uint64_t)attr->value);
}

static bool parse_loop_dim_map(Parser *p, Attr *key, const Attr **parts) {
  uint32_t processor = UINT32_MAX;
  if (!expect(p, '<')) return false;
  for (unsigned i = 0; i < 3; i++) {
    Str name;
    if ((i && !expect(p, ',')) || !parse_keyword(p, &name) || !expect(p, '=')) return false;
    const Attr **map = &parts[str_is(name, "bound")];
    if (str_is(name, "processor") && processor == UINT32_MAX) {
      if (!parse_enum_value(p, &gpu_processor, &processor)) return false;
    } else if (str_in_list(name, "map bound") && !*map) {
      *map = parse_affine_map(p);
      if (!*map) return false;
    } else {
      return parse_error(p, "duplicate or unknown struct parameter name: {}", name);
    }
  }
  key->value = processor;
  return expect(p, '>');
}

static void print_loop_dim_map(Printer *pr, const Attr *attr) {
  put_message(pr->out, "<processor = {}, map = ", enum_name(&gpu_processor, (uint32_t)attr->value));
  print_affine_map(pr, attr->attrs.data[0]);
  print_text(pr, ", bound = ");
  print_affine_map(pr, attr->attrs.data[1]);
  print_char(pr, '>');
}

/* In the order of their kinds. */
static const struct {
  const char *mnemonic;
  size_t part_count;
  bool (*parse)(Parser *p, Attr *key, const Attr **parts);
  void (*print)(Printer *pr, const Attr *attr);
} spellings[] = {
    {"object", MOST_PARTS, parse_object, print_object},
    {"select_object", 1, parse_select_object, print_select_object},
    {"kernel_metadata", MOST_PARTS, parse_kernel_metadata, print_kernel_metadata},
    {"kernel_table", 0, parse_kernel_table, print_kernel_table},
    {"mask", 0, parse_mask, print_mask},
    {"loop_dim_map", 2, parse_loop_dim_map, print_loop_dim_map},
};

const Attr *gpu_parse_attr(Parser *p, const Type *type) {
  for (unsigned i = 0; i < COUNT_OF(spellings); i++) {
    if (!accept_keyword(p, spellings[i].mnemonic)) continue;
    const Attr *parts[MOST_PARTS] = {0};
    Attr key = {(uint16_t)(ATTR_GPU_OBJECT + i), .attrs = {parts, spellings[i].part_count}};
    return spellings[i].parse(p, &key, parts) ? attr_intern(p->ctx, &key) : NULL;
  }
  parse_error(p, "unknown attribute `{}` in dialect `gpu`", token_text(&p->token));
  return NULL;
}

void gpu_print_attr(Printer *pr, const Attr *attr) {
  print_text(pr, spellings[attr->kind - ATTR_GPU_OBJECT].mnemonic);
  spellings[attr->kind - ATTR_GPU_OBJECT].print(pr, attr);
}
