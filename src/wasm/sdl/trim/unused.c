// Stands in for the parts of SDL that cmake/sdl.cmake leaves out. SDL refers to them, so the linker
// would keep them, but a game that only erases, copies textures and reads fingers never needs them.
#include <emscripten/html5.h>
#include <signal.h>

#include "SDL_internal.h"

#include "SDL_hints.h"
#include "events/SDL_events_c.h"
#include "video/SDL_sysvideo.h"

#define NEVER_CALLED  \
  {                   \
    __builtin_trap(); \
  }

// Full screen.
EMSCRIPTEN_RESULT emscripten_request_fullscreen_strategy(
    const char*, bool, const EmscriptenFullscreenStrategy*) NEVER_CALLED;
EMSCRIPTEN_RESULT emscripten_exit_fullscreen(void) { return EMSCRIPTEN_RESULT_SUCCESS; }

// Without a display, SDL never looks for a mode to change to.
SDL_VideoDisplay* SDL_GetDisplayForWindow(SDL_Window*) { return NULL; }
int SDL_GetWindowDisplayIndex(SDL_Window*) { return -1; }

// OpenGL, which a closing window lets go of.
int SDL_GL_MakeCurrent(SDL_Window*, SDL_GLContext) { return 0; }

// stb_truetype calls this for a glyph that is made of others, and no digit is. It would bring the
// reader of PostScript outlines.
int stbtt_GetGlyphShape(const void*, int, void*) NEVER_CALLED;

// The screen's size and the page's title, either of which would bring all of Emscripten's
// `Browser`.
void emscripten_get_screen_size(int* width, int* height) { *width = *height = 1; }
void emscripten_set_window_title(const char*) {}

// See cmake/sdl.cmake.
void SDL_WatchNothing(SDL_EventFilter, void*) {}

// Messages, which would bring printf. Failures still show in return values.
int SDL_SetError(const char*, ...) { return -1; }
int SDL_Error(SDL_errorcode) { return -1; }
const char* SDL_GetError(void) { return ""; }
void SDL_ClearError(void) {}
int SDL_LogNothing(char*, size_t, const char*, ...) { return 0; }
void SDL_LogInit(void) {}
void SDL_Log(const char*, ...) {}
void SDL_LogDebug(int, const char*, ...) {}
void SDL_LogInfo(int, const char*, ...) {}
void SDL_LogError(int, const char*, ...) {}

SDL_AssertState SDL_ReportAssertion(SDL_AssertData*, const char*, const char*, int) NEVER_CALLED;
void SDL_AssertionsQuit(void) {}

// Hints. With each at its default, the compiler drops the code for the other values.
char* SDL_getenv(const char*) { return NULL; }
const char* SDL_GetHint(const char*) { return NULL; }
SDL_bool SDL_GetHintBoolean(const char*, SDL_bool default_value) { return default_value; }
SDL_bool SDL_GetStringBoolean(const char*, SDL_bool default_value) { return default_value; }
SDL_bool SDL_SetHint(const char*, const char*) { return SDL_FALSE; }
void SDL_AddHintCallback(const char* name, SDL_HintCallback callback, void* userdata) {
  callback(userdata, name, NULL, NULL);
}
void SDL_DelHintCallback(const char*, SDL_HintCallback, void*) {}

// The clock. The page brings the time.
void SDL_TicksInit(void) {}
void SDL_TicksQuit(void) {}
Uint64 SDL_GetTicks64(void) { return 0; }
void SDL_Delay(Uint32) {}

// Only display modes are sorted, and a browser has one.
void SDL_qsort(void*, size_t, size_t, SDL_CompareCallback) {}

// Multi-finger gestures, and POSIX signals.
int raise(int) NEVER_CALLED;
// NOLINTNEXTLINE(bugprone-reserved-identifier): Emscripten dictates the name.
void _emscripten_timeout(int, double) {}
int SDL_GestureAddTouch(SDL_TouchID) { return 0; }
int SDL_GestureDelTouch(SDL_TouchID) { return 0; }
void SDL_GestureProcessEvent(SDL_Event*) {}
void SDL_GestureQuit(void) {}
int SDL_QuitInit(void) { return 0; }
void SDL_QuitQuit(void) {}
int SDL_SendQuit(void) { return 0; }

// The keyboard, which the page reads.
int SDL_KeyboardInit(void) { return 0; }
void SDL_KeyboardQuit(void) {}
void SDL_ResetKeyboard(void) {}
SDL_Window* SDL_GetKeyboardFocus(void) { return NULL; }
void SDL_SetKeyboardFocus(SDL_Window*) {}

// Cursors and pointer lock. Drags come from guest/events.c.
SDL_Mouse* SDL_GetMouse(void) {
  static SDL_Mouse idle;
  return &idle;
}
int SDL_MousePreInit(void) { return 0; }
void SDL_MousePostInit(void) {}
int SDL_UpdateMouseCapture(SDL_bool) { return 0; }
SDL_bool SDL_GetRelativeMouseMode(void) { return SDL_FALSE; }
int SDL_SetRelativeMouseMode(SDL_bool) { return 0; }
void SDL_MouseQuit(void) {}
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}
SDL_Window* SDL_GetMouseFocus(void) { return NULL; }
void SDL_SetMouseFocus(SDL_Window*) {}
int SDL_SendMouseMotion(SDL_Window*, SDL_MouseID, int, int, int) { return 0; }
int SDL_SendMouseButton(SDL_Window*, SDL_MouseID, Uint8, Uint8) { return 0; }
void SDL_WarpMouseInWindow(SDL_Window*, int, int) {}
