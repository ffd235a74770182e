/* Usage: scenarios [FLAG...]. Applies default_bloom.h to a gray scene that encodes to 128, and prints the center
 * pixel's red value or the header's error message. See main for the flags. */
#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>

#define DEFAULT_BLOOM_IMPLEMENTATION
#include "default_bloom.h"

enum { FRAME_SIZE = 64 };

static int has_flag(char** argv, const char* flag) {
    while (*++argv) {
        if (!strcmp(*argv, flag)) return 1;
    }
    return 0;
}

static GLuint create_texture(GLint format, GLenum type, const void* pixels) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, FRAME_SIZE, FRAME_SIZE, 0, GL_RGBA, type, pixels);
    return texture;
}

int main(int argc, char** argv) {
    const int is_es = argc > 1 && has_flag(argv, "es");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_es ? 0 : 3);
    if (!SDL_GL_CreateContext(SDL_CreateWindow("", 0, 0, FRAME_SIZE, FRAME_SIZE, SDL_WINDOW_OPENGL))) return 1;

    static float gray[4 * FRAME_SIZE * FRAME_SIZE];
    for (int i = 0; i < 4 * FRAME_SIZE * FRAME_SIZE; ++i) gray[i] = 0.2159f;
    const GLuint scene = create_texture(has_flag(argv, "float32-scene") ? GL_RGBA32F : GL_RGBA16F, GL_FLOAT, gray);
    const GLuint target =
        create_texture(has_flag(argv, "srgb-target") ? GL_SRGB8_ALPHA8 : GL_RGBA8, GL_UNSIGNED_BYTE, NULL);
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target, 0);
    if (!is_es) glEnable(GL_FRAMEBUFFER_SRGB);
    if (has_flag(argv, "disable-srgb")) glDisable(GL_FRAMEBUFFER_SRGB);

    default_bloom* bloom = default_bloom_create(SDL_GL_GetProcAddress, NULL);
    int succeeded = bloom != NULL;
    if (succeeded) {
        default_bloom_controls_of(bloom)->tonemap = !has_flag(argv, "resize-without-tonemap");
        succeeded = default_bloom_resize(bloom, FRAME_SIZE, FRAME_SIZE);
        default_bloom_controls_of(bloom)->tonemap = 1;
    }
    if (succeeded) {
        succeeded = has_flag(argv, "to-texture") ? default_bloom_apply_to_texture(bloom, scene, target)
                                                 : default_bloom_apply(bloom, scene, framebuffer);
    }
    unsigned char pixel[4];
    glReadPixels(FRAME_SIZE / 2, FRAME_SIZE / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    succeeded ? printf("%d", pixel[0]) : printf("%s", default_bloom_error());
    default_bloom_destroy(bloom);
    return glGetError() != GL_NO_ERROR;
}
