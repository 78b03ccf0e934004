#include "history/timeline.hpp"

#include "history/replay.hpp"
#include "history/summary.hpp"
#include "support.hpp"

namespace game {
namespace {

TEST_CASE("a bad setup is refused with its cause") {
  CHECK_THROWS_WITH(Timeline({.size = 9}), "A board has 3 to 8 rows.");
  CHECK_THROWS_AS(Timeline({.goal = 128}), std::invalid_argument);
}

TEST_CASE("classic starts with two tiles, and single with one 2") {
  for (int size = min_size; size <= max_size; ++size) {
    CHECK(Timeline({classic, size}).position().board.empty_count() == size * size - 2);
    const Board board = Timeline({single, size}).position().board;
    CHECK(board.empty_count() == size * size - 1);
    CHECK(board.top_rank() == 1);
    CHECK(face_value(Setup{single, size}.goal) == (size == 3 ? 256 : 2048));
  }
}

TEST_CASE("a move that shifts nothing brings no tile and no history") {
  Timeline timeline({.board = board_of("2 4")});
  CHECK_FALSE(timeline.play(Direction::left));
  CHECK(timeline.position().board == board_of("2 4"));
  CHECK(timeline.move_count() == 0);
}

TEST_CASE("one move can both win and end a game") {
  Timeline timeline(
      {.rules = single, .size = 3, .board = board_of("128 128 8 / 4 16 32 / 8 4 8", 3)});
  CHECK_FALSE(timeline.won());
  REQUIRE(timeline.play(Direction::left));
  CHECK(timeline.won());
  CHECK(timeline.over());
  CHECK(timeline.position().score == 256);
}

TEST_CASE("going back cannot roll a new tile again, and drops the moves ahead") {
  Timeline timeline({.size = 6, .seed = "again"});
  play_in_circles(timeline, 200);
  const Position expected = timeline.position_at(64);
  const Direction direction = timeline.record().moves[63];
  timeline.seek(63);
  CHECK(timeline.record().assists == 0);
  REQUIRE(timeline.play(direction));
  CHECK(timeline.position() == expected);
  CHECK(timeline.move_count() == 64);
  CHECK(timeline.record().assists == used_undo);
}

TEST_CASE("undo and redo stop at the ends, and only an undo that happens is an assist") {
  Timeline timeline({.board = board_of("2")});
  CHECK_FALSE((timeline.undo() || timeline.redo()));
  timeline.play(Direction::right);
  timeline.seek(0);
  CHECK(timeline.redo());
  CHECK_FALSE(timeline.redo());
  CHECK(timeline.record().assists == 0);
  CHECK(timeline.undo());
  CHECK(timeline.position().board == board_of("2"));
  CHECK(timeline.record().assists == used_undo);
}

TEST_CASE("a summary tells how far a game got, wherever its cursor is") {
  Timeline timeline({.board = board_of("1024 1024")});
  CHECK(summary_of(timeline) == Summary{0, 1024, false});
  timeline.play(Direction::left);
  timeline.undo();
  CHECK(summary_of(timeline) == Summary{2048, 2048, true});
}

TEST_CASE("seeking equals replaying, through any mix of moves and jumps") {
  Dice dice(2);
  for (int round = 0; round < 60; ++round) {
    Timeline timeline = dice.game(300);
    timeline.seek(dice.roll(timeline.move_count() + 1));
    play_in_circles(timeline, timeline.cursor() + 100);

    Timeline replayed(timeline.setup());
    for (const Direction direction : timeline.record().moves) {
      const int index = replayed.cursor();
      REQUIRE(timeline.position_at(index) == replayed.position());
      REQUIRE(replayed.play(direction));
      REQUIRE(timeline.turn_at(index).after == replayed.position().board);
    }
  }
}

TEST_CASE("a replay in slices restores the whole record") {
  Dice dice(3);
  for (int round = 0; round < 50; ++round) {
    Timeline timeline = dice.game(dice.roll(300));
    timeline.seek(dice.roll(timeline.move_count() + 1));
    timeline.mark(dice.roll(8));
    Replay replay(timeline.record());
    do REQUIRE(replay.advance(7) == Problem::none);
    while (!replay.done());
    CHECK(replay.timeline().record() == timeline.record());
    CHECK(replay.timeline().position() == timeline.position());
  }
}

TEST_CASE("a replay refuses a move that cannot be played") {
  Replay replay({.setup = {.board = board_of("2")}, .moves = {Direction::left}});
  CHECK(replay.advance() == Problem::illegal_move);
}

TEST_CASE("a listed tile must fall on an empty cell, and an undo does not deal it anew") {
  Timeline timeline({.board = board_of("0 2"), .lists_tiles = true});
  CHECK_FALSE(timeline.play(Direction::left, new_tile(0, 1)));
  CHECK_FALSE(timeline.play(Direction::left, new_tile(16, 1)));
  CHECK(timeline.play(Direction::left, new_tile(3, 2)));
  timeline.undo();
  timeline.play(Direction::left);
  CHECK(timeline.position().board == board_of("2 0 0 4"));
}

TEST_CASE("a move limit ends the game, and an undo opens it again") {
  Timeline timeline({.seed = "limit"});
  timeline.set_stops({.move_limit = 5});
  play_in_circles(timeline, 100);
  CHECK(timeline.cursor() == 5);
  CHECK(timeline.over());
  CHECK(timeline.undo());
  CHECK_FALSE(timeline.over());
}

TEST_CASE("moves past a stop are out of reach, and come back when it is lifted") {
  Timeline timeline({.goal = 4, .seed = "limit"});
  play_in_circles(timeline, 70);
  timeline.set_stops({.at_goal = true});
  const int first_win = timeline.cursor();
  CHECK(timeline.over());
  CHECK(timeline.position().board.top_rank() == 4);
  CHECK(timeline.position_at(first_win - 1).board.top_rank() == 3);
  CHECK_FALSE(timeline.redo());
  timeline.set_stops({});
  CHECK(timeline.move_count() == 70);
  CHECK(timeline.cursor() == first_win);
}

}  // namespace
}  // namespace game
