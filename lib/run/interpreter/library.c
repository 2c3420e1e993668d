/* The functions without a body that MLIR's test programs call. */
#include "ir/symbol.h"
#include "run/interpreter/interpreter.h"

static bool print_rows(Machine *m, const View *view, int64_t dim, int64_t *indices) {
  if (dim == view->rank) {
    Slot *slots = new_slots(m, view->element->slots);
    int64_t element;
    if (!spend_steps(m, 1) || !locate(m, view, indices, &element) ||
        !view_load(m, view, element, slots, PLAIN_ACCESS))
      return false;
    if (view->element->kind == LAYOUT_FLOAT && !slots->undefined)
      put_printf(m->out, "%g",
                 float_to_double(float_in_slots(&m->ctx->scratch, view->element, slots)));
    else
      put_slots(m->out, &m->ctx->scratch, view->element, slots);
    return true;
  }
  put_char(m->out, '[');
  for (indices[dim] = 0; indices[dim] < view->sizes[dim]; indices[dim]++) {
    if (indices[dim]) {
      put_text(m->out, dim + 1 == view->rank ? ", " : ",\n");
      put_repeated(m->out, ' ', (size_t)dim + 1);
    }
    if (!spend_steps(m, 1) || !print_rows(m, view, dim + 1, indices)) return false;
  }
  put_char(m->out, ']');
  return true;
}

static bool print_memref(Machine *m, const View *view) {
  size_t rank = (size_t)view->rank;
  put_message(
      m->out,
      "Unranked Memref base@ = 0x0 rank = {} offset = {} sizes = [{}] strides = [{}] data =\n",
      rank, view->offset, ((Ints){view->sizes, rank}), ((Ints){view->strides, rank}));
  int64_t indices[MAX_VIEW_RANK];
  bool ok = print_rows(m, view, 0, indices);
  put_char(m->out, '\n');
  return ok;
}

bool call_host_function(Machine *m, Op *call, Op *callee) {
  Str name = symbol_name(callee)->bytes;
  View view;
  if (call->noperands && !call->nresults && input_layout(m, call, 0)->kind == LAYOUT_VIEW) {
    if (!read_view(m, operand(call, 0), &view)) return false;
    if (str_starts_with(name, "printMemref")) return print_memref(m, &view);
    if (str_starts_with(name, "fillResource") && call->noperands == 2 &&
        input_layout(m, call, 1) == view.element)
      return fill_view(m, &view, input(m, call, 1));
  }
  return unsupported(m, "cannot run @{}, which has no body", name);
}
