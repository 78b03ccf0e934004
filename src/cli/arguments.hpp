#pragma once

#include <map>
#include <span>
#include <string>

namespace game {

struct Option {
  const char* name;
  std::string fallback;
};

// The values of a command's options. Whatever is wrong with them throws std::invalid_argument.
class Arguments {
 public:
  // The first word is the command's name.
  Arguments(std::span<char*> words, std::span<const Option> options);

  const std::string& text(const std::string& name) const { return values_.at(name); }
  int number(const std::string& name, int least = 0, int most = 1'000'000'000) const;

 private:
  std::map<std::string, std::string> values_;
};

}  // namespace game
