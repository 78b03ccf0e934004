#pragma once

#include <charconv>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace game {

// The `--name value` pairs after a command. Only those that the command's usage names are allowed.
class Arguments {
 public:
  Arguments(std::span<char*> words, std::string_view usage) {
    for (std::size_t at = 0; at < words.size(); at += 2) {
      const std::string name = words[at];
      if (usage.find('[' + name + ' ') == std::string_view::npos) {
        throw std::invalid_argument("unknown option " + name);
      }
      if (at + 1 == words.size()) throw std::invalid_argument(name + " needs a value");
      values_[name] = words[at + 1];
    }
  }

  std::string text(const std::string& name, const std::string& fallback) const {
    return values_.contains(name) ? values_.at(name) : fallback;
  }

  int number(const std::string& name, int fallback, int least = 0, int most = 1'000'000'000) const {
    const std::string digits = text(name, std::to_string(fallback));
    const char* end = digits.data() + digits.size();
    int value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end || value < least || value > most) {
      throw std::invalid_argument(name + " takes a whole number from " + std::to_string(least) +
                                  " to " + std::to_string(most) + ", not " + digits);
    }
    return value;
  }

 private:
  std::map<std::string, std::string> values_;
};

}  // namespace game
