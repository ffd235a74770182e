// Returns the current vertex of one triangle that covers the render target.
vec4 getFullscreenVertex() {
    return vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
