#!/usr/bin/env bash
# Usage: run.sh SECONDS. Builds each fuzzer with ASan and UBSan, and runs it for that long.
set -euo pipefail
seconds=$1
mkdir -p build/fuzz/{record,network,verse,old-verse,andstatus}-corpus

# build NAME SOURCE...
build() {
  clang++ -std=c++20 -g -O1 -D_GLIBCXX_ASSERTIONS -Isrc -isystem "$(tools/fetch.sh json)/include" \
    -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -o "build/fuzz/$1" "tests/fuzz/$1_fuzzer.cpp" "${@:2}"
}

# fuzz NAME CORPUS. An input that takes seconds is a failure too.
fuzz() {
  "build/fuzz/$1" -max_total_time="$seconds" -timeout=2 -artifact_prefix=build/fuzz/ \
    "build/fuzz/$2-corpus"
}

grep -oh '[12]\.[a-z]*\.[3-8]\.[A-Za-z0-9._-]*' tests/fixtures/format-*/* |
  split -l 1 - build/fuzz/record-corpus/seed-
build record src/rules/*.cpp src/history/*.cpp
fuzz record record

build replay src/rules/*.cpp src/history/*.cpp src/foreign/*.cpp
iconv -f latin1 -t utf-8 tests/fixtures/replays/verse.vrs >build/fuzz/verse-corpus/seed
cp tests/fixtures/replays/old-verse.txt build/fuzz/old-verse-corpus
cp tests/fixtures/replays/andstatus*.json build/fuzz/andstatus-corpus
for app in verse old-verse andstatus; do
  fuzz replay $app
done

head -c 4096 src/coach/networks/4x4.bin >build/fuzz/network-corpus/seed
build network src/coach/network.cpp
fuzz network network
