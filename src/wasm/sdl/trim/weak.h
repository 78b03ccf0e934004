// Comes before SDL's and stb_truetype's files. These functions stand in files that the game needs,
// so they cannot be left out. As weak ones they give way to those in unused.c.
#pragma once

#ifdef __cplusplus
#pragma weak stbtt_GetGlyphShape
#else
#pragma weak SDL_GetDisplayForWindow
#pragma weak SDL_GetWindowDisplayIndex
#pragma weak SDL_GL_MakeCurrent
#endif
