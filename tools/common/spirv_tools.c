#include "common/spirv_tools.h"

#include "ir/diagnostic.h"

#include <spirv-tools/libspirv.h>

static const spv_target_env by_minor_version[] = {
    SPV_ENV_UNIVERSAL_1_0, SPV_ENV_UNIVERSAL_1_1, SPV_ENV_UNIVERSAL_1_2, SPV_ENV_UNIVERSAL_1_3,
    SPV_ENV_UNIVERSAL_1_4, SPV_ENV_UNIVERSAL_1_5, SPV_ENV_UNIVERSAL_1_6};

/* std::set_new_handler. The library does not catch std::bad_alloc, and C cannot. */
typedef void NewHandler(void);
NewHandler *set_new_handler(NewHandler *handler) __asm__("_ZSt15set_new_handlerPFvvE");

static spv_context create_tools(spv_target_env environment) {
  set_new_handler(out_of_memory);
  return spvContextCreate(environment);
}

static spv_target_env universal_environment(size_t minor_version) {
  return by_minor_version[MIN(minor_version, COUNT_OF(by_minor_version) - 1)];
}

static bool parse_environment(Str name, spv_target_env *environment) {
  char text[32] = {0};
  if (name.len >= sizeof text) return false;
  memcpy(text, name.data, name.len);
  return spvParseTargetEnv(text, environment);
}

bool is_target_environment(Str environment) {
  return !environment.len || parse_environment(environment, &(spv_target_env){0});
}

/* An aligned copy, in scratch memory. */
static spv_const_binary_t words_of(Context *ctx, Str binary) {
  return (spv_const_binary_t){arena_copy(&ctx->scratch, binary.data, binary.len),
                              binary.len / sizeof(uint32_t)};
}

static spv_target_env own_environment(spv_const_binary_t words) {
  if (words.wordCount < 2) return SPV_ENV_UNIVERSAL_1_0;
  bool is_swapped = (words.code[0] & 0xff) == 0x07;
  return universal_environment(words.code[1] >> (is_swapped ? 16 : 8) & 0xff);
}

/* The library's message is a sentence, then the instruction on a line of its own. */
static void report_fault(Context *ctx, Loc loc, const char *prefix, spv_diagnostic fault) {
  Str rest = str(fault && fault->error ? fault->error : "no reason given");
  error_at(ctx, loc, "{}{}", prefix, str_trim(str_split(&rest, '\n')));
  while (rest.len) {
    Str line = str_trim(str_split(&rest, '\n'));
    if (line.len) add_hint(ctx, LOC_UNKNOWN, "{}", line);
  }
}

static bool validate(Context *ctx, Str binary, Str environment, bool has_scalar_layout,
                     LocVec origins) {
  spv_const_binary_t words = words_of(ctx, binary);
  spv_target_env target = own_environment(words);
  if (environment.len && !parse_environment(environment, &target))
    return error_at(ctx, LOC_UNKNOWN, "unknown target environment '{}'", environment);
  spv_context tools = create_tools(target);
  spv_diagnostic fault = NULL;
  spv_validator_options options = spvValidatorOptionsCreate();
  spvValidatorOptionsSetScalarBlockLayout(options, has_scalar_layout);
  bool is_valid = spvValidateWithOptions(tools, options, &words, &fault) == SPV_SUCCESS;
  spvValidatorOptionsDestroy(options);
  if (!is_valid) {
    /* The validator counts instructions from 1. The first belongs to the module. */
    size_t number = fault && fault->position.index <= origins.len ? fault->position.index : 0;
    report_fault(ctx, origins.len ? origins.data[number ? number - 1 : 0] : LOC_UNKNOWN,
                 "invalid SPIR-V: ", fault);
  }
  spvDiagnosticDestroy(fault);
  spvContextDestroy(tools);
  return is_valid;
}

bool validate_binary(Context *ctx, Str binary, Str environment, LocVec origins) {
  return validate(ctx, binary, environment, false, origins);
}

bool validate_module(Op *module, Str environment) {
  return validate_for_device(module, environment, false);
}

bool validate_for_device(Op *module, Str environment, bool has_scalar_layout) {
  Buffer binary = {0};
  LocVec origins = {0};
  bool is_valid =
      serialize_spirv(module, (SerializeOptions){.origins = &origins}, &binary) &&
      validate(op_context(module), buffer_str(&binary), environment, has_scalar_layout, origins);
  buffer_free(&binary);
  vec_free(&origins);
  return is_valid;
}

bool disassemble_binary(Context *ctx, Str binary, Buffer *out) {
  spv_const_binary_t words = words_of(ctx, binary);
  spv_context tools = create_tools(universal_environment(SIZE_MAX));
  spv_text text = NULL;
  spv_diagnostic fault = NULL;
  uint32_t options = SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
  bool ok =
      spvBinaryToText(tools, words.code, words.wordCount, options, &text, &fault) == SPV_SUCCESS;
  if (ok)
    put_bytes(out, text->str, text->length);
  else
    report_fault(ctx, LOC_UNKNOWN, "cannot disassemble: ", fault);
  spvTextDestroy(text);
  spvDiagnosticDestroy(fault);
  spvContextDestroy(tools);
  return ok;
}

/* Assembly states its version only in the comment that the disassembler writes. */
static spv_target_env stated_environment(Str text) {
  static const char comment[] = "; Version: 1.";
  const char *found = memmem(text.data, text.len, comment, strlen(comment));
  Str rest = found ? str_drop(text, (size_t)(found - text.data) + strlen(comment)) : (Str){0};
  return universal_environment(rest.len ? (size_t)(rest.data[0] - '0') : SIZE_MAX);
}

bool assemble_text(Context *ctx, const Source *source, Str text, Buffer *out) {
  spv_context tools = create_tools(stated_environment(text));
  spv_binary binary = NULL;
  spv_diagnostic fault = NULL;
  /* The library ends a comment only at a line feed. */
  char *lines = ARENA_NEW(&ctx->scratch, char, text.len + 1);
  for (size_t i = 0; i < text.len; i++)
    lines[i] = (char)(text.data[i] == '\r' ? '\n' : text.data[i]);
  bool ok = spvTextToBinary(tools, lines, text.len, &binary, &fault) == SPV_SUCCESS;
  if (ok) {
    put_bytes(out, binary->code, binary->wordCount * sizeof(uint32_t));
  } else {
    Str rest = str_drop(text, fault ? MIN(fault->position.index, text.len) : 0);
    report_fault(ctx, source_loc(source, rest.data),
                 "neither a SPIR-V binary nor valid assembly: ", fault);
    hint_at_odd_character(ctx, str_split(&rest, ';'));
  }
  spvBinaryDestroy(binary);
  spvDiagnosticDestroy(fault);
  spvContextDestroy(tools);
  return ok;
}
