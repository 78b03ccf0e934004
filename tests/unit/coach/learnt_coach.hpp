#pragma once

#include "coach/coach.hpp"
#include "coach/home.hpp"
#include "coach/played_game.hpp"
#include "support.hpp"
#include "train/stand_ins.hpp"

namespace game {

inline std::vector<std::uint8_t> network_file(std::string_view name) {
  const std::string file = read_file(NETWORKS "/" + std::string(name) + ".bin");
  return {file.begin(), file.end()};
}

inline std::string names_of(Networks networks) {
  std::string names;
  for (int index = 0; index < std::ssize(network_files); ++index) {
    if (networks[index]) names.append(names.empty() ? "" : " ").append(network_files[index].name);
  }
  return names;
}

inline PlayedGame as_played(const Timeline& timeline) {
  PlayedGame game{timeline.setup().rules, timeline.position_at(0).board};
  for (int index = 0; index < timeline.move_count(); ++index) {
    const Turn turn = timeline.turn_at(index);
    const auto cell = static_cast<std::uint8_t>(turn.spawned_cell);
    game.moves.push_back({timeline.record().moves[index], cell, turn.after[cell]});
  }
  return game;
}

inline std::array<Home, 8> all_homes() {
  std::array<Home, 8> homes;
  for (int index = 0; index < 8; ++index) homes[index] = Home::number(index);
  return homes;
}

// A stand-in's game, with its corner at the bottom left. `choose` takes the seen board.
inline Timeline game_by(const auto& choose, int round) {
  static const RowTables tables(classic, 4);
  const Home home = Home::number(0);
  Timeline game({.seed = "stand-in " + std::to_string(round)});
  for (Dealer dealer("tests", round); !game.over();) {
    const Packed seen = pack(home.seen(game.position().board));
    game.play(home.real(choose(seen, tables.slides(seen), dealer)));
  }
  return game;
}

template <typename Value>
Value present(const std::optional<Value>& value) {
  REQUIRE(value.has_value());
  return value.value_or(Value{});
}

}  // namespace game
