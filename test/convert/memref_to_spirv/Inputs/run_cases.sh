# run_cases.sh FILE DEVICE: runs the kernel of each line `// CASE: ENTRY INPUT...` in FILE.
set -euo pipefail
sed -n 's|^ *// CASE: ||p' "$1" | while read -ra words; do
  inputs=("${words[@]:1}")
  echo "== ${words[0]}"
  spv-run "$1" --device "$2" --entry "${words[0]}" "${inputs[@]/#/--input=}"
done
