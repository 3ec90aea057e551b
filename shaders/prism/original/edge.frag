// The raymarched glass. The whole picture needs it only in strips over the
// edges; the figure of the glass alone runs it for every pixel.

#include "prism/original/finish.glsl"
#include "prism/original/light.glsl"
#include "prism/original/supersample.glsl"

out vec4 pixel;

void main() {
    pixel = finish(fourSamples(gl_FragCoord.xy, beamLight()));
}
