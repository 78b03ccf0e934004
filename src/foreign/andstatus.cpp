// The exports of andstatus's 2048: a header, and then an object of JSON for each move and each
// tile.
#include <cmath>
#include <nlohmann/json.hpp>

#include "foreign/gap.hpp"

namespace game {
namespace {

using Json = nlohmann::json;

// Far more than a ply takes, or a header without its plies.
constexpr std::size_t longest_object = 1'000'000;

// Null if it is not there.
const Json& field(const Json& object, std::initializer_list<const char*> path) {
  static const Json missing;
  const Json* part = &object;
  for (const char* name : path) {
    const auto found = part->find(name);
    part = found == part->end() ? &missing : &*found;
  }
  return *part;
}

// All numbers that matter are small. Anything else is -1.
int number_of(const Json& value) {
  const double number = value.is_number() ? value.get<double>() : -1;
  return number >= 0 && number < 100 && number == std::floor(number) ? static_cast<int>(number)
                                                                     : -1;
}

std::optional<Board> board_of(const Json& pieces) {
  Board board{.size = static_cast<int>(std::sqrt(pieces.size()))};
  const bool fits = board.size >= min_size && board.size <= max_size;
  if (!pieces.is_array() || !fits || std::ssize(pieces) != board.cell_count()) return std::nullopt;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    const int rank = number_of(pieces[cell]);
    if (rank < 0 || rank > max_starting_rank) return std::nullopt;
    board[cell] = rank;
  }
  return board;
}

std::string_view take(std::string_view& text, std::size_t length) {
  return std::exchange(text, text.substr(length)).substr(0, length);
}

// The objects follow each other with nothing between them, which a JSON parser does not take.
// This gives the first of them, and is empty if that has no end. One that is too long is cut short.
std::string_view take_object(std::string_view& text) {
  int depth = 0;
  bool is_in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\')
      ++at;
    else if (text[at] == '"')
      is_in_string = !is_in_string;
    else if (!is_in_string && text[at] == '{')
      ++depth;
    else if (!is_in_string && text[at] == '}' && --depth == 0)
      return take(text, at + 1);
    if (at >= longest_object) return take(text, longest_object);
  }
  return {};
}

Json parsed(std::string_view text) {
  return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

// The text from the value of that field on. It is empty if the field is not there.
std::string_view from_value(std::string_view text, std::string_view quoted_name) {
  const std::size_t colon = text.find(':', text.find(quoted_name));
  return colon == std::string_view::npos ? "" : text.substr(colon + 1);
}

Placed placed_of(const Json& piece) {
  return {.x = number_of(field(piece, {"square", "x"})),
          .y = number_of(field(piece, {"square", "y"})),
          .rank = number_of(field(piece, {"piece"}))};
}

Movers movers_in(const Json& moves) {
  Movers movers;
  for (const Json& move : moves) {
    for (const char* name : {"first", "second"}) {
      if (move.contains(name)) movers.push_back(placed_of(move[name]));
    }
  }
  return movers;
}

// A ply is half a move: the player's swipe, or the new tile. When the player undoes and plays on,
// the app drops the ply before that as well. A swipe lists the tiles that it moves, and so tells
// where a dropped tile was.
class Plies {
 public:
  explicit Plies(int size) : transcript_({.size = size}) {}

  ReplayProblem add(const Json& ply) {
    const Json& kind = field(ply, {ply.contains("ply") ? "ply" : "moveEnum"});
    const Json& moves = field(ply, {"moves"});
    for (const Direction way : directions) {
      if (kind == name_of(way)) return swipe(way, movers_in(moves));
    }
    if (!moves.is_array() || moves.empty()) return ReplayProblem::damaged;
    if (kind == "load") return load(board_of(field(moves[0], {"board", "pieces"})));
    if (!kind.is_null() && kind != "place") return ReplayProblem::damaged;
    return place(placed_of(field(moves[0], {"first"})));
  }

  // A last swipe that has no tile yet is left out.
  Reading finish(const Board& last) {
    const auto is_last = [&](const Board& board) {
      return last == (swipe_ ? slide(board, *swipe_, classic).board : board);
    };
    if (gap_) gap_->keep_if(is_last);
    if (close_gap() != ReplayProblem::none || gap_) return refusal(ReplayProblem::undone);
    if (is_last(transcript_.board())) return transcript_.finish();
    return astray_.value_or(Reading{ReplayProblem::other_end, transcript_.move_count()});
  }

  Reading refusal(ReplayProblem problem) const {
    const bool is_impossible = problem == ReplayProblem::other_rules;
    return is_impossible && astray_ ? *astray_ : transcript_.refusal(problem);
  }

 private:
  ReplayProblem swipe(Direction way, const Movers& movers) {
    const auto fits = [&](const Board& board) { return agrees(board, way, movers); };
    if (transcript_.board().top_rank() == 0 && movers.size() == 1) {
      swipe_ = way;  // The dropped ply was the one starting tile.
      return transcript_.add_starting_tile(movers[0]);
    }
    if (const auto before = std::exchange(swipe_, way)) {
      if (!gap_) gap_.emplace(transcript_.board());
      gap_->play(*before, std::nullopt);
    }
    if (gap_) gap_->keep_if(fits);
    if (!gap_ && !astray_ && !fits(transcript_.board()))
      astray_ = transcript_.refusal(ReplayProblem::undone);
    return close_gap();
  }

  ReplayProblem place(const Placed& tile) {
    const std::optional<Direction> way = std::exchange(swipe_, std::nullopt);
    if (!way) return transcript_.add_starting_tile(tile);
    if (!gap_) return transcript_.play(*way, tile);
    gap_->play(*way, tile);
    return close_gap();
  }

  // A game may begin from a position, but cannot jump to another.
  ReplayProblem load(const std::optional<Board>& board) {
    if (!board || board->size != transcript_.board().size) return ReplayProblem::damaged;
    if (gap_) return ReplayProblem::undone;
    if (transcript_.move_count() == 0) transcript_ = Transcript(*board);
    return *board == transcript_.board() ? ReplayProblem::none : ReplayProblem::other_rules;
  }

  // A gap that is still in doubt stays open, and is no problem yet.
  ReplayProblem close_gap() {
    if (gap_ && gap_->is_hopeless()) return ReplayProblem::undone;
    if (!gap_ || gap_->moves() == nullptr) return ReplayProblem::none;
    for (const auto& [way, tile] : *gap_->moves()) {
      const ReplayProblem problem = transcript_.play(way, tile);
      if (problem != ReplayProblem::none) return problem;
    }
    gap_.reset();
    return ReplayProblem::none;
  }

  Transcript transcript_;
  std::optional<Direction> swipe_;
  std::optional<Gap> gap_;
  // Whole moves were dropped if a swipe lists other tiles than the board has.
  std::optional<Reading> astray_;
};

// Reads one ply at each call. They stand in a list that has to be closed, or else up to the end.
Reader plies_reader(std::string_view text, bool is_list, const Board& last) {
  return [=, plies = Plies(last.size)]() mutable -> std::optional<Reading> {
    const std::size_t next = text.find_first_of(is_list ? "{]" : "{");
    if (next == std::string_view::npos && is_list) return plies.refusal(ReplayProblem::cut);
    if (next == std::string_view::npos || text[next] == ']') return plies.finish(last);
    if (is_list) text.remove_prefix(next);
    const std::string_view ply = take_object(text);
    const ReplayProblem problem = ply.empty() ? ReplayProblem::cut : plies.add(parsed(ply));
    return problem == ReplayProblem::none ? std::nullopt : std::optional(plies.refusal(problem));
  };
}

}  // namespace

// Version 1 has its plies in a list in the header, so the header is never parsed whole.
Reader andstatus_reader(std::string_view text) {
  const std::string_view opening = text.substr(0, longest_object);
  std::string_view from_board = from_value(text, R"("finalBoard")");
  if (from_board.empty() && opening.find("org.andstatus.game2048") == std::string_view::npos)
    return refusing({ReplayProblem::unknown_format});
  const std::optional<Board> last = board_of(field(parsed(take_object(from_board)), {"pieces"}));

  constexpr std::string_view list = R"("playersMoves")";
  const bool has_list = opening.find(list) != std::string_view::npos;
  if (has_list && last) return plies_reader(from_value(text, list), true, *last);
  if (take_object(text).empty()) return refusing({ReplayProblem::cut, 1});
  return last ? plies_reader(text, false, *last) : refusing({ReplayProblem::damaged, 1});
}

}  // namespace game
