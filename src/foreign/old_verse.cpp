// The replays of 2048verse before 2026: "replay_", and then one character for each new tile.
#include "foreign/transcript.hpp"

namespace game {
namespace {

constexpr int first_upper_number = 127;
constexpr std::string_view upper_characters = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
constexpr std::size_t upper_bytes = 2;

// Takes one character. Its number is 0 if it is none of the format's.
int take_number(std::string_view& text) {
  const bool is_ascii = text[0] >= ' ' && text[0] <= '~';
  const std::string_view character = text.substr(0, is_ascii ? 1 : upper_bytes);
  text.remove_prefix(character.size());
  if (is_ascii) return character[0];
  const std::size_t at = upper_characters.find(character);
  const bool is_known = at != std::string_view::npos && at % upper_bytes == 0;
  return is_known && character.size() == upper_bytes
             ? first_upper_number + static_cast<int>(at / upper_bytes)
             : 0;
}

// Reads one new tile at each call.
class Characters {
 public:
  Characters(int size, std::string_view text) : transcript_({.size = size}), rest_(text) {}

  std::optional<Reading> operator()() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of("\t\r\n"), rest_.size()));
    if (rest_.empty()) return finish();
    const std::string_view from_here = rest_;
    const ReplayProblem problem = add(take_number(rest_));
    if (problem == ReplayProblem::none) return std::nullopt;
    // A space is a move, so one at the end is padding only if that move cannot be made.
    const bool is_padding = from_here.find_first_not_of(" \t\r\n") == std::string_view::npos;
    return is_padding ? finish() : transcript_.refusal(problem);
  }

 private:
  Reading finish() const {
    return starting_tiles_ < classic.starting_tiles ? transcript_.refusal(ReplayProblem::cut)
                                                    : transcript_.finish();
  }

  ReplayProblem add(int number) {
    if (number == 0) return ReplayProblem::damaged;
    const Placed tile{.x = number >> 2 & 3, .y = number & 3, .rank = (number >> 4 & 1) + 1};
    if (starting_tiles_ == classic.starting_tiles)
      return transcript_.play(directions[number / 32 - 1], tile);
    const ReplayProblem problem = transcript_.add_starting_tile(tile);
    if (problem == ReplayProblem::none) ++starting_tiles_;
    return problem;
  }

  Transcript transcript_;
  std::string_view rest_;
  int starting_tiles_ = 0;
};

bool is_digit(char character) { return character >= '0' && character <= '9'; }

}  // namespace

Reader old_verse_reader(std::string_view text) {
  text.remove_prefix(old_verse_heading.size());
  if (text.starts_with('_') || text.starts_with(':')) text.remove_prefix(1);
  const bool has_size =
      text.size() >= 3 && is_digit(text[0]) && text[1] == 'x' && is_digit(text[2]);
  if (!has_size) return Characters(4, text);
  const int rows = text[0] - '0';
  const int columns = text[2] - '0';
  if (is_odd_board(rows, columns)) return refusing_board(rows, columns);
  return Characters(rows, text.substr(3));
}

}  // namespace game
