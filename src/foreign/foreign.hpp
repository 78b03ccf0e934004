#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "history/record.hpp"

// Reads the replays of other apps. docs/formats.md says what is taken from each.
namespace game {

// A real game of 41,000 moves takes 23 MB in the longest of the formats.
constexpr std::size_t max_replay_bytes = 100'000'000;

// Why a replay is refused.
enum class ReplayProblem : std::uint8_t {
  none,
  unknown_format,
  too_big,
  cut,
  damaged,
  odd_board,
  other_rules,
  other_end,
  undone,
  too_long,
};

// Each is also the key of its words, in web/engine/foreign.ts.
constexpr std::string_view name_of(ReplayProblem problem) {
  switch (problem) {
    case ReplayProblem::none: return "none";
    case ReplayProblem::unknown_format: return "replayUnknown";
    case ReplayProblem::too_big: return "replayTooBig";
    case ReplayProblem::cut: return "replayCut";
    case ReplayProblem::damaged: return "replayDamaged";
    case ReplayProblem::odd_board: return "replayOddBoard";
    case ReplayProblem::other_rules: return "replayOtherRules";
    case ReplayProblem::other_end: return "replayOtherEnd";
    case ReplayProblem::undone: return "replayUndone";
    case ReplayProblem::too_long: return "replayTooLong";
  }
  return {};
}

struct Reading {
  ReplayProblem problem = ReplayProblem::none;
  int move = 0;  // at which it fails, from 1
  int rows = 0;  // of an odd board
  int columns = 0;
  Record record{};
};

// Each call reads a little more, so that a long replay holds up no page. The last has the result.
using Reader = std::function<std::optional<Reading>()>;

inline Reader refusing(const Reading& refusal) {
  return [refusal] { return refusal; };
}

constexpr bool is_odd_board(int rows, int columns) {
  return rows != columns || rows < min_size || rows > max_size;
}

inline Reader refusing_board(int rows, int columns) {
  return refusing({.problem = ReplayProblem::odd_board, .rows = rows, .columns = columns});
}

// The text is UTF-8, and must outlive the reader.
Reader foreign_reader(std::string_view text);
// The same in one go.
Reading read_foreign(std::string_view text);

constexpr std::string_view old_verse_heading = "replay";

// Each takes the replay from its first character on.
Reader verse_reader(std::string_view text);
Reader old_verse_reader(std::string_view text);
Reader andstatus_reader(std::string_view text);

}  // namespace game
