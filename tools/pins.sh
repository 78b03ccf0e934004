# shellcheck shell=bash disable=SC2034
# What the set-up installs, and from where.
emscripten_version=4.0.9
binaryen_version=121 # conda-forge pairs Emscripten with 117, which cannot link an optimised build
emsdk_repository=https://github.com/emscripten-core/emsdk
llvm_version=19 # each version of clang-format has a layout of its own
actionlint_version=1.7.12
node_version=22
node_release=https://nodejs.org/dist/v22.22.0

# pin LIBRARY: its version, and its source in Debian's pool and at its makers, each with a SHA-256.
pin() {
  case $1 in
  sdl)
    version=2.32.4
    debian=libs/libsdl2/libsdl2_$version+dfsg.orig.tar.gz
    debian_sum=d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
    url=https://github.com/libsdl-org/SDL/releases/download/release-$version/SDL2-$version.tar.gz
    url_sum=f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934
    ;;
  stb)
    version=8b5f1f3
    debian=libs/libstb/libstb_0.0~git20220908.$version+ds.orig.tar.xz
    debian_sum=6949c8ff9f86d982cff1b384f1301a731cbaf3b3fa4d1728c7b48a02386d31d8
    url=https://raw.githubusercontent.com/nothings/stb/$version/stb_truetype.h
    url_sum=a34d8d536ce7c11b9163ab2d524721c1f4df1452cce6595c4f11d3048384f925
    ;;
  doctest)
    version=2.4.11
    debian=d/doctest/doctest_$version.orig.tar.gz
    debian_sum=632ed2c05a7f53fa961381497bf8069093f0d6628c5f26286161fbd32a560186
    url=https://github.com/doctest/doctest/archive/refs/tags/v$version.tar.gz
    url_sum=$debian_sum
    ;;
  json)
    version=3.11.3
    debian=n/nlohmann-json3/nlohmann-json3_$version.orig.tar.gz
    debian_sum=0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406
    url=https://github.com/nlohmann/json/archive/refs/tags/v$version.tar.gz
    url_sum=$debian_sum
    ;;
  *) fail "unknown library: $1" ;;
  esac
}
