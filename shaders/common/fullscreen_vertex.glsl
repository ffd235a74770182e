#include "common/fullscreen.glsl"

void main() {
    gl_Position = getFullscreenVertex();
}
