#include "foreign/foreign.hpp"

namespace game {

Reader foreign_reader(std::string& bytes) {
  if (bytes.size() > max_replay_bytes) return refusing({Fault::too_big});
  // Neither format has a zero byte, and both keep to Latin-1. That is what UTF-16 is without them.
  std::erase(bytes, '\0');
  constexpr std::string_view wrapping = " \t\r\n\"'`\xEF\xBB\xBF\xFE\xFF";  // with byte-order marks
  // A chat's code fence may name a language.
  const std::size_t fence = bytes.substr(0, bytes.find_first_not_of(wrapping)).find("```");
  if (fence != std::string::npos) bytes.erase(0, bytes.find_first_of("\n{123456789", fence));
  const std::size_t start = bytes.find_first_not_of(wrapping);
  if (start == std::string::npos) return refusing({Fault::unknown_format});
  const std::string_view text = std::string_view(bytes).substr(start);
  return text.starts_with('{') ? andstatus_reader(text) : verse_reader(text);
}

Reading read_foreign(std::string bytes) {
  for (const Reader read_on = foreign_reader(bytes);;) {
    if (std::optional<Reading> reading = read_on()) return std::move(*reading);
  }
}

}  // namespace game
