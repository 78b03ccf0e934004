#pragma once

#include <optional>

#include "coach/reason.hpp"

// The kinds of things that a review tells of a whole game. Their names select words in web/site.
namespace game {

// Flaws that have the same cure.
enum class Habit : std::uint8_t { corner, lifting, gaps, merges, order, risks };

constexpr std::string_view name_of(Habit habit) {
  switch (habit) {
    case Habit::corner: return "corner";
    case Habit::lifting: return "lifting";
    case Habit::gaps: return "gaps";
    case Habit::merges: return "merges";
    case Habit::order: return "order";
    case Habit::risks: return "risks";
  }
  return {};
}

constexpr int habit_count = static_cast<int>(Habit::risks) + 1;

constexpr std::optional<Habit> habit_of(const Reason& flaw) {
  const bool is_away = (static_cast<int>(flaw.move) ^ 2) == static_cast<int>(flaw.edge);
  switch (flaw.fact) {
    case Fact::leaves_corner: return is_away ? Habit::lifting : Habit::corner;
    case Fact::lifts_tile: return Habit::lifting;
    case Fact::blocks_corner:
    case Fact::stays_out:
    case Fact::forced_away:
    case Fact::forced_out:
    case Fact::opens_row: return Habit::gaps;
    case Fact::misses_merge:
    case Fact::misses_pair:
    case Fact::misses_way:
    case Fact::crowds: return Habit::merges;
    case Fact::wedges:
    case Fact::buries:
    case Fact::drifts:
    case Fact::breaks_chain: return Habit::order;
    case Fact::risk: return Habit::risks;
    default: return std::nullopt;
  }
}

// How a game was lost.
enum class Ending : std::uint8_t {
  unfinished,
  gamble,     // One of the last moves took a high risk that another would have avoided.
  no_corner,  // The top tile was seldom in a corner, and is not at the end.
  uprooted,   // It left its corner, and never came back.
  forced,     // The same, when no move on offer would have kept it there.
  trapped,    // A small tile lies among the big ones.
  parted,     // Two big tiles of one value never met.
  full,
};

constexpr std::string_view name_of(Ending ending) {
  switch (ending) {
    case Ending::unfinished: return "unfinished";
    case Ending::gamble: return "gamble";
    case Ending::no_corner: return "noCorner";
    case Ending::uprooted: return "uprooted";
    case Ending::forced: return "forced";
    case Ending::trapped: return "trapped";
    case Ending::parted: return "parted";
    case Ending::full: return "full";
  }
  return {};
}

// What was done well.
enum class Strength : std::uint8_t { none, corner, finds };

constexpr std::string_view name_of(Strength strength) {
  switch (strength) {
    case Strength::none: return "none";
    case Strength::corner: return "corner";
    case Strength::finds: return "finds";
  }
  return {};
}

}  // namespace game
