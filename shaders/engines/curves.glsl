// The tone curves that only engine models use. Matrices are written in row-major order.
#include "common/math.glsl"
#include "common/tone_curves.glsl"

uniform float curveParameter;  // Godot's AgX contrast, or pmndrs's middle gray.

// ---- Godot

vec3 applyGodotReinhardCurve(vec3 color) {
    return applyReinhardCurve(color) * (1.0 + whitePoint) / whitePoint;
}

vec3 applyGodotFilmicCurve(vec3 color) {
    const vec4 k = vec4(0.22, 0.3, 0.1, 0.2);
    return evaluateFilmic(2.0 * color, k, 0.01) / evaluateFilmic(vec3(2.0 * whitePoint), k, 0.01);
}

vec3 applyGodotNarkowiczCurve(vec3 color) {
    return applyNarkowiczCurve(0.85 * color) / applyNarkowiczCurve(vec3(0.85 * whitePoint));
}

vec3 applyGodotHillCurve(vec3 color) {
    return applyHillCurve(1.8 * color) / evaluateHillFit(vec3(1.8 * whitePoint));
}

const mat3 godotInset = mat3(0.5448147, 0.3737874, 0.0813979,
                             0.1404169, 0.7541376, 0.1054455,
                             0.0888104, 0.1788718, 0.7323178);
const mat3 godotOutset = mat3(1.9648874, -0.8559885, -0.1088989,
                              -0.2993134, 1.3263980, -0.0270846,
                              -0.1643527, -0.2381840, 1.4025367);

vec3 applyGodotLegacyAgxCurve(vec3 color) {
    vec3 x = encodeAgxLog(color * godotInset);
    vec3 s = (((((27.069 * x - 74.778) * x + 70.359) * x - 25.682) * x + 4.0111) * x + 0.021) * x;
    return pow(max(s, 1e-10), vec3(2.4)) * godotOutset;
}

vec3 applyGodotAgxCurve(vec3 color) {
    vec3 v = max(color * godotInset, 1e-10);
    vec3 powerTerm = pow(min(v, 0.18), vec3(curveParameter));
    vec3 toe = powerTerm / (powerTerm + 0.82 / 0.18 * pow(0.18, curveParameter));
    vec3 excess = max(v - 0.18, 0.0);
    float slope = 0.82 * curveParameter;
    float shoulderWidth = curveParameter * (whitePoint - 0.18) * (whitePoint - 0.18);
    return min(toe + slope * excess * (1.0 + excess / shoulderWidth) / (1.0 + curveParameter * excess), 1.0) *
           godotOutset;
}

// ---- Unity

vec3 applyUnityNeutralCurve(vec3 color) {
    return 1.313386 * evaluateFilmic(1.313386 * color, vec4(0.2, 0.29, 0.24, 0.272), 0.02);
}

const vec3 acesLuminanceWeights = vec3(0.272229, 0.674082, 0.0536895);

// Applies the ACES glow and red modifiers, and converts `color` to the ACES rendering space.
vec3 applyUnityAcesInputTransform(vec3 color) {
    vec3 a = color * mat3(0.4397010, 0.3829780, 0.1773350, 0.0897923, 0.8134230, 0.0967616,
                          0.0175440, 0.1115440, 0.8707040);
    float saturation = (max(getMaxChannel(a), 1e-4) - max(-getMaxChannel(-a), 1e-4)) / max(getMaxChannel(a), 0.01);
    float chroma = sqrt(max(dot(a.bgr, a.bgr - a.grb), 0.0));
    float x = (saturation - 0.4) / 0.2;
    float t = max(1.0 - abs(x) / 2.0, 0.0);
    a *= 1.0 + 0.025 * (1.0 + sign(x) * (1.0 - t * t)) *
                   saturate(0.08 / max(computeChannelMean(a) + 1.75 / 3.0 * chroma, 1e-9) - 0.5);
    float hue = degrees(atan(sqrt(3.0) * (a.g - a.b), 2.0 * a.r - a.g - a.b + 1e-12));
    float redHueWeight = smoothstep(0.0, 1.0, 1.0 - abs(hue) / 67.5);
    a.r += 0.18 * saturation * (0.03 - a.r) * redHueWeight * redHueWeight;
    vec3 v = max(a * mat3(1.4514393, -0.2365107, -0.2149286, -0.0765538, 1.1762297, -0.0996759,
                          0.0083161, -0.0060324, 0.9977163), 0.0);
    return mix(vec3(dot(v, acesLuminanceWeights)), v, 0.96);
}

vec3 applyUnityAcesOutputTransform(vec3 v) {
    float y = dot(v, acesLuminanceWeights);
    v *= y > 0.0 ? pow(y, -0.0189) : 0.0;
    return mix(vec3(dot(v, acesLuminanceWeights)), v, 0.93) *
           mat3(1.705052, -0.621791, -0.083259, -0.130257, 1.140803, -0.010548, -0.024003, -0.128969, 1.152972);
}

vec3 applyUnityAcesCurve(vec3 color) {
    return applyUnityAcesOutputTransform(evaluateHillFit(applyUnityAcesInputTransform(color)));
}

vec3 applyUnityLegacyAcesCurve(vec3 color) {
    vec3 v = applyUnityAcesInputTransform(color);
    return applyUnityAcesOutputTransform(v * (2.785085 * v + 0.107772) / (v * (2.936045 * v + 0.887122) + 0.806889));
}

// ---- Bevy

vec3 applyLuminanceReinhardCurve(vec3 color) {
    return color / (1.0 + computeLuminance(color));
}

vec3 applySomewhatBoringCurve(vec3 color) {
    float y = computeLuminance(color);
    vec2 chroma = vec2(dot(color, vec3(-0.1146, -0.3854, 0.5)), dot(color, vec3(0.5, -0.4542, -0.0458)));
    float chromaResponse = 1.0 - exp(-2.4 * length(chroma));
    float desaturation = max(0.8 * (chromaResponse - 0.7), 0.0);
    vec3 huePreservedColor = color * applyExponentialCurve(vec3(y)) / max(y, 1e-5);
    return 0.97 * mix(huePreservedColor, applyExponentialCurve(mix(color, vec3(y), desaturation * desaturation)),
                      chromaResponse * chromaResponse);
}

// Bevy implements the next three curves as LUTs; these functions approximate them.

vec3 applyBevyAgxCurve(vec3 color) {
    const mat3 inset = mat3(0.8424791, 0.0784336, 0.0792238, 0.0423282, 0.8784686, 0.0791661,
                            0.0423757, 0.0784336, 0.8791430);
    return pow(max(applyAgxContrast(encodeAgxLog(color * inset)), 1e-10), vec3(2.2));
}

// Interpolates the LUT's gray values from 2^-8 to 2^6, with slight crosstalk between channels.
vec3 applyTonyCurve(vec3 color) {
    const float grayValues[15] = float[](0.0045, 0.0088, 0.0173, 0.0339, 0.0657, 0.1240, 0.2225, 0.3706, 0.5540, 0.7302,
                                    0.8552, 0.9257, 0.9610, 0.9774, 0.9911);
    color = max(mix(color, vec3(computeChannelMean(color)), 0.07 * saturate(getMaxChannel(color) / 4.0)), 1e-10);
    for (int c = 0; c < 3; ++c) {
        float position = min(log2(color[c]) + 8.0, 14.0);
        int baseIndex = int(clamp(position, 0.0, 13.0));
        color[c] =
            grayValues[baseIndex] * pow(grayValues[baseIndex + 1] / grayValues[baseIndex], position - float(baseIndex));
    }
    return color;
}

// A rational curve through the LUT's gray values at 0.18, 1 and 4.
vec3 applyBlenderFilmicCurve(vec3 color) {
    vec3 powerTerm = pow(max(color, 1e-10), vec3(1.04));
    return 1.02 * powerTerm / (powerTerm + 0.745);
}

// ---- three.js and pmndrs

vec3 applyCineonCurve(vec3 color) {
    vec3 v = max(color - 0.004, 1e-10);
    return pow(v * (6.2 * v + 0.5) / (v * (6.2 * v + 1.7) + 0.06), vec3(2.2));
}

vec3 applyThreeHillCurve(vec3 color) {
    return applyHillCurve(color / 0.6);
}

vec3 applyUncharted2Curve(vec3 color) {
    return evaluateHable(color) / evaluateHable(vec3(whitePoint));
}

vec3 applyReinhard2Curve(vec3 color) {
    float scaledLuminance = computeLuminance(color) * curveParameter;
    return color * scaledLuminance * (1.0 + scaledLuminance / (whitePoint * whitePoint)) / (1.0 + scaledLuminance);
}
