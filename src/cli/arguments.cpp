#include "cli/arguments.hpp"

#include <getopt.h>

#include <charconv>
#include <stdexcept>
#include <vector>

namespace game {

// Past every character. Options need codes of their own, or an ambiguous one passes as the first.
constexpr int first_code = 256;

Arguments::Arguments(std::span<char*> words, std::span<const Option> options) {
  std::vector<option> table;
  for (const auto& [name, fallback] : options) {
    values_[name] = fallback;
    table.push_back(
        {name, required_argument, nullptr, first_code + static_cast<int>(table.size())});
  }
  table.emplace_back();

  const int count = static_cast<int>(words.size());
  while (optind < count) {
    const std::string word = words[optind];
    // "+" stops at a word that is no option, and ":" leaves the messages to us.
    const int result = getopt_long(count, words.data(), "+:", table.data(), nullptr);
    if (result == ':') throw std::invalid_argument(word + " needs a value");
    if (result < first_code) throw std::invalid_argument("unknown option " + word);
    values_[table[result - first_code].name] = optarg;
  }
}

int Arguments::number(const std::string& name, int least, int most) const {
  const std::string& digits = text(name);
  const char* end = digits.data() + digits.size();
  int value = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error != std::errc() || stop != end || value < least || value > most) {
    throw std::invalid_argument("--" + name + " takes a whole number from " +
                                std::to_string(least) + " to " + std::to_string(most) + ", not " +
                                digits);
  }
  return value;
}

}  // namespace game
