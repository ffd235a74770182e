/* ---- Render graph interpreter ----
 * Sizes, uniforms and pass conditions are slots in an array of numbers. The first slots are the named inputs, and each
 * instruction computes the next slot from earlier ones. This section makes no graphics call. */

#include <math.h>

enum { PREFIX__GRAPH_VERSION = 1, PREFIX__SCENE = -1, PREFIX__BLACK = -2 };

/* Each enumeration is followed by its names in the graph data. */
enum {
    PREFIX__CONSTANT,
    PREFIX__ADD,
    PREFIX__SUBTRACT,
    PREFIX__MULTIPLY,
    PREFIX__DIVIDE,
    PREFIX__GREATER,
    PREFIX__MAX,
    PREFIX__FLOOR,
    PREFIX__LOG2,
    PREFIX__EXP2
};
static const char* const prefix__operator_names[] = {"constant", "add",   "subtract", "multiply", "divide", "greater",
                                                     "max",      "floor", "log2",     "exp2",     NULL};
enum {
    PREFIX__FORMAT_RGBA8,
    PREFIX__FORMAT_RGB10A2,
    PREFIX__FORMAT_R11G11B10F,
    PREFIX__FORMAT_RGBA16F,
    PREFIX__FORMAT_RGBA32F
};
static const char* const prefix__format_names[] = {"rgba8", "rgb10a2", "r11g11b10f", "rgba16f", "rgba32f", NULL};
enum {
    PREFIX__TYPE_FLOAT,
    PREFIX__TYPE_VEC2,
    PREFIX__TYPE_VEC3,
    PREFIX__TYPE_VEC4,
    PREFIX__TYPE_INT,
    PREFIX__TYPE_IVEC2
};
static const char* const prefix__type_names[] = {"float", "vec2", "vec3", "vec4", "int", "ivec2", NULL};
static const int prefix__component_counts[] = {1, 2, 3, 4, 1, 2};

typedef struct {
    int op, left_slot, right_slot;
    double constant;
} prefix__instruction;

typedef struct {
    int width_slot, height_slot, format;
    const char* file; /* NULL for a render target. */
} prefix__texture;

/* The engine adapter owns the `location` members. */
typedef struct {
    const char* name;
    int texture_index, condition_slot, location;
} prefix__sampler;

typedef struct {
    const char* name;
    int type, value_count, location;
    int* slots;
    float* values;
} prefix__uniform;

typedef struct {
    const char* name;
    int program_index, condition_slot, is_constant, is_additive, has_run;
    int tile_size; /* 0 for a draw call. */
    int sampler_count, uniform_count, output_count;
    prefix__sampler* samplers;
    prefix__uniform* uniforms;
    int* output_indices; /* A pass with no outputs writes the game's target. */
} prefix__pass;

/* The header of an allocation. The union aligns the bytes that follow it. */
typedef union prefix__allocation {
    union prefix__allocation* next;
    double alignment;
} prefix__allocation;

typedef struct {
    prefix__allocation* allocations;
    /* The first error is kept, and later reads return empty values, so that the readers need no error paths. */
    int has_error;
    int has_hdr_output, has_stale_slots;
    const prefix__json *programs, *requirements;
    int input_count, slot_count, texture_count, pass_count;
    const char** input_names;
    double* slots;
    prefix__instruction* instructions;
    prefix__texture* textures;
    prefix__pass* passes;
} prefix__graph;

/* Returns 1 if this is the graph's first error, in which case the caller sets the message. */
static int prefix__flag_error(prefix__graph* graph) { return graph->has_error ? 0 : (graph->has_error = 1); }

/* Returns zeroed memory that lives as long as `graph`, or NULL if the graph has an error. */
static void* prefix__allocate(prefix__graph* graph, size_t count, size_t element_size) {
    if (graph->has_error) return NULL;
    prefix__allocation* allocation = (prefix__allocation*)calloc(1, sizeof *allocation + count * element_size);
    if (!allocation) {
        graph->has_error = !prefix__set_error("out of memory");
        return NULL;
    }
    allocation->next = graph->allocations;
    graph->allocations = allocation;
    return allocation + 1;
}

static void prefix__free_graph(prefix__graph* graph) {
    while (graph->allocations) {
        prefix__allocation* next = graph->allocations->next;
        free(graph->allocations);
        graph->allocations = next;
    }
    memset(graph, 0, sizeof *graph);
}

/* Returns `node` if it has `type`, and otherwise an empty value. `node` may be NULL. */
static const prefix__json* prefix__check_type(prefix__graph* graph, const prefix__json* node, const char* name,
                                              prefix__json_type type) {
    static const char* const type_names[] = {"null", "a boolean", "a number", "a string", "an array", "an object"};
    static const prefix__json empty_value = {PREFIX__JSON_NULL, "", "", 0, 0, NULL, NULL};
    if (node && node->type == type) return node;
    if (prefix__flag_error(graph)) prefix__set_error("invalid graph: '%s' must be %s", name, type_names[type]);
    return &empty_value;
}

static const prefix__json* prefix__read_member(prefix__graph* graph, const prefix__json* object, const char* key,
                                               prefix__json_type type) {
    return prefix__check_type(graph, prefix__find_member(object, key), key, type);
}

static int prefix__check_integer(prefix__graph* graph, const prefix__json* node, const char* name, int min, int max) {
    const double number = prefix__check_type(graph, node, name, PREFIX__JSON_NUMBER)->number;
    if (number >= min && number <= max && number == floor(number)) return (int)number;
    if (prefix__flag_error(graph))
        prefix__set_error("invalid graph: '%s' is %g; expected an integer from %d to %d", name, number, min, max);
    return 0;
}

static int prefix__read_integer(prefix__graph* graph, const prefix__json* object, const char* key, int min, int max) {
    return prefix__check_integer(graph, prefix__find_member(object, key), key, min, max);
}

/* Returns the index of the string `node` in the NULL-terminated `choices`. */
static int prefix__check_choice(prefix__graph* graph, const prefix__json* node, const char* name,
                                const char* const* choices) {
    const char* string = prefix__check_type(graph, node, name, PREFIX__JSON_STRING)->string;
    for (int i = 0; choices[i]; ++i) {
        if (!strcmp(choices[i], string)) return i;
    }
    if (prefix__flag_error(graph)) prefix__set_error("invalid graph: '%s' has the unknown value '%.80s'", name, string);
    return 0;
}

/* Allocates one element for each value of the array `key`, and sets `count` and `first_value`. */
static void* prefix__read_array(prefix__graph* graph, const prefix__json* object, const char* key, size_t element_size,
                                int* count, const prefix__json** first_value) {
    const prefix__json* array = prefix__read_member(graph, object, key, PREFIX__JSON_ARRAY);
    void* elements = prefix__allocate(graph, (size_t)array->child_count, element_size);
    *count = elements ? array->child_count : 0;
    *first_value = elements ? array->first_child : NULL;
    return elements;
}

static int* prefix__read_indices(prefix__graph* graph, const prefix__json* object, const char* key, int max,
                                 int* count) {
    const prefix__json* node;
    int* indices = (int*)prefix__read_array(graph, object, key, sizeof *indices, count, &node);
    for (int i = 0; node; node = node->next_sibling) indices[i++] = prefix__check_integer(graph, node, key, 0, max);
    return indices;
}

static void prefix__read_slots(prefix__graph* graph, const prefix__json* root, const prefix__json* section) {
    const prefix__json *input, *formula;
    int instruction_count;
    graph->input_names =
        (const char**)prefix__read_array(graph, root, "inputs", sizeof(char*), &graph->input_count, &input);
    graph->instructions = (prefix__instruction*)prefix__read_array(
        graph, section, "formulas", sizeof(prefix__instruction), &instruction_count, &formula);
    graph->slots =
        (double*)prefix__allocate(graph, (size_t)graph->input_count + (size_t)instruction_count, sizeof(double));
    if (!graph->slots) return;
    for (; input; input = input->next_sibling, ++graph->slot_count) {
        graph->input_names[graph->slot_count] = prefix__read_member(graph, input, "name", PREFIX__JSON_STRING)->string;
        graph->slots[graph->slot_count] = prefix__read_member(graph, input, "default", PREFIX__JSON_NUMBER)->number;
    }
    for (prefix__instruction* instruction = graph->instructions; formula;
         formula = formula->next_sibling, ++instruction, ++graph->slot_count) {
        const prefix__json* op = prefix__check_type(graph, formula, "formula", PREFIX__JSON_ARRAY)->first_child;
        const prefix__json* left = op ? op->next_sibling : NULL;
        instruction->op = prefix__check_choice(graph, op, "operator", prefix__operator_names);
        if (instruction->op == PREFIX__CONSTANT) {
            instruction->constant = prefix__check_type(graph, left, "constant", PREFIX__JSON_NUMBER)->number;
            continue;
        }
        instruction->left_slot = prefix__check_integer(graph, left, "operand", 0, graph->slot_count - 1);
        instruction->right_slot =
            prefix__check_integer(graph, left ? left->next_sibling : NULL, "operand", 0, graph->slot_count - 1);
    }
}

static void prefix__read_texture(prefix__graph* graph, const prefix__json* node, prefix__texture* texture) {
    texture->width_slot = prefix__read_integer(graph, node, "width", 0, graph->slot_count - 1);
    texture->height_slot = prefix__read_integer(graph, node, "height", 0, graph->slot_count - 1);
    texture->format = prefix__check_choice(graph, prefix__find_member(node, "format"), "format", prefix__format_names);
    if (prefix__find_member(node, "file"))
        texture->file = prefix__read_member(graph, node, "file", PREFIX__JSON_STRING)->string;
}

static void prefix__read_uniform(prefix__graph* graph, const prefix__json* node, prefix__uniform* uniform) {
    uniform->name = prefix__read_member(graph, node, "name", PREFIX__JSON_STRING)->string;
    uniform->type = prefix__check_choice(graph, prefix__find_member(node, "type"), "type", prefix__type_names);
    const int component_count = prefix__component_counts[uniform->type];
    prefix__read_integer(graph, node, "components", component_count, component_count);
    uniform->slots = prefix__read_indices(graph, node, "values", graph->slot_count - 1, &uniform->value_count);
    uniform->values = (float*)prefix__allocate(graph, (size_t)uniform->value_count, sizeof(float));
    if ((!uniform->value_count || uniform->value_count % component_count) && prefix__flag_error(graph)) {
        prefix__set_error("invalid graph: 'values' has %d elements; expected a positive multiple of %d",
                          uniform->value_count, component_count);
    }
}

static void prefix__read_pass(prefix__graph* graph, const prefix__json* node, prefix__pass* pass) {
    const prefix__json* child;
    pass->name = prefix__read_member(graph, node, "name", PREFIX__JSON_STRING)->string;
    pass->program_index = prefix__read_integer(graph, node, "program", 0, graph->programs->child_count - 1);
    pass->condition_slot = prefix__read_integer(graph, node, "when", 0, graph->slot_count - 1);
    pass->is_constant = prefix__read_member(graph, node, "once", PREFIX__JSON_BOOLEAN)->number != 0;
    pass->is_additive = prefix__read_member(graph, node, "adds", PREFIX__JSON_BOOLEAN)->number != 0;
    if (prefix__find_member(node, "tile")) pass->tile_size = prefix__read_integer(graph, node, "tile", 1, 1024);
    pass->samplers = (prefix__sampler*)prefix__read_array(graph, node, "inputs", sizeof(prefix__sampler),
                                                          &pass->sampler_count, &child);
    for (prefix__sampler* sampler = pass->samplers; child; child = child->next_sibling, ++sampler) {
        sampler->name = prefix__read_member(graph, child, "name", PREFIX__JSON_STRING)->string;
        sampler->texture_index = prefix__read_integer(graph, child, "texture", PREFIX__BLACK, graph->texture_count - 1);
        sampler->condition_slot = prefix__read_integer(graph, child, "when", 0, graph->slot_count - 1);
    }
    pass->uniforms = (prefix__uniform*)prefix__read_array(graph, node, "uniforms", sizeof(prefix__uniform),
                                                          &pass->uniform_count, &child);
    for (int i = 0; child; child = child->next_sibling) prefix__read_uniform(graph, child, &pass->uniforms[i++]);
    pass->output_indices = prefix__read_indices(graph, node, "outputs", graph->texture_count - 1, &pass->output_count);
    for (int i = 0; i < pass->output_count && !graph->has_error; ++i) {
        if (graph->textures[pass->output_indices[i]].file && prefix__flag_error(graph))
            prefix__set_error("invalid graph: 'outputs' has %d, which is a texture file", pass->output_indices[i]);
    }
}

static void prefix__read_graph(prefix__graph* graph, const prefix__json* root, const char* target,
                               const char* section_key) {
    const double version = prefix__read_member(graph, root, "version", PREFIX__JSON_NUMBER)->number;
    if (version != (int)PREFIX__GRAPH_VERSION && prefix__flag_error(graph))
        prefix__set_error("invalid graph: 'version' is %g; this runtime supports version %d", version,
                          PREFIX__GRAPH_VERSION);
    const char* graph_target = prefix__read_member(graph, root, "target", PREFIX__JSON_STRING)->string;
    if (strcmp(graph_target, target) && prefix__flag_error(graph))
        prefix__set_error("invalid graph: 'target' is '%.80s'; expected '%s'", graph_target, target);
    graph->has_hdr_output = prefix__read_member(graph, root, "has_hdr_output", PREFIX__JSON_BOOLEAN)->number != 0;
    graph->requirements = prefix__read_member(graph, root, "requirements", PREFIX__JSON_ARRAY);
    graph->programs = prefix__read_member(graph, root, "programs", PREFIX__JSON_ARRAY);

    const prefix__json* section =
        section_key ? prefix__read_member(graph, root, section_key, PREFIX__JSON_OBJECT) : root;
    const prefix__json* node;
    prefix__read_slots(graph, root, section);
    graph->textures = (prefix__texture*)prefix__read_array(graph, section, "textures", sizeof(prefix__texture),
                                                           &graph->texture_count, &node);
    for (int i = 0; node; node = node->next_sibling) prefix__read_texture(graph, node, &graph->textures[i++]);
    graph->passes =
        (prefix__pass*)prefix__read_array(graph, section, "passes", sizeof(prefix__pass), &graph->pass_count, &node);
    for (int i = 0; node; node = node->next_sibling) prefix__read_pass(graph, node, &graph->passes[i++]);
}

/* Parses and validates `json_text`, which must be a graph for `target`. `section_key` names the object that has the
 * textures, passes and formulas, or is NULL for the root. Returns 0 on failure. Free the graph in either case. */
static int prefix__parse_graph(prefix__graph* graph, const char* json_text, const char* target,
                               const char* section_key) {
    memset(graph, 0, sizeof *graph);
    graph->has_stale_slots = 1;
    char* const text = (char*)prefix__allocate(graph, strlen(json_text) + 1, 1);
    prefix__json_parser parser = {
        text, (prefix__json*)prefix__allocate(graph, prefix__count_json_nodes(json_text), sizeof(prefix__json))};
    if (graph->has_error) return 0;
    memcpy(text, json_text, strlen(json_text));
    const prefix__json* root = prefix__parse_json_value(&parser, 0);
    if (!root || parser.cursor[strspn(parser.cursor, " \t\r\n")])
        return prefix__set_error("invalid graph: malformed JSON at byte %ld", (long)(parser.cursor - text));
    prefix__read_graph(graph, prefix__check_type(graph, root, "graph", PREFIX__JSON_OBJECT), target, section_key);
    return !graph->has_error;
}

static int prefix__has_requirement(const prefix__graph* graph, const char* name) {
    for (const prefix__json* node = graph->requirements->first_child; node; node = node->next_sibling) {
        if (node->string && !strcmp(node->string, name)) return 1;
    }
    return 0;
}

/* Returns the slot of the input `name`, or NULL if the graph has none. */
static double* prefix__find_input(const prefix__graph* graph, const char* name) {
    for (int i = 0; i < graph->input_count; ++i) {
        if (!strcmp(graph->input_names[i], name)) return &graph->slots[i];
    }
    return NULL;
}

/* An input that is never set keeps its default, and a `name` that the graph lacks is ignored. */
static void prefix__set_input(prefix__graph* graph, const char* name, double value) {
    double* slot = prefix__find_input(graph, name);
    if (!slot || *slot == value) return;
    *slot = value;
    graph->has_stale_slots = 1;
    if (strcmp(name, "width") && strcmp(name, "height")) return;
    for (int i = 0; i < graph->pass_count; ++i) graph->passes[i].has_run = 0;
}

static double prefix__execute_instruction(const prefix__instruction* instruction, const double* slots) {
    const double a = slots[instruction->left_slot], b = slots[instruction->right_slot];
    switch (instruction->op) {
        case PREFIX__ADD: return a + b;
        case PREFIX__SUBTRACT: return a - b;
        case PREFIX__MULTIPLY: return a * b;
        case PREFIX__DIVIDE: return a / b;
        case PREFIX__GREATER: return a > b;
        case PREFIX__MAX: return a > b ? a : b;
        case PREFIX__FLOOR: return floor(a);
        case PREFIX__LOG2: return log2(a);
        case PREFIX__EXP2: return exp2(a);
        default: return instruction->constant;
    }
}

/* Updates the slots and the values of the uniforms, if an input has changed. */
static void prefix__evaluate_slots(prefix__graph* graph) {
    if (!graph->has_stale_slots) return;
    graph->has_stale_slots = 0;
    for (int slot = graph->input_count; slot < graph->slot_count; ++slot)
        graph->slots[slot] = prefix__execute_instruction(&graph->instructions[slot - graph->input_count], graph->slots);
    for (const prefix__pass* pass = graph->passes; pass < graph->passes + graph->pass_count; ++pass) {
        for (const prefix__uniform* uniform = pass->uniforms; uniform < pass->uniforms + pass->uniform_count;
             ++uniform) {
            for (int i = 0; i < uniform->value_count; ++i) uniform->values[i] = (float)graph->slots[uniform->slots[i]];
        }
    }
}

static int prefix__is_pass_enabled(const prefix__graph* graph, const prefix__pass* pass) {
    return graph->slots[pass->condition_slot] != 0;
}

/* Returns a texture index, PREFIX__SCENE, or PREFIX__BLACK if the pass that writes the texture is skipped. */
static int prefix__resolve_sampler(const prefix__graph* graph, const prefix__sampler* sampler) {
    return graph->slots[sampler->condition_slot] != 0 ? sampler->texture_index : (int)PREFIX__BLACK;
}

/* Calls `draw_pass` for each pass of one frame. The constant passes share textures, so they all run again if one of
 * them has not run at this size. */
static void prefix__run_frame(prefix__graph* graph, void (*draw_pass)(void* context, const prefix__pass*),
                              void* context) {
    prefix__pass* const end = graph->passes + graph->pass_count;
    int runs_constant_passes = 0;
    prefix__evaluate_slots(graph);
    for (const prefix__pass* pass = graph->passes; pass < end; ++pass)
        runs_constant_passes |= pass->is_constant && !pass->has_run && prefix__is_pass_enabled(graph, pass);
    for (prefix__pass* pass = graph->passes; pass < end; ++pass) {
        if (pass->is_constant && !runs_constant_passes) continue;
        pass->has_run = prefix__is_pass_enabled(graph, pass);
        if (pass->has_run) draw_pass(context, pass);
    }
}
