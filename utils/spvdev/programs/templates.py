"""The ops without regions or memory effects, one row for each shape of syntax.

A row is: the kinds of type T that it takes (see Type.kind; `s` asks for a scalar, `v` for a vector,
`!` keeps it out of executable programs, `?` marks what MLIR 22 cannot convert, `~` what is
only approximated), its results, and its text. `(a|b)` picks one alternative.
`{name}` is filled by the method of that name in operands.py; {T} and {U} are types.
"""

import re
from typing import NamedTuple

INTEGER_PREDICATE = "(eq|ne|slt|sle|sgt|sge|ult|ule|ugt|uge)"
FLOAT_PREDICATE = "(oeq|ogt|oge|olt|ole|one|ord|ueq|ugt|uge|ult|ule|une|uno)"
INTEGER_REDUCTION = "(add|mul|minsi|minui|maxsi|maxui|and|or|xor)"
FLOAT_REDUCTION = "(add|mul|minimumf|maximumf|minnumf|maxnumf)"

ROWS = [
    ("ix", "T", "arith.(addi|subi|muli|minsi|minui|maxsi|maxui) {x}, {x} : {T}"),
    ("ix!", "T", "arith.(addi|subi|muli|shli) {x}, {x} overflow<(nsw|nuw|nsw, nuw)> : {T}"),
    ("bix", "T", "arith.(andi|ori|xori) {x}, {x} : {T}"),
    ("ix", "T", "arith.(divsi|divui|remsi|remui) {x}, {divisor} : {T}"),
    ("ix?", "T", "arith.(ceildivsi|ceildivui|floordivsi) {x}, {divisor} : {T}"),
    ("ix", "T", "arith.(shli|shrsi|shrui) {x}, {shift} : {T}"),
    ("i", "T B", "arith.addui_extended {x}, {x} : {T}, {B}"),
    ("i", "T T", "arith.(mulsi_extended|mului_extended) {x}, {x} : {T}"),
    ("b", "B", "arith.cmpi (eq|ne|ult|uge), {x}, {x} : {T}"),
    ("b?", "B", "arith.cmpi (slt|sge), {x}, {x} : {T}"),
    ("f?", "B", "arith.cmpf (false|true), {x}, {x} : {T}"),
    ("ix", "B", f"arith.cmpi {INTEGER_PREDICATE}, {{x}}, {{x}} : {{T}}"),
    ("f", "B", f"arith.cmpf {FLOAT_PREDICATE}, {{x}}, {{x}} : {{T}}"),
    ("bixf", "T", "arith.select {flag}, {x}, {x} : {T}"),
    ("bixfv", "T", "arith.select {mask}, {x}, {x} : {B}, {T}"),
    ("f", "T", "arith.(addf|subf|mulf|minimumf|maximumf|minnumf|maxnumf) {x}, {x} : {T}"),
    ("f", "T", "arith.(divf|remf) {x}, {usually_positive} : {T}"),
    ("f!", "T", "arith.(addf|mulf|maximumf|minnumf) {x}, {x} fastmath<(fast|nnan|nsz)> : {T}"),
    ("f", "T", "arith.negf {x} : {T}"),
    ("bi", "U", "arith.(extsi|extui) {x} : {T} to {wider}"),
    ("i", "U", "arith.trunci {x} : {T} to {narrower}"),
    ("f", "U", "arith.extf {x} : {T} to {wider}"),
    ("f", "U", "arith.truncf {x} : {T} to {narrower}"),
    ("i", "U", "arith.(sitofp|uitofp) {x} : {T} to {floating}"),
    ("b", "U", "arith.uitofp {x} : {T} to {floating}"),
    ("b?", "U", "arith.sitofp {x} : {T} to {floating}"),
    ("f", "U", "arith.(fptosi|fptoui) {positive} : {T} to {integer}"),
    ("if", "U", "arith.bitcast {x} : {T} to {same_width}"),
    ("i", "U", "arith.(index_cast|index_castui) {x} : {T} to {index}"),
    ("x", "U", "arith.(index_cast|index_castui) {x} : {T} to {integer}"),
    ("xs", "T", "index.(add|sub|mul|mins|minu|maxs|maxu|and|or|xor) {x}, {x}"),
    ("xs", "T", "index.(divs|divu|ceildivs|ceildivu|floordivs|rems|remu) {x}, {divisor}"),
    ("xs", "T", "index.(shl|shrs|shru) {x}, {shift}"),
    ("xs", "B", f"index.cmp {INTEGER_PREDICATE}({{x}}, {{x}})"),
    ("xs", "U", "index.(casts|castu) {x} : {T} to {integer}"),
    ("is", "U", "index.(casts|castu) {x} : {T} to {index}"),
    ("xs!", "T", "index.sizeof"),
    ("xs", "B", "index.bool.constant (true|false)"),
    ("f", "T", "math.(absf|ceil|floor|round|roundeven|trunc) {x} : {T}"),
    ("f~", "T", "math.(sin|cos|tanh|atan|erf) {x} : {T}"),
    ("f~", "T", "math.(sqrt|rsqrt|log|log2|log10|log1p|exp|exp2|expm1) {usually_positive} : {T}"),
    ("f~", "T", "math.(asin|acos|tan|sinh|cosh|asinh|atanh) {usually_fraction} : {T}"),
    ("f!", "T", "math.(acosh|cbrt) {x} : {T}"),
    ("f~", "T", "math.(powf|atan2) {usually_positive}, {usually_fraction} : {T}"),
    ("f", "T", "math.copysign {x}, {x} : {T}"),
    ("f", "T", "math.fma {x}, {x}, {x} : {T}"),
    ("f", "B", "math.(isnan|isinf|isfinite) {x} : {T}"),
    ("i", "T", "math.(absi|ctlz|cttz|ctpop) {x} : {T}"),
    ("c", "T", "complex.create {part}, {part} : {T}"),
    ("c", "P", "complex.(re|im) {x} : {T}"),
    ("c!", "P", "complex.abs {x} : {T}"),
    ("c", "T", "complex.(add|sub|mul) {x}, {x} : {T}"),
    ("c", "T", "complex.(neg|conj) {x} : {T}"),
    ("bixfv", "E", "vector.extract {x}[{lane}] : {E} from {T}"),
    ("bixfv", "T", "vector.insert {element}, {x}[{lane}] : {E} into {T}"),
    ("bixfv", "T", "vector.broadcast {element} : {E} to {T}"),
    ("bixfv", "T", "vector.from_elements {elements} : {T}"),
    ("bixfv", "E*", "vector.to_elements {x} : {T}"),
    ("bixfv", "U", "vector.shuffle {x}, {x} [{shuffle}] : {T}, {T}"),
    ("ifv", "U", "vector.bitcast {x} : {T} to {same_size}"),
    ("ifv", "U", "vector.interleave {x}, {x} : {T} -> {doubled}"),
    ("ifv", "U U", "vector.deinterleave {x} : {T} -> {halved}"),
    ("ifv", "U", "vector.extract_strided_slice {x} {slice} : {T} to {U}"),
    ("ifv", "T", "vector.insert_strided_slice {piece} : {U} into {T}"),
    ("fv", "T", "vector.fma {x}, {x}, {x} : {T}"),
    ("xv", "T", "vector.step : {T}"),
    ("iv", "E", f"vector.reduction <{INTEGER_REDUCTION}>, {{x}}{{start}} : {{T}} into {{E}}"),
    ("fv", "E", f"vector.reduction <{FLOAT_REDUCTION}>, {{x}}{{start}} : {{T}} into {{E}}"),
    ("ifs", "T", "tensor.extract {table}[{entry}] : tensor<4x{T}>"),
    ("bixf!", "T", "ub.poison : {T}"),
]

CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")


class Template(NamedTuple):
    kinds: str
    results: list[str]
    text: str


def by_dialect() -> dict[str, list[Template]]:
    """A row stands in its list once for each alternative of its first choice."""
    table: dict[str, list[Template]] = {}
    for kinds, results, text in ROWS:
        dialect, _, rest = text.partition(".")
        names = CHOICE.search(rest)
        weight = names[1].count("|") + 1 if names else 1
        table.setdefault(dialect, []).extend([Template(kinds, results.split(), text)] * weight)
    return table


TEMPLATES = by_dialect()
