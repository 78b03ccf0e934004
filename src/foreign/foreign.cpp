#include "foreign/foreign.hpp"

namespace game {
namespace {

constexpr std::string_view wrapping = " \t\r\n\"'`";
constexpr std::string_view spaces = wrapping.substr(0, 4);

// Quotes are digits in the old format of 2048verse, so only those that were opened are taken off.
std::string_view unquoted(std::string_view opening, std::string_view text) {
  for (const char mark : opening) {
    if (wrapping.find(mark, spaces.size()) == std::string_view::npos) continue;
    const std::size_t last = text.find_last_not_of(spaces);
    if (text[last] != mark) break;
    text = text.substr(0, last);
  }
  return text;
}

}  // namespace

Reader foreign_reader(std::string_view text) {
  if (text.size() > max_replay_bytes) return refusing({ReplayProblem::too_big});
  std::size_t start = std::min(text.find_first_not_of(wrapping), text.size());
  // A chat's code fence may name a language.
  const std::size_t fence = text.substr(0, start).find("```");
  if (fence != std::string_view::npos && !text.substr(start).starts_with(old_verse_heading))
    start = text.find_first_not_of(wrapping, text.find_first_of("\n{123456789", fence));
  if (start >= text.size()) return refusing({ReplayProblem::unknown_format});
  const std::string_view replay = text.substr(start);
  if (replay.starts_with(old_verse_heading))
    return old_verse_reader(unquoted(text.substr(0, start), replay));
  return replay.starts_with('{') ? andstatus_reader(replay) : verse_reader(replay);
}

Reading read_foreign(std::string_view text) {
  for (const Reader read_on = foreign_reader(text);;) {
    if (std::optional<Reading> reading = read_on()) return std::move(*reading);
  }
}

}  // namespace game
