# installed.sh BUILD ROOT LIT: installs, and uses each part from there alone.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$2/test/install/Inputs/suite" "$work"
cd "$work"
cmake --install "$1" --prefix "$work/first" >/dev/null
mv first moved
prefix=$work/moved
examples=$prefix/share/doc/spv-opt/examples
PATH=$(tr : '\n' <<<"$PATH" | grep -vxF "$SPV_BIN" | paste -sd :)
unset SPV_BIN PYTHONPATH

echo "== the main job"
"$prefix/bin/spv-opt" --convert-to-spirv "$examples/saxpy.mlir" |
  "$prefix/bin/spv-translate" --serialize-spirv --validate=vulkan1.2 --emit-asm

echo "== exported without the prefix"
library=$(find "$prefix" -type f -name 'libspvopt.*')
nm --extern-only --defined-only "$library" >symbols
grep -q ' T spvopt_create$' symbols
awk 'NF == 3 && $3 !~ /^spvopt_/' symbols
echo "== headers"
ls "$prefix/include"
export LD_LIBRARY_PATH=${library%/*} PKG_CONFIG_PATH=${library%/*}/pkgconfig
c++ -fsyntax-only -Wall -Wextra -Werror -pedantic -x c++ "$prefix/include/spvopt.h"

echo "== pkg-config"
cc -std=c99 -Wall -Werror -pedantic "$examples/library/example.c" $(pkg-config --cflags --libs spvopt)
./a.out | tail -n 1
echo "== find_package"
cmake -S "$examples/library" -B example -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build example >/dev/null
example/example | tail -n 1

echo "== completion"
# offer TOOL WORD...: what Tab offers for the last word.
offer() {
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  source "$prefix/share/bash-completion/completions/$1"
  "$(complete -p "$1" | awk '{ print $(NF - 1) }')" "$1" "${*: -1}"
  echo "${COMPREPLY[@]}"
}
offer spv-opt --convert-mem
offer spv-opt --convert-memref-to-spirv = use
offer spv-translate --ser

test -s "$prefix/share/doc/spv-opt/$(grep -om1 "[a-z/]*passes.md" "$prefix/share/doc/spv-opt/README.md")"

echo "== man pages"
grep -h -A1 '^.SH NAME' "$prefix"/share/man/man1/*.1

echo "== a suite of one's own"
"$prefix/bin/spv-update-checks" suite/floordivs.mlir >/dev/null
$3 -v -j1 --order=lexical -Dspv_opt="$prefix" suite
