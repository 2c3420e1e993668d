#include "dialect/formulas.h"
#include "dialect/index/index.h"

static void width_of_index(LaneTerms *l) {
  l->out[0] = term_number(l->poison->terms, l->index_width, l->index_width);
}

const Formula index_formulas[] = {{.build = width_of_index, .kind = INDEX_SIZEOF}, {0}};
