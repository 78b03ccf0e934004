#pragma once

#include <cmath>
#include <concepts>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// Writes the answers of the coach and the readers. A JSON library would bring printf, and double
// the size of the coach's wasm.
namespace game::json {

inline std::string of(bool flag) { return flag ? "true" : "false"; }
std::string of(std::integral auto number) { return std::to_string(static_cast<long long>(number)); }

// To nine decimals.
inline std::string of(double number) { return of(std::llround(number * 1e9)) + "e-9"; }

// An enum goes by its name, which needs no escaping.
template <typename Enum>
  requires std::is_enum_v<Enum>
std::string of(Enum value) {
  return '"' + std::string(name_of(value)) + '"';
}

template <typename Value>
std::string of(const std::optional<Value>& value) {
  return value ? of(*value) : "null";
}

std::string list(const auto& values, const auto& json_of) {
  std::string text;
  for (const auto& value : values) text += (text.empty() ? "" : ",") + json_of(value);
  return '[' + text + ']';
}

template <typename Value>
std::string of(const std::vector<Value>& values) {
  return list(values, [](const Value& value) { return of(value); });
}

inline std::string object(std::initializer_list<std::pair<const char*, std::string>> fields) {
  std::string text;
  for (const auto& [name, value] : fields) {
    text.append(text.empty() ? "\"" : ",\"").append(name).append("\":").append(value);
  }
  return '{' + text + '}';
}

}  // namespace game::json
