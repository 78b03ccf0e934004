// Comes before each of SDL's files. It takes OpenGL out of SDL's configuration for browsers, and
// gives the place of the OpenGL renderer to the one in canvas.c.
#pragma once

#include "SDL_config.h"

#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#define GLES2_RenderDriver Canvas_RenderDriver
