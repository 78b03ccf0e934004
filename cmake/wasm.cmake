set(font ${PROJECT_SOURCE_DIR}/node_modules/@fontsource/rubik/files/rubik-latin-600-normal.woff2)
add_custom_command(OUTPUT digits.inc DEPENDS tools/digits.ts ${font}
  COMMAND node --import tsx tools/digits.ts ${font} ${PROJECT_BINARY_DIR}/digits.inc
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_executable(game src/wasm/game.cpp src/wasm/display.cpp digits.inc)
target_include_directories(game PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(game PRIVATE screen)
set_target_properties(game PROPERTIES SUFFIX .cjs)
target_link_options(game PRIVATE --no-entry
  -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sMIN_CHROME_VERSION=111 -sMIN_FIREFOX_VERSION=113 -sMIN_SAFARI_VERSION=160400
  -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_POOL_TEMP_BUFFERS=0
  -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB
  -sINCOMING_MODULE_JS_API=instantiateWasm,canvas
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32,specialHTMLTargets)

# Built for speed, not size, with its own copy of the rules.
add_executable(coach_wasm src/wasm/coach.cpp src/rules/slide.cpp)
target_link_libraries(coach_wasm PRIVATE coach)
set_target_properties(coach_wasm PROPERTIES OUTPUT_NAME coach SUFFIX .wasm)
target_link_options(coach_wasm PRIVATE -O3 --no-entry -sERROR_ON_UNDEFINED_SYMBOLS=0 -Wno-js-compiler
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=61MB)
