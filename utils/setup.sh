# Shared by utils/quickstart, utils/run-tests and .ci/run, which source it from the project's root.
# BUILD_DIR picks the build folder, and CMAKE_FLAGS adds to the configure command.

build_dir=${BUILD_DIR:-build}
missing=()
# Older ones lack the %if and DEFINE of lit, which the tests use.
oldest_llvm=16

has() { command -v "$1" >/dev/null; }

# The newest lit. Before LLVM 19, Debian and Ubuntu keep it off PATH.
find_lit() {
  local lit
  lit=$(ls -d /usr/lib/llvm-*/bin/lit /usr/lib/llvm-*/build/utils/lit/lit.py 2>/dev/null |
    sort -V | tail -n 1) || true
  [ -n "$lit" ] && echo "$lit" || command -v lit || command -v llvm-lit
}

# is_recent PROGRAM: whether it says that it is from $oldest_llvm or later.
is_recent() { [ "$("$1" --version | grep -oE '[0-9]+' | sed -n 1p)" -ge $oldest_llvm ]; }

# has_llvm PROGRAM: whether a recent one is installed, on PATH or off it.
has_llvm() {
  local program
  for program in /usr/lib/llvm-*/bin/"$1" "$1"; do is_recent "$program" && return; done
  return 1
}

has_lit_and_filecheck() { is_recent "$(find_lit)" && has_llvm FileCheck; }

has_header() { echo "#include <$1>" | "${CC:-cc}" -E -; }

# need PACKAGE COMMAND...: asks for the Debian package unless the command succeeds. An N in its name
# stands for the newest version of LLVM that apt offers.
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
  need llvm-N-tools has_lit_and_filecheck
  need spirv-tools has spirv-val
  need z3 has z3
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! has apt-get || { [ "$(id -u)" != 0 ] && ! has sudo; }; then
    echo "Install these Debian packages, or your system's equivalents, and run this again:" >&2
    printf '  %s\n' "${missing[@]}" | sort -u |
      sed "s/llvm-N-tools/& (lit, FileCheck, not, count, split-file; LLVM $oldest_llvm or later)/" >&2
    return 1
  fi
  as_root apt-get update -qq || return
  local llvm
  llvm=$(apt-cache search --names-only '^llvm-[0-9]+-tools$' | cut -d- -f2 | sort -n | tail -n 1)
  if [[ ${missing[*]} == *-N* && ${llvm:-0} -lt $oldest_llvm ]]; then
    echo "The tests need LLVM $oldest_llvm or later, and apt offers none. See apt.llvm.org." >&2
    return 1
  fi
  missing=("${missing[@]/-N/-$llvm}")
  echo "Installing ${missing[*]}"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" || return
  missing=()
}

# from_conda FOLDER PACKAGE...: installs them from conda-forge into build-tools/FOLDER, once.
from_conda() {
  local prefix=$PWD/build-tools/$1
  [ -d "$prefix/conda-meta" ] && return
  has micromamba && micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}"
}

# Debian 12's validator is from 2023, and accepts modules that are invalid.
get_current_validator() {
  from_conda spirv-tools spirv-tools ||
    echo "The tests use this system's spirv-val. With micromamba they get a current one." >&2
}

build() {
  local flags
  read -ra flags <<<"${CMAKE_FLAGS:-}"
  cmake -S . -B "$build_dir" ${flags[@]+"${flags[@]}"} &&
    cmake --build "$build_dir" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
