/* What the files that print types and attributes share. */
#pragma once

#include "ir/dense.h"
#include "text/printer.h"

struct AttrPrinterState {
  Map numbers; /* 1 + the printed id of each distinct attribute; 1 for each resource in use */
  size_t distinct_count;
  VEC(const Resource *) resources;
};
struct AttrPrinterState *attr_printer_state(Printer *pr);

/* Whether a number shows its type: arrays and memrefs leave out i64 and f64. */
typedef enum TypeSuffix { SUFFIX_ALWAYS, SUFFIX_UNLESS_DEFAULT, SUFFIX_NEVER } TypeSuffix;
void print_attr_with(Printer *pr, const Attr *attr, TypeSuffix suffix);

/* These spell the thing itself; its parts may still be aliases. */
void spell_type(Printer *pr, const Type *type);
void spell_attr(Printer *pr, const Attr *attr, TypeSuffix suffix);
void spell_elements(Printer *pr, const Attr *attr);
void spell_dense_array(Printer *pr, const Attr *attr);
void spell_affine_structure(Printer *pr, const Attr *attr);
void spell_strided(Printer *pr, const Attr *attr);

/* A size, stride or offset, or `?`. */
void print_maybe_dynamic(Printer *pr, int64_t value);

/* The body goes between these two, and decides between !name.body and !name<body>. */
size_t begin_dialect_body(Printer *pr, char sigil, Str dialect);
void end_dialect_body(Printer *pr, size_t start);

/* Each is true if it is done: it printed an alias, or it only had to collect some. */
bool print_type_alias(Printer *pr, const Type *type);
bool print_attr_alias(Printer *pr, const Attr *attr, TypeSuffix suffix);
void collect_location(Printer *pr, const Attr *location, bool deferred);
void aliases_destroy(struct Aliases *aliases);
void print_metadata(Printer *pr);
