/* ---- Errors ---- */

#include <stdarg.h>
#include <stdio.h>

static char prefix__error_message[1024];

/* Formats the message of a failure, as printf does. Returns 0. */
static int prefix__set_error(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix__error_message, sizeof prefix__error_message, format, arguments);
    va_end(arguments);
    return 0;
}
