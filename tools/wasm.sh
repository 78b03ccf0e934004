#!/usr/bin/env bash
# Usage: with-emscripten.sh wasm.sh PRESET
set -euo pipefail

# CMake keeps the compiler that it first saw, so another Emscripten needs a fresh folder.
folder=build/$1
compiler=$(command -v emcc)
if [ "$(cat "$folder/configured-for" 2>/dev/null)" != "$compiler" ]; then
  rm -rf "$folder"
  emcmake cmake --preset "$1" -G 'Unix Makefiles'
  echo "$compiler" >"$folder/configured-for"
fi
cmake --build --preset "$1"
