/* ---- JSON parser ---- */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    PREFIX__JSON_NULL,
    PREFIX__JSON_BOOLEAN,
    PREFIX__JSON_NUMBER,
    PREFIX__JSON_STRING,
    PREFIX__JSON_ARRAY,
    PREFIX__JSON_OBJECT
} prefix__json_type;

enum { PREFIX__MAX_JSON_DEPTH = 32 };

typedef struct prefix__json {
    prefix__json_type type;
    const char *key, *string;
    double number; /* A boolean is 0 or 1. */
    int child_count;
    struct prefix__json *first_child, *next_sibling;
} prefix__json;

typedef struct {
    char* cursor; /* Strings are unescaped in place. */
    prefix__json* next_free_node;
} prefix__json_parser;

/* Returns an upper bound of the number of values in `text`. */
static size_t prefix__count_json_nodes(const char* text) {
    size_t node_count = 1;
    for (; *text; ++text) node_count += *text == ',' || *text == '[' || *text == '{';
    return node_count;
}

/* Skips whitespace. If `token` follows, skips it too and returns 1. */
static int prefix__accept_token(prefix__json_parser* parser, const char* token) {
    parser->cursor += strspn(parser->cursor, " \t\r\n");
    if (strncmp(parser->cursor, token, strlen(token))) return 0;
    parser->cursor += strlen(token);
    return 1;
}

/* Returns NULL on a syntax error. A \u escape must be an ASCII character. */
static const char* prefix__parse_json_string(prefix__json_parser* parser) {
    static const char escape_letters[] = "\"\\/bfnrt", escaped_characters[] = "\"\\/\b\f\n\r\t";
    if (!prefix__accept_token(parser, "\"")) return NULL;
    char *const string = parser->cursor, *end = string;
    for (; *parser->cursor != '"'; ++parser->cursor, ++end) {
        if ((unsigned char)*parser->cursor < ' ') return NULL;
        *end = *parser->cursor;
        if (*end != '\\') continue;
        const char* letter = *++parser->cursor ? strchr(escape_letters, *parser->cursor) : NULL;
        unsigned code_point = 0;
        if (letter) {
            *end = escaped_characters[letter - escape_letters];
        } else if (*parser->cursor == 'u' && strspn(parser->cursor + 1, "0123456789abcdefABCDEF") >= 4 &&
                   sscanf(parser->cursor + 1, "%4x", &code_point) == 1 && code_point > 0 && code_point < 128) {
            *end = (char)code_point;
            parser->cursor += 4;
        } else {
            return NULL;
        }
    }
    *end = '\0';
    ++parser->cursor;
    return string;
}

/* The decimal separator of strtod depends on the locale, so "1.25" is converted as "125e-2". */
static int prefix__parse_json_number(prefix__json_parser* parser, double* number) {
    static const char digits[] = "0123456789";
    char buffer[96];
    const char* const start = parser->cursor;
    const size_t sign_length = *start == '-', integer_length = sign_length + strspn(start + sign_length, digits);
    const size_t fraction_length = start[integer_length] == '.' ? strspn(start + integer_length + 1, digits) : 0;
    if (integer_length == sign_length || integer_length + fraction_length > 64) return 0;
    parser->cursor += integer_length + (fraction_length ? 1 + fraction_length : 0);
    long exponent = 0;
    if (*parser->cursor == 'e' || *parser->cursor == 'E') {
        const char* const exponent_start = parser->cursor + 1;
        exponent = strtol(exponent_start, &parser->cursor, 10);
        if (parser->cursor == exponent_start || exponent < -9999 || exponent > 9999) return 0;
    }
    snprintf(buffer, sizeof buffer, "%.*s%.*se%d", (int)integer_length, start, (int)fraction_length,
             start + integer_length + 1, (int)exponent - (int)fraction_length);
    *number = strtod(buffer, NULL);
    return 1;
}

/* Returns NULL on a syntax error, with the cursor near it. The nodes must be zero-initialized. */
static prefix__json* prefix__parse_json_value(prefix__json_parser* parser, int depth) {
    prefix__json* const node = parser->next_free_node++;
    const int is_object = prefix__accept_token(parser, "{");
    if (is_object || prefix__accept_token(parser, "[")) {
        const char* const terminator = is_object ? "}" : "]";
        node->type = is_object ? PREFIX__JSON_OBJECT : PREFIX__JSON_ARRAY;
        for (prefix__json** link = &node->first_child; !prefix__accept_token(parser, terminator);
             link = &(*link)->next_sibling) {
            if (depth == PREFIX__MAX_JSON_DEPTH || (node->child_count++ > 0 && !prefix__accept_token(parser, ",")))
                return NULL;
            const char* const key = is_object ? prefix__parse_json_string(parser) : "";
            if (!key || (is_object && !prefix__accept_token(parser, ":"))) return NULL;
            if ((*link = prefix__parse_json_value(parser, depth + 1)) == NULL) return NULL;
            (*link)->key = key;
        }
        return node;
    }
    if (prefix__accept_token(parser, "null")) return node;
    node->number = prefix__accept_token(parser, "true");
    if (node->number != 0 || prefix__accept_token(parser, "false")) {
        node->type = PREFIX__JSON_BOOLEAN;
        return node;
    }
    if (*parser->cursor == '"') {
        node->type = PREFIX__JSON_STRING;
        return (node->string = prefix__parse_json_string(parser)) != NULL ? node : NULL;
    }
    node->type = PREFIX__JSON_NUMBER;
    return prefix__parse_json_number(parser, &node->number) ? node : NULL;
}

/* Returns NULL if `object` has no member `key`. */
static const prefix__json* prefix__find_member(const prefix__json* object, const char* key) {
    const prefix__json* member = object->first_child;
    while (member && strcmp(member->key, key)) member = member->next_sibling;
    return member;
}
