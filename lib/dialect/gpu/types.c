#include "dialect/gpu/hooks.h"
#include "text/parser.h"
#include "text/printer.h"

static const char *const role_names[] = {
    [MATRIX_A] = "AOp", [MATRIX_B] = "BOp", [MATRIX_C] = "COp"};

const Type *gpu_token_type(Context *ctx) { return type_intern(ctx, &(Type){TYPE_GPU_ASYNC_TOKEN}); }

static bool parse_matrix(Parser *p, const char *at, Type *key) {
  IntVec shape = {0};
  Str role;
  if (!expect(p, '<') || !parse_dimensions(p, &shape, false, true)) return false;
  key->shape = AS(Ints, shape);
  key->element = parse_type(p);
  if (!key->element || !expect(p, ',') || !parse_string(p, &role) || !expect(p, '>')) return false;
  while (key->tag < COUNT_OF(role_names) && !str_is(role, role_names[key->tag])) key->tag++;
  if (key->tag == COUNT_OF(role_names))
    return parse_error_at(p, at, "operand expected to be one of AOp, BOp or COp");
  if (shape.len != 2)
    return parse_error_at(p, at, "MMAMatrixType must have exactly two dimensions");
  return is_matrix_element(key->element) ||
         parse_error_at(p, at, "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64");
}

const Type *gpu_parse_type(Parser *p) {
  const char *at = here(p);
  Str mnemonic;
  if (!parse_keyword(p, &mnemonic)) return NULL;
  if (str_is(mnemonic, "async.token")) return gpu_token_type(p->ctx);
  Type key = {TYPE_GPU_MMA_MATRIX};
  bool parsed = str_is(mnemonic, "mma_matrix")
                    ? parse_matrix(p, at, &key)
                    : parse_error_at(p, at, "unknown gpu type: {}", mnemonic);
  return parsed ? type_intern(p->ctx, &key) : NULL;
}

void gpu_print_type(Printer *pr, const Type *type) {
  if (!is_mma_matrix(type)) {
    print_text(pr, "async.token");
    return;
  }
  print_text(pr, "mma_matrix<");
  print_dimensions(pr, type->shape);
  print_char(pr, 'x');
  print_type(pr, type->element);
  print_text(pr, ", ");
  print_string(pr, str(role_names[type->tag]));
  print_char(pr, '>');
}
