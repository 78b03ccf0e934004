#include "foreign/foreign.hpp"

#include "history/replay.hpp"
#include "support.hpp"

namespace game {
namespace {

// Both files are written from one seeded game, which gives the right result.
Timeline played(int size = 4, int moves = 60) {
  Timeline timeline({classic, size, default_goal(size), "elsewhere"});
  play_in_circles(timeline, moves);
  return timeline;
}

// Calls `visit(direction, x, y, rank)` for each tile that came. Starting tiles have no direction.
void each_tile(const Timeline& timeline, const auto& visit) {
  const int size = timeline.setup().size;
  const Board start = timeline.position_at(0).board;
  for (int cell = 0; cell < start.cell_count(); ++cell) {
    if (start[cell] != 0) visit(std::optional<Direction>(), cell % size, cell / size, start[cell]);
  }
  for (int index = 0; index < timeline.move_count(); ++index) {
    const Turn turn = timeline.turn_at(index);
    const int cell = turn.spawned_cell;
    visit(std::optional(timeline.record().moves[index]), cell % size, cell / size,
          turn.after[cell]);
  }
}

// As UTF-8.
std::string verse_digit(int digit) {
  constexpr std::string_view lower =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  if (digit < 62) return {lower[digit]};
  if (digit < 126) return {'\xC3', static_cast<char>(0x80 + digit - 62)};
  return digit == 126 ? "¤" : "¾";
}

std::string verse_of(const Timeline& timeline) {
  const std::string size = std::to_string(timeline.setup().size);
  std::string text = size + "x" + size + "-1_";
  Dice dice(1);
  each_tile(timeline, [&](std::optional<Direction> way, int x, int y, int rank) {
    constexpr std::array codes{0, 3, 1, 2};
    const int move = codes[static_cast<int>(way.value_or(Direction::up))];
    const int bits = dice.roll(2048) << 10 | y << 7 | x << 4 | (rank - 1) << 2 | move;
    for (const int shift : {14, 7, 0}) text += verse_digit(bits >> shift & 127);
  });
  return text;
}

std::string old_verse_of(const Timeline& timeline) {
  constexpr std::string_view upper = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
  std::string text;
  each_tile(timeline, [&](std::optional<Direction> way, int x, int y, int rank) {
    const int move = static_cast<int>(way.value_or(Direction::up)) + 1;
    const int number = 32 * move + 16 * (rank - 1) + 4 * x + y;
    if (number < 127)
      text += static_cast<char>(number);
    else
      text += upper.substr(std::size_t{2} * (number - 127), 2);
  });
  return text;
}

std::string pieces_of(const Board& board) {
  std::string list;
  for (const Rank rank : board.cells()) {
    if (!list.empty()) list += ',';
    list += std::to_string(rank);
  }
  return R"({"pieces":[)" + list + "]}";
}

std::string andstatus_of(const Timeline& timeline, int version = 2) {
  const std::string between = version == 1 ? "," : "";
  std::string plies;
  each_tile(timeline, [&](std::optional<Direction> way, int x, int y, int rank) {
    if (!plies.empty()) plies += between;
    const std::string key = version == 1 ? "moveEnum" : "ply";
    if (way)
      plies +=
          R"({"player":"user",")" + key + "\":\"" + std::string(name_of(*way)) + "\"}" + between;
    plies += R"({"moves":[{"first":{"piece":)" + std::to_string(rank) + R"(,"square":{"x":)" +
             std::to_string(x) + R"(,"y":)" + std::to_string(y) + "}}}]}";
  });
  const std::string header = R"({"note":"a } \" {","type":"org.andstatus.game2048:GameRecord:)" +
                             std::to_string(version) + R"(","finalBoard":)" +
                             pieces_of(timeline.position().board);
  return version == 1 ? header + R"(,"playersMoves":[)" + plies + "]}" : header + "}\n" + plies;
}

std::string piece_at(const Board& board, int cell) {
  return R"({"piece":)" + std::to_string(board[cell]) + R"(,"square":{"x":)" +
         std::to_string(cell % board.size) + R"(,"y":)" + std::to_string(cell / board.size) + "}}";
}

// As the app writes it, with the tiles that each swipe moves. Its undo has dropped those plies, of
// which number 2n is the tile after move n.
std::string undone_of(const Timeline& timeline, const std::vector<int>& dropped) {
  std::string text = R"({"finalBoard":)" + pieces_of(timeline.position().board) + "}";
  int number = 0;
  const auto add = [&](const std::string& ply) {
    if (std::ranges::count(dropped, number++) == 0) text += ply;
  };
  const auto place = [&](const Board& board, int cell) {
    add(R"({"moves":[{"first":)" + piece_at(board, cell) + "}]}");
  };
  place(timeline.position_at(0).board, 0);
  for (int index = 0; index < timeline.move_count(); ++index) {
    const Turn turn = timeline.turn_at(index);
    std::string ply = R"({"ply":")" + std::string(name_of(timeline.record().moves[index]));
    ply += R"(","moves":[{})";
    for (int cell = 0; cell < turn.before.cell_count(); ++cell) {
      const int to = turn.slide.destination[cell];
      if (turn.before[cell] != 0 && (to != cell || turn.slide.merged[to]))
        ply += R"(,{"first":)" + piece_at(turn.before, cell) + "}";
    }
    add(ply + "]}");
    place(turn.after, turn.spawned_cell);
  }
  return text;
}

// The app begins with one tile.
Timeline played_from_one_tile() {
  Timeline timeline({.seed = "undone", .board = board_of("2")});
  play_in_circles(timeline, 60);
  return timeline;
}

Record record_of(const std::string& text) {
  const Reading reading = read_foreign(text);
  REQUIRE(name_of(reading.problem) == "none");
  return reading.record;
}

Position end_of(const std::string& text) {
  Replay replay(record_of(text));
  REQUIRE(replay.advance() == Problem::none);
  return replay.timeline().position();
}

std::string problem_of(const std::string& text) {
  const Reading reading = read_foreign(text);
  return std::string(name_of(reading.problem)) + " " + std::to_string(reading.move);
}

TEST_CASE("a replay in either format comes to the position and score of its game, on any size") {
  for (int size = min_size; size <= max_size; ++size) {
    const Timeline game = played(size);
    CHECK(end_of(verse_of(game)) == game.position());
    CHECK(end_of(andstatus_of(game)) == game.position());
    CHECK(end_of(andstatus_of(game, 1)) == game.position());
  }
}

TEST_CASE("a replay reads the same with line ends, space or a code fence around it") {
  const Timeline game = played(8, 400);
  for (const std::string& file : {verse_of(game), andstatus_of(game)}) {
    CHECK(end_of(" \r\n" + file + "\r\n") == game.position());
    CHECK(end_of("```json\n" + file + "\n```") == game.position());
  }
}

TEST_CASE("a bad replay of 2048verse is refused with its cause, at its move") {
  const std::string nine_moves = verse_of(played(4, 9));
  CHECK(problem_of(nine_moves + "0é") == "replayCut 10");
  CHECK(problem_of(nine_moves + "00!") == "replayDamaged 10");
  CHECK(problem_of(nine_moves + "00€") == "replayDamaged 10");
  CHECK(problem_of(nine_moves + "008") == "replayOtherRules 10");  // The new tile is an 8.
  CHECK(problem_of("4x4-1_00000g020") == "replayOtherRules 1");    // Up moves nothing.
  const Reading oblong = read_foreign("2x4" + nine_moves.substr(3));
  CHECK(oblong.problem == ReplayProblem::odd_board);
  CHECK(std::pair(oblong.rows, oblong.columns) == std::pair(2, 4));
}

TEST_CASE("a bad export of andstatus is refused with its cause, at its move") {
  const std::string file = andstatus_of(played(4, 10));
  const std::size_t last_swipe = file.rfind(R"({"player")");
  CHECK(problem_of(file.substr(0, file.size() - 1)) == "replayCut 10");
  const std::string older = andstatus_of(played(4, 10), 1);
  CHECK(problem_of(older.substr(0, older.size() - 9)) == "replayCut 10");
  CHECK(problem_of(file.substr(0, last_swipe) + "{oops}") == "replayDamaged 10");
  CHECK(problem_of(file.substr(0, last_swipe)) == "replayOtherEnd 9");
  CHECK(problem_of(file + R"({"ply":"up"}{"ply":"up"})") == "replayUndone 11");
}

TEST_CASE("an export of andstatus gives the same game, whichever new tile its undo has dropped") {
  const Timeline game = played_from_one_tile();
  const Record whole = record_of(undone_of(game, {}));
  for (int move = 0; move < game.move_count(); ++move) {
    CAPTURE(move);
    CHECK(record_of(undone_of(game, {2 * move})) == whole);
  }
  CHECK(record_of(undone_of(game, {20, 22, 24, 80})) == whole);
}

TEST_CASE("an export of andstatus that has lost a whole move is refused for the app's undo") {
  const Timeline game = played_from_one_tile();
  for (int move = 10; move < game.move_count(); ++move) {
    CAPTURE(move);
    const int tile = 2 * move;
    CHECK(read_foreign(undone_of(game, {tile - 1, tile})).problem == ReplayProblem::undone);
    CHECK(read_foreign(undone_of(game, {tile - 2, tile - 1, tile})).problem ==
          ReplayProblem::undone);
  }
}

TEST_CASE("an old replay of 2048verse gives its game, under each of its headings") {
  const Timeline game = played(4, 150);
  for (const std::string heading : {"replay_", "replay", "replay:", "replay_4x4", "replay4x4"}) {
    CHECK(end_of(heading + old_verse_of(game)) == game.position());
  }
  CHECK(end_of("replay_3x3" + old_verse_of(played(3))) == played(3).position());
}

TEST_CASE("an old replay keeps a last move that is a space or a quote, in any wrapping") {
  for (const auto& [replay, moves] :
       {std::pair{"replay_%& ", 1U}, {"replay_%&\"", 1U}, {"replay_%&`", 1U}, {"replay_!%~", 1U}}) {
    for (const std::string wrap : {"", "\"", "`", "```", "\r\n"}) {
      std::string text = wrap;
      text.append(replay).append(wrap).append("  \n");
      CAPTURE(text);
      CHECK(record_of(text).moves.size() == moves);
    }
  }
}

TEST_CASE("a bad old replay of 2048verse is refused with its cause, at its move") {
  const std::string nine_moves = "replay_" + old_verse_of(played(4, 9));
  CHECK(problem_of(nine_moves + "€") == "replayDamaged 10");
  CHECK(problem_of("replay_!") == "replayCut 1");
  CHECK(problem_of("replay_ $!") == "replayOtherRules 1");  // Up moves nothing.
  CHECK(read_foreign("replay_2x4 $").problem == ReplayProblem::odd_board);
}

TEST_CASE("a replay in any format is read in steps, at least one for each move") {
  const Timeline game = played();
  for (const std::string& file : {verse_of(game), andstatus_of(game), andstatus_of(game, 1)}) {
    const Reader read_on = foreign_reader(file);
    int steps = 0;
    while (!read_on()) ++steps;
    CHECK(steps >= game.move_count());
  }
}

TEST_CASE("an object far longer than any of andstatus is damaged, and not cut") {
  const std::string endless = R"({"moves":)" + std::string(2'000'000, ' ');
  CHECK(problem_of(andstatus_of(played(4, 10)) + endless) == "replayDamaged 11");
}

TEST_CASE("an export of andstatus may begin from a position") {
  const std::string start = pieces_of(board_of("64 64", 3));
  const std::string file = R"({"finalBoard":)" + pieces_of(board_of("128 0 0 2", 3)) +
                           R"(}{"ply":"load","moves":[{"board":)" + start + R"(}]}{"ply":"left"})" +
                           R"({"moves":[{"first":{"piece":1,"square":{"x":0,"y":1}}}]})";
  CHECK(end_of(file).score == 128);
}

TEST_CASE("other text is no replay") {
  for (const char* text : {"", " \n", "hello", "4x4", R"({"format":"game-2048"})"}) {
    CHECK(problem_of(text) == "replayUnknown 0");
  }
}

}  // namespace
}  // namespace game
