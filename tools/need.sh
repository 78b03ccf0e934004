#!/usr/bin/env bash
# Usage: need.sh NAME...
# Installs those of the named tools that are missing, or says how to. The Makefile has the folders
# of the cache on its PATH.
source "$(dirname "$0")/common.sh"

has_node() {
  local recent='const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)'
  have npm && node -e "$recent" 2>/dev/null
}

node_from_makers() {
  local system machine name sum
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  name=node-${node_release##*/}-$system-$machine.tar.gz
  say "Fetching $name"
  make_scratch
  download "$node_release/SHASUMS256.txt" "$scratch/sums" && sum=$(grep " $name\$" "$scratch/sums") &&
    download "$node_release/$name" "$scratch/$name" &&
    install_download "$scratch/$name" "${sum%% *}" "$cache/nodejs-$node_version"
}

need_node() {
  has_node || from_conda nodejs "$node_version" || node_from_makers || from_apt nodejs npm || true
  hash -r
  has_node || fail "Node.js 20.19 or newer is needed. Install it, for example with: nvm install 22"
}

# Links the pinned version of clang-format and clang-tidy into $cache/bin, whatever their names.
link_llvm() {
  local tool candidate
  mkdir -p "$cache/bin"
  for tool in clang-format clang-tidy; do
    for candidate in "$cache/bin/$tool" "$tool-$llvm_version" "$tool" \
      "$cache/clang-tools-$llvm_version/bin/$tool" none; do
      [[ $("$candidate" --version 2>/dev/null) != *"version $llvm_version."* ]] || break
    done
    [ "$candidate" != none ] || return 1
    [ "$candidate" = "$cache/bin/$tool" ] || ln -sf "$(command -v "$candidate")" "$cache/bin/$tool"
  done
}

need_llvm() {
  link_llvm || { from_conda clang-tools "$llvm_version" "clang-$llvm_version" && link_llvm; } ||
    { from_apt "clang-format-$llvm_version" "clang-tidy-$llvm_version" && link_llvm; } ||
    fail "clang-format and clang-tidy $llvm_version are needed on PATH"
}

# Debian has none. Only CI fails without it.
need_actionlint() {
  ! have actionlint || return 0
  from_conda actionlint "$actionlint_version" || { say "Cannot install actionlint" && return; }
  mkdir -p "$cache/bin"
  ln -sf "$cache/actionlint-$actionlint_version/bin/actionlint" "$cache/bin"
}

# The tests say what they go without, so a failure here stops nothing.
wish() { from_apt "$@" || say "Cannot install $*"; }
need() { from_apt "$@" || fail "install these with your package manager (Debian's names): $*"; }
has_browser() { node "$tools/../tests/browser/support/installed.js" "$1"; }

# The default Clang of Debian 12 and Ubuntu 22.04 has a libc++ without ranges.
need_clang() {
  local compiler
  for compiler in "clang++-$llvm_version" clang++; do
    echo '#include <algorithm>
      int main() { return std::ranges::max({0}); }' |
      "$compiler" -std=c++20 "$1" -x c++ - -o /dev/null 2>/dev/null || continue
    mkdir -p "$cache/bin"
    compiler=$(command -v "$compiler")
    [ "$compiler" = "$cache/bin/clang++" ] || ln -sf "$compiler" "$cache/bin/clang++"
    return
  done
  [ $# -gt 1 ] || fail "a recent Clang that takes $1 is needed"
  need "clang-$llvm_version" "${@:2}"
  need_clang "$1"
}

for name; do
  case $name in
  node) need_node ;;
  llvm) need_llvm ;;
  c++) have c++ || need g++ ;;
  xz) have xz || need xz-utils ;;
  libc++) need_clang -stdlib=libc++ "libc++-$llvm_version-dev" "libc++abi-$llvm_version-dev" ;;
  libfuzzer) need_clang -fsanitize=fuzzer-no-link,address "libclang-rt-$llvm_version-dev" ;;
  actionlint) need_actionlint ;;
  x11) { have xvfb-run && have xauth && have xdotool; } || need xvfb xauth xdotool ;;
  sdl) have sdl2-config || wish libsdl2-dev fonts-dejavu-core ;;
  fonts) [[ $(fc-list :lang=ja) && $(fc-list :lang=hi) ]] || wish fonts-noto-cjk fonts-noto-core ;;
  chromium) has_browser chromium || wish chromium ;;
  headless-shell) [ -n "${CHROMIUM:-}" ] || has_browser headlessShell || wish chromium-headless-shell ;;
  firefox) has_browser firefox || from_apt firefox-esr || wish firefox ;;
  webkit) has_browser webkit || wish webkit2gtk-driver xvfb xauth ;;
  *) have "$name" || need "$name" ;;
  esac
done
