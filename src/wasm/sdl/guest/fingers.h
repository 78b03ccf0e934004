#pragma once

#include <stdbool.h>

// What SDL's events cannot carry. src/wasm/display.cpp answers, by the rule in src/view/swipe.hpp.
void finger_landed(double now_ms, int count);
// True for a pinch, and while the game waits for a tap.
bool touches_are_the_browsers(void);
