/* Bounds on input. Past one, the tools give an error; docs/limits.md lists them. */
#pragma once

enum {
  MAX_REGION_DEPTH = 2000,
  /* Of a type or attribute, counting what it holds, however it was spelled. */
  MAX_ATTRIBUTE_DEPTH = 1000,
  MAX_INTEGER_WIDTH = (1 << 24) - 1,
  MAX_RESULTS = 1 << 24,
  /* The successors of one op, and its regions. */
  MAX_TARGETS = (1 << 20) - 1,
  /* Of one dense constant or array that is written as a list. */
  MAX_CONSTANT_BYTES = 1 << 28,
  /* The text of the aliases that one alias definition uses, written out. */
  MAX_ALIAS_EXPANSION = 1 << 26,
  /* Of a location that is written out: its parts and the bytes of its names. */
  MAX_LOCATION_BULK = 1 << 20,
  /* All sources of one context together: a location is a 31-bit offset. */
  MAX_SOURCE_BYTES = 0x7ffffff0,
};
