// The replays of 2048verse: "4x4-1_", and then three digits of base 128 for each new tile.
#include <charconv>

#include "foreign/transcript.hpp"

namespace game {
namespace {

constexpr int no_digit = -1;
constexpr std::size_t starting_entries = 2;
// With this many a game is too long already, so no more are read.
constexpr std::size_t most_digits = 3 * (starting_entries + max_moves + 1);

// All digits are characters of Latin-1.
constexpr int digit_of(int code) {
  if (code >= '0' && code <= '9') return code - '0';
  if (code >= 'a' && code <= 'z') return code - 'a' + 10;
  if (code >= 'A' && code <= 'Z') return code - 'A' + 36;
  if (code >= 0xC0) return code - 0xC0 + 62;
  if (code == 0xA4) return 126;
  return code == 0xBE ? 127 : no_digit;
}

// In UTF-8 the upper digits take two bytes, of which the first is C2 or C3.
std::vector<int> digits_in(std::string_view text) {
  std::vector<int> digits;
  for (std::size_t at = 0; at < text.size() && digits.size() < most_digits; ++at) {
    if (std::string_view(" \t\r\n\"'`").find(text[at]) != std::string_view::npos) continue;
    const int byte = static_cast<unsigned char>(text[at]);
    if ((byte == 0xC2 || byte == 0xC3) && ++at < text.size())
      digits.push_back(digit_of((byte & 3) << 6 | (text[at] & 63)));
    else
      digits.push_back(byte < 0x80 ? digit_of(byte) : no_digit);
  }
  return digits;
}

// Takes a number and the sign after it. It is 0 if they are not there.
int take_number(std::string_view& text, char sign) {
  int number = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  text.remove_prefix(end - text.data());
  if (!text.starts_with(sign)) return 0;
  text.remove_prefix(1);
  return number;
}

// Reads one new tile at each call.
class Entries {
 public:
  Entries(int size, std::string_view text)
      : transcript_({.size = size}), digits_(digits_in(text)) {}

  std::optional<Reading> operator()() {
    const auto rest = std::span(digits_).subspan(3 * count_);
    if (rest.empty() && count_ >= starting_entries) return transcript_.finish();
    const ReplayProblem problem = rest.size() < 3 ? ReplayProblem::cut : add(rest.first(3));
    return problem == ReplayProblem::none ? std::nullopt
                                          : std::optional(transcript_.refusal(problem));
  }

 private:
  ReplayProblem add(std::span<const int> three) {
    constexpr std::array ways{Direction::up, Direction::down, Direction::left, Direction::right};
    if (std::ranges::min(three) == no_digit) return ReplayProblem::damaged;
    const int bits = three[1] << 7 | three[2];  // The rest is the time.
    const Placed tile{.x = bits >> 4 & 7, .y = bits >> 7 & 7, .rank = (bits >> 2 & 3) + 1};
    return count_++ < starting_entries ? transcript_.add_starting_tile(tile)
                                       : transcript_.play(ways[bits & 3], tile);
  }

  Transcript transcript_;
  std::vector<int> digits_;
  std::size_t count_ = 0;
};

}  // namespace

Reader verse_reader(std::string_view text) {
  const int rows = take_number(text, 'x');
  const int columns = take_number(text, '-');
  if (rows <= 0 || columns <= 0) return refusing({ReplayProblem::unknown_format});
  if (is_odd_board(rows, columns)) return refusing_board(rows, columns);
  const std::size_t mode_end = text.find('_');
  if (mode_end == std::string_view::npos) return refusing({ReplayProblem::cut, 1});
  return Entries(rows, text.substr(mode_end + 1));
}

}  // namespace game
