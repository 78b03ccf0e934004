# shellcheck shell=bash
# Shared by the set-up scripts. Progress goes to stderr, so that stdout can carry a result.
# A route is a function that fails quietly, so that `first || second || fail` tries each in turn.
set -euo pipefail

tools=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${GAME_2048_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/game-2048}
source "$tools/pins.sh"

say() { echo "==> $*" >&2; }
fail() { echo "error: $*" >&2 && exit 1; }
have() { command -v "$1" >/dev/null; }

# CMake is there anyway, which curl, sha256sum and xz need not be.
download() { "${CMAKE:-cmake}" -DURL="$1" -DFILE="$2" -P "$tools/download.cmake" >&2; }
sum_of() { "${CMAKE:-cmake}" -E sha256sum "$1" | cut -d' ' -f1; }

# install_download FILE SHA-256 FOLDER: an archive's one folder becomes FOLDER; a header goes in it.
install_download() {
  [ "$(sum_of "$1")" = "$2" ] || { say "${1##*/} does not have the expected SHA-256" && return 1; }
  local unpacked=$1.unpacked
  mkdir "$unpacked"
  if [[ $1 == *.h ]]; then
    mkdir "$unpacked/folder" && mv "$1" "$unpacked/folder"
  else
    (cd "$unpacked" && "${CMAKE:-cmake}" -E tar xf "$1") || return 1
  fi
  # Unlike mv, this puts nothing inside a folder that another build has just finished.
  "${CMAKE:-cmake}" -E rename "$unpacked"/* "$3" || [ -d "$3" ]
}

# Beside the cache's folders, so that moving a finished one into place is a single step.
make_scratch() {
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/scratch.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
}

# from_conda NAME VERSION [PACKAGE...]: into a prefix of its own, $cache/NAME-VERSION.
from_conda() {
  local prefix=$cache/$1-$2
  [ ! -e "$prefix/.complete" ] || return 0
  have micromamba || return 1
  say "Installing $1 $2 from conda-forge into $prefix"
  rm -rf "$prefix"
  micromamba create --yes --root-prefix "$cache/mamba" --prefix "$prefix" \
    --override-channels --channel conda-forge "$1=$2" "${@:3}" >&2 && touch "$prefix/.complete" && return
  rm -rf "$prefix"
  say "conda-forge has no $1 $2 for this machine, or cannot be reached"
  return 1
}

# from_apt PACKAGE...
from_apt() {
  have apt-get || return 1
  local run=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" = 0 ]; then
    say "Installing $*"
  else
    have sudo || return 1
    say "Installing $* with sudo"
    run=(sudo "${run[@]}")
  fi
  "${run[@]}" apt-get update -qq >&2 || true # one list out of reach need not stop the others
  "${run[@]}" apt-get install --yes --no-install-recommends "$@" >&2
}
