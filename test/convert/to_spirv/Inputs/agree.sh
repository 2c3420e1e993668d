# agree.sh FILE DEVICE OPTIONS: converts FILE with these options of --convert-to-spirv. Each line
# `// CASE: ENTRY INPUT...` is then run before and after, and must print the same, which is shown.
set -euo pipefail
converted=$(mktemp)
trap 'rm -f "$converted"' EXIT
spv-opt --convert-to-spirv="$3" "$1" -o "$converted"
sed -n 's|^ *// CASE: ||p' "$1" | while read -ra words; do
  inputs=("${words[@]:1}")
  echo "== ${words[0]}"
  spv-run "$1" --entry "${words[0]}" "${inputs[@]/#/--input=}"
  spv-run --compare "$1" "$converted" --device "$2" --tolerance 0 --entry "${words[0]}" "${inputs[@]/#/--input=}"
done
