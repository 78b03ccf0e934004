#!/usr/bin/env bash
# Usage: release.sh COMMIT
# Builds the site as it was at that commit, once, and prints the folder that holds it.
source "$(dirname "$0")/common.sh"

commit=$(git rev-parse --verify --quiet "$1^{commit}") || fail "this clone has no commit $1"
folder=$cache/site-$commit
if [ ! -d "$folder" ]; then
  say "Building the site of $1"
  make_scratch
  git archive "$commit" | tar -x -C "$scratch"
  env -u WASM -u SITE -u MAKEFLAGS make -C "$scratch" dist >&2
  mv "$scratch/dist" "$folder"
fi
echo "$folder"
