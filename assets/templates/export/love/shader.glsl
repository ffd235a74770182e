#pragma language glsl3

#ifdef VERTEX
{{{vertexStage}}}
vec4 position(mat4 transform, vec4 vertex) {
    runPass();
    return gl_Position;
}
#endif

#ifdef PIXEL
{{{fragmentStage}}}
// LOVE declares the other form of effect at mediump, and on OpenGL ES a definition must match its declaration.
void effect() {
    runPass();
#ifdef GL_ES
    // On OpenGL ES an rgba16f canvas replaces an rgba32f one, so the output is clamped to the half-float maximum.
    fragment = min(fragment, 65504.0);
#endif
    love_PixelColor = fragment;
}
#endif
