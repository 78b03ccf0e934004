#!/usr/bin/env bash
# Usage: fetch.sh sdl|stb|doctest|json
# Puts the pinned source of a library into the cache, and prints its folder. Needs no root.
source "$(dirname "$0")/common.sh"

pin "$1"
folder=$cache/$1-$version

# Any Debian's mirror has the sources of every release, and apt's helper knows the way there.
from_debian() {
  have apt-get || return 1
  local mirror file=$scratch/${debian##*/}
  # shellcheck disable=SC2016 # apt fills this in
  for mirror in $(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    grep -E '/debian(\.list)?/?$' | sort -u); do
    /usr/lib/apt/apt-helper -o Acquire::Retries=0 download-file "${mirror%/}/pool/main/$debian" "$file" >&2 &&
      install_download "$file" "$debian_sum" "$folder" && return
  done
  return 1
}

from_makers() {
  download "$url" "$scratch/${url##*/}" && install_download "$scratch/${url##*/}" "$url_sum" "$folder"
}

if [ ! -d "$folder" ]; then
  say "Fetching $1 $version"
  make_scratch
  from_debian || from_makers || fail "cannot fetch $1. Check the network, or unpack $url into $folder"
fi
echo "$folder"
