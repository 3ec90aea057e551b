// On the left, one sample of raw light. On the right, the finished pixel.

#include "prism/original/finish.glsl"
#include "prism/original/light.glsl"
#include "prism/original/supersample.glsl"

out vec4 pixel;

void main() {
    vec3 light = beamLight();
    if (gl_FragCoord.x < size.x / 2.0) {
        pixel = vec4(marchedSample(eye, rayThrough(gl_FragCoord.xy), light), 1.0);
    } else {
        pixel = finish(fourSamples(gl_FragCoord.xy, light));
    }
}
