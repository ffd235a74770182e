// Each box has three elements: (center, yaw), (half size, 0) and (color, 0).
uniform vec4 boxes[3 * 64];

mat3 getBoxRotation(int boxIndex) {
    float yaw = boxes[3 * boxIndex].w;
    return mat3(cos(yaw), 0.0, -sin(yaw), 0.0, 1.0, 0.0, sin(yaw), 0.0, cos(yaw));
}

vec3 convertWorldToBox(int boxIndex, vec3 position) {
    return (position - boxes[3 * boxIndex].xyz) * getBoxRotation(boxIndex);
}
