# Each target sets up what it needs. docs/development.md says what that is, and where it goes.
HOST = 127.0.0.1
PORT = 2048
ROUNDS = 9
GAMES = 100
FUZZ_SECONDS = 600
export WASM = wasm
# Only the release's wasm goes into dist/ and lib/. Any other gets a site in its own build folder.
IS_RELEASE = $(filter wasm,$(WASM))
export SITE = $(if $(IS_RELEASE),dist,build/$(WASM)/site)

# Left to find programs by itself, make tries to run the folders `node` and `cmake` of an emsdk.
SHELL := bash
export GAME_2048_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/game-2048
export PATH := $(GAME_2048_CACHE)/bin:$(GAME_2048_CACHE)/nodejs-22/bin:$(PATH)
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory --silent

NODE = node --import tsx
STEP = tools/step.sh
CXX_FILES = $(shell find src tests examples -name '*.[ch]pp' -o -name '*.[ch]')

.PHONY: run play dist zip wasm packages test test-native test-node test-browser \
  test-thorough test-sweeps test-variants tool bench strength fuzz lint format clean
.NOTPARALLEL:

run: dist
	$(NODE) tools/serve.ts $(HOST) $(PORT)

play:
	$(STEP) "Checking for a compiler and SDL2" tools/need.sh cmake c++ sdl
	$(STEP) "Compiling the native window" tools/native.sh native play
	build/play

# itch.io wants index.html at the top, and would take the compressed twins for files of their own.
zip: dist
	rm -f build/2048.zip
	cd $(SITE) && GLOBIGNORE='*.br:*.gz' && cmake -E tar cf "$(CURDIR)/build/2048.zip" --format=zip *
	echo "The site is in build/2048.zip"

dist: wasm
	$(STEP) "Bundling the site" $(NODE) tools/build.ts
	$(if $(IS_RELEASE),$(STEP) "Bundling the package" $(NODE) tools/package.ts)

wasm: packages
	$(STEP) "Compiling to WebAssembly" tools/with-emscripten.sh tools/wasm.sh $(WASM)

packages:
	$(STEP) "Checking for CMake and Node" tools/need.sh cmake node
	test node_modules/.package-lock.json -nt package-lock.json || \
	  $(STEP) "Installing npm packages" npm ci --ignore-scripts --include=dev

test: test-native test-node test-browser

test-native:
	$(STEP) "Checking for a compiler" tools/need.sh cmake c++ $(if $(filter test,$(MAKECMDGOALS)),sdl)
	$(STEP) "Compiling natively" tools/native.sh native
	$(STEP) "Native tests" ctest --preset native -j $(CMAKE_BUILD_PARALLEL_LEVEL)

tool:
	$(STEP) "Checking for a compiler" tools/need.sh cmake c++
	$(STEP) "Compiling the native tool" tools/native.sh native 2048

test-node: dist tool
	$(STEP) "Checking for git" tools/need.sh git
	$(STEP) "Node tests" $(NODE) --test --test-concurrency $(CMAKE_BUILD_PARALLEL_LEVEL) \
	  --test-reporter spec tests/node/*.test.js

test-browser: dist tool
	$(STEP) "Checking for browsers" tools/need.sh git chromium headless-shell firefox webkit
	echo "Browser tests"
	npx playwright test --config tests/browser $(or $(ARGS),--project quick --project samples --grep-invert @variant)

# The browser tests that `test` has no time for.
test-thorough:
	$(MAKE) test-browser ARGS="--project thorough --grep-invert @variant"

# All of each sweep, of which `test` takes a sample.
test-sweeps:
	$(STEP) "Checking for the fonts of all languages" tools/need.sh fonts
	SWEEP=full $(MAKE) test-node test-browser ARGS="--grep @sweep"

# The builds that are promised, but not used day by day.
test-variants: wasm tool
	$(STEP) "Checking for Clang" tools/need.sh cmake libc++
	$(STEP) "Compiling with Clang" tools/native.sh clang
	$(STEP) "Native tests with Clang" ctest --preset clang -j $(CMAKE_BUILD_PARALLEL_LEVEL)
	$(STEP) "Compiling with sanitizers" tools/native.sh sanitize
	$(STEP) "Native tests with sanitizers" ctest --preset sanitize -j $(CMAKE_BUILD_PARALLEL_LEVEL)
	$(STEP) "Checking for an X server" tools/need.sh sdl x11
	$(STEP) "Compiling the native window" tools/native.sh native play
	$(STEP) "The native programs" $(NODE) --test --test-reporter spec tests/native/*.test.js
	$(MAKE) test-browser ARGS="--grep @variant"
	$(MAKE) test-browser WASM=wasm-untrimmed ARGS="play.spec input.spec screen.spec"

# Node's own tidying of memory would take a core from the page that is being timed.
bench: dist tool
	$(STEP) "Checking for browsers" tools/need.sh chromium
	$(if $(AGAINST),EARLIER_SITE=$$(tools/release.sh $(AGAINST))) $(NODE) --no-memory-reducer tests/bench/bench.js $(ROUNDS) $(ARGS)

strength: wasm tool
	$(NODE) tests/bench/strength.js $(GAMES) $(ARGS)

fuzz: wasm
	$(STEP) "Checking for Clang" tools/need.sh libfuzzer
	tests/fuzz/run.sh $(FUZZ_SECONDS)
	$(NODE) tests/fuzz/text.js $(FUZZ_SECONDS)

lint: dist
	$(STEP) "Checking for linters" tools/need.sh c++ llvm shellcheck actionlint
	$(STEP) Biome npx biome ci --colors off --error-on-warnings
	$(STEP) TypeScript npx tsc
	$(STEP) Imports $(NODE) tools/imports.ts
	$(STEP) ShellCheck shellcheck --external-sources --source-path=tools tools/*.sh tests/fuzz/*.sh .ci/run
	if [ -n "$${CI:-}" ] || hash actionlint; then $(STEP) actionlint actionlint .github/workflows/*.yml; fi
	$(STEP) clang-format clang-format --dry-run --Werror $(CXX_FILES)
	$(STEP) clang-tidy tools/tidy.sh

format: packages
	$(STEP) "Checking for linters" tools/need.sh llvm
	clang-format -i $(CXX_FILES)
	npx biome check --write

clean:
	rm -rf build dist lib
