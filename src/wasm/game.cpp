// The game, as C functions for web/element/engine.ts.
#include <emscripten/em_macros.h>

#include "history/record_text.hpp"
#include "history/replay.hpp"
#include "wasm/display.hpp"

namespace game {
namespace {

constexpr int moves_per_slice = 4096;

Timeline timeline{Setup{}};
std::optional<Replay> draft;  // the next game, until it has proved good
Turn last_turn;
std::string text;  // strings cross the boundary here, in both directions

// Read by field order in engine.ts.
struct Status {
  std::int32_t rules, size, goal, assists, cursor, move_count, score;
  std::int32_t final_score, final_top_tile, spawned_cell;
  bool set_up, won, over;
  std::array<Rank, max_cells> ranks;
  std::array<bool, max_cells> merged;
};

const Timeline& chosen(bool of_draft) { return of_draft ? draft->timeline() : timeline; }

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* resize_text(int size) {
  text.resize(size);
  return text.data();
}

// The text holds `cell_count` starting ranks, then the seed. A goal of 0 is the default.
EMSCRIPTEN_KEEPALIVE Problem draft_new(int rules, int size, Rank goal, int cell_count) {
  Setup setup{rule_sets[rules], size, goal != 0 ? goal : default_goal(size),
              text.substr(cell_count)};
  if (cell_count > max_cells) return Problem::bad_size;
  if (cell_count > 0)
    std::copy_n(text.begin(), cell_count, setup.board.emplace(Board{size}).ranks.begin());
  const Problem problem = check(setup);
  if (problem == Problem::none) draft.emplace(Record{std::move(setup)});
  return problem;
}

EMSCRIPTEN_KEEPALIVE Problem draft_from_text() {
  Record record;
  const Problem problem = parse(text, record);
  if (problem == Problem::none) draft.emplace(std::move(record));
  return problem;
}

EMSCRIPTEN_KEEPALIVE Problem advance_draft() { return draft->advance(moves_per_slice); }
EMSCRIPTEN_KEEPALIVE bool draft_is_done() { return draft->done(); }

EMSCRIPTEN_KEEPALIVE void open_draft() {
  timeline = std::move(draft->timeline());
  draft.reset();
  const Board& board = timeline.position().board;
  show(timeline.move_count() == 0 ? Animation::deal(board) : Animation::still(board));
}

EMSCRIPTEN_KEEPALIVE bool is_full() { return timeline.is_full(); }

EMSCRIPTEN_KEEPALIVE bool play(Direction direction) {
  if (!timeline.play(direction)) {
    show(Animation::nudge(timeline.position().board, direction));
    return false;
  }
  last_turn = timeline.turn_at(timeline.cursor() - 1);
  show(Animation::forwards(last_turn));
  return true;
}

EMSCRIPTEN_KEEPALIVE void seek(int index) {
  const int step = index - timeline.cursor();
  timeline.seek(index);
  show(step == 1    ? Animation::forwards(timeline.turn_at(index - 1))
       : step == -1 ? Animation::backwards(timeline.turn_at(index))
                    : Animation::still(timeline.position().board));
}

EMSCRIPTEN_KEEPALIVE Direction move_at(int index) { return timeline.record().moves[index]; }
EMSCRIPTEN_KEEPALIVE void mark(std::uint8_t assists) { timeline.mark(assists); }

EMSCRIPTEN_KEEPALIVE const Status* status(bool of_draft) {
  static Status result;
  const Timeline& game = chosen(of_draft);
  const Setup& setup = game.setup();
  const bool at_end = game.cursor() == game.move_count();
  const Position last = at_end ? game.position() : game.position_at(game.move_count());
  const auto face = [](Rank rank) { return static_cast<std::int32_t>(face_value(rank)); };
  result = {.rules = static_cast<int>(rules_named(setup.rules.name) - rule_sets.data()),
            .size = setup.size,
            .goal = face(setup.goal),
            .assists = game.record().assists,
            .cursor = game.cursor(),
            .move_count = game.move_count(),
            .score = static_cast<std::int32_t>(game.position().score),
            .final_score = static_cast<std::int32_t>(last.score),
            .final_top_tile = face(last.board.top_rank()),
            .spawned_cell = last_turn.spawned_cell,
            .set_up = setup.board.has_value(),
            .won = game.won(),
            .over = game.over(),
            .ranks = game.position().board.ranks,
            .merged = last_turn.slide.merged};
  return &result;
}

// The rest write the text, and return its size.
EMSCRIPTEN_KEEPALIVE std::size_t write_problem(Problem problem) {
  return (text = describe(problem)).size();
}

EMSCRIPTEN_KEEPALIVE std::size_t write_seed(bool of_draft) {
  return (text = chosen(of_draft).setup().seed).size();
}

EMSCRIPTEN_KEEPALIVE std::size_t write_record(bool of_draft) {
  return (text = to_text(chosen(of_draft).record())).size();
}

// The record in the text as it once was, with only its first moves. Nothing, if it is no record.
EMSCRIPTEN_KEEPALIVE std::size_t write_excerpt(int move_count, int cursor, std::uint8_t assists) {
  Record record;
  if (parse(text, record) != Problem::none || move_count > std::ssize(record.moves)) return 0;
  record.moves.resize(move_count);
  record.cursor = cursor;
  record.assists = assists;
  return (text = to_text(record)).size();
}

}  // extern "C"
}  // namespace game
