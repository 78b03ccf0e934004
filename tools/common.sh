# shellcheck shell=bash
# Shared by the set-up scripts. Progress goes to stderr, so that stdout can carry a result.
set -euo pipefail

cache=${GAME_2048_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/game-2048}

say() { echo "==> $*" >&2; }
fail() { echo "error: $*" >&2 && exit 1; }
have() { command -v "$1" >/dev/null; }

# conda_install NAME VERSION: into a prefix of its own, $cache/NAME-VERSION.
conda_install() {
  local prefix=$cache/$1-$2
  [ -e "$prefix/.complete" ] && return
  say "Installing $1 $2 from conda-forge into $prefix"
  rm -rf "$prefix"
  micromamba create --yes --root-prefix "$cache/mamba" --prefix "$prefix" \
    --override-channels --channel conda-forge "$1=$2" >&2
  touch "$prefix/.complete"
}
