#include "ir/formats.h"

#include "ir/diagnostic.h"

bool check_format_version(Op *op, const char *format, int64_t version, int newest) {
  if (version < 1)
    return error_at(op_context(op), op->loc, "the version of this {} must be a number from 1 up",
                    format);
  return version <= newest ||
         error_at(
             op_context(op), op->loc,
             "this {} has version {}, and needs a newer spv-opt: this one reads up to version {}",
             format, version, newest);
}
