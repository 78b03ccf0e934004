#!/usr/bin/env bash
# Usage: native.sh [TARGET]. The native build. What is only optional there is not left out here if
# it can be fetched.
source "$(dirname "$0")/common.sh"

extras=()
for library in stb json; do
  folder=$("$tools/fetch.sh" $library) && extras+=("$folder" "$folder/include")
done
CMAKE_INCLUDE_PATH=$(IFS=: && echo "${extras[*]:-}") cmake -S . -B build
cmake --build build --target "${1:-all}"
