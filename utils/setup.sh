# Shared by utils/quickstart, utils/run-tests and .ci/run, which source it from the project's root.
# BUILD_DIR picks the build folder, and CMAKE_FLAGS adds to the configure command.

build_dir=${BUILD_DIR:-build}
missing=()

has() { command -v "$1" >/dev/null; }

# The newest lit. Before LLVM 19, Debian and Ubuntu keep it off PATH.
find_lit() {
  local lit
  lit=$(ls -d /usr/lib/llvm-*/bin/lit /usr/lib/llvm-*/build/utils/lit/lit.py 2>/dev/null |
    sort -V | tail -n 1) || true
  [ -n "$lit" ] && echo "$lit" || command -v lit || command -v llvm-lit
}

has_llvm_tools() {
  find_lit >/dev/null && { has FileCheck || compgen -G '/usr/lib/llvm-*/bin/FileCheck'; }
}

has_header() { echo "#include <$1>" | "${CC:-cc}" -E -; }

# need PACKAGE COMMAND...: asks for the Debian package unless the command succeeds.
need() { "${@:2}" >/dev/null 2>&1 || missing+=("$1"); }

need_build_tools() {
  need build-essential has_header stdio.h
  need g++ has c++
  need make has make
  need cmake has cmake
  need pkg-config has pkg-config
  need re2c has re2c
  need spirv-tools has_header spirv-tools/libspirv.h
  need libvulkan-dev has_header vulkan/vulkan.h
}

need_test_tools() {
  need python3 has python3
  need llvm-tools has_llvm_tools
  need spirv-tools has spirv-val
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! has apt-get || { [ "$(id -u)" != 0 ] && ! has sudo; }; then
    echo "Install these Debian packages, or your system's equivalents, and run this again:" >&2
    printf '  %s\n' "${missing[@]}" | sort -u |
      sed "s/llvm-tools/llvm-N-tools (lit, FileCheck, not, count, split-file)/" >&2
    return 1
  fi
  as_root apt-get update -qq || return
  # The package of lit and FileCheck carries LLVM's version in its name.
  local llvm
  llvm=$(apt-cache depends llvm | grep -oE 'llvm-[0-9]+' | sed -n 1p)
  missing=("${missing[@]/#llvm-tools/$llvm-tools}")
  echo "Installing ${missing[*]}"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" || return
  missing=()
}

build() {
  local flags
  read -ra flags <<<"${CMAKE_FLAGS:-}"
  cmake -S . -B "$build_dir" ${flags[@]+"${flags[@]}"} &&
    cmake --build "$build_dir" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
