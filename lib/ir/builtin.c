#include "ir/builtin.h"

Op *module_create(Context *ctx, Loc loc) {
  Op *module = op_create(ctx, &(OpState){BUILTIN_MODULE, .loc = loc});
  block_insert(block_create(ctx), op_region(module, 0), NULL);
  return module;
}
