/* ---- OpenGL adapter ---- */

/* Indexed by the interpreter's format enumeration. */
static const int prefix__gl_formats[] = {PREFIX__RGBA8, PREFIX__RGB10A2, PREFIX__R11G11B10F, PREFIX__RGBA16F,
                                         PREFIX__RGBA32F};

typedef struct {
    unsigned texture, framebuffer;
    int width, height;
    int is_written; /* Whether a pass has written it in the current frame. */
} prefix__target;

/* A graph with its GL objects, which are indexed as its programs and textures are. */
typedef struct {
    prefix__graph graph;
    prefix__state_usage state_usage;
    unsigned* programs;
    prefix__target* targets;
} prefix__pipeline;

struct prefix__self {
    prefix__gl gl;
    prefix__path path;
    int has_float_filtering, has_srgb_control, max_texture_size, width, height;
    prefix__controls controls;
    prefix__pipeline pipeline;
    prefix__target black;
    unsigned vertex_array, framebuffer, linear_sampler, nearest_sampler;
};

/* Texture creation uses only unit 0. */
static const prefix__state_usage prefix__setup_state_usage = {1, 0, 0};

/* The input names of the controls, in the order of prefix__get_float_control. */
static const char* const prefix__float_control_names[] = {"exposure", "intensity",  "threshold",
                                                          "tint_red", "tint_green", "tint_blue"};

static float* prefix__get_float_control(prefix__controls* controls, int index) {
    float* const members[] = {&controls->exposure, &controls->intensity, &controls->threshold,
                              &controls->tint[0],  &controls->tint[1],   &controls->tint[2]};
    return members[index];
}

const char* prefix__error(void) { return prefix__error_message; }

static void prefix__free_target(const prefix__gl* gl, prefix__target* target) {
    gl->DeleteFramebuffers(1, &target->framebuffer);
    gl->DeleteTextures(1, &target->texture);
    memset(target, 0, sizeof *target);
}

/* Creates a texture from `pixels`, or a render target if `pixels` is NULL. */
static int prefix__allocate_target(const prefix__gl* gl, prefix__target* target, int width, int height, int format,
                                   const void* pixels) {
    static const int unpack_defaults[4] = {0, 0, 0, 4}; /* Row length, skipped rows, skipped pixels and alignment. */
    const int type = format == PREFIX__RGBA8     ? PREFIX__UNSIGNED_BYTE
                     : format == PREFIX__RGB10A2 ? PREFIX__UNSIGNED_2_10_10_10
                     : format == PREFIX__RGBA32F ? PREFIX__FLOAT
                                                 : PREFIX__HALF_FLOAT;
    int saved_buffer, saved_unpack[4];
    gl->GetIntegerv(PREFIX__UNPACK_BUFFER_BINDING, &saved_buffer);
    gl->BindBuffer(PREFIX__UNPACK_BUFFER, 0);
    for (unsigned i = 0; i < 4; ++i) {
        gl->GetIntegerv(PREFIX__UNPACK_ROW_LENGTH + i, &saved_unpack[i]);
        gl->PixelStorei(PREFIX__UNPACK_ROW_LENGTH + i, unpack_defaults[i]);
    }
    gl->GenTextures(1, &target->texture);
    gl->BindTexture(PREFIX__TEXTURE_2D, target->texture);
    gl->TexImage2D(PREFIX__TEXTURE_2D, 0, format, width, height, 0,
                   format == PREFIX__R11G11B10F ? PREFIX__RGB : PREFIX__RGBA, (unsigned)type, pixels);
    gl->TexParameteri(PREFIX__TEXTURE_2D, PREFIX__MIN_FILTER, PREFIX__NEAREST);
    for (unsigned i = 0; i < 4; ++i) gl->PixelStorei(PREFIX__UNPACK_ROW_LENGTH + i, saved_unpack[i]);
    gl->BindBuffer(PREFIX__UNPACK_BUFFER, (unsigned)saved_buffer);
    target->width = width;
    target->height = height;
    if (pixels) return 1;
    gl->GenFramebuffers(1, &target->framebuffer);
    gl->BindFramebuffer(PREFIX__DRAW_FRAMEBUFFER, target->framebuffer);
    gl->FramebufferTexture2D(PREFIX__DRAW_FRAMEBUFFER, PREFIX__COLOR_ATTACHMENT0, PREFIX__TEXTURE_2D, target->texture,
                             0);
    return gl->CheckFramebufferStatus(PREFIX__DRAW_FRAMEBUFFER) == PREFIX__FRAMEBUFFER_COMPLETE ||
           prefix__set_error(
               "cannot create a float render target: out of memory, or ES without EXT_color_buffer_float");
}

static int prefix__allocate_texture(const prefix__self* self, prefix__pipeline* pipeline, int index,
                                    const void* pixels) {
    const prefix__texture* texture = &pipeline->graph.textures[index];
    return prefix__allocate_target(
        &self->gl, &pipeline->targets[index], (int)pipeline->graph.slots[texture->width_slot],
        (int)pipeline->graph.slots[texture->height_slot], prefix__gl_formats[texture->format], pixels);
}

static int prefix__check_size(const prefix__self* self, const char* name, double width, double height) {
    return (width >= 1 && height >= 1 && width <= self->max_texture_size && height <= self->max_texture_size) ||
           prefix__set_error("%s is %gx%g; width and height must be from 1 to GL_MAX_TEXTURE_SIZE, which is %d", name,
                             width, height, self->max_texture_size);
}

static int prefix__load_texture(const prefix__self* self, prefix__pipeline* pipeline, int index,
                                const char* directory) {
    const prefix__texture* texture = &pipeline->graph.textures[index];
    const double width = pipeline->graph.slots[texture->width_slot],
                 height = pipeline->graph.slots[texture->height_slot];
    if (!prefix__check_size(self, texture->file, width, height)) return 0;
    const size_t byte_count = (size_t)width * (size_t)height * (texture->format == PREFIX__FORMAT_RGBA32F ? 16 : 8);
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", directory ? directory : ".", texture->file);
    FILE* file = fopen(path, "rb");
    if (!file) return prefix__set_error("cannot open the texture file %s", path);
    void* pixels = malloc(byte_count);
    const size_t read_count = pixels ? fread(pixels, 1, byte_count, file) : 0;
    fclose(file);
    const int is_loaded = !pixels ? prefix__set_error("out of memory")
                          : read_count < byte_count
                              ? prefix__set_error("the texture file %s has %lu bytes; expected %lu", path,
                                                  (unsigned long)read_count, (unsigned long)byte_count)
                              : prefix__allocate_texture(self, pipeline, index, pixels);
    free(pixels);
    return is_loaded;
}

/* Compiles the lines of the member `key` of `source`, and attaches the shader to `program`. */
static int prefix__compile_shader(const prefix__gl* gl, prefix__graph* graph, const prefix__json* source,
                                  const char* key, unsigned stage, unsigned program) {
    const prefix__json* lines = prefix__read_member(graph, source, key, PREFIX__JSON_ARRAY);
    const char** strings = (const char**)prefix__allocate(graph, 2 * (size_t)lines->child_count + 1, sizeof *strings);
    int string_count = 0, is_compiled = 0;
    if (!strings) return 0;
    strings[string_count++] = stage == PREFIX__COMPUTE_SHADER ? "#version 430 core\n"
                              : gl->is_es                     ? "#version 300 es\n"
                                                              : "#version 330 core\n";
    for (const prefix__json* line = lines->first_child; line; line = line->next_sibling) {
        strings[string_count++] = prefix__check_type(graph, line, "shader line", PREFIX__JSON_STRING)->string;
        strings[string_count++] = "\n";
    }
    if (graph->has_error) return 0;
    const unsigned shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, string_count, strings, NULL);
    gl->CompileShader(shader);
    gl->GetShaderiv(shader, PREFIX__COMPILE_STATUS, &is_compiled);
    if (!is_compiled) gl->GetShaderInfoLog(shader, sizeof prefix__error_message, NULL, prefix__error_message);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
    return is_compiled;
}

static int prefix__link_program(const prefix__gl* gl, prefix__graph* graph, const prefix__pass* pass,
                                unsigned program) {
    const prefix__json* source = graph->programs->first_child;
    int is_linked = 0;
    for (int i = 0; i < pass->program_index; ++i) source = source->next_sibling;
    const int is_compiled =
        pass->tile_size ? prefix__compile_shader(gl, graph, source, "compute", PREFIX__COMPUTE_SHADER, program)
                        : prefix__compile_shader(gl, graph, source, "vertex", PREFIX__VERTEX_SHADER, program) &&
                              prefix__compile_shader(gl, graph, source, "fragment", PREFIX__FRAGMENT_SHADER, program);
    if (!is_compiled) return 0;
    gl->LinkProgram(program);
    gl->GetProgramiv(program, PREFIX__LINK_STATUS, &is_linked);
    if (!is_linked) gl->GetProgramInfoLog(program, sizeof prefix__error_message, NULL, prefix__error_message);
    return is_linked;
}

static int prefix__build_pass(const prefix__self* self, prefix__pipeline* pipeline, const prefix__pass* pass) {
    const prefix__gl* gl = &self->gl;
    unsigned* program = &pipeline->programs[pass->program_index];
    if (pass->sampler_count > PREFIX__MAX_TEXTURE_UNITS || pass->output_count > PREFIX__MAX_IMAGE_UNITS) {
        return prefix__set_error("invalid graph: pass '%s' has %d inputs and %d outputs; the limits are %d and %d",
                                 pass->name, pass->sampler_count, pass->output_count, PREFIX__MAX_TEXTURE_UNITS,
                                 PREFIX__MAX_IMAGE_UNITS);
    }
    if (pass->tile_size && self->path != PREFIX__COMPUTE)
        return prefix__set_error("invalid graph: pass '%s' has a 'tile', but is not in 'compute'", pass->name);
    if (!*program && !prefix__link_program(gl, &pipeline->graph, pass, *program = gl->CreateProgram())) return 0;
    for (int i = 0; i < pass->sampler_count; ++i)
        pass->samplers[i].location = gl->GetUniformLocation(*program, pass->samplers[i].name);
    for (int i = 0; i < pass->uniform_count; ++i)
        pass->uniforms[i].location = gl->GetUniformLocation(*program, pass->uniforms[i].name);
    if (pass->sampler_count > pipeline->state_usage.texture_unit_count)
        pipeline->state_usage.texture_unit_count = pass->sampler_count;
    pipeline->state_usage.uses_blending |= pass->is_additive;
    return 1;
}

static int prefix__check_extensions(const prefix__self* self, const prefix__graph* graph) {
    if (prefix__has_requirement(graph, "float32_filtering") && !self->has_float_filtering)
        return prefix__set_error("this preset requires OES_texture_float_linear");
    if (prefix__has_requirement(graph, "float32_blending") && self->gl.is_es &&
        !prefix__has_extension(&self->gl, "GL_EXT_float_blend"))
        return prefix__set_error("this preset requires EXT_float_blend");
    return 1;
}

/* Returns 0 on failure. Free the pipeline in either case. */
static int prefix__create_pipeline(const prefix__self* self, prefix__pipeline* pipeline, const char* json_text,
                                   const char* directory) {
    prefix__graph* graph = &pipeline->graph;
    memset(pipeline, 0, sizeof *pipeline);
    pipeline->state_usage = prefix__setup_state_usage;
    pipeline->state_usage.uses_images = self->path == PREFIX__COMPUTE;
    if (!prefix__parse_graph(graph, json_text, "opengl", self->path == PREFIX__COMPUTE ? "compute" : NULL) ||
        !prefix__check_extensions(self, graph))
        return 0;
    pipeline->programs = (unsigned*)prefix__allocate(graph, (size_t)graph->programs->child_count, sizeof(unsigned));
    pipeline->targets = (prefix__target*)prefix__allocate(graph, (size_t)graph->texture_count, sizeof(prefix__target));
    if (graph->has_error) return 0;
    prefix__evaluate_slots(graph);
    for (int i = 0; i < graph->texture_count; ++i) {
        if (graph->textures[i].file && !prefix__load_texture(self, pipeline, i, directory)) return 0;
    }
    for (int i = 0; i < graph->pass_count; ++i) {
        if (!prefix__build_pass(self, pipeline, &graph->passes[i])) return 0;
    }
    return 1;
}

static void prefix__free_pipeline(const prefix__gl* gl, prefix__pipeline* pipeline) {
    for (int i = 0; pipeline->targets && i < pipeline->graph.texture_count; ++i)
        prefix__free_target(gl, &pipeline->targets[i]);
    for (int i = 0; pipeline->programs && i < pipeline->graph.programs->child_count; ++i)
        gl->DeleteProgram(pipeline->programs[i]);
    prefix__free_graph(&pipeline->graph);
}

int prefix__load_graph(prefix__self* self, const char* json_text, const char* directory) {
    prefix__pipeline pipeline;
    prefix__state state;
    if (!json_text) return prefix__set_error("json_text is NULL");
    prefix__save_state(&self->gl, prefix__setup_state_usage, &state);
    const int is_created = prefix__create_pipeline(self, &pipeline, json_text, directory);
    prefix__restore_state(&self->gl, &state);
    prefix__free_pipeline(&self->gl, is_created ? &self->pipeline : &pipeline);
    if (!is_created) return 0;
    self->pipeline = pipeline;
    for (int i = 0; i < PREFIX__COUNT(prefix__float_control_names); ++i) {
        const double* default_value = prefix__find_input(&pipeline.graph, prefix__float_control_names[i]);
        if (default_value) *prefix__get_float_control(&self->controls, i) = (float)*default_value;
    }
    return 1;
}

static int prefix__load_embedded_graph(prefix__self* self, const char* directory) {
    size_t length = 0;
    for (int i = 0; i < PREFIX__COUNT(prefix__graph_lines); ++i) length += strlen(prefix__graph_lines[i]);
    char *const json_text = (char*)calloc(length + 1, 1), *end = json_text;
    if (!json_text) return prefix__set_error("out of memory");
    for (int i = 0; i < PREFIX__COUNT(prefix__graph_lines); end += strlen(prefix__graph_lines[i++]))
        memcpy(end, prefix__graph_lines[i], strlen(prefix__graph_lines[i]));
    const int is_loaded = prefix__load_graph(self, json_text, directory);
    free(json_text);
    return is_loaded;
}

static unsigned prefix__create_sampler(const prefix__gl* gl, int filter) {
    unsigned sampler;
    gl->GenSamplers(1, &sampler);
    gl->SamplerParameteri(sampler, PREFIX__MIN_FILTER, filter);
    gl->SamplerParameteri(sampler, PREFIX__MAG_FILTER, filter);
    gl->SamplerParameteri(sampler, PREFIX__WRAP_S, PREFIX__CLAMP_TO_EDGE);
    gl->SamplerParameteri(sampler, PREFIX__WRAP_T, PREFIX__CLAMP_TO_EDGE);
    return sampler;
}

/* Selects the path, and creates the GL objects that do not depend on the graph. On failure it creates none. */
static int prefix__initialize(prefix__self* self, void* (*get_proc)(const char*), prefix__path requested_path) {
    static const unsigned char black[4] = {0, 0, 0, 0};
    prefix__gl* gl = &self->gl;
    prefix__state state;
    if (!prefix__load_gl(gl, get_proc)) return 0;
    /* Fragment passes are faster on a software renderer. */
    const int prefers_compute = gl->has_compute && !prefix__is_software_renderer(gl);
    self->path = requested_path != PREFIX__AUTO ? requested_path : prefers_compute ? PREFIX__COMPUTE : PREFIX__FRAGMENT;
    if (self->path == PREFIX__COMPUTE && !prefix__load_gl_compute(gl, get_proc)) return 0;
    self->has_float_filtering = !gl->is_es || prefix__has_extension(gl, "GL_OES_texture_float_linear");
    self->has_srgb_control = prefix__has_extension(gl, "GL_EXT_sRGB_write_control");
    self->controls.tonemap = 1;
    gl->GetIntegerv(PREFIX__MAX_TEXTURE_SIZE, &self->max_texture_size);
    gl->GenVertexArrays(1, &self->vertex_array);
    gl->GenFramebuffers(1, &self->framebuffer);
    self->linear_sampler = prefix__create_sampler(gl, PREFIX__LINEAR);
    self->nearest_sampler = prefix__create_sampler(gl, PREFIX__NEAREST);
    prefix__save_state(gl, prefix__setup_state_usage, &state);
    prefix__allocate_target(gl, &self->black, 1, 1, PREFIX__RGBA8, black);
    prefix__restore_state(gl, &state);
    return 1;
}

prefix__self* prefix__create(void* (*get_proc)(const char*), const prefix__options* options) {
    prefix__self* self = (prefix__self*)calloc(1, sizeof *self);
    if (!(self || prefix__set_error("out of memory")) ||
        !prefix__initialize(self, get_proc, options ? options->path : PREFIX__AUTO)) {
        free(self);
        return NULL;
    }
    if (prefix__load_embedded_graph(self, options ? options->folder : NULL)) return self;
    prefix__destroy(self);
    return NULL;
}

/* Evaluates the graph for the current size and controls, and allocates the missing targets of the enabled passes. */
static int prefix__prepare_targets(prefix__self* self) {
    prefix__pipeline* pipeline = &self->pipeline;
    prefix__graph* graph = &pipeline->graph;
    prefix__set_input(graph, "width", self->width);
    prefix__set_input(graph, "height", self->height);
    prefix__set_input(graph, "tonemap", self->controls.tonemap != 0);
    for (int i = 0; i < PREFIX__COUNT(prefix__float_control_names); ++i)
        prefix__set_input(graph, prefix__float_control_names[i], *prefix__get_float_control(&self->controls, i));
    prefix__evaluate_slots(graph);
    for (const prefix__pass* pass = graph->passes; pass < graph->passes + graph->pass_count; ++pass) {
        for (int i = 0; i < pass->output_count && prefix__is_pass_enabled(graph, pass); ++i) {
            const int index = pass->output_indices[i];
            const prefix__texture* texture = &graph->textures[index];
            pipeline->targets[index].is_written = 0;
            if (pipeline->targets[index].texture) continue;
            if (prefix__check_size(self, pass->name, graph->slots[texture->width_slot],
                                   graph->slots[texture->height_slot]) &&
                prefix__allocate_texture(self, pipeline, index, NULL))
                continue;
            prefix__free_target(&self->gl, &pipeline->targets[index]);
            return 0;
        }
    }
    return 1;
}

int prefix__resize(prefix__self* self, int width, int height) {
    prefix__pipeline* pipeline = &self->pipeline;
    prefix__state state;
    if (!prefix__check_size(self, "the frame", width, height)) return 0;
    if (width == self->width && height == self->height) return 1;
    for (int i = 0; i < pipeline->graph.texture_count; ++i) {
        if (!pipeline->graph.textures[i].file) prefix__free_target(&self->gl, &pipeline->targets[i]);
    }
    self->width = width;
    self->height = height;
    prefix__save_state(&self->gl, prefix__setup_state_usage, &state);
    const int is_allocated = prefix__prepare_targets(self);
    prefix__restore_state(&self->gl, &state);
    if (!is_allocated) self->width = 0;
    return is_allocated;
}

static void prefix__set_uniform(const prefix__gl* gl, const prefix__uniform* uniform) {
    const int location = uniform->location, count = uniform->value_count / prefix__component_counts[uniform->type];
    const float* values = uniform->values;
    switch (uniform->type) {
        case PREFIX__TYPE_INT: gl->Uniform1i(location, (int)values[0]); break;
        case PREFIX__TYPE_IVEC2: gl->Uniform2i(location, (int)values[0], (int)values[1]); break;
        case PREFIX__TYPE_VEC2: gl->Uniform2fv(location, count, values); break;
        case PREFIX__TYPE_VEC3: gl->Uniform3fv(location, count, values); break;
        case PREFIX__TYPE_VEC4: gl->Uniform4fv(location, count, values); break;
        default: gl->Uniform1fv(location, count, values);
    }
}

static unsigned prefix__get_output_format(const prefix__self* self) {
    return self->controls.tonemap ? PREFIX__RGBA8 : PREFIX__RGBA16F;
}

/* Whether ES sRGB-encodes writes to the bound framebuffer. Unlike OpenGL, core ES cannot disable that. */
static int prefix__is_target_encoding(const prefix__self* self) {
    const prefix__gl* gl = &self->gl;
    int attachment = 0, encoding = 0;
    if (self->has_srgb_control && !gl->IsEnabled(PREFIX__FRAMEBUFFER_SRGB)) return 0;
    gl->GetIntegerv(PREFIX__DRAW_BUFFER0, &attachment);
    if (!attachment) return 0;
    gl->GetFramebufferAttachmentParameteriv(PREFIX__DRAW_FRAMEBUFFER, (unsigned)attachment,
                                            PREFIX__ATTACHMENT_COLOR_ENCODING, &encoding);
    return encoding == PREFIX__SRGB;
}

static void prefix__bind_pass(const prefix__self* self, const prefix__pass* pass, unsigned scene) {
    const prefix__gl* gl = &self->gl;
    const prefix__pipeline* pipeline = &self->pipeline;
    gl->UseProgram(pipeline->programs[pass->program_index]);
    for (int unit = 0; unit < pass->sampler_count; ++unit) {
        const int index = prefix__resolve_sampler(&pipeline->graph, &pass->samplers[unit]);
        const prefix__texture* texture = index >= 0 ? &pipeline->graph.textures[index] : NULL;
        const int is_unfiltered = texture && texture->file && texture->format == PREFIX__FORMAT_RGBA32F;
        gl->ActiveTexture((unsigned)(PREFIX__TEXTURE0 + unit));
        gl->BindTexture(PREFIX__TEXTURE_2D, texture                  ? pipeline->targets[index].texture
                                            : index == PREFIX__SCENE ? scene
                                                                     : self->black.texture);
        gl->BindSampler((unsigned)unit, is_unfiltered ? self->nearest_sampler : self->linear_sampler);
        gl->Uniform1i(pass->samplers[unit].location, unit);
    }
    for (int i = 0; i < pass->uniform_count; ++i) prefix__set_uniform(gl, &pass->uniforms[i]);
}

static void prefix__dispatch_pass(const prefix__self* self, const prefix__pass* pass,
                                  const prefix__target* last_target) {
    const prefix__gl* gl = &self->gl;
    for (int i = 0; i < pass->output_count; ++i) {
        const int index = pass->output_indices[i];
        /* An image store requires a barrier after the passes that read the previous contents of its target. */
        if (self->pipeline.targets[index].is_written) gl->Barrier(PREFIX__IMAGE_BARRIER);
        gl->BindImageTexture((unsigned)i, self->pipeline.targets[index].texture, 0, 0, 0, PREFIX__WRITE_ONLY,
                             (unsigned)prefix__gl_formats[self->pipeline.graph.textures[index].format]);
    }
    if (!pass->output_count)
        gl->BindImageTexture(0, last_target->texture, 0, 0, 0, PREFIX__WRITE_ONLY, prefix__get_output_format(self));
    gl->DispatchCompute((unsigned)((last_target->width + pass->tile_size - 1) / pass->tile_size),
                        (unsigned)((last_target->height + pass->tile_size - 1) / pass->tile_size), 1);
    gl->Barrier((unsigned)(pass->output_count ? PREFIX__FETCH_BARRIER : PREFIX__ALL_BARRIERS));
}

static void prefix__rasterize_pass(const prefix__self* self, const prefix__pass* pass, const prefix__target* target) {
    const prefix__gl* gl = &self->gl;
    if (self->path == PREFIX__COMPUTE && pass->output_count) gl->Barrier(PREFIX__FRAMEBUFFER_BARRIER);
    gl->BindFramebuffer(PREFIX__DRAW_FRAMEBUFFER, target->framebuffer);
    if (gl->is_es && !pass->output_count) {
        gl->Uniform1i(gl->GetUniformLocation(self->pipeline.programs[pass->program_index], "isTargetSrgb"),
                      prefix__is_target_encoding(self));
    }
    gl->Viewport(0, 0, target->width, target->height);
    if (self->pipeline.state_usage.uses_blending) prefix__set_blending(gl, pass->is_additive);
    gl->DrawArrays(PREFIX__TRIANGLES, 0, 3);
}

typedef struct {
    const prefix__self* self;
    unsigned scene;
    prefix__target output;
} prefix__frame;

static void prefix__draw_pass(void* context, const prefix__pass* pass) {
    const prefix__frame* frame = (const prefix__frame*)context;
    prefix__target* targets = frame->self->pipeline.targets;
    /* The compute path has two output passes: a dispatch for a texture, and a draw call for a framebuffer. */
    if (!pass->output_count && (pass->tile_size != 0) != (frame->output.texture != 0)) return;
    prefix__bind_pass(frame->self, pass, frame->scene);
    (pass->tile_size ? prefix__dispatch_pass : prefix__rasterize_pass)(
        frame->self, pass,
        pass->output_count ? &targets[pass->output_indices[pass->output_count - 1]] : &frame->output);
    for (int i = 0; i < pass->output_count; ++i) targets[pass->output_indices[i]].is_written = 1;
}

/* The final pass stores into `texture` if it is non-zero, and otherwise draws into `framebuffer`. */
static void prefix__run_passes(prefix__self* self, unsigned scene, unsigned texture, unsigned framebuffer) {
    prefix__frame frame = {self, scene, {texture, framebuffer, self->width, self->height, 0}};
    prefix__run_frame(&self->pipeline.graph, prefix__draw_pass, &frame);
    if (self->path == PREFIX__COMPUTE && !texture) self->gl.Barrier(PREFIX__IMAGE_BARRIER);
}

/* A texture that cannot be filtered samples as black. ES 3.0 reports a texture's format only through a framebuffer. */
static int prefix__check_scene(const prefix__self* self, unsigned scene) {
    const prefix__gl* gl = &self->gl;
    int red_bits = 0;
    if (self->has_float_filtering) return 1;
    gl->BindFramebuffer(PREFIX__DRAW_FRAMEBUFFER, self->framebuffer);
    gl->FramebufferTexture2D(PREFIX__DRAW_FRAMEBUFFER, PREFIX__COLOR_ATTACHMENT0, PREFIX__TEXTURE_2D, scene, 0);
    gl->GetFramebufferAttachmentParameteriv(PREFIX__DRAW_FRAMEBUFFER, PREFIX__COLOR_ATTACHMENT0,
                                            PREFIX__ATTACHMENT_RED_SIZE, &red_bits);
    gl->FramebufferTexture2D(PREFIX__DRAW_FRAMEBUFFER, PREFIX__COLOR_ATTACHMENT0, PREFIX__TEXTURE_2D, 0, 0);
    return red_bits < 32 ||
           prefix__set_error("a 32-bit float hdr_texture requires OES_texture_float_linear; use RGBA16F instead");
}

static int prefix__begin_frame(prefix__self* self, unsigned scene, prefix__state* state) {
    if (!self->width) return prefix__set_error("call prefix__resize first");
    if (!self->pipeline.graph.has_hdr_output && !self->controls.tonemap)
        return prefix__set_error("this preset blends after the tone curve, so tonemap must be non-zero");
    prefix__save_state(&self->gl, self->pipeline.state_usage, state);
    self->gl.BindVertexArray(self->vertex_array);
    if (prefix__check_scene(self, scene) && prefix__prepare_targets(self)) return 1;
    prefix__restore_state(&self->gl, state);
    return 0;
}

int prefix__apply(prefix__self* self, unsigned hdr_texture, unsigned framebuffer) {
    prefix__state state;
    if (!prefix__begin_frame(self, hdr_texture, &state)) return 0;
    prefix__run_passes(self, hdr_texture, 0, framebuffer);
    prefix__restore_state(&self->gl, &state);
    return 1;
}

/* Returns 0 without rendering if a compute pass cannot write `texture`. */
static int prefix__store_to_texture(prefix__self* self, unsigned scene, unsigned texture) {
    const prefix__gl* gl = &self->gl;
    int width = 0, height = 0, format = 0, filter = 0;
    if (self->path != PREFIX__COMPUTE) return 0;
    gl->BindTexture(PREFIX__TEXTURE_2D, texture);
    gl->GetTexLevelParameteriv(PREFIX__TEXTURE_2D, 0, PREFIX__TEXTURE_WIDTH, &width);
    gl->GetTexLevelParameteriv(PREFIX__TEXTURE_2D, 0, PREFIX__TEXTURE_HEIGHT, &height);
    gl->GetTexLevelParameteriv(PREFIX__TEXTURE_2D, 0, PREFIX__TEXTURE_FORMAT, &format);
    /* An image store has no effect on a mipmap-incomplete texture. */
    gl->GetTexParameteriv(PREFIX__TEXTURE_2D, PREFIX__MIN_FILTER, &filter);
    if (width != self->width || height != self->height || (unsigned)format != prefix__get_output_format(self) ||
        (filter != PREFIX__NEAREST && filter != PREFIX__LINEAR))
        return 0;
    prefix__run_passes(self, scene, texture, 0);
    return 1;
}

static int prefix__draw_to_texture(prefix__self* self, unsigned scene, unsigned texture) {
    const prefix__gl* gl = &self->gl;
    gl->BindFramebuffer(PREFIX__DRAW_FRAMEBUFFER, self->framebuffer);
    gl->FramebufferTexture2D(PREFIX__DRAW_FRAMEBUFFER, PREFIX__COLOR_ATTACHMENT0, PREFIX__TEXTURE_2D, texture, 0);
    const int is_complete = gl->CheckFramebufferStatus(PREFIX__DRAW_FRAMEBUFFER) == PREFIX__FRAMEBUFFER_COMPLETE;
    if (is_complete) prefix__run_passes(self, scene, 0, self->framebuffer);
    /* Detaches `texture`, because an attachment keeps its memory allocated after the caller deletes it. */
    gl->FramebufferTexture2D(PREFIX__DRAW_FRAMEBUFFER, PREFIX__COLOR_ATTACHMENT0, PREFIX__TEXTURE_2D, 0, 0);
    return is_complete || prefix__set_error("target_texture is not color-renderable");
}

int prefix__apply_to_texture(prefix__self* self, unsigned hdr_texture, unsigned target_texture) {
    prefix__state state;
    if (!prefix__begin_frame(self, hdr_texture, &state)) return 0;
    const int succeeded = prefix__store_to_texture(self, hdr_texture, target_texture) ||
                          prefix__draw_to_texture(self, hdr_texture, target_texture);
    prefix__restore_state(&self->gl, &state);
    return succeeded;
}

void prefix__destroy(prefix__self* self) {
    if (!self) return;
    prefix__free_pipeline(&self->gl, &self->pipeline);
    prefix__free_target(&self->gl, &self->black);
    self->gl.DeleteSamplers(1, &self->linear_sampler);
    self->gl.DeleteSamplers(1, &self->nearest_sampler);
    self->gl.DeleteFramebuffers(1, &self->framebuffer);
    self->gl.DeleteVertexArrays(1, &self->vertex_array);
    free(self);
}

prefix__controls* prefix__controls_of(prefix__self* self) { return &self->controls; }

prefix__path prefix__path_of(const prefix__self* self) { return self->path; }
