/* The `external_resources` of a file's metadata, which pass from the parser to the printer. */
#pragma once

#include "ir/attr.h"

typedef struct ExternalResource {
  const Attr *group, *key;
  Str text; /* the value as it prints */
} ExternalResource;
typedef VEC(ExternalResource) ExternalResourceVec;

/* Those of the file that was parsed last. */
ExternalResourceVec *external_resources(Context *ctx);
