#include "foreign/foreign.hpp"

namespace game {

Reader foreign_reader(std::string_view text) {
  if (text.size() > max_replay_bytes) return refusing({ReplayProblem::too_big});
  constexpr std::string_view wrapping = " \t\r\n\"'`";
  std::size_t start = text.find_first_not_of(wrapping);
  // A chat's code fence may name a language.
  const std::size_t fence = text.substr(0, start).find("```");
  if (fence != std::string_view::npos)
    start = text.find_first_not_of(wrapping, text.find_first_of("\n{123456789", fence));
  if (start == std::string_view::npos) return refusing({ReplayProblem::unknown_format});
  text.remove_prefix(start);
  return text.starts_with('{') ? andstatus_reader(text) : verse_reader(text);
}

Reading read_foreign(std::string_view text) {
  for (const Reader read_on = foreign_reader(text);;) {
    if (std::optional<Reading> reading = read_on()) return std::move(*reading);
  }
}

}  // namespace game
