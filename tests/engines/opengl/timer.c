/* Usage: timer WIDTH HEIGHT. Measures the time that an exported bloom adds to an exported tonemap-only preset, by the
 * method of `bloomlab bench`. docs/performance.md has the commands. */
#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>

#define REFERENCE_BLOOM_IMPLEMENTATION
#include "reference_bloom.h"
#define NONE_BLOOM_IMPLEMENTATION
#include "none_bloom.h"

enum { SCENE_COUNT = 6, FRAME_COUNT = 48, ITERATION_COUNT = 21 };

static void check_condition(int condition) {
    if (condition) return;
    fprintf(stderr, "%s%s%s\n", reference_bloom_error(), none_bloom_error(), SDL_GetError());
    exit(1);
}

static float generate_random_float(void) { return (float)rand() / (float)RAND_MAX; }

static GLuint create_noise_texture(int width, int height, GLint format) {
    float* pixels = (float*)malloc(sizeof(float) * 3 * width * height);
    for (int i = 0; i < 3 * width * height; i += 3) {
        const float scale = generate_random_float() < 0.01f ? 50.0f : 0.5f;
        for (int c = 0; c < 3; ++c) pixels[i + c] = scale * generate_random_float();
    }
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGB, GL_FLOAT, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    free(pixels);
    return texture;
}

static double get_time_after_finish_us(void) {
    glFinish();
    return 1e6 * (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static int compare_doubles(const void* a, const void* b) {
    return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

int main(int argc, char** argv) {
    const int width = argc > 2 ? atoi(argv[1]) : 1920, height = argc > 2 ? atoi(argv[2]) : 1080;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    check_condition(SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    check_condition(SDL_GL_CreateContext(SDL_CreateWindow("", 0, 0, 8, 8, SDL_WINDOW_OPENGL)) != NULL);
    reference_bloom* bloom = reference_bloom_create(SDL_GL_GetProcAddress, NULL);
    none_bloom* baseline = none_bloom_create(SDL_GL_GetProcAddress, NULL);
    check_condition(bloom && baseline && reference_bloom_resize(bloom, width, height) &&
                    none_bloom_resize(baseline, width, height));

    GLuint scenes[SCENE_COUNT];
    for (int i = 0; i < SCENE_COUNT; ++i) scenes[i] = create_noise_texture(width, height, GL_RGBA16F);
    const GLuint target = create_noise_texture(width, height, GL_RGBA8);
    double added_us[ITERATION_COUNT];
    for (int iteration = 0; iteration < ITERATION_COUNT; ++iteration) {
        const double start_us = get_time_after_finish_us();
        for (int i = 0; i < FRAME_COUNT; ++i)
            check_condition(none_bloom_apply_to_texture(baseline, scenes[i % SCENE_COUNT], target));
        const double baseline_end_us = get_time_after_finish_us();
        for (int i = 0; i < FRAME_COUNT; ++i)
            check_condition(reference_bloom_apply_to_texture(bloom, scenes[i % SCENE_COUNT], target));
        added_us[iteration] =
            (get_time_after_finish_us() - baseline_end_us - (baseline_end_us - start_us)) / FRAME_COUNT;
    }
    qsort(added_us, ITERATION_COUNT, sizeof *added_us, compare_doubles);
    printf("%dx%d: %.1f us added\n", width, height, added_us[ITERATION_COUNT / 2]);
    return 0;
}
