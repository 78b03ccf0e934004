#!/usr/bin/env bash
# Usage: fetch.sh sdl|stb|doctest
# Puts the pinned source of a library into the cache, and prints its folder. Needs no root.
source "$(dirname "$0")/common.sh"

case $1 in
sdl)
  version=2.26.5 debian=libsdl2
  debian_sum=b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3
  url=https://github.com/libsdl-org/SDL/releases/download/release-$version/SDL2-$version.tar.gz
  url_sum=ad8fea3da1be64c83c45b1d363a6b4ba8fd60f5bde3b23ec73855709ec5eabf7
  ;;
stb)
  version=8b5f1f3 debian=libstb header=stb_truetype.h
  debian_sum=6949c8ff9f86d982cff1b384f1301a731cbaf3b3fa4d1728c7b48a02386d31d8
  url=https://raw.githubusercontent.com/nothings/stb/$version/$header
  url_sum=a34d8d536ce7c11b9163ab2d524721c1f4df1452cce6595c4f11d3048384f925
  ;;
doctest)
  version=2.4.9 debian=doctest header=doctest/doctest.h
  debian_sum=7cc78169975bea36e70ab9d67e7de9b03d89b38653499ad03243e3944429b1ab
  url=https://raw.githubusercontent.com/doctest/doctest/v$version/$header
  url_sum=041dced3b82ed2d6c920977fcba16e8b9e49daaa200c81ba0ccec529a4f1fd5d
  ;;
*) fail "unknown library: $1" ;;
esac

matches() { [ "$({ sha256sum "$1" 2>/dev/null || shasum -a 256 "$1"; } | cut -d' ' -f1)" = "$2" ]; }

# Debian 12 has these very versions. A private copy of apt's lists leaves the system as it is.
from_debian() {
  grep -qs bookworm /etc/os-release || return 1
  mkdir -p parts lists/partial apt-cache
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources; do
    [ ! -f "$list" ] || sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"parts/${list##*/}"
  done
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/parts"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/apt-cache" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update && "${apt[@]}" source --download-only "$debian" &&
    matches ./*.orig.tar.?z "$debian_sum" && tar -xf ./*.orig.tar.?z -C source --strip-components=1
}

from_makers() {
  curl --fail --location --progress-bar --output download "$url" || return 1
  matches download "$url_sum" || fail "$url does not have the pinned SHA-256"
  if [ -n "${header:-}" ]; then
    mkdir -p "$(dirname "source/$header")" && mv download "source/$header"
  else
    tar -xf download -C source --strip-components=1
  fi
}

folder=$cache/$1-$version
if [ ! -d "$folder" ]; then
  say "Fetching $1 $version into $folder"
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/fetch.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" && mkdir source
  from_debian >&2 || from_makers >&2 ||
    fail "cannot fetch $1. Check the network, or unpack $url into $folder"
  mv source "$folder"
fi
echo "$folder"
