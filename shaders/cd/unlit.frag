// The data area with no lamp on it: a dim mirror.

#include "cd/darkroom.glsl"
#include "cd/sheen.glsl"

in vec2 point;
out vec4 pixel;

void main() {
    float silver = 0.02 + polishedSheen(normalize(point), toward(eye, point));
    pixel = vec4(vec3(sqrt(darkroom(point) + silver)), 1.0);
}
