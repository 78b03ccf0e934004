cmake_minimum_required(VERSION 3.21)
project(game-2048 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow>")
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O2) # quick, and with assertions
endif()

add_library(game2048_engine STATIC
  src/rules/slide.cpp
  src/history/record.cpp
  src/history/record_text.cpp
  src/history/solution.cpp
  src/history/timeline.cpp
  src/view/animation.cpp
  src/view/damage.cpp)
target_include_directories(game2048_engine PUBLIC src)
target_compile_features(game2048_engine PUBLIC cxx_std_20)
add_library(game2048::engine ALIAS game2048_engine)

add_library(game2048_coach STATIC
  src/coach/advice.cpp
  src/coach/amateur.cpp
  src/coach/beyond.cpp
  src/coach/both_ways.cpp
  src/coach/coach.cpp
  src/coach/coach_models.cpp
  src/coach/game_review.cpp
  src/coach/hint.cpp
  src/coach/home.cpp
  src/coach/lookout.cpp
  src/coach/method.cpp
  src/coach/network.cpp
  src/coach/outcome.cpp
  src/coach/packed.cpp
  src/coach/plain_model.cpp
  src/coach/playout.cpp
  src/coach/puzzle.cpp
  src/coach/question.cpp
  src/coach/question_search.cpp
  src/coach/reason.cpp
  src/coach/review.cpp
  src/coach/risk.cpp
  src/coach/subjects.cpp
  src/coach/verdict.cpp
  src/coach/wrong_move.cpp)
target_link_libraries(game2048_coach PUBLIC game2048::engine)
add_library(game2048::coach ALIAS game2048_coach)
# No fused multiply-adds, so that every processor and the wasm search the very same nodes.
set(search_flags -O3 -ffp-contract=off)
set(networks NETWORKS="${PROJECT_SOURCE_DIR}/src/coach/networks")
target_compile_options(game2048_coach PRIVATE ${search_flags})
if(EMSCRIPTEN) # Only the search is worth bytes for its speed.
  get_target_property(unhurried game2048_coach SOURCES)
  list(FILTER unhurried EXCLUDE REGEX "/(coach_models|plain_model|puzzle|subjects).cpp")
  set_source_files_properties(${unhurried} src/wasm/coach.cpp PROPERTIES COMPILE_OPTIONS -Oz)
else()
  target_sources(game2048_coach PRIVATE src/coach/trained.cpp)
  target_compile_definitions(game2048_coach PRIVATE ${networks})
endif()

# Another project gets these two libraries, and builds the coach only if it links that.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(game2048_coach PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# Our own programs use the search's templates too, so they share its flags.
add_library(coach_with_flags INTERFACE)
target_link_libraries(coach_with_flags INTERFACE game2048::coach)
target_compile_options(coach_with_flags INTERFACE ${search_flags})
target_compile_definitions(coach_with_flags INTERFACE ${networks})

# Sets NAME_folder to a library's pinned source, which the first use puts into the cache. If that
# fails, it stops the build, or leaves the folder empty for an OPTIONAL library.
function(fetch name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/pins.sh)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env CMAKE=${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR}/tools/fetch.sh ${name}
    OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
  if(NOT failed)
    set(${name}_folder ${folder} PARENT_SCOPE)
  elseif(NOT ARGN STREQUAL "OPTIONAL")
    message(FATAL_ERROR "${name} could not be fetched.")
  endif()
endfunction()

if(EMSCRIPTEN)
  include(cmake/sdl.cmake)
  fetch(stb)
  set(STB_INCLUDE_DIR ${stb_folder})
  fetch(json)
  set(JSON_INCLUDE_DIR ${json_folder}/include)
else()
  find_package(SDL2 QUIET)
  find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb)
  find_path(JSON_INCLUDE_DIR nlohmann/json.hpp)
endif()

if(JSON_INCLUDE_DIR)
  add_library(foreign STATIC
    src/foreign/andstatus.cpp
    src/foreign/foreign.cpp
    src/foreign/gap.cpp
    src/foreign/old_verse.cpp
    src/foreign/transcript.cpp
    src/foreign/verse.cpp)
  target_include_directories(foreign SYSTEM PRIVATE ${JSON_INCLUDE_DIR})
  target_compile_definitions(foreign PRIVATE JSON_NO_IO)
  target_link_libraries(foreign PUBLIC game2048::engine)
endif()

if(TARGET SDL2::SDL2 AND STB_INCLUDE_DIR)
  add_library(screen STATIC
    src/sdl/input.cpp
    src/sdl/screen.cpp
    src/sdl/tile_image.cpp
    src/sdl/typeface.cpp)
  target_include_directories(screen SYSTEM PUBLIC ${STB_INCLUDE_DIR})
  target_link_libraries(screen PUBLIC game2048::engine SDL2::SDL2)
endif()

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  include(cmake/native.cmake)
endif()
