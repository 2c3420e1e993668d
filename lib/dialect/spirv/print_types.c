#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/opaque.h"
#include "text/printer.h"

const EnumDef *const image_trait_enums[IMAGE_TRAIT_COUNT] = {
    &spirv_dim_enum,
    &spirv_image_depth_info_enum,
    &spirv_image_arrayed_info_enum,
    &spirv_image_sampling_info_enum,
    &spirv_image_sampler_use_info_enum,
    &spirv_image_format_enum,
};

static void print_trait(Printer *pr, const EnumDef *def, uint32_t value) {
  print_text(pr, ", ");
  put_enum(pr->out, def, value);
}

static void print_decoration(Printer *pr, const Attr *decoration) {
  put_enum(pr->out, &spirv_decoration_enum, decoration_kind(decoration));
  if (!decoration_value(decoration)) return;
  print_char(pr, '=');
  print_attr_without_type(pr, decoration_value(decoration));
}

/* The members' decorations stand in the order of the members, before or after the struct's own. */
static void print_struct_body(Printer *pr, const Type *body) {
  Attrs decorations = body->attrs;
  size_t next = 0;
  while (next < decorations.len && decoration_member(decorations.data[next]) == WHOLE_STRUCT)
    next++;
  print_char(pr, '(');
  for (size_t i = 0; i < body->types.len; i++) {
    print_comma(pr, i);
    print_type(pr, body->types.data[i]);
    bool is_open = body->ints.len;
    if (is_open) {
      print_text(pr, " [");
      print_int(pr, body->ints.data[i]);
    }
    for (; next < decorations.len && decoration_member(decorations.data[next]) == (int64_t)i;
         next++) {
      print_text(pr, is_open ? ", " : " [");
      print_decoration(pr, decorations.data[next]);
      is_open = true;
    }
    if (is_open) print_char(pr, ']');
  }
  print_char(pr, ')');
  for (size_t i = 0; i < decorations.len; i++) {
    if (decoration_member(decorations.data[i]) != WHOLE_STRUCT) continue;
    print_text(pr, ", ");
    print_decoration(pr, decorations.data[i]);
  }
}

static void print_identified_struct(Printer *pr, const Type *type) {
  IdentifiedStruct *state = type->extra;
  print_keyword_or_string(pr, struct_name(type)->bytes);
  if (state->is_being_printed) return;
  state->is_being_printed = true;
  print_text(pr, ", ");
  print_struct_body(pr, struct_body(type));
  state->is_being_printed = false;
}

/* What stands between the `<` and the element. */
static void print_sizes(Printer *pr, const Type *type) {
  if (is_array(type) && array_length_symbol(type)) {
    print_attr(pr, array_length_symbol(type));
    print_text(pr, " = ");
  }
  if (is_array(type) || is_matrix(type)) {
    print_int(pr, type->ints.data[0]);
    print_text(pr, " x ");
  } else if (is_cooperative_matrix(type) || is_tensor_arm(type)) {
    print_dimensions(pr, type->shape);
    print_text(pr, type->shape.len ? "x" : "*x");
  }
}

static void print_stride(Printer *pr, uint32_t stride) {
  if (!stride) return;
  print_text(pr, ", stride=");
  print_int(pr, stride);
}

/* What follows the element. */
static void print_traits(Printer *pr, const Type *type) {
  if (is_pointer(type)) print_trait(pr, &spirv_storage_class_enum, storage_class_of(type));
  for (unsigned i = 0; is_image(type) && i < IMAGE_TRAIT_COUNT; i++)
    print_trait(pr, image_trait_enums[i], image_trait(type, i));
  if (is_cooperative_matrix(type)) {
    print_trait(pr, &spirv_scope_enum, cooperative_matrix_scope(type));
    print_trait(pr, &spirv_cooperative_matrix_use_enum, cooperative_matrix_use(type));
  }
  if (is_pointer(type)) print_stride(pr, pointer_stride(type));
  if (is_array(type) || is_runtime_array(type)) print_stride(pr, array_stride(type));
}

static void print_opaque(Printer *pr, const Type *type) {
  print_opaque_instruction(pr, NULL, opaque_type_opcode(type), opaque_type_arguments(type));
  Attrs decorations = opaque_type_decorations(type);
  for (size_t i = 0; i < decorations.len; i++) {
    print_text(pr, ", ");
    print_decoration(pr, decorations.data[i]);
  }
}

static const char *mnemonic_of(const Type *type) {
  switch (type->kind) {
  case SPIRV_TYPE_POINTER: return "ptr";
  case SPIRV_TYPE_IMAGE: return "image";
  case SPIRV_TYPE_SAMPLED_IMAGE: return "sampled_image";
  case SPIRV_TYPE_SAMPLER: return "sampler";
  case SPIRV_TYPE_OPAQUE: return "opaque";
  case SPIRV_TYPE_ARRAY: return "array";
  case SPIRV_TYPE_RUNTIME_ARRAY: return "rtarray";
  case SPIRV_TYPE_STRUCT: return "struct";
  case SPIRV_TYPE_MATRIX: return "matrix";
  case SPIRV_TYPE_COOPERATIVE_MATRIX: return "coopmatrix";
  default: return "arm.tensor";
  }
}

void print_spirv_type(Printer *pr, const Type *type) {
  print_text(pr, mnemonic_of(type));
  if (is_sampler(type)) return;
  print_char(pr, '<');
  if (is_struct(type)) {
    (struct_name(type) ? print_identified_struct : print_struct_body)(pr, type);
  } else if (is_opaque(type)) {
    print_opaque(pr, type);
  } else {
    print_sizes(pr, type);
    print_type(pr, type->element);
    print_traits(pr, type);
  }
  print_char(pr, '>');
}
