// A spectrum texel holds two complex numbers: the transforms of red + i green, and of blue.

vec2 multiplyComplex(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

// Returns exp(2 pi i `numerator` / `denominator`). The built-in sine of some GPUs is accurate to only four digits,
// which would cause faint copies of bright highlights across the frame.
vec2 computeTwiddleFactor(float numerator, float denominator) {
    float quadrant = floor(4.0 * numerator / denominator + 0.5);
    float x = 1.5707963268 * (4.0 * numerator - quadrant * denominator) / denominator;
    float s = x * x;
    vec2 point = vec2(1.0 + s * (-1.0 / 2.0 + s * (1.0 / 24.0 + s * (-1.0 / 720.0 + s / 40320.0))),
                      x + x * s * (-1.0 / 6.0 + s * (1.0 / 120.0 + s * (-1.0 / 5040.0 + s / 362880.0))));
    if ((int(quadrant) & 1) != 0) point = vec2(-point.y, point.x);
    return (int(quadrant) & 2) != 0 ? -point : point;
}
