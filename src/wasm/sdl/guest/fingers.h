#pragma once

#include <stdbool.h>

// What SDL's events cannot carry. src/wasm/display.cpp answers, by the rule in src/view/swipe.hpp.
void finger_landed(double now_ms, int count);
bool fingers_pinch(void);
