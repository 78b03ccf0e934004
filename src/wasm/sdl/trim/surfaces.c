// Stands in for drawing in memory, which SDL refers to but the canvas renderer never needs: its
// textures are in a format that it knows.
#include "SDL_internal.h"

#include "video/SDL_sysvideo.h"

int SDL_ConvertPixels(int, int, Uint32, const void*, int, Uint32, void*, int) { __builtin_trap(); }
void SDL_FreeSurface(SDL_Surface*) {}
int Emscripten_CreateWindowFramebuffer(_THIS, SDL_Window*, Uint32*, void**, int*) { return -1; }
int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window*, const SDL_Rect*, int) { return -1; }
void Emscripten_DestroyWindowFramebuffer(_THIS, SDL_Window*) {}
