// Gives SDL its GL context straight from the browser. SDL's own way, through an emulated EGL,
// keeps to its first context even once that is lost, and brings along Emscripten's main loop.
#include <GLES2/gl2.h>
#include <emscripten/html5_webgl.h>

#include "SDL_internal.h"
#include "video/emscripten/SDL_emscriptenopengles.h"

SDL_GLContext Emscripten_GLES_CreateContext(_THIS, SDL_Window* window) {
  const EmscriptenWebGLContextAttributes as_the_page_made_it = {.majorVersion = 1};
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
      emscripten_webgl_create_context("#canvas", &as_the_page_made_it);
  emscripten_webgl_make_context_current(context);
  return (SDL_GLContext)context;  // NOLINT(performance-no-int-to-ptr): SDL only hands it back
}

void SDL_EGL_DeleteContext(_THIS, SDL_GLContext context) {
  emscripten_webgl_destroy_context((EMSCRIPTEN_WEBGL_CONTEXT_HANDLE)context);
}

// A canvas is its own surface, has one context, and is shown by the browser.
EGLSurface* SDL_EGL_CreateSurface(_THIS, NativeWindowType nw) { return (EGLSurface*)_this; }
void SDL_EGL_DestroySurface(_THIS, EGLSurface egl_surface) {}
int Emscripten_GLES_MakeCurrent(_THIS, SDL_Window* window, SDL_GLContext context) { return 0; }
int Emscripten_GLES_SwapWindow(_THIS, SDL_Window* window) { return 0; }
int SDL_EGL_SetSwapInterval(_THIS, int interval) { return 0; }
int SDL_EGL_GetSwapInterval(_THIS) { return 0; }

// The renderer is linked to its GL functions, and looks none up.
int Emscripten_GLES_LoadLibrary(_THIS, const char* path) { return 0; }
void SDL_EGL_UnloadLibrary(_THIS) {}
void* SDL_EGL_GetProcAddress(_THIS, const char* proc) { return NULL; }
