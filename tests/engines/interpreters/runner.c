/* Runs the C interpreter on graph.json and frames.json, as interpreter_test.cpp describes. */
#include "assets/templates/export/runtime/c/error.h"
#include "assets/templates/export/runtime/c/json.h"
/* The interpreter requires the two sections above. */
#include "assets/templates/export/runtime/c/interpreter.h"

enum { MAX_FILE_BYTES = 65536 };

typedef struct {
    const prefix__graph* graph;
    int pass_count;
} frame_trace;

static char* read_file(const char* path, char* text) {
    FILE* file = fopen(path, "rb");
    if (!file) exit(1);
    text[fread(text, 1, MAX_FILE_BYTES - 1, file)] = '\0';
    fclose(file);
    return text;
}

static void print_pass(void* context, const prefix__pass* pass) {
    frame_trace* trace = (frame_trace*)context;
    printf("%s{\"name\": \"%s\", \"inputs\": [", trace->pass_count++ ? "," : "", pass->name);
    for (int i = 0; i < pass->sampler_count; ++i)
        printf("%s%d", i ? "," : "", prefix__resolve_sampler(trace->graph, &pass->samplers[i]));
    printf("], \"uniforms\": [");
    for (int i = 0; i < pass->uniform_count; ++i) {
        for (int j = 0; j < pass->uniforms[i].value_count; ++j)
            printf("%s%.17g", j ? "," : i ? ",[" : "[", pass->uniforms[i].values[j]);
        printf("]");
    }
    printf("]}");
}

static void print_frames(prefix__graph* graph) {
    static char text[MAX_FILE_BYTES];
    static prefix__json nodes[MAX_FILE_BYTES];
    prefix__json_parser parser = {read_file("frames.json", text), nodes};
    for (const prefix__json* frame = prefix__parse_json_value(&parser, 0)->first_child; frame;
         frame = frame->next_sibling) {
        frame_trace trace = {graph, 0};
        for (const prefix__json* input = frame->first_child; input; input = input->next_sibling)
            prefix__set_input(graph, input->key, input->number);
        printf("{\"passes\": [");
        prefix__run_frame(graph, print_pass, &trace);
        printf("], \"slots\": [");
        for (int slot = 0; slot < graph->slot_count; ++slot) printf("%s%.17g", slot ? "," : "", graph->slots[slot]);
        printf("]}\n");
    }
}

int main(void) {
    static char text[MAX_FILE_BYTES];
    prefix__graph graph;
    if (prefix__parse_graph(&graph, read_file("graph.json", text), "conformance", NULL))
        print_frames(&graph);
    else
        puts(prefix__error_message);
    prefix__free_graph(&graph);
    return 0;
}
