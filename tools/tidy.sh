#!/usr/bin/env bash
# Runs clang-tidy on all C and C++, against the pinned libraries. Emscripten's headers come after
# the system's, which is enough for src/wasm to be read.
source "$(dirname "$0")/common.sh"

sdl=$(tools/fetch.sh sdl)
emscripten=$(tools/with-emscripten.sh em-config CACHE)/sysroot/include
flags=(-Isrc -Itests/unit -Ibuild/wasm -isystem "$sdl/include" -include cstring
  -isystem "$(tools/fetch.sh stb)"
  -isystem "$(tools/fetch.sh doctest)" -isystem "$(tools/fetch.sh json)/include"
  -DFIXTURES='""' -DFONT='""' -DNETWORKS='""')

find src tests examples -name '*.cpp' -print0 | xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -I{} \
  clang-tidy --quiet {} -- -std=c++20 "${flags[@]}" -idirafter "$emscripten" 2>&1 |
  { grep -v ' generated.$' || true; }
# SDL dictates these functions' signatures.
clang-tidy --quiet src/wasm/sdl/*/*.c --checks=-misc-unused-parameters,-readability-named-parameter -- \
  --target=wasm32-unknown-emscripten -isystem "$emscripten" -std=gnu17 -include src/wasm/sdl/guest/config.h -Wno-c23-extensions -isystem "$sdl/include" -isystem "$sdl/src"
