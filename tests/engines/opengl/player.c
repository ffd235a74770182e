/* Usage: player fragment|compute|es [PRESET...], in a preset's export directory. Renders the frames of
 * export_conformance.h through the exported header, starting from non-default GL state, and checks that the state is
 * preserved. It then loads the graph of each PRESET, as in that file's load mode, and renders the frames again. */
#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conformance_bloom.h"

static const GLenum capabilities[] = {GL_BLEND, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_CULL_FACE, GL_RASTERIZER_DISCARD};
static const GLenum state_queries[] = {
    GL_CURRENT_PROGRAM,    GL_VERTEX_ARRAY_BINDING, GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING,
    GL_VIEWPORT,           GL_ACTIVE_TEXTURE,       GL_COLOR_WRITEMASK,          GL_BLEND_SRC_RGB,
    GL_BLEND_EQUATION_RGB, GL_UNPACK_ROW_LENGTH,    GL_UNPACK_SKIP_ROWS,         GL_PIXEL_UNPACK_BUFFER_BINDING};
enum {
    CAPABILITY_COUNT = sizeof capabilities / sizeof *capabilities,
    QUERY_COUNT = sizeof state_queries / sizeof *state_queries,
    UNIT_COUNT = 16
};
typedef struct {
    GLint is_enabled[CAPABILITY_COUNT], values[QUERY_COUNT][4], units[UNIT_COUNT][2];
} GlState;

static void check_condition(int condition, const char* description) {
    if (condition) return;
    fprintf(stderr, "%s: %s %s\n", description, conformance_bloom_error(), SDL_GetError());
    exit(1);
}

static GlState capture_state(void) {
    GlState state;
    memset(&state, 0, sizeof state);
    for (int i = 0; i < CAPABILITY_COUNT; ++i) state.is_enabled[i] = glIsEnabled(capabilities[i]);
    for (int i = 0; i < QUERY_COUNT; ++i) glGetIntegerv(state_queries[i], state.values[i]);
    for (int unit = 0; unit < UNIT_COUNT; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &state.units[unit][0]);
        glGetIntegerv(GL_SAMPLER_BINDING, &state.units[unit][1]);
    }
    glActiveTexture((GLenum)state.values[5][0]);
    return state;
}

static GlState set_nondefault_state(void) {
    GLuint buffer, sampler, textures[UNIT_COUNT];
    for (int i = 0; i < CAPABILITY_COUNT; ++i) glEnable(capabilities[i]);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 3);
    glGenSamplers(1, &sampler);
    glGenTextures(UNIT_COUNT, textures);
    for (int unit = 0; unit < UNIT_COUNT; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, textures[unit]);
        glBindSampler(unit, sampler);
    }
    glScissor(0, 0, 1, 1);
    glViewport(1, 2, 3, 4);
    glCullFace(GL_FRONT_AND_BACK);
    glColorMask(1, 0, 1, 0);
    glBlendFunc(GL_ZERO, GL_DST_COLOR);
    glBlendEquation(GL_FUNC_SUBTRACT);
    return capture_state();
}

/* Keeps the default minification filter, so the texture is mipmap-incomplete. */
static GLuint create_texture(int width, int height, GLint format, GLenum type, const void* pixels) {
    GLuint texture;
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 0);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, type, pixels);
    return texture;
}

static void render_frame(conformance_bloom* bloom, const char* output_directory, int index, int width, int height) {
    /* Successive frames cycle through the three output modes: image store, framebuffer, and draw into a texture. */
    const int is_texture_target = index % 3 != 1, has_linear_filter = index % 3 == 0;
    const int is_hdr = !conformance_bloom_controls_of(bloom)->tonemap, pixel_bytes = is_hdr ? 8 : 4;
    const GLenum type = is_hdr ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE;
    char path[64];
    char* pixels = (char*)malloc((size_t)width * height * 8);
    snprintf(path, sizeof path, "../frame%d.half", index);
    FILE* file = fopen(path, "rb");
    for (int y = height - 1; y >= 0; --y) check_condition(fread(pixels + 8 * y * width, 8, width, file) > 0, path);
    fclose(file);
    const GLuint scene = create_texture(width, height, GL_RGBA16F, GL_HALF_FLOAT, pixels);
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    const GLuint output_texture = create_texture(width, height, is_hdr ? GL_RGBA16F : GL_RGBA8, type, NULL);
    if (has_linear_filter) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, output_texture, 0);

    const GlState state_before = set_nondefault_state();
    check_condition(conformance_bloom_resize(bloom, width, height), "resize");
    /* Applies twice, so that the second call runs with the first call's results in the render targets. */
    int is_applied = 1;
    for (int iteration = 0; is_applied && iteration < 2; ++iteration) {
        is_applied = is_texture_target ? conformance_bloom_apply_to_texture(bloom, scene, output_texture)
                                       : conformance_bloom_apply(bloom, scene, framebuffer);
    }
    const GlState state_after = capture_state();
    check_condition(!memcmp(&state_before, &state_after, sizeof state_before), "the GL state was not restored");
    glReadPixels(0, 0, width, height, GL_RGBA, type, pixels);
    snprintf(path, sizeof path, "%s/frame%d.rgba", output_directory, index);
    if (is_applied && (file = fopen(path, "wb")) != NULL) {
        for (int y = height - 1; y >= 0; --y) fwrite(pixels + pixel_bytes * y * width, pixel_bytes, width, file);
        fclose(file);
    }
    free(pixels);
}

static void render_frames(conformance_bloom* bloom, const char* output_directory) {
    FILE* frame_list = fopen("../frames.txt", "r");
    conformance_bloom_controls controls;
    for (int index = 0, width, height, has_new_controls;
         fscanf(frame_list, "%d %d %d %d %f %f %f %f %f %f", &width, &height, &controls.tonemap, &has_new_controls,
                &controls.exposure, &controls.intensity, &controls.threshold, &controls.tint[0], &controls.tint[1],
                &controls.tint[2]) == 10;
         ++index) {
        if (has_new_controls) *conformance_bloom_controls_of(bloom) = controls;
        render_frame(bloom, output_directory, index, width, height);
    }
    fclose(frame_list);
}

/* Prints the error message if the graph in `directory` is rejected. */
static void load_graph(conformance_bloom* bloom, const char* directory) {
    char path[128];
    snprintf(path, sizeof path, "%s/conformance_bloom.graph.json", directory);
    char* json_text = (char*)SDL_LoadFile(path, NULL);
    const GlState state_before = set_nondefault_state();
    if (!conformance_bloom_load_graph(bloom, json_text, directory)) puts(conformance_bloom_error());
    const GlState state_after = capture_state();
    check_condition(!memcmp(&state_before, &state_after, sizeof state_before),
                    "load_graph did not restore the GL state");
    SDL_free(json_text);
}

static void render_loaded_preset(conformance_bloom* bloom, const char* preset) {
    char directory[48], invalid_directory[48] = "../";
    snprintf(directory, sizeof directory, "../%s", preset);
    /* The size of the first frame, so that the loaded graph runs with no resize. */
    check_condition(conformance_bloom_resize(bloom, 320, 180), "resize");
    load_graph(bloom, directory);
    FILE* invalid_list = fopen("../invalid.txt", "r");
    while (fscanf(invalid_list, "%40s", invalid_directory + 3) == 1) load_graph(bloom, invalid_directory);
    fclose(invalid_list);
    render_frames(bloom, directory);
}

int main(int argc, char** argv) {
    const int is_es = argc > 1 && !strcmp(argv[1], "es"), is_compute = argc > 1 && !strcmp(argv[1], "compute");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    check_condition(SDL_Init(SDL_INIT_VIDEO) == 0, "SDL");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, is_compute ? 4 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_es ? 0 : 3);
    check_condition(SDL_GL_CreateContext(SDL_CreateWindow("", 0, 0, 8, 8, SDL_WINDOW_OPENGL)) != NULL, "context");

    const conformance_bloom_options options = {NULL,
                                               is_compute ? CONFORMANCE_BLOOM_COMPUTE : CONFORMANCE_BLOOM_FRAGMENT};
    const GlState state_before = set_nondefault_state();
    conformance_bloom* bloom = conformance_bloom_create(SDL_GL_GetProcAddress, &options);
    const GlState state_after = capture_state();
    check_condition(bloom != NULL && !memcmp(&state_before, &state_after, sizeof state_before), "create");

    render_frames(bloom, ".");
    for (int i = 2; i < argc; ++i) render_loaded_preset(bloom, argv[i]);
    conformance_bloom_destroy(bloom);
    check_condition(glGetError() == GL_NO_ERROR, "glGetError reported an error");
    return 0;
}
