#ifndef PREFIX__H
#define PREFIX__H

#ifdef __cplusplus
extern "C" {
#endif

/* This type name is "bloom" or ends in "_bloom", so no variable or parameter may have such a name. */
typedef struct prefix__self prefix__self;

/* Runtime parameters, initialized to the preset's values. */
typedef struct {
    float exposure; /* Exposure in stops. */
    float intensity;
    float threshold;
    float tint[3];
    int tonemap; /* If 0, the output is the linear scene plus bloom, before exposure. */
} prefix__controls;

typedef enum { PREFIX__AUTO, PREFIX__FRAGMENT, PREFIX__COMPUTE } prefix__path;

typedef struct {
    const char* folder; /* The directory of the preset's texture files. NULL is the working directory. */
    prefix__path path;
} prefix__options;

/* `get_proc` is a GL loader such as SDL_GL_GetProcAddress. `options` may be NULL. Returns NULL on failure. */
prefix__self* prefix__create(void* (*get_proc)(const char* name), const prefix__options* options);
/* The next three functions return 0 on failure. The output starts at the target's bottom-left corner. */
int prefix__resize(prefix__self* self, int width, int height);
int prefix__apply(prefix__self* self, unsigned hdr_texture, unsigned framebuffer);
/* The compute path writes `target_texture` without a draw call if it has the frame's size, no mipmap filter, and the
 * format RGBA8 (RGBA16F if `tonemap` is 0). */
int prefix__apply_to_texture(prefix__self* self, unsigned hdr_texture, unsigned target_texture);
/* Replaces the running graph with `json_text`, the contents of an export's .graph.json file. `directory` has its
 * texture files; NULL is the working directory. The controls other than `tonemap` take the new preset's values. On
 * failure it returns 0 and changes nothing. */
int prefix__load_graph(prefix__self* self, const char* json_text, const char* directory);
void prefix__destroy(prefix__self* self);

/* Returns the runtime parameters, which may be modified at any time. */
prefix__controls* prefix__controls_of(prefix__self* self);
/* Returns PREFIX__FRAGMENT or PREFIX__COMPUTE. */
prefix__path prefix__path_of(const prefix__self* self);
/* Returns the error message of the most recent failure. */
const char* prefix__error(void);

#ifdef __cplusplus
}
#endif
#endif
