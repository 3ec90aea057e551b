// The average of four marched samples of one pixel.

#include "prism/camera.glsl"
#include "prism/original/march.glsl"

vec3 fourSamples(vec2 centre, vec3 light) {
    vec3 sum = vec3(0.0);
    // SwiftShader runs the body of a `for` loop once too often, but not that of a `do`.
    int i = 0;
    do {
        vec2 offset = 0.5 * vec2(i & 1, i >> 1) - 0.25;
        sum += marchedSample(eye, rayThrough(centre + offset), light);
    } while (++i < 4);
    return sum / 4.0;
}
