// From spectral light to a pixel.

#include "common/tone.glsl"

// Eases into the screen's gamut first: meeting its edge would draw a contour.
vec3 glow(vec3 light) {
    float least = min(light.r, min(light.g, light.b));
    return toPixel(light + 0.5 * (length(vec2(least, 0.05 * length(light))) - least)).rgb;
}
