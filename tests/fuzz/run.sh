#!/usr/bin/env bash
# Usage: run.sh SECONDS. Builds each fuzzer with ASan and UBSan, and runs it for that long.
set -euo pipefail
seconds=$1
mkdir -p build/fuzz/{record,network}-corpus

# fuzz NAME SOURCE...
fuzz() {
  clang++ -std=c++20 -g -O1 -D_GLIBCXX_ASSERTIONS -Isrc -o "build/fuzz/$1" \
    -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all "tests/fuzz/$1_fuzzer.cpp" "${@:2}"
  "build/fuzz/$1" -max_total_time="$seconds" -artifact_prefix=build/fuzz/ "build/fuzz/$1-corpus"
}

grep -oh '1\.[a-z]*\.[3-8]\.[A-Za-z0-9._-]*' tests/fixtures/format-*/* |
  split -l 1 - build/fuzz/record-corpus/seed-
fuzz record src/rules/*.cpp src/history/*.cpp

head -c 4096 src/coach/networks/4x4.bin >build/fuzz/network-corpus/seed
fuzz network src/coach/network.cpp
