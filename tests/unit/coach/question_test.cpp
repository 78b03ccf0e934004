#include "coach/question.hpp"

#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

std::optional<Question> asked(const char* tiles, Direction played) {
  static Coach coach = learnt_coach();
  return question_on(coach, board_of(tiles), classic, played, Home::number(0));
}

constexpr const char* open_row = "8 2 0 2 / 32 16 8 0 / 16 64 32 0 / 512 256 8 8";

TEST_CASE("a clear mistake is a question, with its one answer and its habit") {
  const Question question = present(asked(open_row, left));
  CHECK(question.best == down);
  CHECK(question.ways.size() == 4);
  CHECK(question.habit == Habit::gaps);
}

TEST_CASE("the best move makes no question") { CHECK_FALSE(asked(open_row, down)); }

TEST_CASE("a mistake in the opening makes no question") {
  CHECK_FALSE(asked("2 4 8 2 / 4 32 2 4 / 32 8 32 16 / 16 4 0 2", left));
}

TEST_CASE("a mistake with two good answers makes no question") {
  CHECK_FALSE(asked("0 0 0 0 / 0 2 0 0 / 0 0 0 4 / 512 128 64 32", up));
}

}  // namespace
}  // namespace game
