add_library(train STATIC src/train/learner.cpp src/train/trainer.cpp)
target_link_libraries(train PUBLIC coach_with_flags)

add_executable(2048
  src/cli/advice.cpp
  src/cli/arguments.cpp
  src/cli/coaching.cpp
  src/cli/main.cpp
  src/cli/pupils.cpp
  src/cli/records.cpp
  src/cli/stages.cpp
  src/cli/training.cpp)
target_include_directories(2048 SYSTEM PRIVATE ${JSON_INCLUDE_DIR})
target_link_libraries(2048 PRIVATE train yardsticks)
