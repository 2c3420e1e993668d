/* The validator, assembler and disassembler of SPIRV-Tools. Failures are diagnostics in the
 * context. A tool that uses these links `spvcheck`. */
#pragma once

#include "binary/binary.h"
#include "ir/location.h"

/* `environment` is spelled as for spirv-val, such as vulkan1.2; if empty, the binary's own version
 * of SPIR-V. `origins` are the serializer's, and may be empty. */
bool validate_binary(Context *ctx, Str binary, Str environment, LocVec origins);
/* Serializes a spirv.module and validates that; a fault is reported at its op. */
bool validate_module(Op *module, Str environment);
/* The same, for a device that may have Vulkan's feature scalarBlockLayout. */
bool validate_for_device(Op *module, Str environment, bool has_scalar_layout);
bool is_target_environment(Str environment);

bool disassemble_binary(Context *ctx, Str binary, Buffer *out);
/* `text` is the source's text, or a chunk of it. */
bool assemble_text(Context *ctx, const Source *source, Str text, Buffer *out);
