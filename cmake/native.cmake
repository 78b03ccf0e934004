# The native programs and tests. A part whose libraries are missing is left out, and named at the end.
set(left_out "")
macro(leave_out part needs)
  list(APPEND left_out "Skipping ${part}, for lack of ${needs}")
endmacro()

add_executable(bot examples/bot.cpp)
target_link_libraries(bot PRIVATE game2048::coach)

add_library(yardsticks STATIC src/train/solver.cpp src/train/stand_ins.cpp)
target_link_libraries(yardsticks PUBLIC coach_with_flags)

find_path(GETOPT_INCLUDE_DIR getopt.h)
if(NOT JSON_INCLUDE_DIR)
  leave_out("the native tool and the readers of other apps' replays" "nlohmann/json (nlohmann-json3-dev)")
elseif(NOT GETOPT_INCLUDE_DIR)
  leave_out("the native tool" getopt.h)
else()
  include(cmake/tool.cmake)
endif()

# The game's own typeface comes from npm, which this build does without.
find_file(FONT NAMES DejaVuSans-Bold.ttf LiberationSans-Bold.ttf "Arial Bold.ttf"
  PATHS /usr/share/fonts /System/Library/Fonts
  PATH_SUFFIXES truetype/dejavu truetype/liberation dejavu-sans-fonts liberation-sans-fonts
    liberation-sans dejavu liberation TTF Supplemental)
set(window "the native window and the SDL tests")
if(NOT TARGET SDL2::SDL2)
  leave_out(${window} "SDL2 (libsdl2-dev)")
endif()
if(NOT STB_INCLUDE_DIR)
  leave_out(${window} "stb_truetype (libstb-dev)")
endif()
if(NOT FONT)
  leave_out(${window} "a bold font (fonts-dejavu-core)")
endif()
if(TARGET screen AND FONT)
  target_compile_definitions(screen INTERFACE FONT="${FONT}")
  add_executable(play src/play/main.cpp)
  target_link_libraries(play PRIVATE screen)
endif()

enable_testing()
add_test(NAME "the bot wins its game" COMMAND bot)
set_tests_properties("the bot wins its game" PROPERTIES PASS_REGULAR_EXPRESSION "  2048.*Won with")

find_package(doctest QUIET)
if(NOT doctest_FOUND)
  fetch(doctest OPTIONAL)
endif()
if(doctest_FOUND OR doctest_folder)
  add_subdirectory(tests/unit)
else()
  leave_out("the tests" "doctest (doctest-dev)")
  add_test(NAME "doctest is installed" COMMAND ${CMAKE_COMMAND} -E false)
endif()

# The build says it again after its last target, since the compiler's lines have scrolled it away.
add_custom_target(summary ALL)
foreach(target bot unit_tests 2048 play)
  if(TARGET ${target})
    add_dependencies(summary ${target})
  endif()
endforeach()
foreach(line IN LISTS left_out)
  message(STATUS ${line})
  add_custom_command(TARGET summary POST_BUILD COMMAND ${CMAKE_COMMAND} -E echo ${line} VERBATIM)
endforeach()
