# Sets MODULE_exports for the linker, and lists the same functions for describe.cpp.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/wasm/boundary.hpp)
file(READ src/wasm/boundary.hpp boundary)
string(REGEX MATCHALL "// Module [A-Za-z]+|\n[^/\n(]+ [a-z_]+\\(" entries "${boundary}")
foreach(entry ${entries})
  if(entry MATCHES "Module (.+)")
    if(module)
      string(APPEND listing "END\n")
    endif()
    set(module ${CMAKE_MATCH_1})
    string(APPEND listing "MODULE(${module}Exports)\n")
  elseif(entry MATCHES "([a-z_]+)\\($")
    list(APPEND ${module}_exports _${CMAKE_MATCH_1})
    string(APPEND listing "EXPORT(${CMAKE_MATCH_1})\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT exports.inc CONTENT "${listing}END\n")

function(link_wasm target exports)
  list(JOIN exports , exports)
  target_link_options(${target} PRIVATE --no-entry -sEXPORTED_FUNCTIONS=${exports}
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH ${ARGN})
endfunction()

add_executable(describe src/wasm/describe.cpp)
target_include_directories(describe PRIVATE src ${PROJECT_BINARY_DIR})
target_link_libraries(describe PRIVATE coach_with_flags)
set_target_properties(describe PROPERTIES SUFFIX .cjs)
add_custom_target(boundary ALL DEPENDS describe
  COMMAND node $<TARGET_FILE:describe> > ${PROJECT_SOURCE_DIR}/build/boundary.ts)

set(font ${PROJECT_SOURCE_DIR}/node_modules/@fontsource/rubik/files/rubik-latin-600-normal.woff2)
add_custom_command(OUTPUT digits.inc DEPENDS tools/digits.ts ${font}
  COMMAND node --import tsx tools/digits.ts ${font} ${PROJECT_BINARY_DIR}/digits.inc
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# The engine has this one part of the coach, so that a stage opens without the rest.
set(engine_sources src/wasm/engine.cpp src/coach/home.cpp)

# The engine with its display.
add_executable(game ${engine_sources} src/wasm/display.cpp digits.inc)
target_include_directories(game PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(game PRIVATE screen)
set_target_properties(game PROPERTIES SUFFIX .cjs)
link_wasm(game "${Engine_exports};${Display_exports}" -sINITIAL_MEMORY=1MB
  -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sMIN_CHROME_VERSION=111 -sMIN_FIREFOX_VERSION=113 -sMIN_SAFARI_VERSION=160400
  -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
  -sINCOMING_MODULE_JS_API=instantiateWasm,canvas
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,specialHTMLTargets
  # The browser optimises a busy loop with all of its function, so functions are kept small.
  -sBINARYEN_EXTRA_PASSES=--converge,--one-caller-inline-max-function-size=60)

# The others need no glue code.
add_executable(engine_wasm ${engine_sources})
target_link_libraries(engine_wasm PRIVATE game2048::engine)
set_target_properties(engine_wasm PROPERTIES OUTPUT_NAME engine SUFFIX .wasm)
link_wasm(engine_wasm "${Engine_exports}" -O3 -sINITIAL_MEMORY=1MB)

add_executable(reader src/wasm/reader.cpp)
target_link_libraries(reader PRIVATE foreign)
set_target_properties(reader PROPERTIES SUFFIX .wasm)
link_wasm(reader "${Reader_exports}" -Oz -sINITIAL_MEMORY=1MB -sFILESYSTEM=0)

add_executable(solver src/wasm/solver.cpp)
target_link_libraries(solver PRIVATE game2048::engine)
set_target_properties(solver PROPERTIES SUFFIX .wasm)
link_wasm(solver "${Solver_exports}" -O3 -sINITIAL_MEMORY=1MB -sFILESYSTEM=0)

# Its search is compiled for speed, and so is its own copy of the rules.
add_executable(coach_wasm src/wasm/coach.cpp src/rules/slide.cpp)
target_link_libraries(coach_wasm PRIVATE coach_with_flags)
set_target_properties(coach_wasm PROPERTIES OUTPUT_NAME coach SUFFIX .wasm)
link_wasm(coach_wasm "${Coach_exports}" -Oz -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=61MB
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -Wno-js-compiler -sBINARYEN_EXTRA_PASSES=--converge)
