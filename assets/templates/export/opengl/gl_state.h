/* ---- Saving and restoring the caller's GL state ---- */

#define PREFIX__COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { PREFIX__MAX_TEXTURE_UNITS = 16, PREFIX__MAX_IMAGE_UNITS = 4 };

/* The optional state that a graph changes. */
typedef struct {
    int texture_unit_count, uses_images, uses_blending;
} prefix__state_usage;

/* The capabilities that would affect a pass. OpenGL ES has only the first eight. */
static const unsigned prefix__capabilities[] = {0x0B71 /* depth */,
                                                0x0B90 /* stencil */,
                                                0x0C11 /* scissor */,
                                                0x0B44 /* culling */,
                                                0x0BD0 /* dither */,
                                                0x8C89 /* discard */,
                                                0x809E /* alpha to coverage */,
                                                0x80A0 /* coverage */,
                                                0x8DB9 /* sRGB */,
                                                0x0BF2 /* logic */,
                                                0x3000 /* clip distances */,
                                                0x3001,
                                                0x3002,
                                                0x3003,
                                                0x3004,
                                                0x3005};
static const unsigned prefix__blend_queries[] = {0x80C9, 0x80C8, 0x80CB, 0x80CA, 0x8009, 0x883D};
static const unsigned prefix__image_queries[] = {0x8F3A, 0x8F3B, 0x8F3C, 0x8F3D, 0x8F3E, 0x906E};

typedef struct {
    prefix__state_usage usage;
    int program, vertex_array, framebuffer, viewport[4], active_texture, color_mask[4], polygon_mode[2],
        is_blend_enabled, blend_state[6];
    int is_enabled[PREFIX__COUNT(prefix__capabilities)], textures[PREFIX__MAX_TEXTURE_UNITS],
        samplers[PREFIX__MAX_TEXTURE_UNITS];
    int images[PREFIX__MAX_IMAGE_UNITS][6];
} prefix__state;

static void prefix__set_blending(const prefix__gl* gl, int is_enabled) {
    if (gl->is_es)
        (is_enabled ? gl->Enable : gl->Disable)(PREFIX__BLEND);
    else
        (is_enabled ? gl->Enablei : gl->Disablei)(PREFIX__BLEND, 0);
}

static void prefix__set_color_mask(const prefix__gl* gl, const int* color_mask) {
    if (gl->is_es)
        gl->ColorMask(color_mask[0] != 0, color_mask[1] != 0, color_mask[2] != 0, color_mask[3] != 0);
    else
        gl->ColorMaski(0, color_mask[0] != 0, color_mask[1] != 0, color_mask[2] != 0, color_mask[3] != 0);
}

/* Saves the caller's GL state in `state`, and sets the state that the passes require. */
static void prefix__save_state(const prefix__gl* gl, prefix__state_usage usage, prefix__state* state) {
    static const int all_channels[4] = {1, 1, 1, 1};
    memset(state, 0, sizeof *state);
    state->usage = usage;
    gl->GetIntegerv(PREFIX__CURRENT_PROGRAM, &state->program);
    gl->GetIntegerv(PREFIX__VERTEX_ARRAY_BINDING, &state->vertex_array);
    gl->GetIntegerv(PREFIX__DRAW_FRAMEBUFFER_BINDING, &state->framebuffer);
    gl->GetIntegerv(PREFIX__VIEWPORT, state->viewport);
    gl->GetIntegerv(PREFIX__ACTIVE_TEXTURE, &state->active_texture);
    gl->GetIntegerv(PREFIX__COLOR_WRITEMASK, state->color_mask);
    prefix__set_color_mask(gl, all_channels);
    state->is_blend_enabled = gl->IsEnabled(PREFIX__BLEND);
    prefix__set_blending(gl, 0);
    for (int i = 0; i < (gl->is_es ? 8 : PREFIX__COUNT(prefix__capabilities)); ++i) {
        if ((state->is_enabled[i] = gl->IsEnabled(prefix__capabilities[i])) != 0) gl->Disable(prefix__capabilities[i]);
    }
    for (int unit = state->usage.texture_unit_count - 1; unit >= 0; --unit) {
        gl->ActiveTexture((unsigned)(PREFIX__TEXTURE0 + unit));
        gl->GetIntegerv(PREFIX__TEXTURE_BINDING, &state->textures[unit]);
        gl->GetIntegerv(PREFIX__SAMPLER_BINDING, &state->samplers[unit]);
    }
    for (int i = 0; state->usage.uses_images && i < 6 * PREFIX__MAX_IMAGE_UNITS; ++i) {
        gl->GetIntegeri_v(prefix__image_queries[i % 6], (unsigned)(i / 6), &state->images[i / 6][i % 6]);
    }
    if (state->usage.uses_blending) {
        for (int i = 0; i < 6; ++i) gl->GetIntegerv(prefix__blend_queries[i], &state->blend_state[i]);
        gl->BlendFuncSeparate(1, 1, 1, 1);
        gl->BlendEquationSeparate(PREFIX__FUNC_ADD, PREFIX__FUNC_ADD);
    }
    if (gl->is_es) return;
    gl->GetIntegerv(PREFIX__POLYGON_MODE, state->polygon_mode);
    gl->PolygonMode(PREFIX__FRONT_AND_BACK, PREFIX__FILL);
}

static void prefix__restore_state(const prefix__gl* gl, const prefix__state* state) {
    const int* blend_state = state->blend_state;
    for (int unit = 0; unit < state->usage.texture_unit_count; ++unit) {
        gl->ActiveTexture((unsigned)(PREFIX__TEXTURE0 + unit));
        gl->BindTexture(PREFIX__TEXTURE_2D, (unsigned)state->textures[unit]);
        gl->BindSampler((unsigned)unit, (unsigned)state->samplers[unit]);
    }
    for (int unit = 0; state->usage.uses_images && unit < PREFIX__MAX_IMAGE_UNITS; ++unit) {
        const int* image = state->images[unit];
        gl->BindImageTexture((unsigned)unit, (unsigned)image[0], image[1], image[2] != 0, image[3], (unsigned)image[4],
                             (unsigned)image[5]);
    }
    for (int i = 0; i < PREFIX__COUNT(prefix__capabilities); ++i) {
        if (state->is_enabled[i]) gl->Enable(prefix__capabilities[i]);
    }
    if (state->usage.uses_blending) {
        gl->BlendFuncSeparate((unsigned)blend_state[0], (unsigned)blend_state[1], (unsigned)blend_state[2],
                              (unsigned)blend_state[3]);
        gl->BlendEquationSeparate((unsigned)blend_state[4], (unsigned)blend_state[5]);
    }
    if (!gl->is_es) gl->PolygonMode(PREFIX__FRONT_AND_BACK, (unsigned)state->polygon_mode[0]);
    prefix__set_blending(gl, state->is_blend_enabled);
    prefix__set_color_mask(gl, state->color_mask);
    gl->ActiveTexture((unsigned)state->active_texture);
    gl->Viewport(state->viewport[0], state->viewport[1], state->viewport[2], state->viewport[3]);
    gl->BindFramebuffer(PREFIX__DRAW_FRAMEBUFFER, (unsigned)state->framebuffer);
    gl->BindVertexArray((unsigned)state->vertex_array);
    gl->UseProgram((unsigned)state->program);
}
