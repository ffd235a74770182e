// Each tone curve takes radiance after exposure, and returns a linear color that the caller clamps to [0, 1]. Matrices
// are written in row-major order.

uniform float whitePoint;

// Prevents overflow in curves that square their input.
const float maxCurveInput = 1e9;

vec3 applyIdentityCurve(vec3 color) {
    return color;
}

vec3 applyExponentialCurve(vec3 color) {
    return 1.0 - exp(-min(color, 100.0));
}

vec3 applyReinhardCurve(vec3 color) {
    return color / (1.0 + color);
}

vec3 applyReinhardWhiteCurve(vec3 color) {
    color = min(color, whitePoint);
    return applyReinhardCurve(color) * (1.0 + color / (whitePoint * whitePoint));
}

// Hable's filmic function, with `k` = (A, B, C, D) and F = 0.3. It is the published formula minus its value at 0, over
// a common denominator so that 0 maps exactly to 0.
vec3 evaluateFilmic(vec3 x, vec4 k, float e) {
    return x * (k.x * x * (1.0 - e / 0.3) + k.y * (k.z - e / 0.3)) / (x * (k.x * x + k.y) + k.w * 0.3);
}

vec3 evaluateHable(vec3 x) {
    return evaluateFilmic(x, vec4(0.15, 0.5, 0.1, 0.2), 0.02);
}

// John Hable's curve for Uncharted 2, with its exposure bias of 2 and its white point of 11.2.
vec3 applyHableCurve(vec3 color) {
    return evaluateHable(2.0 * min(color, maxCurveInput)) / evaluateHable(vec3(11.2));
}

// Krzysztof Narkowicz's fit of ACES, applied per channel with no input scale.
vec3 applyNarkowiczCurve(vec3 color) {
    vec3 x = min(color, maxCurveInput);
    return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
}

vec3 evaluateHillFit(vec3 v) {
    return (v * (v + 0.0245786) - 0.000090537) / (v * (0.983729 * v + 0.432951) + 0.238081);
}

// Stephen Hill's fit of ACES, with no input scale.
vec3 applyHillCurve(vec3 color) {
    const mat3 inputMatrix = mat3(0.59719, 0.35458, 0.04823, 0.07600, 0.90834, 0.01566, 0.02840, 0.13383, 0.83777);
    const mat3 outputMatrix =
        mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);
    return evaluateHillFit(min(color, maxCurveInput) * inputMatrix) * outputMatrix;
}

// Khronos PBR Neutral.
vec3 applyPbrNeutralCurve(vec3 color) {
    float minChannel = min(min(color.r, color.g), min(color.b, 0.08));
    color = min(color, maxCurveInput) - (minChannel - 6.25 * minChannel * minChannel);
    float peak = max(max(color.r, color.g), max(color.b, 0.76));
    float newPeak = 1.0 - 0.0576 / (peak - 0.52);
    return mix(vec3(newPeak), color * (newPeak / peak), 1.0 / (0.15 * (peak - newPeak) + 1.0));
}

vec3 encodeAgxLog(vec3 color) {
    return clamp((log2(max(color, 1e-10)) + 12.47393) / 16.5, 0.0, 1.0);
}

vec3 applyAgxContrast(vec3 x) {
    return (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
}

// Troy Sobotka's AgX, in the polynomial form and with the constants that three.js uses.
vec3 applyAgxCurve(vec3 color) {
    const mat3 toRec2020 = mat3(0.6274, 0.3293, 0.0433, 0.0691, 0.9195, 0.0113, 0.0164, 0.0880, 0.8956);
    const mat3 toRec709 = mat3(1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187);
    const mat3 inset = mat3(0.8566272, 0.0951212, 0.0482516,
                            0.1373190, 0.7612420, 0.1014390,
                            0.1118982, 0.0767994, 0.8113024);
    const mat3 outset = mat3(1.1271006, -0.1106066, -0.0164939,
                             -0.1413298, 1.1578237, -0.0164939,
                             -0.1413298, -0.1106066, 1.2519364);
    vec3 s = applyAgxContrast(encodeAgxLog(color * (toRec2020 * inset)));
    return pow(max(s * outset, 1e-10), vec3(2.2)) * toRec709;
}
