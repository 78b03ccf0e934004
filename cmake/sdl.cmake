# SDL2 for WebAssembly. Its own configure step takes minutes under Emscripten, and Emscripten's
# port cannot be trimmed, so its sources are compiled directly.
fetch(sdl)

foreach(part . atomic cpuinfo events file loadso/dlopen render render/opengles2 render/software
    stdlib thread thread/generic timer timer/unix video video/emscripten)
  file(GLOB found ${sdl_folder}/src/${part}/*.c)
  list(APPEND sdl_sources ${found})
endforeach()

# These are replaced by the files in src/wasm/sdl, each of which says why.
set(replaced emscriptenevents emscriptenopengles egl blit_A
  blendfillrect blendline blendpoint drawline drawpoint rotate triangle
  error log gesture quit keyboard mouse emscriptenmouse)
list(JOIN replaced "|" replaced)
list(FILTER sdl_sources EXCLUDE REGEX "/SDL_(${replaced})\\.c$")
list(APPEND sdl_sources
  src/wasm/sdl/blit.c
  src/wasm/sdl/events.c
  src/wasm/sdl/unused.c
  src/wasm/sdl/webgl.c)

# Its event log, which would bring printf.
set_source_files_properties(${sdl_folder}/src/events/SDL_events.c PROPERTIES
  COMPILE_DEFINITIONS SDL_snprintf=SDL_LogNothing)

# The trigonometry of line drawing.
set_source_files_properties(${sdl_folder}/src/render/opengles2/SDL_render_gles2.c PROPERTIES
  COMPILE_DEFINITIONS "SDL_atan2f=SDL_NoAngle;SDL_sinf=SDL_NoSine;SDL_cosf=SDL_NoSine")

add_library(sdl2 STATIC ${sdl_sources})
add_library(SDL2::SDL2 ALIAS sdl2)
target_include_directories(sdl2 SYSTEM PUBLIC ${sdl_folder}/include PRIVATE ${sdl_folder}/src)
target_compile_options(sdl2 PRIVATE -w)
target_compile_definitions(sdl2 PRIVATE
  __SDL_NOGETPROCADDR__ SDL_LEAN_AND_MEAN=1 SDL_VIDEO_RENDER_SW=1 SDL_HAVE_BLIT_A=1
  SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1 SDL_SENSOR_DISABLED=1 SDL_POWER_DISABLED=1)
