// The hub and the rim in the physical model's dark room.

#include "cd/body.glsl"
#include "cd/darkroom.glsl"

out vec4 pixel;

void main() {
    pixel = body(1.5 * darkroom(point), 0.035);
}
