// From light to a pixel, with half a step of noise that keeps dark gradients
// from banding.

#include "common/tone.glsl"

vec4 finish(vec3 light) {
    // Roberts' R2 sequence: noise that is spread evenly over the pixels.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    return toPixel(light) + vec4(vec3(noise - 0.5) / 255.0, 0.0);
}
