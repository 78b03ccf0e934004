#!/usr/bin/env bash
# Usage: run.sh SECONDS. Builds the record's fuzzer with ASan and UBSan, and runs it.
set -euo pipefail
mkdir -p build/fuzz/corpus
clang++-14 -std=c++20 -g -O1 -D_GLIBCXX_ASSERTIONS -Isrc -o build/fuzz/record \
  -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
  tests/fuzz/record_fuzzer.cpp src/rules/*.cpp src/history/*.cpp
grep -oh '1\.[a-z]*\.[3-8]\.[A-Za-z0-9._-]*' tests/fixtures/format-*/* | split -l 1 - build/fuzz/corpus/seed-
build/fuzz/record -max_total_time="$1" -artifact_prefix=build/fuzz/ build/fuzz/corpus
