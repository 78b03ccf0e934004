// Checks each reason that the coach gives in ordinary games. It goes by the rules alone, on the
// real board, and shares no code with what found the reason.
#include <set>

#include "coach/reason.hpp"
#include "coach/risk.hpp"
#include "learnt_coach.hpp"

namespace game {
namespace {

using Place = std::pair<int, int>;  // steps from the corner: along the edge, and away from it

// A board after a move, and what can be asked of it.
struct After {
  After(const Board& board, Direction way)
      : before(board), home(home_of(board)), slid(slide(board, way, classic)) {}

  Board before;
  Home home;
  Slide slid;

  int corner() const { return home.real(0, 4); }
  Rank at(int along, int depth) const {
    const bool is_inside = along >= 0 && along < 4 && depth >= 0 && depth < 4;
    return is_inside ? slid.board[home.real(4 * depth + along, 4)] : 0;
  }
  Place place_of(int cell) const {
    const int x = std::abs(cell % 4 - corner() % 4);
    const int y = std::abs(cell / 4 - corner() / 4);
    return home.is_column ? Place(y, x) : Place(x, y);
  }
  int distance_of(int origin) const {
    const auto [along, depth] = place_of(slid.destination[origin]);
    return along + depth;
  }
  bool has_full_row() const { return at(0, 0) * at(1, 0) * at(2, 0) * at(3, 0) > 0; }

  // Whether `holds` is true of some tile of that rank, and its neighbours on the two sides.
  bool has(Rank rank, const auto& holds) const {
    for (int cell = 0; cell < 16; ++cell) {
      const auto [x, y] = Place(cell % 4, cell / 4);
      if (at(x, y) != rank) continue;
      if (holds(x == 0, at(x - 1, y), at(x + 1, y)) || holds(y == 0, at(x, y - 1), at(x, y + 1)))
        return true;
    }
    return false;
  }
  bool touch(Rank one, Rank other) const {
    return has(one, [=](bool, Rank inner, Rank outer) { return inner == other || outer == other; });
  }

  // With this move and that many more, and no new tile.
  bool can_make(Rank rank, int moves) const {
    for (int cell = 0; cell < 16; ++cell) {
      if (slid.merged[cell] && slid.board[cell] == rank) return true;
    }
    return moves > 0 && std::ranges::any_of(directions, [&](Direction way) {
             return After(slid.board, way).can_make(rank, moves - 1);
           });
  }

  // Whether some new tile leaves a move, but none for which `is_fine` holds.
  bool may_be_forced(const auto& is_fine) const {
    for (int choice = 0; choice < 32; ++choice) {
      Board board = slid.board;
      if (std::exchange(board[choice / 2], 1 + choice % 2) != 0 || is_over(board, classic))
        continue;
      const auto helps = [&](Direction way) {
        const Slide next = slide(board, way, classic);
        return next.moved && is_fine(way, next);
      };
      if (std::ranges::none_of(directions, helps)) return true;
    }
    return false;
  }
};

int first_of(const Cells& cells) {
  int cell = 0;
  while (cell < 15 && !cells[cell]) ++cell;
  return cell;
}

// The tile that the reason's route makes of the tiles that it marks.
Rank made_by(const Reason& reason, Board board) {
  int cell = first_of(reason.cells);
  for (const Direction way : reason.route) {
    const Slide slid = slide(board, way, classic);
    cell = slid.destination[cell];
    board = slid.board;
  }
  return board[cell];
}

bool is_true_flaw(const Reason& flaw, const Board& board, Direction better) {
  const After bad(board, flaw.move);
  const After good(board, better);
  const int corner = bad.corner();
  const int marked = first_of(flaw.cells);
  const Rank tile = flaw.tile;
  const Rank small = flaw.other_tile;
  switch (flaw.fact) {
    case Fact::risk:
      return flaw.chance ==
                 doctest::Approx(chance_of_losing(board, flaw.move, classic, flaw.moves)) &&
             flaw.chance > chance_of_losing(board, better, classic, flaw.moves);
    case Fact::leaves_corner:
      return marked == corner && board[corner] == tile && tile == board.top_rank() &&
             bad.slid.destination[corner] != corner && good.at(0, 0) >= tile;
    case Fact::blocks_corner:
      return board[corner] == 0 && bad.at(0, 0) == small && small < tile &&
             tile == board.top_rank();
    case Fact::stays_out:
      return board[corner] < tile && bad.at(0, 0) < tile && good.at(0, 0) >= tile;
    case Fact::forced_away:
      return bad.may_be_forced(
          [&](Direction way, const Slide&) { return way != bad.home.real(Direction::down); });
    case Fact::forced_out:
      return bad.at(0, 0) == tile && bad.may_be_forced([&](Direction, const Slide& next) {
        return next.destination[corner] == corner;
      });
    case Fact::lifts_tile:
      return board[marked] == tile &&
             bad.place_of(bad.slid.destination[marked]).second > bad.place_of(marked).second;
    case Fact::misses_merge: return good.can_make(tile, 0) && !bad.can_make(tile, 1);
    case Fact::misses_pair: return good.touch(tile, tile) && !bad.can_make(tile + 1, 1);
    case Fact::misses_way:
      return flaw.route.front() == better && made_by(flaw, board) == tile &&
             !bad.can_make(tile, flaw.moves);
    case Fact::wedges:
      return tile > small + 1 && bad.has(small, [&](bool, Rank inner, Rank outer) {
        return std::min(inner, outer) == tile;
      });
    case Fact::buries:
      return tile > small + 1 && bad.has(small, [&](bool at_wall, Rank, Rank outer) {
        return at_wall && outer == tile;
      });
    case Fact::opens_row: return good.has_full_row() && !bad.has_full_row();
    case Fact::breaks_chain:
      return small == tile + 1 && good.touch(tile, small) && !bad.touch(tile, small);
    case Fact::drifts:
      return board[marked] == tile && bad.distance_of(marked) > good.distance_of(marked);
    case Fact::crowds:
      return bad.slid.board.empty_count() < std::min(good.slid.board.empty_count(), 5);
    default: return false;
  }
}

bool is_true_purpose(const Reason& reason, const Board& board) {
  const After best(board, reason.move);
  const int corner = best.corner();
  const auto another = [&](const auto& holds) {
    return std::ranges::any_of(directions, [&](Direction way) {
      return way != reason.move && slide(board, way, classic).moved &&
             holds(After(board, way), way);
    });
  };
  const auto risk_of = [&](Direction way) { return chance_of_losing(board, way, classic); };
  switch (reason.fact) {
    case Fact::desperate: return reason.chance == doctest::Approx(risk_of(reason.move));
    case Fact::safest:
      return !another(
          [&](const After&, Direction way) { return risk_of(way) <= risk_of(reason.move); });
    case Fact::merges:
      return best.can_make(reason.tile + 1, 0) && board[first_of(reason.cells)] == reason.tile;
    case Fact::keeps_pair:
    case Fact::lines_up: return best.touch(reason.tile, reason.tile);
    case Fact::joins_chain: return best.touch(reason.tile, reason.other_tile);
    case Fact::makes_room: return best.slid.board.empty_count() > board.empty_count();
    case Fact::gives_up_corner:
      return board[corner] == board.top_rank() && best.slid.destination[corner] != corner &&
             another(
                 [&](const After& it, Direction) { return it.slid.destination[corner] == corner; });
    case Fact::regains_corner: return board[corner] < reason.tile && best.at(0, 0) == reason.tile;
    case Fact::fills_row: return best.has_full_row();
    case Fact::keeps_corner:
      return board[corner] == reason.tile && best.slid.destination[corner] == corner &&
             another(
                 [&](const After& it, Direction) { return it.slid.destination[corner] != corner; });
    case Fact::keeps_row:
      return best.has_full_row() &&
             another([](const After& it, Direction) { return !it.has_full_row(); });
    default: return false;
  }
}

void check_reasons_at(const Board& board, std::set<Fact>& seen) {
  CAPTURE(board);
  for (const Direction way : directions) {
    if (!slide(board, way, classic).moved) continue;
    for (const Reason& reason : reasons_for(board, classic, way)) {
      REQUIRE_MESSAGE(is_true_purpose(reason, board), name_of(way), " ", name_of(reason.fact));
      seen.insert(reason.fact);
    }
    for (const Direction better : directions) {
      if (better == way || !slide(board, better, classic).moved) continue;
      const Reason flaw = reason_against(board, classic, way, better);
      if (!flaw) continue;
      REQUIRE_MESSAGE(is_true_flaw(flaw, board, better), name_of(way), " ", name_of(flaw.fact));
      seen.insert(flaw.fact);
    }
  }
}

TEST_CASE("every reason for or against any move is true, and each kind of them comes up") {
  std::set<Fact> seen;
  int round = 0;
  for (const StandIn& player : stand_ins()) {
    const Timeline game = game_by(player.choose, ++round);
    for (int index = 0; index < game.move_count(); ++index) {
      check_reasons_at(Home::number(index).real(game.position_at(index).board), seen);
    }
  }
  for (int fact = 1; !name_of(static_cast<Fact>(fact)).empty(); ++fact) {
    CHECK_MESSAGE(seen.contains(static_cast<Fact>(fact)), name_of(static_cast<Fact>(fact)));
  }
}

}  // namespace
}  // namespace game
