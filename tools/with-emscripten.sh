#!/usr/bin/env bash
# Usage: with-emscripten.sh COMMAND...
# Runs a command with Emscripten on its PATH. Only that command: conda-forge's prefix also holds
# a clang, a node and a python that the native build must not pick up.
source "$(dirname "$0")/common.sh"

emsdk=$cache/emsdk-$emscripten_version

on_path() { have emcc && [[ $(emcc -dumpversion 2>/dev/null) == 4.* ]]; }

# What another Emscripten has left in the environment would mislead this one.
forget_others() { unset EM_CONFIG EM_CACHE EMSDK_PYTHON; }

from_conda_forge() {
  # Once the emsdk has had to stand in, conda-forge is not asked again.
  [ ! -e "$emsdk/.complete" ] || return 1
  from_conda emscripten "$emscripten_version" && from_conda binaryen "$binaryen_version" || return 1
  export PATH=$cache/emscripten-$emscripten_version/bin:$PATH
  export EM_BINARYEN_ROOT=$cache/binaryen-$binaryen_version
}

from_emsdk() {
  if [ ! -e "$emsdk/.complete" ]; then
    say "Installing Emscripten $emscripten_version with the official emsdk into $emsdk"
    "$tools/need.sh" git python3 xz
    rm -rf "$emsdk"
    { git clone --depth 1 --branch "$emscripten_version" "$emsdk_repository" "$emsdk" &&
      "$emsdk/emsdk" install "$emscripten_version" && "$emsdk/emsdk" activate "$emscripten_version"; } >&2 ||
      return 1
    touch "$emsdk/.complete"
  fi
  # shellcheck source=/dev/null
  set +u && EMSDK_QUIET=1 source "$emsdk/emsdk_env.sh"
}

on_path || { forget_others && from_conda_forge; } || from_emsdk ||
  fail "cannot install Emscripten. Check the network, or put Emscripten 4 on PATH"
exec "$@"
