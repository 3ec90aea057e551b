// Adds the white beams to the fan. All of it is soft, so few texels hold it.

#include "prism/original/beams.glsl"

in vec2 uv;
uniform sampler2D fanTable;
uniform float whiteShown; // 0 where a figure leaves the white beams out
out vec4 texel;

const vec3 WARM_WHITE = vec3(1.0, 0.98, 0.95);
const float EXPOSURE = 0.72;

void main() {
    vec3 ray = rayThrough(uv * size);
    float toIncoming = closestApproach(ray, LAMP, reach * (ENTRY - LAMP)).distanceSquared;
    float toInside = closestApproach(ray, ENTRY, EXIT - ENTRY).distanceSquared;
    float incoming = 1.4 * exp(-toIncoming / 0.0006) + 0.012 / (40.0 * toIncoming + 0.02);
    float inside = 1.6 * step(1.0, reach) * exp(-toInside / 0.001);
    vec3 white = whiteShown * (WARM_WHITE * incoming + inside);
    vec3 colours = texture(fanTable, tableFromPixel(uv * size)).rgb;
    texel = vec4(EXPOSURE * (white + colours), 1.0);
}
