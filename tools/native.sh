#!/usr/bin/env bash
# Usage: native.sh PRESET [TARGET]. The native build. What is only optional there is not left out here if
# it can be fetched.
source "$(dirname "$0")/common.sh"

extras=()
for library in stb json; do
  folder=$("$tools/fetch.sh" $library) && extras+=("$folder" "$folder/include")
done
CMAKE_INCLUDE_PATH=$(IFS=: && echo "${extras[*]:-}") \
  cmake --preset "$1" ${CI:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON}
cmake --build --preset "$1" --target "${2:-all}"
