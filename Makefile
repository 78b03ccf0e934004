# Each target sets up what it needs. docs/development.md says what that is, and where it goes.
HOST = 127.0.0.1
PORT = 2048
ROUNDS = 5
GAMES = 100
FUZZ_SECONDS = 600

export GAME_2048_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/game-2048
export PATH := $(GAME_2048_CACHE)/nodejs-22/bin:$(PATH)
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

NODE = node --import tsx
CXX_FILES = $(shell find src tests -name '*.[ch]pp' -o -name '*.[ch]')

.PHONY: run dist wasm packages test test-native test-browser tool bench strength fuzz lint format clean
.NOTPARALLEL:

run: dist
	@$(NODE) tools/serve.ts $(HOST) $(PORT)

dist: wasm
	$(NODE) tools/build.ts
	$(NODE) tools/package.ts

wasm: packages
	@tools/need.sh cmake
	@test -f build/wasm/Makefile || tools/with-emscripten.sh emcmake cmake --preset wasm -G 'Unix Makefiles'
	tools/with-emscripten.sh cmake --build --preset wasm

packages:
	@tools/need.sh node
	@test node_modules/.package-lock.json -nt package-lock.json || npm ci --ignore-scripts --include=dev

test:
	@tools/need.sh sdl chromium firefox webkit git
	@$(MAKE) test-native test-browser

test-native:
	@tools/need.sh cmake c++
	cmake -S . -B build
	cmake --build build
	ctest --test-dir build --output-on-failure

tool:
	@tools/need.sh cmake c++
	cmake -S . -B build
	cmake --build build --target 2048

bench: dist tool
	@tools/need.sh chromium
	node tests/bench/bench.js $(ROUNDS) $(ARGS)

strength: wasm
	$(NODE) tests/bench/strength.js $(GAMES)

fuzz: wasm
	@tools/need.sh libfuzzer
	tests/fuzz/run.sh $(FUZZ_SECONDS)
	$(NODE) tests/fuzz/text.js $(FUZZ_SECONDS)

test-browser: dist tool
	npx playwright test --config tests/browser $(ARGS)

lint: wasm
	@tools/need.sh c++ sdl clang-format-14 clang-tidy-14 shellcheck
	npx biome ci
	npx tsc
	shellcheck --external-sources --source-path=tools tools/*.sh tests/fuzz/*.sh .ci/run
	@echo clang-format && clang-format-14 --dry-run --Werror $(CXX_FILES)
	tools/tidy.sh

format: packages
	@tools/need.sh clang-format-14
	@clang-format-14 -i $(CXX_FILES)
	npx biome check --write

clean:
	rm -rf build dist lib
