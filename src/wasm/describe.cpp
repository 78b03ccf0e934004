// Run by the build. Prints the boundary as TypeScript: its functions' types, and the names and
// limits that both languages need. So the type checker finds whatever does not match, and nothing
// is copied.
#include <cstdio>
#include <ranges>
#include <string>

#include "coach/advice.hpp"
#include "coach/home.hpp"
#include "coach/review.hpp"
#include "coach/stars.hpp"
#include "foreign/foreign.hpp"
#include "history/record_text.hpp"
#include "view/palette.hpp"
#include "view/swipe.hpp"
#include "wasm/boundary.hpp"

namespace game {
namespace {

using std::string;

string quoted(std::string_view text) { return '"' + string(text) + '"'; }

template <typename Type>
string type_name(bool result) {
  using Target = std::remove_const_t<std::remove_pointer_t<Type>>;
  if constexpr (std::is_void_v<Type>) return "void";
  if constexpr (std::is_same_v<Type, bool>) return result ? "0 | 1" : "boolean";
  if constexpr (std::is_same_v<Target, Replay>) return "Handle<'Replay'>";
  if constexpr (std::is_same_v<Target, Timeline>) return "Handle<'Timeline'>";
  if constexpr (std::is_same_v<Target, Board>) return "Handle<'Board'>";
  if constexpr (std::is_same_v<Target, Turn>) return "Handle<'Turn'>";
  if constexpr (std::is_same_v<Target, GameReview>) return "Handle<'GameReview'>";
  return "number";
}

template <typename Result, typename... Parameters>
string method(const string& name, std::type_identity<Result(Parameters...)> /*signature*/) {
  string list;
  for (const string& type : std::initializer_list<string>{type_name<Parameters>(false)...}) {
    list += "p" + std::to_string(list.size()) + ": " + type + ", ";
  }
  return "  _" + name + "(" + list + "): " + type_name<Result>(true) + ";\n";
}

// The build lists each module's exports for the linker, and once more here.
string interfaces() {
  string text;
#define MODULE(name) text += "export interface " #name " {\n";
#define EXPORT(name) text += method(#name, std::type_identity<decltype(name)>());
#define END text += "}\n";
#include "exports.inc"
  return text;
}

string list_of(const string& name, const auto& items, const auto& entry_of) {
  string list = "export const " + name + " = [\n";
  for (const auto& item : items) list += "  " + entry_of(item) + ",\n";
  return list + "] as const;\n";
}

// All values of an enum, up to the first that has no name.
template <typename Enum>
std::vector<Enum> values_of(const auto& name_for) {
  std::vector<Enum> values;
  while (!name_for(static_cast<Enum>(values.size())).empty()) {
    values.push_back(static_cast<Enum>(values.size()));
  }
  return values;
}

string lists() {
  const auto name = [](auto value) { return name_of(value); };
  const auto word = [](auto value) { return quoted(name_of(value)); };
  const auto problems = values_of<Problem>([](Problem problem) { return explain(problem).name; });
  return list_of("directions", directions, word) +
         list_of("relations", values_of<Relation>(name), word) +
         list_of("grades", values_of<Grade>(name), word) +
         list_of("facts", values_of<Fact>(name), word) +
         list_of("habits", values_of<Habit>(name), word) +
         list_of("endings", values_of<Ending>(name), word) +
         list_of("strengths", values_of<Strength>(name), word) +
         list_of("replayProblems", values_of<ReplayProblem>(name), word) +
         list_of("outlooks", values_of<Outlook>(name), word) +
         list_of("networks", network_files,
                 [](const NetworkFile& file) { return quoted(file.name); }) +
         list_of("usualGoals", std::views::iota(min_size, max_size + 1),
                 [](int size) { return std::to_string(face_value(default_goal(size))); }) +
         list_of("ruleSets", rule_sets, [](const Rules& rules) { return quoted(rules.name); }) +
         list_of(
             "newTiles", rule_sets,
             [](const Rules& rules) { return string(rules.fours_in_ten > 0 ? "[2, 4]" : "[2]"); }) +
         list_of("problems", problems, [](Problem problem) {
           const auto [key, message, out_of_range] = explain(problem);
           return "[" + quoted(key) + ", " + quoted(message) +
                  (out_of_range ? ", RangeError]" : ", SyntaxError]");
         });
}

string numbers() {
  const Setup usual;
  const std::initializer_list<std::pair<string, std::uint64_t>> all{
      {"minSize", min_size},
      {"maxSize", max_size},
      {"minGoal", face_value(min_goal_rank)},
      {"expertSum", Corner::expert_sum},
      {"homeMemory", HomeKeeper::memory},
      {"nearPar", near_par},
      {"longestTap", longest_tap},
      {"maxGoal", face_value(max_rank)},
      {"maxStartingTile", face_value(max_starting_rank)},
      {"maxMoves", max_moves},
      {"maxSeedCharacters", max_seed_characters},
      {"maxPastedLength", max_pasted_length},
      {"maxReplayBytes", max_replay_bytes},
      {"defaultSize", usual.size},
      {"defaultGoal", face_value(usual.goal)},
      {"defaultSwipeThreshold", default_swipe_threshold},
      {"coloredRanks", Palette{}.tiles.size()},
      {"usedUndo", used_undo},
      {"usedHint", used_hint},
      {"usedAutoplay", used_autoplay}};
  string text;
  for (const auto& [name, value] : all) {
    text += "export const " + name + " = " + std::to_string(value) + ";\n";
  }
  return text;
}

}  // namespace
}  // namespace game

int main() {
  std::puts("// Written by src/wasm/describe.cpp. A handle is an address, and 0 is none.");
  std::puts("export type Handle<Of> = number & { readonly of: Of };");
  std::puts((game::interfaces() + game::lists() + game::numbers()).c_str());
}
