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

# Makes a library's pinned source, from the cache, available as the target `name`.
function(fetch_headers name)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/fetch.sh ${name} OUTPUT_VARIABLE folder
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${folder})
  set(${name}_folder ${folder} PARENT_SCOPE)
endfunction()

add_library(engine STATIC
  src/rules/slide.cpp
  src/history/record.cpp
  src/history/record_text.cpp
  src/history/timeline.cpp
  src/view/animation.cpp)
target_include_directories(engine PUBLIC src)

if(EMSCRIPTEN)
  include(cmake/sdl.cmake)
else()
  find_package(SDL2 QUIET)
endif()

if(TARGET SDL2::SDL2)
  fetch_headers(stb)
  add_library(screen STATIC
    src/sdl/input.cpp
    src/sdl/screen.cpp
    src/sdl/tile_image.cpp
    src/sdl/typeface.cpp)
  target_link_libraries(screen PUBLIC engine stb SDL2::SDL2)
endif()

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  add_executable(2048 src/cli/main.cpp src/cli/records.cpp)
  target_link_libraries(2048 PRIVATE engine)
  enable_testing()
  add_subdirectory(tests/unit)
endif()
