#!/usr/bin/env bash
# Usage: need.sh NAME...
# Installs those of the named system tools that are missing, or says how to.
source "$(dirname "$0")/common.sh"

packages=()
want() { packages+=("$@"); }

need_node() {
  local recent='const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)'
  have npm && node -e "$recent" 2>/dev/null && return
  have micromamba || fail "Node.js 20.19 or newer is needed. Install it, for example with: nvm install 22"
  conda_install nodejs 22 # the Makefile has this prefix on its PATH
}

for name; do
  case $name in
  node) need_node ;;
  c++) have c++ || want g++ ;;
  xz) have xz || want xz-utils ;;
  chromium) have "${CHROMIUM:-chromium}" || have chromium-browser || have google-chrome || want chromium ;;
  firefox) have firefox-esr || have firefox || want firefox-esr ;;
  webkit) { have WebKitWebDriver && have xvfb-run && have xauth; } || want webkit2gtk-driver xvfb xauth ;;
  libfuzzer) { compgen -G "/usr/lib/llvm-14/lib/clang/*/lib/linux/libclang_rt.fuzzer*" >/dev/null && have clang++-14; } ||
    want clang-14 libclang-rt-14-dev ;;
  sdl) have sdl2-config || want libsdl2-dev fonts-dejavu-core ;;
  *) have "$name" || want "$name" ;;
  esac
done
[ ${#packages[@]} -gt 0 ] || exit 0

have apt-get || fail "install these with your package manager (Debian's names): ${packages[*]}"
sudo=()
if [ "$(id -u)" != 0 ]; then
  have sudo || fail "as root, run: apt-get install ${packages[*]}"
  say "Using sudo, because system packages are missing: ${packages[*]}"
  sudo=(sudo)
fi
say "Installing ${packages[*]}"
"${sudo[@]}" apt-get update -qq || say "Some package lists could not be updated"
"${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${packages[@]}" ||
  fail "that did not work. Run: sudo apt-get install ${packages[*]}"
