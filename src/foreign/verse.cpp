// The replays of 2048verse: "4x4-1_", and then three digits of base 128 for each new tile.
#include <charconv>

#include "foreign/transcript.hpp"

namespace game {
namespace {

constexpr int no_digit = -1;
constexpr int starting_entries = 2;

// Of a character of Latin-1.
constexpr int digit_of(int code) {
  if (code >= '0' && code <= '9') return code - '0';
  if (code >= 'a' && code <= 'z') return code - 'a' + 10;
  if (code >= 'A' && code <= 'Z') return code - 'A' + 36;
  if (code >= 0xC0) return code - 0xC0 + 62;
  if (code == 0xA4) return 126;
  return code == 0xBE ? 127 : no_digit;
}

// A file has one byte for each digit, and pasted text has two for the upper ones. Only in the
// second does each byte from 0x80 up come in such a pair.
std::vector<int> digits_in(std::string_view text) {
  std::vector<int> single;
  std::vector<int> paired;
  bool has_pairs_only = true;
  int lead = 0;
  for (const unsigned char byte : text) {
    if (std::string_view(" \t\r\n\"'`").find(static_cast<char>(byte)) != std::string_view::npos)
      continue;
    single.push_back(digit_of(byte));
    const bool is_lead = lead == 0 && (byte == 0xC2 || byte == 0xC3);
    has_pairs_only &= is_lead || (lead == 0 ? byte < 0x80 : byte >> 6 == 2);
    if (!is_lead) paired.push_back(digit_of(lead == 0 ? byte : (lead & 3) << 6 | (byte & 63)));
    lead = is_lead ? byte : 0;
  }
  return has_pairs_only && lead == 0 ? paired : single;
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

}  // namespace

Reading read_verse(std::string_view text) {
  const int rows = take_number(text, 'x');
  const int columns = take_number(text, '-');
  if (rows <= 0 || columns <= 0) return {Fault::unknown_format};
  if (rows != columns || rows < min_size || rows > max_size)
    return {.fault = Fault::odd_board, .rows = rows, .columns = columns};
  Transcript transcript({.size = rows});
  const std::size_t mode_end = text.find('_');
  if (mode_end == std::string_view::npos) return transcript.refusal(Fault::cut);

  constexpr std::array ways{Direction::up, Direction::down, Direction::left, Direction::right};
  const std::vector<int> digits = digits_in(text.substr(mode_end + 1));
  const int entries = static_cast<int>(digits.size() / 3);
  for (int entry = 0; entry < entries; ++entry) {
    const auto three = std::span(digits).subspan(std::size_t{3} * entry, 3);
    if (std::ranges::min(three) == no_digit) return transcript.refusal(Fault::damaged);
    const int bits = three[1] << 7 | three[2];  // The rest is the time.
    const Placed tile{.x = bits >> 4 & 7, .y = bits >> 7 & 7, .rank = (bits >> 2 & 3) + 1};
    const Fault fault = entry < starting_entries ? transcript.add_starting_tile(tile)
                                                 : transcript.play(ways[bits & 3], tile);
    if (fault != Fault::none) return transcript.refusal(fault);
  }
  const bool is_cut = digits.size() % 3 != 0 || entries < starting_entries;
  return is_cut ? transcript.refusal(Fault::cut) : transcript.finish();
}

}  // namespace game
