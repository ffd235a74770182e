/* ---- OpenGL constants and entry points ---- */

enum {
    PREFIX__TEXTURE_2D = 0x0DE1,
    PREFIX__TEXTURE0 = 0x84C0,
    PREFIX__ACTIVE_TEXTURE = 0x84E0,
    PREFIX__TEXTURE_BINDING = 0x8069,
    PREFIX__SAMPLER_BINDING = 0x8919,
    PREFIX__MAG_FILTER = 0x2800,
    PREFIX__MIN_FILTER = 0x2801,
    PREFIX__NEAREST = 0x2600,
    PREFIX__LINEAR = 0x2601,
    PREFIX__WRAP_S = 0x2802,
    PREFIX__WRAP_T = 0x2803,
    PREFIX__CLAMP_TO_EDGE = 0x812F,
    PREFIX__RGBA8 = 0x8058,
    PREFIX__RGB10A2 = 0x8059,
    PREFIX__R11G11B10F = 0x8C3A,
    PREFIX__RGBA16F = 0x881A,
    PREFIX__RGBA32F = 0x8814,
    PREFIX__RGB = 0x1907,
    PREFIX__RGBA = 0x1908,
    PREFIX__UNSIGNED_BYTE = 0x1401,
    PREFIX__UNSIGNED_2_10_10_10 = 0x8368,
    PREFIX__HALF_FLOAT = 0x140B,
    PREFIX__FLOAT = 0x1406,
    PREFIX__DRAW_FRAMEBUFFER = 0x8CA9,
    PREFIX__DRAW_FRAMEBUFFER_BINDING = 0x8CA6,
    PREFIX__COLOR_ATTACHMENT0 = 0x8CE0,
    PREFIX__FRAMEBUFFER_COMPLETE = 0x8CD5,
    PREFIX__DRAW_BUFFER0 = 0x8825,
    PREFIX__ATTACHMENT_COLOR_ENCODING = 0x8210,
    PREFIX__ATTACHMENT_RED_SIZE = 0x8212,
    PREFIX__SRGB = 0x8C40,
    PREFIX__FRAMEBUFFER_SRGB = 0x8DB9,
    PREFIX__VIEWPORT = 0x0BA2,
    PREFIX__CURRENT_PROGRAM = 0x8B8D,
    PREFIX__VERTEX_ARRAY_BINDING = 0x85B5,
    PREFIX__UNPACK_BUFFER = 0x88EC,
    PREFIX__UNPACK_BUFFER_BINDING = 0x88EF,
    PREFIX__UNPACK_ROW_LENGTH = 0x0CF2,
    PREFIX__BLEND = 0x0BE2,
    PREFIX__FUNC_ADD = 0x8006,
    PREFIX__COLOR_WRITEMASK = 0x0C23,
    PREFIX__POLYGON_MODE = 0x0B40,
    PREFIX__FRONT_AND_BACK = 0x0408,
    PREFIX__FILL = 0x1B02,
    PREFIX__TRIANGLES = 4,
    PREFIX__FRAGMENT_SHADER = 0x8B30,
    PREFIX__VERTEX_SHADER = 0x8B31,
    PREFIX__COMPUTE_SHADER = 0x91B9,
    PREFIX__COMPILE_STATUS = 0x8B81,
    PREFIX__LINK_STATUS = 0x8B82,
    PREFIX__RENDERER = 0x1F01,
    PREFIX__VERSION = 0x1F02,
    PREFIX__EXTENSIONS = 0x1F03,
    PREFIX__NUM_EXTENSIONS = 0x821D,
    PREFIX__MAJOR_VERSION = 0x821B,
    PREFIX__MINOR_VERSION = 0x821C,
    PREFIX__MAX_TEXTURE_SIZE = 0x0D33,
    PREFIX__WRITE_ONLY = 0x88B9,
    PREFIX__FETCH_BARRIER = 0x8,
    PREFIX__IMAGE_BARRIER = 0x20,
    PREFIX__FRAMEBUFFER_BARRIER = 0x400,
    PREFIX__ALL_BARRIERS = -1,
    PREFIX__TEXTURE_WIDTH = 0x1000,
    PREFIX__TEXTURE_HEIGHT = 0x1001,
    PREFIX__TEXTURE_FORMAT = 0x1003
};

/* clang-format off */
#define PREFIX__GL_COMMON(X) \
    X(void, ActiveTexture, (unsigned)) \
    X(void, AttachShader, (unsigned, unsigned)) \
    X(void, BindBuffer, (unsigned, unsigned)) \
    X(void, BindFramebuffer, (unsigned, unsigned)) \
    X(void, BindSampler, (unsigned, unsigned)) \
    X(void, BindTexture, (unsigned, unsigned)) \
    X(void, BindVertexArray, (unsigned)) \
    X(void, BlendEquationSeparate, (unsigned, unsigned)) \
    X(void, BlendFuncSeparate, (unsigned, unsigned, unsigned, unsigned)) \
    X(unsigned, CheckFramebufferStatus, (unsigned)) \
    X(void, ColorMask, (unsigned char, unsigned char, unsigned char, unsigned char)) \
    X(void, CompileShader, (unsigned)) \
    X(unsigned, CreateProgram, (void)) \
    X(unsigned, CreateShader, (unsigned)) \
    X(void, DeleteFramebuffers, (int, const unsigned*)) \
    X(void, DeleteProgram, (unsigned)) \
    X(void, DeleteSamplers, (int, const unsigned*)) \
    X(void, DeleteShader, (unsigned)) \
    X(void, DeleteTextures, (int, const unsigned*)) \
    X(void, DeleteVertexArrays, (int, const unsigned*)) \
    X(void, Disable, (unsigned)) \
    X(void, DrawArrays, (unsigned, int, int)) \
    X(void, Enable, (unsigned)) \
    X(void, FramebufferTexture2D, (unsigned, unsigned, unsigned, unsigned, int)) \
    X(void, GenFramebuffers, (int, unsigned*)) \
    X(void, GenSamplers, (int, unsigned*)) \
    X(void, GenTextures, (int, unsigned*)) \
    X(void, GenVertexArrays, (int, unsigned*)) \
    X(void, GetFramebufferAttachmentParameteriv, (unsigned, unsigned, unsigned, int*)) \
    X(void, GetIntegeri_v, (unsigned, unsigned, int*)) \
    X(void, GetIntegerv, (unsigned, int*)) \
    X(void, GetProgramInfoLog, (unsigned, int, int*, char*)) \
    X(void, GetProgramiv, (unsigned, unsigned, int*)) \
    X(void, GetShaderInfoLog, (unsigned, int, int*, char*)) \
    X(void, GetShaderiv, (unsigned, unsigned, int*)) \
    X(const char*, GetString, (unsigned)) \
    X(const char*, GetStringi, (unsigned, unsigned)) \
    X(int, GetUniformLocation, (unsigned, const char*)) \
    X(unsigned char, IsEnabled, (unsigned)) \
    X(void, LinkProgram, (unsigned)) \
    X(void, PixelStorei, (unsigned, int)) \
    X(void, SamplerParameteri, (unsigned, unsigned, int)) \
    X(void, ShaderSource, (unsigned, int, const char* const*, const int*)) \
    X(void, TexImage2D, (unsigned, int, int, int, int, int, unsigned, unsigned, const void*)) \
    X(void, TexParameteri, (unsigned, unsigned, int)) \
    X(void, Uniform1fv, (int, int, const float*)) \
    X(void, Uniform2fv, (int, int, const float*)) \
    X(void, Uniform3fv, (int, int, const float*)) \
    X(void, Uniform4fv, (int, int, const float*)) \
    X(void, Uniform1i, (int, int)) \
    X(void, Uniform2i, (int, int, int)) \
    X(void, UseProgram, (unsigned)) \
    X(void, Viewport, (int, int, int, int))
#define PREFIX__GL_DESKTOP(X) \
    X(void, PolygonMode, (unsigned, unsigned)) \
    X(void, Enablei, (unsigned, unsigned)) \
    X(void, Disablei, (unsigned, unsigned)) \
    X(void, ColorMaski, (unsigned, unsigned char, unsigned char, unsigned char, unsigned char))
#define PREFIX__GL_COMPUTE(X) \
    X(void, BindImageTexture, (unsigned, unsigned, int, unsigned char, int, unsigned, unsigned)) \
    X(void, DispatchCompute, (unsigned, unsigned, unsigned)) \
    X(void, GetTexLevelParameteriv, (unsigned, int, unsigned, int*)) \
    X(void, GetTexParameteriv, (unsigned, unsigned, int*)) \
    X(void, Barrier, (unsigned))
/* clang-format on */

#ifdef _WIN32
#define PREFIX__DECLARE(result, name, parameters) result(__stdcall* name) parameters;
#else
#define PREFIX__DECLARE(result, name, parameters) result(*name) parameters;
#endif
typedef struct {
    PREFIX__GL_COMMON(PREFIX__DECLARE)
    PREFIX__GL_DESKTOP(PREFIX__DECLARE) PREFIX__GL_COMPUTE(PREFIX__DECLARE) int is_es, has_compute;
} prefix__gl;

/* Loads the entry points. Returns 0 if the current context is older than OpenGL 3.3 or ES 3.0. */
static int prefix__load_gl(prefix__gl* gl, void* (*get_proc)(const char*)) {
    int major = 0, minor = 0;
    /* Windows defines a MemoryBarrier macro, so the glMemoryBarrier pointer is named Barrier. */
#define PREFIX__LOAD(result, name, parameters)                                             \
    {                                                                                      \
        const char* full_name = strcmp(#name, "Barrier") ? "gl" #name : "glMemoryBarrier"; \
        void* address = get_proc(full_name);                                               \
        if (!address) return prefix__set_error("missing GL function %s", full_name);       \
        memcpy(&gl->name, &address, sizeof address);                                       \
    }
    PREFIX__GL_COMMON(PREFIX__LOAD)
    if (!gl->GetString(PREFIX__VERSION)) return prefix__set_error("no OpenGL context is current");
    gl->is_es = !strncmp(gl->GetString(PREFIX__VERSION), "OpenGL ES", 9);
    gl->GetIntegerv(PREFIX__MAJOR_VERSION, &major);
    gl->GetIntegerv(PREFIX__MINOR_VERSION, &minor);
    if (10 * major + minor < (gl->is_es ? 30 : 33))
        return prefix__set_error("requires OpenGL 3.3 or ES 3.0, found %s", gl->GetString(PREFIX__VERSION));
    if (gl->is_es) return 1;
    PREFIX__GL_DESKTOP(PREFIX__LOAD)
    gl->has_compute = 10 * major + minor >= 43;
    return 1;
}

static int prefix__load_gl_compute(prefix__gl* gl, void* (*get_proc)(const char*)) {
    if (!gl->has_compute) return prefix__set_error("the compute path requires OpenGL 4.3");
    PREFIX__GL_COMPUTE(PREFIX__LOAD)
    return 1;
}

static int prefix__has_extension(const prefix__gl* gl, const char* name) {
    int extension_count = 0;
    gl->GetIntegerv(PREFIX__NUM_EXTENSIONS, &extension_count);
    while (extension_count-- > 0) {
        if (!strcmp(gl->GetStringi(PREFIX__EXTENSIONS, (unsigned)extension_count), name)) return 1;
    }
    return 0;
}

static int prefix__is_software_renderer(const prefix__gl* gl) {
    const char* name = gl->GetString(PREFIX__RENDERER);
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader") ||
           strstr(name, "Basic Render");
}
