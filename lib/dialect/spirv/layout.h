/* The room that a type takes in a buffer. types.h has the function that lays one out. */
#pragma once

#include "dialect/spirv/types.h"

typedef struct Extent {
  uint64_t size, alignment;
} Extent;

/* By the offsets and strides that the type has, and by std430 where it has none. A runtime array
 * adds nothing. The size is 0 where there is no layout. */
Extent vulkan_extent(const Type *type);
/* The type without offsets, strides and other decorations. */
const Type *without_layout(const Type *type);
