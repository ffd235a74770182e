/* Renders three orbiting lights in a window. The optional argument is the number of frames to render. */
#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>
#include <stdio.h>

#define PREFIX__IMPLEMENTATION
#include "prefix__self.h"

/* A placeholder for the game's renderer: draws squares whose linear radiance is far above 1. */
static void draw_scene(int width, int height, float seconds) {
    static const float background_color[4] = {0.01f, 0.012f, 0.02f, 0};
    static const float light_colors[3 * 4] = {60, 12, 3, 0, 3, 25, 60, 0, 40, 40, 30, 0};
    glClearBufferfv(GL_COLOR, 0, background_color);
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < 3; ++i) {
        const float angle = 0.4f * seconds + 2.1f * (float)i;
        glScissor((int)((float)width * (0.5f + 0.25f * cosf(angle))),
                  (int)((float)height * (0.5f + 0.25f * sinf(angle))), height / 30, height / 30);
        glClearBufferfv(GL_COLOR, 0, &light_colors[4 * i]);
    }
    glDisable(GL_SCISSOR_TEST);
}

static int report_error(const char* message) {
    fprintf(stderr, "%s\n", message);
    return 1;
}

int main(int argc, char** argv) {
    const int frame_count = argc > 1 ? atoi(argv[1]) : -1;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return report_error(SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_Window* window = SDL_CreateWindow("{{identifier}}", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 960, 540,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    if (!window) return report_error(SDL_GetError());
    if (!SDL_GL_CreateContext(window)) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        if (!SDL_GL_CreateContext(window)) return report_error(SDL_GetError());
    }
    SDL_GL_SetSwapInterval(1);

    prefix__self* effect = prefix__create(SDL_GL_GetProcAddress, NULL);
    if (!effect) return report_error(prefix__error());
    GLuint scene, framebuffer;
    glGenTextures(1, &scene);
    glGenFramebuffers(1, &framebuffer);
    int width = 0, height = 0;
    for (int frame = 0; frame != frame_count && !SDL_QuitRequested(); ++frame) {
        int new_width, new_height;
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
        SDL_GL_GetDrawableSize(window, &new_width, &new_height);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (new_width != width || new_height != height) {
            width = new_width;
            height = new_height;
            glBindTexture(GL_TEXTURE_2D, scene);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, width, height, 0, GL_RGBA, GL_FLOAT, NULL);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, scene, 0);
            if (!prefix__resize(effect, width, height)) return report_error(prefix__error());
        }
        draw_scene(width, height, (float)frame / 60);
        if (!prefix__apply(effect, scene, 0)) return report_error(prefix__error());
        if (frame + 1 == frame_count) {
            unsigned char pixel[4];
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
            glReadPixels(width / 2, height / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
            printf("The center pixel is %d %d %d\n", pixel[0], pixel[1], pixel[2]);
        }
        SDL_GL_SwapWindow(window);
    }
    prefix__destroy(effect);
    SDL_Quit();
    return 0;
}
