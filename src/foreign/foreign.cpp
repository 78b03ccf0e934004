#include "foreign/foreign.hpp"

namespace game {

Reading read_foreign(std::string bytes) {
  if (bytes.size() > max_replay_bytes) return {Fault::too_big};
  // Neither format has a zero byte, and both keep to Latin-1. That is what UTF-16 is without them.
  std::erase(bytes, '\0');
  constexpr std::string_view wrapping = " \t\r\n\"'`\xEF\xBB\xBF\xFE\xFF";  // with byte-order marks
  // A chat's code fence may name a language.
  const std::size_t fence = bytes.find("```");
  if (fence < bytes.find_first_not_of(wrapping))
    bytes.erase(0, bytes.find_first_of("\n{123456789", fence));
  const std::size_t start = bytes.find_first_not_of(wrapping);
  if (start == std::string::npos) return {Fault::unknown_format};
  const std::string_view text = std::string_view(bytes).substr(start);
  return text.starts_with('{') ? read_andstatus(text) : read_verse(text);
}

}  // namespace game
