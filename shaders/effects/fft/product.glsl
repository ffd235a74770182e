// Multiplies two spectra per channel, and normalizes the product for the inverse transform.
#include "effects/fft/complex.glsl"

uniform sampler2D imageSpectrum;
uniform sampler2D kernel;

// Returns the transform of red in xy and of green in zw, separated by the conjugate symmetry of a real signal's
// spectrum.
vec4 separateRedGreen(vec2 value, vec2 mirrored) {
    return 0.5 * vec4(value.x + mirrored.x, value.y - mirrored.y, value.y + mirrored.y, mirrored.x - value.x);
}

vec4 shadeTexel(ivec2 texel) {
    ivec2 size = textureSize(imageSpectrum, 0);
    ivec2 mirroredTexel = (size - texel) * sign(texel);
    vec4 imageValue = texelFetch(imageSpectrum, texel, 0);
    vec4 kernelValue = texelFetch(kernel, texel, 0);
    vec4 imageRedGreen = separateRedGreen(imageValue.xy, texelFetch(imageSpectrum, mirroredTexel, 0).xy);
    vec4 kernelRedGreen = separateRedGreen(kernelValue.xy, texelFetch(kernel, mirroredTexel, 0).xy);
    vec2 red = multiplyComplex(imageRedGreen.xy, kernelRedGreen.xy);
    vec2 green = multiplyComplex(imageRedGreen.zw, kernelRedGreen.zw);

    // The first texel of the kernel's spectrum holds the sums of its channels.
    float kernelSum = dot(texelFetch(kernel, ivec2(0), 0).rgb, vec3(1.0 / 3.0));
    return vec4(red.x - green.y, red.y + green.x, multiplyComplex(imageValue.zw, kernelValue.zw)) /
           max(kernelSum, 1e-20) / float(size.x * size.y);
}
