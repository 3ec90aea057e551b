// The beams alone, over the whole picture.

#include "prism/original/finish.glsl"
#include "prism/original/light.glsl"

out vec4 pixel;

void main() {
    pixel = finish(beamLight());
}
