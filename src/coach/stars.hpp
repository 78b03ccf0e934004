#pragma once

namespace game {

// A daily has a star for making its tile, one for doing so within this many moves of par, and one
// for reaching par.
constexpr int near_par = 15;

}  // namespace game
