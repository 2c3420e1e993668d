#include "quirks/table.h"

_Static_assert((int)QUIRK_END <= (int)MAX_QUIRKS, "raise MAX_QUIRKS");

const Difference differences[] = {
#define SECTION(title) {title},
#define QUIRK(quirk, name, kind, ...)                                                              \
  {NULL, quirk, name, kind, (const Example[]){__VA_ARGS__, {0}}},
#define ALWAYS_FIXED(kind, ...) QUIRK(NO_QUIRK, NULL, kind, __VA_ARGS__)
#include "quirks/table.def"
};
const Difference *const differences_end = differences + COUNT_OF(differences);
