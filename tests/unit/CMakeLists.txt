if(doctest_FOUND)
  include(${doctest_DIR}/doctest.cmake)
else()
  add_library(doctest::doctest INTERFACE IMPORTED)
  target_include_directories(doctest::doctest INTERFACE ${doctest_folder})
  include(${doctest_folder}/scripts/cmake/doctest.cmake)
endif()

add_executable(unit_tests
  main.cpp
  coach/advice_test.cpp
  coach/coach_test.cpp
  coach/hint_test.cpp
  coach/home_test.cpp
  coach/lookout_test.cpp
  coach/method_test.cpp
  coach/network_test.cpp
  coach/packed_test.cpp
  coach/puzzle_test.cpp
  coach/question_search_test.cpp
  coach/question_test.cpp
  coach/reason_test.cpp
  coach/review_test.cpp
  coach/verdict_test.cpp
  coach/wrong_move_test.cpp
  rules/slide_test.cpp
  rules/spawn_test.cpp
  history/record_text_test.cpp
  history/relation_test.cpp
  history/signature_test.cpp
  history/solution_test.cpp
  history/timeline_test.cpp
  train/solver_test.cpp
  view/animation_test.cpp
  view/damage_test.cpp
  view/swipe_test.cpp)
target_include_directories(unit_tests PRIVATE .)
target_link_libraries(unit_tests PRIVATE yardsticks doctest::doctest)
target_compile_definitions(unit_tests PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures/")

if(TARGET foreign)
  target_sources(unit_tests PRIVATE foreign/foreign_test.cpp)
  target_link_libraries(unit_tests PRIVATE foreign)
endif()

if(TARGET play)
  target_sources(unit_tests PRIVATE sdl/input_test.cpp sdl/screen_test.cpp)
  target_link_libraries(unit_tests PRIVATE screen)
else()
  add_test(NAME "the SDL tests" COMMAND ${CMAKE_COMMAND} -E echo Skipping)
  set_tests_properties("the SDL tests" PROPERTIES SKIP_REGULAR_EXPRESSION Skipping)
endif()

# A name that doctest does not find again would pass, having run nothing.
doctest_discover_tests(unit_tests PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
