#pragma once

#include "view/animation.hpp"

namespace game {

// Makes this what the next frames show.
void show(const Animation& next);

}  // namespace game
