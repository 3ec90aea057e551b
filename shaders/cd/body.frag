// The hub and the rim in the original model's studio.

#include "cd/body.glsl"
#include "cd/studio.glsl"

out vec4 pixel;

void main() {
    pixel = body(studio(point), 0.1);
}
