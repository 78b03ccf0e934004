# SDL2 for WebAssembly. Its own configure step takes minutes under Emscripten, and Emscripten's
# port cannot be changed, so its sources are compiled directly.
option(TRIM_SDL "Leave out the parts of SDL that the game cannot reach, and its error messages" ON)
fetch(sdl)

file(READ ${sdl_folder}/include/SDL_version.h header)
string(REGEX MATCH "MAJOR_VERSION +([0-9]+).*MINOR_VERSION +([0-9]+).*PATCHLEVEL +([0-9]+)" _ "${header}")
set(sdl_version ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3})
if(NOT sdl_version STREQUAL 2.32.4)
  message(FATAL_ERROR "src/wasm/sdl reaches into SDL 2.32.4, but ${sdl_folder} holds "
    "${sdl_version}. See \"Upgrading SDL\" in docs/development.md.")
endif()

foreach(part . atomic cpuinfo events file loadso/dlopen render render/software
    stdlib thread thread/generic timer timer/unix video video/emscripten)
  file(GLOB found ${sdl_folder}/src/${part}/*.c)
  list(APPEND sdl_sources ${found})
endforeach()

# Compiles the files of a folder of src/wasm/sdl, each of which says why, in place of SDL's own.
macro(replace_by folder)
  string(JOIN "|" replaced ${ARGN})
  list(FILTER sdl_sources EXCLUDE REGEX "/SDL_(${replaced})\\.c$")
  file(GLOB found CONFIGURE_DEPENDS src/wasm/sdl/${folder}/*.c)
  list(APPEND sdl_sources ${found})
endmacro()

replace_by(guest emscriptenevents)
set(sdl_definitions _GNU_SOURCE
  SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1 SDL_SENSOR_DISABLED=1 SDL_POWER_DISABLED=1)

if(TRIM_SDL)
  list(FILTER sdl_sources EXCLUDE REGEX "/render/software/")
  replace_by(trim surface emscriptenframebuffer blit.* stretch fillrect
    assert error log hints getenv qsort systimer gesture quit keyboard mouse emscriptenmouse)
  list(APPEND sdl_definitions SDL_LEAN_AND_MEAN=1)
  set_source_files_properties(${sdl_folder}/src/video/SDL_video.c src/sdl/typeface.cpp PROPERTIES
    COMPILE_OPTIONS -include${PROJECT_SOURCE_DIR}/src/wasm/sdl/trim/weak.h)
  # Its event log, which would bring printf.
  set_source_files_properties(${sdl_folder}/src/events/SDL_events.c PROPERTIES
    COMPILE_DEFINITIONS SDL_snprintf=SDL_LogNothing)
  # The renderer's watch on events, which rescales fingers and follows the window. Screen does the latter.
  set_source_files_properties(${sdl_folder}/src/render/SDL_render.c PROPERTIES
    COMPILE_DEFINITIONS "SDL_AddEventWatch=SDL_WatchNothing;SDL_DelEventWatch=SDL_WatchNothing")
else()
  file(GLOB found ${sdl_folder}/src/video/yuv2rgb/*.c)
  list(APPEND sdl_sources ${found})
endif()

add_library(sdl STATIC ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC ${sdl_folder}/include PRIVATE ${sdl_folder}/src)
target_compile_options(sdl PRIVATE -w -include ${PROJECT_SOURCE_DIR}/src/wasm/sdl/guest/config.h)
target_compile_definitions(sdl PRIVATE ${sdl_definitions})
add_library(SDL2::SDL2 ALIAS sdl)
