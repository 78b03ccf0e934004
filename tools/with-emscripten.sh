#!/usr/bin/env bash
# Usage: with-emscripten.sh COMMAND...
# Runs a command with Emscripten on its PATH. Only that command: conda-forge's prefix also holds
# a clang, a node and a python that the native build must not pick up.
source "$(dirname "$0")/common.sh"

version=4.0.9
binaryen=121 # conda-forge pairs Emscripten with 117, which cannot link an optimised build

if have emcc && [[ $(emcc -dumpversion 2>/dev/null) == 4.* ]]; then
  :
elif have micromamba; then
  conda_install emscripten $version
  conda_install binaryen $binaryen
  export PATH=$cache/emscripten-$version/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen-$binaryen
else
  emsdk=$cache/emsdk-$version
  if [ ! -e "$emsdk/.complete" ]; then
    say "Installing Emscripten $version with the official emsdk into $emsdk"
    "$(dirname "$0")/need.sh" git python3 xz
    rm -rf "$emsdk"
    { git clone --depth 1 --branch $version https://github.com/emscripten-core/emsdk "$emsdk" &&
      "$emsdk/emsdk" install $version && "$emsdk/emsdk" activate $version; } >&2 ||
      fail "cannot install the emsdk. Put Emscripten 4 or micromamba on PATH, then run this again"
    touch "$emsdk/.complete"
  fi
  # shellcheck source=/dev/null
  set +u && EMSDK_QUIET=1 source "$emsdk/emsdk_env.sh"
fi
exec "$@"
